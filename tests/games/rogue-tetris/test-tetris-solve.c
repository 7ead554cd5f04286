/* The solver, against puzzles with known answers and against a brute force over single keys. */

#include "pb-solve.h"
#include "support.h"
#include "tetris-reach.h"

#define N_RANDOM_PUZZLES 40

#define SHAFT "'#########.', '#########.', '#########.', '#########.'"
#define T_SLOT "'####......', '###...####', '####.#####'"

static PbSolution *
solve (PbLevel *level, guint64 budget)
{
  return pb_solve (level, &(PbSearch){ .seed = PB_DEFAULT_SEED, .budget = budget });
}

static int
count_landings (const char *rows, TetrisKind kind)
{
  g_autoptr (PbLevel) level = test_level (&rogue_tetris_game, "{'board': [%s]}", rows);
  const TetrisLevel *body = pb_level_get_body (level);
  TetrisPiece landings[TETRIS_N_POSITIONS];

  return tetris_list_landings (&body->board, tetris_piece_new (kind), landings);
}

/* On a flat floor, an outline that is w wide has 11 - w places. */
static void
test_landings (void)
{
  g_assert_cmpint (count_landings ("", TETRIS_O), ==, 9);
  g_assert_cmpint (count_landings ("", TETRIS_I), ==, 7 + 10);
  g_assert_cmpint (count_landings ("", TETRIS_S), ==, 8 + 9);
  g_assert_cmpint (count_landings ("", TETRIS_T), ==, 8 + 9 + 8 + 9);
  g_assert_cmpint (count_landings ("", TETRIS_BOMB), ==, 10);
  /* Two more under the shelf. */
  g_assert_cmpint (count_landings ("'##........', '..........', '..........'", TETRIS_O), ==, 11);
}

typedef struct
{
  const char *name;
  const char *data;
  PbVerdict verdict;
  const char *why;
} Puzzle;

static const Puzzle puzzles[] = {
  { "shaft", "'board': [" SHAFT "], 'sequence': 'I', 'maxPieces': 1, 'goal': {'lines': 4}",
    PB_VERDICT_SOLVED, "1 piece meets" },
  /* A J reaches two rows into the shaft. */
  { "wrong-piece", "'board': [" SHAFT "], 'sequence': 'J', 'maxPieces': 1, 'goal': {'lines': 3}",
    PB_VERDICT_IMPOSSIBLE, "No way" },
  { "too-few-cells", "'sequence': 'IIII', 'maxPieces': 4, 'goal': {'lines': 2}",
    PB_VERDICT_IMPOSSIBLE, "too few cells" },
  { "five-squares", "'sequence': 'OOOOO', 'maxPieces': 5, 'goal': {'lines': 2}", PB_VERDICT_SOLVED,
    "5 pieces" },
  /* Lying flat, each S leaves a cell by the wall that no other S can fill. */
  { "five-esses", "'sequence': 'SSSSS', 'maxPieces': 5, 'goal': {'lines': 2}",
    PB_VERDICT_IMPOSSIBLE, "No way" },
  { "tuck",
    "'board': ['##........', '....######', '....######'], 'sequence': 'OO', 'maxPieces': 2,"
    "'goal': {'lines': 2}",
    PB_VERDICT_SOLVED, "2 pieces" },
  { "spin", "'board': [" T_SLOT "], 'sequence': 'T', 'maxPieces': 1, 'goal': {'lines': 2}",
    PB_VERDICT_SOLVED, "1 piece" },
  /* The T slides under the roof pointing up, and the last kick takes it one left and two down. */
  { "kick",
    "'board': ['##........', '#.........', '#.########', '#..#######', '#.########'],"
    "'sequence': 'T', 'maxPieces': 1, 'goal': {'lines': 3}",
    PB_VERDICT_SOLVED, "1 piece" },
  { "sealed",
    "'board': ['#####.....', '..########', '..########'], 'sequence': 'O', 'maxPieces': 1,"
    "'goal': {'lines': 1}",
    PB_VERDICT_IMPOSSIBLE, "No way" },
  { "no-hold", "'board': [" SHAFT "], 'sequence': 'OI', 'maxPieces': 1, 'goal': {'lines': 4}",
    PB_VERDICT_IMPOSSIBLE, "No way" },
  { "hold",
    "'board': [" SHAFT "], 'sequence': 'OI', 'maxPieces': 1, 'goal': {'lines': 4},"
    "'startUpgrades': ['hold']",
    PB_VERDICT_SOLVED, "1 piece" },
  /* 100 for the first line; then 800, or 960 with the multiplier, or 1100 with the bonus. */
  { "right-card",
    "'board': ['######....', " SHAFT "], 'sequence': 'II', 'maxPieces': 2, 'firstLevelExp': 10,"
    "'offers': [['scoreMultiplier', 'tetrisBonus']], 'goal': {'score': 1200}",
    PB_VERDICT_SOLVED, "2 pieces" },
  { "no-card-is-enough",
    "'board': ['######....', " SHAFT "], 'sequence': 'II', 'maxPieces': 2, 'firstLevelExp': 10,"
    "'offers': [['scoreMultiplier', 'tetrisBonus']], 'goal': {'score': 1201}",
    PB_VERDICT_IMPOSSIBLE, "No way" },
  /* Four lines give 80 EXP. */
  { "level",
    "'board': [" SHAFT "], 'sequence': 'I', 'maxPieces': 1, 'firstLevelExp': 80,"
    "'goal': {'level': 2}",
    PB_VERDICT_SOLVED, "1 piece" },
  { "supply-as-limit",
    "'board': [" SHAFT "], 'sequence': 'OI', 'goal': {'lines': 4},"
    "'weights': {'I': 0, 'O': 0, 'T': 0, 'S': 0, 'Z': 0, 'J': 0, 'L': 0}",
    PB_VERDICT_SOLVED, "2 pieces" },
  { "endless", "", PB_VERDICT_UNKNOWN, "needs a goal" },
  { "random", "'goal': {'lines': 1}, 'maxPieces': 9", PB_VERDICT_UNKNOWN, "scripted pieces" },
  { "no-limit", "'goal': {'lines': 1}, 'sequence': 'I'", PB_VERDICT_UNKNOWN, "a piece limit" },
};

static void
test_puzzle (gconstpointer data)
{
  const Puzzle *puzzle = data;
  g_autoptr (PbLevel) level = test_level (&rogue_tetris_game, "{%s}", puzzle->data);
  g_autoptr (PbSolution) solution = solve (level, PB_QUICK_BUDGET);

  g_assert_cmpstr (pb_verdict_name (solution->verdict), ==, pb_verdict_name (puzzle->verdict));
  test_assert_contains (solution->why, puzzle->why);
  g_assert_false (solution->spent_budget);
}

/* The O must cross a tower in the eighth column, which it cannot do at ten rows a tick. */
static void
test_gravity (void)
{
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (PbLevel) slow = NULL;
  g_autoptr (PbLevel) fast = NULL;
  g_autoptr (PbSolution) win = NULL;
  g_autoptr (PbSolution) doubt = NULL;

  for (int i = 0; i < 12; i++)
    g_string_append (rows, "'.......#..', ");
  slow = test_level (&rogue_tetris_game,
                     "{'board': [%s '########..'], 'sequence': 'O', 'maxPieces': 1,"
                     " 'goal': {'lines': 1}}",
                     rows->str);
  fast = pb_level_with_param (slow, "fallMs", pb_json_int (1), NULL);
  win = solve (slow, PB_QUICK_BUDGET);
  doubt = solve (fast, PB_QUICK_BUDGET);

  g_assert_cmpint (win->verdict, ==, PB_VERDICT_SOLVED);
  g_assert_cmpint (doubt->verdict, ==, PB_VERDICT_UNKNOWN);
  test_assert_contains (doubt->why, "too fast");
}

static void
test_budget (void)
{
  g_autoptr (PbLevel) level = test_level (
    &rogue_tetris_game, "{'sequence': 'SZSZSZSZSZ', 'maxPieces': 10, 'goal': {'lines': 4}}");
  g_autoptr (PbSolution) solution = solve (level, 500);

  g_assert_cmpint (solution->verdict, ==, PB_VERDICT_UNKNOWN);
  g_assert_true (solution->spent_budget);
}

static void
test_chance (void)
{
  static const struct
  {
    const char *data;
    gboolean uses_chance;
  } cases[] = {
    { "'sequence': 'IOT'", FALSE },
    { "'sequence': 'IO'", TRUE },
    { "'sequence': 'IOT', 'startUpgrades': ['hold']", TRUE },
    { "'sequence': 'IOTS', 'startUpgrades': ['hold']", FALSE },
    { "'sequence': 'IOT', 'startUpgrades': ['stabilize']", TRUE },
    { "'sequence': 'IOT', 'firstLevelExp': 10", TRUE },
    { "'sequence': 'IOT', 'firstLevelExp': 10, 'offers': [['slowFall']]", FALSE },
    { "'sequence': 'IOT', 'firstLevelExp': 10, 'offers': [['stabilize']]", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (
        &rogue_tetris_game, "{'board': [" SHAFT "], 'maxPieces': 3, 'goal': {'lines': 4}, %s}",
        cases[i].data);

      g_assert_cmpint (pb_level_uses_chance (level), ==, cases[i].uses_chance);
    }
}

static guint
hash_state (gconstpointer data)
{
  const TetrisState *state = data;
  guint hash = (state->piece.at.row * 16 + state->piece.at.col) * 4 + state->piece.turns;

  for (int row = 0; row < TETRIS_ROWS; row++)
    hash = hash * 1000003 + tetris_board_get_row (&state->board, row);
  return hash;
}

static gboolean
states_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (TetrisState)) == 0;
}

/* Presses every key and takes every card in every state, with no bounds. @seen holds the states
 * that have been tried, without their timers, since no time passes. */
static gboolean
can_win (const TetrisState *state, const TetrisLevel *level, GHashTable *seen)
{
  TetrisState bare = *state;
  gboolean is_choosing = tetris_is_choosing (state);

  if (state->base.status != PB_STATUS_PLAYING)
    return state->base.status == PB_STATUS_WON;

  bare.lock_ms = 0;
  bare.lowest_row = 0;
  bare.resets = 0;
  if (!g_hash_table_add (seen, g_memdup2 (&bare, sizeof bare)))
    return FALSE;

  for (int i = 0; i < (is_choosing ? state->offer.length : TETRIS_N_KEYS); i++)
    {
      PbInput input = { .command = is_choosing ? TETRIS_COMMAND_PICK : TETRIS_COMMAND_PRESS,
                        .a = i };
      g_autofree TetrisState *next = g_memdup2 (state, sizeof *state);

      tetris_input (&next->base, level, 0, input, NULL);
      if (can_win (next, level, seen))
        return TRUE;
    }
  return FALSE;
}

/* Ragged rows with their gaps close together, so that two pieces often clear some. */
static PbLevel *
make_puzzle (PbRng *rng)
{
  static const char *const extras[] = {
    "",
    ", 'startUpgrades': ['hold']",
    ", 'startUpgrades': ['stabilize'], 'upgrades': {'stabilize': {'amount': 100}}",
    ", 'startUpgrades': ['sweeper'], 'upgrades': {'sweeper': {'amount': 1}}",
    ", 'offers': [['comboBonus', 'decompress', 'expBoost']]",
  };
  static const char *const goals[] = { "'lines': 2", "'lines': 3", "'score': 300", "'level': 3" };
  g_autoptr (GString) rows = g_string_new ("'..........'");
  int left = pb_rng_below (rng, TETRIS_COLS - 3);
  char sequence[4] = "";
  const char *goal = goals[pb_rng_below (rng, G_N_ELEMENTS (goals))];

  for (int row = 0; row < 4; row++)
    {
      char text[] = "##########";

      for (int i = 0; i < 3; i++)
        text[left + pb_rng_below (rng, 4)] = '.';
      g_string_append_printf (rows, ", '%s'", text);
    }
  /* A short fall keeps the brute force quick. */
  for (int row = 0; row < 10; row++)
    g_string_append (rows, ", '#.#.#.#.#.'");
  for (int i = 0; i < 3; i++)
    sequence[i] = TETRIS_LETTERS[pb_rng_between (rng, TETRIS_I, TETRIS_L)];

  return test_level (&rogue_tetris_game,
                     "{'board': [%s], 'sequence': '%s', 'maxPieces': 2, 'goal': {%s},"
                     " 'firstLevelExp': 10, 'expBase': 12, 'expPerLevel': 0 %s}",
                     rows->str, sequence, goal, extras[pb_rng_below (rng, G_N_ELEMENTS (extras))]);
}

static void
test_brute_force (void)
{
  PbRng rng = { 6 };
  int n_solved = 0;

  for (int i = 0; i < N_RANDOM_PUZZLES; i++)
    {
      g_autoptr (PbLevel) level = make_puzzle (&rng);
      g_autoptr (PbRun) run = pb_run_new (level, PB_DEFAULT_SEED);
      g_autoptr (PbSolution) solution = solve (level, PB_QUICK_BUDGET);
      g_autoptr (GHashTable) seen = g_hash_table_new_full (hash_state, states_equal, g_free, NULL);
      gboolean is_winnable = can_win ((const TetrisState *) pb_run_get_state (run),
                                      pb_level_get_body (level), seen);

      g_assert_cmpint (solution->verdict, ==,
                       is_winnable ? PB_VERDICT_SOLVED : PB_VERDICT_IMPOSSIBLE);
      n_solved += is_winnable;
    }

  g_assert_cmpint (n_solved, >=, N_RANDOM_PUZZLES / 6);
  g_assert_cmpint (n_solved, <=, N_RANDOM_PUZZLES * 5 / 6);
}

/* Each sample puzzle is proved for every seed, and is impossible without what its notes say it
 * needs. */
static void
test_samples (void)
{
  static const struct
  {
    const char *id;
    const char *key;
    const char *value;
  } cases[] = {
    { "four-at-once", "sequence", "'IO'" },
    { "put-it-aside", "startUpgrades", "[]" },
    { "demolition", "offers", "[['scoreMultiplier', 'slowFall']]" },
    { "under-the-eaves", "sequence", "'OJ'" },
    { "clean-sweep", "maxPieces", "5" },
  };
  g_autofree char *path = test_source_path ("levels/rogue-tetris.json");
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      g_autoptr (PbLevel) without = pb_level_with_param (level, cases[i].key,
                                                         test_json ("%s", cases[i].value), NULL);
      g_autoptr (PbSolution) win = solve (level, PB_QUICK_BUDGET);
      g_autoptr (PbSolution) proof = solve (without, PB_QUICK_BUDGET);

      g_assert_cmpstr (pb_level_get_id (level), ==, cases[i].id);
      g_assert_false (pb_level_uses_chance (level));
      g_assert_cmpint (win->verdict, ==, PB_VERDICT_SOLVED);
      g_assert_cmpint (proof->verdict, ==, PB_VERDICT_IMPOSSIBLE);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tetris/solve/landings", test_landings);
  for (guint i = 0; i < G_N_ELEMENTS (puzzles); i++)
    {
      g_autofree char *path = g_strconcat ("/tetris/solve/puzzle/", puzzles[i].name, NULL);

      g_test_add_data_func (path, &puzzles[i], test_puzzle);
    }
  g_test_add_func ("/tetris/solve/gravity", test_gravity);
  g_test_add_func ("/tetris/solve/budget", test_budget);
  g_test_add_func ("/tetris/solve/chance", test_chance);
  g_test_add_func ("/tetris/solve/brute-force", test_brute_force);
  g_test_add_func ("/tetris/solve/samples", test_samples);
  return g_test_run ();
}
