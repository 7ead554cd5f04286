#include "pb-export-job.h"

#include "pb-contact-sheet.h"
#include "pb-progress.h"

#include <glib/gi18n.h>

PbExportJob *
pb_export_job_new (PbDocument *document, const PbExportTarget *target)
{
  PbExportJob *job = g_new (PbExportJob, 1);

  *job = (PbExportJob){
    .pack = pb_pack_ref (pb_document_get_pack (document)),
    .gate = pb_export_gate_ref (pb_document_get_export_gate (document)),
    .source = g_strdup (pb_document_get_source (document)),
    .untitled_id = g_strdup (pb_document_get_untitled_id (document)),
    .is_new_place =
      g_strcmp0 (target->destination, pb_document_get_export_target (document)->destination) != 0,
    .is_to_origin =
      g_strcmp0 (target->destination, pb_document_get_origin (document, target->format)) == 0,
    .is_untitled = pb_document_get_path (document) == NULL,
    .may_replace_source = pb_document_get_path (document) == NULL
                          && pb_document_get_origin (document, target->format) != NULL,
    .objections = { g_ptr_array_new_with_free_func (g_free),
                    g_ptr_array_new_with_free_func (g_free) },
  };
  pb_export_target_set (&job->target, target);
  return job;
}

void
pb_export_job_free (gpointer data)
{
  PbExportJob *job = data;

  pb_pack_unref (job->pack);
  pb_export_gate_unref (job->gate);
  g_free (job->source);
  g_free (job->untitled_id);
  pb_export_target_clear (&job->target);
  g_clear_pointer (&job->export, pb_export_unref);
  g_clear_pointer (&job->obstacles, g_array_unref);
  g_ptr_array_unref (job->objections.originals);
  g_ptr_array_unref (job->objections.others);
  g_free (job);
}

void
pb_export_job_check (gpointer data, PbWork *work, GError **error)
{
  PbExportJob *job = data;
  const char *names = g_strcmp0 (job->target.names, "") != 0 ? job->target.names : NULL;

  pb_progress_watch (work->cancellable, NULL);
  job->export = pb_export_new (job->pack, job->target.format, names, NULL, error);
  pb_progress_unwatch ();

  if (job->export != NULL)
    job->obstacles = pb_export_gate_check (job->gate, job->export, work, error);
}

static void
write_contact_sheet (PbExportJob *job, const PbOutput *output, GError **error)
{
  g_autoptr (GBytes) bytes = pb_contact_sheet_render (
    pb_game_get_view (pb_pack_get_game (job->pack)), job->pack, job->target.format, error);

  if (bytes != NULL)
    pb_output_write (output, NULL, bytes, &job->result.has_backup, error);
}

void
pb_export_job_write (gpointer data, PbWork *work, GError **error)
{
  PbExportJob *job = data;
  PbOutput output = { .path = job->target.destination,
                      .sources = (const char *[]){ job->may_replace_source ? NULL : job->source,
                                                   NULL },
                      .is_new_place = job->is_new_place,
                      .overwrite = job->overwrite,
                      .objections = &job->objections };
  PbExportOwner owner = { job->source, job->untitled_id, job->is_untitled };

  pb_progress_watch (work->cancellable, &work->n_done);
  if (pb_format_is_contact_sheet (job->target.format))
    write_contact_sheet (job, &output, error);
  else if (pb_progress_report (0, error))
    pb_export_write (job->export, &output, &owner, &job->result, error);
  pb_progress_unwatch ();
}

char *
pb_export_job_describe (const PbExportJob *job)
{
  g_autofree char *name = g_filename_display_basename (job->target.destination);
  g_autofree char *tidied = pb_export_result_describe (&job->result, job->target.destination);
  guint n_levels = pb_pack_get_length (job->pack);
  g_autofree char *done = NULL;

  if (pb_format_is_contact_sheet (job->target.format))
    done = g_strdup_printf (_ ("Exported a contact sheet to “%s”"), name);
  else
    done = g_strdup_printf (
      ngettext ("Exported %u level to “%s”", "Exported %u levels to “%s”", n_levels), n_levels,
      name);
  /* Translators: what was done, then sentences on the files that were there. */
  return tidied != NULL ? g_strdup_printf (_ ("%s. %s"), done, tidied) : g_steal_pointer (&done);
}
