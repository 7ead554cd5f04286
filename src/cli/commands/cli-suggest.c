#include "cli-measure.h"
#include "cli-progress.h"
#include "pb-suggest.h"
#include "pb-test.h"

static int count = PB_USUAL_VARIANTS;
static gboolean easier;
static gboolean harder;

static void
count_variant (const PbVariant *variant, gpointer user_data)
{
  pb_work_advance (user_data, 1);
}

/* Without any aim, the variants are to be about as hard as the level. */
static void
take_aim (const CliMeasuring *measuring, PbLevel *level, PbWork *work, PbSuggestRequest *request)
{
  PbReading own;

  if (easier || harder)
    request->aim = easier ? PB_AIM_EASIER : PB_AIM_HARDER;
  else if (!cli_get_target (measuring, level, &request->target)
           && pb_measure_read (&measuring->measure, level, measuring->batch, work, &own, NULL))
    request->target = (PbInterval){ own.value, own.value };
}

/* @level has passed pb_suggest_check(). */
static PbSuggestions *
search (const CliCall *call,
        const CliMeasuring *measuring,
        PbLevel *level,
        PbSuggestRequest *request)
{
  g_autoptr (CliProgress) progress = cli_progress_begin (call, _ ("Searching"), count);
  PbWork runs = { .n_threads = call->n_threads };

  *request = (PbSuggestRequest){
    .measure = &measuring->measure,
    .batch = measuring->batch,
    .count = count,
    .takes_any = TRUE,
    .on_variant = count_variant,
    .user_data = cli_progress_get_work (progress),
  };
  take_aim (measuring, level, &runs, request);
  return pb_suggest (level, request, &runs, NULL);
}

/* With an id of its own, and without the tests that were recorded for the other board. */
static PbLevel *
finish_level (PbLevel *variant, guint number)
{
  g_autofree char *id = g_strdup_printf ("%s-%u", pb_level_get_id (variant), number);
  g_autoptr (GPtrArray) failures = pb_level_run_tests (variant, NULL);
  PbLevel *level = pb_level_with_text (variant, "id", id);

  for (guint i = failures->len; i-- > 0;)
    if (failures->pdata[i] != NULL)
      {
        g_autoptr (PbLevel) stale = level;

        level = pb_level_without_test (stale, i);
      }
  return level;
}

static PbPack *
make_pack (const PbPack *source, const GPtrArray *variants)
{
  g_autoptr (GPtrArray) levels = pb_levels_new ();

  for (guint i = 0; i < variants->len; i++)
    g_ptr_array_add (levels, finish_level (((PbVariant *) variants->pdata[i])->level, i + 1));
  return pb_pack_with_levels (source, levels);
}

static void
print_json (const CliMeasuring *measuring,
            const PbSuggestRequest *request,
            const PbLevel *level,
            const PbSuggestions *suggestions,
            const PbPack *pack)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  JsonNode *entries = pb_json_set (result, "levels", pb_json_array ());
  JsonNode *original = pb_json_set (result, "original", pb_json_object ());

  for (guint i = 0; i < suggestions->variants->len; i++)
    {
      const PbVariant *variant = suggestions->variants->pdata[i];
      JsonNode *entry = pb_json_add (entries, pb_json_object ());

      pb_json_set (entry, "id", pb_json_string (pb_level_get_id (pb_pack_get_level (pack, i))));
      pb_json_set (entry, "value", cli_value_to_json (&variant->reading));
      pb_json_set (entry, "reached", pb_json_bool (variant->reached));
      pb_json_set (entry, "changedCells", pb_json_int (variant->cells->len));
      pb_json_set (entry, "cells", pb_json_cells (variant->cells));
      pb_json_set (entry, "measure", cli_reading_to_json (&variant->reading));
    }

  pb_json_set (original, "id", pb_json_string (pb_level_get_id (level)));
  pb_json_set (original, "value", cli_value_to_json (&suggestions->original));
  pb_json_set (original, "measure", cli_reading_to_json (&suggestions->original));
  pb_json_set (result, "bot", pb_json_string (cli_get_bot_id (measuring)));
  pb_json_set (result, "target",
               request->aim == PB_AIM_TARGET ? cli_interval_to_json (request->target)
                                             : pb_json_null ());
  pb_json_set (result, "whyNot", pb_json_string (suggestions->why_not));
  cli_print_json (result);
}

static void
print_lines (const CliMeasuring *measuring,
             const PbLevel *level,
             const PbSuggestions *suggestions,
             const PbPack *pack)
{
  const PbGame *game = pb_level_get_game (level);
  g_autofree char *own = cli_describe_reading (game, measuring->batch.bot, &suggestions->original);

  cli_print (_ ("%s, as it is: %s"), pb_level_get_id (level), own);
  for (guint i = 0; i < suggestions->variants->len; i++)
    {
      const PbVariant *variant = suggestions->variants->pdata[i];
      g_autofree char *figure = cli_describe_reading (game, measuring->batch.bot,
                                                      &variant->reading);
      guint n_cells = variant->cells->len;

      cli_print (variant->reached
                   ? g_dngettext (GETTEXT_PACKAGE, "%s: reached with %u changed cell: %s",
                                  "%s: reached with %u changed cells: %s", n_cells)
                   : g_dngettext (GETTEXT_PACKAGE, "%s: NOT reached with %u changed cell: %s",
                                  "%s: NOT reached with %u changed cells: %s", n_cells),
                 pb_level_get_id (pb_pack_get_level (pack, i)), n_cells, figure);
    }
  cli_print_measure_caveat (&measuring->measure);
}

static CliStatus
suggest (const CliCall *call, const CliMeasuring *measuring, const PbPack *source, PbLevel *level)
{
  PbOutput output = cli_get_output (call);
  g_autoptr (PbSuggestions) suggestions = NULL;
  g_autoptr (PbPack) pack = NULL;
  PbSuggestRequest request;
  PbInterval target;

  if (cli_check_output (&output, pb_pack_get_game (source)) != CLI_OK)
    return CLI_TROUBLE;
  if (!easier && !harder && !cli_get_target (measuring, level, &target))
    cli_note (_ ("note: level “%s” has no target for %s, so its variants are about as hard as it "
                 "is; give --target, --easier or --harder for others"),
              pb_level_get_id (level), pb_measure_get_key (&measuring->measure));

  suggestions = search (call, measuring, level, &request);
  pack = make_pack (source, suggestions->variants);
  if (suggestions->variants->len > 0 && cli_save (&output, pack) != CLI_OK)
    return CLI_TROUBLE;

  if (call->json)
    print_json (measuring, &request, level, suggestions, pack);
  else
    print_lines (measuring, level, suggestions, pack);
  return suggestions->why_not != NULL ? cli_fail_level (CLI_FAILED, level, suggestions->why_not)
                                      : CLI_OK;
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PbPack) pack = NULL;
  CliMeasuring measuring;
  PbLevel *level;

  if (count < 1 || count > PB_MAX_VARIANTS)
    return cli_fail (CLI_TROUBLE, _ ("--count must be from 1 to %d"), PB_MAX_VARIANTS);
  if (easier + harder + (call->target != NULL || call->win_rate != NULL) > 1)
    return cli_fail (CLI_TROUBLE, _ ("give only one of --easier, --harder and --target"));

  if ((pack = cli_load (call)) == NULL || !cli_get_measuring (call, pack, &measuring))
    return CLI_TROUBLE;
  if (pb_pack_get_length (pack) == 0)
    return cli_fail (CLI_TROUBLE, _ ("%s: the pack has no levels"), call->files[0]);

  level = pb_pack_get_level (pack, 0);
  if (!pb_suggest_check (level, &error))
    return cli_fail_level (pb_game_get_analysis (pb_pack_get_game (pack))->changes.change != NULL
                             ? CLI_FAILED
                             : CLI_TROUBLE,
                           level, error->message);

  if (!call->has_runs)
    measuring.batch.n_runs = pb_batch_usual_runs (pb_pack_get_game (pack));
  return suggest (call, &measuring, pack, level);
}

const CliCommand cli_suggest = {
  .name = "suggest",
  .usage = "FILE [--level ID] [--easier | --harder | --target V] [--count N] -o OUT",
  .summary = N_ ("Write variants of a level’s board that are easier, harder or on target"),
  .options =
    (const GOptionEntry[]){
      { "easier", 0, 0, G_OPTION_ARG_NONE, &easier, N_ ("A clear step easier than the level"),
        NULL },
      { "harder", 0, 0, G_OPTION_ARG_NONE, &harder, N_ ("A clear step harder than the level"),
        NULL },
      { "count", 0, 0, G_OPTION_ARG_INT, &count, N_ ("How many variants (default: 6)"), "N" },
      { NULL },
    },
  .min_files = 1,
  .max_files = 1,
  .needs_output = TRUE,
  .takes_seed = TRUE,
  .takes_bot = TRUE,
  .takes_measure = TRUE,
  .takes_target = TRUE,
  .run = run,
};
