#include "pb-picture.h"

#include "pb-cairo.h"
#include "pb-layer.h"
#include "pb-wasm.h"

/* Makes the picture at @url the page's @image. Returns FALSE if it could not be loaded. */
PB_IMPORT ("canvas", "open_picture")
gboolean page_open_picture (const char *url, guint image, PbBox *box);

/* The last that was asked for. The page shows one level at a time. */
static JsonNode *picture_url;
static cairo_surface_t *picture;

typedef struct
{
  double image;
  PbRect rect;
  double opacity;
} Placement;

static void
open_picture (JsonNode *data_url)
{
  g_clear_pointer (&picture_url, json_node_unref);
  g_clear_pointer (&picture, cairo_surface_destroy);

  picture_url = json_node_ref (data_url);
  picture = pb_surface_new (PB_EMPTY_BOX);
  if (!page_open_picture (pb_json_text (data_url), picture->image, &picture->box))
    g_clear_pointer (&picture, cairo_surface_destroy);
}

static void
draw_placed (cairo_t *cr, gconstpointer key)
{
  const Placement *placement = key;
  PbRect rect = placement->rect;
  double scale = MAX (rect.width / picture->box.right, rect.height / picture->box.bottom);

  cairo_rectangle (cr, rect.x, rect.y, rect.width, rect.height);
  cairo_clip (cr);
  cairo_translate (cr, rect.x + rect.width / 2, rect.y + rect.height / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, picture, -picture->box.right / 2, -picture->box.bottom / 2);
  cairo_paint_with_alpha (cr, placement->opacity);
}

void
pb_picture_draw (cairo_t *cr, JsonNode *data_url, PbRect rect, double opacity)
{
  if (pb_json_text (data_url) == NULL)
    return;

  if (data_url != picture_url)
    open_picture (data_url);
  if (picture != NULL)
    pb_layer_draw (cr, (PbPoint){ 0, 0 }, rect, draw_placed,
                   &(Placement){ picture->image, rect, opacity }, sizeof (Placement));
}
