/* What analysis needs to judge endless play and upgrades; see PbAnalyzable. */

#pragma once

#include "pb-analyzable.h"

#define TETRIS_HORIZON_MS (20 * 60 * 1000)

gboolean tetris_is_puzzle (gconstpointer body);

PbLevel *tetris_isolate_upgrade (const PbLevel *level, int upgrade, gboolean has_it);
