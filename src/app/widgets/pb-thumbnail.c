#include "pb-thumbnail.h"

#include "pb-widgets.h"

/* How long thumbnails are drawn before the main loop gets its turn again. */
#define TURN_US 4000
/* A picture can cost half a frame, so it waits for a pause in the edits. */
#define EDIT_PAUSE_MS 200
/* A board that would fill less than this of the width may be cropped. */
#define NARROW_SHARE 0.6

struct _PbThumbnail
{
  GtkWidget parent_instance;

  PbLevel *level;
  GdkTexture *texture;
  const PbTheme *theme; /* of the texture; NULL if that is to be drawn again */
  GtkWidget *scroller;  /* around it, if any */
  guint pause_id;
  double zoom;
  gboolean crops;
  GArray *outlined; /* PbCell; may be NULL */
};

G_DEFINE_FINAL_TYPE (PbThumbnail, pb_thumbnail, GTK_TYPE_WIDGET)

/* The mapped thumbnails that lack their picture. A GtkListView snapshots 200 rows to show ten, so
 * pictures are drawn between frames, and only for those that are in sight or nearly so. */
static GQueue waiting;
static guint draw_id;

static void
draw_outlines (PbThumbnail *self, cairo_t *cr, const PbView *view, PbRect frame)
{
  cairo_matrix_t placement = pb_rect_place (
    view->get_bounds (pb_level_get_body (self->level), PB_PURPOSE_THUMBNAIL), frame);

  cairo_transform (cr, &placement);
  pb_draw_changes (cr, self->theme, self->outlined,
                   placement.xx / gtk_widget_get_scale_factor (GTK_WIDGET (self)));
}

/* A frame, higher than the picture, in which a narrow board is as wide as that can be while all
 * its outlined cells show. */
static PbRect
crop_frame (PbThumbnail *self, const PbView *view, PbRect frame)
{
  PbRect bounds = view->get_bounds (pb_level_get_body (self->level), PB_PURPOSE_THUMBNAIL);
  PbRect shown = pb_area_rect (pb_cells_bounds (self->outlined), 1);
  double cell_px = MIN (frame.width / bounds.width, frame.height / shown.height);
  double height = bounds.height * cell_px;
  double middle = (shown.y + shown.height / 2 - bounds.y) * cell_px;

  if (height <= frame.height
      || bounds.width * frame.height / bounds.height > NARROW_SHARE * frame.width)
    return frame;
  return (PbRect){ 0, CLAMP (frame.height / 2 - middle, frame.height - height, 0), frame.width,
                   height };
}

static GdkTexture *
render (PbThumbnail *self, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (GBytes) pixels = NULL;
  PbScene scene = { .level = self->level, .theme = self->theme, .purpose = PB_PURPOSE_THUMBNAIL };
  const PbView *view = pb_game_get_view (pb_level_get_game (self->level));
  PbRect frame = { width * (1 - self->zoom) / 2, height * (1 - self->zoom) / 2, width * self->zoom,
                   height * self->zoom };

  if (self->crops && self->outlined != NULL)
    frame = crop_frame (self, view, frame);
  pb_view_draw_fitted (view, cr, scene, frame);
  if (self->outlined != NULL)
    draw_outlines (self, cr, view, frame);
  cairo_surface_flush (surface);

  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static int
to_pixels (PbThumbnail *self, int length)
{
  return length * gtk_widget_get_scale_factor (GTK_WIDGET (self));
}

static gboolean
lacks_picture (PbThumbnail *self)
{
  int width = to_pixels (self, gtk_widget_get_width (GTK_WIDGET (self)));
  int height = to_pixels (self, gtk_widget_get_height (GTK_WIDGET (self)));

  return self->level != NULL && width > 0 && height > 0
         && (self->texture == NULL || self->theme != pb_get_theme ()
             || gdk_texture_get_width (self->texture) != width
             || gdk_texture_get_height (self->texture) != height);
}

static gboolean
is_near_sight (PbThumbnail *self)
{
  graphene_rect_t bounds;

  if (self->scroller == NULL
      || !gtk_widget_compute_bounds (GTK_WIDGET (self), self->scroller, &bounds))
    return TRUE;
  return bounds.origin.y > -3 * bounds.size.height
         && bounds.origin.y
              < (float) gtk_widget_get_height (self->scroller) + 2 * bounds.size.height;
}

static void
draw_picture (PbThumbnail *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!lacks_picture (self))
    return;

  g_clear_object (&self->texture);
  self->theme = pb_get_theme ();
  self->texture = render (self, to_pixels (self, gtk_widget_get_width (widget)),
                          to_pixels (self, gtk_widget_get_height (widget)));
  gtk_widget_queue_draw (widget);
}

static gboolean
draw_waiting (gpointer user_data)
{
  gint64 deadline = g_get_monotonic_time () + TURN_US;

  for (GList *link = waiting.head, *next; link != NULL; link = next)
    {
      next = link->next;
      if (!is_near_sight (link->data))
        continue;
      if (g_get_monotonic_time () > deadline)
        return G_SOURCE_CONTINUE;

      draw_picture (link->data);
      g_queue_delete_link (&waiting, link);
    }

  draw_id = 0;
  return G_SOURCE_REMOVE;
}

static void
queue_drawing (void)
{
  if (draw_id == 0)
    draw_id = g_idle_add (draw_waiting, NULL);
}

static void
pb_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PbThumbnail *self = PB_THUMBNAIL (widget);

  if (lacks_picture (self))
    {
      if (g_queue_find (&waiting, self) == NULL)
        g_queue_push_tail (&waiting, self);
      queue_drawing ();
    }

  if (self->texture != NULL)
    gtk_snapshot_append_texture (snapshot, self->texture,
                                 &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                      (float) gtk_widget_get_height (widget)));
}

static void
on_scrolled (PbThumbnail *self)
{
  queue_drawing ();
}

static GtkAdjustment *
get_adjustment (PbThumbnail *self)
{
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (self->scroller));
}

static void
pb_thumbnail_map (GtkWidget *widget)
{
  PbThumbnail *self = PB_THUMBNAIL (widget);

  GTK_WIDGET_CLASS (pb_thumbnail_parent_class)->map (widget);

  self->scroller = gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW);
  if (self->scroller == NULL)
    return;

  g_signal_connect_swapped (get_adjustment (self), "value-changed", G_CALLBACK (on_scrolled), self);
  g_signal_connect_swapped (get_adjustment (self), "changed", G_CALLBACK (on_scrolled), self);
}

static void
pb_thumbnail_unmap (GtkWidget *widget)
{
  PbThumbnail *self = PB_THUMBNAIL (widget);

  g_queue_remove (&waiting, self);
  if (self->scroller != NULL)
    g_signal_handlers_disconnect_by_data (get_adjustment (self), self);
  self->scroller = NULL;

  GTK_WIDGET_CLASS (pb_thumbnail_parent_class)->unmap (widget);
}

static void
pb_thumbnail_dispose (GObject *object)
{
  PbThumbnail *self = PB_THUMBNAIL (object);

  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_object (&self->texture);
  g_clear_pointer (&self->outlined, g_array_unref);

  G_OBJECT_CLASS (pb_thumbnail_parent_class)->dispose (object);
}

static void
pb_thumbnail_class_init (PbThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pb_thumbnail_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = pb_thumbnail_snapshot;
  GTK_WIDGET_CLASS (klass)->map = pb_thumbnail_map;
  GTK_WIDGET_CLASS (klass)->unmap = pb_thumbnail_unmap;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "thumbnail");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pb_thumbnail_init (PbThumbnail *self)
{
  self->zoom = 1;
  pb_widget_follow_theme (GTK_WIDGET (self));
}

static void
on_edits_paused (gpointer user_data)
{
  PbThumbnail *self = user_data;

  self->pause_id = 0;
  self->theme = NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pb_thumbnail_set_level (PbThumbnail *self, PbLevel *level)
{
  if (self->level == level)
    return;

  g_clear_handle_id (&self->pause_id, g_source_remove);
  /* After an edit the old picture stays until the new one is drawn, so that it does not flicker. */
  if (self->level != NULL && level != NULL
      && g_str_equal (pb_level_get_id (self->level), pb_level_get_id (level)))
    self->pause_id = g_timeout_add_once (EDIT_PAUSE_MS, on_edits_paused, self);
  else
    {
      g_clear_object (&self->texture);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }

  g_clear_pointer (&self->level, pb_level_unref);
  self->level = level != NULL ? pb_level_ref (level) : NULL;
}

void
pb_thumbnail_set_zoom (PbThumbnail *self, double zoom)
{
  self->zoom = zoom;
  self->theme = NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pb_thumbnail_set_crops (PbThumbnail *self, gboolean crops)
{
  self->crops = crops;
  self->theme = NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pb_thumbnail_set_outlined (PbThumbnail *self, GArray *cells)
{
  if (self->outlined == cells)
    return;

  g_clear_pointer (&self->outlined, g_array_unref);
  self->outlined = cells != NULL ? g_array_ref (cells) : NULL;
  self->theme = NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const GArray *
pb_thumbnail_get_outlined (PbThumbnail *self)
{
  return self->outlined;
}
