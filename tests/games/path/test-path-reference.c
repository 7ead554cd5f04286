/* The rules, the check and the solver against path-reference.c, on random boards. */

#include "path-reference.h"
#include "path-rules.h"
#include "path-search.h"
#include "pb-autoplay.h"
#include "pb-file.h"
#include "pb-solve.h"
#include "support.h"

#define SIDE 5
#define N_CLICKS 24
#define SLOW_FACTOR 20

typedef enum
{
  TURNERS = 1 << 0,
  ONCE = 1 << 1,
  WALLS = 1 << 2,
  HOLES = 1 << 3,
  TUNNELS = 1 << 4,
  LINKS = 1 << 5,
  DIRECTIONS = 1 << 6,
  TWO_HEADS = 1 << 7,
  SHAPE = 1 << 8,
  BODY = 1 << 9,
  LIMIT = 1 << 10,
  ALL = (1 << 11) - 1,
} Mechanics;

typedef struct
{
  const char *name;
  guint mechanics;
  guint to_see;
  int n_boards;
} Mixture;

#define SEEN_ONCE (SEEN_TURNER_USED | SEEN_USED_TURNER_PASSED | SEEN_NO_FREE_PATH)
#define SEEN_LINKS (SEEN_LINKED_LEAVE | SEEN_LINKED_BUMP | SEEN_PARTNER_CROSSED)

static const Mixture mixtures[] = {
  { "plain", 0, 0, 60 },
  { "turners", TURNERS, SEEN_TURN | SEEN_LOOP, 60 },
  { "once", ONCE, SEEN_ONCE | SEEN_LOOP, 300 },
  { "walls", WALLS, SEEN_WALL | SEEN_OPEN_WALL, 60 },
  { "holes", HOLES, SEEN_HOLE, 60 },
  { "tunnels", TUNNELS, SEEN_TUNNEL, 60 },
  { "links", LINKS, SEEN_LINKS, 60 },
  { "directions", DIRECTIONS, SEEN_STATED_DIRECTION | SEEN_ONE_CELL, 60 },
  { "two-heads", TWO_HEADS, SEEN_TAIL, 60 },
  { "shape", SHAPE, SEEN_SHAPE_EXIT, 60 },
  { "body", BODY, SEEN_BODY_CLICK, 60 },
  { "limit", LIMIT, SEEN_OUT_OF_CLICKS, 60 },
  { "once-and-links", ONCE | LINKS | DIRECTIONS, SEEN_ONCE | SEEN_LINKS, 300 },
  { "once-and-two-heads", ONCE | TWO_HEADS, SEEN_ONCE | SEEN_TAIL, 200 },
  { "once-and-walls", ONCE | WALLS | DIRECTIONS, SEEN_ONCE | SEEN_OPEN_WALL, 200 },
  { "once-links-and-two-heads", ONCE | LINKS | TWO_HEADS, SEEN_ONCE | SEEN_PARTNER_TAIL, 300 },
  { "all-but-once", ALL & ~ONCE, SEEN_ALL & ~SEEN_ONCE, 300 },
  { "all", ALL, SEEN_ALL, 400 },
};

static const char *const ways[] = { "right", "down", "left", "up" };

typedef struct
{
  guint mechanics;
  PbRng *rng;
  gboolean is_taken[SIDE][SIDE];
} Draft;

static gboolean
draws (Draft *draft, guint mechanic, int percent)
{
  return draft->mechanics & mechanic && pb_rng_below (draft->rng, 100) < percent;
}

static gboolean
take (Draft *draft, PbCell cell)
{
  if (!pb_area_contains ((PbArea){ 0, 0, SIDE, SIDE }, cell) || draft->is_taken[cell.row][cell.col])
    return FALSE;
  return draft->is_taken[cell.row][cell.col] = TRUE;
}

/* The boards are never full. */
static PbCell
take_any (Draft *draft)
{
  while (TRUE)
    {
      int offset = pb_rng_below (draft->rng, SIDE * SIDE);
      PbCell cell = { offset % SIDE, offset / SIDE };

      if (take (draft, cell))
        return cell;
    }
}

static void
add_path (Draft *draft, JsonNode *paths)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  gboolean states_direction = draws (draft, DIRECTIONS, 50);
  guint length = pb_rng_between (draft->rng, states_direction ? 1 : 2, states_direction ? 2 : 3);
  PbCell cell = take_any (draft);
  JsonNode *path;

  g_array_append_val (cells, cell);
  for (int try = 0; try < 8 && cells->len < length; try++)
    {
      PbCell next = pb_cell_add (cell, pb_directions[pb_rng_below (draft->rng, 4)]);

      if (take (draft, next))
        {
          cell = next;
          g_array_append_val (cells, cell);
        }
    }
  if (cells->len == 1 && !states_direction)
    return;

  path = pb_json_add (paths, pb_json_object ());
  pb_json_set (path, "points", pb_json_cells (cells));
  if (states_direction)
    pb_json_set (path, "direction", pb_json_string (ways[pb_rng_below (draft->rng, 4)]));
  if (draws (draft, TWO_HEADS, 45))
    pb_json_set (path, "twoHeaded", pb_json_bool (TRUE));
  if (draws (draft, LINKS, 55))
    pb_json_set (path, "link", pb_json_int (pb_rng_below (draft->rng, 2)));
}

static void
add_piece (Draft *draft, JsonNode *pieces)
{
  static const char *const types[] = { "turn", "turn", "wall", "hole", "tunnel" };
  int kind = draws (draft, ONCE, 60) ? 1 : pb_rng_below (draft->rng, G_N_ELEMENTS (types));
  guint mechanic = 1U << kind;
  JsonNode *piece;

  if (!(draft->mechanics & mechanic))
    return;

  piece = pb_json_add (pieces, pb_json_object ());
  pb_json_set (piece, "type", pb_json_string (types[kind]));
  pb_json_set (piece, "cell", pb_json_cell (take_any (draft)));
  if (mechanic & (TURNERS | ONCE))
    pb_json_set (piece, "direction", pb_json_string (ways[pb_rng_below (draft->rng, 4)]));
  if (mechanic == ONCE)
    pb_json_set (piece, "once", pb_json_bool (TRUE));
  if (mechanic == WALLS && draws (draft, WALLS, 75))
    pb_json_set (piece, "opensAfter", pb_json_int (pb_rng_between (draft->rng, 1, 4)));
  if (mechanic == TUNNELS)
    pb_json_set (piece, "to", pb_json_cell (take_any (draft)));
}

static int
count_free (const Draft *draft)
{
  int count = 0;

  for (int offset = 0; offset < SIDE * SIDE; offset++)
    count += !draft->is_taken[offset / SIDE][offset % SIDE];
  return count;
}

static JsonNode *
random_data (guint mechanics, PbRng *rng)
{
  JsonNode *data = test_json ("{'cols': %d, 'rows': %d, 'lives': 9, 'paths': [], 'pieces': []}",
                              SIDE, SIDE);
  JsonNode *paths = pb_json_get (data, "paths");
  guint n_paths = pb_rng_between (rng, 3, 6);
  Draft draft = { mechanics, rng };

  while (pb_json_length (paths) < n_paths && count_free (&draft) > 3)
    add_path (&draft, paths);
  for (int i = pb_rng_between (rng, 4, 14); i > 0 && count_free (&draft) > 1; i--)
    add_piece (&draft, pb_json_get (data, "pieces"));

  if (draws (&draft, SHAPE, 60))
    {
      JsonNode *mask = pb_json_set (data, "mask", pb_json_array ());

      pb_json_set (data, "exit", pb_json_string (draws (&draft, SHAPE, 80) ? "shape" : "board"));
      for (int row = 0; row < SIDE; row++)
        {
          char text[SIDE + 1] = "";

          for (int col = 0; col < SIDE; col++)
            text[col] = draws (&draft, SHAPE, 80) ? '#' : '.';
          pb_json_add (mask, pb_json_string (text));
        }
    }
  if (draws (&draft, BODY, 60))
    pb_json_set (data, "click", pb_json_string ("body"));
  if (draws (&draft, LIMIT, 50))
    pb_json_set (data, "maxClicks", pb_json_int (pb_rng_between (rng, 3, 9)));
  return data;
}

/* In the members of @expected. */
static void
assert_agrees (JsonNode *state, JsonNode *expected, JsonNode *data)
{
  PbJsonMembers members = pb_json_members (expected);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    if (!pb_json_equal (pb_json_get (state, key), value))
      g_error ("%s differs in %s", key, pb_json_write_line (data));
}

static void
click_both (PbRun *run, Reference *game, PbInput input)
{
  g_autoptr (JsonNode) expected = NULL;
  g_autoptr (JsonNode) state = NULL;

  pb_run_input (run, 0, input);
  pb_run_settle (run, 0);
  reference_click (game, input.a, input.b);

  state = pb_run_state_to_json (run);
  expected = reference_to_json (game);
  assert_agrees (state, expected, game->data);
  g_assert_cmpstr (
    path_game.audit (pb_run_get_state (run), pb_level_get_body (pb_run_get_level (run))), ==, NULL);
}

static void
test_play (gconstpointer user_data)
{
  const Mixture *mixture = user_data;
  PbRng rng = { mixture->mechanics };
  guint seen = 0;

  for (int i = 0; i < mixture->n_boards * (g_test_slow () ? SLOW_FACTOR : 1); i++)
    {
      g_autoptr (JsonNode) data = random_data (mixture->mechanics, &rng);
      g_autoptr (PbLevel) level = pb_level_new (&path_game, json_node_ref (data), NULL);
      g_autoptr (PbRun) run = pb_run_new (level, 0);
      Reference game = reference_start (data);

      g_assert_true (pb_level_check_playable (level, NULL));
      for (int click = 0; click < N_CLICKS && game.reason == NULL; click++)
        click_both (
          run, &game,
          path_game.random_input (pb_run_get_state (run), pb_level_get_body (level), 0, &rng));
      seen |= game.seen;
    }
  g_assert_cmphex (seen & mixture->to_see, ==, mixture->to_see);
}

/* Returns whether the level can be won. */
static gboolean
assert_judged_rightly (JsonNode *data)
{
  g_autoptr (PbLevel) level = pb_level_new (&path_game, json_node_ref (data), NULL);
  const PathLevel *body = pb_level_get_body (level);
  PbSearch search = { .budget = PB_QUICK_BUDGET };
  g_autoptr (PbSolution) solution = pb_solve (level, &search);
  g_autoptr (PbProblems) problems = pb_level_check (level);
  /* The search must also be right where the solver has no need of it, in both its attempts. */
  g_auto (PathFinding) first = path_search (body, &search, PATH_FIRST_STEPS);
  g_auto (PathFinding) second = path_search (body, &search, 0);
  gboolean has_error = pb_problems_severity (problems) >= PB_SEVERITY_ERROR;
  gboolean can_win = reference_can_win (data);
  PbVerdict verdict = can_win ? PB_VERDICT_SOLVED : PB_VERDICT_IMPOSSIBLE;
  Reference game = reference_start (data);

  if (solution->verdict != verdict
      || (path_level_has_clicks (body) && (first.verdict != verdict || second.verdict != verdict))
      || (can_win ? has_error : !has_error && !body->has_once))
    g_error ("Misjudged %s", pb_json_write_line (data));

  for (guint i = 0; i < solution->inputs->len; i++)
    reference_click (&game, g_array_index (solution->inputs, PbInput, i).a,
                     g_array_index (solution->inputs, PbInput, i).b);
  g_assert_cmpstr (game.reason, ==, can_win ? "all-paths-eliminated" : NULL);
  if (!can_win && path_level_has_clicks (body))
    g_assert_cmpuint (pb_json_length (pb_json_lookup (solution->details, "cause.cells")), >, 0);
  return can_win;
}

static void
test_verdicts (gconstpointer user_data)
{
  const Mixture *mixture = user_data;
  int n_boards = mixture->n_boards * (g_test_slow () ? SLOW_FACTOR : 1);
  PbRng rng = { ALL + mixture->mechanics };
  int n_won = 0;

  for (int i = 0; i < n_boards; i++)
    {
      g_autoptr (JsonNode) data = random_data (mixture->mechanics, &rng);

      n_won += assert_judged_rightly (data);
    }
  g_assert_cmpint (n_won, >, 0);
  g_assert_cmpint (n_won, <, n_boards);
}

/* Neither the graph nor the first forecast sees that this has no win. */
static void
test_only_a_search_tells (void)
{
  g_autoptr (JsonNode) data = test_json (
    "{'cols': 5, 'rows': 5, 'paths': [{'points': [[1, 4], [1, 3], [2, 3]]},"
    " {'points': [[4, 4], [2, 4]]}, {'points': [[3, 1], [3, 2]]}], 'pieces': ["
    "{'type': 'turn', 'cell': [4, 3], 'direction': 'down', 'once': true},"
    "{'type': 'turn', 'cell': [3, 3], 'direction': 'up', 'once': true}]}");
  g_autoptr (PbLevel) level = pb_level_new (&path_game, json_node_ref (data), NULL);
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ .budget = PB_QUICK_BUDGET });

  g_assert_false (assert_judged_rightly (data));
  test_assert_json (solution->details, "cause.code", "'path-turner-order'");
  test_assert_contains (solution->why, "r4c4");
}

/* Without single-use turners, a bot with lives to spare clears every board that can be cleared. */
static void
test_bots (void)
{
  PbRng rng = { 1 };

  for (int i = 0; i < 300; i++)
    {
      g_autoptr (JsonNode) data = random_data (ALL & ~ONCE & ~LIMIT, &rng);
      g_autoptr (PbLevel) level = pb_level_new (
        &path_game, pb_json_with (data, "lives", pb_json_int (999)), NULL);
      g_autoptr (PbRun) run = pb_run_new (level, 0);
      g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (
        run, &pb_game_get_analysis (&path_game)->bots[i % 3]);

      pb_autoplay_run (autoplay, 1, i);
      g_assert_cmpint (pb_run_get_state (run)->status, ==,
                       reference_can_win (data) ? PB_STATUS_WON : PB_STATUS_PLAYING);
    }
}

static void
test_fixture (void)
{
  g_autofree char *path = test_source_path ("tests/fixtures/v2/path.json");
  g_autoptr (JsonNode) file = pb_file_read_json (path, NULL);
  JsonNode *levels = pb_json_get (file, "levels");
  guint seen = 0;

  for (guint i = 0; i < pb_json_length (levels); i++)
    {
      JsonNode *data = pb_json_get (pb_json_at (levels, i), "data");
      JsonNode *tests = pb_json_get (pb_json_at (levels, i), "tests");

      for (guint j = 0; j < pb_json_length (tests); j++)
        {
          JsonNode *actions = pb_json_get (pb_json_at (tests, j), "actions");
          Reference game = reference_start (data);
          g_autoptr (JsonNode) state = NULL;

          for (guint k = 0; k < pb_json_length (actions); k++)
            reference_click (
              &game, (int) json_node_get_int (pb_json_get (pb_json_at (actions, k), "col")),
              (int) json_node_get_int (pb_json_get (pb_json_at (actions, k), "row")));
          state = reference_to_json (&game);
          assert_agrees (state, pb_json_get (pb_json_at (tests, j), "expect"), data);
          seen |= game.seen;
        }
    }
  g_assert_cmphex (seen, ==, SEEN_ALL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (mixtures); i++)
    {
      g_autofree char *play = g_strconcat ("/path-reference/play/", mixtures[i].name, NULL);
      g_autofree char *verdicts = g_strconcat ("/path-reference/verdicts/", mixtures[i].name, NULL);

      g_test_add_data_func (play, &mixtures[i], test_play);
      g_test_add_data_func (verdicts, &mixtures[i], test_verdicts);
    }
  g_test_add_func ("/path-reference/only-a-search-tells", test_only_a_search_tells);
  g_test_add_func ("/path-reference/bots", test_bots);
  g_test_add_func ("/path-reference/fixture", test_fixture);
  return g_test_run ();
}
