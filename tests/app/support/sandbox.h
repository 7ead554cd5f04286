/* Confines a test that acts blindly, by means of Linux's Landlock. */

#pragma once

#include <glib.h>

/* From now on the process can change nothing outside @folder, and can start no program. Call it
 * before there are threads. Returns FALSE if this system cannot enforce that. */
gboolean sandbox_enter (const char *folder);
