/* A level's size, numbers, goals and rules in words, by its game's schema. */

#pragma once

#include "pb-level.h"

#include <gtk/gtk.h>

/* Replaces the rows of @grid with a label and a value for each. @level may be NULL. */
void pb_level_summary_fill (GtkGrid *grid, const PbLevel *level);
