/* Shows one at a time of the levels that example files would open as, or why a file would not. */

#pragma once

#include "pb-setup-job.h"

#include <adwaita.h>

#define PB_TYPE_SETUP_PREVIEW (pb_setup_preview_get_type ())
G_DECLARE_FINAL_TYPE (PbSetupPreview, pb_setup_preview, PB, SETUP_PREVIEW, AdwBin)

/* @reading must live until the next is set. The place among the levels stays. */
void pb_setup_preview_set_reading (PbSetupPreview *self, const PbSetupReading *reading);
/* Outlines the cells that are different in @contrast, which is another reading's or NULL. */
void pb_setup_preview_set_contrast (PbSetupPreview *self, PbPack *contrast);
void pb_setup_preview_show_next_with_errors (PbSetupPreview *self);
