/* A pack's target: the format that its levels are meant for. */

#pragma once

#include "pb-format.h"

/* Whether @format, which may be NULL, is read back, so that what it loses can be known. */
static inline gboolean
pb_target_is_comparable (const PbFormat *format)
{
  return format != NULL && format->read != NULL;
}

/* The fields of @level with the data that comes back from the comparable @format, when the level
 * is exported as one of @pack. NULL if none does. */
PbLevel *pb_target_carry_level (const PbPack *pack, const PbFormat *format, PbLevel *level);
/* The game's new level, with the rules that @format, which may be NULL, fixes. A parameter that it
 * cannot carry, such as a kind of goal, is as in the first level of @pack. */
PbLevel *pb_target_new_level (const PbPack *pack, const PbFormat *format);
