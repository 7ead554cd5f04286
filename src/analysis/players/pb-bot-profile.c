#include "pb-bot-profile.h"

#include "pb-script.h"

#define MIN_USUAL_RUNS 40
/* The part of a bot's runs that count as its best, and as its worst. */
#define TAIL_SHARE 0.1

PbBatch
pb_bot_profile_usual_batch (const PbGame *game)
{
  return (PbBatch){ .bot = &pb_game_get_analysis (game)->bots[PB_BOT_CASUAL],
                    .seed = PB_DEFAULT_SEED,
                    .n_runs = MAX (pb_batch_usual_runs (game) / 5, MIN_USUAL_RUNS) };
}

gboolean
pb_level_can_be_profiled (const PbLevel *level)
{
  return pb_game_get_analysis (pb_level_get_game (level)) != NULL
         && pb_level_check_playable (level, NULL) && !pb_level_is_endless (level)
         && pb_level_count_not_played (level) == 0;
}

/* The mean of the @n_runs highest margins if @side is 1, or of the lowest if it is -1. */
static double
get_tail_mean (const PbMargins *margins, double n_runs, int side)
{
  double missing = n_runs;
  double sum = 0;

  for (int margin = side * PB_MAX_MARGIN; ABS (margin) <= PB_MAX_MARGIN; margin -= side)
    {
      double taken = MIN (missing, margins->counts[PB_MAX_MARGIN + margin]);

      sum += taken * margin;
      missing -= taken;
    }
  return sum / n_runs / PB_MAX_MARGIN;
}

gboolean
pb_bot_profile_play (PbLevel *level,
                     PbBatch batch,
                     PbWork *work,
                     PbBotProfile *profile,
                     GError **error)
{
  PbBotProfile played = { 0 };
  double n_tail = TAIL_SHARE * batch.n_runs;

  for (int i = 0; i < PB_N_BOTS; i++)
    {
      PbMargins margins = { 0 };

      batch.bot = &pb_game_get_analysis (pb_level_get_game (level))->bots[i];
      if (!pb_batch_tally_margins (level, batch, work, &played.tallies[i], &margins, error))
        return FALSE;

      played.best_margin += get_tail_mean (&margins, n_tail, 1) / PB_N_BOTS;
      played.worst_margin += get_tail_mean (&margins, n_tail, -1) / PB_N_BOTS;
    }
  *profile = played;
  return TRUE;
}

gboolean
pb_bot_profile_is_known (const PbBotProfile *profile)
{
  for (int i = 0; i < PB_N_BOTS; i++)
    if (!pb_tally_has_rate (&profile->tallies[i]) || profile->tallies[i].other_rules)
      return FALSE;
  return TRUE;
}
