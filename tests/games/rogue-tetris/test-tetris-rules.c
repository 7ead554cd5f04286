/* The rules of Rogue Tetris, apart from what each upgrade does. */

#include "tetris-scene.h"

#define N_TRIES 2000
#define N_KICKS 5

/* The falling piece's first cell, in reading order. */
#define AT(col, row) "'pieceCells.0': [" #col ", " #row "],"
#define JIGGLE WAIT (400) PRESS (left) WAIT (400) PRESS (right)

/* clang-format off */
static const TetrisScene scenes[] = {
  { "start", "'sequence': 'TI'", {
    { "", "'score': 0, 'lines': 0, 'level': 1, 'exp': 0, 'requiredExp': 100, 'combo': 0,"
          "'piece': 'T', 'pieceCells': [[4, -1], [3, 0], [4, 0], [5, 0]], 'next': ['I'],"
          "'held': null, 'choices': []," BOARD (X4 (X5 (EMPTY))) } } },

  { "move/walls", ONLY (O), {
    { X5 (PRESS (left)), AT (0, -1) },
    { X5 (X2 (PRESS (right))), AT (8, -1) } } },
  { "move/blocks", ONLY (O) BOARD (X4 (X5 ("'..#.......',"))), {
    { X3 (PRESS (left)), AT (3, -1) } } },
  { "move/kick-off-the-wall", ONLY (I), {
    { PRESS (rotate) X5 (PRESS (left)), AT (0, -1) },
    { PRESS (rotate), "'pieceCells': [[0, 1], [1, 1], [2, 1], [3, 1]]" } } },
  { "move/kick-off-the-floor", "'sequence': 'T', 'fallMs': 10", {
    { WAIT (190) PRESS (rotate), "'pieceCells': [[3, 17], [3, 18], [4, 18], [3, 19]]" } } },
  { "move/no-room-to-turn", ONLY (I) "'fallMs': 10," BOARD (X4 (X2 ("'#####.####',"))), {
    { PRESS (rotate) WAIT (300), AT (5, 16) },
    { PRESS (rotate), AT (5, 16) } } },

  { "drop/gravity", ONLY (I), {
    { WAIT (790), AT (3, 0) },
    { WAIT (10), AT (3, 1) },
    { WAIT (8000), AT (3, 11) } } },
  { "drop/several-rows-a-tick", ONLY (I) "'fallMs': 2", { { WAIT (20), AT (3, 10) } } },
  { "drop/speed-up", ONLY (I) "'speedUpPercent': 25, 'offers': [['hold']]", {
    { LEVEL_UP CHOOSE (hold) WAIT (590), AT (3, 0) },
    { WAIT (10), AT (3, 1) } } },
  { "drop/soft", ONLY (I), {
    { WAIT (500) PRESS (softDrop), AT (3, 1) "'score': 0" },
    { WAIT (790), AT (3, 1) },
    { WAIT (10), AT (3, 2) },
    { X4 (X5 (PRESS (softDrop))), AT (3, 19) "'pieces': 0" } } },
  { "drop/hard", "'sequence': 'TOL'", {
    { DROP, "'board.18': '....T.....', 'board.19': '...TTT....', 'score': 0, 'piece': 'O'" },
    { DROP, "'board.16': '....OO....', 'board.17': '....OO....', 'pieces': 2, 'timeMs': 0" } } },

  { "lock/delay", ONLY (I), {
    { WAIT (15200), AT (3, 19) },
    { WAIT (490), "'pieces': 0" },
    { WAIT (10), "'pieces': 1, 'board.19': '...IIII...'" } } },
  { "lock/fifteen-resets", ONLY (I) "'fallMs': 10", {
    { WAIT (190) X4 (X2 (JIGGLE)) WAIT (90), "'pieces': 0, 'timeMs': 6680" },
    { WAIT (10), "'pieces': 1" } } },
  { "lock/turning-resets", ONLY (O) "'fallMs': 10", {
    { WAIT (600) PRESS (rotate) WAIT (490), "'pieces': 0" },
    { WAIT (10), "'pieces': 1" } } },
  { "lock/a-barred-move-does-not", ONLY (O) "'fallMs': 10", {
    { X4 (PRESS (left)) WAIT (600) PRESS (left) WAIT (90), "'pieces': 1" } } },
  { "lock/off-a-ledge", ONLY (O) "'fallMs': 100," BOARD (X4 ("'#####.....',")), {
    { WAIT (1900), AT (4, 14) },
    { PRESS (right) WAIT (890), AT (5, 18) "'pieces': 0" },
    { WAIT (10), "'pieces': 1" } } },

  { "repeat/delay-and-rate", ONLY (O), {
    { KEYS_DOWN ("'left'") WAIT (160), AT (3, -1) },
    { WAIT (10), AT (2, -1) },
    { WAIT (40), AT (2, -1) },
    { WAIT (10), AT (1, -1) },
    { KEYS_DOWN ("") WAIT (500), AT (1, -1) } } },
  { "repeat/last-key-wins", ONLY (O), {
    { KEYS_DOWN ("'left'") WAIT (100) KEYS_DOWN ("'left', 'right'") WAIT (220), AT (6, -1) },
    { KEYS_DOWN ("'left'") WAIT (160), AT (6, -1) },
    { WAIT (10), AT (5, -1) } } },
  { "repeat/soft-drop", ONLY (I), {
    { KEYS_DOWN ("'softDrop'") WAIT (160), AT (3, 1) },
    { WAIT (110), AT (3, 4) } } },
  { "repeat/outlasts-a-piece", ONLY (O), {
    { KEYS_DOWN ("'right'") WAIT (170) DROP WAIT (100), AT (6, -1) } } },

  { "supply/sequence-then-weights", "'sequence': 'sZ'," ONLY (O), {
    { "", "'piece': 'S', 'next': ['Z']" },
    { DROP, "'piece': 'Z', 'next': ['O']" } } },
  { "supply/runs-out", "'sequence': 'TT'," ONLY (SCRIPTED), {
    { DROP, "'status': 'playing', 'next': []" },
    { DROP, "'status': 'lost', 'reason': 'out-of-pieces'" } } },
  { "supply/no-cards-after-the-last",
    "'sequence': 'I', 'firstLevelExp': 10," ONLY (SCRIPTED) BOARD (GAP), {
    { DROP, "'reason': 'out-of-pieces', 'level': 2, 'choices': []" } } },
  { "supply/hold-is-locked", "'sequence': 'TO'", {
    { PRESS (hold), "'piece': 'T', 'held': null" } } },

  { "clear/one", ONLY (I) BOARD (WELL), {
    { DOWN_THE_WELL, "'lines': 1, 'score': 100, 'exp': 10, 'board.17': '.........I'" } } },
  { "clear/two", ONLY (I) BOARD (X2 (WELL)), {
    { DOWN_THE_WELL, "'lines': 2, 'score': 300, 'exp': 25" } } },
  { "clear/three", ONLY (I) BOARD (X3 (WELL)), {
    { DOWN_THE_WELL, "'lines': 3, 'score': 500, 'exp': 45" } } },
  { "clear/four", ONLY (I) BOARD (X4 (WELL)), {
    { DOWN_THE_WELL, "'lines': 4, 'score': 800, 'exp': 80," BOARD (X4 (X5 (EMPTY))) } } },
  { "clear/rows-apart", ONLY (I) BOARD ("'J.........'," WELL "'.SS.......'," WELL), {
    { DOWN_THE_WELL, "'lines': 2," BOARD (X3 (X3 (X2 (EMPTY))) "'J........I', '.SS......I'") } } },
  { "clear/five-pay-as-four", ONLY (I) BOARD (X4 (WELL) "'##########'"), {
    { DOWN_THE_WELL, "'lines': 5, 'score': 800, 'exp': 80" } } },
  { "clear/own-tables",
    ONLY (I) BOARD (X2 (WELL)) "'lineScores': [1, 2, 3, 4], 'lineExp': [5, 6, 7, 8]", {
    { DOWN_THE_WELL, "'score': 2, 'exp': 6" } } },
  { "clear/combo", ONLY (I) BOARD (X2 (GAP)), {
    { DROP, "'combo': 1" },
    { DROP, "'combo': 2, 'score': 200" },
    { DROP, "'combo': 0" } } },

  { "level-up/stops-the-game", ONLY (I) BOARD (X3 (X2 (WELL))) "'offers': [['hold', 'bomb']]", {
    { X2 (DOWN_THE_WELL), "'level': 2, 'exp': 5, 'requiredExp': 200, 'choices': ['hold', 'bomb']" },
    { WAIT (60000) DROP CHOOSE (sweeper), "'pieces': 2, 'piece': null, 'choices.0': 'hold'" },
    { CHOOSE (bomb) WAIT (790), "'upgrades.bomb': 1, 'choices': []," AT (3, 0) },
    { WAIT (10), AT (3, 1) } } },
  { "level-up/surplus-brings-more",
    ONLY (I) BOARD (GAP) "'lineExp': [560, 0, 0, 0], 'offers': [['hold'], ['bomb'], ['sweeper']]", {
    { DROP, "'level': 2, 'exp': 460" },
    { CHOOSE (hold), "'level': 3, 'exp': 260, 'requiredExp': 250" },
    { CHOOSE (bomb), "'level': 4, 'exp': 10, 'requiredExp': 300" },
    { CHOOSE (sweeper), "'level': 4, 'piece': 'I'" } } },
  { "level-up/own-curve", "'firstLevelExp': 7, 'expBase': 20, 'expPerLevel': 3", {
    { "", "'requiredExp': 7" },
    { LEVEL_UP, "'requiredExp': 26" } } },
  { "level-up/pick-by-place", "'offers': [['hold', 'bomb']]", {
    { LEVEL_UP ACT ("'type': 'pick', 'card': 3"), "'choices': ['hold', 'bomb']" },
    { ACT ("'type': 'pick', 'card': 2"), "'upgrades.bomb': 1" } } },
  { "level-up/script-skips-what-is-full",
    "'startUpgrades': ['hold'], 'offers': [['hold', 'bomb', 'bomb']]", {
    { LEVEL_UP, "'choices': ['bomb']" } } },

  { "goal/lines", ONLY (I) BOARD (X2 (GAP)) "'goal': {'lines': 2}", {
    { DROP, "'status': 'playing'" },
    { DROP, "'status': 'won', 'reason': 'goal-met'" } } },
  { "goal/needs-all", ONLY (I) BOARD (X3 (GAP)) "'goal': {'lines': 1, 'score': 300}", {
    { X2 (DROP), "'status': 'playing'" },
    { DROP, "'status': 'won'" } } },
  { "goal/level", ONLY (I) BOARD (GAP) "'goal': {'level': 2}, 'firstLevelExp': 10", {
    { DROP, "'status': 'won', 'choices': []" } } },
  { "goal/piece-limit", "'maxPieces': 2, 'goal': {'lines': 1}", {
    { DROP, "'status': 'playing'" },
    { DROP, "'status': 'lost', 'reason': 'out-of-pieces'" } } },
  { "goal/with-the-last-piece", ONLY (I) BOARD (GAP) "'maxPieces': 1, 'goal': {'lines': 1}", {
    { DROP, "'status': 'won'" } } },

  { "top-out/out-of-sight", ONLY (O), {
    { X5 (X2 (DROP)), "'status': 'playing'," AT (4, -2) },
    { DROP, "'status': 'lost', 'reason': 'topped-out', 'pieces': 11" } } },
  { "top-out/blocked-spawn", ONLY (O) BOARD ("'....##....'"), {
    { X3 (X3 (DROP)), "'status': 'playing'" },
    { DROP, "'status': 'lost', 'reason': 'topped-out', 'pieces': 10" } } },
};

/* The four states of the Super Rotation System, side by side, from I to L. */
static const char *const pictures[][TETRIS_BOX] = {
  { ".... ..#. .... .#..",
    "#### ..#. .... .#..",
    ".... ..#. #### .#..",
    ".... ..#. .... .#.." },
  { ".##. .##. .##. .##.",
    ".##. .##. .##. .##." },
  { ".#.. .#.. .... .#..",
    "###. .##. ###. ##..",
    ".... .#.. .#.. .#.." },
  { ".##. .#.. .... #...",
    "##.. .##. .##. ##..",
    ".... ..#. ##.. .#.." },
  { "##.. ..#. .... .#..",
    ".##. .##. ##.. ##..",
    ".... .#.. .##. #..." },
  { "#... .##. .... .#..",
    "###. .#.. ###. .#..",
    ".... .#.. ..#. ##.." },
  { "..#. .#.. .... ##..",
    "###. .#.. ###. .#..",
    ".... .##. #... .#.." },
};

/* SRS in its other form, as offsets of each state with y upwards: a kick is the old state's offset
 * less the new one's. The second table is for I. */
static const PbCell offsets[2][TETRIS_N_TURNS][N_KICKS] = {
  { { { 0, 0 }, { 0, 0 }, { 0, 0 }, { 0, 0 }, { 0, 0 } },
    { { 0, 0 }, { 1, 0 }, { 1, -1 }, { 0, 2 }, { 1, 2 } },
    { { 0, 0 }, { 0, 0 }, { 0, 0 }, { 0, 0 }, { 0, 0 } },
    { { 0, 0 }, { -1, 0 }, { -1, -1 }, { 0, 2 }, { -1, 2 } } },
  { { { 0, 0 }, { -1, 0 }, { 2, 0 }, { -1, 0 }, { 2, 0 } },
    { { -1, 0 }, { 0, 0 }, { 0, 0 }, { 0, 1 }, { 0, -2 } },
    { { -1, 1 }, { 1, 1 }, { -2, 1 }, { 1, 0 }, { -2, 0 } },
    { { 0, 1 }, { 0, 1 }, { 0, 1 }, { 0, -1 }, { 0, 2 } } },
};
/* clang-format on */

static void
get_pictured_cells (TetrisPiece piece, PbCell cells[TETRIS_BOX])
{
  const char *const *rows = pictures[piece.kind - TETRIS_I];
  int n_cells = 0;

  for (int row = 0; row < TETRIS_BOX && rows[row] != NULL; row++)
    for (int col = 0; col < TETRIS_BOX; col++)
      if (rows[row][piece.turns * (TETRIS_BOX + 1) + col] == '#')
        cells[n_cells++] = pb_cell_add (piece.at, (PbCell){ col, row });
}

static void
test_spawn_and_turns (void)
{
  g_autoptr (PbRun) run = tetris_run_new ("'sequence': 'IOTSZJL'");

  for (TetrisKind kind = TETRIS_I; kind <= TETRIS_L; kind++)
    {
      for (int turns = 0; turns <= TETRIS_N_TURNS; turns++)
        {
          PbCell expected[TETRIS_BOX];
          PbCell cells[TETRIS_BOX];

          get_pictured_cells ((TetrisPiece){ kind, turns % TETRIS_N_TURNS, { 3, -1 } }, expected);
          g_assert_cmpint (tetris_piece_get_cells (tetris_run_get_state (run)->piece, cells), ==,
                           4);
          g_assert_cmpmem (cells, sizeof cells, expected, sizeof expected);
          pb_run_input (run, 0, tetris_input_press (TETRIS_KEY_ROTATE));
        }
      for (int i = 0; i < 3; i++)
        pb_run_input (run, 0, tetris_input_press (kind % 2 ? TETRIS_KEY_LEFT : TETRIS_KEY_RIGHT));
      pb_run_input (run, 0, tetris_input_press (TETRIS_KEY_HARD_DROP));
    }
}

static gboolean
picture_fits (const TetrisBoard *board, TetrisPiece piece)
{
  PbCell cells[TETRIS_BOX] = { { 0, 0 } };

  get_pictured_cells (piece, cells);
  for (int i = 0; i < TETRIS_BOX; i++)
    if (!pb_area_contains (TETRIS_WELL, cells[i])
        || tetris_board_get (board, cells[i]) != TETRIS_NONE)
      return FALSE;
  return TRUE;
}

/* Returns which kick it took, or N_KICKS for none. */
static int
turn_by_offsets (const TetrisBoard *board, TetrisPiece *piece)
{
  int turns = (piece->turns + 1) % TETRIS_N_TURNS;
  const PbCell *from = offsets[piece->kind == TETRIS_I][piece->turns];
  const PbCell *to = offsets[piece->kind == TETRIS_I][turns];

  for (int i = 0; i < N_KICKS; i++)
    {
      /* Turning within a box already makes the first of these shifts. */
      PbCell shift = { from[i].col - to[i].col - (from[0].col - to[0].col),
                       to[i].row - from[i].row - (to[0].row - from[0].row) };
      TetrisPiece turned = { piece->kind, turns, pb_cell_add (piece->at, shift) };

      if (picture_fits (board, turned))
        {
          *piece = turned;
          return i;
        }
    }
  return N_KICKS;
}

static void
test_kicks (void)
{
  guint seen[2][TETRIS_N_TURNS] = { { 0 } };
  PbRng rng = { 1 };
  TetrisBoard board;

  for (int i = 0; i < 100 * N_TRIES; i++)
    {
      TetrisPiece piece = { .kind = pb_rng_between (&rng, TETRIS_I, TETRIS_L) };
      TetrisPiece expected;
      int kick;

      if (i % 100 == 0)
        tetris_board_clear (&board);
      tetris_board_set (&board, (PbCell){ i % TETRIS_COLS, pb_rng_below (&rng, TETRIS_ROWS) },
                        TETRIS_RUBBLE);
      piece.turns = pb_rng_below (&rng, TETRIS_N_TURNS);
      piece.at.col = pb_rng_between (&rng, -4, TETRIS_COLS);
      piece.at.row = pb_rng_between (&rng, -2, TETRIS_ROWS);
      g_assert_cmpint (tetris_board_fits (&board, piece), ==, picture_fits (&board, piece));
      if (!picture_fits (&board, piece))
        continue;

      expected = piece;
      kick = turn_by_offsets (&board, &expected);
      seen[piece.kind == TETRIS_I][piece.turns] |= 1U << kick;
      g_assert_cmpint (tetris_board_rotate (&board, &piece), ==, kick < N_KICKS);
      g_assert_cmpmem (&piece, sizeof piece, &expected, sizeof expected);
    }

  for (int i = 0; i < 2 * TETRIS_N_TURNS; i++)
    g_assert_cmphex (seen[i % 2][i / 2], ==, (2U << N_KICKS) - 1);
}

static void
test_weights (void)
{
  /* From I to L, of 40. */
  static const int weights[] = { 20, 0, 4, 4, 4, 4, 4 };
  g_autoptr (PbRun) run = tetris_run_new ("'weights': {'I': 20, 'O': 0}");
  int counts[TETRIS_N_KINDS] = { 0 };

  for (int seed = 0; seed < N_TRIES; seed++)
    {
      pb_run_restart (run, seed);
      counts[tetris_run_get_state (run)->piece.kind]++;
    }
  for (TetrisKind kind = TETRIS_I; kind <= TETRIS_L; kind++)
    tetris_assert_odds (counts[kind], N_TRIES, weights[kind - TETRIS_I] / 40.0);
}

static void
test_offers (void)
{
  /* Twelve upgrades of weight 10 are left beside Sweeper. */
  g_autoptr (PbRun) run = tetris_run_new (
    "'startUpgrades': ['hold'], 'upgrades': {'bomb': {'weight': 0}, 'sweeper': {'weight': 120}}");
  guint seen = 0;
  int n_sweepers_first = 0;

  for (int seed = 0; seed < N_TRIES; seed++)
    {
      const TetrisOffer *offer = tetris_run_draw_offer (run, seed);
      guint cards = 0;

      g_assert_cmpint (offer->length, ==, 3);
      for (int i = 0; i < offer->length; i++)
        cards |= 1U << offer->items[i];
      g_assert_cmpint (__builtin_popcount (cards), ==, 3);
      seen |= cards;
      n_sweepers_first += offer->items[0] == TETRIS_SWEEPER;
    }
  g_assert_cmphex (seen, ==, 0x7fffU & ~(1U << TETRIS_HOLD | 1U << TETRIS_BOMBS));
  tetris_assert_odds (n_sweepers_first, N_TRIES, 0.5);
}

static void
test_offers_run_out (void)
{
  g_autoptr (GString) bans = g_string_new (NULL);
  g_autoptr (PbLevel) level = NULL;

  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    if (upgrade != TETRIS_HOLD)
      g_string_append_printf (bans, "'%s': {'weight': 0},", tetris_upgrade_choices[upgrade].value);
  level = test_level (&rogue_tetris_game, "{'upgrades': {%s}}", bans->str);

  test_assert_play (level, LEVEL_UP, "'choices': ['hold']");
  test_assert_play (level, LEVEL_UP CHOOSE (hold) LEVEL_UP DROP,
                    "'choices': [], 'level': 3, 'pieces': 1");
}

static void
step_every_tick (TetrisState *state, gconstpointer body, gint64 until_ms)
{
  while (state->base.status == PB_STATUS_PLAYING && state->base.time_ms < until_ms)
    {
      state->base.time_ms++;
      if (state->base.time_ms % TETRIS_TICK_MS == 0)
        tetris_step (&state->base, body, NULL);
    }
}

static void
test_idle_ticks (void)
{
  static const int fall_times[] = { 1, 7, 33, 125, 800 };

  for (guint seed = 0; seed < 100; seed++)
    {
      g_autoptr (PbLevel) level = test_level (
        &rogue_tetris_game, "{'fallMs': %d, 'speedUpPercent': 3, " BOARD (X4 (GAP)) "}",
        fall_times[seed % G_N_ELEMENTS (fall_times)]);
      g_autoptr (PbRun) run = pb_run_new (level, seed);
      gconstpointer body = pb_level_get_body (level);
      TetrisState ticked;
      PbRng rng = { seed };

      memcpy (&ticked, pb_run_get_state (run), sizeof ticked);
      for (int turn = 0; turn < 400 && ticked.base.status == PB_STATUS_PLAYING; turn++)
        {
          PbInput input = rogue_tetris_game.random_input (&ticked.base, body, 0, &rng);
          gint64 until_ms = ticked.base.time_ms + pb_rng_below (&rng, 600);

          pb_run_input (run, 0, input);
          pb_run_advance (run, until_ms);
          tetris_input (&ticked.base, body, 0, input, NULL);
          step_every_tick (&ticked, body, until_ms);
          g_assert_cmpmem (&ticked, sizeof ticked, pb_run_get_state (run), sizeof ticked);
        }
    }
}

static void
test_bad_data (void)
{
  static const char *const cases[][3] = {
    { BOARD (EMPTY "'###'"), "/board/1", "3 cells" },
    { BOARD ("'###########'"), "/board/0", "11 cells" },
    { BOARD ("'...B......'"), "/board/0", "character 4" },
    { BOARD (X4 (X5 (GAP)) GAP), "/board", "21 rows" },
    { BOARD ("7"), "/board/0", "7" },
    { "'board': 'flat'", "/board", "flat" },
    { "'sequence': 'IO#'", "/sequence", "character 3" },
    { "'lineScores': [1, 2, 3, 4, 5]", "/lineScores", "four numbers" },
    { "'lineExp': [1, 2, -3, 4]", "/lineExp/2", "-3" },
    { "'goal': {'lines': 'many'}", "/goal/lines", "many" },
    { "'startUpgrades': ['hold', 'wings']", "/startUpgrades/1", "wings" },
    { "'startUpgrades': [null]", "/startUpgrades/0", "" },
    { "'offers': [['hold', null]]", "/offers/0/1", "" },
    { "'offers': [[], [" X5 ("'hold',") "]]", "/offers/1", "4 entries" },
    { "'upgrades': {'bomb': {'max': 'two'}}", "/upgrades/bomb/max", "two" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (pb_level_new (&rogue_tetris_game, test_json ("{%s}", cases[i][0]), &error));
      test_assert_contains (error->message, cases[i][1]);
      test_assert_contains (error->message, cases[i][2]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  tetris_scenes_add ("/tetris/rules/", scenes, G_N_ELEMENTS (scenes));
  g_test_add_func ("/tetris/rules/spawn-and-turns", test_spawn_and_turns);
  g_test_add_func ("/tetris/rules/kicks", test_kicks);
  g_test_add_func ("/tetris/rules/weights", test_weights);
  g_test_add_func ("/tetris/rules/offers", test_offers);
  g_test_add_func ("/tetris/rules/offers-run-out", test_offers_run_out);
  g_test_add_func ("/tetris/rules/idle-ticks", test_idle_ticks);
  g_test_add_func ("/tetris/rules/bad-data", test_bad_data);
  return g_test_run ();
}
