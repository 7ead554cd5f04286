/* A small picture of a level. It is drawn once for each size and style, so lists scroll cheaply. */

#pragma once

#include "pb-level.h"

#include <gtk/gtk.h>

#define PB_TYPE_THUMBNAIL (pb_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (PbThumbnail, pb_thumbnail, PB, THUMBNAIL, GtkWidget)

/* @level may be NULL. */
void pb_thumbnail_set_level (PbThumbnail *self, PbLevel *level);
/* Above 1, only the level's middle is shown, that many times as large. */
void pb_thumbnail_set_zoom (PbThumbnail *self, double zoom);
/* Of a high and narrow board, it then shows only the stretch around the outlined cells. */
void pb_thumbnail_set_crops (PbThumbnail *self, gboolean crops);
/* @cells has PbCell, or is NULL. */
void pb_thumbnail_set_outlined (PbThumbnail *self, GArray *cells);
const GArray *pb_thumbnail_get_outlined (PbThumbnail *self);
