/* What the map generator promises. */

#include "support.h"
#include "thuai6-analysis.h"
#include "thuai6-level.h"

#define N_SEEDS 40

static const char *const symmetries[] = { "none", "mirror", "rotation" };

static PbLevel *
generate (const char *symmetry, const char *more_settings, guint64 seed)
{
  g_autoptr (JsonNode) settings = test_json ("{'symmetry': '%s', %s}", symmetry, more_settings);
  g_autoptr (GError) error = NULL;
  PbLevel *level = thuai6_generate (&(PbRecipe){ .settings = settings, .seed = seed }, &error);

  g_assert_no_error (error);
  return level;
}

static void
assert_complete (const PbLevel *level)
{
  const Thuai6Level *body = pb_level_get_body (level);
  g_autofree char *codes = test_problem_codes (level);

  g_assert_cmpstr (codes, ==, "");
  g_assert_cmpint (body->counts[THUAI6_GENERATOR], ==, 10);
  g_assert_cmpint (body->counts[THUAI6_GATE], ==, 2);
  for (Thuai6Code code = THUAI6_WINDOW; code <= THUAI6_DOOR6; code++)
    g_assert_cmpint (body->counts[code], >, 0);

  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    for (int other = 0; other < seat; other++)
      g_assert_cmpint (pb_cell_distance (body->spawns[seat], body->spawns[other]), >=, 14);
}

static void
test_valid (void)
{
  static const char *const settings[] = {
    "",
    "'buildings': 3, 'walls': 0, 'grass': 0",
    "'buildings': 8, 'walls': 30, 'grass': 30, 'chests': 20",
  };

  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    for (int seed = 0; seed < N_SEEDS; seed++)
      {
        g_autoptr (PbLevel) level = generate (symmetries[seed % 3], settings[i], seed);

        assert_complete (level);
      }
}

static void
test_counts (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (symmetries); i++)
    {
      g_autoptr (PbLevel) lush = generate (symmetries[i],
                                           "'generators': 13, 'chests': 11, 'grass': 20", 1);
      g_autoptr (PbLevel) bare = generate (symmetries[i], "'grass': 0", 1);
      const Thuai6Level *body = pb_level_get_body (lush);

      g_assert_cmpint (body->counts[THUAI6_GENERATOR], ==, 13);
      g_assert_cmpint (body->counts[THUAI6_CHEST], ==, 11);
      g_assert_cmpint (body->counts[THUAI6_GRASS], >=, 500);
      g_assert_cmpint (body->counts[THUAI6_GRASS], <, 575);

      body = pb_level_get_body (bare);
      g_assert_cmpint (body->counts[THUAI6_GRASS], ==, 0);
    }
}

/* Spawns and the kinds of doors are not symmetric. */
static Thuai6Code
get_terrain (const PbLevel *level, int row, int col)
{
  Thuai6Code code = ((const Thuai6Level *) pb_level_get_body (level))->map.codes[row][col];

  if (code < THUAI6_WALL)
    return THUAI6_LAND;
  return thuai6_is_door (code) ? THUAI6_DOOR3 : code;
}

static void
test_symmetry (void)
{
  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (PbLevel) mirrored = generate ("mirror", "", seed);
      g_autoptr (PbLevel) turned = generate ("rotation", "", seed);

      for (int row = 0; row < 50; row++)
        for (int col = 0; col < 50; col++)
          {
            g_assert_cmpint (get_terrain (mirrored, row, col), ==,
                             get_terrain (mirrored, row, 49 - col));
            g_assert_cmpint (get_terrain (turned, row, col), ==,
                             get_terrain (turned, 49 - row, 49 - col));
          }
    }
}

static void
test_seeds (void)
{
  g_autoptr (PbLevel) first = generate ("none", "", 7);
  g_autoptr (PbLevel) again = generate ("none", "", 7);
  g_autoptr (PbLevel) other = generate ("none", "", 8);

  g_assert_true (pb_level_equal (first, again));
  g_assert_false (pb_level_data_equal (first, other));
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (JsonNode) settings = pb_json_object ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
    thuai6_generate (&(PbRecipe){ .settings = settings, .cancellable = cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thuai6/generate/valid", test_valid);
  g_test_add_func ("/thuai6/generate/counts", test_counts);
  g_test_add_func ("/thuai6/generate/symmetry", test_symmetry);
  g_test_add_func ("/thuai6/generate/seeds", test_seeds);
  g_test_add_func ("/thuai6/generate/cancel", test_cancel);
  return g_test_run ();
}
