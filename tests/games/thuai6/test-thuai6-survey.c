/* Maps and results are drawn as rows split by spaces, from the top left corner. The rest is wall.
 * Seat 0 is Sunshine, who walks and climbs 1270 a second; the Assassin walks 1653. */

#include "support.h"
#include "thuai6-overlays.h"
#include "thuai6-survey.h"

#include <string.h>

/* '.' is land, '#' is wall, and anything else is a cell's code. */
static PbLevel *
draw_level (const char *rows)
{
  g_autoptr (PbLevel) level = pb_level_new_default (&thuai6_game);
  Thuai6Level *body = pb_level_dup_body (level);
  PbCell cell = { 0, 0 };

  memset (&body->map, THUAI6_WALL, sizeof body->map);
  body->occupations[0] = THUAI6_SUNSHINE;
  for (const char *p = rows; *p != '\0'; p++, cell.col++)
    if (*p == ' ')
      cell = (PbCell){ -1, cell.row + 1 };
    else if (*p != '#')
      body->map.codes[cell.row][cell.col] = *p == '.' ? THUAI6_LAND : g_ascii_xdigit_value (*p);
  return pb_level_with_body (level, body);
}

/* @legend has a character for each value. */
static void
assert_grid (const Thuai6Grid *grid, const char *legend, const char *rows)
{
  g_autofree char *found = g_strdup (rows);
  PbCell cell = { 0, 0 };

  for (char *p = found; *p != '\0'; p++, cell.col++)
    if (*p == ' ')
      cell = (PbCell){ -1, cell.row + 1 };
    else
      *p = legend[thuai6_grid_get (grid, cell)];
  g_assert_cmpstr (found, ==, rows);
}

static void
test_access (void)
{
  g_autoptr (PbLevel) level = draw_level ("1.C.B7#5 ######.#");
  Thuai6Grid access;

  thuai6_survey_access (pb_level_get_body (level), THUAI6_STUDENT_SEATS, FALSE, &access);
  assert_grid (&access, "#xwf", "ffff#w#x ######x#");
  thuai6_survey_access (pb_level_get_body (level), THUAI6_ALL_SEATS, TRUE, &access);
  assert_grid (&access, "#xwf", "ff#x#x#f ######x#");
}

static void
test_times (void)
{
  g_autoptr (PbLevel) level = draw_level ("1..B.BB. ...##### #.######");
  Thuai6Grid times_ms;

  thuai6_survey_times (pb_level_get_body (level), 0, &times_ms);
  g_assert_cmpint (times_ms.at[0][2], ==, 787 + 787);
  g_assert_cmpint (times_ms.at[1][1], ==, 1113);
  g_assert_cmpint (times_ms.at[1][2], ==, 1760);
  /* Not across the wall's corner. */
  g_assert_cmpint (times_ms.at[2][1], ==, 1113 + 787);
  g_assert_cmpint (times_ms.at[0][4], ==, 787 + 787 + 1574);
  g_assert_cmpint (times_ms.at[0][7], ==, THUAI6_NEVER);

  thuai6_survey_times (pb_level_get_body (level), THUAI6_TRICKER, &times_ms);
  g_assert_cmpint (times_ms.at[0][0], ==, THUAI6_NEVER);
}

static void
test_first_at_generator (void)
{
  static const struct
  {
    const char *map;
    const char *text;
  } cases[] = {
    { "1..8...5", "Generator: student 0 first, in 1.6 s; the tricker in 1.8 s" },
    { "1..8..5", "Generator: the tricker first, in 1.2 s; student 0 in 1.6 s" },
    { "1..8#5", "Generator: student 0 first, in 1.6 s; the tricker never" },
    { "1#.8.5", "Generator: no student reaches it" },
    { "1..F.5", "Chest" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = draw_level (cases[i].map);
      g_autofree char *text = thuai6_overlays_describe_cell (pb_level_get_body (level),
                                                             (PbCell){ 3, 0 });

      g_assert_cmpstr (text, ==, cases[i].text);
    }
}

static void
test_sight (void)
{
  g_autoptr (PbLevel) level = draw_level ("1.7.8.B..... ############ ............");
  Thuai6Grid seen;

  thuai6_survey_sight (pb_level_get_body (level), 0, (PbCell){ 0, 0 }, &seen);
  assert_grid (&seen, "-o", "oo-o-o-ooo-- ------------ ------------");
}

static void
test_passages (void)
{
  static const struct
  {
    const char *map;
    const char *passages;
  } cases[] = {
    { "....#.. ....C.. ....#..", ".....dd ...cCCd .....dd" },
    { "..#.... ..C.... ..#....", "dd..... dCCc... dd....." },
    { "..C.. ..#.. ..B..", "..n.. ..... ....." },
    { "..... ...##", "...dd ....." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = draw_level (cases[i].map);
      Thuai6Grid passages;

      thuai6_survey_passages (&((const Thuai6Level *) pb_level_get_body (level))->map, &passages);
      assert_grid (&passages, ".nc?d?C?", cases[i].passages);
    }
}

static void
test_loops (void)
{
  static const struct
  {
    const char *map;
    const char *loops;
  } cases[] = {
    { "1...... .###.8. .......", "....... .ooo... ......." },
    { "1... .#B# ....", ".... .wW. ...." },
    /* A diagonal gap ties it to the edge. */
    { "1...# .###. .....", "..... ..... ....." },
    { "5.... .###. .....", "..... ..... ....." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = draw_level (cases[i].map);
      Thuai6Grid loops;

      thuai6_survey_loops (pb_level_get_body (level), &loops);
      assert_grid (&loops, ".owW", cases[i].loops);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thuai6/survey/access", test_access);
  g_test_add_func ("/thuai6/survey/times", test_times);
  g_test_add_func ("/thuai6/survey/first-at-generator", test_first_at_generator);
  g_test_add_func ("/thuai6/survey/sight", test_sight);
  g_test_add_func ("/thuai6/survey/passages", test_passages);
  g_test_add_func ("/thuai6/survey/loops", test_loops);
  return g_test_run ();
}
