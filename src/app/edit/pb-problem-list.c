#include "pb-problem-list.h"

#include "pb-marks.h"
#include "pb-message-row.h"

#include <glib/gi18n.h>

#define MAX_ROWS 30

/* Rows are used again, since the list follows every edit. The one after the last problem's only
 * counts the rest. */
static PbMessageRow *
ensure_row (GtkListBox *list, int index)
{
  gpointer row = gtk_list_box_get_row_at_index (list, index);

  if (row != NULL)
    return row;

  row = pb_message_row_new ();
  gtk_list_box_row_set_activatable (row, index < MAX_ROWS);
  if (index < MAX_ROWS)
    {
      gtk_actionable_set_action_target (row, "i", index);
      gtk_actionable_set_action_name (row, "edit.show-problem");
    }
  gtk_list_box_append (list, row);
  return row;
}

/* Hides the button if @phrase is NULL. Few rows ever need one. */
static void
offer_dismissal (PbMessageRow *row, const char *phrase)
{
  GtkWidget *button = g_object_get_data (G_OBJECT (row), "pb-dismiss-button");

  if (button == NULL && phrase == NULL)
    return;

  if (button == NULL)
    {
      button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Dismiss"), "valign", GTK_ALIGN_CENTER,
                             "tooltip-text", _ ("Judge the Level Without This Part"), NULL);
      g_object_set_data (G_OBJECT (row), "pb-dismiss-button", button);
      pb_message_row_add_suffix (row, button);
    }
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", phrase != NULL ? phrase : "");
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "inspector.dismiss");
  gtk_widget_set_visible (button, phrase != NULL);
}

void
pb_problem_list_fill (GtkListBox *list, const PbProblems *problems, const PbLevel *level)
{
  int n_rows = (int) MIN (problems->len, MAX_ROWS + 1);
  int n_shown = 0;
  guint n_phrases = 0;
  GtkListBoxRow *spare;

  while ((spare = gtk_list_box_get_row_at_index (list, n_rows)) != NULL)
    gtk_list_box_remove (list, GTK_WIDGET (spare));

  for (PbSeverity severity = PB_SEVERITY_FATAL; severity > PB_SEVERITY_NONE; severity--)
    for (guint i = 0; i < problems->len && n_shown < MAX_ROWS; i++)
      {
        const PbProblem *problem = problems->pdata[i];
        PbMessageRow *row;

        if (problem->severity != severity)
          continue;

        row = ensure_row (list, n_shown++);
        pb_message_row_set_text (row, problem->message, NULL);
        gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", (int) i);
        pb_image_set_severity (pb_message_row_get_mark (row), severity);
        offer_dismissal (row, g_str_equal (problem->code, "not-played")
                                ? pb_level_get_not_played (level, n_phrases++)
                                : NULL);
      }

  if (problems->len > MAX_ROWS)
    {
      guint n_more = problems->len - MAX_ROWS;
      g_autofree char *more = g_strdup_printf (
        ngettext ("%u more problem", "%u more problems", n_more), n_more);

      pb_message_row_set_text (ensure_row (list, MAX_ROWS), more, NULL);
    }
}
