/* A change of a board is the best of a few strokes that leave it a win, and its mechanics a part in
 * that. Strokes are cheap to rate, since a prepared level has its graph. */

#include "path-analysis.h"

#include "path-role.h"
#include "path-stroke.h"

#define MAX_TRIES 200
/* The best of 1, 2, 4 and so on is taken, so that changes come in all strengths. */
#define N_STRENGTHS 5
/* A deadlock is broken by turning one of its paths, which may cause the next. */
#define MAX_REPAIRS 2
#define RATING_SCALE 10000
/* A player who has seen the blocker remembers it. */
#define MAX_LURE_WAVES 3

/* Each as often as it is to be tried. */
static const PathStroke strokes[] = {
  path_stroke_turn,   path_stroke_turn,  path_stroke_splice, path_stroke_splice, path_stroke_splice,
  path_stroke_splice, path_stroke_cross, path_stroke_cross,  path_stroke_split,  path_stroke_swivel,
  path_stroke_add,    path_stroke_add,   path_stroke_erase,
};

/* What a variant must not have more of than the original. */
static int
count_flaws (const PathLevel *level)
{
  int count = path_count_idle_pieces (level->graph, &(PathBoard){ level }, 0)
              + path_count_idle_links (level);

  for (int line = 0; line < path_level_length (level); line++)
    PATH_FOR_EACH_HEAD (head, level, line)
      count += level->graph->aims[head].meets_itself;
  return count;
}

/* The solver's difficulty, more finely. The mean wave tells apart boards that are equally deep, of
 * which one is nearer to gaining or losing a wave. */
static int
rate_depth (const PathLevel *level)
{
  const PathGraph *graph = level->graph;
  gint64 sum_of_waves = 0;

  for (int line = 0; line < graph->length; line++)
    sum_of_waves += graph->nodes[line].wave;
  return path_rate_graph (graph, level->n_groups, RATING_SCALE)
         + (int) (RATING_SCALE / 10 * sum_of_waves / graph->length / (graph->n_waves + 9));
}

/* How much the board invites mistakes: a line looks free for as long as a single one blocks it,
 * and the more so the further off that is. */
static int
rate_lure (const PathLevel *level)
{
  const PathGraph *graph = level->graph;
  int lure = 0;

  for (int line = 0; line < graph->length; line++)
    {
      int head = graph->nodes[line].head;
      int last_wave = 0;
      int wave_before = 0;
      int distance = 1;

      for (int i = 0; i < graph->aims[head].n_blocks; i++)
        {
          PathBlock block = path_graph_block (graph, head, i);
          int wave = graph->nodes[block.blocker].wave;

          wave_before = MAX (wave_before, MIN (wave, last_wave));
          distance = wave > last_wave ? block.distance : distance;
          last_wave = MAX (last_wave, wave);
        }
      lure += (MIN (distance, PATH_DISTANT_CELLS) - 1)
              * MIN (last_wave - wave_before, MAX_LURE_WAVES);
    }
  return lure;
}

/* A line of the first deadlock. */
static int
draw_deadlocked (const PathGraph *graph, PbRng *rng)
{
  int first = g_array_index (graph->cycles, int, 0);
  int drawn = first;
  int count = 1;

  for (int line = graph->nodes[first].next_in_cycle; line != first && line != PATH_NONE;
       line = graph->nodes[line].next_in_cycle)
    if (pb_rng_below (rng, ++count) == 0)
      drawn = line;
  return drawn;
}

/* A prepared level that is not stuck, or NULL. */
static PathLevel *
try_stroke (const PathCanvas *canvas)
{
  PathStroke stroke = strokes[pb_rng_below (canvas->rng, G_N_ELEMENTS (strokes))];
  PathLevel *level = stroke (canvas, pb_rng_below (canvas->rng, path_level_length (canvas->level)));

  for (int n_repairs = 0; level != NULL; n_repairs++)
    {
      g_autoptr (PathLevel) stuck = NULL;
      PathCanvas repair = *canvas;

      path_level_prepare (level);
      if (!path_is_stuck (level))
        break;

      repair.level = stuck = g_steal_pointer (&level);
      if (n_repairs < MAX_REPAIRS && stuck->graph->cycles->len > 0)
        level = path_stroke_turn (&repair, draw_deadlocked (stuck->graph, canvas->rng));
    }
  return level;
}

static PathLevel *
choose_stroke (const PathCanvas *canvas, const PathLevel *original, gboolean is_harder)
{
  int n_left = 1 << pb_rng_below (canvas->rng, N_STRENGTHS);
  /* The search may go by the solver or by a bot, and takes what helps. */
  int (*rate) (const PathLevel *) = pb_rng_below (canvas->rng, 2) ? rate_depth : rate_lure;
  int max_flaws = count_flaws (original);
  gboolean needs_mechanics = path_needs_mechanics (original);
  g_autoptr (PathLevel) best = NULL;
  int best_merit = G_MININT;

  for (int i = 0; i < MAX_TRIES && n_left > 0; i++)
    {
      g_autoptr (PathLevel) level = try_stroke (canvas);
      int merit;

      if (level == NULL || path_level_equal (level, canvas->level)
          || count_flaws (level) > max_flaws || (needs_mechanics && !path_needs_mechanics (level)))
        continue;

      n_left--;
      merit = is_harder ? rate (level) : -rate (level);
      if (merit > best_merit)
        {
          best_merit = merit;
          g_clear_pointer (&best, path_level_free);
          best = g_steal_pointer (&level);
        }
    }
  return g_steal_pointer (&best);
}

static void
exchange (PathLevel *one, PathLevel *other)
{
  PathLevel first = *one;

  *one = *other;
  *other = first;
}

gboolean
path_vary (gpointer body, const PbChangeRequest *request)
{
  PathStyle style = path_style_of (request->original);
  PathCanvas canvas = { body, &style, path_twins_of (request->twins), request->kept, request->rng };
  g_autoptr (PathLevel) changed = NULL;

  path_level_prepare (body);
  changed = choose_stroke (&canvas, request->original, request->is_harder);
  if (changed == NULL)
    return FALSE;

  path_style_recolor (&style, changed, body);
  exchange (body, changed);
  return TRUE;
}

/* Restoring */

/* Marks the line on @cell, and adds its cells to @cells if that is news. */
static void
mark_line (const PathLevel *level, PbCell cell, guint8 *is_marked, GArray *cells)
{
  int line = path_level_owner (level, cell);

  if (line != PATH_NONE && !is_marked[line])
    {
      is_marked[line] = TRUE;
      path_level_walk (level, line, cells);
    }
}

/* Old lines take the places of the new ones, so that the others keep their numbers. */
static void
replace_lines (PathLevel *level, const guint8 *is_new, const PathLevel *old, const guint8 *is_old)
{
  int n_lines = path_level_length (level);
  int place = 0;

  for (int line = 0; line < path_level_length (old); line++)
    if (is_old[line])
      {
        PathLine copy = path_line_copy (path_level_line (old, line));

        while (place < n_lines && !is_new[place])
          place++;
        if (place < n_lines)
          {
            path_line_clear (path_level_line (level, place));
            *path_level_line (level, place++) = copy;
          }
        else
          g_array_append_val (level->lines, copy);
      }

  for (; place < n_lines; place++)
    if (is_new[place])
      path_line_remove (path_level_line (level, place));
}

/* Paths come back whole, so this spreads until the old and the new ones cover the same cells. */
void
path_restore (gpointer body, gconstpointer earlier, const GArray *cells)
{
  PathLevel *level = body;
  const PathLevel *old = earlier;
  g_autoptr (GArray) reached = g_array_copy ((GArray *) cells);
  g_autofree guint8 *is_new = g_new0 (guint8, path_level_length (level));
  g_autofree guint8 *is_old = g_new0 (guint8, path_level_length (old));

  for (guint i = 0; i < reached->len; i++)
    {
      PbCell cell = g_array_index (reached, PbCell, i);
      int piece = path_level_piece_at (level, cell);

      mark_line (level, cell, is_new, reached);
      mark_line (old, cell, is_old, reached);
      if (piece != PATH_NONE)
        path_level_piece (level, piece)->direction = path_level_piece (old, piece)->direction;
    }
  replace_lines (level, is_new, old, is_old);
}
