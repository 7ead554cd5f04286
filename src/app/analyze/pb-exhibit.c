#include "pb-exhibit.h"

#include "pb-replay.h"

/* How long before a moment its replay starts. */
#define LEAD_IN_MS 3000

void
pb_exhibit_set (PbExhibit *self, PbLevel *level, GPtrArray *samples, guint chosen)
{
  g_autoptr (PbLevel) old_level = self->level;
  g_autoptr (GPtrArray) old_samples = self->samples;

  self->level = pb_level_ref (level);
  self->samples = g_ptr_array_ref (samples);
  self->sample = samples->pdata[chosen];
}

void
pb_exhibit_clear (PbExhibit *self)
{
  pb_job_cancel (&self->hunt_job);
  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->samples, g_ptr_array_unref);
  self->sample = NULL;
}

void
pb_exhibit_replay (PbExhibit *self, const PbSample *sample, PbSighting sighting)
{
  g_autoptr (JsonNode) script = NULL;

  if (sighting.run < 0)
    return;

  script = pb_autoplay_record_run (self->level, sample->batch.bot, sample->batch.seed,
                                   sample->batch.first_run + sighting.run);
  if (sighting.time_ms > LEAD_IN_MS)
    pb_replay_set_start (script, sighting.time_ms - LEAD_IN_MS);
  pb_show_replay (self->widget, script);
}

/* A rare moment may take thousands of runs to find again. */
typedef struct
{
  PbLevel *level;
  GPtrArray *samples; /* keeps @sample alive */
  const PbSample *sample;
  PbQuarry quarry;
  PbSighting sighting;
} Hunt;

static void
hunt_run (gpointer data, PbWork *work, GError **error)
{
  Hunt *hunt = data;

  hunt->sighting = pb_hunt (hunt->sample, hunt->level, hunt->quarry);
}

static void
hunt_done (gpointer owner, gpointer data, const GError *error)
{
  PbExhibit *self = owner;
  const Hunt *hunt = data;

  if (hunt->sample == self->sample && gtk_widget_get_mapped (self->widget)
      && gtk_widget_is_sensitive (self->widget))
    pb_exhibit_replay (self, hunt->sample, hunt->sighting);
}

static void
hunt_free (gpointer data)
{
  g_autofree Hunt *hunt = data;

  pb_level_unref (hunt->level);
  g_ptr_array_unref (hunt->samples);
}

void
pb_exhibit_hunt (PbExhibit *self, PbQuarry quarry)
{
  static const PbJobKind job = { hunt_run, hunt_done, hunt_free };
  Hunt hunt = { pb_level_ref (self->level), g_ptr_array_ref (self->samples), self->sample, quarry };

  pb_job_start (&self->hunt_job, &job, g_memdup2 (&hunt, sizeof hunt), self);
}
