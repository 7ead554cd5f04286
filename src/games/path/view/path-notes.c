#include "path-notes.h"

#include "path-graph.h"
#include "path-walk.h"
#include "pb-draw-text.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED 5

typedef enum
{
  OVERLAY_NUMBERS,
  OVERLAY_WAVES,
} Overlay;

const PbOverlay path_overlays[] = {
  [OVERLAY_NUMBERS] = { N_ ("Path Numbers") },
  [OVERLAY_WAVES] = { N_ ("Removal Waves") },
  { NULL },
};

/* A path or a wall on an exit line. */
typedef struct
{
  int line; /* PATH_NONE for a wall */
  PbCell cell;
  int distance;
} Obstacle;

/* An exit line as it runs now, on through all that may yet get out of its way. */
typedef struct
{
  PathTrack track;
  double origin;     /* the middle of the head's cell, on the track */
  GArray *obstacles; /* Obstacle, the nearest first; a path is there once */
  GArray *pieces;    /* PbCell: those that it passes */
  PathEnding ending;
  int length;
} ExitLine;

static void
exit_line_clear (ExitLine *exit)
{
  path_track_clear (&exit->track);
  g_array_unref (exit->obstacles);
  g_array_unref (exit->pieces);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (ExitLine, exit_line_clear)

static const Obstacle *
obstacle_at (const ExitLine *exit, guint index)
{
  return &g_array_index (exit->obstacles, Obstacle, index);
}

static const Obstacle *
find_obstacle (const ExitLine *exit, int line)
{
  for (guint i = 0; i < exit->obstacles->len; i++)
    if (obstacle_at (exit, i)->line == line)
      return obstacle_at (exit, i);
  return NULL;
}

static ExitLine
exit_line_new (const PathBoard *board, int head)
{
  int index = path_head_line (head);
  ExitLine exit = { path_track_new (path_level_line (board->level, index), path_head_end (head)),
                    .obstacles = g_array_new (FALSE, FALSE, sizeof (Obstacle)),
                    .pieces = pb_cells_new () };
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (PathStep));
  gboolean is_walled_in = FALSE;
  PathWalk walk;

  path_walk_start (&walk, board, head);
  while (!is_walled_in && path_walk_next (&walk))
    {
      const PathPiece *piece = path_walk_piece (&walk);
      Obstacle obstacle = { PATH_NONE, walk.step.cell, walk.distance };

      g_array_append_val (steps, walk.step);
      if (piece != NULL)
        g_array_append_val (exit.pieces, walk.step.cell);
      if (path_board_blocks (board, index, walk.owner) && find_obstacle (&exit, walk.owner) == NULL)
        obstacle.line = walk.owner;
      if (obstacle.line != PATH_NONE
          || (piece != NULL && path_piece_is_shut (piece, board->n_removed)))
        g_array_append_val (exit.obstacles, obstacle);
      is_walled_in = piece != NULL && path_piece_is_shut (piece, G_MAXINT);
    }

  exit.ending = is_walled_in ? PATH_ENDING_WALL : walk.ending;
  if (exit.ending == PATH_ENDING_EDGE || exit.ending == PATH_ENDING_LOOP)
    g_array_append_val (steps, walk.step);
  path_track_add_exit (&exit.track, steps, 0);
  exit.length = walk.distance;
  exit.origin = exit.track.length - exit.length;
  return exit;
}

static gboolean
is_sound (const PathLevel *level, int line)
{
  return path_line_is_sound (path_level_line (level, line), path_level_board (level));
}

static int
find_nearer_head (const PathLevel *level, PbCell cell)
{
  int index = path_level_owner (level, cell);

  if (index == PATH_NONE || !is_sound (level, index))
    return PATH_NONE;
  return path_head (index, path_line_count_heads (path_level_line (level, index)) == 2
                             ? path_line_find_nearer_end (path_level_line (level, index), cell)
                             : PATH_END_HEAD);
}

int
path_notes_find_hovered (const PbScene *scene, const PathBoard *board)
{
  int head = scene->hover != NULL ? find_nearer_head (board->level, *scene->hover) : PATH_NONE;

  return head != PATH_NONE && path_board_left_at (board, path_head_line (head)) == PATH_NEVER
           ? head
           : PATH_NONE;
}

/* Exit lines */

static void
draw_number (cairo_t *cr, int number, PbPoint centre, double radius, PbColor color)
{
  char text[16];

  g_snprintf (text, sizeof text, "%d", number);
  pb_draw_badge (cr, text, centre, radius, color);
}

/* They pass under the pieces, which stay legible. */
static void
draw_dashes (cairo_t *cr, const ExitLine *exit, double from, double to, PbColor color, double alpha)
{
  cairo_save (cr);
  cairo_rectangle (cr, -2, -2, PATH_MAX_SIDE + 4, PATH_MAX_SIDE + 4);
  for (guint i = 0; i < exit->pieces->len; i++)
    {
      PbCell cell = g_array_index (exit->pieces, PbCell, i);

      cairo_rectangle (cr, cell.col + 0.07, cell.row + 0.07, 0.86, 0.86);
    }
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (cr);

  cairo_set_dash (cr, (const double[]){ 0.1, 0.18 }, 2, 0);
  path_track_trace (&exit->track, cr, exit->origin + MAX (from, exit->track.lead + 0.4),
                    exit->origin + to);
  pb_stroke (cr, color, alpha, 0.09);
  cairo_restore (cr);
}

static void
draw_stop (cairo_t *cr, const ExitLine *exit, double distance, const PbTheme *theme)
{
  pb_draw_badge (cr, "×", path_track_locate (&exit->track, exit->origin + distance, NULL), 0.17,
                 theme->error);
}

static void
draw_way_out (cairo_t *cr, const ExitLine *exit, double distance, PbColor color, double alpha)
{
  PbPoint way;
  PbPoint tip = path_track_locate (&exit->track, exit->origin + distance, &way);

  cairo_move_to (cr, tip.x - 0.17 * (way.x + way.y), tip.y - 0.17 * (way.y - way.x));
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x - 0.17 * (way.x - way.y), tip.y - 0.17 * (way.y + way.x));
  pb_stroke (cr, color, alpha, 0.09);
}

/* It is faint from where it is stopped. */
static void
draw_exit_line (cairo_t *cr, const PbScene *scene, const ExitLine *exit)
{
  const PbTheme *theme = scene->theme;
  gboolean leads_out = path_ending_is_free (exit->ending);
  gboolean is_free = leads_out && exit->obstacles->len == 0;
  double end = exit->length
               - (exit->ending == PATH_ENDING_EDGE   ? 0.1
                  : exit->ending == PATH_ENDING_HOLE ? 0
                                                     : 0.45);
  double stop = exit->obstacles->len > 0 ? obstacle_at (exit, 0)->distance - 0.45 : end;

  draw_dashes (cr, exit, 0.5, stop, is_free ? theme->good : theme->error, 1);
  draw_dashes (cr, exit, stop, end, theme->ink, 0.45);
  if (leads_out)
    draw_way_out (cr, exit, end, is_free ? theme->good : theme->ink, is_free ? 1 : 0.45);
  else
    draw_stop (cr, exit, end, theme);
  if (exit->obstacles->len > 0)
    draw_stop (cr, exit, stop, theme);

  /* Messages name paths by their numbers, so this is where one sees them. */
  for (guint i = 0; i < exit->obstacles->len && scene->purpose == PB_PURPOSE_EDIT; i++)
    if (obstacle_at (exit, i)->line != PATH_NONE)
      draw_number (cr, obstacle_at (exit, i)->line, pb_cell_centre (obstacle_at (exit, i)->cell),
                   0.25, theme->error);
}

void
path_notes_draw_exits (cairo_t *cr, const PbScene *scene, const PathBoard *board, int head)
{
  PATH_FOR_EACH_IN_GROUP (member, board->level, path_head_line (head))
    if (is_sound (board->level, member))
      {
        g_auto (ExitLine) exit = exit_line_new (board,
                                                path_board_choose_head (board, member, head));

        draw_exit_line (cr, scene, &exit);
      }
}

void
path_notes_draw_halos (cairo_t *cr, const PbScene *scene, const PathBoard *board, int head)
{
  const PathLevel *level = board->level;

  PATH_FOR_EACH_IN_GROUP (member, level, path_head_line (head))
    if (is_sound (level, member))
      {
        g_auto (ExitLine) exit = exit_line_new (board,
                                                path_board_choose_head (board, member, head));

        path_art_draw_halo (cr, path_level_line (level, member), scene->theme->accent, 0.25);
        for (guint i = 0; i < exit.obstacles->len; i++)
          if (obstacle_at (&exit, i)->line != PATH_NONE)
            path_art_draw_halo (cr, path_level_line (level, obstacle_at (&exit, i)->line),
                                scene->theme->warning, 0.28);
      }
}

/* Overlays */

static void
draw_deadlock_link (cairo_t *cr, const PathLevel *level, int index, const PbTheme *theme)
{
  PATH_FOR_EACH_HEAD (head, level, index)
    {
      g_auto (ExitLine) exit = exit_line_new (&(PathBoard){ level }, head);
      const Obstacle *next = find_obstacle (&exit, level->graph->nodes[index].next_in_cycle);

      if (next != NULL)
        {
          draw_dashes (cr, &exit, 0.5, next->distance - 0.45, theme->error, 1);
          draw_stop (cr, &exit, next->distance - 0.45, theme);
        }
    }
}

/* The way of a line into the wall or the loop that traps it. */
static void
draw_dead_end (cairo_t *cr, const PathLevel *level, int index, const PbTheme *theme)
{
  int wall = level->graph->nodes[index].shut_wall;

  PATH_FOR_EACH_HEAD (head, level, index)
    {
      g_auto (ExitLine) exit = exit_line_new (&(PathBoard){ level }, head);
      int distance = level->graph->aims[head].is_dead ? exit.length : 0;

      for (guint i = 0; i < exit.obstacles->len && wall != PATH_NONE; i++)
        if (pb_cell_equal (obstacle_at (&exit, i)->cell, path_level_piece (level, wall)->cell))
          distance = obstacle_at (&exit, i)->distance;
      if (distance > 0)
        {
          draw_dashes (cr, &exit, 0.5, distance - 0.45, theme->error, 1);
          draw_stop (cr, &exit, distance - 0.45, theme);
        }
    }
}

/* A wall may stay shut only because of a deadlock, and is not to blame then. */
static gboolean
has_dead_end (const PathLevel *level, int index)
{
  return path_graph_is_dead (level->graph, level, index)
         || (level->graph->nodes[index].shut_wall != PATH_NONE && level->graph->cycles->len == 0);
}

gboolean
path_notes_is_trapped (const PathLevel *level, int index)
{
  return level->graph->nodes[index].next_in_cycle >= 0
         || (level->graph->nodes[index].wave == 0 && has_dead_end (level, index));
}

/* On the tail, or in a corner of an only cell. */
static void
draw_path_number (cairo_t *cr, const PathLine *line, int index, PbColor color)
{
  PbPoint at = pb_cell_centre (path_line_tail (line));

  if (line->points->len == 1)
    draw_number (cr, index, (PbPoint){ at.x - 0.3, at.y - 0.3 }, 0.22, color);
  else
    draw_number (cr, index, at, 0.27, color);
}

/* From green for the first wave through blue to violet for the last. */
static PbColor
wave_color (const PathGraph *graph, int index, const PbTheme *theme)
{
  double depth = (graph->nodes[index].wave - 1.0) / MAX (1, graph->n_waves - 1);

  if (graph->nodes[index].wave == 0)
    return theme->error;
  return depth < 0.5 ? pb_color_mix (0x2f9e4f, 0x2f7fdc, 2 * depth)
                     : pb_color_mix (0x2f7fdc, 0xa347ba, 2 * depth - 1);
}

/* By line: whether a single-use turner may keep it, or a line that it waits for, from leaving in
 * its wave. */
static gboolean *
find_vague_waves (const PathLevel *level)
{
  const PathGraph *graph = level->graph;
  gboolean *is_vague = g_new0 (gboolean, graph->length);
  gboolean any_is_vague = FALSE;

  for (int i = 0; i < graph->n_removable && level->has_once; i++)
    {
      int line = graph->order[i];
      int head = graph->nodes[line].head;
      const PathAim *aim = &graph->aims[head];
      gboolean may_be_late = (aim->meets_once
                              && !path_board_can_leave (&(PathBoard){ level }, head))
                             || (aim->opens_after > 0 && any_is_vague);

      for (int j = 0; j < aim->n_blocks; j++)
        may_be_late |= is_vague[path_graph_block (graph, head, j).blocker];
      if (!may_be_late || is_vague[line])
        continue;

      any_is_vague = TRUE;
      PATH_FOR_EACH_IN_GROUP (member, level, line)
        is_vague[member] = TRUE;
    }
  return is_vague;
}

/* Just behind the head, which leaves the arrow in sight and the tail to the path's number. */
static void
draw_wave (cairo_t *cr, const PathLevel *level, int index, gboolean is_vague, const PbTheme *theme)
{
  const PathLine *line = path_level_line (level, index);
  g_auto (PathTrack) track = path_track_new (line, PATH_END_HEAD);
  int wave = level->graph->nodes[index].wave;
  char text[16] = "×";

  if (wave > 0)
    g_snprintf (text, sizeof text, "%d%s", wave, is_vague ? "+" : "");
  pb_draw_badge (cr, text, path_track_locate (&track, track.head - track.lead - 0.6, NULL),
                 line->points->len > 1 ? 0.36 : 0.24, wave_color (level->graph, index, theme));
}

static gboolean
shows (const PbScene *scene, Overlay overlay)
{
  return (scene->overlays & 1U << overlay) && scene->purpose == PB_PURPOSE_EDIT;
}

void
path_notes_tint (const PbScene *scene, PathLook *looks)
{
  const PathLevel *level = pb_level_get_body (scene->level);

  for (int index = 0; index < path_level_length (level) && shows (scene, OVERLAY_WAVES); index++)
    if (is_sound (level, index))
      looks[index].color = wave_color (level->graph, index, scene->theme);
}

void
path_notes_draw (cairo_t *cr, const PbScene *scene)
{
  const PathLevel *level = pb_level_get_body (scene->level);
  g_autofree gboolean *is_vague = shows (scene, OVERLAY_WAVES) ? find_vague_waves (level) : NULL;

  for (int index = 0; index < path_level_length (level); index++)
    {
      gboolean is_trapped = path_notes_is_trapped (level, index);

      if (!is_sound (level, index))
        continue;

      if (is_vague != NULL)
        draw_wave (cr, level, index, is_vague[index], scene->theme);
      if (level->graph->nodes[index].next_in_cycle >= 0)
        draw_deadlock_link (cr, level, index, scene->theme);
      else if (is_trapped)
        draw_dead_end (cr, level, index, scene->theme);
      if (is_trapped || shows (scene, OVERLAY_NUMBERS))
        draw_path_number (cr, path_level_line (level, index), index,
                          is_trapped ? scene->theme->error : scene->theme->ink);
    }
}

/* Hover texts */

static char *
describe_piece (const PathPiece *piece, PbCell cell)
{
  static const char *const turners[][4] = {
    { N_ ("A turner that sends paths right"), N_ ("A turner that sends paths down"),
      N_ ("A turner that sends paths left"), N_ ("A turner that sends paths up") },
    { N_ ("A turner that sends a path right, once"), N_ ("A turner that sends a path down, once"),
      N_ ("A turner that sends a path left, once"), N_ ("A turner that sends a path up, once") },
  };
  g_autofree char *place = NULL;

  if (piece->type == PATH_PIECE_TURN)
    return g_strdup (_ (turners[piece->is_once ? 1 : 0][path_way_find (piece->direction)]));
  if (piece->type == PATH_PIECE_HOLE)
    return g_strdup (_ ("A hole that paths leave through"));
  if (piece->type == PATH_PIECE_WALL && piece->opens_after == 0)
    return g_strdup (_ ("A wall that never opens"));
  if (piece->type == PATH_PIECE_WALL)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "A wall that opens after %d path",
                                         "A wall that opens after %d paths", piece->opens_after),
                            piece->opens_after);

  place = pb_cell_name (path_piece_other_end (piece, cell));
  return g_strdup_printf (_ ("A tunnel to %s"), place);
}

/* What stops @head, or NULL if nothing does. */
static char *
describe_obstacles (const PathBoard *board, int head)
{
  g_auto (ExitLine) exit = exit_line_new (board, head);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < exit.obstacles->len; i++)
    {
      const Obstacle *obstacle = obstacle_at (&exit, i);
      g_autofree char *place = pb_cell_name (obstacle->cell);

      /* Translators: one of the things that a path “is blocked by”. */
      g_ptr_array_add (names, obstacle->line == PATH_NONE
                                ? g_strdup_printf (_ ("the wall at %s"), place)
                                : g_strdup_printf ("%d", obstacle->line));
    }
  if (exit.ending == PATH_ENDING_LOOP)
    /* Translators: one of the things that a path “is blocked by”. */
    g_ptr_array_add (names, g_strdup (_ ("a loop in its exit line")));
  return names->len > 0 ? pb_text_join (names, MAX_NAMED) : NULL;
}

/* For a @head that is free itself. */
static char *
describe_partners (const PathBoard *board, int head)
{
  g_autoptr (GPtrArray) numbers = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *list = NULL;
  int index = path_head_line (head);

  PATH_FOR_EACH_IN_GROUP (member, board->level, index)
    {
      int own = path_board_choose_head (board, member, head);

      if (!path_ending_is_free (path_board_find_exit (board, own).ending))
        return g_strdup_printf (_ ("Path %d is linked with path %d, which is blocked"), index,
                                member);
      if (member != index)
        g_ptr_array_add (numbers, g_strdup_printf ("%d", member));
    }

  list = pb_text_join (numbers, MAX_NAMED);
  return g_strdup_printf (_ ("Path %d is free, and leaves together with %s"), index, list);
}

char *
path_notes_describe_cell (gconstpointer body, PbCell cell)
{
  const PathLevel *level = body;
  PathBoard start = { level };
  int piece = path_level_piece_at (level, cell);
  int head = find_nearer_head (level, cell);
  g_autofree char *obstacles = NULL;
  const PathLine *line;
  gboolean has_two;

  if (piece != PATH_NONE)
    return describe_piece (path_level_piece (level, piece), cell);
  if (head == PATH_NONE)
    return NULL;

  line = path_level_line (level, path_head_line (head));
  has_two = path_line_count_heads (line) == 2;
  obstacles = describe_obstacles (&start, head);
  if (obstacles != NULL)
    return g_strdup_printf (has_two ? _ ("This end of path %d is blocked by %s")
                                    : _ ("Path %d is blocked by %s"),
                            path_head_line (head), obstacles);
  if (line->group_size > 1)
    return describe_partners (&start, head);
  return g_strdup_printf (has_two ? _ ("This end of path %d is free") : _ ("Path %d is free"),
                          path_head_line (head));
}
