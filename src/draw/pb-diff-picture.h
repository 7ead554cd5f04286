/* Levels before and after a change, side by side. */

#pragma once

#include "pb-view.h"

typedef struct
{
  const PbView *view;
  const PbLevel *level; /* NULL leaves the side empty */
  char *caption;
} PbDiffSide;

typedef struct
{
  char *title;
  PbDiffSide sides[2];
  const GArray *cells; /* outlined on both sides */
} PbDiffRow;

/* A pb_render_picture() of @rows, a GArray of PbDiffRow, one under the other. */
GBytes *pb_render_diff (const char *title,
                        const GArray *rows,
                        const PbTheme *theme,
                        const char *path,
                        GError **error);
