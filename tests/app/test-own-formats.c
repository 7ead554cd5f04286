/* The user's own adapters in the real window, once they are there. */

#include "setup-driver.h"

#define POND(title, moves)                                                                         \
  "return { id = 'pond', title = '" title "', game = 'match3',\n"                                  \
  "  recognise = function (file) return file.json ~= nil and file.json.lilies ~= nil end,\n"       \
  "  read = function (file)\n"                                                                     \
  "    return { { data = { board = file.json.lilies, moves = file.json.hops.n,\n"                  \
  "      refill = 'random', goals = { { tile = 'R', count = 3 } } } } } end,\n"                    \
  "  write = function (level)\n"                                                                   \
  "    return { lilies = level.data.board, hops = { n = level.data.moves" moves " } } end }\n"
#define POND_LEVEL "{\"lilies\": [\"????\", \"????\", \"????\"], \"hops\": {\"n\": 4}}"

static void
replace_adapter (void)
{
  driver_click (driver_find ("import_button"));
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_keys ("alt+r");
}

/* The designer answers for the one file's code, and gets the whole folder. */
static void
test_new_code_in_folder (void)
{
  g_autofree char *folder = test_temp_path ("levels");

  setup_stages (folder);
  driver_finish ();

  g_free (test_write_file ("levels/2.json", STAGE_2 ("9", "5")));
  g_free (test_write_file ("levels/README.md", "Our levels.\n"));
  driver_start (NULL);
  setup_drop ((const char *[]){ folder, NULL });
  driver_wait_for (driver_find_text ("“2.json”: The code “5” at r2c2") != NULL);
  g_assert_nonnull (driver_find_text ("A folder opens only when"));
  g_assert_null (driver_find_text (folder));
  g_assert_null (driver_find_text ("README"));
  setup_take_offer ();
  setup_answer ("code:5", "stone");
  replace_adapter ();
  setup_wait_for_levels ();
  g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, 2);
  setup_finish ();
}

static void
test_broken_adapter (void)
{
  setup_write_adapter ("pond.lua", POND ("Pond", ", = "));
  driver_start (NULL);
  setup_drop_text_as ("a.json", POND_LEVEL);
  driver_wait_for (driver_find_text ("One of your adapters has an error at pond.lua:7: ") != NULL);
  g_assert_null (driver_find_text ("in the window"));
  setup_finish ();
}

static void
begin_export (void)
{
  driver_keys ("ctrl+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  driver_click (driver_find ("export_button"));
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
}

static void
cancel_export (void)
{
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
}

/* The pack is saved and opened again before its first export. */
static void
test_back_over_the_originals (void)
{
  g_autofree char *folder = test_temp_path ("levels");
  g_autofree char *pack = test_temp_path ("reef.json");

  setup_stages (folder);
  /* The first in the palette is a red leaf, for which the format has no code. */
  driver_keys ("1");
  driver_click_cell (2, 1, GDK_BUTTON_PRIMARY);
  driver_wait_for (driver_find_text ("An export would change r2c3 (Red leaf") != NULL);
  driver_keys ("ctrl+z 8");
  driver_click_cell (2, 1, GDK_BUTTON_PRIMARY);
  driver_keys ("ctrl+s");
  driver_choose_file (pack);
  driver_wait_for (driver_has_dialog ("PbWindow") && !pb_document_is_modified (driver_document ()));
  driver_finish ();

  driver_start (pack);
  begin_export ();
  g_assert_nonnull (driver_find_text ("Replace 1 Level File?"));
  g_assert_nonnull (driver_find_text ("Your edits will be written to 1.json."));
  cancel_export ();

  g_free (test_write_file ("levels/1.json", STAGE_2 ("9", "3")));
  begin_export ();
  g_assert_nonnull (driver_find_text ("1.json: changed since the levels were read"));
  g_assert_null (driver_find_text ("Replace 1 Level File?"));
  cancel_export ();
  setup_finish ();
}

static void
test_changed_answer (void)
{
  g_autofree char *folder = test_temp_path ("levels");

  setup_stages (folder);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "app.preferences", NULL);
  driver_wait_for (driver_find_text ("Change Answers…") != NULL);
  setup_scroll_to (gtk_widget_get_parent (driver_find_text ("Change Answers…")));
  driver_click_text ("Change Answers…");
  setup_wait_for_questions ();
  g_assert_true (setup_is_answered ("code:8", "crate1"));
  setup_answer ("code:8", "crate2");
  replace_adapter ();
  driver_wait_for (driver_has_dialog ("PbPreferences"));
  g_assert_cmpuint (setup_count_adapters (), ==, 1);
  gtk_window_close (driver_active_window ());
  driver_finish ();

  driver_start (folder);
  test_assert_data (driver_level (), "board", "['.???.', '????\?', '?2?2?', '????\?']");
  setup_finish ();
}

/* A later file has a code that the folder lacked. Only that is asked, and the old files still open.
 */
static void
test_new_code (void)
{
  g_autofree char *folder = test_temp_path ("levels");

  setup_stages (folder);
  driver_finish ();

  driver_start (NULL);
  setup_drop_text_as ("2.json", STAGE_2 ("9", "5"));
  setup_take_offer ();
  g_assert_nonnull (driver_find_text ("1 question is open"));
  setup_answer ("code:5", "stone");
  replace_adapter ();
  setup_wait_for_levels ();
  test_assert_data (driver_level (), "board", "['???\?', '?X?\?', '1??1', '???\?']");
  g_assert_cmpuint (setup_count_adapters (), ==, 1);

  setup_drop ((const char *[]){ folder, NULL });
  driver_wait_for (pb_document_get_length (driver_document ()) == 2);
  setup_finish ();
}

static void
test_dropped_adapter (void)
{
  g_autofree char *adapter = test_write_file ("theirs.lua", POND ("Pond", ""));
  g_autofree char *level = test_write_file ("a.json", POND_LEVEL);

  driver_start (NULL);
  setup_drop_text_as ("broken.lua", "return {\n  id = = 1 }");
  driver_wait_for (driver_find_text ("broken.lua:2:") != NULL);
  driver_keys ("Escape");
  setup_assert_nothing_came_of_it ();

  setup_drop ((const char *[]){ adapter, NULL });
  driver_wait_for (driver_find_text ("Add the Format?") != NULL);
  driver_keys ("Escape");
  setup_assert_nothing_came_of_it ();

  setup_drop ((const char *[]){ level, adapter, NULL });
  driver_wait_for (driver_find_text ("Add the Format?") != NULL);
  driver_keys ("Return");
  setup_wait_for_levels ();
  test_assert_data (driver_level (), "moves", "4");

  setup_drop_text_as ("b.json", "{\"lilies\": []}");
  driver_wait_for (driver_find_text ("(Your adapter, pond.lua:4)") != NULL);
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  setup_finish ();
}

static gboolean
has_exported (const char *part)
{
  g_autofree char *path = test_temp_path ("out/a.json");
  g_autofree char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) && strstr (text, part) != NULL
         && driver_has_dialog ("PbWindow");
}

static void
test_edited_adapter (void)
{
  g_autofree char *level = test_write_file ("a.json", POND_LEVEL);
  g_autofree char *out = test_temp_path ("out");

  setup_write_adapter ("pond.lua", POND ("Pond", ""));
  driver_start (level);
  driver_export (out);
  g_assert_true (has_exported ("lilies"));

  setup_write_adapter ("pond.lua", POND ("Pond", ", = "));
  driver_keys ("ctrl+shift+e");
  driver_wait_for (driver_find_text ("pond.lua:7:") != NULL);
  setup_write_adapter ("pond.lua", POND ("Mended Pond", ", unit = 'leaps'"));
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  g_assert_cmpstr (pb_document_get_target_format (driver_document ())->title, ==, "Mended Pond");

  driver_keys ("ctrl+shift+e");
  driver_wait_for (has_exported ("leaps"));
  setup_finish ();
}

static void
test_preferences (void)
{
  g_autoptr (GPtrArray) buttons = NULL;

  setup_write_adapter ("broken.lua", "return {\n  id = = 1 }");
  setup_write_adapter ("pond.lua", POND ("Lily Pond", ""));
  driver_start (NULL);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "app.preferences", NULL);
  driver_wait_for (driver_find_text ("Lily Pond") != NULL);
  g_assert_nonnull (driver_find_text ("broken.lua:2:"));

  buttons = driver_list (
    gtk_widget_get_ancestor (driver_find_text ("Lily Pond"), ADW_TYPE_ACTION_ROW), GTK_TYPE_BUTTON);
  setup_scroll_to (buttons->pdata[0]);
  driver_click (buttons->pdata[0]);
  driver_wait_for (driver_find_text ("Remove the Format?") != NULL);
  g_assert_cmpuint (setup_count_adapters (), ==, 2);
  driver_keys ("alt+r");
  driver_wait_for (driver_has_dialog ("PbPreferences") && driver_find_text ("Lily Pond") == NULL);
  g_assert_cmpuint (setup_count_adapters (), ==, 1);
  gtk_window_close (driver_active_window ());
  setup_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/own-formats/new-code-in-folder", test_new_code_in_folder);
  g_test_add_func ("/window/own-formats/broken-adapter", test_broken_adapter);
  g_test_add_func ("/window/own-formats/back-over-the-originals", test_back_over_the_originals);
  g_test_add_func ("/window/own-formats/changed-answer", test_changed_answer);
  g_test_add_func ("/window/own-formats/new-code", test_new_code);
  g_test_add_func ("/window/own-formats/dropped-adapter", test_dropped_adapter);
  g_test_add_func ("/window/own-formats/edited-adapter", test_edited_adapter);
  g_test_add_func ("/window/own-formats/preferences", test_preferences);
  return g_test_run ();
}
