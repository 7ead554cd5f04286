#include "match3-palette.h"

#include <glib/gi18n-lib.h>

#define N_LETTERS 26

const PbChoice match3_entries[] = {
  { "R", N_ ("Red leaf") },
  { "T", N_ ("Teal wave") },
  { "G", N_ ("Gold sun") },
  { "V", N_ ("Violet bell") },
  { "B", N_ ("Blue drop") },
  { "P", N_ ("Pink blossom") },
  [MATCH3_ENTRY_RANDOM] = { "?", N_ ("Random tile") },
  [MATCH3_ENTRY_HOLE] = { ".", N_ ("Hole") },
  [MATCH3_ENTRY_CRATE_1] = { "1", N_ ("Crate, 1 hit") },
  [MATCH3_ENTRY_CRATE_2] = { "2", N_ ("Crate, 2 hits") },
  [MATCH3_ENTRY_CRATE_3] = { "3", N_ ("Crate, 3 hits") },
  [MATCH3_ENTRY_VINE] = { "#", N_ ("Vine") },
  [MATCH3_ENTRY_ACORN] = { "A", N_ ("Acorn") },
  [MATCH3_ENTRY_LOCK] = { "lock", N_ ("Lock") },
  [MATCH3_ENTRY_JELLY_1] = { "jelly-1", N_ ("Jelly") },
  [MATCH3_ENTRY_JELLY_2] = { "jelly-2", N_ ("Double jelly") },
  [MATCH3_ENTRY_ROW_CLEARER] = { "row-clearer", N_ ("Row clearer") },
  [MATCH3_ENTRY_COLUMN_CLEARER] = { "column-clearer", N_ ("Column clearer") },
  [MATCH3_ENTRY_BOMB] = { "bomb", N_ ("Bomb") },
  [MATCH3_ENTRY_COLOR_CLEARER] = { "color-clearer", N_ ("Colour clearer") },
  [MATCH3_ENTRY_STONE] = { "X", N_ ("Stone") },
  [MATCH3_ENTRY_EMPTY] = { "_", N_ ("Starts empty") },
  [MATCH3_ENTRY_SPAWNER] = { "spawner", N_ ("Spawner") },
  [MATCH3_ENTRY_PORTAL] = { "portal", N_ ("Portal") },
  [MATCH3_ENTRY_FUSE] = { "fuse", N_ ("Fuse") },
  [MATCH3_ENTRY_JELLY_3] = { "jelly-3", N_ ("Jelly, 3 layers") },
  [MATCH3_ENTRY_CRATE_4] = { "4", N_ ("Crate, 4 hits") },
  [MATCH3_ENTRY_JELLY_4] = { "jelly-4", N_ ("Jelly, 4 layers") },
  [MATCH3_ENTRY_CRATE_5] = { "5", N_ ("Crate, 5 hits") },
  [MATCH3_ENTRY_JELLY_5] = { "jelly-5", N_ ("Jelly, 5 layers") },
  { NULL },
};

PbStack
match3_entry_to_stack (int entry)
{
  PbPaint paint = pb_paint_find (match3_grid_layers, match3_entries[entry].value);

  return pb_stack_paint (match3_grid_layers, (PbStack){ 0 }, paint.layer, paint.value);
}

Match3PortalName
match3_name_portal (int index)
{
  char last = (char) ('A' + index % N_LETTERS);

  if (index < N_LETTERS)
    return (Match3PortalName){ { last } };
  return (Match3PortalName){ { (char) ('A' + index / N_LETTERS - 1), last } };
}

static char *
describe_portal_end (const Match3Level *level, int index, gboolean is_entrance)
{
  Match3Portal portal = level->routes.portals[index];
  Match3PortalName name = match3_name_portal (index);
  g_autofree char *other = pb_cell_name (is_entrance ? portal.to : portal.from);

  return g_strdup_printf (is_entrance ? _ ("Entrance of portal %s, to %s")
                                      : _ ("Exit of portal %s, from %s"),
                          name.text, other);
}

static char *
describe_value (const Match3Level *level, Match3Layer layer, int value)
{
  if (layer == MATCH3_LAYER_PORTAL_FROM || layer == MATCH3_LAYER_PORTAL_TO)
    return describe_portal_end (level, value - 1, layer == MATCH3_LAYER_PORTAL_FROM);
  if (layer == MATCH3_LAYER_FUSES)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Fuse, %d move", "Fuse, %d moves", value),
                            value);
  return g_strdup (
    _ (match3_entries[pb_grid_layer_find_entry (&match3_grid_layers[layer], value, match3_entries)]
         .label));
}

char *
match3_level_describe_cell (const Match3Level *level, PbCell cell)
{
  static const Match3Layer order[] = {
    MATCH3_LAYER_BOARD, MATCH3_LAYER_PLACED,   MATCH3_LAYER_FUSES,     MATCH3_LAYER_LOCKS,
    MATCH3_LAYER_JELLY, MATCH3_LAYER_SPAWNERS, MATCH3_LAYER_PORTAL_TO, MATCH3_LAYER_PORTAL_FROM,
  };
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      int value = pb_grid_get (&level->grid, order[i], cell);

      if (value != 0 || order[i] == MATCH3_LAYER_BOARD)
        g_ptr_array_add (parts, describe_value (level, order[i], value));
    }
  g_ptr_array_add (parts, NULL);
  return g_strjoinv (" · ", (char **) parts->pdata);
}

PbStack
match3_level_get_stack (gconstpointer body, PbCell cell)
{
  const Match3Level *level = body;
  const GByteArray *queue = level->queues[cell.col];
  guint place = -1 - cell.row;

  if (cell.row >= 0)
    return pb_grid_get_stack (&level->grid, cell);
  return (PbStack){ { place < queue->len ? queue->data[place] : MATCH3_EMPTY } };
}

void
match3_level_set_stack (gpointer body, PbCell cell, PbStack stack)
{
  Match3Level *level = body;
  GByteArray *queue = level->queues[cell.col];
  guint place = -1 - cell.row;

  if (cell.row >= 0)
    {
      pb_grid_set_stack (&level->grid, cell, stack);
      return;
    }

  while (queue->len <= place)
    g_byte_array_append (queue, (guint8[]){ MATCH3_EMPTY }, 1);
  queue->data[place] = match3_stack_pack (stack).tile;
}
