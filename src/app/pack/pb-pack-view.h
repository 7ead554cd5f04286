/* Pack: the difficulty curve over a table of all levels, and what changes many levels at once. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_PACK_VIEW (pb_pack_view_get_type ())
G_DECLARE_FINAL_TYPE (PbPackView, pb_pack_view, PB, PACK_VIEW, AdwBin)

/* Call once. */
void pb_pack_view_set_document (PbPackView *self, PbDocument *document);
