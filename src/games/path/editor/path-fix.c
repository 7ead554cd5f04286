#include "path-fix.h"

#include "path-changes.h"
#include "path-graph.h"

#include <glib/gi18n-lib.h>

/* Each change is tried on the whole board. This many cells are spent on that. */
#define EFFORT_CELLS 600000
#define MIN_TRIES 24
/* Of those that look best so far, this many are checked in full. */
#define MAX_CHECKS 16
/* For each of these, so many heads may be looked at in search of a win. */
#define MAX_LOOKS 20000
#define N_ORDERS 4

/* Less is better, member by member. */
typedef struct
{
  int n_stuck;
  int n_deadlocks;
  int n_self_aiming;
} Result;

static Result
assess (const PathLevel *level)
{
  const PathGraph *graph = level->graph;
  Result result = { graph->length - graph->n_removable, (int) graph->cycles->len };

  for (int head = 0; head < 2 * graph->length; head++)
    result.n_self_aiming += graph->aims[head].meets_itself;
  return result;
}

static gboolean
is_better (Result a, Result b)
{
  if (a.n_stuck != b.n_stuck)
    return a.n_stuck < b.n_stuck;
  if (a.n_deadlocks != b.n_deadlocks)
    return a.n_deadlocks < b.n_deadlocks;
  return a.n_self_aiming < b.n_self_aiming;
}

static gboolean
may_use_up_turner (const PathLevel *level, int line)
{
  PATH_FOR_EACH_IN_GROUP (member, level, line)
    PATH_FOR_EACH_HEAD (head, level, member)
      if (level->graph->aims[head].meets_once)
        return TRUE;
  return FALSE;
}

/* Whether it wins to take the free paths in turn from @first, those without a single-use turner
 * before the others. */
static gboolean
wins_in_order (const PathLevel *level, int first, int step, int *n_looks)
{
  int length = path_level_length (level);
  g_autofree gint16 *slots = g_new (gint16, path_board_count_slots (level));
  PathBoard board = { level, slots };
  gboolean takes_turner = FALSE;

  path_board_reset (level, slots);
  while (board.n_removed < length && *n_looks < MAX_LOOKS)
    {
      int n_before = board.n_removed;

      for (int i = 0; i < length && !(takes_turner && board.n_removed > n_before); i++)
        {
          int line = (first + step * i + length) % length;

          PATH_FOR_EACH_HEAD (head, level, line)
            if (!path_board_is_gone (&board, line)
                && may_use_up_turner (level, line) == takes_turner)
              {
                ++*n_looks;
                if (path_board_click (&board, slots, head))
                  board.n_removed += path_level_line (level, line)->group_size;
              }
        }

      if (takes_turner && board.n_removed == n_before)
        return FALSE;
      takes_turner = board.n_removed == n_before;
    }
  return board.n_removed == length;
}

/* With single-use turners, a level without errors may still have no win. */
static gboolean
has_known_win (const PathLevel *level)
{
  int length = path_level_length (level);
  int n_looks = 0;

  if (!level->has_once)
    return level->graph->n_removable == length;

  for (int i = 0; i < N_ORDERS; i++)
    if (wins_in_order (level, i % 2 == 0 ? i * length / N_ORDERS : length - 1 - i / 2 * length / 2,
                       i % 2 == 0 ? 1 : -1, &n_looks))
      return TRUE;
  return FALSE;
}

static int
count_fatal (const PbLevel *level)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);
  int count = 0;

  for (guint i = 0; i < problems->len; i++)
    count += ((const PbProblem *) problems->pdata[i])->severity == PB_SEVERITY_FATAL;
  return count;
}

/* @mended leaves no more paths stuck than @level does. */
static gboolean
holds (const PbLevel *level, const PbProblem *problem, const PbLevel *mended)
{
  const PathLevel *after = pb_level_get_body (mended);

  /* Errors of play are not reported before a level is playable, so they only seem new. */
  if (problem->severity == PB_SEVERITY_FATAL)
    return path_level_length (after) > 0 && count_fatal (mended) < count_fatal (level);

  return pb_editor_fix_holds (level, problem, mended)
         && (assess (after).n_stuck > 0 || has_known_win (after));
}

static PbLevel *
apply (const PbLevel *level, PathChange change)
{
  PathLevel *body = pb_level_dup_body (level);

  path_change_apply (change, body);
  return pb_level_with_body (level, body);
}

static PbLevel *
raise_click_limit (const PbLevel *level, char **label)
{
  const PathLevel *body = pb_level_get_body (level);

  *label = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Allow %d Click", "Allow %d Clicks", body->n_groups),
    body->n_groups);
  return pb_level_with_param (level, "maxClicks", pb_json_int (body->n_groups), NULL);
}

/* Of two changes that do as much good, the cheaper comes first and stays. */
static PbLevel *
choose_change (const PbLevel *level, const PbProblem *problem, char **label)
{
  const PathLevel *body = pb_level_get_body (level);
  g_autoptr (GArray) changes = path_changes_list (body, problem);
  guint n_tries = MIN (changes->len,
                       (guint) MAX (MIN_TRIES, EFFORT_CELLS / (body->cols * body->rows)));
  Result before = assess (body);
  gboolean must_free_one = problem->severity == PB_SEVERITY_ERROR && before.n_stuck > 0;
  Result best = { before.n_stuck - must_free_one, G_MAXINT };
  PbLevel *fixed = NULL;
  int n_checks = 0;

  for (guint i = 0; i < n_tries && n_checks < MAX_CHECKS; i++)
    {
      PathChange change = g_array_index (changes, PathChange, i);
      g_autoptr (PbLevel) mended = apply (level, change);
      Result result = assess (pb_level_get_body (mended));

      if (!is_better (result, best))
        continue;

      n_checks++;
      if (!holds (level, problem, mended))
        continue;

      best = result;
      g_clear_pointer (&fixed, pb_level_unref);
      fixed = g_steal_pointer (&mended);
      g_free (*label);
      *label = path_change_dup_label (change, body);

      /* Only an error of play is a reason to pay more for freeing paths. */
      if (!must_free_one || (best.n_stuck == 0 && best.n_self_aiming <= before.n_self_aiming))
        break;
    }
  return fixed;
}

PbLevel *
path_fix (const PbLevel *level, const PbProblem *problem, char **label)
{
  *label = NULL;
  if (g_str_equal (problem->code, "path-too-few-clicks"))
    return raise_click_limit (level, label);
  return choose_change (level, problem, label);
}
