#include "setup-driver.h"

char *
setup_dup_adapter_path (const char *name)
{
  g_autofree char *folder = pb_adapters_dup_folder ();

  g_mkdir_with_parents (folder, 0700);
  return g_build_filename (folder, name, NULL);
}

void
setup_write_adapter (const char *name, const char *text)
{
  g_autofree char *path = setup_dup_adapter_path (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

GPtrArray *
setup_list_adapters (void)
{
  pb_adapters_rescan ();
  return pb_adapters_list_own ();
}

guint
setup_count_adapters (void)
{
  g_autoptr (GPtrArray) adapters = setup_list_adapters ();

  return adapters->len;
}

void
setup_finish (void)
{
  g_autoptr (GPtrArray) adapters = setup_list_adapters ();

  driver_finish ();
  for (guint i = 0; i < adapters->len; i++)
    g_assert_no_errno (g_unlink (((PbAdapterFile *) adapters->pdata[i])->path));
}

void
setup_drop (const char *const *paths)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (driver_find ("pages"));
  g_autoslist (GFile) files = NULL;
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean is_taken = FALSE;

  for (; *paths != NULL; paths++)
    files = g_slist_append (files, g_file_new_for_path (*paths));
  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), files);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &is_taken);
    }
  g_assert_true (is_taken);
}

void
setup_drop_text_as (const char *name, const char *text)
{
  g_autofree char *path = test_write_file (name, text);

  setup_drop ((const char *[]){ path, NULL });
}

void
setup_drop_case (const char *name)
{
  g_autofree char *relative = g_build_filename ("tests/adapters/cases", name, NULL);
  g_autofree char *path = test_source_path (relative);

  setup_drop ((const char *[]){ path, NULL });
}

void
setup_wait_for_questions (void)
{
  driver_wait_for (driver_has_dialog ("PbSetupDialog") && driver_find ("PbQuestionRow") != NULL);
}

void
setup_take_offer (void)
{
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_click_text ("Set Up Format…");
  setup_wait_for_questions ();
}

void
setup_wait_for_levels (void)
{
  driver_wait_for (driver_has_dialog ("PbWindow") && driver_document () != NULL
                   && driver_find ("rules_form") != NULL);
}

PbQuestionRow *
setup_find_row (const char *id)
{
  g_autoptr (GPtrArray) rows = driver_list (driver_find ("PbSetupDialog"), PB_TYPE_QUESTION_ROW);

  for (guint i = 0; i < rows->len; i++)
    if (id != NULL ? g_str_equal (pb_question_row_get_question (rows->pdata[i])->id, id)
                   : pb_question_row_is_open (rows->pdata[i]))
      return rows->pdata[i];
  return NULL;
}

gboolean
setup_is_answered (const char *id, const char *value)
{
  const PbQuestion *question = pb_question_row_get_question (setup_find_row (id));

  return question->state == PB_QUESTION_ANSWERED
         && g_str_equal (question->choices[question->answer].value, value);
}

GtkWidget *
setup_find_choice (PbQuestionRow *row, const char *value)
{
  g_autoptr (GPtrArray) buttons = driver_list (GTK_WIDGET (row), GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    {
      GVariant *target = gtk_actionable_get_action_target_value (buttons->pdata[i]);

      if (target != NULL && g_str_equal (g_variant_get_string (target, NULL), value))
        return buttons->pdata[i];
    }
  return NULL;
}

void
setup_scroll_to (GtkWidget *widget)
{
  driver_wait_for (gtk_widget_get_width (widget) > 0);
  gtk_widget_grab_focus (widget);
  driver_wait_for (driver_is_in_sight (widget));
}

void
setup_answer (const char *id, const char *value)
{
  PbQuestionRow *row = setup_find_row (id);
  g_autoptr (GPtrArray) choosers = NULL;
  double row_y;

  g_assert_nonnull (row);
  choosers = driver_list (GTK_WIDGET (row), GTK_TYPE_MENU_BUTTON);
  setup_scroll_to (choosers->pdata[0]);
  driver_point_at (choosers->pdata[0]);
  row_y = driver_locate (GTK_WIDGET (row), (PbPoint){ 0, 0 }).y;
  driver_click (choosers->pdata[0]);
  driver_wait_for (setup_find_choice (row, value) != NULL);
  setup_scroll_to (setup_find_choice (row, value));
  g_assert_cmpfloat (driver_locate (GTK_WIDGET (row), (PbPoint){ 0, 0 }).y, ==, row_y);
  driver_click (setup_find_choice (row, value));
  driver_wait_for (setup_is_answered (id, value));
}

const PbQuestion *
setup_find_focused_question (void)
{
  GtkWidget *focus = gtk_window_get_focus (driver_active_window ());
  gpointer row = focus != NULL ? gtk_widget_get_ancestor (focus, PB_TYPE_QUESTION_ROW) : NULL;

  return row != NULL && pb_question_row_is_open (row) ? pb_question_row_get_question (row) : NULL;
}

void
setup_confirm_the_rest (void)
{
  while (setup_find_row (NULL) != NULL)
    {
      g_autofree char *id = NULL;
      g_autofree char *value = NULL;
      const PbQuestion *question;

      g_assert_false (gtk_widget_is_sensitive (driver_find ("import_button")));
      driver_keys ("alt+n");
      driver_wait_for ((question = setup_find_focused_question ()) != NULL);
      id = g_strdup (question->id);
      value = g_strdup (question->choices[question->answer].value);
      driver_keys ("space");
      driver_wait_for (setup_is_answered (id, value));
    }
}

void
setup_import (void)
{
  setup_confirm_the_rest ();
  driver_click (driver_find ("import_button"));
  setup_wait_for_levels ();
}

void
setup_answer_for_stages (void)
{
  setup_answer ("code:0", "hole");
  setup_answer ("code:3", "dealt");
  setup_answer ("code:8", "crate1");
  setup_answer ("win", "crates");
}

void
setup_make_folder (const char *name)
{
  g_autofree char *folder = test_temp_path (name);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
}

void
setup_stages (const char *folder)
{
  setup_make_folder ("levels");
  g_free (test_write_file ("levels/1.json", STAGE_1));
  g_free (test_write_file ("levels/1.json.meta", "fileFormatVersion: 2\n"));
  driver_start (NULL);
  setup_drop ((const char *[]){ folder, NULL });
  setup_take_offer ();
  setup_answer_for_stages ();
  setup_import ();
}

void
setup_assert_nothing_came_of_it (void)
{
  driver_wait_for (driver_has_dialog ("PbWindow") && !driver_is_opening ());
  g_assert_null (driver_document ());
  g_assert_cmpuint (setup_count_adapters (), ==, 0);
}
