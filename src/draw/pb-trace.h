/* Finds the figure in a picture. */

#pragma once

#include "pb-tints.h"

/* The figure, cropped to its bounds: what is opaque, or in a picture without transparency, what
 * differs from the colour at its border. If the border has no main colour, it is the whole picture.
 * Free it with g_free(). */
PbSilhouette *pb_trace (const PbPixels *picture, GError **error);
