/* Numbers in the window of a user whose decimal mark is a comma. */

#include "driver.h"

#include <locale.h>

#define GERMAN "de_DE.UTF-8"
#define FARM                                                                                       \
  "{\"game\": \"farmix\", \"levels\": [{\"data\": {\"width\": 12, \"height\": 8,"                  \
  " \"winOccupyRatio\": 0.6, \"wolfSpeed\": 2.5}}]}"

static gboolean
use_german (void)
{
  if (setlocale (LC_ALL, GERMAN) == NULL)
    {
      g_test_skip ("the locale " GERMAN " is not installed, and the build could not make it");
      return FALSE;
    }

  g_assert_cmpstr (localeconv ()->decimal_point, ==, ",");
  return TRUE;
}

static void
type_into (GtkWidget *field, const char *text)
{
  gtk_widget_grab_focus (field);
  driver_keys ("ctrl+a");
  driver_type (text);
  driver_keys ("Tab");
}

/* Returns the saved file. */
static char *
type_and_save (const char *text)
{
  g_autofree char *path = test_write_file ("farm.json", FARM);

  driver_start (path);
  type_into (driver_find_spin_button ("Share to win"), text);
  driver_save ();
  driver_finish ();
  return test_read_file (path);
}

static void
test_inspector (gconstpointer text)
{
  g_autofree char *under_c = NULL;
  g_autofree char *under_german = NULL;

  g_assert_nonnull (setlocale (LC_ALL, "C"));
  under_c = type_and_save ("0.75");
  test_assert_contains (under_c, "\"winOccupyRatio\": 0.75");
  if (!use_german ())
    return;

  under_german = type_and_save (text);
  g_assert_cmpstr (under_german, ==, under_c);
}

static void
test_shown (void)
{
  g_autofree char *path = test_write_file ("farm.json", FARM);
  GtkWidget *field;

  if (!use_german ())
    return;

  driver_start (path);
  field = driver_find_spin_button ("Share to win");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (field)), ==, "0,6");

  /* In another locale this could be a thousand and more. */
  field = driver_find_spin_button ("Wolf speed");
  type_into (field, "1,125");
  test_assert_data (driver_level (), "wolfSpeed", "1.125");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (field)), ==, "1,125");
  driver_finish ();
}

/* These are GTK's own spin buttons, unlike the inspector's. */
static void
test_sweep_range (gconstpointer text)
{
  g_autofree char *path = test_write_file ("farm.json", FARM);
  GtkDropDown *params;
  GListModel *labels;
  guint index = 0;

  if (!use_german ())
    return;

  driver_start (path);
  driver_keys ("alt+3");
  driver_wait_for (driver_find ("from") != NULL);
  params = GTK_DROP_DOWN (driver_find ("param"));
  labels = gtk_drop_down_get_model (params);
  while (!g_str_has_prefix (gtk_string_list_get_string (GTK_STRING_LIST (labels), index),
                            "Share to win"))
    index++;
  gtk_drop_down_set_selected (params, index);

  type_into (driver_find ("from"), text);
  g_assert_cmpfloat (gtk_spin_button_get_value (GTK_SPIN_BUTTON (driver_find ("from"))), ==, 0.75);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_data_func ("/window/locale/inspector-comma", "0,75", test_inspector);
  g_test_add_data_func ("/window/locale/inspector-point", "0.75", test_inspector);
  g_test_add_func ("/window/locale/inspector-shown", test_shown);
  g_test_add_data_func ("/window/locale/sweep-range-comma", "0,75", test_sweep_range);
  g_test_add_data_func ("/window/locale/sweep-range-point", "0.75", test_sweep_range);
  return g_test_run ();
}
