/* An export as a worker does it: what it needs of a document, and what comes of it. */

#pragma once

#include "pb-document.h"
#include "pb-export-gate.h"

typedef struct
{
  PbPack *pack;
  PbExportGate *gate;
  char *source;
  char *untitled_id;
  gboolean is_untitled;
  gboolean may_replace_source; /* the levels go back in the format that they came in */
  gboolean is_new_place;       /* the last export went elsewhere */
  gboolean is_to_origin;       /* it goes where the levels were imported from */
  PbExportTarget target;       /* its format may be a contact sheet's */
  gboolean overwrite;

  /* What the check leaves. */
  PbExport *export;
  GArray *obstacles;

  PbExportResult result;
  PbObjections objections;
} PbExportJob;

/* Copies @target. */
PbExportJob *pb_export_job_new (PbDocument *document, const PbExportTarget *target);
void pb_export_job_free (gpointer data);

/* These are a PbJobKind.run each, with an order as @data. The check counts levels. Writing counts
 * to PB_PROGRESS_TOTAL, and needs the export of a check unless it is of a contact sheet. */
void pb_export_job_check (gpointer data, PbWork *work, GError **error);
void pb_export_job_write (gpointer data, PbWork *work, GError **error);

/* What was written, in translated sentences. */
char *pb_export_job_describe (const PbExportJob *job);
