/* The parameter table's way to a spreadsheet and back. */

#include "pb-file-chooser.h"
#include "pb-file.h"
#include "pb-overwrite-dialog.h"
#include "pb-pack-view-private.h"
#include "pb-results-job.h"
#include "pb-table.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

#define MAX_SHOWN_REMARKS 8

static gboolean
write_table (PbDocument *document, const PbOutput *output, gboolean *has_backup, GError **error)
{
  /* The spreadsheet on this computer expects numbers as its locale writes them. */
  gboolean has_comma = g_str_equal (localeconv ()->decimal_point, ",");
  char *text = pb_table_write (pb_document_get_pack (document),
                               has_comma ? PB_TABLE_DECIMAL_COMMA : PB_TABLE_DECIMAL_POINT);
  g_autoptr (GBytes) csv = g_bytes_new_take (text, strlen (text));

  return pb_output_write (output, NULL, csv, has_backup, error);
}

static void on_overwrite (GtkWidget *widget, const char *path);

static void
export_table (GtkWidget *widget, const char *path, gboolean overwrite)
{
  PbPackView *self = PB_PACK_VIEW (widget);
  PbOutput output = { path, (const char *[]){ pb_document_get_source (self->document), NULL },
                      .overwrite = overwrite };
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *done = g_strdup_printf (_ ("Exported the table to “%s”"), name);
  g_autofree char *kept = pb_output_describe_backup (path);
  g_autoptr (GError) error = NULL;
  gboolean has_backup;

  if (write_table (self->document, &output, &has_backup, &error))
    {
      g_clear_object (&self->csv_file);
      self->csv_file = g_file_new_for_path (path);
      if (has_backup)
        pb_show_toast (widget, FALSE, _ ("%s. %s"), done, kept);
      else
        pb_show_toast (widget, FALSE, "%s", done);
    }
  else if (pb_error_needs_consent (error))
    pb_ask_to_overwrite (widget, path, error, on_overwrite);
  else
    pb_show_error (widget, _ ("Could Not Export the Table"), error);
}

static void
on_overwrite (GtkWidget *widget, const char *path)
{
  export_table (widget, path, TRUE);
}

static void
on_destination_chosen (GtkWidget *widget, GFile *file)
{
  g_autoptr (GError) error = NULL;
  const char *path = pb_get_local_path (file, &error);

  if (path != NULL)
    export_table (widget, path, FALSE);
  else
    pb_show_error (widget, _ ("Could Not Export the Table"), error);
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

static gboolean
holds_attempts (const char *path)
{
  g_autofree char *text = pb_file_read_text (path, NULL);

  return text != NULL && pb_text_is_live_table (text);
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
  if (path != NULL && (update == NULL || update->n_levels == 0) && holds_attempts (path))
    {
      pb_show_message (widget, _ ("Not a Table of Parameters"),
                       _ ("This table holds players’ attempts. Drop it on the window, or choose "
                          "“Import Testers’ Results…” in the main menu."));
      return;
    }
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
