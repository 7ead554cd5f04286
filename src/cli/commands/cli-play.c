#include "cli.h"
#include "pb-campaign.h"
#include "pb-file.h"
#include "pb-script.h"

static char *script_path;
static gboolean with_trace;
static gboolean as_campaign;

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

/* Prints its own error, and then returns NULL. */
static JsonNode *
load_script (void)
{
  g_autoptr (GError) error = NULL;
  JsonNode *script = pb_file_read_json (g_str_equal (script_path, "-") ? "/dev/stdin" : script_path,
                                        &error);

  if (script == NULL)
    cli_fail (CLI_TROUBLE, "%s", error->message);
  return script;
}

static void
note_idle_keys (const PbLevel *level, JsonNode *script)
{
  g_autofree char *remark = pb_script_describe_idle_keys (level, script);

  if (remark != NULL)
    cli_note (_ ("note: %s"), remark);
}

static void
print_campaign (const GArray *legs, gboolean complete)
{
  for (guint i = 0; i < legs->len; i++)
    {
      const PbCampaignLeg *leg = &g_array_index (legs, PbCampaignLeg, i);
      g_autoptr (JsonNode) state = pb_run_state_to_json (leg->run);

      cli_print (_ ("Level %s"), pb_level_get_id (pb_run_get_level (leg->run)));
      print_run (leg->run, state, leg->trace);
    }
  cli_print ("%s",
             complete ? _ ("The campaign is complete.") : _ ("The campaign is not complete."));
}

static void
print_campaign_json (const GArray *legs, gboolean complete)
{
  g_autoptr (JsonNode) json = pb_json_object ();
  JsonNode *levels;

  pb_json_set (json, "complete", pb_json_bool (complete));
  levels = pb_json_set (json, "levels", pb_json_array ());
  for (guint i = 0; i < legs->len; i++)
    {
      const PbCampaignLeg *leg = &g_array_index (legs, PbCampaignLeg, i);
      JsonNode *level = pb_json_add (levels, pb_json_object ());

      pb_json_set (level, "id", pb_json_string (pb_level_get_id (pb_run_get_level (leg->run))));
      pb_json_set (level, "state", pb_run_state_to_json (leg->run));
      if (leg->trace != NULL)
        pb_json_set (level, "trace", json_node_ref (leg->trace));
    }
  cli_print_json (json);
}

static CliStatus
play_campaign (const CliCall *call)
{

  g_autoptr (PbPack) pack = cli_load_all ((const char *const *) call->files, NULL);
  g_autoptr (JsonNode) script = NULL;
  g_autoptr (GArray) legs = NULL;
  g_autoptr (GError) error = NULL;
  PbCampaign campaign = { 0 };
  const PbRun *last;
  gboolean complete;

  if (pack == NULL || (script = load_script ()) == NULL)
    return CLI_TROUBLE;
  if (pb_pack_get_length (pack) == 0)
    return cli_fail (CLI_TROUBLE, _ ("%s has no levels"), call->files[0]);
  if (call->level_id != NULL && pb_pack_find (pack, call->level_id) < 0)
    return cli_fail_no_level (call);
  if (call->level_id != NULL)
    campaign.index = pb_pack_find (pack, call->level_id);

  if ((legs = pb_campaign_play (&campaign, pack, script, with_trace, &error)) == NULL)
    {
      PbLevel *level = pb_pack_get_level (pack, campaign.index);
      g_autoptr (GError) flaw = NULL;

      return pb_level_check_playable (level, &flaw)
               ? cli_fail (CLI_TROUBLE, "%s: %s", script_path, error->message)
               : cli_fail_level (CLI_FAILED, level, flaw->message);
    }

  last = g_array_index (legs, PbCampaignLeg, legs->len - 1).run;
  note_idle_keys (pb_run_get_level (last), script);
  complete = pb_campaign_is_complete (&campaign, pack, pb_run_get_state (last));
  if (call->json)
    print_campaign_json (legs, complete);
  else
    print_campaign (legs, complete);
  return CLI_OK;
}

static CliStatus
play_level (const CliCall *call)
{
  g_autoptr (JsonNode) trace = with_trace ? pb_json_array () : NULL;
  g_autoptr (JsonNode) script = NULL;
  g_autoptr (JsonNode) state = NULL;
  g_autoptr (PbLevel) level = NULL;
  g_autoptr (PbRun) played = NULL;
  g_autoptr (GError) error = NULL;

  if ((level = cli_load_level (call)) == NULL || (script = load_script ()) == NULL)
    return CLI_TROUBLE;
  if (!pb_level_check_playable (level, &error))
    return cli_fail_level (CLI_FAILED, level, error->message);
  if ((played = pb_script_play (level, script, (PbRunLog){ .trace = trace }, &error)) == NULL)
    return cli_fail (CLI_TROUBLE, "%s: %s", script_path, error->message);

  note_idle_keys (level, script);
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

static CliStatus
run (const CliCall *call)
{
  if (script_path == NULL)
    return cli_fail (CLI_TROUBLE, _ ("play needs --script"));
  return as_campaign ? play_campaign (call) : play_level (call);
}

const CliCommand cli_play = {
  .name = "play",
  .usage = "FILE --script S [--trace] [--campaign]",
  .summary = N_ ("Run a script on a level and print the final state"),
  .options =
    (const GOptionEntry[]){
      { "script", 0, 0, G_OPTION_ARG_FILENAME, &script_path,
        N_ ("The script’s file, or - for standard input"), "S" },
      { "trace", 0, 0, G_OPTION_ARG_NONE, &with_trace, N_ ("Also print the state after each stage"),
        NULL },
      { "campaign", 0, 0, G_OPTION_ARG_NONE, &as_campaign,
        N_ ("After each win, go on with the pack’s next level"), NULL },
      { NULL },
    },
  .min_files = 1,
  .max_files = 1,
  .run = run,
};
