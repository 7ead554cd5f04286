/* The line under the canvas that says whether the level works, and offers a fix if it does not. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_VERDICT_BAR (pb_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (PbVerdictBar, pb_verdict_bar, PB, VERDICT_BAR, AdwBin)

/* Call once. */
void pb_verdict_bar_set_document (PbVerdictBar *self, PbDocument *document);
