#include "pb-pack-survey.h"

#include "pb-curve.h"
#include "pb-document-measure.h"

static gboolean
find_spike (const PbPackSurvey *survey, guint index)
{
  const PbLevel *level = pb_pack_get_level (pb_document_get_pack (survey->document), index);
  PbInterval target;

  return pb_curve_is_spike (survey->readings, survey->length, index)
         && (!pb_pack_survey_get_target (survey, level, &target)
             || pb_curve_judge (&survey->readings[index], target) == PB_JUDGEMENT_TOO_HARD);
}

PbPackSurvey *
pb_pack_survey_new (PbDocument *document)
{
  PbPackSurvey *survey = g_new (PbPackSurvey, 1);
  guint length = pb_document_get_length (document);
  g_autofree GBytes **fingerprints = g_new (GBytes *, length);

  *survey = (PbPackSurvey){
    .document = document,
    .measure = pb_document_get_measure (document),
    .bot = pb_document_get_bot (document),
    .indices = g_hash_table_new (NULL, NULL),
    .readings = g_new (PbReading, length),
    .spikes = g_new (gboolean, length),
    .length = length,
  };
  for (guint i = 0; i < length; i++)
    {
      PbLevelItem *item = pb_document_get_item_at (document, i);

      g_hash_table_insert (survey->indices, item, GUINT_TO_POINTER (i + 1));
      survey->readings[i] = pb_document_read (document, item);
      fingerprints[i] = pb_level_facts_get_fingerprint (pb_level_item_get_facts (item));
    }
  for (guint i = 0; i < length; i++)
    survey->spikes[i] = find_spike (survey, i);
  survey->originals = pb_fingerprints_find_duplicates (fingerprints, length);
  return survey;
}

void
pb_pack_survey_free (PbPackSurvey *survey)
{
  g_hash_table_unref (survey->indices);
  g_free (survey->readings);
  g_free (survey->spikes);
  g_free (survey->originals);
  g_free (survey);
}

int
pb_pack_survey_find (const PbPackSurvey *survey, PbLevelItem *item)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (survey->indices, item)) - 1;
}

gboolean
pb_pack_survey_get_target (const PbPackSurvey *survey, const PbLevel *level, PbInterval *target)
{
  return pb_measure_get_target (&survey->measure, level, target)
         && pb_measure_applies (&survey->measure, level);
}

gboolean
pb_pack_survey_is_spike (const PbPackSurvey *survey, guint index)
{
  return survey->spikes[index];
}
