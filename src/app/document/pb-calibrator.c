#include "pb-calibrator.h"

#include "pb-job.h"

#include <glib/gi18n.h>
#include <math.h>

struct _PbCalibrator
{
  GObject parent_instance;

  GListModel *items; /* not owned */
  PbPlaytests *playtests;
  PbAnalysisCache *cache;
  gboolean prefers_prediction;

  GArray *wanted; /* the PbFitPoints that the results give now; NULL if there are no results */
  gboolean needs_profiles;
  PbJob *job;

  GArray *points; /* those of @calibration; NULL if there is none */
  PbCalibration calibration;
};

typedef struct
{
  GArray *points; /* the worker reads only their levels, which never change */
  PbPlayedLevel *levels;
  double *held_out;
  gboolean is_profiled;

  gboolean has_enough;
  PbCalibration calibration;
} Fit;

enum
{
  PROP_PREFERS_PREDICTION = 1,
};

G_DEFINE_FINAL_TYPE (PbCalibrator, pb_calibrator, G_TYPE_OBJECT)

static guint changed_signal;

static void start_fit (PbCalibrator *self);

/* The points */

static PbFitPoint *
point_at (const GArray *points, guint index)
{
  return &g_array_index (points, PbFitPoint, index);
}

static void
point_clear (gpointer data)
{
  PbFitPoint *point = data;

  g_free (point->id);
  pb_level_unref (point->level);
  pb_analysis_result_release (point->result);
}

/* On the side that the bots' rate speaks of. NULL if people have a rate for none. */
static const PbVersionSummary *
find_most_played (const PbLevelSummary *summary)
{
  const PbVersionSummary *most = summary->current;

  for (guint i = 0; i < summary->older->len; i++)
    {
      const PbVersionSummary *older = summary->older->pdata[i];

      if (older->sides[0].effective_attempts > most->sides[0].effective_attempts)
        most = older;
    }
  return most->sides[0].effective_attempts > 0 ? most : NULL;
}

static GArray *
list_points (PbCalibrator *self)
{
  GArray *points = g_array_new (FALSE, FALSE, sizeof (PbFitPoint));

  g_array_set_clear_func (points, point_clear);
  for (guint i = 0; i < g_list_model_get_n_items (self->items); i++)
    {
      g_autoptr (PbLevelItem) item = g_list_model_get_item (self->items, i);
      const PbLevel *level = pb_level_item_get_level (item);
      const PbLevelSummary *summary = pb_playtests_get_summary (self->playtests, item);
      const PbVersionSummary *version;
      PbFitPoint point;

      /* An older version does not say which of its parts were not played. */
      if (summary == NULL || pb_level_count_not_played (level) > 0
          || (version = find_most_played (summary)) == NULL)
        continue;

      point = (PbFitPoint){
        .id = g_strdup (pb_level_get_id (level)),
        .level = pb_level_ref (version->level),
        .is_older = version != summary->current,
        .observed = version->sides[0],
        .result = pb_analysis_cache_hold (self->cache, version->hash),
      };
      g_array_append_val (points, point);
    }
  return points;
}

static gboolean
points_equal (const GArray *a, const GArray *b)
{
  for (guint i = 0; i < MIN (a->len, b->len); i++)
    {
      const PbFitPoint *first = point_at (a, i);
      const PbFitPoint *second = point_at (b, i);

      if (first->result != second->result || first->is_older != second->is_older
          || first->observed.rate != second->observed.rate
          || first->observed.effective_attempts != second->observed.effective_attempts
          || !g_str_equal (first->id, second->id))
        return FALSE;
    }
  return a->len == b->len;
}

static const PbFitPoint *
find_unprofiled (const GArray *points)
{
  for (guint i = 0; i < points->len; i++)
    if (!point_at (points, i)->result->is_profiled)
      return point_at (points, i);
  return NULL;
}

/* Fitting. The bots play only once it is clear that there is enough data. */

static void
fit_run (gpointer data, PbWork *work, GError **error)
{
  Fit *fit = data;
  int count = (int) fit->points->len;

  for (int i = 0; i < count; i++)
    {
      if (g_cancellable_set_error_if_cancelled (work->cancellable, error))
        return;
      fit->levels[i].likeness = pb_level_get_likeness (point_at (fit->points, i)->level);
    }

  fit->has_enough = pb_calibration_has_enough (fit->levels, count, &fit->calibration);
  if (fit->has_enough && fit->is_profiled)
    fit->calibration = pb_calibration_fit (fit->levels, count, fit->held_out);
}

static void
fit_done (gpointer owner, gpointer data, const GError *error)
{
  PbCalibrator *self = owner;
  const Fit *fit = data;

  if (fit->has_enough && !fit->is_profiled)
    {
      self->needs_profiles = TRUE;
      pb_calibrator_notify_profile (self);
    }
  else
    {
      g_clear_pointer (&self->points, g_array_unref);
      self->points = g_array_ref (fit->points);
      self->calibration = fit->calibration;
      for (guint i = 0; i < self->points->len; i++)
        point_at (self->points, i)->held_out = fit->held_out[i];
    }
  g_signal_emit (self, changed_signal, 0);
}

static void
fit_free (gpointer data)
{
  g_autofree Fit *fit = data;

  g_array_unref (fit->points);
  g_free (fit->levels);
  g_free (fit->held_out);
}

static void
start_fit (PbCalibrator *self)
{
  static const PbJobKind job = { fit_run, fit_done, fit_free };
  guint count = self->wanted->len;
  Fit *fit = g_new (Fit, 1);

  *fit = (Fit){ g_array_ref (self->wanted), g_new (PbPlayedLevel, count), g_new (double, count),
                find_unprofiled (self->wanted) == NULL };
  for (guint i = 0; i < count; i++)
    {
      const PbFitPoint *point = point_at (self->wanted, i);

      fit->levels[i] = (PbPlayedLevel){ .pass_rate = point->observed.rate,
                                        .effective_attempts = point->observed.effective_attempts,
                                        .profile = point->result->profile };
      fit->held_out[i] = NAN;
    }
  self->needs_profiles = FALSE;
  pb_job_start (&self->job, &job, fit, self);
}

static void
forget (PbCalibrator *self)
{
  pb_job_cancel (&self->job);
  self->needs_profiles = FALSE;
  g_clear_pointer (&self->wanted, g_array_unref);
  g_clear_pointer (&self->points, g_array_unref);
}

static void
on_playtests_changed (PbCalibrator *self)
{
  g_autoptr (GArray) points = NULL;

  if (pb_playtests_is_empty (self->playtests))
    {
      forget (self);
      g_signal_emit (self, changed_signal, 0);
      return;
    }
  if (pb_playtests_is_pending (self->playtests))
    return;

  points = list_points (self);
  if (self->wanted != NULL && points_equal (points, self->wanted))
    return;

  g_clear_pointer (&self->wanted, g_array_unref);
  self->wanted = g_steal_pointer (&points);
  start_fit (self);
}

static void
pb_calibrator_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value, PB_CALIBRATOR (object)->prefers_prediction);
}

static void
pb_calibrator_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  PbCalibrator *self = PB_CALIBRATOR (object);

  if (self->prefers_prediction == g_value_get_boolean (value))
    return;

  self->prefers_prediction = g_value_get_boolean (value);
  g_object_notify_by_pspec (object, spec);
  g_signal_emit (self, changed_signal, 0);
}

static void
pb_calibrator_finalize (GObject *object)
{
  PbCalibrator *self = PB_CALIBRATOR (object);

  forget (self);
  g_object_unref (self->playtests);
  pb_analysis_cache_unref (self->cache);

  G_OBJECT_CLASS (pb_calibrator_parent_class)->finalize (object);
}

static void
pb_calibrator_class_init (PbCalibratorClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = pb_calibrator_get_property;
  object_class->set_property = pb_calibrator_set_property;
  object_class->finalize = pb_calibrator_finalize;

  g_object_class_install_property (
    object_class, PROP_PREFERS_PREDICTION,
    g_param_spec_boolean ("prefers-prediction", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  changed_signal = g_signal_new ("changed", PB_TYPE_CALIBRATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pb_calibrator_init (PbCalibrator *self)
{
}

PbCalibrator *
pb_calibrator_new (GListModel *items, PbPlaytests *playtests, PbAnalysisCache *cache)
{
  PbCalibrator *self = g_object_new (PB_TYPE_CALIBRATOR, NULL);

  self->items = items;
  self->playtests = g_object_ref (playtests);
  self->cache = pb_analysis_cache_ref (cache);
  g_signal_connect_object (playtests, "changed", G_CALLBACK (on_playtests_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const PbCalibration *
pb_calibrator_get_calibration (PbCalibrator *self)
{
  return self->points != NULL ? &self->calibration : NULL;
}

const GArray *
pb_calibrator_get_points (PbCalibrator *self)
{
  return self->points;
}

gboolean
pb_calibrator_is_busy (PbCalibrator *self)
{
  return self->points != self->wanted;
}

gboolean
pb_calibrator_is_fitted (PbCalibrator *self)
{
  return self->points != NULL && self->calibration.status == PB_CALIBRATION_FITTED;
}

char *
pb_calibrator_describe (PbCalibrator *self)
{
  if (self->wanted == NULL)
    return NULL;
  if (pb_calibrator_is_busy (self) && !pb_calibrator_is_fitted (self))
    return g_strdup (_ ("Fitting people’s pass rate to the bots’ runs…"));
  return pb_calibration_describe (&self->calibration);
}

gboolean
pb_calibrator_is_in_use (PbCalibrator *self)
{
  return self->prefers_prediction && pb_calibrator_is_fitted (self);
}

PbReading
pb_calibrator_predict (PbCalibrator *self, PbLevelItem *item)
{
  if (!pb_calibrator_is_fitted (self)
      || pb_level_item_get_standing (item) == PB_STANDING_IMPOSSIBLE)
    return PB_NO_PREDICTION;
  return pb_calibration_predict (&self->calibration, &pb_level_item_get_analysis (item)->profile);
}

gboolean
pb_calibrator_awaits (PbCalibrator *self, PbLevelItem *item)
{
  return pb_calibrator_is_fitted (self) && pb_level_item_get_severity (item) != PB_SEVERITY_FATAL
         && !pb_level_item_get_analysis (item)->is_profiled;
}

const PbFitPoint *
pb_calibrator_find_unprofiled (PbCalibrator *self)
{
  return self->needs_profiles ? find_unprofiled (self->wanted) : NULL;
}

void
pb_calibrator_notify_profile (PbCalibrator *self)
{
  if (self->needs_profiles && find_unprofiled (self->wanted) == NULL)
    start_fit (self);
}
