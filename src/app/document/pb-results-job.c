#include "pb-results-job.h"

#include "pb-summary.h"

#include <glib/gi18n.h>

PbResultsText *
pb_results_text_new (const char *path, char *text, gboolean is_table)
{
  PbResultsText *self = g_new (PbResultsText, 1);

  self->name = path != NULL ? g_filename_display_basename (path) : g_strdup (_ ("Pasted text"));
  self->text = text;
  self->is_table = is_table;
  return self;
}

void
pb_results_text_free (PbResultsText *text)
{
  g_free (text->name);
  g_free (text->text);
  g_free (text);
}

gboolean
pb_text_is_live_table (const char *text)
{
  g_autoptr (PbTablePreview) preview = pb_results_sniff (text) == PB_RESULTS_KIND_TABLE
                                         ? pb_table_preview_new (text, NULL)
                                         : NULL;

  return preview != NULL && pb_columns_check (&preview->guess, NULL);
}

PbResultsJob *
pb_results_job_new (GPtrArray *texts, PbPack *pack, PbResults *known)
{
  PbResultsJob *job = g_new (PbResultsJob, 1);

  *job = (PbResultsJob){
    .texts = texts,
    .pack = pb_pack_ref (pack),
    .known = pb_results_ref (known),
    .results = pb_results_new (pb_pack_get_game (pack)),
    .remarks = g_ptr_array_new_with_free_func (g_free),
    .errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free),
  };
  return job;
}

void
pb_results_job_free (PbResultsJob *job)
{
  g_ptr_array_unref (job->texts);
  pb_pack_unref (job->pack);
  pb_results_unref (job->known);
  pb_results_unref (job->results);
  g_ptr_array_unref (job->remarks);
  g_ptr_array_unref (job->errors);
  g_free (job);
}

static void
read_text (PbResultsJob *job, const PbResultsText *text, PbWork *work)
{
  GError *error = NULL;
  g_autoptr (PbResults) more = pb_results_read (text->text, text->name, job->pack, work,
                                                job->remarks, &error);
  g_autoptr (PbResults) before = NULL;

  if (more == NULL)
    {
      g_ptr_array_add (job->errors, error);
      return;
    }

  job->n_damaged += (int) pb_results_count_skipped (more);
  before = job->results;
  job->results = pb_results_merge (before, more, NULL);
}

typedef struct
{
  int current;
  int outdated;
} RunCounts;

static RunCounts
count_runs (PbResults *results, const PbPack *pack)
{
  g_autoptr (GPtrArray) summaries = pb_results_summarize (results, pack, NULL, NULL);
  RunCounts counts = { 0 };

  for (guint i = 0; i < summaries->len; i++)
    {
      const PbLevelSummary *summary = summaries->pdata[i];

      if (summary == NULL)
        continue;

      counts.current += (int) summary->current->runs->len;
      for (guint j = 0; j < summary->older->len; j++)
        counts.outdated += (int) ((const PbVersionSummary *) summary->older->pdata[j])->runs->len;
    }
  return counts;
}

void
pb_results_job_read (PbResultsJob *job, PbWork *work)
{
  g_autoptr (PbResults) all = NULL;
  RunCounts before;
  RunCounts after;

  for (guint i = 0; i < job->texts->len; i++)
    read_text (job, job->texts->pdata[i], work);

  all = pb_results_merge (job->known, job->results, &job->counts);
  before = count_runs (job->known, job->pack);
  after = count_runs (all, job->pack);
  job->n_outdated = after.outdated - before.outdated;
  job->n_unplaced = job->counts.new_runs - job->n_outdated - (after.current - before.current);
}

char *
pb_results_job_describe (const PbResultsJob *job)
{
  const PbMergeCounts *counts = &job->counts;
  GString *text = g_string_new (NULL);

  if (counts->new_runs == 0)
    g_string_append (text, _ ("No new runs"));
  else
    g_string_append_printf (text, ngettext ("%d new run", "%d new runs", counts->new_runs),
                            counts->new_runs);
  if (job->n_outdated > 0)
    g_string_append_printf (text, ngettext (" (%d outdated)", " (%d outdated)", job->n_outdated),
                            job->n_outdated);
  if (job->n_unplaced > 0)
    g_string_append_printf (text,
                            ngettext (" · %d of a level that this pack lacks",
                                      " · %d of levels that this pack lacks", job->n_unplaced),
                            job->n_unplaced);
  if (counts->longer_runs > 0)
    g_string_append_printf (text, _ (" · %d played further"), counts->longer_runs);
  if (counts->known_runs > 0)
    g_string_append_printf (text, _ (" · %d already known"), counts->known_runs);
  if (job->n_damaged > 0)
    g_string_append_printf (text, _ (" · %d damaged"), job->n_damaged);
  if (counts->new_reviews > 0)
    g_string_append_printf (text,
                            ngettext (" · %d new review", " · %d new reviews", counts->new_reviews),
                            counts->new_reviews);
  if (counts->new_tables > 0)
    g_string_append_printf (text,
                            ngettext (" · %d new table", " · %d new tables", counts->new_tables),
                            counts->new_tables);
  return g_string_free (text, FALSE);
}
