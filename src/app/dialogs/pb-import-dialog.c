#include "pb-import-dialog.h"

#include "pb-import.h"
#include "pb-thumbnail.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbImportDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  PbThumbnail *picture;
  GtkLabel *verdict;
  GtkListBox *rows;

  char *text;
  const PbFormat *format;
  JsonNode *settled; /* by the file, where no option is given */
  JsonNode *options;
};

G_DEFINE_FINAL_TYPE (PbImportDialog, pb_import_dialog, ADW_TYPE_WINDOW)

static guint accepted_signal;
static guint set_up_signal;

static void
show_verdict (PbImportDialog *self, const char *text, PbTone tone)
{
  gtk_label_set_text (self->verdict, text);
  pb_widget_set_tone (GTK_WIDGET (self->verdict), tone);
}

/* A wrong reading seldom gives a sound level, so the first one's problems help to choose. */
static void
update_preview (PbImportDialog *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PbImport) import = pb_import_text (pb_games, self->text, self->options, &error);
  PbLevel *level = import != NULL ? pb_pack_get_level (import->pack, 0) : NULL;
  g_autoptr (PbProblems) problems = level != NULL ? pb_level_check (level) : NULL;

  pb_thumbnail_set_level (self->picture, level);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.accept", import != NULL);
  if (import == NULL)
    {
      show_verdict (self, error->message, PB_TONE_BAD);
      return;
    }

  self->format = import->format;
  if (self->settled == NULL)
    self->settled = json_node_ref (import->settled);
  if (pb_problems_severity (problems) >= PB_SEVERITY_ERROR)
    show_verdict (self, pb_problems_worst (problems)->message, PB_TONE_BAD);
  else if (level != NULL && pb_level_count_not_played (level) > 0)
    show_verdict (self, ((PbProblem *) problems->pdata[0])->message, PB_TONE_NEUTRAL);
  else
    show_verdict (self, _ ("Read this way, the level has no errors."), PB_TONE_GOOD);
}

static const char *
get_usual (PbImportDialog *self, const PbParam *option)
{
  return pb_params_get_text (self->format->options, self->settled, option->key);
}

static void
on_selected (PbImportDialog *self, GParamSpec *pspec, AdwComboRow *row)
{
  const PbParam *option =
    &self->format->options[gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row))];
  const char *value = option->choices[adw_combo_row_get_selected (row)].value;
  g_autoptr (JsonNode) before = self->options;

  self->options = pb_json_with (
    before, option->key,
    g_str_equal (value, get_usual (self, option)) ? NULL : pb_json_string (value));
  update_preview (self);
}

static void
add_row (PbImportDialog *self, const PbParam *option)
{
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  AdwComboRow *row;

  for (const PbChoice *choice = option->choices; choice->value != NULL; choice++)
    gtk_string_list_append (labels, _ (choice->label));

  row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ (option->label), "model", labels, NULL);
  adw_combo_row_set_selected (row, pb_choices_find (option->choices, get_usual (self, option)));
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
}

static void
on_accept (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, accepted_signal, 0);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
on_set_up (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, set_up_signal, 0);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
pb_import_dialog_finalize (GObject *object)
{
  PbImportDialog *self = PB_IMPORT_DIALOG (object);

  g_free (self->text);
  g_clear_pointer (&self->settled, json_node_unref);
  json_node_unref (self->options);

  G_OBJECT_CLASS (pb_import_dialog_parent_class)->finalize (object);
}

static void
pb_import_dialog_class_init (PbImportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_import_dialog_finalize;
  accepted_signal = g_signal_new ("accepted", PB_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  set_up_signal = g_signal_new ("set-up", PB_TYPE_IMPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  g_type_ensure (PB_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-import-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbImportDialog, title);
  gtk_widget_class_bind_template_child (widget_class, PbImportDialog, picture);
  gtk_widget_class_bind_template_child (widget_class, PbImportDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, PbImportDialog, rows);
  gtk_widget_class_install_action (widget_class, "dialog.accept", NULL, on_accept);
  gtk_widget_class_install_action (widget_class, "dialog.set-up", NULL, on_set_up);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pb_import_dialog_init (PbImportDialog *self)
{
  self->options = pb_json_object ();
  gtk_widget_init_template (GTK_WIDGET (self));
}

PbImportDialog *
pb_import_dialog_new (GtkWindow *parent, const char *text)
{
  PbImportDialog *self = g_object_new (PB_TYPE_IMPORT_DIALOG, "transient-for", parent, NULL);

  self->text = g_strdup (text);
  update_preview (self);
  adw_window_title_set_subtitle (self->title, _ (self->format->title));
  for (const PbParam *option = self->format->options; option->key != NULL; option++)
    add_row (self, option);
  /* Enter presses the button that has the focus, which would otherwise be Cancel. */
  gtk_window_set_focus (GTK_WINDOW (self), gtk_window_get_default_widget (GTK_WINDOW (self)));
  return self;
}

JsonNode *
pb_import_dialog_get_options (PbImportDialog *self)
{
  return self->options;
}
