/* The table that presents match-3 to the rest of Playbench. */

#include "match3-rules.h"

#include <glib/gi18n-lib.h>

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
  swap.b = pb_area_clamp (match3_board_area (&state->board),
                          pb_cell_add (swap.a, pb_directions[pb_rng_below (rng, 4)]));
  return match3_input_swap (swap);
}

static gboolean
is_at_rest (const Match3State *state, const Match3Level *level)
{
  Match3Board board = state->board;
  Match3Layers layers = state->layers;

  match3_fall (&level->routes, &board, &layers, MATCH3_ALL_COLUMNS, NULL, NULL);
  return memcmp (&board, &state->board, sizeof board) == 0
         && memcmp (&layers, &state->layers, sizeof layers) == 0;
}

static gboolean
has_stray_fuse (const Match3State *state)
{
  PB_FOR_EACH_CELL (cell, match3_board_area (&state->board))
    if (match3_layers_get (&state->layers, cell).has_fuse
        && match3_board_get (&state->board, cell) == MATCH3_EMPTY)
      return TRUE;
  return FALSE;
}

static const char *
audit (const PbState *base, gconstpointer body)
{
  const Match3State *state = (const Match3State *) base;
  const Match3Level *level = body;
  gboolean settled = state->stage == MATCH3_SETTLED;
  Match3Census first = match3_layers_count (&level->layers, &level->board);
  Match3Census census = match3_layers_count (&state->layers, &state->board);
  Match3Swaps swaps;
  Match3Marks runs;
  PbCell fuse;

  if (census.jelly != state->jelly_left || census.crates != state->crates_left
      || census.jelly_cells + state->n_jelly_cells != first.jelly_cells
      || census.locks + state->n_locks != first.locks
      || census.acorns + state->n_dropped + state->acorns_to_come
           != match3_level_count_acorns (level))
    return "the counts of jelly, crates, locks and acorns are true";
  if (has_stray_fuse (state))
    return "a fuse rides on a tile";
  if (settled && state->n_clear_steps > 0 && !is_at_rest (state, level))
    return "nothing can fall or slide after a move";
  if (state->moves_left < 0 || state->moves_left > level->moves)
    return "moves only fall, and stop at zero";
  if ((match3_state_find_unfilled (state, level) >= 0)
      != (base->status == PB_STATUS_HALTED && base->reason == MATCH3_REASON_QUEUE_EMPTY))
    return "only an empty queue leaves a cell vacant that a spawner feeds";
  if (settled && state->moves_left < level->moves && match3_board_find_runs (&state->board, &runs))
    return "no run stands after a move";
  if (settled && level->is_plain
      && state->n_swaps != match3_board_try_swaps (&state->board, &swaps))
    return "the legal swaps are those that make a run";
  if (settled && base->status == PB_STATUS_PLAYING
      && (state->n_swaps == 0 || state->moves_left == 0))
    return "a game that goes on has a move to make";
  if (settled && base->status == PB_STATUS_PLAYING
      && (match3_layers_find_burnt (&state->layers, &state->board, &fuse)
          || match3_next_step (base, body) <= base->time_ms))
    return "a game that goes on has time left, and so have its fuses";
  return NULL;
}

static const char *
replace_tuned_key (gconstpointer body)
{
  return ((const Match3Level *) body)->time_limit_ms > 0 ? "timeLimit" : NULL;
}

extern const PbGameParts match3_parts;

const PbGame match3_game = {
  .id = "match3",
  .title = N_ ("Match-3"),
  .summary = N_ ("Swap tiles into runs, with scripted or random refill"),

  .params = match3_params,
  .new_level = "{\"board\": [\"???????\", \"???????\", \"???????\", \"???????\", \"???????\","
               " \"???????\", \"???????\"], \"moves\": 15, \"refill\": \"random\","
               " \"goals\": [{\"type\": \"collect\", \"tile\": \"R\", \"count\": 20}],"
               " \"colors\": \"RTGVB\", \"specials\": true, \"stars\": [500, 2500, 3800],"
               " \"gravity\": \"slide\", \"moveBonus\": 300}",
  .reasons =
    (const PbChoice[]){
      [MATCH3_REASON_GOALS_MET] = { "goals-met", N_ ("Every goal is met.") },
      [MATCH3_REASON_OUT_OF_MOVES] = { "out-of-moves", N_ ("No moves are left.") },
      [MATCH3_REASON_NO_SWAPS] = { "no-swaps", N_ ("No swap makes a match.") },
      [MATCH3_REASON_QUEUE_EMPTY] = { "queue-empty", N_ ("A refill queue ran out.") },
      [MATCH3_REASON_ENDLESS_CASCADE] = { "endless-cascade", N_ ("A cascade did not end.") },
      [MATCH3_REASON_FUSE_BURNT] = { "fuse-burnt", N_ ("A fuse has burnt down.") },
      [MATCH3_REASON_TIMEOUT] = { "timeout", N_ ("Time is up.") },
      { NULL },
    },
  .event_types =
    (const PbEventType[]){
      [MATCH3_EVENT_SWAP] = { "swap", N_ ("Swap"), PB_TONE_NEUTRAL, .is_move = TRUE,
                              .heat_label = N_ ("Swaps"), .has_partner = TRUE },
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
      [MATCH3_EVENT_SLIDE] = { "slide", N_ ("Tiles slide") },
      [MATCH3_EVENT_PORTAL_PASSED] = { "portal-passed", N_ ("Tiles pass a portal") },
      [MATCH3_EVENT_ACORN_ENTERED] = { "acorn-entered", N_ ("An acorn enters"), PB_TONE_NEUTRAL },
      [MATCH3_EVENT_FUSE_CLEARED] = { "fuse-cleared", N_ ("A fuse is put out"), PB_TONE_GOOD },
      [MATCH3_EVENT_FUSE_BURNT] = { "fuse-burnt", N_ ("A fuse burns down"), PB_TONE_BAD,
                                    .heat_label = N_ ("Burnt fuses") },
      [MATCH3_EVENT_TIMEOUT] = { "timeout", N_ ("Time is up"), PB_TONE_BAD },
      [MATCH3_EVENT_MOVE_BONUS] = { "move-bonus", N_ ("Move bonus"), PB_TONE_GOOD },
      { NULL },
    },
  .tested_keys = (const char *const[]){ "movesLeft", "collected", "needed", NULL },
  .tuned_key = "moves",
  .parts = &match3_parts,

  .read_level = match3_level_read,
  .write_level = match3_level_write,
  .copy_level = match3_level_copy,
  .prepare_level = match3_level_prepare,
  .levels_equal = match3_level_equal,
  .free_level = match3_level_free,
  .get_board = pb_grid_level_get_board,
  .check = match3_level_check,
  .needs_version_2 = match3_level_needs_version_2,
  .replace_tuned_key = replace_tuned_key,

  .state_size = match3_state_size,
  .start = match3_start,
  .input = match3_input,

  .read_action = match3_read_action,
  .write_action = match3_write_action,
  .write_state = match3_write_state,
  .explain = match3_explain,

  .random_input = random_input,
  .audit = audit,

  .clock = { .step = match3_step,
             .next_step = match3_next_step,
             .takes_input = match3_takes_input },
};
