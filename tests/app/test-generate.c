/* The Generate dialog does what its fields show. */

#include "driver.h"

static void
open_dialog (const char *game_id)
{
  driver_start (NULL);
  driver_new_pack (game_id);
  driver_keys ("ctrl+g");
  driver_wait_for (driver_has_dialog ("PbGenerateDialog"));
}

static void
type_into (const char *label, const char *text)
{
  gtk_widget_grab_focus (driver_find_spin_button (label));
  driver_keys ("ctrl+a");
  driver_type (text);
}

static void
test_fields (void)
{
  GtkWidget *columns;

  open_dialog ("path");
  type_into ("Shortest path", "20");
  driver_wait_for (driver_find_text ("longer than the longest (maxLength, 14)") != NULL);
  g_assert_false (gtk_widget_is_sensitive (driver_find ("add_button")));

  columns = driver_find_spin_button ("Columns");
  g_assert_true (gtk_widget_is_sensitive (columns));
  driver_click (driver_find ("GtkSwitch"));
  driver_wait_for (!gtk_widget_is_sensitive (columns));
  /* A new level's. */
  g_assert_cmpint (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (columns)), ==, 8);
  g_assert_false (gtk_widget_is_sensitive (driver_find_spin_button ("Rows")));

  driver_click (driver_find ("GtkSwitch"));
  driver_wait_for (gtk_widget_is_sensitive (columns));
  g_assert_cmpint (gtk_spin_button_get_value_as_int (GTK_SPIN_BUTTON (columns)), ==, 12);
  driver_keys ("Escape");
  driver_finish ();
}

static double
get_wolf_speed (guint index)
{
  PbLevel *level = pb_pack_get_level (pb_document_get_pack (driver_document ()), index);
  g_autoptr (JsonNode) data = pb_level_dup_data (level);

  return pb_params_get_number (pb_level_get_game (level)->params, data, "wolfSpeed");
}

static void
test_enter_adds_a_ramp (void)
{
  open_dialog ("farmix");
  driver_type ("3");
  driver_keys ("Tab");
  driver_type ("7");
  driver_keys ("Return");
  driver_wait_for (pb_document_get_length (driver_document ()) == 3);
  g_assert_cmpfloat (get_wolf_speed (0), <, get_wolf_speed (1));
  g_assert_cmpfloat (get_wolf_speed (1), <, get_wolf_speed (2));
  driver_finish ();
}

/* The field corrects its text only when it loses the focus. */
static void
test_closed_while_typing (void)
{
  open_dialog ("path");
  type_into ("Columns", "9999");
  driver_finish ();
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  g_test_add_func ("/window/generate/fields", test_fields);
  g_test_add_func ("/window/generate/enter-adds-a-ramp", test_enter_adds_a_ramp);
  g_test_add_func ("/window/generate/closed-while-typing", test_closed_while_typing);
  return g_test_run ();
}
