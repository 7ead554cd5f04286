/* Chooses the measure and the bot that a document's pack is judged by. */

#pragma once

#include "pb-document.h"

#include <gtk/gtk.h>

#define PB_TYPE_MEASURE_PICKER (pb_measure_picker_get_type ())
G_DECLARE_FINAL_TYPE (PbMeasurePicker, pb_measure_picker, PB, MEASURE_PICKER, GtkBox)

/* Call it once. */
void pb_measure_picker_set_document (PbMeasurePicker *self, PbDocument *document);
