/* Suggested boards for the document's current level, shown as they are found.
 *
 * Signals:
 *   "previewed": pb_gallery_get_preview() may have changed.
 *   "chosen" (const PbVariant *variant): the designer wants this one.
 *   "outdated": the board or the current level is another, so it should go.
 */

#pragma once

#include "pb-document.h"
#include "pb-suggest.h"

#include <adwaita.h>

#define PB_TYPE_GALLERY (pb_gallery_get_type ())
G_DECLARE_FINAL_TYPE (PbGallery, pb_gallery, PB, GALLERY, AdwBin)

/* It searches from now until it is disposed of. The document must have a level. */
PbGallery *pb_gallery_new (PbDocument *document, PbAim aim);
/* If it was opened by a key, the focus goes on to the first board when that arrives. */
void pb_gallery_take_focus (PbGallery *self, gboolean is_by_key);
/* The variant that is pointed at, or else has the focus; NULL if there is none. */
const PbVariant *pb_gallery_get_preview (PbGallery *self);
