/* The parameter table's way out of the Pack view and back. */

#include "driver.h"

static void
choose_from_menu (const char *item, const char *path)
{
  driver_click (driver_find ("csv_menu"));
  driver_click_text (item);
  driver_choose_file (path);
}

static void
test_out_and_back (void)
{
  g_autofree char *path = test_write_file ("ab.json", "{\"game\": \"path\", \"levels\": ["
                                                      "{\"id\": \"a\", \"data\": {}},"
                                                      "{\"id\": \"b\", \"data\": {}}]}");
  g_autofree char *exported = test_temp_path ("out.csv");
  g_autofree char *edited = test_write_file ("edited.csv", "id;lives\nb;8\na;7\n");
  g_autofree char *wrong = test_write_file ("wrong.csv", "id;lives\na;7\nb;many\n");
  g_autofree char *csv = NULL;

  driver_start (path);
  driver_keys ("alt+4");
  driver_wait_for (driver_find ("csv_menu") != NULL);
  choose_from_menu ("Export Table", exported);
  driver_wait_for (driver_find_text ("Exported the table to “out.csv”") != NULL);
  csv = test_read_file (exported);
  test_assert_contains (csv, "\r\nb,,,,,,3,");

  choose_from_menu ("Import Table", wrong);
  driver_wait_for (driver_find_text ("line 3, column 2") != NULL);
  driver_keys ("Escape");
  driver_wait_for (driver_find ("csv_menu") != NULL);
  g_assert_false (pb_document_is_modified (driver_document ()));

  choose_from_menu ("Import Table", edited);
  driver_wait_for (driver_find_text ("Changed 2 values in 2 levels: lives") != NULL);
  test_assert_data (driver_level (), "lives", "7");
  driver_keys ("ctrl+z");
  driver_wait_for (!pb_document_is_modified (driver_document ()));
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/table/out-and-back", test_out_and_back);
  return g_test_run ();
}
