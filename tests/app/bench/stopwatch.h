/* Times the main thread of a benchmark that runs the window inside itself. */

#pragma once

#include <gtk/gtk.h>

typedef struct
{
  double cpu_ms;  /* which other work on the machine hardly changes */
  double wall_ms; /* without the main loop's sleep, such as that before a frame is due */
} Lap;

/* Both times since some fixed moment. */
Lap stopwatch_read (void);
Lap stopwatch_since (Lap start);
/* The CPU time of the main loop's longest turn since they were forgotten. */
void stopwatch_forget_turns (void);
double stopwatch_get_longest_turn_ms (void);
/* Returns when the window has painted a frame and the X server has taken it. */
void stopwatch_wait_for_frame (void);
/* The same for another window. */
void stopwatch_wait_for_frame_of (GtkWidget *window);
