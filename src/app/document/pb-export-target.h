/* How and where a pack is exported: what "Export Again" repeats. */

#pragma once

#include "pb-format.h"

typedef struct
{
  const PbFormat *format; /* NULL before the first export */
  char *destination;
  char *names; /* the pattern for a folder's files; NULL or empty for the default */
} PbExportTarget;

static inline void
pb_export_target_clear (PbExportTarget *target)
{
  g_free (target->destination);
  g_free (target->names);
  *target = (PbExportTarget){ NULL };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PbExportTarget, pb_export_target_clear)

/* Makes @target a copy of @other. */
static inline void
pb_export_target_set (PbExportTarget *target, const PbExportTarget *other)
{
  pb_export_target_clear (target);
  *target = (PbExportTarget){ other->format, g_strdup (other->destination),
                              g_strdup (other->names) };
}
