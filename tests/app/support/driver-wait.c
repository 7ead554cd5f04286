/* Runs the main loop for a test. */

#include "driver.h"
#include "fake-input.h"

/* Only a test that fails waits for so long. */
#define PATIENCE_S 120
/* More than a transition takes. On a slow machine, a running game leaves no idle moment. */
#define MAX_PENDING_TURNS 100
/* Some parts of the window follow a change one frame later. */
#define FRAMES_PER_CHANGE 2

gint64
driver_deadline (void)
{
  return g_get_monotonic_time ()
         + (g_test_slow () ? 5 * PATIENCE_S : PATIENCE_S) * G_TIME_SPAN_SECOND;
}

static gboolean
wake_up (gpointer user_data)
{
  return G_SOURCE_CONTINUE;
}

void
driver_take_turn (gint64 deadline, const char *awaited)
{
  gint64 left_us = deadline - g_get_monotonic_time ();
  guint timer;

  if (left_us < 0)
    g_error ("%s: timed out", awaited);

  timer = g_timeout_add ((guint) (left_us / G_TIME_SPAN_MILLISECOND), wake_up, NULL);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (timer);
}

void
driver_run_pending (void)
{
  for (int turn = 0; turn < MAX_PENDING_TURNS; turn++)
    if (!g_main_context_iteration (NULL, FALSE))
      return;
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

void
driver_draw (GtkWidget *window)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (window));
  gint64 deadline = driver_deadline ();
  gboolean is_drawn = FALSE;
  gulong handler = g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (set_flag),
                                             &is_drawn);

  g_object_ref (window);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  while (!is_drawn && gtk_widget_get_mapped (window))
    driver_take_turn (deadline, "A frame");

  /* A clock that has been disposed of has no handlers. */
  if (g_signal_handler_is_connected (clock, handler))
    g_signal_handler_disconnect (clock, handler);
  g_object_unref (window);
}

void
driver_send_input (void)
{
  /* What the program has asked of the window manager comes first. */
  gdk_display_sync (gdk_display_get_default ());
  fake_input_sync ();
  gdk_display_sync (gdk_display_get_default ());
}

/* Events are more urgent than frames, so a frame comes after all that have arrived. */
void
driver_sync (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (int frame = 0; frame < FRAMES_PER_CHANGE; frame++)
    {
      driver_send_input ();
      driver_run_pending ();
      for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
        {
          g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

          if (gtk_widget_get_mapped (window))
            driver_draw (window);
        }
    }
  driver_run_pending ();
}
