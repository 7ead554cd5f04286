/* Match-3's bots on levels with optional mechanics. */

#include "match3-analysis.h"
#include "match3-rules.h"
#include "pb-batch.h"
#include "support.h"

#define ROW "\"???????\", "
#define FIVE_ROWS ROW ROW ROW ROW "\"???????\""
#define OPEN_BOARD "'board': [" ROW ROW FIVE_ROWS "]"
#define N_BOT_STATES 100

static void
test_grades (gconstpointer data)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{%s, 'colors': 'RTGVB', 'refill': 'random', 'specials': true}",
    (const char *) data);
  const Match3Bot order[] = { MATCH3_BOT_RANDOM, MATCH3_BOT_NOVICE, MATCH3_BOT_CASUAL,
                              MATCH3_BOT_EXPERT };
  double weaker = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      PbBatch batch = { &match3_bots[order[i]], .seed = 7,
                        .n_runs = order[i] == MATCH3_BOT_EXPERT ? 80 : 500 };
      PbTally tally = { 0 };

      pb_batch_tally (level, batch, NULL, &tally, NULL);
      g_test_message ("%s wins %.2f", batch.bot->id, pb_tally_get_win_rate (&tally));
      g_assert_cmpint (tally.undecided, ==, 0);
      g_assert_cmpfloat (pb_tally_get_interval (&tally).low, >, weaker);
      weaker = pb_tally_get_interval (&tally).high;
    }
}

static PbDecision
decide_first (PbLevel *level, Match3Bot bot, guint64 game_seed, guint64 bot_seed)
{
  Match3State state = { 0 };

  match3_start (&state.base, pb_level_get_body (level), game_seed);
  return match3_decide (&(PbBotState){ match3_bots[bot].skill, { bot_seed } }, &state.base,
                        pb_level_get_body (level), 0);
}

/* The expert nearly always makes the swap @a, @b, and the casual bot whenever it notices it. */
static void
assert_choice (const char *data, PbCell a, PbCell b)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, "{%s, 'refill': 'random'}", data);
  PbInput wanted = match3_input_swap ((Match3Swap){ a, b });
  int n_chosen[MATCH3_BOT_RANDOM + 1] = { 0 };

  for (Match3Bot bot = MATCH3_BOT_CASUAL; bot <= MATCH3_BOT_RANDOM; bot++)
    for (guint64 seed = 0; seed < N_BOT_STATES; seed++)
      {
        PbInput input = decide_first (level, bot, 1, pb_seed_derive (1, seed)).input;

        n_chosen[bot] += input.a == wanted.a && input.b == wanted.b;
      }
  g_assert_cmpint (n_chosen[MATCH3_BOT_EXPERT], >, 90);
  g_assert_cmpint (n_chosen[MATCH3_BOT_CASUAL], >, 60);
  g_assert_cmpint (n_chosen[MATCH3_BOT_RANDOM], <, 60);
}

/* r1c3-r2c3 lines up four leaves, and r4c3-r5c3 three suns. */
#define TWO_WAYS                                                                                   \
  "'board': ['RRTRV', 'VBRPB', 'PTVBT', 'BPGTP', 'GGBVB'], 'goals': [{'tile': 'P', 'count': 99}]"
#define BLANK "'.....', "

static void
test_makes_specials (void)
{
  /* Without specials the broken lock would be worth more than a fourth tile. */
  assert_choice (TWO_WAYS ", 'specials': true, 'locks': [" BLANK BLANK BLANK BLANK "'L....']",
                 (PbCell){ 2, 0 }, (PbCell){ 2, 1 });
}

static void
test_uses_specials (void)
{
  assert_choice (TWO_WAYS ", 'moves': 1, 'placed': [" BLANK BLANK BLANK BLANK "'|....']",
                 (PbCell){ 2, 3 }, (PbCell){ 2, 4 });
}

static void
test_combines_specials (void)
{
  assert_choice (TWO_WAYS ", 'placed': [" BLANK BLANK "'.*-..', " BLANK "'.....']",
                 (PbCell){ 1, 2 }, (PbCell){ 2, 2 });
}

/* Even from a state that is not concealed. */
static void
test_see_no_refill (void)
{
  static const char format[] =
    "'board': ['RRTRV', 'VBRPA', 'P#2BT', 'BPGTP', 'GGBV.'], 'specials': "
    "true, 'refill': 'random', 'goals': [{'type': 'crates'}, {}]";
  g_autoptr (PbLevel) one = test_level (&match3_game, "{%s}", format);
  g_autoptr (PbLevel) other = test_level (&match3_game, "{%s, 'queues': ['RRRR', 'RRR', 'RR']}",
                                          format);

  for (Match3Bot bot = 0; bot <= MATCH3_BOT_RANDOM; bot++)
    for (guint64 seed = 0; seed < 30; seed++)
      {
        PbDecision first = decide_first (one, bot, 1, seed);
        PbDecision second = decide_first (other, bot, 2 + seed, seed);

        g_assert_cmpmem (&first, sizeof first, &second, sizeof second);
      }
}

/* The only swap is that of the two upper cells in the middle column. */
static void
test_swaps_heat_both_cells (void)
{
  static const gint64 expected[] = { 0, 5, 0, 0, 5, 0, 0, 0, 0 };
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['RTR', 'GRG', 'VBV'], 'moves': 1, 'refill': 'random'}");
  PbBatch batch = { .bot = &pb_game_get_analysis (&match3_game)->bots[0], .seed = 1, .n_runs = 5 };
  g_autoptr (PbBatchResult) result = pb_batch_record (level, batch, NULL, NULL);

  g_assert_cmpmem (pb_heat_get_counts (result->heat, MATCH3_EVENT_SWAP), sizeof expected, expected,
                   sizeof expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/match3-bots/grades/collect",
                        OPEN_BOARD ", 'moves': 12, 'goals': [{'count': 25}]", test_grades);
  g_test_add_data_func ("/match3-bots/grades/score",
                        OPEN_BOARD ", 'moves': 12, 'goals': [{'type': 'score', 'count': 2200}]",
                        test_grades);
  g_test_add_data_func ("/match3-bots/grades/jelly",
                        OPEN_BOARD ", 'moves': 12, 'goals': [{'type': 'jelly'}], 'jelly': ["
                                   "'.......', '.......', '.11111.', '.12221.', '.11111.',"
                                   " '.11111.', '.......']",
                        test_grades);
  g_test_add_data_func ("/match3-bots/grades/crates",
                        "'board': [" FIVE_ROWS ", '?2?2?2?', '1111111'], 'moves': 17,"
                        " 'goals': [{'type': 'crates'}]",
                        test_grades);
  g_test_add_data_func ("/match3-bots/grades/vines",
                        "'board': [" ROW FIVE_ROWS ", '.#####.'], 'moves': 12,"
                        " 'goals': [{'type': 'crates'}]",
                        test_grades);
  g_test_add_data_func ("/match3-bots/grades/drop",
                        "'board': [\"??A?A??\", " ROW FIVE_ROWS "], 'moves': 14,"
                        " 'goals': [{'type': 'drop'}]",
                        test_grades);
  g_test_add_func ("/match3-bots/specials/makes", test_makes_specials);
  g_test_add_func ("/match3-bots/specials/uses", test_uses_specials);
  g_test_add_func ("/match3-bots/specials/combines", test_combines_specials);
  g_test_add_func ("/match3-bots/see-no-refill", test_see_no_refill);
  g_test_add_func ("/match3-bots/swaps-heat-both-cells", test_swaps_heat_both_cells);
  return g_test_run ();
}
