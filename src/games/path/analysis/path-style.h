/* How a designer has drawn a level's paths, so that new ones can be drawn alike. */

#pragma once

#include "path-level.h"

typedef struct
{
  const PathLevel *level;
  int min_length; /* in cells */
  int max_length;
  gboolean is_picture;     /* neighbours tend to be of one hue, so a cell must keep its own */
  gboolean parts_by_color; /* neighbours seldom have the very same colour */
  gboolean is_loose;
} PathStyle;

/* Whether the paths lie apart, as in a lesson, rather than fill a figure. */
gboolean path_is_loose (const PathLevel *level);

/* @level must be playable, and outlive the result. */
PathStyle path_style_of (const PathLevel *level);

/* Whether cells may pass from one of these lines to the other without spoiling a picture. */
gboolean path_style_can_merge (const PathStyle *style, const PathLine *one, const PathLine *other);
/* If the style parts neighbours by colour, gives another of its colours to each line of @level that
 * has other cells than in @before, and now touches its own colour. Both are prepared. */
void path_style_recolor (const PathStyle *style, PathLevel *level, const PathLevel *before);
