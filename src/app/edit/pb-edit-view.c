#include "pb-edit-view-private.h"
#include "pb-keep-tool.h"
#include "pb-loss-mark.h"
#include "pb-pane-width.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define OUTLINE_PX 2.0

G_DEFINE_FINAL_TYPE (PbEditView, pb_edit_view, ADW_TYPE_BIN)

static void
update_status (PbEditView *self)
{
  const PbCell *hover = pb_canvas_get_hover (self->canvas);
  g_autofree char *zoom = g_strdup_printf (_ ("%d%%"), pb_canvas_get_zoom_percent (self->canvas));
  g_autofree char *description = NULL;
  g_autofree char *position = NULL;
  gboolean can_grab;
  PbLevel *level;

  if (self->level == NULL)
    return;

  level = pb_edit_session_get_level (self->session);
  can_grab = hover != NULL && !pb_edit_session_is_busy (self->session)
             && pb_edit_session_can_grab (self->session, *hover);
  if (self->keyboard_gesture && pb_edit_session_is_busy (self->session))
    description = g_strdup (_ ("Move with the arrow keys. Enter finishes, Esc cancels."));
  else if (hover != NULL)
    description = self->view->describe_cell (pb_level_get_body (level), *hover);
  if (hover != NULL && pb_area_contains (pb_level_get_board (level), *hover))
    position = pb_game_name_cell (pb_level_get_game (level), *hover);

  if (can_grab && description != NULL)
    {
      g_autofree char *piece = description;

      /* Translators: %s describes what is under the pointer. */
      description = g_strdup_printf (_ ("%s · Drag to move"), piece);
    }

  /* A gesture keeps the shape that it began with. */
  if (!pb_edit_session_is_busy (self->session))
    pb_canvas_set_pointer_shape (self->canvas, can_grab ? "grab" : NULL);
  gtk_label_set_text (self->hint, description != NULL
                                    ? description
                                    : _ (pb_edit_session_get_tool (self->session)->hint));
  gtk_label_set_text (self->position, position != NULL ? position : "");
  gtk_button_set_label (self->zoom_button, zoom);
}

void
pb_edit_view_refresh (PbEditView *self)
{
  if (!pb_edit_session_is_busy (self->session))
    pb_inspector_set_selection (self->inspector, pb_edit_session_get_selection (self->session));
  pb_inspector_set_options (self->inspector, pb_edit_session_get_options (self->session));
  pb_edit_view_update_actions (self);
  update_status (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

void
pb_edit_view_commit (PbEditView *self, PbLevel *level)
{
  self->committing = TRUE;
  pb_document_commit_level (self->document, level, NULL);
  self->committing = FALSE;
  pb_edit_view_refresh (self);
}

static void
on_target_changed (PbEditView *self)
{
  const PbFormatTrial *trial = pb_target_watch_get_trial (self->target);
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->tool_buttons));

  for (const PbTool *const *tool = self->editor->tools; *tool != NULL;
       tool++, button = gtk_widget_get_next_sibling (button))
    pb_widget_mark_loss (button, trial, pb_format_trial_loses_tool (trial, *tool));
  pb_widget_mark_loss (GTK_WIDGET (self->size_button), trial, pb_format_trial_loses_size (trial));
}

static void
on_document_changed (PbEditView *self)
{
  PbLevel *level = pb_document_get_level (self->document);
  g_autoptr (PbLevel) old = g_steal_pointer (&self->level);
  g_autofree char *size = NULL;
  gboolean is_another;
  PbArea board;

  if (level == NULL)
    {
      pb_edit_session_cancel (self->session);
      pb_edit_session_select_none (self->session);
      pb_edit_view_update_actions (self);
      return;
    }

  is_another = old == NULL || !g_str_equal (pb_level_get_id (old), pb_level_get_id (level));
  self->level = pb_level_ref (level);
  if (is_another || pb_level_get_body (old) != pb_level_get_body (level))
    {
      g_array_set_size (self->trail, 0);
      g_array_set_size (self->problem_cells, 0);
      gtk_widget_set_visible (
        GTK_WIDGET (self->first_step),
        self->editor->first_step != NULL
          && pb_level_data_equal (level, pb_document_get_blank_level (self->document)));
      /* After an undo, selected cells would hold other tiles than those that were selected. */
      if (!self->committing && self->editor->cells != NULL)
        pb_edit_session_select_none (self->session);
    }

  pb_edit_session_set_level (self->session, level);
  pb_canvas_set_extent (self->canvas,
                        self->view->get_bounds (pb_level_get_body (level), PB_PURPOSE_EDIT),
                        pb_edit_session_get_area (self->session));
  if (is_another)
    {
      pb_edit_session_select_none (self->session);
      pb_canvas_reset (self->canvas);
    }

  board = pb_level_get_board (level);
  size = g_strdup_printf ("%d × %d", board.cols, board.rows);
  /* GTK would build the button's child anew. */
  if (g_strcmp0 (gtk_menu_button_get_label (self->size_button), size) != 0)
    gtk_menu_button_set_label (self->size_button, size);
  pb_edit_view_refresh (self);
}

static const PbSolution *
get_solution_to_draw (PbEditView *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);

  return item != NULL && self->view->draws_solved ? pb_level_item_get_analysis (item)->solution
                                                  : NULL;
}

static void
on_analyzed (PbEditView *self)
{
  if (get_solution_to_draw (self) != self->drawn_solution)
    gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void
draw_mirror_axes (cairo_t *cr, PbArea board, PbFlip mirror)
{
  if (mirror & PB_FLIP_HORIZONTAL)
    {
      cairo_move_to (cr, board.cols / 2.0, -0.4);
      cairo_rel_line_to (cr, 0, board.rows + 0.8);
    }
  if (mirror & PB_FLIP_VERTICAL)
    {
      cairo_move_to (cr, -0.4, board.rows / 2.0);
      cairo_rel_line_to (cr, board.cols + 0.8, 0);
    }
}

static void
draw_preview (PbEditView *self, cairo_t *cr, const PbVariant *variant)
{
  PbScene scene = pb_canvas_make_scene (self->canvas, variant->level, PB_PURPOSE_EDIT);

  scene.overlays = self->overlays;
  scene.hover = NULL;
  self->view->draw_level (cr, &scene);
  pb_edit_view_draw_kept (self, cr, &scene);
  pb_draw_changes (cr, scene.theme, variant->cells, scene.cell_px);
}

static void
on_draw (PbEditView *self, cairo_t *cr)
{
  const PbSolution *solution;
  PbScene scene;
  PbArea marquee;
  double outline;

  if (self->level == NULL)
    return;
  if (pb_edit_view_get_preview (self) != NULL)
    {
      draw_preview (self, cr, pb_edit_view_get_preview (self));
      return;
    }

  scene = pb_canvas_make_scene (self->canvas, pb_edit_session_get_level (self->session),
                                PB_PURPOSE_EDIT);
  scene.overlays = self->overlays;
  solution = get_solution_to_draw (self);
  self->drawn_solution = solution;
  if (solution != NULL && pb_level_get_body (scene.level) == pb_level_get_body (self->level))
    scene.solved = solution->details;
  outline = OUTLINE_PX / scene.cell_px;
  self->view->draw_level (cr, &scene);

  pb_edit_view_draw_kept (self, cr, &scene);
  if (self->shows_trail)
    pb_view_draw_trail (cr, &scene, self->trail);
  pb_draw_cells (cr, self->problem_cells, scene.theme->warning, 1.5 * outline);
  pb_draw_cells (cr, pb_edit_session_get_selected_cells (self->session), scene.theme->accent,
                 outline);

  if (scene.hover != NULL
      && pb_area_contains (pb_edit_session_get_area (self->session), *scene.hover))
    {
      pb_path_rounded (cr, (PbRect){ scene.hover->col, scene.hover->row, 1, 1 }, 0.12);
      pb_stroke (cr, scene.theme->accent, 0.6, outline);
    }

  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 3 * outline, 3 * outline }, 2, 0);
  draw_mirror_axes (cr, pb_level_get_board (self->level),
                    pb_edit_session_get_options (self->session)->mirror);
  if (pb_edit_session_get_marquee (self->session, &marquee))
    cairo_rectangle (cr, marquee.col, marquee.row, marquee.cols, marquee.rows);
  pb_stroke (cr, scene.theme->accent, 0.9, 0.75 * outline);
  cairo_restore (cr);
}

static void
begin_gesture (PbEditView *self, const PbCanvasEvent *event, PbCell cell)
{
  PbGestureFlags flags = (event->button == GDK_BUTTON_SECONDARY ? PB_GESTURE_ERASE : 0)
                         | (event->modifiers & GDK_SHIFT_MASK ? PB_GESTURE_EXTEND : 0);

  g_array_set_size (self->problem_cells, 0);
  if (event->modifiers & GDK_ALT_MASK)
    {
      pb_edit_session_pick (self->session, cell);
      return;
    }

  if (pb_edit_session_get_tool (self->session) == &pb_keep_tool
      && !pb_edit_view_check_keepable (self))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->first_step), FALSE);
  self->keyboard_gesture = event->from_keyboard;
  pb_edit_session_begin (self->session, cell, flags);
  if (event->from_keyboard && !pb_edit_session_get_tool (self->session)->spans)
    pb_edit_view_commit (self, pb_edit_session_finish (self->session));
}

static void
on_pointer (PbEditView *self, const PbCanvasEvent *event)
{
  PbCell cell = pb_point_cell (event->point);
  gboolean continues;

  if (self->level == NULL)
    return;

  continues = pb_edit_session_is_busy (self->session)
              && event->from_keyboard == self->keyboard_gesture;
  if (event->phase == PB_POINTER_PRESS && !(continues && event->from_keyboard))
    begin_gesture (self, event, cell);
  else if (continues && event->phase == PB_POINTER_DRAG)
    pb_edit_session_extend (self->session, cell);
  else if (continues)
    {
      pb_edit_view_commit (self, pb_edit_session_finish (self->session));
      return;
    }
  pb_edit_view_refresh (self);
}

static gboolean
pb_edit_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (PB_EDIT_VIEW (widget)->canvas));
}

static void
pb_edit_view_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (pb_edit_view_parent_class)->root (widget);

  pb_edit_view_guard_gestures (PB_EDIT_VIEW (widget));
}

static void
pb_edit_view_dispose (GObject *object)
{
  PbEditView *self = PB_EDIT_VIEW (object);

  g_clear_object (&self->document);
  g_clear_object (&self->target);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->tools, g_ptr_array_unref);
  g_clear_pointer (&self->session, pb_edit_session_free);
  g_clear_pointer (&self->trail, g_array_unref);
  g_clear_pointer (&self->problem_cells, g_array_unref);

  G_OBJECT_CLASS (pb_edit_view_parent_class)->dispose (object);
}

static void
pb_edit_view_class_init (PbEditViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_edit_view_dispose;
  widget_class->focus = pb_bin_focus_child;
  widget_class->grab_focus = pb_edit_view_grab_focus;
  widget_class->root = pb_edit_view_root;

  g_type_ensure (PB_TYPE_CANVAS);
  g_type_ensure (PB_TYPE_INSPECTOR);
  g_type_ensure (PB_TYPE_RESIZE_POPOVER);
  g_type_ensure (PB_TYPE_VERDICT_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-edit-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbEditView, tool_buttons);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, overlay_menu);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, size_button);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, turns_button);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, resize_popover);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, paned);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, canvas);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, first_step);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, preview_note);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, verdict_bar);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, suggest_bar);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, side);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, hint);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, position);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, zoom_button);
  gtk_widget_class_bind_template_child (widget_class, PbEditView, inspector);
  gtk_widget_class_bind_template_callback (widget_class, on_draw);
  gtk_widget_class_bind_template_callback (widget_class, on_pointer);
  gtk_widget_class_bind_template_callback (widget_class, update_status);
  gtk_widget_class_bind_template_callback (widget_class, pb_canvas_fit);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_resize);
}

static void
pb_edit_view_init (PbEditView *self)
{
  self->trail = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  self->problem_cells = pb_cells_new ();
  self->tools = g_ptr_array_new ();
  self->shows_trail = TRUE;

  gtk_widget_init_template (GTK_WIDGET (self));
  pb_pane_width_track (self->paned, "inspector-width");
}

static void
add_tool_button (PbEditView *self, int index)
{
  const PbTool *tool = self->tools->pdata[index];
  g_autofree char *name = g_strdup_printf (_ ("%s (%c)"), _ (tool->label),
                                           g_ascii_toupper (tool->key));
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "icon-name", tool->icon, "has-frame",
                                    FALSE, "focus-on-click", FALSE, NULL);

  pb_widget_set_name (button, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "edit.tool");
  gtk_box_append (self->tool_buttons, button);
}

void
pb_edit_view_set_document (PbEditView *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  self->target = pb_target_watch_new (document);
  self->editor = pb_game_get_editor (pb_document_get_game (document));
  self->view = pb_game_get_view (pb_document_get_game (document));
  self->session = pb_edit_session_new (self->editor);
  self->overlays = pb_view_get_default_overlays (self->view);

  gtk_widget_set_visible (GTK_WIDGET (self->size_button), self->editor->resize != NULL);
  if (self->editor->first_step != NULL)
    gtk_label_set_text (self->first_step, _ (self->editor->first_step));
  gtk_widget_set_visible (self->turns_button, self->editor->turns);
  for (const PbTool *const *tool = self->editor->tools; *tool != NULL; tool++)
    g_ptr_array_add (self->tools, (gpointer) *tool);
  if (pb_edit_view_has_suggestions (self))
    g_ptr_array_add (self->tools, (gpointer) &pb_keep_tool);
  pb_edit_view_install_actions (self);
  for (guint i = 0; i < self->tools->len; i++)
    add_tool_button (self, (int) i);

  pb_inspector_set_document (self->inspector, document, self->target);
  pb_resize_popover_set_document (self->resize_popover, document);
  pb_verdict_bar_set_document (self->verdict_bar, document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "analyzed", G_CALLBACK (on_analyzed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->target, "changed", G_CALLBACK (on_target_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
}

void
pb_edit_view_set_trail (PbEditView *self, const GArray *events)
{
  g_array_set_size (self->trail, 0);
  g_array_append_vals (self->trail, events->data, events->len);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

void
pb_edit_view_focus_name (PbEditView *self)
{
  pb_edit_view_close_gallery (self);
  pb_inspector_focus_name (self->inspector);
}
