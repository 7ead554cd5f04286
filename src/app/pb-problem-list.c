#include "pb-problem-list.h"

#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_ROWS 30

struct _PbProblemList
{
  AdwBin parent_instance;

  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (PbProblemList, pb_problem_list, ADW_TYPE_BIN)

static void
pb_problem_list_class_init (PbProblemListClass *klass)
{
}

static void
pb_problem_list_init (PbProblemList *self)
{
  self->list = pb_boxed_list_new ();
  gtk_widget_set_valign (GTK_WIDGET (self->list), GTK_ALIGN_START);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "messages");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

void
pb_problem_list_set_problems (PbProblemList *self, const PbProblems *problems)
{
  pb_list_box_clear (self->list);

  for (guint i = 0; i < MIN (problems->len, MAX_ROWS); i++)
    {
      const PbProblem *problem = problems->pdata[i];
      AdwActionRow *row = pb_plain_row_new (problem->message, NULL);

      adw_action_row_add_prefix (row, pb_severity_image_new (problem->severity));
      gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", (int) i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "edit.show-problem");
      gtk_list_box_append (self->list, GTK_WIDGET (row));
    }

  if (problems->len > MAX_ROWS)
    {
      guint n_more = problems->len - MAX_ROWS;
      g_autofree char *more = g_strdup_printf (
        ngettext ("%u more problem", "%u more problems", n_more), n_more);

      gtk_list_box_append (self->list, GTK_WIDGET (pb_plain_row_new (more, NULL)));
    }
}
