#include "path-arrow.h"
#include "path-layouts.h"
#include "path-level.h"
#include "pb-board-limit.h"
#include "pb-format.h"
#include "pb-keys.h"

#include <glib/gi18n-lib.h>

/* raw-level */

static const char *const raw_keys[] = { "name",        "row",       "col",
                                        "arrows",      "levelTime", "background",
                                        "isHeadFirst", "headFirst", NULL };

static gboolean
recognise_raw (const PbSource *source)
{
  return path_layout_has_key (source, "arrows")
         && (path_layout_has_key (source, "row") || path_layout_has_key (source, "col"));
}

static PbCell
flip_row (PbCell cell, int rows)
{
  return (PbCell){ cell.col, rows - 1 - cell.row };
}

static void
read_raw_level (const PathReading *reading, const PbReader *raw, GPtrArray *levels)
{
  JsonNode *fields = pb_json_object ();
  JsonNode *data = pb_json_object ();

  pb_json_set (data, "rows", pb_json_int (pb_reader_int (raw, "row", 1, PATH_MAX_SIDE)));
  pb_json_set (data, "cols", pb_json_int (pb_reader_int (raw, "col", 1, PATH_MAX_SIDE)));
  if (pb_reader_has (raw, "levelTime"))
    pb_json_set (data, "levelTime", pb_json_number (pb_reader_number (raw, "levelTime")));
  path_reading_share (data, "background", raw, "background");
  path_reading_share (fields, "name", raw, "name");

  path_layout_read_paths (reading, raw, data);
  path_reading_keep_level_keys (reading, raw, raw_keys, data);
  path_reading_add_level (reading, raw, fields, data, levels);
}

static void
read_raw (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  static const PathLayout layout = {
    .options = path_y_up_options,
    .arrows_key = "arrows",
    .side_keys = { "col", "row" },
    .read_level = read_raw_level,
  };

  path_layout_read_all (&layout, source, root, levels);
}

/* The game numbers its levels, so a name that is a number goes out as one. */
static JsonNode *
write_name (const char *name)
{
  gint64 number;

  if (g_ascii_isdigit (name[0]) && (name[0] != '0' || name[1] == '\0')
      && g_ascii_string_to_signed (name, 10, 0, G_MAXINT, &number, NULL))
    return pb_json_int (number);
  return pb_json_string (name);
}

static char *
write_raw (const PbLevel *source, const PbWriting *writing)
{
  const PathLevel *level = pb_level_get_body (source);
  g_autoptr (JsonNode) params = pb_data_to_version_1 (path_params, pb_level_get_params (source));
  g_autoptr (JsonNode) raw = pb_json_object ();
  JsonNode *arrows;

  pb_json_set (raw, "name", write_name (pb_level_get_title (source)));
  pb_json_set (raw, "row", pb_json_int (level->rows));
  pb_json_set (raw, "col", pb_json_int (level->cols));
  arrows = pb_json_set (raw, "arrows", pb_json_array ());
  pb_json_set (raw, "levelTime",
               pb_json_get (params, "levelTime") != NULL
                 ? json_node_ref (pb_json_get (params, "levelTime"))
                 : pb_json_int (0));
  /* The background, and the keys that Playbench does not know. The heads are last by now. */
  pb_json_merge (raw, params,
                 (const char *[]){ "lives", "chainWindowMs", "isHeadFirst", "headFirst", NULL });

  for (int index = 0; index < path_level_length (level); index++)
    {
      const GArray *points = path_level_line (level, index)->points;
      JsonNode *arrow = pb_json_add (arrows, pb_json_array ());

      for (guint i = 0; i < points->len; i++)
        pb_json_add (arrow,
                     pb_json_cell (flip_row (g_array_index (points, PbCell, i), level->rows)));
    }
  return pb_json_write (raw);
}

/* RawLevelJson: [x, y] with y up, the head last. */
static const PbFormat path_raw_level_format = {
  .id = "raw-level",
  .title = N_ ("RawLevelJson"),
  .summary = N_ ("A folder with a JSON file for each level, y running up"),
  .recognise = recognise_raw,
  .read = read_raw,
  .options = path_y_up_options,
  .write_level = write_raw,
  .extension = "json",
  .carried_keys = (const char *const[]){ "cols", "rows", "levelTime", "paths.points", "background",
                                         NULL },
};

/* PGS */

static gboolean
recognise_pgs (const PbSource *source)
{
  return pb_keys_get (source->json, "testCases") != NULL;
}

static void
read_grid (const PbReader *grid, JsonNode *data)
{
  g_auto (GStrv) sides = g_regex_split_simple ("\\s*[×xX*]\\s*", pb_reader_string (grid, NULL), 0,
                                               0);
  gint64 cols = 1;
  gint64 rows = 1;

  if (g_strv_length (sides) != 2
      || !g_ascii_string_to_signed (sides[0], 10, 1, G_MAXINT, &cols, NULL)
      || !g_ascii_string_to_signed (sides[1], 10, 1, G_MAXINT, &rows, NULL))
    pb_reader_fail_expected (grid, _ ("columns × rows, each from 1 to 128"));
  pb_board_check_side (&path_game, grid, (double) MAX (cols, rows));

  pb_json_set (data, "cols", pb_json_int (cols));
  pb_json_set (data, "rows", pb_json_int (rows));
}

static JsonNode *
read_initial_state (const PathReading *reading, const PbReader *initial)
{
  PbReader grid = pb_reader_member (initial, "grid");
  PbReader list = pb_reader_member (initial, "paths");
  JsonNode *data = pb_json_object ();

  read_grid (&grid, data);
  pb_json_set (data, "paths", path_arrows_read (reading, &list, 0));
  path_reading_keep_level_keys (reading, initial, (const char *[]){ "grid", "paths", NULL }, data);
  return data;
}

/* A case that clears the board and expects "gameOver": false can only mean "not lost". */
static JsonNode *
read_expected_state (const PbReader *expected)
{
  JsonNode *expect = pb_json_object ();
  gboolean means_lost = !pb_reader_has (expected, "win");

  if (!pb_reader_object (expected))
    return expect;

  pb_keys_merge (expect, expected->node, (const char *[]){ means_lost ? "gameOver" : NULL, NULL });
  if (means_lost)
    path_reading_share (expect, "lost", expected, "gameOver");
  return expect;
}

static void
read_case (const PathReading *reading,
           const PbReader *test_case,
           JsonNode *chain_window,
           GPtrArray *levels)
{
  static const char *const read[] = { "id",   "description", "initialState",
                                      "seed", "actions",     "expectedState",
                                      NULL };
  PbReader initial = pb_reader_member (test_case, "initialState");
  PbReader expected = pb_reader_member (test_case, "expectedState");
  JsonNode *fields = pb_json_object ();
  JsonNode *test = pb_json_add (pb_json_set (fields, "tests", pb_json_array ()), pb_json_object ());
  JsonNode *data = read_initial_state (reading, &initial);

  if (chain_window != NULL && pb_keys_get (data, "chainWindowMs") == NULL)
    pb_json_set (data, "chainWindowMs", json_node_ref (chain_window));

  path_reading_share (fields, "id", test_case, "id");
  path_reading_share (fields, "notes", test_case, "description");
  path_reading_share (test, "name", test_case, "id");
  path_reading_share (test, "seed", test_case, "seed");
  path_reading_share (test, "actions", test_case, "actions");
  pb_json_set (test, "expect", read_expected_state (&expected));
  pb_keys_merge (test, test_case->node, read);
  path_reading_add_level (reading, test_case, fields, data, levels);
}

/* The one number in the document's rules, unless it is the default. The rest of them is prose. */
static JsonNode *
find_chain_window (JsonNode *document)
{
  JsonNode *stated = pb_json_lookup (document, "rules.comboChain.chainWindowMs");
  g_autoptr (JsonNode) usual = pb_param_dup_default (pb_params_find (path_params, "chainWindowMs"));

  return pb_json_is_number (stated) && !pb_json_equal (stated, usual) ? stated : NULL;
}

static void
read_pgs (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  static const PbChoice types[] = { { "path_elimination" }, { NULL } };
  PbReader cases = pb_reader_member (root, "testCases");
  JsonNode *chain_window = find_chain_window (root->node);
  PathReading reading;

  if (pb_reader_has (root, "gameplayType"))
    pb_reader_choice (root, "gameplayType", types);

  path_reading_init (&reading, source);
  reading.is_foreign = TRUE;
  if (pb_reader_has (root, "rules"))
    path_reading_remark (&reading, _ ("The test cases were read. They are played by Playbench’s "
                                      "rules, not by the document’s text."));

  for (guint i = 0; i < pb_reader_count_levels (&cases); i++)
    {
      PbReader test_case = pb_reader_element (&cases, i);

      read_case (&reading, &test_case, chain_window, levels);
    }
  path_reading_finish (&reading);
}

/* A PlayCraft Gameplay Schema: each of its test cases becomes a level with a test. */
static const PbFormat path_pgs_format = {
  .id = "pgs",
  .title = N_ ("PlayCraft Gameplay Schema"),
  .recognise = recognise_pgs,
  .read = read_pgs,
};

static const PbLookalike lookalikes[] = {
  {
    .signs = { "\\b(arrow|snake)(s|Data|List)\"?\\s*:" },
    .description = N_ ("It looks like an arrow puzzle in another game’s layout."),
  },
  { .description = NULL },
};

const PbGameFormats path_formats = {
  .formats = (const PbFormat *const[]){ &path_raw_level_format, &path_pgs_format,
                                        &path_head_first_format, &path_cells_format,
                                        &path_unity_points_format, NULL },
  .lookalikes = lookalikes,
};
