/* An export as a worker does it: what it needs of a document, and what comes of it. */

#pragma once

#include "pb-document.h"
#include "pb-export.h"
#include "pb-work.h"

typedef struct
{
  PbPack *pack;
  const PbFormat *format; /* a contact sheet's too */
  char *destination;
  char *source;
  PbExport *export; /* NULL until it is prepared */
  PbStaleFiles stale;
} PbExportOrder;

PbExportOrder *
pb_export_order_new (PbDocument *document, const PbFormat *format, const char *destination);
void pb_export_order_free (gpointer data);

/* These are a PbJobKind.run each, with an order as @data. Writing prepares first, unless that is
 * done. */
void pb_export_order_prepare (gpointer data, PbWork *work, GError **error);
void pb_export_order_write (gpointer data, PbWork *work, GError **error);

/* What was written, in translated sentences. */
char *pb_export_order_describe (const PbExportOrder *order);
