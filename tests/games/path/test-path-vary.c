/* The changes that suggestions make to a board of arrow paths. */

#include "path-role.h"
#include "pb-keep.h"
#include "pb-pack-measure.h"
#include "pb-suggest.h"
#include "support.h"

#define N_CHANGES 12

typedef void (*Check) (const PathLevel *original, const PathLevel *changed);

static PbLevel *
load_sample (const char *id)
{
  g_autofree char *path = test_samples_path (&path_game);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  return pb_level_ref (pb_pack_get_level (pack, pb_pack_find (pack, id)));
}

/* Takes @original, and checks it after each of some changes either way. */
static void
check_changes (PbLevel *original, Check check)
{
  const PbBoardChanges *changes = &pb_game_get_analysis (&path_game)->changes;
  g_auto (PbGrid) layout = changes->dup_layout (pb_level_get_body (original));
  g_auto (PbGrid) kept = pb_keep_dup_mask (original);
  g_autoptr (PathLevel) level = pb_level_dup_body (original);
  PbTwins twins[PB_GRID_MAX_LAYERS];
  PbChangeRequest request = { pb_level_get_body (original), FALSE, twins, &kept, &(PbRng){ 1 } };

  pb_twins_find (&layout, twins);
  for (int i = 0; i < N_CHANGES; i++)
    {
      request.is_harder = i % 2;
      g_assert_true (changes->change (level, &request));
      path_level_prepare (level);
      g_assert_false (level->overlaps);
      g_assert_false (path_is_stuck (level));
      check (request.original, level);
    }
  pb_level_unref (original);
}

static const PathLine *
line_on (const PathLevel *level, PbCell cell)
{
  int line = path_level_owner (level, cell);

  return line != PATH_NONE ? path_level_line (level, line) : NULL;
}

/* Each vane of the pinwheel has one colour, and its paths have 3 to 8 cells. */
static void
check_picture (const PathLevel *original, const PathLevel *changed)
{
  PB_FOR_EACH_CELL (cell, path_level_board (original))
    {
      const PathLine *line = line_on (changed, cell);

      g_assert_cmpint (line != NULL, ==, line_on (original, cell) != NULL);
      if (line == NULL)
        continue;

      g_assert_cmpstr (line->color, ==, line_on (original, cell)->color);
      g_assert_cmpint (path_line_count_cells (line), >=, 3);
      g_assert_cmpint (path_line_count_cells (line), <=, 8);
    }
}

static void
test_picture (void)
{
  check_changes (load_sample ("pinwheel"), check_picture);
}

static void
check_neighbours (const PathLevel *original, const PathLevel *changed)
{
  PB_FOR_EACH_CELL (cell, path_level_board (changed))
    for (int way = 0; way < 2; way++)
      {
        const PathLine *line = line_on (changed, cell);
        const PathLine *other = line_on (changed, pb_cell_add (cell, pb_directions[way]));

        if (line != NULL && other != NULL && line != other)
          g_assert_cmpstr (line->color, !=, other->color);
      }
}

static void
test_neighbours (void)
{
  check_changes (load_sample ("rush-hour"), check_neighbours);
}

static int
count_special (const PathLevel *level)
{
  int count = 0;

  for (int index = 0; index < path_level_length (level); index++)
    {
      const PathLine *line = path_level_line (level, index);

      count += line->has_link + line->is_two_headed + path_line_states_direction (line);
    }
  return count;
}

static void
check_mechanics (const PathLevel *original, const PathLevel *changed)
{
  g_assert_cmpint (count_special (changed), ==, count_special (original));
  g_assert_cmpint (path_level_count_pieces (changed), ==, path_level_count_pieces (original));
  g_assert_cmpint (path_count_idle_pieces (changed->graph, &(PathBoard){ changed }, 0), <=,
                   path_count_idle_pieces (original->graph, &(PathBoard){ original }, 0));
  if (original->max_clicks > 0)
    g_assert_cmpint (changed->n_groups, ==, original->n_groups);
}

static void
test_mechanics (void)
{
  static const char *const ids[] = { "confetti",    "say-cheese",      "twist-of-sugar",
                                     "cherry-pair", "small-world",     "every-grain-counts",
                                     "one-wish",    "combination-lock" };

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    check_changes (load_sample (ids[i]), check_mechanics);
}

/* Upright paths on a board of 6 by 6, which is the same from the left as from the right. */
static PbLevel *
make_mirrored (void)
{
  return test_level (&path_game, "{'cols': 6, 'rows': 6, 'paths': ["
                                 "{'points': [[0, 1], [0, 0]]}, {'points': [[5, 1], [5, 0]]},"
                                 "{'points': [[0, 5], [0, 2]]}, {'points': [[5, 5], [5, 2]]},"
                                 "{'points': [[1, 2], [1, 0]]}, {'points': [[4, 2], [4, 0]]},"
                                 "{'points': [[1, 3], [1, 5]]}, {'points': [[4, 3], [4, 5]]},"
                                 "{'points': [[2, 0], [2, 5]]}, {'points': [[3, 0], [3, 5]]}]}");
}

static void
test_symmetry (void)
{
  g_autoptr (PbLevel) level = make_mirrored ();
  PbSuggestRequest request = {
    .target = { 0, 1 },
    .batch = { pb_bots_find (&path_game, PB_DEFAULT_BOT, NULL), 1, 0, 10 },
    .count = PB_USUAL_VARIANTS,
  };
  g_autoptr (PbSuggestions) suggestions = pb_suggest (level, &request, NULL, NULL);

  g_assert_cmpuint (suggestions->variants->len, ==, PB_USUAL_VARIANTS);
  for (guint i = 0; i < PB_USUAL_VARIANTS; i++)
    {
      const PathLevel *body = pb_level_get_body (
        ((PbVariant *) suggestions->variants->pdata[i])->level);

      for (int index = 0; index < path_level_length (body); index++)
        {
          PathLine twin = path_line_copy (path_level_line (body, index));

          path_line_transform (&twin,
                               pb_transform_flip (path_level_board (body), PB_FLIP_HORIZONTAL));
          g_assert_true (path_line_equal (&twin, line_on (body, path_line_head (&twin))));
          path_line_clear (&twin);
        }
    }
}

static void
check_kept (const PathLevel *original, const PathLevel *changed)
{
  for (PbCell cell = { 0, 4 }; cell.col < original->cols; cell.col++)
    if (line_on (original, cell) != NULL)
      g_assert_true (path_line_equal (line_on (original, cell), line_on (changed, cell)));
}

/* A path with one kept cell stays whole. */
static void
test_kept (void)
{
  g_autoptr (PbLevel) level = load_sample ("rush-hour");
  g_auto (PbGrid) mask = pb_keep_dup_mask (level);

  for (PbCell cell = { 0, 4 }; cell.col < mask.cols; cell.col++)
    pb_grid_set (&mask, 0, cell, 1);
  check_changes (pb_keep_set_mask (level, &mask), check_kept);
}

static void
check_plain_heads (const PathLevel *original, const PathLevel *changed)
{
  for (int index = 0; index < path_level_length (changed); index++)
    g_assert_false (path_line_has_turned_head (path_level_line (changed, index)));
}

/* As in the files of games that give every arrow a direction. */
static void
test_stated_directions (void)
{
  g_autoptr (PbLevel) level = load_sample ("rush-hour");
  PathLevel *body = pb_level_dup_body (level);

  for (int index = 0; index < path_level_length (body); index++)
    path_level_line (body, index)->direction = path_line_direction (path_level_line (body, index));
  check_changes (pb_level_with_body (level, body), check_plain_heads);
}

/* Its three paths wait for each other already, so only more of them make it deeper. */
static void
test_loose (void)
{
  g_autoptr (PbLevel) level = load_sample ("after-you");
  g_autoptr (PbPack) pack = pb_pack_new (&path_game);
  g_autoptr (PbSuggestions) suggestions = NULL;
  PbMeasure measure;

  g_assert_true (pb_pack_find_measure (pack, "difficulty", &measure, NULL));
  suggestions = pb_suggest (
    level, &(PbSuggestRequest){ .aim = PB_AIM_HARDER, .measure = &measure, .count = 3 }, NULL,
    NULL);
  g_assert_cmpstr (suggestions->why_not, ==, NULL);
  for (guint i = 0; i < 3; i++)
    g_assert_cmpint (path_level_length (
                       pb_level_get_body (((PbVariant *) suggestions->variants->pdata[i])->level)),
                     >, 3);
}

static void
check_restored (const PathLevel *original, const PathLevel *changed)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (&path_game);
  g_autoptr (PathLevel) restored = path_level_copy (changed);
  g_autoptr (GArray) cells = pb_cells_new ();

  analysis->compare (original, changed, cells);
  analysis->changes.restore (restored, original, cells);
  path_level_prepare (restored);
  g_array_set_size (cells, 0);
  analysis->compare (original, restored, cells);
  g_assert_cmpuint (cells->len, ==, 0);
  g_assert_cmpint (path_level_length (restored), ==, path_level_length (original));
}

static void
test_restore (void)
{
  check_changes (load_sample ("clockwork"), check_restored);
  check_changes (load_sample ("fox"), check_restored);
  check_changes (load_sample ("after-you"), check_restored);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-vary/picture", test_picture);
  g_test_add_func ("/path-vary/neighbours", test_neighbours);
  g_test_add_func ("/path-vary/mechanics", test_mechanics);
  g_test_add_func ("/path-vary/symmetry", test_symmetry);
  g_test_add_func ("/path-vary/kept", test_kept);
  g_test_add_func ("/path-vary/stated-directions", test_stated_directions);
  g_test_add_func ("/path-vary/loose", test_loose);
  g_test_add_func ("/path-vary/restore", test_restore);
  return g_test_run ();
}
