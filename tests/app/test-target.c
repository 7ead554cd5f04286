/* A pack that knows its target format, in the real window. */

#include "driver.h"

#include "pb-adapters.h"
#include "pb-export.h"
#include "pb-settings.h"

#include <string.h>

#define RAW_LEVEL "{\"row\": 6, \"col\": 6, \"arrows\": [[[0, 0], [1, 0]]]}"
#define CONFIG "{\"levels\": [{\"numSheep\": 0}]}"
#define COOKIES(row)                                                                               \
  "{\"tiles\": [" row ", [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]],\n"                             \
  " \"targetScore\": 100, \"moves\": 30}\n"
#define LOST_IN(title) title " cannot carry this, so an export would lose it."

/* The shown button whose tooltip begins with @name. */
static GtkWidget *
find_button (const char *name)
{
  g_autoptr (GPtrArray) buttons = driver_list (GTK_WIDGET (driver_window ()), GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    if (gtk_widget_get_tooltip_text (buttons->pdata[i]) != NULL
        && g_str_has_prefix (gtk_widget_get_tooltip_text (buttons->pdata[i]), name))
      return buttons->pdata[i];
  g_error ("no button “%s”", name);
}

static GtkWidget *
find_row (const char *label)
{
  return gtk_widget_get_ancestor (driver_find_spin_button (label), GTK_TYPE_LIST_BOX_ROW);
}

static gboolean
is_marked (GtkWidget *widget)
{
  return gtk_widget_has_css_class (widget, "not-carried");
}

static void
choose_format (const char *title)
{
  AdwComboRow *row = ADW_COMBO_ROW (driver_find ("format_row"));
  GtkStringList *titles = GTK_STRING_LIST (adw_combo_row_get_model (row));

  for (guint i = 0; gtk_string_list_get_string (titles, i) != NULL; i++)
    if (g_str_equal (gtk_string_list_get_string (titles, i), title))
      adw_combo_row_set_selected (row, i);
}

static void
export_as (const char *title)
{
  driver_keys ("ctrl+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  choose_format (title);
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbWindow"));
}

static void
test_painted_ground (void)
{
  g_autofree char *path = test_write_file ("config.json", CONFIG);
  GtkWidget *claimed;

  driver_start (path);
  claimed = find_button ("Claimed ground");
  driver_wait_for (is_marked (claimed));
  g_assert_cmpstr (gtk_widget_get_tooltip_text (claimed), ==,
                   "Claimed ground (1)\n" LOST_IN ("LevelConfig"));
  gtk_test_accessible_assert_property (claimed, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       LOST_IN ("LevelConfig"));
  g_assert_true (is_marked (find_button ("Brush")));
  g_assert_true (is_marked (driver_find ("size_button")));
  g_assert_false (is_marked (find_button ("Eraser")));
  g_assert_false (is_marked (find_row ("Lives")));
  g_assert_null (driver_find ("loss_notice"));

  /* The tool still works. */
  driver_click_cell (2, 2, GDK_BUTTON_PRIMARY);
  driver_wait_for (driver_find_text ("LevelConfig cannot carry this level’s “Painted ground”."));
  g_assert_true (is_marked (claimed));
  driver_keys ("ctrl+z");
  driver_wait_for (driver_find ("loss_notice") == NULL);
  driver_finish ();
}

static void
test_follows_the_export (void)
{
  g_autofree char *path = test_write_file ("pack.json",
                                           "{\"game\": \"path\", \"levels\": [{\"data\": "
                                           "{\"paths\": [{\"points\": [[0, 0], [1, 0]]}]}}]}");
  g_autofree char *plain = NULL;

  driver_start (path);
  plain = g_strdup (gtk_widget_get_tooltip_text (find_row ("Lives")));
  g_assert_null (pb_document_get_target_format (driver_document ()));

  export_as ("RawLevelJson");
  driver_wait_for (is_marked (find_row ("Lives")));
  gtk_test_accessible_assert_property (driver_find_spin_button ("Lives"),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                       LOST_IN ("RawLevelJson"));
  g_assert_false (is_marked (find_row ("Time limit")));

  export_as ("PDF contact sheet");
  g_assert_true (is_marked (find_row ("Lives")));

  export_as ("Playbench pack");
  g_assert_false (is_marked (find_row ("Lives")));
  g_assert_cmpstr (gtk_widget_get_tooltip_text (find_row ("Lives")), ==, plain);
  driver_finish ();
}

/* Exports to what the dialog proposes, and agrees to replace what is there. */
static void
export_back (const char *proposed)
{
  driver_keys ("ctrl+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (driver_find ("destination"))), ==,
                   proposed);
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_keys ("alt+r");
  driver_wait_for (driver_has_dialog ("PbWindow") && driver_find_text ("Exported") != NULL);
}

static void
test_back_to_a_folder (void)
{
  g_autofree char *path = test_write_file ("one.json", RAW_LEVEL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (PbPack) pack = NULL;

  driver_start (path);
  driver_drag_cells ("[0, 2], [3, 2]");
  export_back (folder);
  pack = test_load_pack (path, NULL);
  test_assert_data (pb_pack_get_level (pack, 0), "paths.1.points", "[[0, 2], [3, 2]]");
  driver_finish ();
}

static void
test_back_to_a_file (void)
{
  g_autofree char *path = test_write_file ("config.json", CONFIG);
  g_autoptr (PbPack) pack = NULL;

  driver_start (path);
  driver_keys ("ctrl+shift+n");
  export_back (path);
  pack = test_load_pack (path, NULL);
  g_assert_cmpuint (pb_pack_get_length (pack), ==, 2);
  test_assert_file ("config.json~", CONFIG);
  driver_finish ();
}

static void
test_back_through_an_adapter (void)
{
  g_autofree char *path = test_write_file ("Level_7.json", COOKIES ("[0, 1, 1, 1]"));
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *added_path = test_temp_path ("Level_8.json");
  g_autoptr (PbPack) added = NULL;

  driver_start (path);
  driver_wait_for (is_marked (find_button ("Lock")));
  g_assert_false (is_marked (find_button ("Hole")));
  driver_click (find_button ("Hole"));
  driver_click_cell (3, 0, GDK_BUTTON_PRIMARY);
  driver_keys ("ctrl+shift+n");
  driver_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  export_back (folder);

  test_assert_file ("Level_7.json", COOKIES ("[0, 1, 1, 0]"));
  added = test_load_pack (added_path, NULL);
  test_assert_data (pb_pack_get_level (added, 0), "board.0", "'.?????\?'");
  driver_finish ();
}

static void
test_changed_by_another (void)
{
  g_autofree char *path = test_write_file ("Level_7.json", COOKIES ("[0, 1, 1, 1]"));

  driver_start (path);
  g_free (test_write_file ("Level_7.json", COOKIES ("[1, 1, 1, 1]")));
  driver_keys ("ctrl+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  g_assert_nonnull (driver_find_text ("Level_7.json: changed since the levels were read"));
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  test_assert_file ("Level_7.json", COOKIES ("[1, 1, 1, 1]"));
  driver_finish ();
}

static void
choose_target (const char *id)
{
  gtk_widget_activate_action (driver_find ("target_button"), "target.format", "s", id);
}

/* A saved pack has the target of its levels, until another or none is chosen. */
static void
test_choice_is_kept (void)
{
  g_autofree char *source = test_write_file ("Level_7.json", COOKIES ("[0, 1, 1, 1]"));
  g_autofree char *path = test_temp_path ("cookies.json");
  g_autoptr (PbPack) pack = test_load_pack (source, NULL);

  test_save_pack (pack, path);
  driver_start (path);
  g_assert_nonnull (driver_find_text ("Cookie Crunch"));
  choose_target ("match3-kit");
  driver_finish ();

  driver_start (path);
  g_assert_nonnull (driver_find_text ("Candy Match 3 Kit"));
  driver_wait_for (is_marked (find_button ("Crate, 2 hits")));
  choose_target ("pack");
  g_assert_false (is_marked (find_button ("Crate, 2 hits")));
  driver_finish ();

  driver_start (path);
  g_assert_null (pb_document_get_target_format (driver_document ()));
  driver_finish ();
}

static void
save_adapter (const char *write)
{
  g_autofree char *text = g_strdup_printf (
    "return { id = 'pond', title = 'Pond & <Co>', game = 'farmix', extension = 'txt',\n"
    "  write = function (level) %s end }\n",
    write);

  g_assert_nonnull (pb_adapters_save (text, TRUE, NULL));
}

static void
test_own_adapter (void)
{
  g_autofree char *path = test_write_file ("config.json", CONFIG);

  driver_start (path);
  save_adapter ("error ('no frogs')");
  driver_keys ("ctrl+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  choose_format ("Pond & <Co>");
  driver_wait_for (driver_find_text ("no frogs"));
  g_assert_nonnull (driver_find_text ("pond.lua:2"));
  g_assert_false (gtk_widget_get_sensitive (driver_find ("export_button")));
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));

  save_adapter ("return 'frogs'");
  driver_keys ("ctrl+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  choose_format ("Pond & <Co>");
  driver_wait_for (driver_find_text ("The adapter cannot read"));
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  driver_finish ();
}

/* The release stored the last export, and no target format. */
static void
test_older_settings (void)
{
  g_autofree char *path = test_write_file ("old.json",
                                           "{\"game\": \"farmix\", \"levels\": [{\"data\": {}}]}");
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  g_settings_set_value (
    pb_settings_get (), "export-targets",
    g_variant_new_parsed ("[(%s, 'level-config', 'file:///levels.json')]", uri));
  driver_start (path);
  driver_wait_for (is_marked (find_button ("Claimed ground")));
  driver_finish ();
}

int
main (int argc, char **argv)
{
  /* Without a backend, GTK keeps no descriptions. */
  g_setenv ("GTK_A11Y", "test", TRUE);
  driver_init (&argc, &argv);
  g_test_add_func ("/window/target/painted-ground", test_painted_ground);
  g_test_add_func ("/window/target/follows-the-export", test_follows_the_export);
  g_test_add_func ("/window/target/back-to-a-folder", test_back_to_a_folder);
  g_test_add_func ("/window/target/back-to-a-file", test_back_to_a_file);
  g_test_add_func ("/window/target/back-through-an-adapter", test_back_through_an_adapter);
  g_test_add_func ("/window/target/changed-by-another", test_changed_by_another);
  g_test_add_func ("/window/target/choice-is-kept", test_choice_is_kept);
  g_test_add_func ("/window/target/own-adapter", test_own_adapter);
  g_test_add_func ("/window/target/older-settings", test_older_settings);
  return g_test_run ();
}
