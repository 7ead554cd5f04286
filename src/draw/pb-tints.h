/* Reduces a picture to the few colours that it is made of. */

#pragma once

#include "pb-geometry.h"

typedef struct
{
  int width;
  int height;
  const guint32 *colors; /* row by row: 0xAARRGGBB, not premultiplied */
} PbPixels;

/* Channel 0 is blue, and 3 is alpha. */
static inline int
pb_pixel_get_channel (guint32 color, int channel)
{
  return (int) (color >> (8 * channel) & 0xff);
}

/* @figure is nonzero for the pixels that count, and there gets the number of the nearest of @tints,
 * from 1. The commonest tint comes first. */
void pb_tints_find (const PbPixels *picture, guint8 *figure, guint32 tints[PB_MAX_TINTS]);
