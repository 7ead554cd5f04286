/* The shared tools on a body that is nothing but a grid, whose values have directions. */

#include "pb-cell-tools.h"
#include "pb-grid-text.h"
#include "pb-symmetry.h"
#include "support.h"

static const PbGridLayer layers[] = {
  { .key = "floor", .symbols = ".#" },
  {
    .key = "things",
    .symbols = ".@>v<^",
    .names = (const char *const[]){ NULL, "player", "right", "down", "left", "up" },
    .directions = ">v<^",
    .unique = "@",
    .lies_on = ".",
  },
  { NULL },
};

static const PbEditor editor = {
  .palette = (const PbChoice[]){ { "." }, { "#" }, { "player" }, { "right" }, { NULL } },
  .min_side = 1,
  .max_side = 5,
  .turns = TRUE,
  PB_GRID_MEMBERS (layers),
};

static PbGrid
parse (const char *text)
{
  PbGrid grid = { 0 };

  g_assert_true (pb_grid_clip_parse (&grid, layers, text, NULL));
  return grid;
}

#define assert_grid(grid, expected)                                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *text_ = g_strdelimit (pb_grid_clip_to_text (grid), "\n", '/');                \
    g_assert_cmpstr (text_, ==, expected);                                                         \
  }                                                                                                \
  G_STMT_END

static void
click (PbGrid *grid, const PbTool *tool, const char *entry, PbCell cell, int n_turns)
{
  g_auto (PbGrid) before = pb_grid_copy (grid);
  g_autoptr (GArray) pattern = g_array_new (FALSE, FALSE, sizeof (PbPatternCell));
  PbStroke stroke = { .editor = &editor,
                      .before = &before,
                      .trail = &cell,
                      .length = 1,
                      .entry = pb_choices_find (editor.palette, entry),
                      .pattern = pattern };

  pb_symmetry_apply (&(PbSymmetry){ .board = pb_grid_area (grid), .n_turns = n_turns }, tool, grid,
                     &stroke);
}

static GArray *
select_cells (const PbGrid *grid, PbCell one, PbCell other)
{
  int items[] = { editor.item_at (&editor, grid, one), editor.item_at (&editor, grid, other) };

  return g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), items, 2);
}

static void
test_symmetry_turns_directions (void)
{
  g_auto (PbGrid) grid = parse (".../.../...");

  click (&grid, &pb_brush_tool, "right", (PbCell){ 1, 0 }, 4);
  assert_grid (&grid, ".../.../.../things:/.>./^.v/.<./");
}

static void
test_layers (void)
{
  g_auto (PbGrid) grid = parse ("..#.");

  click (&grid, &pb_fill_tool, "right", (PbCell){ 0, 0 }, 0);
  click (&grid, &pb_brush_tool, "right", (PbCell){ 2, 0 }, 0);
  click (&grid, &pb_fill_tool, "player", (PbCell){ 3, 0 }, 0);
  assert_grid (&grid, "..#./things:/>>.@/");
  g_assert_cmpint (editor.pick (&editor, &grid, (PbCell){ 3, 0 }), ==, 2);
  g_assert_cmpint (editor.count (&editor, &grid, 3), ==, 2);

  click (&grid, &pb_brush_tool, "#", (PbCell){ 0, 0 }, 0);
  click (&grid, &pb_eraser_tool, ".", (PbCell){ 1, 0 }, 0);
  click (&grid, &pb_eraser_tool, "right", (PbCell){ 2, 0 }, 0);
  assert_grid (&grid, "#.#./things:/...@/");

  /* The player is not lost, and so the wall cannot come. */
  click (&grid, &pb_brush_tool, "#", (PbCell){ 3, 0 }, 0);
  assert_grid (&grid, "#.#./things:/...@/");
}

static void
test_selection (void)
{
  g_auto (PbGrid) grid = parse (".#./... things: >.@/...");
  g_autoptr (GArray) items = select_cells (&grid, (PbCell){ 0, 0 }, (PbCell){ 2, 0 });
  g_autofree char *text = NULL;

  editor.move (&editor, &grid, items, pb_transform_flip (pb_grid_area (&grid), PB_FLIP_HORIZONTAL));
  assert_grid (&grid, ".#./.../things:/@.</.../");

  text = editor.copy (&editor, &grid, items);
  g_assert_cmpstr (text, ==, "._.\nthings:\n@.<\n");
  g_assert_true (editor.paste (&editor, &grid, text, &(PbCell){ 1, 1 }, items, NULL));
  assert_grid (&grid, ".#./.../things:/..</@.</");
}

static void
test_resize (void)
{
  g_auto (PbGrid) grid = parse ("#../#.# things: .>./...");
  g_autofree char *cut = editor.resize (&grid, (PbArea){ 0, 0, 1, 3 });

  g_assert_cmpstr (cut, ==, "2 painted cells are cut off");
  g_assert_null (editor.resize (&grid, (PbArea){ 0, 0, 2, 2 }));
  assert_grid (&grid, "#./#./");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cell-tools/symmetry-turns-directions", test_symmetry_turns_directions);
  g_test_add_func ("/cell-tools/layers", test_layers);
  g_test_add_func ("/cell-tools/selection", test_selection);
  g_test_add_func ("/cell-tools/resize", test_resize);
  return g_test_run ();
}
