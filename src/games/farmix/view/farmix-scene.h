/* The field with everyone on it. */

#pragma once

#include "farmix-state.h"
#include "pb-view.h"

/* The middle of the cell that @unit is shown on at @time_ms, if it steps every @period_us. */
PbPoint farmix_scene_locate (const FarmixUnit *unit, gint64 period_us, double time_ms);
/* PbView.draw_state */
void farmix_scene_draw (cairo_t *cr, const PbScene *scene, const PbMoment *moment);
