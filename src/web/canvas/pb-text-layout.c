#include "pb-text-layout.h"

#include "pb-cairo.h"
#include "pb-wasm.h"

/* In canvas-text.js. A layout's number holds until the end of the next drawing. */
PB_IMPORT ("canvas", "new_layout") int page_new_layout (const char *text, PbLabelStyle style);
PB_IMPORT ("canvas", "wrap_layout") void page_wrap_layout (int layout, double width);
PB_IMPORT ("canvas", "measure_layout")
void page_measure_layout (int layout, PbTextExtents *extents);

struct _PbTextLayout
{
  int number;
};

PbTextLayout *
pb_text_layout_new (const char *text, PbLabelStyle style)
{
  return g_memdup2 (&(PbTextLayout){ page_new_layout (text, style) }, sizeof (PbTextLayout));
}

void
pb_text_layout_free (PbTextLayout *layout)
{
  g_free (layout);
}

void
pb_text_layout_wrap (PbTextLayout *layout, double width)
{
  page_wrap_layout (layout->number, width);
}

PbTextExtents
pb_text_layout_measure (PbTextLayout *layout)
{
  PbTextExtents extents;

  page_measure_layout (layout->number, &extents);
  return extents;
}

void
pb_text_layout_add_path (PbTextLayout *layout, cairo_t *cr, PbPoint corner)
{
  PbTextExtents extents = pb_text_layout_measure (layout);
  /* Accents, and letters from another font, may stand out of their line. */
  double margin = PB_TEXT_LAYOUT_SIZE / 4;

  pb_path_add_text (cr, layout->number, corner,
                    (PbBox){ extents.ink_x - margin, -margin,
                             extents.ink_x + extents.ink_width + margin, extents.height + margin });
}
