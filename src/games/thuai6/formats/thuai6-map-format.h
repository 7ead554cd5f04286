/* The map file of the game's server, and the other ways in which people write such a table. */

#pragma once

#include "pb-format.h"

extern const PbFormat thuai6_map_format;
