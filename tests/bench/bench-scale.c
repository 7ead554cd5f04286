/* Opening, checking, saving and 1,000 undo steps, in packs of 100 and of 1,000 levels.
 *
 * Each measurement has a process of its own, so that it finds no heap that another has left. Times
 * are CPU time. Memory is how far the process's peak rises.
 */

#include "big-pack.h"
#include "pb-history.h"
#include "pb-report.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define SMALL 100
#define LARGE 1000
#define N_STEPS 1000
#define N_TRIES 3
/* For caches and a busy machine. A cost that grows with the square would need a factor of 10. */
#define TIME_SLACK 1.5
#define MEMORY_SLACK 1.2
/* The heap grows in steps, so smaller figures say nothing. */
#define MIN_MEGABYTES 1.0

typedef struct
{
  double seconds;
  double megabytes;
} Cost;

typedef struct
{
  const char *name;
  void (*run) (PbPack *pack, const char *path);
  double growth; /* that it may have from the small pack to the large one */
} Task;

static void
run_open (PbPack *unused, const char *path)
{
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
}

static void
run_check (PbPack *pack, const char *path)
{
  g_autoptr (GPtrArray) reports = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_report_free);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_ptr_array_add (reports, pb_report_new (pb_pack_get_level (pack, i)));
}

static void
run_save (PbPack *pack, const char *path)
{
  test_save_pack (pack, path);
}

static void
run_undo (PbPack *pack, const char *path)
{
  g_autoptr (PbHistory) history = pb_history_new (pack);

  for (int step = 0; step < N_STEPS; step++)
    {
      const PbPack *before = pb_history_get_pack (history);
      guint index = step % pb_pack_get_length (pack);
      g_autoptr (PbLevel) level = big_pack_edit (pb_pack_get_level (before, index), step);
      g_autoptr (PbPack) after = pb_pack_with_level (before, index, level);

      pb_history_push (history, after, index, index, NULL);
    }

  for (int step = 0; step < N_STEPS; step++)
    pb_history_undo (history);
  g_assert_true (pb_history_get_pack (history) == pack);
  for (int step = 0; step < N_STEPS; step++)
    pb_history_redo (history);
}

static Cost
get_cost_so_far (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (Cost){ (double) clock () / CLOCKS_PER_SEC, (double) usage.ru_maxrss / 1024 };
}

static Cost
measure_once (const Task *task, PbPack *pack, const char *path)
{
  Cost cost;
  int ends[2];
  pid_t child;

  g_assert_no_errno (pipe (ends));
  if ((child = fork ()) == 0)
    {
      Cost start = get_cost_so_far ();

      task->run (pack, path);
      cost = get_cost_so_far ();
      cost = (Cost){ cost.seconds - start.seconds, cost.megabytes - start.megabytes };
      _exit (write (ends[1], &cost, sizeof cost) != sizeof cost);
    }

  close (ends[1]);
  g_assert_cmpint (read (ends[0], &cost, sizeof cost), ==, sizeof cost);
  close (ends[0]);
  waitpid (child, NULL, 0);
  return cost;
}

/* Takes the mean of @count runs for @best, if that is better. */
static void
improve (Cost *best, const Task *task, PbPack *pack, const char *path, int count)
{
  double seconds = 0;

  for (int i = 0; i < count; i++)
    {
      Cost cost = measure_once (task, pack, path);

      seconds += cost.seconds / count;
      best->megabytes = MAX (cost.megabytes, MIN_MEGABYTES);
    }
  best->seconds = MIN (best->seconds, seconds);
}

int
main (void)
{
  /* Saving comes first, and writes what is opened. */
  static const Task tasks[] = {
    { "Save", run_save, (double) LARGE / SMALL },
    { "Open", run_open, (double) LARGE / SMALL },
    { "Check", run_check, (double) LARGE / SMALL },
    { "1,000 edits, undone and redone", run_undo, 1 },
  };
  g_autofree char *folder = g_dir_make_tmp ("playbench-scale-XXXXXX", NULL);
  g_autofree char *small_path = g_build_filename (folder, "small.json", NULL);
  g_autofree char *large_path = g_build_filename (folder, "large.json", NULL);
  g_autoptr (PbPack) large_pack = big_pack_new (LARGE);
  g_autoptr (PbPack) small_pack = pb_pack_splice (large_pack, SMALL, LARGE - SMALL, NULL, 0);
  gboolean all_met = TRUE;

  for (const Task *task = tasks; task < tasks + G_N_ELEMENTS (tasks); task++)
    {
      Cost small = { G_MAXDOUBLE, 0 };
      Cost large = { G_MAXDOUBLE, 0 };
      double time_growth;
      double memory_growth;
      gboolean is_met;

      /* By turns and for equally long, or the shorter run would find the quieter moments. */
      for (int i = 0; i < N_TRIES; i++)
        {
          improve (&small, task, small_pack, small_path, (int) task->growth);
          improve (&large, task, large_pack, large_path, 1);
        }

      time_growth = large.seconds / small.seconds;
      memory_growth = large.megabytes / small.megabytes;
      is_met = time_growth <= task->growth * TIME_SLACK
               && memory_growth <= task->growth * MEMORY_SLACK;
      g_print ("%s, %d and %d levels: %.3f and %.3f s (x%.1f, at most %.1f), %.0f and %.0f MB "
               "(x%.1f, at most %.1f): %s\n",
               task->name, SMALL, LARGE, small.seconds, large.seconds, time_growth,
               task->growth * TIME_SLACK, small.megabytes, large.megabytes, memory_growth,
               task->growth * MEMORY_SLACK, is_met ? "met" : "MISSED");
      all_met &= is_met;
    }

  g_unlink (small_path);
  g_unlink (large_path);
  g_rmdir (folder);
  return all_met ? EXIT_SUCCESS : EXIT_FAILURE;
}
