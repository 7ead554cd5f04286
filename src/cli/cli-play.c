#include "cli.h"
#include "pb-file.h"
#include "pb-script.h"

static char *script_path;
static gboolean with_trace;

/* Rows go side by side, as "GTTV / TGRR". */
static char *
describe_value (JsonNode *value)
{
  GString *rows;

  if (pb_json_text (value) != NULL)
    return g_strdup (pb_json_text (value));
  if (pb_json_text (pb_json_at (value, 0)) == NULL)
    return pb_json_write_line (value);

  rows = g_string_new (NULL);
  for (guint i = 0; i < pb_json_length (value); i++)
    {
      const char *row = pb_json_text (pb_json_at (value, i));

      g_string_append_printf (rows, "%s%s", i > 0 ? " / " : "",
                              row != NULL && *row != '\0' ? row : "-");
    }
  return g_string_free (rows, FALSE);
}

static void
print_state (JsonNode *state)
{
  PbJsonMembers members = pb_json_members (state);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    if (!JSON_NODE_HOLDS_NULL (value))
      {
        g_autofree char *text = describe_value (value);

        cli_print ("  %-19s %s", key, text);
      }
}

static void
print_run (const PbRun *run, JsonNode *state, JsonNode *trace)
{
  g_autofree char *ending = pb_run_get_state (run)->status != PB_STATUS_PLAYING
                              ? pb_run_explain (run)
                              : NULL;

  for (guint i = 0; i < pb_json_length (trace); i++)
    {
      cli_print (_ ("Stage %u"), i + 1);
      print_state (pb_json_at (trace, i));
    }

  cli_print ("%s", ending != NULL ? ending : _ ("The game goes on."));
  print_state (state);
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (JsonNode) trace = with_trace ? pb_json_array () : NULL;
  g_autoptr (JsonNode) script = NULL;
  g_autoptr (JsonNode) state = NULL;
  g_autoptr (PbLevel) level = NULL;
  g_autoptr (PbRun) played = NULL;
  g_autoptr (GError) error = NULL;

  if (script_path == NULL)
    return cli_fail (CLI_TROUBLE, _ ("play needs --script"));
  if ((level = cli_load_level (call)) == NULL)
    return CLI_TROUBLE;
  if ((script = pb_file_read_json (g_str_equal (script_path, "-") ? "/dev/stdin" : script_path,
                                   &error))
      == NULL)
    return cli_fail (CLI_TROUBLE, "%s", error->message);
  if (!pb_level_check_playable (level, &error))
    return cli_fail_level (CLI_FAILED, level, error->message);
  if ((played = pb_script_play (level, script, (PbRunLog){ .trace = trace }, &error)) == NULL)
    return cli_fail (CLI_TROUBLE, "%s: %s", script_path, error->message);

  state = pb_run_state_to_json (played);
  if (!call->json)
    {
      print_run (played, state, trace);
      return CLI_OK;
    }

  if (trace != NULL)
    pb_json_set (state, "trace", json_node_ref (trace));
  cli_print_json (state);
  return CLI_OK;
}

const CliCommand cli_play = {
  .name = "play",
  .usage = "FILE --script S [--trace]",
  .summary = N_ ("Run a script on a level and print the final state"),
  .options =
    (const GOptionEntry[]){
      { "script", 0, 0, G_OPTION_ARG_FILENAME, &script_path,
        N_ ("The script’s file, or - for standard input"), "S" },
      { "trace", 0, 0, G_OPTION_ARG_NONE, &with_trace, N_ ("Also print the state after each stage"),
        NULL },
      { NULL },
    },
  .min_files = 1,
  .max_files = 1,
  .run = run,
};
