#include "thuai6-overlays.h"

#include "pb-draw-text.h"
#include "thuai6-state.h"
#include "thuai6-survey.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define CONTOUR_MS 5000
#define MAX_CONTOURS 12
/* In cells: how far apart labels stand, on one contour and on different ones. */
#define LABEL_REPEAT 30
#define LABEL_CLEARANCE 7
#define LINE_WIDTH 0.15

enum
{
  OVERLAY_ACCESS,
  OVERLAY_LOCKED_ACCESS,
  OVERLAY_TIMES,
  OVERLAY_RACE,
  OVERLAY_PASSAGES,
  OVERLAY_LOOPS,
  OVERLAY_SIGHT,
  N_OVERLAYS,
};

const PbOverlay thuai6_overlays[] = {
  [OVERLAY_ACCESS] = { N_ ("Reachability") },
  [OVERLAY_LOCKED_ACCESS] = { N_ ("Reachability With Doors Locked") },
  [OVERLAY_TIMES] = { N_ ("Walking Time From a Spawn") },
  [OVERLAY_RACE] = { N_ ("First at Each Generator") },
  [OVERLAY_PASSAGES] = { N_ ("Chokepoints and Dead Ends") },
  [OVERLAY_LOOPS] = { N_ ("Chase Loops") },
  [OVERLAY_SIGHT] = { N_ ("Sight From the Pointer") },
  [N_OVERLAYS] = { NULL },
};

typedef struct
{
  int seat;
  int time_ms;
} Arrival;

/* Walking times are the one survey too slow to repeat in each frame. */
static const Thuai6Grid *
get_times (const Thuai6Level *level, int seat)
{
  static struct
  {
    Thuai6Map map;
    Thuai6Occupation occupation;
    Thuai6Numbers numbers;
    Thuai6Grid times_ms;
  } cache[THUAI6_N_SEATS];

  if (cache[seat].occupation != level->occupations[seat]
      || memcmp (&cache[seat].map, &level->map, sizeof level->map) != 0
      || memcmp (&cache[seat].numbers, &level->numbers, sizeof level->numbers) != 0)
    {
      cache[seat].map = level->map;
      cache[seat].occupation = level->occupations[seat];
      cache[seat].numbers = level->numbers;
      thuai6_survey_times (level, seat, &cache[seat].times_ms);
    }
  return &cache[seat].times_ms;
}

/* Of seats that arrive together, the lowest. */
static Arrival
find_first (const Thuai6Level *level, guint seats, PbCell generator)
{
  Arrival first = { THUAI6_NO_SEAT, THUAI6_NEVER };

  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    if (seats & 1U << seat)
      {
        int time_ms = thuai6_survey_arrival_ms (get_times (level, seat), generator);

        if (time_ms < first.time_ms)
          first = (Arrival){ seat, time_ms };
      }
  return first;
}

/* The seat whose spawn is under the pointer, or @fallback. */
static int
get_hovered_seat (const PbScene *scene, int fallback)
{
  const Thuai6Level *level = pb_level_get_body (scene->level);
  int seat = scene->hover != NULL ? (int) thuai6_map_get (&level->map, *scene->hover) - THUAI6_SPAWN
                                  : -1;

  return seat >= 0 && seat < THUAI6_N_SEATS ? seat : fallback;
}

/* Marks */

typedef void (*Shape) (cairo_t *cr, PbPoint centre);

static void
shape_rising (cairo_t *cr, PbPoint centre)
{
  cairo_move_to (cr, centre.x - 0.5, centre.y + 0.5);
  cairo_rel_line_to (cr, 1, -1);
}

static void
shape_falling (cairo_t *cr, PbPoint centre)
{
  cairo_move_to (cr, centre.x - 0.5, centre.y - 0.5);
  cairo_rel_line_to (cr, 1, 1);
}

static void
shape_cross (cairo_t *cr, PbPoint centre)
{
  shape_rising (cr, centre);
  shape_falling (cr, centre);
}

static void
shape_dash (cairo_t *cr, PbPoint centre)
{
  cairo_move_to (cr, centre.x - 0.25, centre.y);
  cairo_rel_line_to (cr, 0.5, 0);
}

static void
shape_dot (cairo_t *cr, PbPoint centre)
{
  cairo_rectangle (cr, centre.x - 0.15, centre.y - 0.15, 0.3, 0.3);
}

static void
shape_diamond (cairo_t *cr, PbPoint centre)
{
  cairo_move_to (cr, centre.x - 0.45, centre.y);
  cairo_rel_line_to (cr, 0.45, -0.45);
  cairo_rel_line_to (cr, 0.45, 0.45);
  cairo_rel_line_to (cr, -0.45, 0.45);
  cairo_close_path (cr);
}

static void
shape_ring (cairo_t *cr, PbPoint centre)
{
  pb_path_circle (cr, centre, 0.85);
}

static void
path_shapes (cairo_t *cr, const Thuai6Grid *grid, int value, Shape shape)
{
  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    if (thuai6_grid_get (grid, cell) == value)
      shape (cr, pb_cell_centre (cell));
}

static void
tint (cairo_t *cr, const Thuai6Grid *grid, int value, PbColor color, double alpha)
{
  for (int row = 0; row < THUAI6_SIDE; row++)
    for (int col = 0; col < THUAI6_SIDE; col++)
      {
        int first = col;

        while (col < THUAI6_SIDE && grid->at[row][col] == value)
          col++;
        if (col > first)
          cairo_rectangle (cr, first, row, col - first, 1);
      }
  pb_fill (cr, color, alpha);
}

/* The edge of @cell that faces @out. */
static void
path_edge (cairo_t *cr, PbCell cell, PbCell out)
{
  PbPoint centre = pb_cell_centre (cell);

  cairo_move_to (cr, centre.x + (out.col - out.row) / 2.0, centre.y + (out.row - out.col) / 2.0);
  cairo_rel_line_to (cr, out.row, out.col);
}

static void
path_border (cairo_t *cr, const Thuai6Grid *grid, int value)
{
  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    for (guint side = 0;
         thuai6_grid_get (grid, cell) == value && side < G_N_ELEMENTS (pb_directions); side++)
      if (thuai6_grid_get (grid, pb_cell_add (cell, pb_directions[side])) != value)
        path_edge (cr, cell, pb_directions[side]);
}

/* Round caps would cost several times as much, on thousands of short lines. */
static void
stroke (cairo_t *cr, PbColor color, double width)
{
  pb_set_color (cr, color, 1);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

/* Moved as far as it must be to lie on the map. */
static void
draw_label (cairo_t *cr, const PbScene *scene, const char *text, PbPoint centre, PbColor color)
{
  double size = CLAMP (12 / scene->cell_px, 0.4, 1.2);
  double width = size * (0.55 * (double) g_utf8_strlen (text, -1) + 0.5);

  centre.x = CLAMP (centre.x, width / 2, THUAI6_SIDE - width / 2);
  centre.y = MAX (centre.y, size);
  pb_path_rounded (cr, (PbRect){ centre.x - width / 2, centre.y - size * 0.65, width, size * 1.3 },
                   size * 0.3);
  pb_fill (cr, color, 1);
  pb_set_color (cr, scene->theme->board, 1);
  pb_draw_text (cr, text, centre, size);
}

/* Overlays */

/* Rings the generators, gates and chests that nobody can stand next to. */
static void
draw_unusable (cairo_t *cr, const PbScene *scene, const Thuai6Grid *access)
{
  const Thuai6Level *level = pb_level_get_body (scene->level);

  for (int object = 0; object < level->n_objects; object++)
    {
      Thuai6Code code = thuai6_object_code (level, object);
      gboolean usable = code != THUAI6_GENERATOR && code != THUAI6_GATE && code != THUAI6_CHEST;

      for (PbCell way = { -1, -1 }; way.row <= 1; way.row++)
        for (way.col = -1; way.col <= 1; way.col++)
          usable |= thuai6_grid_get (access, pb_cell_add (level->objects[object], way))
                    > THUAI6_ACCESS_CUT_OFF;
      if (!usable)
        shape_ring (cr, pb_cell_centre (level->objects[object]));
    }
  stroke (cr, scene->theme->error, 1.5 * LINE_WIDTH);
}

static void
draw_access (cairo_t *cr, const PbScene *scene, gboolean doors_locked)
{
  const Thuai6Level *level = pb_level_get_body (scene->level);
  const PbTheme *theme = scene->theme;
  int seat = get_hovered_seat (scene, THUAI6_NO_SEAT);
  Thuai6Grid access;

  thuai6_survey_access (level, seat != THUAI6_NO_SEAT ? 1U << seat : THUAI6_ALL_SEATS, doors_locked,
                        &access);
  tint (cr, &access, THUAI6_ACCESS_ON_FOOT, theme->good, 0.14);
  tint (cr, &access, THUAI6_ACCESS_BY_WINDOW, theme->warning, 0.25);
  path_shapes (cr, &access, THUAI6_ACCESS_BY_WINDOW, shape_dot);
  pb_fill (cr, theme->warning, 1);
  tint (cr, &access, THUAI6_ACCESS_CUT_OFF, theme->error, 0.2);
  path_shapes (cr, &access, THUAI6_ACCESS_CUT_OFF, doors_locked ? shape_falling : shape_rising);
  stroke (cr, theme->error, 0.7 * LINE_WIDTH);
  draw_unusable (cr, scene, &access);

  for (int object = 0; doors_locked && object < level->n_objects; object++)
    if (thuai6_is_door (thuai6_object_code (level, object)))
      shape_cross (cr, pb_cell_centre (level->objects[object]));
  stroke (cr, theme->ink, LINE_WIDTH);
}

/* Numbers the bands between contours from 1, and returns how long each lasts. */
static int
divide_into_bands (const Thuai6Grid *times_ms, Thuai6Grid *bands)
{
  int band_ms = CONTOUR_MS;

  for (int row = 0; row < THUAI6_SIDE; row++)
    for (int col = 0; col < THUAI6_SIDE; col++)
      while (times_ms->at[row][col] != THUAI6_NEVER
             && times_ms->at[row][col] / band_ms > MAX_CONTOURS)
        band_ms *= 2;

  for (int row = 0; row < THUAI6_SIDE; row++)
    for (int col = 0; col < THUAI6_SIDE; col++)
      bands->at[row][col] = times_ms->at[row][col] != THUAI6_NEVER
                              ? times_ms->at[row][col] / band_ms + 1
                              : 0;
  return band_ms;
}

static gboolean
has_room_for_label (const Thuai6Map *map,
                    const Thuai6Grid *bands,
                    const GArray *labels,
                    PbCell cell)
{
  for (int across = -1; across <= 1; across++)
    if (thuai6_map_get (map, (PbCell){ cell.col + across, cell.row }) != THUAI6_LAND)
      return FALSE;

  for (guint i = 0; i < labels->len; i++)
    {
      PbCell other = g_array_index (labels, PbCell, i);

      if (pb_cell_distance (cell, other)
          < (thuai6_grid_get (bands, cell) == thuai6_grid_get (bands, other) ? LABEL_REPEAT
                                                                             : LABEL_CLEARANCE))
        return FALSE;
    }
  return TRUE;
}

static void
draw_times (cairo_t *cr, const PbScene *scene)
{
  const Thuai6Level *level = pb_level_get_body (scene->level);
  int seat = get_hovered_seat (scene, THUAI6_TRICKER);
  g_autoptr (GArray) labels = pb_cells_new ();
  Thuai6Grid bands;
  int band_ms = divide_into_bands (get_times (level, seat), &bands);

  for (int band = 1; band <= MAX_CONTOURS + 1; band += 2)
    tint (cr, &bands, band, scene->theme->accent, 0.18);

  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    for (guint side = 0; side < G_N_ELEMENTS (pb_directions); side++)
      {
        int before = thuai6_grid_get (&bands, pb_cell_add (cell, pb_directions[side]));

        if (before == 0 || before >= thuai6_grid_get (&bands, cell))
          continue;
        path_edge (cr, cell, pb_directions[side]);
        if (has_room_for_label (&level->map, &bands, labels, cell))
          g_array_append_val (labels, cell);
      }
  if (level->counts[THUAI6_SPAWN + seat] > 0)
    shape_ring (cr, pb_cell_centre (level->spawns[seat]));
  stroke (cr, scene->theme->accent, LINE_WIDTH);

  for (guint i = 0; i < labels->len; i++)
    {
      PbCell cell = g_array_index (labels, PbCell, i);
      g_autofree char *text = g_strdup_printf (_ ("%d s"), (thuai6_grid_get (&bands, cell) - 1)
                                                             * band_ms / 1000);

      draw_label (cr, scene, text, pb_cell_centre (cell), scene->theme->accent);
    }
}

static void
draw_race (cairo_t *cr, const PbScene *scene)
{
  const Thuai6Level *level = pb_level_get_body (scene->level);

  for (int object = 0; object < level->n_objects; object++)
    {
      PbCell cell = level->objects[object];
      g_autofree char *text = NULL;
      Arrival first;

      if (thuai6_object_code (level, object) != THUAI6_GENERATOR)
        continue;

      first = find_first (level, THUAI6_ALL_SEATS, cell);
      if (first.seat == THUAI6_NO_SEAT)
        text = g_strdup (_ ("Nobody"));
      else if (first.seat == THUAI6_TRICKER)
        text = g_strdup_printf (_ ("Tricker, %.0f s"), first.time_ms / 1000.0);
      else
        text = g_strdup_printf (_ ("Student %d, %.0f s"), first.seat, first.time_ms / 1000.0);
      draw_label (cr, scene, text, (PbPoint){ cell.col + 0.5, cell.row - 0.7 },
                  first.seat == THUAI6_TRICKER ? scene->theme->error : scene->theme->ink);
    }
}

static void
draw_passages (cairo_t *cr, const PbScene *scene)
{
  const Thuai6Level *level = pb_level_get_body (scene->level);
  const PbTheme *theme = scene->theme;
  Thuai6Grid passages;

  thuai6_survey_passages (&level->map, &passages);
  tint (cr, &passages, THUAI6_PASSAGE_DEAD_END, theme->error, 0.22);
  path_shapes (cr, &passages, THUAI6_PASSAGE_DEAD_END, shape_dash);
  stroke (cr, theme->error, LINE_WIDTH);

  path_shapes (cr, &passages, THUAI6_PASSAGE_CHOKEPOINT, shape_diamond);
  path_shapes (cr, &passages, THUAI6_PASSAGE_CHOKEPOINT | THUAI6_PASSAGE_DEAD_END, shape_diamond);
  pb_fill_preserve (cr, theme->error, 1);
  path_shapes (cr, &passages, THUAI6_PASSAGE_NARROW, shape_diamond);
  stroke (cr, theme->ink, 0.7 * LINE_WIDTH);
}

static void
draw_loops (cairo_t *cr, const PbScene *scene)
{
  const PbTheme *theme = scene->theme;
  Thuai6Grid loops;

  thuai6_survey_loops (pb_level_get_body (scene->level), &loops);
  path_border (cr, &loops, THUAI6_LOOP_PLAIN);
  stroke (cr, theme->accent, 1.3 * LINE_WIDTH);

  tint (cr, &loops, THUAI6_LOOP_WITH_WINDOW, theme->warning, 0.45);
  path_border (cr, &loops, THUAI6_LOOP_WITH_WINDOW);
  stroke (cr, theme->warning, 2 * LINE_WIDTH);
  path_shapes (cr, &loops, THUAI6_LOOP_WINDOW, shape_ring);
  stroke (cr, theme->ink, LINE_WIDTH);
}

static void
draw_sight (cairo_t *cr, const PbScene *scene)
{
  const Thuai6Level *level = pb_level_get_body (scene->level);
  Thuai6Grid seen;

  if (scene->hover == NULL || !thuai6_survey_is_floor (&level->map, *scene->hover))
    return;

  thuai6_survey_sight (level, get_hovered_seat (scene, THUAI6_TRICKER), *scene->hover, &seen);
  tint (cr, &seen, FALSE, PB_BLACK, 0.35);
  tint (cr, &seen, TRUE, PB_WHITE, 0.12);
  path_border (cr, &seen, TRUE);
  shape_ring (cr, pb_cell_centre (*scene->hover));
  stroke (cr, scene->theme->ink, 0.7 * LINE_WIDTH);
}

static gboolean
is_shown (const PbScene *scene, int overlay)
{
  return (scene->overlays & 1U << overlay) != 0;
}

void
thuai6_overlays_draw (cairo_t *cr, const PbScene *scene)
{
  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);

  /* Those with labels last, so that nothing covers them. */
  if (is_shown (scene, OVERLAY_SIGHT))
    draw_sight (cr, scene);
  if (is_shown (scene, OVERLAY_ACCESS))
    draw_access (cr, scene, FALSE);
  if (is_shown (scene, OVERLAY_LOCKED_ACCESS))
    draw_access (cr, scene, TRUE);
  if (is_shown (scene, OVERLAY_PASSAGES))
    draw_passages (cr, scene);
  if (is_shown (scene, OVERLAY_LOOPS))
    draw_loops (cr, scene);
  if (is_shown (scene, OVERLAY_TIMES))
    draw_times (cr, scene);
  if (is_shown (scene, OVERLAY_RACE))
    draw_race (cr, scene);
  cairo_restore (cr);
}

static char *
describe_generator (const Thuai6Level *level, PbCell cell)
{
  Arrival student = find_first (level, THUAI6_STUDENT_SEATS, cell);
  Arrival tricker = find_first (level, 1U << THUAI6_TRICKER, cell);
  double student_s = student.time_ms / 1000.0;
  double tricker_s = tricker.time_ms / 1000.0;

  if (student.seat == THUAI6_NO_SEAT)
    return g_strdup (_ ("Generator: no student reaches it"));
  if (tricker.seat == THUAI6_NO_SEAT)
    return g_strdup_printf (_ ("Generator: student %d first, in %.1f s; the tricker never"),
                            student.seat, student_s);
  if (tricker.time_ms < student.time_ms)
    return g_strdup_printf (_ ("Generator: the tricker first, in %.1f s; student %d in %.1f s"),
                            tricker_s, student.seat, student_s);
  return g_strdup_printf (_ ("Generator: student %d first, in %.1f s; the tricker in %.1f s"),
                          student.seat, student_s, tricker_s);
}

char *
thuai6_overlays_describe_cell (gconstpointer body, PbCell cell)
{
  const Thuai6Level *level = body;
  Thuai6Code code = thuai6_map_get (&level->map, cell);

  if (!thuai6_on_map (cell))
    return NULL;
  if (code == THUAI6_GENERATOR)
    return describe_generator (level, cell);
  return g_strdup (_ (thuai6_palette[code].label));
}
