/* What can be said of each level only by looking at the whole pack. */

#pragma once

#include "pb-document.h"
#include "pb-measure.h"

typedef struct
{
  PbDocument *document;
  PbMeasure measure;
  const PbBot *bot;
  GHashTable *indices; /* PbLevelItem → its index + 1 */
  PbReading *readings;
  gboolean *spikes;
  int *originals; /* the earlier level that each repeats, or -1 */
  guint length;
} PbPackSurvey;

PbPackSurvey *pb_pack_survey_new (PbDocument *document);
void pb_pack_survey_free (PbPackSurvey *survey);
/* -1 for an item that was not there when the survey was made. */
int pb_pack_survey_find (const PbPackSurvey *survey, PbLevelItem *item);

/* Returns FALSE if @level has none in the survey's measure, or can have no value. */
gboolean
pb_pack_survey_get_target (const PbPackSurvey *survey, const PbLevel *level, PbInterval *target);
/* As pb_curve_is_spike(), except for a level whose target says that it is meant to be so hard. */
gboolean pb_pack_survey_is_spike (const PbPackSurvey *survey, guint index);
