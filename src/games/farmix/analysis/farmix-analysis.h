#pragma once

#include "pb-analyzable.h"

extern const PbAnalyzable farmix_analysis;
