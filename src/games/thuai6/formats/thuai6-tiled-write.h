/* A level as a JSON map of Tiled. */

#pragma once

#include "pb-level.h"

char *thuai6_tiled_json_write (const PbLevel *level);
