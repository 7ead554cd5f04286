#include "pb-draft-row.h"

#include "pb-recovery.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbDraftRow
{
  AdwActionRow parent_instance;

  GtkWidget *recover_button;
  GtkWidget *damage_icon;

  PbDraft *draft;
};

G_DEFINE_FINAL_TYPE (PbDraftRow, pb_draft_row, ADW_TYPE_ACTION_ROW)

static void
on_recover_clicked (PbDraftRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.recover-listed", "i",
                              gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self)));
}

static void
on_discard_confirmed (PbDraftRow *self)
{
  g_autoptr (PbDraft) draft = g_object_ref (self->draft);

  if (pb_recovery_take (pb_recovery_get_default (), draft))
    pb_draft_remove (draft);
}

static void
on_discard_clicked (PbDraftRow *self)
{
  g_autofree char *title = pb_draft_dup_title (self->draft);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
    GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), _ ("Discard the Draft?"), NULL));

  adw_message_dialog_format_body (dialog, _ ("The unsaved work on “%s” is lost for good."), title);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_object (dialog, "response::discard", G_CALLBACK (on_discard_confirmed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
pb_draft_row_dispose (GObject *object)
{
  g_clear_object (&PB_DRAFT_ROW (object)->draft);

  G_OBJECT_CLASS (pb_draft_row_parent_class)->dispose (object);
}

static void
pb_draft_row_class_init (PbDraftRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_draft_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-draft-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbDraftRow, recover_button);
  gtk_widget_class_bind_template_child (widget_class, PbDraftRow, damage_icon);
  gtk_widget_class_bind_template_callback (widget_class, on_recover_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_discard_clicked);
}

static void
pb_draft_row_init (PbDraftRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe (PbDraft *draft)
{
  const PbDraftContent *content = pb_draft_get_content (draft);
  g_autofree char *time = pb_draft_dup_time (draft);
  g_autofree char *place = NULL;

  if (content->pack == NULL)
    return g_strdup_printf (_ ("This draft is damaged, and has been kept. %s"),
                            pb_draft_get_error (draft)->message);

  place = content->path != NULL ? g_filename_display_name (content->path)
                                : g_strdup (_ (pb_pack_get_game (content->pack)->title));
  return g_strdup_printf ("%s · %s", time, place);
}

GtkWidget *
pb_draft_row_new (PbDraft *draft)
{
  PbDraftRow *self = g_object_new (PB_TYPE_DRAFT_ROW, NULL);
  gboolean is_damaged = pb_draft_get_error (draft) != NULL;
  g_autofree char *title = pb_draft_dup_title (draft);
  g_autofree char *subtitle = describe (draft);

  self->draft = g_object_ref (draft);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), subtitle);
  gtk_widget_set_visible (self->recover_button, !is_damaged);
  gtk_widget_set_visible (self->damage_icon, is_damaged);
  return GTK_WIDGET (self);
}
