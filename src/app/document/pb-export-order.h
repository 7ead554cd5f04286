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
  gboolean is_new_place; /* the last export went elsewhere */
  PbExportTarget target; /* its format may be a contact sheet's */
  gboolean overwrite;

  /* What the check leaves. */
  PbExport *export;
  GArray *obstacles;

  PbExportResult result;
} PbExportOrder;

/* Copies @target. */
PbExportOrder *pb_export_order_new (PbDocument *document, const PbExportTarget *target);
void pb_export_order_free (gpointer data);

/* These are a PbJobKind.run each, with an order as @data. The check counts levels. Writing counts
 * to PB_PROGRESS_TOTAL, and needs the export of a check unless it is of a contact sheet. */
void pb_export_order_check (gpointer data, PbWork *work, GError **error);
void pb_export_order_write (gpointer data, PbWork *work, GError **error);

/* What was written, in translated sentences. */
char *pb_export_order_describe (const PbExportOrder *order);
