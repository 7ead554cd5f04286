/* The real window on 1,000 levels: how long its main loop stands still, and what an edit costs.
 * Times are the main thread's CPU time, which other work on the machine hardly changes. */

#include "big-pack.h"
#include "driver.h"
#include "pb-window-private.h"
#include "stopwatch.h"

#include <math.h>

#define N_LEVELS 1000
#define N_TURNS 8
#define N_EDITS 20
#define N_SCROLLS 120
#define WHEEL_STEP_PX 60

#define MAX_EDIT_RATIO 1.25

static void
report_stall (const char *activity)
{
  g_test_message ("Longest stall %s: %.0f ms", activity, stopwatch_get_longest_turn_ms ());
}

static void
save (PbWindow *window)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.save", NULL);
  driver_wait_for (!pb_document_is_modified (pb_window_get_document (window)));
}

static void
show_view (PbWindow *window, const char *view)
{
  gtk_widget_activate_action (GTK_WIDGET (window), "win.view", "s", view);
  driver_sync ();
}

/* An edit of the current level, with all that reacts to it and the frame that shows it. */
static double
time_edit (PbWindow *window)
{
  static int step;
  PbDocument *document = pb_window_get_document (window);
  Lap start = stopwatch_read ();

  for (int i = 0; i < N_EDITS; i++)
    {
      pb_document_commit_level (document, big_pack_edit (pb_document_get_level (document), step++),
                                NULL);
      stopwatch_wait_for_frame_of (GTK_WIDGET (window));
      driver_run_pending ();
    }
  return stopwatch_since (start).cpu_ms / N_EDITS;
}

/* By turns, so that both have the machine's quiet moments. The best turn of each counts. */
static void
judge_editing (const char *what, PbWindow *one, PbWindow *many, const char *view)
{
  double one_ms = G_MAXDOUBLE;
  double many_ms = G_MAXDOUBLE;

  show_view (one, view);
  show_view (many, view);
  for (int turn = 0; turn < N_TURNS; turn++)
    {
      one_ms = fmin (one_ms, time_edit (one));
      many_ms = fmin (many_ms, time_edit (many));
    }
  g_test_message ("%s: %.2f ms with one level, and %.2f ms with all: %.2f times (at most %.2f)",
                  what, one_ms, many_ms, many_ms / one_ms, MAX_EDIT_RATIO);
  if (many_ms / one_ms > MAX_EDIT_RATIO)
    g_test_fail ();
}

static void
measure_scrolling (const char *name)
{
  g_autoptr (GPtrArray) scrollers = driver_list (driver_find (name), GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (scrollers->pdata[0]);
  Lap start;

  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment) / 2);
  driver_sync ();

  start = stopwatch_read ();
  for (int i = 0; i < N_SCROLLS; i++)
    {
      gtk_adjustment_set_value (adjustment, gtk_adjustment_get_value (adjustment) + WHEEL_STEP_PX);
      stopwatch_wait_for_frame ();
      driver_run_pending ();
    }
  g_test_message ("A frame of scrolling %s: %.1f ms", name,
                  stopwatch_since (start).cpu_ms / N_SCROLLS);
}

static char *
write_pack (const char *name, guint n_levels)
{
  g_autoptr (PbPack) pack = big_pack_new (n_levels);
  char *path = test_temp_path (name);

  test_save_pack (pack, path);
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
  driver_sync ();

  g_test_message ("Longest stall while reading: %.0f ms", reading_ms);
  report_stall ("while showing the pack");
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
measure_writing (void)
{
  g_assert_false (has_draft ());
  g_test_timer_start ();
  pb_document_commit_level (driver_document (), big_pack_edit (driver_level (), -1), NULL);
  driver_wait_for (has_draft ());
  g_test_message ("From an edit to its draft: %.1f s on the clock", g_test_timer_elapsed ());

  stopwatch_forget_turns ();
  save (driver_window ());
  driver_sync ();
  report_stall ("of a save");
}

/* Another program gives every level another rule, so the window can keep none of them. */
static void
measure_reloading (const char *path)
{
  g_autoptr (PbPack) shown = pb_pack_ref (pb_document_get_pack (driver_document ()));
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autoptr (PbPack) changed = NULL;

  save (driver_window ());
  for (guint i = 0; i < pb_pack_get_length (shown); i++)
    g_ptr_array_add (levels, big_pack_edit (pb_pack_get_level (shown, i), -2));
  changed = pb_pack_with_levels (shown, levels);
  test_save_pack (changed, path);

  stopwatch_forget_turns ();
  driver_wait_for (pb_document_get_pack (driver_document ()) != shown);
  driver_sync ();
  report_stall ("of a reload");
}

/* Beside a second window, with the pack of one level at @path. */
static void
judge_edits (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  GtkEditable *search = GTK_EDITABLE (driver_find ("search"));
  PbWindow *many = driver_window ();
  PbWindow *one;

  /* Only the window under the pointer would draw what it points at. */
  driver_park_pointer ();
  pb_window_open_file (many, file);
  driver_wait_for ((one = pb_window_find_for_file (many, path)) != NULL);

  judge_editing ("An edit", one, many, "edit");
  gtk_editable_set_text (search, "level");
  judge_editing ("An edit during a search", one, many, "edit");
  gtk_editable_set_text (search, "");
  judge_editing ("An edit in Pack", one, many, "pack");

  /* So that it leaves no draft. */
  save (one);
  gtk_window_destroy (GTK_WINDOW (one));
  driver_wait_for (driver_find ("PbPackTable") != NULL);
}

static void
bench_scale (void)
{
  g_autofree char *one = write_pack ("one.json", 1);
  g_autofree char *many = write_pack ("many.json", N_LEVELS);

  open_watched (many);
  measure_writing ();

  stopwatch_forget_turns ();
  show_view (driver_window (), "pack");
  report_stall ("while showing Pack");
  show_view (driver_window (), "edit");

  judge_edits (one);
  measure_scrolling ("PbPackTable");
  show_view (driver_window (), "edit");
  measure_scrolling ("PbLevelList");
  measure_reloading (many);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/scale/window", bench_scale);
  return g_test_run ();
}
