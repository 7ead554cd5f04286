/* Generated puzzles. Every line of play on a random board is followed, with queues that grow as
 * they are drawn from. The goals are then a haul that some line reaches with its last move, and
 * none sooner. */

#include "match3-complete.h"
#include "match3-generate.h"
#include "pb-error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_BOARDS 300
/* In search nodes. One board's is well within what the solver is given by default. */
#define BOARD_BUDGET 600000
#define TOTAL_BUDGET 6000000
#define MOST_WINNING_OPENINGS 5
#define NO_FIT G_MAXINT

/* How many of each goal's tile some lines collect. */
typedef struct
{
  int counts[MATCH3_MAX_DRAFT_GOALS];
  int fewest_moves;
  Match3Openings openings;
} Haul;

typedef struct
{
  const Match3Level *level;
  GPtrArray *hauls; /* in the order in which they were found */
  GHashTable *known;
} Survey;

typedef struct
{
  PbRng rng; /* before the board was painted, so that it can be made again */
  int misfit;
  int counts[MATCH3_MAX_DRAFT_GOALS];
} Candidate;

static guint
haul_hash (gconstpointer haul)
{
  guint hash = 0;

  for (int i = 0; i < MATCH3_MAX_DRAFT_GOALS; i++)
    hash = 131 * hash + ((const Haul *) haul)->counts[i];
  return hash;
}

static gboolean
haul_equal (gconstpointer a, gconstpointer b)
{
  const Haul *haul = a;

  return memcmp (haul->counts, ((const Haul *) b)->counts, sizeof haul->counts) == 0;
}

static gboolean
haul_covers (const Haul *haul, const Haul *other)
{
  for (int i = 0; i < MATCH3_MAX_DRAFT_GOALS; i++)
    if (haul->counts[i] < other->counts[i])
      return FALSE;
  return TRUE;
}

static void
note_haul (const Match3State *state, const Match3Openings *openings, gpointer user_data)
{
  Survey *survey = user_data;
  Haul seen = { .fewest_moves = survey->level->moves - state->moves_left };
  Haul *haul;

  for (int i = 0; i < survey->level->n_goals; i++)
    seen.counts[i] = state->collected[survey->level->goals[i].tile];

  haul = g_hash_table_lookup (survey->known, &seen);
  if (haul == NULL)
    {
      haul = g_memdup2 (&seen, sizeof seen);
      g_ptr_array_add (survey->hauls, haul);
      g_hash_table_add (survey->known, haul);
    }
  match3_openings_join (&haul->openings, openings);
}

/* How far the puzzle with the goals @wanted is from the difficulty; 0 if it is just right. */
static int
rate (const Match3Draft *draft, const Survey *survey, const Haul *wanted, int n_openings)
{
  int n_asked = 1 + ((MOST_WINNING_OPENINGS - 1) * (100 - draft->difficulty) + 50) / 100;
  Match3Openings winning = { 0 };
  int n_winning;

  for (int i = 0; i < draft->level->n_goals; i++)
    if (wanted->counts[i] < 3)
      return NO_FIT;

  for (guint i = 0; i < survey->hauls->len; i++)
    {
      const Haul *haul = survey->hauls->pdata[i];

      if (!haul_covers (haul, wanted))
        continue;
      if (haul->fewest_moves < draft->level->moves)
        return NO_FIT;
      match3_openings_join (&winning, &haul->openings);
    }

  /* It is hardly a puzzle unless there are wrong swaps to choose. */
  n_winning = match3_openings_count (&winning);
  return ABS (n_winning - n_asked) + MAX (0, 2 - (n_openings - n_winning));
}

/* Paints a board, grows its queues, and returns the best goals for it. */
static Candidate
try_board (Match3Draft *draft, guint64 *spent)
{
  Match3Level *level = draft->level;
  g_autoptr (GPtrArray) hauls = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) known = g_hash_table_new (haul_hash, haul_equal);
  g_autoptr (Match3Search) search = NULL;
  Survey survey = { level, hauls, known };
  Candidate best = { .rng = draft->rng, .misfit = NO_FIT };
  gboolean is_whole;

  if (!match3_draft_paint (draft))
    return best;
  for (int col = 0; col < level->board.cols; col++)
    g_byte_array_set_size (level->queues[col], 0);
  /* Out of reach, so that no line ends early and all that it collects counts. */
  for (int i = 0; i < level->n_goals; i++)
    level->goals[i].count = G_MAXINT / (2 * MATCH3_MAX_GOALS);

  search = match3_search_new (
    level, &(PbSearch){ .budget = BOARD_BUDGET, .cancellable = draft->cancellable });
  search->visit = note_haul;
  search->visit_data = &survey;
  is_whole = match3_grow_queues (search, level, &draft->rng);
  *spent += BOARD_BUDGET - search->budget;

  for (guint i = 0; is_whole && i < hauls->len && best.misfit > 0; i++)
    {
      const Haul *haul = hauls->pdata[i];
      int misfit = rate (draft, &survey, haul, search->start.n_swaps);

      if (misfit < best.misfit)
        {
          best.misfit = misfit;
          memcpy (best.counts, haul->counts, sizeof best.counts);
        }
    }
  return best;
}

gboolean
match3_draft_compose_puzzle (Match3Draft *draft, GError **error)
{
  Match3Level *level = draft->level;
  Candidate best = { .misfit = NO_FIT };
  guint64 spent = 0;

  for (int i = 0; i < MAX_BOARDS && spent < TOTAL_BUDGET && best.misfit > 0
                  && !g_cancellable_is_cancelled (draft->cancellable);
       i++)
    {
      Candidate candidate = try_board (draft, &spent);

      if (candidate.misfit < best.misfit)
        best = candidate;
    }

  /* A perfect one is the last that was tried; any other has been painted over. */
  if (best.misfit > 0 && best.misfit != NO_FIT)
    {
      draft->rng = best.rng;
      try_board (draft, &spent);
    }

  if (g_cancellable_set_error_if_cancelled (draft->cancellable, error))
    return FALSE;
  if (best.misfit == NO_FIT)
    {
      g_set_error (
        error, PB_ERROR, PB_ERROR_LIMIT,
        g_dngettext (GETTEXT_PACKAGE,
                     "No puzzle that needs exactly %d move was found; try fewer goals or "
                     "another board size",
                     "No puzzle that needs exactly %d moves was found; try fewer moves, "
                     "fewer goals, more colours or a smaller board",
                     level->moves),
        level->moves);
      return FALSE;
    }

  for (int i = 0; i < level->n_goals; i++)
    level->goals[i].count = best.counts[i];
  return match3_draft_check (draft, error);
}
