/* The window that lists the keys: the program's, and a section for each game that has its own. */

#pragma once

#include "pb-game.h"

#include <gtk/gtk.h>

/* Opens it over @parent, on the keys of @playing if that is not NULL and has any. */
void pb_shortcuts_window_present (GtkApplicationWindow *parent, const PbGame *playing);
