#include "match3-rules.h"

#include "pb-grid-text.h"

#include <glib/gi18n-lib.h>

static PbCell
read_cell (const PbReader *action, const char *key, PbArea board)
{
  PbReader member = pb_reader_member (action, key);
  const char *name = pb_reader_string (&member, NULL);
  PbCell cell = { 0, 0 };

  if (!pb_cell_parse (name, &cell))
    pb_reader_fail_expected (&member, _ ("a cell such as \"r3c4\""));
  else if (!pb_area_contains (board, cell))
    pb_reader_fail (&member, _ ("%s is not on the board, which has %d rows and %d columns"), name,
                    board.rows, board.cols);
  return cell;
}

gboolean
match3_read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action)
{
  PbArea board = match3_board_area (&((const Match3Level *) body)->board);
  Match3Swap swap;

  if (!g_str_equal (type, "swap"))
    return FALSE;

  swap.a = read_cell (reader, "a", board);
  swap.b = read_cell (reader, "b", board);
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
  pb_json_set (json, "movesLeft", pb_json_int (state->moves_left));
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
      for (int layer = MATCH3_LAYER_BOARD + 1; layer < MATCH3_N_LAYERS; layer++)
        pb_json_set (json, grid.layers[layer].key, pb_grid_layer_to_json (&grid, layer, NULL));
    }

  if (base->status == PB_STATUS_HALTED && base->reason == MATCH3_REASON_QUEUE_EMPTY)
    pb_json_set (json, "column", pb_json_int (match3_state_find_unfilled (state) + 1));
  if (base->status == PB_STATUS_HALTED)
    pb_json_set (json, "clearStep", pb_json_int (state->clear_step));
}

static char *
explain_shortfall (const Match3Goal *goal, int needed)
{
  switch (goal->type)
    {
    case MATCH3_GOAL_JELLY:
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

  if (base->reason == MATCH3_REASON_QUEUE_EMPTY)
    return g_strdup_printf (_ ("The queue of column %d ran out in clear step %d."),
                            match3_state_find_unfilled (state) + 1, state->clear_step);

  for (int i = 0; base->reason == MATCH3_REASON_OUT_OF_MOVES && i < level->n_goals; i++)
    if (match3_state_still_needed (state, level, i) > 0)
      return explain_shortfall (&level->goals[i], match3_state_still_needed (state, level, i));
  return NULL;
}
