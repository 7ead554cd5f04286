#include "pb-render.h"

#include "pb-error.h"
#include "pb-file.h"

#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <math.h>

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

gboolean
pb_render_file (const char *path,
                int width,
                int height,
                PbRenderFunc draw,
                gpointer user_data,
                GError **error)
{
  g_autofree char *lowercase = g_ascii_strdown (path, -1);
  gboolean is_svg = g_str_has_suffix (lowercase, ".svg");
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  g_autoptr (cairo_surface_t) surface = NULL;
  g_autoptr (cairo_t) cr = NULL;
  cairo_status_t status;

  if (!is_svg && !g_str_has_suffix (lowercase, ".png"))
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_FORMAT,
                           _ ("a picture’s name must end in .png or .svg"));
      pb_file_prefix_error (error, path);
      return FALSE;
    }

  surface = is_svg ? cairo_svg_surface_create_for_stream (append_bytes, bytes, width, height)
                   : cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cr = cairo_create (surface);
  draw (cr, user_data);

  status = cairo_status (cr);
  if (status == CAIRO_STATUS_SUCCESS && !is_svg)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_surface_finish (surface);

  if (status != CAIRO_STATUS_SUCCESS)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED, cairo_status_to_string (status));
      pb_file_prefix_error (error, path);
      return FALSE;
    }
  return pb_file_write (path, (const char *) bytes->data, bytes->len, error);
}

static void
draw_level (cairo_t *cr, gpointer user_data)
{
  const LevelPicture *picture = user_data;

  pb_set_color (cr, picture->scene.theme->backdrop, 1);
  cairo_paint (cr);
  pb_view_draw_fitted (picture->view, cr, picture->scene, picture->frame);
}

gboolean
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

  return pb_render_file (path, (int) picture.frame.width, (int) picture.frame.height, draw_level,
                         &picture, error);
}
