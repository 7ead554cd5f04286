#include "pb-setup-job.h"

#include "pb-games.h"
#include "pb-progress.h"

void
pb_setup_reading_free (PbSetupReading *reading)
{
  g_clear_pointer (&reading->import, pb_import_free);
  g_free (reading->failure);
  g_ptr_array_unref (reading->problems);
  g_free (reading);
}

gboolean
pb_setup_reading_has_errors_at (const PbSetupReading *reading, guint index)
{
  return pb_problems_severity (reading->problems->pdata[index]) >= PB_SEVERITY_ERROR;
}

PbSetupJob *
pb_setup_job_new_first (const char *const *paths, const char *text)
{
  PbSetupJob *job = g_new0 (PbSetupJob, 1);

  job->paths = g_strdupv ((GStrv) paths);
  job->text = g_strdup (text);
  return job;
}

PbSetupJob *
pb_setup_job_new_revision (const PbFormat *format)
{
  PbSetupJob *job = g_new0 (PbSetupJob, 1);

  job->revised = format;
  return job;
}

PbSetupJob *
pb_setup_job_new (const PbFormatSetup *setup)
{
  PbSetupJob *job = g_new0 (PbSetupJob, 1);

  job->setup = pb_format_setup_copy (setup);
  return job;
}

/* The first choice is the usual cell, which is also how one looks that is not played. */
static const char *
find_contrast (const PbGuess *guess, const char *id)
{
  const PbQuestion *question = pb_guess_find_question (guess, id);

  if (question == NULL || question->section != PB_SECTION_CELLS || question->n_choices < 2
      || question->choices[1].picture == NULL)
    return NULL;
  return question->choices[question->answer == 1 ? 0 : 1].value;
}

PbSetupJob *
pb_setup_job_new_contrast (const PbFormatSetup *setup, const PbGuess *guess, const char *id)
{
  const char *value = find_contrast (guess, id);
  PbSetupJob *job;

  if (value == NULL)
    return NULL;

  job = pb_setup_job_new (setup);
  pb_format_setup_confirm (job->setup, guess);
  pb_format_setup_answer (job->setup, id, value);
  return job;
}

void
pb_setup_job_free (PbSetupJob *job)
{
  g_strfreev (job->paths);
  g_free (job->text);
  g_clear_pointer (&job->setup, pb_format_setup_free);
  g_clear_pointer (&job->guess, pb_guess_free);
  g_clear_pointer (&job->reading, pb_setup_reading_free);
  g_free (job);
}

static PbFormatSetup *
begin_setup (const PbSetupJob *job, GError **error)
{
  g_autoptr (PbExamples) given = job->paths != NULL
                                   ? pb_examples_read ((const char *const *) job->paths, error)
                                   : pb_examples_new_for_text (job->text, error);

  pb_adapters_rescan ();
  return given != NULL ? pb_format_setup_new (given, job->paths != NULL ? job->paths[0] : NULL)
                       : NULL;
}

static PbGuess *
make_guess (const PbFormatSetup *setup, GError **error)
{
  g_autofree char *id = setup->earlier_id != NULL ? g_strdup (setup->earlier_id)
                                                  : pb_adapters_make_id (setup->title);
  PbGuessRequest request = { .answers = setup->answers,
                             .id = id,
                             .title = *setup->title != '\0' ? setup->title : id };

  return pb_guess_new (pb_games, setup->examples, &request, error);
}

/* A draft lists its open questions as parts that are not played, and the dialog shows those. */
static PbProblems *
check_level (const PbGuess *guess, PbLevel *level)
{
  PbProblems *problems = pb_level_check (level);

  for (guint i = problems->len; guess->n_open > 0 && i-- > 0;)
    if (g_str_equal (((PbProblem *) problems->pdata[i])->code, "not-played"))
      g_ptr_array_remove_index (problems, i);
  return problems;
}

static PbSetupReading *
read_levels (const PbGuess *guess, const PbExamples *given)
{
  PbSetupReading *reading = g_new0 (PbSetupReading, 1);
  g_autoptr (GError) error = NULL;
  const PbPack *pack;

  reading->problems = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  reading->import = pb_guess_read_levels (pb_games, guess, given, &error);
  if (reading->import == NULL)
    {
      reading->failure = g_strdup (error->message);
      return reading;
    }

  pack = reading->import->pack;
  for (guint i = 0; i < pb_pack_get_length (pack) && pb_progress_report (1, NULL); i++)
    g_ptr_array_add (reading->problems, check_level (guess, pb_pack_get_level (pack, i)));
  return reading;
}

gboolean
pb_setup_job_run (PbSetupJob *job, PbWork *work, GError **error)
{
  pb_progress_watch (work->cancellable, NULL);
  if (job->setup == NULL)
    job->setup = job->revised != NULL ? pb_format_setup_new_revision (job->revised, error)
                                      : begin_setup (job, error);
  if (job->setup != NULL)
    job->guess = make_guess (job->setup, error);
  if (job->setup != NULL && job->guess != NULL)
    job->reading = read_levels (job->guess, job->setup->given);
  pb_progress_unwatch ();
  return job->guess != NULL;
}
