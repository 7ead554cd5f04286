/* A level on which the things that draw mistakes are marked, each with its number. One of them may
 * be highlighted, and then shows what blocks it. It emits "activated" (guint index) on a click or
 * on Enter. */

#pragma once

#include "pb-defeats.h"

#include <gtk/gtk.h>

#define PB_TYPE_MISTAKE_MAP (pb_mistake_map_get_type ())
G_DECLARE_FINAL_TYPE (PbMistakeMap, pb_mistake_map, PB, MISTAKE_MAP, GtkWidget)

/* Keeps @culprits, a ranked GArray of the level's PbCulprit. */
void pb_mistake_map_show (PbMistakeMap *self, PbLevel *level, GArray *culprits);
/* @index is of a culprit, or -1. */
void pb_mistake_map_highlight (PbMistakeMap *self, int index);
