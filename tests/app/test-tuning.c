/* Pack's Tune and Analyze's tuning card, in the real window. */

#include "driver.h"
#include "pb-document-measure.h"
#include "pb-pack-measure.h"
#include "pb-stars.h"
#include "pb-tune.h"

/* The casual bot wins about half of its runs with 12 moves. */
#define LEVEL(id, moves, target)                                                                   \
  "{'id': '" id "', 'targetWinRate': " target ", 'data': {'board': ['?????\?', '?????\?', "        \
  "'?????\?', '?????\?', '?????\?'], 'refill': 'random', 'moves': " #moves ", "                    \
  "'moveBonus': 100, 'stars': [100, 2000, 4000], 'goals': [{'tile': 'R', 'count': 30}]}}"

static void
start (const char *const *levels, const char *keys)
{
  g_autofree char *path = test_temp_path ("pack.json");
  g_autofree char *list = g_strjoinv (",", (char **) levels);
  g_autofree char *json = g_strdup_printf ("{'game': 'match3', 'levels': [%s]}", list);

  test_write_json ("pack.json", json);
  driver_start (path);
  driver_keys (keys);
}

static void
wait_for_text (const char *text)
{
  g_test_message ("Waiting for “%s”", text);
  driver_wait_for (driver_find_text (text) != NULL);
  driver_sync ();
}

static PbLevel *
level_at (guint index)
{
  return pb_pack_get_level (pb_document_get_pack (driver_document ()), index);
}

static double
get_moves (guint index)
{
  return pb_level_get_number (level_at (index), "moves");
}

static void
open_dialog (void)
{
  driver_click (driver_find ("tune_button"));
  driver_wait_for (driver_has_dialog ("PbTuneDialog"));
}

/* The moves rise, and the first two levels have far too many. */
static const char *const generous[] = {
  LEVEL ("a", 40, "[0.2, 0.4]"),
  LEVEL ("b", 45, "[0.5, 0.7]"),
  LEVEL ("c", 50, "[0.9, 1]"),
  NULL,
};

static void
test_before_and_after (void)
{
  PbStars stars;

  start (generous, "alt+4");
  stars = pb_level_get_stars (level_at (0));
  open_dialog ();
  wait_for_text ("3 of 3 levels would be on target, up from 1.");
  wait_for_text ("40 → ");
  wait_for_text ("100 / 2000 / 4000 → ");
  wait_for_text ("Already on target");
  g_assert_false (pb_document_can_undo (driver_document ()));

  driver_keys ("Return");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  g_assert_cmpfloat (get_moves (0), <, get_moves (1));
  g_assert_cmpfloat (get_moves (1), <, 40);
  g_assert_cmpfloat (get_moves (2), ==, 50);
  g_assert_false (pb_stars_equal (stars, pb_level_get_stars (level_at (0))));

  driver_keys ("ctrl+z");
  g_assert_cmpfloat (get_moves (0), ==, 40);
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

static void
test_leave_out (void)
{
  g_autoptr (GPtrArray) ticks = NULL;

  start (generous, "alt+4");
  open_dialog ();
  wait_for_text ("3 of 3 levels would be on target");
  ticks = driver_list (driver_find ("PbTuningList"), GTK_TYPE_CHECK_BUTTON);
  driver_click (ticks->pdata[0]);
  wait_for_text ("2 of 3 levels would be on target");
  wait_for_text ("“Moves” falls at level 2");

  driver_apply_tuning ();
  g_assert_cmpfloat (get_moves (0), ==, 40);
  g_assert_cmpfloat (get_moves (1), <, 40);
  driver_finish ();
}

static void
test_bounds (void)
{
  start (generous, "alt+4");
  open_dialog ();
  driver_click (driver_find ("max"));
  driver_type ("many");
  wait_for_text ("A bound of “Moves” is not a number");
  g_assert_false (gtk_widget_get_sensitive (driver_find ("apply_button")));
  driver_keys ("ctrl+a");
  driver_type ("8");
  wait_for_text ("can go no further than its bound");

  driver_apply_tuning ();
  for (guint i = 0; i < 3; i++)
    g_assert_cmpfloat (get_moves (i), <=, 8);
  driver_finish ();
}

/* Whether the search is over by then or not, the levels end up tuned. */
static void
test_early_return (void)
{
  start (generous, "alt+4");
  open_dialog ();
  driver_keys ("Return");
  if (!pb_document_can_undo (driver_document ()))
    driver_apply_tuning ();
  g_assert_cmpfloat (get_moves (0), <, 40);
  driver_finish ();
}

static void
test_cancel (void)
{
  start (generous, "alt+4");
  open_dialog ();
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

/* The second level's moves cannot fall below the first's until the order is lifted. */
static void
test_card (void)
{
  start (generous, "alt+3");
  pb_document_set_index (driver_document (), 1);
  wait_for_text ("Never Falls Through the Pack");
  gtk_widget_activate (driver_find ("tune_button"));
  wait_for_text ("without breaking its order");

  gtk_check_button_set_active (GTK_CHECK_BUTTON (driver_find ("keeps_order")), FALSE);
  driver_wait_for (gtk_widget_get_sensitive (driver_find ("tune_button")));
  gtk_widget_activate (driver_find ("tune_button"));
  wait_for_text ("Reaches its target");
  g_assert_cmpfloat (get_moves (1), ==, 45);
  gtk_widget_activate (driver_find ("apply_button"));
  driver_wait_for (get_moves (1) < 40);
  driver_finish ();
}

/* Stars change by themselves, a moment after the moves have. */
static void
test_card_outlasts_new_stars (void)
{
  PbStars stars = { 3, { 100, 200, 300 } };

  start (generous, "alt+3");
  wait_for_text ("Never Falls Through the Pack");
  gtk_widget_activate (driver_find ("tune_button"));
  wait_for_text ("Reaches its target");
  pb_document_commit_level (driver_document (), pb_level_with_stars (driver_level (), stars), NULL);
  g_assert_nonnull (driver_find ("apply_button"));
  gtk_widget_activate (driver_find ("apply_button"));
  driver_wait_for (get_moves (0) < 40);
  driver_finish ();
}

/* A level is won in far fewer moves than 40, so 10 fewer leave 10 fewer. */
/* An endless level has no win rate, so the card shows another measure while it is current. */
static void
test_card_after_endless_level (void)
{
  g_autofree char *path = test_temp_path ("pack.json");

  test_write_json ("pack.json", "{'game': 'rogue-tetris', 'levels': [{'data': {}}, "
                                "{'targetWinRate': [0.3, 0.5], 'data': {'goal': {'lines': 2}}}]}");
  driver_start (path);
  driver_keys ("alt+3");
  driver_wait_for (driver_find ("goal") != NULL);
  driver_keys ("Page_Down");
  driver_wait_for (driver_find ("goal") != NULL);
  g_assert_cmpfloat (gtk_spin_button_get_value (GTK_SPIN_BUTTON (driver_find ("goal"))), ==, 40);
  driver_finish ();
}

static void
test_card_by_another_measure (void)
{
  PbMeasure measure;
  GtkSpinButton *goal;

  start (generous, "alt+3");
  g_assert_true (
    pb_pack_find_measure (pb_document_get_pack (driver_document ()), "movesLeft", &measure, NULL));
  driver_wait_for (driver_find ("stale_box") == NULL && driver_find ("goal") != NULL);
  pb_document_set_measure (driver_document (), &measure, pb_document_get_bot (driver_document ()));
  goal = GTK_SPIN_BUTTON (driver_find ("goal"));
  gtk_spin_button_set_value (goal, gtk_spin_button_get_value (goal) - 10);
  gtk_widget_activate (driver_find ("tune_button"));
  wait_for_text ("Reaches its target");
  gtk_widget_activate (driver_find ("apply_button"));
  driver_wait_for (get_moves (0) != 40);
  g_assert_cmpfloat_with_epsilon (get_moves (0), 30, 1.5);

  driver_wait_for (gtk_widget_get_sensitive (driver_find ("sweep_button")));
  gtk_widget_activate (driver_find ("sweep_button"));
  wait_for_text ("Moves left, Casual bot, by “Moves”");

  /* The card follows the pack's bot too. */
  pb_document_set_measure (
    driver_document (), &measure,
    pb_bots_find (pb_document_get_game (driver_document ()), "expert", NULL));
  driver_wait_for (gtk_widget_get_sensitive (driver_find ("tune_button")));
  gtk_widget_activate (driver_find ("tune_button"));
  wait_for_text ("Moves left, Expert bot");
  driver_finish ();
}

/* From an empty window with default settings, as docs/making-a-pack.md tells it. */
static void
test_farmix_campaign (void)
{
  static const char *const speeds[] = { "wolfSpeed", "bearSpeed", "bearFastSpeed",
                                        "bearFasterSpeed", "locustSpeed" };

  driver_start (NULL);
  driver_new_pack ("farmix");
  driver_keys ("ctrl+g");
  driver_wait_for (driver_has_dialog ("PbGenerateDialog"));
  driver_keys ("ctrl+a");
  driver_type ("10");
  driver_click_text ("Add 10 Levels");
  driver_wait_for (driver_has_dialog ("PbWindow"));

  driver_keys ("alt+4");
  driver_click_text ("Target Curve");
  driver_click_text ("Apply to All Levels");
  driver_tune_pack ();
  wait_for_text ("10 of 10 on target");

  g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, 10);
  for (guint i = 1; i < 10; i++)
    for (guint j = 0; j < G_N_ELEMENTS (speeds); j++)
      g_assert_cmpfloat (pb_level_get_number (level_at (i), speeds[j]), >=,
                         pb_level_get_number (level_at (i - 1), speeds[j]));
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/tuning/before-and-after", test_before_and_after);
  g_test_add_func ("/window/tuning/leave-out", test_leave_out);
  g_test_add_func ("/window/tuning/bounds", test_bounds);
  g_test_add_func ("/window/tuning/early-return", test_early_return);
  g_test_add_func ("/window/tuning/cancel", test_cancel);
  g_test_add_func ("/window/tuning/card", test_card);
  g_test_add_func ("/window/tuning/card-outlasts-new-stars", test_card_outlasts_new_stars);
  g_test_add_func ("/window/tuning/card-after-endless-level", test_card_after_endless_level);
  g_test_add_func ("/window/tuning/card-by-another-measure", test_card_by_another_measure);
  g_test_add_func ("/window/tuning/farmix-campaign", test_farmix_campaign);
  return g_test_run ();
}
