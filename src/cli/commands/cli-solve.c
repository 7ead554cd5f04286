#include "cli-bots.h"
#include "cli-progress.h"
#include "pb-solve.h"

static gint64 budget = PB_DEFAULT_BUDGET;

typedef struct
{
  const PbPack *pack;
  PbSearch search;
  JsonNode **entries; /* one for each level */
} Job;

static void
add_solution (JsonNode *entry, PbLevel *level, const PbSearch *search)
{
  g_autoptr (PbSolution) solution = pb_solve (level, search);
  g_autoptr (JsonNode) script = solution->verdict == PB_VERDICT_SOLVED
                                  ? pb_solution_to_script (solution, level, search->seed, 0)
                                  : NULL;

  pb_json_set (entry, "verdict", pb_json_string (pb_verdict_name (solution->verdict)));
  pb_json_set (entry, "why", pb_json_string (solution->why));
  if (pb_level_uses_chance (level) && pb_level_count_not_played (level) == 0)
    pb_json_set (entry, "seed", pb_json_int ((gint64) search->seed));
  pb_json_set (entry, "actions",
               script != NULL ? json_node_ref (pb_json_get (script, "actions")) : pb_json_array ());
  if (solution->difficulty >= 0)
    pb_json_set (entry, "difficulty", pb_json_int (solution->difficulty));
  pb_json_merge (entry, solution->details, NULL);
}

static gboolean
solve_level (int index, gpointer user_data, GError **error)
{
  Job *job = user_data;
  PbLevel *level = pb_pack_get_level (job->pack, index);
  JsonNode *entry = job->entries[index];
  g_autoptr (GError) fatal = NULL;

  pb_json_set (entry, "id", pb_json_string (pb_level_get_id (level)));
  if (pb_level_check_playable (level, &fatal))
    {
      add_solution (entry, level, &job->search);
      return TRUE;
    }

  pb_json_set (entry, "verdict", pb_json_string (pb_verdict_name (PB_VERDICT_UNKNOWN)));
  pb_json_set (entry, "why", pb_json_string (fatal->message));
  pb_json_set (entry, "actions", pb_json_array ());
  return TRUE;
}

static JsonNode *
solve_pack (const CliCall *call, const PbPack *pack)
{
  int n_levels = (int) pb_pack_get_length (pack);
  g_autoptr (CliProgress) progress = cli_progress_begin (call, _ ("Solving"), n_levels);
  g_autofree JsonNode **entries = g_new (JsonNode *, n_levels);
  JsonNode *levels = pb_json_array ();

  for (int i = 0; i < n_levels; i++)
    entries[i] = pb_json_add (levels, pb_json_object ());
  pb_work_for_each (cli_progress_get_work (progress), n_levels, solve_level,
                    &(Job){ pack, { .seed = call->seed, .budget = budget }, entries }, NULL);
  return levels;
}

static gboolean
has_verdict (JsonNode *entry, PbVerdict verdict)
{
  return g_str_equal (pb_json_text (pb_json_get (entry, "verdict")), pb_verdict_name (verdict));
}

static void
print_entry (const CliCall *call, JsonNode *entry)
{
  const char *id = pb_json_text (pb_json_get (entry, "id"));
  const char *why = pb_json_text (pb_json_get (entry, "why"));
  const char *verdict = has_verdict (entry, PB_VERDICT_SOLVED)       ? _ ("solved")
                        : has_verdict (entry, PB_VERDICT_IMPOSSIBLE) ? _ ("impossible")
                                                                     : _ ("unknown");

  if (pb_json_get (entry, "seed") != NULL)
    cli_print (_ ("%s: %s for seed %lld. %s"), id, verdict, (long long) call->seed,
               why != NULL ? why : "");
  else
    cli_print (_ ("%s: %s. %s"), id, verdict, why != NULL ? why : "");
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  g_autoptr (GPtrArray) playable = NULL;
  g_autoptr (PbPack) pack = NULL;
  guint n_solved = 0;
  JsonNode *levels;
  CliStatus status;

  if (budget < 1)
    return cli_fail (CLI_TROUBLE, _ ("--budget must be 1 or more"));
  if ((pack = cli_load (call)) == NULL || !cli_check_analyzable (pb_pack_get_game (pack)))
    return CLI_TROUBLE;

  playable = cli_list_playable (pack, NULL, &status);
  levels = pb_json_set (result, "levels", solve_pack (call, pack));
  for (guint i = 0; i < pb_json_length (levels); i++)
    {
      n_solved += has_verdict (pb_json_at (levels, i), PB_VERDICT_SOLVED);
      if (!call->json)
        print_entry (call, pb_json_at (levels, i));
    }

  if (call->json)
    cli_print_json (result);
  else
    cli_print (_ ("Solved: %u of %u"), n_solved, pb_json_length (levels));
  return n_solved < playable->len ? CLI_FAILED : status;
}

const CliCommand cli_solve = {
  .name = "solve",
  .usage = "FILE [--seed S] [--budget N]",
  .summary = N_ ("Prove whether the levels can be won"),
  .options =
    (const GOptionEntry[]){
      { "budget", 0, 0, G_OPTION_ARG_INT64, &budget, N_ ("The most positions to search in a level"),
        "N" },
      { NULL },
    },
  .min_files = 1,
  .max_files = 1,
  .takes_seed = TRUE,
  .run = run,
};
