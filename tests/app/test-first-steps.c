/* A newcomer's first steps in each game. */

#include "driver.h"

static void
test_two_clicks (void)
{
  g_autofree char *folder = test_source_path ("levels");
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  const char *name;

  while ((name = g_dir_read_name (files)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_autoptr (PbPack) pack = test_load_pack (path, NULL);
      g_autoptr (GPtrArray) views = NULL;

      driver_start (NULL);
      driver_click_text (pb_pack_get_name (pack));
      driver_wait_for (driver_find ("PbCanvas") != NULL);
      views = driver_list (driver_find ("switcher"), GTK_TYPE_BUTTON);
      driver_wait_for (gtk_widget_get_width (views->pdata[1]) > 0);
      driver_click (views->pdata[1]);
      driver_wait_for (driver_state () != NULL);
      g_assert_true (pb_level_equal (driver_level (), pb_pack_get_level (pack, 0)));
      driver_finish ();
    }
}

static void
test_first_step (gconstpointer data)
{
  const PbGame *game = data;

  driver_start (NULL);
  driver_new_pack (game->id);
  g_assert_nonnull (pb_game_get_editor (game)->first_step);
  g_assert_nonnull (driver_find_text (pb_game_get_editor (game)->first_step));

  driver_drag_cells ("[3, 5], [4, 5], [5, 5]");
  driver_wait_for (pb_document_can_undo (driver_document ()));
  g_assert_null (driver_find ("first_step"));
  driver_keys ("ctrl+shift+n");
  driver_wait_for (driver_find ("first_step") != NULL);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/first-steps/two-clicks", test_two_clicks);
  test_add_for_games ("/window/first-steps/first-step", test_first_step);
  return g_test_run ();
}
