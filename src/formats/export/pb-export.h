/* Writes a pack for the game that will load it. */

#pragma once

#include "pb-export-folder.h"
#include "pb-format.h"
#include "pb-losses.h"
#include "pb-output.h"

/* The format "pack": the pack with its defaults written out, and without notes, targets and tests.
 */
extern const PbFormat pb_pack_format;

/* The formats that @game exports, pb_pack_format first. */
GPtrArray *pb_export_list_formats (const PbGame *game);
const PbFormat *pb_export_find_format (const PbGame *game, const char *id, GError **error);

/* Whether an export of @pack in @format is a folder rather than one file. */
gboolean pb_export_writes_folder (const PbPack *pack, const PbFormat *format);
/* What @level would lose in @format, which is not pb_pack_format, as a level of @pack, whose files
 * it may need as a model. @returned, unless it is NULL, gets what was read back, if anything. */
PbLosses *pb_export_try_level (const PbPack *pack,
                               const PbFormat *format,
                               PbLevel *level,
                               PbLevel **returned,
                               GError **error);

/* An export that is complete in memory, and has been read back and compared. It is immutable and
 * reference-counted. */
typedef struct _PbExport PbExport;

/* The files of a folder are named by the pattern @names of pb-file-names.h, or with NULL as they
 * were when @format read them, and otherwise by their levels' ids. Unless @level_id is NULL, only
 * that level is exported, and no file is stale. */
PbExport *pb_export_new (PbPack *pack,
                         const PbFormat *format,
                         const char *names,
                         const char *level_id,
                         GError **error);
PbExport *pb_export_ref (PbExport *export);
void pb_export_unref (PbExport *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbExport, pb_export_unref)

/* The levels that are exported. */
PbPack *pb_export_get_pack (const PbExport *export);
/* The names of their files without extension, in the levels' order; none unless each level has
 * one. */
const GPtrArray *pb_export_get_stems (const PbExport *export);
/* What they have and the format cannot carry. */
const PbLosses *pb_export_get_losses (const PbExport *export);

/* What its format has to say, as translated strings. */
const GPtrArray *pb_export_get_remarks (const PbExport *export);
/* The indices (guint) of the levels whose files the adapter reads otherwise than it did when they
 * were opened. Such a level's file would change in more than the level's edits. */
const GArray *pb_export_get_outdated (const PbExport *export);

/* What an export did with the files that were there. */
typedef struct
{
  gboolean has_backup;
  PbStaleFiles stale;
} PbExportResult;

/* Writes a file, or a folder if the format has a file for each level. After a failure, all is as it
 * was. @owner and @result may be NULL. */
gboolean pb_export_write (const PbExport *export,
                          const PbOutput *output,
                          const PbExportOwner *owner,
                          PbExportResult *result,
                          GError **error);
/* In translated sentences; NULL if there is nothing to say. @path is the output's. */
char *pb_export_result_describe (const PbExportResult *result, const char *path);
