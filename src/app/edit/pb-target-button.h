/* Shows a pack's target format, and offers the others and none. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_TARGET_BUTTON (pb_target_button_get_type ())
G_DECLARE_FINAL_TYPE (PbTargetButton, pb_target_button, PB, TARGET_BUTTON, AdwBin)

void pb_target_button_set_document (PbTargetButton *self, PbDocument *document);
