/* Spawners and portals, which sit on the edges of their cells and lie over the tiles that pass. */

#pragma once

#include "match3-palette.h"
#include "pb-view.h"

/* @index is into Match3Routes.portals. */
PbColor match3_portal_color (int index);

/* Those of the scene's level. In Edit, a line joins the ends of a portal under the pointer. */
void match3_draw_inlets (cairo_t *cr, const PbScene *scene);

/* These are one unit wide around the origin. */
void match3_draw_spawner_icon (cairo_t *cr);
void match3_draw_portal_icon (cairo_t *cr);
