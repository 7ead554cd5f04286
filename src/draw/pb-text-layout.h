/* Text set in lines: what pb-draw-text.c needs of Pango, or in the web page of the browser. */

#pragma once

#include "pb-draw-text.h"

/* Pango lays out in whole device units, so text is set this large and scaled down. */
#define PB_TEXT_LAYOUT_SIZE 64.0

typedef struct _PbTextLayout PbTextLayout;

/* From the layout's top left corner. */
typedef struct
{
  double width; /* of the longest line */
  double height;
  double baseline; /* of the first line */
  double ink_x;
  double ink_width;
  int n_lines;
} PbTextExtents;

PbTextLayout *pb_text_layout_new (const char *text, PbLabelStyle style);
void pb_text_layout_free (PbTextLayout *layout);
/* Breaks lines between words, and aligns them within @width. */
void pb_text_layout_wrap (PbTextLayout *layout, double width);
PbTextExtents pb_text_layout_measure (PbTextLayout *layout);
/* The path can be filled or stroked with a colour. */
void pb_text_layout_add_path (PbTextLayout *layout, cairo_t *cr, PbPoint corner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbTextLayout, pb_text_layout_free)
