/* Dates as the window shows them. */

#pragma once

#include <glib.h>

/* A date and time in the local zone. It is empty if @time is NULL. */
char *pb_format_date (GDateTime *time);
