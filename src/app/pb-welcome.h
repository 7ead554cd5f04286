/* What a window shows before it has a document: the games, and recent files. */

#pragma once

#include <adwaita.h>

#define PB_TYPE_WELCOME (pb_welcome_get_type ())
G_DECLARE_FINAL_TYPE (PbWelcome, pb_welcome, PB, WELCOME, AdwBin)

/* The files that Playbench opened last and that are still there, the latest first, as GFiles. */
GPtrArray *pb_recent_files_list (void);
void pb_recent_files_add (const char *path);
