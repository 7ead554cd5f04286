#include "pb-culling.h"

/* These return a new reference, or NULL if nothing is left. The tree keeps its shape, and what is
 * wholly in sight its identity, so that GTK still finds what has changed since the last frame.
 * @clip is the nearest one around @node, or NULL. */
static GskRenderNode *cull (GskRenderNode *node, const graphene_rect_t *clip);

static GskRenderNode *
cull_clip (GskRenderNode *node)
{
  const graphene_rect_t *clip = gsk_clip_node_get_clip (node);
  g_autoptr (GskRenderNode) child = cull (gsk_clip_node_get_child (node), clip);

  if (child == gsk_clip_node_get_child (node))
    return gsk_render_node_ref (node);
  return child != NULL ? gsk_clip_node_new (child, clip) : NULL;
}

static GskRenderNode *
cull_transform (GskRenderNode *node, const graphene_rect_t *clip)
{
  GskTransform *transform = gsk_transform_node_get_transform (node);
  g_autoptr (GskRenderNode) child = NULL;
  graphene_rect_t inner_clip;
  float dx;
  float dy;

  if (gsk_transform_get_category (transform) < GSK_TRANSFORM_CATEGORY_2D_TRANSLATE)
    return gsk_render_node_ref (node);

  gsk_transform_to_translate (transform, &dx, &dy);
  if (clip != NULL)
    graphene_rect_offset_r (clip, -dx, -dy, &inner_clip);
  child = cull (gsk_transform_node_get_child (node), clip != NULL ? &inner_clip : NULL);
  if (child == gsk_transform_node_get_child (node))
    return gsk_render_node_ref (node);
  return child != NULL ? gsk_transform_node_new (child, transform) : NULL;
}

static GskRenderNode *
cull_container (GskRenderNode *node, const graphene_rect_t *clip)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (
    (GDestroyNotify) gsk_render_node_unref);
  gboolean is_same = TRUE;

  for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
    {
      GskRenderNode *child = cull (gsk_container_node_get_child (node, i), clip);

      is_same = is_same && child == gsk_container_node_get_child (node, i);
      if (child != NULL)
        g_ptr_array_add (kept, child);
    }

  if (is_same)
    return gsk_render_node_ref (node);
  return kept->len > 0 ? gsk_container_node_new ((GskRenderNode **) kept->pdata, kept->len) : NULL;
}

static GskRenderNode *
cull (GskRenderNode *node, const graphene_rect_t *clip)
{
  GskRenderNodeType type = gsk_render_node_get_node_type (node);
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (node, &bounds);
  if (clip != NULL && !graphene_rect_intersection (clip, &bounds, NULL))
    return NULL;

  if (type == GSK_CLIP_NODE)
    return cull_clip (node);
  if (type == GSK_TRANSFORM_NODE)
    return cull_transform (node, clip);
  if (type == GSK_CONTAINER_NODE)
    return cull_container (node, clip);
  return gsk_render_node_ref (node);
}

static void
snapshot_children (GtkWidget *widget, GtkSnapshot *snapshot)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_snapshot_child (widget, child, snapshot);
}

void
pb_snapshot_culled (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkSnapshot *children = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) whole = NULL;
  g_autoptr (GskRenderNode) in_sight = NULL;

  snapshot_children (widget, children);
  whole = gtk_snapshot_free_to_node (children);
  in_sight = whole != NULL ? cull (whole, NULL) : NULL;
  if (in_sight != NULL)
    gtk_snapshot_append_node (snapshot, in_sight);
}

void
pb_snapshot_as_one (GtkWidget *widget, GtkSnapshot *snapshot)
{
  /* It paints nothing, but no two of its kind are taken for the same. */
  g_autoptr (GskRenderNode) cover = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (
    0, 0, (float) gtk_widget_get_width (widget), (float) gtk_widget_get_height (widget)));

  gtk_snapshot_append_node (snapshot, cover);
  snapshot_children (widget, snapshot);
}
