#include "cli.h"
#include "pb-file.h"

/* Rewriting a pack in place is what this is for, but any other file would lose its own format. */
static gboolean
would_replace_source (const CliCall *call)
{
  for (char **file = call->files; *file != NULL; file++)
    if (pb_file_replaces (call->output, *file))
      {
        g_autoptr (PbImport) import = pb_import_path (pb_games, call->output, NULL);

        return import == NULL || !import->is_pack || call->level_id != NULL;
      }
  return FALSE;
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (PbPack) whole = cli_load_all ((const char *const *) call->files);
  g_autoptr (PbPack) pack = whole != NULL ? cli_pick (call, whole) : NULL;
  g_autoptr (JsonNode) result = pb_json_object ();

  if (pack == NULL)
    return CLI_TROUBLE;
  if (would_replace_source (call))
    return cli_fail (
      CLI_TROUBLE,
      _ ("%s: the import would replace the file that it is made from; choose another place"),
      call->output);
  if (cli_save (call, pack) != CLI_OK)
    return CLI_TROUBLE;

  pb_json_set (result, "game", pb_json_string (pb_pack_get_game (pack)->id));
  pb_json_set (result, "levels", pb_json_int (pb_pack_get_length (pack)));
  if (call->json)
    cli_print_json (result);
  return CLI_OK;
}

const CliCommand cli_import = {
  .name = "import",
  .usage = "FILE... -o OUT",
  .summary = N_ ("Make one pack of files or folders, or rewrite a pack canonically"),
  .min_files = 1,
  .max_files = G_MAXINT,
  .needs_output = TRUE,
  .run = run,
};
