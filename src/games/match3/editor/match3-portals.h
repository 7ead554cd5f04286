/* Editing portals, whose two ends belong together. */

#pragma once

#include "match3-level.h"
#include "pb-editor.h"

/* Drags a portal from its entrance to its exit. */
extern const PbTool match3_portal_tool;

/* Removes the portals that have an end at @cell, once the level is prepared. */
void match3_portals_erase (Match3Level *level, PbCell cell);
/* Exchanges entrance and exit of the portals among @cells, unless one has an end elsewhere. Tiles
 * fall out of the foot of a cell and into its head, so this keeps a portal working that has been
 * turned upside down. */
void match3_portals_reverse (Match3Level *level, const GArray *cells);
