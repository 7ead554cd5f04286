/* What the edit session does for a pointer move on the largest path level, in CPU time. It is held
 * against a move that writes the level as JSON and reads it back, once to copy it and once to take
 * the change. */

#include "path-level.h"
#include "pb-edit-session.h"
#include "pb-generate.h"
#include "support.h"

#include <stdlib.h>
#include <time.h>

#define N_PATHS 2400
#define FREE_ROW 64
#define N_ROUNDS 5
#define N_MOVES 40
#define N_JSON_MOVES 4
#define MIN_RATIO 10

static double
cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

/* A generated level with a row to draw in. */
static PbLevel *
make_level (void)
{
  g_autoptr (JsonNode) settings = test_json (
    "{'cols': 128, 'rows': 128, 'minLength': 3, 'maxLength': 10}");
  g_autoptr (PbLevel) full = pb_generate_level (
    &path_game, &(PbSeries){ settings, .seed = 1, .count = 1 }, 0, NULL, NULL);
  PathLevel *body = pb_level_dup_body (full);
  int n_kept = 0;

  for (int col = 0; col < body->cols; col++)
    if (path_level_owner (body, (PbCell){ col, FREE_ROW }) != PATH_NONE)
      path_line_remove (path_level_line (body, path_level_owner (body, (PbCell){ col, FREE_ROW })));

  for (int index = 0; index < path_level_length (body); index++)
    if (path_level_line (body, index)->points != NULL && ++n_kept > N_PATHS)
      path_line_remove (path_level_line (body, index));
  g_assert_cmpint (n_kept, >=, N_PATHS);
  return pb_level_with_body (full, body);
}

static double
time_json_move (const PbLevel *level)
{
  double start = cpu_ms ();

  for (int i = 0; i < N_JSON_MOVES; i++)
    {
      g_autoptr (JsonNode) data = pb_level_dup_data (level);
      g_autoptr (GError) error = NULL;
      PbReader reader = pb_reader_root (data, &error);

      path_game.free_level (path_game.read_level (&reader));
      pb_level_unref (pb_level_new (&path_game, pb_level_dup_data (level), NULL));
    }
  return (cpu_ms () - start) / N_JSON_MOVES;
}

/* To the right from @from, with the tool in hand. */
static double
time_move (PbEditSession *session, PbCell from)
{
  const PbLevel *before = pb_edit_session_get_level (session);
  double start;
  double ms;

  pb_edit_session_begin (session, from, PB_GESTURE_PLAIN);
  start = cpu_ms ();
  for (int i = 1; i <= N_MOVES; i++)
    pb_edit_session_extend (session, (PbCell){ from.col + i, from.row });
  ms = (cpu_ms () - start) / N_MOVES;

  g_assert_false (pb_level_data_equal (pb_edit_session_get_level (session), before));
  pb_edit_session_cancel (session);
  return ms;
}

static double
time_stroke (PbLevel *level)
{
  g_autoptr (PbEditSession) session = pb_edit_session_new (pb_game_get_editor (&path_game));

  pb_edit_session_set_level (session, level);
  return time_move (session, (PbCell){ 0, FREE_ROW });
}

/* Of the paths in 32 × 32 cells. */
static double
time_drag (PbLevel *level)
{
  g_autoptr (PbEditSession) session = pb_edit_session_new (pb_game_get_editor (&path_game));

  pb_edit_session_set_level (session, level);
  pb_edit_session_take_tool (session, &pb_select_tool);
  pb_edit_session_begin (session, (PbCell){ 16, 16 }, PB_GESTURE_EXTEND);
  pb_edit_session_extend (session, (PbCell){ 47, 47 });
  g_assert_null (pb_edit_session_finish (session));
  return time_move (session,
                    g_array_index (pb_edit_session_get_selected_cells (session), PbCell, 0));
}

static gboolean
judge (const char *what, double ms, double json_ms)
{
  gboolean is_met = json_ms >= MIN_RATIO * ms;

  g_print ("%s: %.2f ms, %.1f times less (target: %d): %s\n", what, ms, json_ms / ms, MIN_RATIO,
           is_met ? "met" : "MISSED");
  return is_met;
}

int
main (void)
{
  g_autoptr (PbLevel) level = make_level ();
  double json_ms = G_MAXDOUBLE;
  double stroke_ms = G_MAXDOUBLE;
  double drag_ms = G_MAXDOUBLE;
  gboolean is_met;

  for (int round = 0; round < N_ROUNDS; round++)
    {
      double json = time_json_move (level);
      double stroke = time_stroke (level);
      double drag = time_drag (level);

      json_ms = MIN (json_ms, json);
      stroke_ms = MIN (stroke_ms, stroke);
      drag_ms = MIN (drag_ms, drag);
    }

  g_print ("A move through JSON, on 128x128 with %d paths: %.1f ms\n", N_PATHS, json_ms);
  is_met = judge ("A move within a stroke", stroke_ms, json_ms);
  is_met &= judge ("A move of a selection", drag_ms, json_ms);
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
