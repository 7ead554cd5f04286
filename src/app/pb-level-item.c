#include "pb-level-item.h"

#include <glib/gi18n.h>
#include <string.h>

struct _PbLevelItem
{
  GObject parent_instance;

  PbLevel *level;
  PbReport *report;
};

G_DEFINE_FINAL_TYPE (PbLevelItem, pb_level_item, G_TYPE_OBJECT)

static guint changed_signal;

static void
pb_level_item_finalize (GObject *object)
{
  PbLevelItem *self = PB_LEVEL_ITEM (object);

  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->report, pb_report_free);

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

PbLevelItem *
pb_level_item_new (PbLevel *level)
{
  PbLevelItem *self = g_object_new (PB_TYPE_LEVEL_ITEM, NULL);

  self->level = pb_level_ref (level);
  return self;
}

PbLevel *
pb_level_item_get_level (PbLevelItem *self)
{
  return self->level;
}

void
pb_level_item_set_level (PbLevelItem *self, PbLevel *level)
{
  if (self->level == level)
    return;

  pb_level_unref (self->level);
  self->level = pb_level_ref (level);
  g_clear_pointer (&self->report, pb_report_free);
  g_signal_emit (self, changed_signal, 0);
}

const PbReport *
pb_level_item_get_report (PbLevelItem *self)
{
  if (self->report == NULL)
    self->report = pb_report_new (self->level);
  return self->report;
}

PbSeverity
pb_level_item_get_severity (PbLevelItem *self)
{
  const PbReport *report = pb_level_item_get_report (self);
  PbSeverity severity = pb_problems_severity (report->problems);

  return report->n_failed > 0 ? MAX (severity, PB_SEVERITY_ERROR) : severity;
}

const char *
pb_level_item_get_verdict (PbLevelItem *self)
{
  const PbReport *report = pb_level_item_get_report (self);
  PbSeverity severity = pb_problems_severity (report->problems);

  if (severity >= PB_SEVERITY_ERROR)
    return _ ("Errors");
  if (report->n_failed > 0)
    return _ ("Failing tests");
  return severity == PB_SEVERITY_WARNING ? _ ("Warnings") : _ ("OK");
}

char *
pb_level_dup_tags (const PbLevel *level)
{
  JsonNode *tags = pb_level_get_field (level, "tags");
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < pb_json_length (tags); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", pb_json_text (pb_json_at (tags, i)));
  return g_string_free (text, FALSE);
}

gboolean
pb_level_item_matches (PbLevelItem *self, const char *search)
{
  g_autofree char *tags = pb_level_dup_tags (self->level);
  g_autofree char *words = g_strjoin (" ", pb_level_get_title (self->level),
                                      pb_level_get_id (self->level), tags,
                                      pb_level_item_get_verdict (self), NULL);
  g_autofree char *title = g_utf8_casefold (pb_level_get_title (self->level), -1);
  g_autofree char *needle = g_utf8_casefold (search, -1);

  /* Within a name too, since not every language has spaces. */
  return g_str_match_string (search, words, TRUE) || strstr (title, needle) != NULL;
}
