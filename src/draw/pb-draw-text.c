#include "pb-draw-text.h"

#include "pb-text-layout.h"

/* Down to about a third of the size that was asked for. */
#define MAX_SHRINKS 13

double
pb_measure_text (const char *text, double size)
{
  g_autoptr (PbTextLayout) layout = pb_text_layout_new (text, PB_LABEL_BOLD);

  return pb_text_layout_measure (layout).ink_width * size / PB_TEXT_LAYOUT_SIZE;
}

/* As a path, text scales smoothly and needs no font in an SVG. */
static void
path_text (cairo_t *cr, const char *text, PbPoint centre, double size)
{
  g_autoptr (PbTextLayout) layout = pb_text_layout_new (text, PB_LABEL_BOLD);
  PbTextExtents extents = pb_text_layout_measure (layout);

  pb_save_at (cr, centre, size / PB_TEXT_LAYOUT_SIZE);
  /* Centred on the height of a digit, so that texts side by side share their baseline. */
  pb_text_layout_add_path (layout, cr,
                           (PbPoint){ -extents.ink_x - extents.ink_width / 2,
                                      0.35 * PB_TEXT_LAYOUT_SIZE - extents.baseline });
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
  g_autoptr (PbTextLayout) layout = pb_text_layout_new (text, style);
  double scale = size / PB_TEXT_LAYOUT_SIZE;
  PbTextExtents extents;

  for (int n_shrinks = 0;; n_shrinks++)
    {
      pb_text_layout_wrap (layout, box.width / scale);
      extents = pb_text_layout_measure (layout);
      if (n_shrinks == MAX_SHRINKS
          || ((extents.width - 2) * scale <= box.width
              && (extents.height * scale <= box.height || extents.n_lines == 1)))
        break;
      scale *= 0.92;
    }

  pb_save_at (cr, (PbPoint){ box.x, box.y + (box.height - extents.height * scale) / 2 }, scale);
  pb_text_layout_add_path (layout, cr, (PbPoint){ 0, 0 });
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
