#include "pb-level-text.h"

#include "pb-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_SPREAD_PERCENT 5

char *
pb_level_dup_tags (const PbLevel *level)
{
  JsonNode *tags = pb_level_get_field (level, "tags");
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < pb_json_length (tags); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? ", " : "", pb_json_text (pb_json_at (tags, i)));
  return g_string_free (text, FALSE);
}

PbLevel *
pb_level_with_typed_tags (const PbLevel *level, const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, ",", -1);
  g_autoptr (JsonNode) tags = pb_json_array ();

  for (char **word = words; *word != NULL; word++)
    if (*g_strstrip (*word) != '\0')
      pb_json_add (tags, pb_json_string (*word));
  return pb_level_with_field (level, "tags",
                              pb_json_length (tags) > 0 ? g_steal_pointer (&tags) : NULL, NULL);
}

char *
pb_level_dup_target (const PbLevel *level)
{
  double low;
  double high;

  if (!pb_level_get_target (level, &low, &high))
    return g_strdup ("");
  return g_strdup_printf (_ ("%.4g–%.4g%%"), 100 * low, 100 * high);
}

static gboolean
parse_percent (const char *text, double *percent)
{
  return pb_text_parse_number (text, percent) && *percent >= 0 && *percent <= 100;
}

/* Not percent / 100 alone, which makes 0.5710000000000001 of 57.1. */
static double
to_rate (double percent)
{
  return round (percent * 100) / 10000;
}

PbLevel *
pb_level_with_typed_target (const PbLevel *level, const char *text)
{
  g_autofree char *bare = g_strstrip (g_strdelimit (g_strdup (text), "%", ' '));
  g_auto (GStrv) ends = g_regex_split_simple ("[-–]", bare, 0, 0);
  guint n_ends = g_strv_length (ends);
  double low;
  double high;

  if (*bare == '\0')
    return pb_level_with_field (level, "targetWinRate", NULL, NULL);
  if (n_ends > 2 || !parse_percent (ends[0], &low) || !parse_percent (ends[n_ends - 1], &high))
    return NULL;

  if (n_ends == 1)
    return pb_level_with_target (level, to_rate (low - DEFAULT_SPREAD_PERCENT),
                                 to_rate (high + DEFAULT_SPREAD_PERCENT));
  return pb_level_with_target (level, to_rate (low), to_rate (high));
}
