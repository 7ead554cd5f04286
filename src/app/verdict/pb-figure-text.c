#include "pb-figure-text.h"

#include "pb-document-measure.h"
#include "pb-level-text.h"
#include "pb-measure-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* Takes @part. */
static void
add_part (GString *line, char *part)
{
  g_string_append_printf (line, "%s%s", line->len > 0 ? " · " : "", part);
  g_free (part);
}

/* With an error that leaves no way to a win, such as a deadlock, a rate would say nothing. */
static gboolean
is_stuck (PbLevelItem *item, const PbTally *tally)
{
  return pb_level_item_get_standing (item) == PB_STANDING_IMPOSSIBLE
         || (pb_problems_severity (pb_level_item_get_report (item)->problems) >= PB_SEVERITY_ERROR
             && !tally->is_endless && tally->runs > 0
             && tally->reasons[PB_REASON_UNFINISHED] == tally->runs);
}

static const char *
name_player (PbDocument *document, const PbReading *rate)
{
  static const char *const names[PB_N_BOTS] = {
    /* Translators: these begin a sentence such as "%s wins 64% of 1000 runs". */
    N_ ("The novice bot"),
    N_ ("The casual bot"),
    N_ ("The expert bot"),
  };

  return rate->measure.all_bots ? _ ("The average bot")
                                : _ (names[pb_document_get_bot_index (document)]);
}

static char *
describe_survival (PbDocument *document, const PbReading *rate)
{
  const PbGame *game = pb_document_get_game (document);
  g_autofree char *figure = pb_tally_describe (&rate->tally, game);
  g_autofree char *horizon = pb_format_duration (pb_game_get_analysis (game)->endless.horizon_ms);

  if (rate->tally.undecided == 0)
    /* Translators: a bot, then "lasts 5:54, scores 12300". */
    return g_strdup_printf (_ ("%s %s, as means of %d runs"), name_player (document, rate), figure,
                            (int) rate->tally.runs);
  return g_strdup_printf (_ ("%s %s, as means of %d runs, %d cut off at %s"),
                          name_player (document, rate), figure, (int) rate->tally.runs,
                          (int) rate->tally.undecided, horizon);
}

static const char *
name_players (PbDocument *document, const PbReading *rate)
{
  static const char *const names[PB_N_BOTS] = {
    /* Translators: these begin a sentence such as "%s, “Students” win 64% of 40 runs". */
    N_ ("With novice bots"),
    N_ ("With casual bots"),
    N_ ("With expert bots"),
  };

  return rate->measure.all_bots ? _ ("On average over the three bots")
                                : _ (names[pb_document_get_bot_index (document)]);
}

static char *
describe_wins (PbDocument *document, const PbReading *rate)
{
  const PbGame *game = pb_document_get_game (document);
  const PbChoice *sides = pb_game_get_analysis (game)->sides.names;
  g_autofree char *figure = pb_reading_describe (rate, game);
  int n_runs = (int) rate->tally.runs;
  g_autofree char *text = NULL;

  if (sides == NULL)
    text = g_strdup_printf (_ ("%s wins %s of %d runs"), name_player (document, rate), figure,
                            n_runs);
  else
    text = g_strdup_printf (_ ("%s, “%s” win %s of %d runs"), name_players (document, rate),
                            _ (sides[0].label), figure, n_runs);

  if (rate->tally.undecided > 0 && rate->is_known)
    return g_strdup_printf (_ ("%s, %d undecided"), text, (int) rate->tally.undecided);
  return g_steal_pointer (&text);
}

static void
add_runs (GString *line, PbDocument *document, const PbReading *rate, gboolean is_stale)
{
  if (rate->n_runs == 0)
    {
      add_part (line, rate->measure.all_bots
                        ? g_strdup (_ ("The bots are playing…"))
                        : g_strdup_printf (_ ("%s is playing…"), name_player (document, rate)));
      return;
    }

  add_part (line, rate->tally.is_endless ? describe_survival (document, rate)
                                         : describe_wins (document, rate));
  if (!is_stale && rate->n_runs < pb_batch_usual_runs (pb_document_get_game (document)))
    add_part (line, g_strdup (_ ("still playing")));
}

static char *
describe_reading (PbDocument *document, const PbReading *reading, gboolean is_pending)
{
  g_autofree char *figure = pb_reading_describe (reading, pb_document_get_game (document));
  const char *unknown = is_pending ? "…" : _ ("not known");

  /* Translators: a measure and its value. */
  return g_strdup_printf (_ ("%s: %s"), pb_measure_get_label (&reading->measure),
                          reading->is_known ? figure : unknown);
}

static void
add_prediction (GString *line, PbDocument *document, PbLevelItem *item)
{
  PbReading reading = pb_document_read (document, item);
  g_autofree char *rate = pb_reading_describe (&reading, pb_document_get_game (document));

  if (reading.is_known || pb_document_is_measuring (document, item))
    add_part (line,
              g_strdup_printf (_ ("predicted for people: %s"), reading.is_known ? rate : "…"));
}

static void
add_target (GString *line, const PbMeasure *measure, const PbLevel *level)
{
  g_autofree char *target = pb_level_dup_target (level, measure);

  if (*target != '\0' && pb_measure_applies (measure, level))
    add_part (line, g_strdup_printf (_ ("target %s"), target));
}

/* The sentence on the runs gives a rate, and an endless level's score and time. */
static gboolean
is_told_by_runs (const PbMeasure *measure, const PbLevel *level)
{
  const PbGame *game = pb_level_get_game (level);
  const PbMetric *score = pb_metrics_get (game, pb_game_get_analysis (game)->endless.score_metric);

  return pb_measure_is_rate (measure) || !pb_measure_applies (measure, level)
         || (pb_level_is_endless (level) && g_str_equal (pb_measure_get_key (measure), score->key));
}

/* The target follows the figure that it speaks of. */
char *
pb_figure_dup_line (PbDocument *document, PbLevelItem *item, gboolean *is_stale)
{
  const PbLevel *level = pb_level_item_get_level (item);
  PbMeasure measure = pb_document_get_measure (document);
  PbMeasure win_rate = { PB_MEASURE_WIN_RATE, measure.all_bots };
  PbReading fresh = pb_document_read_runs (document, item, &win_rate);
  PbReading stale = pb_document_read_stale_runs (document, item, &win_rate);
  gboolean is_unplayable = pb_level_item_get_standing (item) == PB_STANDING_UNPLAYABLE;
  gboolean has_runs = !is_unplayable && !is_stuck (item, &fresh.tally);
  gboolean leads = has_runs && !is_told_by_runs (&measure, level);
  g_autoptr (GString) line = g_string_new (NULL);

  *is_stale = has_runs && fresh.n_runs == 0 && stale.n_runs > 0;
  if (leads)
    {
      PbReading reading = *is_stale && pb_measure_is_gradual (&measure)
                            ? pb_document_read_stale_runs (document, item, &measure)
                            : pb_document_read (document, item);

      add_part (line,
                describe_reading (document, &reading, pb_document_is_measuring (document, item)));
      add_target (line, &measure, level);
    }

  if (has_runs)
    add_runs (line, document, *is_stale ? &stale : &fresh, *is_stale);
  else
    add_part (line, g_strdup (is_unplayable ? _ ("No bot can play it") : _ ("No bot can win it")));

  if (measure.kind == PB_MEASURE_PREDICTED)
    add_prediction (line, document, item);
  if (!leads && (has_runs || pb_measure_is_rate (&measure)))
    add_target (line, &measure, level);
  return *is_stale ? g_strdup_printf (_ ("Out of date: %s"), line->str) : g_strdup (line->str);
}

static char *
abbreviate (const PbMeasure *measure, double value)
{
  if (pb_measure_get_unit (measure) != PB_UNIT_COUNT || value < 1e4)
    return pb_measure_format (measure, value);
  /* Translators: thousands and millions, in a very narrow column. */
  return value < 1e6 ? g_strdup_printf (_ ("%.0fk"), floor (value / 1e3))
                     : g_strdup_printf (_ ("%.1fM"), floor (value / 1e5) / 10);
}

char *
pb_figure_dup_short (PbDocument *document, PbLevelItem *item, char **meaning)
{
  PbReading reading = pb_document_read (document, item);
  g_autofree char *value = abbreviate (&reading.measure, reading.value);

  *meaning = NULL;
  if (!reading.is_known || reading.tally.other_rules || pb_reading_is_vague (&reading))
    return g_strdup ("");

  *meaning = describe_reading (document, &reading, FALSE);
  return g_strconcat (reading.is_lower_bound ? "≥ " : "", value, NULL);
}

char *
pb_figure_dup_survival (PbDocument *document, PbLevelItem *item)
{
  PbMeasure measure = pb_document_get_measure (document);
  PbMeasure win_rate = { PB_MEASURE_WIN_RATE, measure.all_bots };
  PbReading runs = pb_document_read_runs (document, item, &win_rate);
  g_autofree char *time = NULL;

  if (pb_measure_applies (&measure, pb_level_item_get_level (item)) || runs.n_runs == 0
      || runs.tally.other_rules)
    return NULL;

  time = pb_format_duration (
    pb_tally_get_survival_ms (&runs.tally, pb_document_get_game (document)));
  /* Translators: how long a bot survives, such as 5:54. There is room for about 15 letters. */
  return g_strdup_printf (runs.tally.undecided > 0 ? _ ("lasts ≥ %s") : _ ("lasts %s"), time);
}
