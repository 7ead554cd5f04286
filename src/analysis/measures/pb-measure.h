/* What a level is judged by: a bot's win rate, or something in its place. The curve, targets,
 * sweeps, tuning and suggestions work on readings, whichever measure they come from.
 *
 * Values are in the unit of the JSON: a rate from 0 to 1, a time in milliseconds. Only
 * pb-measure-text.h knows the units that designers see.
 */

#pragma once

#include "pb-batch.h"
#include "pb-level-targets.h"

/* How far a confirmed rate may lie from a target that is a single rate. At PB_DEFAULT_RUNS, chance
 * alone accounts for up to 0.03. */
#define PB_TUNE_TOLERANCE 0.05

/* In place of a bot's id. */
#define PB_ALL_BOTS "all"

typedef struct _PbReading PbReading;

typedef enum
{
  PB_MEASURE_WIN_RATE,
  PB_MEASURE_PREDICTED,   /* people's pass rate; it shares the win rate's key and targets */
  PB_MEASURE_DIFFICULTY,  /* the solver's; no bot plays */
  PB_MEASURE_TIME_TO_WIN, /* the mean over the won runs */
  PB_MEASURE_MEAN,        /* of a metric, over all runs */
} PbMeasureKind;

/* A plain value. One of zeros is the win rate of the batch's bot. */
typedef struct
{
  PbMeasureKind kind;
  gboolean all_bots; /* the mean of the three bots' readings, whatever bot the batch names */

  /*< private >*/
  const PbGame *game;
  int metric;
  gboolean is_survival; /* the levels are endless, so a longer run is an easier one */
  /* For a prediction; see pb_calibration_get_measure(). */
  gboolean (*predict) (gconstpointer fit,
                       PbLevel *level,
                       PbBatch batch,
                       PbWork *work,
                       PbReading *reading,
                       GError **error);
  gconstpointer fit;
} PbMeasure;

/* All zeros if there is nothing to read yet. */
struct _PbReading
{
  PbMeasure measure; /* what it is of; for its unit, and not to be read with */
  PbTally tally;     /* the runs behind it, of all bots together; a prediction's casual ones */
  gint64 n_runs;     /* that each bot played */
  double value;
  double ceiling;      /* what a rate would be if every undecided run were a win; else the value */
  PbInterval interval; /* 95% */
  gboolean is_known;   /* the runs, or the solver, bear the value out */
  gboolean is_won;     /* some run was won, or the level was solved */
  gboolean is_predicted;   /* it is people's predicted pass rate, and must be labelled so */
  gboolean is_lower_bound; /* it is a mean of an endless level, and runs were cut off */
};

/* What a measure is. pb-pack-measure.h finds one by its key, and lists them. */

/* "winRate", "difficulty", "timeToWinMs" or a metric's key. */
const char *pb_measure_get_key (const PbMeasure *measure);
/* Translated and without a unit: "Win rate". */
const char *pb_measure_get_label (const PbMeasure *measure);
/* Whether both read the same, be it of one bot or of all. */
gboolean pb_measure_equal (const PbMeasure *a, const PbMeasure *b);
/* The win rate, or the predicted one. */
gboolean pb_measure_is_rate (const PbMeasure *measure);
/* That of its values. A rate is a PB_UNIT_SHARE. */
PbUnit pb_measure_get_unit (const PbMeasure *measure);
/* The values that it can have. The high end may be INFINITY. */
PbInterval pb_measure_get_range (const PbMeasure *measure);
/* 1 if a higher value is a harder level, and -1 if a lower one is. */
int pb_measure_get_harder_sign (const PbMeasure *measure);
/* How far a reading may lie from a target that is the single value @target. */
double pb_measure_get_tolerance (const PbMeasure *measure, double target);
/* How many bots play a batch for one reading: 0, 1 or 3. */
int pb_measure_count_bots (const PbMeasure *measure);
/* FALSE if @level can have no value, as an endless one has no win rate. */
gboolean pb_measure_applies (const PbMeasure *measure, const PbLevel *level);

/* Targets */

/* Returns FALSE if @level has none. @target is then the measure's range. */
gboolean pb_measure_get_target (const PbMeasure *measure, const PbLevel *level, PbInterval *target);
/* @level with @target, cut to the range and rounded; with NULL, without one. */
PbLevel *
pb_measure_set_target (const PbMeasure *measure, const PbLevel *level, const PbInterval *target);
/* FALSE if the game keeps data of its own where the target would go. Setting one does nothing. */
gboolean pb_measure_can_set_target (const PbMeasure *measure, const PbLevel *level);
/* The values that meet @target: itself, or those within the tolerance of a single value. */
PbInterval pb_measure_widen_target (const PbMeasure *measure, PbInterval target);

/* Reading. @level must be playable. These advance @work by each run, and fail only if it is
 * cancelled. */

/* Plays all of @batch, or solves the level. */
gboolean pb_measure_read (const PbMeasure *measure,
                          PbLevel *level,
                          PbBatch batch,
                          PbWork *work,
                          PbReading *reading,
                          GError **error);

/* The runs behind a reading that grows. It starts as zeros. */
typedef struct
{
  PbTally tallies[PB_N_BOTS]; /* only the first, unless all bots play */
} PbRunsSoFar;

/* Whether a reading can be made a few runs at a time. If not, the first is final. */
gboolean pb_measure_is_gradual (const PbMeasure *measure);
/* Plays those runs of @batch that @so_far lacks, and reads all of them. A measure that is not
 * gradual is read anew. */
gboolean pb_measure_read_on (const PbMeasure *measure,
                             PbLevel *level,
                             PbBatch batch,
                             PbWork *work,
                             PbRunsSoFar *so_far,
                             PbReading *reading,
                             GError **error);

/* Readings of what is already known */

/* The bot's win rate. */
PbReading pb_reading_of_tally (const PbTally *tally);
/* For a gradual @measure. With one tally it is that bot's reading, and with more their mean. */
PbReading pb_reading_of_tallies (const PbMeasure *measure, const PbTally *tallies, int n_tallies);
/* The difficulty, which is known only if the level was solved. @solution may be NULL. */
PbReading pb_reading_of_solution (const PbLevel *level, const PbSolution *solution);

/* Whether it is a prediction whose interval rules out next to nothing. */
gboolean pb_reading_is_vague (const PbReading *reading);
/* Whether the value itself lies in @target, and is not vague. An interval that only overlaps it
 * does not count. An endless level's target is for its runs up to the horizon. */
gboolean pb_reading_meets_target (const PbReading *reading, PbInterval target);
/* All that it bears out, in a designer's units. One bot's win rate is as pb_tally_describe() has
 * it, and others are "12.5 s (11.9–13.1 s)", "at least 12300" or "37". It is empty if nothing is
 * known. The text around a prediction must say that it is one. */
char *pb_reading_describe (const PbReading *reading, const PbGame *game);
