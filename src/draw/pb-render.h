/* Pictures as files. */

#pragma once

#include "pb-view.h"

typedef void (*PbRenderFunc) (cairo_t *cr, gpointer user_data);

/* Writes what @draw draws as PNG or SVG, by the extension of @path. */
gboolean pb_render_file (const char *path,
                         int width,
                         int height,
                         PbRenderFunc draw,
                         gpointer user_data,
                         GError **error);

/* Writes @level as the editor shows it. @size is the longer side in pixels. */
gboolean pb_render_level (const PbView *view,
                          const PbLevel *level,
                          const PbTheme *theme,
                          int size,
                          const char *path,
                          GError **error);
