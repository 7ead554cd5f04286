/* Says whether the level can be won and how often the casual bot wins it, and offers a fix. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_VERDICT_BAR (pb_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (PbVerdictBar, pb_verdict_bar, PB, VERDICT_BAR, AdwBin)

/* Call once. */
void pb_verdict_bar_set_document (PbVerdictBar *self, PbDocument *document);
