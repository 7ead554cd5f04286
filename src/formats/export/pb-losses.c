#include "pb-losses.h"

#include "pb-keep.h"
#include "pb-level-targets.h"
#include "pb-source-file.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

static const PbChoice field_labels[] = {
  { "id", N_ ("level ids") },
  { "name", N_ ("level names") },
  { "tags", N_ ("tags") },
  { "notes", N_ ("notes") },
  { "targetWinRate", N_ ("target win rates") },
  { PB_TARGETS_KEY, N_ ("targets") },
  { PB_KEEP_KEY, N_ ("kept cells") },
  { "tests", N_ ("tests") },
  { NULL },
};

/* One level's data beside what came back. */
typedef struct
{
  PbLosses *losses;
  int index;
  const PbFormat *format;
} Comparison;

static void
loss_free (gpointer data)
{
  PbLoss *loss = data;

  g_free (loss->key);
  g_free (loss->label);
  g_free (loss);
}

PbLosses *
pb_losses_new (void)
{
  return g_ptr_array_new_with_free_func (loss_free);
}

static char *
quote (const char *name)
{
  return g_strdup_printf (_ ("“%s”"), name);
}

/* Takes @label. A level loses a thing once, however many of its paths or goals have it. */
static void
add_loss (PbLosses *losses, int index, const char *key, char *label, gboolean changes_play)
{
  PbLoss loss = { index, NULL, label, changes_play };

  for (guint i = losses->len; i > 0 && ((PbLoss *) losses->pdata[i - 1])->index == index; i--)
    if (g_str_equal (((PbLoss *) losses->pdata[i - 1])->label, label))
      {
        g_free (label);
        return;
      }

  loss.key = g_strdup (key);
  g_ptr_array_add (losses, g_memdup2 (&loss, sizeof loss));
}

static gboolean
lacks_part (const PbLevel *level, const char *phrase)
{
  for (guint i = 0; i < pb_level_count_not_played (level); i++)
    if (g_str_equal (pb_level_get_not_played (level, i), phrase))
      return FALSE;
  return TRUE;
}

void
pb_losses_add_fields (PbLosses *losses,
                      int index,
                      const PbFormat *format,
                      const PbLevel *level,
                      const PbLevel *returned)
{
  g_autoptr (JsonNode) json = pb_level_to_json (level);
  PbJsonMembers members = pb_json_members (json);
  const char *key;

  while (pb_json_next (&members, &key, NULL))
    {
      JsonNode *value = pb_level_get_field (level, key);
      gboolean is_own = (g_str_equal (key, PB_KEEP_KEY) && pb_keep_is_taken (level))
                        || (g_str_equal (key, PB_TARGETS_KEY) && pb_targets_are_taken (level));
      int known = is_own ? -1 : pb_choices_find (field_labels, key);

      if (value == NULL || pb_json_equal (value, pb_level_get_field (returned, key))
          || (g_str_equal (key, "notPlayed") && pb_level_count_not_played (level) > 0)
          || pb_source_file_owns_level_field (level, key))
        continue;

      add_loss (losses, index, key,
                known >= 0 ? g_strdup (_ (field_labels[known].label)) : quote (key), FALSE);
    }

  if (pb_source_file_get_format_id (level) != NULL && pb_level_get_field (level, "source") != NULL
      && pb_source_file_get_source (level, format) == NULL)
    add_loss (losses, index, "source", g_strdup (_ ("the other fields of the source files")),
              FALSE);

  /* The level's own game plays these parts, though Playbench does not. */
  for (guint i = 0; i < pb_level_count_not_played (level); i++)
    if (lacks_part (returned, pb_level_get_not_played (level, i)))
      add_loss (losses, index, "notPlayed", quote (pb_level_get_not_played (level, i)),
                !format->is_board_alone);
}

static gboolean compare_record (const Comparison *comparison,
                                const PbParam *schema,
                                const char *prefix,
                                gboolean is_played,
                                JsonNode *ours,
                                JsonNode *theirs);

static gboolean
are_alike (const PbFormat *format, const PbParam *param, JsonNode *ours, JsonNode *theirs)
{
  g_autoptr (JsonNode) fallback = pb_param_dup_default (param);

  ours = ours != NULL ? ours : fallback;
  theirs = theirs != NULL ? theirs : fallback;
  if (format->has_single_precision && param->type == PB_PARAM_NUMBER)
    return (float) json_node_get_double (ours) == (float) json_node_get_double (theirs);
  return pb_json_equal (ours, theirs);
}

static gboolean
compare_value (const Comparison *comparison,
               const PbParam *param,
               const char *key,
               gboolean is_played,
               JsonNode *ours,
               JsonNode *theirs)
{
  g_autofree char *prefix = g_strconcat (key, ".", NULL);

  /* A game that clamps has a floor of its own, but the ceiling is Playbench's. */
  if ((param->flags & PB_PARAM_CLAMPED) && pb_json_is_number (ours)
      && json_node_get_double (ours) > param->max)
    add_loss (comparison->losses, comparison->index, key,
              g_strdup_printf (_ ("Playbench’s upper limit on “%s”"), _ (param->label)), TRUE);

  if (are_alike (comparison->format, param, ours, theirs))
    return TRUE;
  if (g_strv_contains (comparison->format->carried_keys, key))
    return FALSE;

  /* Each of many numbers that are seldom set is a loss of its own. */
  if (param->type == PB_PARAM_RECORD && (param->flags & PB_PARAM_ADVANCED))
    return compare_record (comparison, param->fields, prefix, is_played, ours, theirs);

  /* The rows of a table may be carried in part. */
  if (param->type == PB_PARAM_LIST && param->item->fields != NULL && (param->flags & PB_PARAM_OWNED)
      && theirs != NULL)
    {
      for (guint i = 0; i < pb_json_length (ours); i++)
        if (!compare_record (comparison, param->item->fields, prefix, is_played,
                             pb_json_at (ours, i), pb_json_at (theirs, i)))
          return FALSE;
      return pb_json_length (ours) == pb_json_length (theirs);
    }

  add_loss (comparison->losses, comparison->index, key, quote (_ (param->label)), is_played);
  return TRUE;
}

/* The game's own keys that did not come back, under the names that the game has for them. */
static void
add_own_keys (const Comparison *comparison,
              const PbParam *schema,
              const char *prefix,
              JsonNode *ours,
              JsonNode *theirs)
{
  g_autoptr (JsonNode) lost = pb_json_object ();
  g_autoptr (JsonNode) renamed = NULL;
  PbJsonMembers members;
  const char *name;
  JsonNode *value;

  for (members = pb_json_members (ours); pb_json_next (&members, &name, &value);)
    if (pb_params_find (schema, name) == NULL && !pb_json_equal (value, pb_json_get (theirs, name)))
      pb_json_set (lost, name, json_node_ref (value));

  renamed = pb_data_to_version_1 (schema, lost);
  for (members = pb_json_members (renamed); pb_json_next (&members, &name, NULL);)
    {
      g_autofree char *key = g_strconcat (prefix, name, NULL);

      add_loss (comparison->losses, comparison->index, key, quote (name), FALSE);
    }
}

static gboolean
compare_record (const Comparison *comparison,
                const PbParam *schema,
                const char *prefix,
                gboolean is_played,
                JsonNode *ours,
                JsonNode *theirs)
{
  for (const PbParam *param = schema; param->key != NULL; param++)
    {
      g_autofree char *key = g_strconcat (prefix, param->key, NULL);
      gboolean changes_play = is_played && !pb_param_is_cosmetic (param, ours)
                              && !(param->flags & PB_PARAM_PLAYERS_CHOICE)
                              && pb_params_is_shown (schema, ours, param->key);

      if (!compare_value (comparison, param, key, changes_play, pb_json_get (ours, param->key),
                          pb_json_get (theirs, param->key)))
        return FALSE;
    }

  add_own_keys (comparison, schema, prefix, ours, theirs);
  return TRUE;
}

/* The data of @level, in which a value that differs from that of @model only by defaults that are
 * spelt out is the model's. */
static JsonNode *
dup_data_spelt_like (const PbLevel *level, JsonNode *model)
{
  const PbParam *schema = pb_level_get_game (level)->params;
  g_autoptr (JsonNode) data = pb_level_dup_data (level);
  g_autoptr (JsonNode) filled = pb_params_fill_defaults (schema, data);
  g_autoptr (JsonNode) filled_model = pb_params_fill_defaults (schema, model);
  JsonNode *spelt = pb_json_object ();
  PbJsonMembers members = pb_json_members (filled);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    {
      value = pb_json_get (pb_json_equal (value, pb_json_get (filled_model, key)) ? model : data,
                           key);
      if (value != NULL)
        pb_json_set (spelt, key, json_node_ref (value));
    }
  return spelt;
}

gboolean
pb_losses_add_data (PbLosses *losses,
                    int index,
                    const PbFormat *format,
                    const PbLevel *level,
                    const PbLevel *returned)
{
  g_autoptr (JsonNode) ours = pb_level_dup_data (level);
  g_autoptr (JsonNode) theirs = dup_data_spelt_like (returned, ours);

  return compare_record (&(Comparison){ losses, index, format }, pb_level_get_game (level)->params,
                         "", !format->is_board_alone, ours, theirs);
}

void
pb_losses_add_pack_fields (PbLosses *losses, const PbPack *pack)
{
  g_autoptr (PbPack) emptied = pb_pack_splice (pack, 0, pb_pack_get_length (pack), NULL, 0);
  g_autoptr (PbPack) bare = pb_pack_new (pb_pack_get_game (pack));
  g_autoptr (JsonNode) json = pb_pack_to_json (emptied);
  g_autoptr (JsonNode) frame = pb_pack_to_json (bare);
  PbJsonMembers members = pb_json_members (json);
  const char *key;

  /* The choice of a measure is no part of a design. */
  while (pb_json_next (&members, &key, NULL))
    if (pb_json_get (frame, key) == NULL && !pb_source_file_owns_pack_field (pack, key)
        && !(g_str_equal (key, PB_PACK_MEASURE_KEY) && pb_targets_get_chosen_key (pack) != NULL))
      add_loss (losses, -1, key,
                g_str_equal (key, "name") ? g_strdup (_ ("the pack’s name")) : quote (key), FALSE);
}

char *
pb_losses_describe (const PbLosses *losses)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();

  for (guint i = 0; i < losses->len; i++)
    {
      const PbLoss *loss = losses->pdata[i];

      if (g_hash_table_add (seen, loss->label))
        g_ptr_array_add (labels, loss->label);
    }
  return labels->len > 0 ? pb_text_join (labels, G_MAXUINT) : NULL;
}
