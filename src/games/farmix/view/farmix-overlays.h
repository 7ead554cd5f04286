/* What a designer sees on top of the field. */

#pragma once

#include "farmix-state.h"
#include "pb-view.h"

typedef enum
{
  FARMIX_OVERLAY_WIN_AREA,
  FARMIX_OVERLAY_EDGES,
  FARMIX_OVERLAY_MASKS,
  FARMIX_OVERLAY_PATHS,
} FarmixOverlay;

extern const PbOverlay farmix_overlays[];

/* The room that the editor's caption needs above @field. */
double farmix_overlays_get_headroom (const FarmixField *field);
/* Those of @scene. They lie on the ground, under the units. */
void farmix_overlays_draw (cairo_t *cr, const PbScene *scene, const FarmixState *state);
/* Marks the units of @preview that start on a listed spawn. */
void farmix_overlays_draw_pins (cairo_t *cr, const PbScene *scene, const FarmixState *preview);
char *farmix_overlays_describe_cell (gconstpointer body, PbCell cell);
