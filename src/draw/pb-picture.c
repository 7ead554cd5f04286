#include "pb-picture.h"

#include "pb-data-url.h"
#include "pb-error.h"
#include "pb-file.h"
#include "pb-trace.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n-lib.h>
#include <string.h>

#define MAX_KEPT_SIDE 1024
#define FEED_BYTES 4096
/* Up to this side a picture may be pixel art, whose colours JPEG would smear. */
#define MAX_LOSSLESS_SIDE 256

typedef struct
{
  JsonNode *data_url;
  cairo_surface_t *surface; /* NULL if it could not be decoded */
} CacheEntry;

typedef struct
{
  CacheEntry entries[4];
  guint n_decoded;
} Cache;

typedef struct
{
  int max_side;
  gboolean too_large;
} Sizing;

static void
on_size_prepared (GdkPixbufLoader *loader, int width, int height, Sizing *sizing)
{
  int side = MAX (width, height);

  sizing->too_large = side > PB_MAX_PICTURE_SIDE;
  if (sizing->too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0); /* makes the decoder stop before it allocates */
  else if (side > sizing->max_side)
    gdk_pixbuf_loader_set_size (loader, MAX (1, width * sizing->max_side / side),
                                MAX (1, height * sizing->max_side / side));
}

static GdkPixbuf *
decode (const guchar *bytes, gsize length, int max_side, GError **error)
{
  const char *type = length > 4 && memcmp (bytes, "\x89PNG", 4) == 0 ? "png" : "jpeg";
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, error);
  Sizing sizing = { .max_side = max_side };
  gboolean intact = TRUE;

  if (loader == NULL)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (on_size_prepared), &sizing);
  for (gsize fed = 0; intact && !sizing.too_large && fed < length; fed += FEED_BYTES)
    intact = gdk_pixbuf_loader_write (loader, bytes + fed, MIN (FEED_BYTES, length - fed), NULL);
  intact = gdk_pixbuf_loader_close (loader, NULL) && intact;
  /* The decoders take a file that ends early, and leave its last rows undefined. */
  intact = intact && pb_picture_find_flaw (bytes, length) != PB_PICTURE_CUT_OFF;

  if (sizing.too_large)
    g_set_error (error, PB_ERROR, PB_ERROR_LIMIT, _ ("the limit for a picture is %d pixels a side"),
                 PB_MAX_PICTURE_SIDE);
  else if (!intact || gdk_pixbuf_loader_get_pixbuf (loader) == NULL)
    g_set_error_literal (error, PB_ERROR, PB_ERROR_FORMAT,
                         _ ("this is not a whole PNG or JPEG picture"));
  else
    return g_object_ref (gdk_pixbuf_loader_get_pixbuf (loader));
  return NULL;
}

static GdkPixbuf *
decode_file (const char *path, int max_side, GError **error)
{
  g_autoptr (GBytes) bytes = pb_file_read (path, error);
  g_autoptr (GdkPixbuf) pixbuf = NULL;

  if (bytes == NULL)
    return NULL;

  pixbuf = decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), max_side, error);
  if (pixbuf == NULL)
    {
      pb_file_prefix_error (error, path);
      return NULL;
    }
  return gdk_pixbuf_apply_embedded_orientation (pixbuf);
}

static cairo_surface_t *
to_surface (GdkPixbuf *pixbuf)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);

  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint8 *in = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);
      guint32 *out = (guint32 *) (cairo_image_surface_get_data (surface)
                                  + y * cairo_image_surface_get_stride (surface));

      for (int x = 0; x < width; x++, in += n_channels)
        {
          guint32 alpha = n_channels == 4 ? in[3] : 255;

          out[x] = alpha << 24 | in[0] * alpha / 255 << 16 | in[1] * alpha / 255 << 8
                   | in[2] * alpha / 255;
        }
    }
  cairo_surface_mark_dirty (surface);
  return surface;
}

static gboolean
needs_png (GdkPixbuf *pixbuf)
{
  return gdk_pixbuf_get_has_alpha (pixbuf)
         || MAX (gdk_pixbuf_get_width (pixbuf), gdk_pixbuf_get_height (pixbuf))
              <= MAX_LOSSLESS_SIDE;
}

char *
pb_picture_embed (const char *path, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = decode_file (path, MAX_KEPT_SIDE, error);
  const char *type = pixbuf != NULL && needs_png (pixbuf) ? "png" : "jpeg";
  g_autofree char *bytes = NULL;
  g_autofree char *base64 = NULL;
  gsize length;

  if (pixbuf == NULL || !gdk_pixbuf_save_to_buffer (pixbuf, &bytes, &length, type, error, NULL))
    return NULL;

  base64 = g_base64_encode ((const guchar *) bytes, length);
  return g_strdup_printf ("data:image/%s;base64,%s", type, base64);
}

static GdkPixbuf *
decode_url (const char *url)
{
  g_autoptr (GBytes) bytes = url != NULL ? pb_data_url_decode (url) : NULL;

  if (bytes == NULL)
    return NULL;
  return decode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), MAX_KEPT_SIDE, NULL);
}

static PbSilhouette *
trace (GdkPixbuf *pixbuf, GError **error)
{
  int width = gdk_pixbuf_get_width (pixbuf);
  int height = gdk_pixbuf_get_height (pixbuf);
  int n_channels = gdk_pixbuf_get_n_channels (pixbuf);
  g_autofree guint32 *pixels = g_new (guint32, (gsize) width * height);
  guint32 *out = pixels;

  for (gsize y = 0; y < (gsize) height; y++)
    {
      const guint8 *in = gdk_pixbuf_read_pixels (pixbuf) + y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, in += n_channels)
        *out++ = (n_channels == 4 ? in[3] : 255U) << 24 | in[0] << 16 | in[1] << 8 | in[2];
    }
  return pb_trace (&(PbPixels){ width, height, pixels }, error);
}

PbSilhouette *
pb_picture_trace (JsonNode *data_url, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = decode_url (pb_json_text (data_url));

  if (pixbuf != NULL)
    return trace (pixbuf, error);

  g_set_error_literal (error, PB_ERROR, PB_ERROR_FORMAT,
                       _ ("this is not a whole PNG or JPEG picture"));
  return NULL;
}

PbSilhouette *
pb_picture_trace_file (const char *path, GError **error)
{
  g_autoptr (GdkPixbuf) pixbuf = decode_file (path, MAX_KEPT_SIDE, error);
  PbSilhouette *silhouette = pixbuf != NULL ? trace (pixbuf, error) : NULL;

  if (pixbuf != NULL && silhouette == NULL)
    pb_file_prefix_error (error, path);
  return silhouette;
}

static void
clear_entry (CacheEntry *entry)
{
  g_clear_pointer (&entry->data_url, json_node_unref);
  g_clear_pointer (&entry->surface, cairo_surface_destroy);
}

static void
cache_free (gpointer data)
{
  Cache *cache = data;

  for (guint i = 0; i < G_N_ELEMENTS (cache->entries); i++)
    clear_entry (&cache->entries[i]);
  g_free (cache);
}

/* Edits share the node of the URL, so its address finds the picture. */
static cairo_surface_t *
look_up (JsonNode *data_url)
{
  static GPrivate of_thread = G_PRIVATE_INIT (cache_free);
  Cache *cache = g_private_get (&of_thread);
  g_autoptr (GdkPixbuf) pixbuf = NULL;
  CacheEntry *entry;

  if (cache == NULL)
    {
      cache = g_new0 (Cache, 1);
      g_private_set (&of_thread, cache);
    }

  for (guint i = 0; i < G_N_ELEMENTS (cache->entries); i++)
    if (cache->entries[i].data_url == data_url)
      return cache->entries[i].surface;

  entry = &cache->entries[cache->n_decoded++ % G_N_ELEMENTS (cache->entries)];
  clear_entry (entry);
  pixbuf = decode_url (pb_json_text (data_url));
  *entry = (CacheEntry){ json_node_ref (data_url), pixbuf != NULL ? to_surface (pixbuf) : NULL };
  return entry->surface;
}

void
pb_picture_draw (cairo_t *cr, JsonNode *data_url, PbRect rect, double opacity)
{
  cairo_surface_t *surface = pb_json_text (data_url) != NULL ? look_up (data_url) : NULL;
  double width;
  double height;
  double scale;

  if (surface == NULL)
    return;

  width = cairo_image_surface_get_width (surface);
  height = cairo_image_surface_get_height (surface);
  scale = MAX (rect.width / width, rect.height / height);

  cairo_save (cr);
  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  cairo_clip (cr);
  cairo_translate (cr, rect.x + rect.width / 2, rect.y + rect.height / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, surface, -width / 2, -height / 2);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint_with_alpha (cr, opacity);
  cairo_restore (cr);
}
