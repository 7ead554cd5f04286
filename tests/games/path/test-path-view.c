/* What the arrow game draws in play, and its HUD and pointer. */

#include "path-rules.h"
#include "pb-run.h"
#include "support.h"

#define VIEW pb_game_get_view (&path_game)
#define CELL_PX 20
#define SIDE 7

/* The blue path goes down at r1c4, from r3c4 to r2c6, and on down to @end at r5c6. */
#define BENT(end)                                                                                  \
  "{'cols': 7, 'rows': 7, 'paths': [{'points': [[0, 0], [1, 0]], 'color': '#0000ff'}], 'pieces': " \
  "[{'type': 'turn', 'cell': [3, 0], 'direction': 'down'},"                                        \
  " {'type': 'tunnel', 'cell': [3, 2], 'to': [5, 1]}, {'type': '" end "', 'cell': [5, 4]}]}"

/* Marks in @rows each cell whose middle the blue path covers. A bump reddens it. */
static void
mark_path (cairo_surface_t *surface, char rows[SIDE][SIDE + 1])
{
  const guint32 *pixels;

  cairo_surface_flush (surface);
  pixels = (const guint32 *) cairo_image_surface_get_data (surface);
  PB_FOR_EACH_CELL (cell, ((PbArea){ 0, 0, SIDE, SIDE }))
    {
      int x = cell.col * CELL_PX + CELL_PX / 2;
      int y = cell.row * CELL_PX + CELL_PX / 2;
      guint32 pixel = pixels[y * SIDE * CELL_PX + x];

      if ((pixel >> 8 & 0xff) <= 0x20 && (pixel >> 16 & 0xff) + (pixel & 0xff) > 0xf0)
        rows[cell.row][cell.col] = '#';
    }
}

/* The cells that blue paths pass after a click on @cell, row by row. */
static char *
film_click (PbLevel *level, PbCell cell, int duration_ms)
{
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24,
                                                                    SIDE * CELL_PX, SIDE * CELL_PX);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  PbScene scene = { level, pb_theme_get (FALSE), PB_PURPOSE_PLAY, CELL_PX };
  PbEvent leave = { .type = PATH_EVENT_LEAVE,
                    .value = path_level_owner (pb_level_get_body (level), cell) };
  PbMoment moment = { .state = pb_run_get_state (run), .events = &leave };
  GString *picture = g_string_new (NULL);
  char rows[SIDE][SIDE + 1];

  for (int row = 0; row < SIDE; row++)
    g_strlcpy (rows[row], ".......", sizeof rows[row]);

  pb_run_input (run, 0, path_input_click (cell));
  moment.n_events = path_state_is_leaving ((const PathState *) moment.state);
  cairo_scale (cr, CELL_PX, CELL_PX);
  for (int time_ms = 0; time_ms < duration_ms; time_ms += 10)
    {
      moment.time_ms = time_ms;
      VIEW->draw_state (cr, &scene, &moment);
      mark_path (surface, rows);
    }
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);

  for (int row = 0; row < SIDE; row++)
    g_string_append_printf (picture, row > 0 ? " %s" : "%s", rows[row]);
  return g_string_free (picture, FALSE);
}

/* In the mouths of the tunnel and in the hole, the path is in the dark. */
static void
test_leaving_and_bumping (void)
{
  g_autoptr (PbLevel) holed = test_level (&path_game, BENT ("hole"));
  g_autoptr (PbLevel) walled = test_level (&path_game, BENT ("wall"));
  g_autofree char *left = film_click (holed, (PbCell){ 1, 0 }, PB_EFFECT_MS);
  g_autofree char *bumped = film_click (walled, (PbCell){ 1, 0 }, PATH_LOCK_MS);

  g_assert_cmpstr (left, ==, "####... ...#... .....#. .....#. ....... ....... .......");
  g_assert_cmpstr (bumped, ==, left);
}

static void
test_two_heads_and_the_shape (void)
{
  g_autoptr (PbLevel) level = test_level (
    &path_game, "{'cols': 7, 'rows': 7, 'exit': 'shape', 'click': 'body', 'paths': [{'points':"
                " [[4, 0], [6, 0], [6, 1]], 'twoHeaded': true, 'color': '#0000ff'}], 'mask': "
                "['##.####', '#######', '#######', '.......', '#######', '#######', '#######']}");
  g_autofree char *by_tail = film_click (level, (PbCell){ 5, 0 }, PB_EFFECT_MS);
  g_autofree char *by_head = film_click (level, (PbCell){ 6, 0 }, PB_EFFECT_MS);

  g_assert_cmpstr (by_tail, ==, "..##### ......# ....... ....... ....... ....... .......");
  g_assert_cmpstr (by_head, ==, "....### ......# ......# ......# ....... ....... .......");
}

static void
test_clicks_left (void)
{
  g_autoptr (PbLevel) level = test_level (
    &path_game, "{'cols': 5, 'rows': 3, 'maxClicks': 2, 'paths': [{'points': [[0, 1], [2, 1]]},"
                " {'points': [[4, 0], [4, 2]]}]}");
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  PbHud before = { 0 };
  PbHud after = { 0 };

  VIEW->fill_hud (pb_run_get_state (run), pb_level_get_body (level), 0, &before);
  g_assert_cmpstr (before.items[1].label, ==, "Clicks left");
  g_assert_cmpstr (before.items[1].text, ==, "2");
  g_assert_cmpint (before.items[1].tone, ==, PB_TONE_NONE);

  /* After a bump, one click cannot send two paths off. */
  pb_run_input (run, 0, path_input_click ((PbCell){ 2, 1 }));
  pb_run_settle (run, 0);
  VIEW->fill_hud (pb_run_get_state (run), pb_level_get_body (level), 0, &after);
  g_assert_cmpstr (after.items[1].text, ==, "1");
  g_assert_cmpint (after.items[1].tone, ==, PB_TONE_BAD);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path-view/leaving-and-bumping", test_leaving_and_bumping);
  g_test_add_func ("/path-view/two-heads-and-the-shape", test_two_heads_and_the_shape);
  g_test_add_func ("/path-view/clicks-left", test_clicks_left);
  return g_test_run ();
}
