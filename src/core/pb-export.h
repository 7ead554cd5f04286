/* Writes a pack for the game that will load it. */

#pragma once

#include "pb-format.h"
#include "pb-pack.h"

/* The format "pack": the pack without notes, targets and tests. */
extern const PbFormat pb_pack_format;

/* The formats that @game exports, pb_pack_format first. */
GPtrArray *pb_export_list_formats (const PbGame *game);
const PbFormat *pb_export_find_format (const PbGame *game, const char *id, GError **error);

/* An export that is complete in memory, and has been read back and compared. */
typedef struct _PbExport PbExport;

PbExport *pb_export_new (PbPack *pack, const PbFormat *format, GError **error);
void pb_export_free (PbExport *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbExport, pb_export_free)

/* "colours, tags and tests": what this pack has and the format cannot carry. NULL if nothing. */
char *pb_export_dup_losses (const PbExport *export);

typedef enum
{
  PB_EXPORT_WHOLE = 0,
  PB_EXPORT_PARTIAL = 1 << 0, /* of some of the pack's levels, so no file is stale */
} PbExportFlags;

/* The files that an earlier export of a pack wrote to a folder, for levels that it has no more. */
typedef struct
{
  guint n_removed;
  guint n_kept; /* because someone has changed them since */
} PbStaleFiles;

/* Fails if writing @path would replace @source (may be NULL), where a pack came from. */
gboolean pb_export_check_destination (const char *path, const char *source, GError **error);
/* Writes to @destination: a file, or a folder if the format has a file for each level. After a
 * failure, all is as it was. It never replaces @source (may be NULL), the file or folder that the
 * pack came from. Tells of the @stale files (may be NULL). */
gboolean pb_export_write (const PbExport *export,
                          const char *destination,
                          const char *source,
                          PbExportFlags flags,
                          PbStaleFiles *stale,
                          GError **error);
/* In translated sentences; NULL if there were none. */
char *pb_stale_files_describe (PbStaleFiles stale);
