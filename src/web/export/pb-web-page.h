/* A pack as one web page that plays it. */

#pragma once

#include "pb-format.h"

/* It is offered beside a game's formats. The page holds each level's id, name and the data that
 * Playbench knows, and nothing else of the pack but its name. */
extern const PbFormat pb_web_page_format;

/* Whether this build has a page for @game. */
gboolean pb_web_page_is_built (const PbGame *game);
