#include "pb-climb.h"

#include <math.h>

#define N_RIVALS 6
/* A rival has up to this many changes more, while the goal is far. */
#define MAX_STRIDE 4

/* The parts of a full reading's runs that screen a rival, and that judge the best one. */
#define SCREENING_PART 16
#define JUDGING_PART 4
#define MIN_SCREENING_RUNS 6
#define MIN_JUDGING_RUNS 20
/* With fewer wins or losses than this to expect in a screening, a rate tells no rivals apart. */
#define TELLING_RUNS 3

/* Costs are in tolerances of the measure. These are for the whole of a margin, for as many changed
 * cells as there may be, and for a level that nobody wins. */
#define MARGIN_COST 40
#define CELLS_COST 3
#define RUIN_COST 1000

/* In steps. A climb gives up after @patience in a row that bring it no nearer. */
typedef struct
{
  int most;
  int patience;
} Budget;

static const Budget solving_budget = { 200, 20 };
static const Budget playing_budget = { 30, 5 };
static const Budget slow_budget = { 2, 2 };

typedef struct
{
  PbCandidate *candidate; /* NULL if there is none, or it has not been read */
  double value;
  double distance; /* from the goal, in tolerances */
  double margin;   /* the mean, for a rate */
} Trial;

typedef struct
{
  const PbClimb *climb;
  PbRng rng;
  PbBatch screening;
  PbBatch judging;
  gboolean is_exact; /* no bot plays */
  Trial here;
  gboolean is_harder;

  /* Of the step in progress */
  int stride;
  guint64 seed;
  Trial rivals[N_RIVALS];
} Climber;

static void
trial_clear (Trial *trial)
{
  g_clear_pointer (&trial->candidate, pb_candidate_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trial, trial_clear)

/* Reading */

static double
get_distance (const PbClimb *climb, const PbReading *reading)
{
  PbInterval goal = climb->goal;
  double gap = MAX (0, MAX (goal.low - reading->value, reading->ceiling - goal.high));
  /* Of a rate, undecided runs count in the gap, and a few runs may well have no win. */
  gboolean is_ruined = !pb_measure_is_rate (climb->measure)
                       && (!reading->is_known || (climb->needs_win && !reading->is_won));

  return gap / pb_measure_get_tolerance (climb->measure, goal.high) + (is_ruined ? RUIN_COST : 0);
}

static double
get_mean_margin (const PbMargins *margins, int n_runs)
{
  gint64 sum = 0;

  for (int i = 0; i <= 2 * PB_MAX_MARGIN; i++)
    sum += (gint64) margins->counts[i] * (i - PB_MAX_MARGIN);
  return (double) sum / PB_MAX_MARGIN / n_runs;
}

/* Takes @candidate, which may be NULL. */
static Trial
try_out (const PbClimb *climb, PbCandidate *candidate, PbBatch batch, PbWork *work)
{
  g_autoptr (PbCandidate) owned = candidate;
  gboolean is_one_bots_rate = climb->measure->kind == PB_MEASURE_WIN_RATE
                              && !climb->measure->all_bots;
  PbMargins margins = { 0 };
  PbTally tally = { 0 };
  PbReading reading;

  if (candidate == NULL
      || (pb_measure_is_rate (climb->measure)
          && !pb_batch_tally_margins (candidate->level, batch, work, &tally, &margins, NULL)))
    return (Trial){ NULL };

  if (is_one_bots_rate)
    reading = pb_reading_of_tally (&tally);
  else if (!pb_measure_read (climb->measure, candidate->level, batch, work, &reading, NULL))
    return (Trial){ NULL };

  return (Trial){ g_steal_pointer (&owned), reading.value, get_distance (climb, &reading),
                  get_mean_margin (&margins, batch.n_runs) };
}

static Trial
judge (const Climber *climber, PbCandidate *candidate)
{
  return try_out (climber->climb, candidate, climber->judging, climber->climb->work);
}

static gboolean
wants_harder (const Climber *climber, const Trial *trial)
{
  const PbClimb *climb = climber->climb;
  gboolean wants_higher = 2 * trial->value < climb->goal.low + climb->goal.high;

  return wants_higher == (pb_measure_get_harder_sign (climb->measure) > 0);
}

static gboolean
is_saturated (const Climber *climber)
{
  double rate = climber->here.value;

  return pb_measure_is_rate (climber->climb->measure)
         && MIN (rate, 1 - rate) * climber->screening.n_runs < TELLING_RUNS;
}

/* How far @trial is from the goal. Where nearly all runs end alike, their margins show the way. */
static double
get_cost (const Climber *climber, const Trial *trial)
{
  double gain = (trial->margin - climber->here.margin) * (climber->is_harder ? -1 : 1);

  if (is_saturated (climber) && climber->here.distance > 0
      && (trial->distance == 0 || wants_harder (climber, trial) == climber->is_harder))
    return trial->distance - MARGIN_COST * gain;
  return trial->distance;
}

/* Stepping */

static void
move_to (Climber *climber, Trial *trial)
{
  trial_clear (&climber->here);
  climber->here = *trial;
  climber->is_harder = wants_harder (climber, trial);
  trial->candidate = NULL;
}

static gboolean
screen_rival (int index, gpointer user_data, GError **error)
{
  Climber *climber = user_data;
  const PbClimb *climb = climber->climb;
  PbWork one_thread = { pb_work_get_cancellable (climb->work), 1 };
  PbCandidate *rival = pb_brief_change (climb->brief, climber->here.candidate,
                                        1 + index * climber->stride / N_RIVALS, climber->is_harder,
                                        pb_seed_derive (climber->seed, index));

  climber->rivals[index] = try_out (climb, rival, climber->screening, &one_thread);
  return TRUE;
}

/* The best of some changes of where it stands. */
static Trial
choose_rival (Climber *climber, int n_stalls)
{
  int max_cells = pb_brief_get_max_cells (climber->climb->brief);
  double least_cost = INFINITY;
  Trial best = { NULL };

  climber->stride = (int) MIN (1 + climber->here.distance / 2 + n_stalls, MAX_STRIDE);
  climber->seed = pb_rng_next (&climber->rng);
  memset (climber->rivals, 0, sizeof climber->rivals);
  pb_work_for_each (climber->climb->work, N_RIVALS, screen_rival, climber, NULL);

  for (int i = 0; i < N_RIVALS; i++)
    {
      g_auto (Trial) rival = climber->rivals[i];
      double cost = rival.candidate != NULL
                      ? get_cost (climber, &rival)
                          + CELLS_COST * (double) rival.candidate->cells->len / max_cells
                      : INFINITY;

      if (cost < least_cost)
        {
          least_cost = cost;
          trial_clear (&best);
          best = rival;
          rival.candidate = NULL;
        }
    }
  return best;
}

static gboolean
is_at_original (const Climber *climber)
{
  return climber->here.candidate == pb_brief_get_start (climber->climb->brief);
}

static Budget
get_budget (const Climber *climber)
{
  if (climber->is_exact)
    return solving_budget;
  return climber->climb->is_slow ? slow_budget : playing_budget;
}

static void
advance (Climber *climber)
{
  Budget budget = get_budget (climber);
  int n_stalls = 0;

  for (int step = 0; step < budget.most && n_stalls < budget.patience
                     && (climber->here.distance > 0 || is_at_original (climber));
       step++)
    {
      g_auto (Trial) trial = choose_rival (climber, n_stalls);
      double gain;

      /* The best of several has been lucky, so it plays again on other seeds. */
      if (!climber->is_exact)
        trial = judge (climber, trial.candidate);

      n_stalls++;
      if (trial.candidate == NULL)
        continue;

      gain = climber->here.distance - get_cost (climber, &trial);
      if (gain > 0)
        n_stalls = 0;
      /* A step that gains nothing may prepare one that does, and is undone if it does not. */
      if (gain >= 0 || trial.distance == 0
          || (is_at_original (climber) && (n_stalls == budget.patience || step + 1 == budget.most)))
        move_to (climber, &trial);
    }
}

/* The latest first, since an earlier change may be free once they are gone. */
static void
undo_needless (Climber *climber)
{
  double reached = climber->here.distance;

  for (guint i = climber->here.candidate->changes->len; i-- > 0;)
    {
      g_auto (Trial) trial = judge (
        climber, pb_brief_undo (climber->climb->brief, climber->here.candidate, i));

      if (trial.candidate != NULL && trial.distance <= reached)
        move_to (climber, &trial);
    }
}

static PbBatch
draw_batch (Climber *climber, int part, int min_runs)
{
  const PbClimb *climb = climber->climb;
  const PbGame *game = pb_level_get_game (pb_brief_get_start (climb->brief)->level);
  int n_runs = MAX (climb->batch.n_runs, pb_batch_usual_runs (game))
               / MAX (pb_measure_count_bots (climb->measure), 1);

  return (PbBatch){ climb->batch.bot, pb_seed_derive (pb_rng_next (&climber->rng), 0), 0,
                    MAX (n_runs / part, min_runs) };
}

PbCandidate *
pb_climb (const PbClimb *climb, PbCandidate *start, guint64 seed)
{
  Climber climber = { climb, { seed }, .is_exact = pb_measure_count_bots (climb->measure) == 0 };
  Trial first;

  climber.screening = draw_batch (&climber, SCREENING_PART, MIN_SCREENING_RUNS);
  climber.judging = draw_batch (&climber, JUDGING_PART, MIN_JUDGING_RUNS);
  first = judge (&climber, pb_candidate_ref (start));
  if (first.candidate == NULL)
    return NULL;

  move_to (&climber, &first);
  advance (&climber);
  /* A few runs cannot tell which changes are needless. */
  if (!climb->is_slow)
    undo_needless (&climber);
  if (is_at_original (&climber))
    trial_clear (&climber.here);
  return climber.here.candidate;
}
