/* Resizes the current level about an anchor, and says beforehand what that would cut off. */

#pragma once

#include "pb-document.h"

#include <gtk/gtk.h>

#define PB_TYPE_RESIZE_POPOVER (pb_resize_popover_get_type ())
G_DECLARE_FINAL_TYPE (PbResizePopover, pb_resize_popover, PB, RESIZE_POPOVER, GtkPopover)

/* Call once. */
void pb_resize_popover_set_document (PbResizePopover *self, PbDocument *document);
