#include "path-stroke.h"

#include "path-walk.h"

/* A stroke that cuts paths anew makes this many at most, of as many old ones. */
#define MAX_PARTS 2
/* Erasing leaves this share of the designer's number of paths. */
#define MIN_LEFT_PERCENT 75

/* The cells of the new paths, each from tail to head. Some may be empty. */
typedef struct
{
  GArray *parts[MAX_PARTS];
} Cut;

static Cut
cut_new (void)
{
  return (Cut){ { pb_cells_new (), pb_cells_new () } };
}

static void
cut_clear (Cut *cut)
{
  for (int i = 0; i < MAX_PARTS; i++)
    g_array_unref (cut->parts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Cut, cut_clear)

static int
draw (const PathCanvas *canvas, int n)
{
  return pb_rng_below (canvas->rng, n);
}

static PbCell
cell_at (const GArray *cells, int place)
{
  return g_array_index (cells, PbCell, place);
}

static GArray *
dup_cells (const PathCanvas *canvas, int line)
{
  GArray *cells = pb_cells_new ();

  path_level_walk (canvas->level, line, cells);
  return cells;
}

static int
find_place (const GArray *cells, PbCell cell)
{
  int place = 0;

  while (!pb_cell_equal (cell_at (cells, place), cell))
    place++;
  return place;
}

/* From the place @first to @last, in either direction. */
static void
append_stretch (GArray *part, const GArray *cells, int first, int last)
{
  for (int i = 0; i <= ABS (last - first); i++)
    g_array_append_vals (part, &g_array_index (cells, PbCell, first + (last < first ? -i : i)), 1);
}

static gboolean
is_kept (const PathCanvas *canvas, int line)
{
  g_autoptr (GArray) cells = dup_cells (canvas, line);

  for (guint i = 0; i < cells->len; i++)
    if (pb_grid_get (canvas->kept, 0, cell_at (cells, (int) i)))
      return TRUE;
  return FALSE;
}

/* Turning */

PathLevel *
path_stroke_turn (const PathCanvas *canvas, int line)
{
  const PathLine *model = path_level_line (canvas->level, line);
  gboolean points_aside = path_line_has_turned_head (model);
  int n_quarters = model->points->len == 1 ? 1 + draw (canvas, 3) : 2;
  PbCell aside = pb_directions[(path_way_find (path_line_direction (model)) + n_quarters) % 4];
  g_autoptr (PathLevel) after = NULL;
  PbTransform transforms[PB_N_IMAGES];
  int n_twins = pb_twins_list_transforms (points_aside ? canvas->twins.heads : canvas->twins.lines,
                                          transforms);

  if (model->is_two_headed)
    return NULL;

  after = path_level_copy (canvas->level);
  for (int i = 0; i < n_twins; i++)
    {
      PbCell head = pb_transform_apply (transforms[i], path_line_head (model));
      int twin = path_level_owner (canvas->level, head);

      if (twin == PATH_NONE || is_kept (canvas, twin))
        return NULL;
      if (!path_line_equal (path_level_line (after, twin), path_level_line (canvas->level, twin)))
        continue;

      if (points_aside)
        path_level_line (after, twin)->direction = path_step_transform (aside, transforms[i]);
      else
        path_line_reverse (path_level_line (after, twin));
    }
  return g_steal_pointer (&after);
}

static int
find_turner (const PathLevel *level, int line)
{
  PathBoard start = { level };
  PathWalk walk;

  path_walk_start (&walk, &start, path_head (line, PATH_END_HEAD));
  while (path_walk_next (&walk))
    if (path_walk_piece (&walk) != NULL && path_walk_piece (&walk)->type == PATH_PIECE_TURN)
      return walk.step.piece;
  return PATH_NONE;
}

PathLevel *
path_stroke_swivel (const PathCanvas *canvas, int line)
{
  int index = find_turner (canvas->level, line);
  g_autoptr (PathLevel) after = NULL;
  PbTransform transforms[PB_N_IMAGES];
  int n_twins = pb_twins_list_transforms (canvas->twins.pieces, transforms);
  const PathPiece *turner;
  PbCell direction;

  if (index == PATH_NONE)
    return NULL;

  turner = path_level_piece (canvas->level, index);
  direction = pb_directions[(path_way_find (turner->direction) + 1 + draw (canvas, 3)) % 4];
  after = path_level_copy (canvas->level);
  for (int i = 0; i < n_twins; i++)
    {
      PbCell cell = pb_transform_apply (transforms[i], turner->cell);
      int twin = path_level_piece_at (after, cell);

      if (twin == PATH_NONE || pb_grid_get (canvas->kept, 0, cell))
        return NULL;
      path_level_piece (after, twin)->direction = path_step_transform (direction, transforms[i]);
    }
  return g_steal_pointer (&after);
}

/* Cutting anew */

/* A line with a mechanic of its own keeps its cells. @line may be PATH_NONE. */
static gboolean
can_cut (const PathCanvas *canvas, int line)
{
  const PathLine *old = line != PATH_NONE ? path_level_line (canvas->level, line) : NULL;

  return old != NULL && !old->is_two_headed && !old->has_link && !path_line_has_turned_head (old)
         && !is_kept (canvas, line);
}

/* The one or two lines that @cut lies on, the one with most of its first part first. */
static gboolean
find_old_lines (const PathCanvas *canvas, const Cut *cut, int lines[MAX_PARTS])
{
  int n_first = 0;

  lines[0] = lines[1] = path_level_owner (canvas->level, cell_at (cut->parts[0], 0));
  for (int part = 0; part < MAX_PARTS; part++)
    for (guint i = 0; i < cut->parts[part]->len; i++)
      {
        int line = path_level_owner (canvas->level, cell_at (cut->parts[part], (int) i));

        if (line != lines[0])
          lines[1] = line;
        else
          n_first += part == 0 ? 1 : -1;
      }

  /* The lines keep their colours on as many cells as they can. */
  if (lines[1] != PATH_NONE && lines[1] != lines[0])
    {
      int n_second = (int) cut->parts[0]->len - (int) cut->parts[1]->len - n_first;

      if (n_second > n_first)
        {
          int first = lines[0];

          lines[0] = lines[1];
          lines[1] = first;
        }
    }
  return can_cut (canvas, lines[0]) && can_cut (canvas, lines[1]);
}

/* Another number of paths would change what a click limit spares, and a game's own keys on a path
 * cannot be made up or dropped. */
static gboolean
can_change_count (const PathLevel *level, const PathLine *line)
{
  return level->max_clicks == 0 && line->extra == NULL;
}

/* A file may state the direction of a plain head too, which no longer holds on other cells. */
static void
redraw (PathLine *line, const GArray *cells)
{
  path_line_set_cells (line, cells);
  line->direction = (PbCell){ 0, 0 };
}

static gboolean
lay_cut (const PathCanvas *canvas, const Cut *cut, PathLevel *after)
{
  gboolean has_two_parts = cut->parts[1]->len > 0;
  const PathLine *first;
  const PathLine *second;
  int lines[MAX_PARTS];

  if (!find_old_lines (canvas, cut, lines))
    return FALSE;

  first = path_level_line (canvas->level, lines[0]);
  second = path_level_line (canvas->level, lines[1]);
  /* A cut that is its own twin has been laid already. */
  if (path_level_line (after, lines[0])->points == NULL
      || path_level_line (after, lines[1])->points == NULL
      || !path_line_equal (path_level_line (after, lines[0]), first)
      || !path_line_equal (path_level_line (after, lines[1]), second))
    return TRUE;
  if (!path_style_can_merge (canvas->style, first, second)
      || (has_two_parts == (first == second) && !can_change_count (after, second)))
    return FALSE;

  redraw (path_level_line (after, lines[0]), cut->parts[0]);
  if (has_two_parts && first == second)
    path_level_add_line (after, cut->parts[1], first->color);
  else if (has_two_parts)
    redraw (path_level_line (after, lines[1]), cut->parts[1]);
  else if (first != second)
    path_line_remove (path_level_line (after, lines[1]));
  return TRUE;
}

static gboolean
has_usual_lengths (const PathStyle *style, const Cut *cut)
{
  for (int part = 0; part < MAX_PARTS; part++)
    {
      int length = (int) cut->parts[part]->len;

      if (length > 0 && (length < style->min_length || length > style->max_length))
        return FALSE;
    }
  return TRUE;
}

/* Gives each part its head at either end. */
static PathLevel *
apply_cut (const PathCanvas *canvas, Cut *cut)
{
  g_autoptr (PathLevel) after = NULL;
  PbTransform transforms[PB_N_IMAGES];
  int n_twins = pb_twins_list_transforms (canvas->twins.outlines, transforms);

  if (!has_usual_lengths (canvas->style, cut))
    return NULL;

  for (int part = 0; part < MAX_PARTS; part++)
    if (draw (canvas, 2))
      pb_cells_reverse (cut->parts[part]);

  after = path_level_copy (canvas->level);
  for (int i = 0; i < n_twins; i++)
    {
      g_auto (Cut) twin = cut_new ();

      for (int part = 0; part < MAX_PARTS; part++)
        for (guint j = 0; j < cut->parts[part]->len; j++)
          {
            PbCell cell = pb_transform_apply (transforms[i], cell_at (cut->parts[part], (int) j));

            g_array_append_val (twin.parts[part], cell);
          }
      if (!lay_cut (canvas, &twin, after))
        return NULL;
    }
  return g_steal_pointer (&after);
}

/* The cells of @line, which run either way. */
static GArray *
draw_cells (const PathCanvas *canvas, int line)
{
  GArray *cells = dup_cells (canvas, line);

  if (draw (canvas, 2))
    pb_cells_reverse (cells);
  return cells;
}

PathLevel *
path_stroke_splice (const PathCanvas *canvas, int line)
{
  g_autoptr (GArray) own = draw_cells (canvas, line);
  g_autoptr (GArray) others = NULL;
  g_auto (Cut) cut = cut_new ();
  int last = (int) own->len - 1;
  PbCell beside = pb_cell_add (cell_at (own, last), pb_directions[draw (canvas, 4)]);
  int other = path_level_owner (canvas->level, beside);
  int joint;

  if (other == PATH_NONE)
    return NULL;

  others = other == line ? g_array_ref (own) : draw_cells (canvas, other);
  joint = find_place (others, beside);
  if (other == line)
    {
      /* It meets its own body, and the loop that this makes is opened at its other side. */
      append_stretch (cut.parts[0], own, 0, joint);
      append_stretch (cut.parts[0], own, last, joint + 1);
      return joint + 1 < last ? apply_cut (canvas, &cut) : NULL;
    }

  append_stretch (cut.parts[0], own, 0, last);
  append_stretch (cut.parts[0], others, joint, (int) others->len - 1);
  g_array_append_vals (cut.parts[1], others->data, joint);
  return apply_cut (canvas, &cut);
}

PathLevel *
path_stroke_cross (const PathCanvas *canvas, int line)
{
  g_autoptr (GArray) own = dup_cells (canvas, line);
  g_autoptr (GArray) others = NULL;
  g_auto (Cut) cut = cut_new ();
  PbCell across = pb_directions[draw (canvas, 4)];
  int place = draw (canvas, (int) own->len - 1);
  PbCell beside[2];
  int other;
  int joint;

  if (own->len < 2)
    return NULL;

  for (int i = 0; i < 2; i++)
    beside[i] = pb_cell_add (cell_at (own, place + i), across);
  other = path_level_owner (canvas->level, beside[0]);
  if (other == PATH_NONE || other == line || path_level_owner (canvas->level, beside[1]) != other)
    return NULL;

  others = dup_cells (canvas, other);
  if (find_place (others, beside[0]) > find_place (others, beside[1]))
    pb_cells_reverse (others);
  joint = find_place (others, beside[0]);
  if (find_place (others, beside[1]) != joint + 1)
    return NULL;

  append_stretch (cut.parts[0], own, 0, place);
  append_stretch (cut.parts[0], others, joint, 0);
  append_stretch (cut.parts[1], own, (int) own->len - 1, place + 1);
  append_stretch (cut.parts[1], others, joint + 1, (int) others->len - 1);
  return apply_cut (canvas, &cut);
}

PathLevel *
path_stroke_split (const PathCanvas *canvas, int line)
{
  g_autoptr (GArray) own = dup_cells (canvas, line);
  g_auto (Cut) cut = cut_new ();
  int least = canvas->style->min_length;
  int last = (int) own->len - 1;
  int n_second;

  if ((int) own->len / 2 < least)
    return NULL;

  /* The longer part is the one that keeps the line's colour. */
  n_second = pb_rng_between (canvas->rng, least, (int) own->len / 2);
  if (draw (canvas, 2))
    pb_cells_reverse (own);
  append_stretch (cut.parts[0], own, n_second, last);
  append_stretch (cut.parts[1], own, 0, n_second - 1);
  return apply_cut (canvas, &cut);
}

/* Adding and erasing */

static gboolean
is_empty (const PathCanvas *canvas, const PathLevel *level, PbCell cell)
{
  return path_level_in_shape (level, cell) && path_level_owner (level, cell) == PATH_NONE
         && path_level_piece_at (level, cell) == PATH_NONE && !pb_grid_get (canvas->kept, 0, cell);
}

static GArray *
draw_new_cells (const PathCanvas *canvas)
{
  const PathLevel *level = canvas->level;
  int length = pb_rng_between (canvas->rng, canvas->style->min_length, canvas->style->max_length);
  int bend = draw (canvas, 2 * length);
  int way = draw (canvas, 4);
  int offset = draw (canvas, level->cols * level->rows);
  GArray *cells = pb_cells_new ();

  for (PbCell cell = { offset % level->cols, offset / level->cols };
       (int) cells->len < length && is_empty (canvas, level, cell);
       cell = pb_cell_add (cell, pb_directions[way]))
    {
      g_array_append_val (cells, cell);
      if ((int) cells->len == bend)
        way = (way + 1 + 2 * draw (canvas, 2)) % 4;
    }
  return cells;
}

/* One of the palette that the level lacks, if @model has one of the palette. */
static const char *
choose_new_color (const PathLevel *level, const PathLine *model)
{
  gboolean is_taken[1 + PATH_N_COLORS] = { FALSE };

  for (int line = 0; line < path_level_length (level); line++)
    is_taken[CLAMP (pb_choices_find (path_palette, path_level_line (level, line)->color), 0,
                    PATH_N_COLORS)] = TRUE;
  for (int entry = 1; entry <= PATH_N_COLORS && !is_taken[0]; entry++)
    if (!is_taken[entry])
      return path_palette[entry].value;
  return model->color;
}

PathLevel *
path_stroke_add (const PathCanvas *canvas, int line)
{
  const PathLine *model = path_level_line (canvas->level, line);
  g_autoptr (PathLevel) after = NULL;
  g_autoptr (GArray) cells = NULL;
  PbTransform transforms[PB_N_IMAGES];
  int n_twins = pb_twins_list_transforms (canvas->twins.outlines, transforms);

  if (!canvas->style->is_loose || canvas->style->max_length < 2
      || !can_change_count (canvas->level, model))
    return NULL;

  cells = draw_new_cells (canvas);
  if ((int) cells->len < canvas->style->min_length)
    return NULL;

  after = path_level_copy (canvas->level);
  for (int i = 0; i < n_twins; i++)
    {
      for (guint j = 0; j < cells->len; j++)
        if (!is_empty (canvas, after, pb_transform_apply (transforms[i], cell_at (cells, (int) j))))
          return NULL;

      path_level_add_line (after, cells, choose_new_color (canvas->level, model));
      path_line_transform (path_level_line (after, path_level_length (after) - 1), transforms[i]);
      path_level_prepare (after);
    }
  return g_steal_pointer (&after);
}

PathLevel *
path_stroke_erase (const PathCanvas *canvas, int line)
{
  PbCell head = path_line_head (path_level_line (canvas->level, line));
  g_autoptr (PathLevel) after = NULL;
  PbCell twins[PB_N_IMAGES];
  int n_twins = pb_twins_list_cells (canvas->twins.outlines, head, twins);
  int n_left = path_level_length (canvas->level) - n_twins;

  if (!canvas->style->is_loose
      || 100 * n_left < MIN_LEFT_PERCENT * path_level_length (canvas->style->level))
    return NULL;

  after = path_level_copy (canvas->level);
  for (int i = 0; i < n_twins; i++)
    {
      int twin = path_level_owner (canvas->level, twins[i]);

      if (!can_cut (canvas, twin) || !can_change_count (after, path_level_line (after, twin)))
        return NULL;
      path_line_remove (path_level_line (after, twin));
    }
  return g_steal_pointer (&after);
}
