/* The parameter table's way to a spreadsheet and back. */

#include "pb-error.h"
#include "pb-file-chooser.h"
#include "pb-file.h"
#include "pb-pack-view-private.h"
#include "pb-table.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

#define MAX_SHOWN_REMARKS 8

static gboolean
write_table (PbDocument *document, const char *path, GError **error)
{
  const char *source = pb_document_get_source (document);
  /* The spreadsheet on this computer expects numbers as its locale writes them. */
  gboolean has_comma = g_str_equal (localeconv ()->decimal_point, ",");
  g_autofree char *csv = pb_table_write (
    pb_document_get_pack (document), has_comma ? PB_TABLE_DECIMAL_COMMA : PB_TABLE_DECIMAL_POINT);

  if (source == NULL || !pb_file_replaces (path, source))
    return pb_file_write (path, csv, strlen (csv), error);

  g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED,
                       _ ("The table would replace the pack’s own file. Choose another name."));
  return FALSE;
}

static void
on_destination_chosen (GtkWidget *widget, GFile *file)
{
  PbPackView *self = PB_PACK_VIEW (widget);
  g_autoptr (GError) error = NULL;
  const char *path = pb_get_local_path (file, &error);
  g_autofree char *name = NULL;

  if (path == NULL || !write_table (self->document, path, &error))
    {
      pb_show_error (widget, _ ("Could Not Export the Table"), error);
      return;
    }

  g_set_object (&self->csv_file, file);
  name = g_filename_display_basename (path);
  pb_show_toast (widget, FALSE, _ ("Exported the table to “%s”"), name);
}

static void
show_remarks (GtkWidget *widget, const GPtrArray *remarks)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (remarks->len, MAX_SHOWN_REMARKS); i++)
    g_string_append_printf (text, "%s\n", (char *) remarks->pdata[i]);
  if (remarks->len > MAX_SHOWN_REMARKS)
    g_string_append (text, "…\n");
  g_string_append_printf (text, "\n%s",
                          _ ("A heading that begins with “#” is left out without this message."));

  pb_show_message (widget, _ ("Some Columns Were Left Out"), text->str);
}

static void
on_table_chosen (GtkWidget *widget, GFile *file)
{
  PbPackView *self = PB_PACK_VIEW (widget);
  g_autoptr (GError) error = NULL;
  const char *path = pb_get_local_path (file, &error);
  g_autoptr (PbTableUpdate) update = NULL;
  g_autofree char *summary = NULL;

  g_set_object (&self->csv_file, file);
  if (path != NULL)
    update = pb_table_read_file (pb_document_get_pack (self->document), path, &error);
  if (update == NULL)
    {
      pb_show_error (widget, _ ("Could Not Import the Table"), error);
      return;
    }

  if (update->n_levels > 0)
    pb_document_commit (self->document, pb_pack_ref (update->pack),
                        pb_document_get_index (self->document), NULL);
  summary = pb_table_update_describe (update);
  pb_show_toast (widget, update->n_levels > 0, "%s", summary);
  if (update->remarks->len > 0)
    show_remarks (widget, update->remarks);
}

/* The chooser starts where the table was last. */
static void
choose (PbPackView *self, const char *title, GtkFileChooserAction action, PbFileChosenFunc chosen)
{
  g_autofree char *start = self->csv_file != NULL
                             ? g_file_get_path (self->csv_file)
                             : pb_document_suggest_path (self->document, ".csv");

  pb_choose_file (GTK_WIDGET (self),
                  (PbFileRequest){ .title = title, .action = action, .start = start }, chosen);
}

static void
on_export (GtkWidget *widget, const char *name, GVariant *parameter)
{
  choose (PB_PACK_VIEW (widget), _ ("Export the Table"), GTK_FILE_CHOOSER_ACTION_SAVE,
          on_destination_chosen);
}

static void
on_import (GtkWidget *widget, const char *name, GVariant *parameter)
{
  choose (PB_PACK_VIEW (widget), _ ("Import a Table"), GTK_FILE_CHOOSER_ACTION_OPEN,
          on_table_chosen);
}

void
pb_pack_view_class_install_csv_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "pack.export-csv", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "pack.import-csv", NULL, on_import);
}
