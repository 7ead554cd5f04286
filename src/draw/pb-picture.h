/* Pictures that a level carries as data: URLs. */

#pragma once

#include "pb-draw.h"
#include "pb-json.h"

/* The data: URL for a picture file, scaled down to a size that suits a level. */
char *pb_picture_embed (const char *path, GError **error);

/* The figure in the picture at the string @data_url, cropped to its bounds: what is opaque, or in a
 * picture without transparency, what differs from the colour at its border. Free it with g_free().
 */
PbSilhouette *pb_picture_trace (JsonNode *data_url, GError **error);

/* Fills @rect with the picture in the string @data_url, cropped to keep its proportions. Nothing is
 * drawn if it cannot be decoded. Each thread keeps its recent pictures decoded. */
void pb_picture_draw (cairo_t *cr, JsonNode *data_url, PbRect rect, double opacity);
