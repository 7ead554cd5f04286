#pragma once

#include "pb-format.h"

/* RawLevelJson: [x, y] with y up, the head last. */
extern const PbFormat path_raw_level_format;
/* A PlayCraft Gameplay Schema: each of its test cases becomes a level with a test. */
extern const PbFormat path_pgs_format;
