#include "pb-export-gate.h"

#include "pb-file-names.h"
#include "pb-report.h"
#include "pb-script.h"
#include "pb-solve.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

#define FIRST_BUDGET 5000
#define BUDGET_GROWTH 8

struct _PbExportGate
{
  GMutex lock;
  GHashTable *flaws; /* for a PbLevel, a GPtrArray of sentences */
};

static GHashTable *
flaw_table_new (void)
{
  return g_hash_table_new_full (NULL, NULL, (GDestroyNotify) pb_level_unref,
                                (GDestroyNotify) g_ptr_array_unref);
}

PbExportGate *
pb_export_gate_new (void)
{
  PbExportGate *gate = g_atomic_rc_box_new (PbExportGate);

  g_mutex_init (&gate->lock);
  gate->flaws = flaw_table_new ();
  return gate;
}

PbExportGate *
pb_export_gate_ref (PbExportGate *gate)
{
  return g_atomic_rc_box_acquire (gate);
}

static void
gate_clear (gpointer data)
{
  PbExportGate *gate = data;

  g_mutex_clear (&gate->lock);
  g_hash_table_unref (gate->flaws);
}

void
pb_export_gate_unref (PbExportGate *gate)
{
  g_atomic_rc_box_release_full (gate, gate_clear);
}

/* Flaws */

/* A solver spends all that it is given on the shortest win, and on each first move. Any win will do
 * here, so it is given little at first. The last budget is that of "solve". */
static PbSolution *
solve_until_known (PbLevel *level, GCancellable *cancellable)
{
  PbSearch search = { .seed = PB_DEFAULT_SEED, .budget = FIRST_BUDGET, .cancellable = cancellable };

  for (;; search.budget = MIN (search.budget * BUDGET_GROWTH, PB_DEFAULT_BUDGET))
    {
      g_autoptr (PbSolution) solution = pb_solve (level, &search);

      if (solution->verdict != PB_VERDICT_UNKNOWN || !solution->spent_budget
          || search.budget == PB_DEFAULT_BUDGET || g_cancellable_is_cancelled (cancellable))
        return g_steal_pointer (&solution);
    }
}

static GPtrArray *
find_flaws (PbLevel *level, GCancellable *cancellable)
{
  GPtrArray *flaws = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) failures = pb_level_run_tests (level, cancellable);
  g_autoptr (PbReport) report = pb_report_new_untested (level);
  g_autoptr (PbSolution) solution = NULL;

  if (failures == NULL)
    return flaws;
  pb_report_set_failures (report, failures);
  pb_report_list_obstacles (report, level, flaws);

  /* After an error, a proof would most often say the same in other words. */
  if (pb_problems_severity (report->problems) >= PB_SEVERITY_ERROR
      || pb_game_get_analysis (pb_level_get_game (level)) == NULL || pb_level_uses_chance (level))
    return flaws;

  solution = solve_until_known (level, cancellable);
  if (solution->verdict == PB_VERDICT_IMPOSSIBLE)
    g_ptr_array_add (flaws, g_strdup_printf (_ ("The level cannot be won. %s"), solution->why));
  return flaws;
}

typedef struct
{
  PbExportGate *gate;
  const PbPack *pack;
  GCancellable *cancellable;
  GPtrArray *flaws; /* for each level, its GPtrArray of sentences; NULL until that is known */
} Check;

static void
unref_flaws (gpointer flaws)
{
  if (flaws != NULL)
    g_ptr_array_unref (flaws);
}

/* Fills in what the gate knows of these levels, and has it forget all others. */
static void
recall_flaws (Check *check)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&check->gate->lock);
  g_autoptr (GHashTable) known = check->gate->flaws;

  check->gate->flaws = flaw_table_new ();
  for (guint i = 0; i < pb_pack_get_length (check->pack); i++)
    {
      PbLevel *level = pb_pack_get_level (check->pack, i);
      GPtrArray *flaws = g_hash_table_lookup (known, level);

      g_ptr_array_add (check->flaws, flaws != NULL ? g_ptr_array_ref (flaws) : NULL);
      if (flaws != NULL)
        g_hash_table_insert (check->gate->flaws, pb_level_ref (level), g_ptr_array_ref (flaws));
    }
}

static gboolean
check_level (int index, gpointer user_data, GError **error)
{
  Check *check = user_data;
  PbLevel *level = pb_pack_get_level (check->pack, index);

  if (check->flaws->pdata[index] != NULL)
    return TRUE;

  check->flaws->pdata[index] = find_flaws (level, check->cancellable);
  if (g_cancellable_set_error_if_cancelled (check->cancellable, error))
    return FALSE;

  g_mutex_lock (&check->gate->lock);
  g_hash_table_insert (check->gate->flaws, pb_level_ref (level),
                       g_ptr_array_ref (check->flaws->pdata[index]));
  g_mutex_unlock (&check->gate->lock);
  return TRUE;
}

/* Obstacles */

static void
obstacle_clear (gpointer data)
{
  g_free (((PbObstacle *) data)->message);
}

/* Takes @message. */
static void
add_obstacle (GArray *obstacles, PbObstacleKind kind, guint index, char *message)
{
  g_array_append_vals (obstacles, &(PbObstacle){ kind, index, message }, 1);
}

static void
add_disorder (GArray *obstacles, const GPtrArray *stems)
{
  guint early;
  guint late;

  if (pb_file_names_find_disorder (stems, &early, &late))
    add_obstacle (obstacles, PB_OBSTACLE_ORDER, early,
                  g_strdup_printf (_ ("“%s” comes after “%s” in the pack, but its number puts its "
                                      "file first."),
                                   (char *) stems->pdata[early], (char *) stems->pdata[late]));
}

/* One for each level. */
static void
add_losses (GArray *obstacles, const PbLosses *losses)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new ();

  for (guint i = 0; i < losses->len; i++)
    {
      const PbLoss *loss = losses->pdata[i];
      gboolean is_levels_last = i + 1 == losses->len
                                || ((PbLoss *) losses->pdata[i + 1])->index != loss->index;
      g_autofree char *list = NULL;

      if (loss->changes_play)
        g_ptr_array_add (labels, loss->label);
      if (labels->len == 0 || !is_levels_last)
        continue;

      list = pb_text_join (labels, G_MAXUINT);
      add_obstacle (obstacles, PB_OBSTACLE_LOSS, loss->index,
                    g_strdup_printf (_ ("It would play differently without %s."), list));
      g_ptr_array_set_size (labels, 0);
    }
}

GArray *
pb_export_gate_check (PbExportGate *gate, const PbExport *export, PbWork *work, GError **error)
{
  g_autoptr (GPtrArray) flaws = g_ptr_array_new_with_free_func (unref_flaws);
  Check check = { gate, pb_export_get_pack (export), pb_work_get_cancellable (work), flaws };
  const GArray *outdated = pb_export_get_outdated (export);
  GArray *obstacles;

  recall_flaws (&check);
  if (!pb_work_for_each (work, (int) flaws->len, check_level, &check, error))
    return NULL;

  obstacles = g_array_new (FALSE, FALSE, sizeof (PbObstacle));
  g_array_set_clear_func (obstacles, obstacle_clear);
  add_disorder (obstacles, pb_export_get_stems (export));
  for (guint index = 0; index < flaws->len; index++)
    {
      const GPtrArray *sentences = flaws->pdata[index];

      for (guint i = 0; i < sentences->len; i++)
        add_obstacle (obstacles, PB_OBSTACLE_FLAW, index, g_strdup (sentences->pdata[i]));
    }
  add_losses (obstacles, pb_export_get_losses (export));
  for (guint i = 0; i < outdated->len; i++)
    add_obstacle (
      obstacles, PB_OBSTACLE_LOSS, g_array_index (outdated, guint, i),
      g_strdup (_ ("The adapter has changed how it reads this level, so the export would "
                   "change more than you did. Open the level’s file again.")));
  return obstacles;
}

PbObstacleKind
pb_obstacles_get_kinds (const GArray *obstacles)
{
  PbObstacleKind kinds = 0;

  for (guint i = 0; i < obstacles->len; i++)
    kinds |= g_array_index (obstacles, PbObstacle, i).kind;
  return kinds;
}
