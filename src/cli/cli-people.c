#include "cli-people.h"

#include "cli-bots.h"

#define NOTHING "–"

static const PbChoice *
get_sides (const PbVersionSummary *version)
{
  return pb_game_get_analysis (pb_level_get_game (version->level))->sides.names;
}

/* How many attempts were lost or halted for @reason. */
static int
count_failures (const PbVersionSummary *version, int reason)
{
  int count = 0;

  for (guint i = 0; i < version->runs->len; i++)
    {
      const PbTesterRun *run = g_array_index (version->runs, PbListedRun, i).run;

      count += run->ending != PB_ENDING_WON && run->outcome.reason == reason;
    }
  return count;
}

/* JSON */

static JsonNode *
number_if (gboolean is_known, double number)
{
  return is_known ? pb_json_number (number) : pb_json_null ();
}

static void
pass_to_json (const PbPassRate *pass, JsonNode *object)
{
  pb_json_set (object, "players", pb_json_int (pass->players));
  pb_json_set (object, "attempts", pb_json_int (pass->attempts));
  pb_json_set (object, "wins", pb_json_int (pass->wins));
  pb_json_set (object, "passRate", number_if (pass->is_known, pass->rate));
  pb_json_set (object, "interval",
               pass->is_known ? cli_interval_to_json (pass->interval) : pb_json_null ());
}

static JsonNode *
reviews_to_json (const PbVersionSummary *version)
{
  JsonNode *reviews = pb_json_array ();

  for (guint i = 0; version->reviews != NULL && i < version->reviews->len; i++)
    {
      PbListedReview listed = g_array_index (version->reviews, PbListedReview, i);
      JsonNode *json = pb_json_add (reviews, pb_json_object ());

      pb_json_set (json, "tester", pb_json_string (listed.tester->name));
      pb_json_set (json, "rating", number_if (listed.review->rating > 0, listed.review->rating));
      pb_json_set (json, "comment", pb_json_string (listed.review->comment));
    }
  return reviews;
}

void
cli_people_to_json (const PbLevelSummary *summary, JsonNode *object)
{
  static const PbVersionSummary unplayed;
  const PbVersionSummary *version = summary != NULL ? summary->current : &unplayed;
  gint64 first_win = summary != NULL ? pb_first_wins_get_median (version->first_wins) : 0;

  pass_to_json (&version->pass, object);
  pb_json_set (object, "outdated", pb_json_int (summary != NULL ? summary->n_outdated : 0));
  pb_json_set (object, "gaveUp", pb_json_int (version->n_gave_up));
  pb_json_set (object, "undecided", pb_json_int (version->pass.undecided));
  pb_json_set (object, "otherRules", pb_json_bool (version->tally.other_rules));
  pb_json_set (object, "firstWin", number_if (first_win > 0, (double) first_win));
  pb_json_set (object, "timeToWinMs",
               number_if (version->endings[PB_ENDING_WON] > 0, version->median_ms[PB_ENDING_WON]));
  pb_json_set (object, "rating", number_if (version->n_ratings > 0, version->mean_rating));
  pb_json_set (object, "reviews", reviews_to_json (version));

  if (summary != NULL && get_sides (version) != NULL)
    {
      JsonNode *sides = pb_json_set (object, "sides", pb_json_object ());

      for (int i = 0; i < PB_N_SIDES; i++)
        pass_to_json (&version->sides[i],
                      pb_json_set (sides, get_sides (version)[i].value, pb_json_object ()));
    }
}

/* The table */

GPtrArray *
cli_people_list_headings (gboolean has_predictions)
{
  static const char *const headings[] = {
    N_ ("Level"),     N_ ("Players"),     N_ ("Attempts"), N_ ("Wins"),     N_ ("Pass rate"),
    N_ ("First win"), N_ ("Time to win"), N_ ("Rating"),   N_ ("Outdated"),
  };
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    g_ptr_array_add (cells, g_strdup (_ (headings[i])));
  if (has_predictions)
    g_ptr_array_add (cells, g_strdup (_ ("Predicted")));
  return cells;
}

/* Takes @text, which may be NULL. */
static void
add_cell (GPtrArray *cells, char *text)
{
  g_ptr_array_add (cells, text != NULL ? text : g_strdup (NOTHING));
}

static char *
format_count (gboolean is_known, gint64 count)
{
  return is_known ? g_strdup_printf ("%" G_GINT64_FORMAT, count) : NULL;
}

GPtrArray *
cli_people_list_cells (const PbLevel *level,
                       const PbLevelSummary *summary,
                       const PbReading *prediction)
{
  static const PbVersionSummary unplayed;
  const PbVersionSummary *version = summary != NULL ? summary->current : &unplayed;
  const PbPassRate *pass = &version->pass;
  GPtrArray *cells = g_ptr_array_new_with_free_func (g_free);

  add_cell (cells, g_strdup (pb_level_get_id (level)));
  add_cell (cells, format_count (pass->players > 0, pass->players));
  add_cell (cells, format_count (pass->attempts > 0, pass->attempts));
  add_cell (cells, format_count (pass->is_known, pass->wins));
  add_cell (cells, pass->attempts > 0 ? pb_version_summary_describe (version) : NULL);
  add_cell (cells, summary != NULL && version->first_wins->len > 0
                     ? pb_first_wins_describe (version->first_wins)
                     : NULL);
  add_cell (cells, version->endings[PB_ENDING_WON] > 0
                     ? pb_format_duration (version->median_ms[PB_ENDING_WON])
                     : NULL);
  add_cell (cells, version->n_ratings > 0
                     ? g_strdup_printf ("%.1f (%d)", version->mean_rating, version->n_ratings)
                     : NULL);
  add_cell (cells,
            summary != NULL ? format_count (summary->n_outdated > 0, summary->n_outdated) : NULL);
  if (prediction != NULL)
    add_cell (cells, prediction->is_known
                       ? pb_reading_describe (prediction, pb_level_get_game (level))
                       : NULL);
  return cells;
}

/* Details */

static void
list_sides (const PbVersionSummary *version, GPtrArray *lines)
{
  for (int i = 0; get_sides (version) != NULL && i < PB_N_SIDES; i++)
    if (version->sides[i].is_known)
      {
        g_autofree char *rate = pb_pass_rate_describe (&version->sides[i]);

        g_ptr_array_add (lines, g_strdup_printf ("%s: %s", _ (get_sides (version)[i].label), rate));
      }
}

static char *
describe_giving_up (const PbVersionSummary *version)
{
  g_autofree char *time = pb_format_duration (version->median_ms[PB_ENDING_GAVE_UP]);

  if (version->endings[PB_ENDING_GAVE_UP] == 0)
    return g_strdup (_ ("Given up."));
  return g_strdup_printf (_ ("Given up, typically at %s and input %.0f."), time,
                          version->median_inputs[PB_ENDING_GAVE_UP]);
}

static void
add_count (GPtrArray *lines, gint64 count, const char *text)
{
  if (count > 0)
    g_ptr_array_add (lines, g_strdup_printf ("%" G_GINT64_FORMAT " × %s", count, text));
}

static void
list_failures (const PbLevelSummary *summary, GPtrArray *lines)
{
  const PbVersionSummary *version = summary->current;
  const PbChoice *reasons = pb_level_get_game (version->level)->reasons;
  g_autofree char *giving_up = describe_giving_up (version);

  for (int i = 0; reasons[i].value != NULL; i++)
    add_count (lines, count_failures (version, i), _ (reasons[i].label));
  add_count (lines, version->n_gave_up, giving_up);
  add_count (lines, version->endings[PB_ENDING_UNFINISHED], _ ("Not finished."));
  if (summary->n_stopped > 0)
    g_ptr_array_add (
      lines,
      g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d tester stopped here without a win.",
                                    "%d testers stopped here without a win.", summary->n_stopped),
                       summary->n_stopped));
}

static void
list_comments (const PbVersionSummary *version, GPtrArray *lines)
{
  for (guint i = 0; i < version->reviews->len; i++)
    {
      PbListedReview listed = g_array_index (version->reviews, PbListedReview, i);
      g_autofree char *name = pb_tester_dup_title (listed.tester);

      if (*listed.review->comment != '\0')
        g_ptr_array_add (
          lines,
          g_strdelimit (g_strdup_printf ("%s: “%s”", name, listed.review->comment), "\r\n\t", ' '));
    }
}

void
cli_people_print_details (const PbLevelSummary *summary)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);

  if (summary == NULL)
    return;

  list_sides (summary->current, lines);
  list_failures (summary, lines);
  list_comments (summary->current, lines);
  if (lines->len == 0)
    return;

  cli_print ("%s", "");
  cli_print ("%s", pb_level_get_id (summary->current->level));
  for (guint i = 0; i < lines->len; i++)
    cli_print ("  %s", (char *) lines->pdata[i]);
}
