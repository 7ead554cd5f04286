/* What shows for a moment: dust, scores, stars and pesticide. */

#pragma once

#include "farmix-state.h"
#include "pb-view.h"

/* Rimmed text from kept pixels. @alpha has a few steps only. */
void farmix_draw_label (cairo_t *cr,
                        const char *text,
                        PbPoint centre,
                        double size,
                        PbColor color,
                        double alpha);
/* The effects of the moment's events and of its pause. */
void farmix_effects_draw (cairo_t *cr, const PbScene *scene, const PbMoment *moment);
