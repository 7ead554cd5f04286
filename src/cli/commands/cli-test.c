#include "cli.h"
#include "pb-report.h"

typedef struct
{
  const CliCall *call;
  JsonNode *tests;
  guint n_failed;
} Tally;

static void
test_level (const char *file, PbLevel *level, gpointer user_data)
{
  Tally *tally = user_data;
  g_autoptr (PbReport) report = pb_report_new (level);

  tally->n_failed += report->n_failed;
  for (guint i = 0; i < report->failures->len; i++)
    {
      g_autofree char *name = pb_level_dup_test_name (level, i);
      const char *failure = report->failures->pdata[i];
      JsonNode *entry = pb_json_add (tally->tests, pb_json_object ());

      pb_json_set (entry, "file", pb_json_string (file));
      pb_json_set (entry, "level", pb_json_string (pb_level_get_id (level)));
      pb_json_set (entry, "name", pb_json_string (name));
      pb_json_set (entry, "passed", pb_json_bool (failure == NULL));
      pb_json_set (entry, "message", pb_json_string (failure));

      if (!tally->call->json && failure == NULL)
        cli_print (_ ("ok    %s: %s"), pb_level_get_id (level), name);
      else if (!tally->call->json)
        cli_print (_ ("FAIL  %s: %s: %s"), pb_level_get_id (level), name, failure);
    }
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (JsonNode) tests = pb_json_array ();
  g_autoptr (JsonNode) result = pb_json_object ();
  Tally tally = { call, tests };
  gboolean all_read = cli_each_level (call, test_level, &tally);
  guint n_passed = pb_json_length (tests) - tally.n_failed;

  if (!all_read && pb_json_length (tests) == 0)
    return CLI_TROUBLE;

  pb_json_set (result, "passed", pb_json_int (n_passed));
  pb_json_set (result, "failed", pb_json_int (tally.n_failed));
  pb_json_set (result, "tests", json_node_ref (tests));
  if (call->json)
    cli_print_json (result);
  else
    cli_print (_ ("%u passed, %u failed"), n_passed, tally.n_failed);

  if (!all_read)
    return CLI_TROUBLE;
  return tally.n_failed > 0 ? CLI_FAILED : CLI_OK;
}

const CliCommand cli_test = {
  .name = "test",
  .usage = "FILE...",
  .summary = N_ ("Run the tests stored in the levels"),
  .min_files = 1,
  .max_files = G_MAXINT,
  .run = run,
};
