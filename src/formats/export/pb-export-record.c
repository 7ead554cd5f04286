#include "pb-export-record.h"

#include "pb-file.h"

#include <stdlib.h>
#include <string.h>

/* The way from @folder to @path, which stays the same in another clone. NULL for a pipe, through
 * which any pack may come. */
static char *
dup_relative_path (const char *folder, const char *path)
{
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autofree char *real_path = realpath (path, NULL);
  g_autoptr (GString) way = g_string_new (NULL);
  g_auto (GStrv) from = NULL;
  g_auto (GStrv) to = NULL;
  g_autofree char *rest = NULL;
  guint n_shared = 0;

  if (real_folder == NULL || real_path == NULL
      || !g_file_test (real_path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR))
    return NULL;

  from = g_strsplit (real_folder, "/", -1);
  to = g_strsplit (real_path, "/", -1);
  while (from[n_shared] != NULL && g_strcmp0 (from[n_shared], to[n_shared]) == 0)
    n_shared++;
  for (guint i = n_shared; from[i] != NULL; i++)
    g_string_append (way, "../");

  rest = g_strjoinv ("/", to + n_shared);
  return g_utf8_make_valid (g_string_append (way, rest)->str, -1);
}

PbRecordEntry *
pb_record_entry_new (const char *folder,
                     const PbExportOwner *owner,
                     const char *pack_name,
                     const char *format)
{
  PbRecordEntry *entry = g_new0 (PbRecordEntry, 1);
  g_autofree char *way = owner != NULL && owner->path != NULL
                           ? dup_relative_path (folder, owner->path)
                           : NULL;

  entry->format = g_strdup (format);
  if (*pack_name != '\0')
    entry->pack_name = g_strdup (pack_name);
  if (way != NULL)
    entry->source_sha256 = g_compute_checksum_for_string (G_CHECKSUM_SHA256, way, -1);
  if (way != NULL && g_file_test (owner->path, G_FILE_TEST_IS_REGULAR))
    entry->pack_file = g_path_get_basename (way);
  if (owner != NULL && owner->is_untitled)
    entry->untitled_id = g_strdup (owner->untitled_id);
  return entry;
}

PbRecordEntry *
pb_record_entry_for_file (const PbRecordEntry *entry,
                          GBytes *bytes,
                          const char *level_id,
                          int position)
{
  PbRecordEntry *copy = g_new (PbRecordEntry, 1);

  *copy = (PbRecordEntry){
    .sha256 = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes),
    .level_id = g_strdup (level_id),
    .position = position,
    .format = g_strdup (entry->format),
    .pack_name = g_strdup (entry->pack_name),
    .pack_file = g_strdup (entry->pack_file),
    .source_sha256 = g_strdup (entry->source_sha256),
    .untitled_id = g_strdup (entry->untitled_id),
  };
  return copy;
}

void
pb_record_entry_free (PbRecordEntry *entry)
{
  g_free (entry->sha256);
  g_free (entry->format);
  g_free (entry->level_id);
  g_free (entry->pack_name);
  g_free (entry->pack_file);
  g_free (entry->source_sha256);
  g_free (entry->untitled_id);
  g_free (entry);
}

gboolean
pb_record_entry_is_current (const PbRecordEntry *entry, const char *path)
{
  g_autofree char *hash = pb_file_dup_sha256 (path, NULL);

  return hash != NULL && g_strcmp0 (hash, entry->sha256) == 0;
}

/* Reading and writing */

static char *
dup_member (JsonNode *json, const char *key)
{
  return g_strdup (pb_json_text (pb_json_get (json, key)));
}

static PbRecordEntry *
read_entry (JsonNode *json)
{
  PbRecordEntry *entry = g_new (PbRecordEntry, 1);
  JsonNode *position = pb_json_get (json, "position");
  const char *way = pb_json_text (pb_json_get (json, "source"));

  *entry = (PbRecordEntry){
    .sha256 = dup_member (json, "sha256"),
    .position =
      pb_json_is_number (position) ? (int) CLAMP (json_node_get_double (position), 0, G_MAXINT) : 0,
    .format = dup_member (json, "format"),
    .level_id = dup_member (json, "level"),
    .pack_name = dup_member (json, "pack"),
    .pack_file = dup_member (json, "packFile"),
    .source_sha256 = dup_member (json, "sourceSha256"),
    .untitled_id = dup_member (json, "untitledId"),
  };

  /* A record may have the way itself, as version 0.1.0 wrote it. */
  if (way != NULL && entry->source_sha256 == NULL)
    entry->source_sha256 = g_compute_checksum_for_string (G_CHECKSUM_SHA256, way, -1);
  if (way != NULL && entry->pack_file == NULL && g_str_has_suffix (way, ".json"))
    entry->pack_file = g_path_get_basename (way);
  return entry;
}

gboolean
pb_export_record_may_name (const char *name)
{
  return name[0] != '\0' && name[0] != '.' && strpbrk (name, "/\\") == NULL;
}

GHashTable *
pb_export_record_read (const char *folder)
{
  GHashTable *record = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                              (GDestroyNotify) pb_record_entry_free);
  g_autofree char *record_path = g_build_filename (folder, PB_EXPORT_RECORD, NULL);
  g_autoptr (JsonNode) json = pb_file_is_plain (record_path) ? pb_file_read_json (record_path, NULL)
                                                             : NULL;
  PbJsonMembers members = pb_json_members (pb_json_get (json, "files"));
  const char *name;
  JsonNode *entry;

  while (pb_json_next (&members, &name, &entry))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (pb_export_record_may_name (name) && pb_file_is_plain (path))
        g_hash_table_insert (record, g_strdup (name), read_entry (entry));
    }
  return record;
}

static void
set_member (JsonNode *json, const char *key, const char *text)
{
  if (text != NULL)
    pb_json_set (json, key, pb_json_string (text));
}

static JsonNode *
write_entry (const PbRecordEntry *entry)
{
  JsonNode *json = pb_json_object ();

  set_member (json, "format", entry->format);
  set_member (json, "pack", entry->pack_name);
  set_member (json, "packFile", entry->pack_file);
  set_member (json, "sourceSha256", entry->source_sha256);
  set_member (json, "untitledId", entry->untitled_id);
  set_member (json, "level", entry->level_id);
  if (entry->position > 0)
    pb_json_set (json, "position", pb_json_int (entry->position));
  set_member (json, "sha256", entry->sha256);
  return json;
}

/* By name, so that the same folder has the same record whichever export came last. */
GBytes *
pb_export_record_write (GHashTable *record)
{
  g_autoptr (JsonNode) json = pb_json_object ();
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (record), (GCompareFunc) strcmp);
  JsonNode *files = pb_json_set (json, "files", pb_json_object ());
  char *text;

  for (const GList *name = names; name != NULL; name = name->next)
    pb_json_set (files, name->data, write_entry (g_hash_table_lookup (record, name->data)));
  text = pb_json_write (json);
  return g_bytes_new_take (text, strlen (text));
}

/* Order */

typedef struct
{
  char *path;
  guint start; /* where the first file of its pack stood */
  int position;
} Place;

static int
compare_places (gconstpointer a, gconstpointer b)
{
  const Place *place_a = a;
  const Place *place_b = b;

  if (place_a->start != place_b->start)
    return place_a->start < place_b->start ? -1 : 1;
  return place_a->position - place_b->position;
}

static const char *
identify_pack (const PbRecordEntry *entry)
{
  if (entry->source_sha256 != NULL)
    return entry->source_sha256;
  return entry->untitled_id != NULL ? entry->untitled_id : "";
}

void
pb_export_record_sort (const char *folder, GPtrArray *paths)
{
  g_autoptr (GHashTable) record = pb_export_record_read (folder);
  g_autoptr (GHashTable) starts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (Place));

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *name = g_path_get_basename (paths->pdata[i]);
      const PbRecordEntry *entry = g_hash_table_lookup (record, name);
      Place place = { paths->pdata[i], i, entry != NULL ? entry->position : 0 };
      gpointer start;

      if (place.position > 0
          && g_hash_table_lookup_extended (starts, identify_pack (entry), NULL, &start))
        place.start = GPOINTER_TO_UINT (start);
      else if (place.position > 0)
        g_hash_table_insert (starts, (gpointer) identify_pack (entry), GUINT_TO_POINTER (i));
      g_array_append_val (places, place);
    }

  g_array_sort (places, compare_places);
  for (guint i = 0; i < paths->len; i++)
    paths->pdata[i] = g_array_index (places, Place, i).path;
}
