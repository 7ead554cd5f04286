#include "cli-bots.h"
#include "cli-people.h"
#include "cli-results.h"

static char *columns;

static const GOptionEntry options[] = {
  { "columns", 0, 0, G_OPTION_ARG_FILENAME, &columns,
    N_ ("Which columns of a CSV table hold what (default: a guess from their names)"),
    "level=A,player=B,won=C,attempts=D" },
  { NULL },
};

static gboolean
is_picked (const CliCall *call, const PbLevel *level)
{
  return call->level_id == NULL || g_str_equal (call->level_id, pb_level_get_id (level));
}

static void
print_json (const CliCall *call, const PbPack *pack, const GPtrArray *summaries)
{
  g_autoptr (JsonNode) json = pb_json_object ();
  JsonNode *levels = pb_json_set (json, "levels", pb_json_array ());

  for (guint i = 0; i < summaries->len; i++)
    if (is_picked (call, pb_pack_get_level (pack, i)))
      {
        JsonNode *level = pb_json_add (levels, pb_json_object ());

        pb_json_set (level, "id", pb_json_string (pb_level_get_id (pb_pack_get_level (pack, i))));
        cli_people_to_json (summaries->pdata[i], level);
        pb_json_set (level, "predicted", pb_json_null ());
        pb_json_set (level, "predictedInterval", pb_json_null ());
      }
  pb_json_set (json, "fit", pb_json_null ());
  cli_print_json (json);
}

static void
print_text (const CliCall *call, const PbPack *pack, const GPtrArray *summaries)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  g_ptr_array_add (rows, cli_people_list_headings ());
  for (guint i = 0; i < summaries->len; i++)
    if (is_picked (call, pb_pack_get_level (pack, i)))
      g_ptr_array_add (rows,
                       cli_people_list_cells (pb_pack_get_level (pack, i), summaries->pdata[i]));
  cli_print_table (rows);

  for (guint i = 0; i < summaries->len; i++)
    if (is_picked (call, pb_pack_get_level (pack, i)))
      cli_people_print_details (summaries->pdata[i]);
}

static CliStatus
run (const CliCall *call)
{
  /* All of it, since a table may name a level by its number. */
  g_autoptr (PbPack) pack = cli_load_all ((const char *[]){ call->files[0], NULL }, NULL);
  g_autoptr (GPtrArray) summaries = NULL;
  CliStatus status = CLI_OK;

  if (pack == NULL || !cli_check_analyzable (pb_pack_get_game (pack)))
    return CLI_TROUBLE;
  if (call->level_id != NULL && pb_pack_find (pack, call->level_id) < 0)
    return cli_fail_no_level (call);

  summaries = cli_summarize_results (call, pack, (const char *const *) call->files + 1, columns,
                                     &status);
  if (summaries != NULL)
    (call->json ? print_json : print_text) (call, pack, summaries);
  return status;
}

const CliCommand cli_players = {
  .name = "players",
  .usage = "FILE RESULT... [--columns level=A,player=B,won=C,attempts=D]",
  .summary = N_ ("Tell how people fared, from testers’ results or a live game’s table"),
  .options = options,
  .min_files = 2,
  .max_files = G_MAXINT,
  .run = run,
};
