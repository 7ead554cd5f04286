/* What every game that supplies changes of a board promises of its suggestions. */

#include "pb-keep.h"
#include "pb-solve.h"
#include "pb-suggest.h"
#include "support.h"

#define N_LEVELS 3
#define N_VARIANTS 2
#define N_RUNS 40
/* A game that usually plays fewer gets one level, one variant and a tenth of the runs. */
#define SLOW_RUNS 100

static GArray *
list_differences (const PbLevel *before, const PbLevel *after)
{
  GArray *cells = pb_cells_new ();

  pb_game_get_analysis (pb_level_get_game (before))
    ->compare (pb_level_get_body (before), pb_level_get_body (after), cells);
  return cells;
}

static PbGrid
dup_layout (const PbLevel *level)
{
  return pb_game_get_analysis (pb_level_get_game (level))
    ->changes.dup_layout (pb_level_get_body (level));
}

static gboolean
planes_equal (const PbGrid *a, const PbGrid *b, int layer)
{
  return a->cols == b->cols && a->rows == b->rows
         && memcmp (pb_grid_plane (a, layer), pb_grid_plane (b, layer), (gsize) a->cols * a->rows)
              == 0;
}

static gboolean
is_uniform (const PbGrid *grid, int layer)
{
  const guint8 *plane = pb_grid_plane (grid, layer);

  return memcmp (plane, plane + 1, (gsize) grid->cols * grid->rows - 1) == 0;
}

/* By turning the whole grid, which is not how the search finds symmetry. */
static void
check_symmetry (const PbLevel *original, const PbLevel *variant)
{
  g_auto (PbGrid) before = dup_layout (original);
  g_auto (PbGrid) after = dup_layout (variant);

  g_assert_true (planes_equal (&before, &after, 0));
  for (int image = 1; image < PB_N_IMAGES; image++)
    {
      g_auto (PbGrid) old_image = pb_grid_turn (&before, image / 4, (PbFlip) (image % 4));
      g_auto (PbGrid) new_image = pb_grid_turn (&after, image / 4, (PbFlip) (image % 4));

      for (int layer = 1; layer < before.n_layers; layer++)
        if (planes_equal (&before, &old_image, 0) && planes_equal (&before, &old_image, layer)
            && !is_uniform (&before, layer))
          g_assert_true (planes_equal (&after, &new_image, layer));
    }
}

static void
check_soundness (PbLevel *original, PbLevel *variant)
{
  const PbGame *game = pb_level_get_game (original);
  PbSearch search = { PB_DEFAULT_SEED, PB_DEFAULT_BUDGET };
  g_autoptr (PbLevel) reopened = pb_level_new (game, pb_level_dup_data (variant), NULL);
  g_autofree char *codes = test_problem_codes (reopened);
  const PbSolver *solver = &pb_game_get_analysis (game)->solver;

  g_assert_cmpstr (codes, ==, "");
  g_assert_true (game->levels_equal (pb_level_get_body (variant), pb_level_get_body (reopened)));
  g_assert_true (pb_json_equal (pb_level_get_params (original), pb_level_get_params (variant)));
  if (solver->solve != NULL
      && (solver->is_puzzle == NULL || solver->is_puzzle (pb_level_get_body (original))))
    {
      g_autoptr (PbSolution) solution = pb_solve (reopened, &search);

      g_assert_cmpint (solution->verdict, ==, PB_VERDICT_SOLVED);
    }
}

static void
check_variant (PbLevel *original, const PbVariant *variant, PbBatch batch)
{
  g_autoptr (GArray) cells = list_differences (original, variant->level);
  g_auto (PbGrid) kept = pb_keep_dup_mask (original);
  PbTally tally = { 0 };

  g_assert_cmpuint (cells->len, >, 0);
  g_assert_true (pb_cells_equal (cells, variant->cells));
  for (guint i = 0; i < cells->len; i++)
    g_assert_false (pb_grid_get (&kept, 0, g_array_index (cells, PbCell, i)));

  check_symmetry (original, variant->level);
  check_soundness (original, variant->level);

  pb_batch_tally (variant->level, batch, NULL, &tally, NULL);
  g_assert_cmpint (variant->reading.tally.wins, ==, tally.wins);
}

/* With the middle row kept. */
static PbLevel *
keep_some (const PbLevel *level)
{
  g_auto (PbGrid) mask = pb_keep_dup_mask (level);

  for (int col = 0; col < mask.cols; col++)
    pb_grid_set (&mask, 0, (PbCell){ col, mask.rows / 2 }, 1);
  return pb_keep_set_mask (level, &mask);
}

/* Returns how many variants it has. */
static guint
check_level (const PbLevel *sample, gboolean is_slow)
{
  g_autoptr (PbLevel) level = keep_some (sample);
  PbSuggestRequest request = {
    .target = { 0.2, 0.8 },
    .batch = { pb_bots_find (pb_level_get_game (level), PB_DEFAULT_BOT, NULL), PB_DEFAULT_SEED, 0,
               is_slow ? N_RUNS / 10 : N_RUNS },
    .count = is_slow ? 1 : N_VARIANTS,
    .takes_any = TRUE,
  };
  g_autoptr (PbSuggestions) suggestions = pb_suggest (level, &request, NULL, NULL);
  const GPtrArray *variants = suggestions->variants;

  for (guint i = 0; i < variants->len; i++)
    {
      const PbVariant *variant = variants->pdata[i];

      check_variant (level, variant, request.batch);
      for (guint j = 0; j < i; j++)
        {
          const PbVariant *other = variants->pdata[j];
          g_autoptr (GArray) cells = list_differences (variant->level, other->level);

          g_assert_cmpuint (2 * (guint64) cells->len, >=,
                            MAX (variant->cells->len, other->cells->len));
        }
    }
  return variants->len;
}

static void
test_samples (gconstpointer data)
{
  const PbGame *game = data;
  g_autofree char *path = test_samples_path (game);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  gboolean is_slow = pb_batch_usual_runs (game) < SLOW_RUNS;
  guint n_levels = is_slow ? 1 : N_LEVELS;
  guint n_variants = 0;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    if (pb_suggest_check (pb_pack_get_level (pack, i), NULL))
      g_ptr_array_add (levels, pb_pack_get_level (pack, i));

  if (pb_game_get_analysis (game)->changes.change == NULL)
    {
      g_assert_cmpuint (levels->len, ==, 0);
      return;
    }

  n_levels = g_test_slow () ? levels->len : MIN (n_levels, levels->len);
  for (guint i = 0; i < n_levels; i++)
    n_variants += check_level (levels->pdata[(i + 1) * levels->len / n_levels - 1], is_slow);
  g_assert_cmpuint (n_variants, >=, MAX (n_levels, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  test_add_for_games ("/suggestions", test_samples);
  return g_test_run ();
}
