/* An export's files in their folder. A hidden manifest there records which export wrote which
 * bytes, so that the next one can tell its own leftovers from everyone else's files. */

#pragma once

#include "pb-export.h"

#define PB_EXPORT_MANIFEST ".playbench-export"

typedef struct
{
  const char *format_id;
  const char *pack_name;
  const char *source; /* may be NULL */
  const GPtrArray *names;
  const GPtrArray *contents; /* GBytes */
  PbExportFlags flags;
} PbExportFiles;

/* @stale may be NULL. */
gboolean pb_export_folder_write (const PbExportFiles *files,
                                 const char *folder,
                                 PbStaleFiles *stale,
                                 GError **error);
