#include "pb-batch.h"
#include "support.h"
#include "tetris-evaluate.h"
#include "tetris-rules.h"

#define MINUTE_MS 60000
#define ONLY_SCRIPTED "'weights': {'I': 0, 'O': 0, 'T': 0, 'S': 0, 'Z': 0, 'J': 0, 'L': 0}"

static PbLevel *
make_level (const char *members)
{
  return test_level (&rogue_tetris_game, "{%s}", members);
}

static PbTally
play (const char *members, const char *bot, int n_runs)
{
  g_autoptr (PbLevel) level = make_level (members);
  PbBatch batch = { .bot = pb_bots_find (&rogue_tetris_game, bot, NULL),
                    .seed = 1,
                    .n_runs = n_runs };
  PbTally tally = { 0 };

  g_assert_true (pb_batch_tally (level, batch, NULL, &tally, NULL));
  /* Only an endless run may be cut off, and few of them are. */
  g_assert_cmpint (tally.undecided, <=, pb_level_is_endless (level) ? n_runs / 20 : 0);
  return tally;
}

static gint64
get_mean (const char *members, const char *bot, int n_runs, const char *key)
{
  PbTally tally = play (members, bot, n_runs);

  for (int i = 0; i < pb_metrics_count (&rogue_tetris_game); i++)
    if (g_str_equal (pb_metrics_get (&rogue_tetris_game, i)->key, key))
      return tally.sums[i] / n_runs;
  g_assert_not_reached ();
}

/* The evaluator */

static void
check_features (const char *board,
                TetrisKind kind,
                int turns,
                int col,
                TetrisFeatures expected,
                int points)
{
  g_autoptr (PbLevel) level = test_level (&rogue_tetris_game, "{'board': [%s]}", board);
  const TetrisOutline *outline = tetris_outline_get (kind, turns);
  TetrisStack stack;
  TetrisSpot spot;
  TetrisFeatures features;

  tetris_stack_init (&stack, &((const TetrisLevel *) pb_level_get_body (level))->board);
  spot = tetris_stack_drop (&stack, outline, col);
  g_assert_cmpint (tetris_stack_evaluate (&stack, outline, spot), ==,
                   (gint64) points * TETRIS_POINT);

  features = tetris_stack_place (&stack, outline, spot);
  g_assert_cmpint (features.landing_halves, ==, expected.landing_halves);
  g_assert_cmpint (features.eroded_cells, ==, expected.eroded_cells);
  g_assert_cmpint (features.row_transitions, ==, expected.row_transitions);
  g_assert_cmpint (features.column_transitions, ==, expected.column_transitions);
  g_assert_cmpint (features.holes, ==, expected.holes);
  g_assert_cmpint (features.wells, ==, expected.wells);
}

static void
test_features (void)
{
  /* #.#.OO....  6 row transitions; each of the 21 empty rows above has 2
   * #.##OO..#.  6
   * ###.#####.  4
   * The column with the hole has 3 transitions, the others 1. The wells are 2, 1, 1 and 2 deep. */
  check_features ("'#.#.......', '#.##....#.', '###.#####.'", TETRIS_O, 0, 4,
                  (TetrisFeatures){ 4, 0, 16 + 42, 12, 1, 3 + 1 + 1 + 3 }, -2 - 58 - 12 - 4 - 8);

  /* An upright I loses two cells in two lines, and its other two stay by the wall. */
  check_features ("'#########.', '#########.'", TETRIS_I, 1, 9,
                  (TetrisFeatures){ 4, 2 * 2, 24 * 2, 10, 0, 0 }, -2 + 4 - 48 - 10);

  /* A bomb leaves ###...###. over #########. */
  check_features ("'#########.', '#########.'", TETRIS_BOMB, 0, 4,
                  (TetrisFeatures){ 0, 0, 4 + 2 + 44, 10, 0, 3 }, -50 - 10 - 3);
}

static void
check_placement (TetrisBoard board, TetrisPiece piece)
{
  const TetrisOutline *outline = tetris_outline_get (piece.kind, piece.turns);
  TetrisSpot spot = tetris_outline_locate (outline, piece);
  PbCell cells[TETRIS_BOX];
  int n_cells = tetris_piece_get_cells (piece, cells);
  TetrisStack foreseen;
  TetrisStack real;
  int value;

  tetris_stack_init (&foreseen, &board);
  value = tetris_stack_evaluate (&foreseen, outline, spot);
  g_assert_cmpint (value, ==,
                   tetris_features_get_value (tetris_stack_place (&foreseen, outline, spot)));

  for (int i = 0; i < n_cells; i++)
    tetris_board_set (&board, cells[i], piece.kind);
  for (int row = 0; row < TETRIS_ROWS; row++)
    if (tetris_board_get_row (&board, row) == TETRIS_FULL_ROW)
      tetris_board_remove_row (&board, row);
  tetris_stack_init (&real, &board);
  g_assert_cmpmem (foreseen.columns, sizeof foreseen.columns, real.columns, sizeof real.columns);
}

/* Wherever a piece can rest, under an overhang too, the short cut and the board agree. */
static void
test_random_placements (void)
{
  PbRng rng = { 1 };

  for (int i = 0; i < 20000; i++)
    {
      TetrisPiece piece = { .kind = pb_rng_between (&rng, TETRIS_I, TETRIS_L) };
      int top = pb_rng_below (&rng, TETRIS_ROWS);
      int percent = pb_rng_between (&rng, 20, 95);
      TetrisBoard board;

      tetris_board_clear (&board);
      for (int row = top; row < TETRIS_ROWS; row++)
        for (int col = 0; col < TETRIS_COLS; col++)
          if (pb_rng_below (&rng, 100) < percent)
            tetris_board_set (&board, (PbCell){ col, row }, TETRIS_RUBBLE);

      piece.turns = pb_rng_below (&rng, TETRIS_N_TURNS);
      piece.at.col = pb_rng_between (&rng, -2, TETRIS_COLS - 1);
      piece.at.row = pb_rng_between (&rng, -TETRIS_HIDDEN_ROWS, top);
      if (tetris_board_fits (&board, piece))
        check_placement (board, tetris_board_drop (&board, piece));
    }
}

/* Play */

static void
test_grades (void)
{
  const char *level = "'goal': {'lines': 40}";
  PbTally novice = play (level, "novice", 40);
  PbTally casual = play (level, "casual", 40);
  PbTally expert = play (level, "expert", 40);

  g_assert_cmpint (expert.wins, ==, 40);
  g_assert_cmpint (expert.wins, >, casual.wins);
  g_assert_cmpint (casual.wins, >, novice.wins);
}

static void
test_endless (void)
{
  gint64 novice_ms = get_mean ("", "novice", 40, "timeMs");
  gint64 casual_ms = get_mean ("", "casual", 60, "timeMs");

  g_assert_cmpfloat_with_epsilon ((double) novice_ms / MINUTE_MS, 2, 1);
  g_assert_cmpfloat_with_epsilon ((double) casual_ms / MINUTE_MS, 7.5, 2.5);
}

static void
test_gravity (void)
{
  gint64 slow = get_mean ("'goal': {'lines': 40}", "casual", 30, "lines");
  gint64 fast = get_mean ("'goal': {'lines': 40}, 'fallMs': 120", "casual", 30, "lines");
  gint64 instant = get_mean ("'goal': {'lines': 40}, 'fallMs': 1", "casual", 30, "lines");

  g_assert_cmpint (slow, >, fast);
  g_assert_cmpint (fast, >, instant);
  /* Even where a piece is on the stack at once, a quick hand can slide it into place. */
  g_assert_cmpint (play ("'goal': {'lines': 4}, 'fallMs': 1", "expert", 10).wins, >=, 8);
}

static void
test_upgrades_help (void)
{
  static const char *const upgrades[] = { "'hold'", "'bomb'", "'sweeper'", "'extraPreview'" };
  const char *base = "'firstLevelExp': 99999, 'maxPieces': 200";
  gint64 without = get_mean (base, "novice", 100, "pieces");

  for (guint i = 0; i < G_N_ELEMENTS (upgrades); i++)
    {
      g_autofree char *level = g_strdup_printf ("%s, 'startUpgrades': [%s]", base, upgrades[i]);

      g_assert_cmpint (get_mean (level, "novice", 100, "pieces"), >, without);
    }
}

static void
test_hold (void)
{
  /* Only the I clears four lines, and only one piece may land. */
  const char *level = "'board': ['#########.', '#########.', '#########.', '#########.'], "
                      "'sequence': 'SI', 'maxPieces': 1, 'goal': {'lines': 4}, "
                      "'startUpgrades': ['hold']";

  g_assert_cmpint (play (level, "expert", 1).wins, ==, 1);
}

/* A line pays 100 alone, and 200 as one of four. */
static void
test_builds_for_bonus (void)
{
  const char *level =
    "'goal': {'lines': 200}, 'firstLevelExp': 99999, "
    "'startUpgrades': ['tetrisBonus'], 'upgrades': {'tetrisBonus': {'amount': 1}}";

  gint64 without = get_mean ("'goal': {'lines': 200}, 'firstLevelExp': 99999", "expert", 5,
                             "score");

  /* The bonus itself pays 50 points at most. */
  g_assert_cmpint (get_mean (level, "expert", 5, "score"), >, without * 105 / 100);
}

static void
test_cards (void)
{
  g_autoptr (PbLevel) level = make_level ("'offers': [['gambler', 'sweeper', 'moreChoices']]");
  g_autoptr (PbRun) run = pb_run_new (level, 1);
  g_autofree gpointer memory = g_malloc0 (
    pb_game_get_analysis (&rogue_tetris_game)->memory_size (pb_level_get_body (level)));
  PbBotState bot_state = { .skill = pb_bots_find (&rogue_tetris_game, "expert", NULL)->skill,
                           .memory = memory };
  PbDecision decision;

  pb_run_input (run, 0, (PbInput){ .command = TETRIS_SETUP_LEVEL_UP });
  decision = pb_game_get_analysis (&rogue_tetris_game)
               ->decide (&bot_state, pb_run_get_state (run), pb_level_get_body (level), 0);
  g_assert_cmpint (decision.input.command, ==, TETRIS_COMMAND_CHOOSE);
  g_assert_cmpint (decision.input.a, ==, TETRIS_SWEEPER);
}

static TetrisState
see_start (const char *sequence, guint64 seed)
{
  g_autoptr (PbLevel) level = test_level (
    &rogue_tetris_game,
    "{'sequence': '%s', 'startUpgrades': ['bomb'], 'upgrades': {'bomb': {'amount': 2}}}", sequence);
  g_autoptr (PbRun) run = pb_run_new (level, seed);
  TetrisState seen;

  memcpy (&seen, pb_run_get_state (run), sizeof seen);
  pb_game_get_analysis (&rogue_tetris_game)->conceal (&seen.base, pb_level_get_body (level), 0);
  return seen;
}

/* The preview shows a bomb, and not the piece behind it. */
static void
test_conceal (void)
{
  TetrisState a = see_start ("TIO", 1);
  TetrisState b = see_start ("TSZ", 2);

  g_assert_cmpmem (a.queue, sizeof a.queue, b.queue, sizeof b.queue);
  g_assert_cmpuint (a.piece_rng.state, ==, b.piece_rng.state);
  g_assert_cmpuint (a.offer_rng.state, ==, b.offer_rng.state);
  g_assert_cmpuint (a.luck_rng.state, ==, b.luck_rng.state);
}

/* Levels */

static void
test_uses_chance (void)
{
  static const struct
  {
    const char *level;
    gboolean uses_chance;
  } cases[] = {
    { "", TRUE },
    { "'sequence': 'IOT'", TRUE },
    { "'sequence': 'IOT', " ONLY_SCRIPTED, FALSE },
    { "'sequence': 'IOT', 'maxPieces': 3", FALSE },
    { "'sequence': 'IOT', 'maxPieces': 4", TRUE },
    { "'sequence': 'IOT', 'maxPieces': 3, 'startUpgrades': ['hold']", TRUE },
    { "'sequence': 'IOT', 'maxPieces': 3, 'startUpgrades': ['stabilize']", TRUE },
    { "'sequence': 'IOT', 'maxPieces': 3, 'firstLevelExp': 10", TRUE },
    { "'sequence': 'IOT', 'maxPieces': 3, 'firstLevelExp': 10, 'offers': [['bomb']]", FALSE },
    { "'sequence': 'IOT', 'maxPieces': 3, 'firstLevelExp': 10, 'offers': [['stabilize']]", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = make_level (cases[i].level);

      g_test_message ("%s", cases[i].level);
      g_assert_cmpint (
        pb_game_get_analysis (&rogue_tetris_game)->uses_chance (pb_level_get_body (level)), ==,
        cases[i].uses_chance);
    }
}

/* A puzzle is what the solver takes on. */
static void
test_is_puzzle (void)
{
  static const struct
  {
    const char *level;
    gboolean is_puzzle;
  } cases[] = {
    { "'maxPieces': 3", FALSE },
    { "'sequence': 'IOT'", FALSE },
    { "'sequence': 'IOT', 'maxPieces': 3", TRUE },
    { "'sequence': 'IOT', " ONLY_SCRIPTED, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = make_level (cases[i].level);

      g_assert_cmpint (
        pb_game_get_analysis (&rogue_tetris_game)->solver.is_puzzle (pb_level_get_body (level)), ==,
        cases[i].is_puzzle);
    }
}

static GBytes *
get_fingerprint (const char *members)
{
  g_autoptr (PbLevel) level = make_level (members);
  GByteArray *bytes = g_byte_array_new ();

  pb_game_get_analysis (&rogue_tetris_game)->fingerprint (pb_level_get_body (level), bytes);
  return g_byte_array_free_to_bytes (bytes);
}

static void
test_fingerprint (void)
{
  g_autoptr (GBytes) plain = get_fingerprint ("'board': ['JJJ..#####'], 'sequence': 'SL'");
  g_autoptr (GBytes) mirrored = get_fingerprint ("'board': ['#####..TTT'], 'sequence': 'ZJ'");
  g_autoptr (GBytes) other = get_fingerprint ("'board': ['#####..TTT'], 'sequence': 'SL'");
  g_autoptr (GBytes) none = get_fingerprint ("'fallMs': 100");

  g_assert_true (g_bytes_equal (plain, mirrored));
  g_assert_false (g_bytes_equal (plain, other));
  g_assert_cmpuint (g_bytes_get_size (none), ==, 0);
}

static void
test_compare (void)
{
  g_autoptr (PbLevel) before = make_level ("'board': ['JJJ..#####']");
  g_autoptr (PbLevel) after = make_level ("'board': ['JJJ.######']");
  g_autoptr (GArray) cells = g_array_new (FALSE, FALSE, sizeof (PbCell));

  pb_game_get_analysis (&rogue_tetris_game)
    ->compare (pb_level_get_body (before), pb_level_get_body (after), cells);
  g_assert_cmpuint (cells->len, ==, 1);
  g_assert_true (pb_cell_equal (g_array_index (cells, PbCell, 0), (PbCell){ 4, 19 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/tetris/evaluate/features", test_features);
  g_test_add_func ("/tetris/evaluate/random-placements", test_random_placements);
  g_test_add_func ("/tetris/bots/grades", test_grades);
  g_test_add_func ("/tetris/bots/gravity", test_gravity);
  g_test_add_func ("/tetris/bots/upgrades-help", test_upgrades_help);
  g_test_add_func ("/tetris/bots/hold", test_hold);
  g_test_add_func ("/tetris/bots/cards", test_cards);
  g_test_add_func ("/tetris/bots/conceal", test_conceal);
  g_test_add_func ("/tetris/analysis/uses-chance", test_uses_chance);
  g_test_add_func ("/tetris/analysis/is-puzzle", test_is_puzzle);
  g_test_add_func ("/tetris/analysis/fingerprint", test_fingerprint);
  g_test_add_func ("/tetris/analysis/compare", test_compare);
  g_test_add_func ("/tetris/bots/builds-for-bonus", test_builds_for_bonus);
  g_test_add_func ("/tetris/bots/endless", test_endless);
  return g_test_run ();
}
