#include "pb-document-measure.h"

#include "pb-script.h"

/* A measure comes first, so that one g_free() does for both. */
typedef struct
{
  PbMeasure measure;
  PbCalibration calibration;
} Prediction;

static gboolean
goes_by_prediction (PbDocument *self)
{
  return pb_document_get_measure_choice (self)->measure.kind == PB_MEASURE_WIN_RATE
         && pb_calibrator_is_in_use (pb_document_get_calibrator (self));
}

static PbMeasure
get_prediction (PbDocument *self)
{
  return pb_calibration_get_measure (
    pb_calibrator_get_calibration (pb_document_get_calibrator (self)));
}

static const PbBot *
get_bots (PbDocument *self)
{
  return pb_game_get_analysis (pb_document_get_game (self))->bots;
}

PbMeasure
pb_document_get_measure (PbDocument *self)
{
  PbMeasure measure = pb_document_get_measure_choice (self)->measure;

  /* The solver needs no bot, and one is enough for the verdict line. */
  measure.all_bots = measure.all_bots && pb_measure_is_gradual (&measure);
  return goes_by_prediction (self) ? get_prediction (self) : measure;
}

const PbBot *
pb_document_get_bot (PbDocument *self)
{
  return goes_by_prediction (self) ? &get_bots (self)[PB_BOT_CASUAL]
                                   : pb_document_get_measure_choice (self)->bot;
}

PbBotIndex
pb_document_get_bot_index (PbDocument *self)
{
  return (PbBotIndex) (pb_document_get_bot (self) - get_bots (self));
}

PbMeasure *
pb_document_dup_measure (PbDocument *self, PbBatch *batch)
{
  const PbGame *game = pb_document_get_game (self);
  Prediction *prediction;

  if (!goes_by_prediction (self))
    {
      *batch = (PbBatch){ .bot = pb_document_get_bot (self),
                          .seed = PB_DEFAULT_SEED,
                          .n_runs = pb_batch_usual_runs (game) };
      return g_memdup2 (&pb_document_get_measure_choice (self)->measure, sizeof (PbMeasure));
    }

  *batch = pb_bot_profile_usual_batch (game);
  prediction = g_new (Prediction, 1);
  prediction->calibration = *pb_calibrator_get_calibration (pb_document_get_calibrator (self));
  prediction->measure = pb_calibration_get_measure (&prediction->calibration);
  return &prediction->measure;
}

static gboolean
is_worth_offering (PbDocument *self, const PbMeasure *measure)
{
  const PbPack *pack = pb_document_get_pack (self);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    if (pb_measure_applies (measure, pb_pack_get_level (pack, i)))
      return TRUE;
  return pb_measure_equal (measure, &pb_document_get_measure_choice (self)->measure);
}

GArray *
pb_document_list_measures (PbDocument *self)
{
  GArray *measures = pb_pack_list_measures (pb_document_get_pack (self));

  if (pb_calibrator_is_fitted (pb_document_get_calibrator (self)))
    {
      PbMeasure prediction = get_prediction (self);

      g_array_insert_val (measures, 1, prediction);
    }

  for (guint i = measures->len; i-- > 0;)
    if (!is_worth_offering (self, &g_array_index (measures, PbMeasure, i)))
      g_array_remove_index (measures, i);
  return measures;
}

void
pb_document_set_measure (PbDocument *self, const PbMeasure *measure, const PbBot *bot)
{
  const PbMeasureChoice *choice = pb_document_get_measure_choice (self);
  PbCalibrator *calibrator = pb_document_get_calibrator (self);
  gboolean is_predicted = measure->kind == PB_MEASURE_PREDICTED;
  PbMeasure wanted = *measure;

  /* The prediction rests on results that the pack does not hold, so it is a setting. */
  if (is_predicted)
    {
      wanted = (PbMeasure){ PB_MEASURE_WIN_RATE, choice->measure.all_bots };
      bot = choice->bot;
    }
  if (wanted.all_bots)
    bot = &get_bots (self)[PB_BOT_CASUAL];
  if (pb_measure_is_rate (measure) && pb_calibrator_is_fitted (calibrator))
    g_object_set (calibrator, "prefers-prediction", is_predicted, NULL);

  if (!pb_measure_choice_is (choice, &wanted, bot))
    pb_document_commit_measure (self, &wanted, bot);
}

typedef PbTally (*TallyFunc) (PbLevelItem *item, PbBotIndex bot);

static PbReading
read_runs (PbDocument *self, PbLevelItem *item, const PbMeasure *measure, TallyFunc get_tally)
{
  PbTally tallies[PB_N_BOTS];
  int n_bots = measure->all_bots ? PB_N_BOTS : 1;

  for (int i = 0; i < n_bots; i++)
    tallies[i] = get_tally (item,
                            measure->all_bots ? (PbBotIndex) i : pb_document_get_bot_index (self));
  return pb_reading_of_tallies (measure, tallies, n_bots);
}

PbReading
pb_document_read (PbDocument *self, PbLevelItem *item)
{
  PbMeasure measure = pb_document_get_measure (self);

  if (measure.kind == PB_MEASURE_PREDICTED)
    return pb_calibrator_predict (pb_document_get_calibrator (self), item);
  if (measure.kind == PB_MEASURE_DIFFICULTY)
    return pb_reading_of_solution (pb_level_item_get_level (item),
                                   pb_level_item_get_analysis (item)->solution);
  return pb_document_read_runs (self, item, &measure);
}

PbReading
pb_document_read_bot (PbDocument *self, PbLevelItem *item, PbBotIndex bot)
{
  PbMeasure measure = pb_document_get_measure (self);
  PbTally tally = pb_level_item_get_bot_tally (item, bot);

  return pb_measure_is_gradual (&measure) ? pb_reading_of_tallies (&measure, &tally, 1)
                                          : pb_document_read (self, item);
}

PbReading
pb_document_read_runs (PbDocument *self, PbLevelItem *item, const PbMeasure *measure)
{
  return read_runs (self, item, measure, pb_level_item_get_bot_tally);
}

PbReading
pb_document_read_stale_runs (PbDocument *self, PbLevelItem *item, const PbMeasure *measure)
{
  return read_runs (self, item, measure, pb_level_item_get_stale_tally);
}

PbBotIndex
pb_document_get_next_bot (PbDocument *self, PbLevelItem *item)
{
  PbAnalysisResult *result = pb_level_item_get_analysis (item);
  PbMeasure measure = pb_document_get_measure (self);
  PbBotIndex next = pb_document_get_bot_index (self);

  for (PbBotIndex bot = 0; measure.all_bots && bot < PB_N_BOTS; bot++)
    if (pb_analysis_result_get_tally (result, bot)->runs
        < pb_analysis_result_get_tally (result, next)->runs)
      next = bot;
  return next;
}

gboolean
pb_document_is_measuring (PbDocument *self, PbLevelItem *item)
{
  PbAnalysisResult *result = pb_level_item_get_analysis (item);
  PbMeasureKind kind = pb_document_get_measure (self).kind;

  if (pb_level_item_get_severity (item) == PB_SEVERITY_FATAL)
    return FALSE;
  if (kind == PB_MEASURE_PREDICTED)
    return pb_calibrator_awaits (pb_document_get_calibrator (self), item);
  if (kind == PB_MEASURE_DIFFICULTY)
    return result->solution == NULL;
  return pb_analysis_result_get_tally (result, pb_document_get_next_bot (self, item))->runs
         < pb_batch_usual_runs (pb_document_get_game (self));
}
