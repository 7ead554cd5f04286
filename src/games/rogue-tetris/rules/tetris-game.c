/* The table that presents Rogue Tetris to the rest of Playbench. */

#include "tetris-level.h"
#include "tetris-rules.h"

#include <glib/gi18n-lib.h>

static PbInput
random_input (const PbState *base, gconstpointer body, int seat, PbRng *rng)
{
  TetrisCommand command = pb_rng_below (rng, 2) == 0
                            ? TETRIS_COMMAND_PRESS
                            : pb_rng_below (rng, TETRIS_SETUP_LEVEL_UP + 1);
  static const int n_arguments[] = {
    [TETRIS_COMMAND_PRESS] = TETRIS_N_KEYS,
    [TETRIS_COMMAND_CHOOSE] = TETRIS_N_UPGRADES,
    [TETRIS_COMMAND_PICK] = TETRIS_MAX_CHOICES,
    [TETRIS_SETUP_GRANT] = TETRIS_N_UPGRADES,
    [TETRIS_SETUP_LEVEL_UP] = 1,
  };

  if (command == TETRIS_COMMAND_NONE)
    return (PbInput){ .held = pb_rng_below (rng, 1 << TETRIS_N_HELD_KEYS) };
  return (PbInput){ .command = command, .a = pb_rng_below (rng, n_arguments[command]) };
}

static const char *
audit (const PbState *base, gconstpointer body)
{
  const TetrisState *state = (const TetrisState *) base;
  const TetrisLevel *level = body;

  if (!tetris_board_fits (&state->board, state->piece) && !tetris_is_choosing (state))
    return "the piece overlaps nothing";
  if (base->status == PB_STATUS_PLAYING && state->piece.kind == TETRIS_NONE
      && !tetris_is_choosing (state))
    return "there is a piece to steer or a card to choose";

  for (int row = 0; row < TETRIS_ROWS && state->pieces > 0; row++)
    if (tetris_board_get_row (&state->board, row) == TETRIS_FULL_ROW)
      return "no full row stays";
  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    if (state->upgrades[upgrade] > level->upgrades[upgrade].max)
      return "no upgrade passes its maximum";
  return NULL;
}

extern const PbGameParts rogue_tetris_parts;

const PbGame rogue_tetris_game = {
  .id = "rogue-tetris",
  .title = N_ ("Rogue Tetris"),
  .summary = N_ ("Falling blocks, with an upgrade to choose at each level"),

  .params = tetris_params,
  .new_level = "{\"goal\": {\"lines\": 20}}",
  .reasons =
    (const PbChoice[]){
      [TETRIS_REASON_GOAL_MET] = { "goal-met", N_ ("The goal is met.") },
      [TETRIS_REASON_TOPPED_OUT] = { "topped-out", N_ ("The stack has reached the top.") },
      [TETRIS_REASON_OUT_OF_PIECES] = { "out-of-pieces", N_ ("No pieces are left.") },
      { NULL },
    },
  .event_types =
    (const PbEventType[]){
      [TETRIS_EVENT_ROTATED] = { "rotated", N_ ("A piece turns") },
      [TETRIS_EVENT_HELD] = { "held", N_ ("A piece is held") },
      [TETRIS_EVENT_HARD_DROP] = { "hard-drop", N_ ("Hard drop") },
      [TETRIS_EVENT_LOCKED] = { "locked", N_ ("A piece lands") },
      [TETRIS_EVENT_BLOCK_PLACED] = { "block-placed", N_ ("A block is placed"),
                                      .heat_label = N_ ("Blocks placed") },
      [TETRIS_EVENT_BLAST] = { "blast", N_ ("A bomb goes off"), PB_TONE_NEUTRAL },
      [TETRIS_EVENT_HOLE_FILLED] = { "hole-filled", N_ ("A hole is filled") },
      [TETRIS_EVENT_ROW_CLEARED] = { "row-cleared", N_ ("A line is cleared") },
      [TETRIS_EVENT_SCORED] = { "scored", N_ ("Lines score"), PB_TONE_NEUTRAL },
      [TETRIS_EVENT_ROW_REMOVED] = { "row-removed", N_ ("An upgrade removes a row") },
      [TETRIS_EVENT_LEVEL_UP] = { "level-up", N_ ("Level-up"), PB_TONE_GOOD },
      [TETRIS_EVENT_UPGRADED] = { "upgraded", N_ ("An upgrade is gained") },
      [TETRIS_EVENT_GAMBLE_WON] = { "gamble-won", N_ ("A card counts twice") },
      [TETRIS_EVENT_GAMBLE_LOST] = { "gamble-lost", N_ ("A card does nothing"), PB_TONE_BAD },
      [TETRIS_EVENT_LAST_STAND] = { "last-stand", N_ ("Last stand"), PB_TONE_BAD },
      { NULL },
    },
  .tested_keys = (const char *const[]){ "score", "lines", "level", "pieces", NULL },
  .tuned_key = "fallMs",
  .parts = &rogue_tetris_parts,

  .read_level = tetris_level_read,
  .write_level = tetris_level_write,
  .copy_level = tetris_level_copy,
  .levels_equal = tetris_level_equal,
  .free_level = tetris_level_free,
  .get_board = tetris_level_get_board,
  .check = tetris_level_check,

  .state_size = tetris_state_size,
  .start = tetris_start,
  .input = tetris_input,

  .first_setup_command = TETRIS_SETUP_GRANT,
  .read_action = tetris_read_action,
  .write_action = tetris_write_action,
  .write_state = tetris_write_state,

  .random_input = random_input,
  .audit = audit,

  .clock = { .tick_ms = TETRIS_TICK_MS,
             .is_real_time = TRUE,
             .step = tetris_step,
             .next_step = tetris_next_step },
};
