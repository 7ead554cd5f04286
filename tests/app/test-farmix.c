/* Farmix in the real window: tune a field, close an area, go through a campaign, and export. */

#include "driver.h"
#include "pb-file.h"
#include "pb-play-view.h"

/* 10 by 6 inner cells, with a wolf that stands on the right. A cut up column c encloses the
 * 6 (c - 1) cells on its left. From column 8 it claims 80%, and wins. */
#define QUIET_FIELD(column)                                                                        \
  "'width': 12, 'height': 8, 'wolfSize': 1, 'wolfSpeed': 0, 'initialBears': 0, 'numSheep': 0,"     \
  "'spawns': {'player': [" #column ", 7], 'wolves': [[10, 2]]}"

static void
open_levels (const char *levels)
{
  g_autofree char *text = g_strdup_printf ("{'format': 'playbench-pack', 'version': 1, "
                                           "'game': 'farmix', 'levels': [%s]}",
                                           levels);
  g_autofree char *path = test_write_file ("farm.json", g_strdelimit (text, "'", '"'));

  driver_start (path);
}

static const PbRecording *
get_recording (void)
{
  return pb_play_view_get_recording (PB_PLAY_VIEW (driver_find ("PbPlayView")));
}

static gint64
get_number (const char *key)
{
  g_autoptr (JsonNode) state = driver_dup_state ();

  return json_node_get_int (pb_json_lookup (state, key));
}

static void
play (void)
{
  driver_keys ("F5");
  driver_wait_for (driver_state () != NULL && driver_state ()->time_ms > 0);
}

static void
cut_upwards (void)
{
  driver_hold_key ("Up");
  driver_wait_for (get_number ("seals") == 1);
  driver_release_key ("Up");
}

static GtkEditable *
focus_field (const char *label)
{
  GtkWidget *spin = driver_find_spin_button (label);

  gtk_widget_grab_focus (spin);
  return GTK_EDITABLE (spin);
}

/* The dialog offers Playbench's own pack first. The second has no place for the field's size. */
static void
export_in_second_format (const char *path)
{
  driver_keys ("ctrl+e");
  driver_wait_for (driver_has_dialog ("PbExportDialog"));
  adw_combo_row_set_selected (ADW_COMBO_ROW (driver_find ("format_row")), 1);
  driver_keys ("ctrl+a");
  driver_type (path);
  driver_wait_for (driver_find_text ("It would play differently") != NULL);
  driver_keys ("alt+a");
  driver_wait_for (gtk_widget_get_sensitive (driver_find ("export_button")));
  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbWindow"));
}

static void
test_end_to_end (void)
{
  g_autofree char *exported = test_temp_path ("level-config.json");
  g_autoptr (JsonNode) config = NULL;

  open_levels ("{'data': {" QUIET_FIELD (3) "}}");
  focus_field ("Score per cell");
  driver_keys ("ctrl+a");
  driver_type ("73");
  test_assert_data (driver_level (), "scorePerCell", "73");

  play ();
  g_assert_null (driver_find ("seat"));
  cut_upwards ();
  g_assert_cmpint (get_number ("score"), ==, 876);
  driver_wait_for (driver_find_text ("876") != NULL);

  driver_keys ("ctrl+t Escape");
  g_assert_cmpuint (pb_level_count_tests (driver_level ()), ==, 1);
  export_in_second_format (exported);
  g_assert_cmpstr (pb_document_get_export_target (driver_document ())->format->id, ==,
                   "level-config");
  config = pb_file_read_json (exported, NULL);
  test_assert_json (config, "levels.0.scorePerCell", "73");
  driver_finish ();
}

static void
test_fractions_and_ranges (void)
{
  GtkEditable *field;

  open_levels ("{'data': {'playerStepPerSecond': 250, " QUIET_FIELD (3) "}}");
  field = focus_field ("Farmer speed (cells");
  g_assert_cmpstr (gtk_editable_get_text (field), ==, "250");

  field = focus_field ("Share to win");
  driver_keys ("Up Up Up");
  g_assert_cmpstr (gtk_editable_get_text (field), ==, "0.78");
  test_assert_data (driver_level (), "winOccupyRatio", "0.78");
  test_assert_data (driver_level (), "playerStepPerSecond", "250");

  focus_field ("Farmer speed (cells");
  driver_keys ("Down");
  test_assert_data (driver_level (), "playerStepPerSecond", "100");
  driver_finish ();
}

static void
test_ramp (void)
{
  open_levels ("{'data': {'wolfSpeed': 5}}, {'data': {}}, {'data': {'wolfSpeed': 8}}");
  driver_keys ("alt+4");
  driver_click_text ("Set or Ramp");
  driver_click_text ("Apply to All Levels");
  test_assert_data (pb_pack_get_level (pb_document_get_pack (driver_document ()), 1), "wolfSpeed",
                    "6.5");
  driver_finish ();
}

static void
test_tilt (void)
{
  open_levels ("{'data': {'previewSeed': 7, " QUIET_FIELD (3) "}}");
  play ();
  g_assert_cmpuint (pb_recording_get_seed (get_recording ()), ==, 7);

  driver_hold_cells ("[6, 6], [6, 2]");
  driver_wait_for (get_number ("seals") == 1);
  driver_release_pointer ();
  g_assert_cmpint (get_number ("score"), ==, 120);

  play ();
  driver_wait_for (driver_state ()->time_ms > 300);
  g_assert_cmpint (get_number ("player.1"), ==, 7);
  driver_finish ();
}

static void
test_keys_do_not_stick (void)
{
  gint64 left_at_ms;
  gint64 col;

  open_levels ("{'data': {'playerStepPerSecond': 1, " QUIET_FIELD (3) "}}");
  play ();
  driver_hold_key ("Right");
  driver_wait_for (get_number ("player.0") > 3);
  driver_keys ("Escape");
  driver_release_key ("Right");

  driver_keys ("F5");
  left_at_ms = driver_state ()->time_ms;
  col = get_number ("player.0");
  driver_keys ("F6");
  driver_wait_for (driver_state ()->time_ms > left_at_ms + 1200);
  g_assert_cmpint (get_number ("player.0"), ==, col);

  /* A menu gives the keys back to the game. */
  driver_click_text ("Set Up");
  driver_keys ("Escape");
  driver_keys ("Right");
  driver_wait_for (get_number ("player.0") == col + 1);
  driver_finish ();
}

static void
test_campaign (void)
{
  open_levels (
    "{'data': {'lives': 5, " QUIET_FIELD (8) "}},"
                                             "{'data': {'lives': 2, " QUIET_FIELD (8) "}}");
  play ();
  cut_upwards ();
  driver_click_text ("Next Level");
  driver_wait_for (pb_document_get_index (driver_document ()) == 1);
  g_assert_cmpint (get_number ("lives"), ==, 5);
  g_assert_cmpint (get_number ("score"), ==, 420);

  /* Neither a restart nor a rewind to the start loses what was carried. */
  play ();
  g_signal_emit_by_name (driver_find ("PbTimeline"), "seek", (gint64) 0);
  cut_upwards ();
  g_assert_cmpint (get_number ("score"), ==, 840);
  driver_wait_for (driver_find_text ("Campaign Complete") != NULL);
  g_assert_null (driver_find_text ("Next Level"));

  driver_keys ("Escape");
  play ();
  g_assert_cmpint (get_number ("lives"), ==, 2);
  g_assert_cmpint (get_number ("score"), ==, 0);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/farmix/campaign", test_campaign);
  g_test_add_func ("/window/farmix/fractions-and-ranges", test_fractions_and_ranges);
  g_test_add_func ("/window/farmix/ramp", test_ramp);
  g_test_add_func ("/window/farmix/tilt", test_tilt);
  g_test_add_func ("/window/farmix/keys-do-not-stick", test_keys_do_not_stick);
  g_test_add_func ("/window/farmix/end-to-end", test_end_to_end);
  return g_test_run ();
}
