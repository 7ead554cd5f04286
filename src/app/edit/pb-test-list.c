#include "pb-test-list.h"

#include "pb-job.h"
#include "pb-marks.h"
#include "pb-message-row.h"
#include "pb-replay.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbTestList
{
  AdwBin parent_instance;

  GtkListBox *list;
  PbDocument *document;
  guint renaming;
  PbJob *accept_job;
};

typedef struct
{
  PbLevel *level;
  guint index;
  PbLevel *accepted;
} Acceptance;

G_DEFINE_FINAL_TYPE (PbTestList, pb_test_list, ADW_TYPE_BIN)

static void
add_menu_item (GMenu *menu, const char *label, const char *action, guint index)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "u", index);
  g_menu_append_item (menu, item);
}

/* Not before it is opened, since the rows follow every edit. */
static void
fill_menu (GtkMenuButton *button, gpointer row)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  guint index = gtk_list_box_row_get_index (row);

  add_menu_item (menu, _ ("_Watch"), "tests.watch", index);
  add_menu_item (menu, _ ("_Rename…"), "tests.rename", index);
  if (pb_message_row_has_subtitle (row))
    add_menu_item (menu, _ ("_Accept the New Result"), "tests.accept", index);
  add_menu_item (menu, _ ("_Delete"), "tests.delete", index);
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static PbMessageRow *
ensure_row (PbTestList *self, guint index)
{
  gpointer row = gtk_list_box_get_row_at_index (self->list, (int) index);
  GtkWidget *button;

  if (row != NULL)
    return row;

  row = pb_message_row_new ();
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame",
                         FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), fill_menu, row, NULL);
  pb_widget_set_name (button, _ ("Test Menu"));
  pb_message_row_add_suffix (row, button);
  gtk_actionable_set_action_target (row, "u", index);
  gtk_actionable_set_action_name (row, "tests.watch");
  gtk_list_box_append (self->list, row);
  return row;
}

void
pb_test_list_update (PbTestList *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);
  const GPtrArray *failures = pb_level_item_get_report (item)->failures;
  guint n_tests = pb_level_count_tests (pb_level_item_get_level (item));
  gboolean is_tested = pb_level_item_is_tested (item);
  GtkListBoxRow *spare;

  while ((spare = gtk_list_box_get_row_at_index (self->list, (int) n_tests)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (spare));

  for (guint i = 0; i < n_tests; i++)
    {
      g_autofree char *name = pb_level_dup_test_name (pb_level_item_get_level (item), i);
      const char *failure = is_tested ? failures->pdata[i] : NULL;
      PbMessageRow *row = ensure_row (self, i);
      GtkImage *mark = pb_message_row_get_mark (row);

      pb_message_row_set_text (row, name, failure);
      if (!is_tested)
        {
          pb_image_set_pending (mark);
          pb_widget_set_meaning (GTK_WIDGET (mark), _ ("Running"));
          continue;
        }
      pb_image_set_severity (mark, failure != NULL ? PB_SEVERITY_ERROR : PB_SEVERITY_NONE);
      pb_widget_set_meaning (GTK_WIDGET (mark), failure != NULL ? _ ("Fails") : _ ("Passes"));
    }
}

static void
on_watch (GtkWidget *widget, const char *name, GVariant *index)
{
  pb_show_replay (widget,
                  pb_level_get_test (pb_document_get_level (PB_TEST_LIST (widget)->document),
                                     g_variant_get_uint32 (index)));
}

static void
acceptance_run (gpointer data, PbWork *work, GError **error)
{
  Acceptance *acceptance = data;

  g_cancellable_push_current (work->cancellable);
  acceptance->accepted = pb_level_accept_test (acceptance->level, acceptance->index, error);
  g_cancellable_pop_current (work->cancellable);
}

static void
acceptance_done (gpointer owner, gpointer data, const GError *error)
{
  PbTestList *self = owner;
  Acceptance *acceptance = data;

  if (error != NULL)
    pb_show_toast (owner, FALSE, "%s", error->message);
  else if (acceptance->level != pb_document_get_level (self->document))
    pb_show_toast (owner, FALSE, _ ("The result was not accepted, since the level has changed"));
  else
    pb_document_commit_level (self->document, g_steal_pointer (&acceptance->accepted), NULL);
}

static void
acceptance_free (gpointer data)
{
  g_autofree Acceptance *acceptance = data;

  pb_level_unref (acceptance->level);
  g_clear_pointer (&acceptance->accepted, pb_level_unref);
}

static void
on_accept (GtkWidget *widget, const char *name, GVariant *index)
{
  static const PbJobKind job = { acceptance_run, acceptance_done, acceptance_free,
                                 .is_urgent = TRUE };
  PbTestList *self = PB_TEST_LIST (widget);
  Acceptance acceptance = { pb_level_ref (pb_document_get_level (self->document)),
                            g_variant_get_uint32 (index) };

  pb_job_start (&self->accept_job, &job, g_memdup2 (&acceptance, sizeof acceptance), self);
}

static void
on_delete (GtkWidget *widget, const char *name, GVariant *index)
{
  PbDocument *document = PB_TEST_LIST (widget)->document;

  pb_document_commit_level (
    document,
    pb_level_without_test (pb_document_get_level (document), g_variant_get_uint32 (index)), NULL);
  pb_show_toast (widget, TRUE, _ ("Test deleted"));
}

static void
on_rename_confirmed (PbTestList *self, const char *response, AdwMessageDialog *dialog)
{
  g_autofree char *key = g_strdup_printf ("tests.%u.name", self->renaming);
  const char *name = gtk_editable_get_text (
    GTK_EDITABLE (adw_message_dialog_get_extra_child (dialog)));

  pb_document_commit_level (
    self->document,
    pb_level_with_field (pb_document_get_level (self->document), key, pb_json_string (name), NULL),
    NULL);
}

static void
on_rename (GtkWidget *widget, const char *name, GVariant *index)
{
  PbTestList *self = PB_TEST_LIST (widget);
  g_autofree char *old_name = pb_level_dup_test_name (pb_document_get_level (self->document),
                                                      g_variant_get_uint32 (index));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
    adw_message_dialog_new (GTK_WINDOW (gtk_widget_get_root (widget)), _ ("Rename Test"), NULL));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", old_name, "activates-default", TRUE,
                                   NULL);

  self->renaming = g_variant_get_uint32 (index);
  pb_widget_set_label (entry, _ ("Name"));
  adw_message_dialog_set_extra_child (dialog, entry);
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "rename", _ ("_Rename"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "rename", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "rename");
  g_signal_connect_object (dialog, "response::rename", G_CALLBACK (on_rename_confirmed), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

static void
pb_test_list_dispose (GObject *object)
{
  pb_job_cancel (&PB_TEST_LIST (object)->accept_job);
  g_clear_object (&PB_TEST_LIST (object)->document);

  G_OBJECT_CLASS (pb_test_list_parent_class)->dispose (object);
}

static void
pb_test_list_class_init (PbTestListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_test_list_dispose;

  gtk_widget_class_install_action (widget_class, "tests.watch", "u", on_watch);
  gtk_widget_class_install_action (widget_class, "tests.rename", "u", on_rename);
  gtk_widget_class_install_action (widget_class, "tests.accept", "u", on_accept);
  gtk_widget_class_install_action (widget_class, "tests.delete", "u", on_delete);
}

static void
pb_test_list_init (PbTestList *self)
{
  self->list = pb_boxed_list_new ();
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "tests");
  gtk_list_box_set_placeholder (
    self->list,
    g_object_new (
      GTK_TYPE_LABEL, "label",
      _ ("Play the level, then choose “Save as Test”. Tests run again after each edit."), "wrap",
      TRUE, "justify", GTK_JUSTIFY_CENTER, "css-classes",
      (const char *[]){ "dim-label", "caption", "placeholder", NULL }, NULL));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
}

void
pb_test_list_set_document (PbTestList *self, PbDocument *document)
{
  self->document = g_object_ref (document);
}
