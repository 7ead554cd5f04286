#include "pb-layer.h"

#include <math.h>

#define MAX_KEPT_PIXELS (12 << 20)
/* Of something larger, so little shows that its vectors are faster. */
#define MAX_LAYER_PIXELS (1 << 20)

typedef struct
{
  PbLayerFunc draw;
  GBytes *key;
  double scale; /* pixels per unit */
  cairo_rectangle_int_t box;
  cairo_surface_t *pixels;
  GList link;
} Layer;

typedef struct
{
  GHashTable *layers;
  GQueue by_use; /* the latest first */
  int n_pixels;
  int scale_factor;
} Cache;

static guint
layer_hash (gconstpointer data)
{
  const Layer *layer = data;

  return g_bytes_hash (layer->key) ^ g_double_hash (&layer->scale);
}

static gboolean
layer_equal (gconstpointer first, gconstpointer second)
{
  const Layer *a = first;
  const Layer *b = second;

  return a->draw == b->draw && a->scale == b->scale && a->box.x == b->box.x && a->box.y == b->box.y
         && a->box.width == b->box.width && a->box.height == b->box.height
         && g_bytes_equal (a->key, b->key);
}

static void
layer_free (gpointer data)
{
  Layer *layer = data;

  g_bytes_unref (layer->key);
  cairo_surface_destroy (layer->pixels);
  g_free (layer);
}

static void
cache_free (gpointer data)
{
  Cache *cache = data;

  g_hash_table_unref (cache->layers);
  g_free (cache);
}

static Cache *
get_cache (void)
{
  static GPrivate of_thread = G_PRIVATE_INIT (cache_free);
  Cache *cache = g_private_get (&of_thread);

  if (cache == NULL)
    {
      cache = g_new0 (Cache, 1);
      cache->layers = g_hash_table_new_full (layer_hash, layer_equal, layer_free, NULL);
      cache->scale_factor = 1;
      g_private_set (&of_thread, cache);
    }
  return cache;
}

static void
make_room (Cache *cache, int n_pixels)
{
  cache->n_pixels += n_pixels;
  while (cache->n_pixels > MAX_KEPT_PIXELS)
    {
      Layer *oldest = g_queue_pop_tail_link (&cache->by_use)->data;

      cache->n_pixels -= oldest->box.width * oldest->box.height;
      g_hash_table_remove (cache->layers, oldest);
    }
}

static Layer *
layer_new (const Layer *wanted)
{
  Layer *layer = g_memdup2 (wanted, sizeof *wanted);
  g_autoptr (cairo_t) cr = NULL;

  layer->link = (GList){ .data = layer };
  layer->key = g_bytes_new (g_bytes_get_data (wanted->key, NULL), g_bytes_get_size (wanted->key));
  layer->pixels = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, layer->box.width,
                                              layer->box.height);
  cr = cairo_create (layer->pixels);
  cairo_translate (cr, -layer->box.x, -layer->box.y);
  cairo_scale (cr, layer->scale, layer->scale);
  layer->draw (cr, g_bytes_get_data (layer->key, NULL));
  return layer;
}

static cairo_surface_t *
get_pixels (Cache *cache, const Layer *wanted)
{
  Layer *layer = g_hash_table_lookup (cache->layers, wanted);

  if (layer != NULL)
    g_queue_unlink (&cache->by_use, &layer->link);
  else
    {
      layer = layer_new (wanted);
      make_room (cache, layer->box.width * layer->box.height);
      g_hash_table_add (cache->layers, layer);
    }
  g_queue_push_head_link (&cache->by_use, &layer->link);
  return layer->pixels;
}

static cairo_rectangle_int_t
get_box (PbRect extent, double scale)
{
  int left = (int) floor (extent.x * scale + 0.5);
  int top = (int) floor (extent.y * scale + 0.5);

  return (cairo_rectangle_int_t){ left, top,
                                  (int) floor ((extent.x + extent.width) * scale + 0.5) - left,
                                  (int) floor ((extent.y + extent.height) * scale + 0.5) - top };
}

void
pb_layer_draw (cairo_t *cr,
               PbPoint at,
               PbRect extent,
               PbLayerFunc draw,
               gconstpointer key,
               gsize key_size)
{
  Cache *cache = get_cache ();
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));
  int factor = type == CAIRO_SURFACE_TYPE_RECORDING ? cache->scale_factor : 1;
  g_autoptr (GBytes) bytes = g_bytes_new_static (key, key_size);
  Layer wanted = { .draw = draw, .key = bytes };
  cairo_matrix_t matrix;

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_get_matrix (cr, &matrix);
  wanted.scale = matrix.xx * factor;
  wanted.box = get_box (extent, wanted.scale);

  if (type == CAIRO_SURFACE_TYPE_SVG || type == CAIRO_SURFACE_TYPE_PDF || wanted.box.width <= 0
      || wanted.box.height <= 0 || (gint64) wanted.box.width * wanted.box.height > MAX_LAYER_PIXELS)
    draw (cr, key);
  else
    {
      double x = round (matrix.x0 * factor) + wanted.box.x;
      double y = round (matrix.y0 * factor) + wanted.box.y;

      cairo_identity_matrix (cr);
      cairo_scale (cr, 1.0 / factor, 1.0 / factor);
      cairo_set_source_surface (cr, get_pixels (cache, &wanted), x, y);
      cairo_rectangle (cr, x, y, wanted.box.width, wanted.box.height);
      cairo_fill (cr);
    }
  cairo_restore (cr);
}

void
pb_layer_set_scale_factor (int scale_factor)
{
  g_return_if_fail (scale_factor > 0);

  get_cache ()->scale_factor = scale_factor;
}
