/* Match-3's bots and solver on the mechanics of format version 2. */

#include "match3-analysis.h"
#include "match3-rules.h"
#include "pb-batch.h"
#include "pb-solve.h"
#include "pb-tune.h"
#include "support.h"
#include "tuning.h"

#define ROW "\"???????\", "
#define LAST_ROW "\"???????\""
#define BLANK "'.......', "
#define OPEN_BOARD "'board': [" ROW ROW ROW ROW ROW ROW LAST_ROW "]"
#define N_BOT_STATES 100
#define MOVES_METRIC 1

typedef struct
{
  const char *name;
  const char *data;
} Course;

/* A level for each mechanic, which is won by minding that. */
static const Course courses[] = {
  { "fuses", OPEN_BOARD ", 'gravity': 'slide', 'moves': 25, 'goals': [{'count': 25}], 'fuses': ["
                        "{'cell': 'r3c2', 'moves': 6}, {'cell': 'r4c6', 'moves': 9},"
                        " {'cell': 'r2c4', 'moves': 12}]" },
  { "stop", "'board': [" ROW ROW ROW ROW "'2222222', '_______', '_______', '_______'],"
            " 'gravity': 'stop', 'moves': 16, 'goals': [{'count': 28}]" },
  { "slide", "'board': [" ROW ROW ROW ROW "'XX333XX', '_______', '_______', '_______'],"
             " 'gravity': 'slide', 'moves': 16, 'goals': [{'count': 28}]" },
  { "stones", "'board': [\"?A?????\", " ROW ROW "'?X???X?', " ROW ROW "'X?????X'],"
              " 'gravity': 'slide', 'moves': 16, 'goals': [{'type': 'drop'}]" },
  { "portals", "'board': [\"?A??.????\", \"????.????\", \"????.????\", \"????.????\", "
               "\"????.????\"], 'portals': ["
               "{'from': 'r5c1', 'to': 'r1c6'}, {'from': 'r5c2', 'to': 'r1c7'},"
               " {'from': 'r5c3', 'to': 'r1c8'}, {'from': 'r5c4', 'to': 'r1c9'}],"
               " 'gravity': 'slide', 'moves': 12, 'goals': [{'type': 'drop'}]" },
  { "spawners", OPEN_BOARD ", 'spawners': ['.S.S.S.', " BLANK BLANK BLANK BLANK BLANK "'.......'],"
                           " 'gravity': 'slide', 'moves': 12, 'goals': [{'count': 25}]" },
  { "supply", OPEN_BOARD ", 'gravity': 'slide', 'acornSupply': {'count': 3, 'percent': 20},"
                         " 'moves': 18, 'goals': [{'type': 'drop', 'count': 2}]" },
  { "thick-jelly",
    OPEN_BOARD ", 'jelly': [" BLANK BLANK "'.11111.', '.15151.', '.11111.', " BLANK "'.......'],"
               " 'gravity': 'slide', 'moves': 15, 'goals': [{'type': 'jelly'}]" },
  { "thick-crates", "'board': [" ROW ROW ROW "'?5?1?5?', " ROW "'?1?4?1?', " LAST_ROW "],"
                    " 'gravity': 'slide', 'moves': 14, 'goals': [{'type': 'crates'}]" },
  { "locks",
    OPEN_BOARD ", 'locks': [" BLANK BLANK "'.L.L.L.', " BLANK "'.L.L.L.', " BLANK "'.......'],"
               " 'gravity': 'slide', 'moves': 11, 'goals': [{'type': 'locks'}]" },
  { "specials", OPEN_BOARD ", 'gravity': 'slide', 'moves': 14,"
                           " 'goals': [{'type': 'specials', 'count': 5}]" },
  { "need", OPEN_BOARD ", 'jelly': [" BLANK "'111.555', '111.555', '111.555', '111.555', '111.555',"
                       " '....555'], 'gravity': 'slide', 'moves': 7,"
                       " 'goals': [{'type': 'jelly', 'need': 12}]" },
  { "time", OPEN_BOARD ", 'gravity': 'slide', 'timeLimit': 40, 'goals': [{'count': 34}]" },
};

static PbLevel *
make_level (const char *data)
{
  return test_level (&match3_game, "{%s, 'colors': 'RTGVB', 'refill': 'random', 'specials': true}",
                     data);
}

static PbTally
play (PbLevel *level, Match3Bot bot, int n_runs)
{
  PbTally tally = { 0 };

  pb_batch_tally (level, (PbBatch){ &match3_bots[bot], .seed = 7, .n_runs = n_runs }, NULL, &tally,
                  NULL);
  g_test_message ("%s wins %.2f", match3_bots[bot].id, pb_tally_get_win_rate (&tally));
  g_assert_cmpint (tally.undecided, ==, 0);
  return tally;
}

static void
test_course (gconstpointer data)
{
  g_autoptr (PbLevel) level = make_level (((const Course *) data)->data);
  PbTally random = play (level, MATCH3_BOT_RANDOM, 200);
  PbTally casual = play (level, MATCH3_BOT_CASUAL, 200);
  PbTally expert = play (level, MATCH3_BOT_EXPERT, 50);

  g_assert_cmpfloat (pb_tally_get_interval (&casual).low, >, pb_tally_get_interval (&random).high);
  g_assert_cmpfloat (pb_tally_get_interval (&expert).low, >,
                     pb_tally_get_interval (&random).high + 0.2);
}

static void
test_course_is_solved (gconstpointer data)
{
  g_autoptr (PbLevel) level = make_level (((const Course *) data)->data);
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ .seed = 3, .budget = 30000 });
  const Match3Level *body = pb_level_get_body (level);
  Match3State state = { 0 };

  g_assert_cmpint (solution->verdict, ==, PB_VERDICT_SOLVED);
  match3_start (&state.base, body, 3);
  for (guint i = 0; i < solution->inputs->len; i++)
    match3_play_move (&state, body,
                      match3_input_get_swap (g_array_index (solution->inputs, PbInput, i)));
  g_assert_cmpint (state.base.status, ==, PB_STATUS_WON);
}

/* In each position, r1c3-r2c3 lines up four leaves, of which a goal needs one. A swap in row 5
 * lines up three suns, which no goal needs. It is right with @mechanic, and wrong with @control. */
typedef struct
{
  const char *name;
  const char *shared;
  const char *mechanic;
  const char *control;
  Match3Swap swap;
} Position;

#define TOP_ROWS "'RRTRV', 'VBRPB', 'PTVBT', "
#define TWO_WAYS "'board': [" TOP_ROWS "'BPGTP', 'GGBVB']"
#define GOALS(more) "'goals': [{'tile': 'R', 'count': 1}, {'tile': 'V', 'count': 99}" more "]"
#define LAYER(key, first, last) "'" key "': ['" first "', '.....', '.....', '.....', '" last "']"
#define SUNS                                                                                       \
  {                                                                                                \
    { 2, 3 }, { 2, 4 }                                                                             \
  }

static const Position positions[] = {
  { "fuse", TWO_WAYS ", " GOALS (""), "'fuses': [{'cell': 'r5c1', 'moves': 2}]",
    "'fuses': [{'cell': 'r5c1', 'moves': 200}]", SUNS },
  { "blocker",
    "'board': [" TOP_ROWS "'BPGTP', 'GGBVB', '2XXXX', '_XXXX', '_XXXX', '_XXXX'], " GOALS (""),
    "'gravity': 'stop'", "'gravity': 'through'", SUNS },
  { "slide",
    "'board': [" TOP_ROWS "'XXXXA', 'GBGGX'], " GOALS (", {'type': 'drop'}"),
    "'gravity': 'slide'",
    "'gravity': 'stop'",
    { { 0, 4 }, { 1, 4 } } },
  { "portal",
    "'board': ['RRTRA', 'VBRPB', 'PTVBT', 'BPGTP', 'GGBVB'], " GOALS (", {'type': 'drop'}"),
    "'portals': [{'from': 'r5c5', 'to': 'r5c1'}]", "'portals': []", SUNS },
  { "thick-jelly", TWO_WAYS ", 'moves': 1, " GOALS (", {'type': 'jelly'}"),
    LAYER ("jelly", "111..", "555.."), LAYER ("jelly", "111..", "222.."), SUNS },
  { "thick-crates", GOALS (", {'type': 'crates'}"),
    "'board': ['RRTR2', '2BRPB', 'PTVBT', '5PGTP', 'GGB5B']",
    "'board': ['RRTR2', '2BRPB', 'PTVBT', '2PGTP', 'GGB2B']", SUNS },
  { "need", TWO_WAYS ", 'moves': 1, " LAYER ("jelly", "5555.", "111.."),
    GOALS (", {'type': 'jelly', 'need': 3}"), GOALS (", {'type': 'jelly'}"), SUNS },
  { "locks", TWO_WAYS ", 'moves': 1, " LAYER ("locks", ".....", "L...."),
    GOALS (", {'type': 'locks'}"), GOALS (""), SUNS },
  { "specials", TWO_WAYS ", " LAYER ("placed", ".....", "*...."),
    GOALS (", {'type': 'specials', 'count': 1}"), GOALS (""), SUNS },
  /* The row has a violet tile too, but is worth its special only if that cannot be kept. */
  { "time", TWO_WAYS ", " LAYER ("placed", ".....", "-....") ", " GOALS (""), "'timeLimit': 1",
    "'timeLimit': 600", SUNS },
};

static PbDecision
decide_first (PbLevel *level, Match3Bot bot, guint64 game_seed, guint64 bot_seed)
{
  Match3State state = { 0 };

  match3_start (&state.base, pb_level_get_body (level), game_seed);
  return match3_decide (&(PbBotState){ match3_bots[bot].skill, { bot_seed } }, &state.base,
                        pb_level_get_body (level), 0);
}

static int
count_choices (const Position *position, const char *data, Match3Bot bot)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, "{%s, %s, 'refill': 'random'}",
                                          position->shared, data);
  PbInput wanted = match3_input_swap (position->swap);
  int count = 0;

  for (guint64 seed = 0; seed < N_BOT_STATES; seed++)
    {
      PbInput input = decide_first (level, bot, 1, pb_seed_derive (1, seed)).input;

      count += input.a == wanted.a && input.b == wanted.b;
    }
  return count;
}

/* The casual bot overlooks three swaps in ten. */
static void
test_position (gconstpointer data)
{
  const Position *position = data;

  g_assert_cmpint (count_choices (position, position->mechanic, MATCH3_BOT_EXPERT), >, 90);
  g_assert_cmpint (count_choices (position, position->mechanic, MATCH3_BOT_CASUAL), >, 60);
  g_assert_cmpint (count_choices (position, position->control, MATCH3_BOT_EXPERT), <, 10);
  g_assert_cmpint (count_choices (position, position->control, MATCH3_BOT_CASUAL), <, 40);
}

/* The seed decides where acorns enter. Bots ignore it even in a state that is not concealed. */
static void
test_see_no_supply (void)
{
  g_autoptr (PbLevel) level = make_level (
    TWO_WAYS ", 'gravity': 'slide', 'acornSupply': {'count': 5, 'percent': 50},"
             " 'goals': [{'type': 'drop'}]");

  for (Match3Bot bot = 0; bot <= MATCH3_BOT_RANDOM; bot++)
    for (guint64 seed = 0; seed < 30; seed++)
      {
        PbDecision first = decide_first (level, bot, 1, seed);
        PbDecision second = decide_first (level, bot, 2 + seed, seed);

        g_assert_cmpmem (&first, sizeof first, &second, sizeof second);
      }
}

/* The manual's seconds for a move, with its clears, as the moves that fit into a minute. */
static void
test_pace (void)
{
  static const struct
  {
    Match3Bot bot;
    double least_s;
    double most_s;
  } paces[] = { { MATCH3_BOT_NOVICE, 3, 4.5 },
                { MATCH3_BOT_CASUAL, 2.3, 3 },
                { MATCH3_BOT_EXPERT, 1.5, 2.3 },
                { MATCH3_BOT_RANDOM, 2.3, 3 } };
  g_autoptr (PbLevel) level = make_level (OPEN_BOARD
                                          ", 'timeLimit': 60, 'goals': [{'count': 999}]");

  for (gsize i = 0; i < G_N_ELEMENTS (paces); i++)
    {
      PbTally tally = play (level, paces[i].bot, 10);
      double seconds = 60.0 * 10 / (double) tally.sums[MOVES_METRIC];

      g_assert_cmpint (tally.reasons[MATCH3_REASON_TIMEOUT], ==, 10);
      g_assert_cmpfloat (seconds, >, paces[i].least_s);
      g_assert_cmpfloat (seconds, <, paces[i].most_s);
    }
}

/* No first swap clears or moves the tile with the fuse. */
static void
test_burnt_fuses_are_counted (void)
{
  g_autoptr (PbLevel) level = make_level (TWO_WAYS
                                          ", 'fuses': [{'cell': 'r5c5', 'moves': 1}],"
                                          " 'queues': ['TPT', 'PTP', 'TPT', 'PTP'], " GOALS (""));
  PbBatch batch = { .bot = &match3_bots[MATCH3_BOT_CASUAL], .seed = 1, .n_runs = 20 };
  g_autoptr (PbBatchResult) result = pb_batch_record (level, batch, NULL, NULL);

  g_assert_cmpint (result->tally.reasons[MATCH3_REASON_FUSE_BURNT], ==, 20);
  g_assert_cmpint (pb_heat_get_counts (result->heat, MATCH3_EVENT_FUSE_BURNT)[4 * 5 + 4], ==, 20);
}

static void
test_tune_time (void)
{
  g_autoptr (PbLevel) level = make_level (OPEN_BOARD ", 'timeLimit': 15, 'goals': [{'count': 25}]");
  g_autoptr (PbLevel) untimed = make_level (OPEN_BOARD);
  PbBatch batch = { .bot = &match3_bots[MATCH3_BOT_CASUAL], .seed = 1, .n_runs = 200 };
  g_autoptr (PbTuning) tuning = test_tune_level (level, pb_level_get_tuned_key (level), NULL,
                                                 (PbInterval){ 0.5, 0.7 }, batch, NULL, NULL);

  g_assert_cmpstr (pb_level_get_tuned_key (level), ==, "timeLimit");
  g_assert_cmpstr (pb_level_get_tuned_key (untimed), ==, "moves");
  g_assert_true (tuning->after.reached);
  g_assert_cmpfloat (pb_level_get_number (tuning->after.level, "timeLimit"), >, 15);
}

static void
add_case (const char *kind, const char *name, gconstpointer data, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/match3-bots-shipped/%s/%s", kind, name);

  g_test_add_data_func (path, data, test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (courses); i++)
    {
      add_case ("course", courses[i].name, &courses[i], test_course);
      add_case ("solved", courses[i].name, &courses[i], test_course_is_solved);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (positions); i++)
    add_case ("position", positions[i].name, &positions[i], test_position);
  g_test_add_func ("/match3-bots-shipped/see-no-supply", test_see_no_supply);
  g_test_add_func ("/match3-bots-shipped/pace", test_pace);
  g_test_add_func ("/match3-bots-shipped/burnt-fuses-are-counted", test_burnt_fuses_are_counted);
  g_test_add_func ("/match3-bots-shipped/tune-time", test_tune_time);
  return g_test_run ();
}
