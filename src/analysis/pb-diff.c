#include "pb-diff.h"

#include "pb-level-targets.h"

void
pb_level_diff_free (PbLevelDiff *diff)
{
  g_array_unref (diff->cells);
  json_node_unref (diff->layout);
  json_node_unref (diff->params);
  json_node_unref (diff->fields);
  g_free (diff);
}

/* The keys of both, either of which may be NULL. */
static GPtrArray *
list_keys (JsonNode *before, JsonNode *after)
{
  GPtrArray *keys = g_ptr_array_new ();
  JsonNode *objects[] = { before, after };

  for (int side = 0; side < PB_N_VERSIONS; side++)
    if (objects[side] != NULL)
      {
        PbJsonMembers members = pb_json_members (objects[side]);
        const char *key;

        while (pb_json_next (&members, &key, NULL))
          if (side == PB_BEFORE || pb_json_get (before, key) == NULL)
            g_ptr_array_add (keys, (gpointer) key);
      }
  return keys;
}

/* Descends as far as @param, which may be NULL, describes both values. */
static void
compare_values (JsonNode *changes,
                const PbParam *param,
                const char *key,
                JsonNode *before,
                JsonNode *after)
{
  g_autoptr (JsonNode) fallback = param != NULL ? pb_param_dup_default (param) : NULL;
  JsonNode *change;

  before = before != NULL ? before : fallback;
  after = after != NULL ? after : fallback;
  if (pb_json_equal (before, after))
    return;

  if (param != NULL && param->type == PB_PARAM_RECORD)
    {
      g_autoptr (GPtrArray) names = list_keys (before, after);

      for (guint i = 0; i < names->len; i++)
        {
          const char *name = names->pdata[i];
          g_autofree char *inner = g_strconcat (key, ".", name, NULL);

          compare_values (changes, pb_params_find (param->fields, name), inner,
                          pb_json_get (before, name), pb_json_get (after, name));
        }
      return;
    }

  if (param != NULL && param->type == PB_PARAM_LIST
      && pb_json_length (before) == pb_json_length (after))
    {
      for (guint i = 0; i < pb_json_length (before); i++)
        {
          g_autofree char *inner = g_strdup_printf ("%s.%u", key, i);

          compare_values (changes, param->item, inner, pb_json_at (before, i),
                          pb_json_at (after, i));
        }
      return;
    }

  change = pb_json_add (changes, pb_json_object ());
  pb_json_set (change, "key", pb_json_string (key));
  pb_json_set (change, "before", before != NULL ? json_node_ref (before) : pb_json_null ());
  pb_json_set (change, "after", after != NULL ? json_node_ref (after) : pb_json_null ());
}

static gboolean
is_layout (const PbParam *param)
{
  return param != NULL && (param->flags & PB_PARAM_HIDDEN)
         && (param->type == PB_PARAM_ANY || param->type == PB_PARAM_LIST);
}

static void
compare_data (PbLevelDiff *diff, const PbParam *schema, JsonNode *before, JsonNode *after)
{
  g_autoptr (GPtrArray) keys = list_keys (before, after);

  for (guint i = 0; i < keys->len; i++)
    {
      const char *key = keys->pdata[i];
      const PbParam *param = pb_params_find (schema, key);

      if (!is_layout (param))
        compare_values (diff->params, param, key, pb_json_get (before, key),
                        pb_json_get (after, key));
      else if (!pb_json_equal (pb_json_get (before, key), pb_json_get (after, key)))
        pb_json_add (diff->layout, pb_json_string (key));
    }
}

/* Each measure's target is a change of its own, but a game's own data is compared whole. */
static const PbParam *
describe_field (const PbLevelDiff *diff, const char *key)
{
  static const PbParam no_fields[] = { { NULL } };
  static const PbParam record = { .type = PB_PARAM_RECORD, .fields = no_fields };

  return g_str_equal (key, PB_TARGETS_KEY) && !pb_targets_are_taken (diff->levels[PB_BEFORE])
             && !pb_targets_are_taken (diff->levels[PB_AFTER])
           ? &record
           : NULL;
}

static void
compare_levels (PbLevelDiff *diff)
{
  const PbGame *game = pb_level_get_game (diff->levels[PB_BEFORE]);
  g_autoptr (JsonNode) before = pb_level_to_json (diff->levels[PB_BEFORE]);
  g_autoptr (JsonNode) after = pb_level_to_json (diff->levels[PB_AFTER]);
  g_autoptr (GPtrArray) keys = list_keys (before, after);

  for (guint i = 0; i < keys->len; i++)
    {
      const char *key = keys->pdata[i];

      if (g_str_equal (key, "data"))
        compare_data (diff, game->params, pb_json_get (before, key), pb_json_get (after, key));
      else
        compare_values (diff->fields, describe_field (diff, key), key, pb_json_get (before, key),
                        pb_json_get (after, key));
    }

  diff->changed = pb_json_length (diff->layout) > 0 || pb_json_length (diff->params) > 0
                  || pb_json_length (diff->fields) > 0;
  if (diff->changed && pb_game_get_analysis (game) != NULL)
    pb_game_get_analysis (game)->compare (pb_level_get_body (diff->levels[PB_BEFORE]),
                                          pb_level_get_body (diff->levels[PB_AFTER]), diff->cells);
}

PbLevelDiff *
pb_level_diff_new (PbLevel *old_level, PbLevel *new_level)
{
  PbLevelDiff *diff = g_new (PbLevelDiff, 1);

  *diff = (PbLevelDiff){
    .id = pb_level_get_id (new_level != NULL ? new_level : old_level),
    .levels = { old_level, new_level },
    .indices = { -1, -1 },
    .cells = pb_cells_new (),
    .layout = pb_json_array (),
    .params = pb_json_array (),
    .fields = pb_json_array (),
  };
  if (old_level != NULL && new_level != NULL)
    compare_levels (diff);
  return diff;
}

static PbLevelDiff *
diff_at (const PbPack *before, int old_index, const PbPack *after, int new_index)
{
  PbLevelDiff *diff = pb_level_diff_new (
    old_index >= 0 ? pb_pack_get_level (before, old_index) : NULL,
    new_index >= 0 ? pb_pack_get_level (after, new_index) : NULL);

  diff->indices[PB_BEFORE] = old_index;
  diff->indices[PB_AFTER] = new_index;
  return diff;
}

/* Marks a longest increasing subsequence of @sources, passing over those that are -1. */
static gboolean *
find_unmoved (const int *sources, int count)
{
  /* For each length, where the subsequence of that length with the least last source ends. */
  g_autofree int *ends = g_new0 (int, count + 1);
  g_autofree int *previous = g_new0 (int, count + 1);
  gboolean *unmoved = g_new0 (gboolean, count + 1);
  int longest = 0;

  ends[0] = -1;
  for (int i = 0; i < count; i++)
    if (sources[i] >= 0)
      {
        int length = longest;

        while (length > 0 && sources[ends[length]] > sources[i])
          length--;
        previous[i] = ends[length];
        ends[length + 1] = i;
        longest = MAX (longest, length + 1);
      }

  for (int i = ends[longest]; i >= 0; i = previous[i])
    unmoved[i] = TRUE;
  return unmoved;
}

/* For each level of @pack, its index in @other, or -1. */
static int *
match_levels (const PbPack *pack, const PbPack *other)
{
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal); /* id → index + 1 */
  int *indices = g_new0 (int, pb_pack_get_length (pack) + 1);

  if (pb_pack_get_game (pack) == pb_pack_get_game (other))
    for (guint i = 0; i < pb_pack_get_length (other); i++)
      g_hash_table_insert (places, (gpointer) pb_level_get_id (pb_pack_get_level (other, i)),
                           GUINT_TO_POINTER (i + 1));

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    indices[i] = GPOINTER_TO_INT (
                   g_hash_table_lookup (places, pb_level_get_id (pb_pack_get_level (pack, i))))
                 - 1;
  return indices;
}

GPtrArray *
pb_diff (const PbPack *before, const PbPack *after)
{
  GPtrArray *diffs = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_level_diff_free);
  int count = (int) pb_pack_get_length (after);
  g_autofree int *targets = match_levels (before, after);
  g_autofree int *sources = match_levels (after, before);
  g_autofree gboolean *unmoved = find_unmoved (sources, count);

  for (int i = 0; i < (int) pb_pack_get_length (before); i++)
    if (targets[i] < 0)
      g_ptr_array_add (diffs, diff_at (before, i, after, -1));

  for (int i = 0; i < count; i++)
    {
      PbLevelDiff *diff = diff_at (before, sources[i], after, i);

      diff->moved = sources[i] >= 0 && !unmoved[i];
      if (diff->changed || !unmoved[i])
        g_ptr_array_add (diffs, diff);
      else
        pb_level_diff_free (diff);
    }
  return diffs;
}

gboolean
pb_level_diff_play (PbLevelDiff *diff,
                    const char *bot_id,
                    PbBatch batch,
                    PbWork *work,
                    GError **error)
{
  for (int side = 0; side < PB_N_VERSIONS; side++)
    {
      PbLevel *level = diff->levels[side];

      if (level == NULL || pb_game_get_analysis (pb_level_get_game (level)) == NULL
          || !pb_level_check_playable (level, NULL))
        continue;

      batch.bot = pb_bots_find (pb_level_get_game (level), bot_id, error);
      if (batch.bot == NULL || !pb_batch_tally (level, batch, work, &diff->tallies[side], error))
        return FALSE;
    }
  return TRUE;
}
