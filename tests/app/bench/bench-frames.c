/* The frames a second of the real window, while a THUAI6 map is painted and played, and while
 * Farmix and Rogue Tetris are played. */

#include "driver.h"
#include "stopwatch.h"

#define DURATION_MS 4000
#define POINTER_GAP_MS 5
#define STROKE_STEPS 150
/* The frame clock aims at 60, and loses a little to the rounding of its timer. */
#define TARGET_FPS 57

static void
count_frames (const char *activity)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (driver_window ()));
  gint64 first = gdk_frame_clock_get_frame_counter (clock);
  Lap lap = stopwatch_read ();
  double n_frames;
  double fps;

  g_test_timer_start ();
  driver_wait_for (g_test_timer_elapsed () * 1000 >= DURATION_MS);
  lap = stopwatch_since (lap);
  n_frames = (double) (gdk_frame_clock_get_frame_counter (clock) - first);
  fps = n_frames / g_test_timer_elapsed ();

  g_test_message ("%s: %.1f frames a second, each of %.1f ms (CPU %.1f)", activity, fps,
                  lap.wall_ms / n_frames, lap.cpu_ms / n_frames);
  if (fps < TARGET_FPS)
    g_test_fail ();
}

static void
open_map (void)
{
  g_autofree char *path = test_source_path ("levels/thuai6.json");

  driver_start (path);
  driver_wait_for (driver_find_text ("of 40 runs") != NULL);
}

static void
bench_painting (void)
{
  g_autoptr (GString) stroke = g_string_new ("xdotool mousedown 1");
  g_auto (GStrv) argv = NULL;
  g_autoptr (GSubprocess) pointer = NULL;

  for (int i = 0; i < DURATION_MS / POINTER_GAP_MS; i++)
    g_string_append_printf (stroke, " mousemove_relative -- %d %d sleep 0.%03d",
                            i / STROKE_STEPS % 2 == 0 ? 3 : -3, i % 2, POINTER_GAP_MS);
  g_string_append (stroke, " mouseup 1");
  argv = g_strsplit (stroke->str, " ", -1);

  open_map ();
  driver_click_cell (3, 3, GDK_BUTTON_PRIMARY);
  pointer = g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_NONE, NULL);
  count_frames ("Painting");
  g_assert_true (g_subprocess_wait_check (pointer, NULL, NULL));
  driver_sync ();
  driver_finish ();
}

static void
bench_playing (void)
{
  open_map ();
  driver_keys ("F5");
  count_frames ("Playing");
  driver_finish ();
}

static void
bench_farmix (void)
{
  g_autofree char *path = test_source_path ("levels/farmix.json");

  driver_start (path);
  driver_wait_for (driver_find_text (" runs") != NULL);
  driver_keys ("F5");
  driver_hold_key ("Up");
  count_frames ("Playing Farmix");
  driver_release_key ("Up");
  driver_finish ();
}

static void
bench_tetris (void)
{
  g_autofree char *path = test_write_file (
    "blocks.json", "{\"format\": \"playbench-pack\", \"version\": 1, \"game\": \"rogue-tetris\", "
                   "\"levels\": [{\"data\": {\"goal\": {\"lines\": 40}}}]}");

  driver_start (path);
  driver_wait_for (driver_find_text (" runs") != NULL);
  driver_keys ("F5");
  gtk_widget_activate_action (driver_find ("PbPlayView"), "play.bot", "s", "expert");
  count_frames ("Playing Rogue Tetris");
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_set_nonfatal_assertions ();
  g_test_add_func ("/frames/painting", bench_painting);
  g_test_add_func ("/frames/playing", bench_playing);
  g_test_add_func ("/frames/farmix", bench_farmix);
  g_test_add_func ("/frames/tetris", bench_tetris);
  return g_test_run ();
}
