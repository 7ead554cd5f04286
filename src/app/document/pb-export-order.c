#include "pb-export-order.h"

#include "pb-contact-sheet.h"
#include "pb-progress.h"
#include "pb-registry.h"

#include <glib/gi18n.h>

PbExportOrder *
pb_export_order_new (PbDocument *document, const PbExportTarget *target)
{
  PbExportOrder *order = g_new (PbExportOrder, 1);

  *order = (PbExportOrder){
    .pack = pb_pack_ref (pb_document_get_pack (document)),
    .gate = pb_export_gate_ref (pb_document_get_export_gate (document)),
    .source = g_strdup (pb_document_get_source (document)),
    .untitled_id = g_strdup (pb_document_get_untitled_id (document)),
    .is_new_place =
      g_strcmp0 (target->destination, pb_document_get_export_target (document)->destination) != 0,
    .is_untitled = pb_document_get_path (document) == NULL,
  };
  pb_export_target_set (&order->target, target);
  return order;
}

void
pb_export_order_free (gpointer data)
{
  PbExportOrder *order = data;

  pb_pack_unref (order->pack);
  pb_export_gate_unref (order->gate);
  g_free (order->source);
  g_free (order->untitled_id);
  pb_export_target_clear (&order->target);
  g_clear_pointer (&order->export, pb_export_unref);
  g_clear_pointer (&order->obstacles, g_array_unref);
  g_free (order);
}

void
pb_export_order_check (gpointer data, PbWork *work, GError **error)
{
  PbExportOrder *order = data;

  pb_progress_watch (work->cancellable, NULL);
  order->export = pb_export_new_full (order->pack, order->target.format, order->target.names, NULL,
                                      error);
  pb_progress_unwatch ();

  if (order->export != NULL)
    order->obstacles = pb_export_gate_check (order->gate, order->export, work, error);
}

static void
write_contact_sheet (PbExportOrder *order, const PbOutput *output, GError **error)
{
  g_autoptr (GBytes) bytes = pb_contact_sheet_render (
    pb_game_get_view (pb_pack_get_game (order->pack)), order->pack, order->target.format, error);

  if (bytes != NULL)
    pb_output_write (output, NULL, bytes, &order->result.has_backup, error);
}

void
pb_export_order_write (gpointer data, PbWork *work, GError **error)
{
  PbExportOrder *order = data;
  PbOutput output = { .path = order->target.destination,
                      .sources = (const char *[]){ order->source, NULL },
                      .is_new_place = order->is_new_place,
                      .overwrite = order->overwrite };
  PbExportOwner owner = { order->source, order->untitled_id, order->is_untitled };

  pb_progress_watch (work->cancellable, &work->n_done);
  if (pb_format_is_contact_sheet (order->target.format))
    write_contact_sheet (order, &output, error);
  else if (pb_progress_report (0, error))
    pb_export_write (order->export, &output, &owner, &order->result, error);
  pb_progress_unwatch ();
}

char *
pb_export_order_describe (const PbExportOrder *order)
{
  g_autofree char *name = g_filename_display_basename (order->target.destination);
  g_autofree char *tidied = pb_export_result_describe (&order->result, order->target.destination);
  guint n_levels = pb_pack_get_length (order->pack);
  g_autofree char *done = NULL;

  if (pb_format_is_contact_sheet (order->target.format))
    done = g_strdup_printf (_ ("Exported a contact sheet to “%s”"), name);
  else
    done = g_strdup_printf (
      ngettext ("Exported %u level to “%s”", "Exported %u levels to “%s”", n_levels), n_levels,
      name);
  /* Translators: what was done, then sentences on the files that were there. */
  return tidied != NULL ? g_strdup_printf (_ ("%s. %s"), done, tidied) : g_steal_pointer (&done);
}
