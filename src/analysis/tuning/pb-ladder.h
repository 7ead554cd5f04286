/* The versions of a level that tuning chooses among, in a row.
 *
 * With one number, the rungs are its values. Several numbers move together, each by the same factor
 * and in the direction in which they help one another.
 */

#pragma once

#include "pb-level.h"
#include "pb-tally.h"

#include <math.h>

#define PB_UNBOUNDED ((PbInterval){ -INFINITY, INFINITY })

/* A number of a level, and how far it may move. The ends are ranks (pb-progression.h). */
typedef struct
{
  const char *key;
  PbInterval bounds; /* the designer's */
  PbInterval room;   /* within those: what its order through the pack leaves of them */
  /* Among several: 1 if the measure rises with it, -1 if it falls, and 0 to leave it alone. */
  int pull;
} PbDial;

/* Makes @bounds whole if @param is. Fails, naming @name, if they leave it no value. */
gboolean
pb_number_fit_bounds (const PbParam *param, const char *name, PbInterval *bounds, GError **error);

typedef enum
{
  PB_STOP_NONE,
  PB_STOP_RANGE, /* the number's own, or the factor by which several may move */
  PB_STOP_BOUND,
  PB_STOP_ORDER,
} PbStop;

typedef struct
{
  gint64 bottom;
  gint64 top;
  gint64 start;      /* the level itself, once it is brought into each dial's room */
  gint64 first_step; /* one that is likely to make a difference */

  /*< private >*/
  PbLevel *level;
  PbProblems *problems; /* those that the level came with */
  GArray *rails;
} PbLadder;

/* @level has the number of each of @dials, of which there is at least one. */
PbLadder *pb_ladder_new (PbLevel *level, const PbDial *dials, guint n_dials);
void pb_ladder_free (PbLadder *ladder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbLadder, pb_ladder_free)

/* NULL if that would give the level an error that it did not have. */
PbLevel *pb_ladder_dup_level (const PbLadder *ladder, gint64 rung);
/* What keeps the numbers from going further than they are at the top, or else the bottom. Of
 * several causes it is the last in PbStop. Sets @key to that number's. */
PbStop pb_ladder_get_stop (const PbLadder *ladder, gboolean at_top, const char **key);

/* For people: the numbers that differ between two rungs, or all if none does. */
typedef struct
{
  char *names; /* each in quotes */
  char *from;
  char *to;
} PbLadderSpan;

PbLadderSpan pb_ladder_describe (const PbLadder *ladder, gint64 from, gint64 to);
void pb_ladder_span_clear (PbLadderSpan *span);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PbLadderSpan, pb_ladder_span_clear)
