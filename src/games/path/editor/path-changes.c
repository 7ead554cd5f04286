#include "path-changes.h"

#include "path-graph.h"
#include "path-tools.h"
#include "path-walk.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* A shortening costs one more for each cell that it loses. */
enum
{
  COST_ADJUST,
  COST_REVERSE,
  COST_DROP_MECHANIC,
  COST_SHORTEN,
  COST_REMOVE = COST_SHORTEN + PATH_MAX_LINES,
};

static void
add (GArray *changes, PathChangeType type, int index, int cost, int value)
{
  g_array_append_vals (changes, &(PathChange){ type, index, cost, .value = value }, 1);
}

static void
add_shortening (GArray *changes, int line, int first, int last, int length)
{
  int n_lost = length - 1 - (last - first);

  if (first >= 0 && first < last && last < length && n_lost > 0)
    g_array_append_vals (
      changes, &(PathChange){ PATH_CHANGE_SHORTEN, line, COST_SHORTEN + n_lost, first, last }, 1);
}

/* Those that take @line off the cells for which @avoided, a table of the board, holds. */
static void
add_retreats (GArray *changes, const PathLevel *level, int line, const guint8 *avoided)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  int first_hit = G_MAXINT;
  int last_hit = PATH_NONE;

  path_level_walk (level, line, cells);
  for (int i = 0; i < (int) cells->len; i++)
    if (avoided[path_level_offset (level, g_array_index (cells, PbCell, i))])
      {
        first_hit = MIN (first_hit, i);
        last_hit = i;
      }

  add_shortening (changes, line, 0, first_hit - 1, (int) cells->len);
  add_shortening (changes, line, last_hit + 1, (int) cells->len - 1, (int) cells->len);
}

/* Those that give @index another exit line, or other company. */
static void
add_line_changes (GArray *changes, const PathLevel *level, int index)
{
  const PathLine *line = path_level_line (level, index);
  g_autoptr (GArray) walk = pb_cells_new ();
  const PbCell *cells;
  int length;

  path_level_walk (level, index, walk);
  cells = (const PbCell *) walk->data;
  length = (int) walk->len;

  add (changes, PATH_CHANGE_REVERSE, index, COST_REVERSE, 0);
  if (line->group_size > 1)
    add (changes, PATH_CHANGE_UNLINK, index, COST_DROP_MECHANIC, 0);
  if (path_line_states_direction (line) && length > 1)
    add (changes, PATH_CHANGE_STRAIGHTEN_HEAD, index, COST_DROP_MECHANIC, 0);

  for (int i = 1; i < length - 1; i++)
    if (cells[i - 1].col != cells[i + 1].col && cells[i - 1].row != cells[i + 1].row)
      {
        add_shortening (changes, index, 0, i, length);
        if (line->is_two_headed)
          add_shortening (changes, index, i, length - 1, length);
      }
}

static void
add_wall_changes (GArray *changes, const PathLevel *level, int index)
{
  int opens_after = path_level_piece (level, index)->opens_after;
  int latest = MIN (level->graph->n_removable, path_level_length (level) - 1);

  if (opens_after > 0)
    latest = MIN (latest, opens_after - 1);
  for (int count = latest; count > 0; count /= 2)
    add (changes, PATH_CHANGE_OPEN_WALL, index, opens_after > 0 ? COST_ADJUST : COST_DROP_MECHANIC,
         count);
}

static void
add_piece_changes (GArray *changes, const PathLevel *level, int index)
{
  const PathPiece *piece = path_level_piece (level, index);

  if (piece->type == PATH_PIECE_WALL)
    add_wall_changes (changes, level, index);
  if (piece->is_once)
    add (changes, PATH_CHANGE_MAKE_PERMANENT, index, COST_ADJUST, 0);
  for (int way = 0; way < 4 && piece->type == PATH_PIECE_TURN; way++)
    if (way != path_way_find (piece->direction))
      add (changes, PATH_CHANGE_TURN, index, COST_ADJUST, way);
  add (changes, PATH_CHANGE_REMOVE_PIECE, index, COST_REMOVE, 0);
}

/* For each path and piece on the cells of @problem, which is found in playable levels only. */
static void
add_play_changes (GArray *changes, const PathLevel *level, const PbProblem *problem)
{
  g_autofree guint8 *is_crossed = g_new0 (guint8, (gsize) level->cols * level->rows);
  g_autofree gboolean *has_line = g_new0 (gboolean, path_level_length (level));
  g_autofree gboolean *has_piece = g_new0 (gboolean, path_level_count_pieces (level));
  PathBoard start = { level };

  for (guint i = 0; i < problem->cells->len; i++)
    {
      PbCell cell = g_array_index (problem->cells, PbCell, i);

      if (path_level_owner (level, cell) != PATH_NONE)
        has_line[path_level_owner (level, cell)] = TRUE;
      else if (path_level_piece_at (level, cell) != PATH_NONE)
        has_piece[path_level_piece_at (level, cell)] = TRUE;
    }

  /* The last piece of a way that goes wrong is the likeliest to be at fault. */
  for (int index = path_level_count_pieces (level) - 1; index >= 0; index--)
    if (has_piece[index])
      add_piece_changes (changes, level, index);

  for (int index = 0; index < path_level_length (level); index++)
    if (has_line[index])
      PATH_FOR_EACH_HEAD (head, level, index)
        {
          PathWalk walk;

          path_walk_start (&walk, &start, head);
          while (path_walk_next (&walk))
            is_crossed[path_level_offset (level, walk.step.cell)] |= walk.owner != index;
        }

  for (int index = 0; index < path_level_length (level); index++)
    if (has_line[index])
      {
        add_line_changes (changes, level, index);
        add_retreats (changes, level, index, is_crossed);
      }
}

/* For a piece that cannot stand where it does. */
static void
add_place_changes (GArray *changes, const PathLevel *level, int index)
{
  g_autofree guint8 *is_covered = g_new0 (guint8, (gsize) level->cols * level->rows);
  PbCell cells[2];
  int n_cells = path_piece_get_cells (path_level_piece (level, index), cells);

  add (changes, PATH_CHANGE_REMOVE_PIECE, index, COST_SHORTEN + 3, 0);
  for (int i = 0; i < n_cells; i++)
    {
      int line = path_level_owner (level, cells[i]);

      if (line == PATH_NONE
          || !path_line_is_sound (path_level_line (level, line), path_level_board (level)))
        continue;

      is_covered[path_level_offset (level, cells[i])] = TRUE;
      add_retreats (changes, level, line, is_covered);
    }
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  return ((const PathChange *) a)->cost - ((const PathChange *) b)->cost;
}

/* The index in a pointer such as "/paths/3", or PATH_NONE if it leads into another list. */
static int
read_index (const PbProblem *problem, const char *list)
{
  return g_str_has_prefix (problem->pointer, list)
           ? (int) g_ascii_strtoll (problem->pointer + strlen (list), NULL, 10)
           : PATH_NONE;
}

GArray *
path_changes_list (const PathLevel *level, const PbProblem *problem)
{
  GArray *changes = g_array_new (FALSE, FALSE, sizeof (PathChange));
  int line = read_index (problem, "/paths/");
  int piece = read_index (problem, "/pieces/");
  gboolean is_fatal = problem->severity == PB_SEVERITY_FATAL;

  if (g_str_equal (problem->code, "path-off-board"))
    add (changes, PATH_CHANGE_TRIM, line, COST_SHORTEN, 0);

  if (line != PATH_NONE && is_fatal)
    add (changes, PATH_CHANGE_DELETE, line, COST_REMOVE, 0);
  else if (g_str_equal (problem->code, "path-second-head-unused"))
    add (changes, PATH_CHANGE_DROP_SECOND_HEAD, line, COST_DROP_MECHANIC, 0);
  else if (piece != PATH_NONE
           && (is_fatal || g_str_equal (problem->code, "path-piece-outside-shape")))
    add_place_changes (changes, level, piece);
  else if (piece != PATH_NONE || (line != PATH_NONE && problem->severity == PB_SEVERITY_ERROR))
    add_play_changes (changes, level, problem);

  g_array_sort (changes, compare_costs);
  return changes;
}

static void
shorten (PathLevel *level, PathChange change)
{
  PathLine *line = path_level_line (level, change.index);
  g_autoptr (GArray) cells = pb_cells_new ();

  path_level_walk (level, change.index, cells);
  if (change.last + 1 < (int) cells->len)
    line->direction = (PbCell){ 0, 0 };
  g_array_set_size (cells, change.last + 1);
  g_array_remove_range (cells, 0, change.first);
  path_line_set_cells (line, cells);
}

void
path_change_apply (PathChange change, PathLevel *level)
{
  switch (change.type)
    {
    case PATH_CHANGE_REVERSE:
      path_line_reverse (path_level_line (level, change.index));
      break;
    case PATH_CHANGE_SHORTEN:
      shorten (level, change);
      break;
    case PATH_CHANGE_TRIM:
      path_trim_line (level, change.index, path_level_board (level));
      break;
    case PATH_CHANGE_DELETE:
      path_line_remove (path_level_line (level, change.index));
      break;
    case PATH_CHANGE_UNLINK:
      path_unlink_line (level, change.index);
      break;
    case PATH_CHANGE_STRAIGHTEN_HEAD:
      path_level_line (level, change.index)->direction = (PbCell){ 0, 0 };
      break;
    case PATH_CHANGE_DROP_SECOND_HEAD:
      path_level_line (level, change.index)->is_two_headed = FALSE;
      break;
    case PATH_CHANGE_OPEN_WALL:
      path_level_piece (level, change.index)->opens_after = change.value;
      break;
    case PATH_CHANGE_TURN:
      path_level_piece (level, change.index)->direction = pb_directions[change.value];
      break;
    case PATH_CHANGE_MAKE_PERMANENT:
      path_level_piece (level, change.index)->is_once = FALSE;
      break;
    case PATH_CHANGE_REMOVE_PIECE:
      path_level_piece (level, change.index)->is_removed = TRUE;
      break;
    default:
      g_assert_not_reached ();
    }
}

static char *
dup_piece_label (PathChange change, const PathPiece *piece)
{
  static const char *const removals[] = {
    [PATH_PIECE_TURN] = N_ ("Remove the Turner"),
    [PATH_PIECE_WALL] = N_ ("Remove the Wall"),
    [PATH_PIECE_HOLE] = N_ ("Remove the Hole"),
    [PATH_PIECE_TUNNEL] = N_ ("Remove the Tunnel"),
  };
  g_autofree char *place = pb_cell_name (piece->cell);

  if (change.type == PATH_CHANGE_OPEN_WALL)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Open the Wall After %d Path",
                                         "Open the Wall After %d Paths", change.value),
                            change.value);
  if (change.type == PATH_CHANGE_TURN)
    return g_strdup_printf (change.value == 0   ? _ ("Point the Turner at %s Right")
                            : change.value == 1 ? _ ("Point the Turner at %s Down")
                            : change.value == 2 ? _ ("Point the Turner at %s Left")
                                                : _ ("Point the Turner at %s Up"),
                            place);
  if (change.type == PATH_CHANGE_MAKE_PERMANENT)
    return g_strdup_printf (_ ("Make the Turner at %s Permanent"), place);
  return g_strdup (_ (removals[piece->type]));
}

static gboolean
survives_trimming (const PathLevel *level, int index)
{
  g_autoptr (PathLevel) copy = path_level_copy (level);

  path_trim_line (copy, index, path_level_board (level));
  return path_level_line (copy, index)->points != NULL;
}

char *
path_change_dup_label (PathChange change, const PathLevel *level)
{
  switch (change.type)
    {
    case PATH_CHANGE_REVERSE:
      return g_strdup_printf (_ ("Reverse Path %d"), change.index);
    case PATH_CHANGE_SHORTEN:
      return g_strdup_printf (_ ("Shorten Path %d"), change.index);
    case PATH_CHANGE_TRIM:
      return g_strdup_printf (survives_trimming (level, change.index) ? _ ("Shorten Path %d")
                                                                      : _ ("Delete Path %d"),
                              change.index);
    case PATH_CHANGE_DELETE:
      return g_strdup_printf (_ ("Delete Path %d"), change.index);
    case PATH_CHANGE_UNLINK:
      return g_strdup_printf (_ ("Unlink Path %d"), change.index);
    case PATH_CHANGE_STRAIGHTEN_HEAD:
      return g_strdup_printf (_ ("Straighten the Head of Path %d"), change.index);
    case PATH_CHANGE_DROP_SECOND_HEAD:
      return g_strdup_printf (_ ("Give Path %d One Head"), change.index);
    default:
      return dup_piece_label (change, path_level_piece (level, change.index));
    }
}
