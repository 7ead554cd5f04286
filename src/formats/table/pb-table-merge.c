/* Puts one row of a table into its level. */

#include "pb-table-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct
{
  const PbTableHeader *header;
  const GArray *row;
  JsonNode *current; /* column → value, before the row */
  JsonNode *edits;   /* column → value, for the cells that differ; null for an emptied one */
} Merge;

/* A seat or a line's score has no default of its own, and cannot be taken out of its list. */
static gboolean
needs_value (const PbGame *game, const char *column)
{
  const char *dot = strrchr (column, '.');
  g_autofree char *outer = dot != NULL ? g_strndup (column, dot - column) : NULL;

  return outer != NULL && (pb_table_find_param (game, outer)->flags & PB_PARAM_FIXED_LENGTH)
         && pb_table_find_param (game, column)->type != PB_PARAM_TEXT;
}

static gboolean
read_edits (Merge *merge, const PbGame *game, const PbTableHabits *habits, GError **error)
{
  for (guint i = 0; i < MIN (merge->row->len, merge->header->columns->len); i++)
    {
      const char *column = merge->header->columns->pdata[i];
      const PbCsvCell *cell = &g_array_index (merge->row, PbCsvCell, i);
      g_autoptr (JsonNode) value = NULL;
      JsonNode *current;

      if (column == NULL || g_str_equal (column, "id"))
        continue;

      current = pb_json_get (merge->current, column);
      if (cell->text[0] != '\0')
        {
          value = pb_table_parse_value (pb_table_find_param (game, column), cell, current, habits,
                                        error);
          if (value == NULL)
            return FALSE;
        }
      else if (current != NULL && needs_value (game, column))
        return pb_csv_fail (cell, error, _ ("“%s” cannot be left empty"), column);

      if (!pb_json_equal (value, current))
        pb_json_set (merge->edits, column, value != NULL ? json_node_ref (value) : pb_json_null ());
    }
  return TRUE;
}

/* What @column holds once the row is in; NULL for nothing. */
static JsonNode *
get_result (const Merge *merge, const char *column)
{
  JsonNode *edit = pb_json_get (merge->edits, column);

  if (edit == NULL)
    return pb_json_get (merge->current, column);
  return JSON_NODE_HOLDS_NULL (edit) ? NULL : edit;
}

static gboolean
is_under (const char *column, const char *key)
{
  return *key == '\0' || (g_str_has_prefix (column, key) && strchr (".", column[strlen (key)]));
}

/* Whether @cells has a column at or under @key; with @filled, one that ends up with a value. */
static gboolean
has_column (const Merge *merge, JsonNode *cells, const char *key, gboolean filled)
{
  PbJsonMembers members = pb_json_members (cells);
  const char *column;

  while (pb_json_next (&members, &column, NULL))
    if (is_under (column, key) && (!filled || get_result (merge, column) != NULL))
      return TRUE;
  return FALSE;
}

static gboolean
is_emptied (const Merge *merge, const char *key)
{
  return has_column (merge, merge->edits, key, FALSE)
         && !has_column (merge, merge->edits, key, TRUE)
         && !has_column (merge, merge->current, key, TRUE);
}

static JsonNode *
merge_value (const Merge *merge, const PbParam *param, const char *key, JsonNode *old);

static JsonNode *
merge_record (const Merge *merge, const PbParam *fields, const char *key, JsonNode *old)
{
  JsonNode *record = old != NULL ? json_node_ref (old) : pb_json_object ();

  for (const PbParam *field = fields; field->key != NULL; field++)
    {
      g_autofree char *inner = pb_table_join_key (key, field->key);
      g_autoptr (JsonNode) before = record;

      record = pb_json_with (before, field->key,
                             merge_value (merge, field, inner, pb_json_get (old, field->key)));
    }
  return record;
}

/* Filled cells past the end add an element, and emptying all of an element's cells removes it. In
 * a list of fixed length the elements keep their places instead. */
static JsonNode *
merge_list (const Merge *merge, const PbParam *param, const char *key, JsonNode *old)
{
  guint reach = GPOINTER_TO_UINT (g_hash_table_lookup (merge->header->lengths, key));
  JsonNode *list = pb_json_array ();

  for (guint i = 0; i < MAX (reach, pb_json_length (old)); i++)
    {
      g_autofree char *inner = pb_table_join_index (key, i);
      JsonNode *element = is_emptied (merge, inner)
                            ? NULL
                            : merge_value (merge, param->item, inner, pb_json_at (old, i));

      if (param->flags & PB_PARAM_FIXED_LENGTH)
        while (pb_json_length (list) < (element != NULL ? i : MIN (i + 1, pb_json_length (old))))
          pb_json_add (list, pb_param_dup_default (param->item));
      if (element != NULL)
        pb_json_add (list, element);
    }
  return list;
}

/* NULL if @key is to have no value. */
static JsonNode *
merge_value (const Merge *merge, const PbParam *param, const char *key, JsonNode *old)
{
  JsonNode *value = old;

  if (has_column (merge, merge->edits, key, FALSE))
    {
      if (param->type == PB_PARAM_RECORD)
        return merge_record (merge, param->fields, key, old);
      if (param->type == PB_PARAM_LIST)
        return merge_list (merge, param, key, old);
      value = get_result (merge, key);
    }
  return value != NULL ? json_node_ref (value) : NULL;
}

static JsonNode *
split_tags (JsonNode *text)
{
  g_auto (GStrv) words = g_strsplit (text != NULL ? pb_json_text (text) : "", ",", -1);
  g_autoptr (JsonNode) tags = pb_json_array ();

  for (char **word = words; *word != NULL; word++)
    if (*g_strstrip (*word) != '\0')
      pb_json_add (tags, pb_json_string (*word));
  return pb_json_length (tags) > 0 ? g_steal_pointer (&tags) : NULL;
}

/* A target with one end reaches as far as it can at the other. */
static JsonNode *
join_target (JsonNode *low, JsonNode *high)
{
  JsonNode *band;

  if (low == NULL && high == NULL)
    return NULL;

  band = pb_json_array ();
  pb_json_add (band, low != NULL ? json_node_ref (low) : pb_json_int (0));
  pb_json_add (band, high != NULL ? json_node_ref (high) : pb_json_int (1));
  return band;
}

/* Takes @value. */
static void
replace (JsonNode **json, const char *key, JsonNode *value)
{
  g_autoptr (JsonNode) before = *json;

  *json = pb_json_with (before, key, value);
}

/* Takes @level, which may be NULL. */
static PbLevel *
apply_targets (const Merge *merge, const PbGame *game, PbLevel *level, GError **error)
{
  const PbMetric *metric;

  for (int i = 0; level != NULL && (metric = pb_metrics_get_targetable (game, i)) != NULL; i++)
    {
      g_autofree char *low = pb_table_dup_target_column (metric, 0);
      g_autofree char *high = pb_table_dup_target_column (metric, 1);

      if (pb_json_get (merge->edits, low) != NULL || pb_json_get (merge->edits, high) != NULL)
        {
          g_autoptr (PbLevel) before = level;

          level = pb_table_apply_target (before, metric, get_result (merge, low),
                                         get_result (merge, high), error);
        }
    }
  return level;
}

static PbLevel *
apply_edits (const Merge *merge, const PbLevel *level, GError **error)
{
  const PbGame *game = pb_level_get_game (level);
  g_autoptr (JsonNode) json = pb_level_to_json (level);
  PbReader reader;

  replace (&json, "data", merge_record (merge, game->params, "", pb_json_get (json, "data")));
  for (const PbParam *field = pb_table_fields; field->key != NULL; field++)
    {
      if (pb_json_get (merge->edits, field->key) == NULL)
        continue;

      if (g_str_equal (field->key, "tags"))
        replace (&json, field->key, split_tags (get_result (merge, field->key)));
      else if (field->type == PB_PARAM_TEXT)
        replace (&json, field->key, merge_value (merge, field, field->key, NULL));
      else
        replace (&json, "targetWinRate",
                 join_target (get_result (merge, "targetMin"), get_result (merge, "targetMax")));
    }

  reader = pb_reader_root (json, error);
  return apply_targets (merge, game, pb_level_read (game, &reader), error);
}

/* The game has refused the row with @failure. Its cell is the first that brings that about. */
static void
blame_cell (const Merge *merge, const PbLevel *level, const GError *failure, GError **error)
{
  g_autoptr (JsonNode) so_far = pb_json_object ();
  Merge partial = { merge->header, merge->row, merge->current, so_far };
  PbJsonMembers members = pb_json_members (merge->edits);
  const char *column = "id";
  JsonNode *value;

  while (pb_json_next (&members, &column, &value))
    {
      g_autoptr (GError) again = NULL;
      g_autoptr (PbLevel) trial = NULL;

      pb_json_set (so_far, column, json_node_ref (value));
      trial = apply_edits (&partial, level, &again);
      if (trial == NULL && g_str_equal (again->message, failure->message))
        break;
    }
  pb_csv_fail (pb_table_header_get_cell (merge->header, merge->row, column), error, "%s",
               failure->message);
}

PbLevel *
pb_table_merge_row (PbLevel *level,
                    JsonNode *current,
                    const PbTableHeader *header,
                    const GArray *row,
                    const PbTableHabits *habits,
                    GError **error)
{
  g_autoptr (JsonNode) edits = pb_json_object ();
  g_autoptr (GError) failure = NULL;
  Merge merge = { header, row, current, edits };
  PbLevel *merged;

  if (!read_edits (&merge, pb_level_get_game (level), habits, error))
    return NULL;
  if (!has_column (&merge, edits, "", FALSE))
    return pb_level_ref (level);

  if ((merged = apply_edits (&merge, level, &failure)) == NULL)
    blame_cell (&merge, level, failure, error);
  return merged;
}
