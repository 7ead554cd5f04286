/* Generated match-3 levels that are built around one mechanic. */

#include "match3-analysis.h"
#include "match3-features.h"
#include "match3-rules.h"
#include "pb-batch.h"
#include "support.h"

/* How a level shows that it has a feature, and that play meets it. */
typedef struct
{
  const char *feature;
  const char *in_data; /* a part of the level's data as one line */
  Match3Layer layer;
  const char *symbols; /* some of which @layer has, or NULL */
  Match3EventType event;
  int events_per_10_runs; /* at least */
} Sign;

static const Sign signs[] = {
  { "jelly", "\"type\": \"jelly\"", MATCH3_LAYER_JELLY, "1" },
  { "thick-jelly", "\"type\": \"jelly\"", MATCH3_LAYER_JELLY, "5" },
  { "need", "\"need\":", MATCH3_LAYER_JELLY, "1" },
  { "crates", "\"type\": \"crates\"", MATCH3_LAYER_BOARD, "2", MATCH3_EVENT_CRATE_HIT, 100 },
  { "thick-crates", "\"type\": \"crates\"", MATCH3_LAYER_BOARD, "5", MATCH3_EVENT_CRATE_HIT, 150 },
  { "locks", "\"type\": \"locks\"", MATCH3_LAYER_LOCKS, "L", MATCH3_EVENT_LOCK_BROKEN, 50 },
  { "vines", "\"type\": \"crates\"", MATCH3_LAYER_BOARD, "#", MATCH3_EVENT_VINE_GROWN, 5 },
  { "acorns", "\"type\": \"drop\"", MATCH3_LAYER_BOARD, "A", MATCH3_EVENT_ACORN_DROPPED, 10 },
  { "acorn-supply", "\"count\": 3", MATCH3_LAYER_BOARD, "A", MATCH3_EVENT_ACORN_ENTERED, 15 },
  { "specials", "\"type\": \"specials\"", MATCH3_LAYER_PLACED, "-|*@", MATCH3_EVENT_BLAST, 50 },
  { "stop", "\"gravity\": \"stop\"", MATCH3_LAYER_BOARD, "2", MATCH3_EVENT_CRATE_HIT, 50 },
  { "slide", "\"gravity\": \"slide\"", MATCH3_LAYER_BOARD, "3", MATCH3_EVENT_SLIDE, 20 },
  { "stones", "\"gravity\": \"slide\"", MATCH3_LAYER_BOARD, "X", MATCH3_EVENT_SLIDE, 20 },
  { "empty-start", "\"type\": \"jelly\"", MATCH3_LAYER_BOARD, "_", MATCH3_EVENT_SLIDE, 10 },
  { "spawners", "\"gravity\": \"slide\"", MATCH3_LAYER_SPAWNERS, "S", MATCH3_EVENT_SLIDE, 50 },
  { "portals", "\"portals\":", .event = MATCH3_EVENT_PORTAL_PASSED, 50 },
  { "fuses", "\"fuses\":", .event = MATCH3_EVENT_FUSE_BURNT, 1 },
  { "time-limit", "\"timeLimit\": 60", .event = MATCH3_EVENT_TIMEOUT, 2 },
};

static void
test_feature (gconstpointer data)
{
  const Sign *sign = data;
  g_autoptr (JsonNode) settings = test_json ("{'feature': '%s', 'difficulty': 70}", sign->feature);
  g_autoptr (PbLevel) level = match3_generate (&(PbRecipe){ settings, 1 }, NULL);
  g_autofree char *codes = test_problem_codes (level);
  g_autoptr (JsonNode) json = pb_level_dup_data (level);
  g_autofree char *line = pb_json_write_line (json);
  const Match3Level *body = pb_level_get_body (level);
  PbBatch batch = { &match3_bots[MATCH3_BOT_CASUAL], .seed = 7, .n_runs = 300 };
  g_autoptr (PbBatchResult) result = pb_batch_record (level, batch, NULL, NULL);
  const gint64 *heat = pb_heat_get_counts (result->heat, sign->event);
  gint64 n_events = 0;

  g_assert_cmpstr (codes, ==, "");
  test_assert_contains (line, sign->in_data);
  if (sign->symbols != NULL)
    g_assert_cmpint (pb_grid_count (&body->grid, sign->layer, sign->symbols), >, 0);
  g_assert_true (match3_has_random_cells (body));
  g_assert_cmpfloat_with_epsilon (pb_tally_get_win_rate (&result->tally), 0.46, 0.12);

  for (int i = 0; i < body->board.cols * body->board.rows; i++)
    n_events += heat[i];
  g_assert_cmpint (10 * n_events, >=, (gint64) sign->events_per_10_runs * batch.n_runs);
}

static void
test_every_feature_has_a_sign (void)
{
  guint n_features = 0;

  while (match3_feature_choices[1 + n_features].value != NULL)
    n_features++;
  g_assert_cmpuint (n_features, ==, G_N_ELEMENTS (signs));
}

/* Each layout of a structure has something for the jelly goal, and no cell that stays empty. */
static void
test_structures (void)
{
  g_autoptr (PbLevel) usual = test_level (
    &match3_game, "{'board': ['RTG', 'TGR', 'RRT'], 'refill': 'random', 'colors': 'RTGVB',"
                  " 'gravity': 'slide', 'specials': true, 'goals': [{'type': 'jelly'}]}");
  Match3Level *level = pb_level_dup_body (usual);
  PbRng rng = { 1 };

  for (Match3Structure structure = MATCH3_STRUCTURE_LEDGES; structure <= MATCH3_STRUCTURE_ROOMS;
       structure++)
    for (int cols = MATCH3_MIN_FEATURED_SIDE; cols <= MATCH3_MAX_SIDE; cols++)
      for (int rows = MATCH3_MIN_FEATURED_SIDE; rows <= MATCH3_MAX_SIDE; rows += 3)
        {
          g_autoptr (PbProblems) problems = pb_problems_new ();

          pb_grid_clear (&level->grid);
          level->grid = pb_grid_new (match3_grid_layers, cols, rows);
          match3_motif_draw (
            &(Match3Motif){ .structure = structure, .jelly_percent = 20, .jelly_layers = 1 },
            &level->grid, &rng);
          match3_level_prepare (level);
          match3_level_check (level, problems);
          g_assert_cmpstr (problems->len > 0 ? pb_problems_worst (problems)->message : NULL, ==,
                           NULL);
        }
  match3_level_free (level);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    {
      g_autofree char *path = g_strconcat ("/match3-features/", signs[i].feature, NULL);

      g_test_add_data_func (path, &signs[i], test_feature);
    }
  g_test_add_func ("/match3-features/all", test_every_feature_has_a_sign);
  g_test_add_func ("/match3-features/structures", test_structures);
  return g_test_run ();
}
