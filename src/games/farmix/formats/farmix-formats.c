#include "farmix-formats.h"

#include "farmix-level.h"
#include "farmix-unity-yaml.h"
#include "pb-board-limit.h"
#include "pb-keys.h"
#include "pb-text.h"

#include <float.h>
#include <glib/gi18n-lib.h>
#include <math.h>

#define MAX_NAMED_FIELDS 5

/* In the order of the game's class. */
static const char *const config_keys[FARMIX_N_CONFIG_PARAMS + 1] = {
  "lives",
  "numSheep",
  "numWolves",
  "wolfSize",
  "initialBears",
  "extraBearsOnFirstTimeout",
  "playerStepPerSecond",
  "wolfSpeed",
  "bearSpeed",
  "bearFastSpeed",
  "bearFasterSpeed",
  "locustSpeed",
  "locustSpawnInterval",
  "locustRespawnCooldown",
  "locustMaxConcurrent",
  "winOccupyRatio",
  "levelTimerSeconds",
  "scorePerCell",
  "scorePerSheep",
  NULL,
};

const PbParam *
farmix_config_find (const char *key)
{
  const char *known = pb_keys_find (config_keys, key);

  return known != NULL ? pb_params_find (farmix_params, known) : NULL;
}

/* The shortest decimal that is the same 32-bit float: 0.1 for 0.10000000149011612. */
static double
shorten_float (double number)
{
  for (int n_digits = 1; n_digits <= FLT_DECIMAL_DIG && fabs (number) <= FLT_MAX; n_digits++)
    {
      g_autofree char *format = g_strdup_printf ("%%.%dg", n_digits);
      char text[G_ASCII_DTOSTR_BUF_SIZE];
      double shorter = g_ascii_strtod (g_ascii_formatd (text, sizeof text, format, number), NULL);

      if ((float) shorter == (float) number)
        return shorter;
    }
  return number;
}

/* A few added fields leave a level Farmix's. Where they are most of it, or stand beside nothing but
 * lives, which other games have too, they are likely to be its rules. Returns those, or NULL. */
static char *
dup_foreign_fields (JsonNode *data)
{
  g_autoptr (GString) names = g_string_new (NULL);
  PbJsonMembers members = pb_json_members (data);
  gboolean is_telling = FALSE;
  guint n_known = 0;
  guint n_foreign = 0;
  const char *key;

  while (pb_json_next (&members, &key, NULL))
    if (pb_params_find (farmix_params, key) != NULL)
      {
        n_known++;
        is_telling |= !g_str_equal (key, "lives");
      }
    else if (++n_foreign <= MAX_NAMED_FIELDS)
      g_string_append_printf (names, "%s“%s”", n_foreign > 1 ? ", " : "", key);

  if (n_foreign <= (is_telling ? n_known : 0))
    return NULL;
  return g_strconcat (names->str, n_foreign > MAX_NAMED_FIELDS ? ", …" : NULL, NULL);
}

void
farmix_config_read (const PbReader *config, GPtrArray *levels)
{
  g_autoptr (JsonNode) data = pb_params_read (farmix_params, config);
  g_autoptr (GError) error = NULL;
  g_autoptr (PbLevel) level = NULL;
  g_autofree char *foreign = NULL;

  pb_board_check_data (&farmix_game, config);
  if (pb_reader_failed (config))
    return;

  for (const char *const *key = config_keys; *key != NULL; key++)
    {
      JsonNode *value = pb_json_get (data, *key);

      if (value != NULL && farmix_config_find (*key)->type == PB_PARAM_NUMBER)
        pb_json_set (data, *key, pb_json_number (shorten_float (json_node_get_double (value))));
    }

  foreign = dup_foreign_fields (data);
  level = pb_level_new (&farmix_game, g_steal_pointer (&data), &error);
  if (level != NULL)
    g_ptr_array_add (levels, foreign != NULL ? pb_level_with_not_played (level, foreign)
                                             : g_steal_pointer (&level));
  else
    pb_reader_fail (config, "%s", error->message);
}

char *
farmix_join_keys (GHashTable *keys)
{
  g_autoptr (GList) sorted = g_list_sort (g_hash_table_get_keys (keys), (GCompareFunc) strcmp);
  g_autoptr (GPtrArray) quoted = g_ptr_array_new_with_free_func (g_free);

  for (const GList *link = sorted; link != NULL; link = link->next)
    {
      g_autofree char *key = pb_text_printable (link->data);

      g_ptr_array_add (quoted, g_strdup_printf (_ ("“%s”"), key));
    }
  return quoted->len > 0 ? pb_text_join (quoted, G_MAXUINT) : NULL;
}

void
farmix_config_remark_on_own_fields (const GPtrArray *levels, GPtrArray *remarks)
{
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *joined = NULL;

  for (guint i = 0; i < levels->len; i++)
    {
      PbJsonMembers members = pb_json_members (pb_level_get_params (levels->pdata[i]));
      const char *key;

      while (pb_json_next (&members, &key, NULL))
        if (pb_params_find (farmix_params, key) == NULL)
          g_hash_table_add (keys, (gpointer) key);
    }

  if ((joined = farmix_join_keys (keys)) != NULL)
    g_ptr_array_add (
      remarks, g_strdup_printf (
                 _ ("These fields are kept for the export, and have no effect here: %s."), joined));
}

/* Other games have lives too, so those count only if there is nothing else. */
static gboolean
is_config (JsonNode *node)
{
  gboolean has_others = FALSE;
  PbJsonMembers members;
  const char *key;

  if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node))
    return FALSE;

  members = pb_json_members (node);
  while (pb_json_next (&members, &key, NULL))
    if (g_ascii_strcasecmp (key, "lives") != 0)
      {
        if (farmix_config_find (key) != NULL)
          return TRUE;
        has_others = TRUE;
      }
  return !has_others && pb_keys_get (node, "lives") != NULL;
}

static gboolean
recognise (const PbSource *source)
{
  JsonNode *wrapped = pb_keys_get (source->json, "levels");
  JsonNode *list = wrapped != NULL ? wrapped : source->json;

  for (guint i = 0; i < pb_json_length (list); i++)
    if (is_config (pb_json_at (list, i)))
      return TRUE;
  return is_config (list);
}

static void
remark_on_wrapper (const PbSource *source)
{
  PbJsonMembers members = pb_json_members (source->json);
  const char *key;

  while (pb_json_next (&members, &key, NULL))
    if (g_ascii_strcasecmp (key, "levels") != 0)
      g_ptr_array_add (source->remarks,
                       g_strdup_printf (_ ("“%s” is outside “levels” and was left out."), key));
}

static void
read_configs (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  PbReader list = *root;

  if (pb_keys_get (root->node, "levels") != NULL)
    {
      list = pb_reader_member (root, "levels");
      remark_on_wrapper (source);
    }
  else if (!JSON_NODE_HOLDS_ARRAY (root->node))
    {
      farmix_config_read (root, levels);
      list.node = NULL;
    }

  for (guint i = 0; i < pb_reader_count_levels (&list); i++)
    {
      PbReader element = pb_reader_element (&list, i);

      farmix_config_read (&element, levels);
    }
  farmix_config_remark_on_own_fields (levels, source->remarks);
}

/* JsonUtility would leave a missing field at the class's own default, so none is left out. */
static JsonNode *
write_config (const PbLevel *level)
{
  JsonNode *params = pb_level_get_params (level);
  PbJsonMembers members = pb_json_members (params);
  JsonNode *config = pb_json_object ();
  const char *name;
  JsonNode *value;

  for (const char *const *key = config_keys; *key != NULL; key++)
    {
      value = pb_json_get (params, *key);
      pb_json_set (config, *key,
                   value != NULL ? json_node_ref (value)
                                 : pb_param_dup_default (farmix_config_find (*key)));
    }

  /* A game may have added fields of its own. */
  while (pb_json_next (&members, &name, &value))
    if (pb_params_find (farmix_params, name) == NULL)
      pb_json_set (config, name, json_node_ref (value));
  return config;
}

static char *
write_configs (const PbPack *pack, const PbWriting *writing)
{
  g_autoptr (JsonNode) root = pb_json_object ();
  JsonNode *list = pb_json_set (root, "levels", pb_json_array ());

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    pb_json_add (list, write_config (pb_pack_get_level (pack, i)));
  return pb_json_write (root);
}

static const PbFormat level_config_format = {
  .id = "level-config",
  .title = N_ ("LevelConfig"),
  .summary = N_ ("One JSON file for Unity’s JsonUtility"),
  .recognise = recognise,
  .read = read_configs,
  .write_pack = write_configs,
  .extension = "json",
  .carried_keys = config_keys,
  .has_single_precision = TRUE,
};

const PbGameFormats farmix_formats = {
  .formats = (const PbFormat *const[]){ &level_config_format, &farmix_unity_yaml_format, NULL },
};
