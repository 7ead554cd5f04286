#include "pb-disk-version.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-games.h"
#include "pb-import.h"
#include "pb-level-entry.h"
#include "pb-level-facts.h"
#include "pb-text.h"

#include <glib/gi18n.h>
#include <string.h>

char *
pb_disk_checksum (const char *bytes, gsize length)
{
  return g_compute_checksum_for_data (G_CHECKSUM_SHA1, (const guchar *) bytes, length);
}

static PbImport *
read_pack (const char *bytes, gsize length, const PbGame *game, GError **error)
{
  g_autofree char *text = pb_text_decode (bytes, length, error);
  g_autoptr (PbImport) import = NULL;
  const char *mark;

  if (text == NULL)
    return NULL;

  if ((mark = strstr (text, "\n<<<<<<< ")) != NULL || g_str_has_prefix (text, "<<<<<<< "))
    {
      pb_text_set_error (error, PB_ERROR_SYNTAX, text, mark != NULL ? mark + 1 : text,
                         _ ("a merge conflict is not resolved"));
      return NULL;
    }

  if ((import = pb_import_text (pb_games, text, NULL, error)) == NULL)
    return NULL;

  if (!import->is_pack || pb_pack_get_game (import->pack) != game)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_FORMAT, _ ("it is no longer a pack of %s"),
                   _ (game->title));
      return NULL;
    }
  return g_steal_pointer (&import);
}

static PbDiskState
compare (PbDiskVersion *version, GBytes *file, const char *checksum, const PbPack *saved)
{
  gsize length = g_bytes_get_size (file);
  const char *bytes = length > 0 ? g_bytes_get_data (file, NULL) : "";
  g_autofree char *expected = checksum == NULL ? pb_pack_write (saved, NULL) : NULL;
  g_autofree char *found = NULL;
  g_autoptr (PbImport) import = NULL;

  version->checksum = pb_disk_checksum (bytes, length);
  if (g_strcmp0 (version->checksum, checksum) == 0
      || (expected != NULL && strlen (expected) == length && memcmp (expected, bytes, length) == 0))
    return PB_DISK_SAME;

  import = read_pack (bytes, length, pb_pack_get_game (saved), &version->error);
  if (import == NULL)
    return PB_DISK_UNREADABLE;

  found = expected != NULL ? pb_pack_write (import->pack, NULL) : NULL;
  if (found != NULL && g_str_equal (found, expected))
    return PB_DISK_SAME;

  version->pack = pb_pack_ref (import->pack);
  version->remarks = g_ptr_array_ref (import->remarks);
  return PB_DISK_CHANGED;
}

PbDiskVersion *
pb_disk_version_read (const char *path, const char *checksum, const PbPack *saved)
{
  PbDiskVersion *version = g_new0 (PbDiskVersion, 1);
  g_autoptr (GBytes) file = NULL;

  /* Also where a folder has taken its place, or a pipe, which would never finish reading. */
  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    version->state = PB_DISK_MISSING;
  else if ((file = pb_file_read (path, &version->error)) == NULL)
    version->state = PB_DISK_UNREADABLE;
  else
    version->state = compare (version, file, checksum, saved);
  return version;
}

gboolean
pb_disk_has_other_version (const char *path, const char *checksum, const PbPack *saved)
{
  g_autoptr (GBytes) file = NULL;
  g_autofree char *found = NULL;

  if (!g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return FALSE;

  if (checksum == NULL)
    {
      g_autoptr (PbDiskVersion) version = pb_disk_version_read (path, NULL, saved);

      return version->state != PB_DISK_SAME;
    }

  if ((file = pb_file_read (path, NULL)) != NULL)
    found = pb_disk_checksum (g_bytes_get_data (file, NULL), g_bytes_get_size (file));
  return g_strcmp0 (found, checksum) != 0;
}

void
pb_disk_version_prepare (PbDiskVersion *version, const PbPack *shown)
{
  g_autoptr (GHashTable) by_text = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (PbPack) read = version->pack;

  if (read == NULL)
    return;

  for (guint i = 0; i < pb_pack_get_length (shown); i++)
    g_hash_table_insert (by_text,
                         pb_level_get_entry (pb_pack_get_level (shown, i), PB_NEWEST_VERSION)->text,
                         pb_pack_get_level (shown, i));

  version->facts = pb_facts_list_new ();
  for (guint i = 0; i < pb_pack_get_length (read); i++)
    {
      PbLevel *level = pb_pack_get_level (read, i);
      PbLevel *same = g_hash_table_lookup (by_text,
                                           pb_level_get_entry (level, PB_NEWEST_VERSION)->text);

      g_ptr_array_add (levels, same != NULL ? same : level);
      if (same == NULL)
        pb_facts_list_work_out (version->facts, level);
    }
  version->pack = pb_pack_with_levels (read, levels);
}

void
pb_disk_version_free (PbDiskVersion *version)
{
  g_clear_pointer (&version->remarks, g_ptr_array_unref);
  g_clear_pointer (&version->facts, g_ptr_array_unref);
  g_free (version->checksum);
  g_clear_pointer (&version->pack, pb_pack_unref);
  g_clear_error (&version->error);
  g_free (version);
}
