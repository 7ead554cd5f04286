#include "pb-thumbnail.h"

#include "pb-widgets.h"

struct _PbThumbnail
{
  GtkWidget parent_instance;

  PbLevel *level;
  GdkTexture *texture;
  const PbTheme *theme; /* of the texture */
};

G_DEFINE_FINAL_TYPE (PbThumbnail, pb_thumbnail, GTK_TYPE_WIDGET)

static GdkTexture *
render (PbThumbnail *self, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  g_autoptr (GBytes) pixels = NULL;
  PbScene scene = { .level = self->level, .theme = self->theme, .purpose = PB_PURPOSE_THUMBNAIL };

  pb_view_draw_fitted (pb_game_get_view (pb_level_get_game (self->level)), cr, scene,
                       (PbRect){ 0, 0, width, height });
  cairo_surface_flush (surface);

  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
pb_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PbThumbnail *self = PB_THUMBNAIL (widget);
  int scale = gtk_widget_get_scale_factor (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  if (self->level == NULL || width == 0 || height == 0)
    return;

  if (self->texture == NULL || self->theme != pb_get_theme ()
      || gdk_texture_get_width (self->texture) != width * scale
      || gdk_texture_get_height (self->texture) != height * scale)
    {
      g_clear_object (&self->texture);
      self->theme = pb_get_theme ();
      self->texture = render (self, width * scale, height * scale);
    }
  gtk_snapshot_append_texture (snapshot, self->texture,
                               &GRAPHENE_RECT_INIT (0, 0, (float) width, (float) height));
}

static void
pb_thumbnail_dispose (GObject *object)
{
  PbThumbnail *self = PB_THUMBNAIL (object);

  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (pb_thumbnail_parent_class)->dispose (object);
}

static void
pb_thumbnail_class_init (PbThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pb_thumbnail_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = pb_thumbnail_snapshot;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "thumbnail");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pb_thumbnail_init (PbThumbnail *self)
{
  pb_widget_follow_theme (GTK_WIDGET (self));
}

void
pb_thumbnail_set_level (PbThumbnail *self, PbLevel *level)
{
  if (self->level == level)
    return;

  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_object (&self->texture);
  self->level = level != NULL ? pb_level_ref (level) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
