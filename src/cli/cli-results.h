/* How commands read people's results. */

#pragma once

#include "cli.h"
#include "pb-summary.h"

/* The GOptionEntry of --columns, which sets the string at @place. */
#define CLI_COLUMNS_OPTION(place)                                                                  \
  {                                                                                                \
    "columns", 0, 0, G_OPTION_ARG_FILENAME, place,                                                 \
      N_ ("Which columns of a CSV table hold what (default: a guess from their names)"),           \
      "level=A,player=B,won=C,attempts=D"                                                          \
  }

/* pb_results_summarize() of the files at @paths. @columns is what --columns says, or NULL for a
 * guess. It prints what it skips. A file that cannot be read makes @status CLI_TROUBLE, and if none
 * can, the result is NULL. */
GPtrArray *cli_summarize_results (const CliCall *call,
                                  const PbPack *pack,
                                  const char *const *paths,
                                  const char *columns,
                                  CliStatus *status);
