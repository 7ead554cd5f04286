#include "cli.h"

static gboolean strict;

typedef struct
{
  const CliCall *call;
  JsonNode *levels;
  guint n_errors;
  guint n_warnings;
} Tally;

static void
check_level (const char *file, PbLevel *level, gpointer user_data)
{
  Tally *tally = user_data;
  g_autoptr (PbProblems) problems = pb_level_check (level);
  JsonNode *entry = pb_json_add (tally->levels, pb_json_object ());
  JsonNode *list;

  pb_json_set (entry, "id", pb_json_string (pb_level_get_id (level)));
  pb_json_set (entry, "file", pb_json_string (file));
  list = pb_json_set (entry, "problems", pb_json_array ());

  for (guint i = 0; i < problems->len; i++)
    {
      const PbProblem *problem = problems->pdata[i];
      gboolean is_warning = problem->severity == PB_SEVERITY_WARNING;

      tally->n_warnings += is_warning;
      tally->n_errors += !is_warning;
      pb_json_add (list, pb_problem_to_json (problem));
      if (!tally->call->json)
        cli_print ("%s: %s: %s: %s [%s]", file, pb_level_get_id (level),
                   is_warning ? _ ("warning") : _ ("error"), problem->message, problem->code);
    }
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  Tally tally = { call, pb_json_set (result, "levels", pb_json_array ()) };
  gboolean all_read = cli_each_level (call, check_level, &tally);

  if (!all_read && pb_json_length (tally.levels) == 0)
    return CLI_TROUBLE;

  if (call->json)
    cli_print_json (result);
  else
    cli_print (_ ("Levels: %u, errors: %u, warnings: %u"), pb_json_length (tally.levels),
               tally.n_errors, tally.n_warnings);

  if (!all_read)
    return CLI_TROUBLE;
  return tally.n_errors > 0 || (strict && tally.n_warnings > 0) ? CLI_FAILED : CLI_OK;
}

const CliCommand cli_check = {
  .name = "check",
  .usage = "FILE... [--strict]",
  .summary = N_ ("List the levels’ problems"),
  .options =
    (const GOptionEntry[]){
      { "strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_ ("Fail on warnings too"), NULL },
      { NULL },
    },
  .min_files = 1,
  .max_files = G_MAXINT,
  .run = run,
};
