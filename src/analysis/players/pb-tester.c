#include "pb-gzip.h"
#include "pb-results-private.h"

#include <glib/gi18n-lib.h>

#define N_ID_CHARACTERS 4

PbPlayedVersion *
pb_played_version_new (const PbLevel *level, const char *id)
{
  PbPlayedVersion *version = g_atomic_rc_box_new0 (PbPlayedVersion);

  version->level = pb_level_with_text (level, "id", id);
  version->hash = g_strdup (pb_level_get_complete_hash (level));
  version->is_playable = pb_level_check_playable (level, NULL);
  return version;
}

static void
version_clear (gpointer data)
{
  PbPlayedVersion *version = data;

  pb_level_unref (version->level);
  g_free (version->hash);
}

void
pb_played_version_unref (PbPlayedVersion *version)
{
  g_atomic_rc_box_release_full (version, version_clear);
}

static void
run_clear (gpointer data)
{
  PbTesterRun *run = data;

  g_free (run->id);
  g_free (run->level_id);
  g_clear_pointer (&run->version, pb_played_version_unref);
  g_clear_pointer (&run->started_at, g_date_time_unref);
  g_clear_pointer (&run->events, g_array_unref);
  g_free (run->packed_script);
}

void
pb_tester_run_unref (PbTesterRun *run)
{
  g_atomic_rc_box_release_full (run, run_clear);
}

JsonNode *
pb_tester_run_dup_script (const PbTesterRun *run)
{
  g_autofree char *text = pb_gzip_decode_text (run->packed_script, NULL);

  return pb_json_parse (text, NULL);
}

static const char *
describe_ending (PbEnding ending)
{
  static const char *const labels[PB_N_ENDINGS] = {
    [PB_ENDING_WON] = N_ ("Won"),
    [PB_ENDING_LOST] = N_ ("Lost"),
    [PB_ENDING_GAVE_UP] = N_ ("Gave up"),
    [PB_ENDING_HALTED] = N_ ("Halted"),
    [PB_ENDING_UNFINISHED] = N_ ("Unfinished"),
  };

  return _ (labels[ending]);
}

static void
review_clear (gpointer data)
{
  PbReview *review = data;

  g_free (review->level_id);
  g_free (review->hash);
  g_free (review->comment);
  g_clear_pointer (&review->at, g_date_time_unref);
}

void
pb_review_unref (PbReview *review)
{
  g_atomic_rc_box_release_full (review, review_clear);
}

int
pb_compare_times (GDateTime *a, GDateTime *b)
{
  return a != NULL && b != NULL ? g_date_time_compare (a, b) : (a != NULL) - (b != NULL);
}

PbTester *
pb_tester_new (const char *id, const char *name)
{
  PbTester *tester = g_atomic_rc_box_new0 (PbTester);

  tester->id = g_strdup (id);
  tester->name = g_strdup (name);
  tester->runs = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_tester_run_unref);
  tester->reviews = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_review_unref);
  tester->unplayable_runs = pb_json_object ();
  tester->unplayable_versions = pb_json_object ();
  return tester;
}

static void
tester_clear (gpointer data)
{
  PbTester *tester = data;

  g_free (tester->id);
  g_free (tester->name);
  g_ptr_array_unref (tester->runs);
  g_ptr_array_unref (tester->reviews);
  json_node_unref (tester->unplayable_runs);
  json_node_unref (tester->unplayable_versions);
}

void
pb_tester_unref (PbTester *tester)
{
  g_atomic_rc_box_release_full (tester, tester_clear);
}

char *
pb_tester_dup_title (const PbTester *tester)
{
  g_autofree char *start = NULL;

  if (*tester->name != '\0')
    return g_strdelimit (g_strdup (tester->name), "\n\r\t", ' ');

  start = g_utf8_substring (tester->id, 0, MIN (N_ID_CHARACTERS, g_utf8_strlen (tester->id, -1)));
  /* Translators: stands for a tester who gave no name, as in “Tester 3fa9”. */
  return g_strdup_printf (_ ("Tester %s"), start);
}

/* Merging */

static gboolean
goes_further (const PbTesterRun *run, const PbTesterRun *other)
{
  if (run->outcome.time_ms != other->outcome.time_ms)
    return run->outcome.time_ms > other->outcome.time_ms;
  if (run->n_inputs != other->n_inputs)
    return run->n_inputs > other->n_inputs;
  return run->ending != PB_ENDING_UNFINISHED && other->ending == PB_ENDING_UNFINISHED;
}

/* @places has the index in @runs of each id. */
static void
add_runs (GPtrArray *runs, GHashTable *places, const GPtrArray *more, PbMergeCounts *counts)
{
  for (guint i = 0; i < more->len; i++)
    {
      PbTesterRun *run = more->pdata[i];
      gpointer place;

      if (!g_hash_table_lookup_extended (places, run->id, NULL, &place))
        {
          g_hash_table_insert (places, run->id, GUINT_TO_POINTER (runs->len));
          g_ptr_array_add (runs, g_atomic_rc_box_acquire (run));
          counts->new_runs++;
        }
      else if (goes_further (run, runs->pdata[GPOINTER_TO_UINT (place)]))
        {
          pb_tester_run_unref (runs->pdata[GPOINTER_TO_UINT (place)]);
          runs->pdata[GPOINTER_TO_UINT (place)] = g_atomic_rc_box_acquire (run);
          counts->longer_runs++;
        }
      else
        counts->known_runs++;
    }
}

/* @places has the index in @reviews of each version. */
static void
add_reviews (GPtrArray *reviews, GHashTable *places, const GPtrArray *more, PbMergeCounts *counts)
{
  for (guint i = 0; i < more->len; i++)
    {
      PbReview *review = more->pdata[i];
      g_autofree char *key = g_strjoin (" ", review->hash, review->level_id, NULL);
      gpointer place;

      if (!g_hash_table_lookup_extended (places, key, NULL, &place))
        {
          g_hash_table_insert (places, g_steal_pointer (&key), GUINT_TO_POINTER (reviews->len));
          g_ptr_array_add (reviews, g_atomic_rc_box_acquire (review));
          counts->new_reviews++;
        }
      else if (pb_compare_times (review->at,
                                 ((PbReview *) reviews->pdata[GPOINTER_TO_UINT (place)])->at)
               > 0)
        {
          pb_review_unref (reviews->pdata[GPOINTER_TO_UINT (place)]);
          reviews->pdata[GPOINTER_TO_UINT (place)] = g_atomic_rc_box_acquire (review);
          counts->new_reviews++;
        }
    }
}

static int
compare_starts (gconstpointer a, gconstpointer b)
{
  return pb_compare_times ((*(PbTesterRun *const *) a)->started_at,
                           (*(PbTesterRun *const *) b)->started_at);
}

/* A tester may change their name, and a later file has no fewer runs. */
static const char *
choose_name (const PbTester *tester, const PbTester *more)
{
  if (tester == NULL || *tester->name == '\0')
    return more->name;
  return *more->name != '\0' && more->runs->len >= tester->runs->len ? more->name : tester->name;
}

PbTester *
pb_tester_merge (const PbTester *tester, const PbTester *more, PbMergeCounts *counts)
{
  g_autoptr (GHashTable) runs = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) reviews = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  PbTester *merged = pb_tester_new (more->id, choose_name (tester, more));
  const PbTester *parts[] = { tester, more };

  for (guint i = tester != NULL ? 0 : 1; i < G_N_ELEMENTS (parts); i++)
    {
      PbMergeCounts ignored = { 0 };
      PbMergeCounts *part_counts = i == 1 && counts != NULL ? counts : &ignored;

      add_runs (merged->runs, runs, parts[i]->runs, part_counts);
      add_reviews (merged->reviews, reviews, parts[i]->reviews, part_counts);
      pb_json_merge (merged->unplayable_runs, parts[i]->unplayable_runs, NULL);
      pb_json_merge (merged->unplayable_versions, parts[i]->unplayable_versions, NULL);
    }
  g_ptr_array_sort (merged->runs, compare_starts);
  return merged;
}

char *
pb_tester_run_describe_ending (const PbTesterRun *run)
{
  const PbGame *game = pb_level_get_game (run->version->level);

  if (run->outcome.reason == PB_REASON_UNFINISHED)
    return g_strdup (describe_ending (run->ending));
  return g_strdup_printf (_ ("%s: %s"), describe_ending (run->ending),
                          _ (game->reasons[run->outcome.reason].label));
}
