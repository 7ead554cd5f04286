/* Pictures that a level carries as data: URLs. */

#pragma once

#include "pb-draw.h"
#include "pb-json.h"

/* The data: URL for a picture file, scaled down to a size that suits a level. */
char *pb_picture_embed (const char *path, GError **error);

/* pb_trace() of the picture at the string @data_url, or in a file, which an error then names. */
PbSilhouette *pb_picture_trace (JsonNode *data_url, GError **error);
PbSilhouette *pb_picture_trace_file (const char *path, GError **error);

/* Fills @rect with the picture in the string @data_url, cropped to keep its proportions. Nothing is
 * drawn if it cannot be decoded. Each thread keeps its recent pictures decoded. */
void pb_picture_draw (cairo_t *cr, JsonNode *data_url, PbRect rect, double opacity);
