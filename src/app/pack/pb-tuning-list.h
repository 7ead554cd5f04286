/* Levels before and after tuning, each with a tick that says whether to apply it. It emits
 * "changed" when a tick does. */

#pragma once

#include "pb-pack-tuner.h"

#include <adwaita.h>

#define PB_TYPE_TUNING_LIST (pb_tuning_list_get_type ())
G_DECLARE_FINAL_TYPE (PbTuningList, pb_tuning_list, PB, TUNING_LIST, AdwBin)

/* Call once. It lists the levels of @pack at @indices, a GArray of guint. */
void pb_tuning_list_set_levels (PbTuningList *self, PbPack *pack, GArray *indices);
/* Forgets the results, but not the ticks. Those that come next are of @numbers. */
void pb_tuning_list_begin (PbTuningList *self, GArray *numbers);
/* In place of any that the level had. */
void pb_tuning_list_add (PbTuningList *self, PbTuning *tuning);
/* No more are coming. */
void pb_tuning_list_end (PbTuningList *self);

/* The results that change a level and are ticked. The array does not own them. */
GPtrArray *pb_tuning_list_get_chosen (PbTuningList *self);
/* How many levels are on target as they are, and how many would be with those. */
void pb_tuning_list_count_on_target (PbTuningList *self, guint *n_before, guint *n_after);
/* Whether the order of a number keeps some level from its target. */
gboolean pb_tuning_list_is_held_by_order (PbTuningList *self);
