/* Short translated lines about a level, to stand under its picture. */

#pragma once

#include "pb-pack.h"

#define PB_FACT_SEPARATOR " · "

/* "8 × 10 · Target 40–60% · 2 errors": what every game's levels have. */
char *pb_level_dup_summary (const PbLevel *level);

/* The keys of up to two numbers that tell the levels of @pack apart: the one that the game offers
 * for tuning first, then in the order of its schema. Of a lone level, any number tells. The array
 * does not own the keys. */
GPtrArray *pb_pack_list_telling_keys (const PbPack *pack);
/* "Time limit: 60 s · Lives: 3", for those @keys. The game's tuned key stands for the level's. A
 * limit that is off is left out, and so is a number without effect in this level. */
char *pb_level_dup_numbers (const PbLevel *level, const GPtrArray *keys);
