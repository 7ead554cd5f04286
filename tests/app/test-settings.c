/* Preferences, and what a window remembers from the one before. */

#include "driver.h"
#include "pb-background-analyzer.h"
#include "pb-settings.h"

#include <glib/gstdio.h>

static gboolean
differs (const char *key, GVariant *old)
{
  g_autoptr (GVariant) value = g_settings_get_value (pb_settings_get (), key);

  return !g_variant_equal (value, old);
}

static void
toggle_preference (const char *mnemonic, const char *key)
{
  g_autoptr (GVariant) old = g_settings_get_value (pb_settings_get (), key);

  driver_keys ("ctrl+comma");
  driver_wait_for (driver_has_dialog ("PbPreferences"));
  driver_keys (mnemonic);
  driver_wait_for (differs (key, old));
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
}

static void
test_style_and_sound (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  driver_start (NULL);
  toggle_preference ("alt+d", "style");
  driver_wait_for (adw_style_manager_get_dark (style));
  g_assert_cmpint (g_settings_get_enum (pb_settings_get (), "style"), ==, 2);
  toggle_preference ("alt+f", "style");
  driver_wait_for (adw_style_manager_get_color_scheme (style) == ADW_COLOR_SCHEME_DEFAULT);

  toggle_preference ("alt+s", "muted");
  driver_wait_for (g_settings_get_boolean (pb_settings_get (), "muted"));
  g_settings_reset (pb_settings_get (), "muted");
  driver_finish ();
}

/* libadwaita names this theme when it loads its own style. */
static void
test_adwaita_style (void)
{
  g_autofree char *theme = NULL;

  g_object_get (gtk_settings_get_default (), "gtk-theme-name", &theme, NULL);
  g_assert_cmpstr (theme, ==, "Adwaita-empty");
  g_assert_null (g_getenv ("GTK_THEME"));
}

static const PbAnalysisResult *
get_result (PbDocument *document, guint index)
{
  return pb_level_item_get_analysis (pb_document_get_item_at (document, index));
}

/* An analyzer that starts later, on a copy of the pack, gets past the level at @index. */
static void
wait_until_overtaken_at (guint index)
{
  g_autoptr (PbDocument) copy = pb_document_new (pb_document_get_pack (driver_document ()));
  g_autoptr (PbBackgroundAnalyzer) analyzer = pb_background_analyzer_new (copy);

  g_assert_null (get_result (copy, index + 1)->solution);
  driver_wait_for (get_result (copy, index + 1)->solution != NULL);
}

static void
test_background_analysis (void)
{
  driver_start (NULL);
  toggle_preference ("alt+w", "analyze-whole-pack");
  driver_start_sample ("path");
  driver_wait_for (driver_find_text ("of 1000 runs") != NULL);
  wait_until_overtaken_at (1);
  g_assert_null (get_result (driver_document (), 1)->solution);

  driver_keys ("alt+4");
  driver_wait_for (get_result (driver_document (), 1)->solution != NULL);
  g_settings_reset (pb_settings_get (), "analyze-whole-pack");
  driver_finish ();
}

static int
get_width (const char *name)
{
  return gtk_widget_get_allocated_width (driver_find (name));
}

static void
test_window_state (void)
{
  GtkPaned *paned;
  int inspector_width;
  int width;

  driver_start_sample ("path");
  width = get_width ("PbWindow") - 100;
  gtk_window_set_default_size (GTK_WINDOW (driver_window ()), 1180, 700);
  driver_wait_for (get_width ("PbWindow") == width);
  paned = GTK_PANED (driver_find ("paned"));
  inspector_width = get_width ("PbInspector") + 60;
  gtk_paned_set_position (paned, gtk_paned_get_position (paned) - 60);
  driver_wait_for (get_width ("PbInspector") == inspector_width);
  driver_finish ();

  driver_start_sample ("path");
  g_assert_cmpint (get_width ("PbWindow"), ==, width);
  driver_wait_for (get_width ("PbInspector") == inspector_width);
  gtk_window_maximize (GTK_WINDOW (driver_window ()));
  driver_wait_for (gtk_window_is_maximized (GTK_WINDOW (driver_window ()))
                   && get_width ("PbWindow") > width);
  driver_finish ();

  g_assert_true (g_settings_get_boolean (pb_settings_get (), "window-maximized"));
  driver_start (NULL);
  driver_wait_for (gtk_window_is_maximized (GTK_WINDOW (driver_window ())));
  gtk_window_unmaximize (GTK_WINDOW (driver_window ()));
  driver_wait_for (get_width ("PbWindow") == width);
  driver_finish ();
  g_settings_reset (pb_settings_get (), "window-size");
  g_settings_reset (pb_settings_get (), "inspector-width");
}

static void
test_export_again (void)
{
  static const char pack[] = "{\"game\": \"farmix\", \"levels\": [{\"data\": {}}]}";
  g_autofree char *path = test_write_file ("farm.json", pack);
  g_autofree char *other = test_write_file ("other.json", pack);
  g_autofree char *destination = test_temp_path ("out.json");

  driver_start (path);
  driver_export (destination);
  driver_finish ();
  g_assert_no_errno (g_remove (destination));

  driver_start (other);
  g_assert_null (pb_document_get_export_target (driver_document ())->format);
  driver_finish ();

  driver_start (path);
  driver_keys ("ctrl+shift+e");
  driver_wait_for (g_file_test (destination, G_FILE_TEST_EXISTS));
  g_assert_true (driver_has_dialog ("PbWindow"));
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  g_test_add_func ("/window/settings/style-and-sound", test_style_and_sound);
  g_test_add_func ("/window/settings/adwaita-style", test_adwaita_style);
  g_test_add_func ("/window/settings/background-analysis", test_background_analysis);
  g_test_add_func ("/window/settings/window-state", test_window_state);
  g_test_add_func ("/window/settings/export-again", test_export_again);
  return g_test_run ();
}
