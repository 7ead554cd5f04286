#include "pb-diff-picture.h"

#include "pb-render.h"

/* In pixels. */
#define MARGIN 24
#define LINE 32
#define SIDE 440
#define WIDTH (2 * SIDE + 3 * MARGIN)
#define HEADER_HEIGHT (2 * MARGIN + LINE)
#define ROW_HEIGHT (2 * MARGIN + 2 * LINE + SIDE)

typedef struct
{
  const char *title;
  const GArray *rows;
  const PbTheme *theme;
} Picture;

/* What holds both sides, so that a cell is in the same place on each. */
static PbRect
get_common_bounds (const PbDiffRow *row)
{
  PbPoint first = { 0, 0 };
  PbPoint last = { 1, 1 };

  for (guint i = 0; i < G_N_ELEMENTS (row->sides); i++)
    if (row->sides[i].level != NULL)
      {
        PbRect own = row->sides[i].view->get_bounds (pb_level_get_body (row->sides[i].level),
                                                     PB_PURPOSE_EDIT);

        first = (PbPoint){ MIN (first.x, own.x), MIN (first.y, own.y) };
        last = (PbPoint){ MAX (last.x, own.x + own.width), MAX (last.y, own.y + own.height) };
      }
  return (PbRect){ first.x, first.y, last.x - first.x, last.y - first.y };
}

static void
draw_level (cairo_t *cr,
            const PbDiffRow *row,
            const PbDiffSide *side,
            const PbTheme *theme,
            PbPoint corner)
{
  PbRect bounds = get_common_bounds (row);
  PbScene scene = { side->level, theme, PB_PURPOSE_EDIT, pb_rect_fit (bounds, SIDE, SIDE) };

  cairo_save (cr);
  cairo_rectangle (cr, corner.x, corner.y, SIDE, SIDE);
  cairo_clip (cr);
  cairo_translate (cr, corner.x + SIDE / 2.0, corner.y + SIDE / 2.0);
  cairo_scale (cr, scene.cell_px, scene.cell_px);
  cairo_translate (cr, -bounds.x - bounds.width / 2, -bounds.y - bounds.height / 2);
  side->view->draw_level (cr, &scene);
  pb_draw_changes (cr, theme, row->cells, scene.cell_px);
  cairo_restore (cr);
}

static void
draw_row (cairo_t *cr, const PbDiffRow *row, const PbTheme *theme, double top)
{
  cairo_rectangle (cr, MARGIN, top, WIDTH - 2 * MARGIN, 1);
  pb_fill (cr, theme->ink, 0.2);
  pb_set_color (cr, theme->ink, 1);
  pb_render_line (cr, row->title, "Cantarell Bold 18px", (PbPoint){ MARGIN, top + MARGIN },
                  WIDTH - 2 * MARGIN);

  for (guint i = 0; i < G_N_ELEMENTS (row->sides); i++)
    {
      PbPoint corner = { MARGIN + i * (SIDE + MARGIN), top + MARGIN + LINE };

      pb_set_color (cr, theme->ink, 0.8);
      pb_render_line (cr, row->sides[i].caption, "Cantarell 15px", corner, SIDE);
      if (row->sides[i].level != NULL)
        draw_level (cr, row, &row->sides[i], theme, (PbPoint){ corner.x, corner.y + LINE });
    }
}

static void
draw_picture (cairo_t *cr, gpointer user_data)
{
  const Picture *picture = user_data;

  pb_set_color (cr, picture->theme->backdrop, 1);
  cairo_paint (cr);
  pb_set_color (cr, picture->theme->ink, 1);
  pb_render_line (cr, picture->title, "Cantarell Bold 22px", (PbPoint){ MARGIN, MARGIN },
                  WIDTH - 2 * MARGIN);

  for (guint i = 0; i < picture->rows->len; i++)
    draw_row (cr, &g_array_index (picture->rows, PbDiffRow, i), picture->theme,
              HEADER_HEIGHT + i * ROW_HEIGHT);
}

GBytes *
pb_render_diff (const char *title,
                const GArray *rows,
                const PbTheme *theme,
                const char *path,
                GError **error)
{
  return pb_render_picture (path, WIDTH, HEADER_HEIGHT + (int) rows->len * ROW_HEIGHT, draw_picture,
                            &(Picture){ title, rows, theme }, error);
}
