#include "pb-level-entry.h"

#include <string.h>

static char *
indent (const char *text)
{
  g_autoptr (GString) out = g_string_new (NULL);

  for (const char *line = text, *end; (end = strchr (line, '\n')) != NULL; line = end + 1)
    g_string_append_len (g_string_append (out, "\n    "), line, end - line);
  /* A copy, without the string's room to grow. */
  return g_strdup (out->str);
}

static PbLevelEntry *
write_entry (JsonNode *json)
{
  g_autofree char *text = pb_json_write (json);
  g_autofree char *as_deep_as_in_pack = g_strconcat ("[[", text, "]]", NULL);
  gsize n_values = pb_json_count_values (as_deep_as_in_pack);
  PbLevelEntry *entry = g_new0 (PbLevelEntry, 1);

  entry->text = indent (text);
  entry->length = strlen (entry->text);
  entry->is_readable = n_values > 0;
  entry->n_values = entry->is_readable ? n_values - 2 : 0; /* without the two lists around it */
  return entry;
}

PbLevelEntry *
pb_level_entry_new (const PbLevel *level)
{
  g_autoptr (JsonNode) json = pb_level_to_json (level);
  JsonNode *data = pb_json_get (json, "data");
  PbLevelEntry *entry = write_entry (json);

  if (pb_level_get_version (level) == 1)
    {
      g_autoptr (JsonNode) older = pb_json_with (
        json, "data", pb_data_to_version_1 (pb_level_get_game (level)->params, data));

      if (pb_json_get (older, "data") != data)
        entry->in_version_1 = write_entry (older);
    }
  return entry;
}

void
pb_level_entry_free (PbLevelEntry *entry)
{
  g_clear_pointer (&entry->in_version_1, pb_level_entry_free);
  g_free (entry->text);
  g_free (entry);
}
