#pragma once

#include "pb-analyzable.h"

extern const PbAnalyzable tetris_analysis;
