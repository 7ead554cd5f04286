#include "pb-draw-text.h"

#include <pango/pangocairo.h>

/* Pango lays out in whole device units, so text is set this large and scaled down. */
#define LAYOUT_SIZE 64.0
/* Down to about a third of the size that was asked for. */
#define MAX_SHRINKS 13

static PangoLayout *
layout_new (const char *text, gboolean bold)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  PangoLayout *layout = pango_layout_new (context);
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (
    bold ? "Cantarell, Sans Bold" : "Cantarell, Sans");

  g_object_unref (context);

  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

double
pb_measure_text (const char *text, double size)
{
  g_autoptr (PangoLayout) layout = layout_new (text, TRUE);
  PangoRectangle ink;

  pango_layout_get_pixel_extents (layout, &ink, NULL);
  return ink.width * size / LAYOUT_SIZE;
}

/* As a path, text scales smoothly and needs no font in an SVG. */
static void
path_text (cairo_t *cr, const char *text, PbPoint centre, double size)
{
  g_autoptr (PangoLayout) layout = layout_new (text, TRUE);
  PangoRectangle ink;

  pango_layout_get_pixel_extents (layout, &ink, NULL);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, size / LAYOUT_SIZE, size / LAYOUT_SIZE);
  /* Centred on the height of a digit, so that texts side by side share their baseline. */
  cairo_move_to (cr, -ink.x - ink.width / 2.0,
                 0.35 * LAYOUT_SIZE - (double) pango_layout_get_baseline (layout) / PANGO_SCALE);
  pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);
}

void
pb_draw_text (cairo_t *cr, const char *text, PbPoint centre, double size)
{
  path_text (cr, text, centre, size);
  cairo_fill (cr);
}

void
pb_draw_shout (cairo_t *cr,
               const char *text,
               PbPoint centre,
               double size,
               PbColor color,
               double alpha)
{
  cairo_push_group (cr);
  path_text (cr, text, centre, size);
  pb_stroke (cr, pb_color_mix (color, PB_BLACK, 0.7), 1, size * 0.2);
  pb_set_color (cr, color, 1);
  pb_draw_text (cr, text, centre, size);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, alpha);
}

void
pb_draw_label (cairo_t *cr, const char *text, PbRect box, double size, PbLabelStyle style)
{
  g_autoptr (PangoLayout) layout = layout_new (text, (style & PB_LABEL_BOLD) != 0);
  double scale = size / LAYOUT_SIZE;
  int width;
  int height;

  if (style & (PB_LABEL_CENTRED | PB_LABEL_RIGHT))
    pango_layout_set_alignment (layout,
                                style & PB_LABEL_CENTRED ? PANGO_ALIGN_CENTER : PANGO_ALIGN_RIGHT);

  for (int n_shrinks = 0;; n_shrinks++)
    {
      pango_layout_set_width (layout, pango_units_from_double (box.width / scale));
      pango_layout_get_pixel_size (layout, &width, &height);
      if (n_shrinks == MAX_SHRINKS
          || ((width - 2) * scale <= box.width
              && (height * scale <= box.height || pango_layout_get_line_count (layout) == 1)))
        break;
      scale *= 0.92;
    }

  cairo_save (cr);
  cairo_translate (cr, box.x, box.y + (box.height - height * scale) / 2);
  cairo_scale (cr, scale, scale);
  cairo_move_to (cr, 0, 0);
  pango_cairo_layout_path (cr, layout);
  cairo_restore (cr);
  cairo_fill (cr);
}

void
pb_draw_badge (cairo_t *cr, const char *text, PbPoint centre, double radius, PbColor color)
{
  gboolean is_light = (color >> 16 & 0xff) * 3 + (color >> 8 & 0xff) * 6 + (color & 0xff) > 1450;
  PbColor contrast = is_light ? 0x1a1a1d : PB_WHITE;

  pb_path_circle (cr, centre, radius * 1.14);
  pb_fill (cr, contrast, 0.9);
  pb_path_circle (cr, centre, radius);
  pb_fill (cr, color, 1);
  pb_set_color (cr, contrast, 1);
  pb_draw_text (cr, text, centre, radius * (g_utf8_strlen (text, -1) > 2 ? 0.95 : 1.3));
}
