#include "pb-export-folder.h"

#include "pb-file.h"
#include "pb-folder.h"
#include "pb-progress.h"

#include <stdlib.h>
#include <string.h>

/* The way from @folder to @path, which stays the same in another checkout. */
static char *
dup_relative_path (const char *folder, const char *path)
{
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autofree char *real_path = realpath (path, NULL);
  g_auto (GStrv) from = g_strsplit (real_folder != NULL ? real_folder : folder, "/", -1);
  g_auto (GStrv) to = g_strsplit (real_path != NULL ? real_path : path, "/", -1);
  g_autoptr (GString) way = g_string_new (NULL);
  g_autofree char *rest = NULL;
  guint n_shared = 0;

  while (from[n_shared] != NULL && g_strcmp0 (from[n_shared], to[n_shared]) == 0)
    n_shared++;
  for (guint i = n_shared; from[i] != NULL; i++)
    g_string_append (way, "../");

  rest = g_strjoinv ("/", to + n_shared);
  return g_utf8_make_valid (g_string_append (way, rest)->str, -1);
}

/* What the manifest says of each file, but for its hash. */
static JsonNode *
describe_origin (const PbExportFiles *files, const char *folder)
{
  JsonNode *origin = pb_json_object ();
  g_autofree char *source = files->source != NULL ? dup_relative_path (folder, files->source)
                                                  : NULL;

  pb_json_set (origin, "format", pb_json_string (files->format_id));
  if (*files->pack_name != '\0')
    pb_json_set (origin, "pack", pb_json_string (files->pack_name));
  if (source != NULL)
    pb_json_set (origin, "source", pb_json_string (source));
  return origin;
}

static gboolean
agree_on (JsonNode *a, JsonNode *b, const char *key)
{
  return pb_json_get (a, key) != NULL && pb_json_equal (pb_json_get (a, key), pb_json_get (b, key));
}

/* Several packs may share a folder. One that was renamed still has its file, and one that was moved
 * its name. */
static gboolean
has_origin (JsonNode *entry, JsonNode *origin)
{
  return agree_on (entry, origin, "format")
         && (agree_on (entry, origin, "source") || agree_on (entry, origin, "pack"));
}

static gboolean
is_plain_file (const char *path)
{
  return !g_file_test (path, G_FILE_TEST_IS_SYMLINK) && g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

/* Anyone can edit a manifest, so it is trusted with no name that an export would not make. */
static gboolean
is_exported_name (const char *name)
{
  return name[0] != '\0' && name[0] != '.' && strpbrk (name, "/\\") == NULL;
}

static gboolean
is_as_written (const char *path, JsonNode *entry)
{
  g_autoptr (GBytes) bytes = pb_file_read (path, NULL);
  g_autofree char *hash = bytes != NULL ? g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes)
                                        : NULL;

  return hash != NULL && g_strcmp0 (hash, pb_json_text (pb_json_get (entry, "sha256"))) == 0;
}

static JsonNode *
list_new_files (const PbExportFiles *files, JsonNode *origin)
{
  JsonNode *entries = pb_json_object ();

  for (guint i = 0; i < files->names->len; i++)
    {
      g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256,
                                                            files->contents->pdata[i]);

      pb_json_set (entries, files->names->pdata[i],
                   pb_json_with (origin, "sha256", pb_json_string (hash)));
    }
  return entries;
}

/* Removes what is stale of the old manifest's files, and carries those of other packs over into
 * @entries. A manifest that is missing or damaged lists nothing. */
static PbStaleFiles
sort_old_files (const PbExportFiles *files,
                const char *folder,
                JsonNode *origin,
                JsonNode *entries,
                PbFolderChange *change)
{
  g_autofree char *manifest_path = g_build_filename (folder, PB_EXPORT_MANIFEST, NULL);
  g_autoptr (JsonNode) manifest = is_plain_file (manifest_path)
                                    ? pb_file_read_json (manifest_path, NULL)
                                    : NULL;
  PbJsonMembers members = pb_json_members (pb_json_get (manifest, "files"));
  PbStaleFiles stale = { 0 };
  const char *name;
  JsonNode *entry;

  while (pb_json_next (&members, &name, &entry))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (pb_json_get (entries, name) != NULL || !is_exported_name (name) || !is_plain_file (path))
        continue;

      if ((files->flags & PB_EXPORT_PARTIAL) || !has_origin (entry, origin)
          || (files->source != NULL && pb_file_replaces (path, files->source)))
        pb_json_set (entries, name, json_node_ref (entry));
      else if (is_as_written (path, entry))
        {
          pb_folder_change_remove (change, name);
          stale.n_removed++;
        }
      else
        stale.n_kept++;
    }
  return stale;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (a, b);
}

/* By name, so that the same folder has the same manifest whichever export came last. */
static GBytes *
write_manifest (JsonNode *entries)
{
  g_autoptr (JsonNode) manifest = pb_json_object ();
  g_autoptr (GList) names = g_list_sort (json_object_get_members (json_node_get_object (entries)),
                                         compare_names);
  JsonNode *sorted = pb_json_set (manifest, "files", pb_json_object ());
  char *text;

  for (const GList *name = names; name != NULL; name = name->next)
    pb_json_set (sorted, name->data, json_node_ref (pb_json_get (entries, name->data)));
  text = pb_json_write (manifest);
  return g_bytes_new_take (text, strlen (text));
}

gboolean
pb_export_folder_write (const PbExportFiles *files,
                        const char *folder,
                        PbStaleFiles *stale,
                        GError **error)
{
  g_autoptr (PbFolderChange) change = pb_folder_change_new (folder, error);
  g_autoptr (JsonNode) origin = describe_origin (files, folder);
  g_autoptr (JsonNode) entries = list_new_files (files, origin);
  g_autoptr (GBytes) manifest = NULL;
  PbStaleFiles found;

  if (change == NULL)
    return FALSE;

  /* Removals go first: where case does not count, a stale "A.json" is the new "a.json". */
  found = sort_old_files (files, folder, origin, entries, change);
  for (guint i = 0; i < files->names->len; i++)
    if (!pb_progress_report ((double) i / files->names->len, error)
        || !pb_folder_change_write (change, files->names->pdata[i], files->contents->pdata[i],
                                    error))
      return FALSE;

  manifest = write_manifest (entries);
  if (!pb_folder_change_write (change, PB_EXPORT_MANIFEST, manifest, error)
      || !pb_folder_change_commit (change, error))
    return FALSE;

  if (stale != NULL)
    *stale = found;
  return TRUE;
}
