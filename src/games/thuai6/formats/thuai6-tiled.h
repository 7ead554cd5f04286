/* The maps of the editor Tiled: read as TMX, JSON or CSV, and written as JSON. */

#pragma once

#include "pb-format.h"

extern const PbFormat thuai6_tiled_format;

/* Whether @text is any file of Tiled's with a header, whole or not. Its numbers count tiles from 1,
 * so they must never be taken for cell codes. */
gboolean thuai6_is_from_tiled (const char *text);
