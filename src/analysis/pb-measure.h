/* What a level is judged by: a bot's win rate, or something in its place. The curve, targets and
 * tuning work on readings, whichever measure they come from. */

#pragma once

#include "pb-batch.h"

/* How far a confirmed rate may lie from a target that is a single rate. At PB_DEFAULT_RUNS, chance
 * alone accounts for up to 0.03. */
#define PB_TUNE_TOLERANCE 0.05

/* All zeros if there is nothing to read yet. */
typedef struct
{
  PbTally tally; /* of the bot's runs behind it; of the casual bot's, if several played */
  double value;
  double ceiling; /* what the value would be if every undecided run were a win */
  PbInterval interval;
  gboolean is_known;     /* the runs bear the value out */
  gboolean is_won;       /* some run was won */
  gboolean is_predicted; /* it is people's predicted pass rate, and must be labelled so */
} PbReading;

/* Wherever one is asked for, NULL stands for the win rate of the batch's bot. */
typedef struct
{
  /* Plays all of @batch on @level, which is playable. Fails only if @work is cancelled. */
  gboolean (*read) (gconstpointer data,
                    PbLevel *level,
                    PbBatch batch,
                    PbWork *work,
                    PbReading *reading,
                    GError **error);
  gconstpointer data;
} PbMeasure;

gboolean pb_measure_read (const PbMeasure *measure,
                          PbLevel *level,
                          PbBatch batch,
                          PbWork *work,
                          PbReading *reading,
                          GError **error);

/* The bot's win rate. */
PbReading pb_reading_of_tally (const PbTally *tally);
/* Whether it is a prediction whose interval rules out next to nothing. */
gboolean pb_reading_is_vague (const PbReading *reading);
/* Whether the value itself lies in @target, and is not vague. An interval that only overlaps it
 * does not count. */
gboolean pb_reading_meets_target (const PbReading *reading, PbInterval target);
/* As pb_tally_describe(). A prediction is "64% (52–75%)", or empty if it is not known; the text
 * around it must say that it is one. */
char *pb_reading_describe (const PbReading *reading, const PbGame *game);
