/* The JSON map of the editor Tiled, with one tile layer. */

#pragma once

#include "pb-format.h"

extern const PbFormat thuai6_tiled_format;
