/* The table that presents arrow paths to the rest of Playbench. */

#include "path-rules.h"

#include <glib/gi18n-lib.h>

static gboolean
read_action (const PbReader *reader, const char *type, gconstpointer body, PbAction *action)
{
  PbCell cell;

  if (!g_str_equal (type, "clickCell"))
    return FALSE;

  cell.col = pb_reader_int (reader, "col", -G_MAXINT, G_MAXINT);
  cell.row = pb_reader_int (reader, "row", -G_MAXINT, G_MAXINT);
  action->input = path_input_click (cell);
  return TRUE;
}

static void
write_action (const PbAction *action, gconstpointer body, JsonNode *json)
{
  pb_json_set (json, "type", pb_json_string ("clickCell"));
  pb_json_set (json, "col", pb_json_int (action->input.a));
  pb_json_set (json, "row", pb_json_int (action->input.b));
}

static void
write_state (const PbState *base, gconstpointer body, JsonNode *json)
{
  const PathState *state = (const PathState *) base;
  const PathLevel *level = body;
  JsonNode *removed = pb_json_set (json, "removedPaths", pb_json_array ());
  JsonNode *combo;

  for (int i = 0; i < state->n_removed; i++)
    pb_json_add (removed, pb_json_int (path_state_removed (state, level, i)));

  pb_json_set (json, "lives", pb_json_int (state->lives));
  combo = pb_json_set (json, "combo", pb_json_object ());
  pb_json_set (combo, "clickCount", pb_json_int (state->combo));
  pb_json_set (combo, "praise", pb_json_string (path_praise (state->combo)));
  pb_json_set (json, "timeLeftMs",
               level->time_limit_ms > 0 ? pb_json_int (path_state_time_left_ms (state, level))
                                        : pb_json_null ());
  pb_json_set (json, "allPathsEliminated", pb_json_bool (base->status == PB_STATUS_WON));
  pb_json_set (json, "win", pb_json_bool (base->status == PB_STATUS_WON));
  pb_json_set (json, "lost", pb_json_bool (base->status == PB_STATUS_LOST));
  pb_json_set (json, "gameOver", pb_json_bool (base->status != PB_STATUS_PLAYING));
}

static PbInput
random_input (const PbState *state, gconstpointer body, int seat, PbRng *rng)
{
  const PathLevel *level = body;
  PbCell cell;

  if (path_level_length (level) > 0 && pb_rng_below (rng, 4) > 0)
    return path_input_click (
      path_line_head (path_level_line (level, pb_rng_below (rng, path_level_length (level)))));

  cell.col = pb_rng_between (rng, -1, level->cols);
  cell.row = pb_rng_between (rng, -1, level->rows);
  return path_input_click (cell);
}

static const char *
audit (const PbState *base, gconstpointer body)
{
  const PathState *state = (const PathState *) base;
  const PathLevel *level = body;
  int n_gone = 0;

  for (int line = 0; line < path_level_length (level); line++)
    {
      gboolean is_blocked = path_state_find_block (state, level, line).blocker != PATH_NONE;

      n_gone += path_state_is_gone (state, line);
      if (is_blocked != (state->slots[line] > 0))
        return "a path is free or gone exactly when its blockers are gone";
    }

  if (n_gone != state->n_removed || state->combo > state->n_removed)
    return "each removal is counted once";
  if (state->lives > level->lives || (state->lives <= 0 && base->status != PB_STATUS_LOST))
    return "lives only fall, and none means lost";
  if (level->time_limit_ms > 0 && path_state_time_left_ms (state, level) < 0)
    return "the countdown stops at zero";
  return NULL;
}

extern const PbGameParts path_parts;

const PbGame path_game = {
  .id = "path",
  .title = N_ ("Arrow Paths"),
  .summary = N_ ("Slide every arrow off the board without a collision"),

  .params = path_params,
  .new_level = "{\"cols\": 8, \"rows\": 10, \"lives\": 3, \"levelTime\": 0}",
  .reasons =
    (const PbChoice[]){
      [PATH_REASON_CLEARED] = { "all-paths-eliminated", N_ ("Every path has left the board.") },
      [PATH_REASON_NO_LIVES] = { "no-lives", N_ ("No lives are left.") },
      [PATH_REASON_TIMEOUT] = { "timeout", N_ ("The time ran out.") },
      { NULL },
    },
  .event_types =
    (const PbEventType[]){
      [PATH_EVENT_LEAVE] = { "leave", N_ ("A path leaves"), PB_TONE_GOOD, .is_move = TRUE },
      [PATH_EVENT_BUMP] = { "bump", N_ ("A path is blocked"), PB_TONE_BAD, .is_move = TRUE,
                            .heat_label = N_ ("Blocked clicks") },
      [PATH_EVENT_REMOVED] = { "removed", N_ ("A path is gone") },
      [PATH_EVENT_LIFE_LOST] = { "life-lost", N_ ("A life is lost") },
      [PATH_EVENT_TIMEOUT] = { "timeout", N_ ("The time runs out"), PB_TONE_BAD },
      { NULL },
    },
  .tested_keys = (const char *const[]){ "lives", "removedPaths", NULL },
  .tuned_key = "levelTime",
  .parts = &path_parts,

  .read_level = path_level_read,
  .write_level = path_level_write,
  .copy_level = path_level_copy,
  .prepare_level = path_level_prepare,
  .levels_equal = path_level_equal,
  .free_level = path_level_free,
  .get_board = pb_grid_level_get_board,
  .check = path_level_check,

  .state_size = path_state_size,
  .start = path_start,
  .input = path_input,

  .read_action = read_action,
  .write_action = write_action,
  .write_state = write_state,

  .random_input = random_input,
  .audit = audit,

  .clock = { .step = path_step, .next_step = path_next_step, .takes_input = path_takes_input },
};
