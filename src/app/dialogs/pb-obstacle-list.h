/* Shows what blocks an export.
 *
 * A row activates "export.show-level" with its level's index, and the button beside a wrong order
 * "export.name-by-position".
 */

#pragma once

#include "pb-export-gate.h"

#include <gtk/gtk.h>

/* Replaces the rows of @list with the @obstacles to exporting @pack. Every level is named. */
void pb_obstacle_list_fill (GtkListBox *list, const PbPack *pack, const GArray *obstacles);
