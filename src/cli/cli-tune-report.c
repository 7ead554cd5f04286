#include "cli-tune-report.h"

#include "cli-measure.h"
#include "cli-tune-numbers.h"
#include "pb-stars.h"
#include "pb-text.h"

void
cli_note_side_effects (const PbTuneRequest *request, const GPtrArray *tunings, const PbPack *tuned)
{
  g_autofree char *breaches = pb_tune_describe_breaches (request, tuned);

  for (guint i = 0; i < tunings->len; i++)
    {
      const PbTuning *tuning = tunings->pdata[i];

      if (tuning->failing_tests->len > 0)
        cli_note (request->numbers->len > 0
                    ? _ ("note: a test of level “%s” fails with the new value")
                    : _ ("note: a test of level “%s” fails with the new board"),
                  pb_level_get_id (tuning->before));
    }
  if (breaches != NULL)
    cli_note (_ ("note: %s"), breaches);
}

/* Those of the request's numbers that @level has. */
static GPtrArray *
list_keys (const PbTuneRequest *request, const PbLevel *level)
{
  GPtrArray *keys = g_ptr_array_new ();

  for (guint i = 0; i < request->numbers->len; i++)
    {
      const char *key = g_array_index (request->numbers, PbTunedNumber, i).key;

      if (pb_level_check_number (level, key, NULL))
        g_ptr_array_add (keys, (gpointer) key);
    }
  return keys;
}

/* JSON */

static void
number_to_json (const PbTuning *tuning, const char *key, JsonNode *object)
{
  pb_json_set (object, "param", pb_json_string (key));
  pb_json_set (object, "previous", pb_json_number (pb_level_get_number (tuning->before, key)));
  pb_json_set (object, "value", pb_json_number (pb_level_get_number (tuning->after.level, key)));
}

static void
changes_to_json (const PbTuneRequest *request, const PbTuning *tuning, JsonNode *entry)
{
  g_autoptr (GPtrArray) keys = list_keys (request, tuning->before);
  JsonNode *numbers;

  if (keys->len > 0)
    number_to_json (tuning, keys->pdata[0], entry);
  else if (request->numbers->len == 0)
    {
      pb_json_set (entry, "param", pb_json_string (CLI_LAYOUT));
      pb_json_set (entry, "previous", cli_value_to_json (&tuning->before_reading));
      pb_json_set (entry, "value", cli_value_to_json (&tuning->after.reading));
    }

  numbers = pb_json_set (entry, "numbers", pb_json_array ());
  for (guint i = 0; i < keys->len; i++)
    number_to_json (tuning, keys->pdata[i], pb_json_add (numbers, pb_json_object ()));
  pb_json_set (entry, "changedCells", pb_json_int (tuning->cells->len));
  pb_json_set (entry, "changed", pb_json_bool (pb_tuning_has_changes (tuning)));
}

static void
stars_to_json (const PbLevel *level, const char *key, JsonNode *entry)
{
  PbStars stars = pb_level_get_stars (level);
  JsonNode *scores = stars.length > 0 ? pb_json_set (entry, key, pb_json_array ()) : NULL;

  for (int i = 0; i < stars.length; i++)
    pb_json_add (scores, pb_json_int (stars.scores[i]));
}

static JsonNode *
tuning_to_json (const PbTuneRequest *request, const PbTuning *tuning)
{
  static const char *const stops[] = {
    [PB_STOP_RANGE] = "range",
    [PB_STOP_BOUND] = "bound",
    [PB_STOP_ORDER] = "order",
  };
  const PbTuned *after = &tuning->after;
  JsonNode *entry = pb_json_object ();
  JsonNode *tests;

  pb_json_set (entry, "id", pb_json_string (pb_level_get_id (tuning->before)));
  pb_json_set (entry, "bot",
               pb_json_string (request->measure->all_bots ? PB_ALL_BOTS : request->batch.bot->id));
  changes_to_json (request, tuning, entry);
  stars_to_json (tuning->before, "previousStars", entry);
  stars_to_json (after->level, "stars", entry);
  tests = pb_json_set (entry, "failingTests", pb_json_array ());
  for (guint i = 0; i < tuning->failing_tests->len; i++)
    pb_json_add (tests, pb_json_string (tuning->failing_tests->pdata[i]));

  pb_json_set (entry, "target", cli_interval_to_json (tuning->target));
  pb_json_set (entry, "previousMeasure", cli_reading_to_json (&tuning->before_reading));
  pb_json_set (entry, "measure", cli_reading_to_json (&after->reading));
  pb_json_set (entry, "reached", pb_json_bool (after->reached));
  pb_json_set (entry, "whyNot", pb_json_string (after->why_not));
  pb_json_set (entry, "limitedBy", pb_json_string (stops[after->stop]));
  if (pb_measure_count_bots (request->measure) > 0)
    cli_tally_to_json (pb_level_get_game (tuning->before), &after->reading.tally, entry);
  if (after->reading.is_predicted)
    cli_prediction_to_json (&after->reading, entry);
  return entry;
}

/* Text */

static char *
describe_reading (const PbGame *game, const PbBot *bot, const PbReading *reading)
{
  g_autofree char *rate = pb_reading_describe (reading, game);

  if (!reading->is_predicted)
    return cli_describe_reading (game, bot, reading);
  return reading->is_known ? g_strdup_printf (_ ("people’s predicted pass rate is %s"), rate)
                           : g_strdup (_ ("no pass rate is predicted"));
}

/* "moves 10 (was 4)", or "3 cells changed" */
static char *
describe_changes (const PbTuneRequest *request, const PbTuning *tuning)
{
  g_autoptr (GPtrArray) keys = list_keys (request, tuning->before);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  if (keys->len == 0)
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "%u cell changed", "%u cells changed", tuning->cells->len),
      tuning->cells->len);

  for (guint i = 0; i < keys->len; i++)
    {
      const char *key = keys->pdata[i];
      g_autofree char *previous = pb_text_format_number (pb_level_get_number (tuning->before, key));
      g_autofree char *value = pb_text_format_number (
        pb_level_get_number (tuning->after.level, key));

      if (!g_str_equal (value, previous))
        g_ptr_array_add (parts, g_strdup_printf (_ ("%s %s (was %s)"), key, value, previous));
    }
  return pb_text_join (parts, G_MAXUINT);
}

static void
print_stars (const PbTuning *tuning)
{
  PbStars before = pb_level_get_stars (tuning->before);
  PbStars after = pb_level_get_stars (tuning->after.level);
  g_autofree char *previous = pb_stars_describe (before);
  g_autofree char *scores = pb_stars_describe (after);

  if (!pb_stars_equal (before, after))
    cli_print (_ ("  The stars follow: %s (were %s)."), scores, previous);
}

static void
print_tuning (const PbTuneRequest *request, const PbTuning *tuning)
{
  const char *id = pb_level_get_id (tuning->before);
  const PbTuned *after = &tuning->after;
  g_autofree char *changes = describe_changes (request, tuning);
  g_autofree char *summary = describe_reading (pb_level_get_game (tuning->before),
                                               request->batch.bot, &after->reading);

  if (!pb_tuning_has_changes (tuning))
    cli_print (after->reached ? _ ("%s: reached, and left as it is: %s")
                              : _ ("%s: NOT reached, and left as it is: %s"),
               id, summary);
  else
    cli_print (after->reached ? _ ("%s: reached with %s: %s")
                              : _ ("%s: NOT reached; the nearest is %s: %s"),
               id, changes, summary);
  if (!after->reached)
    cli_print ("  %s", after->why_not);
  if (after->stop == PB_STOP_ORDER)
    cli_print ("  %s", _ ("Tune more numbers with --param, or lift the order with --order free."));
  print_stars (tuning);
}

gboolean
cli_report_tunings (const CliCall *call,
                    const PbTuneRequest *request,
                    const GPtrArray *tunings,
                    const PbCalibration *calibration,
                    JsonNode *skipped)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  JsonNode *entries = pb_json_set (result, "levels", pb_json_array ());
  gboolean all_reached = TRUE;

  pb_json_set (result, "skipped", json_node_ref (skipped));
  if (calibration != NULL)
    pb_json_set (result, "fit", cli_fit_to_json (calibration));
  for (guint i = 0; i < pb_json_length (skipped); i++)
    cli_note (_ ("note: level “%s” has no target, and is left as it is"),
              pb_json_text (pb_json_at (skipped, i)));

  for (guint i = 0; i < tunings->len; i++)
    {
      const PbTuning *tuning = tunings->pdata[i];

      all_reached &= tuning->after.reached;
      if (call->json)
        pb_json_add (entries, tuning_to_json (request, tuning));
      else
        print_tuning (request, tuning);
    }

  if (call->json)
    cli_print_json (result);
  else if (calibration != NULL)
    cli_print_fit (calibration);
  else if (tunings->len > 0)
    cli_print_measure_caveat (request->measure);
  return all_reached;
}
