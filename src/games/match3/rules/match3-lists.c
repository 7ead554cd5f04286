#include "match3-lists.h"

#include "pb-keys.h"

#include <glib/gi18n-lib.h>

PbCell
match3_read_cell (const PbReader *object, const char *key, PbArea board)
{
  PbReader member = pb_reader_member (object, key);
  const char *name = pb_reader_string (&member, NULL);
  PbCell cell = { 0, 0 };

  if (!pb_cell_parse (name, &cell))
    pb_reader_fail_expected (&member, _ ("a cell such as \"r3c4\""));
  else if (!pb_area_contains (board, cell))
    pb_reader_fail (&member, _ ("%s is not on the board, which has %d rows and %d columns"), name,
                    board.rows, board.cols);
  return cell;
}

static char *
name_label (int label)
{
  return g_strdup_printf ("%d", label);
}

/* Puts @keys, which may be NULL, under @name. A @table without any stays NULL. */
static void
add_keys (JsonNode **table, const char *name, JsonNode *keys)
{
  if (keys == NULL || json_object_get_size (json_node_get_object (keys)) == 0)
    return;

  if (*table == NULL)
    *table = pb_json_object ();
  pb_json_set (*table, name, json_node_ref (keys));
}

static void
keep_other_keys (JsonNode **table,
                 const char *name,
                 const PbReader *entry,
                 const char *const *known)
{
  g_autoptr (JsonNode) others = pb_json_object ();

  if (!pb_reader_failed (entry))
    pb_keys_merge (others, entry->node, known);
  add_keys (table, name, others);
}

/* Puts @value on the cell that @key names. @message says of a cell that it has one already. */
static PbCell
place (PbGrid *grid,
       Match3Layer layer,
       int value,
       const PbReader *entry,
       const char *key,
       const char *message)
{
  PbCell cell = match3_read_cell (entry, key, pb_grid_area (grid));

  if (pb_grid_get (grid, layer, cell) != 0)
    {
      PbReader member = pb_reader_member (entry, key);
      g_autofree char *name = pb_cell_name (cell);

      pb_reader_fail (&member, _ ("%s: %s"), name, message);
    }
  pb_grid_set (grid, layer, cell, value);
  return cell;
}

static void
read_fuses (Match3Level *level, const PbReader *list)
{
  for (guint i = 0; i < pb_reader_length (list); i++)
    {
      PbReader entry = pb_reader_element (list, i);
      int moves = pb_reader_object (&entry) ? pb_reader_int (&entry, "moves", 1, MATCH3_MAX_FUSE)
                                            : 1;
      PbCell cell = place (&level->grid, MATCH3_LAYER_FUSES, moves, &entry, "cell",
                           _ ("this cell has a fuse already"));
      g_autofree char *name = pb_cell_name (cell);

      keep_other_keys (&level->fuse_keys, name, &entry,
                       (const char *const[]){ "cell", "moves", NULL });
    }
}

static void
read_portals (Match3Level *level, const PbReader *list)
{
  if (pb_reader_length (list) > MATCH3_MAX_PORTALS)
    pb_reader_fail (list, _ ("the limit is %d entries"), MATCH3_MAX_PORTALS);

  for (int i = 0; i < (int) pb_reader_length (list); i++)
    {
      PbReader entry = pb_reader_element (list, i);
      g_autofree char *name = name_label (i + 1);

      if (!pb_reader_object (&entry))
        return;

      place (&level->grid, MATCH3_LAYER_PORTAL_FROM, i + 1, &entry, "from",
             _ ("another portal leads out of this cell already"));
      place (&level->grid, MATCH3_LAYER_PORTAL_TO, i + 1, &entry, "to",
             _ ("another portal leads into this cell already"));
      keep_other_keys (&level->portal_keys, name, &entry,
                       (const char *const[]){ "from", "to", NULL });
    }
}

void
match3_lists_read (Match3Level *level, const PbReader *data)
{
  PbReader fuses = pb_reader_member (data, "fuses");
  PbReader portals = pb_reader_member (data, "portals");

  read_fuses (level, &fuses);
  read_portals (level, &portals);
}

static JsonNode *
cell_to_json (PbCell cell)
{
  g_autofree char *name = pb_cell_name (cell);

  return pb_json_string (name);
}

JsonNode *
match3_fuse_to_json (PbCell cell, int moves)
{
  JsonNode *entry = pb_json_object ();

  pb_json_set (entry, "cell", cell_to_json (cell));
  pb_json_set (entry, "moves", pb_json_int (moves));
  return entry;
}

void
match3_lists_write (const Match3Level *level, JsonNode *data)
{
  g_autoptr (JsonNode) fuses = pb_json_array ();
  g_autoptr (JsonNode) portals = pb_json_array ();

  PB_FOR_EACH_CELL (cell, pb_grid_area (&level->grid))
    if (pb_grid_get (&level->grid, MATCH3_LAYER_FUSES, cell) != 0)
      {
        g_autofree char *name = pb_cell_name (cell);
        JsonNode *entry = match3_fuse_to_json (
          cell, pb_grid_get (&level->grid, MATCH3_LAYER_FUSES, cell));

        pb_json_merge (pb_json_add (fuses, entry), pb_json_get (level->fuse_keys, name), NULL);
      }

  for (int i = 0; i < level->routes.n_portals; i++)
    {
      Match3Portal portal = level->routes.portals[i];
      g_autofree char *name = name_label (i + 1);
      JsonNode *entry = pb_json_object ();

      pb_json_set (entry, "from", cell_to_json (portal.from));
      pb_json_set (entry, "to", cell_to_json (portal.to));
      pb_json_merge (pb_json_add (portals, entry), pb_json_get (level->portal_keys, name), NULL);
    }

  if (pb_json_length (fuses) > 0)
    pb_json_set (data, "fuses", g_steal_pointer (&fuses));
  if (pb_json_length (portals) > 0)
    pb_json_set (data, "portals", g_steal_pointer (&portals));
}

void
match3_lists_move_fuse_keys (Match3Level *level, const GArray *cells, PbTransform transform)
{
  g_autoptr (JsonNode) old_keys = g_steal_pointer (&level->fuse_keys);
  g_autoptr (JsonNode) staying = pb_json_object ();
  PbJsonMembers members;
  const char *name;
  JsonNode *keys;

  if (old_keys == NULL)
    return;

  pb_json_merge (staying, old_keys, NULL);
  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);
      g_autofree char *from = pb_cell_name (cell);
      g_autofree char *to = pb_cell_name (pb_transform_apply (transform, cell));

      add_keys (&level->fuse_keys, to, pb_json_get (old_keys, from));
      json_object_remove_member (json_node_get_object (staying), from);
      json_object_remove_member (json_node_get_object (staying), to);
    }

  for (members = pb_json_members (staying); pb_json_next (&members, &name, &keys);)
    add_keys (&level->fuse_keys, name, keys);
}

/* Takes the first @label off @plane, and returns its index, or -1. */
static int
take_label (guint8 *plane, int n_cells, int label)
{
  guint8 *found = memchr (plane, label, n_cells);

  if (found == NULL)
    return -1;

  *found = 0;
  return (int) (found - plane);
}

/* Ends with one label are paired in reading order, and one that is left over goes. */
static void
pair_portals (Match3Level *level)
{
  g_autoptr (JsonNode) old_keys = g_steal_pointer (&level->portal_keys);
  PbGrid *grid = &level->grid;
  int n_cells = grid->cols * grid->rows;
  guint8 *starts = pb_grid_plane (grid, MATCH3_LAYER_PORTAL_FROM);
  guint8 *ends = pb_grid_plane (grid, MATCH3_LAYER_PORTAL_TO);
  guint8 new_starts[MATCH3_MAX_CELLS] = { 0 };
  guint8 new_ends[MATCH3_MAX_CELLS] = { 0 };
  int n_unpaired = pb_grid_count (grid, MATCH3_LAYER_PORTAL_FROM, NULL);
  int n_portals = 0;

  for (int label = 1; n_unpaired > 0; label++)
    for (int from; (from = take_label (starts, n_cells, label)) >= 0; n_unpaired--)
      {
        int to = take_label (ends, n_cells, label);

        if (to >= 0 && n_portals < MATCH3_MAX_PORTALS)
          {
            g_autofree char *old_name = name_label (label);
            g_autofree char *name = name_label (++n_portals);

            new_starts[from] = new_ends[to] = n_portals;
            add_keys (&level->portal_keys, name, pb_json_get (old_keys, old_name));
          }
      }

  memcpy (starts, new_starts, n_cells);
  memcpy (ends, new_ends, n_cells);
}

/* A fuse that has gone leaves no keys for the next one in its cell. */
static void
tidy_fuses (Match3Level *level)
{
  g_autoptr (JsonNode) old_keys = g_steal_pointer (&level->fuse_keys);

  PB_FOR_EACH_CELL (cell, pb_grid_area (&level->grid))
    {
      int moves = pb_grid_get (&level->grid, MATCH3_LAYER_FUSES, cell);

      if (moves > 0)
        {
          g_autofree char *name = pb_cell_name (cell);

          pb_grid_set (&level->grid, MATCH3_LAYER_FUSES, cell, MIN (moves, MATCH3_MAX_FUSE));
          add_keys (&level->fuse_keys, name, pb_json_get (old_keys, name));
        }
    }
}

void
match3_lists_tidy (Match3Level *level)
{
  tidy_fuses (level);
  pair_portals (level);
}
