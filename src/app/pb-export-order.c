#include "pb-export-order.h"

#include "pb-contact-sheet.h"
#include "pb-progress.h"
#include "pb-registry.h"

#include <glib/gi18n.h>

PbExportOrder *
pb_export_order_new (PbDocument *document, const PbFormat *format, const char *destination)
{
  PbExportOrder *order = g_new (PbExportOrder, 1);

  *order = (PbExportOrder){
    .pack = pb_pack_ref (pb_document_get_pack (document)),
    .format = format,
    .destination = g_strdup (destination),
    .source = g_strdup (pb_document_get_source (document)),
  };
  return order;
}

void
pb_export_order_free (gpointer data)
{
  PbExportOrder *order = data;

  pb_pack_unref (order->pack);
  g_free (order->destination);
  g_free (order->source);
  g_clear_pointer (&order->export, pb_export_free);
  g_free (order);
}

void
pb_export_order_prepare (gpointer data, PbWork *work, GError **error)
{
  PbExportOrder *order = data;
  int n_done = 0; /* not shown: it starts again for each file that is read back */

  pb_progress_watch (work->cancellable, &n_done);
  order->export = pb_export_new (order->pack, order->format, error);
  pb_progress_unwatch ();
}

void
pb_export_order_write (gpointer data, PbWork *work, GError **error)
{
  PbExportOrder *order = data;
  gboolean is_sheet = pb_format_is_contact_sheet (order->format);

  if (!is_sheet && order->export == NULL)
    pb_export_order_prepare (order, work, error);

  pb_progress_watch (work->cancellable, &work->n_done);
  if (is_sheet)
    pb_contact_sheet_write (pb_game_get_view (pb_pack_get_game (order->pack)), order->pack,
                            order->format, order->destination, order->source, error);
  else if (order->export != NULL && pb_progress_report (0, error))
    pb_export_write (order->export, order->destination, order->source, PB_EXPORT_WHOLE,
                     &order->stale, error);
  pb_progress_unwatch ();
}

char *
pb_export_order_describe (const PbExportOrder *order)
{
  g_autofree char *name = g_filename_display_basename (order->destination);
  g_autofree char *tidied = pb_stale_files_describe (order->stale);
  guint n_levels = pb_pack_get_length (order->pack);
  g_autofree char *done = NULL;

  if (pb_format_is_contact_sheet (order->format))
    return g_strdup_printf (_ ("Exported a contact sheet to “%s”"), name);

  done = g_strdup_printf (
    ngettext ("Exported %u level to “%s”", "Exported %u levels to “%s”", n_levels), n_levels, name);
  /* Translators: what was exported, then sentences on stale files. */
  return tidied != NULL ? g_strdup_printf (_ ("%s. %s"), done, tidied) : g_steal_pointer (&done);
}
