/* How the three bots fare on a level: what people's pass rate is predicted from. */

#pragma once

#include "pb-batch.h"

typedef struct
{
  PbTally tallies[PB_N_BOTS];
  /* The mean PbAnalyzable.get_margin of each bot's best tenth of runs, and of its worst, averaged
   * over the bots. They differ between levels even where every run is lost, or won. */
  double best_margin;
  double worst_margin;
} PbBotProfile;

/* What each bot plays where nobody says: a fifth of the game's usual runs, but at least 40. It
 * names the casual bot. */
PbBatch pb_bot_profile_usual_batch (const PbGame *game);

/* Whether the bots' runs of @level can say anything of people's pass rate. They cannot if it is
 * unplayable, endless or played under other rules. */
gboolean pb_level_can_be_profiled (const PbLevel *level);

/* Each of the bots plays @batch, whatever bot that names. @level must be playable. It advances
 * @work by each run, and fails only if that is cancelled. */
gboolean pb_bot_profile_play (PbLevel *level,
                              PbBatch batch,
                              PbWork *work,
                              PbBotProfile *profile,
                              GError **error);
/* Whether every bot has a rate, under the level's own rules. A profile of zeros has none. */
gboolean pb_bot_profile_is_known (const PbBotProfile *profile);
