/* Brings levels of a pack on target, by their numbers or their boards, and respects its design: a
 * level that is on target stays as it is, and each number keeps its bounds and its order. */

#pragma once

#include "pb-progression.h"
#include "pb-tune.h"

typedef struct
{
  const char *key;   /* interned */
  PbInterval bounds; /* of its rank; PB_UNBOUNDED for none. They count for more than the order */
  PbOrder order;     /* the levels that are not tuned count too */
} PbTunedNumber;

/* One level before and after. It is immutable, and safe to use from any thread. */
typedef struct
{
  guint index; /* in the pack */
  PbInterval target;
  PbLevel *before;
  PbReading before_reading;
  /* Its level is @before itself if nothing changes, and has the stars that follow its numbers. A
   * level that was on target needs no search, and has @before_reading. */
  PbTuned after;
  GArray *cells;            /* PbCell: where the board has changed */
  GPtrArray *failing_tests; /* the names of those that passed before */
} PbTuning;

PbTuning *pb_tuning_ref (PbTuning *tuning);
void pb_tuning_unref (PbTuning *tuning);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbTuning, pb_tuning_unref)

static inline gboolean
pb_tuning_has_changes (const PbTuning *tuning)
{
  return tuning->after.level != tuning->before;
}

typedef struct
{
  PbPack *pack;
  GArray *indices; /* guint, rising: the levels to tune. Each is playable, and has a target */
  GArray *numbers; /* PbTunedNumber: those that move together. With none, the board changes */
  const PbMeasure *measure;
  PbBatch batch;

  /* Optional */

  const PbInterval *target; /* in place of each level's own */
  /* Called on any thread, as soon as a level has a result. It may get another later, if that is
   * what it takes to keep an order or to repeat no board. */
  void (*on_tuning) (PbTuning *tuning, gpointer user_data);
  gpointer user_data;
} PbTuneRequest;

/* What to tune in the levels at @indices where the designer does not say. It is the board if no
 * number could change @measure or be shipped, if any of them does without its usual limit, or if
 * the whole pack has the same moves. */
gboolean
pb_tune_prefers_board (const PbPack *pack, const GArray *indices, const PbMeasure *measure);
/* Otherwise it is these, as PbTuneRequest.numbers. */
GArray *pb_tune_list_usual_numbers (const PbPack *pack, const GArray *indices);

/* A PbTuning for each of the request's levels. It advances @work by each of them, or by each run if
 * there is only one. The result does not depend on the threads, and it fails only if it is
 * cancelled. */
GPtrArray *pb_tune_pack (const PbTuneRequest *request, PbWork *work, GError **error);

/* @pack with the level of each of @tunings in its place. */
PbPack *pb_pack_with_tunings (const PbPack *pack, const GPtrArray *tunings);
/* Translated sentences on where @tuned goes against the orders of @request, as it may for a bound
 * or with some levels left out. NULL if it keeps them. */
char *pb_tune_describe_breaches (const PbTuneRequest *request, const PbPack *tuned);
