#include "pb-text-layout.h"

#include <pango/pangocairo.h>

struct _PbTextLayout
{
  PangoLayout *pango;
};

PbTextLayout *
pb_text_layout_new (const char *text, PbLabelStyle style)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (
    style & PB_LABEL_BOLD ? "Cantarell, Sans Bold" : "Cantarell, Sans");
  PbTextLayout *layout = g_new (PbTextLayout, 1);

  layout->pango = pango_layout_new (context);
  g_object_unref (context);

  pango_font_description_set_absolute_size (font, PB_TEXT_LAYOUT_SIZE * PANGO_SCALE);
  pango_layout_set_font_description (layout->pango, font);
  pango_layout_set_text (layout->pango, text, -1);
  if (style & (PB_LABEL_CENTRED | PB_LABEL_RIGHT))
    pango_layout_set_alignment (layout->pango,
                                style & PB_LABEL_CENTRED ? PANGO_ALIGN_CENTER : PANGO_ALIGN_RIGHT);
  return layout;
}

void
pb_text_layout_free (PbTextLayout *layout)
{
  g_object_unref (layout->pango);
  g_free (layout);
}

void
pb_text_layout_wrap (PbTextLayout *layout, double width)
{
  pango_layout_set_width (layout->pango, pango_units_from_double (width));
}

PbTextExtents
pb_text_layout_measure (PbTextLayout *layout)
{
  PangoRectangle ink;
  PangoRectangle logical;

  pango_layout_get_pixel_extents (layout->pango, &ink, &logical);
  return (PbTextExtents){
    .width = logical.width,
    .height = logical.height,
    .baseline = (double) pango_layout_get_baseline (layout->pango) / PANGO_SCALE,
    .ink_x = ink.x,
    .ink_width = ink.width,
    .n_lines = pango_layout_get_line_count (layout->pango),
  };
}

void
pb_text_layout_add_path (PbTextLayout *layout, cairo_t *cr, PbPoint corner)
{
  cairo_move_to (cr, corner.x, corner.y);
  pango_cairo_layout_path (cr, layout->pango);
}
