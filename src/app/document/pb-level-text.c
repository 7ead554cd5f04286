#include "pb-level-text.h"

#include "pb-measure-text.h"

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
pb_level_dup_target (const PbLevel *level, const PbMeasure *measure)
{
  PbInterval target;

  return pb_measure_get_target (measure, level, &target)
           ? pb_measure_format_target (measure, target)
           : g_strdup ("");
}

PbLevel *
pb_level_with_typed_target (const PbLevel *level, const PbMeasure *measure, const char *text)
{
  g_autofree char *bare = g_strstrip (g_strdup (text));
  g_autofree char *shown = pb_level_dup_target (level, measure);
  PbInterval target;

  /* What is shown may be rounded, and a single value would be read as a band. */
  if (g_str_equal (bare, shown))
    return pb_level_ref ((PbLevel *) level);
  if (*bare == '\0')
    return pb_measure_set_target (measure, level, NULL);
  return pb_measure_can_set_target (measure, level)
             && pb_measure_parse_target (measure, bare, &target)
           ? pb_measure_set_target (measure, level, &target)
           : NULL;
}
