/* The grid of layers, on examples that are worked out by hand. */

#include "pb-grid-flood.h"
#include "pb-grid-text.h"
#include "support.h"

#include <string.h>

enum
{
  BOARD,
  ARROWS,
  ICE,
  NOTES,
};

static const PbGridLayer layers[] = {
  [BOARD] = { .key = "board",
              .symbols = ".#RGBSZ@$",
              .colors = "RGB",
              .mirrored = "SZ",
              .unique = "@$" },
  [ARROWS] = { .key = "arrows", .symbols = ".>v<^-|", .directions = ">v<^-|-|", .lies_on = ".RGB" },
  [ICE] = { .key = "ice", .symbols = ".12", .height = -1 },
  [NOTES] = { .key = "notes", .symbols = ".K", .is_cosmetic = TRUE },
  { NULL },
};

static PbGrid
try_read (const char *members, GError **error)
{
  g_autoptr (JsonNode) data = test_json ("{%s}", members);
  PbReader root = pb_reader_root (data, error);

  return pb_grid_read_board (layers, &root, 1, 5);
}

static PbGrid
read_grid (const char *members)
{
  g_autoptr (GError) error = NULL;
  PbGrid grid = try_read (members, &error);

  g_assert_no_error (error);
  return grid;
}

#define assert_grid(grid, members) check_grid (TEST_HERE, grid, "{" members "}")

static void
check_grid (TestPlace place, const PbGrid *grid, const char *expected)
{
  g_autoptr (JsonNode) data = pb_json_object ();

  pb_grid_write (grid, data);
  test_check_json (place, data, "", expected);
}

static void
test_rows (void)
{
  g_auto (PbGrid) grid = read_grid ("'board': ['r.#', '.G.'], 'arrows': ['v..', '..>'],"
                                    " 'ice': ['...', '...'], 'notes': []");
  g_autoptr (JsonNode) respelt = pb_grid_layer_to_json (&grid, BOARD, "_X123");

  g_assert_cmpint (pb_grid_get (&grid, BOARD, (PbCell){ 1, 1 }), ==, 3);
  g_assert_cmpint (pb_grid_get (&grid, ARROWS, (PbCell){ 2, 1 }), ==, 1);
  g_assert_cmpint (pb_grid_get (&grid, BOARD, (PbCell){ -1, 1 }), ==, 0);
  g_assert_cmpint (pb_grid_count (&grid, BOARD, NULL), ==, 3);
  g_assert_cmpint (pb_grid_count (&grid, BOARD, "RGB"), ==, 2);
  assert_grid (&grid, "'board': ['R.#', '.G.'], 'arrows': ['v..', '..>']");
  test_assert_json (respelt, "", "['1_X', '_2_']");
}

static void
test_row_errors (void)
{
  static const char *const cases[][2] = {
    { "'ice': ['.']", "/board: this is missing; expected a list of rows" },
    { "'board': ['......']", "/board: the board is 6x1, and boards run from 1x1 to 5x5" },
    { "'board': ['..', '...']", "/board/1: this row has 3 cells, and the board has 2 columns" },
    { "'board': ['..'], 'ice': ['.é']", "/ice/0: character 2 is not one of “.12”" },
    { "'board': ['..'], 'arrows': ['V.']", "/arrows/0: character 1 is not one of “.>v<^-|”" },
    { "'board': ['..'], 'ice': ['..', '..']", "/ice: there are 2 rows, and the board has 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_auto (PbGrid) grid = try_read (cases[i][0], &error);

      g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

static void
test_flip_and_turn (void)
{
  g_auto (PbGrid) grid = read_grid ("'board': ['S.R', '#..'], 'arrows': ['.>-', '.v^']");
  g_auto (PbGrid) plain = read_grid ("'board': ['G.R', '#..'], 'arrows': ['.>-', '.v^']");
  g_auto (PbGrid) clockwise = pb_grid_turn (&plain, TRUE, PB_FLIP_HORIZONTAL);
  g_auto (PbGrid) back = pb_grid_turn (&clockwise, TRUE, PB_FLIP_VERTICAL);

  assert_grid (&clockwise, "'board': ['#G', '..', '.R'], 'arrows': ['..', '<v', '>|']");
  g_assert_true (pb_grid_equal (&back, &plain));
  g_assert_false (pb_grid_equal (&grid, &plain));

  pb_grid_flip (&grid, PB_FLIP_HORIZONTAL);
  assert_grid (&grid, "'board': ['R.Z', '..#'], 'arrows': ['-<.', '^v.']");
  pb_grid_flip (&grid, PB_FLIP_VERTICAL);
  assert_grid (&grid, "'board': ['..#', 'R.Z'], 'arrows': ['v^.', '-<.']");
}

static void
test_resize (void)
{
  g_auto (PbGrid) grid = read_grid ("'board': ['RGB', '#.#'], 'ice': ['1..', '..2']");
  g_auto (PbGrid) old = pb_grid_resize (&grid, (PbArea){ 1, -1, 3, 3 });

  assert_grid (&grid, "'board': ['...', 'GB.', '.#.'], 'ice': ['...', '...', '.2.']");
  assert_grid (&old, "'board': ['RGB', '#.#'], 'ice': ['1..', '..2']");
}

static void
test_fill (void)
{
  g_auto (PbGrid) grid = read_grid ("'board': ['..#.', '.#..', '..#.']");

  pb_grid_fill (&grid, BOARD, (PbCell){ 0, 0 }, 0);
  pb_grid_fill (&grid, BOARD, (PbCell){ 4, 0 }, 2);
  pb_grid_fill (&grid, BOARD, (PbCell){ 1, 2 }, 2);
  assert_grid (&grid, "'board': ['RR#.', 'R#..', 'RR#.']");
}

/* Takes walls away, and jumps over an R. */
static gboolean
take_wall (PbCell *cell, PbCell way, gpointer grid)
{
  if (pb_grid_get (grid, BOARD, *cell) == 2)
    *cell = pb_cell_add (*cell, way);
  if (pb_grid_get (grid, BOARD, *cell) != 1)
    return FALSE;

  pb_grid_set (grid, BOARD, *cell, 0);
  return TRUE;
}

static void
test_flood (void)
{
  g_auto (PbGrid) grid = read_grid ("'board': ['#R#..', '...#.', '#..##']");
  g_auto (PbGrid) copy = pb_grid_copy (&grid);
  PbFloodSlot queue[15];

  g_assert_cmpint (pb_flood ((PbCell){ 0, 0 }, PB_FLOOD_EDGES, take_wall, &grid, queue), ==, 2);
  g_assert_cmpint (pb_flood ((PbCell){ 0, 0 }, PB_FLOOD_CORNERS, take_wall, &copy, queue), ==, 5);
  assert_grid (&grid, "'board': ['.R...', '...#.', '#..##']");
  assert_grid (&copy, "'board': ['.R...', '.....', '#....']");
}

static void
test_stacks (void)
{
  PbStack iced = { { [ICE] = 1 } };
  PbStack arrow = pb_stack_paint (layers, iced, ARROWS, 1);
  PbStack wall = pb_stack_paint (layers, arrow, BOARD, 1);

  g_assert_cmpint (pb_stack_get_top (layers, (PbStack){ 0 }), ==, BOARD);
  g_assert_cmpint (pb_stack_get_top (layers, iced), ==, ICE);
  g_assert_cmpint (pb_stack_get_top (layers, arrow), ==, ARROWS);
  g_assert_cmpint (pb_stack_get_top (layers, wall), ==, BOARD);

  g_assert_cmpint (pb_stack_paint (layers, arrow, BOARD, 2).values[ARROWS], ==, 1);
  g_assert_cmpint (wall.values[ARROWS], ==, 0);
  g_assert_cmpint (wall.values[ICE], ==, 1);
  g_assert_cmpint (pb_stack_paint (layers, wall, ARROWS, 1).values[ARROWS], ==, 0);
  g_assert_cmpint (
    pb_stack_transform (layers, arrow, (PbTransform){ .transposes = TRUE }).values[ARROWS], ==, 2);
}

static void
test_unique (void)
{
  g_auto (PbGrid) grid = read_grid ("'board': ['@.$']");
  g_auto (PbGrid) twice = read_grid ("'board': ['@.@']");
  PbStack player = pb_grid_get_stack (&grid, (PbCell){ 0, 0 });
  PbStack wall = { { 1 } };

  pb_grid_set_stack (&grid, (PbCell){ 1, 0 }, player);
  assert_grid (&grid, "'board': ['.@$']");
  pb_grid_set_stack (&grid, (PbCell){ 2, 0 }, player);
  assert_grid (&grid, "'board': ['.$@']");
  pb_grid_set_stack (&grid, (PbCell){ 2, 0 }, wall);
  pb_grid_set_stack (&grid, (PbCell){ 3, 0 }, player);
  assert_grid (&grid, "'board': ['.$@']");
  pb_grid_set_stack (&twice, (PbCell){ 2, 0 }, wall);
  assert_grid (&twice, "'board': ['@.#']");
}

static void
test_diff (void)
{
  g_auto (PbGrid) a = read_grid ("'board': ['R..', 'G..']");
  g_auto (PbGrid) b = read_grid ("'board': ['R.', 'B.', '..'], 'notes': ['.K', '..', '..']");
  g_autoptr (GArray) cells = pb_cells_new ();
  g_autoptr (JsonNode) json = NULL;

  pb_grid_diff (&a, &a, cells);
  pb_grid_diff (&a, &b, cells);
  json = pb_json_cells (cells);
  test_assert_json (json, "", "[[1, 0], [2, 0], [0, 1], [2, 1], [0, 2], [1, 2]]");
}

static GBytes *
fingerprint (const char *members, PbGridImages images)
{
  g_auto (PbGrid) grid = read_grid (members);
  GByteArray *bytes = g_byte_array_new ();

  pb_grid_fingerprint (&grid, images, bytes);
  return g_byte_array_free_to_bytes (bytes);
}

static void
test_fingerprint (void)
{
  static const struct
  {
    const char *other;
    gboolean when_mirrored;
    gboolean when_turned;
  } cases[] = {
    { "'board': ['GGB', '#..'], 'arrows': ['...', '.>.']", TRUE, TRUE },
    { "'board': ['GRR', '..#'], 'arrows': ['...', '.<.']", TRUE, TRUE },
    { "'board': ['RRG', '#..'], 'arrows': ['...', '.>.'], 'notes': ['K..', '...']", TRUE, TRUE },
    { "'board': ['#..', 'RRG'], 'arrows': ['.>.', '...']", FALSE, TRUE },
    { "'board': ['#B', '.B', '.R'], 'arrows': ['..', 'v.', '..']", FALSE, TRUE },
    /* An arrow that has not followed, colours that have merged, and another layer. */
    { "'board': ['GRR', '..#'], 'arrows': ['...', '.>.']", FALSE, FALSE },
    { "'board': ['RRR', '#..'], 'arrows': ['...', '.>.']", FALSE, FALSE },
    { "'board': ['RRG', '#..'], 'arrows': ['...', '.>.'], 'ice': ['1..', '...']", FALSE, FALSE },
    /* The same cells in rows of another length. */
    { "'board': ['RR', 'G#', '..'], 'arrows': ['..', '..', '>.']", FALSE, FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    for (gboolean turns = FALSE; turns <= TRUE; turns++)
      {
        PbGridImages images = turns ? PB_GRID_TURNED : PB_GRID_MIRRORED;
        g_autoptr (GBytes) one = fingerprint ("'board': ['RRG', '#..'], 'arrows': ['...', '.>.']",
                                              images);
        g_autoptr (GBytes) other = fingerprint (cases[i].other, images);

        g_assert_cmpint (g_bytes_equal (one, other), ==,
                         turns ? cases[i].when_turned : cases[i].when_mirrored);
      }
}

static void
test_clipboard (void)
{
  static const PbGridLayer with_gaps[] = { { .symbols = "._" }, { NULL } };
  g_auto (PbGrid) clip = { 0 };
  g_auto (PbGrid) gaps = pb_grid_new_clip (with_gaps, 2, 1);
  g_autofree char *text = NULL;
  g_autofree char *gaps_text = NULL;

  g_assert_true (pb_grid_clip_parse (&clip, layers, "r _/. #\nice: 1./.2 arrows: ../<.", NULL));
  g_assert_cmpint (pb_grid_get (&clip, BOARD, (PbCell){ 1, 0 }), ==, PB_GRID_UNSELECTED);
  text = pb_grid_clip_to_text (&clip);
  g_assert_cmpstr (text, ==, "R_\n.#\narrows:\n..\n<.\nice:\n1.\n.2\n");

  pb_grid_set (&gaps, 0, (PbCell){ 0, 0 }, 1);
  gaps_text = pb_grid_clip_to_text (&gaps);
  g_assert_cmpstr (gaps_text, ==, "_~\n");
}

static void
test_clipboard_errors (void)
{
  static const char *const cases[][2] = {
    { " \n", "The clipboard holds no cells." },
    { "R./.é", "Row 2 has “é”, which is not in the palette." },
    { "R./.", "Row 2 is not as long as the first row." },
    { "R.\nice:\n13", "After “ice:” there must be 2 × 1 cells, each one of “.12”." },
    { "R.\nice:\n11\n11", "After “ice:” there must be 2 × 1 cells, each one of “.12”." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_auto (PbGrid) clip = { 0 };

      g_assert_false (pb_grid_clip_parse (&clip, layers, cases[i][0], &error));
      g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/grid/rows", test_rows);
  g_test_add_func ("/grid/row-errors", test_row_errors);
  g_test_add_func ("/grid/flip-and-turn", test_flip_and_turn);
  g_test_add_func ("/grid/resize", test_resize);
  g_test_add_func ("/grid/fill", test_fill);
  g_test_add_func ("/grid/flood", test_flood);
  g_test_add_func ("/grid/stacks", test_stacks);
  g_test_add_func ("/grid/unique", test_unique);
  g_test_add_func ("/grid/diff", test_diff);
  g_test_add_func ("/grid/fingerprint", test_fingerprint);
  g_test_add_func ("/grid/clipboard", test_clipboard);
  g_test_add_func ("/grid/clipboard-errors", test_clipboard_errors);
  return g_test_run ();
}
