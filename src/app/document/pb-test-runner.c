#include "pb-test-runner.h"

#include "pb-job.h"

typedef struct
{
  PbLevel *level;
  PbLevelFacts *facts; /* for the main thread only */
  GPtrArray *failures; /* NULL unless all its tests have run */
} Subject;

typedef struct
{
  GArray *subjects;
  /* Not the job's own, so that the next round waits for this one to end. A held key would otherwise
   * start threads faster than they stop. */
  GCancellable *cancellable;
} Round;

struct _PbTestRunner
{
  PbDocument *document;
  PbJob *job;
  const Round *round; /* of the job */
};

static void start_round (PbTestRunner *self);

static void
subject_clear (gpointer data)
{
  Subject *subject = data;

  pb_level_unref (subject->level);
  pb_level_facts_unref (subject->facts);
  g_clear_pointer (&subject->failures, g_ptr_array_unref);
}

static gboolean
test_subject (int index, gpointer user_data, GError **error)
{
  const Round *round = user_data;
  Subject *subject = &g_array_index (round->subjects, Subject, index);

  subject->failures = pb_level_run_tests (subject->level, round->cancellable);
  return TRUE;
}

static void
round_run (gpointer data, PbWork *work, GError **error)
{
  Round *round = data;

  pb_work_for_each (&(PbWork){ round->cancellable }, (int) round->subjects->len, test_subject,
                    round, NULL);
}

static void
round_done (gpointer owner, gpointer data, const GError *error)
{
  PbTestRunner *self = owner;
  const Round *round = data;

  for (guint i = 0; i < round->subjects->len; i++)
    {
      const Subject *subject = &g_array_index (round->subjects, Subject, i);

      if (subject->failures != NULL)
        pb_level_facts_set_failures (subject->facts, subject->failures);
    }

  start_round (self);
  pb_document_notify_tests (self->document);
}

static void
round_free (gpointer data)
{
  g_autofree Round *round = data;

  g_array_unref (round->subjects);
  g_object_unref (round->cancellable);
}

static gboolean
needs_testing (PbLevelItem *item)
{
  return item != NULL && !pb_level_item_is_tested (item);
}

static void
add_if_untested (GArray *subjects, PbLevelItem *item)
{
  if (needs_testing (item))
    g_array_append_vals (subjects,
                         &(Subject[]){ { pb_level_ref (pb_level_item_get_level (item)),
                                         pb_level_facts_ref (pb_level_item_get_facts (item)) } },
                         1);
}

static void
start_round (PbTestRunner *self)
{
  static const PbJobKind job = { round_run, round_done, round_free };
  g_autoptr (GArray) subjects = g_array_new (FALSE, FALSE, sizeof (Subject));
  Round *round;

  g_array_set_clear_func (subjects, subject_clear);
  add_if_untested (subjects, pb_document_get_item (self->document));
  if (subjects->len == 0)
    for (guint i = 0; i < pb_document_get_length (self->document); i++)
      add_if_untested (subjects, pb_document_get_item_at (self->document, i));
  if (subjects->len == 0)
    return;

  round = g_new (Round, 1);
  *round = (Round){ g_steal_pointer (&subjects), g_cancellable_new () };
  self->round = round;
  pb_job_start (&self->job, &job, round, self);
}

static void
on_document_changed (PbTestRunner *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);

  if (self->job == NULL)
    start_round (self);
  else if (needs_testing (item)
           && pb_level_item_get_facts (item)
                != g_array_index (self->round->subjects, Subject, 0).facts)
    g_cancellable_cancel (self->round->cancellable);
}

void
pb_test_runner_free (PbTestRunner *self)
{
  g_signal_handlers_disconnect_by_data (self->document, self);
  if (self->job != NULL)
    g_cancellable_cancel (self->round->cancellable);
  pb_job_cancel (&self->job);
  g_object_unref (self->document);
  g_free (self);
}

PbTestRunner *
pb_test_runner_new (PbDocument *document)
{
  PbTestRunner *self = g_new0 (PbTestRunner, 1);

  self->document = g_object_ref (document);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_document_changed), self);
  start_round (self);
  return self;
}
