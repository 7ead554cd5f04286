/* The small icons that say how a level, a problem or a test stands. */

#pragma once

#include "pb-level-item.h"

#include <gtk/gtk.h>

/* The mark of a level's problems or failing tests if it has any, and otherwise of its standing. */
PbMark pb_level_item_get_mark (PbLevelItem *item);

void pb_image_set_mark (GtkImage *image, PbMark mark);
/* The mark for @severity: each has its own shape as well as its own colour. */
void pb_image_set_severity (GtkImage *image, PbSeverity severity);
void pb_image_set_pending (GtkImage *image);
/* What a mark says, as its tooltip and its accessible name. */
void pb_widget_set_meaning (GtkWidget *mark, const char *meaning);
/* A level's mark, with its verdict as the meaning. */
void pb_image_set_verdict (GtkImage *image, PbLevelItem *item);
