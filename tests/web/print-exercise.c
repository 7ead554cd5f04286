/* Prints each topic's results with the real libraries, and a form feed after it. */

#include "exercise-glib.h"

#include <glib.h>
#include <stdio.h>

int
main (void)
{
  char *results;

  for (guint topic = 0; (results = test_exercise (topic)) != NULL; topic++)
    {
      printf ("%s\f", results);
      g_free (results);
    }
  return 0;
}
