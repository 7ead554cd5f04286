/* Match-3's bots, layouts and generator. */

#include "match3-analysis.h"
#include "match3-rules.h"
#include "pb-batch.h"
#include "pb-error.h"
#include "pb-solve.h"
#include "support.h"

#define RANDOM_ROWS "\"????????\", \"????????\", \"????????\", \"????????\""
#define RANDOM_8X8                                                                                 \
  "'board': [" RANDOM_ROWS ", " RANDOM_ROWS "], 'colors': 'RTGVB', 'refill': 'random'"

static PbTally
simulate (PbLevel *level, Match3Bot bot, int n_runs)
{
  PbTally tally = { 0 };

  pb_batch_tally (level, (PbBatch){ &match3_bots[bot], .seed = 7, .n_runs = n_runs }, NULL, &tally,
                  NULL);
  return tally;
}

static void
test_grades (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{" RANDOM_8X8 ", 'moves': 20, 'goals': [{'tile': 'R', 'count': 33}]}");
  const Match3Bot order[] = { MATCH3_BOT_RANDOM, MATCH3_BOT_NOVICE, MATCH3_BOT_CASUAL,
                              MATCH3_BOT_EXPERT };
  double weaker = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      PbTally tally = simulate (level, order[i], 300);

      g_assert_cmpint (tally.undecided, ==, 0);
      g_assert_cmpfloat (pb_tally_get_interval (&tally).low, >, weaker);
      weaker = pb_tally_get_interval (&tally).high;
    }
}

/* The figures are those of an independent array engine. */
static void
test_long_game (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{" RANDOM_8X8 ", 'moves': 5000, 'goals': [{'count': 999999}]}");
  PbTally tally = simulate (level, MATCH3_BOT_RANDOM, 80);

  g_assert_cmpint (tally.sums[0], ==, 0);
  g_assert_cmpint (tally.sums[1], ==, 400000);
  g_assert_cmpfloat_with_epsilon ((double) tally.sums[2] / 400000, 6.17, 0.06);
  g_assert_cmpfloat_with_epsilon ((double) tally.sums[3] / 400000, 1.72, 0.015);
}

static PbDecision
decide_first (const PbBot *bot, const char *queues, guint64 game_seed, guint64 bot_seed)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game,
    "{'board': ['GTTV', 'TGRR', 'RRVR', 'VGTG'], 'queues': [%s], 'refill': 'random',"
    " 'goals': [{'count': 6}]}",
    queues);
  Match3State state = { 0 };

  match3_start (&state.base, pb_level_get_body (level), game_seed);
  match3_conceal (&state.base, pb_level_get_body (level), 0);
  g_assert_cmpuint (state.rng.state, ==, 0);
  g_assert_cmpuint (state.n_drawn[0], >=, MATCH3_MAX_QUEUE);
  return match3_decide (&(PbBotState){ bot->skill, { bot_seed } }, &state.base,
                        pb_level_get_body (level), 0);
}

static void
test_bots_see_no_refill (void)
{
  for (const PbBot *bot = match3_bots; bot->id != NULL; bot++)
    for (guint64 seed = 0; seed < 30; seed++)
      {
        PbDecision one = decide_first (bot, "'RT', 'RR', 'RT', ''", 1, seed);
        PbDecision other = decide_first (bot, "'', 'GV', 'TRRR', 'RRRRRR'", 2 + seed, seed);

        g_assert_cmpmem (&one, sizeof one, &other, sizeof other);
        g_assert_cmpint (one.delay_ms, >, 0);
      }
}

static GBytes *
fingerprint (const char *board, const char *queues)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, "{'board': [%s], 'queues': [%s]}", board,
                                          queues);
  GByteArray *bytes = g_byte_array_new ();

  match3_fingerprint (pb_level_get_body (level), bytes);
  return g_byte_array_free_to_bytes (bytes);
}

static void
test_fingerprint (void)
{
  static const struct
  {
    const char *queues;
    const char *other_board;
    const char *other_queues;
    gboolean equal;
  } cases[] = {
    { "", "'VGTR', 'GRR?', 'TTVG'", "", TRUE },
    { "", "'G?R', 'VRT', 'TRG', 'TGV'", "", TRUE },
    { "", "'PBGV', '?PPG', 'GVBB'", "", TRUE },
    { "", "'RTGV', 'BRRG', 'GVTT'", "", FALSE },
    { "'RT', 'G'", "'VGTR', 'GRR?', 'TTVG'", "'', '', 'G', 'RT'", TRUE },
    { "'RT', 'G'", "'VGTR', 'GRR?', 'TTVG'", "'RT', 'G'", FALSE },
    { "'RT', 'G'", "'RTGV', '?RRG', 'GVTT'", "'R', 'TG'", FALSE },
  };
  g_autoptr (GBytes) none = fingerprint ("\"???\", \"???\", \"???\"", "");

  g_assert_cmpuint (g_bytes_get_size (none), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) one = fingerprint ("'RTGV', '?RRG', 'GVTT'", cases[i].queues);
      g_autoptr (GBytes) other = fingerprint (cases[i].other_board, cases[i].other_queues);

      g_assert_cmpint (g_bytes_equal (one, other), ==, cases[i].equal);
    }
}

#define UNPAINTED "'board': [\"???\", \"???\", \"???\"]"

static void
test_layered_layouts (void)
{
  static const struct
  {
    const char *one;
    const char *other;
    gboolean are_duplicates;
    const char *changed;
  } cases[] = {
    { "'board': ['RT1', 'GRT', 'TGR']", "'board': ['RT2', 'GRT', 'TGR']", FALSE, "[[2, 0]]" },
    { "'board': ['RT.', 'GRT', 'TGR']", "'board': ['RT?', 'GRT', 'TGR']", FALSE, "[[2, 0]]" },
    { UNPAINTED ", 'jelly': ['1..', '...', '...']", UNPAINTED ", 'jelly': ['..1', '...', '...']",
      TRUE, "[[0, 0], [2, 0]]" },
    { UNPAINTED ", 'jelly': ['1..', '...', '...']", UNPAINTED ", 'locks': ['L..', '...', '...']",
      FALSE, "[[0, 0]]" },
    /* A quarter turn makes a row clearer a column clearer. */
    { UNPAINTED ", 'placed': ['.-.', '...', '...']", UNPAINTED ", 'placed': ['...', '|..', '...']",
      TRUE, "[[1, 0], [0, 1]]" },
    { UNPAINTED ", 'placed': ['.-.', '...', '...']", UNPAINTED ", 'placed': ['...', '-..', '...']",
      FALSE, "[[1, 0], [0, 1]]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) one = test_level (&match3_game, "{%s}", cases[i].one);
      g_autoptr (PbLevel) other = test_level (&match3_game, "{%s}", cases[i].other);
      g_autoptr (GByteArray) first = g_byte_array_new ();
      g_autoptr (GByteArray) second = g_byte_array_new ();
      g_autoptr (GArray) cells = pb_cells_new ();
      g_autoptr (JsonNode) json = NULL;

      match3_fingerprint (pb_level_get_body (one), first);
      match3_fingerprint (pb_level_get_body (other), second);
      g_assert_cmpuint (first->len, >, 0);
      g_assert_cmpuint (first->len, ==, second->len);
      g_assert_cmpint (memcmp (first->data, second->data, first->len) == 0, ==,
                       cases[i].are_duplicates);

      match3_compare (pb_level_get_body (one), pb_level_get_body (other), cells);
      json = pb_json_cells (cells);
      test_assert_json (json, "", cases[i].changed);
    }
}

static void
test_compare (void)
{
  g_autoptr (PbLevel) before = test_level (
    &match3_game, "{'board': ['RTG', 'GRT', 'TGR'], 'queues': ['R', 'T']}");
  g_autoptr (PbLevel) after = test_level (
    &match3_game, "{'board': ['RTG', 'GR?', 'TGR', \"???\"], 'queues': ['RG', 'V']}");
  g_autoptr (GArray) cells = pb_cells_new ();
  g_autoptr (JsonNode) json = NULL;

  match3_compare (pb_level_get_body (before), pb_level_get_body (after), cells);
  json = pb_json_cells (cells);
  test_assert_json (json, "", "[[0, -2], [1, -1], [2, 1], [0, 3], [1, 3], [2, 3]]");
}

#define STONE_ABOVE "'board': ['XRT', 'GRT', 'TGR']"
#define STONE_BELOW "'board': ['TGR', 'GRT', 'XRT']"
#define NO_STONE "'board': ['VRT', 'GRT', 'TGR']"
#define PORTAL_A "{'from': 'r3c1', 'to': 'r1c2'}"
#define PORTAL_B "{'from': 'r3c2', 'to': 'r1c3'}"
#define FUSE(moves) ", 'fuses': [{'cell': 'r2c2', 'moves': " #moves "}]"

static void
test_version_2_layouts (void)
{
  static const struct
  {
    const char *one;
    const char *other;
    gboolean repeats;
    const char *cells; /* that differ; NULL if that is not of interest */
  } cases[] = {
    { STONE_ABOVE, STONE_BELOW, TRUE },
    { STONE_ABOVE ", 'gravity': 'slide'", STONE_BELOW ", 'gravity': 'slide'", FALSE },
    { STONE_ABOVE ", 'gravity': 'slide'", "'board': ['TRX', 'TRG', 'RGT'], 'gravity': 'slide'",
      TRUE },
    { STONE_ABOVE ", 'gravity': 'slide'", STONE_ABOVE ", 'gravity': 'stop'", FALSE, "[]" },
    { NO_STONE ", 'gravity': 'slide'", NO_STONE, TRUE, "[]" },
    { NO_STONE FUSE (5), NO_STONE FUSE (6), FALSE, "[[1, 1]]" },
    { NO_STONE ", 'spawners': ['S..', '...', '...']", NO_STONE, FALSE, "[[0, 0]]" },
    { NO_STONE ", 'portals': [" PORTAL_A ", " PORTAL_B "]",
      NO_STONE ", 'portals': [" PORTAL_B ", " PORTAL_A "]", TRUE, "[]" },
    { NO_STONE ", 'portals': [" PORTAL_A ", " PORTAL_B "]", NO_STONE ", 'portals': [" PORTAL_B "]",
      FALSE, "[[1, 0], [0, 2]]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) one = test_level (&match3_game, "{%s}", cases[i].one);
      g_autoptr (PbLevel) other = test_level (&match3_game, "{%s}", cases[i].other);
      g_autoptr (GByteArray) first = g_byte_array_new ();
      g_autoptr (GByteArray) second = g_byte_array_new ();
      g_autoptr (GArray) cells = pb_cells_new ();
      g_autoptr (JsonNode) json = NULL;

      match3_fingerprint (pb_level_get_body (one), first);
      match3_fingerprint (pb_level_get_body (other), second);
      g_assert_cmpint (first->len == second->len
                         && memcmp (first->data, second->data, first->len) == 0,
                       ==, cases[i].repeats);

      match3_compare (pb_level_get_body (one), pb_level_get_body (other), cells);
      json = pb_json_cells (cells);
      if (cases[i].cells != NULL)
        test_assert_json (json, "", cases[i].cells);
    }
}

/* Takes @settings. What it returns has no problem. */
static PbLevel *
generate (JsonNode *settings, guint64 seed, GError **error)
{
  PbLevel *level = match3_generate (&(PbRecipe){ settings, seed }, error);
  g_autofree char *codes = level != NULL ? test_problem_codes (level) : g_strdup ("");

  json_node_unref (settings);
  g_assert_cmpstr (codes, ==, "");
  return level;
}

static void
test_generate_random (void)
{
  for (int difficulty = 0; difficulty <= 100; difficulty += 50)
    {
      g_autoptr (PbLevel) level = generate (
        test_json ("{'difficulty': %d, 'moves': 12, 'symmetric': true}", difficulty), difficulty,
        NULL);
      PbTally tally = simulate (level, MATCH3_BOT_CASUAL, 500);
      const Match3Board *board = &((const Match3Level *) pb_level_get_body (level))->board;

      g_assert_cmpfloat_with_epsilon (pb_tally_get_win_rate (&tally), 0.95 - 0.007 * difficulty,
                                      0.1);
      g_assert_cmpint (match3_board_count (board, MATCH3_EMPTY), ==, 0);
      g_assert_cmpuint (board->columns[MATCH3_PADDING], ==,
                        board->columns[MATCH3_PADDING + board->cols - 1]);
    }
}

static void
test_generate_puzzles (void)
{
  for (int moves = 1; moves <= 4; moves++)
    for (int difficulty = 0; difficulty <= 100; difficulty += 50)
      {
        g_autoptr (PbLevel) level = generate (
          test_json ("{'kind': 'puzzle', 'cols': 6, 'rows': 6, 'moves': %d, 'difficulty': %d}",
                     moves, difficulty),
          moves, NULL);
        g_autoptr (PbSolution) solution = pb_solve (level,
                                                    &(PbSearch){ .budget = PB_DEFAULT_BUDGET });
        JsonNode *first_moves = pb_json_get (solution->details, "firstMoves");
        int n_winning = 0;

        g_assert_cmpint (solution->inputs->len, ==, moves);
        g_assert_false (solution->halts);
        test_assert_json (solution->details, "shortest", "true");
        for (guint i = 0; i < pb_json_length (first_moves); i++)
          n_winning += g_str_equal (
            pb_json_text (pb_json_get (pb_json_at (first_moves, i), "outcome")), "win");
        g_assert_cmpint (n_winning, ==, 5 - difficulty / 25);
      }
}

static void
test_generate_repeats (void)
{
  for (const PbChoice *kind = match3_generator_params[0].choices; kind->value != NULL; kind++)
    {
      g_autoptr (JsonNode) settings = test_json ("{'kind': '%s', 'moves': 2}", kind->value);
      g_autoptr (PbLevel) one = generate (json_node_ref (settings), 1, NULL);
      g_autoptr (PbLevel) again = generate (json_node_ref (settings), 1, NULL);
      g_autoptr (PbLevel) other = generate (json_node_ref (settings), 2, NULL);

      g_assert_true (pb_level_equal (one, again));
      g_assert_false (pb_level_equal (one, other));
    }
}

static void
test_generate_fails (void)
{
  g_autoptr (GError) no_puzzle = NULL;
  g_autoptr (GError) no_end = NULL;

  g_assert_null (
    generate (test_json ("{'kind': 'puzzle', 'cols': 3, 'rows': 3, 'colorCount': 6, 'moves': 200}"),
              1, &no_puzzle));
  g_assert_error (no_puzzle, PB_ERROR, PB_ERROR_LIMIT);
  g_assert_null (generate (test_json ("{'cols': 16, 'rows': 16, 'colorCount': 3}"), 1, &no_end));
  g_assert_error (no_end, PB_ERROR, PB_ERROR_INVALID);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-analysis/bots/grades", test_grades);
  g_test_add_func ("/match3-analysis/bots/long-game", test_long_game);
  g_test_add_func ("/match3-analysis/bots/see-no-refill", test_bots_see_no_refill);
  g_test_add_func ("/match3-analysis/fingerprint", test_fingerprint);
  g_test_add_func ("/match3-analysis/compare", test_compare);
  g_test_add_func ("/match3-analysis/layered-layouts", test_layered_layouts);
  g_test_add_func ("/match3-analysis/version-2-layouts", test_version_2_layouts);
  g_test_add_func ("/match3-analysis/generate/random", test_generate_random);
  g_test_add_func ("/match3-analysis/generate/puzzles", test_generate_puzzles);
  g_test_add_func ("/match3-analysis/generate/repeats", test_generate_repeats);
  g_test_add_func ("/match3-analysis/generate/fails", test_generate_fails);
  return g_test_run ();
}
