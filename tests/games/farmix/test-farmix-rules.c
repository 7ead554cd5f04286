/* The rules of Farmix on small fields. Tests under /qa are the items of the game's QA list. */

#include "farmix-rules.h"
#include "support.h"

/* 7x5 inner cells, the player at [4, 6], and nobody else. A move of n steps makes them at 10, 110,
 * 210... ms and takes 100n ms. */
#define QUIET                                                                                      \
  "'playerStepPerSecond': 10, 'winOccupyRatio': 0.95, 'numSheep': 0, 'numWolves': 0,"              \
  "'initialBears': 0, 'extraBearsOnFirstTimeout': 0, 'wolfSpeed': 0, 'bearSpeed': 0,"              \
  "'bearFastSpeed': 0, 'bearFasterSpeed': 0, 'locustSpeed': 0,"

#define WALL "'#########'"
#define OPEN "#.......#"
#define FIELD(a, b, c, d, e)                                                                       \
  "'field': [" WALL ", '" a "', '" b "', '" c "', '" d "', '" e "', " WALL "],"
#define ROWS(row) FIELD (row, row, row, row, row)
#define STRIP FIELD (OPEN, OPEN, "#####...#", OPEN, OPEN)
#define SHELF FIELD (OPEN, OPEN, OPEN, "#########", "#########")
#define WOLF "'numWolves': 1, 'spawns': {'wolves': [[6, 2]]},"
#define BEAR(cell) "'initialBears': 1, 'spawns': {'bears': [" cell "]},"
#define WOLF_AND_BEAR(cell)                                                                        \
  "'numWolves': 1, 'initialBears': 1, 'spawns': {'wolves': [[6, 2]], 'bears': [" cell "]},"

#define MOVE(dir, n) "{'type': 'move', 'dir': '" #dir "', 'steps': " #n ", 'delayAfterMs': 0},"
#define HOLD(members, ms) "{'type': 'hold', " members ", 'delayAfterMs': " #ms "},"
#define WAIT(ms) "{'type': 'wait', 'ms': " #ms "},"

typedef struct
{
  const char *name;
  const char *members;
  struct
  {
    const char *actions; /* they follow those of the stages before */
    const char *expected;
  } stages[5];
} Scene;

/* clang-format off */
static const Scene scenes[] = {
  { "qa/closure-fills-and-claims-the-trail", WOLF, {
    { MOVE (up, 2), "'claimedCells': 0," FIELD (OPEN, OPEN, OPEN, "#...+...#", "#...+...#") },
    { MOVE (up, 4), "'claimedCells': 20, 'score': 150, 'seals': 1," ROWS ("#####...#") } } },
  { "qa/sheep-score",
    "'numWolves': 1, 'numSheep': 3,"
    "'spawns': {'wolves': [[6, 2]], 'sheep': [[1, 1], [4, 3], [5, 5]]}", {
    { MOVE (up, 5), "'player': [4, 1], 'score': 0, 'sheep': [[1, 1], [4, 3], [5, 5]]" },
    { MOVE (up, 1), "'score': 1150, 'sheep': [[5, 5]]" } } },
  { "qa/bear-spawns-top-right", "'initialBears': 1", { { "", "'bears': [[8, 0]]" } } },
  { "spawn/bears-keep-apart", "'initialBears': 2, 'spawns': {'player': [8, 6]}", {
    { "", "'bears': [[8, 0], [5, 0]]" } } },
  { "qa/bear-spawns-on-the-nearest-edge",
    "'initialBears': 1," FIELD ("#.....###", "#.....###", "#.....###", OPEN, OPEN), {
    { "", "'bears': [[6, 0]]" } } },
  { "qa/bear-patrols-the-edge", BEAR ("[7, 0]") "'bearSpeed': 10", {
    { WAIT (700), "'bears': [[0, 0]]" },
    { WAIT (600), "'bears': [[0, 6]]" },
    { WAIT (390), "'bears': [[3, 6]], 'lives': 3" },
    { WAIT (10), "'lives': 2, 'pause': 'death'" } } },
  { "qa/bear-has-three-speeds",
    BEAR ("[7, 0]") "'bearSpeed': 1, 'bearFastSpeed': 2, 'bearFasterSpeed': 5,"
    "'levelTimerSeconds': 2", {
    { WAIT (1990), "'bears': [[6, 0]], 'bearSpeed': 1" },
    { WAIT (10), "'bears': [[5, 0]], 'bearSpeed': 2" },
    { WAIT (2000), "'bears': [[1, 0]], 'bearSpeed': 5" },
    { WAIT (1000), "'bears': [[0, 4]]" },
    { WAIT (1000), "'bears': [[3, 6]], 'bearSpeed': 5, 'timeouts': 3" } } },
  { "qa/wolf-collides-with-its-whole-square", "'numWolves': 1, 'spawns': {'wolves': [[3, 2]]}", {
    { MOVE (up, 2), "'lives': 3" },
    { MOVE (up, 4), "'lives': 2, 'player': [4, 3], 'timeMs': 210" },
    { WAIT (1000) MOVE (up, 4), "'lives': 2, 'player': [4, 4]" } } },
  { "qa/wolf-misses-beside-its-square", "'numWolves': 1, 'spawns': {'wolves': [[2, 2]]}", {
    { MOVE (up, 6), "'lives': 3," ROWS ("#...#####") } } },
  { "qa/wolf-separation",
    "'numWolves': 2, 'spawns': {'player': [5, 6], 'wolves': [[6, 2], [1, 1]]}", {
    { MOVE (up, 6) WAIT (990), "'pause': 'clearing', 'claimedCells': 0" },
    { WAIT (10), "'pause': null, 'wolves': [[1, 1]], 'claimedCells': 15, 'score': 100" } } },
  { "qa/rescue-blinks-then-walks", SHELF, {
    { WAIT (990), "'pause': 'blink', 'player': [4, 6]" },
    { WAIT (10), "'pause': 'rescue', 'player': [4, 5]" },
    { WAIT (100), "'player': [4, 4]" },
    { WAIT (100), "'pause': null, 'player': [4, 4], 'timerMs': 37000" } } },
  { "qa/timeouts", "'levelTimerSeconds': 2, 'extraBearsOnFirstTimeout': 1", {
    { WAIT (1990), "'timeouts': 0, 'timerMs': 10, 'bears': []" },
    { WAIT (10), "'timeouts': 1, 'timerMs': 2000, 'bears': [[8, 0]]" },
    { WAIT (18000), "'timeouts': 10, 'bears': [[8, 0]], 'status': 'playing', 'lives': 3" } } },
  { "qa/pause-stops-bears-timer-and-keys", BEAR ("[7, 0]") "'bearSpeed': 10," SHELF, {
    { HOLD ("'keys': ['up']", 1200), "'bears': [[7, 0]], 'timerMs': 37000, 'player': [4, 4]" },
    { WAIT (100), "'bears': [[6, 0]], 'timerMs': 36900, 'player': [4, 3]" } } },

  { "edges/round-a-corner", "", {
    { MOVE (left, 4), "'player': [0, 6]" },
    { MOVE (up, 1), "'player': [0, 5], 'pause': null" } } },
  { "edges/not-into-claimed-ground", WOLF, {
    { MOVE (up, 6) MOVE (left, 3), "'player': [4, 0]" },
    { MOVE (down, 3), "'player': [4, 3], 'claimedCells': 20" },
    { MOVE (left, 1), "'player': [4, 3]" } } },

  { "input/last-axis-vertical", "", { { HOLD ("'keys': ['left', 'up']", 200), "'player': [4, 4]" } } },
  { "input/last-axis-horizontal", "", {
    { MOVE (left, 1) HOLD ("'keys': ['left', 'up']", 300), "'player': [0, 6]" },
    { WAIT (100), "'player': [0, 5]" } } },
  { "input/opposite-keys-cancel", "", {
    { HOLD ("'keys': ['left', 'right']", 500), "'player': [4, 6]" } } },
  { "input/keys-come-before-tilt", "", {
    { HOLD ("'tilt': 'left'", 200), "'player': [2, 6]" },
    { HOLD ("'tilt': 'left', 'keys': ['right']", 100), "'player': [3, 6]" } } },
  { "input/no-key-stands", "", { { MOVE (up, 2) WAIT (5000), "'player': [4, 4], 'lives': 3" } } },
  { "input/speed-is-exact", "'playerStepPerSecond': 12, 'field': [], 'width': 60, 'height': 5", {
    { HOLD ("'keys': ['left']", 2000), "'player': [6, 4]" } } },

  { "move/ends-after-its-steps", "", { { MOVE (left, 3), "'player': [1, 6], 'timeMs': 300" } } },
  { "move/ends-when-barred", "", { { MOVE (left, 99), "'player': [0, 6], 'timeMs': 410" } } },
  { "move/ends-with-a-life", BEAR ("[2, 6]"), {
    { MOVE (left, 4), "'player': [2, 6], 'lives': 2, 'timeMs': 110" } } },
  { "move/outlasts-a-pause", SHELF, { { MOVE (up, 1), "'player': [4, 3], 'timeMs': 1300" } } },

  { "death/turning-back", "", {
    { MOVE (up, 2) MOVE (down, 1), "'lives': 2, 'timeMs': 210" },
    { WAIT (990), "'pause': 'death'" },
    { WAIT (10), "'pause': null, 'player': [4, 6], 'timerMs': 36790," ROWS (OPEN) } } },
  { "death/crossing-the-trail", "'lives': 1", {
    { MOVE (up, 2) MOVE (left, 1) MOVE (down, 1), "'status': 'playing'" },
    { MOVE (right, 1), "'status': 'lost', 'reason': 'no-lives', 'lives': 0" } } },
  { "death/wolf-on-the-trail",
    "'field': ['######', '#....#', '######'], 'numWolves': 1, 'wolfSize': 1, 'wolfSpeed': 1,"
    "'spawns': {'player': [2, 2], 'wolves': [[1, 1]]}", {
    { MOVE (up, 1) MOVE (right, 1) WAIT (790), "'lives': 3" },
    { WAIT (10), "'lives': 2, 'wolves': [[2, 1]], 'player': [3, 1]" } } },
  { "death/exchanging-cells-with-a-bear", BEAR ("[5, 6]") "'bearSpeed': 100", {
    { MOVE (right, 1), "'lives': 2, 'timeMs': 10" } } },
  { "death/safe-for-two-seconds", BEAR ("[3, 6]"), {
    { MOVE (left, 1) WAIT (2990), "'lives': 2" },
    { WAIT (10), "'lives': 1" } } },
  { "death/bear-on-the-start", BEAR ("[4, 6]"), { { WAIT (10), "'lives': 2" } } },

  { "fill/bear-guards-its-side", WOLF_AND_BEAR ("[0, 3]"), {
    { MOVE (up, 6), "'claimedCells': 5, 'score': 0, 'seals': 0," ROWS ("#...#...#") } } },
  { "fill/bear-in-a-corner-walks-out", WOLF_AND_BEAR ("[0, 0]") "'bearSpeed': 1", {
    { MOVE (up, 6) MOVE (right, 2), "'claimedCells': 20, 'bears': [[0, 0]]" },
    { WAIT (200), "'bears': [[1, 0]]" },
    { WAIT (3000), "'bears': [[4, 0]]" } } },
  { "fill/bear-that-touches-only-the-trail-is-enclosed", WOLF_AND_BEAR ("[0, 3]"), {
    { MOVE (left, 1) MOVE (up, 3) MOVE (left, 2) MOVE (up, 3),
      "'lives': 3, 'bears': [[0, 3]], 'score': 40,"
      FIELD ("##......#", "##......#", "####....#", "####....#", "####....#") } } },
  { "fill/earlier-wolf-wins-a-tie", "'numWolves': 2, 'spawns': {'wolves': [[6, 2], [1, 1]]}", {
    { MOVE (up, 6) WAIT (1000), "'wolves': [[6, 2]]" } } },
  { "fill/all-without-enemies", "", {
    { MOVE (up, 6), "'status': 'won', 'occupancy': 1, 'score': 300" } } },
  { "fill/traps-the-player", WOLF, {
    { MOVE (up, 2) MOVE (left, 3) MOVE (down, 2), "'pause': 'blink', 'claimedCells': 8, 'score': 20" },
    { WAIT (1200), "'pause': null, 'player': [1, 4]" } } },

  /* 20 of 35 cells are 0.571. */
  { "win/at-the-share", WOLF "'winOccupyRatio': 0.57", {
    { MOVE (up, 6), "'status': 'won', 'reason': 'field-claimed'" } } },
  { "win/not-below-it", WOLF "'winOccupyRatio': 0.58", { { MOVE (up, 6), "'status': 'playing'" } } },
};
/* clang-format on */

static void
override_member (JsonObject *from, const char *key, JsonNode *value, gpointer data)
{
  pb_json_set (data, key, json_node_copy (value));
}

static PbLevel *
quiet_level (const char *members)
{
  g_autoptr (JsonNode) overrides = test_json ("{%s}", members);
  JsonNode *data = test_json ("{" QUIET ROWS (OPEN) "}");
  g_autoptr (GError) error = NULL;
  PbLevel *level;

  json_object_foreach_member (json_node_get_object (overrides), override_member, data);
  level = pb_level_new (&farmix_game, data, &error);
  g_assert_no_error (error);
  return level;
}

static PbRun *
quiet_run (const char *members)
{
  g_autoptr (PbLevel) level = quiet_level (members);

  return pb_run_new (level, 1);
}

/* Writable, to set up what no script can. */
static FarmixState *
get_state (PbRun *run)
{
  return (FarmixState *) pb_run_get_state (run);
}

static void
put_locust (FarmixState *state, PbCell cell)
{
  state->locusts[state->n_locusts++] = (FarmixUnit){ .cell = cell, .due_us = 100000 };
}

/* From the start to the top border, which is reached at 510 ms. */
static void
cut_upwards (PbRun *run)
{
  pb_run_input (run, 0, (PbInput){ .held = 1U << FARMIX_UP });
  pb_run_advance (run, 510);
  pb_run_input (run, 0, (PbInput){ 0 });
}

static void
test_scene (gconstpointer data)
{
  const Scene *scene = data;
  g_autoptr (PbLevel) level = quiet_level (scene->members);
  g_autoptr (GString) actions = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (scene->stages) && scene->stages[i].actions != NULL; i++)
    {
      g_string_append (actions, scene->stages[i].actions);
      test_assert_play (level, actions->str, scene->stages[i].expected);
    }
}

static void
test_masks (void)
{
  /* Up is 1, right 2, down 4 and left 8. */
  const PbCell sides[] = { { 2, 1 }, { 3, 2 }, { 2, 3 }, { 1, 2 } };
  const PbCell middle = { 2, 2 };
  const FarmixGround pairs[][2] = {
    { FARMIX_CLAIMED, FARMIX_EMPTY },
    { FARMIX_CLAIMED, FARMIX_TRAIL },
    { FARMIX_TRAIL, FARMIX_EMPTY },
    { FARMIX_TRAIL, FARMIX_CLAIMED },
  };
  g_autofree FarmixField *field = farmix_field_new (5, 5);

  for (guint pair = 0; pair < G_N_ELEMENTS (pairs); pair++)
    for (guint mask = 0; mask < 16; mask++)
      {
        farmix_field_set (field, middle, pairs[pair][0]);
        for (guint bit = 0; bit < G_N_ELEMENTS (sides); bit++)
          farmix_field_set (field, sides[bit], pairs[pair][(mask >> bit) & 1]);
        g_assert_cmpuint (farmix_field_get_mask (field, middle), ==, mask);
      }
}

static void
test_border_and_corners (void)
{
  g_autofree FarmixField *field = farmix_field_new (5, 5);

  g_assert_cmpuint (farmix_field_get_mask (field, (PbCell){ 2, 0 }), ==, 4);
  g_assert_cmpuint (farmix_field_get_mask (field, (PbCell){ 0, 2 }), ==, 2);
  g_assert_cmpuint (farmix_field_get_mask (field, (PbCell){ 0, 0 }), ==, 0);
  g_assert_true (farmix_field_is_edge (field, (PbCell){ 0, 0 }));
  g_assert_false (farmix_field_is_edge (field, (PbCell){ 1, 1 }));
  g_assert_false (farmix_field_is_edge (field, (PbCell){ -1, 0 }));

  /* The trail looks like empty ground, but makes no edge. */
  farmix_field_set (field, (PbCell){ 1, 1 }, FARMIX_TRAIL);
  g_assert_false (farmix_field_is_edge (field, (PbCell){ 0, 0 }));
  g_assert_true (farmix_field_is_edge (field, (PbCell){ 1, 0 }));
}

static void
test_locust_needs_two_seals (void)
{
  g_autoptr (PbRun) run = quiet_run (STRIP "'locustSpawnInterval': 0.1");

  get_state (run)->seals = 1;
  pb_run_advance (run, 10000);
  g_assert_cmpint (get_state (run)->n_locusts, ==, 0);
  get_state (run)->seals = 2;
  pb_run_advance (run, 20000);
  g_assert_cmpint (get_state (run)->n_locusts, ==, 1);
}

static void
test_locust_interval_and_odds (void)
{
  g_autoptr (PbRun) run = quiet_run (STRIP);
  int n_spawned = 0;

  for (int seed = 0; seed < 400; seed++)
    {
      pb_run_restart (run, seed);
      get_state (run)->seals = 2;
      pb_run_advance (run, 7990);
      g_assert_cmpint (get_state (run)->n_locusts, ==, 0);
      pb_run_advance (run, 8000);
      n_spawned += get_state (run)->n_locusts;
    }
  /* Four standard deviations. */
  g_assert_cmpint (ABS (n_spawned - 200), <=, 40);
}

/* In the open, one step in eight takes one of the three other ways. */
static void
test_wolf_turns_one_step_in_eight (void)
{
  g_autoptr (PbRun) run = quiet_run (
    "'numWolves': 1, 'wolfSpeed': 10, 'spawns': {'wolves': [[3, 2]]}");
  int n_steps[FARMIX_N_WAYS] = { 0 };

  for (int seed = 0; seed < 2400; seed++)
    {
      pb_run_restart (run, seed);
      get_state (run)->wolves[0].facing = FARMIX_UP;
      pb_run_advance (run, 100);
      g_assert_cmpint (pb_cell_distance (get_state (run)->wolves[0].cell, (PbCell){ 3, 2 }), ==, 1);
      n_steps[get_state (run)->wolves[0].facing]++;
    }
  /* About four standard deviations. */
  g_assert_cmpint (ABS (n_steps[FARMIX_UP] - 2100), <=, 65);
  for (FarmixWay way = 0; way < FARMIX_N_WAYS; way++)
    if (way != FARMIX_UP)
      g_assert_cmpint (ABS (n_steps[way] - 100), <=, 40);
}

/* The strip has four cells. A bear blocks one, and the player does not block another. */
static void
test_locust_limit_and_cells (void)
{
  g_autoptr (PbRun) run = quiet_run (
    STRIP "'locustSpawnInterval': 0.1, 'locustMaxConcurrent': 4, 'initialBears': 1,"
          "'spawns': {'bears': [[1, 3]], 'player': [4, 3]}");
  FarmixState *state = get_state (run);
  guint cols = 0;

  state->seals = 2;
  pb_run_advance (run, 20000);
  g_assert_cmpint (state->n_locusts, ==, 4);
  for (int i = 0; i < 3; i++)
    {
      g_assert_cmpint (state->locusts[i].cell.row, ==, 3);
      cols |= 1U << state->locusts[i].cell.col;
    }
  g_assert_cmpuint (cols, ==, 1U << 2 | 1U << 3 | 1U << 4);
  g_assert_false (
    pb_area_contains (farmix_field_inner (farmix_get_field (state)), state->locusts[3].cell));
  g_assert_cmpint (state->lives, ==, 3);
}

static void
test_locust_spares_the_border (void)
{
  g_autoptr (PbRun) run = quiet_run (STRIP "'locustSpeed': 10");
  FarmixState *state = get_state (run);

  put_locust (state, (PbCell){ 0, 1 });
  pb_run_advance (run, 300);
  g_assert_true (pb_cell_equal (state->locusts[0].cell, (PbCell){ 1, 3 }));
  g_assert_cmpint (state->claimed_cells, ==, 4);
  for (int row = 1; row <= 3; row++)
    g_assert_cmpint (farmix_field_get (farmix_get_field (state), (PbCell){ 0, row }), ==,
                     FARMIX_CLAIMED);
}

static void
test_locust_last_edge_and_cooldown (void)
{
  g_autoptr (PbRun) run = quiet_run (STRIP "'locustSpeed': 10, 'locustSpawnInterval': 0.1");
  FarmixState *state = get_state (run);

  put_locust (state, (PbCell){ 4, 3 });
  pb_run_advance (run, 390);
  g_assert_cmpint (state->n_locusts, ==, 1);
  g_assert_cmpint (state->claimed_cells, ==, 1);
  pb_run_advance (run, 400);
  g_assert_cmpint (state->n_locusts, ==, 0);
  g_assert_cmpint (state->claimed_cells, ==, 1);

  state->seals = 2;
  while (state->n_locusts == 0 && state->base.time_ms < 15000)
    pb_run_advance (run, state->base.time_ms + FARMIX_TICK_MS);
  g_assert_cmpint (state->n_locusts, ==, 1);
  g_assert_cmpint (state->base.time_ms, >=, 10400);
}

static void
test_locust_leaves_without_food (void)
{
  g_autoptr (PbRun) run = quiet_run (
    FIELD (OPEN, OPEN, "#..#.#..#", OPEN, OPEN) "'locustSpeed': 10");

  put_locust (get_state (run), (PbCell){ 3, 3 });
  pb_run_advance (run, 100);
  g_assert_cmpint (get_state (run)->n_locusts, ==, 0);
  g_assert_cmpint (get_state (run)->claimed_cells, ==, 2);
  g_assert_cmpint (get_state (run)->locust_cooldown_ms, ==, 10100);
}

/* Only the border joins the second locust's patch to the new ground. */
static void
test_pesticide (void)
{
  g_autoptr (PbRun) run = quiet_run (WOLF FIELD (OPEN, OPEN, "####....#", OPEN, "#......##"));
  FarmixState *state = get_state (run);

  put_locust (state, (PbCell){ 1, 3 });
  put_locust (state, (PbCell){ 7, 5 });
  cut_upwards (run);
  pb_run_advance (run, 2500);
  g_assert_cmpint (state->pause, ==, FARMIX_PAUSE_PESTICIDE);
  pb_run_advance (run, 2510);
  g_assert_cmpint (state->pause, ==, FARMIX_PAUSE_NONE);
  g_assert_cmpint (state->n_locusts, ==, 1);
  g_assert_true (pb_cell_equal (state->locusts[0].cell, (PbCell){ 7, 5 }));
  g_assert_cmpint (state->locust_cooldown_ms, ==, 10510);
}

static void
test_rescue_on_a_changing_map (void)
{
  g_autoptr (PbRun) run = quiet_run (SHELF);
  FarmixState *state = get_state (run);

  pb_run_advance (run, 1000);
  g_assert_true (pb_cell_equal (state->player.cell, (PbCell){ 4, 5 }));

  /* The edge that it was heading for moves up a row. */
  for (int col = 1; col <= 7; col++)
    farmix_field_set (farmix_edit_field (state), (PbCell){ col, 3 }, FARMIX_CLAIMED);
  state->claimed_cells += 7;
  pb_run_advance (run, 1300);
  g_assert_true (pb_run_takes_input (run, 0));
  g_assert_true (pb_cell_equal (state->player.cell, (PbCell){ 4, 3 }));
}

static void
test_campaign (void)
{
  g_autoptr (PbRun) first = quiet_run ("'lives': 7");
  g_autoptr (PbRun) second = quiet_run ("'lives': 2");

  cut_upwards (first);
  g_assert_cmpint (get_state (first)->base.status, ==, PB_STATUS_WON);
  g_assert_cmpint (get_state (second)->lives, ==, 2);

  pb_run_input (second, 0, farmix_game.carry (pb_run_get_state (first)));
  g_assert_cmpint (get_state (second)->claimed_cells, ==, 0);
  cut_upwards (second);
  g_assert_cmpint (get_state (second)->lives, ==, 7);
  g_assert_cmpint (get_state (second)->score, ==, 600);
}

static void
test_restart_leaves_nothing (void)
{
  g_autoptr (PbRun) run = quiet_run (WOLF "'extraBearsOnFirstTimeout': 2");
  g_autoptr (PbRun) fresh = pb_run_new (pb_run_get_level (run), 1);

  cut_upwards (run);
  pb_run_input (run, 0, (PbInput){ .command = FARMIX_SETUP_TIMEOUT });
  pb_run_input (run, 0, (PbInput){ .command = FARMIX_SETUP_LOCUST });
  g_assert_cmpint (get_state (run)->n_bears + get_state (run)->n_locusts, ==, 3);

  pb_run_restart (run, 1);
  g_assert_cmpmem (get_state (run), pb_run_get_state_size (run), get_state (fresh),
                   pb_run_get_state_size (fresh));
}

static void
test_clamping (void)
{
  g_autoptr (PbLevel) low = quiet_level (
    "'lives': 0, 'numSheep': -3, 'wolfSize': 0, 'playerStepPerSecond': -5, 'bearSpeed': -1,"
    "'locustMaxConcurrent': 0, 'winOccupyRatio': 0, 'levelTimerSeconds': 0, 'scorePerCell': -1");
  g_autoptr (PbLevel) high = quiet_level ("'winOccupyRatio': 2");
  const FarmixLevel *body = pb_level_get_body (low);

  test_assert_data (low, "lives", "0");
  test_assert_play (low, "", "'lives': 1, 'sheep': [], 'bearSpeed': 0, 'timerMs': 1000");
  test_assert_play (low, MOVE (up, 6), "'status': 'won', 'score': 0, 'timeMs': 5010");
  g_assert_cmpint (body->config.max_locusts, ==, 1);
  g_assert_cmpint (body->config.wolf_size, ==, 1);
  g_assert_cmpint (farmix_level_get_cells_to_win (body), ==, 18);
  g_assert_cmpint (farmix_level_get_cells_to_win (pb_level_get_body (high)), ==, 34);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      g_autofree char *path = g_strconcat ("/farmix/", scenes[i].name, NULL);

      g_test_add_data_func (path, &scenes[i], test_scene);
    }
  g_test_add_func ("/farmix/qa/edge-masks", test_masks);
  g_test_add_func ("/farmix/qa/locust-needs-two-seals", test_locust_needs_two_seals);
  g_test_add_func ("/farmix/qa/locust-limit-and-cells", test_locust_limit_and_cells);
  g_test_add_func ("/farmix/qa/locust-spares-the-border", test_locust_spares_the_border);
  g_test_add_func ("/farmix/qa/locust-last-edge-and-cooldown", test_locust_last_edge_and_cooldown);
  g_test_add_func ("/farmix/qa/rescue-on-a-changing-map", test_rescue_on_a_changing_map);
  g_test_add_func ("/farmix/qa/campaign-carries-lives-and-score", test_campaign);
  g_test_add_func ("/farmix/qa/restart-leaves-nothing", test_restart_leaves_nothing);
  g_test_add_func ("/farmix/qa/clamping", test_clamping);
  g_test_add_func ("/farmix/edges/border-and-corners", test_border_and_corners);
  g_test_add_func ("/farmix/wolves/turn-one-step-in-eight", test_wolf_turns_one_step_in_eight);
  g_test_add_func ("/farmix/locusts/interval-and-odds", test_locust_interval_and_odds);
  g_test_add_func ("/farmix/locusts/leaves-without-food", test_locust_leaves_without_food);
  g_test_add_func ("/farmix/locusts/pesticide", test_pesticide);
  return g_test_run ();
}
