#include "pb-notice-bar.h"

#include "pb-text.h"
#include "pb-widgets.h"

struct _PbNoticeBar
{
  AdwBin parent_instance;

  GtkLabel *label;
  GtkBox *buttons;
};

G_DEFINE_FINAL_TYPE (PbNoticeBar, pb_notice_bar, ADW_TYPE_BIN)

static guint dismissed_signal;

static void
on_close_clicked (PbNoticeBar *self)
{
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
  pb_notice_bar_hide (self);
  g_signal_emit (self, dismissed_signal, 0);
}

static void
pb_notice_bar_class_init (PbNoticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  dismissed_signal = g_signal_new ("dismissed", PB_TYPE_NOTICE_BAR, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-notice-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbNoticeBar, label);
  gtk_widget_class_bind_template_child (widget_class, PbNoticeBar, buttons);
  gtk_widget_class_bind_template_callback (widget_class, on_close_clicked);
}

static void
pb_notice_bar_init (PbNoticeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_notice_bar_show (PbNoticeBar *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);

  gtk_label_set_text (self->label, text);
  pb_box_clear (self->buttons);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

void
pb_notice_bar_add_lines (PbNoticeBar *self, const GPtrArray *lines)
{
  gboolean is_shown = gtk_widget_get_visible (GTK_WIDGET (self));
  g_auto (GStrv) shown = g_strsplit (is_shown ? gtk_label_get_text (self->label) : "", "\n", -1);
  g_autoptr (GPtrArray) all = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  g_autofree char *text = NULL;

  if (lines->len == 0)
    return;

  for (guint i = 0; shown[i] != NULL; i++)
    g_ptr_array_add (all, g_strdup (shown[i]));
  for (guint i = 0; i < lines->len; i++)
    pb_text_add_once (all, g_strdup (lines->pdata[i]));
  text = g_strjoinv ("\n", (char **) all->pdata);
  pb_notice_bar_show (self, "%s", text);
}

void
pb_notice_bar_add_button (PbNoticeBar *self, const char *label, const char *action)
{
  gtk_box_append (self->buttons,
                  g_object_new (GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE,
                                "focus-on-click", FALSE, "action-name", action, NULL));
}

void
pb_notice_bar_hide (PbNoticeBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
