#include "pb-resize-popover.h"

#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbResizePopover
{
  GtkPopover parent_instance;

  GtkSpinButton *cols;
  GtkSpinButton *rows;
  GtkGrid *anchors;
  GtkLabel *cut;

  PbDocument *document;
  PbCell anchor;
};

G_DEFINE_FINAL_TYPE (PbResizePopover, pb_resize_popover, GTK_TYPE_POPOVER)

static const PbEditor *
get_editor (PbResizePopover *self)
{
  return pb_game_get_editor (pb_document_get_game (self->document));
}

static PbLevel *
resize (PbResizePopover *self, char **cut)
{
  return pb_editor_resize (get_editor (self), pb_document_get_level (self->document),
                           gtk_spin_button_get_value_as_int (self->cols),
                           gtk_spin_button_get_value_as_int (self->rows), self->anchor, cut);
}

static void
update_cut (PbResizePopover *self)
{
  g_autofree char *cut = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  pb_level_unref (resize (self, &cut));
  gtk_label_set_text (self->cut, cut != NULL ? cut : _ ("Nothing is cut off"));
  pb_widget_set_tone (GTK_WIDGET (self->cut), cut != NULL ? PB_TONE_NEUTRAL : PB_TONE_NONE);
}

static void
pb_resize_popover_show (GtkWidget *widget)
{
  PbResizePopover *self = PB_RESIZE_POPOVER (widget);
  PbArea board = pb_level_get_board (pb_document_get_level (self->document));

  /* Before showing selects the first field. Changing selected text gives up X11's primary
   * selection, and the late notice of that would deselect the field again. */
  gtk_spin_button_set_value (self->cols, board.cols);
  gtk_spin_button_set_value (self->rows, board.rows);
  GTK_WIDGET_CLASS (pb_resize_popover_parent_class)->show (widget);

  update_cut (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->cols));
  gtk_editable_select_region (GTK_EDITABLE (self->cols), 0, -1);
}

static void
on_anchor_toggled (PbResizePopover *self, GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  gtk_grid_query_child (self->anchors, GTK_WIDGET (button), &self->anchor.col, &self->anchor.row,
                        NULL, NULL);
  update_cut (self);
}

static void
on_apply (PbResizePopover *self)
{
  g_autofree char *cut = NULL;

  gtk_spin_button_update (self->cols);
  gtk_spin_button_update (self->rows);
  gtk_popover_popdown (GTK_POPOVER (self));

  pb_document_commit_level (self->document, resize (self, &cut), NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
  if (cut != NULL)
    pb_show_toast (GTK_WIDGET (self), TRUE, "%s", cut);
}

static void
pb_resize_popover_dispose (GObject *object)
{
  g_clear_object (&PB_RESIZE_POPOVER (object)->document);

  G_OBJECT_CLASS (pb_resize_popover_parent_class)->dispose (object);
}

static void
pb_resize_popover_class_init (PbResizePopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_resize_popover_dispose;
  widget_class->show = pb_resize_popover_show;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-resize-popover.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbResizePopover, cols);
  gtk_widget_class_bind_template_child (widget_class, PbResizePopover, rows);
  gtk_widget_class_bind_template_child (widget_class, PbResizePopover, anchors);
  gtk_widget_class_bind_template_child (widget_class, PbResizePopover, cut);
  gtk_widget_class_bind_template_callback (widget_class, update_cut);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
}

static void
pb_resize_popover_init (PbResizePopover *self)
{
  static const PbChoice anchors[] = {
    { "↖", N_ ("Top Left") },    { "↑", N_ ("Top") },    { "↗", N_ ("Top Right") },
    { "←", N_ ("Left") },        { "•", N_ ("Centre") }, { "→", N_ ("Right") },
    { "↙", N_ ("Bottom Left") }, { "↓", N_ ("Bottom") }, { "↘", N_ ("Bottom Right") },
  };
  GtkWidget *first = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));

  for (int i = 0; i < 2; i++)
    {
      GtkSpinButton *spin = i == 0 ? self->cols : self->rows;

      pb_spin_button_follow_typing (spin);
      g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                                G_CALLBACK (on_apply), self);
    }

  for (int i = 0; i < (int) G_N_ELEMENTS (anchors); i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", anchors[i].value, "group",
                                        first, "active", i == 0, NULL);

      pb_widget_set_name (button, _ (anchors[i].label));
      gtk_grid_attach (self->anchors, button, i % 3, i / 3, 1, 1);
      g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_anchor_toggled), self);
      first = first != NULL ? first : button;
    }
}

void
pb_resize_popover_set_document (PbResizePopover *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  gtk_spin_button_set_range (self->cols, get_editor (self)->min_side, get_editor (self)->max_side);
  gtk_spin_button_set_range (self->rows, get_editor (self)->min_side, get_editor (self)->max_side);
}
