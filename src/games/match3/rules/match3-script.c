#include "match3-rules.h"

#include "match3-lists.h"
#include "pb-grid-text.h"
#include "pb-text.h"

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
describe_shortfall (const Match3Goal *goal, int needed)
{
  switch (goal->type)
    {
    case MATCH3_GOAL_JELLY:
      if (goal->is_partial)
        return g_strdup_printf (
          g_dngettext (GETTEXT_PACKAGE, "%d cell of jelly", "%d cells of jelly", needed), needed);
      return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%d layer of jelly", "%d layers of jelly", needed), needed);
    case MATCH3_GOAL_CRATES:
      return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%d crate or vine", "%d crates or vines", needed), needed);
    case MATCH3_GOAL_DROP:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d acorn", "%d acorns", needed),
                              needed);
    case MATCH3_GOAL_SCORE:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", needed),
                              needed);
    case MATCH3_GOAL_LOCKS:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d lock", "%d locks", needed), needed);
    case MATCH3_GOAL_SPECIALS:
      return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "%d special set off", "%d specials set off", needed), needed);
    case MATCH3_GOAL_COLLECT:
    default:
      /* Translators: a number of tiles, and their kind, such as “Red leaf”. */
      return g_strdup_printf (_ ("%d × %s"), needed, match3_goal_name (goal));
    }
}

static char *
explain_ending (const Match3State *state)
{
  g_autofree char *name = NULL;
  PbCell fuse;

  if (!match3_layers_find_burnt (&state->layers, &state->board, &fuse))
    return g_strdup (_ (match3_game.reasons[state->base.reason].label));

  name = pb_cell_name (fuse);
  return g_strdup_printf (_ ("The fuse at %s has burnt down."), name);
}

static char *
explain_loss (const Match3State *state, const Match3Level *level)
{
  g_autoptr (GPtrArray) shortfalls = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *ending = explain_ending (state);
  g_autofree char *list = NULL;

  for (int i = 0; i < level->n_goals; i++)
    if (match3_state_still_needed (state, level, i) > 0)
      g_ptr_array_add (shortfalls, describe_shortfall (&level->goals[i], match3_state_still_needed (
                                                                           state, level, i)));
  if (shortfalls->len == 0)
    return g_steal_pointer (&ending);

  list = pb_text_join (shortfalls, MATCH3_MAX_GOALS);
  /* Translators: a whole sentence such as “No moves are left.”, and a list such as “2 acorns and 5
   * locks”. */
  return g_strdup_printf (_ ("%s Still needed: %s."), ending, list);
}

char *
match3_explain (const PbState *base, gconstpointer body)
{
  const Match3State *state = (const Match3State *) base;

  if (base->reason == MATCH3_REASON_QUEUE_EMPTY)
    return g_strdup_printf (_ ("The queue of column %d ran out in clear step %d."),
                            match3_state_find_unfilled (state, body) + 1, state->clear_step);
  return base->status == PB_STATUS_LOST ? explain_loss (state, body) : NULL;
}
