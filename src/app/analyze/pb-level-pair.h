/* Two levels side by side, with the cells and the rules in which they differ. */

#pragma once

#include "pb-diff.h"

#include <adwaita.h>

#define PB_TYPE_LEVEL_PAIR (pb_level_pair_get_type ())
G_DECLARE_FINAL_TYPE (PbLevelPair, pb_level_pair, PB, LEVEL_PAIR, AdwBin)

void pb_level_pair_show (PbLevelPair *self,
                         PbLevel *const levels[PB_N_VERSIONS],
                         const char *const titles[PB_N_VERSIONS]);
