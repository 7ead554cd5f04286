/* The table that presents match-3 to the rest of Playbench. */

#include "match3-analysis.h"
#include "match3-rules.h"
#include "match3-text.h"

#include <glib/gi18n-lib.h>

static PbArea
get_board (gconstpointer body)
{
  return match3_board_area (&((const Match3Level *) body)->board);
}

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

static gboolean
read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action)
{
  Match3Swap swap;

  if (!g_str_equal (type, "swap"))
    return FALSE;

  swap.a = read_cell (reader, "a", get_board (body));
  swap.b = read_cell (reader, "b", get_board (body));
  action->input = match3_input_swap (swap);
  return TRUE;
}

static void
write_action (const PbAction *action, gconstpointer body, JsonNode *json)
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

static void
write_state (const PbState *base, gconstpointer body, JsonNode *json)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;
  JsonNode *needs = list_needs (state, level);
  JsonNode *collected;

  pb_json_set (json, "board", match3_board_to_json (&state->board, &state->layers, '_'));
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
      match3_layers_write (&state->layers, &state->board, TRUE, json);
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

static char *
explain (const PbState *base, gconstpointer body)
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

static PbInput
random_input (const PbState *base, gconstpointer body, int seat, PbRng *rng)
{
  const Match3State *state = (const Match3State *) base;
  Match3Swap swap;

  if (state->n_swaps > 0 && pb_rng_below (rng, 2) == 0)
    return match3_input_swap (
      match3_swaps_get (&state->swaps, &state->board, pb_rng_below (rng, state->n_swaps)));

  swap.a.col = pb_rng_below (rng, state->board.cols);
  swap.a.row = pb_rng_below (rng, state->board.rows);
  swap.b = pb_area_clamp (get_board (body),
                          pb_cell_add (swap.a, pb_directions[pb_rng_below (rng, 4)]));
  return match3_input_swap (swap);
}

static const char *
audit (const PbState *base, gconstpointer body)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;
  gboolean settled = state->stage == MATCH3_SETTLED;
  Match3Census census = match3_layers_count (&state->layers, &state->board);
  Match3Swaps swaps;
  Match3Marks runs;

  if (census.jelly != state->jelly_left || census.crates != state->crates_left
      || census.acorns + state->n_dropped
           != match3_layers_count (&level->layers, &level->board).acorns)
    return "the counts of jelly, crates and acorns are true";
  if (state->moves_left < 0 || state->moves_left > level->moves)
    return "moves only fall, and stop at zero";
  if ((match3_state_find_unfilled (state) >= 0)
      != (base->status == PB_STATUS_HALTED && base->reason == MATCH3_REASON_QUEUE_EMPTY))
    return "only an empty queue leaves a cell vacant";
  if (settled && state->moves_left < level->moves && match3_board_find_runs (&state->board, &runs))
    return "no run stands after a move";
  if (settled && level->is_plain
      && state->n_swaps != match3_board_try_swaps (&state->board, &swaps))
    return "the legal swaps are those that make a run";
  if (settled && base->status == PB_STATUS_PLAYING
      && (state->n_swaps == 0 || state->moves_left == 0))
    return "a game that goes on has a move to make";
  return NULL;
}

const PbGame match3_game = {
  .id = "match3",
  .title = N_ ("Match-3"),
  .summary = N_ ("Swap tiles into runs, with scripted or random refill"),
  .tick_ms = 10,
  .n_seats = 1,
  .turn_based = TRUE,

  .params = match3_params,
  .new_level = "{\"board\": [\"???????\", \"???????\", \"???????\", \"???????\", \"???????\","
               " \"???????\", \"???????\"], \"moves\": 15, \"refill\": \"random\","
               " \"goals\": [{\"type\": \"collect\", \"tile\": \"R\", \"count\": 20}]}",
  .reasons =
    (const PbChoice[]){
      [MATCH3_REASON_GOALS_MET] = { "goals-met", N_ ("Every goal is met.") },
      [MATCH3_REASON_OUT_OF_MOVES] = { "out-of-moves", N_ ("No moves are left.") },
      [MATCH3_REASON_NO_SWAPS] = { "no-swaps", N_ ("No swap makes a match.") },
      [MATCH3_REASON_QUEUE_EMPTY] = { "queue-empty", N_ ("A refill queue ran out.") },
      [MATCH3_REASON_ENDLESS_CASCADE] = { "endless-cascade", N_ ("A cascade did not end.") },
      { NULL },
    },
  .event_types =
    (const PbEventType[]){
      [MATCH3_EVENT_SWAP] = { "swap", N_ ("Swap"), PB_TONE_NEUTRAL, .is_move = TRUE,
                              .heat_label = N_ ("Swaps") },
      [MATCH3_EVENT_REVERT] = { "revert", N_ ("A swap is taken back"), PB_TONE_BAD,
                                .is_move = TRUE },
      [MATCH3_EVENT_CLEAR_BEGINS] = { "clear-begins", N_ ("Clear"), PB_TONE_GOOD },
      [MATCH3_EVENT_TILE_CLEARED] = { "tile-cleared", N_ ("A tile is cleared"),
                                      .heat_label = N_ ("Cleared tiles") },
      [MATCH3_EVENT_SHUFFLE] = { "shuffle", N_ ("Shuffle"), PB_TONE_NEUTRAL },
      [MATCH3_EVENT_BLAST] = { "blast", N_ ("A special goes off"),
                               .heat_label = N_ ("Specials set off") },
      [MATCH3_EVENT_SPECIAL_MADE] = { "special-made", N_ ("A special is made") },
      [MATCH3_EVENT_CRATE_HIT] = { "crate-hit", N_ ("A crate is hit") },
      [MATCH3_EVENT_LOCK_BROKEN] = { "lock-broken", N_ ("A lock breaks") },
      [MATCH3_EVENT_ACORN_DROPPED] = { "acorn-dropped", N_ ("An acorn is collected"),
                                       PB_TONE_GOOD },
      [MATCH3_EVENT_VINE_GROWN] = { "vine-grown", N_ ("A vine grows"), PB_TONE_BAD },
      { NULL },
    },
  .tested_keys = (const char *const[]){ "movesLeft", "collected", "needed", NULL },
  .formats = (const PbFormat *const[]){ &match3_text_format, NULL },
  .analysis = &match3_analysis,

  .read_level = match3_level_read,
  .write_level = match3_level_write,
  .free_level = match3_level_free,
  .get_board = get_board,
  .check = match3_level_check,

  .state_size = match3_state_size,
  .start = match3_start,
  .input = match3_input,
  .next_step = match3_next_step,
  .step = match3_step,
  .takes_input = match3_takes_input,

  .read_action = read_action,
  .write_action = write_action,
  .write_state = write_state,
  .explain = explain,

  .random_input = random_input,
  .audit = audit,
};
