/* A board that the generator is filling.
 *
 * Each strand has a rank, and only strands of a lower rank lie on its exit line. Clicking them by
 * rank therefore clears the board. Carving and mending both keep that true.
 *
 * A *spot* is an index into a grid with a rim of one cell, so a step needs no test of the bounds.
 * A *track* is a row or a column, numbered with the rows first.
 * A *stray* is a cell of a strand whose tint in the picture is not the strand's commonest.
 */

#pragma once

#include "path-level.h"

#define PATH_MAX_STRAND 200
/* Between the ranks that carving gives, so that mending finds room. */
#define PATH_RANK_GAP (G_GINT64_CONSTANT (1) << 32)

/* What a spot holds, if not the index of a strand. */
enum
{
  PATH_SPOT_OPEN = -1,  /* in the shape, and yet to be carved */
  PATH_SPOT_HOLE = -2,  /* in the shape, and left over */
  PATH_SPOT_BLANK = -3, /* on the board, but not to be filled */
  PATH_SPOT_RIM = -4,
};

/* The spots of a new strand, from head to tail. */
typedef struct
{
  int length;
  int spots[PATH_MAX_STRAND + 2];
} PathThread;

typedef struct
{
  int head;
  int step; /* from the head to the next spot of its exit line */
  int length;
  int next_on_track; /* the next strand whose exit line is on the same track, or PATH_NONE */
  gint64 rank;
} PathStrand;

typedef struct
{
  int min;
  int max;
} PathLengths;

typedef struct
{
  int cols;
  int rows;
  int n_spots;
  int steps[4];   /* in the order of pb_directions */
  gint16 *owners; /* for each spot */
  int *behind;    /* for each spot of a new strand, the next one towards its tail */
  PathStrand *strands;
  int *first_on_track; /* for each track: see PathStrand.next_on_track */
  guint8 *tints;       /* for each spot, from the picture; NULL without one */
  int max_strays;      /* mending lays no strand with more */
  int n_strands;
  int n_kept; /* the first strands are the designer's lines, which never change */
  int n_unfilled;
  int n_lone; /* cells of the shape that no path can cover, for want of a neighbour */
} PathWeave;

/* The shape of @level, with its lines kept. They must be sound and apart. @tints, which may be
 * NULL, are those of path_shape_fit(). */
PathWeave *path_weave_new (const PathLevel *level, const guint8 *tints);
PathWeave *path_weave_copy (const PathWeave *weave);
void path_weave_free (PathWeave *weave);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PathWeave, path_weave_free)

/* Makes @thread the strand @index, which is a lifted one or else n_strands. */
void path_weave_lay (PathWeave *weave, int index, const PathThread *thread, gint64 rank);
/* Turns the spots of a new strand into holes. */
void path_weave_lift (PathWeave *weave, int index);
void path_weave_get_thread (const PathWeave *weave, int index, PathThread *thread);
/* The commonest tint of @thread. There must be tints. */
int path_weave_find_tint (const PathWeave *weave, const PathThread *thread);
int path_weave_count_strays (const PathWeave *weave, const PathThread *thread);
/* The lowest rank among the strands that aim at @spot; G_MAXINT64 if none does. */
gint64 path_weave_first_watcher (const PathWeave *weave, int spot);
/* Appends the new strands to @level, in reading order so that their numbers give nothing away, each
 * in a colour unlike its neighbours'. */
void path_weave_add_lines (const PathWeave *weave, PathLevel *level, PbRng *rng);

/* A new strand has two cells at least, but a kept one may have one. */
static inline int
path_weave_max_strands (const PathWeave *weave)
{
  return weave->n_kept + weave->n_spots / 2;
}

static inline int
path_weave_spot (const PathWeave *weave, PbCell cell)
{
  return (cell.row + 1) * (weave->cols + 2) + cell.col + 1;
}

static inline PbCell
path_weave_cell (const PathWeave *weave, int spot)
{
  return (PbCell){ spot % (weave->cols + 2) - 1, spot / (weave->cols + 2) - 1 };
}

static inline gboolean
path_weave_tints_differ (const PathWeave *weave, int spot, int other)
{
  return weave->tints != NULL && weave->tints[spot] != weave->tints[other];
}

/* How many of the four spots around @spot hold @owner. */
static inline int
path_weave_count_around (const PathWeave *weave, int spot, int owner)
{
  const gint16 *here = &weave->owners[spot];
  int down = weave->steps[1];

  return (here[1] == owner) + (here[down] == owner) + (here[-1] == owner) + (here[-down] == owner);
}
