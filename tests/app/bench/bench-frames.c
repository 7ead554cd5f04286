/* The frames a second of the real window, while a THUAI6 map is painted and played, and while
 * Farmix and Rogue Tetris are played. */

#include "driver.h"
#include "fake-input.h"
#include "pb-canvas.h"
#include "stopwatch.h"

#define N_FRAMES 240
#define STROKE_FRAMES 50
#define STROKE_STEP_PX 9

/* If there is a @stroke, the pointer goes to and fro from there, a step for each frame. */
static void
count_frames (const char *activity, const PbPoint *stroke)
{
  Lap lap = stopwatch_read ();

  g_test_timer_start ();
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      if (stroke != NULL)
        {
          int n_steps = STROKE_FRAMES - ABS (frame % (2 * STROKE_FRAMES) - STROKE_FRAMES);

          fake_input_move ((PbPoint){ stroke->x + STROKE_STEP_PX * n_steps, stroke->y + frame });
          driver_send_input ();
        }
      driver_draw (GTK_WIDGET (driver_window ()));
    }

  lap = stopwatch_since (lap);
  g_test_message ("%s: %.1f frames a second, each of %.1f ms (CPU %.1f)", activity,
                  N_FRAMES / g_test_timer_elapsed (), lap.wall_ms / N_FRAMES,
                  lap.cpu_ms / N_FRAMES);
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
  GtkWidget *canvas;
  PbPoint start;

  open_map ();
  canvas = driver_find ("PbCanvas");
  start = driver_locate (canvas, pb_canvas_to_widget (PB_CANVAS (canvas), (PbPoint){ 3.5, 3.5 }));
  driver_hold_cells ("[3, 3]");
  count_frames ("Painting", &start);
  driver_release_pointer ();
  g_assert_true (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

static void
bench_playing (void)
{
  open_map ();
  driver_keys ("F5");
  count_frames ("Playing", NULL);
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
  count_frames ("Playing Farmix", NULL);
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
  count_frames ("Playing Rogue Tetris", NULL);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/frames/painting", bench_painting);
  g_test_add_func ("/frames/playing", bench_playing);
  g_test_add_func ("/frames/farmix", bench_farmix);
  g_test_add_func ("/frames/tetris", bench_tetris);
  return g_test_run ();
}
