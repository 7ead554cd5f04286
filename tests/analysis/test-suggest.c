/* The symmetry of boards and the search for variants. The levels are of arrow paths. */

#include "pb-error.h"
#include "pb-keep.h"
#include "pb-pack-measure.h"
#include "pb-suggest.h"
#include "support.h"

#define LEFT_RIGHT (1 << PB_FLIP_HORIZONTAL)
#define TOP_BOTTOM (1 << PB_FLIP_VERTICAL)
#define HALF_TURN (1 << 3)
#define QUARTER_TURNS (1 << 5 | 1 << 6)

/* Symmetry */

static const PbGridLayer layers[] = {
  { .symbols = ".#" },
  { .symbols = ".#>v<^", .directions = ">v<^" },
  { .symbols = ".#" },
  { NULL },
};

/* Each text is a layer's rows, one after the other. NULL is a blank layer. */
static void
find_twins (int cols, const char *shape, const char *first, const char *second, PbTwins *twins)
{
  const char *texts[] = { shape, first, second };
  g_auto (PbGrid) grid = pb_grid_new (layers, cols, (int) strlen (shape) / cols);

  for (int layer = 0; layer < 3; layer++)
    for (int i = 0; texts[layer] != NULL && texts[layer][i] != '\0'; i++)
      pb_grid_plane (&grid, layer)[i] = strchr (layers[layer].symbols, texts[layer][i])
                                        - layers[layer].symbols;
  pb_twins_find (&grid, twins);
}

static void
test_twins (void)
{
  PbCell cells[PB_N_IMAGES];
  PbTwins twins[3];

  /* A layer that is not there yet follows the one that is. */
  find_twins (3, "#########", "#.#.#....", NULL, twins);
  g_assert_cmpuint (twins[1].images, ==, 1 | LEFT_RIGHT);
  g_assert_cmpuint (twins[2].images, ==, 1 | LEFT_RIGHT);

  /* Each has its own. */
  find_twins (3, "######", "##..##", "#..#..", twins);
  g_assert_cmpuint (twins[1].images, ==, 1 | HALF_TURN);
  g_assert_cmpuint (twins[2].images, ==, 1 | TOP_BOTTOM);

  /* Arrows must mirror too. */
  find_twins (3, "######", ">.>...", NULL, twins);
  g_assert_cmpuint (twins[1].images, ==, 1);
  g_assert_cmpuint (twins[2].images, ==, 1);

  /* A pinwheel, in a shape that lies off the middle of its board. */
  find_twins (5, "..###..###..###", "..>.v.......^.<", NULL, twins);
  g_assert_cmpuint (twins[1].images, ==, 1 | HALF_TURN | QUARTER_TURNS);
  g_assert_cmpint (pb_twins_list_cells (twins[1], (PbCell){ 3, 1 }, cells), ==, 1);
  g_assert_cmpint (pb_twins_list_cells (twins[1], (PbCell){ 3, 0 }, cells), ==, 4);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (pb_cell_distance (cells[i], (PbCell){ 3, 1 }), ==, 1);
}

/* The search */

typedef struct
{
  PbPack *pack;
  PbMeasure measure;
  PbSuggestRequest request;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer key)
{
  g_autofree char *path = test_source_path ("levels/path.json");

  fixture->pack = test_load_pack (path, NULL);
  g_assert_true (pb_pack_find_measure (fixture->pack, key, &fixture->measure, NULL));
  fixture->request = (PbSuggestRequest){
    .measure = &fixture->measure,
    .batch = { pb_bots_find (pb_pack_get_game (fixture->pack), PB_DEFAULT_BOT, NULL), 1, 0, 1000 },
    .count = 3,
  };
}

static void
tear_down (Fixture *fixture, gconstpointer key)
{
  pb_pack_unref (fixture->pack);
}

static PbLevel *
get_level (const Fixture *fixture, const char *id)
{
  return pb_pack_get_level (fixture->pack, pb_pack_find (fixture->pack, id));
}

static const PbVariant *
variant_at (const PbSuggestions *suggestions, guint index)
{
  return suggestions->variants->pdata[index];
}

static void
test_step (Fixture *fixture, gconstpointer key)
{
  PbBatch other = fixture->request.batch;

  other.seed = 99;
  for (PbAim aim = PB_AIM_EASIER; aim <= PB_AIM_HARDER; aim++)
    {
      int sign = pb_measure_get_harder_sign (&fixture->measure) * (aim == PB_AIM_HARDER ? 1 : -1);
      g_autoptr (PbSuggestions) suggestions = NULL;

      fixture->request.aim = aim;
      suggestions = pb_suggest (get_level (fixture, "whale-song"), &fixture->request, NULL, NULL);
      g_assert_cmpstr (suggestions->why_not, ==, NULL);
      g_assert_cmpuint (suggestions->variants->len, ==, 3);
      for (guint i = 0; i < 3; i++)
        {
          PbReading reading;

          pb_measure_read (&fixture->measure, variant_at (suggestions, i)->level, other, NULL,
                           &reading, NULL);
          g_assert_true (variant_at (suggestions, i)->reached);
          g_assert_cmpfloat (sign * (reading.value - suggestions->original.value), >, 0);
        }
    }
}

static void
test_target (Fixture *fixture, gconstpointer key)
{
  g_autoptr (PbSuggestions) near = NULL;
  g_autoptr (PbSuggestions) far = NULL;

  fixture->request.target = (PbInterval){ 25, 25 };
  near = pb_suggest (get_level (fixture, "fox"), &fixture->request, NULL, NULL);
  g_assert_cmpuint (near->variants->len, ==, 3);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpfloat_with_epsilon (variant_at (near, i)->reading.value, 25, 3.5);

  /* No board of a few dozen paths has the waves for this. */
  fixture->request.target = (PbInterval){ 99, 99 };
  fixture->request.count = 1;
  far = pb_suggest (get_level (fixture, "ribbon-box"), &fixture->request, NULL, NULL);
  g_assert_cmpuint (far->variants->len, ==, 1);
  g_assert_false (variant_at (far, 0)->reached);
  g_assert_cmpfloat (variant_at (far, 0)->reading.value, >, far->original.value);
  test_assert_contains (far->why_not, "and no nearer");
}

/* Three paths side by side point up, and one lies above the first. Turning that first one round
 * frees it, and the click limit keeps it from being erased. */
static void
test_least_change (Fixture *fixture, gconstpointer key)
{
  g_autoptr (PbLevel) level = test_level (
    pb_pack_get_game (fixture->pack),
    "{'cols': 7, 'rows': 4, 'maxClicks': 4, 'paths': [{'points': [[1, 3], [1, 2]]}, {'points': "
    "[[3, 3], [3, 2]]}, "
    "{'points': [[6, 3], [6, 2]]}, {'points': [[1, 0], [0, 0]]}]}");

  fixture->request.target = (PbInterval){ 0, 0 };
  fixture->request.count = 1;
  for (guint64 seed = 0; seed < 10; seed++)
    {
      g_autoptr (PbSuggestions) suggestions = NULL;

      fixture->request.batch.seed = seed;
      suggestions = pb_suggest (level, &fixture->request, NULL, NULL);
      g_assert_cmpuint (variant_at (suggestions, 0)->cells->len, ==, 2);
      test_assert_data (variant_at (suggestions, 0)->level, "paths.0.points", "[[1, 2], [1, 3]]");
    }
}

static void
test_threads (Fixture *fixture, gconstpointer key)
{
  PbLevel *level = get_level (fixture, "goldfish");
  g_autoptr (PbSuggestions) one = NULL;
  g_autoptr (PbSuggestions) many = NULL;

  fixture->request.aim = PB_AIM_HARDER;
  one = pb_suggest (level, &fixture->request, &(PbWork){ .n_threads = 1 }, NULL);
  many = pb_suggest (level, &fixture->request, &(PbWork){ .n_threads = 5 }, NULL);
  g_assert_cmpuint (one->variants->len, ==, 3);
  for (guint i = 0; i < 3; i++)
    g_assert_true (pb_level_equal (variant_at (one, i)->level, variant_at (many, i)->level));
}

static void
collect (const PbVariant *variant, gpointer user_data)
{
  g_ptr_array_add (user_data, pb_level_ref (variant->level));
}

static void
test_more (Fixture *fixture, gconstpointer key)
{
  g_autoptr (GPtrArray) shown = pb_levels_new ();
  g_autoptr (PbSuggestions) first = NULL;
  g_autoptr (PbSuggestions) more = NULL;

  fixture->request.aim = PB_AIM_HARDER;
  fixture->request.on_variant = collect;
  fixture->request.user_data = shown;
  first = pb_suggest (get_level (fixture, "toadstool"), &fixture->request, NULL, NULL);
  g_assert_cmpuint (first->variants->len, ==, 3);
  g_assert_cmpuint (shown->len, ==, 3);

  /* The same seed would give the same ones. */
  fixture->request.on_variant = NULL;
  fixture->request.shown = shown;
  more = pb_suggest (get_level (fixture, "toadstool"), &fixture->request, NULL, NULL);
  for (guint i = 0; i < 9; i++)
    g_assert_false (pb_level_equal (variant_at (more, i / 3)->level, shown->pdata[i % 3]));
}

static void
cancel (const PbVariant *variant, gpointer user_data)
{
  g_assert_false (g_cancellable_is_cancelled (user_data));
  g_cancellable_cancel (user_data);
}

static void
test_cancel (Fixture *fixture, gconstpointer key)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  fixture->request.aim = PB_AIM_EASIER;
  fixture->request.on_variant = cancel;
  fixture->request.user_data = cancellable;
  g_assert_null (
    pb_suggest (get_level (fixture, "fox"), &fixture->request, &(PbWork){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Three lives forgive all that three paths can ask. */
static void
test_immovable (Fixture *fixture, gconstpointer key)
{
  g_autoptr (PbSuggestions) easier = NULL;
  g_autoptr (PbSuggestions) harder = NULL;

  fixture->request.aim = PB_AIM_EASIER;
  easier = pb_suggest (get_level (fixture, "after-you"), &fixture->request, NULL, NULL);
  g_assert_cmpuint (easier->variants->len, ==, 0);
  test_assert_contains (easier->why_not, "“Win rate” is already at 100%");

  fixture->request.aim = PB_AIM_HARDER;
  harder = pb_suggest (get_level (fixture, "after-you"), &fixture->request, NULL, NULL);
  g_assert_cmpuint (harder->variants->len, ==, 0);
  test_assert_contains (harder->why_not, "do not clearly move “Win rate”");
}

/* Takes @level. */
static void
assert_refused (PbLevel *level, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (pb_suggest_check (level, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_REFUSED);
  test_assert_contains (error->message, cause);
  pb_level_unref (level);
}

static void
test_refusals (Fixture *fixture, gconstpointer key)
{
  PbLevel *level = get_level (fixture, "fox");
  g_auto (PbGrid) mask = pb_keep_dup_mask (level);

  memset (mask.cells, 1, (gsize) mask.cols * mask.rows);
  assert_refused (pb_keep_set_mask (level, &mask), "Every cell is kept");
  assert_refused (pb_level_with_not_played (level, "hexagonal grid"), "other rules");
  assert_refused (test_level (pb_level_get_game (level),
                              "{'cols': 4, 'rows': 1, 'paths': [{'points': [[0, 0], [1, 0]]}, "
                              "{'points': [[3, 0], [2, 0]]}]}"),
                  "has an error");
  assert_refused (pb_level_new_default (pb_games_find (pb_games, "farmix")), "This game has no");
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    const char *key;
    void (*test) (Fixture *fixture, gconstpointer key);
  } tests[] = {
    { "/suggest/step/win-rate", "winRate", test_step },
    { "/suggest/step/difficulty", "difficulty", test_step },
    { "/suggest/step/mistakes", "mistakes", test_step },
    { "/suggest/step/time", "timeToWinMs", test_step },
    { "/suggest/target", "difficulty", test_target },
    { "/suggest/least-change", "difficulty", test_least_change },
    { "/suggest/threads", "winRate", test_threads },
    { "/suggest/more", "difficulty", test_more },
    { "/suggest/cancel", "winRate", test_cancel },
    { "/suggest/immovable", "winRate", test_immovable },
    { "/suggest/refusals", "winRate", test_refusals },
  };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/suggest/twins", test_twins);
  for (guint i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, tests[i].key, set_up, tests[i].test, tear_down);
  return g_test_run ();
}
