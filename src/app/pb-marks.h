/* The small icons that say how a level, a problem or a test stands. */

#pragma once

#include "pb-level-item.h"

#include <gtk/gtk.h>

/* The mark for @severity: each has its own shape as well as its own colour. */
void pb_image_set_severity (GtkImage *image, PbSeverity severity);
GtkWidget *pb_severity_image_new (PbSeverity severity);
/* What a mark says, as its tooltip and its accessible name. */
void pb_image_set_meaning (GtkImage *image, const char *meaning);
/* The mark of a level's problems or failing tests if it has any, and otherwise of its standing. */
void pb_image_set_verdict (GtkImage *image, PbLevelItem *item);
