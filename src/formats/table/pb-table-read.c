/* Matches the rows of a table to the levels of a pack. */

#include "pb-file.h"
#include "pb-table-private.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

typedef struct
{
  const PbPack *pack;
  const PbTableHeader *header;
  PbTableHabits habits;
  GHashTable *indices; /* id → the level's index + 1 */
  int *lines;          /* for each level, the line of its row, or 0 */
  GPtrArray *levels;
  PbTableUpdate *update;
} Reading;

static const PbCsvCell *
cell_at (const GArray *row, guint index)
{
  return &g_array_index (row, PbCsvCell, index);
}

/* The table's other numbers tell what "1,250" means. */
static void
learn_habits (Reading *reading, PbCsvReader reader)
{
  const GPtrArray *columns = reading->header->columns;

  reading->habits.delimiter = reader.delimiter;
  while (!pb_csv_at_end (&reader))
    {
      g_autoptr (GArray) row = pb_csv_read_row (&reader, NULL);

      if (row == NULL)
        return;

      for (guint i = 0; i < MIN (row->len, columns->len); i++)
        if (columns->pdata[i] != NULL && cell_at (row, i)->text[0] != '\0')
          pb_table_habits_learn (
            &reading->habits,
            pb_table_find_param (pb_pack_get_game (reading->pack), columns->pdata[i]),
            cell_at (row, i)->text);
    }
}

/* The index of the level with the id in @text, or -1. */
static int
find_level (const Reading *reading, const char *text)
{
  g_autofree char *bare = g_strstrip (g_strdup (pb_csv_unguard (text)));
  gpointer place = g_hash_table_lookup (reading->indices, pb_csv_unguard (text));

  return GPOINTER_TO_INT (place != NULL ? place : g_hash_table_lookup (reading->indices, bare)) - 1;
}

/* Empty rows, comments, and the header once more. */
static gboolean
is_filler (const Reading *reading, const GArray *row)
{
  const PbTableHeader *header = reading->header;
  const PbCsvCell *id = pb_table_header_get_cell (header, row, "id");

  if (id != NULL
      && g_str_equal (id->text, pb_table_header_get_cell (header, header->cells, "id")->text))
    return TRUE;
  if (cell_at (row, 0)->text[0] == '#' || (id != NULL && id->text[0] == '#'))
    return TRUE;

  for (guint i = 0; i < row->len; i++)
    if (cell_at (row, i)->text[0] != '\0'
        && (i >= header->columns->len || header->columns->pdata[i] != NULL))
      return FALSE;
  return TRUE;
}

/* Some programs leave out the empty cells at a row's end. Any other difference in length means that
 * the cells may have slipped into the wrong columns. */
static gboolean
check_length (const Reading *reading, const GArray *row, JsonNode *current, GError **error)
{
  const GPtrArray *columns = reading->header->columns;

  for (guint i = columns->len; i < row->len; i++)
    if (cell_at (row, i)->text[0] != '\0')
      return pb_csv_fail (cell_at (row, i), error,
                          _ ("the header has only %u columns; a cell with “%c” in it needs quotes"),
                          columns->len, reading->habits.delimiter);

  for (guint i = row->len; i < columns->len; i++)
    if (columns->pdata[i] != NULL && pb_json_get (current, columns->pdata[i]) != NULL)
      return pb_csv_fail (cell_at (row, row->len - 1), error,
                          _ ("the row ends before the column “%s”; the file may be cut off"),
                          (char *) columns->pdata[i]);
  return TRUE;
}

static void
remark_on_unnamed (const Reading *reading, const GArray *row)
{
  const GArray *titles = reading->header->cells;

  for (guint i = 0; i < MIN (row->len, titles->len); i++)
    if (cell_at (titles, i)->text[0] == '\0' && cell_at (row, i)->text[0] != '\0')
      pb_text_add_once (reading->update->remarks,
                        g_strdup_printf (_ ("Column %u has no heading, and was left out."), i + 1));
}

static void
add_change (PbTableUpdate *update, const char *column, JsonNode *old_row, JsonNode *new_row)
{
  JsonNode *before = pb_json_get (old_row, column);
  JsonNode *after = pb_json_get (new_row, column);
  PbTableChange change;

  if (pb_json_equal (before, after))
    return;

  change = (PbTableChange){
    .id = g_strdup (pb_json_text (pb_json_get (old_row, "id"))),
    .column = g_strdup (column),
    .before = before != NULL ? json_node_ref (before) : NULL,
    .after = after != NULL ? json_node_ref (after) : NULL,
  };
  g_array_append_val (update->changes, change);
}

/* From the levels rather than the cells, since the game has the last word on a value. Returns
 * whether there are any. */
static gboolean
add_changes (PbTableUpdate *update, JsonNode *old_row, const PbLevel *merged)
{
  g_autoptr (JsonNode) new_row = pb_table_dup_row (merged);
  PbJsonMembers members = pb_json_members (new_row);
  guint n_before = update->changes->len;
  const char *column;

  while (pb_json_next (&members, &column, NULL))
    add_change (update, column, old_row, new_row);

  members = pb_json_members (old_row);
  while (pb_json_next (&members, &column, NULL))
    if (pb_json_get (new_row, column) == NULL)
      add_change (update, column, old_row, new_row);
  return update->changes->len > n_before;
}

static gboolean
read_level_row (Reading *reading, const GArray *row, int index, GError **error)
{
  PbLevel *level = pb_pack_get_level (reading->pack, index);
  g_autoptr (JsonNode) current = pb_table_dup_row (level);
  g_autoptr (PbLevel) merged = NULL;

  if (!check_length (reading, row, current, error))
    return FALSE;

  merged = pb_table_merge_row (level, current, reading->header, row, &reading->habits, error);
  if (merged == NULL)
    return FALSE;

  remark_on_unnamed (reading, row);
  if (merged != level && add_changes (reading->update, current, merged))
    {
      pb_level_unref (reading->levels->pdata[index]);
      reading->levels->pdata[index] = g_steal_pointer (&merged);
      reading->update->n_levels++;
    }
  return TRUE;
}

static gboolean
read_row (Reading *reading, const GArray *row, GError **error)
{
  const PbCsvCell *id = pb_table_header_get_cell (reading->header, row, "id");
  int index = id != NULL ? find_level (reading, id->text) : -1;

  if (index < 0 && is_filler (reading, row))
    return TRUE;
  if (id == NULL || id->text[0] == '\0')
    return pb_csv_fail (id != NULL ? id : cell_at (row, 0), error,
                        _ ("this row has no id; give it one, or “#” to leave it out"));
  if (index < 0)
    return pb_csv_fail (id, error,
                        _ ("the pack has no level with the id “%s”; correct the id, or put “#” "
                           "before it to leave the row out"),
                        id->text);
  if (reading->lines[index] != 0)
    return pb_csv_fail (id, error, _ ("line %d has the id “%s” too; remove one of the rows"),
                        reading->lines[index], id->text);

  reading->lines[index] = id->line;
  return read_level_row (reading, row, index, error);
}

static void
change_clear (gpointer data)
{
  PbTableChange *change = data;

  g_free (change->id);
  g_free (change->column);
  g_clear_pointer (&change->before, json_node_unref);
  g_clear_pointer (&change->after, json_node_unref);
}

static PbTableUpdate *
update_new (void)
{
  PbTableUpdate *update = g_new0 (PbTableUpdate, 1);

  update->changes = g_array_new (FALSE, FALSE, sizeof (PbTableChange));
  g_array_set_clear_func (update->changes, change_clear);
  update->remarks = g_ptr_array_new_with_free_func (g_free);
  return update;
}

PbTableUpdate *
pb_table_read (const PbPack *pack, const char *text, GError **error)
{
  PbCsvReader reader;
  g_autoptr (PbTableUpdate) update = update_new ();
  g_autoptr (PbTableHeader) header = pb_table_header_read (
    pb_pack_get_game (pack), g_str_has_prefix (text, "\xef\xbb\xbf") ? text + 3 : text, &reader,
    update->remarks, error);
  g_autoptr (GHashTable) indices = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autofree int *lines = g_new0 (int, pb_pack_get_length (pack));
  Reading reading = { pack, header, { 0 }, indices, lines, levels, update };

  if (header == NULL)
    return NULL;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);

      g_ptr_array_add (levels, pb_level_ref (level));
      g_hash_table_insert (indices, (gpointer) pb_level_get_id (level), GUINT_TO_POINTER (i + 1));
    }

  learn_habits (&reading, reader);
  while (!pb_csv_at_end (&reader))
    {
      g_autoptr (GArray) row = pb_csv_read_row (&reader, error);

      if (row == NULL || !read_row (&reading, row, error))
        return NULL;
    }

  update->pack = pb_pack_with_levels (pack, levels);
  return g_steal_pointer (&update);
}

PbTableUpdate *
pb_table_read_file (const PbPack *pack, const char *path, GError **error)
{
  g_autofree char *text = pb_file_read_text (path, error);
  PbTableUpdate *update = text != NULL ? pb_table_read (pack, text, error) : NULL;

  if (text != NULL && update == NULL)
    pb_file_prefix_error (error, path);
  return update;
}

void
pb_table_update_free (PbTableUpdate *update)
{
  g_clear_pointer (&update->pack, pb_pack_unref);
  g_array_unref (update->changes);
  g_ptr_array_unref (update->remarks);
  g_free (update);
}

char *
pb_table_update_describe (const PbTableUpdate *update)
{
  g_autoptr (GPtrArray) columns = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *names = NULL;
  g_autofree char *levels = NULL;
  guint n_values = update->changes->len;

  if (n_values == 0)
    return g_strdup (_ ("The table changes nothing"));

  for (guint i = 0; i < n_values; i++)
    pb_text_add_once (columns, g_strdup (g_array_index (update->changes, PbTableChange, i).column));
  names = pb_text_join (columns, 3);
  levels = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%u level", "%u levels", update->n_levels), update->n_levels);
  /* Translators: as in "Changed 3 values in 2 levels: moves and name". */
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Changed %u value in %s: %s",
                                       "Changed %u values in %s: %s", n_values),
                          n_values, levels, names);
}
