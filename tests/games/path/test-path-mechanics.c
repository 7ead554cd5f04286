/* Each rule of the pieces, links, heads and limits, their problems, and how they are kept. */

#include "path-rules.h"
#include "pb-analyzable.h"
#include "pb-export.h"
#include "pb-script.h"
#include "support.h"

#define CLICK(col, row) "{'type': 'clickCell', 'col': " #col ", 'row': " #row "},"
#define PATH(points, more) "{'points': [" points "], " more "},"
#define TURN(col, row, way)                                                                        \
  "{'type': 'turn', 'cell': [" #col ", " #row "], 'direction': '" #way "'},"
#define ONCE(col, row, way)                                                                        \
  "{'type': 'turn', 'cell': [" #col ", " #row "], 'direction': '" #way "', 'once': true},"
#define WALL(col, row, count)                                                                      \
  "{'type': 'wall', 'cell': [" #col ", " #row "], 'opensAfter': " #count "},"
#define HOLE(col, row) "{'type': 'hole', 'cell': [" #col ", " #row "]},"
#define TUNNEL(col, row, to) "{'type': 'tunnel', 'cell': [" #col ", " #row "], 'to': " to "},"
#define LEVEL(paths, pieces, more)                                                                 \
  "{'cols': 6, 'rows': 5, 'paths': [" paths "], 'pieces': [" pieces "], " more "}"

/* Rightwards from the left edge, with its head in column 1. */
#define EAST(row, more) PATH ("[0, " #row "], [1, " #row "]", more)
/* Leftwards from the right edge, with its head in column 4. */
#define WEST(row, more) PATH ("[5, " #row "], [4, " #row "]", more)
/* Upwards from the bottom edge, with its head in row 3. */
#define NORTH(col, more) PATH ("[" #col ", 4], [" #col ", 3]", more)
#define TWO "'twoHeaded': true"
#define GAP "'mask': ['##.###', '######', '######', '######', '######'], "

typedef struct
{
  const char *name;
  const char *data;
  const char *actions;
  const char *expected;
} Rule;

static const Rule rules[] = {
  { "turner-turns", LEVEL (EAST (1, "") WEST (1, ""), TURN (3, 1, up), ""),
    CLICK (1, 1) CLICK (4, 1), "'status': 'won', 'usedTurners': []" },
  { "blocked-after-a-turn", LEVEL (EAST (1, "") NORTH (3, ""), TURN (3, 1, down), ""), CLICK (1, 1),
    "'lives': 2" },
  { "once-turner-goes", LEVEL (EAST (1, "") WEST (1, ""), ONCE (3, 1, up), ""),
    CLICK (1, 1) CLICK (4, 1), "'status': 'won', 'usedTurners': [0]" },
  { "bump-keeps-a-turner", LEVEL (EAST (1, "") NORTH (3, "") EAST (0, ""), ONCE (3, 1, down), ""),
    CLICK (1, 1), "'lives': 2, 'usedTurners': [], 'status': 'playing'" },
  { "no-free-path", LEVEL (EAST (1, "") NORTH (3, ""), ONCE (3, 1, up) WALL (5, 1, 0), ""),
    CLICK (3, 3), "'status': 'lost', 'reason': 'no-free-path', 'lives': 3" },
  { "deadlock-plays-on", LEVEL (EAST (1, "") WEST (1, "") EAST (2, ""), HOLE (0, 0), ""),
    CLICK (1, 2), "'status': 'playing'" },
  { "crossing-blocks",
    LEVEL (EAST (1, ""), TURN (4, 1, down) TURN (4, 2, left) TURN (3, 2, up), ""), CLICK (1, 1),
    "'lives': 2" },
  { "own-head-is-not-crossed",
    LEVEL (EAST (1, ""), TURN (2, 1, down) TURN (2, 2, left) TURN (1, 2, up), ""), CLICK (1, 1),
    "'status': 'won'" },
  { "wall-blocks", LEVEL (EAST (1, "") EAST (2, ""), WALL (5, 1, 0), ""), CLICK (1, 2) CLICK (1, 1),
    "'lives': 2, 'openWalls': []" },
  { "wall-opens", LEVEL (EAST (1, "") EAST (2, "") EAST (3, ""), WALL (5, 1, 2), ""),
    CLICK (1, 2) CLICK (1, 1) CLICK (1, 3) CLICK (1, 1),
    "'status': 'won', 'lives': 2, 'openWalls': [0]" },
  { "wall-counts-each-linked-path",
    LEVEL (EAST (1, "") EAST (2, "'link': 1") EAST (3, "'link': 1"), WALL (5, 1, 2), ""),
    CLICK (1, 2), "'openWalls': [0]" },
  { "timer-runs-through-a-last-bump", LEVEL (EAST (1, ""), WALL (5, 1, 0), "'levelTime': 0.1"),
    CLICK (1, 1), "'reason': 'timeout', 'timeMs': 100" },
  { "hole-frees", LEVEL (EAST (1, "") WEST (1, ""), HOLE (2, 1), ""), CLICK (1, 1) CLICK (4, 1),
    "'status': 'won'" },
  { "tunnel-works-both-ways",
    LEVEL (EAST (1, "") NORTH (2, ""), TUNNEL (3, 1, "[2, 2]") WALL (5, 1, 0) WALL (2, 0, 0), ""),
    CLICK (1, 1) CLICK (2, 3), "'status': 'won'" },
  { "tunnel-entered-again",
    LEVEL (PATH ("[3, 1]", "'direction': 'right'"), TUNNEL (4, 1, "[1, 1]"), ""), CLICK (3, 1),
    "'lives': 2" },
  { "links-leave-in-order",
    LEVEL (EAST (0, "'link': 0") EAST (1, "") EAST (2, "'link': 0"), "", ""), CLICK (1, 2),
    "'removedPaths': [0, 2], 'combo.clickCount': 1" },
  { "links-bump-for-one-life",
    LEVEL (EAST (0, "'link': 4") EAST (1, "'link': 4"), WALL (5, 0, 0), ""), CLICK (1, 1),
    "'removedPaths': [], 'lives': 2" },
  { "links-do-not-block", LEVEL (EAST (1, "'link': 1") WEST (1, "'link': 1"), "", ""), CLICK (4, 1),
    "'status': 'won'" },
  { "links-share-a-turner",
    LEVEL (PATH ("[2, 1]", "'direction': 'right', 'link': 1")
             PATH ("[4, 1]", "'direction': 'left', 'link': 1"),
           ONCE (3, 1, up) WALL (0, 1, 0) WALL (5, 1, 0),
           ""),
    CLICK (4, 1), "'status': 'won', 'usedTurners': [0]" },
  { "link-minus-one-is-none", LEVEL (EAST (0, "'link': -1") EAST (1, "'link': -1"), "", ""),
    CLICK (1, 1), "'removedPaths': [1]" },
  { "timer-stops-at-the-last-group",
    LEVEL (EAST (0, "'link': 1") EAST (1, "'link': 1"), "", "'levelTime': 0.1"), CLICK (1, 1),
    "'status': 'won'" },
  { "partner-takes-its-free-end",
    LEVEL (EAST (0, "'link': 1") EAST (1, TWO ", 'link': 1"), WALL (5, 1, 0), ""), CLICK (1, 0),
    "'status': 'won'" },
  { "partner-prefers-its-head",
    LEVEL (EAST (0, "'link': 1") EAST (1, TWO ", 'link': 1"), ONCE (3, 1, down), ""), CLICK (1, 0),
    "'usedTurners': [0]" },
  { "stated-direction", LEVEL (EAST (1, "'direction': 'up'") WEST (1, ""), "", ""), CLICK (1, 1),
    "'removedPaths': [0]" },
  { "one-cell", LEVEL (PATH ("[2, 1]", "'direction': 'right'") WEST (1, ""), "", ""), CLICK (2, 1),
    "'lives': 2" },
  { "two-heads", LEVEL (EAST (1, TWO) WEST (1, ""), "", ""), CLICK (1, 1) CLICK (0, 1),
    "'removedPaths': [0], 'lives': 2" },
  { "exit-at-the-shape", LEVEL (EAST (0, "") WEST (0, ""), "", GAP "'exit': 'shape'"), CLICK (1, 0),
    "'removedPaths': [0]" },
  { "exit-at-the-board", LEVEL (EAST (0, "") WEST (0, ""), "", GAP), CLICK (1, 0), "'lives': 2" },
  { "wall-outside-the-shape", LEVEL (EAST (0, ""), WALL (2, 0, 0), GAP "'exit': 'shape'"),
    CLICK (1, 0), "'status': 'won'" },
  { "body-click", LEVEL (EAST (0, ""), "", "'click': 'body'"), CLICK (0, 0), "'status': 'won'" },
  { "nearer-head", LEVEL (PATH ("[0, 0], [3, 0]", TWO), WALL (5, 0, 0), "'click': 'body'"),
    CLICK (2, 0) CLICK (1, 0), "'status': 'won', 'lives': 2" },
  { "tie-goes-to-the-head", LEVEL (PATH ("[0, 0], [2, 0]", TWO), WALL (5, 0, 0), "'click': 'body'"),
    CLICK (1, 0), "'lives': 2" },
  { "bumps-count-as-clicks", LEVEL (EAST (3, "") NORTH (3, ""), "", "'maxClicks': 2"),
    CLICK (1, 3) CLICK (0, 0) CLICK (3, 3),
    "'reason': 'out-of-clicks', 'clicksLeft': 0, 'removedPaths': [1]" },
  { "last-click-can-win", LEVEL (EAST (0, ""), "", "'maxClicks': 1"), CLICK (1, 0),
    "'status': 'won', 'clicksLeft': 0" },
  { "last-life-before-last-click",
    LEVEL (EAST (0, "") WEST (0, ""), "", "'maxClicks': 1, 'lives': 1"), CLICK (1, 0),
    "'reason': 'no-lives'" },
};

static void
test_rule (gconstpointer data)
{
  const Rule *rule = data;
  g_autoptr (PbLevel) level = test_level (&path_game, "%s", rule->data);

  test_assert_play (level, rule->actions, rule->expected);
}

static void
test_trace (void)
{
  static const char *const cases[][2] = {
    { LEVEL (EAST (1, ""), TURN (2, 1, up), ""), "2,1 2,0 2,-1 edge" },
    { LEVEL (EAST (1, ""), TUNNEL (2, 1, "[3, 3]") HOLE (4, 3), ""), "2,1 >3,3 4,3 hole" },
    { LEVEL (EAST (1, "") WEST (1, ""), "", ""), "2,1 3,1 4,1 path" },
    { LEVEL (EAST (1, ""), WALL (2, 1, 0), ""), "2,1 wall" },
    { LEVEL (EAST (1, ""), TURN (3, 1, left), ""), "2,1 3,1 2,1 loop" },
  };
  static const char *const endings[] = { "edge", "hole", "path", "wall", "loop" };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (&path_game, "%s", cases[i][0]);
      g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (PathStep));
      g_autoptr (GString) text = g_string_new (NULL);
      PathExit exit = path_board_trace (&(PathBoard){ pb_level_get_body (level) }, 0, steps);

      for (guint j = 0; j < steps->len; j++)
        {
          PathStep step = g_array_index (steps, PathStep, j);

          g_string_append_printf (text, "%s%d,%d ", step.is_jump ? ">" : "", step.cell.col,
                                  step.cell.row);
        }
      g_assert_cmpstr (g_string_append (text, endings[exit.ending])->str, ==, cases[i][1]);
    }
}

static void
test_events (void)
{
  g_autoptr (PbLevel) level = test_level (
    &path_game,
    LEVEL (EAST (0, "'link': 1") EAST (1, "'link': 1") EAST (4, ""),
           ONCE (2, 1, down) TUNNEL (2, 2, "[4, 2]") HOLE (4, 3) WALL (5, 4, 2), "'maxClicks': 1"));
  g_autoptr (JsonNode) script = test_json ("{'actions': [" CLICK (1, 1) "]}");
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ .events = events }, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *explanation = pb_run_explain (run);
  PathBoard board = path_state_board ((const PathState *) pb_run_get_state (run),
                                      pb_level_get_body (level));
  PathBoard then = path_board_before (&board, 1);

  for (guint i = 0; i < events->len; i++)
    {
      PbEvent event = g_array_index (events, PbEvent, i);

      g_string_append_printf (text, "%s %d,%d %d; ", path_game.event_types[event.type].id,
                              event.cell.col, event.cell.row, event.value);
    }
  g_assert_cmpstr (text->str, ==,
                   "leave 1,1 1; turn 2,1 1; tunnel 2,2 1; tunnel 4,2 1; hole 4,3 1; "
                   "linked-leave 1,0 0; removed 1,0 1; removed 1,1 1; turner-used 2,1 0; "
                   "wall-opened 5,4 3; out-of-clicks 0,0 0; ");
  g_assert_cmpstr (explanation, ==, "The clicks ran out with 1 path left.");

  /* The way that a path took can be traced after its turner has gone. */
  g_assert_cmpint (path_board_trace (&then, path_board_moved_head (&board, 1), NULL).ending, ==,
                   PATH_ENDING_HOLE);
}

static void
test_problems (void)
{
  static const struct
  {
    const char *data;
    const char *code;
    PbSeverity severity;
    const char *cells;
  } cases[] = {
    { LEVEL (EAST (1, ""), HOLE (0, 1), ""), "path-piece-on-path", PB_SEVERITY_FATAL, "[[0, 1]]" },
    { LEVEL (EAST (1, ""), HOLE (6, 1), ""), "path-piece-off-board", PB_SEVERITY_FATAL,
      "[[6, 1]]" },
    { LEVEL (EAST (1, ""), TUNNEL (3, 3, "[3, -1]"), ""), "path-piece-off-board", PB_SEVERITY_FATAL,
      "[[3, 3], [3, -1]]" },
    { LEVEL (EAST (1, ""), HOLE (3, 3) TUNNEL (2, 2, "[3, 3]"), ""), "path-piece-overlap",
      PB_SEVERITY_FATAL, "[[3, 3]]" },
    { LEVEL (EAST (1, ""), TUNNEL (3, 3, "null"), ""), "path-tunnel-no-exit", PB_SEVERITY_FATAL,
      "[[3, 3]]" },
    { LEVEL (EAST (1, ""), HOLE (2, 0), GAP "'exit': 'shape'"), "path-piece-outside-shape",
      PB_SEVERITY_WARNING, "[[2, 0]]" },
    { LEVEL (EAST (1, ""), TURN (2, 1, up) WALL (2, 0, 0), ""), "path-wall-blocks",
      PB_SEVERITY_ERROR, "[[0, 1], [1, 1], [2, 0], [2, 1]]" },
    { LEVEL (EAST (1, "") EAST (2, "") EAST (3, ""), WALL (3, 1, 2) WALL (3, 2, 1) WALL (4, 2, 2),
             ""),
      "path-wall-never-opens path-wall-never-opens", PB_SEVERITY_ERROR,
      "[[0, 1], [1, 1], [3, 1]]" },
    { LEVEL (EAST (1, ""), WALL (3, 3, 1), ""), "path-wall-never-opens", PB_SEVERITY_WARNING,
      "[[3, 3]]" },
    { LEVEL (EAST (1, ""), TURN (2, 1, right) TURN (4, 1, left), ""), "path-turner-loop",
      PB_SEVERITY_ERROR, "[[0, 1], [1, 1], [2, 1], [4, 1], [3, 1]]" },
    { LEVEL (EAST (1, ""), TURN (2, 3, right) TURN (4, 3, left), ""), "path-turner-loop",
      PB_SEVERITY_WARNING, "[[2, 3], [4, 3]]" },
    { LEVEL (EAST (1, "") NORTH (3, ""), TURN (3, 1, down) TURN (3, 2, right) TURN (5, 2, down),
             ""),
      "", PB_SEVERITY_NONE },
    { LEVEL (EAST (3, "'link': 1") NORTH (3, "") EAST (0, "") WEST (0, "'link': 1"),
             TURN (3, 2, right) TURN (4, 2, up) HOLE (2, 0), ""),
      "path-link-deadlock", PB_SEVERITY_ERROR, "[[0, 3], [1, 3], [3, 4], [3, 3], [5, 0], [4, 0]]" },
    { LEVEL (EAST (1, "") WEST (2, ""),
             TURN (2, 1, down) TURN (2, 3, right) TURN (4, 3, up) TURN (3, 2, up) TURN (3, 0, left)
               TURN (0, 0, down),
             ""),
      "path-deadlock", PB_SEVERITY_ERROR, "[[0, 1], [1, 1], [5, 2], [4, 2]]" },
    { LEVEL (EAST (1, TWO) WEST (1, ""), "", ""), "", PB_SEVERITY_NONE },
    { LEVEL (EAST (1, "") NORTH (3, ""), ONCE (3, 1, left) TURN (2, 1, up), ""), "",
      PB_SEVERITY_NONE },
    { LEVEL (EAST (1, "") NORTH (3, ""), ONCE (3, 1, up) HOLE (3, 0) WALL (5, 1, 0), ""), "",
      PB_SEVERITY_NONE },
    { LEVEL (PATH ("[2, 1]", "'direction': 'right'") PATH ("[4, 1]", "'direction': 'left'"),
             ONCE (3, 1, up) WALL (0, 1, 0) WALL (5, 1, 0), ""),
      "path-turner-conflict", PB_SEVERITY_ERROR, "[[2, 1], [4, 1], [3, 1]]" },
    { LEVEL (EAST (1, "") EAST (2, "") EAST (3, ""), "", "'maxClicks': 2"), "path-too-few-clicks",
      PB_SEVERITY_ERROR, "[]" },
    { LEVEL (EAST (1, "") EAST (2, "'link': 1") EAST (3, "'link': 1"), "",
             "'maxClicks': 2, 'levelTime': 0.4"),
      "", PB_SEVERITY_NONE },
    { LEVEL (PATH ("[2, 2]", TWO ", 'direction': 'up'"), "", ""), "path-second-head-unused",
      PB_SEVERITY_WARNING, "[[2, 2]]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (&path_game, "%s", cases[i].data);
      g_autoptr (PbProblems) problems = pb_level_check (level);
      g_autofree char *codes = test_problem_codes (level);
      g_autoptr (JsonNode) json = problems->len > 0 ? pb_problem_to_json (problems->pdata[0])
                                                    : NULL;

      g_test_message ("%s", cases[i].data);
      g_assert_cmpstr (codes, ==, cases[i].code);
      g_assert_cmpint (pb_problems_severity (problems), ==, cases[i].severity);
      test_assert_json (json, "cells", cases[i].cells);
    }
}

static void
test_bad_data_names_its_place (void)
{
  static const char *const cases[][2] = {
    { LEVEL ("", "{'type': 'lava', 'cell': [0, 0]}", ""), "/pieces/0/type" },
    { LEVEL ("", "{'type': 'hole'}", ""), "/pieces/0/cell" },
    { LEVEL ("", "{'type': 'turn', 'cell': [0, 0]}", ""), "/pieces/0/direction" },
    { LEVEL ("", WALL (0, 0, -1), ""), "/pieces/0/opensAfter" },
    { LEVEL ("", "3", ""), "/pieces/0" },
    { LEVEL (EAST (0, "'direction': 2"), "", ""), "/paths/0/direction" },
    { LEVEL (EAST (0, "'link': 1.5"), "", ""), "/paths/0/link" },
    { LEVEL ("", "", "'exit': 'door'"), "/exit" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pb_level_new (&path_game, test_json ("%s", cases[i][0]), &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

/* Keeping */

static gboolean
have_same_hash (const PbLevel *a, const PbLevel *b)
{
  g_autofree char *one = pb_level_dup_hash (a);
  g_autofree char *other = pb_level_dup_hash (b);

  return g_str_equal (one, other);
}

static gboolean
have_same_fingerprint (const PbLevel *a, const PbLevel *b)
{
  g_autoptr (GByteArray) one = g_byte_array_new ();
  g_autoptr (GByteArray) other = g_byte_array_new ();

  pb_game_get_analysis (&path_game)->fingerprint (pb_level_get_body (a), one);
  pb_game_get_analysis (&path_game)->fingerprint (pb_level_get_body (b), other);
  return pb_byte_arrays_equal (one, other);
}

static char *
list_losses_of_play (PbLevel *level)
{
  g_autoptr (PbPack) empty = pb_pack_new (&path_game);
  g_autoptr (PbPack) pack = pb_pack_splice (empty, 0, 0, &level, 1);
  g_autoptr (PbExport) export = pb_export_new (
    pack, pb_export_find_format (&path_game, "raw-level", NULL), NULL, NULL, NULL);
  const PbLosses *losses = pb_export_get_losses (export);
  GString *keys = g_string_new (NULL);

  for (guint i = 0; i < losses->len; i++)
    if (((const PbLoss *) losses->pdata[i])->changes_play)
      g_string_append_printf (keys, "%s ", ((const PbLoss *) losses->pdata[i])->key);
  return g_string_free (keys, FALSE);
}

static void
test_shape_counts_where_paths_leave_it (void)
{
  for (int exits = 0; exits < 2; exits++)
    {
      g_autoptr (PbLevel) level = test_level (
        &path_game, LEVEL (EAST (0, ""), "", GAP "'exit': '%s'"), exits ? "shape" : "board");
      g_autoptr (PbLevel) other = pb_level_with_param (level, "mask.4", pb_json_string ("#....#"),
                                                       NULL);
      g_autofree char *losses = list_losses_of_play (level);

      g_assert_cmpint (pb_level_get_version (level), ==, 1 + exits);
      g_assert_cmpint (have_same_hash (level, other), ==, !exits);
      g_assert_cmpint (have_same_fingerprint (level, other), ==, !exits);
      g_assert_cmpstr (losses, ==, exits ? "mask exit " : "");
    }
}

static PbLevel *
rich_level (void)
{
  return test_level (&path_game,
                     LEVEL (EAST (0, "'direction': 'down', 'link': 3") EAST (3, TWO ", 'link': 3")
                              PATH ("[5, 0]", "'direction': 'left'"),
                            ONCE (3, 1, right) WALL (4, 4, 1) TUNNEL (2, 2, "[5, 2]"),
                            "'maxClicks': 9, 'click': 'body'"));
}

static void
test_export_names_lost_mechanics (void)
{
  g_autoptr (PbLevel) level = rich_level ();
  g_autofree char *losses = list_losses_of_play (level);

  g_assert_cmpstr (losses, ==,
                   "paths.direction paths.link paths.twoHeaded pieces maxClicks click ");
}

static void
test_changes_are_seen (void)
{
  static const char *const cases[][3] = {
    { "paths.0.direction", "'up'", "[[1, 0]]" },
    { "paths.1.twoHeaded", "false", "[[0, 3]]" },
    { "paths.2.link", "3", "[[5, 0]]" },
    { "pieces.0.once", "false", "[[3, 1]]" },
    { "pieces.0.direction", "'up'", "[[3, 1]]" },
    { "pieces.1.opensAfter", "257", "[[4, 4]]" },
    { "pieces.2.to", "[4, 2]", "[[2, 2], [4, 2], [5, 2]]" },
  };
  g_autoptr (PbLevel) level = rich_level ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) changed = pb_level_with_param (level, cases[i][0],
                                                         test_json ("%s", cases[i][1]), NULL);
      g_autoptr (GArray) cells = pb_cells_new ();
      g_autoptr (JsonNode) json = NULL;

      pb_game_get_analysis (&path_game)
        ->compare (pb_level_get_body (level), pb_level_get_body (changed), cells);
      json = pb_json_cells (cells);
      test_assert_json (json, "", cases[i][2]);
      g_assert_false (have_same_hash (level, changed));
      g_assert_false (have_same_fingerprint (level, changed));
    }
}

static void
test_flip (void)
{
  g_autoptr (PbLevel) level = rich_level ();
  gpointer body = pb_level_dup_body (level);
  g_autoptr (PbLevel) flipped = NULL;

  pb_game_get_editor (&path_game)->flip (body, PB_FLIP_HORIZONTAL);
  flipped = pb_level_with_body (level, body);
  test_assert_data (flipped, "paths.2", "{'points': [[0, 0]], 'direction': 'right'}");
  test_assert_data (flipped, "pieces",
                    "[" ONCE (2, 1, left) WALL (1, 4, 1) TUNNEL (3, 2, "[0, 2]") "]");
  g_assert_true (have_same_fingerprint (level, flipped));
}

static void
test_resize (void)
{
  g_autoptr (PbLevel) level = rich_level ();
  g_autofree char *cut = NULL;
  g_autoptr (PbLevel) resized = pb_editor_resize (pb_game_get_editor (&path_game), level, 5, 6,
                                                  (PbCell){ 0, 2 }, &cut);

  test_assert_data (resized, "pieces", "[" ONCE (3, 2, right) WALL (4, 5, 1) "]");
  g_assert_cmpstr (cut, ==, "1 path is shortened or removed; 1 piece is removed");
}

static void
test_copy_and_paste (void)
{
  const PbEditor *editor = pb_game_get_editor (&path_game);
  g_autoptr (PbLevel) level = rich_level ();
  g_autoptr (PathLevel) body = pb_level_dup_body (level);
  g_autoptr (GArray) items = pb_items_new ();
  g_autoptr (GArray) pasted = pb_items_new ();
  g_autoptr (PbLevel) moved = NULL;
  g_autofree char *text = NULL;

  g_array_append_vals (items,
                       (int[]){ editor->item_at (editor, body, (PbCell){ 0, 0 }),
                                editor->item_at (editor, body, (PbCell){ 3, 1 }) },
                       2);
  text = editor->copy (editor, body, items);
  editor->remove (editor, body, items);
  g_assert_true (editor->paste (editor, body, text, &(PbCell){ 1, 0 }, pasted, NULL));

  moved = pb_level_with_body (level, g_steal_pointer (&body));
  test_assert_data (moved, "paths.2",
                    "{'points': [[1, 0], [2, 0]], 'direction': 'down', 'link': 1}");
  test_assert_data (moved, "pieces",
                    "[" WALL (4, 4, 1) TUNNEL (2, 2, "[5, 2]") ONCE (4, 1, right) "]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (rules); i++)
    {
      g_autofree char *name = g_strconcat ("/path-mechanics/rules/", rules[i].name, NULL);

      g_test_add_data_func (name, &rules[i], test_rule);
    }
  g_test_add_func ("/path-mechanics/trace", test_trace);
  g_test_add_func ("/path-mechanics/events", test_events);
  g_test_add_func ("/path-mechanics/problems", test_problems);
  g_test_add_func ("/path-mechanics/bad-data-names-its-place", test_bad_data_names_its_place);
  g_test_add_func ("/path-mechanics/shape-counts-where-paths-leave-it",
                   test_shape_counts_where_paths_leave_it);
  g_test_add_func ("/path-mechanics/export-names-lost-mechanics", test_export_names_lost_mechanics);
  g_test_add_func ("/path-mechanics/changes-are-seen", test_changes_are_seen);
  g_test_add_func ("/path-mechanics/flip", test_flip);
  g_test_add_func ("/path-mechanics/resize", test_resize);
  g_test_add_func ("/path-mechanics/copy-and-paste", test_copy_and_paste);
  return g_test_run ();
}
