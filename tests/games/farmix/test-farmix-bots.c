#include "farmix-bot-cut.h"
#include "farmix-rules.h"
#include "pb-tune.h"
#include "support.h"
#include "tuning.h"

static PbBatch
get_batch (const char *bot, int n_runs)
{
  return (PbBatch){ .bot = pb_bots_find (&farmix_game, bot, NULL), .seed = 1, .n_runs = n_runs };
}

static PbTally
play (PbLevel *level, const char *bot, int n_runs)
{
  PbTally tally = { 0 };

  g_assert_true (pb_batch_tally (level, get_batch (bot, n_runs), NULL, &tally, NULL));
  return tally;
}

static double
get_rate (PbLevel *level, const char *bot, int n_runs)
{
  PbTally tally = play (level, bot, n_runs);

  g_assert_cmpint (tally.undecided, ==, 0);
  return pb_tally_get_win_rate (&tally);
}

static gint64
get_sum (const PbTally *tally, const char *key)
{
  for (int i = 0; i < pb_metrics_count (&farmix_game); i++)
    if (g_str_equal (pb_metrics_get (&farmix_game, i)->key, key))
      return tally->sums[i];
  g_assert_not_reached ();
}

/* Cuts */

static void
test_cut_gain (void)
{
  g_autoptr (PbLevel) level = test_level (
    &farmix_game, "{'width': 22, 'height': 12, 'spawns': {'wolves': [[17, 2]]}}");
  g_autofree FarmixState *state = farmix_preview_new (pb_level_get_body (level));
  const FarmixField *field = farmix_get_field (state);
  FarmixCut line = farmix_cut_trace (field, (PbCell){ 6, 11 }, FARMIX_UP, 99, FARMIX_LEFT, 1);
  FarmixCut ell = farmix_cut_trace (field, (PbCell){ 6, 11 }, FARMIX_UP, 4, FARMIX_LEFT, 99);
  FarmixCut loop = farmix_cut_trace (field, (PbCell){ 6, 11 }, FARMIX_UP, 4, FARMIX_RIGHT, 2);

  /* Each claims a rectangle, its trail included. */
  g_assert_cmpint (farmix_cut_get_gain (&line, state, NULL, 0), ==, 60);
  g_assert_cmpint (farmix_cut_get_gain (&ell, state, NULL, 0), ==, 24);
  g_assert_cmpint (farmix_cut_get_gain (&loop, state, NULL, 0), ==, 12);
  g_assert_true (pb_cell_equal (ell.landing, (PbCell){ 0, 7 }));
  g_assert_true (pb_cell_equal (loop.landing, (PbCell){ 8, 11 }));

  /* A bear on the left fence leaves only the trail; one on the wolf's side changes nothing. */
  g_assert_cmpint (farmix_cut_get_gain (&line, state, &(PbCell){ 0, 5 }, 1), ==, 10);
  g_assert_cmpint (farmix_cut_get_gain (&line, state, &(PbCell){ 21, 5 }, 1), ==, 60);
}

static int
get_line_risk (int wolf_speed, int col)
{
  g_autoptr (PbLevel) level = test_level (
    &farmix_game, "{'wolfSpeed': %d, 'spawns': {'wolves': [[40, 10]]}}", wolf_speed);
  g_autofree FarmixState *state = farmix_preview_new (pb_level_get_body (level));
  FarmixCut cut = farmix_cut_trace (farmix_get_field (state), (PbCell){ col, 26 }, FARMIX_UP, 99,
                                    FARMIX_LEFT, 1);

  state->wolves[0].facing = FARMIX_UP;
  return farmix_cut_get_risk (&cut, state, pb_level_get_body (level), 2000000);
}

static void
test_cut_risk (void)
{
  /* In two seconds a wolf goes twelve cells. */
  g_assert_cmpint (get_line_risk (6, 20), ==, 0);
  g_assert_cmpint (get_line_risk (6, 32), >, 0);
  g_assert_cmpint (get_line_risk (6, 37), >, get_line_risk (6, 32));
  g_assert_cmpint (get_line_risk (12, 32), >, get_line_risk (6, 32));
  g_assert_cmpint (get_line_risk (0, 39), ==, 0);
  g_assert_cmpint (get_line_risk (0, 41), ==, FARMIX_CERTAIN);
}

/* Bots */

static void
test_grades (void)
{
  g_autoptr (PbLevel) level = pb_level_new_default (&farmix_game);
  double casual = get_rate (level, "casual", 200);

  g_assert_cmpfloat (casual, >, 0.65);
  g_assert_cmpfloat (get_rate (level, "novice", 200), <, casual - 0.1);
  g_assert_cmpfloat (get_rate (level, "expert", 50), >, casual + 0.1);
}

static void
test_enemies (void)
{
  static const char *const harder[] = {
    "{'wolfSpeed': 18}",
    "{'numWolves': 3}",
    "{'initialBears': 5, 'bearSpeed': 9, 'bearFastSpeed': 10, 'bearFasterSpeed': 11}",
  };
  g_autoptr (PbLevel) usual = pb_level_new_default (&farmix_game);
  double usual_rate = get_rate (usual, "casual", 200);

  for (guint i = 0; i < G_N_ELEMENTS (harder); i++)
    {
      g_autoptr (PbLevel) level = test_level (&farmix_game, "%s", harder[i]);

      g_assert_cmpfloat (get_rate (level, "casual", 150), <, usual_rate - 0.15);
    }
}

static void
test_every_game_ends (void)
{
  static const char *const odd[] = {
    "{'width': 3, 'height': 3}",
    "{'width': 4, 'height': 4}",
    "{'width': 5, 'height': 5}",
    "{'width': 3, 'height': 40, 'wolfSize': 1}",
    "{'width': 128, 'height': 128}",
    "{'wolfSpeed': 0, 'bearSpeed': 0, 'bearFastSpeed': 0, 'bearFasterSpeed': 0, 'locustSpeed': 0}",
    "{'width': 12, 'height': 12, 'wolfSize': 8, 'wolfSpeed': 0, 'initialBears': 0}",
    "{'wolfSize': 8, 'numWolves': 4}",
    "{'numWolves': 0, 'initialBears': 0}",
    "{'locustMaxConcurrent': 16, 'locustSpeed': 20, 'locustSpawnInterval': 1}",
    "{'playerStepPerSecond': 1}",
    "{'playerStepPerSecond': 60, 'winOccupyRatio': 0.95}",
    ("{'width': 11, 'height': 7, 'wolfSize': 1, 'field': ['###########', '#...#.....#',"
     " '#...#..#..#', '#####..#..#', '#.........#', '#..##.....#', '###########']}"),
  };

  for (guint i = 0; i < G_N_ELEMENTS (odd); i++)
    for (const PbBot *bot = pb_game_get_analysis (&farmix_game)->bots; bot->id != NULL; bot++)
      {
        g_autoptr (PbLevel) level = test_level (&farmix_game, "%s", odd[i]);
        PbTally tally = play (level, bot->id, 3);

        if (tally.undecided > 0)
          g_test_fail_printf ("The %s bot does not finish %s", bot->id, odd[i]);
      }
}

static void
test_chance_is_hidden (void)
{
  g_autoptr (PbLevel) level = pb_level_new_default (&farmix_game);
  gconstpointer body = pb_level_get_body (level);
  g_autofree FarmixState *one = farmix_preview_new (body);
  g_autofree FarmixState *other = g_memdup2 (one, farmix_state_size (body));

  pb_rng_next (&other->rng);
  pb_game_get_analysis (&farmix_game)->conceal (&one->base, body, 0);
  pb_game_get_analysis (&farmix_game)->conceal (&other->base, body, 0);
  g_assert_cmpmem (one, farmix_state_size (body), other, farmix_state_size (body));
}

/* Measures */

static void
test_deaths_by_cause (void)
{
  g_autoptr (PbLevel) wolves = test_level (
    &farmix_game, "{'lives': 1, 'initialBears': 0, 'extraBearsOnFirstTimeout': 0}");
  g_autoptr (PbLevel) bears = test_level (&farmix_game,
                                          "{'lives': 1, 'numWolves': 0, 'initialBears': 8}");
  PbTally tally = play (wolves, "novice", 60);

  g_assert_cmpint (get_sum (&tally, "deathsByWolf"), >, 0);
  g_assert_cmpint (get_sum (&tally, "deathsByTrail"), >, 0);
  g_assert_cmpint (get_sum (&tally, "deathsByWolf") + get_sum (&tally, "deathsByTrail"), ==,
                   tally.losses);

  tally = play (bears, "novice", 60);
  g_assert_cmpint (get_sum (&tally, "deathsByBear"), >, 0);
  g_assert_cmpint (get_sum (&tally, "deathsByBear") + get_sum (&tally, "deathsByTrail"), ==,
                   tally.losses);
}

static void
test_compare (void)
{
  g_autoptr (PbLevel) before = test_level (
    &farmix_game, "{'width': 5, 'height': 4, 'field': ['#####', '#...#', '#...#', '#####']}");
  g_autoptr (PbLevel) after = test_level (
    &farmix_game, "{'width': 5, 'height': 4, 'field': ['#####', '##..#', '#...#', '#####'],"
                  " 'spawns': {'sheep': [[3, 2]]}}");
  g_autoptr (GArray) cells = pb_cells_new ();
  g_autoptr (JsonNode) found = NULL;

  pb_game_get_analysis (&farmix_game)
    ->compare (pb_level_get_body (before), pb_level_get_body (after), cells);
  found = pb_json_cells (cells);
  test_assert_json (found, "", "[[1, 1], [3, 2]]");
}

static void
test_tune (void)
{
  g_autoptr (PbLevel) level = pb_level_new_default (&farmix_game);
  g_autoptr (PbTuning) tuning = test_tune_level (level, "winOccupyRatio", NULL,
                                                 (PbInterval){ 0.45, 0.65 },
                                                 get_batch ("casual", 100), NULL, NULL);

  g_assert_true (tuning->after.reached);
  g_assert_cmpfloat (pb_level_get_number (tuning->after.level, "winOccupyRatio"), >, 0.75);
  g_assert_cmpfloat (pb_level_get_number (tuning->after.level, "winOccupyRatio"), <=, 0.95);
}

/* Campaigns */

static void
assert_gets_harder (const PbPack *pack, int n_runs)
{
  double before = 1;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      g_autofree char *problems = test_problem_codes (level);
      double rate = get_rate (level, "casual", n_runs);
      double low;
      double high;

      g_assert_cmpstr (problems, ==, "");
      g_assert_cmpfloat (rate, <, before);
      if (pb_level_get_target (level, &low, &high))
        {
          g_assert_cmpfloat (rate, >=, low);
          g_assert_cmpfloat (rate, <=, high);
        }
      before = rate;
    }
}

static void
assert_starts_as_the_spec_says (const PbPack *pack)
{
  const PbLevel *first = pb_pack_get_level (pack, 0);

  test_assert_data (first, "wolfSpeed", "6");
  test_assert_data (first, "bearSpeed", "4");
  test_assert_data (first, "winOccupyRatio", "0.75");
  test_assert_data (first, "levelTimerSeconds", "37");
  test_assert_data (first, "locustMaxConcurrent", "1");
}

static void
test_samples (void)
{
  g_autofree char *path = test_source_path ("levels/farmix.json");
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  g_assert_cmpuint (pb_pack_get_length (pack), ==, 5);
  assert_starts_as_the_spec_says (pack);
  assert_gets_harder (pack, 300);
}

static void
test_generate (void)
{
  g_autofree char *path = test_temp_path ("campaign.json");
  g_autoptr (TestCliResult) result = test_cli ("generate", "farmix", "--count", "3", "-o", path,
                                               NULL);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  g_assert_cmpint (result->status, ==, 0);
  assert_starts_as_the_spec_says (pack);
  assert_gets_harder (pack, 150);
}

static void
test_generate_set_difficulty (void)
{
  g_autofree char *path = test_temp_path ("flat.json");
  g_autoptr (TestCliResult) result = test_cli ("generate", "farmix", "--count", "3", "--set",
                                               "difficulty=0", "-o", path, NULL);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  g_assert_cmpint (result->status, ==, 0);
  test_assert_data (pb_pack_get_level (pack, 2), "wolfSpeed", "6");
  g_assert_cmpstr (pb_level_get_title (pb_pack_get_level (pack, 0)), !=,
                   pb_level_get_title (pb_pack_get_level (pack, 2)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/farmix/cut/gain", test_cut_gain);
  g_test_add_func ("/farmix/cut/risk", test_cut_risk);
  g_test_add_func ("/farmix/bots/grades", test_grades);
  g_test_add_func ("/farmix/bots/enemies", test_enemies);
  g_test_add_func ("/farmix/bots/every-game-ends", test_every_game_ends);
  g_test_add_func ("/farmix/bots/chance-is-hidden", test_chance_is_hidden);
  g_test_add_func ("/farmix/measures/deaths-by-cause", test_deaths_by_cause);
  g_test_add_func ("/farmix/measures/compare", test_compare);
  g_test_add_func ("/farmix/measures/tune", test_tune);
  g_test_add_func ("/farmix/campaign/samples", test_samples);
  g_test_add_func ("/farmix/campaign/generate", test_generate);
  g_test_add_func ("/farmix/campaign/generate-set-difficulty", test_generate_set_difficulty);
  return g_test_run ();
}
