#include "pb-setup-dialog.h"

#include "pb-job.h"
#include "pb-marks.h"
#include "pb-overwrite-dialog.h"
#include "pb-question-list.h"
#include "pb-setup-preview.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define WIDTH_PX 1000
#define MIN_HEIGHT_PX 600
#define MAX_HEIGHT_PX 860
#define MARGIN_PX 60

struct _PbSetupDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkStack *pages;
  AdwStatusPage *failure;
  GtkEditable *name;
  PbQuestionList *questions;
  PbSetupPreview *preview;
  GtkImage *status_mark;
  GtkLabel *status;
  GtkWidget *next_button;
  GtkButton *import_button;

  PbFormatSetup *setup; /* NULL until the examples are read */
  PbGuess *guess;       /* the one that is shown */
  PbSetupReading *reading;
  char *complaint; /* why the latest answer led to no guess, or NULL */
  PbJob *job;
  gboolean is_requested; /* the adapter is to be saved as soon as it is written and tried */
  gboolean has_answers;  /* which closing would lose */
  gboolean is_revision;  /* of a saved format, with no files to import */

  char *located_id; /* of the question whose cells are outlined, or NULL */
  PbJob *contrast_job;
};

G_DEFINE_FINAL_TYPE (PbSetupDialog, pb_setup_dialog, ADW_TYPE_WINDOW)

static guint saved_signal;

/* What keeps the import */

/* NULL if nothing does. */
static char *
describe_obstacle (PbSetupDialog *self)
{
  guint n_open = pb_question_list_count_open (self->questions);

  if (self->complaint != NULL)
    return g_strdup (self->complaint);
  if (n_open > 0)
    return g_strdup_printf (ngettext ("%u question is open. Answer it to go on.",
                                      "%u questions are open. Answer them to go on.", n_open),
                            n_open);
  if (self->reading->import == NULL)
    return g_strdup (_ ("A file cannot be read with these answers. Change one to go on."));
  if (*self->setup->title == '\0')
    return g_strdup (_ ("Give the format a name to go on."));
  if (pb_format_setup_has_taken_title (self->setup))
    return g_strdup (_ ("Another of your formats has this name. Change it to go on."));
  return NULL;
}

static guint
count_flawed_levels (PbSetupDialog *self)
{
  guint count = 0;

  for (guint i = 0; i < self->reading->problems->len; i++)
    count += pb_setup_reading_has_errors_at (self->reading, i);
  return count;
}

static char *
describe_outcome (PbSetupDialog *self)
{
  guint n_flawed = count_flawed_levels (self);
  guint n_levels = self->reading->problems->len;

  if (self->is_revision)
    return g_strdup (_ ("The answers apply to the files that you open from now on."));
  if (n_flawed > 0)
    return g_strdup_printf (
      ngettext ("Read this way, %u level has errors. Check the guesses, which Import confirms.",
                "Read this way, %u levels have errors. Check the guesses, which Import confirms.",
                n_flawed),
      n_flawed);
  return g_strdup_printf (ngettext ("%u level is ready. Import confirms the guesses.",
                                    "%u levels are ready. Import confirms the guesses.", n_levels),
                          n_levels);
}

/* Returns whether the import is possible. */
static gboolean
update_status (PbSetupDialog *self)
{
  g_autofree char *obstacle = describe_obstacle (self);
  g_autofree char *outcome = describe_outcome (self);
  gboolean has_open = pb_question_list_count_open (self->questions) > 0;
  gboolean has_flaws = count_flawed_levels (self) > 0;

  gtk_label_set_text (self->status, obstacle != NULL ? obstacle : outcome);
  if (has_open && self->complaint == NULL)
    pb_image_set_mark (self->status_mark, (PbMark){ "pb-unknown-symbolic", PB_TONE_NEUTRAL });
  else if (obstacle != NULL)
    pb_image_set_severity (self->status_mark, PB_SEVERITY_ERROR);
  else
    pb_image_set_severity (self->status_mark, has_flaws ? PB_SEVERITY_WARNING : PB_SEVERITY_NONE);

  gtk_widget_set_visible (self->next_button, has_open || has_flaws);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.accept", obstacle == NULL);
  return obstacle == NULL;
}

static void
on_show_next (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbSetupDialog *self = PB_SETUP_DIALOG (widget);

  if (pb_question_list_count_open (self->questions) > 0)
    pb_question_list_focus_next_open (self->questions);
  else
    pb_setup_preview_show_next_with_errors (self->preview);
}

/* Saving */

static void replace (GtkWidget *widget, const char *path);

static void
ask_to_replace (PbSetupDialog *self)
{
  PbReplacement replacement = {
    _ ("Replace What Is There?"),
    _ ("You have an adapter for these files already. It will be kept, with “~” after its name, "
       "but changes that were made to its code will not be in the new one."),
  };

  pb_ask_to_replace (GTK_WIDGET (self), NULL, replacement, replace);
}

static void
save (PbSetupDialog *self, gboolean may_replace)
{
  g_autoptr (GError) error = NULL;
  const PbAdapterFile *file = pb_format_setup_save (self->setup, self->guess, may_replace, &error);

  if (file != NULL)
    {
      g_signal_emit (self, saved_signal, 0, file);
      gtk_window_destroy (GTK_WINDOW (self));
    }
  else if (!may_replace && g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_EXIST))
    ask_to_replace (self);
  else
    pb_show_error (GTK_WIDGET (self), _ ("Could Not Save the Format"), error);
}

static void
replace (GtkWidget *widget, const char *path)
{
  save (PB_SETUP_DIALOG (widget), TRUE);
}

/* Closing */

static void
on_discard (GtkWindow *window, const char *response, AdwMessageDialog *dialog)
{
  /* GTK looks at a dialog's parent until the dialog is freed. */
  g_object_set_data_full (G_OBJECT (dialog), "pb-parent", g_object_ref (window), g_object_unref);
  gtk_window_destroy (window);
}

static gboolean
pb_setup_dialog_close_request (GtkWindow *window)
{
  AdwMessageDialog *dialog;

  if (!PB_SETUP_DIALOG (window)->has_answers)
    return GTK_WINDOW_CLASS (pb_setup_dialog_parent_class)->close_request (window);

  dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (window, _ ("Discard Your Answers?"),
                            _ ("The answers that you have just given are not saved.")));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Keep Answering"), "discard",
                                    _ ("_Discard"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "close");
  g_signal_connect_object (dialog, "response::discard", G_CALLBACK (on_discard), window,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  return TRUE;
}

/* Outlining a code's cells */

static void
job_run (gpointer job, PbWork *work, GError **error)
{
  pb_setup_job_run (job, work, error);
}

static void
contrast_done (gpointer owner, gpointer data, const GError *error)
{
  const PbSetupReading *reading = ((PbSetupJob *) data)->reading;

  if (reading != NULL && reading->import != NULL)
    pb_setup_preview_set_contrast (PB_SETUP_DIALOG (owner)->preview, reading->import->pack);
}

static void
locate_cells (PbSetupDialog *self)
{
  static const PbJobKind kind = { job_run, contrast_done, (GDestroyNotify) pb_setup_job_free,
                                  .is_urgent = TRUE };
  PbSetupJob *job = self->located_id != NULL
                      ? pb_setup_job_new_contrast (self->setup, self->guess, self->located_id)
                      : NULL;

  pb_job_cancel (&self->contrast_job);
  pb_setup_preview_set_contrast (self->preview, NULL);
  if (job != NULL)
    pb_job_start (&self->contrast_job, &kind, job, self);
}

static void
on_locate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbSetupDialog *self = PB_SETUP_DIALOG (widget);
  const char *id;

  g_variant_get (parameter, "m&s", &id);
  if (!gtk_widget_get_mapped (widget) || g_strcmp0 (id, self->located_id) == 0)
    return;

  g_free (self->located_id);
  self->located_id = g_strdup (id);
  locate_cells (self);
}

/* Guessing */

static void
show_failure (PbSetupDialog *self, const GError *error)
{
  g_autofree char *markup = g_markup_escape_text (error->message, -1);

  adw_status_page_set_description (self->failure, markup);
  gtk_stack_set_visible_child_name (self->pages, "failure");
}

static void
show_guess (PbSetupDialog *self, PbSetupJob *job)
{
  g_autoptr (PbGuess) old_guess = self->guess;
  g_autoptr (PbSetupReading) old_reading = self->reading;

  self->guess = g_steal_pointer (&job->guess);
  self->reading = g_steal_pointer (&job->reading);
  pb_question_list_set_guess (self->questions, self->guess,
                              self->reading->import != NULL ? self->reading->import->remarks
                                                            : NULL);
  pb_setup_preview_set_reading (self->preview, self->reading);
  locate_cells (self);
}

static char *
describe_examples (const PbExamples *examples)
{
  guint length = pb_examples_get_length (examples);
  const char *name = pb_examples_get_source (examples, 0).name;

  if (length > 1)
    return g_strdup_printf (ngettext ("%u file", "%u files", length), length);
  return g_strdup (name != NULL ? name : _ ("Pasted text"));
}

static void
begin (PbSetupDialog *self, PbSetupJob *job)
{
  g_autofree char *examples = describe_examples (job->setup->given);

  gtk_editable_set_text (self->name, job->setup->title);
  self->setup = g_steal_pointer (&job->setup);
  adw_window_title_set_subtitle (self->title, examples);
  gtk_stack_set_visible_child_name (self->pages, "questions");
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_editable_select_region (self->name, 0, -1);
}

static void
job_done (gpointer owner, gpointer data, const GError *error)
{
  PbSetupDialog *self = owner;
  gboolean is_requested = self->is_requested;

  if (self->setup == NULL && error != NULL)
    {
      show_failure (self, error);
      return;
    }

  if (self->setup == NULL)
    begin (self, data);
  if (error == NULL)
    show_guess (self, data);
  g_free (self->complaint);
  self->complaint = error != NULL ? g_strdup (error->message) : NULL;

  self->is_requested = FALSE;
  if (update_status (self) && is_requested)
    save (self, FALSE);
}

static void
start_job (PbSetupDialog *self, PbSetupJob *job)
{
  static const PbJobKind kind = { job_run, job_done, (GDestroyNotify) pb_setup_job_free,
                                  .is_urgent = TRUE };

  pb_job_start (&self->job, &kind, job, self);
}

/* An answer may raise other questions, so nothing can be confirmed meanwhile. */
static void
guess_again (PbSetupDialog *self)
{
  start_job (self, pb_setup_job_new (self->setup));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.accept", FALSE);
  pb_image_set_pending (self->status_mark);
  gtk_label_set_text (self->status, _ ("Reading the levels"));
}

static void
on_answer (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbSetupDialog *self = PB_SETUP_DIALOG (widget);
  const char *id;
  const char *value;

  g_variant_get (parameter, "(&s&s)", &id, &value);
  pb_format_setup_answer (self->setup, id, value);
  self->has_answers = TRUE;
  self->is_requested = FALSE;
  guess_again (self);
}

static void
on_name_changed (PbSetupDialog *self)
{
  if (self->setup == NULL)
    return;

  pb_format_setup_set_title (self->setup, gtk_editable_get_text (self->name));
  self->is_requested = FALSE;
  if (self->job == NULL)
    update_status (self);
}

/* The name is part of the adapter, which is therefore written once more. */
static void
on_accept (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbSetupDialog *self = PB_SETUP_DIALOG (widget);

  self->is_requested = TRUE;
  guess_again (self);
}

static void
pb_setup_dialog_unrealize (GtkWidget *widget)
{
  pb_job_cancel (&PB_SETUP_DIALOG (widget)->job);
  pb_job_cancel (&PB_SETUP_DIALOG (widget)->contrast_job);

  GTK_WIDGET_CLASS (pb_setup_dialog_parent_class)->unrealize (widget);
}

static void
pb_setup_dialog_finalize (GObject *object)
{
  PbSetupDialog *self = PB_SETUP_DIALOG (object);

  pb_job_cancel (&self->job);
  g_clear_pointer (&self->setup, pb_format_setup_free);
  g_clear_pointer (&self->guess, pb_guess_free);
  g_clear_pointer (&self->reading, pb_setup_reading_free);
  g_free (self->complaint);
  g_free (self->located_id);

  G_OBJECT_CLASS (pb_setup_dialog_parent_class)->finalize (object);
}

static void
pb_setup_dialog_class_init (PbSetupDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_setup_dialog_finalize;
  widget_class->unrealize = pb_setup_dialog_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = pb_setup_dialog_close_request;
  saved_signal = g_signal_new ("saved", PB_TYPE_SETUP_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (PB_TYPE_QUESTION_LIST);
  g_type_ensure (PB_TYPE_SETUP_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-setup-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbSetupDialog, title);
  gtk_widget_class_bind_template_child (widget_class, PbSetupDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, PbSetupDialog, failure);
  gtk_widget_class_bind_template_child (widget_class, PbSetupDialog, name);
  gtk_widget_class_bind_template_child (widget_class, PbSetupDialog, questions);
  gtk_widget_class_bind_template_child (widget_class, PbSetupDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, PbSetupDialog, status_mark);
  gtk_widget_class_bind_template_child (widget_class, PbSetupDialog, status);
  gtk_widget_class_bind_template_child (widget_class, PbSetupDialog, next_button);
  gtk_widget_class_bind_template_child (widget_class, PbSetupDialog, import_button);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_install_action (widget_class, "dialog.answer", "(ss)", on_answer);
  gtk_widget_class_install_action (widget_class, "dialog.locate", "ms", on_locate);
  gtk_widget_class_install_action (widget_class, "dialog.show-next", NULL, on_show_next);
  gtk_widget_class_install_action (widget_class, "dialog.accept", NULL, on_accept);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pb_setup_dialog_init (PbSetupDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.accept", FALSE);
}

static PbSetupDialog *
dialog_new (GtkWindow *parent, PbSetupJob *first)
{
  PbSetupDialog *self = g_object_new (PB_TYPE_SETUP_DIALOG, "transient-for", parent, NULL);

  gtk_window_set_default_size (
    GTK_WINDOW (self), WIDTH_PX,
    CLAMP (gtk_widget_get_height (GTK_WIDGET (parent)) - MARGIN_PX, MIN_HEIGHT_PX, MAX_HEIGHT_PX));
  start_job (self, first);
  return self;
}

PbSetupDialog *
pb_setup_dialog_new (GtkWindow *parent, const char *const *paths, const char *text)
{
  return dialog_new (parent, pb_setup_job_new_first (paths, text));
}

PbSetupDialog *
pb_setup_dialog_new_revision (GtkWindow *parent, const PbFormat *format)
{
  PbSetupDialog *self = dialog_new (parent, pb_setup_job_new_revision (format));

  self->is_revision = TRUE;
  gtk_button_set_label (self->import_button, _ ("_Save"));
  return self;
}
