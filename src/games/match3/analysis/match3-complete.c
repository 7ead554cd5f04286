#include "match3-complete.h"

#include "match3-analysis.h"

#include <glib/gi18n-lib.h>

#define MAX_TRIALS 400
/* The first trials start afresh; the later ones change one tile of the best so far. */
#define N_FRESH_TRIALS 40

typedef struct
{
  Match3Level *level;
  guint tiles;
  PbRng *rng;
} Growth;

/* The queues of a level, with what a search of it has shown. */
typedef struct
{
  Match3Level level;
  int n_winning;
  int n_added;
  guint64 n_cascades;
} Trial;

/* Any of the @tiles, a set of bits by Match3Tile that must not be empty. */
static Match3Tile
pick (guint tiles, PbRng *rng)
{
  for (int i = pb_rng_below (rng, __builtin_popcount (tiles)); i > 0; i--)
    tiles &= tiles - 1;
  return __builtin_ctz (tiles);
}

/* The tiles that the level has on its board or in its queues, or can deal. */
static guint
list_tiles (const Match3Level *level)
{
  guint tiles = 0;

  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    if (match3_board_count (&level->board, tile) > 0)
      tiles |= 1U << tile;
  for (int col = 0; col < level->board.cols; col++)
    for (guint i = 0; i < level->queues[col]->len; i++)
      tiles |= 1U << level->queues[col]->data[i];
  if (match3_has_random_cells (level))
    for (int i = 0; i < level->n_colors; i++)
      tiles |= 1U << level->colors[i];
  return tiles;
}

static Match3Tile
pick_quiet (const Match3Board *board, PbCell cell, guint tiles, PbRng *rng)
{
  guint quiet = 0;

  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    if (!match3_board_completes_run (board, cell, tile))
      quiet |= 1U << tile;

  /* Neighbours rule out four tiles at most, so a new kind always does if the level's own do not. */
  return pick ((quiet & tiles) != 0 ? quiet & tiles : quiet, rng);
}

static gboolean
fill_holes (const Match3State *halted, gpointer user_data)
{
  Growth *growth = user_data;
  Match3Board board = halted->board;

  if (halted->base.reason != MATCH3_REASON_QUEUE_EMPTY)
    return FALSE;

  for (int col = 0; col < board.cols; col++)
    {
      GByteArray *queue = growth->level->queues[col];
      PbCell cells[MATCH3_MAX_CELLS];
      int n_cells = match3_list_unfilled (&growth->level->routes, &board, &halted->layers, col,
                                          cells);

      for (int i = 0; i < n_cells; i++)
        {
          guint8 tile = pick_quiet (&board, cells[i], growth->tiles, growth->rng);

          if (queue->len == MATCH3_MAX_QUEUE)
            return FALSE;
          g_byte_array_append (queue, &tile, 1);
          match3_board_set (&board, cells[i], tile);
        }
    }
  return TRUE;
}

/* A longer queue changes no line that did not halt, so one pass is enough. */
gboolean
match3_grow_queues (Match3Search *search, Match3Level *level, PbRng *rng)
{
  Growth growth = { level, list_tiles (level), rng };
  gboolean finished;

  search->mend = fill_holes;
  search->mend_data = &growth;
  finished = match3_search_exhaust (search);
  search->mend = NULL;
  search->mend_data = NULL;
  return finished && match3_openings_count (&search->halted) == 0;
}

static Trial *
trial_new (const Match3Level *level)
{
  Trial *trial = g_new0 (Trial, 1);

  trial->level = *level;
  for (int col = 0; col < level->board.cols; col++)
    trial->level.queues[col] = g_byte_array_append (g_byte_array_new (), level->queues[col]->data,
                                                    level->queues[col]->len);
  return trial;
}

static void
trial_free (Trial *trial)
{
  for (int col = 0; col < trial->level.board.cols; col++)
    g_byte_array_unref (trial->level.queues[col]);
  g_free (trial);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trial, trial_free)

/* A trial like @best, with another tile in place of one that was added to @level. */
static Trial *
trial_new_varied (const Trial *best, const Match3Level *level, PbRng *rng)
{
  Trial *trial = trial_new (&best->level);
  guint index = pb_rng_below (rng, best->n_added);
  int col = 0;

  for (; level->queues[col]->len + index >= best->level.queues[col]->len; col++)
    index -= best->level.queues[col]->len - level->queues[col]->len;
  trial->level.queues[col]->data[level->queues[col]->len + index] = pick (list_tiles (level), rng);
  return trial;
}

/* Gives @trial exactly the tiles that some line draws, and takes the cost off @limits. */
static gboolean
trial_run (Trial *trial, const Match3Level *level, PbSearch *limits, PbRng *rng)
{
  g_autoptr (Match3Search) search = match3_search_new (&trial->level, limits);
  gboolean is_whole = match3_grow_queues (search, &trial->level, rng);

  limits->budget = search->budget;
  trial->n_winning = match3_openings_count (&search->won);
  trial->n_cascades = search->n_cascades;
  for (int col = 0; col < level->board.cols; col++)
    {
      guint length = MAX (level->queues[col]->len, search->most_drawn[col]);

      g_byte_array_set_size (trial->level.queues[col], length);
      trial->n_added += (int) (length - level->queues[col]->len);
    }
  return is_whole && trial->n_added > 0;
}

static gboolean
is_better (const Trial *trial, const Trial *other)
{
  if (trial->n_winning != other->n_winning)
    return trial->n_winning < other->n_winning;
  if (trial->n_added != other->n_added)
    return trial->n_added < other->n_added;
  return trial->n_cascades < other->n_cascades;
}

static char *
adopt (Match3Level *level, Trial *trial)
{
  g_autofree char *tiles = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "%d Tile", "%d Tiles", trial->n_added), trial->n_added);
  int n_queues = 0;

  for (int col = 0; col < level->board.cols; col++)
    {
      n_queues += trial->level.queues[col]->len > level->queues[col]->len;
      g_byte_array_unref (level->queues[col]);
      level->queues[col] = g_byte_array_ref (trial->level.queues[col]);
    }

  /* Translators: %s is "1 Tile" or "7 Tiles". */
  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Extend %d Queue by %s", "Extend %d Queues by %s", n_queues),
    n_queues, tiles);
}

char *
match3_complete (gpointer body, const PbSearch *limits)
{
  Match3Level *level = body;
  g_autoptr (Trial) best = NULL;
  PbSearch left = *limits;
  PbRng rng = { 1 };

  for (int i = 0; i < MAX_TRIALS && left.budget > 0; i++)
    {
      g_autoptr (Trial) trial = best != NULL && i >= N_FRESH_TRIALS
                                  ? trial_new_varied (best, level, &rng)
                                  : trial_new (level);

      if (trial_run (trial, level, &left, &rng) && (best == NULL || is_better (trial, best)))
        {
          g_clear_pointer (&best, trial_free);
          best = g_steal_pointer (&trial);
        }
    }
  return best != NULL ? adopt (level, best) : NULL;
}
