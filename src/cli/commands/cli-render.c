#include "cli.h"
#include "pb-render.h"

#define MIN_SIZE 16
#define MAX_SIZE 8192

static int size = 1024;
static gboolean dark;

static CliStatus
run (const CliCall *call)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  g_autoptr (PbLevel) level = NULL;
  g_autoptr (GBytes) picture = NULL;
  g_autoptr (GError) error = NULL;
  PbOutput output = cli_get_output (call);

  if (size < MIN_SIZE || size > MAX_SIZE)
    return cli_fail (CLI_TROUBLE, _ ("--size must be from %d to %d"), MIN_SIZE, MAX_SIZE);
  if ((level = cli_load_level (call)) == NULL)
    return CLI_TROUBLE;

  picture = pb_render_level (pb_game_get_view (pb_level_get_game (level)), level,
                             pb_theme_get (dark), size, call->output, &error);
  if (picture == NULL)
    return cli_fail (CLI_TROUBLE, "%s", error->message);
  if (cli_write (&output, picture) != CLI_OK)
    return CLI_TROUBLE;

  pb_json_set (result, "id", pb_json_string (pb_level_get_id (level)));
  if (call->json)
    cli_print_json (result);
  return CLI_OK;
}

const CliCommand cli_render = {
  .name = "render",
  .usage = "FILE -o OUT.png|OUT.svg",
  .summary = N_ ("Draw a level as the editor shows it"),
  .options =
    (const GOptionEntry[]){
      { "size", 0, 0, G_OPTION_ARG_INT, &size, N_ ("The longer side in pixels (default: 1024)"),
        "N" },
      { "dark", 0, 0, G_OPTION_ARG_NONE, &dark, N_ ("Use the dark style"), NULL },
      { NULL },
    },
  .min_files = 1,
  .max_files = 1,
  .needs_output = TRUE,
  .run = run,
};
