/* Brings testers' results and a live game's tables into the document, and says what became of them.
 */

#include "pb-error.h"
#include "pb-file-chooser.h"
#include "pb-live-table-dialog.h"
#include "pb-testers-dialog.h"
#include "pb-widgets.h"
#include "pb-window-private.h"

#include <glib/gi18n.h>

#define MAX_SHOWN_REMARKS 2
#define MAX_UNSCROLLED_ERRORS 4

static void import_next (PbWindow *self);

/* Messages */

static void
on_show_skipped (GtkWidget *widget, const char *name, GVariant *parameter)
{
  if (PB_WINDOW (widget)->skipped != NULL)
    pb_show_long_message (widget, _ ("Skipped Results"), PB_WINDOW (widget)->skipped);
}

static char *
join_lines (const GPtrArray *lines, guint max_lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (lines->len, max_lines); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (const char *) lines->pdata[i]);
  return g_string_free (text, FALSE);
}

/* A toast would be gone before they are read. */
static void
show_remarks (PbWindow *self, const GPtrArray *remarks)
{
  g_autofree char *first = join_lines (remarks, MAX_SHOWN_REMARKS);

  if (remarks->len == 0)
    return;

  g_free (self->skipped);
  self->skipped = join_lines (remarks, remarks->len);
  pb_notice_bar_show (self->skipped_notice, "%s", first);
  if (remarks->len > 1)
    pb_notice_bar_add_button (self->skipped_notice, _ ("Show _All"), "win.show-skipped");
}

static void
show_errors (PbWindow *self, const GPtrArray *errors)
{
  const char *heading = _ ("Could Not Import the Results");
  g_autoptr (GPtrArray) paragraphs = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *text = NULL;
  gboolean has_other_game = FALSE;

  for (guint i = 0; i < errors->len; i++)
    {
      const GError *error = errors->pdata[i];

      g_ptr_array_add (paragraphs, error->message);
      has_other_game |= g_error_matches (error, PB_ERROR, PB_ERROR_REFUSED);
    }
  if (has_other_game)
    g_ptr_array_add (paragraphs,
                     _ ("Open the pack that the testers played, and drop their results there."));

  text = g_strjoinv ("\n\n", (GStrv) paragraphs->pdata);
  if (errors->len > MAX_UNSCROLLED_ERRORS)
    pb_show_long_message (GTK_WIDGET (self), heading, text);
  else
    pb_show_message (GTK_WIDGET (self), heading, text);
}

/* Testers' files */

static void
import_run (gpointer data, PbWork *work, GError **error)
{
  pb_results_job_read (data, work);
}

static void
import_done (gpointer owner, gpointer data, const GError *error)
{
  PbWindow *self = owner;
  const PbResultsJob *job = data;
  g_autofree char *summary = pb_results_job_describe (job);

  self->is_importing = FALSE;
  pb_notice_bar_hide (self->skipped_notice);
  show_remarks (self, job->remarks);
  if (job->errors->len < job->texts->len)
    {
      pb_playtests_add (pb_document_get_playtests (self->document), job->results, NULL);
      pb_show_toast (GTK_WIDGET (self), FALSE, "%s", summary);
    }
  if (job->errors->len > 0)
    show_errors (self, job->errors);
  import_next (self);
}

/* Tables */

static void
on_table_accepted (PbWindow *self, PbLiveTableDialog *dialog)
{
  const PbResults *results = pb_live_table_dialog_get_results (dialog);
  const PbLiveTable *table = pb_results_get_tables (results)->pdata[0];
  g_autofree char *contents = pb_live_table_describe (table);
  PbMergeCounts counts = { 0 };

  pb_playtests_add (pb_document_get_playtests (self->document), results, &counts);
  if (counts.new_tables > 0)
    pb_show_toast (GTK_WIDGET (self), FALSE, _ ("Imported %s"), contents);
  else
    pb_show_toast (GTK_WIDGET (self), FALSE, _ ("This table is already known, and counts once"));
}

static gboolean
on_table_closed (PbWindow *self)
{
  self->is_choosing_columns = FALSE;
  import_next (self);
  return GDK_EVENT_PROPAGATE;
}

/* Takes @text. */
static void
ask_about_columns (PbWindow *self, PbResultsText *text)
{
  g_autoptr (GError) error = NULL;
  PbLiveTableDialog *dialog = pb_live_table_dialog_new (
    GTK_WINDOW (self), pb_document_get_pack (self->document), text, &error);

  if (dialog == NULL)
    {
      pb_show_error (GTK_WIDGET (self), _ ("Could Not Import the Results"), error);
      return;
    }

  self->is_choosing_columns = TRUE;
  g_signal_connect_object (dialog, "accepted", G_CALLBACK (on_table_accepted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "close-request", G_CALLBACK (on_table_closed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* The queue */

static GPtrArray *
take_testers_texts (GPtrArray *waiting)
{
  GPtrArray *texts = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_results_text_free);

  for (guint i = 0; i < waiting->len;)
    if (((const PbResultsText *) waiting->pdata[i])->is_table)
      i++;
    else
      g_ptr_array_add (texts, g_ptr_array_steal_index (waiting, i));
  return texts;
}

/* All testers' files at once, and then a table at a time. Which runs are new is not known before
 * the stored ones are read. */
static void
import_next (PbWindow *self)
{
  static const PbJobKind job = { import_run, import_done, (GDestroyNotify) pb_results_job_free,
                                 .is_urgent = TRUE };
  g_autoptr (GPtrArray) texts = NULL;

  if (self->is_importing || pb_playtest_store_is_loading (self->store))
    return;

  texts = take_testers_texts (self->waiting_results);
  self->is_importing = texts->len > 0;
  if (self->is_importing)
    pb_job_bar_start (
      self->results_bar, _ ("Replaying the testers’ runs"), PB_JOB_BAR_COUNT_RUNS, &job,
      pb_results_job_new (g_steal_pointer (&texts), pb_document_get_pack (self->document),
                          pb_playtests_get_results (pb_document_get_playtests (self->document))),
      self);

  while (!self->is_importing && !self->is_choosing_columns && self->waiting_results->len > 0)
    ask_about_columns (self, g_ptr_array_steal_index (self->waiting_results, 0));
}

static void
on_import_stopped (PbWindow *self)
{
  self->is_importing = FALSE;
  g_ptr_array_set_size (self->waiting_results, 0);
}

void
pb_window_take_results (PbWindow *self, GPtrArray *texts)
{
  if (self->document == NULL)
    {
      pb_show_message (GTK_WIDGET (self), _ ("Open the Pack First"),
                       _ ("These are players’ results. Open the pack that was played, and then "
                          "drop or paste them on its window."));
      return;
    }

  while (texts->len > 0)
    g_ptr_array_add (self->waiting_results, g_ptr_array_steal_index (texts, 0));
  import_next (self);
}

gboolean
pb_window_is_importing_results (PbWindow *self)
{
  return self->store != NULL && (self->is_importing || pb_playtest_store_is_loading (self->store));
}

/* Actions */

static void
on_files_chosen (GtkWidget *widget, GListModel *files)
{
  pb_window_take_files (PB_WINDOW (widget), files, PB_PLACEMENT_RESULTS);
}

static void
on_import_results (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pb_choose_files (widget,
                   (PbFileRequest){ _ ("Import Testers’ Results or a Live Game’s Table"),
                                    GTK_FILE_CHOOSER_ACTION_OPEN,
                                    pb_document_get_source (PB_WINDOW (widget)->document) },
                   on_files_chosen);
}

static void
on_show_testers (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pb_testers_dialog_present (GTK_WINDOW (widget),
                             pb_document_get_playtests (PB_WINDOW (widget)->document));
}

void
pb_window_class_install_results_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_callback (widget_class, on_import_stopped);
  gtk_widget_class_install_action (widget_class, "win.import-results", NULL, on_import_results);
  gtk_widget_class_install_action (widget_class, "win.show-testers", NULL, on_show_testers);
  gtk_widget_class_install_action (widget_class, "win.show-skipped", NULL, on_show_skipped);
}

void
pb_window_accept_results (PbWindow *self)
{
  self->waiting_results = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_results_text_free);
  g_signal_connect_object (self->store, "changed", G_CALLBACK (import_next), self,
                           G_CONNECT_SWAPPED);
}
