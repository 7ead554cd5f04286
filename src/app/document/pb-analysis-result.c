#include "pb-analysis-result.h"

#include <glib/gi18n.h>

static const struct
{
  const char *label;
  PbMark mark;
} standings[] = {
  [PB_STANDING_PENDING] = { N_ ("Working"), { "pb-pending-symbolic" } },
  [PB_STANDING_UNPLAYABLE] = { N_ ("Unplayable"), { "pb-error-symbolic", PB_TONE_BAD } },
  [PB_STANDING_IMPOSSIBLE] = { N_ ("Impossible"), { "pb-error-symbolic", PB_TONE_BAD } },
  [PB_STANDING_UNKNOWN] = { N_ ("Unknown"), { "pb-unknown-symbolic", PB_TONE_NEUTRAL } },
  [PB_STANDING_CHECKED] = { N_ ("Playable"), { "pb-good-symbolic", PB_TONE_GOOD } },
  [PB_STANDING_ENDLESS] = { N_ ("Endless"), { "pb-good-symbolic", PB_TONE_GOOD } },
  [PB_STANDING_BOT_WON] = { N_ ("A bot won"), { "pb-bot-symbolic" } },
  [PB_STANDING_SOLVED_FOR_SEED] = { N_ ("Solved for one seed"), { "pb-dice-symbolic" } },
  [PB_STANDING_PROVED] = { N_ ("Proved solvable"), { "pb-proved-symbolic", PB_TONE_GOOD } },
};

void
pb_analysis_result_clear (PbAnalysisResult *result)
{
  g_clear_pointer (&result->solution, pb_solution_free);
  g_clear_pointer (&result->completed, pb_level_unref);
  g_clear_pointer (&result->completed_label, g_free);
}

PbTally *
pb_analysis_result_get_tally (PbAnalysisResult *result, PbBotIndex bot)
{
  PbTally *tallies[PB_N_BOTS] = { &result->novice_tally, &result->tally, &result->expert_tally };

  return tallies[bot];
}

gboolean
pb_analysis_result_has_runs (const PbAnalysisResult *result)
{
  return result->novice_tally.runs + result->tally.runs + result->expert_tally.runs > 0;
}

PbStanding
pb_analysis_result_get_standing (const PbAnalysisResult *result, const PbLevel *level)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));
  gboolean is_puzzle = analysis->solver.is_puzzle == NULL
                       || analysis->solver.is_puzzle (pb_level_get_body (level));
  gboolean is_proof = !pb_level_uses_chance (level);

  if (pb_level_count_not_played (level) > 0)
    return PB_STANDING_UNKNOWN;
  if (pb_level_is_endless (level))
    return PB_STANDING_ENDLESS;
  if (analysis->solver.solve == NULL)
    return PB_STANDING_CHECKED;
  if (result->solution == NULL)
    return is_puzzle ? PB_STANDING_PENDING : PB_STANDING_CHECKED;
  if (result->solution->verdict == PB_VERDICT_SOLVED)
    return is_proof ? PB_STANDING_PROVED : PB_STANDING_SOLVED_FOR_SEED;
  if (result->solution->verdict == PB_VERDICT_IMPOSSIBLE && is_proof)
    return PB_STANDING_IMPOSSIBLE;
  if (!is_puzzle)
    return PB_STANDING_CHECKED;
  return result->novice_tally.wins + result->tally.wins + result->expert_tally.wins > 0
           ? PB_STANDING_BOT_WON
           : PB_STANDING_UNKNOWN;
}

char *
pb_analysis_result_explain (const PbAnalysisResult *result, const PbLevel *level)
{
  PbStanding standing = pb_analysis_result_get_standing (result, level);
  const PbSolution *solution = result->solution;

  if (solution == NULL || solution->why == NULL || standing == PB_STANDING_CHECKED
      || standing == PB_STANDING_ENDLESS)
    return g_strdup ("");
  if (solution->verdict != PB_VERDICT_IMPOSSIBLE || standing == PB_STANDING_IMPOSSIBLE)
    return g_strdup (solution->why);

  /* The solver's own words would seem to speak of every seed. */
  return g_strdup_printf (standing == PB_STANDING_BOT_WON
                            ? _ ("It depends on chance: seed %d cannot be won, but others can.")
                            : _ ("Seed %d cannot be won, and no bot has won on another."),
                          PB_DEFAULT_SEED);
}

const char *
pb_standing_get_label (PbStanding standing)
{
  return _ (standings[standing].label);
}

PbMark
pb_standing_get_mark (PbStanding standing)
{
  return standings[standing].mark;
}
