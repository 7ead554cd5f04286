/* THUAI6: walking, climbing, sight, sound, and the match as a whole. */

#include "pb-script.h"
#include "thuai6-arena.h"
#include "thuai6-state.h"

static const TestScene scenes[] = {
  { "start",
    "12 34 .5",
    NULL,
    { { "", "0.x=500 0.y=500 1.y=1500 2.x=1500 4.x=2500 4.y=1500 0.state=idle status=playing" },
      { "", "0.hp=3200000 1.hp=3000000 2.hp=3300000 3.hp=30000000 0.props=[] hiddenExit=null" } } },
  { "speeds",
    "1 2 3 4 5",
    NULL,
    { { "0 move right; 1 move right; 2 move right; 3 move right; 4 move right 1000",
        "0.y=1770 1.y=1897 2.y=1516 3.y=1452 4.y=2153 timeMs=1000" } } },
  { "speed-of-klee", "5", TEST_KLEE, { { "4 move right 1000", "4.y=2003" } } },
  { "speed-of-noisy-person", "5", TEST_NOISY, { { "4 move right 1000", "4.y=2108" } } },
  { "speed-cap",
    "2",
    "'rules': {'studentSpeed': 500}",
    { { "1 skill 0; 1 move right 1000", "1.y=12500" } } },
  { "directions",
    "1",
    NULL,
    { { "0 at 5000 5000; 0 move up 1000; 0 move left 1000", "0.x=3730 0.y=3730" },
      { "0 move 0 1000", "0.x=5000 0.y=3730" },
      { "0 move 1.5707963268 1000", "0.x=5000 0.y=5000" },
      { "0 move 0.7853981634 1000", "0.x=5898 0.y=5898" } } },
  { "remainders-are-carried",
    "1",
    NULL,
    { { "0 move right 10", "0.y=512" }, { "0 move right 10; 0 move right 80", "0.y=627" } } },
  { "timed-move-ends",
    "1",
    NULL,
    { { "0 move right 1000 settle", "0.y=1770 timeMs=1000" },
      { "wait 1000", "0.y=1770" },
      { "0 move right; wait 1000; 0 stop; wait 1000", "0.y=3040" } } },
  { "timed-move-waits-out-a-stun",
    "2.5",
    NULL,
    { { "1 skill 0; 1 move right 1000 settle", "1.state=idle timeMs=2380 1.y=1700" } } },
  { "blocked-step-stops-at-contact",
    "1.# 2.#",
    "'rules': {'studentSpeed': 500}",
    { { "0 move right 3000; 1 skill 0; 1 move right 3000", "0.y=1600 1.y=1600" } } },
  { "no-sliding",
    "1..... ######",
    NULL,
    { { "0 move 0.7853981634 3000", "0.x=600 0.y=600" },
      { "0 move right 1000", "0.x=600 0.y=1870" } } },
  { "diagonal-gap-is-shut", "1# #.", NULL, { { "0 move 0.7853981634 3000", "0.x=600 0.y=600" } } },
  { "edge-is-solid",
    "1",
    NULL,
    { { "0 move up 1000; 0 move left 1000", "0.x=400 0.y=400" },
      { "0 at 49000 49000; 0 move right 1000; 0 at 40000 49000; 0 move right 1000",
        "0.y=49600" } } },
  { "solid-cells",
    "18 29 3B 4F",
    NULL,
    { { "0 move right 900; 1 move right 900; 2 move right 900; 3 move right 900",
        "0.y=600 1.y=600 2.y=600 3.y=600" } } },
  { "open-cells", "17ACDE", NULL, { { "0 move right 5000", "0.y=6850" } } },
  { "bodies-block",
    "1.2",
    NULL,
    { { "0 move right 2000", "0.y=1700" },
      { "1 hp 0; 0 move right 1000", "0.y=1700" },
      { "wait 53000; 0 move right 1000", "1.state=out 0.y=2970" } } },
  /* 500 to the sill and 1500 beyond it take 393 and 1181 ms. */
  { "climb-has-two-stages",
    "1B.",
    NULL,
    { { "0 climb; wait 390", "0.state=climbing 0.y=500" },
      { "wait 610", "0.y=1770" },
      { "0 stop; wait 570", "0.state=climbing" },
      { "wait 10", "0.state=idle 0.x=500 0.y=2500" } } },
  { "climb-speeds",
    "2B. 3B. 4B. 5B.",
    NULL,
    { { "1 climb settle", "timeMs=1320" },
      { "2 climb settle", "timeMs=3210" },
      { "3 climb settle", "timeMs=6360" },
      { "4 climb settle", "timeMs=7940" } } },
  { "climb-speed-of-noisy-person", "5B.", TEST_NOISY, { { "4 climb settle", "timeMs=1430" } } },
  { "climb-frees-the-window",
    "1B2",
    NULL,
    { { "0 climb; 1 climb", "0.state=climbing 1.state=idle" },
      { "1 at 5500 5500; wait 1580", "0.y=2500" },
      { "0 climb settle", "0.y=500 0.state=idle" } } },
  { "climber-lands-on-someone",
    "1B2",
    NULL,
    { { "0 climb settle", "0.y=2500 1.y=2500" },
      { "0 move right 1000; 1 move down 1000", "0.y=3770 1.x=1897" } } },
  { "climb-needs-a-side", "1. .B", NULL, { { "0 climb", "0.state=idle" } } },
  { "climb-stays-on-the-map", "B1", NULL, { { "0 climb", "0.state=idle" } } },
  { "climb-interrupted-before-the-sill",
    "1B. ... ..5",
    TEST_NOISY,
    { { "0 climb; wait 390; 4 skill 0", "0.state=stunned 0.y=500" } } },
  { "climb-interrupted-on-the-sill",
    "1B. ... ..5",
    TEST_NOISY,
    { { "0 climb; wait 400; 4 skill 0", "0.state=stunned 0.y=2500" } } },
  { "view-ranges",
    "5",
    NULL,
    { { "0 at 500 10499; 1 at 500 11499; 2 at 500 9499; 3 at 9499 500",
        "0.sees=[4] 1.sees=[4] 2.sees=[4] 3.sees=[4]" },
      { "0 at 500 10500; 1 at 500 11500; 2 at 500 9500; 3 at 9500 500",
        "0.sees=[] 1.sees=[] 2.sees=[] 3.sees=[]" },
      { "0 at 500 18499; 1 at 500 18500", "4.sees=[0,2,3]" } } },
  { "view-range-of-klee", "5", TEST_KLEE, { { "0 at 500 15499; 1 at 500 15500", "4.sees=[0]" } } },
  { "only-walls-block-sight",
    "5#1 8 9 B F 7 2",
    NULL,
    { { "", "4.sees=[1] 0.sees=[] 1.sees=[4]" } } },
  { "grass-hides",
    "5771777.7",
    NULL,
    { { "0 at 500 2500", "4.sees=[] 0.sees=[4]" },
      { "4 at 500 1500", "4.sees=[0] 0.sees=[4]" },
      { "4 at 500 6500; 0 at 500 8500", "4.sees=[] 0.sees=[]" } } },
  /* Sunshine's 15000 over the Assassin's 1.5 is 10000. */
  { "bgm-tricker-near",
    "1#",
    NULL,
    { { "4 at 500 10501", "0.bgm.trickerNear=0" },
      { "4 at 500 10500", "0.bgm.trickerNear=1.5" },
      { "4 at 500 5500; 4 skill 0", "0.bgm.trickerNear=3 0.bgm.studentNear=0" } } },
  { "bgm-alert-ranges",
    "5",
    TEST_KLEE,
    { { "1 at 500 15500; 2 at 500 14000; 3 at 500 8000",
        "1.bgm.trickerNear=1 2.bgm.trickerNear=1 3.bgm.trickerNear=1" },
      { "1 at 500 15501; 2 at 500 14001; 3 at 500 8001",
        "1.bgm.trickerNear=0 2.bgm.trickerNear=0 3.bgm.trickerNear=0" } } },
  { "bgm-student-near",
    "5",
    NULL,
    { { "0 at 500 22601", "4.bgm.studentNear=0" },
      { "3 at 500 44700", "4.bgm.studentNear=0.5" },
      { "0 at 500 22600", "4.bgm.studentNear=1" },
      { "1 at 500 10500", "4.bgm.studentNear=2.21 4.bgm.trickerNear=0" } } },
  { "bgm-studying",
    "18",
    NULL,
    { { "4 at 500 11500; 0 study; wait 10300", "4.bgm.studying=0.221" },
      { "4 at 500 23601", "4.bgm.studying=0" },
      { "4 at 500 11500; 0 stop", "4.bgm.studying=0" } } },
  { "clock",
    "1",
    NULL,
    { { "wait 599990", "status=playing" },
      { "wait 1000",
        "status=lost reason=draw timeMs=600000 scores={'students':0,'tricker':0}" } } },
  { "students-ahead",
    "18",
    "'rules': {'matchMs': 1000}",
    { { "0 study; wait 1000", "status=won reason=students-ahead scores.students=1" } } },
  { "all-out-ends-the-match",
    "1",
    NULL,
    { { "0 hp 0; 1 hp 0; 2 hp 0; 3 hp 0; wait 80000", "status=playing out=3" },
      { "wait 520000", "out=4 status=lost reason=tricker-ahead scores.tricker=4000" } } },
};

typedef struct
{
  const char *name;
  const char *drawing;
  const char *members;
} Arena;

#define EVERY_CELL "######### #1.8.F.2# #7C.B.D7# #A.5..8.9 #3E.8.F4# #8.B.A.7# #########"
#define BARE "1.8B2 B75.9 3.8C4"
#define QUICK                                                                                      \
  "'generatorPoints': 100000, 'generatorsForGates': 2, 'generatorsForExit': 1, 'gateMs': 200, "    \
  "'chestMs': 200, 'doorMs': 200, 'rescueMs': 200"

static const Arena arenas[] = {
  { "assassin", EVERY_CELL, "'rules': {" QUICK "}" },
  { "klee", EVERY_CELL, TEST_KLEE ", 'rules': {'clairaudience': true, " QUICK "}" },
  { "noisy-person", EVERY_CELL, TEST_NOISY },
  { "no-border-chests-or-exit", BARE, TEST_KLEE ", 'rules': {" QUICK "}" },
};

/* Random input keeps the audit, reports only cells of the map, and replays from its script. */
static void
play_at_random (PbLevel *level, guint64 seed)
{
  g_autoptr (PbRun) run = pb_run_new (level, seed);
  g_autoptr (GArray) inputs = pb_inputs_new ();
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  g_autoptr (JsonNode) script = NULL;
  g_autoptr (PbRun) replay = NULL;
  const PbState *state = pb_run_get_state (run);
  gconstpointer body = pb_level_get_body (level);
  PbRng rng = { seed };

  pb_run_set_log (run, (PbRunLog){ .inputs = inputs, .events = events });
  for (int turn = 0; turn < 1500 && state->status == PB_STATUS_PLAYING; turn++)
    {
      int seat = pb_rng_below (&rng, THUAI6_N_SEATS);

      pb_run_input (run, seat, thuai6_game.random_input (state, body, seat, &rng));
      g_assert_cmpstr (thuai6_game.audit (state, body), ==, NULL);
      if (pb_rng_below (&rng, 2) == 0)
        pb_run_advance (run, state->time_ms + pb_rng_below (&rng, 200));
      g_assert_cmpstr (thuai6_game.audit (state, body), ==, NULL);
    }

  for (guint i = 0; i < events->len; i++)
    g_assert_true (thuai6_on_map (g_array_index (events, PbEvent, i).cell));

  script = pb_script_record (level, seed, inputs, inputs->len, state->time_ms);
  replay = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
  g_assert_nonnull (replay);
  g_assert_cmpmem (state, pb_run_get_state_size (run), pb_run_get_state (replay),
                   pb_run_get_state_size (replay));
}

static void
test_random_play (gconstpointer data)
{
  const Arena *arena = data;
  g_autoptr (PbLevel) level = test_arena (arena->drawing, arena->members);

  for (guint64 seed = 1; seed <= (g_test_thorough () ? 200 : 6); seed++)
    play_at_random (level, seed);
}

#define ADD_EXTREME(field, key, fallback, min, max, label, unit)                                   \
  g_string_append_printf (rules, ", '%s': %d", key, pb_rng_below (&rng, 2) == 0 ? (min) : (max));

static void
test_extreme_numbers (void)
{
  for (guint64 seed = 1; seed <= (g_test_thorough () ? 300 : 18); seed++)
    {
      g_autoptr (GString) rules = g_string_new (NULL);
      g_autoptr (PbLevel) level = NULL;
      PbRng rng = { seed };

      g_string_printf (rules, "'tricker': '%s', 'rules': {'clairaudience': false",
                       thuai6_tricker_choices[seed % 3].value);
      THUAI6_EACH_NUMBER (ADD_EXTREME)
      level = test_arena (EVERY_CELL, g_string_append_c (rules, '}')->str);
      play_at_random (level, seed);
    }
}

static void
test_blast_at_the_edge (void)
{
  g_autoptr (PbLevel) level = test_arena ("5", TEST_KLEE);
  g_autoptr (JsonNode) script = test_arena_script (
    "4 at 500 49600; 4 skill 0; 4 attack right settle");
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ .events = events }, NULL);

  g_assert_nonnull (run);
  g_assert_cmpuint (events->len, >, 2);
  for (guint i = 0; i < events->len; i++)
    g_assert_true (thuai6_on_map (g_array_index (events, PbEvent, i).cell));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_add_scenes ("/thuai6-moving", scenes, G_N_ELEMENTS (scenes));
  g_test_add_func ("/thuai6-moving/blast-at-the-edge", test_blast_at_the_edge);
  g_test_add_func ("/thuai6-moving/random/extreme-numbers", test_extreme_numbers);
  for (guint i = 0; i < G_N_ELEMENTS (arenas); i++)
    {
      g_autofree char *path = g_strconcat ("/thuai6-moving/random/", arenas[i].name, NULL);

      g_test_add_data_func (path, &arenas[i], test_random_play);
    }
  return g_test_run ();
}
