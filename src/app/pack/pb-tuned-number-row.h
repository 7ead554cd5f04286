/* A number that may be tuned: a tick, and under it its bounds and its order. It emits "changed". */

#pragma once

#include "pb-pack-tuner.h"

#include <adwaita.h>

#define PB_TYPE_TUNED_NUMBER_ROW (pb_tuned_number_row_get_type ())
G_DECLARE_FINAL_TYPE (PbTunedNumberRow, pb_tuned_number_row, PB, TUNED_NUMBER_ROW, GtkListBoxRow)

/* For the interned @key, when @n_tuned levels of @pack are tuned. */
PbTunedNumberRow *
pb_tuned_number_row_new (PbPack *pack, guint n_tuned, const char *key, gboolean is_ticked);
gboolean pb_tuned_number_row_is_ticked (PbTunedNumberRow *self);
/* Fails, with a sentence for the designer, if the bounds make no sense. */
gboolean pb_tuned_number_row_read (PbTunedNumberRow *self, PbTunedNumber *number, GError **error);
