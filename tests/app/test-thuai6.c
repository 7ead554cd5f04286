/* THUAI6 in the real window: paint a map, play it from both sides, and export it. */

#include "driver.h"

#define TRICKER 4

static char
code_at (const PbLevel *level, int col, int row)
{
  g_autoptr (JsonNode) data = pb_level_dup_data (level);

  return json_node_get_string (pb_json_at (pb_json_get (data, "map"), row))[col];
}

static gint64
get_coordinate (int seat, const char *axis)
{
  g_autoptr (JsonNode) state = driver_dup_state ();

  return json_node_get_int (pb_json_get (pb_json_at (pb_json_get (state, "players"), seat), axis));
}

static void
test_end_to_end (void)
{
  g_autofree char *exported = test_temp_path ("maps-out.json");
  g_autoptr (PbPack) pack = NULL;

  driver_start (NULL);
  driver_new_pack ("thuai6");
  driver_click_text ("Grass");
  driver_drag_cells ("[3, 2], [6, 2]");
  for (int col = 3; col <= 6; col++)
    g_assert_cmpint (code_at (driver_level (), col, 2), ==, '7');

  driver_keys ("F5");
  driver_wait_for (driver_state () != NULL && driver_state ()->time_ms > 0);
  for (int seat = 0; seat <= TRICKER; seat += TRICKER)
    {
      gint64 before;

      /* Paused, so that no bot moves the player between the change of seat and the keys. */
      driver_keys (seat == TRICKER ? "F6 F9 F9 F9 F9" : "F6");
      before = get_coordinate (seat, "x");
      driver_keys ("F6 s s s");
      driver_wait_for (get_coordinate (seat, "x") > before);
    }

  driver_keys ("Escape");
  driver_export (exported);
  pack = test_load_pack (exported, NULL);
  g_assert_cmpint (code_at (pb_pack_get_level (pack, 0), 6, 2), ==, '7');
  driver_finish ();
}

static void
count_call (guint *n_calls)
{
  ++*n_calls;
}

static void
test_starts_once (void)
{
  guint n_starts = 0;

  driver_start_sample ("thuai6");
  driver_keys ("F5");
  driver_wait_for (driver_find ("seat") != NULL);
  /* Each start lists the level's seats. */
  g_signal_connect_swapped (driver_find ("seat"), "notify::model", G_CALLBACK (count_call),
                            &n_starts);
  driver_keys ("Escape Page_Down F5");
  driver_wait_for (driver_state () != NULL);
  g_assert_cmpuint (n_starts, ==, 1);
  driver_finish ();
}

static void
test_match_length (void)
{
  GtkWidget *field;

  driver_start_sample ("thuai6");
  driver_wait_for (driver_find_text ("Rule numbers") != NULL);
  adw_expander_row_set_expanded (ADW_EXPANDER_ROW (gtk_widget_get_ancestor (
                                   driver_find_text ("Rule numbers"), ADW_TYPE_EXPANDER_ROW)),
                                 TRUE);
  field = driver_find_spin_button ("Match length (min:s)");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (field)), ==, "10:00");

  gtk_widget_grab_focus (field);
  driver_keys ("ctrl+a");
  driver_type ("2:55.5");
  test_assert_data (driver_level (), "rules.matchMs", "175500");
  driver_keys ("Return Up");
  test_assert_data (driver_level (), "rules.matchMs", "185500");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (field)), ==, "3:05.5");
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/thuai6/end-to-end", test_end_to_end);
  g_test_add_func ("/window/thuai6/starts-once", test_starts_once);
  g_test_add_func ("/window/thuai6/match-length", test_match_length);
  return g_test_run ();
}
