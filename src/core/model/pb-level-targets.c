#include "pb-level-targets.h"

#define WIN_RATE_FIELD "targetWinRate"

static gboolean
is_band (JsonNode *node)
{
  return pb_json_length (node) == 2 && pb_json_is_number (pb_json_at (node, 0))
         && pb_json_is_number (pb_json_at (node, 1))
         && json_node_get_double (pb_json_at (node, 0))
              <= json_node_get_double (pb_json_at (node, 1));
}

JsonNode *
pb_targets_get_others (const PbLevel *level)
{
  JsonNode *targets = pb_level_get_field (level, PB_TARGETS_KEY);
  PbJsonMembers members;
  const char *key;
  JsonNode *band;

  if (targets == NULL || !JSON_NODE_HOLDS_OBJECT (targets))
    return NULL;

  for (members = pb_json_members (targets); pb_json_next (&members, &key, &band);)
    if (!is_band (band) || pb_metrics_find_targetable (pb_level_get_game (level), key) == NULL)
      return NULL;
  return targets;
}

gboolean
pb_targets_are_taken (const PbLevel *level)
{
  return pb_level_get_field (level, PB_TARGETS_KEY) != NULL
         && pb_targets_get_others (level) == NULL;
}

gboolean
pb_targets_get (const PbLevel *level, const char *key, double *low, double *high)
{
  JsonNode *band = g_str_equal (key, PB_WIN_RATE_KEY)
                     ? pb_level_get_field (level, WIN_RATE_FIELD)
                     : pb_json_get (pb_targets_get_others (level), key);

  if (band == NULL)
    return FALSE;

  *low = json_node_get_double (pb_json_at (band, 0));
  *high = json_node_get_double (pb_json_at (band, 1));
  return TRUE;
}

/* Takes @band, which may be NULL. */
static PbLevel *
with_other (const PbLevel *level, const char *key, JsonNode *band)
{
  g_autoptr (JsonNode) none = pb_json_object ();
  JsonNode *old = pb_targets_get_others (level);
  g_autoptr (JsonNode) targets = pb_json_with (old != NULL ? old : none, key, band);

  if (pb_targets_are_taken (level) || pb_json_equal (targets, old))
    return pb_level_ref ((PbLevel *) level);
  return pb_level_with_field (level, PB_TARGETS_KEY,
                              pb_json_equal (targets, none) ? NULL : json_node_ref (targets), NULL);
}

PbLevel *
pb_targets_set (const PbLevel *level, const char *key, double low, double high)
{
  JsonNode *band;

  if (g_str_equal (key, PB_WIN_RATE_KEY))
    return pb_level_with_target (level, low, high);

  band = pb_json_array ();
  pb_json_add (band, pb_json_number (MIN (low, high)));
  pb_json_add (band, pb_json_number (MAX (low, high)));
  return with_other (level, key, band);
}

PbLevel *
pb_targets_remove (const PbLevel *level, const char *key)
{
  return g_str_equal (key, PB_WIN_RATE_KEY)
           ? pb_level_with_field (level, WIN_RATE_FIELD, NULL, NULL)
           : with_other (level, key, NULL);
}

PbLevel *
pb_targets_clear (const PbLevel *level)
{
  g_autoptr (PbLevel) rest = pb_targets_remove (level, PB_WIN_RATE_KEY);

  return pb_targets_get_others (rest) != NULL
           ? pb_level_with_field (rest, PB_TARGETS_KEY, NULL, NULL)
           : g_steal_pointer (&rest);
}

const char *
pb_targets_get_chosen_key (const PbPack *pack)
{
  JsonNode *choice = pb_pack_get_field (pack, PB_PACK_MEASURE_KEY);
  const char *key = pb_json_text (pb_json_get (choice, "key"));
  guint n_members = pb_json_text (pb_json_get (choice, "bot")) != NULL ? 2 : 1;

  if (key == NULL || json_object_get_size (json_node_get_object (choice)) != n_members)
    return NULL;
  return g_str_equal (key, PB_WIN_RATE_KEY)
             || pb_metrics_find_targetable (pb_pack_get_game (pack), key) != NULL
           ? key
           : NULL;
}
