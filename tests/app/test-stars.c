/* Stars in the window: they follow the moves, and are set in Analyze. */

#include "driver.h"
#include "fake-input.h"
#include "forced-match3.h"
#include "pb-star-histogram.h"

/* A win scores 90, and 100 for each move beyond the third. */
#define FORCED(more) "{'data': {" FORCED_ROW ", " FORCED_GOALS ", 'moveBonus': 100, " more "}}"

static void
start (const char *levels)
{
  g_autofree char *path = test_temp_path ("pack.json");
  g_autofree char *json = g_strdup_printf ("{'game': 'match3', 'levels': [%s]}", levels);

  test_write_json ("pack.json", json);
  driver_start (path);
}

static PbLevel *
level_at (guint index)
{
  return pb_pack_get_level (pb_document_get_pack (driver_document ()), index);
}

static gboolean
has_stars (guint index, const char *expected)
{
  g_autofree char *text = pb_stars_describe (pb_level_get_stars (level_at (index)));

  return g_str_equal (text, expected);
}

static void
type_into (GtkWidget *spin, const char *text)
{
  gtk_widget_grab_focus (spin);
  driver_keys ("ctrl+a");
  driver_type (text);
}

/* The 1 on the way to 12 leaves a level that nobody wins. */
static void
test_inspector (void)
{
  start (FORCED ("'moves': 5, 'stars': [50, 290, 400]"));
  type_into (driver_find_spin_button ("Moves"), "12");
  driver_wait_for (has_stars (0, "50 / 990 / 1100"));

  pb_document_undo (driver_document ());
  g_assert_false (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

static void
set_param (const char *key, int value)
{
  pb_document_commit_level (driver_document (),
                            pb_level_with_param (driver_level (), key, pb_json_int (value), NULL),
                            NULL);
}

/* The estimate leaves the first star at 290, which a win of 190 misses. The bots find that out only
 * after a further edit. */
static void
test_bots_amend_the_step (void)
{
  start (FORCED ("'moves': 5, 'stars': [290]"));
  set_param ("moves", 4);
  set_param ("goals.0.count", 5);
  g_assert_true (has_stars (0, "290"));
  driver_wait_for (has_stars (0, "190"));
  test_assert_data (driver_level (), "goals.0.count", "5");

  pb_document_undo (driver_document ());
  test_assert_data (driver_level (), "moves", "4");
  g_assert_true (has_stars (0, "190"));
  pb_document_undo (driver_document ());
  g_assert_true (has_stars (0, "290"));
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

/* The second level's result comes after the first's, which must not replace the typed star. */
static void
test_typed_star_stays (void)
{
  start (FORCED ("'moves': 5, 'stars': [290]") "," FORCED ("'moves': 5, 'stars': [290]"));
  set_param ("moves", 4);
  set_param ("stars.0", 123);
  pb_document_set_index (driver_document (), 1);
  set_param ("moves", 4);
  driver_wait_for (has_stars (1, "190"));
  g_assert_true (has_stars (0, "123"));
  driver_finish ();
}

static void
test_ramp (void)
{
  start (FORCED ("'moves': 6") "," FORCED ("'moves': 8, 'stars': [590]") "," FORCED ("'moves': 4"));
  driver_keys ("alt+4");
  driver_click_text ("Set or Ramp");
  driver_click_text ("Apply to All Levels");
  test_assert_data (level_at (1), "moves", "5");
  driver_wait_for (has_stars (1, "290"));
  test_assert_data (level_at (0), "stars", NULL);

  pb_document_undo (driver_document ());
  g_assert_false (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

static void
test_table (void)
{
  start (FORCED ("'moves': 1234, 'stars': [123190]"));
  driver_keys ("alt+4");
  driver_wait_for (driver_find_text ("1234") != NULL);
  driver_double_click (driver_find_text ("1234"));
  driver_wait_for (driver_find ("GtkEntry") != NULL);
  driver_keys ("ctrl+a");
  driver_type ("4\r");
  driver_wait_for (has_stars (0, "190"));

  pb_document_undo (driver_document ());
  g_assert_false (pb_document_is_modified (driver_document ()));
  driver_finish ();
}

/* At once, where following the focus would glide. */
static void
scroll_to (GtkWidget *widget)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  driver_sync ();
  g_assert_true (
    gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds));
  gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                            bounds.origin.y);
  driver_sync ();
  g_assert_true (driver_is_in_sight (widget));
}

static void
drag_star (int from_score, int to_score)
{
  GtkWidget *histogram = driver_find ("PbStarHistogram");
  const int scores[] = { from_score, (from_score + to_score) / 2, to_score };

  driver_point_at (histogram);
  for (guint i = 0; i < G_N_ELEMENTS (scores); i++)
    {
      double x = pb_star_histogram_get_x (PB_STAR_HISTOGRAM (histogram), scores[i]);

      fake_input_move (driver_locate (histogram, (PbPoint){ x, 80 }));
      if (i == 0)
        fake_input_button (1, TRUE);
      driver_sync ();
    }
  fake_input_button (1, FALSE);
  driver_sync ();
}

static void
test_histogram (void)
{
  g_autoptr (GPtrArray) spins = NULL;

  start (FORCED ("'moves': 5"));
  driver_keys ("alt+3");
  driver_wait_for (driver_find_text ("Casual bot: 1000 wins by score.") != NULL
                   && driver_find ("stale_box") == NULL);
  driver_wait_for (pb_level_item_get_standing (pb_document_get_item (driver_document ()))
                   != PB_STANDING_PENDING);
  scroll_to (driver_find ("PbStarsCard"));
  driver_click_text ("Set from Shares");
  /* Every win scores 290, so the stars can only be set apart. */
  g_assert_true (has_stars (0, "290 / 300 / 310"));

  spins = driver_list (driver_find ("PbStarsCard"), GTK_TYPE_SPIN_BUTTON);
  type_into (spins->pdata[4], "500\r");
  g_assert_true (has_stars (0, "290 / 300 / 500"));

  drag_star (300, 400);
  g_assert_cmpint (ABS (pb_level_get_stars (level_at (0)).scores[1] - 400), <=, 2);
  pb_document_undo (driver_document ());
  g_assert_true (has_stars (0, "290 / 300 / 500"));

  /* The columns are 10 points wide, and a key moves a line by a tenth of one. */
  gtk_widget_grab_focus (driver_find ("PbStarHistogram"));
  driver_keys ("Up Right Right Up Left");
  g_assert_true (has_stars (0, "290 / 302 / 499"));
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/stars/inspector", test_inspector);
  g_test_add_func ("/window/stars/bots-amend-the-step", test_bots_amend_the_step);
  g_test_add_func ("/window/stars/typed-star-stays", test_typed_star_stays);
  g_test_add_func ("/window/stars/ramp", test_ramp);
  g_test_add_func ("/window/stars/table", test_table);
  g_test_add_func ("/window/stars/histogram", test_histogram);
  return g_test_run ();
}
