#include "pb-pack-survey.h"

#include "pb-curve.h"

PbPackSurvey *
pb_pack_survey_new (PbDocument *document)
{
  PbPackSurvey *survey = g_new (PbPackSurvey, 1);
  PbCalibrator *calibrator = pb_document_get_calibrator (document);
  guint length = pb_document_get_length (document);
  g_autofree GBytes **fingerprints = g_new (GBytes *, length);

  *survey = (PbPackSurvey){ document,
                            g_hash_table_new (NULL, NULL),
                            g_new (PbReading, length),
                            g_new (double, length),
                            .length = length,
                            .is_predicted = pb_calibrator_is_in_use (calibrator) };
  for (guint i = 0; i < length; i++)
    {
      PbLevelItem *item = pb_document_get_item_at (document, i);
      double highest_rate;

      if (!pb_level_get_target (pb_level_item_get_level (item), &survey->lowest_rates[i],
                                &highest_rate))
        survey->lowest_rates[i] = G_MAXDOUBLE;
      g_hash_table_insert (survey->indices, item, GUINT_TO_POINTER (i + 1));
      survey->readings[i] = pb_calibrator_read (calibrator, item);
      fingerprints[i] = pb_level_facts_get_fingerprint (pb_level_item_get_facts (item));
    }
  survey->originals = pb_fingerprints_find_duplicates (fingerprints, length);
  return survey;
}

void
pb_pack_survey_free (PbPackSurvey *survey)
{
  g_hash_table_unref (survey->indices);
  g_free (survey->readings);
  g_free (survey->lowest_rates);
  g_free (survey->originals);
  g_free (survey);
}

int
pb_pack_survey_find (const PbPackSurvey *survey, PbLevelItem *item)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (survey->indices, item)) - 1;
}

gboolean
pb_pack_survey_is_spike (const PbPackSurvey *survey, guint index)
{
  return survey->lowest_rates[index] > survey->readings[index].interval.high
         && pb_curve_is_spike (survey->readings, survey->length, index);
}
