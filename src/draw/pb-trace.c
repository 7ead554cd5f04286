#include "pb-trace.h"

#include "pb-error.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define MIN_FIGURE_ALPHA 128
/* In one channel. It is more than the noise that JPEG leaves around an edge. */
#define MIN_FIGURE_CONTRAST 48

static GArray *
list_border (const PbPixels *picture)
{
  GArray *border = g_array_new (FALSE, FALSE, sizeof (guint32));
  gsize width = picture->width;

  g_array_append_vals (border, picture->colors, width);
  g_array_append_vals (border, &picture->colors[(picture->height - 1) * width], width);
  for (gsize y = 0; y < (gsize) picture->height; y++)
    {
      g_array_append_vals (border, &picture->colors[y * width], 1);
      g_array_append_vals (border, &picture->colors[y * width + width - 1], 1);
    }
  return border;
}

/* Channel by channel. Unlike the mean, it lets a figure touch the border. */
static guint32
find_median (const GArray *colors)
{
  guint32 color = 0;

  for (int channel = 0; channel < 3; channel++)
    {
      guint counts[256] = { 0 };
      guint32 median = 0;

      for (guint i = 0; i < colors->len; i++)
        counts[pb_pixel_get_channel (g_array_index (colors, guint32, i), channel)]++;
      for (guint seen = counts[0]; 2 * seen < colors->len; seen += counts[median])
        median++;
      color |= median << (8 * channel);
    }
  return color;
}

static gboolean
stands_out (guint32 color, guint32 ground)
{
  for (int channel = 0; channel < 3; channel++)
    if (ABS (pb_pixel_get_channel (color, channel) - pb_pixel_get_channel (ground, channel))
        >= MIN_FIGURE_CONTRAST)
      return TRUE;
  return FALSE;
}

/* Returns FALSE if most of the border has other colours, as in a photo or a flag. */
static gboolean
find_ground (const PbPixels *picture, guint32 *ground)
{
  g_autoptr (GArray) border = list_border (picture);
  guint n_others = 0;

  *ground = find_median (border);
  for (guint i = 0; i < border->len; i++)
    n_others += stands_out (g_array_index (border, guint32, i), *ground);
  return 2 * n_others <= border->len;
}

/* For each pixel, whether it belongs to the figure. */
static guint8 *
find_figure (const PbPixels *picture)
{
  int n_pixels = picture->width * picture->height;
  guint8 *figure = g_malloc0 (n_pixels);
  guint32 ground;

  for (int i = 0; i < n_pixels; i++)
    figure[i] = pb_pixel_get_channel (picture->colors[i], 3) >= MIN_FIGURE_ALPHA;

  if (memchr (figure, FALSE, n_pixels) == NULL && find_ground (picture, &ground))
    for (int i = 0; i < n_pixels; i++)
      figure[i] = stands_out (picture->colors[i], ground);
  return figure;
}

/* NULL if @figure is empty. The pixels follow the struct in the same block. */
static PbSilhouette *
crop_figure (const guint8 *figure, int width, int height)
{
  PbCell first = { width, height };
  PbCell last = { -1, -1 };
  PbSilhouette *silhouette;
  guint8 *pixels;
  PbArea bounds;

  for (int i = 0; i < width * height; i++)
    if (figure[i])
      {
        first = (PbCell){ MIN (first.col, i % width), MIN (first.row, i / width) };
        last = (PbCell){ MAX (last.col, i % width), i / width };
      }
  if (last.row < 0)
    return NULL;

  bounds = pb_area_between (first, last);
  silhouette = g_malloc (sizeof *silhouette + (gsize) bounds.cols * bounds.rows);
  pixels = (guint8 *) (silhouette + 1);
  *silhouette = (PbSilhouette){ bounds.cols, bounds.rows, pixels };
  for (gsize y = 0; y < (gsize) bounds.rows; y++)
    memcpy (pixels + y * bounds.cols, figure + (bounds.row + y) * width + bounds.col, bounds.cols);
  return silhouette;
}

PbSilhouette *
pb_trace (const PbPixels *picture, GError **error)
{
  g_autofree guint8 *figure = find_figure (picture);
  guint32 tints[PB_MAX_TINTS] = { 0 };
  PbSilhouette *silhouette;

  pb_tints_find (picture, figure, tints);
  silhouette = crop_figure (figure, picture->width, picture->height);
  if (silhouette != NULL)
    memcpy (silhouette->tints, tints, sizeof tints);
  else
    g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                         _ ("the picture has no figure that stands out from its background"));
  return silhouette;
}
