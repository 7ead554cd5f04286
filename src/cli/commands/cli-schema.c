#include "cli.h"
#include "pb-schema.h"

static CliStatus
run (const CliCall *call)
{
  const PbGame *game = cli_find_game (call->files[0]);
  g_autoptr (JsonNode) schema = NULL;

  if (game == NULL)
    return CLI_TROUBLE;

  schema = pb_schema_new (game);
  cli_print_json (schema);
  return CLI_OK;
}

const CliCommand cli_schema = {
  .name = "schema",
  .usage = "GAME",
  .summary = N_ ("Print the JSON Schema of a game’s packs"),
  .min_files = 1,
  .max_files = 1,
  .reads_no_levels = TRUE,
  .run = run,
};
