/* Reading and replacing files. Errors begin with the file's name. */

#pragma once

#include "pb-json.h"

#include <glib/gstdio.h>

/* After the whole name of a pack's file, for the one that keeps its testers' results. */
#define PB_RESULTS_STORE_SUFFIX ".playtests"

/* The bytes of a file or pipe, within the size limit. */
GBytes *pb_file_read (const char *path, GError **error);
/* The same as UTF-8, by pb_text_decode(). */
char *pb_file_read_text (const char *path, GError **error);
JsonNode *pb_file_read_json (const char *path, GError **error);

/* Replaces @path atomically: after any failure or crash it holds all its old bytes or all the new.
 * A symbolic link is followed, and the file keeps its permissions. */
gboolean pb_file_write (const char *path, const char *bytes, gsize length, GError **error);

/* The same in two steps, so that a caller can still draw back after the slow one.
 * Freeing a staged file that was not committed leaves no trace. */
typedef struct _PbStagedFile PbStagedFile;

PbStagedFile *pb_file_stage (const char *path, const char *bytes, gsize length, GError **error);
/* Keeps the file that is about to be replaced at pb_file_dup_backup_path(). */
gboolean pb_staged_file_keep_old (PbStagedFile *staged, GError **error);
gboolean pb_staged_file_commit (PbStagedFile *staged, GError **error);
void pb_staged_file_free (PbStagedFile *staged);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbStagedFile, pb_staged_file_free)

/* Writes a new file that is to replace @old (NULL for none) through to the disk, with that one's
 * owner and permissions, and closes @fd. After a failure errno is set. */
gboolean pb_file_fill (int fd, const GStatBuf *old, const char *bytes, gsize length);

/* Removes the temporary files that writers which were killed long ago left in the folder of @path.
 * It reads the whole folder. */
void pb_file_remove_leftovers (const char *path);

/* Where the chain of symbolic links at @path ends, whether or not a file is there. For a loop it
 * is NULL, and errno is set. */
char *pb_file_follow_links (const char *path);
/* NAME~, beside the file that @path leads to. */
char *pb_file_dup_backup_path (const char *path);
/* Whether @path is a file, and no link to one. */
gboolean pb_file_is_plain (const char *path);
/* Whether the file at @path has exactly @bytes. */
gboolean pb_file_holds (const char *path, GBytes *bytes);
/* The checksum of its bytes, in hexadecimal. */
char *pb_file_dup_sha256 (const char *path, GError **error);
/* Whether both exist and are one file, by whatever links. */
gboolean pb_file_same (const char *a, const char *b);
/* Whether writing @path would replace what was read from @source, a file or a folder of files. */
gboolean pb_file_replaces (const char *path, const char *source);
/* The paths in a folder, but for hidden files, backups and stored results, in the order of a file
 * manager: "2" comes before "10". */
GPtrArray *pb_file_list_folder (const char *path, GError **error);
/* The name of @path in UTF-8, without folder and extension. */
char *pb_file_dup_stem (const char *path);

gboolean pb_file_check_size (gsize length, GError **error);
void pb_file_prefix_error (GError **error, const char *path);
/* Reports errno as a failure to write @path. Returns FALSE. */
gboolean pb_file_fail_writing (GError **error, const char *path);
