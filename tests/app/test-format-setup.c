/* Setting up another game's format in the real window, and the adapters that come of it. */

#include "driver.h"

#include "pb-adapters.h"
#include "pb-question-row.h"
#include "pb-thumbnail.h"

#include <glib/gstdio.h>
#include <string.h>

/* A match-3 format that nothing in Playbench knows, in two manners of spacing. */
#define STAGE_1                                                                                    \
  "{\n\t\"stageNo\": 1,\n\t\"backdrop\": \"reef\",\n\t\"turns\": 12,\n\t\"hint\": null,\n"         \
  "\t\"layout\": [\n\t\t[0, 3, 3, 3, 0],\n\t\t[3, 3, 3, 3, 3],\n\t\t[3, 8, 3, 8, 3],\n"            \
  "\t\t[3, 3, 3, 3, 3]\n\t],\n\t\"dialogue\": []\n}\n"
#define STAGE_2(turns, cell)                                                                       \
  "{\"stageNo\":2,\"backdrop\":\"caf\\u00e9\",\"turns\":" turns ",\"hint\":null,\"layout\":"       \
  "[[3,3,3,3],[3," cell ",3,3],[8,3,3,8],[3,3,3,3]],\"dialogue\":[]}"

#define POND(title, moves)                                                                         \
  "return { id = 'pond', title = '" title "', game = 'match3',\n"                                  \
  "  recognise = function (file) return file.json ~= nil and file.json.lilies ~= nil end,\n"       \
  "  read = function (file)\n"                                                                     \
  "    return { { data = { board = file.json.lilies, moves = file.json.hops.n,\n"                  \
  "      refill = 'random', goals = { { tile = 'R', count = 3 } } } } } end,\n"                    \
  "  write = function (level)\n"                                                                   \
  "    return { lilies = level.data.board, hops = { n = level.data.moves" moves " } } end }\n"
#define POND_LEVEL "{\"lilies\": [\"????\", \"????\", \"????\"], \"hops\": {\"n\": 4}}"

static char *
dup_adapter_path (const char *name)
{
  g_autofree char *folder = pb_adapters_dup_folder ();

  g_mkdir_with_parents (folder, 0700);
  return g_build_filename (folder, name, NULL);
}

static void
write_adapter (const char *name, const char *text)
{
  g_autofree char *path = dup_adapter_path (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static GPtrArray *
list_adapters (void)
{
  pb_adapters_rescan ();
  return pb_adapters_list_own ();
}

static guint
count_adapters (void)
{
  g_autoptr (GPtrArray) adapters = list_adapters ();

  return adapters->len;
}

static void
finish (void)
{
  g_autoptr (GPtrArray) adapters = list_adapters ();

  driver_finish ();
  for (guint i = 0; i < adapters->len; i++)
    g_assert_no_errno (g_unlink (((PbAdapterFile *) adapters->pdata[i])->path));
}

/* Hands the window's drop target the files at @paths, which ends with NULL. */
static void
drop (const char *const *paths)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (driver_find ("pages"));
  g_autoslist (GFile) files = NULL;
  g_auto (GValue) value = G_VALUE_INIT;
  gboolean is_taken = FALSE;

  for (; *paths != NULL; paths++)
    files = g_slist_append (files, g_file_new_for_path (*paths));
  g_value_set_boxed (g_value_init (&value, GDK_TYPE_FILE_LIST), files);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DROP_TARGET (controller))
        g_signal_emit_by_name (controller, "drop", &value, 0.0, 0.0, &is_taken);
    }
  g_assert_true (is_taken);
}

static void
drop_text_as (const char *name, const char *text)
{
  g_autofree char *path = test_write_file (name, text);

  drop ((const char *[]){ path, NULL });
}

static void
drop_case (const char *name)
{
  g_autofree char *relative = g_build_filename ("tests/adapters/cases", name, NULL);
  g_autofree char *path = test_source_path (relative);

  drop ((const char *[]){ path, NULL });
}

static void
wait_for_questions (void)
{
  driver_wait_for (driver_has_dialog ("PbSetupDialog") && driver_find ("PbQuestionRow") != NULL);
}

static void
take_offer (void)
{
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_click_text ("Set Up Format…");
  wait_for_questions ();
}

static void
wait_for_levels (void)
{
  driver_wait_for (driver_has_dialog ("PbWindow") && driver_document () != NULL
                   && driver_find ("rules_form") != NULL);
}

/* The row of the question with @id, or for NULL the first that is open. NULL if there is none. */
static PbQuestionRow *
find_row (const char *id)
{
  g_autoptr (GPtrArray) rows = driver_list (driver_find ("PbSetupDialog"), PB_TYPE_QUESTION_ROW);

  for (guint i = 0; i < rows->len; i++)
    if (id != NULL ? g_str_equal (pb_question_row_get_question (rows->pdata[i])->id, id)
                   : pb_question_row_is_open (rows->pdata[i]))
      return rows->pdata[i];
  return NULL;
}

/* Whether the latest guess has taken the answer in. */
static gboolean
is_answered (const char *id, const char *value)
{
  const PbQuestion *question = pb_question_row_get_question (find_row (id));

  return question->state == PB_QUESTION_ANSWERED
         && g_str_equal (question->choices[question->answer].value, value);
}

static GtkWidget *
find_choice (PbQuestionRow *row, const char *value)
{
  g_autoptr (GPtrArray) buttons = driver_list (GTK_WIDGET (row), GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    {
      GVariant *target = gtk_actionable_get_action_target_value (buttons->pdata[i]);

      if (target != NULL && g_str_equal (g_variant_get_string (target, NULL), value))
        return buttons->pdata[i];
    }
  return NULL;
}

static void
scroll_to (GtkWidget *widget)
{
  driver_wait_for (gtk_widget_get_width (widget) > 0);
  gtk_widget_grab_focus (widget);
  driver_wait_for (driver_is_in_sight (widget));
}

static void
answer (const char *id, const char *value)
{
  PbQuestionRow *row = find_row (id);
  g_autoptr (GPtrArray) choosers = NULL;
  double row_y;

  g_assert_nonnull (row);
  choosers = driver_list (GTK_WIDGET (row), GTK_TYPE_MENU_BUTTON);
  scroll_to (choosers->pdata[0]);
  driver_point_at (choosers->pdata[0]);
  row_y = driver_locate (GTK_WIDGET (row), (PbPoint){ 0, 0 }).y;
  driver_click (choosers->pdata[0]);
  driver_wait_for (find_choice (row, value) != NULL);
  scroll_to (find_choice (row, value));
  g_assert_cmpfloat (driver_locate (GTK_WIDGET (row), (PbPoint){ 0, 0 }).y, ==, row_y);
  driver_click (find_choice (row, value));
  driver_wait_for (is_answered (id, value));
}

/* NULL unless the focus is on an open question. */
static const PbQuestion *
find_focused_question (void)
{
  GtkWidget *focus = gtk_window_get_focus (driver_active_window ());
  gpointer row = focus != NULL ? gtk_widget_get_ancestor (focus, PB_TYPE_QUESTION_ROW) : NULL;

  return row != NULL && pb_question_row_is_open (row) ? pb_question_row_get_question (row) : NULL;
}

/* Confirms what is suggested for each open question, with the keys. */
static void
confirm_the_rest (void)
{
  while (find_row (NULL) != NULL)
    {
      g_autofree char *id = NULL;
      g_autofree char *value = NULL;
      const PbQuestion *question;

      g_assert_false (gtk_widget_is_sensitive (driver_find ("import_button")));
      driver_keys ("alt+n");
      driver_wait_for ((question = find_focused_question ()) != NULL);
      id = g_strdup (question->id);
      value = g_strdup (question->choices[question->answer].value);
      driver_keys ("space");
      driver_wait_for (is_answered (id, value));
    }
}

static void
import (void)
{
  confirm_the_rest ();
  driver_click (driver_find ("import_button"));
  wait_for_levels ();
}

static void
answer_for_stages (void)
{
  answer ("code:0", "hole");
  answer ("code:3", "dealt");
  answer ("code:8", "crate1");
  answer ("win", "crates");
}

static void
make_folder (const char *name)
{
  g_autofree char *folder = test_temp_path (name);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
}

static void
test_end_to_end (void)
{
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autofree char *out = test_temp_path ("out");
  g_autofree char *adapter = dup_adapter_path ("reef-rescue.lua");

  make_folder ("Reef Rescue/Assets/Levels");
  first = test_write_file ("Reef Rescue/Assets/Levels/Stage_01.json", STAGE_1);
  second = test_write_file ("Reef Rescue/Assets/Levels/Stage_02.json", STAGE_2 ("9", "3"));

  driver_start (NULL);
  drop ((const char *[]){ first, second, NULL });
  take_offer ();
  g_assert_nonnull (driver_find_text ("4 cells in 2 levels"));
  answer_for_stages ();
  driver_click (driver_find ("next_level"));
  g_assert_nonnull (driver_find_text ("2 of 2"));
  g_assert_nonnull (driver_find_text ("4 × 4"));
  import ();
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
  finish ();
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
  drop_case (example->file);
  take_offer ();
  for (guint i = 0; example->answers[i][0] != NULL; i++)
    answer (example->answers[i][0], example->answers[i][1]);
  import ();
  assert_reading (example);
  finish ();
}

static void
assert_nothing_came_of_it (void)
{
  driver_wait_for (driver_has_dialog ("PbWindow") && !driver_is_opening ());
  g_assert_null (driver_document ());
  g_assert_cmpuint (count_adapters (), ==, 0);
}

static void
test_nothing_unconfirmed (void)
{
  driver_start (NULL);
  drop_case ("rows-cols.json");
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_keys ("Escape");
  assert_nothing_came_of_it ();

  drop_case ("rows-cols.json");
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_keys ("Return");
  wait_for_questions ();
  answer ("axes", "rowcol");
  g_assert_nonnull (driver_find_text ("1 question is open"));
  g_assert_false (gtk_widget_is_sensitive (driver_find ("import_button")));
  gtk_widget_grab_focus (driver_find ("name"));
  driver_keys ("Return alt+i");
  g_assert_true (driver_has_dialog ("PbSetupDialog"));

  answer ("head", "first");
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
  g_assert_true (is_answered ("head", "first"));
  driver_click_text ("Cancel");
  driver_wait_for (driver_find_text ("Discard Your Answers?") != NULL);
  driver_keys ("alt+d");
  assert_nothing_came_of_it ();
  finish ();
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
  assert_nothing_came_of_it ();
  finish ();
}

/* Sets the format of the stages up from the folder "levels", and leaves that open. */
static void
set_up_stages (const char *folder)
{
  make_folder ("levels");
  g_free (test_write_file ("levels/1.json", STAGE_1));
  g_free (test_write_file ("levels/1.json.meta", "fileFormatVersion: 2\n"));
  driver_start (NULL);
  drop ((const char *[]){ folder, NULL });
  take_offer ();
  answer_for_stages ();
  import ();
}

static void
replace_adapter (void)
{
  driver_click (driver_find ("import_button"));
  driver_wait_for (driver_has_dialog ("AdwMessageDialog"));
  driver_keys ("alt+r");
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
  drop_text_as ("1.json", STAGE_1);
  take_offer ();
  driver_park_pointer ();
  scroll_to (GTK_WIDGET (find_row ("code:8")));
  driver_wait_for (outlines ("r3c2 r3c4"));
  driver_point_at (GTK_WIDGET (find_row ("code:0")));
  driver_wait_for (outlines ("r1c1 r1c5"));
  driver_point_at (GTK_WIDGET (find_row ("game")));
  driver_wait_for (outlines (""));
  finish ();
}

/* The designer answers for the one file's code, and gets the whole folder. */
static void
test_new_code_in_folder (void)
{
  g_autofree char *folder = test_temp_path ("levels");

  set_up_stages (folder);
  driver_finish ();

  g_free (test_write_file ("levels/2.json", STAGE_2 ("9", "5")));
  g_free (test_write_file ("levels/README.md", "Our levels.\n"));
  driver_start (NULL);
  drop ((const char *[]){ folder, NULL });
  driver_wait_for (driver_find_text ("“2.json”: The code “5” at r2c2") != NULL);
  g_assert_nonnull (driver_find_text ("A folder opens only when"));
  g_assert_null (driver_find_text (folder));
  g_assert_null (driver_find_text ("README"));
  take_offer ();
  answer ("code:5", "stone");
  replace_adapter ();
  wait_for_levels ();
  g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, 2);
  finish ();
}

static void
test_broken_adapter (void)
{
  write_adapter ("pond.lua", POND ("Pond", ", = "));
  driver_start (NULL);
  drop_text_as ("a.json", POND_LEVEL);
  driver_wait_for (driver_find_text ("One of your adapters has an error at pond.lua:7: ") != NULL);
  g_assert_null (driver_find_text ("in the window"));
  finish ();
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

  set_up_stages (folder);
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
  finish ();
}

static void
test_changed_answer (void)
{
  g_autofree char *folder = test_temp_path ("levels");

  set_up_stages (folder);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "app.preferences", NULL);
  driver_wait_for (driver_find_text ("Change Answers…") != NULL);
  scroll_to (gtk_widget_get_parent (driver_find_text ("Change Answers…")));
  driver_click_text ("Change Answers…");
  wait_for_questions ();
  g_assert_true (is_answered ("code:8", "crate1"));
  answer ("code:8", "crate2");
  replace_adapter ();
  driver_wait_for (driver_has_dialog ("PbPreferences"));
  g_assert_cmpuint (count_adapters (), ==, 1);
  gtk_window_close (driver_active_window ());
  driver_finish ();

  driver_start (folder);
  test_assert_data (driver_level (), "board", "['.???.', '????\?', '?2?2?', '????\?']");
  finish ();
}

/* A later file has a code that the folder lacked. Only that is asked, and the old files still open.
 */
static void
test_new_code (void)
{
  g_autofree char *folder = test_temp_path ("levels");

  set_up_stages (folder);
  driver_finish ();

  driver_start (NULL);
  drop_text_as ("2.json", STAGE_2 ("9", "5"));
  take_offer ();
  g_assert_nonnull (driver_find_text ("1 question is open"));
  answer ("code:5", "stone");
  replace_adapter ();
  wait_for_levels ();
  test_assert_data (driver_level (), "board", "['???\?', '?X?\?', '1??1', '???\?']");
  g_assert_cmpuint (count_adapters (), ==, 1);

  drop ((const char *[]){ folder, NULL });
  driver_wait_for (pb_document_get_length (driver_document ()) == 2);
  finish ();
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
  wait_for_questions ();
  answer ("head", "first");
  import ();
  test_assert_data (driver_level (), "paths.0.points", "[[3, 0], [0, 0]]");
  finish ();
}

static void
test_dropped_adapter (void)
{
  g_autofree char *adapter = test_write_file ("theirs.lua", POND ("Pond", ""));
  g_autofree char *level = test_write_file ("a.json", POND_LEVEL);

  driver_start (NULL);
  drop_text_as ("broken.lua", "return {\n  id = = 1 }");
  driver_wait_for (driver_find_text ("broken.lua:2:") != NULL);
  driver_keys ("Escape");
  assert_nothing_came_of_it ();

  drop ((const char *[]){ adapter, NULL });
  driver_wait_for (driver_find_text ("Add the Format?") != NULL);
  driver_keys ("Escape");
  assert_nothing_came_of_it ();

  drop ((const char *[]){ level, adapter, NULL });
  driver_wait_for (driver_find_text ("Add the Format?") != NULL);
  driver_keys ("Return");
  wait_for_levels ();
  test_assert_data (driver_level (), "moves", "4");

  drop_text_as ("b.json", "{\"lilies\": []}");
  driver_wait_for (driver_find_text ("(Your adapter, pond.lua:4)") != NULL);
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  finish ();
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

  write_adapter ("pond.lua", POND ("Pond", ""));
  driver_start (level);
  driver_export (out);
  g_assert_true (has_exported ("lilies"));

  write_adapter ("pond.lua", POND ("Pond", ", = "));
  driver_keys ("ctrl+shift+e");
  driver_wait_for (driver_find_text ("pond.lua:7:") != NULL);
  write_adapter ("pond.lua", POND ("Mended Pond", ", unit = 'leaps'"));
  driver_keys ("Escape");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  g_assert_cmpstr (pb_document_get_target_format (driver_document ())->title, ==, "Mended Pond");

  driver_keys ("ctrl+shift+e");
  driver_wait_for (has_exported ("leaps"));
  finish ();
}

static void
test_preferences (void)
{
  g_autoptr (GPtrArray) buttons = NULL;

  write_adapter ("broken.lua", "return {\n  id = = 1 }");
  write_adapter ("pond.lua", POND ("Lily Pond", ""));
  driver_start (NULL);
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), "app.preferences", NULL);
  driver_wait_for (driver_find_text ("Lily Pond") != NULL);
  g_assert_nonnull (driver_find_text ("broken.lua:2:"));

  buttons = driver_list (
    gtk_widget_get_ancestor (driver_find_text ("Lily Pond"), ADW_TYPE_ACTION_ROW), GTK_TYPE_BUTTON);
  scroll_to (buttons->pdata[0]);
  driver_click (buttons->pdata[0]);
  driver_wait_for (driver_find_text ("Remove the Format?") != NULL);
  g_assert_cmpuint (count_adapters (), ==, 2);
  driver_keys ("alt+r");
  driver_wait_for (driver_has_dialog ("PbPreferences") && driver_find_text ("Lily Pond") == NULL);
  g_assert_cmpuint (count_adapters (), ==, 1);
  gtk_window_close (driver_active_window ());
  finish ();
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
  g_test_add_func ("/window/format-setup/changed-answer", test_changed_answer);
  g_test_add_func ("/window/format-setup/new-code-in-folder", test_new_code_in_folder);
  g_test_add_func ("/window/format-setup/broken-adapter", test_broken_adapter);
  g_test_add_func ("/window/format-setup/back-over-the-originals", test_back_over_the_originals);
  g_test_add_func ("/window/format-setup/new-code", test_new_code);
  g_test_add_func ("/window/format-setup/pasted-built-in-layout", test_pasted_built_in_layout);
  g_test_add_func ("/window/format-setup/dropped-adapter", test_dropped_adapter);
  g_test_add_func ("/window/format-setup/edited-adapter", test_edited_adapter);
  g_test_add_func ("/window/format-setup/preferences", test_preferences);
  return g_test_run ();
}
