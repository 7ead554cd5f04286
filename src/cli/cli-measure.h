/* --measure and --target, for the commands that go by a measure. */

#pragma once

#include "cli-bots.h"
#include "pb-measure.h"

/* What a call asks for. */
typedef struct
{
  PbMeasure measure;
  PbBatch batch;
  gboolean has_target; /* one was given for all levels */
  PbInterval target;
} CliMeasuring;

/* From --measure, --target or --win-rate, and the bots' options, where --bot may be "all". It
 * prints its own errors, and then returns FALSE. */
gboolean cli_get_measuring (const CliCall *call, const PbPack *pack, CliMeasuring *measuring);
/* The one that was given, or else the level's own. Returns FALSE if there is neither. */
gboolean cli_get_target (const CliMeasuring *measuring, const PbLevel *level, PbInterval *target);
/* Says that no level of @pack has a target, and what to give. Returns CLI_TROUBLE. */
CliStatus cli_fail_no_target (const CliMeasuring *measuring, const PbPack *pack);

/* As --bot has it. */
const char *cli_get_bot_id (const CliMeasuring *measuring);
/* Null unless the value is known. */
JsonNode *cli_value_to_json (const PbReading *reading);
/* {"key", "value", "interval", "isLowerBound"} */
JsonNode *cli_reading_to_json (const PbReading *reading);
/* "the casual bot wins 64% (61–67%) of 1000 runs", or "Mistakes: 0.42 (0.38–0.46) in 1000 runs of
 * the casual bot". Not for a prediction. */
char *cli_describe_reading (const PbGame *game, const PbBot *bot, const PbReading *reading);
/* As cli_print_bot_caveat(), for any measure. */
void cli_print_measure_caveat (const PbMeasure *measure);
