/* The real window on 1,000 levels: how long its main loop stands still, and what an edit costs.
 * Times are the main thread's CPU time, which other work on the machine hardly changes. */

#include "big-pack.h"
#include "driver.h"
#include "stopwatch.h"

#include <math.h>

#define N_LEVELS 1000
#define N_BATCHES 8
#define N_EDITS 20
#define N_SCROLLS 120
#define WHEEL_STEP_PX 60

#define MAX_READING_STALL_MS 50
/* The one turn that builds a view's widgets. */
#define MAX_SHOWING_STALL_MS 500
#define MAX_FRAME_MS (1000.0 / 60)
#define MAX_EDIT_RATIO 1.25
#define MAX_SAVING_STALL_MS 300
#define MAX_DRAFT_DELAY_MS 3000

static void
judge (const char *what, double figure, double limit)
{
  g_test_message ("%s: %.2f (at most %.2f): %s", what, figure, limit,
                  figure <= limit ? "met" : "MISSED");
  if (figure > limit)
    g_test_fail ();
}

static void
wait_for_frame (void)
{
  stopwatch_wait_for_frame ();
  driver_run_for (0);
}

/* An edit of the current level, with all that reacts to it and the frame that shows it. It is the
 * mean of the best batch, since the two packs are timed at different moments. */
static double
time_edit (void)
{
  static int step;
  double best_ms = G_MAXDOUBLE;

  for (int batch = 0; batch < N_BATCHES; batch++)
    {
      Lap start = stopwatch_read ();

      for (int i = 0; i < N_EDITS; i++)
        {
          pb_document_commit_level (driver_document (), big_pack_edit (driver_level (), step++),
                                    NULL);
          wait_for_frame ();
        }
      best_ms = fmin (best_ms, stopwatch_since (start).cpu_ms / N_EDITS);
    }
  return best_ms;
}

static GtkAdjustment *
find_adjustment (GtkWidget *widget)
{
  GtkAdjustment *found = NULL;

  if (GTK_IS_SCROLLED_WINDOW (widget))
    return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_adjustment (child);
  return found;
}

static void
judge_scrolling (const char *name)
{
  GtkAdjustment *adjustment = find_adjustment (driver_find (name));
  g_autofree char *jump = g_strdup_printf ("%s, longest stall of a jump, ms", name);
  g_autofree char *frame = g_strdup_printf ("%s, a frame of scrolling, ms", name);
  Lap start;

  stopwatch_forget_turns ();
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment) / 2);
  wait_for_frame ();
  driver_run_for (200);
  judge (jump, stopwatch_get_longest_turn_ms (), MAX_SHOWING_STALL_MS);

  start = stopwatch_read ();
  for (int i = 0; i < N_SCROLLS; i++)
    {
      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + WHEEL_STEP_PX);
      wait_for_frame ();
    }
  judge (frame, stopwatch_since (start).cpu_ms / N_SCROLLS, MAX_FRAME_MS);
}

static char *
write_pack (const char *name, guint n_levels)
{
  g_autoptr (PbPack) pack = big_pack_new (n_levels);
  char *path = test_temp_path (name);

  g_assert_true (pb_pack_save (pack, path, NULL));
  return path;
}

static void
open_watched (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  double reading_ms = 0;

  driver_start (NULL);
  stopwatch_forget_turns ();
  pb_window_open_file (driver_window (), file);
  while (pb_window_is_opening (driver_window ()))
    {
      reading_ms = stopwatch_get_longest_turn_ms ();
      g_main_context_iteration (NULL, TRUE);
    }
  wait_for_frame ();
  driver_run_for (500);

  judge ("Longest stall while reading, ms", reading_ms, MAX_READING_STALL_MS);
  judge ("Longest stall while showing the pack, ms", stopwatch_get_longest_turn_ms (),
         MAX_SHOWING_STALL_MS);
}

static gboolean
has_draft (void)
{
  g_autofree char *drafts = g_build_filename (g_get_user_state_dir (), "playbench", "drafts", NULL);
  g_autoptr (GDir) folder = g_dir_open (drafts, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *path = g_build_filename (drafts, name, "pack.json", NULL);

      if (g_file_test (path, G_FILE_TEST_EXISTS))
        return TRUE;
    }
  return FALSE;
}

/* The first draft and the first save since the pack was opened. */
static void
judge_writing (void)
{
  gint64 start_us = g_get_monotonic_time ();

  g_assert_false (has_draft ());
  pb_document_commit_level (driver_document (), big_pack_edit (driver_level (), -1), NULL);
  driver_wait_for (has_draft ());
  judge ("From an edit to its draft, ms on the clock",
         (double) (g_get_monotonic_time () - start_us) / 1000, MAX_DRAFT_DELAY_MS);

  stopwatch_forget_turns ();
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.save", NULL);
  wait_for_frame ();
  g_assert_false (pb_document_is_modified (driver_document ()));
  judge ("Longest stall of a save, ms", stopwatch_get_longest_turn_ms (), MAX_SAVING_STALL_MS);
}

/* Another program gives every level another rule, so the window can keep none of them. */
static void
judge_reloading (const char *path)
{
  g_autoptr (PbPack) shown = pb_pack_ref (pb_document_get_pack (driver_document ()));
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autoptr (PbPack) changed = NULL;

  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.save", NULL);
  for (guint i = 0; i < pb_pack_get_length (shown); i++)
    g_ptr_array_add (levels, big_pack_edit (pb_pack_get_level (shown, i), -2));
  changed = pb_pack_with_levels (shown, levels);
  g_assert_true (pb_pack_save (changed, path, NULL));

  stopwatch_forget_turns ();
  while (pb_document_get_pack (driver_document ()) == shown)
    g_main_context_iteration (NULL, TRUE);
  wait_for_frame ();
  driver_run_for (500);
  judge ("Longest stall of a reload, ms", stopwatch_get_longest_turn_ms (), MAX_SHOWING_STALL_MS);
}

static void
bench_scale (void)
{
  g_autofree char *one = write_pack ("one.json", 1);
  g_autofree char *many = write_pack ("many.json", N_LEVELS);
  double alone_in_pack_ms;
  double alone_ms;

  driver_start (one);
  alone_ms = time_edit ();
  g_test_message ("An edit in a pack of one level: %.2f ms", alone_ms);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.view", "s", "pack");
  alone_in_pack_ms = time_edit ();
  g_test_message ("The same in Pack: %.2f ms", alone_in_pack_ms);
  /* So that it leaves no draft. */
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.save", NULL);
  driver_finish ();

  open_watched (many);
  judge_writing ();
  judge ("An edit, as a multiple of that", time_edit () / alone_ms, MAX_EDIT_RATIO);
  gtk_editable_set_text (GTK_EDITABLE (driver_find ("search")), "level");
  driver_run_for (500);
  judge ("The same during a search", time_edit () / alone_ms, MAX_EDIT_RATIO);
  judge_scrolling ("PbLevelList");

  stopwatch_forget_turns ();
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.view", "s", "pack");
  wait_for_frame ();
  driver_run_for (500);
  judge ("Longest stall while showing Pack, ms", stopwatch_get_longest_turn_ms (),
         MAX_SHOWING_STALL_MS);
  judge_scrolling ("PbPackTable");
  judge ("An edit in Pack, as a multiple", time_edit () / alone_in_pack_ms, MAX_EDIT_RATIO);
  judge_reloading (many);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/scale/window", bench_scale);
  return g_test_run ();
}
