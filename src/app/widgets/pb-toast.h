/* A window's one toast, for a GtkOverlay. Each message takes the place of the one before.
 *
 * It stands in for AdwToastOverlay, which in libadwaita 1.2 frees a dismissed toast while the
 * animation that shows it still runs. Users dismiss toasts too, so no order of calls avoids that.
 */

#pragma once

#include <adwaita.h>

#define PB_TYPE_TOAST (pb_toast_get_type ())
G_DECLARE_FINAL_TYPE (PbToast, pb_toast, PB, TOAST, AdwBin)

/* Shows plain @text for a few seconds. With @undoable, it has a button for "win.undo". */
void pb_toast_show (PbToast *self, const char *text, gboolean undoable);
/* Dismisses the message if it has that button. */
void pb_toast_withdraw_undo (PbToast *self);
