#include "match3-palette.h"

#include <glib/gi18n-lib.h>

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
  { NULL },
};

PbStack
match3_entry_to_stack (int entry)
{
  PbPaint paint = pb_paint_find (match3_grid_layers, match3_entries[entry].value);

  return pb_stack_paint (match3_grid_layers, (PbStack){ 0 }, paint.layer, paint.value);
}

/* What a level can hold beside the palette's entries. */
static const PbChoice other_entries[] = {
  { "4", N_ ("Crate, 4 hits") },
  { "5", N_ ("Crate, 5 hits") },
  { "X", N_ ("Stone") },
  { "_", N_ ("Empty at the start") },
  { "jelly-3", N_ ("Jelly, 3 layers") },
  { "jelly-4", N_ ("Jelly, 4 layers") },
  { "jelly-5", N_ ("Jelly, 5 layers") },
  { "spawner", N_ ("Spawner") },
  { "fuse", N_ ("Fuse") },
  { "portal-from", N_ ("Portal entrance") },
  { "portal-to", N_ ("Portal exit") },
  { NULL },
};

static const char *
name_value (PbStack stack, int layer)
{
  const PbGridLayer *type = &match3_grid_layers[layer];
  int entry = pb_grid_layer_find_entry (type, stack.values[layer], match3_entries);

  if (entry >= 0)
    return _ (match3_entries[entry].label);
  return _ (
    other_entries[pb_grid_layer_find_entry (type, stack.values[layer], other_entries)].label);
}

char *
match3_stack_describe (PbStack stack)
{
  GString *text = g_string_new (name_value (stack, MATCH3_LAYER_BOARD));

  for (int layer = MATCH3_N_LAYERS - 1; layer > MATCH3_LAYER_BOARD; layer--)
    if (stack.values[layer] != 0)
      g_string_append_printf (text, " · %s", name_value (stack, layer));
  return g_string_free (text, FALSE);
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
