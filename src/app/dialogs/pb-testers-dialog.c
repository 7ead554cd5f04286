#include "pb-testers-dialog.h"

#include "pb-live-table-dialog.h"
#include "pb-toast.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbTestersDialog
{
  AdwWindow parent_instance;

  PbToast *toast;
  GtkStack *pages;
  GtkWidget *testers_group;
  GtkWidget *tables_group;
  GtkListBox *testers;
  GtkListBox *tables;

  PbPlaytests *playtests;
  PbResults *shown;
  GPtrArray *undo_steps; /* the PbResults before each removal */
};

G_DEFINE_FINAL_TYPE (PbTestersDialog, pb_testers_dialog, ADW_TYPE_WINDOW)

static char *
describe_tester (const PbTester *tester)
{
  g_autoptr (GHashTable) levels = g_hash_table_new (g_str_hash, g_str_equal);
  GString *text = g_string_new (NULL);
  GDateTime *last = NULL;
  guint n_levels;

  for (guint i = 0; i < tester->runs->len; i++)
    {
      const PbTesterRun *run = tester->runs->pdata[i];

      g_hash_table_add (levels, run->level_id);
      if (run->started_at != NULL)
        last = run->started_at;
    }
  n_levels = g_hash_table_size (levels);

  g_string_append_printf (text, ngettext ("%u run", "%u runs", tester->runs->len),
                          tester->runs->len);
  g_string_append_printf (text, ngettext (" · %u level", " · %u levels", n_levels), n_levels);
  if (tester->reviews->len > 0)
    g_string_append_printf (text, ngettext (" · %u review", " · %u reviews", tester->reviews->len),
                            tester->reviews->len);
  if (last != NULL)
    {
      g_autoptr (GDateTime) local = g_date_time_to_local (last);
      /* Translators: a date, in the format of g_date_time_format(). */
      g_autofree char *date = g_date_time_format (local != NULL ? local : last, _ ("%-e %b %Y"));

      g_string_append_printf (text, _ (" · last played %s"), date);
    }
  return g_string_free (text, FALSE);
}

static void
add_row (GtkListBox *list,
         const char *title,
         const char *subtitle,
         const char *action,
         const char *id)
{
  AdwActionRow *row = pb_plain_row_new (title, subtitle);
  g_autofree char *name = g_strdup_printf (_ ("Remove “%s”"), title);
  GtkWidget *button = pb_flat_button_new ("user-trash-symbolic", name);

  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ss)", id, title);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  adw_action_row_add_suffix (row, button);
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static void
update (PbTestersDialog *self)
{
  PbResults *results = pb_playtests_get_results (self->playtests);
  const GPtrArray *testers = pb_results_get_testers (results);
  const GPtrArray *tables = pb_results_get_tables (results);

  if (results == self->shown)
    return;

  g_clear_pointer (&self->shown, pb_results_unref);
  self->shown = pb_results_ref (results);
  pb_widget_drop_focus (GTK_WIDGET (self->pages));
  pb_list_box_clear (self->testers);
  pb_list_box_clear (self->tables);

  for (guint i = 0; i < testers->len; i++)
    {
      const PbTester *tester = testers->pdata[i];
      g_autofree char *title = pb_tester_dup_title (tester);
      g_autofree char *subtitle = describe_tester (tester);

      add_row (self->testers, title, subtitle, "dialog.remove-tester", tester->id);
    }
  for (guint i = 0; i < tables->len; i++)
    {
      const PbLiveTable *table = tables->pdata[i];
      g_autofree char *subtitle = pb_live_table_describe (table);

      add_row (self->tables, table->name, subtitle, "dialog.remove-table", table->id);
    }

  gtk_widget_set_visible (self->testers_group, testers->len > 0);
  gtk_widget_set_visible (self->tables_group, tables->len > 0);
  gtk_stack_set_visible_child_name (self->pages, pb_results_is_empty (results) ? "empty" : "list");
}

static void
on_remove (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbTestersDialog *self = PB_TESTERS_DIALOG (widget);
  PbResults *before = pb_playtests_get_results (self->playtests);
  g_autoptr (PbResults) after = NULL;
  g_autofree char *message = NULL;
  const char *id;
  const char *title;

  g_variant_get (parameter, "(&s&s)", &id, &title);
  after = g_str_equal (name, "dialog.remove-tester") ? pb_results_without_tester (before, id)
                                                     : pb_results_without_table (before, id);
  message = g_strdup_printf (_ ("Removed “%s”"), title);

  g_ptr_array_add (self->undo_steps, pb_results_ref (before));
  pb_playtests_set_results (self->playtests, after);
  pb_toast_show (self->toast, message, TRUE);
}

/* Whatever has come in since the removal stays. */
static void
on_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  PbTestersDialog *self = PB_TESTERS_DIALOG (widget);
  g_autoptr (PbResults) before = NULL;
  g_autoptr (PbResults) restored = NULL;

  if (self->undo_steps->len == 0)
    return;

  before = g_ptr_array_steal_index (self->undo_steps, self->undo_steps->len - 1);
  restored = pb_results_merge (before, pb_playtests_get_results (self->playtests), NULL);
  pb_toast_withdraw_undo (self->toast);
  pb_playtests_set_results (self->playtests, restored);
}

static void
on_import (GtkWidget *widget, const char *name, GVariant *parameter)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (widget));

  gtk_window_close (GTK_WINDOW (widget));
  gtk_widget_activate_action (GTK_WIDGET (parent), "win.import-results", NULL);
}

static void
pb_testers_dialog_dispose (GObject *object)
{
  PbTestersDialog *self = PB_TESTERS_DIALOG (object);

  g_clear_object (&self->playtests);
  g_clear_pointer (&self->shown, pb_results_unref);
  g_clear_pointer (&self->undo_steps, g_ptr_array_unref);

  G_OBJECT_CLASS (pb_testers_dialog_parent_class)->dispose (object);
}

static void
pb_testers_dialog_class_init (PbTestersDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_testers_dialog_dispose;

  g_type_ensure (PB_TYPE_TOAST);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-testers-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbTestersDialog, toast);
  gtk_widget_class_bind_template_child (widget_class, PbTestersDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, PbTestersDialog, testers_group);
  gtk_widget_class_bind_template_child (widget_class, PbTestersDialog, tables_group);
  gtk_widget_class_bind_template_child (widget_class, PbTestersDialog, testers);
  gtk_widget_class_bind_template_child (widget_class, PbTestersDialog, tables);
  gtk_widget_class_install_action (widget_class, "dialog.remove-tester", "(ss)", on_remove);
  gtk_widget_class_install_action (widget_class, "dialog.remove-table", "(ss)", on_remove);
  gtk_widget_class_install_action (widget_class, "dialog.import", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "win.undo", NULL, on_undo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "win.undo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pb_testers_dialog_init (PbTestersDialog *self)
{
  self->undo_steps = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_results_unref);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_testers_dialog_present (GtkWindow *parent, PbPlaytests *playtests)
{
  PbTestersDialog *self = g_object_new (PB_TYPE_TESTERS_DIALOG, "transient-for", parent, NULL);

  self->playtests = g_object_ref (playtests);
  g_signal_connect_object (playtests, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  gtk_window_present (GTK_WINDOW (self));
}
