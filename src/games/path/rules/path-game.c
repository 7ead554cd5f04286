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
write_pieces (const PathState *state, const PathLevel *level, JsonNode *json)
{
  PathBoard board = path_state_board (state, level);
  JsonNode *used = pb_json_set (json, "usedTurners", pb_json_array ());
  JsonNode *open = pb_json_set (json, "openWalls", pb_json_array ());

  for (int index = 0; index < path_level_count_pieces (level); index++)
    {
      const PathPiece *piece = path_level_piece (level, index);

      if (path_board_used_by (&board, index) != PATH_NONE)
        pb_json_add (used, pb_json_int (index));
      if (piece->type == PATH_PIECE_WALL && !path_piece_is_shut (piece, state->n_removed))
        pb_json_add (open, pb_json_int (index));
    }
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
  pb_json_set (json, "clicksLeft",
               level->max_clicks > 0 ? pb_json_int (level->max_clicks - state->n_clicks)
                                     : pb_json_null ());
  write_pieces (state, level, json);
}

static char *
explain (const PbState *base, gconstpointer body)
{
  int n_left = path_level_length (body) - ((const PathState *) base)->n_removed;

  if (base->reason == PATH_REASON_NO_LIVES)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "No lives are left, with %d path still on the board.",
                   "No lives are left, with %d paths still on the board.", n_left),
      n_left);
  if (base->reason == PATH_REASON_TIMEOUT)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The time ran out with %d path left.",
                                         "The time ran out with %d paths left.", n_left),
                            n_left);
  if (base->reason == PATH_REASON_OUT_OF_CLICKS)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "The clicks ran out with %d path left.",
                                         "The clicks ran out with %d paths left.", n_left),
                            n_left);
  if (base->reason == PATH_REASON_NO_FREE_PATH)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d path is left, and it is not free.",
                                         "%d paths are left, and none is free.", n_left),
                            n_left);
  return NULL;
}

static PbInput
random_input (const PbState *state, gconstpointer body, int seat, PbRng *rng)
{
  const PathLevel *level = body;
  PbCell cell;

  if (path_level_length (level) > 0 && pb_rng_below (rng, 4) > 0)
    {
      const PathLine *line = path_level_line (level, pb_rng_below (rng, path_level_length (level)));
      gboolean takes_tail = path_line_count_heads (line) == 2 && pb_rng_below (rng, 2) == 0;

      return path_input_click (takes_tail ? path_line_tail (line) : path_line_head (line));
    }

  cell.col = pb_rng_between (rng, -1, level->cols);
  cell.row = pb_rng_between (rng, -1, level->rows);
  return path_input_click (cell);
}

static const char *
audit_line (const PathBoard *board, int line)
{
  const PathLevel *level = board->level;
  PathBoard then = path_board_before (board, line);

  if (path_board_left_at (board, line)
      != path_board_left_at (board, path_level_leader (level, line)))
    return "linked paths leave together";
  if (path_board_is_gone (board, line)
      && !path_ending_is_free (
        path_board_trace (&then, path_board_moved_head (board, line), NULL).ending))
    return "a path leaves only by a free exit line";

  PATH_FOR_EACH_HEAD (head, level, line)
    {
      PathExit quick = path_board_find_exit (board, head);
      PathExit traced = path_board_trace (board, head, NULL);

      if (quick.ending != traced.ending || quick.blocker != traced.blocker
          || quick.distance != traced.distance)
        return "the graph agrees with the exit lines";
    }
  return NULL;
}

static const char *
audit (const PbState *base, gconstpointer body)
{
  const PathState *state = (const PathState *) base;
  const PathLevel *level = body;
  PathBoard board = path_state_board (state, level);
  int n_clicks = level->lives - state->lives + (state->moving != PATH_NONE);
  int n_gone = 0;
  int n_used = 0;

  for (int line = 0; line < path_level_length (level); line++)
    {
      const char *broken = audit_line (&board, line);

      if (broken != NULL)
        return broken;
      n_gone += path_state_is_gone (state, line);
      n_clicks += path_state_is_gone (state, line) && path_level_leader (level, line) == line;
    }
  for (int piece = 0; piece < path_level_count_pieces (level); piece++)
    n_used += path_board_used_by (&board, piece) != PATH_NONE
              && path_level_piece (level, piece)->is_once;

  if (n_gone != state->n_removed || state->combo > state->n_removed)
    return "each removal is counted once";
  if (n_used != state->n_used)
    return "only single-use turners go, and each once";
  if (n_clicks != state->n_clicks || (level->max_clicks > 0 && n_clicks > level->max_clicks))
    return "each click removes a group or costs a life, within the limit";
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
      [PATH_REASON_OUT_OF_CLICKS] = { "out-of-clicks", N_ ("No clicks are left.") },
      [PATH_REASON_NO_FREE_PATH] = { "no-free-path", N_ ("No path is free.") },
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
      [PATH_EVENT_LINKED_LEAVE] = { "linked-leave", N_ ("A linked path leaves too") },
      [PATH_EVENT_LINKED_BUMP] = { "linked-bump", N_ ("A linked path stays too") },
      [PATH_EVENT_TURN] = { "turn", N_ ("A path takes a turner") },
      [PATH_EVENT_TUNNEL] = { "tunnel", N_ ("A path takes a tunnel") },
      [PATH_EVENT_HOLE] = { "hole", N_ ("A path drops into a hole") },
      [PATH_EVENT_TURNER_USED] = { "turner-used", N_ ("A turner is used up") },
      [PATH_EVENT_WALL_OPENED] = { "wall-opened", N_ ("A wall opens"), PB_TONE_NEUTRAL },
      [PATH_EVENT_OUT_OF_CLICKS] = { "out-of-clicks", N_ ("The clicks run out"), PB_TONE_BAD },
      [PATH_EVENT_NO_FREE_PATH] = { "no-free-path", N_ ("No path is free"), PB_TONE_BAD },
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
  .explain = explain,

  .random_input = random_input,
  .audit = audit,

  .clock = { .step = path_step, .next_step = path_next_step, .takes_input = path_takes_input },
};
