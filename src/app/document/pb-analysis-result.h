/* What the solver and the bots have found out so far about levels that play alike. */

#pragma once

#include "pb-bot-profile.h"
#include "pb-solve.h"

typedef struct
{
  PbSolution *solution; /* NULL until the solver has answered */
  PbTally tally;        /* the casual bot's runs 0 to tally.runs - 1 of the default seed */
  PbTally novice_tally; /* the same for the other bots, if the pack has been judged by them */
  PbTally expert_tally;
  gint64 played_us[PB_N_BOTS]; /* how long each bot's runs took */
  gboolean searched_deeply;
  gboolean tried_completing;
  PbLevel *completed; /* see pb_solve_complete(); may be NULL */
  char *completed_label;
  PbBotProfile profile; /* on pb_bot_profile_usual_batch(); played only for a calibration */
  gboolean is_profiled; /* also if the level can have no profile, which is then left at zeros */
} PbAnalysisResult;

/* What can be said of whether a level can be won. Each has its own word and its own mark. */
typedef enum
{
  PB_STANDING_PENDING,
  PB_STANDING_UNPLAYABLE,
  PB_STANDING_IMPOSSIBLE,
  PB_STANDING_UNKNOWN,
  PB_STANDING_CHECKED, /* in a game without a solver, or a level that is no puzzle */
  PB_STANDING_ENDLESS,
  PB_STANDING_BOT_WON,
  PB_STANDING_SOLVED_FOR_SEED,
  PB_STANDING_PROVED,
} PbStanding;

typedef struct
{
  const char *icon; /* static */
  PbTone tone;
} PbMark;

void pb_analysis_result_clear (PbAnalysisResult *result);

PbTally *pb_analysis_result_get_tally (PbAnalysisResult *result, PbBotIndex bot);
/* Whether any bot has played. */
gboolean pb_analysis_result_has_runs (const PbAnalysisResult *result);

PbStanding pb_analysis_result_get_standing (const PbAnalysisResult *result, const PbLevel *level);
/* The reason for that standing, in translated sentences that agree with it. It may be empty. */
char *pb_analysis_result_explain (const PbAnalysisResult *result, const PbLevel *level);

/* Translated. */
const char *pb_standing_get_label (PbStanding standing);
PbMark pb_standing_get_mark (PbStanding standing);
