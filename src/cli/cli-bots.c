#include "cli-bots.h"

#include "pb-tune.h"

gboolean
cli_check_analyzable (const PbGame *game)
{
  if (pb_game_get_analysis (game) == NULL)
    cli_fail (CLI_TROUBLE, _ ("%s has no bots, solver or generator"), game->id);
  return pb_game_get_analysis (game) != NULL;
}

gboolean
cli_get_batch (const CliCall *call, const PbGame *game, PbBatch *batch)
{
  g_autoptr (GError) error = NULL;

  if (!cli_check_analyzable (game))
    return FALSE;

  *batch = (PbBatch){
    .bot = pb_bots_find (game, call->bot_id, &error),
    .seed = call->seed,
    .first_run = call->first_run,
    .n_runs = (int) call->n_runs,
  };
  if (batch->bot == NULL)
    cli_fail (CLI_TROUBLE, "%s", error->message);
  return batch->bot != NULL;
}

GPtrArray *
cli_list_playable (const PbPack *pack, const char *key, CliStatus *status)
{
  GPtrArray *levels = pb_levels_new ();
  gboolean key_is_known = key == NULL || pb_pack_get_length (pack) == 0;

  for (guint i = 0; !key_is_known && i < pb_pack_get_length (pack); i++)
    key_is_known = pb_level_check_number (pb_pack_get_level (pack, i), key, NULL);

  *status = CLI_OK;
  for (guint i = 0; *status != CLI_TROUBLE && i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      g_autoptr (GError) error = NULL;

      if ((key == NULL || pb_level_check_number (level, key, &error))
          && pb_level_check_playable (level, &error))
        g_ptr_array_add (levels, pb_level_ref (level));
      else
        *status = cli_fail_level (key_is_known ? CLI_FAILED : CLI_TROUBLE, level, error->message);
    }
  return levels;
}

const char *
cli_get_reason_code (const PbGame *game, int reason)
{
  if (reason == PB_REASON_UNFINISHED)
    return "unfinished";

  for (int i = 0; i < reason; i++)
    if (game->reasons[i].value == NULL)
      return NULL;
  return game->reasons[reason].value;
}

JsonNode *
cli_interval_to_json (PbInterval interval)
{
  JsonNode *pair = pb_json_array ();

  pb_json_add (pair, pb_json_number (interval.low));
  pb_json_add (pair, pb_json_number (interval.high));
  return pair;
}

JsonNode *
cli_estimate_to_json (PbEstimate estimate)
{
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "mean", pb_json_number (estimate.mean));
  pb_json_set (json, "interval",
               cli_interval_to_json ((PbInterval){ estimate.low, estimate.high }));
  return json;
}

void
cli_tally_to_json (const PbGame *game, const PbTally *tally, JsonNode *object)
{
  JsonNode *means;
  JsonNode *reasons;

  pb_json_set (object, "runs", pb_json_int (tally->runs));
  pb_json_set (object, "wins", pb_json_int (tally->wins));
  pb_json_set (object, "losses", pb_json_int (tally->losses));
  pb_json_set (object, "undecided", pb_json_int (tally->undecided));
  pb_json_set (object, "winRate", pb_json_number (pb_tally_get_win_rate (tally)));
  pb_json_set (
    object, "interval",
    cli_interval_to_json (pb_wilson_interval ((double) tally->wins, (double) tally->runs)));
  pb_json_set (object, "winRateRange", cli_interval_to_json (pb_tally_get_interval (tally)));
  pb_json_set (object, "otherRules", pb_json_bool (tally->other_rules));

  means = pb_json_set (object, "means", pb_json_object ());
  for (int i = 0; i < pb_metrics_count (game); i++)
    pb_json_set (means, pb_metrics_get (game, i)->key,
                 pb_json_number (pb_tally_get_mean (tally, i)));

  reasons = pb_json_set (object, "reasons", pb_json_object ());
  for (int i = 0; i <= PB_REASON_UNFINISHED; i++)
    if (tally->reasons[i] > 0)
      pb_json_set (reasons, cli_get_reason_code (game, i), pb_json_int (tally->reasons[i]));
}

char *
cli_describe_tally (const PbGame *game, const PbBot *bot, const PbTally *tally)
{
  g_autofree char *figure = pb_tally_describe (tally, game);

  if (tally->is_endless)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "endless; the %s bot %s in %.0f run",
                                         "endless; the %s bot %s, as means of %.0f runs",
                                         tally->runs),
                            bot->id, figure, (double) tally->runs);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "the %s bot wins %s of %.0f run",
                                       "the %s bot wins %s of %.0f runs", tally->runs),
                          bot->id, figure, (double) tally->runs);
}

void
cli_print_lines (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    cli_print ("%s", *line);
}

void
cli_print_bot_caveat (void)
{
  cli_print (_ ("Win rates are a bot’s, not a person’s. Brackets hold the 95%% interval."));
}
