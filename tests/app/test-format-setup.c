/* Setting up another game's format in the real window. */

#include "setup-driver.h"

static void
test_end_to_end (void)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autofree char *out = test_temp_path ("out");
  g_autofree char *adapter = setup_dup_adapter_path ("reef-rescue.lua");

  setup_make_folder ("Reef Rescue/Assets/Levels");
  first = test_write_file ("Reef Rescue/Assets/Levels/Stage_01.json", STAGE_1);
  second = test_write_file ("Reef Rescue/Assets/Levels/Stage_02.json", STAGE_2 ("9", "3"));

  driver_start (NULL);
  setup_drop ((const char *[]){ first, second, NULL });
  setup_take_offer ();
  g_assert_nonnull (driver_find_text ("4 cells in 2 levels"));
  setup_answer_for_stages ();
  driver_click (driver_find ("next_level"));
  g_assert_nonnull (driver_find_text ("2 of 2"));
  g_assert_nonnull (driver_find_text ("4 × 4"));
  setup_import ();
  g_assert_true (g_file_test (adapter, G_FILE_TEST_EXISTS));
  test_assert_data (driver_level (), "board", "['.???.', '????\?', '?1?1?', '????\?']");

  pb_document_set_index (driver_document (), 1);
  /* The eighth in the palette is the hole. */
  driver_keys ("8");
  driver_click_cell (1, 1, GDK_BUTTON_PRIMARY);
  driver_click (gtk_widget_get_first_child (driver_find_spin_button ("Moves")));
  driver_keys ("ctrl+a 1 5 Tab");
  test_assert_data (driver_level (), "board", "['???\?', '?.?\?', '1??1', '???\?']");

  driver_export (out);
  test_assert_folder ("out", ".playbench-export Stage_01.json Stage_02.json");
  test_assert_file ("out/Stage_01.json", STAGE_1);
  test_assert_file ("out/Stage_02.json", STAGE_2 ("15", "0"));
  driver_finish ();

  /* From now on, there is no question. */
  driver_start (out);
  g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, 2);
  setup_finish ();
}

typedef struct
{
  const char *file;
  const char *answers[7][2];  /* a question's id, and the choice */
  const char *expected[7][2]; /* a key of the level's data, and its value */
  guint n_colors;             /* if the reading says */
} Case;

static const Case cases[] = {
  { "head-and-body.json",
    { { NULL } },
    { { "cols", "4" }, { "rows", "3" }, { "paths.0.points", "[[1, 1], [2, 1]]" }, { "paths.1" } } },
  { "keyed.json",
    { { NULL } },
    { { "cols", "4" }, { "rows", "4" }, { "paths.0.points", "[[1, 1], [1, 0]]" }, { "paths.1" } } },
  { "rows-cols.json",
    { { "axes", "rowcol" }, { "head", "first" } },
    { { "cols", "4" },
      { "rows", "3" },
      { "lives", "2" },
      { "paths.0.points", "[[1, 1], [2, 1]]" },
      { "paths.1" } } },
  { "comma-rows.json",
    { { "code:1", "dealt" }, { "code:2", "lock" }, { "code:X", "hole" } },
    { { "board", "['???.', '???\?', '???\?']" },
      { "locks", "['....', '.L..', '....']" },
      { "moves", "7" },
      { "goals.0.tile", "'T'" },
      { "goals.0.count", "6" },
      { "goals.1" } } },
  { "header.txt",
    { { "code:00", "hole" },
      { "code:10", "dealt" },
      { "code:20", "jelly1" },
      { "limit:0", "moves" } },
    { { "board", "['???.', '???\?', '???\?']" },
      { "jelly", "['....', '.1..', '....']" },
      { "moves", "5" },
      { "stars", "[100, 200, 300]" } },
    4 },
  { "flat-grid.json", { { NULL } }, { { "board", "['1RT', '??B', '?G?']" }, { "moves", "5" } } },
  { "level.asset",
    { { NULL } },
    { { "board", "['????\?', '????\?', '????\?', '????\?', '????\?']" }, { "moves", "9" } },
    4 },
};

static void
assert_reading (const Case *example)
{
  g_autoptr (JsonNode) data = pb_level_dup_data (driver_level ());

  g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, 1);
  g_assert_cmpuint (pb_level_count_not_played (driver_level ()), ==, 0);
  for (guint i = 0; example->expected[i][0] != NULL; i++)
    test_assert_json (data, example->expected[i][0], example->expected[i][1]);
  if (example->n_colors > 0)
    g_assert_cmpuint (strlen (pb_json_text (pb_json_get (data, "colors"))), ==, example->n_colors);
}

static void
test_case (gconstpointer data)
{
  const Case *example = data;

  driver_start (NULL);
  setup_drop_case (example->file);
  setup_take_offer ();
  for (guint i = 0; example->answers[i][0] != NULL; i++)
    setup_answer (example->answers[i][0], example->answers[i][1]);
  setup_import ();
  assert_reading (example);
  setup_finish ();
}

static void
test_nothing_unconfirmed (void)
{
  driver_start (NULL);
  setup_drop_case ("rows-cols.json");
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_keys ("Escape");
  setup_assert_nothing_came_of_it ();

  setup_drop_case ("rows-cols.json");
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_keys ("Return");
  setup_wait_for_questions ();
  setup_answer ("axes", "rowcol");
  g_assert_nonnull (driver_find_text ("1 question is open"));
  g_assert_false (gtk_widget_is_sensitive (driver_find ("import_button")));
  gtk_widget_grab_focus (driver_find ("name"));
  driver_keys ("Return alt+i");
  g_assert_true (driver_has_dialog ("PbSetupDialog"));

  setup_answer ("head", "first");
  g_assert_true (gtk_widget_is_sensitive (driver_find ("import_button")));
  gtk_widget_grab_focus (driver_find ("name"));
  driver_keys ("ctrl+a BackSpace Return");
  g_assert_nonnull (driver_find_text ("Give the format a name"));
  driver_type ("Darts");
  g_assert_true (gtk_widget_is_sensitive (driver_find ("import_button")));

  driver_keys ("Escape");
  driver_wait_for (driver_find_text ("Discard Your Answers?") != NULL);
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbSetupDialog"));
  g_assert_true (setup_is_answered ("head", "first"));
  driver_click_text ("Cancel");
  driver_wait_for (driver_find_text ("Discard Your Answers?") != NULL);
  driver_keys ("alt+d");
  setup_assert_nothing_came_of_it ();
  setup_finish ();
}

static void
test_no_levels (void)
{
  g_autofree char *path = test_write_file ("settings.json", "{\"volume\": \"loud\"}");

  driver_start (NULL);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "win.set-up-format", NULL);
  driver_choose_file (path);
  driver_wait_for (driver_has_dialog ("PbSetupDialog")
                   && driver_find_text ("No Levels Found") != NULL);
  g_assert_false (gtk_widget_is_sensitive (driver_find ("import_button")));
  driver_keys ("Escape");
  setup_assert_nothing_came_of_it ();
  setup_finish ();
}

/* Whether the picture outlines just these, as in "r1c1 r1c2". */
static gboolean
outlines (const char *names)
{
  g_autoptr (GPtrArray) pictures = driver_list (driver_find ("PbSetupPreview"), PB_TYPE_THUMBNAIL);
  const GArray *cells = pb_thumbnail_get_outlined (pictures->pdata[0]);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; cells != NULL && i < cells->len; i++)
    {
      g_autofree char *name = pb_cell_name (g_array_index (cells, PbCell, i));

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", name);
    }
  return g_str_equal (text->str, names);
}

static void
test_outlines (void)
{
  driver_start (NULL);
  setup_drop_text_as ("1.json", STAGE_1);
  setup_take_offer ();
  driver_park_pointer ();
  setup_scroll_to (GTK_WIDGET (setup_find_row ("code:8")));
  driver_wait_for (outlines ("r3c2 r3c4"));
  driver_point_at (GTK_WIDGET (setup_find_row ("code:0")));
  driver_wait_for (outlines ("r1c1 r1c5"));
  driver_point_at (GTK_WIDGET (setup_find_row ("game")));
  driver_wait_for (outlines (""));
  setup_finish ();
}

/* The new adapter is asked before the built-in layout, which would show its preview again. */
static void
test_pasted_built_in_layout (void)
{
  driver_start (NULL);
  gdk_clipboard_set_text (
    gtk_widget_get_clipboard (GTK_WIDGET (driver_window ())),
    "{\"width\": 4, \"height\": 1, \"arrows\": [{\"path\": [[0, 0], [3, 0]]}]}");
  driver_keys ("ctrl+v");
  driver_wait_for (driver_has_dialog ("PbImportDialog"));
  driver_click (driver_find ("set_up_row"));
  setup_wait_for_questions ();
  setup_answer ("head", "first");
  setup_import ();
  test_assert_data (driver_level (), "paths.0.points", "[[3, 0], [0, 0]]");
  setup_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/format-setup/end-to-end", test_end_to_end);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name = g_strconcat ("/window/format-setup/case/", cases[i].file, NULL);

      g_test_add_data_func (name, &cases[i], test_case);
    }
  g_test_add_func ("/window/format-setup/nothing-unconfirmed", test_nothing_unconfirmed);
  g_test_add_func ("/window/format-setup/no-levels", test_no_levels);
  g_test_add_func ("/window/format-setup/outlines", test_outlines);
  g_test_add_func ("/window/format-setup/pasted-built-in-layout", test_pasted_built_in_layout);
  return g_test_run ();
}
