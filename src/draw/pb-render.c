#include "pb-render.h"

#include "pb-error.h"
#include "pb-file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <math.h>
#include <pango/pangocairo.h>

typedef struct
{
  const PbView *view;
  PbScene scene;
  PbRect frame;
} LevelPicture;

static cairo_status_t
append_bytes (void *buffer, const unsigned char *bytes, unsigned int length)
{
  g_byte_array_append (buffer, bytes, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_surface (PbRenderKind kind, int width, int height, GByteArray *bytes)
{
  if (kind == PB_RENDER_SVG)
    return cairo_svg_surface_create_for_stream (append_bytes, bytes, width, height);
  if (kind == PB_RENDER_PDF)
    return cairo_pdf_surface_create_for_stream (append_bytes, bytes, width, height);
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
}

GBytes *
pb_render_bytes (PbRenderKind kind,
                 int width,
                 int height,
                 PbRenderFunc draw,
                 gpointer user_data,
                 GError **error)
{
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface = create_surface (kind, width, height, bytes);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  cairo_status_t status;

  draw (cr, user_data);

  status = cairo_status (cr);
  if (status == CAIRO_STATUS_SUCCESS && kind == PB_RENDER_PNG)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED, cairo_status_to_string (status));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

void
pb_render_line (cairo_t *cr, const char *text, const char *font_name, PbPoint corner, int width)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_from_string (font_name);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);

  /* Whole-pixel advances would space the letters unevenly once the picture is scaled. */
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, width * PANGO_SCALE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, -1);
  cairo_move_to (cr, corner.x, corner.y);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

GBytes *
pb_render_picture (const char *path,
                   int width,
                   int height,
                   PbRenderFunc draw,
                   gpointer user_data,
                   GError **error)
{
  g_autofree char *lowercase = g_ascii_strdown (path, -1);
  gboolean is_svg = g_str_has_suffix (lowercase, ".svg");
  GBytes *bytes = NULL;

  if (is_svg || g_str_has_suffix (lowercase, ".png"))
    bytes = pb_render_bytes (is_svg ? PB_RENDER_SVG : PB_RENDER_PNG, width, height, draw, user_data,
                             error);
  else
    g_set_error_literal (error, PB_ERROR, PB_ERROR_FORMAT,
                         _ ("a picture’s name must end in .png or .svg"));

  if (bytes == NULL)
    pb_file_prefix_error (error, path);
  return bytes;
}

static void
draw_level (cairo_t *cr, gpointer user_data)
{
  const LevelPicture *picture = user_data;

  pb_set_color (cr, picture->scene.theme->backdrop, 1);
  cairo_paint (cr);
  pb_view_draw_fitted (picture->view, cr, picture->scene, picture->frame);
}

GBytes *
pb_render_level (const PbView *view,
                 const PbLevel *level,
                 const PbTheme *theme,
                 int size,
                 const char *path,
                 GError **error)
{
  PbRect bounds = view->get_bounds (pb_level_get_body (level), PB_PURPOSE_EDIT);
  double cell_px = pb_rect_fit (bounds, size, size);
  LevelPicture picture = {
    .view = view,
    .scene = { .level = level,
               .theme = theme,
               .purpose = PB_PURPOSE_EDIT,
               .overlays = pb_view_get_default_overlays (view) },
    .frame = { 0, 0, MAX (1, round (bounds.width * cell_px)),
               MAX (1, round (bounds.height * cell_px)) },
  };

  return pb_render_picture (path, (int) picture.frame.width, (int) picture.frame.height, draw_level,
                            &picture, error);
}
