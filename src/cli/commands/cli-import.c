#include "cli.h"

/* The values of --axes, --y and --head. The format that takes them says which are valid. */
static JsonNode *format_options;

static gboolean
take_format_option (const char *name, const char *value, gpointer data, GError **error)
{
  if (format_options == NULL)
    format_options = pb_json_object ();
  pb_json_set (format_options, name + strlen ("--"), pb_json_string (value));
  return TRUE;
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (JsonNode) options = g_steal_pointer (&format_options);
  g_autoptr (PbPack) whole = cli_load_all ((const char *const *) call->files, options);
  g_autoptr (PbPack) pack = whole != NULL ? cli_pick (call, whole) : NULL;
  g_autoptr (JsonNode) result = pb_json_object ();
  PbOutput output = cli_get_output (call);

  if (pack == NULL)
    return CLI_TROUBLE;

  output.is_in_place = call->level_id == NULL;
  if (cli_save (&output, pack) != CLI_OK)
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
  .options =
    (const GOptionEntry[]){
      { "axes", 0, 0, G_OPTION_ARG_CALLBACK, take_format_option,
        N_ ("The order of a point’s numbers (default: the layout’s)"), "xy|rowcol" },
      { "y", 0, 0, G_OPTION_ARG_CALLBACK, take_format_option,
        N_ ("Which way y runs (default: the layout’s)"), "up|down" },
      { "head", 0, 0, G_OPTION_ARG_CALLBACK, take_format_option,
        N_ ("Which point is an arrow’s head (default: the layout’s)"), "first|last" },
      { NULL },
    },
  .min_files = 1,
  .max_files = G_MAXINT,
  .needs_output = TRUE,
  .run = run,
};
