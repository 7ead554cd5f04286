#include "stopwatch.h"

#include "driver.h"

#include <time.h>

static GPollFunc real_poll;
static gint64 slept_us;
static double turn_start_ms;
static double longest_turn_ms;

static double
read_cpu_ms (void)
{
  struct timespec cpu;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &cpu);
  return (double) cpu.tv_sec * 1e3 + (double) cpu.tv_nsec / 1e6;
}

static int
timed_poll (GPollFD *fds, guint n_fds, int timeout_ms)
{
  double now_ms = read_cpu_ms ();
  gint64 start_us = g_get_monotonic_time ();
  int result = real_poll (fds, n_fds, timeout_ms);

  longest_turn_ms = MAX (longest_turn_ms, now_ms - turn_start_ms);
  turn_start_ms = now_ms;

  slept_us += g_get_monotonic_time () - start_us;
  return result;
}

Lap
stopwatch_read (void)
{
  if (real_poll == NULL)
    {
      real_poll = g_main_context_get_poll_func (NULL);
      g_main_context_set_poll_func (NULL, timed_poll);
    }

  return (Lap){ read_cpu_ms (), (double) (g_get_monotonic_time () - slept_us) / 1e3 };
}

void
stopwatch_forget_turns (void)
{
  turn_start_ms = stopwatch_read ().cpu_ms;
  longest_turn_ms = 0;
}

double
stopwatch_get_longest_turn_ms (void)
{
  return longest_turn_ms;
}

Lap
stopwatch_since (Lap start)
{
  Lap now = stopwatch_read ();

  return (Lap){ now.cpu_ms - start.cpu_ms, now.wall_ms - start.wall_ms };
}

void
stopwatch_wait_for_frame_of (GtkWidget *window)
{
  driver_draw (window);
  gdk_display_sync (gdk_display_get_default ());
}

void
stopwatch_wait_for_frame (void)
{
  stopwatch_wait_for_frame_of (GTK_WIDGET (driver_window ()));
}
