/* A level as a JSON map of Tiled. */

#pragma once

#include "pb-format.h"

char *thuai6_tiled_json_write (const PbLevel *level, const PbWriting *writing);
