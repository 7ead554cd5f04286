#include "pb-pack-cell.h"

#include "pb-widgets.h"

struct _PbPackCell
{
  GtkBox parent_instance;

  GtkImage *mark; /* only in the verdict's column */
  GtkLabel *label;
  GtkWidget *entry; /* made when it is first needed: a table has thousands of cells */

  PbDocument *document;
  PbPackColumn column;
  PbLevelItem *item;
};

G_DEFINE_FINAL_TYPE (PbPackCell, pb_pack_cell, GTK_TYPE_BOX)

static gboolean
is_editing (PbPackCell *self)
{
  return self->entry != NULL && !gtk_widget_get_visible (GTK_WIDGET (self->label));
}

static void
stop_editing (PbPackCell *self)
{
  if (!is_editing (self))
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->label), TRUE);
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (gtk_widget_get_parent (gtk_widget_get_parent (GTK_WIDGET (self))));
  gtk_widget_set_visible (self->entry, FALSE);

  /* The label was hidden during a press, so GTK never ends that press for the widgets around it. */
  for (GtkWidget *widget = GTK_WIDGET (self); !GTK_IS_COLUMN_VIEW (widget) && widget != NULL;
       widget = gtk_widget_get_parent (widget))
    gtk_widget_unset_state_flags (widget, GTK_STATE_FLAG_ACTIVE);
}

static void
commit (PbPackCell *self)
{
  int index = is_editing (self) ? pb_document_find_item (self->document, self->item) : -1;
  g_autoptr (GError) error = NULL;
  const char *text;
  GPtrArray *levels;

  stop_editing (self);
  if (index < 0
      || g_str_equal (text = gtk_editable_get_text (GTK_EDITABLE (self->entry)),
                      gtk_label_get_text (self->label)))
    return;

  levels = pb_document_new_replacements (self->document);
  levels->pdata[index] = pb_pack_column_edit (self->column, pb_level_item_get_level (self->item),
                                              text, &error);
  if (error != NULL)
    pb_show_toast (GTK_WIDGET (self), FALSE, "%s", error->message);
  pb_document_commit_levels (self->document, levels);
}

static gboolean
commit_if_shown (gpointer self)
{
  if (gtk_widget_get_root (self) != NULL)
    commit (self);
  return G_SOURCE_REMOVE;
}

/* Later: the entry must not be hidden while the focus is on its way out. */
static void
on_focus_leave (PbPackCell *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, commit_if_shown, g_object_ref (self), g_object_unref);
}

static gboolean
on_key_pressed (PbPackCell *self, guint keyval)
{
  if (keyval == GDK_KEY_Escape)
    stop_editing (self);
  return keyval == GDK_KEY_Escape;
}

static void
make_entry (PbPackCell *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->entry = g_object_new (GTK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, "hexpand",
                              TRUE, NULL);
  g_signal_connect_swapped (self->entry, "activate", G_CALLBACK (commit), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_leave), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (self->entry, focus);
  gtk_widget_add_controller (self->entry, keys);
  gtk_box_append (GTK_BOX (self), self->entry);
}

static void
on_pressed (PbPackCell *self, int n_press, double x, double y, GtkGesture *gesture)
{
  if (n_press != 2 || is_editing (self)
      || !pb_pack_column_is_editable (self->column, pb_level_item_get_level (self->item)))
    return;

  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->entry == NULL)
    make_entry (self);

  gtk_editable_set_text (GTK_EDITABLE (self->entry), gtk_label_get_text (self->label));
  gtk_widget_set_visible (GTK_WIDGET (self->label), FALSE);
  gtk_widget_set_visible (self->entry, TRUE);
  gtk_widget_grab_focus (self->entry);
}

static void
pb_pack_cell_dispose (GObject *object)
{
  g_clear_object (&PB_PACK_CELL (object)->item);

  G_OBJECT_CLASS (pb_pack_cell_parent_class)->dispose (object);
}

static void
pb_pack_cell_class_init (PbPackCellClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pb_pack_cell_dispose;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "packcell");
}

static void
pb_pack_cell_init (PbPackCell *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "single-line-mode", TRUE, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

PbPackCell *
pb_pack_cell_new (PbDocument *document, PbPackColumn column)
{
  PbPackCell *self = g_object_new (PB_TYPE_PACK_CELL, NULL);

  self->document = document;
  self->column = column;
  if (column.kind == PB_COLUMN_NAME)
    g_object_set (self->label, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 10,
                  "max-width-chars", 18, NULL);
  if (column.kind == PB_COLUMN_VERDICT)
    {
      self->mark = GTK_IMAGE (gtk_image_new ());
      gtk_box_prepend (GTK_BOX (self), GTK_WIDGET (self->mark));
    }
  return self;
}

void
pb_pack_cell_set_item (PbPackCell *self, PbLevelItem *item)
{
  if (g_set_object (&self->item, item))
    stop_editing (self);
}

void
pb_pack_cell_update (PbPackCell *self, const PbPackSurvey *survey)
{
  PbTone tone;
  g_autofree char *text = pb_pack_column_dup_text (self->column, survey, self->item, &tone);

  if (g_str_equal (text, gtk_label_get_text (self->label)))
    return;

  gtk_label_set_text (self->label, text);
  pb_widget_set_tone (GTK_WIDGET (self->label), tone);
  if (self->mark != NULL)
    pb_image_set_verdict (self->mark, self->item);
}
