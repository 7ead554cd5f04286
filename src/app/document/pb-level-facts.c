#include "pb-level-facts.h"

#include "pb-analyzable.h"
#include "pb-curve.h"
#include "pb-keep.h"
#include "pb-level-entry.h"

#include <string.h>

struct _PbLevelFacts
{
  PbLevel *level;
  PbReport *report;
  gboolean are_tested;
  char *hash;
  GPtrArray *numbers;
  GBytes *fingerprint;
  gboolean knows_fingerprint;
};

PbLevelFacts *
pb_level_facts_new (PbLevel *level)
{
  PbLevelFacts *facts = g_rc_box_new0 (PbLevelFacts);

  facts->level = pb_level_ref (level);
  facts->are_tested = pb_level_count_tests (level) == 0;
  return facts;
}

PbLevelFacts *
pb_level_facts_ref (PbLevelFacts *facts)
{
  return g_rc_box_acquire (facts);
}

static void
facts_clear (gpointer pointer)
{
  PbLevelFacts *facts = pointer;

  pb_level_unref (facts->level);
  g_clear_pointer (&facts->report, pb_report_free);
  g_clear_pointer (&facts->fingerprint, g_bytes_unref);
  g_clear_pointer (&facts->numbers, g_ptr_array_unref);
  g_free (facts->hash);
}

void
pb_level_facts_unref (PbLevelFacts *facts)
{
  g_rc_box_release_full (facts, facts_clear);
}

/* Whether they are true of @level too, as they are after it is renamed. */
static gboolean
hold_for (const PbLevelFacts *facts, const PbLevel *level)
{
  return pb_level_get_body (facts->level) == pb_level_get_body (level)
         && pb_json_equal (pb_level_get_field (facts->level, "tests"),
                           pb_level_get_field (level, "tests"))
         && pb_json_equal (pb_level_get_field (facts->level, "notPlayed"),
                           pb_level_get_field (level, "notPlayed"))
         && (facts->level == level || (pb_keep_fits (facts->level) && pb_keep_fits (level)));
}

void
pb_level_facts_complete (PbLevelFacts *facts)
{
  pb_level_facts_get_report (facts);
  pb_level_facts_get_hash (facts);
  pb_level_facts_get_fingerprint (facts);
  pb_level_facts_get_numbers (facts);
  /* So that the first save is as quick as the later ones. */
  pb_level_get_entry (facts->level, PB_NEWEST_VERSION);
}

const PbReport *
pb_level_facts_get_report (PbLevelFacts *facts)
{
  if (facts->report == NULL)
    facts->report = pb_report_new_untested (facts->level);
  return facts->report;
}

gboolean
pb_level_facts_are_tested (const PbLevelFacts *facts)
{
  return facts->are_tested;
}

void
pb_level_facts_set_failures (PbLevelFacts *facts, GPtrArray *failures)
{
  pb_level_facts_get_report (facts);
  pb_report_set_failures (facts->report, failures);
  facts->are_tested = TRUE;
}

const char *
pb_level_facts_get_hash (PbLevelFacts *facts)
{
  if (facts->hash == NULL)
    facts->hash = pb_level_dup_hash (facts->level);
  return facts->hash;
}

/* A whole fingerprint is kilobytes long, and a search for duplicates reads every level's. */
static GBytes *
digest_fingerprint (const PbLevel *level)
{
  g_autoptr (GBytes) whole = pb_level_dup_fingerprint (level);
  char *digest;

  if (whole == NULL)
    return NULL;

  digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA1, whole);
  return g_bytes_new_take (digest, strlen (digest));
}

GBytes *
pb_level_facts_get_fingerprint (PbLevelFacts *facts)
{
  if (!facts->knows_fingerprint)
    facts->fingerprint = digest_fingerprint (facts->level);
  facts->knows_fingerprint = TRUE;
  return facts->fingerprint;
}

static GPtrArray *
list_notable_numbers (const PbLevel *level)
{
  const PbGame *game = pb_level_get_game (level);
  JsonNode *params = pb_level_get_params (level);
  g_autoptr (GPtrArray) keys = pb_params_list_numbers (game->params, params);
  GPtrArray *notable = g_ptr_array_new ();

  for (guint i = 0; i < keys->len; i++)
    {
      const char *key = keys->pdata[i];
      g_autofree char *outermost = g_strndup (key, strcspn (key, "."));
      PbParamFlags flags = pb_params_find (game->params, outermost)->flags;
      gboolean matters = !(flags & PB_PARAM_ADVANCED) || pb_json_lookup (params, key) != NULL
                         || g_strcmp0 (key, pb_level_get_tuned_key (level)) == 0;

      if (matters && !(flags & PB_PARAM_OWNED))
        g_ptr_array_add (notable, (gpointer) g_intern_string (key));
    }
  return notable;
}

const GPtrArray *
pb_level_facts_get_numbers (PbLevelFacts *facts)
{
  if (facts->numbers == NULL)
    facts->numbers = list_notable_numbers (facts->level);
  return facts->numbers;
}

GPtrArray *
pb_facts_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) pb_level_facts_unref);
}

void
pb_facts_list_work_out (GPtrArray *list, PbLevel *level)
{
  PbLevelFacts *facts = pb_level_facts_new (level);

  pb_level_facts_complete (facts);
  g_ptr_array_add (list, facts);
}

GHashTable *
pb_facts_table_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) pb_level_facts_unref);
}

/* By the body, which a level keeps when a pack gives it another id. */
void
pb_facts_table_add (GHashTable *table, PbLevelFacts *facts)
{
  g_hash_table_insert (table, (gpointer) pb_level_get_body (facts->level),
                       pb_level_facts_ref (facts));
}

PbLevelFacts *
pb_facts_table_dup (GHashTable *table, PbLevel *level)
{
  PbLevelFacts *facts = g_hash_table_lookup (table, pb_level_get_body (level));

  return facts != NULL && hold_for (facts, level) ? pb_level_facts_ref (facts)
                                                  : pb_level_facts_new (level);
}

GArray *
pb_level_list_changed_cells (const PbLevel *level, const PbLevel *other)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));
  GArray *cells = pb_cells_new ();

  if (analysis != NULL)
    analysis->compare (pb_level_get_body (level), pb_level_get_body (other), cells);
  for (guint i = cells->len; i-- > 0;)
    if (!pb_area_contains (pb_level_get_board (level), g_array_index (cells, PbCell, i)))
      g_array_remove_index (cells, i);
  return cells;
}
