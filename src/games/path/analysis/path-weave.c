#include "path-weave.h"

static PbCell
cell_of (const PathWeave *weave, int spot)
{
  return (PbCell){ spot % (weave->cols + 2) - 1, spot / (weave->cols + 2) - 1 };
}

static int
first_owner (const PathLevel *level, PbCell cell)
{
  if (!pb_area_contains (path_level_board (level), cell))
    return PATH_SPOT_RIM;
  if (path_level_owner (level, cell) != PATH_NONE)
    return path_level_owner (level, cell);
  return path_level_in_shape (level, cell) ? PATH_SPOT_OPEN : PATH_SPOT_BLANK;
}

PathWeave *
path_weave_new (const PathLevel *level)
{
  PathWeave *weave = g_new (PathWeave, 1);
  int stride = level->cols + 2;
  int n_spots = stride * (level->rows + 2);

  *weave = (PathWeave){
    .cols = level->cols,
    .rows = level->rows,
    .n_spots = n_spots,
    .steps = { 1, stride, -1, -stride },
    .owners = g_new0 (gint16, n_spots),
    .behind = g_new0 (int, n_spots),
    .strands = g_new0 (PathStrand, n_spots / 2),
    .n_strands = path_level_length (level),
    .n_kept = path_level_length (level),
  };

  for (int spot = 0; spot < n_spots; spot++)
    weave->owners[spot] = (gint16) first_owner (level, cell_of (weave, spot));

  for (int spot = 0; spot < n_spots; spot++)
    if (weave->owners[spot] == PATH_SPOT_OPEN)
      {
        weave->n_unfilled++;
        weave->n_lone += path_weave_count_around (weave, spot, PATH_SPOT_OPEN) == 0;
      }

  for (int index = 0; index < weave->n_kept; index++)
    {
      PbCell direction = path_line_direction (path_level_line (level, index));

      weave->strands[index] = (PathStrand){
        .head = path_weave_spot (weave, path_line_head (path_level_line (level, index))),
        .step = direction.row * stride + direction.col,
      };
    }
  return weave;
}

PathWeave *
path_weave_copy (const PathWeave *weave)
{
  PathWeave *copy = g_memdup2 (weave, sizeof *weave);

  copy->owners = g_memdup2 (weave->owners, weave->n_spots * sizeof *weave->owners);
  copy->behind = g_memdup2 (weave->behind, weave->n_spots * sizeof *weave->behind);
  copy->strands = g_memdup2 (weave->strands, weave->n_spots / 2 * sizeof *weave->strands);
  return copy;
}

void
path_weave_free (PathWeave *weave)
{
  g_free (weave->owners);
  g_free (weave->behind);
  g_free (weave->strands);
  g_free (weave);
}

void
path_weave_lay (PathWeave *weave, int index, const PathThread *thread, gint64 rank)
{
  weave->strands[index] = (PathStrand){
    .head = thread->spots[0],
    .step = thread->spots[0] - thread->spots[1],
    .length = thread->length,
    .rank = rank,
  };
  weave->n_strands = MAX (weave->n_strands, index + 1);
  weave->n_unfilled -= thread->length;

  for (int i = 0; i < thread->length; i++)
    weave->owners[thread->spots[i]] = (gint16) index;
  for (int i = 1; i < thread->length; i++)
    weave->behind[thread->spots[i - 1]] = thread->spots[i];
}

void
path_weave_lift (PathWeave *weave, int index)
{
  const PathStrand *strand = &weave->strands[index];

  for (int i = 0, spot = strand->head; i < strand->length; i++, spot = weave->behind[spot])
    weave->owners[spot] = PATH_SPOT_HOLE;
  weave->n_unfilled += strand->length;
}

void
path_weave_get_thread (const PathWeave *weave, int index, PathThread *thread)
{
  const PathStrand *strand = &weave->strands[index];

  thread->length = strand->length;
  for (int i = 0, spot = strand->head; i < strand->length; i++, spot = weave->behind[spot])
    thread->spots[i] = spot;
}

/* The palette entry that clashes least with the strands beside @thread. @entries has 0 or less for
 * a strand without one. */
static int
choose_color (const PathWeave *weave, const PathThread *thread, const int *entries, PbRng *rng)
{
  int clashes[PATH_N_COLORS] = { 0 };
  int best = pb_rng_below (rng, PATH_N_COLORS);

  for (int i = 0; i < thread->length; i++)
    for (int side = 0; side < 4; side++)
      {
        int owner = weave->owners[thread->spots[i] + weave->steps[side]];
        int hue = owner >= 0 ? entries[owner] - 1 : -1;

        if (hue < 0)
          continue;

        /* The palette goes round the colour wheel, so the next hues look somewhat alike too. */
        clashes[hue] += 4 * PATH_MAX_STRAND;
        clashes[(hue + 1) % PATH_N_COLORS]++;
        clashes[(hue + PATH_N_COLORS - 1) % PATH_N_COLORS]++;
      }

  for (int i = 1, first = best; i < PATH_N_COLORS; i++)
    if (clashes[(first + i) % PATH_N_COLORS] < clashes[best])
      best = (first + i) % PATH_N_COLORS;
  return best + 1;
}

void
path_weave_add_lines (const PathWeave *weave, PathLevel *level, PbRng *rng)
{
  g_autofree int *entries = g_new0 (int, weave->n_strands + 1);
  g_autoptr (GArray) cells = pb_cells_new ();

  for (int index = 0; index < weave->n_kept; index++)
    entries[index] = pb_choices_find (path_palette, path_level_line (level, index)->color);

  for (int spot = 0; spot < weave->n_spots; spot++)
    {
      int index = weave->owners[spot];
      PathThread thread;

      if (index < weave->n_kept || entries[index] > 0)
        continue;

      path_weave_get_thread (weave, index, &thread);
      g_array_set_size (cells, thread.length);
      for (int i = 0; i < thread.length; i++)
        g_array_index (cells, PbCell, thread.length - 1 - i) = cell_of (weave, thread.spots[i]);

      entries[index] = choose_color (weave, &thread, entries, rng);
      path_level_add_line (level, cells, path_palette[entries[index]].value);
    }
}
