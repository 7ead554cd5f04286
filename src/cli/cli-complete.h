/* "playbench-cli --complete KIND [FILE]", which tells a shell what an argument can be. */

#pragma once

#include "cli.h"

/* Prints the "games", or the "levels", "formats" or "bots" of @path, one a line. If @path is NULL
 * or cannot be read, the formats and bots are those of all games. */
CliStatus cli_complete (const char *kind, const char *path);
