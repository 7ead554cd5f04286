#include "match3-rules.h"

#include "match3-lists.h"
#include "pb-grid-text.h"

#include <glib/gi18n-lib.h>

gboolean
match3_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action)
{
  PbArea board = match3_board_area (&((const Match3Level *) body)->board);
  Match3Swap swap;

  if (!g_str_equal (type, "swap"))
    return FALSE;

  swap.a = match3_read_cell (reader, "a", board);
  swap.b = match3_read_cell (reader, "b", board);
  action->input = match3_input_swap (swap);
  return TRUE;
}

void
match3_write_action (const PbAction *action, gconstpointer body, JsonNode *json)
{
  Match3Swap swap = match3_input_get_swap (action->input);
  g_autofree char *a = pb_cell_name (swap.a);
  g_autofree char *b = pb_cell_name (swap.b);

  pb_json_set (json, "type", pb_json_string ("swap"));
  pb_json_set (json, "a", pb_json_string (a));
  pb_json_set (json, "b", pb_json_string (b));
}

/* What each goal still needs; NULL if all collect tiles, when "collected" says as much. */
static JsonNode *
list_needs (const Match3State *state, const Match3Level *level)
{
  g_autoptr (JsonNode) needs = pb_json_array ();
  gboolean only_collects = TRUE;

  for (int i = 0; i < level->n_goals; i++)
    {
      pb_json_add (needs, pb_json_int (match3_state_still_needed (state, level, i)));
      only_collects &= level->goals[i].type == MATCH3_GOAL_COLLECT;
    }
  return only_collects ? NULL : g_steal_pointer (&needs);
}

static JsonNode *
list_fuses (const Match3State *state)
{
  JsonNode *fuses = pb_json_array ();

  PB_FOR_EACH_CELL (cell, match3_board_area (&state->board))
    if (match3_layers_get (&state->layers, cell).has_fuse)
      pb_json_add (fuses,
                   match3_fuse_to_json (cell, match3_layers_get (&state->layers, cell).fuse));
  return fuses;
}

static void
write_limit (const Match3State *state, const Match3Level *level, JsonNode *json)
{
  pb_json_set (json, "movesLeft",
               level->time_limit_ms > 0 ? pb_json_null () : pb_json_int (state->moves_left));
  if (level->time_limit_ms > 0)
    {
      pb_json_set (json, "movesMade", pb_json_int (level->moves - state->moves_left));
      pb_json_set (json, "timeLeftMs", pb_json_int (match3_state_time_left_ms (state, level)));
    }
}

void
match3_write_state (const PbState *base, gconstpointer body, JsonNode *json)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;
  JsonNode *needs = list_needs (state, level);
  g_auto (PbGrid) grid = pb_grid_copy (&level->grid);
  g_autofree char *symbols = g_strdelimit (g_strdup (grid.layers->symbols), "?", '_');
  JsonNode *collected;

  match3_grid_unpack (&grid, &state->board, &state->layers);
  pb_json_set (json, "board", pb_grid_layer_to_json (&grid, MATCH3_LAYER_BOARD, symbols));
  write_limit (state, level, json);
  collected = pb_json_set (json, "collected", pb_json_object ());
  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    pb_json_set (collected, match3_tile_letter (tile), pb_json_int (state->collected[tile]));
  pb_json_set (json, "queues", match3_queues_to_json (body, state->n_drawn));
  pb_json_set (json, "score", pb_json_int (state->score));
  if (needs != NULL)
    pb_json_set (json, "needed", needs);
  if (level->n_stars > 0)
    pb_json_set (json, "stars", pb_json_int (match3_state_count_stars (state, level)));
  if (!level->is_plain)
    {
      pb_json_set (json, "dropped", pb_json_int (state->n_dropped));
      for (int layer = MATCH3_LAYER_JELLY; layer <= MATCH3_LAYER_PLACED; layer++)
        pb_json_set (json, grid.layers[layer].key, pb_grid_layer_to_json (&grid, layer, NULL));
    }
  if (level->layers.has_fuses)
    pb_json_set (json, "fuses", list_fuses (state));
  if (level->acorn_supply > 0)
    pb_json_set (json, "acornsToCome", pb_json_int (state->acorns_to_come));

  if (base->status == PB_STATUS_HALTED && base->reason == MATCH3_REASON_QUEUE_EMPTY)
    pb_json_set (json, "column", pb_json_int (match3_state_find_unfilled (state, level) + 1));
  if (base->status == PB_STATUS_HALTED)
    pb_json_set (json, "clearStep", pb_json_int (state->clear_step));
}

static char *
explain_shortfall (const Match3Goal *goal, int needed)
{
  switch (goal->type)
    {
    case MATCH3_GOAL_JELLY:
      if (goal->is_partial)
        return g_strdup_printf (
          g_dngettext (GETTEXT_PACKAGE, "No moves are left, with %d cell of jelly still to clear.",
                       "No moves are left, with %d cells of jelly still to clear.", needed),
          needed);
      return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "No moves are left, with %d layer of jelly still to clear.",
                     "No moves are left, with %d layers of jelly still to clear.", needed),
        needed);
    case MATCH3_GOAL_CRATES:
      return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "No moves are left, with %d crate or vine still to break.",
                     "No moves are left, with %d crates or vines still to break.", needed),
        needed);
    case MATCH3_GOAL_DROP:
      return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "No moves are left, with %d acorn still to collect.",
                     "No moves are left, with %d acorns still to collect.", needed),
        needed);
    case MATCH3_GOAL_SCORE:
      return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "No moves are left, with %d point still to score.",
                     "No moves are left, with %d points still to score.", needed),
        needed);
    case MATCH3_GOAL_LOCKS:
      return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "No moves are left, with %d lock still to break.",
                     "No moves are left, with %d locks still to break.", needed),
        needed);
    case MATCH3_GOAL_SPECIALS:
      return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "No moves are left, with %d special still to set off.",
                     "No moves are left, with %d specials still to set off.", needed),
        needed);
    case MATCH3_GOAL_COLLECT:
    default:
      return g_strdup_printf (_ ("No moves are left, with %d × %s still needed."), needed,
                              match3_goal_name (goal));
    }
}

char *
match3_explain (const PbState *base, gconstpointer body)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;
  PbCell fuse;

  if (base->reason == MATCH3_REASON_QUEUE_EMPTY)
    return g_strdup_printf (_ ("The queue of column %d ran out in clear step %d."),
                            match3_state_find_unfilled (state, level) + 1, state->clear_step);

  if (base->reason == MATCH3_REASON_FUSE_BURNT
      && match3_layers_find_burnt (&state->layers, &state->board, &fuse))
    {
      g_autofree char *name = pb_cell_name (fuse);

      return g_strdup_printf (_ ("The fuse at %s has burnt down."), name);
    }

  for (int i = 0; i < level->n_goals; i++)
    {
      int needed = match3_state_still_needed (state, level, i);

      if (needed > 0 && base->reason == MATCH3_REASON_OUT_OF_MOVES)
        return explain_shortfall (&level->goals[i], needed);
      if (needed > 0 && base->reason == MATCH3_REASON_TIMEOUT)
        return g_strdup_printf (_ ("Time is up, and the goal “%s” needs %d more."),
                                match3_goal_name (&level->goals[i]), needed);
    }
  return NULL;
}
