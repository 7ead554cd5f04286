/* A mark that changes without a new layout, as the text of a GtkInscription does. */

#pragma once

#include "pb-marks.h"

#define PB_TYPE_MARK_SLOT (pb_mark_slot_get_type ())
G_DECLARE_FINAL_TYPE (PbMarkSlot, pb_mark_slot, PB, MARK_SLOT, GtkWidget)

PbMarkSlot *pb_mark_slot_new (void);
void pb_mark_slot_set_mark (PbMarkSlot *self, PbMark mark);
