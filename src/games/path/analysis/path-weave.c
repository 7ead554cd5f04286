#include "path-weave.h"

#include <string.h>

/* The start of the list of strands that @strand belongs in. */
static int *
get_track (const PathWeave *weave, const PathStrand *strand)
{
  PbCell head = path_weave_cell (weave, strand->head);

  return &weave->first_on_track[ABS (strand->step) == 1 ? head.row : weave->rows + head.col];
}

static void
put_strand (PathWeave *weave, int index, PathStrand strand)
{
  int *first = get_track (weave, &strand);

  strand.next_on_track = *first;
  *first = index;
  weave->strands[index] = strand;
}

static int
first_owner (const PathLevel *level, PbCell cell)
{
  int owner = level->owners[path_level_offset (level, cell)];

  if (owner != PATH_NONE)
    return owner;
  if (path_level_piece_at (level, cell) != PATH_NONE)
    return PATH_SPOT_BLANK;
  return !level->has_mask || path_level_in_shape (level, cell) ? PATH_SPOT_OPEN : PATH_SPOT_BLANK;
}

static void
count_open_spots (PathWeave *weave)
{
  int n_open = 0;
  int n_lone = 0;

  for (int spot = 0; spot < weave->n_spots; spot++)
    if (weave->owners[spot] == PATH_SPOT_OPEN)
      {
        n_open++;
        /* The next spot nearly always settles it. */
        n_lone += weave->owners[spot + 1] != PATH_SPOT_OPEN
                  && path_weave_count_around (weave, spot, PATH_SPOT_OPEN) == 0;
      }
  weave->n_unfilled = n_open;
  weave->n_lone = n_lone;
}

PathWeave *
path_weave_new (const PathLevel *level, const guint8 *tints)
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
    .first_on_track = g_new (int, level->rows + level->cols),
    .tints = tints != NULL ? g_new0 (guint8, n_spots) : NULL,
    .max_strays = G_MAXINT,
    .n_strands = path_level_length (level),
    .n_kept = path_level_length (level),
  };

  weave->strands = g_new (PathStrand, path_weave_max_strands (weave));
  for (int spot = 0; spot < n_spots; spot++)
    weave->owners[spot] = PATH_SPOT_RIM;
  PB_FOR_EACH_CELL (cell, path_level_board (level))
    weave->owners[path_weave_spot (weave, cell)] = (gint16) first_owner (level, cell);
  for (int row = 0; tints != NULL && row < level->rows; row++)
    memcpy (&weave->tints[path_weave_spot (weave, (PbCell){ 0, row })],
            &tints[path_level_offset (level, (PbCell){ 0, row })], level->cols);
  for (int track = 0; track < level->rows + level->cols; track++)
    weave->first_on_track[track] = PATH_NONE;

  count_open_spots (weave);

  for (int index = 0; index < weave->n_kept; index++)
    {
      PbCell direction = path_line_direction (path_level_line (level, index));

      put_strand (
        weave, index,
        (PathStrand){
          .head = path_weave_spot (weave, path_line_head (path_level_line (level, index))),
          .step = direction.row * stride + direction.col,
        });
    }
  return weave;
}

PathWeave *
path_weave_copy (const PathWeave *weave)
{
  PathWeave *copy = g_memdup2 (weave, sizeof *weave);

  copy->owners = g_memdup2 (weave->owners, weave->n_spots * sizeof *weave->owners);
  copy->behind = g_memdup2 (weave->behind, weave->n_spots * sizeof *weave->behind);
  copy->strands = memcpy (g_new (PathStrand, path_weave_max_strands (weave)), weave->strands,
                          weave->n_strands * sizeof *weave->strands);
  copy->first_on_track = g_memdup2 (weave->first_on_track,
                                    (weave->rows + weave->cols) * sizeof (int));
  copy->tints = g_memdup2 (weave->tints, weave->n_spots);
  return copy;
}

void
path_weave_free (PathWeave *weave)
{
  g_free (weave->owners);
  g_free (weave->behind);
  g_free (weave->strands);
  g_free (weave->first_on_track);
  g_free (weave->tints);
  g_free (weave);
}

void
path_weave_lay (PathWeave *weave, int index, const PathThread *thread, gint64 rank)
{
  put_strand (weave, index,
              (PathStrand){
                .head = thread->spots[0],
                .step = thread->spots[0] - thread->spots[1],
                .length = thread->length,
                .rank = rank,
              });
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
  int *link = get_track (weave, strand);

  while (*link != index)
    link = &weave->strands[*link].next_on_track;
  *link = strand->next_on_track;

  for (int i = 0, spot = strand->head; i < strand->length; i++, spot = weave->behind[spot])
    weave->owners[spot] = PATH_SPOT_HOLE;
  weave->n_unfilled += strand->length;
}

void
path_weave_get_thread (const PathWeave *weave, int index, PathThread *thread)
{
  const PathStrand *strand = &weave->strands[index];

  g_assert (strand->length >= 2);
  thread->length = strand->length;
  for (int i = 0, spot = strand->head; i < strand->length; i++, spot = weave->behind[spot])
    thread->spots[i] = spot;
}

int
path_weave_find_tint (const PathWeave *weave, const PathThread *thread)
{
  int counts[PB_MAX_TINTS + 1] = { 0 };
  int commonest = weave->tints[thread->spots[0]];

  for (int i = 0; i < thread->length; i++)
    if (++counts[weave->tints[thread->spots[i]]] > counts[commonest])
      commonest = weave->tints[thread->spots[i]];
  return commonest;
}

int
path_weave_count_strays (const PathWeave *weave, const PathThread *thread)
{
  int count = 0;
  int tint;

  if (weave->tints == NULL)
    return 0;

  tint = path_weave_find_tint (weave, thread);
  for (int i = 0; i < thread->length; i++)
    count += weave->tints[thread->spots[i]] != tint;
  return count;
}

gint64
path_weave_first_watcher (const PathWeave *weave, int spot)
{
  PbCell cell = path_weave_cell (weave, spot);
  const int tracks[] = { cell.row, weave->rows + cell.col };
  gint64 rank = G_MAXINT64;

  for (guint i = 0; i < G_N_ELEMENTS (tracks); i++)
    for (int index = weave->first_on_track[tracks[i]]; index != PATH_NONE;
         index = weave->strands[index].next_on_track)
      {
        const PathStrand *strand = &weave->strands[index];

        if ((spot - strand->head) * strand->step > 0)
          rank = MIN (rank, strand->rank);
      }
  return rank;
}

/* The palette entry that clashes least with the strands beside @thread. @entries has one for each
 * owner, from PATH_SPOT_RIM up, and 0 for none. */
static int
choose_color (const PathWeave *weave, const PathThread *thread, const gint16 *entries, PbRng *rng)
{
  gint16 n_touches[PATH_N_COLORS] = { 0 };
  int first = pb_rng_below (rng, PATH_N_COLORS);
  int least = G_MAXINT;
  int best = 0;

  for (int i = 0; i < thread->length; i++)
#pragma GCC unroll 4
    for (int side = 0; side < 4; side++)
      {
        gint16 entry =
          entries[weave->owners[thread->spots[i] + weave->steps[side]] - PATH_SPOT_RIM];

        for (gint16 hue = 0; hue < PATH_N_COLORS; hue++)
          n_touches[hue] = (gint16) (n_touches[hue] + (entry == (gint16) (hue + 1)));
      }

  for (guint hue = first; hue < (guint) first + PATH_N_COLORS; hue++)
    {
      /* The palette goes round the colour wheel, so the next hues look somewhat alike too. */
      int clash = 4 * PATH_MAX_STRAND * n_touches[hue % PATH_N_COLORS]
                  + n_touches[(hue + 1) % PATH_N_COLORS]
                  + n_touches[(hue + PATH_N_COLORS - 1) % PATH_N_COLORS];

      best = clash < least ? 1 + (int) (hue % PATH_N_COLORS) : best;
      least = MIN (least, clash);
    }
  return best;
}

/* Its ends and bends, from tail to head. */
static GArray *
list_corners (const PathWeave *weave, const PathThread *thread)
{
  const int *spots = thread->spots;
  PbCell corners[G_N_ELEMENTS (thread->spots)];
  guint length = 0;

  corners[length++] = path_weave_cell (weave, spots[thread->length - 1]);
  for (int i = thread->length - 2; i > 0; i--)
    {
      corners[length] = path_weave_cell (weave, spots[i]);
      length += spots[i + 1] - spots[i] != spots[i] - spots[i - 1];
    }
  corners[length++] = path_weave_cell (weave, spots[0]);
  return g_array_append_vals (pb_cells_new (), corners, length);
}

void
path_weave_add_lines (const PathWeave *weave, PathLevel *level, PbRng *rng)
{
  g_autofree gint16 *entries = g_new0 (gint16, weave->n_strands - PATH_SPOT_RIM);
  gint16 *of_strands = entries - PATH_SPOT_RIM;

  for (int index = 0; index < weave->n_kept; index++)
    of_strands[index] = (gint16) MAX (
      0, pb_choices_find (path_palette, path_level_line (level, index)->color));

  for (int spot = 0; spot < weave->n_spots; spot++)
    {
      int index = weave->owners[spot];
      PathThread thread;
      PathLine line;

      if (index < weave->n_kept || of_strands[index] > 0)
        continue;

      path_weave_get_thread (weave, index, &thread);
      of_strands[index] = (gint16) choose_color (weave, &thread, entries, rng);
      line = (PathLine){ .points = list_corners (weave, &thread),
                         .color = g_strdup (path_palette[of_strands[index]].value) };
      g_array_append_val (level->lines, line);
    }
}
