#include "cli-measure.h"

#include "pb-pack-measure.h"
#include "pb-text.h"

#include <math.h>

static gboolean
parse_end (const PbMeasure *measure, const char *text, double *value)
{
  PbInterval range = pb_measure_get_range (measure);

  return pb_text_parse_number (text, value) && *value >= range.low
         && *value <= MIN (range.high, PB_MAX_TARGET);
}

/* "V" or "LOW..HIGH" */
static gboolean
parse_target (const PbMeasure *measure, const char *text, PbInterval *target)
{
  g_auto (GStrv) ends = g_strsplit (text, "..", 2);

  return ends[0] != NULL && parse_end (measure, ends[0], &target->low)
         && parse_end (measure, ends[1] != NULL ? ends[1] : ends[0], &target->high)
         && target->low <= target->high;
}

static void
fail_target (const CliCall *call, const PbMeasure *measure)
{
  const char *key = pb_measure_get_key (measure);
  double max = pb_measure_get_range (measure).high;

  if (call->win_rate != NULL)
    cli_fail (CLI_TROUBLE, _ ("--win-rate must be a number from 0 to 1, such as 0.6"));
  else if (isfinite (max))
    cli_fail (CLI_TROUBLE,
              _ ("--target: “%s” is not a value of %s, which goes from 0 to %.0f, or a band "
                 "LOW..HIGH of two"),
              call->target, key, max);
  else
    cli_fail (CLI_TROUBLE,
              _ ("--target: “%s” is not a value of %s, which is a number from 0 up, or a band "
                 "LOW..HIGH of two"),
              call->target, key);
}

static gboolean
read_target (const CliCall *call, CliMeasuring *measuring)
{
  const char *text = call->win_rate != NULL ? call->win_rate : call->target;

  measuring->has_target = text != NULL;
  if (call->win_rate != NULL && call->target != NULL)
    cli_fail (CLI_TROUBLE, _ ("give either --win-rate or --target"));
  else if (call->win_rate != NULL && !pb_measure_is_rate (&measuring->measure))
    cli_fail (CLI_TROUBLE, _ ("--win-rate does not go with --measure %s; give --target"),
              call->measure);
  else if (text != NULL && !parse_target (&measuring->measure, text, &measuring->target))
    fail_target (call, &measuring->measure);
  else
    return TRUE;
  return FALSE;
}

gboolean
cli_get_measuring (const CliCall *call, const PbPack *pack, CliMeasuring *measuring)
{
  gboolean all_bots = g_ascii_strcasecmp (call->bot_id, PB_ALL_BOTS) == 0;
  g_autoptr (GError) error = NULL;
  CliCall one_bot = *call;

  if (all_bots)
    one_bot.bot_id = (char *) PB_DEFAULT_BOT;
  if (!cli_get_batch (&one_bot, pb_pack_get_game (pack), &measuring->batch))
    return FALSE;

  if (!pb_pack_find_measure (pack, call->measure != NULL ? call->measure : PB_WIN_RATE_KEY,
                             &measuring->measure, &error))
    {
      cli_fail (CLI_TROUBLE, "%s", error->message);
      return FALSE;
    }

  measuring->measure.all_bots = all_bots;
  return read_target (call, measuring);
}

gboolean
cli_get_target (const CliMeasuring *measuring, const PbLevel *level, PbInterval *target)
{
  if (!measuring->has_target)
    return pb_measure_get_target (&measuring->measure, level, target);

  *target = measuring->target;
  return TRUE;
}

CliStatus
cli_fail_no_target (const CliMeasuring *measuring, const PbPack *pack)
{
  PbMeasure other = pb_pack_get_starting_measure (pack);
  PbInterval target;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    if (!pb_measure_equal (&other, &measuring->measure)
        && pb_measure_get_target (&other, pb_pack_get_level (pack, i), &target))
      return cli_fail (CLI_TROUBLE,
                       _ ("no level has a target for %s; give --target, or --measure %s for the "
                          "targets that there are"),
                       pb_measure_get_key (&measuring->measure), pb_measure_get_key (&other));

  if (pb_measure_is_rate (&measuring->measure))
    return cli_fail (CLI_TROUBLE, _ ("no level has a target win rate; give --win-rate"));
  return cli_fail (CLI_TROUBLE, _ ("no level has a target for %s; give --target"),
                   pb_measure_get_key (&measuring->measure));
}

const char *
cli_get_bot_id (const CliMeasuring *measuring)
{
  return measuring->measure.all_bots ? PB_ALL_BOTS : measuring->batch.bot->id;
}

JsonNode *
cli_value_to_json (const PbReading *reading)
{
  return reading->is_known ? pb_json_number (reading->value) : pb_json_null ();
}

JsonNode *
cli_reading_to_json (const PbReading *reading)
{
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "key", pb_json_string (pb_measure_get_key (&reading->measure)));
  pb_json_set (json, "value", cli_value_to_json (reading));
  pb_json_set (json, "interval",
               reading->is_known ? cli_interval_to_json (reading->interval) : pb_json_null ());
  pb_json_set (json, "isLowerBound", pb_json_bool (reading->is_lower_bound));
  return json;
}

char *
cli_describe_reading (const PbGame *game, const PbBot *bot, const PbReading *reading)
{
  const PbMeasure *measure = &reading->measure;
  g_autofree char *known = pb_reading_describe (reading, game);
  const char *figure = *known != '\0' ? known : _ ("not known");
  const char *label = pb_measure_get_label (measure);

  if (pb_measure_is_rate (measure) && !measure->all_bots)
    return cli_describe_tally (game, bot, &reading->tally);
  if (measure->kind == PB_MEASURE_DIFFICULTY)
    return g_strdup_printf (_ ("%s: %s"), label, figure);
  if (measure->all_bots)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s: %s in %.0f run of each bot",
                                         "%s: %s in %.0f runs of each bot", reading->n_runs),
                            label, figure, (double) reading->n_runs);
  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%s: %s in %.0f run of the %s bot",
                                       "%s: %s in %.0f runs of the %s bot", reading->n_runs),
                          label, figure, (double) reading->n_runs, bot->id);
}

void
cli_print_measure_caveat (const PbMeasure *measure)
{
  if (pb_measure_is_rate (measure))
    cli_print_bot_caveat ();
  else if (measure->kind != PB_MEASURE_DIFFICULTY)
    cli_print (_ ("The means are a bot’s, not a person’s. Brackets hold the 95%% interval."));
}
