#include "pb-overwrite-dialog.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define MAX_BODY_CHARS 400
#define SCROLLER_HEIGHT 240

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

/* It may name every file of a long pack. */
static void
set_text (AdwMessageDialog *dialog, const char *text)
{
  GtkWidget *label;

  if (g_utf8_strlen (text, -1) <= MAX_BODY_CHARS)
    {
      adw_message_dialog_set_body (dialog, text);
      return;
    }

  label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                        PANGO_WRAP_WORD_CHAR, "xalign", 0.0, "yalign", 0.0, NULL);
  adw_message_dialog_set_extra_child (
    dialog,
    g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", label, "hscrollbar-policy", GTK_POLICY_NEVER,
                  "overlay-scrolling", FALSE, "min-content-height", SCROLLER_HEIGHT, NULL));
}

void
pb_ask_to_replace (GtkWidget *owner,
                   const char *path,
                   PbReplacement replacement,
                   PbOverwriteFunc overwrite)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (owner)), replacement.heading, NULL));
  Question question = { g_object_ref (owner), g_strdup (path), overwrite };

  set_text (dialog, replacement.text);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "replace", _ ("_Replace"),
                                    NULL);
  adw_message_dialog_set_response_appearance (
    dialog, "replace", replacement.is_routine ? ADW_RESPONSE_SUGGESTED : ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_data (dialog, "response::replace", G_CALLBACK (on_replace),
                         g_memdup2 (&question, sizeof question), question_free, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
pb_ask_to_overwrite (GtkWidget *owner,
                     const char *path,
                     const GError *refusal,
                     PbOverwriteFunc overwrite)
{
  pb_ask_to_replace (owner, path, (PbReplacement){ _ ("Replace What Is There?"), refusal->message },
                     overwrite);
}
