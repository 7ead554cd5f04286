/* Finds a table's header, and the column that each of its cells names. */

#include "pb-error.h"
#include "pb-limits.h"
#include "pb-table-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_TITLE_ROWS 100
/* For a list whose schema names no greatest length. */
#define MAX_ELEMENTS 1000

static const char *
skip_filler (const char *text)
{
  while (*text != '\0'
         && (strchr ("_-", *text) != NULL || g_unichar_isspace (g_utf8_get_char (text))))
    text = g_utf8_next_char (text);
  return text;
}

/* "Level Time" and "level_time" both name "levelTime". */
static gboolean
names_key (const char *text, const char *key)
{
  for (text = skip_filler (text); *key != '\0'; key++)
    {
      if (g_ascii_tolower (*text) != g_ascii_tolower (*key))
        return FALSE;
      text = skip_filler (text + 1);
    }
  return *text == '\0';
}

static const PbParam *
find_field (const PbParam *schema, const char *name)
{
  for (; schema != NULL && schema->key != NULL; schema++)
    if (names_key (name, schema->key))
      return schema;
  return NULL;
}

/* How many cells of @row name a key, or 0 if none names the id. */
static guint
rate_header (const PbGame *game, const GArray *row)
{
  gboolean has_id = FALSE;
  guint n_keys = 0;

  for (guint i = 0; i < row->len; i++)
    {
      const char *text = g_array_index (row, PbCsvCell, i).text;

      has_id |= names_key (text, "id");
      n_keys += find_field (pb_table_fields, text) != NULL
                || find_field (game->params, text) != NULL;
    }
  return has_id ? n_keys : 0;
}

/* The first row that names the id, with the delimiter that makes most sense of it. */
static GArray *
find_header (const PbGame *game, const char *text, PbCsvReader *after)
{
  g_autoptr (GArray) header = NULL;
  guint best = 0;

  for (const char *delimiter = ",;\t|"; *delimiter != '\0'; delimiter++)
    {
      PbCsvReader reader = pb_csv_reader (text, *delimiter);
      guint rating = 0;

      for (int i = 0; i <= MAX_TITLE_ROWS && rating == 0 && !pb_csv_at_end (&reader); i++)
        {
          g_autoptr (GArray) row = pb_csv_read_row (&reader, NULL);

          if (row == NULL)
            break;

          rating = rate_header (game, row);
          if (rating > best)
            {
              g_clear_pointer (&header, g_array_unref);
              header = g_steal_pointer (&row);
              best = rating;
              *after = reader;
            }
        }
    }
  return g_steal_pointer (&header);
}

/* Goes from @list, which has the dotted @key, to its element @name. */
static const PbParam *
enter_list (PbTableHeader *header, const PbParam *list, const char *name, GString *key)
{
  guint length = GPOINTER_TO_UINT (g_hash_table_lookup (header->lengths, key->str));
  guint64 index;

  if (!g_ascii_string_to_unsigned (
        name, 10, 0, (list->max > 0 ? (guint) list->max : MAX_ELEMENTS) - 1, &index, NULL))
    return NULL;

  g_hash_table_insert (header->lengths, g_strdup (key->str),
                       GUINT_TO_POINTER (MAX (length, index + 1)));
  g_string_append_printf (key, ".%u", (guint) index);
  return list->item;
}

/* The column that the parts of "targets.difficulty.min" name, or NULL. */
static char *
resolve_target (const PbGame *game, char **names)
{
  const PbParam *end = g_strv_length (names) == 3 ? find_field (pb_table_target_ends, names[2])
                                                  : NULL;
  const PbMetric *metric;

  for (int i = 0; end != NULL && (metric = pb_metrics_get_targetable (game, i)) != NULL; i++)
    if (names_key (names[1], metric->key))
      return pb_table_dup_target_column (metric, (int) (end - pb_table_target_ends));
  return NULL;
}

/* The column that @title names, in the schema's own spelling; NULL if there is none. */
static char *
resolve (PbTableHeader *header, const PbGame *game, const char *title)
{
  g_auto (GStrv) names = g_strsplit (title, ".", PB_MAX_JSON_DEPTH);
  const PbParam *param = find_field (pb_table_fields, names[0]);
  g_autoptr (GString) key = NULL;

  if (names_key (names[0], PB_TARGETS_KEY))
    return resolve_target (game, names);
  if (param == NULL && (param = find_field (game->params, names[0])) == NULL)
    return NULL;

  key = g_string_new (param->key);
  for (guint i = 1; names[i] != NULL && param != NULL && !pb_table_omits (param); i++)
    {
      if (param->type == PB_PARAM_LIST)
        param = enter_list (header, param, g_strstrip (names[i]), key);
      else if ((param = find_field (param->fields, names[i])) != NULL)
        g_string_append_printf (key, ".%s", param->key);
    }

  if (param == NULL || pb_table_omits (param) || param->type == PB_PARAM_LIST
      || param->type == PB_PARAM_RECORD)
    return NULL;
  return g_string_free (g_steal_pointer (&key), FALSE);
}

/* A spreadsheet often has columns of its own. One that begins as a key does is a mistake, though.
 */
static gboolean
leave_out (const PbGame *game, const PbCsvCell *cell, GPtrArray *remarks, GError **error)
{
  g_autofree char *start = g_strndup (cell->text, strcspn (cell->text, "."));

  if (find_field (game->params, start) != NULL
      || (names_key (start, PB_TARGETS_KEY) && strchr (cell->text, '.') != NULL))
    return pb_csv_fail (cell, error,
                        _ ("a table cannot set “%s”; correct the heading, or put “#” before it to "
                           "leave the column out"),
                        cell->text);

  g_ptr_array_add (
    remarks, g_strdup_printf (_ ("Line %d, column %d: “%s” is not a parameter, and was left out."),
                              cell->line, cell->column, cell->text));
  return TRUE;
}

static gboolean
add_column (PbTableHeader *header,
            const PbGame *game,
            const PbCsvCell *cell,
            GPtrArray *remarks,
            GError **error)
{
  gboolean is_comment = cell->text[0] == '\0' || cell->text[0] == '#';
  char *column = is_comment ? NULL : resolve (header, game, cell->text);

  g_ptr_array_add (header->columns, column);
  if (column == NULL)
    return is_comment || leave_out (game, cell, remarks, error);
  if (g_hash_table_contains (header->places, column))
    return pb_csv_fail (cell, error, _ ("column %d is “%s” too; remove one of them"),
                        GPOINTER_TO_INT (g_hash_table_lookup (header->places, column)), column);

  g_hash_table_insert (header->places, column, GINT_TO_POINTER (cell->column));
  return TRUE;
}

PbTableHeader *
pb_table_header_read (const PbGame *game,
                      const char *text,
                      PbCsvReader *reader,
                      GPtrArray *remarks,
                      GError **error)
{
  GArray *cells = find_header (game, text, reader);
  g_autoptr (PbTableHeader) header = NULL;

  if (cells == NULL)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_FORMAT,
                           _ ("this is not a CSV table with a column “id”, by which rows are "
                              "matched to levels"));
      return NULL;
    }

  header = g_new (PbTableHeader, 1);
  *header = (PbTableHeader){
    .columns = g_ptr_array_new_with_free_func (g_free),
    .places = g_hash_table_new (g_str_hash, g_str_equal),
    .lengths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
    .cells = cells,
  };

  for (guint i = 0; i < cells->len; i++)
    if (!add_column (header, game, &g_array_index (cells, PbCsvCell, i), remarks, error))
      return NULL;
  return g_steal_pointer (&header);
}

void
pb_table_header_free (PbTableHeader *header)
{
  g_hash_table_unref (header->places);
  g_hash_table_unref (header->lengths);
  g_ptr_array_unref (header->columns);
  g_array_unref (header->cells);
  g_free (header);
}

const PbCsvCell *
pb_table_header_get_cell (const PbTableHeader *header, const GArray *row, const char *column)
{
  guint place = GPOINTER_TO_UINT (g_hash_table_lookup (header->places, column));

  return place > 0 && place <= row->len ? &g_array_index (row, PbCsvCell, place - 1) : NULL;
}
