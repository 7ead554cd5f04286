/* Pictures as files. */

#pragma once

#include "pb-view.h"

typedef void (*PbRenderFunc) (cairo_t *cr, gpointer user_data);

typedef enum
{
  PB_RENDER_PNG,
  PB_RENDER_SVG,
  PB_RENDER_PDF, /* measured in points; cairo_show_page() begins another page */
} PbRenderKind;

/* The contents of a file that shows what @draw draws. */
GBytes *pb_render_bytes (PbRenderKind kind,
                         int width,
                         int height,
                         PbRenderFunc draw,
                         gpointer user_data,
                         GError **error);

/* One centred line in the current source, shortened if it is wider than @width. @text is no markup,
 * and stays text in a PDF. */
void
pb_render_line (cairo_t *cr, const char *text, const char *font_name, PbPoint corner, int width);

/* The contents for a file at @path: PNG or SVG, by its extension. */
GBytes *pb_render_picture (const char *path,
                           int width,
                           int height,
                           PbRenderFunc draw,
                           gpointer user_data,
                           GError **error);

/* The same of @level as the editor shows it. @size is the longer side in pixels. */
GBytes *pb_render_level (const PbView *view,
                         const PbLevel *level,
                         const PbTheme *theme,
                         int size,
                         const char *path,
                         GError **error);
