/* Generated match-3 levels with shapes and optional mechanics. */

#include "match3-analysis.h"
#include "match3-motif.h"
#include "match3-rules.h"
#include "pb-batch.h"
#include "pb-error.h"
#include "pb-solve.h"
#include "support.h"

/* What it returns has no problem. */
static PbLevel *
generate (const char *settings, GError **error)
{
  g_autoptr (JsonNode) json = test_json ("{%s}", settings);
  PbLevel *level = match3_generate (&(PbRecipe){ json, 1 }, error);
  g_autofree char *codes = level != NULL ? test_problem_codes (level) : g_strdup ("");

  g_assert_cmpstr (codes, ==, "");
  return level;
}

static void
assert_mirrored (const Match3Layers *layers, const Match3Board *board)
{
  for (int col = 0; col < board->cols; col++)
    {
      g_assert_cmphex (layers->things[col], ==, layers->things[board->cols - 1 - col]);
      g_assert_cmphex (layers->covers[col], ==, layers->covers[board->cols - 1 - col]);
    }
}

static int
count_things (const Match3Layers *layers, Match3Thing first, Match3Thing last)
{
  int count = 0;

  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    for (int row = 0; row < layers->rows; row++)
      count += match3_layers_get (layers, (PbCell){ col, row }).thing >= first
               && match3_layers_get (layers, (PbCell){ col, row }).thing <= last;
  return count;
}

/* Whether three cells in a line, none of them a hole, include @cell. */
static gboolean
can_be_matched (const Match3Layers *layers, const Match3Board *board, PbCell cell)
{
  Match3Board filled = { .cols = board->cols, .rows = board->rows };

  for (PbCell other = { 0, 0 }; other.col < board->cols; other.col++)
    for (other.row = 0; other.row < board->rows; other.row++)
      if (match3_layers_get (layers, other).thing != MATCH3_HOLE)
        match3_board_set (&filled, other, MATCH3_RED);
  return match3_board_completes_run (&filled, cell, MATCH3_RED);
}

static void
check_motif (Match3Shape shape, const Match3Board *board, PbRng *rng)
{
  Match3Motif motif = { shape,
                        .jelly_percent = 40,
                        .crate_percent = 15,
                        .lock_percent = 10,
                        .jelly_layers = 2,
                        .crate_points = 3,
                        .n_vines = 2,
                        .n_acorns = 2,
                        .n_specials = 2 };
  g_auto (PbGrid) grid = pb_grid_new (match3_grid_layers, board->cols, board->rows);
  Match3Layers layers;
  Match3Census census;

  match3_motif_draw (&motif, &grid, rng);
  match3_grid_pack (&grid, &(Match3Board){ 0 }, &layers);
  census = match3_layers_count (&layers, board);
  assert_mirrored (&layers, board);
  g_assert_cmpint (count_things (&layers, MATCH3_HOLE, MATCH3_HOLE) > 0, ==,
                   shape != MATCH3_SHAPE_RECTANGLE);
  g_assert_cmpint (count_things (&layers, MATCH3_ROW_CLEARER, MATCH3_COLOR_CLEARER), ==, 2);
  g_assert_cmpint (count_things (&layers, MATCH3_CRATE_3, MATCH3_CRATE_3), >, 0);
  g_assert_cmpint (census.vines, ==, 2);
  g_assert_cmpint (census.acorns, ==, 2);
  g_assert_cmpint (census.locks, >, 0);
  g_assert_cmpint (census.jelly, >, 0);

  for (PbCell cell = { 0, 0 }; cell.col < board->cols; cell.col++)
    for (cell.row = 0; cell.row < board->rows; cell.row++)
      {
        Match3Cell content = match3_layers_get (&layers, cell);

        if (content.thing == MATCH3_HOLE)
          g_assert_cmpint (content.jelly, ==, 0);
        else
          g_assert_true (can_be_matched (&layers, board, cell));
        g_assert_true (!content.locked || content.thing == MATCH3_PLAIN);
      }
}

static void
test_motifs (void)
{
  PbRng rng = { 1 };

  for (Match3Shape shape = 0; shape <= MATCH3_SHAPE_VARIED; shape++)
    for (int cols = MATCH3_MIN_SHAPED_SIDE; cols <= MATCH3_MAX_SIDE; cols++)
      for (int rows = MATCH3_MIN_SHAPED_SIDE; rows <= MATCH3_MAX_SIDE; rows++)
        check_motif (shape, &(Match3Board){ .cols = cols, .rows = rows }, &rng);
}

static void
test_levels (void)
{
  static const struct
  {
    const char *settings;
    const char *goals;
    double win_rate; /* 95% less 0.7 for each point of difficulty */
  } cases[] = {
    { "'shape': 'diamond', 'jelly': 30, 'jellyLayers': 2", "jelly ", 0.6 },
    { "'shape': 'ring', 'crates': 15, 'moves': 14, 'difficulty': 100, 'colorCount': 4",
      "collect crates ", 0.25 },
    { "'acorns': 1, 'vines': 2, 'opening': 'painted', 'difficulty': 20", "crates drop ", 0.81 },
    { "'locks': 15, 'placedSpecials': 2, 'scoreGoal': true, 'moves': 6, 'awardStars': false",
      "score ", 0.6 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = generate (cases[i].settings, NULL);
      g_autoptr (JsonNode) data = pb_level_dup_data (level);
      g_autoptr (GString) types = g_string_new (NULL);
      const Match3Level *body = pb_level_get_body (level);
      JsonNode *goals = pb_json_get (data, "goals");
      PbTally tally = { 0 };

      for (guint goal = 0; goal < pb_json_length (goals); goal++)
        g_string_append_printf (types, "%s ",
                                pb_json_text (pb_json_get (pb_json_at (goals, goal), "type")));
      g_assert_cmpstr (types->str, ==, cases[i].goals);
      assert_mirrored (&body->layers, &body->board);
      g_assert_cmpint (match3_has_random_cells (body), ==,
                       strstr (cases[i].settings, "painted") == NULL);
      g_assert_cmpint (body->gravity, ==, MATCH3_GRAVITY_SLIDE);
      g_assert_true (body->makes_specials);
      g_assert_cmpint (body->n_stars, ==, strstr (cases[i].settings, "awardStars") != NULL ? 0 : 3);
      g_assert_cmpint (body->move_bonus > 0, ==, body->n_stars > 0);

      pb_batch_tally (level, (PbBatch){ &match3_bots[MATCH3_BOT_CASUAL], .seed = 7, .n_runs = 400 },
                      NULL, &tally, NULL);
      g_assert_cmpfloat_with_epsilon (pb_tally_get_win_rate (&tally), cases[i].win_rate, 0.12);
    }
}

/* Counts the wins of @bot by their stars. */
static void
count_stars (const Match3Level *level, Match3Bot bot, int n_runs, int *n_wins)
{
  for (int run = 0; run < n_runs; run++)
    {
      PbBotState bot_state = { .skill = match3_bots[bot].skill, .rng = { run } };
      Match3State state = { 0 };

      match3_start (&state.base, level, pb_seed_derive (7, run));
      while (state.base.status == PB_STATUS_PLAYING)
        match3_play_move (
          &state, level,
          match3_input_get_swap (match3_decide (&bot_state, &state.base, level, 0).input));
      n_wins[match3_state_count_stars (&state, level)] += state.base.status == PB_STATUS_WON;
    }
}

static void
test_stars (void)
{
  g_autoptr (PbLevel) level = generate ("'feature': 'crates', 'difficulty': 20", NULL);
  int casual[1 + MATCH3_MAX_STARS] = { 0 };
  int expert[1 + MATCH3_MAX_STARS] = { 0 };
  double n_wins;

  count_stars (pb_level_get_body (level), MATCH3_BOT_CASUAL, 400, casual);
  count_stars (pb_level_get_body (level), MATCH3_BOT_EXPERT, 100, expert);
  n_wins = casual[0] + casual[1] + casual[2] + casual[3];
  g_assert_cmpfloat (casual[0] / n_wins, <, 0.02);
  g_assert_cmpfloat_with_epsilon (casual[1] / n_wins, 0.3, 0.1);
  g_assert_cmpfloat_with_epsilon (casual[3] / n_wins, 0.25, 0.1);
  g_assert_cmpint (expert[2] + expert[3], >, 2 * ((gint64) expert[0] + expert[1]));
}

static void
test_version_1 (void)
{
  g_autoptr (PbLevel) level = generate (
    "'gravity': 'through', 'opening': 'painted', 'specials': false,"
    " 'awardStars': false, 'crates': 10",
    NULL);
  g_autoptr (JsonNode) data = pb_level_dup_data (level);
  const Match3Level *body = pb_level_get_body (level);

  g_assert_null (pb_json_get (data, "gravity"));
  g_assert_null (pb_json_get (data, "moveBonus"));
  g_assert_false (match3_has_random_cells (body) || body->makes_specials);
}

static void
test_plain_puzzle (void)
{
  g_autoptr (PbLevel) level = generate ("'kind': 'puzzle'", NULL);
  const Match3Level *body = pb_level_get_body (level);

  g_assert_true (body->is_plain);
  g_assert_false (pb_level_uses_chance (level));
  g_assert_cmpint (body->n_stars, ==, 0);
}

static void
test_puzzle (void)
{
  g_autoptr (PbLevel) level = generate (
    "'kind': 'puzzle', 'shape': 'cross', 'locks': 10, 'specials': true, 'moves': 2", NULL);
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ .budget = PB_DEFAULT_BUDGET });

  g_assert_cmpint (solution->inputs->len, ==, 2);
  g_assert_false (solution->halts);
  g_assert_false (pb_level_uses_chance (level));
  test_assert_json (solution->details, "shortest", "true");
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "'shape': 'heart', 'rows': 5", "at least 6 rows" },
    { "'kind': 'puzzle', 'jelly': 20", "need random refill" },
    { "'kind': 'puzzle', 'feature': 'fuses'", "needs random refill" },
    { "'feature': 'portals', 'cols': 6", "at least 7 rows" },
    { "'feature': 'stones', 'gravity': 'stop'", "needs the gravity" },
    { "'feature': 'specials', 'specials': false", "make specials" },
    { "'feature': 'time-limit', 'jelly': 100, 'moves': 1", "too rarely in the time" },
    { "'jelly': 100, 'moves': 2", "too rarely in 2 moves" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (generate (cases[i][0], &error));
      test_assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-generate/motifs", test_motifs);
  g_test_add_func ("/match3-generate/levels", test_levels);
  g_test_add_func ("/match3-generate/stars", test_stars);
  g_test_add_func ("/match3-generate/version-1", test_version_1);
  g_test_add_func ("/match3-generate/plain-puzzle", test_plain_puzzle);
  g_test_add_func ("/match3-generate/puzzle", test_puzzle);
  g_test_add_func ("/match3-generate/refusals", test_refusals);
  return g_test_run ();
}
