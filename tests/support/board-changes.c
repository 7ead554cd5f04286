#include "board-changes.h"

#include "pb-keep.h"
#include "support.h"

#define N_SEEDS 6
#define N_CHANGES 6
#define MAX_REFUSALS 4

static void
check_change (const PbLevel *before, const PbLevel *after, const PbGrid *kept)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (before));
  g_autoptr (GArray) cells = pb_cells_new ();
  g_autoptr (PbLevel) restored = NULL;
  gpointer body = pb_level_dup_body (after);

  analysis->compare (pb_level_get_body (before), body, cells);
  g_assert_cmpuint (cells->len, >, 0);
  for (guint i = 0; i < cells->len; i++)
    g_assert_cmpint (pb_grid_get (kept, 0, g_array_index (cells, PbCell, i)), ==, 0);

  analysis->changes.restore (body, pb_level_get_body (before), cells);
  restored = pb_level_with_body (after, body);
  g_assert_true (pb_level_equal (restored, before));
}

GPtrArray *
test_change_board (PbLevel *original, gboolean is_harder, guint64 seed, int n_changes)
{
  const PbGame *game = pb_level_get_game (original);
  const PbBoardChanges *changes = &pb_game_get_analysis (game)->changes;
  g_auto (PbGrid) layout = changes->dup_layout (pb_level_get_body (original));
  g_auto (PbGrid) kept = pb_keep_dup_mask (original);
  GPtrArray *levels = pb_levels_new ();
  PbTwins twins[PB_GRID_MAX_LAYERS];
  PbRng rng = { seed };
  PbChangeRequest request = { pb_level_get_body (original), is_harder, twins, &kept, &rng };
  PbLevel *level = original;

  pb_twins_find (&layout, twins);
  for (int n_refused = 0; (int) levels->len < n_changes && n_refused < MAX_REFUSALS;)
    {
      gpointer body = pb_level_dup_body (level);
      PbLevel *changed;

      if (!changes->change (body, &request))
        {
          game->free_level (body);
          n_refused++;
          continue;
        }
      changed = pb_level_with_body (level, body);
      check_change (level, changed, &kept);
      g_ptr_array_add (levels, changed);
      level = changed;
    }
  return levels;
}

void
test_each_change (PbLevel *original,
                  void (*check) (const PbLevel *original,
                                 const PbLevel *before,
                                 const PbLevel *after,
                                 gboolean is_harder))
{
  guint n_changes = 0;

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      gboolean is_harder = seed % 2;
      g_autoptr (GPtrArray) levels = test_change_board (original, is_harder, seed, N_CHANGES);

      g_test_message ("level “%s”, seed %d", pb_level_get_id (original), seed);
      for (guint i = 0; i < levels->len; i++)
        check (original, i > 0 ? levels->pdata[i - 1] : original, levels->pdata[i], is_harder);
      n_changes += levels->len;
    }
  g_assert_cmpuint (n_changes, >=, N_SEEDS);
}

PbLevel *
test_keep_area (const PbLevel *level, PbArea area)
{
  g_auto (PbGrid) mask = pb_keep_dup_mask (level);

  PB_FOR_EACH_CELL (cell, area)
    pb_grid_set (&mask, 0, cell, 1);
  return pb_keep_set_mask (level, &mask);
}
