#include "pb-file.h"
#include "pb-games.h"
#include "pb-import.h"
#include "pb-text.h"
#include "playbench-private.h"

static PlaybenchPack *
finish_reading (const PbImport *import, const GError *failure, char **error)
{
  PlaybenchPack *pack;

  if (import == NULL)
    {
      pb_library_report (failure, error);
      return NULL;
    }

  pack = g_new (PlaybenchPack, 1);
  pack->pack = pb_pack_ref (import->pack);
  return pack;
}

PlaybenchPack *
playbench_pack_load (const char *path, char **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (PbImport) import = NULL;

  g_return_val_if_fail (path != NULL, NULL);

  pb_library_init ();
  import = pb_import_path (pb_games, path, &failure);
  return finish_reading (import, failure, error);
}

PlaybenchPack *
playbench_pack_parse (const char *bytes, size_t length, char **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (PbImport) import = NULL;
  g_autofree char *text = NULL;

  g_return_val_if_fail (bytes != NULL, NULL);

  pb_library_init ();
  if (pb_file_check_size (length, &failure))
    text = pb_text_decode (bytes, length, &failure);
  if (text != NULL)
    import = pb_import_text (pb_games, text, NULL, &failure);
  return finish_reading (import, failure, error);
}

void
playbench_pack_free (PlaybenchPack *pack)
{
  if (pack != NULL)
    pb_pack_unref (pack->pack);
  g_free (pack);
}

const char *
playbench_pack_get_game (const PlaybenchPack *pack)
{
  return pb_pack_get_game (pack->pack)->id;
}

const char *
playbench_pack_get_name (const PlaybenchPack *pack)
{
  return pb_pack_get_name (pack->pack);
}

int
playbench_pack_count_levels (const PlaybenchPack *pack)
{
  return (int) pb_pack_get_length (pack->pack);
}

int
playbench_pack_find_level (const PlaybenchPack *pack, const char *id)
{
  return pb_pack_find (pack->pack, id);
}

char *
playbench_pack_dup_level (const PlaybenchPack *pack, int index)
{
  g_autoptr (JsonNode) level = NULL;

  if (index < 0 || index >= playbench_pack_count_levels (pack))
    return NULL;

  level = pb_level_to_json_in_version (pb_pack_get_level (pack->pack, index),
                                       pb_pack_get_version (pack->pack));
  return pb_json_write_line (level);
}
