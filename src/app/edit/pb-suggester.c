#include "pb-suggester.h"

#include "pb-job.h"
#include "pb-report.h"

#define PULSE_MS 500

typedef struct
{
  PbVariant *variant;
  guint n_broken_tests;
} Arrival;

/* What a worker shares with the main thread. It is reference-counted. */
typedef struct
{
  PbSuggester *owner; /* for the main thread alone; NULL once the search is over or cancelled */
  PbLevel *level;
  GBytes *measure;
  GPtrArray *shown;
  PbSuggestRequest request;

  PbReading original;
  int has_original;      /* atomic */
  GAsyncQueue *arrivals; /* Arrival */
  PbReport *report;      /* the level's own; for the worker alone */
  PbSuggestions *result;
} Search;

struct _PbSuggester
{
  GObject parent_instance;

  PbLevel *level;
  PbAim aim;
  PbInterval target;
  GBytes *measure; /* a cancelled worker may need it for longer than this lives */
  PbBatch batch;

  PbJob *job;
  guint pulse_id;
  Search *search; /* the job's */
  gboolean has_original;
  PbReading original;
  GPtrArray *variants;
  GArray *broken_tests; /* a guint for each */
  char *why_not;
  gboolean is_refused;
};

G_DEFINE_FINAL_TYPE (PbSuggester, pb_suggester, G_TYPE_OBJECT)

static guint changed_signal;

static void
arrival_free (gpointer data)
{
  g_autofree Arrival *arrival = data;

  pb_variant_free (arrival->variant);
}

static void
search_clear (gpointer data)
{
  Search *search = data;

  pb_level_unref (search->level);
  g_bytes_unref (search->measure);
  g_ptr_array_unref (search->shown);
  g_async_queue_unref (search->arrivals);
  g_clear_pointer (&search->report, pb_report_free);
  g_clear_pointer (&search->result, pb_suggestions_free);
}

static void
search_unref (gpointer search)
{
  g_atomic_rc_box_release_full (search, search_clear);
}

static void
collect (PbSuggester *self)
{
  Arrival *arrival;

  /* A later search reads it on other seeds, but the figure on show should stand still. */
  if (!self->has_original && g_atomic_int_get (&self->search->has_original))
    {
      self->original = self->search->original;
      self->has_original = TRUE;
    }
  while ((arrival = g_async_queue_try_pop (self->search->arrivals)) != NULL)
    {
      g_ptr_array_add (self->variants, arrival->variant);
      g_array_append_val (self->broken_tests, arrival->n_broken_tests);
      g_free (arrival);
    }
}

static gboolean
on_news (gpointer data)
{
  PbSuggester *self = ((Search *) data)->owner;

  if (self != NULL)
    {
      collect (self);
      g_signal_emit (self, changed_signal, 0);
    }
  return G_SOURCE_REMOVE;
}

/* On the worker's thread */

static void
announce (Search *search)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, on_news, g_atomic_rc_box_acquire (search), search_unref);
}

static void
on_original (const PbReading *reading, gpointer data)
{
  Search *search = data;

  search->original = *reading;
  g_atomic_int_set (&search->has_original, TRUE);
  announce (search);
}

static guint
count_broken_tests (Search *search, PbLevel *variant)
{
  g_autoptr (PbReport) report = pb_report_new (variant);
  guint count = 0;

  if (search->report == NULL)
    search->report = pb_report_new (search->level);
  for (guint i = 0; i < report->failures->len; i++)
    count += report->failures->pdata[i] != NULL && search->report->failures->pdata[i] == NULL;
  return count;
}

static void
on_variant (const PbVariant *variant, gpointer data)
{
  Search *search = data;
  Arrival arrival = { pb_variant_copy (variant), count_broken_tests (search, variant->level) };

  g_async_queue_push (search->arrivals, g_memdup2 (&arrival, sizeof arrival));
  announce (search);
}

static void
run_search (gpointer data, PbWork *work, GError **error)
{
  Search *search = data;

  search->result = pb_suggest (search->level, &search->request, work, error);
}

/* On the main thread again */

static void
end_search (PbSuggester *self)
{
  if (self->search == NULL)
    return;

  collect (self);
  self->search->owner = NULL;
  self->search = NULL;
  pb_job_cancel (&self->job);
  g_clear_handle_id (&self->pulse_id, g_source_remove);
}

static gboolean
on_pulse (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
on_done (gpointer owner, gpointer data, const GError *error)
{
  PbSuggester *self = owner;
  const Search *search = data;

  self->is_refused = error != NULL;
  self->why_not = g_strdup (error != NULL ? error->message : search->result->why_not);
  pb_suggester_stop (self);
}

static void
pb_suggester_finalize (GObject *object)
{
  PbSuggester *self = PB_SUGGESTER (object);

  end_search (self);
  pb_level_unref (self->level);
  g_bytes_unref (self->measure);
  g_ptr_array_unref (self->variants);
  g_array_unref (self->broken_tests);
  g_free (self->why_not);

  G_OBJECT_CLASS (pb_suggester_parent_class)->finalize (object);
}

static void
pb_suggester_class_init (PbSuggesterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_suggester_finalize;

  changed_signal = g_signal_new ("changed", PB_TYPE_SUGGESTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pb_suggester_init (PbSuggester *self)
{
  self->variants = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_variant_free);
  self->broken_tests = g_array_new (FALSE, FALSE, sizeof (guint));
}

PbSuggester *
pb_suggester_new (PbLevel *level, PbAim aim, PbInterval target, PbMeasure *measure, PbBatch batch)
{
  PbSuggester *self = g_object_new (PB_TYPE_SUGGESTER, NULL);

  self->level = pb_level_ref (level);
  self->aim = aim;
  self->target = target;
  self->measure = g_bytes_new_take (measure, sizeof *measure);
  self->batch = batch;
  return self;
}

void
pb_suggester_search (PbSuggester *self)
{
  static const PbJobKind kind = { .run = run_search, .done = on_done, .free_data = search_unref };
  Search *search = g_atomic_rc_box_new0 (Search);

  end_search (self);
  search->owner = self;
  search->level = pb_level_ref (self->level);
  search->measure = g_bytes_ref (self->measure);
  search->arrivals = g_async_queue_new_full (arrival_free);
  search->shown = pb_levels_new ();
  for (guint i = 0; i < self->variants->len; i++)
    g_ptr_array_add (search->shown, pb_level_ref (((PbVariant *) self->variants->pdata[i])->level));

  search->request = (PbSuggestRequest){
    .aim = self->aim,
    .target = self->target,
    .measure = g_bytes_get_data (self->measure, NULL),
    .batch = self->batch,
    .count = PB_USUAL_VARIANTS,
    .shown = search->shown,
    .on_original = on_original,
    .on_variant = on_variant,
    .user_data = search,
  };
  self->batch.seed++;

  self->search = search;
  g_clear_pointer (&self->why_not, g_free);
  self->pulse_id = g_timeout_add (PULSE_MS, on_pulse, self);
  pb_job_start (&self->job, &kind, search, self);
  g_signal_emit (self, changed_signal, 0);
}

void
pb_suggester_stop (PbSuggester *self)
{
  end_search (self);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
pb_suggester_is_searching (PbSuggester *self)
{
  return self->search != NULL;
}

int
pb_suggester_count_runs (PbSuggester *self)
{
  return self->job != NULL ? pb_job_get_progress (self->job) : 0;
}

const PbReading *
pb_suggester_get_original (PbSuggester *self)
{
  return self->has_original ? &self->original : NULL;
}

const GPtrArray *
pb_suggester_get_variants (PbSuggester *self)
{
  return self->variants;
}

guint
pb_suggester_count_broken_tests (PbSuggester *self, guint index)
{
  return g_array_index (self->broken_tests, guint, index);
}

const char *
pb_suggester_get_why_not (PbSuggester *self)
{
  return self->why_not;
}

gboolean
pb_suggester_is_refused (PbSuggester *self)
{
  return self->is_refused;
}
