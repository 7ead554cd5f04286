#include "pb-overwrite-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define MAX_TEXT_HEIGHT 240

typedef struct
{
  GtkWidget *owner;
  char *path;
  PbOverwriteFunc overwrite;
} Question;

static void
question_free (gpointer data, GClosure *closure)
{
  Question *question = data;

  g_object_unref (question->owner);
  g_free (question->path);
  g_free (question);
}

static void
on_replace (AdwMessageDialog *dialog, const char *response, Question *question)
{
  if (gtk_widget_get_realized (question->owner))
    question->overwrite (question->owner, question->path);
}

void
pb_ask_to_overwrite (GtkWidget *owner,
                     const char *path,
                     const GError *refusal,
                     PbOverwriteFunc overwrite)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (
    GTK_WINDOW (gtk_widget_get_root (owner)), _ ("Replace What Is There?"), NULL));
  Question question = { g_object_ref (owner), g_strdup (path), overwrite };
  /* It may name every file of a long pack. */
  GtkWidget *text = g_object_new (GTK_TYPE_LABEL, "label", refusal->message, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER,
                                  "max-width-chars", 40, NULL);

  adw_message_dialog_set_extra_child (
    dialog,
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", text, "hscrollbar-policy", GTK_POLICY_NEVER,
                  "propagate-natural-height", TRUE, "max-content-height", MAX_TEXT_HEIGHT, NULL));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "replace", _ ("_Replace"),
                                    NULL);
  adw_message_dialog_set_response_appearance (dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_data (dialog, "response::replace", G_CALLBACK (on_replace),
                         g_memdup2 (&question, sizeof question), question_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}
