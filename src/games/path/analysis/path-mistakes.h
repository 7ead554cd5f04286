/* The clicks that cost a life, and what was in their way: the members of the game's PbMistakes. */

#pragma once

#include "pb-analyzable.h"

extern const char *const path_thing_kinds[];

char *path_name_thing (PbThing thing);
void path_list_thing_cells (gconstpointer body, PbThing thing, GArray *cells);
void path_list_mistakes (const PbState *base,
                         gconstpointer body,
                         const GArray *events,
                         GArray *mistakes);
