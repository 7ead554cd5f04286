/* Text in a view's own units. It is drawn as paths, so it scales with the board. */

#pragma once

#include "pb-draw.h"

typedef enum
{
  PB_LABEL_PLAIN = 0, /* from the left */
  PB_LABEL_BOLD = 1 << 0,
  PB_LABEL_CENTRED = 1 << 1,
  PB_LABEL_RIGHT = 1 << 2,
} PbLabelStyle;

/* Bold text of the height @size in the current source, centred on @centre. */
void pb_draw_text (cairo_t *cr, const char *text, PbPoint centre, double size);
/* How wide pb_draw_text() draws it. */
double pb_measure_text (const char *text, double size);
/* Text with a rim, to be read on anything. */
void pb_draw_shout (cairo_t *cr,
                    const char *text,
                    PbPoint centre,
                    double size,
                    PbColor color,
                    double alpha);
/* Text in the current source, wrapped to @box and centred in its height. It is set smaller than
 * @size if it would not fit. */
void pb_draw_label (cairo_t *cr, const char *text, PbRect box, double size, PbLabelStyle style);
/* A disc with a short text on it. */
void pb_draw_badge (cairo_t *cr, const char *text, PbPoint centre, double radius, PbColor color);
