/* The changes that THUAI6 offers to suggestions. */

#include "board-changes.h"
#include "pb-generate.h"
#include "support.h"
#include "thuai6-survey.h"

static const Thuai6Map *
get_map (const PbLevel *level)
{
  return &((const Thuai6Level *) pb_level_get_body (level))->map;
}

/* Without spawns, and with all doors alike. */
static Thuai6Code
get_terrain (const PbLevel *level, PbCell cell)
{
  Thuai6Code code = thuai6_map_get (get_map (level), cell);

  return thuai6_is_spawn (code) ? THUAI6_LAND : thuai6_is_door (code) ? THUAI6_DOOR3 : code;
}

static gboolean
is_symmetric (const PbLevel *level, PbFlip flip)
{
  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    if (get_terrain (level, cell)
        != get_terrain (level, pb_transform_apply (pb_transform_flip (THUAI6_BOARD, flip), cell)))
      return FALSE;
  return TRUE;
}

static int
count_lone_grass (const PbLevel *level)
{
  PbGrid grid = thuai6_map_as_grid (get_map (level));
  int count = 0;

  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    if (get_terrain (level, cell) == THUAI6_GRASS)
      {
        g_auto (PbGrid) around = pb_grid_crop (&grid, (PbArea){ cell.col - 1, cell.row - 1, 3, 3 });

        count += pb_grid_count (&around, 0, "7") == 1;
      }
  return count;
}

static int
count_off_foot (const PbLevel *level)
{
  Thuai6Grid access;
  int count = 0;

  thuai6_survey_access (pb_level_get_body (level), THUAI6_ALL_SEATS, FALSE, &access);
  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    count += thuai6_grid_get (&access, cell) == THUAI6_ACCESS_CUT_OFF
             || thuai6_grid_get (&access, cell) == THUAI6_ACCESS_BY_WINDOW;
  return count;
}

static void
check_map (const PbLevel *original, const PbLevel *before, const PbLevel *after, gboolean is_harder)
{
  g_autofree char *codes = test_problem_codes (after);

  /* Among them are too few generators or chests, and a window that leads nowhere. */
  g_assert_cmpstr (codes, ==, "");
  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    {
      Thuai6Code was = thuai6_map_get (get_map (original), cell);

      if (thuai6_is_spawn (was) || was == THUAI6_GATE || was == THUAI6_EXIT
          || !pb_area_contains ((PbArea){ 1, 1, 48, 48 }, cell))
        g_assert_cmpint (thuai6_map_get (get_map (after), cell), ==, was);
    }
  for (PbFlip flip = PB_FLIP_HORIZONTAL; flip <= (PB_FLIP_HORIZONTAL | PB_FLIP_VERTICAL); flip++)
    g_assert_true (is_symmetric (after, flip) || !is_symmetric (original, flip));
  g_assert_cmpint (count_lone_grass (after), <=, count_lone_grass (before));
  if (count_off_foot (original) == 0)
    g_assert_cmpint (count_off_foot (after), ==, 0);
  g_assert_cmpint (thuai6_map_count (get_map (is_harder ? before : after), THUAI6_WINDOW), >=,
                   thuai6_map_count (get_map (is_harder ? after : before), THUAI6_WINDOW));
}

static void
test_samples (void)
{
  g_autofree char *path = test_samples_path (&thuai6_game);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      g_autoptr (PbLevel) kept = test_keep_area (pb_pack_get_level (pack, i),
                                                 (PbArea){ 0, 0, 20, 20 });

      test_each_change (pb_pack_get_level (pack, i), check_map);
      test_each_change (kept, check_map);
    }
}

static void
test_generated (gconstpointer symmetry)
{
  g_autoptr (JsonNode) settings = test_json ("{'symmetry': '%s'}", (const char *) symmetry);
  g_autoptr (PbLevel) level = pb_generate_level (
    &thuai6_game, &(PbSeries){ .settings = settings, .seed = 1, .count = 1 }, 0, NULL, NULL);

  test_each_change (level, check_map);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/thuai6-change/samples", test_samples);
  g_test_add_data_func ("/thuai6-change/generated/none", "none", test_generated);
  g_test_add_data_func ("/thuai6-change/generated/mirror", "mirror", test_generated);
  g_test_add_data_func ("/thuai6-change/generated/rotation", "rotation", test_generated);
  return g_test_run ();
}
