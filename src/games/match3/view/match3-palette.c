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

static const Match3Cell contents[MATCH3_N_ENTRIES] = {
  [MATCH3_ENTRY_HOLE] = { .thing = MATCH3_HOLE },
  [MATCH3_ENTRY_CRATE_1] = { .thing = MATCH3_CRATE_1 },
  [MATCH3_ENTRY_CRATE_2] = { .thing = MATCH3_CRATE_2 },
  [MATCH3_ENTRY_CRATE_3] = { .thing = MATCH3_CRATE_3 },
  [MATCH3_ENTRY_VINE] = { .thing = MATCH3_VINE },
  [MATCH3_ENTRY_ACORN] = { .thing = MATCH3_ACORN },
  [MATCH3_ENTRY_LOCK] = { .locked = TRUE },
  [MATCH3_ENTRY_JELLY_1] = { .jelly = 1 },
  [MATCH3_ENTRY_JELLY_2] = { .jelly = 2 },
  [MATCH3_ENTRY_ROW_CLEARER] = { .thing = MATCH3_ROW_CLEARER },
  [MATCH3_ENTRY_COLUMN_CLEARER] = { .thing = MATCH3_COLUMN_CLEARER },
  [MATCH3_ENTRY_BOMB] = { .thing = MATCH3_BOMB },
  [MATCH3_ENTRY_COLOR_CLEARER] = { .thing = MATCH3_COLOR_CLEARER },
};

Match3Tier
match3_entry_get_tier (int entry)
{
  if (contents[entry].locked)
    return MATCH3_TIER_LOCK;
  if (contents[entry].jelly > 0)
    return MATCH3_TIER_JELLY;
  return match3_is_special (contents[entry].thing) ? MATCH3_TIER_SPECIAL : MATCH3_TIER_BOARD;
}

Match3Stack
match3_entry_to_stack (int entry)
{
  return (Match3Stack){ entry < MATCH3_N_COLORS ? MATCH3_RED + entry : MATCH3_EMPTY,
                        contents[entry] };
}

static int
find_thing (Match3Thing thing)
{
  int entry = MATCH3_ENTRY_HOLE;

  while (contents[entry].thing != thing)
    entry++;
  return entry;
}

int
match3_stack_get (Match3Stack stack, Match3Tier tier)
{
  switch (tier)
    {
    case MATCH3_TIER_LOCK:
      return stack.cell.locked ? MATCH3_ENTRY_LOCK : MATCH3_NO_ENTRY;
    case MATCH3_TIER_SPECIAL:
      return match3_is_special (stack.cell.thing) ? find_thing (stack.cell.thing) : MATCH3_NO_ENTRY;
    case MATCH3_TIER_JELLY:
      return stack.cell.jelly > 0 ? MATCH3_ENTRY_JELLY_1 + stack.cell.jelly - 1 : MATCH3_NO_ENTRY;
    default:
      if (!match3_cell_takes_tile (stack.cell))
        return find_thing (stack.cell.thing);
      return stack.tile != MATCH3_EMPTY ? (int) stack.tile - MATCH3_RED : MATCH3_ENTRY_RANDOM;
    }
}

Match3Tier
match3_stack_get_top (Match3Stack stack)
{
  for (Match3Tier tier = 0; tier < MATCH3_N_TIERS; tier++)
    {
      int entry = match3_stack_get (stack, tier);

      if (entry != MATCH3_NO_ENTRY && entry != MATCH3_ENTRY_RANDOM)
        return tier;
    }
  return MATCH3_TIER_BOARD;
}

static Match3Stack
paint_board (Match3Stack stack, Match3Stack paint)
{
  if (paint.cell.thing != MATCH3_HOLE)
    paint.cell.jelly = stack.cell.jelly;
  if (match3_cell_takes_tile (paint.cell) && match3_cell_takes_tile (stack.cell))
    paint.cell = stack.cell;
  return paint;
}

Match3Stack
match3_stack_paint (Match3Stack stack, int entry)
{
  Match3Tier tier = match3_entry_get_tier (entry);

  if (tier == MATCH3_TIER_BOARD)
    return paint_board (stack, match3_entry_to_stack (entry));

  if (tier == MATCH3_TIER_JELLY && stack.cell.thing != MATCH3_HOLE)
    stack.cell.jelly = contents[entry].jelly;
  else if (tier == MATCH3_TIER_LOCK && match3_cell_takes_tile (stack.cell))
    stack.cell.locked = TRUE;
  else if (tier == MATCH3_TIER_SPECIAL && match3_cell_takes_tile (stack.cell))
    stack.cell.thing = contents[entry].thing;
  return stack;
}

Match3Stack
match3_stack_erase (Match3Stack stack, Match3Tier tier)
{
  if (tier == MATCH3_TIER_BOARD)
    return match3_stack_paint (stack, MATCH3_ENTRY_RANDOM);

  if (tier == MATCH3_TIER_JELLY)
    stack.cell.jelly = 0;
  else if (tier == MATCH3_TIER_LOCK)
    stack.cell.locked = FALSE;
  else if (match3_is_special (stack.cell.thing))
    stack.cell.thing = MATCH3_PLAIN;
  return stack;
}

char *
match3_stack_describe (Match3Stack stack)
{
  static const Match3Tier order[] = { MATCH3_TIER_BOARD, MATCH3_TIER_SPECIAL, MATCH3_TIER_LOCK,
                                      MATCH3_TIER_JELLY };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      int entry = match3_stack_get (stack, order[i]);

      if (entry != MATCH3_NO_ENTRY)
        g_string_append_printf (text, "%s%s", i > 0 ? " · " : "", _ (match3_entries[entry].label));
    }
  return g_string_free (text, FALSE);
}

Match3Stack
match3_level_get_stack (const Match3Level *level, PbCell cell)
{
  const GByteArray *queue = level->queues[cell.col];
  guint place = -1 - cell.row;

  if (cell.row >= 0)
    return match3_stack_at (&level->board, &level->layers, cell);
  return (Match3Stack){ place < queue->len ? queue->data[place] : MATCH3_EMPTY };
}

void
match3_level_set_stack (Match3Level *level, PbCell cell, Match3Stack stack)
{
  GByteArray *queue = level->queues[cell.col];
  guint place = -1 - cell.row;

  if (cell.row >= 0)
    {
      match3_board_set (&level->board, cell, stack.tile);
      *match3_layers_at (&level->layers, cell) = stack.cell;
      return;
    }

  while (queue->len <= place)
    g_byte_array_append (queue, (guint8[]){ MATCH3_EMPTY }, 1);
  queue->data[place] = stack.tile;
}
