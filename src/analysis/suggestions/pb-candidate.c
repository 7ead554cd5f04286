#include "pb-candidate.h"

#include "pb-keep.h"
#include "pb-script.h"

/* A game is asked for changes until so many were unfit, or it has had none so often. */
#define MAX_UNFIT 12
#define MAX_BLANKS 6
/* A board that differs in more of its shape is another level, unless it is tiny. */
#define MAX_CHANGED_PERCENT 67
#define TINY_CELLS 24

typedef struct
{
  PbLevel *before;
  GArray *cells;
} Change;

struct _PbBrief
{
  const PbAnalyzable *analysis;
  PbCandidate *start;
  PbProblems *problems;
  PbGrid layout;
  PbTwins twins[PB_GRID_MAX_LAYERS];
  PbGrid kept;
  int max_cells;
  PbSearch search;
  gboolean needs_proof;
  gboolean may_halt;
  GPtrArray *avoided; /* PbCandidate */
};

/* Candidates */

static GArray *
list_differences (const PbLevel *before, const PbLevel *after)
{
  GArray *cells = pb_cells_new ();

  pb_game_get_analysis (pb_level_get_game (before))
    ->compare (pb_level_get_body (before), pb_level_get_body (after), cells);
  return cells;
}

static void
change_clear (gpointer pointer)
{
  Change *change = pointer;

  pb_level_unref (change->before);
  g_array_unref (change->cells);
}

static void
change_unref (gpointer change)
{
  g_atomic_rc_box_release_full (change, change_clear);
}

/* It has the changes of @from, which may be NULL. */
static PbCandidate *
candidate_new (const PbLevel *original, PbLevel *level, const PbCandidate *from)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));
  PbCandidate *candidate = g_atomic_rc_box_new0 (PbCandidate);
  GByteArray *bytes = g_byte_array_new ();

  if (analysis->fingerprint != NULL)
    analysis->fingerprint (pb_level_get_body (level), bytes);

  candidate->level = pb_level_ref (level);
  candidate->cells = list_differences (original, level);
  candidate->fingerprint = g_byte_array_free_to_bytes (bytes);
  candidate->changes = g_ptr_array_new_with_free_func (change_unref);
  for (guint i = 0; from != NULL && i < from->changes->len; i++)
    g_ptr_array_add (candidate->changes, g_atomic_rc_box_acquire (from->changes->pdata[i]));
  return candidate;
}

static void
candidate_clear (gpointer pointer)
{
  PbCandidate *candidate = pointer;

  pb_level_unref (candidate->level);
  g_array_unref (candidate->cells);
  g_ptr_array_unref (candidate->changes);
  g_bytes_unref (candidate->fingerprint);
}

PbCandidate *
pb_candidate_ref (PbCandidate *candidate)
{
  return g_atomic_rc_box_acquire (candidate);
}

void
pb_candidate_unref (PbCandidate *candidate)
{
  g_atomic_rc_box_release_full (candidate, candidate_clear);
}

/* The brief */

/* Nobody expects a proof for a level of skill, but one that has it must not lose it. */
static void
study_solution (PbBrief *brief, PbLevel *original)
{
  const PbSolver *solver = &brief->analysis->solver;
  gconstpointer body = pb_level_get_body (original);
  g_autoptr (PbSolution) solution = NULL;

  if (solver->solve == NULL)
    return;

  if (brief->analysis->changes.get_budget != NULL)
    brief->search.budget = brief->analysis->changes.get_budget (body);
  solution = pb_solve (original, &brief->search);
  brief->may_halt = solution->halts;
  brief->needs_proof = solver->is_puzzle == NULL || solver->is_puzzle (body)
                       || solution->verdict == PB_VERDICT_SOLVED;
}

PbBrief *
pb_brief_new (PbLevel *original, GCancellable *cancellable)
{
  PbBrief *brief = g_new0 (PbBrief, 1);

  brief->analysis = pb_game_get_analysis (pb_level_get_game (original));
  brief->start = candidate_new (original, original, NULL);
  brief->problems = pb_level_check (original);
  brief->layout = brief->analysis->changes.dup_layout (pb_level_get_body (original));
  brief->kept = pb_keep_dup_mask (original);
  brief->max_cells = MAX (TINY_CELLS,
                          pb_grid_count (&brief->layout, 0, NULL) * MAX_CHANGED_PERCENT / 100);
  brief->search = (PbSearch){ PB_DEFAULT_SEED, PB_QUICK_BUDGET, cancellable };
  brief->avoided = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_candidate_unref);

  pb_twins_find (&brief->layout, brief->twins);
  study_solution (brief, original);
  return brief;
}

void
pb_brief_free (PbBrief *brief)
{
  pb_candidate_unref (brief->start);
  g_ptr_array_unref (brief->problems);
  pb_grid_clear (&brief->layout);
  pb_grid_clear (&brief->kept);
  g_ptr_array_unref (brief->avoided);
  g_free (brief);
}

PbCandidate *
pb_brief_get_start (const PbBrief *brief)
{
  return brief->start;
}

int
pb_brief_get_max_cells (const PbBrief *brief)
{
  return brief->max_cells;
}

void
pb_brief_avoid (PbBrief *brief, PbLevel *level)
{
  g_ptr_array_add (brief->avoided, candidate_new (brief->start->level, level, NULL));
}

/* What is fit to be offered */

static gboolean
touches_kept (const PbBrief *brief, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    if (pb_grid_get (&brief->kept, 0, g_array_index (cells, PbCell, i)))
      return TRUE;
  return FALSE;
}

static gboolean
keeps_shape_and_symmetry (const PbBrief *brief, const PbLevel *level)
{
  g_auto (PbGrid) layout = brief->analysis->changes.dup_layout (pb_level_get_body (level));

  if (layout.cols != brief->layout.cols || layout.rows != brief->layout.rows
      || memcmp (layout.cells, brief->layout.cells, (gsize) layout.cols * layout.rows) != 0)
    return FALSE;

  for (int layer = 1; layer < layout.n_layers; layer++)
    if (!pb_twins_hold (brief->twins[layer], &layout, layer))
      return FALSE;
  return TRUE;
}

static int
count_code (const PbProblems *problems, const char *code)
{
  int count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += g_str_equal (((const PbProblem *) problems->pdata[i])->code, code);
  return count;
}

static gboolean
has_new_problem (const PbBrief *brief, const PbLevel *level)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);

  for (guint i = 0; i < problems->len; i++)
    {
      const PbProblem *problem = problems->pdata[i];

      if (problem->severity >= PB_SEVERITY_ERROR
          || count_code (problems, problem->code) > count_code (brief->problems, problem->code))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_image_of (const PbCandidate *one, const PbCandidate *other)
{
  return g_bytes_get_size (one->fingerprint) > 0
         && g_bytes_equal (one->fingerprint, other->fingerprint);
}

/* Two are alike if most of what the larger one changes, the other changes in the same way. */
static gboolean
are_alike (const PbCandidate *one, const PbCandidate *other)
{
  g_autoptr (GArray) cells = list_differences (one->level, other->level);

  return 2 * cells->len < MAX (one->cells->len, other->cells->len) || is_image_of (one, other);
}

static gboolean
is_new (const PbBrief *brief, const PbCandidate *candidate)
{
  for (guint i = 0; i < brief->avoided->len; i++)
    if (are_alike (candidate, brief->avoided->pdata[i]))
      return FALSE;
  return candidate->cells->len > 0 && !is_image_of (candidate, brief->start);
}

static gboolean
is_solved (const PbBrief *brief, PbLevel *level)
{
  g_autoptr (PbSolution) solution = brief->needs_proof ? pb_solve (level, &brief->search) : NULL;

  return solution == NULL
         || (solution->verdict == PB_VERDICT_SOLVED && (brief->may_halt || !solution->halts));
}

static gboolean
is_fit (const PbBrief *brief, const PbCandidate *candidate)
{
  PbLevel *level = candidate->level;

  return (int) candidate->cells->len <= brief->max_cells && !touches_kept (brief, candidate->cells)
         && pb_json_equal (pb_level_get_params (level), pb_level_get_params (brief->start->level))
         && keeps_shape_and_symmetry (brief, level) && is_new (brief, candidate)
         && !has_new_problem (brief, level)
         && (pb_level_uses_chance (level) || is_solved (brief, level));
}

gboolean
pb_brief_prove (const PbBrief *brief, const PbCandidate *candidate)
{
  return !pb_level_uses_chance (candidate->level) || is_solved (brief, candidate->level);
}

/* Changing and undoing */

/* NULL if the game has no change to propose. */
static PbCandidate *
propose (const PbBrief *brief, const PbCandidate *from, const PbChangeRequest *request)
{
  gpointer body = pb_level_dup_body (from->level);
  gboolean is_changed = brief->analysis->changes.change (body, request);
  g_autoptr (PbLevel) level = NULL;
  g_autoptr (GArray) cells = NULL;
  PbCandidate *candidate;
  Change *change;

  if (!is_changed)
    {
      pb_level_get_game (from->level)->free_level (body);
      return NULL;
    }

  level = pb_level_with_body (from->level, body);
  cells = list_differences (from->level, level);
  if (cells->len == 0)
    return NULL;

  change = g_atomic_rc_box_new (Change);
  *change = (Change){ pb_level_ref (from->level), g_steal_pointer (&cells) };
  candidate = candidate_new (brief->start->level, level, from);
  g_ptr_array_add (candidate->changes, change);
  return candidate;
}

PbCandidate *
pb_brief_change (const PbBrief *brief,
                 PbCandidate *from,
                 int n_changes,
                 gboolean is_harder,
                 guint64 seed)
{
  PbRng rng = { seed };
  PbChangeRequest request = { pb_level_get_body (brief->start->level), is_harder, brief->twins,
                              &brief->kept, &rng };
  PbCandidate *latest = NULL;
  int n_unfit = 0;
  int n_blanks = 0;

  while (n_changes > 0 && n_unfit < MAX_UNFIT && n_blanks < MAX_BLANKS
         && !g_cancellable_is_cancelled (brief->search.cancellable))
    {
      g_autoptr (PbCandidate) next = propose (brief, latest != NULL ? latest : from, &request);

      if (next == NULL)
        n_blanks++;
      else if (!is_fit (brief, next))
        n_unfit++;
      else
        {
          g_clear_pointer (&latest, pb_candidate_unref);
          latest = g_steal_pointer (&next);
          n_changes--;
        }
    }
  return latest;
}

static gboolean
builds_on (const PbBrief *brief, const Change *later, const Change *earlier)
{
  int reach = brief->analysis->changes.stand_alone ? 0 : 1;

  for (guint i = 0; i < later->cells->len; i++)
    for (guint j = 0; j < earlier->cells->len; j++)
      if (pb_cell_distance (g_array_index (later->cells, PbCell, i),
                            g_array_index (earlier->cells, PbCell, j))
          <= reach)
        return TRUE;
  return FALSE;
}

PbCandidate *
pb_brief_undo (const PbBrief *brief, const PbCandidate *from, guint index)
{
  const Change *change = from->changes->pdata[index];
  g_autoptr (PbCandidate) candidate = NULL;
  g_autoptr (PbLevel) level = NULL;
  gpointer body;

  for (guint i = index + 1; i < from->changes->len; i++)
    if (builds_on (brief, from->changes->pdata[i], change))
      return NULL;

  body = pb_level_dup_body (from->level);
  brief->analysis->changes.restore (body, pb_level_get_body (change->before), change->cells);
  level = pb_level_with_body (from->level, body);
  candidate = candidate_new (brief->start->level, level, from);
  g_ptr_array_remove_index (candidate->changes, index);
  return candidate->cells->len <= from->cells->len && is_fit (brief, candidate)
           ? g_steal_pointer (&candidate)
           : NULL;
}
