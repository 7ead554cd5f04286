/* The table that presents arrow paths to analysis. */

#pragma once

#include "pb-analyzable.h"

extern const PbAnalyzable path_analysis;
