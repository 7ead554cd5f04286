#include "pb-live-table-dialog.h"

#include "pb-job.h"
#include "pb-summary.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_SHOWN_LEVELS 50
#define MAX_SHOWN_REMARKS 3
#define MAX_SHOWN_CELLS 3
#define MAX_CELL_CHARS 12
#define MAX_NAME_CHARS 40

struct _PbLiveTableDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkListBox *roles;
  GtkSpinner *spinner;
  GtkLabel *verdict;
  GtkLabel *remarks;
  GtkGrid *counted;

  PbPack *pack;
  char *name;
  GBytes *text; /* with its NUL */
  PbTablePreview *preview;
  PbColumns columns;
  PbJob *job;
  PbResults *results; /* by those columns; NULL while there are none */
};

/* The whole table, read by one choice of columns. */
typedef struct
{
  PbPack *pack;
  char *name;
  GBytes *text;
  PbColumns columns;

  GPtrArray *remarks;
  PbResults *results;
  GPtrArray *summaries;
} Trial;

G_DEFINE_FINAL_TYPE (PbLiveTableDialog, pb_live_table_dialog, ADW_TYPE_WINDOW)

static guint accepted_signal;

static const struct
{
  const char *title;
  const char *hint; /* while no column is chosen */
} roles[PB_N_COLUMNS] = {
  [PB_COLUMN_LEVEL] = { N_ ("_Level"), N_ ("Its id, or its number from 1") },
  [PB_COLUMN_PLAYER] = { N_ ("_Player"), N_ ("Without it, the intervals are too narrow") },
  [PB_COLUMN_WON] = { N_ ("_Won"), N_ ("Yes or no, or the number of wins") },
  [PB_COLUMN_ATTEMPTS] = { N_ ("_Attempts"), N_ ("Only if a row adds up several attempts") },
};

char *
pb_live_table_describe (const PbLiveTable *table)
{
  g_autofree char *levels = g_strdup_printf (ngettext ("%u level", "%u levels", table->levels->len),
                                             table->levels->len);
  g_autofree char *count = g_strdup_printf ("%" G_GINT64_FORMAT, table->attempts);

  /* Translators: a number, and then "30 levels". */
  return g_strdup_printf (ngettext ("%s attempt at %s", "%s attempts at %s", table->attempts),
                          count, levels);
}

/* What would be counted */

static void
add_cell (PbLiveTableDialog *self, int column, int row, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", column > 0 ? 1.0 : 0.0,
                                   "hexpand", column == 0, "ellipsize",
                                   column == 0 ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "dim-label" : "numeric");
  gtk_grid_attach (self->counted, label, column, row, 1, 1);
}

static void
add_level (PbLiveTableDialog *self, int row, guint index, const PbVersionSummary *summary)
{
  const PbPassRate *pass = &summary->pass;
  g_autofree char *title = g_strdup_printf ("%u. %s", index + 1,
                                            pb_level_get_title (summary->level));
  g_autofree char *players = pass->players > 0 ? g_strdup_printf ("%d", pass->players) : NULL;
  g_autofree char *attempts = g_strdup_printf ("%" G_GINT64_FORMAT, pass->attempts);
  g_autofree char *wins = g_strdup_printf ("%" G_GINT64_FORMAT, pass->wins);
  g_autofree char *rate = pass->is_known ? pb_pass_rate_describe (pass) : NULL;

  add_cell (self, 0, row, title);
  add_cell (self, 1, row, players);
  add_cell (self, 2, row, attempts);
  add_cell (self, 3, row, wins);
  add_cell (self, 4, row, rate);
}

static void
show_levels (PbLiveTableDialog *self, const GPtrArray *summaries)
{
  const char *const headings[] = { _ ("Level"), _ ("Players"), _ ("Attempts"), _ ("Wins"),
                                   _ ("Pass Rate") };
  int row = 1;

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    add_cell (self, (int) i, 0, headings[i]);
  for (guint i = 0; i < summaries->len && row <= MAX_SHOWN_LEVELS + 1; i++)
    {
      const PbLevelSummary *summary = summaries->pdata[i];

      if (summary != NULL && row <= MAX_SHOWN_LEVELS)
        add_level (self, row++, i, summary->current);
      else if (summary != NULL)
        add_cell (self, 0, row++, "…");
    }
}

static void
show_remarks (PbLiveTableDialog *self, const GPtrArray *remarks)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < MIN (remarks->len, MAX_SHOWN_REMARKS + 1); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            i < MAX_SHOWN_REMARKS ? (const char *) remarks->pdata[i] : "…");
  gtk_label_set_text (self->remarks, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->remarks), remarks->len > 0);
}

static void
show_verdict (PbLiveTableDialog *self, const char *text, PbTone tone)
{
  gtk_label_set_text (self->verdict, text);
  pb_widget_set_tone (GTK_WIDGET (self->verdict), tone);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), self->job != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->counted), self->results != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dialog.accept", self->results != NULL);
}

static void
trial_run (gpointer data, PbWork *work, GError **error)
{
  Trial *trial = data;

  trial->results = pb_results_read_table (g_bytes_get_data (trial->text, NULL), trial->name,
                                          &trial->columns, trial->pack, work, trial->remarks,
                                          error);
  if (trial->results != NULL)
    trial->summaries = pb_results_summarize (trial->results, trial->pack, work, error);
}

static void
trial_done (gpointer owner, gpointer data, const GError *error)
{
  PbLiveTableDialog *self = owner;
  const Trial *trial = data;
  g_autofree char *contents = NULL;

  show_remarks (self, trial->remarks);
  if (error != NULL)
    {
      show_verdict (self, error->message, PB_TONE_BAD);
      return;
    }

  self->results = pb_results_ref (trial->results);
  contents = pb_live_table_describe (pb_results_get_tables (self->results)->pdata[0]);
  show_verdict (self, contents, PB_TONE_NONE);
  show_levels (self, trial->summaries);
}

static void
trial_free (gpointer data)
{
  g_autofree Trial *trial = data;

  pb_pack_unref (trial->pack);
  g_free (trial->name);
  g_bytes_unref (trial->text);
  g_ptr_array_unref (trial->remarks);
  g_clear_pointer (&trial->results, pb_results_unref);
  g_clear_pointer (&trial->summaries, g_ptr_array_unref);
}

static void
start_trial (PbLiveTableDialog *self)
{
  static const PbJobKind job = { trial_run, trial_done, trial_free, .is_urgent = TRUE };
  Trial *trial;

  pb_job_cancel (&self->job);
  g_clear_pointer (&self->results, pb_results_unref);
  pb_gtk_grid_clear (self->counted);
  gtk_widget_set_visible (GTK_WIDGET (self->remarks), FALSE);
  if (!pb_columns_check (&self->columns, NULL))
    {
      show_verdict (self, _ ("Choose a column for Level and one for Won, and none twice."),
                    PB_TONE_NEUTRAL);
      return;
    }

  trial = g_new (Trial, 1);
  *trial = (Trial){ pb_pack_ref (self->pack), g_strdup (self->name), g_bytes_ref (self->text),
                    self->columns, g_ptr_array_new_with_free_func (g_free) };
  pb_job_start (&self->job, &job, trial, self);
  show_verdict (self, _ ("Counting…"), PB_TONE_NONE);
}

/* Choosing the columns */

/* On one line, and short. */
static char *
dup_excerpt (const char *cell, long max_chars)
{
  long length = g_utf8_strlen (cell, -1);
  g_autofree char *start = g_utf8_substring (cell, 0, MIN (length, max_chars));

  return g_strconcat (g_strdelimit (start, "\n", ' '), length > max_chars ? "…" : "", NULL);
}

static char *
describe_cells (const PbTablePreview *preview, int column)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < MIN (preview->rows->len, MAX_SHOWN_CELLS); i++)
    {
      g_autofree char *cell = dup_excerpt (((GStrv) preview->rows->pdata[i])[column],
                                           MAX_CELL_CHARS);

      g_string_append_printf (text, "%s%s", i > 0 ? " · " : "", cell);
    }
  return g_string_free (text, FALSE);
}

static void
show_examples (PbLiveTableDialog *self, AdwActionRow *row, PbColumn role)
{
  int column = self->columns.index[role];
  g_autofree char *cells = column >= 0 ? describe_cells (self->preview, column) : NULL;

  adw_action_row_set_subtitle (row, cells != NULL ? cells : _ (roles[role].hint));
}

static void
on_selected (PbLiveTableDialog *self, GParamSpec *pspec, AdwComboRow *row)
{
  PbColumn role = gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row));

  self->columns.index[role] = (int) adw_combo_row_get_selected (row) - 1;
  show_examples (self, ADW_ACTION_ROW (row), role);
  start_trial (self);
}

static void
add_roles (PbLiveTableDialog *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new ((const char *[]){ _ ("None"), NULL });

  for (guint i = 0; self->preview->names[i] != NULL; i++)
    gtk_string_list_take (names, *self->preview->names[i] != '\0'
                                   ? dup_excerpt (self->preview->names[i], MAX_NAME_CHARS)
                                   : g_strdup_printf (_ ("Column %u"), i + 1));

  for (PbColumn role = 0; role < PB_N_COLUMNS; role++)
    {
      AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "use-markup", FALSE, "use-underline",
                                       TRUE, "model", names, NULL);

      adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ (roles[role].title));
      adw_combo_row_set_selected (row, self->columns.index[role] + 1);
      show_examples (self, ADW_ACTION_ROW (row), role);
      g_signal_connect_object (row, "notify::selected", G_CALLBACK (on_selected), self,
                               G_CONNECT_SWAPPED);
      gtk_list_box_append (self->roles, GTK_WIDGET (row));
    }
}

static void
on_accept (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_signal_emit (widget, accepted_signal, 0);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
pb_live_table_dialog_dispose (GObject *object)
{
  PbLiveTableDialog *self = PB_LIVE_TABLE_DIALOG (object);

  pb_job_cancel (&self->job);
  G_OBJECT_CLASS (pb_live_table_dialog_parent_class)->dispose (object);
}

static void
pb_live_table_dialog_finalize (GObject *object)
{
  PbLiveTableDialog *self = PB_LIVE_TABLE_DIALOG (object);

  pb_pack_unref (self->pack);
  g_free (self->name);
  g_bytes_unref (self->text);
  pb_table_preview_free (self->preview);
  g_clear_pointer (&self->results, pb_results_unref);

  G_OBJECT_CLASS (pb_live_table_dialog_parent_class)->finalize (object);
}

static void
pb_live_table_dialog_class_init (PbLiveTableDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_live_table_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = pb_live_table_dialog_finalize;
  accepted_signal = g_signal_new ("accepted", PB_TYPE_LIVE_TABLE_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PB_RESOURCE ("pb-live-table-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbLiveTableDialog, title);
  gtk_widget_class_bind_template_child (widget_class, PbLiveTableDialog, roles);
  gtk_widget_class_bind_template_child (widget_class, PbLiveTableDialog, spinner);
  gtk_widget_class_bind_template_child (widget_class, PbLiveTableDialog, verdict);
  gtk_widget_class_bind_template_child (widget_class, PbLiveTableDialog, remarks);
  gtk_widget_class_bind_template_child (widget_class, PbLiveTableDialog, counted);
  gtk_widget_class_install_action (widget_class, "dialog.accept", NULL, on_accept);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pb_live_table_dialog_init (PbLiveTableDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PbLiveTableDialog *
pb_live_table_dialog_new (GtkWindow *parent, PbPack *pack, PbResultsText *text, GError **error)
{
  g_autoptr (PbResultsText) owned = text;
  PbTablePreview *preview = pb_table_preview_new (owned->text, error);
  gsize size = strlen (owned->text) + 1;
  PbLiveTableDialog *self;

  if (preview == NULL)
    {
      g_prefix_error (error, "%s: ", owned->name);
      return NULL;
    }

  self = g_object_new (PB_TYPE_LIVE_TABLE_DIALOG, "transient-for", parent, NULL);
  self->pack = pb_pack_ref (pack);
  self->name = g_steal_pointer (&owned->name);
  self->text = g_bytes_new_take (g_steal_pointer (&owned->text), size);
  self->preview = preview;
  self->columns = preview->guess;

  adw_window_title_set_subtitle (self->title, self->name);
  add_roles (self);
  start_trial (self);
  /* Enter presses the button that has the focus, which would otherwise be Cancel. */
  gtk_window_set_focus (GTK_WINDOW (self),
                        GTK_WIDGET (gtk_list_box_get_row_at_index (self->roles, 0)));
  return self;
}

const PbResults *
pb_live_table_dialog_get_results (PbLiveTableDialog *self)
{
  return self->results;
}
