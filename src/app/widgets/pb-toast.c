#include "pb-toast.h"

#include "pb-widgets.h"

#define SHOWN_MS 4000

struct _PbToast
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkLabel *label;
  GtkWidget *undo_button;

  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (PbToast, pb_toast, ADW_TYPE_BIN)

/* While it fades out, it takes no input. */
static void
set_shown (PbToast *self, gboolean shown)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  gtk_revealer_set_reveal_child (self->revealer, shown);
  gtk_widget_set_can_target (GTK_WIDGET (self), shown);
  gtk_widget_set_can_focus (GTK_WIDGET (self), shown);
}

static void
dismiss (PbToast *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
  set_shown (self, FALSE);
}

static gboolean
on_timeout (gpointer user_data)
{
  PbToast *self = user_data;

  if (gtk_widget_get_state_flags (GTK_WIDGET (self))
      & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN))
    return G_SOURCE_CONTINUE;

  self->timeout_id = 0;
  dismiss (self);
  return G_SOURCE_REMOVE;
}

static void
pb_toast_dispose (GObject *object)
{
  g_clear_handle_id (&PB_TOAST (object)->timeout_id, g_source_remove);

  G_OBJECT_CLASS (pb_toast_parent_class)->dispose (object);
}

static void
pb_toast_class_init (PbToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_toast_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-toast.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbToast, revealer);
  gtk_widget_class_bind_template_child (widget_class, PbToast, label);
  gtk_widget_class_bind_template_child (widget_class, PbToast, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
pb_toast_init (PbToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_toast_show (PbToast *self, const char *text, gboolean undoable)
{
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (self->undo_button, undoable);
  set_shown (self, TRUE);
  self->timeout_id = g_timeout_add (SHOWN_MS, on_timeout, self);
}

void
pb_toast_withdraw_undo (PbToast *self)
{
  if (gtk_widget_get_visible (self->undo_button))
    dismiss (self);
}
