/* The table of THUAI6's formats. */

#include "thuai6-map-format.h"
#include "thuai6-tiled.h"

const PbGameFormats thuai6_formats = {
  .formats = (const PbFormat *const[]){ &thuai6_map_format, &thuai6_tiled_format, NULL },
};
