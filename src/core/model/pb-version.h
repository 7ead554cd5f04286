/* A level's data in each version of the pack format.
 *
 * Version 2 gave a meaning to keys under which a game could keep its own data before: those that
 * are PB_PARAM_SINCE_VERSION_2. Levels are held as the newest version has them, in which such data
 * stands under the same key with "v1:" before it.
 */

#pragma once

#include "pb-param.h"

#define PB_NEWEST_VERSION 2

/* @data as it came from version 1, or from any other format that lacks those keys. */
JsonNode *pb_data_from_version_1 (const PbParam *schema, JsonNode *data);
/* The reverse. It leaves out what version 2 has added. */
JsonNode *pb_data_to_version_1 (const PbParam *schema, JsonNode *data);
/* Whether @data sets any of those keys to something other than its default. */
gboolean pb_data_needs_version_2 (const PbParam *schema, JsonNode *data);
