#include "path-style.h"

/* From one shade of a colour to another, a channel moves by less than the first, and two channels
 * move apart by less than the second. */
#define MAX_LIGHTENING 48
#define MAX_TINGE 42
/* Among colours that are dealt at random, fewer neighbours than this are shades of one. */
#define PICTURE_PERCENT 25
#define SAME_COLOR_PERCENT 30
/* A figure covers this much of its shape, or has this many sides of its cells touch each other. */
#define FILLED_PERCENT 85
#define TOUCHING_PERCENT 62

static const char *
get_color (const PathLevel *level, int line)
{
  return path_level_line (level, line)->color;
}

static int
get_channel (guint32 rgb, int channel)
{
  return (int) (rgb >> 8 * (channel % 3) & 0xff);
}

static gboolean
are_shades (const char *one, const char *other)
{
  guint32 a;
  guint32 b;

  if (one == NULL || other == NULL || !pb_color_parse (one, &a) || !pb_color_parse (other, &b))
    return g_strcmp0 (one, other) == 0;

  for (int i = 0; i < 3; i++)
    {
      int change = get_channel (a, i) - get_channel (b, i);
      int next_change = get_channel (a, i + 1) - get_channel (b, i + 1);

      if (ABS (change - next_change) >= MAX_TINGE || ABS (change) >= MAX_LIGHTENING)
        return FALSE;
    }
  return TRUE;
}

static void
study_colors (PathStyle *style)
{
  const PathLevel *level = style->level;
  int n_borders = 0;
  int n_shaded = 0;
  int n_same = 0;

  PB_FOR_EACH_CELL (cell, path_level_board (level))
    for (int way = 0; way < 2; way++)
      {
        int line = path_level_owner (level, cell);
        int other = path_level_owner (level, pb_cell_add (cell, pb_directions[way]));

        if (line == PATH_NONE || other == PATH_NONE || line == other)
          continue;

        n_borders++;
        n_shaded += are_shades (get_color (level, line), get_color (level, other));
        n_same += g_strcmp0 (get_color (level, line), get_color (level, other)) == 0;
      }

  style->is_picture = 100 * n_shaded > PICTURE_PERCENT * n_borders;
  style->parts_by_color = 100 * n_same <= SAME_COLOR_PERCENT * n_borders;
}

gboolean
path_is_loose (const PathLevel *level)
{
  int n_cells = 0;
  int n_covered = 0;
  int n_touching = 0;

  PB_FOR_EACH_CELL (cell, path_level_board (level))
    {
      n_cells += path_level_in_shape (level, cell);
      if (path_level_owner (level, cell) == PATH_NONE)
        continue;

      n_covered++;
      for (int way = 0; way < 4; way++)
        n_touching += path_level_owner (level, pb_cell_add (cell, pb_directions[way])) != PATH_NONE;
    }
  return 100 * n_covered < FILLED_PERCENT * n_cells
         && 100 * n_touching < TOUCHING_PERCENT * 4 * n_covered;
}

PathStyle
path_style_of (const PathLevel *level)
{
  PathStyle style = { level, G_MAXINT, .is_loose = path_is_loose (level) };

  for (int line = 0; line < path_level_length (level); line++)
    {
      int length = path_line_count_cells (path_level_line (level, line));

      /* An arrow of one cell is a mechanic, and no measure for the others. */
      if (length > 1)
        style.min_length = MIN (style.min_length, length);
      style.max_length = MAX (style.max_length, length);
    }
  study_colors (&style);
  return style;
}

static gboolean
can_replace (const PathStyle *style, const char *color, const char *other)
{
  return !style->is_picture || are_shades (color, other);
}

gboolean
path_style_can_merge (const PathStyle *style, const PathLine *one, const PathLine *other)
{
  return can_replace (style, one->color, other->color);
}

static gboolean
touches_color (const PathLevel *level, int line, const GArray *cells, const char *color)
{
  for (guint i = 0; i < 4 * cells->len; i++)
    {
      PbCell beside = pb_cell_add (g_array_index (cells, PbCell, i / 4), pb_directions[i % 4]);
      int other = path_level_owner (level, beside);

      if (other != PATH_NONE && other != line && g_strcmp0 (get_color (level, other), color) == 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_whole_line (const PathLevel *level, const GArray *cells)
{
  int line = path_level_owner (level, g_array_index (cells, PbCell, 0));

  for (guint i = 1; i < cells->len; i++)
    if (path_level_owner (level, g_array_index (cells, PbCell, i)) != line)
      return FALSE;
  return line != PATH_NONE
         && path_line_count_cells (path_level_line (level, line)) == (int) cells->len;
}

static void
recolor_line (const PathStyle *style, PathLevel *level, int line, const GArray *cells)
{
  int n_models = path_level_length (style->level);

  for (int i = 0; i < n_models; i++)
    {
      const char *color = get_color (style->level, (line + i) % n_models);

      if (can_replace (style, get_color (level, line), color)
          && !touches_color (level, line, cells, color))
        {
          g_free (path_level_line (level, line)->color);
          path_level_line (level, line)->color = g_strdup (color);
          return;
        }
    }
}

void
path_style_recolor (const PathStyle *style, PathLevel *level, const PathLevel *before)
{
  g_autoptr (GArray) cells = pb_cells_new ();

  for (int line = path_level_length (level) - 1; style->parts_by_color && line >= 0; line--)
    {
      g_array_set_size (cells, 0);
      path_level_walk (level, line, cells);
      if (!is_whole_line (before, cells)
          && touches_color (level, line, cells, get_color (level, line)))
        recolor_line (style, level, line, cells);
    }
}
