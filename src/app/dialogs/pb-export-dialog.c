#include "pb-export-dialog.h"

#include "pb-adapters.h"
#include "pb-contact-sheet.h"
#include "pb-export-consent.h"
#include "pb-export-job.h"
#include "pb-export-memory.h"
#include "pb-file-chooser.h"
#include "pb-file-names.h"
#include "pb-job-bar.h"
#include "pb-obstacle-list.h"
#include "pb-progress.h"
#include "pb-source-file.h"
#include "pb-web-page.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* "Export Again" shows the dialog if it takes longer than this. */
#define QUIET_MS 400

typedef enum
{
  STAGE_CHECKING,
  STAGE_STOPPED, /* the check was; exporting takes it up again */
  STAGE_FAILED,  /* the format cannot be written */
  STAGE_CHECKED,
  STAGE_WRITING,
} Stage;

struct _PbExportDialog
{
  AdwWindow parent_instance;

  AdwComboRow *format_row;
  GtkEditable *destination;
  GtkEditable *names;
  GtkLabel *destination_note;
  AdwActionRow *losses_row;
  AdwActionRow *remarks_row;
  GtkWidget *obstacle_group;
  GtkListBox *obstacle_list;
  GtkSwitch *force;
  GtkWidget *export_button;
  PbJobBar *job_bar;

  PbDocument *document;
  PbPack *pack; /* the document's when the check began */
  GPtrArray *formats;
  Stage stage;
  PbExport *export; /* what passed through the check; NULL before, and for a contact sheet */
  gboolean has_obstacles;
  gboolean is_requested; /* the export is to be written as soon as it is checked */
  guint reveal_id;
};

G_DEFINE_FINAL_TYPE (PbExportDialog, pb_export_dialog, ADW_TYPE_WINDOW)

/* What the rows say */

static const PbFormat *
get_format (PbExportDialog *self)
{
  return self->formats->pdata[adw_combo_row_get_selected (self->format_row)];
}

static gboolean
writes_folder (PbExportDialog *self)
{
  return pb_export_writes_folder (pb_document_get_pack (self->document), get_format (self));
}

static char *
dup_destination (PbExportDialog *self)
{
  g_autoptr (GFile) file = g_file_parse_name (gtk_editable_get_text (self->destination));

  return *gtk_editable_get_text (self->destination) != '\0' ? g_file_get_path (file) : NULL;
}

static PbExportJob *
job_new (PbExportDialog *self)
{
  g_auto (PbExportTarget) target = { get_format (self), dup_destination (self),
                                     g_strdup (gtk_editable_get_text (self->names)) };

  return pb_export_job_new (self->document, &target);
}

static void
reveal (PbExportDialog *self)
{
  g_clear_handle_id (&self->reveal_id, g_source_remove);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->destination));
  gtk_editable_select_region (self->destination, 0, -1);
}

static void
update_export_button (PbExportDialog *self)
{
  g_autofree char *destination = dup_destination (self);

  gtk_widget_set_sensitive (self->export_button,
                            self->stage != STAGE_FAILED && self->stage != STAGE_WRITING
                              && destination != NULL
                              && (!self->has_obstacles || gtk_switch_get_active (self->force)));
}

static void
set_stage (PbExportDialog *self, Stage stage)
{
  self->stage = stage;
  update_export_button (self);
}

static void
show_note (PbExportDialog *self, const char *text, PbTone tone)
{
  gtk_label_set_text (self->destination_note, text);
  pb_widget_set_tone (GTK_WIDGET (self->destination_note), tone);
}

static void
on_destination_changed (PbExportDialog *self)
{
  g_autofree char *destination = dup_destination (self);
  gboolean exists = destination != NULL && g_file_test (destination, G_FILE_TEST_EXISTS);
  const char *note = writes_folder (self)
                       ? _ ("You are asked before any file is replaced that this pack did not "
                            "write, or that was edited since.")
                       : _ ("The file that is there will be kept, with “~” after its name.");

  /* A request does not outlive the settings that it was made with. */
  self->is_requested = FALSE;
  show_note (self, exists ? note : "", PB_TONE_NONE);
  update_export_button (self);
}

/* Those of the export, and which adapters are missing from the list. */
static void
show_remarks (PbExportDialog *self)
{
  const GPtrArray *remarks = self->export != NULL ? pb_export_get_remarks (self->export) : NULL;
  g_autoptr (GPtrArray) own = pb_adapters_list_own ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; remarks != NULL && i < remarks->len; i++)
    g_string_append_printf (text, "%s\n", (const char *) remarks->pdata[i]);
  for (guint i = 0; i < own->len; i++)
    {
      const PbAdapterFile *file = own->pdata[i];

      if (file->error == NULL)
        continue;
      g_string_append_printf (text, _ ("An adapter was passed over: %s"), file->error);
      g_string_append_c (text, '\n');
    }

  gtk_widget_set_visible (GTK_WIDGET (self->remarks_row), text->len > 0);
  adw_action_row_set_subtitle (self->remarks_row, g_strchomp (text->str));
}

/* With no @text, the row goes. */
static void
show_outlook (PbExportDialog *self, Stage stage, const char *text)
{
  gboolean has_failed = stage == STAGE_FAILED;

  gtk_widget_set_visible (GTK_WIDGET (self->losses_row), text != NULL);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->losses_row),
                                 has_failed ? _ ("This format cannot be written")
                                            : _ ("Not carried by this format"));
  adw_action_row_set_subtitle (self->losses_row, text != NULL ? text : "");
  pb_widget_set_tone (GTK_WIDGET (self->losses_row), has_failed ? PB_TONE_BAD : PB_TONE_NONE);
  show_remarks (self);
  set_stage (self, stage);
}

/* Writing */

static void start_writing (PbExportDialog *self, gboolean overwrite);

static void
on_overwrite (GtkWidget *widget, const char *path)
{
  /* The pack may have been reloaded while the question stood. */
  if (PB_EXPORT_DIALOG (widget)->stage == STAGE_CHECKED
      && gtk_widget_get_sensitive (PB_EXPORT_DIALOG (widget)->export_button))
    start_writing (PB_EXPORT_DIALOG (widget), TRUE);
}

static void
on_written (gpointer owner, gpointer data, const GError *error)
{
  PbExportDialog *self = owner;
  const PbExportJob *job = data;
  g_autofree char *text = NULL;

  set_stage (self, STAGE_CHECKED);
  if (error != NULL)
    {
      reveal (self);
      if (pb_error_needs_consent (error))
        pb_export_ask_consent (GTK_WIDGET (self), job, error, on_overwrite);
      else
        show_note (self, error->message, PB_TONE_BAD);
      return;
    }

  /* Not what is made for people, so that "Export Again" goes on feeding the game. */
  if (!pb_format_is_contact_sheet (job->target.format) && !job->target.format->is_for_testers)
    {
      pb_document_set_export_target (self->document, &job->target);
      pb_export_memory_store (self->document);
    }

  text = pb_export_job_describe (job);
  pb_show_toast (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), FALSE, "%s", text);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
start_writing (PbExportDialog *self, gboolean overwrite)
{
  static const PbJobKind kind = { pb_export_job_write, on_written, pb_export_job_free };
  PbExportJob *job = job_new (self);

  job->export = self->export != NULL ? pb_export_ref (self->export) : NULL;
  job->overwrite = overwrite;
  set_stage (self, STAGE_WRITING);
  pb_job_bar_start (self->job_bar,
                    self->export != NULL ? _ ("Writing the files…") : _ ("Drawing the levels…"),
                    PB_PROGRESS_TOTAL, &kind, job, self);
}

/* Checking */

static void
on_checked (gpointer owner, gpointer data, const GError *error)
{
  PbExportDialog *self = owner;
  PbExportJob *job = data;
  g_autofree char *losses = NULL;
  gboolean is_requested = self->is_requested;

  self->is_requested = FALSE;
  if (error != NULL)
    {
      show_outlook (self, STAGE_FAILED, error->message);
      reveal (self);
      return;
    }

  self->export = g_steal_pointer (&job->export);
  self->has_obstacles = job->obstacles->len > 0;
  pb_obstacle_list_fill (self->obstacle_list, job->pack, job->obstacles);
  gtk_widget_set_visible (self->obstacle_group, self->has_obstacles);

  losses = pb_losses_describe (pb_export_get_losses (self->export));
  if (losses == NULL && !job->target.format->is_for_testers)
    losses = g_strdup (_ ("Nothing: it carries all that this pack has"));
  show_outlook (self, STAGE_CHECKED, losses);
  if (is_requested && !self->has_obstacles)
    start_writing (self, FALSE);
  else
    reveal (self);
}

static void
start_checking (PbExportDialog *self)
{
  static const PbJobKind kind = { pb_export_job_check, on_checked, pb_export_job_free };
  guint n_levels = pb_document_get_length (self->document);
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->pack, pb_pack_unref);
  self->pack = pb_pack_ref (pb_document_get_pack (self->document));
  g_clear_pointer (&self->export, pb_export_unref);
  self->is_requested = FALSE;

  /* Consent is to the obstacles that were shown. */
  self->has_obstacles = FALSE;
  gtk_switch_set_active (self->force, FALSE);
  gtk_widget_set_visible (self->obstacle_group, FALSE);

  if (!pb_format_is_contact_sheet (get_format (self)))
    {
      show_outlook (self, STAGE_CHECKING, _ ("Checking…"));
      pb_job_bar_start (self->job_bar, _ ("Checking the levels…"), (int) n_levels, &kind,
                        job_new (self), self);
      return;
    }

  /* A contact sheet shows levels as they are, so nothing in them blocks it. */
  pb_job_bar_cancel (self->job_bar);
  if (pb_contact_sheet_check_length (get_format (self), n_levels, &error))
    show_outlook (self, STAGE_CHECKED, NULL);
  else
    show_outlook (self, STAGE_FAILED, error->message);
}

static void
on_stopped (PbExportDialog *self)
{
  self->is_requested = FALSE;
  if (self->stage == STAGE_CHECKING)
    show_outlook (self, STAGE_STOPPED, _ ("The check was stopped. Export goes on with it."));
  else if (self->stage == STAGE_WRITING)
    set_stage (self, STAGE_CHECKED);
}

/* What the user does */

static void
on_export (PbExportDialog *self)
{
  if (!gtk_widget_get_sensitive (self->export_button))
    return;

  if (self->stage == STAGE_STOPPED)
    start_checking (self);

  if (self->stage == STAGE_CHECKING)
    self->is_requested = TRUE;
  else
    start_writing (self, FALSE);
}

/* The name of the file that the chosen format read the first level from, or NULL. */
static const char *
get_own_name (PbExportDialog *self)
{
  const PbPack *pack = pb_document_get_pack (self->document);
  const char *name = NULL;

  for (guint i = 0; i < pb_pack_get_length (pack) && name == NULL; i++)
    name = pb_source_file_get (pack, pb_pack_get_level (pack, i), get_format (self)).name;
  return name;
}

/* Where the files are that the pack was imported from; NULL unless it can go back there. */
static char *
dup_origin (PbExportDialog *self)
{
  const char *origin = pb_document_get_origin (self->document, get_format (self));
  const char *name = get_own_name (self);

  if (origin == NULL)
    return NULL;
  if (!g_file_test (origin, G_FILE_TEST_IS_DIR))
    return writes_folder (self) ? g_path_get_dirname (origin) : g_strdup (origin);
  if (writes_folder (self))
    return g_strdup (origin);
  return name != NULL && pb_file_names_is_portable (name) ? g_build_filename (origin, name, NULL)
                                                          : NULL;
}

/* Files keep their own names unless the user has typed a pattern. */
static void
offer_names (PbExportDialog *self)
{
  const PbExportTarget *last = pb_document_get_export_target (self->document);
  const char *typed = gtk_editable_get_text (self->names);
  gboolean has_own = get_own_name (self) != NULL;
  const char *usual = has_own ? "" : PB_DEFAULT_FILE_NAMES;

  gtk_widget_set_visible (GTK_WIDGET (self->names), pb_format_writes_folder (get_format (self)));
  adw_preferences_row_set_title (
    ADW_PREFERENCES_ROW (self->names),
    /* Translators: keep the words in braces. */
    has_own ? _ ("Other file names, from {id}, {name}, {number} or {number:3}")
            /* Translators: keep the words in braces. */
            : _ ("File names, from {id}, {name}, {number} or {number:3}"));
  if (*typed != '\0' && !g_str_equal (typed, PB_DEFAULT_FILE_NAMES))
    return;

  g_signal_handlers_block_by_func (self->names, start_checking, self);
  gtk_editable_set_text (self->names,
                         pb_format_is_same (last->format, get_format (self)) && last->names != NULL
                           ? last->names
                           : usual);
  g_signal_handlers_unblock_by_func (self->names, start_checking, self);
}

static char *
suggest_destination (PbExportDialog *self, const PbFormat *format)
{
  const PbExportTarget *last = pb_document_get_export_target (self->document);
  const char *name = format == &pb_pack_format             ? "export"
                     : format->is_for_testers              ? "playtest"
                     : pb_format_is_contact_sheet (format) ? "sheet"
                                                           : format->id;
  g_autofree char *suffix = writes_folder (self)
                              ? g_strconcat ("-", name, NULL)
                              : g_strconcat ("-", name, ".", format->extension, NULL);
  char *known = pb_format_is_same (last->format, format) ? g_strdup (last->destination)
                                                         : dup_origin (self);

  return known != NULL ? known : pb_document_suggest_path (self->document, suffix);
}

static void
on_format_changed (PbExportDialog *self)
{
  const PbFormat *format = get_format (self);
  g_autofree char *destination = suggest_destination (self, format);
  g_autofree char *shown = g_filename_display_name (destination);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->format_row), _ (format->summary));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->destination),
                                 writes_folder (self) ? _ ("Folder") : _ ("File"));
  gtk_editable_set_text (self->destination, shown);
  offer_names (self);
  start_checking (self);
}

static void
on_destination_chosen (GtkWidget *widget, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);

  gtk_editable_set_text (PB_EXPORT_DIALOG (widget)->destination, name);
}

static void
on_browse (PbExportDialog *self)
{
  g_autofree char *destination = dup_destination (self);
  GtkFileChooserAction action = writes_folder (self) ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                     : GTK_FILE_CHOOSER_ACTION_SAVE;

  pb_choose_file (GTK_WIDGET (self), (PbFileRequest){ _ ("Export To"), action, destination },
                  on_destination_chosen);
}

static void
on_name_by_position (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbExportDialog *self = PB_EXPORT_DIALOG (widget);
  g_autofree char *names = NULL;

  if (self->export == NULL)
    return;

  names = pb_file_names_suggest (pb_export_get_stems (self->export));
  gtk_widget_grab_focus (GTK_WIDGET (self->names));
  gtk_editable_set_text (self->names, names);
}

static void
on_show_level (GtkWidget *widget, const char *name, GVariant *parameter)
{
  pb_document_set_index (PB_EXPORT_DIALOG (widget)->document, g_variant_get_uint32 (parameter));
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (widget))),
                              "win.edit", NULL);
  gtk_window_close (GTK_WINDOW (widget));
}

/* The pack may be reloaded, or a job may finish, while the dialog is open. What is being written
 * has been checked, so that goes on. */
static void
on_document_changed (PbExportDialog *self)
{
  gboolean is_requested = self->is_requested;

  if (pb_document_get_pack (self->document) == self->pack || self->stage == STAGE_WRITING)
    return;

  start_checking (self);
  self->is_requested = is_requested;
}

/* The object */

static void
pb_export_dialog_dispose (GObject *object)
{
  PbExportDialog *self = PB_EXPORT_DIALOG (object);

  g_clear_handle_id (&self->reveal_id, g_source_remove);
  g_clear_object (&self->document);
  g_clear_pointer (&self->pack, pb_pack_unref);
  g_clear_pointer (&self->formats, g_ptr_array_unref);
  g_clear_pointer (&self->export, pb_export_unref);

  G_OBJECT_CLASS (pb_export_dialog_parent_class)->dispose (object);
}

static void
pb_export_dialog_class_init (PbExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_export_dialog_dispose;

  g_type_ensure (PB_TYPE_JOB_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, format_row);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, destination);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, names);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, destination_note);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, losses_row);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, remarks_row);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, obstacle_group);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, obstacle_list);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, force);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, PbExportDialog, job_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_browse);
  gtk_widget_class_bind_template_callback (widget_class, on_destination_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_stopped);
  gtk_widget_class_bind_template_callback (widget_class, update_export_button);

  gtk_widget_class_install_action (widget_class, "export.name-by-position", NULL,
                                   on_name_by_position);
  gtk_widget_class_install_action (widget_class, "export.show-level", "u", on_show_level);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pb_export_dialog_init (PbExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Not shown yet, but at work on @format, or on the pack if that is NULL or gone. */
static PbExportDialog *
pb_export_dialog_new (GtkWindow *parent, PbDocument *document, const PbFormat *format)
{
  PbExportDialog *self = g_object_new (PB_TYPE_EXPORT_DIALOG, "transient-for", parent, NULL);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  const PbExportTarget *last = pb_document_get_export_target (document);
  guint first_offered = 0;

  self->document = g_object_ref (document);
  /* An adapter may have been mended since it was read. */
  pb_adapters_rescan ();
  self->formats = pb_export_list_formats (pb_document_get_game (document));
  if (pb_web_page_is_built (pb_document_get_game (document)))
    g_ptr_array_add (self->formats, (gpointer) &pb_web_page_format);
  g_ptr_array_add (self->formats, (gpointer) &pb_contact_sheet_png);
  g_ptr_array_add (self->formats, (gpointer) &pb_contact_sheet_pdf);
  for (guint i = 0; i < self->formats->len; i++)
    {
      gtk_string_list_append (titles, pb_format_get_title (self->formats->pdata[i]));
      if (pb_format_is_same (self->formats->pdata[i], format))
        first_offered = i;
    }

  adw_combo_row_set_model (self->format_row, G_LIST_MODEL (titles));
  adw_combo_row_set_selected (self->format_row, first_offered);
  gtk_editable_set_text (self->names, last->names != NULL ? last->names : "");
  g_signal_connect_swapped (self->format_row, "notify::selected", G_CALLBACK (on_format_changed),
                            self);
  g_signal_connect_swapped (self->names, "changed", G_CALLBACK (start_checking), self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_format_changed (self);
  return self;
}

/* The one that is at work for @parent, shown or not; NULL if there is none. */
static PbExportDialog *
find_dialog (GtkWindow *parent)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *window = windows; window != NULL; window = window->next)
    if (PB_IS_EXPORT_DIALOG (window->data) && gtk_window_get_transient_for (window->data) == parent)
      return window->data;
  return NULL;
}

void
pb_export_dialog_present (GtkWindow *parent, PbDocument *document, const PbFormat *format)
{
  PbExportDialog *busy = find_dialog (parent);

  reveal (busy != NULL ? busy : pb_export_dialog_new (parent, document, format));
}

static void
on_quiet_over (gpointer self)
{
  PB_EXPORT_DIALOG (self)->reveal_id = 0;
  reveal (self);
}

void
pb_export_again (GtkWindow *parent, PbDocument *document)
{
  const PbFormat *last = pb_document_get_export_target (document)->format;
  PbExportDialog *self;

  if (find_dialog (parent) != NULL)
    return;

  self = pb_export_dialog_new (parent, document,
                               last != NULL ? last : pb_document_get_target_format (document));
  if (!pb_format_is_same (last, get_format (self)))
    {
      reveal (self);
      return;
    }

  self->reveal_id = g_timeout_add_once (QUIET_MS, on_quiet_over, self);
  on_export (self);
}
