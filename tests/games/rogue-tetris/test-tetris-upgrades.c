/* The 15 upgrades of Rogue Tetris, once and stacked. */

#include "tetris-scene.h"

#define N_TRIES 2000

#define WITH(id) "'startUpgrades': ['" #id "'],"
#define BALANCE(id, members) "'upgrades': {'" #id "': {" members "}},"
#define TWICE(id) "'startUpgrades': ['" #id "', '" #id "']," BALANCE (id, "'max': 2")
#define SURE_STABILIZE ONLY (I) WITH (stabilize) BALANCE (stabilize, "'amount': 100")
#define STAIRS BOARD ("'#.........', '##........', '###.......'")
#define ROW(row) "'pieceCells.0.1': " #row ","

/* clang-format off */
static const TetrisScene scenes[] = {
  { "maximum", "", {
    { X2 (GRANT (hold)) X5 (GRANT (extraPreview)) X5 (GRANT (expBoost)),
      "'upgrades': {'hold': 1, 'extraPreview': 4, 'expBoost': 5}" } } },

  { "score-multiplier/stacks", ONLY (I) WITH (scoreMultiplier) BOARD (X2 (GAP)), {
    { DROP, "'score': 120, 'exp': 10" },
    { GRANT (scoreMultiplier) DROP, "'score': 260" } } },
  { "score-multiplier/rounds-down",
    ONLY (I) WITH (scoreMultiplier) BOARD (GAP) "'lineScores': [9, 0, 0, 0]", {
    { DROP, "'score': 10" } } },
  { "score-multiplier/leaves-bonuses-alone",
    ONLY (I) NO_LEVEL_UP BOARD (X4 (X2 (WELL)))
    "'startUpgrades': ['scoreMultiplier', 'tetrisBonus', 'comboBonus']", {
    { DOWN_THE_WELL, "'score': 1260" },
    { DOWN_THE_WELL, "'score': 2620" } } },

  { "combo-bonus", ONLY (I) WITH (comboBonus) BOARD (X4 (GAP)), {
    { DROP, "'score': 100" },
    { DROP, "'score': 300" },
    { GRANT (comboBonus) DROP, "'score': 700" },
    { X3 (PRESS (left)) DROP, "'score': 700, 'combo': 0" } } },

  { "tetris-bonus", ONLY (I) NO_LEVEL_UP WITH (tetrisBonus) BOARD (X4 (X2 (WELL)) X3 (WELL)), {
    { DOWN_THE_WELL, "'score': 1100" },
    { GRANT (tetrisBonus) DOWN_THE_WELL, "'score': 2500" },
    { DOWN_THE_WELL, "'score': 3000" } } },

  /* Nine rows take 9 * 800 / 0.9 = 8000 ms, or 9 * 800 / 0.81 = 8889 ms. */
  { "slow-fall/once", ONLY (I) WITH (slowFall), {
    { WAIT (7990), ROW (8) },
    { WAIT (10), ROW (9) } } },
  { "slow-fall/twice", ONLY (I) TWICE (slowFall), {
    { WAIT (8880), ROW (8) },
    { WAIT (10), ROW (9) } } },

  { "extra-preview", "'sequence': 'IOTSZJL'," WITH (extraPreview), {
    { "", "'next': ['O', 'T']" },
    { X3 (GRANT (extraPreview)), "'next': ['O', 'T', 'S', 'Z', 'J']" },
    { DROP, "'next': ['T', 'S', 'Z', 'J', 'L']" } } },

  { "hold/once-a-piece", "'sequence': 'TOIL'," WITH (hold), {
    { PRESS (rotate) PRESS (left) WAIT (2000) PRESS (hold), "'held': 'T', 'piece': 'O', 'next': ['I']" },
    { PRESS (hold), "'held': 'T', 'piece': 'O'" },
    { DROP PRESS (hold),
      "'held': 'I', 'next': ['L'], 'pieceCells': [[4, -1], [3, 0], [4, 0], [5, 0]]" } } },
  { "hold/twice", "'sequence': 'TO'," TWICE (hold), {
    { X2 (PRESS (hold)), "'held': 'O', 'piece': 'T'" },
    { PRESS (hold), "'held': 'O', 'piece': 'T'" } } },
  { "hold/comes-last", "'sequence': 'TO'," ONLY (SCRIPTED) WITH (hold), {
    { PRESS (hold) DROP, "'held': null, 'piece': 'T'" },
    { PRESS (hold), "'held': null, 'piece': 'T'" },
    { DROP, "'reason': 'out-of-pieces'" } } },

  { "sweeper/past-ten", ONLY (I) NO_LEVEL_UP WITH (sweeper) BOARD (X4 (X3 (WELL)) GAP "'.T........'"), {
    { X2 (DOWN_THE_WELL), "'lines': 8, 'board.19': '.T........'" },
    { DOWN_THE_WELL,
      "'lines': 12, 'score': 2400, 'exp': 240, 'board.18': " EMPTY "'board.19': " GAP } } },
  { "sweeper/at-ten", ONLY (I) NO_LEVEL_UP WITH (sweeper) BOARD (X4 (X3 (GAP))), {
    { X3 (X3 (DROP)), "'board.17': " GAP },
    { DROP, "'lines': 10, 'board.18': " EMPTY "'board.19': " GAP },
    { DROP, "'lines': 11" } } },
  { "sweeper/two-multiples-at-once",
    ONLY (I) WITH (sweeper) BALANCE (sweeper, "'amount': 2") BOARD (X4 (WELL) X3 (GAP)), {
    { DOWN_THE_WELL, "'board.18': " EMPTY "'board.19': " GAP } } },
  { "sweeper/twice", ONLY (I) NO_LEVEL_UP TWICE (sweeper) BOARD (X4 (X3 (WELL)) X3 (GAP)), {
    { X3 (DOWN_THE_WELL), "'board.18': " EMPTY "'board.19': " GAP } } },

  { "bomb/fifteenth", ONLY (I) WITH (bomb), {
    { X4 (X3 (DROP)) DROP, "'piece': 'I', 'next': ['B']" },
    { DROP, "'piece': 'B', 'pieceCells': [[4, 0]], 'next': ['I']" },
    { DROP, "'board.5': " EMPTY "'board.6': '......I...', 'board.7': '...IIII...', 'score': 0" } } },
  { "bomb/in-a-corner",
    "'sequence': 'IT'," WITH (bomb) BALANCE (bomb, "'amount': 2") BOARD (X3 (WELL)), {
    { DROP X5 (PRESS (right)) DROP,
      "'board.17': " WELL "'board.18': '########..', 'board.19': '########..', 'piece': 'T'" } } },
  { "bomb/twice", ONLY (I) TWICE (bomb), { { X3 (X2 (DROP)), "'piece': 'B'" } } },

  { "exp-boost", ONLY (I) WITH (expBoost) BOARD (X2 (GAP)), {
    { DROP, "'exp': 12, 'score': 100" },
    { GRANT (expBoost) DROP, "'exp': 27" } } },

  { "last-stand/once", ONLY (O) WITH (lastStand) BOARD ("'....##....'"), {
    { X5 (X2 (DROP)),
      "'status': 'playing', 'board.1': " EMPTY "'board.2': '....OO....', 'lines': 0, 'score': 0" },
    { X2 (DROP), "'reason': 'topped-out', 'pieces': 12" } } },
  { "last-stand/twice", ONLY (O) TWICE (lastStand) BOARD ("'....##....'"), {
    { X4 (X3 (DROP)), "'status': 'playing', 'board.0': " EMPTY "'board.1': '....OO....'" },
    { DROP, "'reason': 'topped-out'" } } },

  { "decompress/each-level-up", STAIRS "'offers': [['decompress'], ['hold']]", {
    { LEVEL_UP CHOOSE (decompress), "'board.17': " EMPTY "'board.18': '##........'" },
    { LEVEL_UP CHOOSE (hold), "'board.18': " EMPTY "'board.19': '###.......', 'lines': 0" } } },
  { "decompress/twice", STAIRS TWICE (decompress) "'offers': [['hold'], ['bomb']]", {
    { LEVEL_UP CHOOSE (hold), "'board.18': " EMPTY "'board.19': '###.......'" },
    { LEVEL_UP CHOOSE (bomb), BOARD (X4 (X5 (EMPTY))) } } },

  { "stabilize/before-lines-clear", SURE_STABILIZE BOARD ("'#####.####'"), {
    { DROP, "'lines': 1, 'board.19': '...IIII...'" } } },
  { "stabilize/nearest", SURE_STABILIZE BOARD ("'###.####..', '#####.##..'"), {
    { DROP, "'board.18': '###I####..', 'board.19': '#####.##..'" } } },
  { "stabilize/two-cells-away", SURE_STABILIZE BOARD ("'########..', '####.###..'"), {
    { DROP, "'board.18': '########..', 'board.19': '####I###..'" } } },
  { "stabilize/no-further", SURE_STABILIZE BOARD (X2 ("'########..',") "'####.###..'"), {
    { DROP, "'board.17': '########..', 'board.19': '####.###..'" } } },

  { "gambler/keeps-to-the-maximum",
    WITH (gambler) BALANCE (gambler, "'amount': 100") "'offers': [['hold'], ['expBoost']]", {
    { LEVEL_UP CHOOSE (hold) LEVEL_UP CHOOSE (expBoost),
      "'upgrades': {'hold': 1, 'expBoost': 2}" } } },
};
/* clang-format on */

static int
count_filled_holes (const char *members)
{
  g_autoptr (PbRun) run = tetris_run_new (members);
  int count = 0;

  for (int seed = 0; seed < N_TRIES; seed++)
    {
      pb_run_restart (run, seed);
      pb_run_input (run, 0, tetris_input_press (TETRIS_KEY_HARD_DROP));
      count += tetris_run_get_state (run)->lines;
    }
  return count;
}

static void
test_stabilize_odds (void)
{
  int once = count_filled_holes (ONLY (I) BOARD ("'#####.####'") WITH (stabilize));
  int twice = count_filled_holes (ONLY (I) BOARD ("'#####.####'") TWICE (stabilize));

  g_assert_cmpint (count_filled_holes (ONLY (I) BOARD ("'#####.####'")), ==, 0);
  tetris_assert_odds (once, N_TRIES, 0.1);
  tetris_assert_odds (twice, N_TRIES, 0.2);
}

static void
test_more_choices (void)
{
  g_autoptr (PbRun) once = tetris_run_new (WITH (moreChoices));
  g_autoptr (PbRun) twice = tetris_run_new (TWICE (moreChoices));

  g_assert_cmpint (tetris_run_draw_offer (once, 1)->length, ==, 4);
  g_assert_cmpint (tetris_run_draw_offer (twice, 1)->length, ==, 4);
}

/* The chances that the first card of the first offer does nothing, and that it counts twice. */
static void
assert_gamble (const char *members, double nothing, double twice)
{
  g_autoptr (PbRun) run = tetris_run_new (members);
  int counts[3] = { 0 };

  for (int seed = 0; seed < N_TRIES; seed++)
    {
      TetrisUpgrade card = tetris_run_draw_offer (run, seed)->items[0];

      pb_run_input (run, 0, (PbInput){ .command = TETRIS_COMMAND_PICK });
      counts[tetris_run_get_state (run)->upgrades[card]]++;
    }
  tetris_assert_odds (counts[0], N_TRIES, nothing);
  tetris_assert_odds (counts[2], N_TRIES, twice);
}

static void
test_gambler_odds (void)
{
  assert_gamble (BALANCE (gambler, "'max': 2") "'offers': [['gambler']]", 0, 0);
  assert_gamble (WITH (gambler) "'offers': [['expBoost']]", 0.2, 0.3);
  assert_gamble (TWICE (gambler) "'offers': [['expBoost']]", 0.2, 0.6);
}

static void
test_reshape (void)
{
  static const int z_and_s[][2] = { { 3, 4 }, { 3, 3 }, { 2, 3 }, { 2, 2 },
                                    { 1, 2 }, { 1, 1 }, { 1, 1 }, { 1, 1 } };
  g_autoptr (PbRun) run = tetris_run_new ("");
  const TetrisLevel *level = pb_level_get_body (pb_run_get_level (run));
  const TetrisState *state = tetris_run_get_state (run);

  for (guint i = 0; i < G_N_ELEMENTS (z_and_s); i++)
    {
      pb_run_input (run, 0, (PbInput){ .command = TETRIS_SETUP_GRANT, .a = TETRIS_RESHAPE });
      g_assert_cmpint (tetris_get_weight (state, level, TETRIS_Z), ==, z_and_s[i][0]);
      g_assert_cmpint (tetris_get_weight (state, level, TETRIS_S), ==, z_and_s[i][1]);
      g_assert_cmpint (tetris_get_weight (state, level, TETRIS_T), ==, 4);
    }
}

/* It acts from the first piece, whichever starting upgrade comes before it. A banned S stays so. */
static void
test_reshape_odds (void)
{
  g_autoptr (PbRun) run = tetris_run_new (
    "'startUpgrades': ['extraPreview', 'reshape', 'reshape'], 'weights': {'S': 0}," BALANCE (
      reshape, "'amount': 3"));
  int counts[TETRIS_N_KINDS] = { 0 };

  for (int seed = 0; seed < N_TRIES; seed++)
    {
      pb_run_restart (run, seed);
      counts[tetris_run_get_state (run)->piece.kind]++;
    }
  tetris_assert_odds (counts[TETRIS_Z], N_TRIES, 1 / 21.0);
  g_assert_cmpint (counts[TETRIS_S], ==, 0);
}

/* Comparing upgrades on paired seeds relies on this. */
static void
test_same_pieces (void)
{
  g_autoptr (PbRun) plain = tetris_run_new ("");
  g_autoptr (PbRun) upgraded = tetris_run_new (
    "'startUpgrades': ['extraPreview', 'stabilize', 'gambler'], 'offers': [['hold']]");

  tetris_run_draw_offer (upgraded, 1);
  pb_run_input (upgraded, 0, (PbInput){ .command = TETRIS_COMMAND_PICK });
  for (int i = 0; i < 9; i++)
    {
      g_assert_cmpint (tetris_run_get_state (upgraded)->piece.kind, ==,
                       tetris_run_get_state (plain)->piece.kind);
      pb_run_input (plain, 0, tetris_input_press (TETRIS_KEY_HARD_DROP));
      pb_run_input (upgraded, 0, tetris_input_press (TETRIS_KEY_HARD_DROP));
    }
}

static int
count_doubles (const char *members)
{
  g_autoptr (PbRun) run = tetris_run_new (members);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  int count = 0;

  tetris_run_draw_offer (run, 1);
  pb_run_set_log (run, (PbRunLog){ .events = events });
  pb_run_input (run, 0, (PbInput){ .command = TETRIS_COMMAND_PICK });
  for (guint i = 0; i < events->len; i++)
    count += g_array_index (events, PbEvent, i).type == TETRIS_EVENT_GAMBLE_WON;
  return count;
}

#define SURE_GAMBLE(card, max, others)                                                             \
  "'startUpgrades': ['gambler'" others "], 'offers': [['" card "']],"                              \
  " 'upgrades': {'gambler': {'amount': 100}, '" card "': {'max': " #max "}}"

static void
test_gambler_announces_real_doubles (void)
{
  g_assert_cmpint (count_doubles (SURE_GAMBLE ("hold", 2, "")), ==, 1);
  g_assert_cmpint (count_doubles (SURE_GAMBLE ("hold", 1, "")), ==, 0);
  g_assert_cmpint (count_doubles (SURE_GAMBLE ("hold", 2, ", 'hold'")), ==, 0);
  g_assert_cmpint (count_doubles (SURE_GAMBLE ("moreChoices", 2, "")), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tetris_scenes_add ("/tetris/upgrades/", scenes, G_N_ELEMENTS (scenes));
  g_test_add_func ("/tetris/upgrades/stabilize/odds", test_stabilize_odds);
  g_test_add_func ("/tetris/upgrades/more-choices", test_more_choices);
  g_test_add_func ("/tetris/upgrades/gambler/odds", test_gambler_odds);
  g_test_add_func ("/tetris/upgrades/reshape/weights", test_reshape);
  g_test_add_func ("/tetris/upgrades/reshape/odds", test_reshape_odds);
  g_test_add_func ("/tetris/upgrades/same-pieces", test_same_pieces);
  g_test_add_func ("/tetris/upgrades/gambler/announces-real-doubles",
                   test_gambler_announces_real_doubles);
  return g_test_run ();
}
