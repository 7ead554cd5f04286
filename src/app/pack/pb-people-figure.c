#include "pb-people-figure.h"

#include <glib/gi18n.h>

#define NONE (-1)

const char *
pb_people_figure_get_title (PbPeopleFigure figure, const PbGame *game)
{
  static const char *const titles[] = {
    [PB_PEOPLE_RATE] = N_ ("People Win"),        [PB_PEOPLE_PLAYERS] = N_ ("Players"),
    [PB_PEOPLE_FIRST_WIN] = N_ ("Tries to Win"), [PB_PEOPLE_TIME] = N_ ("Time to Win"),
    [PB_PEOPLE_GAVE_UP] = N_ ("Gave Up"),        [PB_PEOPLE_RATING] = N_ ("Rating"),
    [PB_PEOPLE_OUTDATED] = N_ ("Older Runs"),
  };

  if (figure == PB_PEOPLE_RATE && pb_game_get_analysis (game)->endless.is_endless != NULL)
    return _ ("People");
  return _ (titles[figure]);
}

/* Endless levels come after all others, in the order of their survival. */
static double
get_rate (const PbVersionSummary *version)
{
  if (version->pass.is_known)
    return version->pass.rate;
  return version->tally.runs > 0
           ? 2 + pb_tally_get_survival_ms (&version->tally, pb_level_get_game (version->level))
           : NONE;
}

/* "More than 5" comes between 5 and 6. */
static double
get_first_win (const PbVersionSummary *version)
{
  gint64 median;
  gint64 most = 0;

  if (!version->pass.is_known || version->first_wins->len == 0)
    return NONE;

  median = pb_first_wins_get_median (version->first_wins);
  for (guint i = 0; median == 0 && i < version->first_wins->len; i++)
    most = MAX (most, g_array_index (version->first_wins, PbFirstWin, i).attempts);
  return median > 0 ? (double) median : (double) most + 0.5;
}

double
pb_people_figure_get_value (PbPeopleFigure figure, const PbLevelSummary *summary)
{
  const PbVersionSummary *version = summary != NULL ? summary->current : NULL;

  if (version == NULL)
    return NONE;

  switch (figure)
    {
    case PB_PEOPLE_RATE:
      return get_rate (version);
    case PB_PEOPLE_PLAYERS:
      return version->pass.players > 0 ? version->pass.players : NONE;
    case PB_PEOPLE_FIRST_WIN:
      return get_first_win (version);
    case PB_PEOPLE_TIME:
      return version->endings[PB_ENDING_WON] > 0 ? version->median_ms[PB_ENDING_WON] : NONE;
    case PB_PEOPLE_GAVE_UP:
      /* Most tables cannot tell. */
      return version->runs->len > 0 || version->n_gave_up > 0
               ? (double) version->n_gave_up / (double) version->pass.attempts
               : NONE;
    case PB_PEOPLE_RATING:
      return version->n_ratings > 0 ? version->mean_rating : NONE;
    case PB_PEOPLE_OUTDATED:
      return summary->n_outdated > 0 ? (double) summary->n_outdated : NONE;
    }
  g_return_val_if_reached (NONE);
}

char *
pb_people_figure_dup_text (PbPeopleFigure figure, const PbLevelSummary *summary)
{
  double value = pb_people_figure_get_value (figure, summary);

  /* The column that counts them may be out of sight. */
  if (summary != NULL && value < 0 && figure == PB_PEOPLE_RATE && summary->n_outdated > 0)
    return g_strdup (_ ("only older runs"));
  if (summary == NULL || value < 0)
    return g_strdup ("");

  switch (figure)
    {
    case PB_PEOPLE_RATE:
      return pb_version_summary_describe (summary->current);
    case PB_PEOPLE_FIRST_WIN:
      return pb_first_wins_describe (summary->current->first_wins);
    case PB_PEOPLE_TIME:
      return pb_format_duration (value);
    case PB_PEOPLE_GAVE_UP:
      /* Translators: so many attempts of so many. */
      return g_strdup_printf (_ ("%.0f of %.0f"), (double) summary->current->n_gave_up,
                              (double) summary->current->pass.attempts);
    case PB_PEOPLE_RATING:
      return g_strdup_printf ("%.1f ★ (%d)", value, summary->current->n_ratings);
    default:
      return g_strdup_printf ("%.0f", value);
    }
}

gboolean
pb_people_figure_applies (PbPeopleFigure figure, PbDocument *document)
{
  PbPlaytests *playtests = pb_document_get_playtests (document);

  if (pb_playtests_is_empty (playtests))
    return FALSE;

  for (guint i = 0; i < pb_document_get_length (document); i++)
    if (pb_people_figure_get_value (
          figure, pb_playtests_get_summary (playtests, pb_document_get_item_at (document, i)))
        >= 0)
      return TRUE;
  return figure == PB_PEOPLE_RATE;
}
