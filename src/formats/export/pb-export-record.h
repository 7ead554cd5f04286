/* The hidden file in an exported folder that says which pack wrote which bytes, and in what order.
 *
 * It may ship with a game, so it names no folder: a pack is known by a hash of the way to its file.
 * Anyone can edit it, so it is trusted with no file that an export would not make.
 */

#pragma once

#include "pb-json.h"

#define PB_EXPORT_RECORD ".playbench-export"

/* The pack that an export is of, as far as a later one can know it again. */
typedef struct
{
  const char *path; /* optional: its file, or the file or folder that it was imported from */
  /* Optional: stands for a pack that has no file yet. It is recorded while @is_untitled, and known
   * again after the pack has got one. */
  const char *untitled_id;
  gboolean is_untitled;
} PbExportOwner;

typedef struct
{
  char *sha256;
  int position; /* of its level in the pack, from 1; 0 if there is none */
  char *format;
  /* Each of these may be NULL. */
  char *level_id;
  char *pack_name;
  char *pack_file; /* without its folder */
  char *source_sha256;
  char *untitled_id;
} PbRecordEntry;

/* An entry with only the owner's part filled in. @folder must exist, and @owner may be NULL. */
PbRecordEntry *pb_record_entry_new (const char *folder,
                                    const PbExportOwner *owner,
                                    const char *pack_name,
                                    const char *format);
/* A copy of @entry for a file with @bytes. */
PbRecordEntry *pb_record_entry_for_file (const PbRecordEntry *entry,
                                         GBytes *bytes,
                                         const char *level_id,
                                         int position);
void pb_record_entry_free (PbRecordEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbRecordEntry, pb_record_entry_free)

/* Whether the file at @path still has the bytes that were recorded. */
gboolean pb_record_entry_is_current (const PbRecordEntry *entry, const char *path);

/* Whether @name is that of a file directly in a folder, and not hidden. */
gboolean pb_export_record_may_name (const char *name);

/* A GHashTable of PbRecordEntry by file name, for the plain files that are still in @folder. A
 * record that is missing or damaged has none. */
GHashTable *pb_export_record_read (const char *folder);
GBytes *pb_export_record_write (GHashTable *record);

/* Puts the @paths of files in @folder that one pack wrote together and in that pack's order, where
 * the first of them stood. */
void pb_export_record_sort (const char *folder, GPtrArray *paths);
