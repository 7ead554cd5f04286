/* Where the running program's own files are: in its build folder, or in an installation that may
 * have been moved as a whole. */

#pragma once

#include <glib.h>

/* The folder that the build has at @built, a path from the top of the build folder, and that is
 * configured to be @installed, an absolute path. It need not exist. */
char *pb_program_find_folder (const char *built, const char *installed);

/* Takes on the user's locale, and finds the translations. The first call in main (). */
void pb_program_init_locale (void);
