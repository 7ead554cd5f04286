#include "path-graph.h"
#include "pb-solve.h"
#include "support.h"

/* Takes @settings. */
static PbLevel *
try_recipe (JsonNode *settings, PbRecipe recipe, GError **error)
{
  g_autoptr (JsonNode) owned = settings;

  recipe.settings = owned;
  return pb_game_get_analysis (&path_game)->generator.generate (&recipe, error);
}

static PbLevel *
generate (JsonNode *settings, PbRecipe recipe)
{
  g_autoptr (GError) error = NULL;
  PbLevel *level = try_recipe (settings, recipe, &error);

  g_assert_no_error (error);
  return level;
}

/* What holds for every new level: no problem, a replayed win, and a full shape. */
static void
assert_good (PbLevel *level)
{
  const PathLevel *body = pb_level_get_body (level);
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ 0 });
  g_autofree char *codes = test_problem_codes (level);
  gint64 n_inside = 0;
  gint64 n_filled = 0;

  g_assert_cmpstr (codes, ==, "");
  g_assert_cmpint (solution->verdict, ==, PB_VERDICT_SOLVED);

  for (int i = 0; i < body->cols * body->rows; i++)
    {
      gboolean is_inside = path_level_in_shape (body, (PbCell){ i % body->cols, i / body->cols });

      g_assert_true (is_inside || body->owners[i] == PATH_NONE);
      n_inside += is_inside;
      n_filled += body->owners[i] != PATH_NONE;
    }
  g_assert_cmpint (100 * n_filled, >=, 97 * n_inside);
}

static void
assert_lengths (const PbLevel *level, guint min, guint max)
{
  for (int line = 0; line < path_level_length (pb_level_get_body (level)); line++)
    {
      g_autoptr (GArray) cells = pb_cells_new ();

      path_level_walk (pb_level_get_body (level), line, cells);
      g_assert_cmpuint (cells->len, >=, min);
      g_assert_cmpuint (cells->len, <=, max);
    }
}

static void
test_thousand (void)
{
  static const int lengths[][2] = { { 2, 3 }, { 2, 8 }, { 3, 6 }, { 3, 14 }, { 4, 10 }, { 6, 24 } };

  for (int i = 0; i < 1000; i++)
    {
      const int *range = lengths[i % G_N_ELEMENTS (lengths)];
      g_autoptr (PbLevel) level = generate (
        test_json ("{'cols': %d, 'rows': %d, 'minLength': %d, 'maxLength': %d, 'difficulty': %d}",
                   3 + i % 13, 3 + i % 17, range[0], range[1], i % 101),
        (PbRecipe){ .seed = i });

      assert_good (level);
      assert_lengths (level, range[0], range[1]);
    }
}

static void
test_awkward_boards (void)
{
  static const char *const cases[] = {
    "{'cols': 2, 'rows': 1}",
    "{'cols': 1, 'rows': 31}",
    "{'cols': 3, 'rows': 3, 'minLength': 2, 'maxLength': 2}",
    "{'cols': 5, 'rows': 5, 'minLength': 4, 'maxLength': 4}",
    "{'cols': 4, 'rows': 4, 'minLength': 50}",
    "{'cols': 9, 'rows': 7, 'maxLength': 2}",
    "{'cols': 128, 'rows': 128, 'difficulty': 100}",
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = generate (test_json ("%s", cases[i]), (PbRecipe){ .seed = i });

      assert_good (level);
    }
}

static gint64
count_waves (int side, int difficulty, guint64 seed)
{
  g_autoptr (PbLevel) level = generate (
    test_json ("{'cols': %d, 'rows': %d, 'difficulty': %d}", side, side, difficulty),
    (PbRecipe){ .seed = seed });
  const PathLevel *body = pb_level_get_body (level);

  return body->graph->n_waves;
}

static void
test_difficulty (void)
{
  static const int sides[] = { 4, 5, 8, 15, 40 };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    for (int seed = 0; seed < 6; seed++)
      g_assert_cmpint (2 * count_waves (sides[i], 90, seed), >=,
                       3 * count_waves (sides[i], 10, seed));
}

static void
test_seed (void)
{
  g_autoptr (PbLevel) first = generate (test_json ("{}"), (PbRecipe){ .seed = 7 });
  g_autoptr (PbLevel) other = generate (test_json ("{}"), (PbRecipe){ .seed = 8 });
  g_autoptr (PbLevel) again = generate (test_json ("{}"), (PbRecipe){ .seed = 7 });

  g_assert_true (pb_level_equal (first, again));
  g_assert_false (pb_level_equal (first, other));
}

static void
test_colors (void)
{
  g_autoptr (PbLevel) level = generate (test_json ("{'cols': 20, 'rows': 20}"), (PbRecipe){ 0 });
  const PathLevel *body = pb_level_get_body (level);

  for (int i = 0; i < 400; i++)
    for (int side = 0; side < 2 && body->owners[i] != PATH_NONE; side++)
      {
        const char *color = path_level_line (body, body->owners[i])->color;
        int other = path_level_owner (
          body, pb_cell_add ((PbCell){ i % 20, i / 20 }, pb_directions[side]));

        g_assert_cmpint (pb_choices_find (path_palette, color), >, 0);
        if (other != PATH_NONE && other != body->owners[i])
          g_assert_cmpstr (color, !=, path_level_line (body, other)->color);
      }
}

static void
test_silhouette_is_fitted (void)
{
  /* An L of 4 by 2 pixels, with a margin. */
  static const guint8 pixels[4][6] = { { 0 }, { 0, 1 }, { 0, 1, 1, 1, 1 } };
  g_autoptr (PbLevel) level = generate (
    test_json ("{'cols': 8, 'rows': 6}"),
    (PbRecipe){ .silhouette = &(PbSilhouette){ 6, 4, (const guint8 *) pixels } });

  test_assert_data (level, "mask",
                    "['........', '##......', '##......', '########', '########', '........']");
  assert_good (level);
}

static void
test_ring (void)
{
  guint8 pixels[60 * 60];

  for (int i = 0; i < 60 * 60; i++)
    {
      int square = (i % 60 - 30) * (i % 60 - 30) + (i / 60 - 30) * (i / 60 - 30);

      pixels[i] = square > 150 && square < 800;
    }

  for (int side = 7; side < 36; side++)
    {
      g_autoptr (PbLevel) level = generate (
        test_json ("{'cols': %d, 'rows': %d}", side, side),
        (PbRecipe){ .seed = side, .silhouette = &(PbSilhouette){ 60, 60, pixels } });

      assert_good (level);
    }
}

static void
test_use_shape (void)
{
  g_autoptr (PbLevel) base = test_level (
    &path_game, "{'cols': 5, 'rows': 3, 'lives': 9, 'paths': [{'points': [[2, 0], [2, 1]]}], "
                "'mask': ['##.##', '##.##', '#####']}");
  g_autoptr (PbLevel) level = generate (test_json ("{'useShape': true, 'cols': 30}"),
                                        (PbRecipe){ .base = base });

  test_assert_data (level, "mask", "['##.##', '##.##', '#####']");
  test_assert_data (level, "lives", "3");
  assert_good (level);
}

static void
test_keep_paths (void)
{
  /* Paths that aim across the board, at each other and through a corridor. */
  g_autoptr (PbLevel) base = test_level (
    &path_game, "{'cols': 11, 'rows': 9, 'lives': 5, 'theme': 'sea', 'paths': ["
                "{'points': [[0, 4], [3, 4]], 'color': '#123456', 'note': 1}, "
                "{'points': [[8, 7], [8, 2]]}, {'points': [[2, 2], [6, 2]]}, "
                "{'points': [[6, 6], [2, 6], [2, 7]]}]}");
  g_autoptr (JsonNode) before = pb_level_dup_data (base);

  for (int seed = 0; seed < 50; seed++)
    {
      g_autoptr (PbLevel) level = generate (
        test_json ("{'keepPaths': true, 'difficulty': %d}", 2 * seed),
        (PbRecipe){ .seed = seed, .base = base });
      g_autoptr (JsonNode) after = pb_level_dup_data (level);

      for (guint i = 0; i < 4; i++)
        g_assert_true (pb_json_equal (pb_json_at (pb_json_get (before, "paths"), i),
                                      pb_json_at (pb_json_get (after, "paths"), i)));
      test_assert_data (level, "lives", "5");
      test_assert_data (level, "theme", "'sea'");
      assert_good (level);
    }
}

static void
test_refusals (void)
{
  static const char *const cases[][3] = {
    /* the settings, the base's paths, and a part of the message */
    { "{'minLength': 9, 'maxLength': 4}", NULL, "minLength" },
    { "{'cols': 1, 'rows': 1}", NULL, "no room" },
    { "{'useShape': true}", NULL, "needs a level" },
    { "{'keepPaths': true}", "{'points': [[0, 0], [1, 1]]}", "diagonal" },
    { "{'keepPaths': true}", "{'points': [[0, 0], [1, 0]]}, {'points': [[4, 0], [3, 0]]}",
      "Deadlock" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) base = cases[i][1] != NULL
                                   ? test_level (&path_game, "{'paths': [%s]}", cases[i][1])
                                   : NULL;
      g_autoptr (GError) error = NULL;

      g_assert_null (
        try_recipe (test_json ("%s", cases[i][0]), (PbRecipe){ .base = base }, &error));
      test_assert_contains (error->message, cases[i][2]);
    }
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (try_recipe (test_json ("{}"), (PbRecipe){ .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-generate/thousand", test_thousand);
  g_test_add_func ("/path-generate/awkward-boards", test_awkward_boards);
  g_test_add_func ("/path-generate/difficulty", test_difficulty);
  g_test_add_func ("/path-generate/seed", test_seed);
  g_test_add_func ("/path-generate/colors", test_colors);
  g_test_add_func ("/path-generate/silhouette-is-fitted", test_silhouette_is_fitted);
  g_test_add_func ("/path-generate/ring", test_ring);
  g_test_add_func ("/path-generate/use-shape", test_use_shape);
  g_test_add_func ("/path-generate/keep-paths", test_keep_paths);
  g_test_add_func ("/path-generate/refusals", test_refusals);
  g_test_add_func ("/path-generate/cancel", test_cancel);
  return g_test_run ();
}
