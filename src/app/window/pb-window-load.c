/* Reads what is opened, dropped or pasted, one request at a time on a worker, and puts the levels
 * where they belong. */

#include "pb-error.h"
#include "pb-file-chooser.h"
#include "pb-file.h"
#include "pb-import-dialog.h"
#include "pb-load-errors.h"
#include "pb-progress.h"
#include "pb-recent-files.h"
#include "pb-widgets.h"
#include "pb-window-private.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_UNSCROLLED_BYTES 800

typedef struct
{
  PbLoadJob *load;
  PbPlacement placement;
  PbNoLevelsFunc otherwise;
  char *complaint;
} Request;

static void read_next (PbWindow *self);
static void enqueue (PbWindow *self, Request request);

static void
request_free (gpointer data)
{
  g_autofree Request *request = data;

  g_clear_pointer (&request->load, pb_load_job_free);
  g_free (request->complaint);
}

/* Returns FALSE if no window has @path. */
static gboolean
raise_window_of (PbWindow *self, const char *path)
{
  PbWindow *window = pb_window_find_for_file (self, path);

  if (window != NULL)
    gtk_window_present (GTK_WINDOW (window));
  return window != NULL;
}

/* Returns the window that has it. */
static PbWindow *
open_part (PbWindow *self, const PbLoadJob *load, const PbLoadedPack *part)
{
  g_autoptr (PbDocument) document = NULL;
  PbWindow *window;

  /* It may have been opened while it was being read. */
  if (part->path != NULL && raise_window_of (self, part->path))
    return pb_window_find_for_file (self, part->path);

  document = pb_document_new_for_import (part->import, part->path, load->facts);
  if (part->path != NULL && !part->has_more_paths)
    pb_recent_files_add (part->path);
  window = pb_window_show_document (self, document);
  pb_notice_bar_add_lines (window->remark_bar, part->import->remarks);
  return window;
}

static void
add_part (PbWindow *self, PbLoadJob *load, const PbLoadedPack *part)
{
  guint length = pb_pack_get_length (part->import->pack);
  GError *error = NULL;

  pb_document_offer_facts (self->document, load->facts);
  if (!pb_document_insert_pack (self->document, part->import->pack, &error))
    {
      if (part->path != NULL)
        pb_file_prefix_error (&error, part->path);
      g_ptr_array_add (load->errors, error);
      return;
    }

  pb_notice_bar_add_lines (self->remark_bar, part->import->remarks);
  pb_show_toast (GTK_WIDGET (self), length > 0,
                 ngettext ("%u level added", "%u levels added", length), length);
}

static gboolean
belongs_in (const PbLoadedPack *part, PbDocument *document, PbPlacement placement)
{
  if (placement != PB_PLACEMENT_BY_KIND)
    return placement == PB_PLACEMENT_ADD;
  return !part->import->is_pack
         && pb_pack_get_game (part->import->pack) == pb_document_get_game (document);
}

/* Whether each failure is only that nothing knows the format. */
static gboolean
is_all_unknown (const PbLoadJob *load)
{
  for (guint i = 0; i < load->errors->len; i++)
    if (!g_error_matches (load->errors->pdata[i], PB_ERROR, PB_ERROR_FORMAT))
      return FALSE;
  return TRUE;
}

static const char *
get_failure_heading (PbWindow *self, const Request *request)
{
  const PbLoadJob *load = request->load;

  if (load->wants_results)
    return _ ("Could Not Import the Results");
  if (load->text != NULL || request->placement == PB_PLACEMENT_ADD)
    return self->document != NULL ? _ ("Could Not Add the Levels") : _ ("Could Not Open the Text");
  return ngettext ("Could Not Open the File", "Could Not Open the Files", load->errors->len);
}

/* Whether the errors have nothing to tell but that the files need a set-up. */
static gboolean
needs_only_set_up (const PbLoadJob *load)
{
  return load->foreign_paths->len == load->errors->len && load->parts->len == 0
         && is_all_unknown (load) && !pb_load_errors_blame_adapter (load->errors);
}

static AdwMessageDialog *
show_unknown_format (PbWindow *self, const GPtrArray *paths)
{
  g_autofree char *name = g_filename_display_basename (paths->pdata[0]);
  g_autofree char *text =
    paths->len == 1
      ? g_strdup_printf (_ ("If “%s” holds your game’s levels, answer a few questions about them. "
                            "Playbench will then open and export such files like any other."),
                         name)
      : g_strdup_printf (
        ngettext ("If this %u file holds your game’s levels, answer a few questions about them. "
                  "Playbench will then open and export such files like any other.",
                  "If these %u files hold your game’s levels, answer a few questions about them. "
                  "Playbench will then open and export such files like any other.",
                  paths->len),
        paths->len);

  return pb_show_message (GTK_WIDGET (self), _ ("Unknown Format"), text);
}

static AdwMessageDialog *
show_errors (PbWindow *self, const char *heading, const PbLoadJob *load)
{
  g_autofree char *text = pb_load_errors_describe (load);

  if (strlen (text) > MAX_UNSCROLLED_BYTES)
    return pb_show_long_message (GTK_WIDGET (self), heading, text);
  return pb_show_message (GTK_WIDGET (self), heading, text);
}

static void
report_failure (PbWindow *self, const Request *request)
{
  const PbLoadJob *load = request->load;
  AdwMessageDialog *message;

  if (request->otherwise != NULL && is_all_unknown (load) && !load->has_foreign_tree)
    {
      request->otherwise (self, request->complaint);
      return;
    }

  message = needs_only_set_up (load)
              ? show_unknown_format (self, load->foreign_paths)
              : show_errors (self, get_failure_heading (self, request), load);
  if (load->has_foreign)
    pb_window_offer_set_up (self, message, load, request->placement);
}

static void
request_run (gpointer data, PbWork *work, GError **error)
{
  pb_load_job_read (((Request *) data)->load, work);
}

static void
on_layout_accepted (PbImportDialog *dialog, Request *request)
{
  request->load->options = json_node_ref (pb_import_dialog_get_options (dialog));
  enqueue (PB_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (dialog))), *request);
  request->load = NULL;
}

static void
on_set_up_wanted (PbImportDialog *dialog, const Request *request)
{
  pb_window_set_up_format (PB_WINDOW (gtk_window_get_transient_for (GTK_WINDOW (dialog))),
                           request->load->paths, request->load->text, request->placement);
}

static void
drop_request (gpointer request, GClosure *closure)
{
  request_free (request);
}

/* Returns FALSE if there is nothing to ask. The answer leads to a second reading. */
static gboolean
ask_about_layout (PbWindow *self, const Request *request)
{
  const PbLoadJob *load = request->load;
  const char *text = NULL;
  PbImportDialog *dialog;
  Request *again;

  for (guint i = 0; i < load->parts->len && text == NULL; i++)
    text = ((PbLoadedPack *) load->parts->pdata[i])->import->preview_text;
  if (text == NULL || load->options != NULL)
    return FALSE;

  again = g_new0 (Request, 1);
  again->placement = request->placement;
  again->load = pb_load_job_new (g_strdupv (load->paths), load->text);

  dialog = pb_import_dialog_new (GTK_WINDOW (self), text);
  g_signal_connect_data (dialog, "accepted", G_CALLBACK (on_layout_accepted), again, drop_request,
                         0);
  g_signal_connect (dialog, "set-up", G_CALLBACK (on_set_up_wanted), again);
  gtk_window_present (GTK_WINDOW (dialog));
  return TRUE;
}

static void
request_done (gpointer owner, gpointer data, const GError *error)
{
  PbWindow *self = owner;
  const Request *request = data;
  PbLoadJob *load = request->load;
  /* Nothing is added to a document that this very request opens. */
  PbDocument *document = self->document;
  /* Results that come with a pack are that pack's. */
  PbWindow *recipient = self;

  if (load->adapter != NULL)
    pb_window_offer_adapter (self, load, request->placement);
  if (load->adapter != NULL || ask_about_layout (self, request))
    {
      read_next (self);
      return;
    }

  for (guint i = 0; i < load->parts->len; i++)
    if (document != NULL && belongs_in (load->parts->pdata[i], document, request->placement))
      add_part (self, load, load->parts->pdata[i]);
    else
      recipient = open_part (self, load, load->parts->pdata[i]);

  if (load->results->len > 0)
    pb_window_take_results (recipient, load->results);
  if (load->errors->len > 0)
    report_failure (self, request);
  read_next (self);
}

static char *
describe_reading (const PbLoadJob *load)
{
  g_autofree char *name = NULL;
  guint n_paths;

  if (load->paths == NULL)
    return g_strdup (_ ("Reading the levels"));

  n_paths = g_strv_length (load->paths);
  if (n_paths != 1)
    return g_strdup_printf (ngettext ("Opening %u file", "Opening %u files", n_paths), n_paths);

  name = g_filename_display_basename (load->paths[0]);
  return g_strdup_printf (_ ("Opening “%s”"), name);
}

static void
read_next (PbWindow *self)
{
  static const PbJobKind job = { request_run, request_done, request_free, .is_urgent = TRUE };
  Request *request = g_queue_pop_head (&self->requests);
  g_autofree char *label = NULL;

  self->is_reading = request != NULL;
  if (request == NULL)
    {
      pb_window_welcome (self);
      return;
    }

  label = describe_reading (request->load);
  pb_job_bar_start (self->open_bar, label, PB_PROGRESS_TOTAL, &job, request, self);
}

static void
enqueue (PbWindow *self, Request request)
{
  g_queue_push_tail (&self->requests, g_memdup2 (&request, sizeof request));
  if (!self->is_reading)
    read_next (self);
}

void
pb_window_take_files (PbWindow *self, GListModel *files, PbPlacement placement)
{
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();
  g_autoptr (GPtrArray) errors = g_ptr_array_new ();
  PbLoadJob *load;

  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);
      GError *error = NULL;
      const char *path = pb_get_local_path (file, &error);

      if (path == NULL)
        g_ptr_array_add (errors, error);
      else if (placement == PB_PLACEMENT_ADD || placement == PB_PLACEMENT_RESULTS
               || !raise_window_of (self, path))
        g_strv_builder_add (paths, path);
    }

  load = pb_load_job_new (g_strv_builder_end (paths), NULL);
  load->wants_results = placement == PB_PLACEMENT_RESULTS;
  g_ptr_array_extend (load->errors, errors, NULL, NULL);
  enqueue (self, (Request){ .load = load, .placement = placement });
}

void
pb_window_take_text (PbWindow *self,
                     const char *text,
                     PbNoLevelsFunc otherwise,
                     const char *complaint)
{
  enqueue (self, (Request){ pb_load_job_new (NULL, text), PB_PLACEMENT_ADD, otherwise,
                            g_strdup (complaint) });
}

void
pb_window_take_load (PbWindow *self, PbLoadJob *load, PbPlacement placement)
{
  enqueue (self, (Request){ .load = load, .placement = placement });
}

gboolean
pb_window_is_opening (PbWindow *self)
{
  return self->is_reading || pb_window_is_importing_results (self);
}

void
pb_window_stop_load (PbWindow *self)
{
  if (self->is_reading)
    pb_job_bar_cancel (self->open_bar);
  self->is_reading = FALSE;
  g_queue_clear_full (&self->requests, request_free);
}
