#include "pb-level-item.h"

#include "pb-level-text.h"

#include <glib/gi18n.h>
#include <string.h>

struct _PbLevelItem
{
  GObject parent_instance;

  PbLevel *level;
  PbAnalysisCache *cache;
  PbAnalysisResult *stale; /* of the last earlier version that was played; may be NULL */

  PbLevelFacts *facts;
  PbAnalysisResult *result;
  gboolean was_tested; /* as of the last change */

  /* The last search and its answer, until the item changes: a list asks again after every edit. */
  char *search;
  gboolean matches;
};

G_DEFINE_FINAL_TYPE (PbLevelItem, pb_level_item, G_TYPE_OBJECT)

static guint changed_signal;

static void
pb_level_item_finalize (GObject *object)
{
  PbLevelItem *self = PB_LEVEL_ITEM (object);

  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->result, pb_analysis_result_release);
  g_clear_pointer (&self->stale, pb_analysis_result_release);
  g_clear_pointer (&self->cache, pb_analysis_cache_unref);
  g_clear_pointer (&self->facts, pb_level_facts_unref);
  g_free (self->search);

  G_OBJECT_CLASS (pb_level_item_parent_class)->finalize (object);
}

static void
pb_level_item_class_init (PbLevelItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_level_item_finalize;

  changed_signal = g_signal_new ("changed", PB_TYPE_LEVEL_ITEM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pb_level_item_init (PbLevelItem *self)
{
}

static void
emit_changed (PbLevelItem *self)
{
  g_clear_pointer (&self->search, g_free);
  self->was_tested = pb_level_item_is_tested (self);
  g_signal_emit (self, changed_signal, 0);
}

PbLevelItem *
pb_level_item_new (PbLevel *level, GHashTable *known, PbAnalysisCache *cache)
{
  PbLevelItem *self = g_object_new (PB_TYPE_LEVEL_ITEM, NULL);

  self->level = pb_level_ref (level);
  self->facts = pb_facts_table_dup (known, level);
  self->cache = pb_analysis_cache_ref (cache);
  self->was_tested = pb_level_item_is_tested (self);
  return self;
}

PbLevel *
pb_level_item_get_level (PbLevelItem *self)
{
  return self->level;
}

void
pb_level_item_set_level (PbLevelItem *self, PbLevel *level, GHashTable *known)
{
  g_autoptr (PbLevel) old = self->level;
  g_autoptr (PbLevelFacts) old_facts = NULL;

  self->level = pb_level_ref (level);
  if (old == level)
    return;

  if (!g_str_equal (pb_level_get_id (old), pb_level_get_id (level))
      || pb_level_is_endless (old) != pb_level_is_endless (level))
    g_clear_pointer (&self->stale, pb_analysis_result_release);
  else if (self->result != NULL && pb_analysis_result_has_runs (self->result))
    {
      g_clear_pointer (&self->stale, pb_analysis_result_release);
      self->stale = pb_analysis_result_hold (self->result);
    }

  old_facts = self->facts;
  self->facts = pb_facts_table_dup (known, level);
  if (self->facts != old_facts)
    g_clear_pointer (&self->result, pb_analysis_result_release);
  emit_changed (self);
}

PbLevelFacts *
pb_level_item_get_facts (PbLevelItem *self)
{
  return self->facts;
}

const PbReport *
pb_level_item_get_report (PbLevelItem *self)
{
  return pb_level_facts_get_report (self->facts);
}

/* Results are shared by levels that play alike, and in which the same parts are not played. */
static PbAnalysisResult *
hold_result (PbLevelItem *self)
{
  g_autoptr (GString) key = g_string_new (pb_level_facts_get_hash (self->facts));

  for (guint i = 0; i < pb_level_count_not_played (self->level); i++)
    g_string_append_printf (key, "\n%s", pb_level_get_not_played (self->level, i));
  return pb_analysis_cache_hold (self->cache, key->str);
}

PbAnalysisResult *
pb_level_item_get_analysis (PbLevelItem *self)
{
  if (self->result == NULL)
    self->result = hold_result (self);
  return self->result;
}

PbTally
pb_level_item_get_bot_tally (PbLevelItem *self, PbBotIndex bot)
{
  PbTally tally = *pb_analysis_result_get_tally (pb_level_item_get_analysis (self), bot);

  if (tally.undecided > 0 && pb_level_item_get_standing (self) == PB_STANDING_IMPOSSIBLE)
    {
      tally.losses += tally.undecided;
      tally.undecided = 0;
    }
  return tally;
}

PbTally
pb_level_item_get_stale_tally (PbLevelItem *self, PbBotIndex bot)
{
  return self->stale != NULL ? *pb_analysis_result_get_tally (self->stale, bot) : (PbTally){ 0 };
}

void
pb_level_item_notify_analysis (PbLevelItem *self, const PbAnalysisResult *result)
{
  if (self->result == result)
    emit_changed (self);
}

void
pb_level_item_notify_measure (PbLevelItem *self)
{
  emit_changed (self);
}

gboolean
pb_level_item_is_tested (PbLevelItem *self)
{
  return pb_level_facts_are_tested (self->facts);
}

void
pb_level_item_notify_tests (PbLevelItem *self)
{
  if (self->was_tested != pb_level_item_is_tested (self))
    emit_changed (self);
}

PbSeverity
pb_level_item_get_severity (PbLevelItem *self)
{
  const PbReport *report = pb_level_item_get_report (self);
  PbSeverity severity = pb_problems_severity (report->problems);

  return report->n_failed > 0 ? MAX (severity, PB_SEVERITY_ERROR) : severity;
}

PbStanding
pb_level_item_get_standing (PbLevelItem *self)
{
  if (pb_level_item_get_severity (self) == PB_SEVERITY_FATAL)
    return PB_STANDING_UNPLAYABLE;
  return pb_analysis_result_get_standing (pb_level_item_get_analysis (self), self->level);
}

char *
pb_level_item_dup_verdict (PbLevelItem *self)
{
  const PbReport *report = pb_level_item_get_report (self);
  PbSeverity severity = pb_problems_severity (report->problems);
  const char *standing = pb_standing_get_label (pb_level_item_get_standing (self));

  if (severity >= PB_SEVERITY_ERROR)
    return g_strdup_printf (_ ("%s, errors"), standing);
  if (report->n_failed > 0)
    return g_strdup_printf (_ ("%s, failing tests"), standing);
  if (!pb_level_item_is_tested (self))
    return g_strdup_printf (_ ("%s, testing"), standing);
  if (pb_level_count_not_played (self->level) > 0)
    return g_strdup_printf (_ ("%s, other rules"), standing);
  return severity == PB_SEVERITY_WARNING ? g_strdup_printf (_ ("%s, warnings"), standing)
                                         : g_strdup (standing);
}

static gboolean
words_match (PbLevelItem *self, const char *search)
{
  g_autofree char *tags = pb_level_dup_tags (self->level);
  g_autofree char *verdict = pb_level_item_dup_verdict (self);
  g_autofree char *words = g_strjoin (" ", pb_level_get_title (self->level),
                                      pb_level_get_id (self->level), tags, verdict, NULL);
  g_autofree char *title = g_utf8_casefold (pb_level_get_title (self->level), -1);
  g_autofree char *needle = g_utf8_casefold (search, -1);

  /* Within a name too, since not every language has spaces. */
  return g_str_match_string (search, words, TRUE) || strstr (title, needle) != NULL;
}

gboolean
pb_level_item_matches (PbLevelItem *self, const char *search)
{
  if (g_strcmp0 (self->search, search) != 0)
    {
      g_free (self->search);
      self->search = g_strdup (search);
      self->matches = words_match (self, search);
    }
  return self->matches;
}
