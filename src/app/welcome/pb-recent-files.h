/* Playbench's part of the desktop's list of recent files. */

#pragma once

#include <glib.h>

/* The files that Playbench opened last and that are still there, the latest first, as GFiles. */
GPtrArray *pb_recent_files_list (void);
void pb_recent_files_add (const char *path);
