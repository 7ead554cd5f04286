/* Levels that are built around a mechanic. Whether it matters is seen by playing them. */

#include "path-feature.h"
#include "pb-solve.h"
#include "support.h"

#define N_SEEDS 8
#define N_RANDOM_PLAYS 200

typedef struct
{
  const char *name;
  void (*assert_matters) (const PbLevel *level);
} Feature;

/* What has been seen in one play. The arrays are by piece. */
typedef struct
{
  guint8 is_passed[PATH_MAX_PIECES]; /* by a line that left, and was turned if it is a turner */
  guint8 is_hit[PATH_MAX_PIECES];    /* by a line that had nothing else in its way */
  gboolean has_waited;               /* a free line, for its partner */
} Sightings;

/* Takes @settings. */
static PbLevel *
try_recipe (JsonNode *settings, PbRecipe recipe, GError **error)
{
  g_autoptr (JsonNode) owned = settings;

  recipe.settings = owned;
  return pb_game_get_analysis (&path_game)->generator.generate (&recipe, error);
}

static PbVerdict
solve (PbLevel *level)
{
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ .budget = PB_QUICK_BUDGET });

  return solution->verdict;
}

/* It has no problem and a replayed win, and paths and pieces fill its shape. */
static PbLevel *
generate (JsonNode *settings, PbRecipe recipe)
{
  g_autoptr (GError) error = NULL;
  PbLevel *level = try_recipe (settings, recipe, &error);
  g_autofree char *codes = NULL;
  const PathLevel *body;
  gint64 n_inside = 0;
  gint64 n_filled = 0;

  g_assert_no_error (error);
  codes = test_problem_codes (level);
  g_assert_cmpstr (codes, ==, "");
  g_assert_cmpint (solve (level), ==, PB_VERDICT_SOLVED);

  body = pb_level_get_body (level);
  PB_FOR_EACH_CELL (cell, path_level_board (body))
    {
      gboolean is_filled = path_level_owner (body, cell) != PATH_NONE
                           || path_level_piece_at (body, cell) != PATH_NONE;

      g_assert_true (path_level_in_shape (body, cell) || !is_filled);
      n_inside += path_level_in_shape (body, cell);
      n_filled += is_filled;
    }
  g_assert_cmpint (100 * n_filled, >=, 97 * n_inside);
  return level;
}

static void
look_at (const PathBoard *board, int line, Sightings *seen)
{
  int head = path_head (line, PATH_END_HEAD);
  PathBoard late = { board->level, board->slots, PATH_NEVER };
  PathExit exit = path_board_find_exit (board, head);

  /* The late board has the same lines, and its walls are open. */
  if (exit.ending == PATH_ENDING_WALL
      && path_ending_is_free (path_board_find_exit (&late, head).ending))
    seen->is_hit[exit.piece] = TRUE;
  seen->has_waited |= path_ending_is_free (exit.ending) && !path_board_can_leave (board, head);
}

static void
play (PathBoard *board, gint16 *slots, int head)
{
  g_assert_true (path_board_click (board, slots, head));
  board->n_removed += path_level_line (board->level, path_head_line (head))->group_size;
}

static void
watch_win (const PbLevel *level, Sightings *seen)
{
  const PathLevel *body = pb_level_get_body (level);
  g_autoptr (PbSolution) solution = pb_solve ((PbLevel *) level,
                                              &(PbSearch){ .budget = PB_QUICK_BUDGET });
  g_autofree gint16 *slots = g_new (gint16, path_board_count_slots (body));
  PathBoard board = { body, slots };

  path_board_reset (body, slots);
  for (guint i = 0; i < solution->inputs->len; i++)
    {
      PbInput click = g_array_index (solution->inputs, PbInput, i);
      int head = path_level_find_head (body, (PbCell){ click.a, click.b });
      g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (PathStep));

      for (int line = 0; line < path_level_length (body); line++)
        if (!path_board_is_gone (&board, line))
          look_at (&board, line, seen);

      path_board_trace (&board, head, steps);
      for (guint j = 0; j < steps->len; j++)
        {
          PathStep step = g_array_index (steps, PathStep, j);

          if (step.piece != PATH_NONE
              && !pb_cell_equal (step.direction, path_level_piece (body, step.piece)->direction))
            seen->is_passed[step.piece] = TRUE;
        }
      play (&board, slots, head);
    }
}

static void
assert_pieces_are_passed (const PbLevel *level, PathPieceType type)
{
  const PathLevel *body = pb_level_get_body (level);
  Sightings seen = { 0 };

  watch_win (level, &seen);
  g_assert_cmpint (path_level_count_pieces (body), >, 0);
  for (int piece = 0; piece < path_level_count_pieces (body); piece++)
    {
      g_assert_cmpint (path_level_piece (body, piece)->type, ==, type);
      g_assert_true (seen.is_passed[piece]);
      g_assert_true (seen.is_hit[piece] || type != PATH_PIECE_WALL);
    }
}

/* Takes @value. */
static void
assert_impossible_with (const PbLevel *level, const char *key, JsonNode *value)
{
  g_autoptr (PbLevel) changed = pb_level_with_param (level, key, value, NULL);

  g_assert_cmpint (solve (changed), ==, PB_VERDICT_IMPOSSIBLE);
}

static gboolean
random_play_gets_stuck (const PathLevel *body, PbRng *rng)
{
  g_autofree gint16 *slots = g_new (gint16, path_board_count_slots (body));
  int slow = pb_rng_below (rng, path_level_length (body));
  PathBoard board = { body, slots };

  /* One line is mostly passed over, as by a player who has not noticed it. */
  path_board_reset (body, slots);
  while (path_board_has_move (&board))
    {
      int line = pb_rng_below (rng, path_level_length (body));
      int head = path_head (line, PATH_END_HEAD);

      if (!path_board_is_gone (&board, line) && path_board_can_leave (&board, head)
          && (line != slow || pb_rng_below (rng, 20) == 0))
        play (&board, slots, head);
    }
  return board.n_removed < path_level_length (body);
}

static void
assert_turners (const PbLevel *level)
{
  assert_pieces_are_passed (level, PATH_PIECE_TURN);
}

static void
assert_once_turners (const PbLevel *level)
{
  PbRng rng = { 1 };
  int n_plays = 0;

  assert_pieces_are_passed (level, PATH_PIECE_TURN);
  while (!random_play_gets_stuck (pb_level_get_body (level), &rng))
    g_assert_cmpint (++n_plays, <, N_RANDOM_PLAYS);
}

static void
assert_links (const PbLevel *level)
{
  Sightings seen = { 0 };

  watch_win (level, &seen);
  g_assert_true (seen.has_waited);
}

static void
assert_click_limit (const PbLevel *level)
{
  const PathLevel *body = pb_level_get_body (level);
  int n_fatal_bumps = body->max_clicks - path_level_length (body) + 1;

  g_assert_cmpint (n_fatal_bumps, >, 0);
  g_assert_cmpint (n_fatal_bumps, <, body->lives);
}

static void
assert_directions (const PbLevel *level)
{
  const PathLevel *body = pb_level_get_body (level);
  int n_turned = 0;
  int n_single = 0;

  for (int index = 0; index < path_level_length (body); index++)
    {
      const PathLine *line = path_level_line (body, index);

      n_single += line->points->len == 1;
      n_turned += line->points->len > 1
                  && !pb_cell_equal (path_line_direction (line),
                                     path_line_direction (&(PathLine){ line->points }));
    }
  g_assert_cmpint (n_turned, >, 0);
  g_assert_cmpint (n_single, >, 0);
}

static void
assert_walls (const PbLevel *level)
{
  assert_pieces_are_passed (level, PATH_PIECE_WALL);
}

static void
assert_holes (const PbLevel *level)
{
  assert_pieces_are_passed (level, PATH_PIECE_HOLE);
  assert_impossible_with (level, "pieces", pb_json_array ());
}

static void
assert_tunnels (const PbLevel *level)
{
  assert_pieces_are_passed (level, PATH_PIECE_TUNNEL);
  assert_impossible_with (level, "pieces", pb_json_array ());
}

static void
assert_two_heads (const PbLevel *level)
{
  PathLevel *body = pb_level_dup_body (level);
  g_autoptr (PbLevel) changed = NULL;

  for (int index = 0; index < path_level_length (body); index++)
    path_level_line (body, index)->is_two_headed = FALSE;
  changed = pb_level_with_body (level, body);
  g_assert_cmpint (solve (changed), ==, PB_VERDICT_IMPOSSIBLE);
}

static void
assert_shape_exit (const PbLevel *level)
{
  assert_impossible_with (level, "exit", pb_json_string ("board"));
}

static void
assert_body_clicks (const PbLevel *level)
{
  const PathLevel *body = pb_level_get_body (level);

  g_assert_cmpint (path_level_find_head (body, path_line_tail (path_level_line (body, 0))), ==, 0);
}

static const Feature features[PATH_N_FEATURES - 1] = {
  { "turners", assert_turners },
  { "once-turners", assert_once_turners },
  { "links", assert_links },
  { "click-limit", assert_click_limit },
  { "directions", assert_directions },
  { "walls", assert_walls },
  { "holes", assert_holes },
  { "tunnels", assert_tunnels },
  { "two-heads", assert_two_heads },
  { "shape-exit", assert_shape_exit },
  { "body-clicks", assert_body_clicks },
};

static void
assert_lengths (const PathLevel *body, guint min, guint max)
{
  for (int line = 0; line < path_level_length (body); line++)
    {
      g_autoptr (GArray) cells = pb_cells_new ();

      path_level_walk (body, line, cells);
      g_assert_true (cells->len == 1 || cells->len >= min);
      g_assert_cmpuint (cells->len, <=, max);
    }
}

static void
test_matters (gconstpointer data)
{
  const Feature *feature = data;

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (PbLevel) level = generate (
        test_json ("{'feature': '%s', 'cols': %d, 'rows': %d, 'maxLength': 9, 'difficulty': %d}",
                   feature->name, 7 + seed, 8 + seed * 3 % 7, seed * 100 / (N_SEEDS - 1)),
        (PbRecipe){ .seed = seed });
      const PathLevel *body = pb_level_get_body (level);

      g_assert_cmpint (body->cols, ==, 7 + seed);
      assert_lengths (body, 3, 9);
      feature->assert_matters (level);
    }
}

static gint64
count_waves (const Feature *feature, int difficulty)
{
  g_autoptr (PbLevel) level = generate (
    test_json ("{'feature': '%s', 'cols': 16, 'difficulty': %d}", feature->name, difficulty),
    (PbRecipe){ .seed = 1 });
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ .budget = PB_QUICK_BUDGET });

  return json_node_get_int (pb_json_get (solution->details, "waves"));
}

static void
test_difficulty (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (features); i++)
    g_assert_cmpint (2 * count_waves (&features[i], 90), >=, 3 * count_waves (&features[i], 10));
}

static void
test_seed (void)
{
  g_autoptr (PbLevel) first = generate (test_json ("{'feature': 'tunnels'}"), (PbRecipe){ 0 });
  g_autoptr (PbLevel) again = generate (test_json ("{'feature': 'tunnels'}"), (PbRecipe){ 0 });

  g_assert_true (pb_level_equal (first, again));
}

static void
test_shape_and_kept_paths (void)
{
  g_autoptr (PbLevel) base = test_level (
    &path_game, "{'cols': 10, 'rows': 8, 'paths': [{'points': [[0, 7], [4, 7]]}], 'mask': ["
                "'####..####', '####..####', '####..####', '####..####', '##########', "
                "'##########', '##########', '##########']}");
  const PathLevel *before = pb_level_get_body (base);

  for (guint i = 0; i < G_N_ELEMENTS (features); i++)
    {
      g_autoptr (PbLevel) level = generate (
        test_json ("{'feature': '%s', 'keepPaths': true}", features[i].name),
        (PbRecipe){ .seed = i, .base = base });
      const PathLevel *after = pb_level_get_body (level);

      g_assert_true (pb_grid_equal (&before->grid, &after->grid));
      g_assert_true (path_line_equal (path_level_line (before, 0), path_level_line (after, 0)));
      features[i].assert_matters (level);
    }
}

static void
test_kept_mechanics (void)
{
  g_autoptr (PbLevel) base = test_level (
    &path_game, "{'cols': 9, 'rows': 9, 'paths': [{'points': [[0, 2], [2, 2]], 'link': 1}, "
                "{'points': [[8, 8]], 'direction': 'down', 'link': 1}, "
                "{'points': [[1, 6], [4, 6]], 'twoHeaded': true}], "
                "'pieces': [{'type': 'turn', 'cell': [4, 2], 'direction': 'up'}, "
                "{'type': 'wall', 'cell': [6, 4]}]}");

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (PbLevel) level = generate (test_json ("{'keepPaths': true}"),
                                            (PbRecipe){ .seed = seed, .base = base });

      g_assert_cmpint (path_level_count_pieces (pb_level_get_body (level)), ==, 2);
    }
}

/* More lines than a board of two-cell paths has. */
static void
test_kept_single_cells (void)
{
  g_autoptr (GString) paths = g_string_new (NULL);
  g_autoptr (PbLevel) base = NULL;
  g_autoptr (PbLevel) level = NULL;

  for (int i = 0; i < 12 * 10; i++)
    g_string_append_printf (paths, "%s{'points': [[%d, %d]], 'direction': 'up'}", i > 0 ? "," : "",
                            i % 12, i / 12);
  base = test_level (&path_game, "{'cols': 12, 'rows': 12, 'paths': [%s]}", paths->str);
  level = generate (test_json ("{'keepPaths': true}"), (PbRecipe){ .base = base });
  g_assert_cmpint (path_level_length (pb_level_get_body (level)), >, 120);
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    /* the settings, the base, and a part of the message */
    { "{'feature': 'tunnels', 'cols': 3, 'rows': 2}", "{}", "more room" },
    { "{'feature': 'shape-exit', 'useShape': true}",
      "{'cols': 3, 'rows': 3, 'mask': ['###', '###', '###']}", "gap" },
    { "{'keepPaths': true}",
      "{'cols': 6, 'rows': 2, 'paths': [{'points': [[0, 0], [1, 0]]}], "
      "'pieces': [{'type': 'wall', 'cell': [3, 0]}]}",
      "cannot be kept" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) base = test_level (&path_game, "%s", cases[i][1]);
      g_autoptr (GError) error = NULL;

      g_assert_null (
        try_recipe (test_json ("%s", cases[i][0]), (PbRecipe){ .base = base }, &error));
      test_assert_contains (error->message, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (features); i++)
    {
      g_autofree char *name = g_strconcat ("/path-features/matters/", features[i].name, NULL);

      g_test_add_data_func (name, &features[i], test_matters);
    }
  g_test_add_func ("/path-features/difficulty", test_difficulty);
  g_test_add_func ("/path-features/seed", test_seed);
  g_test_add_func ("/path-features/shape-and-kept-paths", test_shape_and_kept_paths);
  g_test_add_func ("/path-features/kept-mechanics", test_kept_mechanics);
  g_test_add_func ("/path-features/kept-single-cells", test_kept_single_cells);
  g_test_add_func ("/path-features/refusals", test_refusals);
  return g_test_run ();
}
