/* The editor's chart of what happens when: timeouts, extra bears, their speeds, and locusts. */

#pragma once

#include "farmix-state.h"
#include "pb-view.h"

/* It lies under @field, and is at least as wide. */
PbRect farmix_timeline_get_bounds (const FarmixField *field);
void farmix_timeline_draw (cairo_t *cr, const PbScene *scene, const FarmixState *preview);
