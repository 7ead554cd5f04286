#include "path-level.h"

#include "path-graph.h"
#include "pb-grid-text.h"

#include <glib/gi18n-lib.h>
#include <math.h>

void
path_level_add_line (PathLevel *level, const GArray *cells, const char *color)
{
  PathLine line = { .points = pb_cells_new (), .color = g_strdup (color) };

  path_line_set_cells (&line, cells);
  g_array_append_val (level->lines, line);
}

void
path_level_read_lines (PathLevel *level, const PbReader *list)
{
  if (level->lines->len + pb_reader_length (list) > PATH_MAX_LINES)
    pb_reader_fail (list, _ ("the limit is %d paths"), PATH_MAX_LINES);

  for (guint i = 0; i < pb_reader_length (list); i++)
    {
      PbReader element = pb_reader_element (list, i);
      PathLine line = path_line_read (&element);

      g_array_append_val (level->lines, line);
    }
}

void
path_level_read_pieces (PathLevel *level, const PbReader *list)
{
  if (level->pieces->len + pb_reader_length (list) > PATH_MAX_PIECES)
    pb_reader_fail (list, _ ("the limit is %d pieces"), PATH_MAX_PIECES);

  for (guint i = 0; i < pb_reader_length (list); i++)
    {
      PbReader element = pb_reader_element (list, i);
      PathPiece piece = path_piece_read (&element);

      g_array_append_val (level->pieces, piece);
    }
}

static void
fail_mask_row (const PbReader *row, const char *text, int n_good, int cols)
{
  pb_reader_fail (row, _ ("expected %d characters, each “#” or “.”"), cols);
}

static const PbGridLayer layers[] = {
  [PATH_LAYER_BOARD] = { .symbols = "." },
  [PATH_LAYER_MASK] = { .key = "mask", .symbols = ".#", .fail_row = fail_mask_row },
  { NULL },
};

static void
read_grid (PathLevel *level, const PbReader *data)
{
  PbReader mask = pb_reader_member (data, "mask");

  level->grid = pb_grid_new (layers, level->cols, level->rows);
  level->has_mask = mask.node != NULL;
  if (level->has_mask && pb_reader_length (&mask) != (guint) level->rows)
    pb_reader_fail (&mask, _ ("expected as many rows as the board has, %d"), level->rows);
  pb_grid_read (&level->grid, data);
}

static int
read_side (const PbReader *data, const char *key)
{
  if (!pb_reader_has (data, key))
    return pb_params_get_int (path_params, NULL, key);
  return pb_reader_int (data, key, 1, PATH_MAX_SIDE);
}

static gboolean
is_chosen (const PbReader *data, const char *key, const char *value)
{
  return g_str_equal (pb_params_get_text (path_params, data->node, key), value);
}

gpointer
path_level_read (const PbReader *data)
{
  PathLevel *level = g_new0 (PathLevel, 1);
  PbReader paths = pb_reader_member (data, "paths");
  PbReader pieces = pb_reader_member (data, "pieces");
  double seconds = pb_params_get_number (path_params, data->node, "levelTime");

  level->cols = read_side (data, "cols");
  level->rows = read_side (data, "rows");
  level->lives = pb_params_get_int (path_params, data->node, "lives");
  level->time_limit_ms = seconds > 0 ? (int) MAX (1, lround (seconds * 1000)) : 0;
  level->chain_window_ms = pb_params_get_int (path_params, data->node, "chainWindowMs");
  level->max_clicks = pb_params_get_int (path_params, data->node, "maxClicks");
  level->exits_at_shape = is_chosen (data, "exit", "shape");
  level->takes_body_clicks = is_chosen (data, "click", "body");
  level->lines = g_array_new (FALSE, FALSE, sizeof (PathLine));
  g_array_set_clear_func (level->lines, path_line_clear);
  level->pieces = g_array_new (FALSE, FALSE, sizeof (PathPiece));
  g_array_set_clear_func (level->pieces, path_piece_clear);

  path_level_read_lines (level, &paths);
  path_level_read_pieces (level, &pieces);
  read_grid (level, data);
  path_level_prepare (level);
  return level;
}

void
path_level_write (gconstpointer body, JsonNode *data)
{
  const PathLevel *level = body;
  JsonNode *paths = pb_json_set (data, "paths", pb_json_array ());

  pb_json_set (data, "cols", pb_json_int (level->cols));
  pb_json_set (data, "rows", pb_json_int (level->rows));
  for (int i = 0; i < path_level_length (level); i++)
    pb_json_add (paths, path_line_to_json (path_level_line (level, i)));

  if (path_level_count_pieces (level) > 0)
    {
      JsonNode *pieces = pb_json_set (data, "pieces", pb_json_array ());

      for (int i = 0; i < path_level_count_pieces (level); i++)
        pb_json_add (pieces, path_piece_to_json (path_level_piece (level, i)));
    }

  pb_grid_write (&level->grid, data);
  /* An empty shape is not the same as none. */
  if (level->has_mask && pb_json_get (data, "mask") == NULL)
    pb_json_set (data, "mask", pb_grid_layer_to_json (&level->grid, PATH_LAYER_MASK, NULL));
}

gpointer
path_level_copy (gconstpointer body)
{
  PathLevel *copy = g_memdup2 (body, sizeof *copy);
  gsize n_cells = (gsize) copy->cols * copy->rows;

  copy->grid = pb_grid_copy (&copy->grid);
  copy->owners = g_memdup2 (copy->owners, n_cells * sizeof *copy->owners);
  copy->piece_at = g_memdup2 (copy->piece_at, n_cells * sizeof *copy->piece_at);
  copy->graph = NULL;

  copy->lines = g_array_copy (copy->lines);
  g_array_set_clear_func (copy->lines, path_line_clear);
  for (int index = 0; index < path_level_length (copy); index++)
    *path_level_line (copy, index) = path_line_copy (path_level_line (body, index));

  copy->pieces = g_array_copy (copy->pieces);
  g_array_set_clear_func (copy->pieces, path_piece_clear);
  for (int index = 0; index < path_level_count_pieces (copy); index++)
    *path_level_piece (copy, index) = path_piece_copy (path_level_piece (body, index));
  return copy;
}

gboolean
path_level_equal (gconstpointer a, gconstpointer b)
{
  const PathLevel *one = a;
  const PathLevel *other = b;

  if (one->has_mask != other->has_mask || !pb_grid_equal (&one->grid, &other->grid)
      || one->lines->len != other->lines->len || one->pieces->len != other->pieces->len)
    return FALSE;

  for (int index = 0; index < path_level_length (one); index++)
    if (!path_line_equal (path_level_line (one, index), path_level_line (other, index)))
      return FALSE;
  for (int index = 0; index < path_level_count_pieces (one); index++)
    if (!path_piece_equal (path_level_piece (one, index), path_level_piece (other, index)))
      return FALSE;
  return TRUE;
}

void
path_level_free (gpointer body)
{
  PathLevel *level = body;

  g_array_unref (level->lines);
  g_array_unref (level->pieces);
  pb_grid_clear (&level->grid);
  g_free (level->owners);
  g_free (level->piece_at);
  g_clear_pointer (&level->graph, path_graph_free);
  g_free (level);
}

static PbCell
point_at (const PathLine *line, guint index)
{
  return g_array_index (line->points, PbCell, index);
}

void
path_level_walk (const PathLevel *level, int index, GArray *cells)
{
  const PathLine *line = path_level_line (level, index);
  PbArea rim = { -1, -1, level->cols + 2, level->rows + 2 };
  PbCell from = { 0, 0 };

  for (guint i = 0; line->points != NULL && i < line->points->len; i++)
    {
      PbCell to = pb_area_clamp (rim, point_at (line, i));

      if (i == 0 || (from.col != to.col && from.row != to.row))
        g_array_append_val (cells, to);
      else
        pb_cells_append_walk (cells, from, to);
      from = to;
    }
}

int
path_level_find_head (const PathLevel *level, PbCell cell)
{
  int index = path_level_owner (level, cell);
  int head;

  if (index == PATH_NONE)
    return PATH_NONE;

  head = path_head (index, path_line_count_heads (path_level_line (level, index)) == 2
                             ? path_line_find_nearer_end (path_level_line (level, index), cell)
                             : PATH_END_HEAD);
  return level->takes_body_clicks || pb_cell_equal (cell, path_level_head_cell (level, head))
           ? head
           : PATH_NONE;
}

static void
claim (PathLevel *level, int index, int offset)
{
  level->overlaps |= level->owners[offset] != PATH_NONE;
  level->owners[offset] = (gint16) index;
}

/* A sound line needs neither a list of its cells nor a test of the bounds. */
static void
claim_sound_line (PathLevel *level, int index)
{
  const PathLine *line = path_level_line (level, index);
  int offset = path_level_offset (level, point_at (line, 0));

  claim (level, index, offset);
  for (guint i = 1; i < line->points->len; i++)
    {
      int step = path_level_offset (level,
                                    pb_cell_direction (point_at (line, i - 1), point_at (line, i)));

      for (int end = path_level_offset (level, point_at (line, i)); offset != end;)
        claim (level, index, offset += step);
    }
}

static void
find_owners (PathLevel *level)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  gsize n_cells = (gsize) level->cols * level->rows;

  level->owners = g_renew (gint16, level->owners, n_cells);
  level->overlaps = FALSE;
  for (gsize i = 0; i < n_cells; i++)
    level->owners[i] = PATH_NONE;

  for (int index = 0; index < path_level_length (level); index++)
    {
      if (path_line_is_sound (path_level_line (level, index), path_level_board (level)))
        {
          claim_sound_line (level, index);
          continue;
        }

      g_array_set_size (cells, 0);
      path_level_walk (level, index, cells);
      for (guint i = 0; i < cells->len; i++)
        if (pb_area_contains (path_level_board (level), g_array_index (cells, PbCell, i)))
          claim (level, index, path_level_offset (level, g_array_index (cells, PbCell, i)));
    }
}

static void
place_pieces (PathLevel *level)
{
  gsize n_cells = (gsize) level->cols * level->rows;

  g_clear_pointer (&level->piece_at, g_free);
  level->has_once = FALSE;
  if (path_level_count_pieces (level) == 0)
    return;

  level->piece_at = g_new (gint16, n_cells);
  for (gsize i = 0; i < n_cells; i++)
    level->piece_at[i] = PATH_NONE;

  for (int index = 0; index < path_level_count_pieces (level); index++)
    {
      PbCell cells[2];
      int n_own = path_piece_get_cells (path_level_piece (level, index), cells);

      level->has_once |= path_level_piece (level, index)->is_once;
      for (int i = 0; i < n_own; i++)
        if (pb_area_contains (path_level_board (level), cells[i]))
          level->piece_at[path_level_offset (level, cells[i])] = (gint16) index;
    }
}

static void
find_groups (PathLevel *level)
{
  g_autoptr (GHashTable) last_of_link = NULL;

  level->n_groups = 0;
  for (int index = 0; index < path_level_length (level); index++)
    {
      PathLine *line = path_level_line (level, index);
      PathLine *last = NULL;

      if (line->has_link)
        {
          if (last_of_link == NULL)
            last_of_link = g_hash_table_new (g_int_hash, g_int_equal);
          last = g_hash_table_lookup (last_of_link, &line->link);
          g_hash_table_insert (last_of_link, &line->link, line);
        }

      if (last != NULL)
        last->next_partner = index;
      line->leader = last != NULL ? last->leader : index;
      line->next_partner = PATH_NONE;
      line->group_size = 0;
      path_level_line (level, line->leader)->group_size++;
      level->n_groups += last == NULL;
    }

  for (int index = 0; last_of_link != NULL && index < path_level_length (level); index++)
    path_level_line (level, index)->group_size =
      path_level_line (level, path_level_leader (level, index))->group_size;
}

static void
drop_removed_pieces (PathLevel *level)
{
  for (int index = path_level_count_pieces (level) - 1; index >= 0; index--)
    if (path_level_piece (level, index)->is_removed)
      g_array_remove_index (level->pieces, index);
}

static void
drop_removed_lines (PathLevel *level)
{
  int n_kept = 0;

  for (int index = 0; index < path_level_length (level); index++)
    {
      PathLine line = *path_level_line (level, index);

      *path_level_line (level, index) = (PathLine){ NULL };
      if (line.points != NULL)
        *path_level_line (level, n_kept++) = line;
      else
        path_line_clear (&line);
    }
  g_array_set_size (level->lines, n_kept);
}

void
path_level_prepare (gpointer body)
{
  PathLevel *level = body;

  drop_removed_lines (level);
  drop_removed_pieces (level);
  find_owners (level);
  place_pieces (level);
  find_groups (level);

  g_clear_pointer (&level->graph, path_graph_free);
  level->graph = path_graph_new (level);
}
