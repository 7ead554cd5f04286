#include "cli.h"
#include "pb-schema.h"

static CliStatus
run (const CliCall *call)
{
  const PbGame *game = pb_games_find (pb_games, call->files[0]);
  g_autofree char *ids = pb_games_list_ids (pb_games);
  g_autoptr (JsonNode) schema = NULL;

  if (game == NULL)
    return cli_fail (CLI_TROUBLE, _ ("there is no game “%s”; the games are %s"), call->files[0],
                     ids);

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
  .run = run,
};
