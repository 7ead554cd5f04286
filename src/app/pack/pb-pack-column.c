#include "pb-pack-column.h"

#include "pb-curve.h"
#include "pb-document-measure.h"
#include "pb-error.h"
#include "pb-goal-name.h"
#include "pb-level-text.h"
#include "pb-text.h"
#include "pb-tune.h"

#include <glib/gi18n.h>
#include <string.h>

static GPtrArray *
list_numbers (const PbLevel *level)
{
  return pb_params_list_numbers (pb_level_get_game (level)->params, pb_level_get_params (level));
}

gboolean
pb_level_has_number (const PbLevel *level, const char *key)
{
  g_autoptr (GPtrArray) keys = list_numbers (level);

  return g_ptr_array_find_with_equal_func (keys, key, g_str_equal, NULL);
}

GPtrArray *
pb_document_list_numbers (PbDocument *document)
{
  GPtrArray *all = g_ptr_array_new ();

  for (guint i = 0; i < pb_document_get_length (document); i++)
    {
      PbLevelFacts *facts = pb_level_item_get_facts (pb_document_get_item_at (document, i));
      const GPtrArray *keys = pb_level_facts_get_numbers (facts);

      /* A number that earlier levels lack, such as a third goal, goes before the one after it. */
      for (guint j = keys->len, place = all->len; j-- > 0;)
        {
          guint found;

          if (g_ptr_array_find (all, keys->pdata[j], &found))
            place = found;
          else
            g_ptr_array_insert (all, (int) place, keys->pdata[j]);
        }
    }
  return all;
}

/* Where a level may be endless, the column has more than wins. */
static const char *
get_rate_title (PbPackColumn column, const PbGame *game)
{
  static const char *const titles[PB_N_BOTS + 1][2] = {
    [PB_BOT_NOVICE] = { N_ ("Novice Bot Wins"), N_ ("Novice Bot") },
    [PB_BOT_CASUAL] = { N_ ("Casual Bot Wins"), N_ ("Casual Bot") },
    [PB_BOT_EXPERT] = { N_ ("Expert Bot Wins"), N_ ("Expert Bot") },
    [PB_N_BOTS] = { N_ ("Three Bots Win"), N_ ("Three Bots") },
  };
  const PbAnalyzable *analysis = pb_game_get_analysis (game);

  return _ (titles[column.measure.all_bots ? PB_N_BOTS : column.bot - analysis->bots]
                  [analysis->endless.is_endless != NULL]);
}

char *
pb_pack_column_dup_title (PbPackColumn column, const PbGame *game)
{
  static const char *const titles[] = {
    [PB_COLUMN_POSITION] = N_ ("No."),
    [PB_COLUMN_NAME] = N_ ("Name"),
    [PB_COLUMN_SIZE] = N_ ("Size"),
    [PB_COLUMN_TARGET] = N_ ("Target"),
    [PB_COLUMN_DIFFICULTY] = N_ ("Difficulty"),
    [PB_COLUMN_VERDICT] = N_ ("Verdict"),
    [PB_COLUMN_REMARKS] = N_ ("Remarks"),
    [PB_COLUMN_PREDICTED] = N_ ("People, Predicted"),
  };

  if (column.kind == PB_COLUMN_PEOPLE)
    return g_strdup (pb_people_figure_get_title (column.figure, game));
  if (column.kind == PB_COLUMN_RATE)
    return g_strdup (get_rate_title (column, game));
  if (column.kind == PB_COLUMN_MEASURE)
    return g_strdup (pb_measure_get_label (&column.measure));
  return column.kind == PB_COLUMN_NUMBER || column.kind == PB_COLUMN_GOAL
           ? pb_params_dup_label (game->params, column.key)
           : g_strdup (_ (titles[column.kind]));
}

static int
get_difficulty (PbLevelItem *item)
{
  const PbSolution *solution = pb_level_item_get_analysis (item)->solution;

  return solution != NULL ? solution->difficulty : -1;
}

static PbReading
read_runs (PbPackColumn column, PbLevelItem *item)
{
  const PbGame *game = pb_level_get_game (pb_level_item_get_level (item));
  int first = column.measure.all_bots ? 0 : (int) (column.bot - pb_game_get_analysis (game)->bots);
  int n_bots = pb_measure_count_bots (&column.measure);
  PbTally tallies[PB_N_BOTS];

  for (int i = 0; i < n_bots; i++)
    tallies[i] = pb_level_item_get_bot_tally (item, first + i);
  return pb_reading_of_tallies (&column.measure, tallies, n_bots);
}

/* Endless levels come below all win rates, in the order of their survival. */
static double
get_reading_figure (PbPackColumn column, PbLevelItem *item)
{
  const PbGame *game = pb_level_get_game (pb_level_item_get_level (item));
  PbReading reading = read_runs (column, item);

  if (column.kind == PB_COLUMN_MEASURE)
    return reading.is_known ? reading.value : -1;
  if (reading.tally.is_endless)
    return pb_tally_get_survival_ms (&reading.tally, game)
             / pb_game_get_analysis (game)->endless.horizon_ms
           - 2;
  return reading.tally.runs > 0 ? reading.value : -1;
}

/* As the file has it, even out of range, which is also what the inspector shows. */
static double
get_number (const PbLevel *level, const char *key)
{
  JsonNode *value = pb_json_lookup (pb_level_get_params (level), key);

  return value != NULL ? json_node_get_double (value)
                       : pb_params_find (pb_level_get_game (level)->params, key)->fallback;
}

char *
pb_goal_column_dup_number (const char *goal, const PbLevel *level)
{
  return pb_text_format_local_number (get_number (level, pb_goal_find_number (level, goal)));
}

static char *
describe_goal (const char *goal, const PbLevel *level)
{
  const char *key = pb_goal_find_number (level, goal);
  g_autofree char *number = NULL;

  if (key == NULL)
    return g_strdup ("");
  if (pb_params_find (pb_level_get_game (level)->params, key)->flags & PB_PARAM_ZERO_IS_UNLIMITED
      && get_number (level, key) == 0)
    /* Translators: a goal without a count, such as “Jelly, all”. */
    return g_strdup_printf (_ ("%s, all"), pb_goal_get_name (level, goal));

  number = pb_goal_column_dup_number (goal, level);
  /* Translators: a goal and its count, such as “Red leaf 20”. */
  return g_strdup_printf (C_ ("goal", "%s %s"), pb_goal_get_name (level, goal), number);
}

static const PbLevelSummary *
get_people (const PbPackSurvey *survey, PbLevelItem *item)
{
  return pb_playtests_get_summary (pb_document_get_playtests (survey->document), item);
}

static double
get_predicted_rate (const PbPackSurvey *survey, PbLevelItem *item)
{
  PbReading reading = pb_calibrator_predict (pb_document_get_calibrator (survey->document), item);

  return reading.is_known ? reading.value : -1;
}

/* What a column of figures holds; negative where a level has nothing there. */
static double
get_figure (PbPackColumn column, const PbPackSurvey *survey, PbLevelItem *item)
{
  const PbLevel *level = pb_level_item_get_level (item);
  PbInterval target;

  switch (column.kind)
    {
    case PB_COLUMN_POSITION:
      return pb_pack_survey_find (survey, item) + 1;
    case PB_COLUMN_SIZE:
      return pb_level_get_board (level).cols * pb_level_get_board (level).rows;
    case PB_COLUMN_NUMBER:
      return pb_level_has_number (level, column.key) ? get_number (level, column.key) : -1;
    case PB_COLUMN_TARGET:
      return pb_measure_get_target (&column.measure, level, &target) ? target.low + target.high
                                                                     : -1;
    case PB_COLUMN_RATE:
    case PB_COLUMN_MEASURE:
      return get_reading_figure (column, item);
    case PB_COLUMN_DIFFICULTY:
      return get_difficulty (item);
    case PB_COLUMN_PEOPLE:
      return pb_people_figure_get_value (column.figure, get_people (survey, item));
    case PB_COLUMN_PREDICTED:
      return get_predicted_rate (survey, item);
    default:
      return -1;
    }
}

static char *
describe_runs (PbPackColumn column, PbLevelItem *item)
{
  PbReading reading = read_runs (column, item);

  if (reading.tally.runs > 0)
    return pb_reading_describe (&reading, pb_level_get_game (pb_level_item_get_level (item)));
  return g_strdup (pb_level_item_get_standing (item) == PB_STANDING_UNPLAYABLE ? "" : "…");
}

static char *
describe_prediction (const PbPackSurvey *survey, PbLevelItem *item)
{
  PbCalibrator *calibrator = pb_document_get_calibrator (survey->document);
  PbReading reading = pb_calibrator_predict (calibrator, item);

  return pb_calibrator_awaits (calibrator, item)
           ? g_strdup ("…")
           : pb_reading_describe (&reading, pb_document_get_game (survey->document));
}

/* NULL if the level misses no target. */
static const char *
describe_miss (const PbPackSurvey *survey, PbLevelItem *item)
{
  PbReading reading = pb_document_read (survey->document, item);
  PbInterval target;

  if (!pb_pack_survey_get_target (survey, pb_level_item_get_level (item), &target))
    return NULL;

  switch (pb_curve_judge (&reading, target))
    {
    case PB_JUDGEMENT_TOO_HARD:
      return _ ("Too hard");
    case PB_JUDGEMENT_TOO_EASY:
      return _ ("Too easy");
    case PB_JUDGEMENT_MAYBE_OFF:
      return pb_document_is_measuring (survey->document, item) ? NULL : _ ("Maybe off target");
    default:
      return NULL;
    }
}

static char *
describe_remarks (const PbPackSurvey *survey, PbLevelItem *item, PbTone *tone)
{
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  int index = pb_pack_survey_find (survey, item);
  const char *miss = describe_miss (survey, item);

  if (index >= 0 && survey->originals[index] >= 0)
    g_ptr_array_add (remarks, g_strdup_printf (_ ("Repeats no. %d"), survey->originals[index] + 1));
  if (index >= 0 && pb_pack_survey_is_spike (survey, index))
    g_ptr_array_add (remarks, g_strdup (_ ("Spike")));
  if (miss != NULL)
    g_ptr_array_add (remarks, g_strdup (miss));

  *tone = PB_TONE_NEUTRAL;
  return remarks->len > 0 ? g_strjoinv (" · ", (char **) remarks->pdata) : g_strdup ("");
}

char *
pb_pack_column_dup_text (PbPackColumn column,
                         const PbPackSurvey *survey,
                         PbLevelItem *item,
                         PbTone *tone)
{
  const PbLevel *level = pb_level_item_get_level (item);
  double figure;

  *tone = PB_TONE_NONE;
  switch (column.kind)
    {
    case PB_COLUMN_NAME:
      return g_strdup (pb_level_get_title (level));
    case PB_COLUMN_SIZE:
      return g_strdup_printf ("%d×%d", pb_level_get_board (level).cols,
                              pb_level_get_board (level).rows);
    case PB_COLUMN_TARGET:
      return pb_level_dup_target (level, &column.measure);
    case PB_COLUMN_RATE:
    case PB_COLUMN_MEASURE:
      return describe_runs (column, item);
    case PB_COLUMN_PEOPLE:
      return pb_people_figure_dup_text (column.figure, get_people (survey, item));
    case PB_COLUMN_PREDICTED:
      return describe_prediction (survey, item);
    case PB_COLUMN_VERDICT:
      return pb_level_item_dup_verdict (item);
    case PB_COLUMN_REMARKS:
      return describe_remarks (survey, item, tone);
    case PB_COLUMN_GOAL:
      return describe_goal (column.key, level);
    case PB_COLUMN_NUMBER:
      return pb_level_has_number (level, column.key)
               ? pb_text_format_local_number (get_number (level, column.key))
               : g_strdup ("");
    default:
      figure = get_figure (column, survey, item);
      return figure >= 0 ? pb_text_format_local_number (figure) : g_strdup ("");
    }
}

static int
compare_figures (double a, double b)
{
  return (a > b) - (a < b);
}

int
pb_pack_column_compare (PbPackColumn column,
                        const PbPackSurvey *survey,
                        PbLevelItem *a,
                        PbLevelItem *b)
{
  g_autofree char *text_a = NULL;
  g_autofree char *text_b = NULL;
  g_autofree char *key_a = NULL;
  g_autofree char *key_b = NULL;
  PbTone tone;

  if (column.kind != PB_COLUMN_NAME && column.kind != PB_COLUMN_VERDICT
      && column.kind != PB_COLUMN_REMARKS && column.kind != PB_COLUMN_GOAL)
    return compare_figures (get_figure (column, survey, a), get_figure (column, survey, b));

  text_a = pb_pack_column_dup_text (column, survey, a, &tone);
  text_b = pb_pack_column_dup_text (column, survey, b, &tone);
  key_a = g_utf8_collate_key_for_filename (text_a, -1);
  key_b = g_utf8_collate_key_for_filename (text_b, -1);
  return (strcmp (key_a, key_b) > 0) - (strcmp (key_a, key_b) < 0);
}

gboolean
pb_pack_column_is_editable (PbPackColumn column, const PbLevel *level)
{
  return column.kind == PB_COLUMN_NAME
         || (column.kind == PB_COLUMN_TARGET && pb_measure_can_set_target (&column.measure, level))
         || (column.kind == PB_COLUMN_NUMBER && pb_level_has_number (level, column.key))
         || (column.kind == PB_COLUMN_GOAL && pb_goal_find_number (level, column.key) != NULL);
}

/* An error names the column by its title, not by its key. */
static PbLevel *
edit_number (PbPackColumn column, const PbLevel *level, double number, GError **error)
{
  const PbGame *game = pb_level_get_game (level);
  const char *key = column.kind == PB_COLUMN_GOAL ? pb_goal_find_number (level, column.key)
                                                  : column.key;
  g_autofree char *title = pb_pack_column_dup_title (column, game);

  if (key == NULL || !pb_number_check (pb_params_find (game->params, key), title, number, error))
    return NULL;
  return pb_level_with_number (level, key, number, error);
}

static PbLevel *
edit_target (const PbMeasure *measure, const PbLevel *level, const char *text, GError **error)
{
  PbLevel *edited = pb_level_with_typed_target (level, measure, text);

  if (edited == NULL)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 pb_measure_is_rate (measure)
                   ? _ ("“%s” is not a band of percentages such as 40-60")
                   : _ ("“%s” is not a band such as 40-60"),
                 text);
  return edited;
}

PbLevel *
pb_pack_column_edit (PbPackColumn column, const PbLevel *level, const char *text, GError **error)
{
  double number;

  if (column.kind == PB_COLUMN_NAME)
    return pb_level_with_text (level, "name", text);
  if (column.kind == PB_COLUMN_TARGET)
    return edit_target (&column.measure, level, text, error);
  if (pb_text_parse_local_number (text, &number))
    return edit_number (column, level, number, error);

  g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("“%s” is not a number"), text);
  return NULL;
}
