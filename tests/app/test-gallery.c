/* Suggestions in Edit: the Keep tool and the gallery. */

#include "driver.h"
#include "pb-document-measure.h"
#include "pb-gallery.h"
#include "pb-keep.h"
#include "pb-report.h"
#include "pb-settings.h"
#include "pb-stars.h"
#include "pb-variant-card.h"

#define ROW "'?????\?'"
#define BOARD "[" ROW "," ROW "," ROW "," ROW "," ROW "," ROW "]"
#define JELLY "['......', '.1111.', '.1111.', '.1111.', '.1111.', '......']"
#define LEVEL(id, fields)                                                                          \
  "{'id': '" id "', " fields                                                                       \
  "'data': {'refill': 'random', 'moves': 8, 'goals': [{'type': 'jelly'}], 'board': " BOARD         \
  ", 'jelly': " JELLY "}}"

static void
start (const char *levels)
{
  g_autofree char *path = test_temp_path ("pack.json");
  g_autofree char *pack = g_strdup_printf ("{'game': 'match3', 'levels': [%s]}", levels);

  test_write_json ("pack.json", pack);
  driver_start (path);
}

#define assert_kept(expected)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (GArray) cells = pb_keep_dup_cells (driver_level ());                                \
    g_autoptr (JsonNode) json = pb_json_cells (cells);                                             \
                                                                                                   \
    test_assert_json (json, "", expected);                                                         \
  }                                                                                                \
  G_STMT_END

static GPtrArray *
list_cards (void)
{
  return driver_list (GTK_WIDGET (driver_window ()), PB_TYPE_VARIANT_CARD);
}

static const PbVariant *
get_variant (GPtrArray *cards, guint index)
{
  return pb_variant_card_get_variant (cards->pdata[index]);
}

static GPtrArray *
await_cards (void)
{
  driver_wait_for (driver_find ("spinner") == NULL);
  driver_sync ();
  g_assert_nonnull (driver_find ("PbVariantCard"));
  return list_cards ();
}

static const PbVariant *
get_preview (void)
{
  return pb_gallery_get_preview (PB_GALLERY (driver_find ("PbGallery")));
}

static void
test_keep_tool (void)
{
  g_autoptr (PbLevel) before = NULL;

  start (LEVEL ("a", ""));
  before = pb_level_ref (driver_level ());
  driver_keys ("k");
  gtk_widget_activate_action (driver_find ("PbEditView"), "edit.mirror-horizontal", NULL);
  driver_drag_cells ("[0, 1], [1, 1]");
  assert_kept ("[[0, 1], [1, 1], [4, 1], [5, 1]]");
  driver_click_cell (1, 1, GDK_BUTTON_SECONDARY);
  assert_kept ("[[0, 1], [5, 1]]");
  driver_keys ("Down Return");
  assert_kept ("[[0, 1], [5, 1], [1, 2], [4, 2]]");
  driver_keys ("Delete");
  assert_kept ("[[0, 1], [5, 1]]");
  g_assert_true (pb_level_data_equal (driver_level (), before));

  driver_keys ("ctrl+z ctrl+z ctrl+z ctrl+z");
  g_assert_true (pb_level_equal (driver_level (), before));
  g_assert_false (pb_document_can_undo (driver_document ()));

  driver_keys ("m");
  driver_drag_cells ("[2, 4], [3, 4]");
  driver_keys ("shift+k");
  assert_kept ("[[2, 4], [3, 4]]");
  gtk_widget_activate_action (driver_find ("PbEditView"), "edit.release-all", NULL);
  assert_kept ("[]");
  driver_finish ();
}

static void
test_own_data_is_not_painted_over (void)
{
  start (LEVEL ("a", "'keep': true, "));
  driver_keys ("k");
  driver_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  driver_wait_for (driver_find_text ("own data") != NULL);
  test_assert_json (pb_level_get_field (driver_level (), "keep"), "", "true");
  driver_finish ();
}

static void
test_preview_and_use (void)
{
  g_autoptr (PbLevel) before = NULL;
  g_autoptr (PbLevel) chosen = NULL;
  g_autoptr (GPtrArray) cards = NULL;

  start (LEVEL ("a", ""));
  before = pb_level_ref (driver_level ());
  driver_click (driver_find ("harder_button"));
  cards = await_cards ();
  g_assert_cmpuint (cards->len, >=, 2);
  g_assert_null (driver_find ("preview_note"));
  g_assert_null (driver_find_text ("would fail"));

  driver_point_at (cards->pdata[1]);
  g_assert_true (get_preview () == get_variant (cards, 1));
  g_assert_nonnull (driver_find ("preview_note"));
  driver_park_pointer ();
  g_assert_null (driver_find ("preview_note"));
  g_assert_false (pb_document_can_undo (driver_document ()));

  chosen = pb_level_ref (get_variant (cards, 1)->level);
  driver_click (cards->pdata[1]);
  g_assert_true (pb_level_equal (driver_level (), chosen));
  g_assert_false (pb_level_equal (chosen, before));
  g_assert_null (driver_find ("PbGallery"));
  g_assert_nonnull (driver_find ("PbInspector"));

  driver_keys ("ctrl+z");
  g_assert_true (pb_level_equal (driver_level (), before));
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

static void
test_keyboard (void)
{
  g_autoptr (PbLevel) chosen = NULL;
  g_autoptr (GPtrArray) cards = NULL;

  start (LEVEL ("a", ""));
  driver_park_pointer ();
  driver_keys ("minus");
  cards = await_cards ();
  g_assert_true (get_preview () == get_variant (cards, 0));
  driver_keys ("Right");
  g_assert_true (get_preview () == get_variant (cards, 1));

  chosen = pb_level_ref (get_variant (cards, 1)->level);
  driver_keys ("Return");
  g_assert_true (pb_level_equal (driver_level (), chosen));
  g_assert_true (gtk_widget_is_focus (driver_find ("PbCanvas")));

  driver_keys ("minus Escape");
  g_assert_null (driver_find ("PbGallery"));
  driver_finish ();
}

static void
test_more (void)
{
  g_autoptr (GPtrArray) first = NULL;
  g_autoptr (GPtrArray) all = NULL;

  start (LEVEL ("a", ""));
  driver_click (driver_find ("harder_button"));
  first = await_cards ();
  driver_click (driver_find ("more_button"));
  all = await_cards ();

  g_assert_cmpuint (all->len, >, first->len);
  for (guint i = 0; i < all->len; i++)
    for (guint j = 0; j < i; j++)
      g_assert_false (pb_level_equal (get_variant (all, i)->level, get_variant (all, j)->level));
  driver_wait_for (driver_is_in_sight (all->pdata[all->len - 1]));
  driver_finish ();
}

static void
test_typed_target (void)
{
  g_autoptr (GPtrArray) cards = NULL;

  start (LEVEL ("a", ""));
  driver_click (driver_find ("to_target_button"));
  g_assert_nonnull (driver_find_text ("No Target Yet"));
  driver_type ("soon");
  driver_keys ("Return");
  driver_wait_for (driver_find_text ("That is no target") != NULL);

  driver_keys ("ctrl+a");
  driver_type ("5-25");
  driver_keys ("Return");
  cards = await_cards ();
  g_assert_nonnull (driver_find_text ("On target"));
  g_assert_cmpfloat_with_epsilon (get_variant (cards, 0)->reading.value, 0.15, 0.1);
  g_assert_false (pb_document_can_undo (driver_document ()));

  driver_click (cards->pdata[0]);
  test_assert_json (pb_level_get_field (driver_level (), "targetWinRate"), "", "[0.05, 0.25]");
  driver_keys ("ctrl+z");
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

static void
test_closes_when_outdated (void)
{
  start (LEVEL ("a", "") ", " LEVEL ("b", ""));
  driver_click (driver_find ("harder_button"));
  driver_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  g_assert_null (driver_find ("PbGallery"));

  driver_keys ("ctrl+z");
  driver_click (driver_find ("harder_button"));
  driver_keys ("Page_Down");
  g_assert_null (driver_find ("PbGallery"));

  driver_click (driver_find ("harder_button"));
  driver_click (driver_find ("harder_button"));
  g_assert_null (driver_find ("PbGallery"));

  /* The window goes in the middle of a search. */
  driver_click (driver_find ("easier_button"));
  driver_finish ();
}

/* Stars change by themselves, a moment after the moves have. */
static void
test_outlasts_new_stars (void)
{
  PbStars stars = { 3, { 100, 200, 300 } };
  g_autoptr (GPtrArray) cards = NULL;
  g_autoptr (PbLevel) expected = NULL;

  start (LEVEL ("a", ""));
  driver_click (driver_find ("harder_button"));
  cards = await_cards ();
  expected = pb_level_with_stars (get_variant (cards, 0)->level, stars);
  pb_document_commit_level (driver_document (), pb_level_with_stars (driver_level (), stars), NULL);
  g_assert_true (driver_find ("PbVariantCard") == cards->pdata[0]);

  driver_click (cards->pdata[0]);
  g_assert_true (pb_level_equal (driver_level (), expected));
  driver_finish ();
}

static void
test_follows_kept_cells (void)
{
  g_autoptr (GPtrArray) cards = NULL;

  start (LEVEL ("a", ""));
  driver_click (driver_find ("harder_button"));
  driver_keys ("ctrl+a shift+k");
  driver_wait_for (driver_find_text ("Every cell is kept") != NULL);
  g_assert_null (driver_find ("more_button"));

  driver_keys ("k");
  driver_drag_cells ("[0, 2], [5, 2], [5, 3], [0, 3]");
  cards = await_cards ();
  for (guint i = 0; i < cards->len; i++)
    {
      PbArea changed = pb_cells_bounds (get_variant (cards, i)->cells);

      g_assert_cmpint (changed.row, >=, 2);
      g_assert_cmpint (changed.row + changed.rows, <=, 4);
    }
  driver_finish ();
}

static void
test_follows_measure (void)
{
  g_autoptr (GPtrArray) cards = NULL;

  driver_start_sample ("path");
  driver_keys ("Page_Down Page_Down");
  driver_click (driver_find ("harder_button"));
  driver_choose ("measure_choice", "Difficulty");
  cards = await_cards ();
  g_assert_cmpint (get_variant (cards, 0)->reading.measure.kind, ==, PB_MEASURE_DIFFICULTY);
  driver_finish ();
}

/* The sample is judged by the win rate, and its third level has no timer. */
static void
test_always_won_level (void)
{
  g_autoptr (GPtrArray) cards = NULL;

  driver_start_sample ("path");
  driver_keys ("Page_Down Page_Down");
  driver_click (driver_find ("harder_button"));
  cards = await_cards ();
  g_assert_cmpint (get_variant (cards, 0)->reading.measure.kind, ==, PB_MEASURE_DIFFICULTY);
  g_assert_true (get_variant (cards, 0)->reached);
  g_assert_nonnull (driver_find_text ("they go by “Difficulty”"));
  g_assert_cmpint (pb_document_get_measure (driver_document ()).kind, ==, PB_MEASURE_WIN_RATE);
  g_assert_false (pb_document_can_undo (driver_document ()));
  driver_finish ();
}

/* The sample's third level has a test that clears the board path by path. */
static void
test_warns_of_broken_tests (void)
{
  g_autoptr (GPtrArray) cards = NULL;
  g_autoptr (PbReport) report = NULL;

  driver_start_sample ("path");
  driver_keys ("Page_Down Page_Down");
  driver_click (driver_find ("harder_button"));
  cards = await_cards ();
  report = pb_report_new (get_variant (cards, 0)->level);
  g_assert_cmpuint (report->n_failed, >, 0);
  g_assert_true (gtk_widget_is_ancestor (driver_find_text ("would fail"), cards->pdata[0]));
  driver_finish ();
}

static void
test_is_offered (gconstpointer game)
{
  gboolean has_changes = pb_game_get_analysis (game)->changes.change != NULL;
  GtkWidget *window;
  int width;
  int height;

  g_settings_set (pb_settings_get (), "window-size", "(ii)", 1024, 640);
  driver_start_sample (((const PbGame *) game)->id);
  g_assert_cmpint (driver_find ("suggest_bar") != NULL, ==, has_changes);
  driver_keys ("equal");
  g_assert_cmpint (driver_find ("PbGallery") != NULL, ==, has_changes);

  window = GTK_WIDGET (driver_window ());
  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, 1024, &height, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 1024);
  g_assert_cmpint (height, <=, 640);
  driver_finish ();
  g_settings_reset (pb_settings_get (), "window-size");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/gallery/keep-tool", test_keep_tool);
  g_test_add_func ("/gallery/own-data-is-not-painted-over", test_own_data_is_not_painted_over);
  g_test_add_func ("/gallery/preview-and-use", test_preview_and_use);
  g_test_add_func ("/gallery/keyboard", test_keyboard);
  g_test_add_func ("/gallery/more", test_more);
  g_test_add_func ("/gallery/typed-target", test_typed_target);
  g_test_add_func ("/gallery/closes-when-outdated", test_closes_when_outdated);
  g_test_add_func ("/gallery/outlasts-new-stars", test_outlasts_new_stars);
  g_test_add_func ("/gallery/follows-kept-cells", test_follows_kept_cells);
  g_test_add_func ("/gallery/follows-measure", test_follows_measure);
  g_test_add_func ("/gallery/always-won-level", test_always_won_level);
  g_test_add_func ("/gallery/warns-of-broken-tests", test_warns_of_broken_tests);
  test_add_for_games ("/gallery/is-offered", test_is_offered);
  return g_test_run ();
}
