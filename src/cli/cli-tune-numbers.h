/* What tune's options say of the numbers to change. */

#pragma once

#include "pb-pack-tuner.h"

/* In place of a number's key: the board. */
#define CLI_LAYOUT "layout"

/* As given to --param, --min, --max and --order. Each may be NULL. */
typedef struct
{
  char **keys;
  char **mins;
  char **maxes;
  char **orders;
} CliNumberOptions;

/* The key, if the options name one number and no more; else NULL. */
const char *cli_get_only_number (const CliNumberOptions *options);
/* PbTuneRequest.numbers for the levels of @pack at @indices. It prints its own errors, and then
 * returns NULL. */
GArray *cli_read_numbers (const CliNumberOptions *options,
                          const PbPack *pack,
                          const GArray *indices,
                          const PbMeasure *measure);
