#include "pb-date.h"

#include <glib/gi18n.h>

char *
pb_format_date (GDateTime *time)
{
  g_autoptr (GDateTime) local = time != NULL ? g_date_time_to_local (time) : NULL;

  /* Translators: a date and time, in the format of g_date_time_format(). */
  return local != NULL ? g_date_time_format (local, _ ("%-e %b %Y, %H:%M")) : g_strdup ("");
}
