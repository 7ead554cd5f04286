/* Changes to a board, for suggestions: which kind suits a level, and what it must leave intact. */

#include "match3-change.h"

#include "match3-analysis.h"
#include "match3-search.h"

#define N_TRIES 40
/* Most tiles of a puzzle are there for a reason. */
#define N_PUZZLE_TRIES 300
#define MOVE_ONE_IN 6
/* With more moves than this, the tiles at the start hardly matter unless queues follow them. */
#define MAX_PUZZLE_MOVES 5
#define PUZZLE_BUDGET 20000

typedef gboolean (*Change) (Match3Level *level, const PbChangeRequest *request);

/* What following every line of a puzzle shows. */
typedef struct
{
  gboolean is_whole; /* or else the lines are too many, and the rest is unknown */
  gboolean halts;
  guint n_moves; /* of the shortest win; 0 for none */
  int n_openings;
  int n_won;
  guint64 n_cascades;
} Proof;

static Proof
prove (const Match3Level *level)
{
  g_autoptr (Match3Search) search = match3_search_new (
    level, &(PbSearch){ .seed = 1, .budget = PUZZLE_BUDGET });
  Proof proof = { .is_whole = match3_search_exhaust (search) };

  proof.halts = search->halt.base.status == PB_STATUS_HALTED;
  proof.n_moves = search->win->len;
  proof.n_openings = search->start.n_swaps;
  proof.n_won = match3_openings_count (&search->won);
  proof.n_cascades = search->n_cascades;
  return proof;
}

/* Whether the puzzle of @proof still takes as many moves as that of @drawn, can still be lost, and
 * still has enough in its queues. */
static gboolean
is_same_puzzle (Proof proof, Proof drawn)
{
  return proof.is_whole && proof.n_moves > 0 && proof.n_moves >= drawn.n_moves
         && (!proof.halts || drawn.halts)
         && (proof.n_won < proof.n_openings || drawn.n_won == drawn.n_openings);
}

static gboolean
is_puzzle (const Match3Level *level)
{
  return !match3_has_random_cells (level)
         && (!level->refills_at_random || level->moves <= MAX_PUZZLE_MOVES);
}

/* The search would refuse it otherwise, and a try here costs less. */
static gboolean
is_acceptable (const Match3Level *changed, const Match3Level *level, const PbChangeRequest *request)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  g_auto (PbGrid) layout = match3_dup_layout (changed);
  Match3Board board = changed->board;
  Match3Marks runs;

  pb_grid_diff (&level->grid, &changed->grid, cells);
  for (guint i = 0; i < cells->len; i++)
    if (pb_grid_get (request->kept, 0, g_array_index (cells, PbCell, i)) != 0)
      return FALSE;
  for (int layer = 0; layer < layout.n_layers; layer++)
    if (!pb_twins_hold (request->twins[layer], &layout, layer))
      return FALSE;
  return cells->len > 0 && !match3_board_find_runs (&board, &runs);
}

/* A prepared copy of @level with @change, or NULL. */
static Match3Level *
try_change (const Match3Level *level, Change change, const PbChangeRequest *request)
{
  Match3Level *changed = match3_level_copy (level);

  if (change (changed, request))
    {
      if (!match3_has_random_cells (request->original))
        match3_paint_random_cells (changed, request);
      match3_level_prepare (changed);
      if (is_acceptable (changed, level, request))
        return changed;
    }
  match3_level_free (changed);
  return NULL;
}

static void
adopt (Match3Level *level, Match3Level *changed)
{
  pb_grid_blit (&level->grid, &changed->grid, (PbTransform){ 0 });
  match3_level_free (changed);
}

static gboolean
make_change (Match3Level *level, Change change, const PbChangeRequest *request)
{
  for (int i = 0; i < N_TRIES; i++)
    {
      Match3Level *changed = try_change (level, change, request);

      if (changed != NULL)
        {
          adopt (level, changed);
          return TRUE;
        }
    }
  return FALSE;
}

/* Whether play differs between @before and @after. If it @counts_openings, the share of first swaps
 * that win must move the way that is asked. */
static gboolean
is_telling (Proof before, Proof after, gboolean counts_openings, const PbChangeRequest *request)
{
  int gain = after.n_won * before.n_openings - before.n_won * after.n_openings;

  if (counts_openings)
    return request->is_harder ? gain < 0 : gain > 0;
  return gain != 0 || after.n_cascades != before.n_cascades;
}

static gboolean
change_puzzle (Match3Level *level, const PbChangeRequest *request)
{
  Proof drawn = prove (request->original);
  Proof before = drawn.is_whole ? prove (level) : drawn;
  /* Whether the winning swap looks good matters as much as how many there are. */
  gboolean counts_openings = pb_rng_below (request->rng, 2) == 0;

  for (int i = 0; i < N_PUZZLE_TRIES; i++)
    {
      Match3Level *changed = try_change (
        level, pb_rng_below (request->rng, 2) == 0 ? match3_repaint_tile : match3_rework_figure,
        request);
      Proof proof;

      if (changed == NULL)
        continue;

      proof = drawn.is_whole ? prove (changed) : drawn;
      if (!drawn.is_whole
          || (is_same_puzzle (proof, drawn)
              && is_telling (before, proof, counts_openings && i < N_PUZZLE_TRIES / 2, request)))
        {
          adopt (level, changed);
          return TRUE;
        }
      match3_level_free (changed);
    }
  return FALSE;
}

gboolean
match3_change (gpointer body, const PbChangeRequest *request)
{
  Match3Level *level = body;

  if (is_puzzle (request->original))
    return change_puzzle (level, request);

  return (pb_rng_below (request->rng, MOVE_ONE_IN) == 0
          && make_change (level, match3_move_motif, request))
         || make_change (level, match3_rework_figure, request)
         || make_change (level, match3_bring_figure, request);
}

void
match3_restore (gpointer body, gconstpointer earlier, const GArray *cells)
{
  Match3Level *level = body;
  const Match3Level *other = earlier;

  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);

      pb_grid_set_stack (&level->grid, cell, pb_grid_get_stack (&other->grid, cell));
    }
}
