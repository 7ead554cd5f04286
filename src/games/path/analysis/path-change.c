#include "path-change.h"

#include "path-walk.h"

/* A piece nearer to the head would leave no line to follow. */
#define MIN_PIECE_DISTANCE 2
#define MIN_TUNNEL_LENGTH 4
/* The far end of a tunnel is the best of this many cells. */
#define TUNNEL_CHOICES 12
/* Linked lines, and a wall's count, are at most this far on in the order of play. */
#define MAX_DELAY 8
#define MAX_GROUP 3
#define NEAR_CHOICES 2

typedef gboolean (*CellTest) (const PathChange *change, PbCell cell);

static int
draw (const PathChange *change, int n)
{
  return pb_rng_below (change->leeway->rng, n);
}

static PbCell
draw_side (const PathChange *change, PbCell direction)
{
  return pb_directions[(path_way_find (direction) + 1 + 2 * draw (change, 2)) % 4];
}

static const PathLine *
old_line (const PathChange *change)
{
  return path_level_line (change->before, change->line);
}

static PathLevel *
edit_level (PathChange *change)
{
  if (change->after == NULL)
    change->after = path_level_copy (change->before);
  return change->after;
}

static PathLine *
edit_line (PathChange *change, int index)
{
  return path_level_line (edit_level (change), index);
}

static int
find_place_in_order (const PathGraph *graph, int line)
{
  int place = 0;

  while (graph->order[place] != line)
    place++;
  return place;
}

/* Whether its ends are still as carving left them. */
static gboolean
is_plain (const PathLine *line)
{
  return !line->is_two_headed && !path_line_states_direction (line);
}

/* Unlike the colours around @cells, unless the line on them has its own from a picture. */
static const char *
choose_color (const PathLevel *level, const GArray *cells)
{
  int owner = path_level_owner (level, g_array_index (cells, PbCell, 0));
  int entry = pb_choices_find (path_palette, path_level_line (level, owner)->color);
  gboolean is_near[1 + PATH_N_COLORS] = { FALSE };

  if (entry <= 0)
    return path_level_line (level, owner)->color;

  for (guint i = 0; i < 4 * cells->len; i++)
    {
      PbCell beside = pb_cell_add (g_array_index (cells, PbCell, i / 4), pb_directions[i % 4]);
      int other = path_level_owner (level, beside);
      const char *color = other != PATH_NONE ? path_level_line (level, other)->color : NULL;
      int taken = pb_choices_find (path_palette, color);

      is_near[MAX (0, taken)] = TRUE;
    }

  /* Three hues on, which comes round to all of them. */
  for (int i = 1; i < PATH_N_COLORS && is_near[entry]; i++)
    entry = 1 + (entry + 2) % PATH_N_COLORS;
  return path_palette[entry].value;
}

/* Of @cells that are taken from another line. */
static PathLine *
add_line (PathChange *change, const GArray *cells)
{
  path_level_add_line (edit_level (change), cells, choose_color (change->before, cells));
  return edit_line (change, path_level_length (change->after) - 1);
}

/* Spare cells */

/* @index may be PATH_NONE. */
static gboolean
can_lose_tail (const PathChange *change, int index)
{
  return index >= change->leeway->n_kept_lines
         && !path_level_line (change->before, index)->is_two_headed
         && path_line_count_cells (path_level_line (change->before, index))
              > change->leeway->min_length;
}

static gboolean
is_spare (const PathChange *change, PbCell cell)
{
  const PathLevel *level = change->before;
  int owner = path_level_owner (level, cell);

  if (owner == PATH_NONE)
    return path_level_in_shape (level, cell) && path_level_piece_at (level, cell) == PATH_NONE;
  return owner != change->line
         && pb_cell_equal (cell, path_line_tail (path_level_line (level, owner)))
         && can_lose_tail (change, owner);
}

/* Sets @behind and @ahead to the cells of the line on @cell, to either side of it. */
static void
list_parts (const PathLevel *level, PbCell cell, GArray *behind, GArray *ahead)
{
  guint place = 0;

  path_level_walk (level, path_level_owner (level, cell), ahead);
  while (!pb_cell_equal (g_array_index (ahead, PbCell, place), cell))
    place++;
  g_array_append_vals (behind, ahead->data, place);
  g_array_remove_range (ahead, 0, place + 1);
}

/* Whether @cell is spare, or parts a new line into two that are long enough. */
static gboolean
can_cut (const PathChange *change, PbCell cell)
{
  int owner = path_level_owner (change->before, cell);
  g_autoptr (GArray) behind = pb_cells_new ();
  g_autoptr (GArray) ahead = pb_cells_new ();

  if (is_spare (change, cell))
    return TRUE;
  if (owner == change->line || !can_lose_tail (change, owner))
    return FALSE;

  list_parts (change->before, cell, behind, ahead);
  return (int) MIN (behind->len, ahead->len) >= change->leeway->min_length;
}

/* Whatever is behind @cell becomes a line of its own. */
static void
vacate (PathChange *change, PbCell cell)
{
  int owner = path_level_owner (change->before, cell);
  g_autoptr (GArray) behind = pb_cells_new ();
  g_autoptr (GArray) ahead = pb_cells_new ();

  if (owner == PATH_NONE)
    return;

  list_parts (change->before, cell, behind, ahead);
  path_line_set_cells (edit_line (change, owner), ahead);
  if (behind->len > 0)
    add_line (change, behind);
}

/* A cell that @suits, on the exit line that the line has or would have at its @end. */
static gboolean
find_step (const PathChange *change, PathEnd end, CellTest suits, PathStep *step)
{
  /* A line that is turned round mostly aims at later ones, so it must not have far to go. */
  int n_choices = end == PATH_END_TAIL ? NEAR_CHOICES : G_MAXINT;
  PathBoard start = { change->before };
  int n_found = 0;
  PathWalk walk;

  if (end == PATH_END_TAIL && !is_plain (old_line (change)))
    return FALSE;

  path_walk_start (&walk, &start, path_head (change->line, end));
  while (n_found < n_choices && path_walk_next (&walk) && walk.owner != change->line)
    if (walk.distance >= MIN_PIECE_DISTANCE && suits (change, walk.step.cell)
        && draw (change, ++n_found) == 0)
      *step = walk.step;
  return n_found > 0;
}

/* Pieces */

/* On the way out from @end, which becomes the head. */
static void
add_piece (PathChange *change, PathEnd end, PathPiece piece)
{
  PbCell cells[2];
  int n_cells = path_piece_get_cells (&piece, cells);

  for (int i = 0; i < n_cells; i++)
    vacate (change, cells[i]);
  if (end == PATH_END_TAIL)
    path_line_reverse (edit_line (change, change->line));
  g_array_append_val (edit_level (change)->pieces, piece);
}

/* The last wave among the lines that lie beyond @cell. */
static int
find_wave_ahead (const PathLevel *level, PbCell cell, PbCell direction)
{
  PathBoard start = { level };
  int wave = 0;
  PathWalk walk;

  path_walk_start_at (&walk, &start, cell, direction);
  while (path_walk_next (&walk))
    if (walk.owner != PATH_NONE)
      wave = MAX (wave, level->graph->nodes[walk.owner].wave);
  return wave;
}

static void
add_turner (PathChange *change, PathEnd end, CellTest suits, gboolean is_once)
{
  PathPiece turner = { .type = PATH_PIECE_TURN, .is_once = is_once };
  PathStep step = { 0 };
  int wave;

  if (!find_step (change, end, suits, &step))
    return;

  turner.cell = step.cell;
  turner.direction = draw_side (change, step.direction);
  wave = find_wave_ahead (change->before, turner.cell, turner.direction);

  /* One that points straight off the board is no puzzle, unless a line needs it to get out. */
  if ((wave > 0 || end == PATH_END_TAIL)
      && wave <= change->before->graph->nodes[change->line].wave + MAX_DELAY)
    add_piece (change, end, turner);
}

void
path_change_add_turner (PathChange *change)
{
  add_turner (change, PATH_END_HEAD, is_spare, FALSE);
}

void
path_change_add_once_turner (PathChange *change)
{
  add_turner (change, PATH_END_HEAD, is_spare, TRUE);
}

void
path_change_reverse_to_once_turner (PathChange *change)
{
  /* The part that is cut off often aims at the turner too, as a rival for it. */
  add_turner (change, PATH_END_TAIL, can_cut, TRUE);
}

void
path_change_add_wall (PathChange *change)
{
  int place = find_place_in_order (change->before->graph, change->line);
  PathStep step = { 0 };

  if (find_step (change, PATH_END_HEAD, is_spare, &step))
    add_piece (change, PATH_END_HEAD,
               (PathPiece){ .type = PATH_PIECE_WALL,
                            .cell = step.cell,
                            .opens_after = place + 1 + draw (change, MAX_DELAY) });
}

void
path_change_reverse_to_hole (PathChange *change)
{
  PathStep step = { 0 };

  if (find_step (change, PATH_END_TAIL, is_spare, &step))
    add_piece (change, PATH_END_TAIL, (PathPiece){ .type = PATH_PIECE_HOLE, .cell = step.cell });
}

void
path_change_reverse_to_tunnel (PathChange *change)
{
  const PathLevel *level = change->before;
  PathPiece tunnel = { .type = PATH_PIECE_TUNNEL };
  int earliest = G_MAXINT;
  PathStep step = { 0 };

  if (!find_step (change, PATH_END_TAIL, is_spare, &step))
    return;

  for (int i = 0; i < TUNNEL_CHOICES; i++)
    {
      PbCell to = path_line_tail (
        path_level_line (level, draw (change, path_level_length (level))));
      int wave = find_wave_ahead (level, to, step.direction);

      /* With nothing beyond it, the tunnel would only be a hole. */
      if (wave > 0 && wave < earliest && is_spare (change, to)
          && ABS (to.col - step.cell.col) + ABS (to.row - step.cell.row) >= MIN_TUNNEL_LENGTH)
        {
          earliest = wave;
          tunnel.to = to;
        }
    }

  tunnel.cell = step.cell;
  if (earliest < G_MAXINT)
    add_piece (change, PATH_END_TAIL, tunnel);
}

/* Lines */

/* Whether the exit line from @end leaves the shape with a line beyond. */
static gboolean
aims_across_gap (const PathChange *change, PathEnd end)
{
  const PathLevel *level = change->before;
  PathBoard start = { level };
  PathWalk walk;

  path_walk_start (&walk, &start, path_head (change->line, end));
  while (path_walk_next (&walk))
    continue;

  for (PbCell cell = walk.step.cell; pb_area_contains (path_level_board (level), cell);
       cell = pb_cell_add (cell, walk.step.direction))
    if (path_level_owner (level, cell) != PATH_NONE)
      return TRUE;
  return FALSE;
}

void
path_change_reverse_to_gap (PathChange *change)
{
  if (is_plain (old_line (change)) && aims_across_gap (change, PATH_END_TAIL))
    path_line_reverse (edit_line (change, change->line));
}

void
path_change_add_head (PathChange *change)
{
  if (!is_plain (old_line (change)))
    return;

  path_line_reverse (edit_line (change, change->line));
  edit_line (change, change->line)->is_two_headed = TRUE;
}

static int
find_unused_link (const PathLevel *level)
{
  int link = 1;

  for (int index = 0; index < path_level_length (level); index++)
    if (path_level_line (level, index)->has_link && path_level_line (level, index)->link == link)
      {
        link++;
        index = -1;
      }
  return link;
}

void
path_change_link (PathChange *change)
{
  const PathGraph *graph = change->before->graph;
  const PathLine *line = old_line (change);
  int place = find_place_in_order (graph, change->line) + 1 + draw (change, MAX_DELAY);
  int partner = place < graph->length ? graph->order[place] : PATH_NONE;
  int link;

  if (partner < change->leeway->n_kept_lines || path_level_line (change->before, partner)->has_link
      || line->group_size >= MAX_GROUP)
    return;

  link = line->has_link ? line->link : find_unused_link (change->before);
  edit_line (change, change->line)->has_link = edit_line (change, partner)->has_link = TRUE;
  edit_line (change, change->line)->link = edit_line (change, partner)->link = link;
}

void
path_change_turn_head (PathChange *change)
{
  if (is_plain (old_line (change)))
    edit_line (change, change->line)->direction = draw_side (
      change, path_line_direction (old_line (change)));
}

void
path_change_split_tail (PathChange *change)
{
  PbCell tail = path_line_tail (old_line (change));
  g_autoptr (GArray) cells = pb_cells_new ();

  if (!can_lose_tail (change, change->line))
    return;

  vacate (change, tail);
  g_array_append_val (cells, tail);
  add_line (change, cells)->direction = pb_directions[draw (change, 4)];
}
