/* A pack at a glance: a numbered, named picture of each level, with its key facts. */

#pragma once

#include "pb-format.h"
#include "pb-view.h"

/* More would be too small to read in a picture that other programs still open. */
#define PB_CONTACT_SHEET_MAX_PNG_LEVELS 1000

/* One PNG picture, and A4 pages of vectors in a PDF. They are offered beside a game's formats, but
 * nothing reads them back, so they are made by the function below and not by a PbExport. */
extern const PbFormat pb_contact_sheet_png;
extern const PbFormat pb_contact_sheet_pdf;

static inline gboolean
pb_format_is_contact_sheet (const PbFormat *format)
{
  return format == &pb_contact_sheet_png || format == &pb_contact_sheet_pdf;
}

/* Fails if @format cannot hold that many levels. */
gboolean pb_contact_sheet_check_length (const PbFormat *format, guint n_levels, GError **error);

/* The contents of the file. Any thread may call it, and can follow and cancel it with
 * pb_progress_watch(). */
GBytes *pb_contact_sheet_render (const PbView *view,
                                 const PbPack *pack,
                                 const PbFormat *format,
                                 GError **error);
