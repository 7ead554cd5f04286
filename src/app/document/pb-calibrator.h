/* Keeps the fit of people's pass rate to the bots' runs up to date with a document's results.
 *
 * Each level counts once, in the version that people have played most, so the fit outlasts edits
 * and tuning. PbBackgroundAnalyzer lets the bots play. "changed" follows whenever the fit, or its
 * use, has changed.
 */

#pragma once

#include "pb-calibration.h"
#include "pb-level-item.h"
#include "pb-playtests.h"

#define PB_TYPE_CALIBRATOR (pb_calibrator_get_type ())
G_DECLARE_FINAL_TYPE (PbCalibrator, pb_calibrator, PB, CALIBRATOR, GObject)

/* A version of a level that goes into the fit. */
typedef struct
{
  char *id; /* of the level in the pack */
  PbLevel *level;
  gboolean is_older; /* than the one in the pack */
  PbPassRate observed;
  double held_out; /* see pb_calibration_fit() */
  PbAnalysisResult *result;
} PbFitPoint;

/* @items is the document, which must outlive it. */
PbCalibrator *pb_calibrator_new (GListModel *items, PbPlaytests *playtests, PbAnalysisCache *cache);

/* The latest that is finished, also if it predicts nothing. NULL if there is none yet, or there are
 * no results. */
const PbCalibration *pb_calibrator_get_calibration (PbCalibrator *self);
/* The PbFitPoints of that. */
const GArray *pb_calibrator_get_points (PbCalibrator *self);
/* Whether another is on its way. */
gboolean pb_calibrator_is_busy (PbCalibrator *self);
gboolean pb_calibrator_is_fitted (PbCalibrator *self);
/* Translated: how good the fit is, or why there is none. NULL if there are no results. */
char *pb_calibrator_describe (PbCalibrator *self);

/* Whether there is a fit, and the property "prefers-prediction" is set. It then stands in for the
 * win rate; see pb_document_get_measure(). */
gboolean pb_calibrator_is_in_use (PbCalibrator *self);
/* It is not known without a fit, until the bots have played, or for a level that cannot be won. */
PbReading pb_calibrator_predict (PbCalibrator *self, PbLevelItem *item);

/* Whether there is a fit, but the bots have yet to play the level for it. */
gboolean pb_calibrator_awaits (PbCalibrator *self, PbLevelItem *item);
/* A version that the bots must play before the next fit; NULL if there is none. */
const PbFitPoint *pb_calibrator_find_unprofiled (PbCalibrator *self);
/* To be called when results have gained a profile. */
void pb_calibrator_notify_profile (PbCalibrator *self);
