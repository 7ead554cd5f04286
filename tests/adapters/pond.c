#include "pond.h"

void
write_file (const char *name, const char *text)
{
  g_free (test_write_file (name, text));
}

JsonNode *
read_json (const char *name)
{
  g_autofree char *path = test_temp_path (name);
  g_autofree char *text = test_read_file (path);

  return pb_json_parse (text, NULL);
}

void
edit_pack (const char *name, const char *key, const char *value)
{
  g_autoptr (JsonNode) before = read_json (name);
  g_autoptr (JsonNode) after = pb_json_with (before, key, test_json ("%s", value));
  g_autofree char *text = pb_json_write (after);

  write_file (name, text);
}

gboolean
exists (const char *name)
{
  g_autofree char *path = test_temp_path (name);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

void
import_ponds (void)
{
  write_file ("pond.lua", POND);
  write_file ("in/Pond_08.JSON", POND_FILE ("5"));
  write_file ("in/Pond_09.json", "\xef\xbb\xbf" POND_FILE ("6"));
  write_file ("in/Pond_09.json.meta", "fileFormatVersion: 2\n");
  assert_cli (0, "import", "in", "--adapter", "pond.lua", "-o", "pack.json");
}
