/* playbench-cli: finds the command, and parses its options. */

#include "cli-complete.h"
#include "pb-adapters.h"
#include "pb-measure.h"
#include "pb-program.h"
#include "pb-script.h"

#include <signal.h>
#include <stdio.h>

#define MAX_RUNS 1000000000
#define MAX_THREADS 1024
#define NO_RUNS_GIVEN G_MININT64

static const CliCommand *const commands[] = {
  &cli_check, &cli_play,     &cli_test,     &cli_solve,  &cli_simulate, &cli_merge,   &cli_sweep,
  &cli_tune,  &cli_suggest,  &cli_generate, &cli_import, &cli_export,   &cli_render,  &cli_compare,
  &cli_diff,  &cli_upgrades, &cli_players,  &cli_table,  &cli_schema,   &cli_adapter,
};

static void
print_usage (FILE *stream)
{
  fprintf (stream, "%s\n\n", _ ("Usage: playbench-cli COMMAND [OPTION…]"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    fprintf (stream, "  %-9s %s\n", commands[i]->name, _ (commands[i]->summary));
  fprintf (stream, "\n%s\n",
           _ ("“playbench-cli COMMAND --help” lists a command’s options.\n"
              "Exit status: 0 fine; 1 a level has errors or fails; 2 wrong usage or a bad file."));
}

static void
call_clear (CliCall *call)
{
  g_strfreev (call->files);
  g_free (call->level_id);
  g_free (call->output);
  g_free (call->bot_id);
  g_free (call->measure);
  g_free (call->target);
  g_free (call->win_rate);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CliCall, call_clear)

static gboolean
check_range (const char *option, gint64 value, gint64 min, gint64 max)
{
  if (value >= min && value <= max)
    return TRUE;

  cli_fail (CLI_TROUBLE, _ ("%s must be from %lld to %lld"), option, (long long) min,
            (long long) max);
  return FALSE;
}

static const char *
describe_bot_option (const CliCommand *command)
{
  if (command->plays_all_bots)
    return N_ ("The bot that plays (default: all, side by side)");
  return command->takes_measure
           ? N_ ("The bot that plays, or all for the mean of three (default: casual)")
           : N_ ("The bot that plays (default: casual)");
}

static CliStatus
run_command (const CliCommand *command, int argc, char **argv)
{
  int usual_runs = command->usual_runs > 0 ? command->usual_runs : PB_DEFAULT_RUNS;
  g_autofree char *runs_help = g_strdup_printf (_ ("How often it plays (default: %d)"), usual_runs);
  g_auto (CliCall) call = { .seed = PB_DEFAULT_SEED, .n_runs = NO_RUNS_GIVEN };
  g_autofree char *adapter_path = NULL;
  /* Taken as file names, so that they arrive as typed in every locale. */
  const GOptionEntry common_options[] = {
    { "level", 0, 0, G_OPTION_ARG_FILENAME, &call.level_id, N_ ("Only the level with this id"),
      "ID" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &call.json, N_ ("Print one JSON object"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call.files, NULL, command->usage },
    { NULL },
  };
  const GOptionEntry reading_options[] = {
    { "adapter", 0, 0, G_OPTION_ARG_FILENAME, &adapter_path,
      N_ ("An adapter for your game’s own level files"), "FILE.lua" },
    { NULL },
  };
  const GOptionEntry output_options[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, &call.output, N_ ("Where to write"), "OUT" },
    { "overwrite", 0, 0, G_OPTION_ARG_NONE, &call.overwrite,
      N_ ("Replace a pack or a file that would be refused"), NULL },
    { NULL },
  };
  const GOptionEntry measure_options[] = {
    { "measure", 0, 0, G_OPTION_ARG_FILENAME, &call.measure,
      N_ ("winRate (default), difficulty, timeToWinMs, or a key of simulate’s means"), "M" },
    { NULL },
  };
  const GOptionEntry target_options[] = {
    { "target", 0, 0, G_OPTION_ARG_FILENAME, &call.target,
      N_ ("A value of the measure, or LOW..HIGH (default: each level’s target)"), "V" },
    { "win-rate", 0, 0, G_OPTION_ARG_FILENAME, &call.win_rate,
      N_ ("The same for the win rate, from 0 to 1"), "R" },
    { NULL },
  };
  const GOptionEntry bot_options[] = {
    { "bot", 0, 0, G_OPTION_ARG_FILENAME, &call.bot_id, describe_bot_option (command), "B" },
    { "runs", 0, 0, G_OPTION_ARG_INT64, &call.n_runs, runs_help, "N" },
    { "first-run", 0, 0, G_OPTION_ARG_INT64, &call.first_run,
      N_ ("The number of the first run (default: 0)"), "K" },
    { NULL },
  };
  const GOptionEntry seed_options[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT64, &call.seed, N_ ("The seed of all chance (default: 1)"),
      "S" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &call.n_threads,
      N_ ("How many threads work (default: one a core)"), "T" },
    { NULL },
  };
  g_autofree char *name = g_strconcat ("playbench-cli ", command->name, NULL);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  int n_files;

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (command->summary));
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  if (command->takes_measure)
    g_option_context_add_main_entries (context, measure_options, GETTEXT_PACKAGE);
  if (command->takes_target)
    g_option_context_add_main_entries (context, target_options, GETTEXT_PACKAGE);
  if (command->takes_bot)
    g_option_context_add_main_entries (context, bot_options, GETTEXT_PACKAGE);
  if (command->takes_seed)
    g_option_context_add_main_entries (context, seed_options, GETTEXT_PACKAGE);
  if (command->needs_output || command->takes_output)
    g_option_context_add_main_entries (context, output_options, GETTEXT_PACKAGE);
  if (!command->reads_no_levels)
    g_option_context_add_main_entries (context, reading_options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common_options, GETTEXT_PACKAGE);

  if (!g_option_context_parse (context, &argc, &argv, &error))
    return cli_fail (CLI_TROUBLE, "%s", error->message);

  call.has_runs = call.n_runs != NO_RUNS_GIVEN;
  if (!call.has_runs)
    call.n_runs = usual_runs;

  n_files = call.files != NULL ? (int) g_strv_length (call.files) : 0;
  if (n_files < command->min_files || n_files > command->max_files
      || (command->needs_output && call.output == NULL))
    return cli_fail (CLI_TROUBLE, _ ("usage: %s %s"), name, command->usage);
  if (!check_range ("--runs", call.n_runs, 1, MAX_RUNS)
      || !check_range ("--first-run", call.first_run, 0, CLI_MAX_FIRST_RUN)
      || !check_range ("--threads", call.n_threads, 0, MAX_THREADS))
    return CLI_TROUBLE;
  if (adapter_path != NULL && (call.adapter = pb_adapters_choose (adapter_path, &error)) == NULL)
    return cli_fail (CLI_TROUBLE, "%s", error->message);
  if (call.bot_id == NULL)
    call.bot_id = g_strdup (command->plays_all_bots ? PB_ALL_BOTS : PB_DEFAULT_BOT);
  return command->run (&call);
}

static CliStatus
dispatch (int argc, char **argv)
{
  if (argc < 2)
    {
      print_usage (stderr);
      return CLI_TROUBLE;
    }

  if (g_strv_contains ((const char *[]){ "help", "--help", "-h", NULL }, argv[1]))
    {
      print_usage (stdout);
      return CLI_OK;
    }

  if (g_str_equal (argv[1], "--version"))
    {
      cli_print ("playbench-cli " PB_VERSION);
      return CLI_OK;
    }

  if (g_str_equal (argv[1], "--complete"))
    return cli_complete (argv[2], argc > 3 ? argv[3] : NULL);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i]->name))
      return run_command (commands[i], argc - 1, argv + 1);
  return cli_fail (CLI_TROUBLE, _ ("there is no command “%s”; try --help"), argv[1]);
}

int
main (int argc, char **argv)
{
  CliStatus status;

  pb_program_init_locale ();
  pb_adapters_init (pb_games);
  /* A write beyond the file size limit then fails with a message, and leaves nothing behind. */
  signal (SIGXFSZ, SIG_IGN);

  status = dispatch (argc, argv);
  if (fflush (stdout) != 0 || ferror (stdout))
    return cli_fail (CLI_TROUBLE, _ ("standard output cannot be written"));
  return (int) status;
}
