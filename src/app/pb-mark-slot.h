/* A symbolic icon that changes without a new layout, as the text of a GtkInscription does. */

#pragma once

#include <gtk/gtk.h>

#define PB_TYPE_MARK_SLOT (pb_mark_slot_get_type ())
G_DECLARE_FINAL_TYPE (PbMarkSlot, pb_mark_slot, PB, MARK_SLOT, GtkWidget)

PbMarkSlot *pb_mark_slot_new (void);
/* @name is a static string. */
void pb_mark_slot_set_icon (PbMarkSlot *self, const char *name);
