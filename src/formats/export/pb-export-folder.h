/* An export's files in a folder that may hold other packs' files, and the user's own. */

#pragma once

#include "pb-export-record.h"
#include "pb-format.h"
#include "pb-output.h"

typedef struct
{
  char *name;
  GBytes *bytes;
  const char *level_id; /* NULL for a companion, which packs share */
  int position;         /* of the level in the pack, from 1 */
  PbSourceFile own;     /* what its levels were read from, if that had this name */
} PbExportFile;

typedef struct
{
  const char *format_id;
  const char *pack_name;
  const PbExportOwner *owner; /* may be NULL */
  const GArray *files;        /* PbExportFile */
  gboolean is_partial;        /* of some of the pack's levels, so no file is stale */
} PbFolderExport;

/* The files that an earlier export of a pack wrote to a folder, for levels that it has no more. */
typedef struct
{
  guint n_removed;
  guint n_kept; /* because someone has changed them since */
} PbStaleFiles;

/* Without the user's consent it replaces only what this pack wrote and nobody has edited since. */
gboolean pb_export_folder_write (const PbFolderExport *export,
                                 const PbOutput *output,
                                 PbStaleFiles *stale,
                                 GError **error);
