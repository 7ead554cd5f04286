#include "farmix-unity-yaml.h"

#include "farmix-formats.h"
#include "farmix-level.h"
#include "pb-error.h"
#include "pb-text.h"
#include "pb-yaml.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct
{
  PbYaml yaml;
  GPtrArray *levels;
  int n_holders;        /* the lists and assets that were read */
  GHashTable *left_out; /* the keys that stand beside those, or look like theirs */
  const char *stray;    /* the first field of LevelConfig that belongs to no level */
  const char *refusal;  /* why a list "levels" holds no levels, or NULL */
  const char *refused_at;
  gboolean has_references;
} Parser;

static gboolean
has_failed (const Parser *parser)
{
  return *parser->yaml.error != NULL;
}

static gboolean
is_key (const char *key, const char *expected)
{
  return key != NULL && g_ascii_strcasecmp (key, expected) == 0;
}

/* Unity gives every script these. */
static gboolean
is_engine_key (const char *key)
{
  return g_str_has_prefix (key, "m_") || is_key (key, "serializedVersion");
}

/* Other games have lives too. */
static gboolean
is_telling_key (const char *key)
{
  return key != NULL && !is_key (key, "lives") && farmix_config_find (key) != NULL;
}

static void
leave_out (Parser *parser, const char *key)
{
  g_hash_table_add (parser->left_out, g_strdup (key));
}

/* Levels */

/* One LevelConfig, while its fields are read. */
typedef struct
{
  JsonNode *config;
  GPtrArray *clashes; /* the game's own fields whose names Playbench has another use for */
  char *asset_name;
} Entry;

static void
entry_clear (Entry *entry)
{
  json_node_unref (entry->config);
  g_ptr_array_unref (entry->clashes);
  g_free (entry->asset_name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Entry, entry_clear)

static char *
dup_text (JsonNode *value)
{
  return pb_json_text (value) != NULL ? g_strdup (pb_json_text (value))
                                      : pb_json_write_line (value);
}

static void
check_number (Parser *parser, const PbParam *param, JsonNode *value, const char *at)
{
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (value, &error);
  g_autofree char *text = NULL;

  if (param->type == PB_PARAM_INT)
    pb_reader_int64 (&reader, NULL);
  else
    pb_reader_number (&reader, NULL);
  if (error == NULL)
    return;

  text = dup_text (value);
  pb_yaml_fail (&parser->yaml, PB_ERROR_INVALID, at,
                param->type == PB_PARAM_INT ? _ ("“%s” must be a whole number, and is “%s”")
                                            : _ ("“%s” must be a number, and is “%s”"),
                param->key, text);
}

static const char *
find_clash (const char *key)
{
  for (const PbParam *param = farmix_params + FARMIX_N_CONFIG_PARAMS; param->key != NULL; param++)
    if (is_key (key, param->key))
      return param->key;
  return NULL;
}

static void
read_field (Parser *parser, Entry *entry, int indent, gboolean is_asset)
{
  PbYamlLine line = parser->yaml.line;
  g_autofree char *key = pb_yaml_read_key (&parser->yaml, indent);
  g_autoptr (JsonNode) value = key != NULL ? pb_yaml_read_value (&parser->yaml) : NULL;
  const PbParam *param;
  const char *name;

  if (key == NULL || has_failed (parser))
    return;

  param = farmix_config_find (key);
  name = param != NULL ? param->key : key;
  if (pb_json_get (entry->config, name) != NULL)
    pb_yaml_fail (&parser->yaml, PB_ERROR_INVALID, line.start, _ ("duplicate key “%s”"), key);
  if (param != NULL)
    check_number (parser, param, value, pb_yaml_find_value (line));

  if (is_asset && is_key (key, "m_Name") && entry->asset_name == NULL)
    entry->asset_name = dup_text (value);
  else if (find_clash (key) != NULL)
    {
      pb_text_add_once (entry->clashes, g_strdup_printf ("“%s”", find_clash (key)));
      leave_out (parser, key);
    }
  else if (!is_asset || !is_engine_key (key))
    pb_json_set (entry->config, name, g_steal_pointer (&value));
}

static void
replace_last_level (GPtrArray *levels, PbLevel *level)
{
  g_ptr_array_set_size (levels, (int) levels->len - 1);
  g_ptr_array_add (levels, level);
}

/* From the parser's line on, the fields that are indented beyond @outer_indent. */
static void
read_level (Parser *parser, int outer_indent, gboolean is_asset)
{
  g_auto (Entry) entry = { pb_json_object (), g_ptr_array_new_with_free_func (g_free) };
  PbReader reader = pb_reader_root (entry.config, parser->yaml.error);
  GPtrArray *levels = parser->levels;
  int indent = parser->yaml.line.indent;

  while (parser->yaml.line.indent > outer_indent && !has_failed (parser))
    read_field (parser, &entry, indent, is_asset);

  farmix_config_read (&reader, levels);
  if (has_failed (parser))
    return;

  if (entry.asset_name != NULL)
    replace_last_level (
      levels, pb_level_with_text (levels->pdata[levels->len - 1], "name", entry.asset_name));
  for (guint i = 0; i < entry.clashes->len; i++)
    replace_last_level (
      levels, pb_level_with_not_played (levels->pdata[levels->len - 1], entry.clashes->pdata[i]));
}

/* Lists */

static char *
dup_field_key (PbYamlLine line)
{
  return pb_yaml_dup_key (pb_yaml_starts_entry (line) ? pb_yaml_skip_dash (line) : line);
}

typedef struct
{
  guint n_entries;
  gboolean has_config; /* other scripts may have a list of the same name */
  guint n_lives;
  guint n_other_fields;
  PbYamlLine after;
} ListSurvey;

static ListSurvey
survey_list (PbYamlLine first)
{
  ListSurvey survey = { 0 };
  PbYamlLine line = first;
  int field_indent = 0;

  for (; line.indent > first.indent || (line.indent == first.indent && pb_yaml_starts_entry (line));
       line = pb_yaml_next_line (line))
    {
      PbYamlLine field = line;

      if (line.indent == first.indent)
        {
          field = pb_yaml_skip_dash (line);
          field_indent = field.indent;
          survey.n_entries++;
        }
      if (!survey.has_config && field.indent == field_indent)
        {
          g_autofree char *key = pb_yaml_dup_key (field);

          survey.has_config = is_telling_key (key);
          survey.n_lives += is_key (key, "lives");
          survey.n_other_fields += key != NULL && !is_key (key, "lives");
        }
    }

  survey.has_config |= survey.n_lives >= MAX (survey.n_other_fields, 1);
  survey.after = line;
  return survey;
}

/* A list ends where a key of the script, another entry of an outer list or another object begins.
 * Anything else is a part of the list that has lost its indent. */
static void
check_list_end (Parser *parser, PbYamlLine head)
{
  PbYamlLine line = parser->yaml.line;
  g_autofree char *key = dup_field_key (line);

  if (line.start == NULL || pb_yaml_starts_document (line)
      || (line.indent == 0 && g_str_has_prefix (line.start, "...")))
    return;

  if (key == NULL || line.indent > head.indent || (line.indent == 0 && head.indent > 0))
    pb_yaml_fail (&parser->yaml, PB_ERROR_INVALID, line.start,
                  _ ("this line breaks off the list “levels”; a quote or an indent is wrong"));
}

/* Reads on from the key "levels" at @head. Returns NULL, or why it holds no levels. */
static const char *
read_list (Parser *parser, PbYamlLine head)
{
  PbYamlLine first = pb_yaml_next_line (head);
  ListSurvey survey;

  parser->yaml.line = first;
  if (!pb_yaml_starts_entry (first) || first.indent < head.indent)
    return _ ("the list “levels” is empty, so the game makes up levels of its own");
  if (g_str_has_prefix (first.start, "- {fileID:"))
    {
      parser->has_references = TRUE;
      return _ ("the list “levels” only refers to other assets; open those, or their folder");
    }

  survey = survey_list (first);
  if (!survey.has_config)
    return _ ("the list “levels” seems to be another game’s: it lacks the fields of Farmix’s "
              "LevelConfig");

  pb_pack_check_length (parser->levels->len + survey.n_entries, parser->yaml.error);
  for (guint i = 0; i < survey.n_entries && !has_failed (parser); i++)
    {
      parser->yaml.line = pb_yaml_skip_dash (parser->yaml.line);
      read_level (parser, first.indent, FALSE);
    }
  check_list_end (parser, head);
  parser->n_holders++;
  return NULL;
}

/* Objects */

/* The fields at the top of one object of the file. */
typedef struct
{
  int indent;
  gboolean has_config;
  gboolean has_list;
  gboolean is_component; /* of a game object; an asset stands alone */
} ObjectSurvey;

static ObjectSurvey
survey_object (PbYamlLine line)
{
  ObjectSurvey survey = { line.indent };

  for (; line.indent > 0; line = pb_yaml_next_line (line))
    {
      g_autofree char *key = line.indent == survey.indent ? pb_yaml_dup_key (line) : NULL;

      survey.has_config |= is_telling_key (key);
      survey.has_list |= is_key (key, "levels");
      survey.is_component |= is_key (key, "m_GameObject")
                             && !g_str_has_prefix (pb_yaml_find_value (line), "{fileID: 0}");
    }
  return survey;
}

static void
leave_out_other_fields (Parser *parser, PbYamlLine first)
{
  for (PbYamlLine line = first; line.indent > 0; line = pb_yaml_next_line (line))
    {
      g_autofree char *key = line.indent == first.indent ? pb_yaml_dup_key (line) : NULL;

      if (key != NULL && !is_engine_key (key) && !is_key (key, "levels"))
        leave_out (parser, key);
    }
}

static void
read_line (Parser *parser)
{
  PbYamlLine line = parser->yaml.line;
  PbYamlLine field = pb_yaml_starts_entry (line) ? pb_yaml_skip_dash (line) : line;
  g_autofree char *key = pb_yaml_dup_key (field);
  const char *refusal;

  if (is_telling_key (key))
    {
      parser->stray = parser->stray != NULL ? parser->stray : field.start;
      leave_out (parser, key);
    }

  if (!is_key (key, "levels"))
    parser->yaml.line = pb_yaml_next_line (line);
  else if ((refusal = read_list (parser, field)) != NULL)
    {
      parser->refusal = refusal;
      parser->refused_at = field.start;
    }
}

/* From the line after "MonoBehaviour:". The fields of a component are what the game overwrites
 * with a level's, so only an asset can be a level itself. */
static void
read_script (Parser *parser)
{
  PbYamlLine first = parser->yaml.line;
  ObjectSurvey survey = survey_object (first);
  int n_before = parser->n_holders;

  if (survey.has_config && !survey.has_list && !survey.is_component)
    {
      if (pb_pack_check_length (parser->levels->len + 1, parser->yaml.error))
        read_level (parser, 0, TRUE);
      parser->n_holders++;
      return;
    }

  while (parser->yaml.line.indent > 0 && !has_failed (parser))
    read_line (parser);
  if (parser->n_holders > n_before)
    leave_out_other_fields (parser, first);
}

/* The file */

static void
fail_without_levels (Parser *parser, gboolean has_overrides)
{
  PbYaml *yaml = &parser->yaml;

  if (parser->refusal != NULL)
    pb_yaml_fail (yaml, PB_ERROR_FORMAT, parser->refused_at, "%s", parser->refusal);
  else if (has_overrides)
    pb_yaml_fail (yaml, PB_ERROR_FORMAT, yaml->text,
                  _ ("this file only overrides the levels of a prefab; in Unity, apply the "
                     "overrides, and then open the prefab"));
  else if (parser->stray != NULL)
    pb_yaml_fail (yaml, PB_ERROR_FORMAT, parser->stray,
                  _ ("this field of LevelConfig is neither in a list “levels” nor at the top "
                     "of an asset"));
  else
    pb_yaml_fail (yaml, PB_ERROR_FORMAT, yaml->text,
                  _ ("this Unity file has no list “levels”, and no field of Farmix’s "
                     "LevelConfig"));
}

static void
add_remarks (const Parser *parser, gboolean has_overrides, GPtrArray *remarks)
{
  g_autofree char *left_out = farmix_join_keys (parser->left_out);

  if (parser->n_holders > 1)
    g_ptr_array_add (remarks,
                     g_strdup (_ ("The file has several lists of levels. They were joined.")));
  if (parser->has_references)
    g_ptr_array_add (remarks, g_strdup (_ ("A list “levels” only refers to other assets. Those "
                                           "were not opened.")));
  if (has_overrides)
    g_ptr_array_add (remarks, g_strdup (_ ("The file also overrides the levels of a prefab. Those "
                                           "values were left out.")));
  if (left_out != NULL)
    g_ptr_array_add (remarks, g_strdup_printf (_ ("These fields were left out: %s."), left_out));
}

static void
read_yaml (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  g_autoptr (GHashTable) left_out = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean has_overrides = strstr (source->text, "propertyPath: levels.Array") != NULL;
  Parser parser = {
    .yaml = { source->text, pb_yaml_first_line (source->text), .error = root->error },
    .levels = levels,
    .left_out = left_out,
  };

  while (parser.yaml.line.start != NULL && !has_failed (&parser))
    if (parser.yaml.line.indent == 0 && g_str_has_prefix (parser.yaml.line.start, "MonoBehaviour:"))
      {
        parser.yaml.line = pb_yaml_next_line (parser.yaml.line);
        read_script (&parser);
      }
    else
      read_line (&parser);

  if (parser.n_holders == 0)
    fail_without_levels (&parser, has_overrides);
  add_remarks (&parser, has_overrides, source->remarks);
  farmix_config_remark_on_own_fields (levels, source->remarks);
}

static gboolean
recognise (const PbSource *source)
{
  return source->json == NULL
         && (strstr (source->text, "tag:unity3d.com") != NULL
             || strstr (source->text, "MonoBehaviour:") != NULL);
}

const PbFormat farmix_unity_yaml_format = {
  .id = "unity-yaml",
  .title = N_ ("Unity scene, prefab or asset"),
  .recognise = recognise,
  .read = read_yaml,
};
