/* The inline "levels:" list of a Unity scene, prefab or asset, or an asset that is one level. It is
 * only read. */

#pragma once

#include "pb-format.h"

extern const PbFormat farmix_unity_yaml_format;
