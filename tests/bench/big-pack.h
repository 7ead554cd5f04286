/* The pack that the benchmarks of scale share. */

#pragma once

#include "support.h"

/* @n_levels different arrow path levels, each a full board of 40x40. */
PbPack *big_pack_new (guint n_levels);
/* @level after an edit of its data, which differs with @step. */
PbLevel *big_pack_edit (const PbLevel *level, int step);
