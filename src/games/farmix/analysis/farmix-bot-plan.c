#include "farmix-bot-plan.h"

#include "farmix-rules.h"

#include <string.h>

#define NO_BEAR G_MAXUINT8
/* How far a bot looks along the edge for a place to cut from, while it is patient. */
#define WALK_STEPS 30
/* It walks this far towards a better place before it thinks again. */
#define STROLL_STEPS 6

typedef struct
{
  FarmixCut cut;
  int risk;
  gint64 worth;
} Idea;

static gint64
get_reaction_us (const FarmixPlanner *planner)
{
  return (gint64) planner->skill->reaction_ms * 1000;
}

/* Searches */

static void
begin_search (FarmixScratch *scratch, const FarmixField *field, PbCell from)
{
  memset (scratch->steps, -1, sizeof scratch->steps[0] * field->width * field->height);
  scratch->steps[farmix_field_index (field, from)] = 0;
  scratch->reached[0] = from;
  scratch->n_reached = 1;
}

static int
get_steps (const FarmixScratch *scratch, const FarmixField *field, PbCell cell)
{
  return scratch->steps[farmix_field_index (field, cell)];
}

static gboolean
is_new (const FarmixScratch *scratch, const FarmixField *field, PbCell cell)
{
  return pb_area_contains (farmix_field_area (field), cell) && get_steps (scratch, field, cell) < 0;
}

static void
reach (FarmixScratch *scratch, const FarmixField *field, PbCell from, FarmixWay way)
{
  PbCell cell = farmix_neighbour (from, way);
  int index = farmix_field_index (field, cell);

  scratch->steps[index] = (gint16) (get_steps (scratch, field, from) + 1);
  scratch->ways[index] = way;
  scratch->reached[scratch->n_reached++] = cell;
}

/* Makes @plan the way by which the last search came to @goal. */
static void
plan_route (FarmixPlan *plan, const FarmixScratch *scratch, const FarmixField *field, PbCell goal)
{
  plan->length = get_steps (scratch, field, goal) + 1;
  plan->done = 0;
  plan->cut_start = -1;
  for (int i = plan->length - 1; i > 0; i--)
    {
      plan->cells[i] = goal;
      goal = farmix_neighbour (goal,
                               farmix_way_back (scratch->ways[farmix_field_index (field, goal)]));
    }
  plan->cells[0] = goal;
}

/* Bears */

static gint64
get_bear_period_us (const FarmixPlanner *planner)
{
  return planner->level->config.bear_periods_us[farmix_get_bear_gear (planner->state)];
}

/* It may take any branch, and @track is one of them. An enclosed bear may walk anywhere. */
static void
forecast_bear (const FarmixPlanner *planner, const FarmixUnit *bear, PbCell *track)
{
  const FarmixField *field = farmix_get_field (planner->state);
  FarmixScratch *scratch = planner->scratch;
  guint first_ways = farmix_field_is_edge (field, bear->cell)
                       ? farmix_get_bear_ways (planner->state, bear)
                       : G_MAXUINT;
  int horizon = get_bear_period_us (planner) > 0 ? FARMIX_FORECAST_STEPS : 1;
  int known = 0;

  begin_search (scratch, field, bear->cell);
  for (int i = 0; i < scratch->n_reached; i++)
    {
      PbCell cell = scratch->reached[i];
      int steps = get_steps (scratch, field, cell);
      guint8 *soonest = &scratch->bear_steps[farmix_field_index (field, cell)];
      gboolean patrols = farmix_field_is_edge (field, cell);

      *soonest = MIN (*soonest, steps);
      if (steps == known)
        track[known++] = cell;
      if (steps + 1 == horizon || (!patrols && steps >= STROLL_STEPS))
        continue;

      for (FarmixWay way = 0; way < FARMIX_N_WAYS; way++)
        {
          PbCell next = farmix_neighbour (cell, way);

          if ((i > 0 || (first_ways & (1U << way))) && is_new (scratch, field, next)
              && farmix_field_get (field, next) == FARMIX_CLAIMED
              && (!patrols || farmix_field_is_edge (field, next)))
            reach (scratch, field, cell, way);
        }
    }

  for (; known < FARMIX_FORECAST_STEPS; known++)
    track[known] = track[known - 1];
}

static void
forecast_bears (const FarmixPlanner *planner)
{
  const FarmixField *field = farmix_get_field (planner->state);
  FarmixScratch *scratch = planner->scratch;

  memset (scratch->bear_steps, NO_BEAR, (gsize) field->width * field->height);
  scratch->n_bears = 0;
  for (int i = 0; i < planner->state->n_bears; i++)
    if (pb_rng_below (planner->rng, FARMIX_CERTAIN) >= planner->skill->oversight)
      forecast_bear (planner, &planner->state->bears[i], scratch->bear_tracks[scratch->n_bears++]);
}

/* The most steps that a bear makes within @time_us, as far as they are forecast. */
static int
count_bear_steps (const FarmixPlanner *planner, gint64 time_us)
{
  gint64 period_us = get_bear_period_us (planner);

  return period_us > 0 ? (int) MIN (time_us / period_us + 1, FARMIX_FORECAST_STEPS - 1) : 0;
}

static int
get_bear_steps (const FarmixPlanner *planner, PbCell cell)
{
  return planner->scratch->bear_steps[farmix_field_index (farmix_get_field (planner->state), cell)];
}

static gboolean
is_clear_of_bears (const FarmixPlanner *planner, PbCell cell, gint64 time_us)
{
  return get_bear_steps (planner, cell) > count_bear_steps (planner, time_us);
}

/* Cuts */

/* The time from now until the player has made @steps. */
static gint64
get_time_us (const FarmixPlanner *planner, int steps)
{
  return get_reaction_us (planner) + steps * planner->level->config.player_period_us;
}

/* Finds the legal edges that the player gets to before any bear. */
static void
search_edges (const FarmixPlanner *planner)
{
  const FarmixField *field = farmix_get_field (planner->state);
  FarmixScratch *scratch = planner->scratch;

  begin_search (scratch, field, planner->state->player.cell);
  for (int i = 0; i < scratch->n_reached; i++)
    {
      PbCell cell = scratch->reached[i];
      int steps = get_steps (scratch, field, cell) + 1;

      if (steps > WALK_STEPS + planner->impatience)
        break;

      for (FarmixWay way = 0; way < FARMIX_N_WAYS; way++)
        {
          PbCell next = farmix_neighbour (cell, way);

          if (is_new (scratch, field, next) && farmix_field_is_edge (field, next)
              && is_clear_of_bears (planner, next, get_time_us (planner, steps)))
            reach (scratch, field, cell, way);
        }
    }
}

/* From 0 to @n - 1, the small ones more often. */
static int
pick_small (PbRng *rng, int n)
{
  return pb_rng_below (rng, 1 + pb_rng_below (rng, n));
}

static gboolean
imagine_cut (const FarmixPlanner *planner, FarmixCut *cut)
{
  const FarmixField *field = farmix_get_field (planner->state);
  const FarmixScratch *scratch = planner->scratch;
  PbCell origin = scratch->reached[pick_small (planner->rng, scratch->n_reached)];
  int first_way = pb_rng_below (planner->rng, FARMIX_N_WAYS);
  int span = MAX (field->width, field->height);
  int depth = 1 + pick_small (planner->rng, span);
  int width = 1 + pick_small (planner->rng, span);
  int turn = 1 + 2 * pb_rng_below (planner->rng, 2);

  for (int i = 0; i < FARMIX_N_WAYS; i++)
    {
      FarmixWay way = (first_way + i) % FARMIX_N_WAYS;

      if (farmix_field_get (field, farmix_neighbour (origin, way)) == FARMIX_EMPTY)
        {
          *cut = farmix_cut_trace (field, origin, way, depth, (way + turn) % FARMIX_N_WAYS, width);
          return TRUE;
        }
    }
  return FALSE;
}

static int
count_steps_to_close (const FarmixPlanner *planner, const FarmixCut *cut)
{
  return get_steps (planner->scratch, farmix_get_field (planner->state), cut->origin) + cut->length
         + 1;
}

static int
judge_risk (const FarmixPlanner *planner, const FarmixCut *cut, int seen_percent)
{
  gint64 time_us = get_time_us (planner, count_steps_to_close (planner, cut));

  /* After the landing it stands still for as long as it takes to think again. */
  if (!is_clear_of_bears (planner, cut->landing, time_us + get_reaction_us (planner)))
    return FARMIX_CERTAIN;
  return farmix_cut_get_risk (cut, planner->state, planner->level, time_us) * seen_percent / 100;
}

/* The ground that it can expect for its time. */
static gint64
judge_worth (const FarmixPlanner *planner, const Idea *idea, int missing)
{
  const FarmixScratch *scratch = planner->scratch;
  gint64 time_us = get_time_us (planner, count_steps_to_close (planner, &idea->cut));
  int bear_steps = count_bear_steps (planner, time_us);
  PbCell bears[FARMIX_MAX_BEARS];
  gint64 gain;

  for (int i = 0; i < scratch->n_bears; i++)
    bears[i] = scratch->bear_tracks[i][bear_steps];
  gain = farmix_cut_get_gain (&idea->cut, planner->state, bears, scratch->n_bears);
  return MIN (gain, missing) * (FARMIX_CERTAIN + 1 - idea->risk) * G_USEC_PER_SEC
         / (time_us + G_USEC_PER_SEC);
}

static void
plan_idea (const FarmixPlanner *planner, FarmixPlan *plan, const FarmixCut *cut, int limit)
{
  plan_route (plan, planner->scratch, farmix_get_field (planner->state), cut->origin);
  plan->cut_start = plan->length - 1;
  plan->cut = *cut;
  plan->limit = limit;
  for (int leg = 0; leg < cut->n_legs; leg++)
    for (int i = 0; i < cut->legs[leg].length; i++, plan->length++)
      plan->cells[plan->length] = farmix_neighbour (plan->cells[plan->length - 1],
                                                    cut->legs[leg].way);
  plan->cells[plan->length++] = cut->landing;
}

/* The steps of the nearest wolf to @cell. */
static int
get_wolf_gap (const FarmixPlanner *planner, PbCell cell)
{
  int nearest = 2 * FARMIX_MAX_SIDE;

  for (int i = 0; i < planner->state->n_wolves; i++)
    {
      int gap = farmix_wolf_get_gap (planner->level, planner->state->wolves[i].cell,
                                     (PbArea){ cell.col, cell.row, 1, 1 });

      nearest = MIN (nearest, gap);
    }
  return nearest;
}

/* The place in reach that is furthest from the nearest enemy. */
static PbCell
find_refuge (const FarmixPlanner *planner)
{
  const FarmixScratch *scratch = planner->scratch;
  PbCell refuge = scratch->reached[0];
  int most_room = -1;

  for (int i = 0; i < scratch->n_reached; i++)
    {
      PbCell cell = scratch->reached[i];
      int bear_steps = get_bear_steps (planner, cell);
      int room = get_wolf_gap (planner, cell) + 4 * MIN (bear_steps, 2 * STROLL_STEPS);

      if (room > most_room)
        {
          refuge = cell;
          most_room = room;
        }
    }
  return refuge;
}

void
farmix_plan_cut (const FarmixPlanner *planner, FarmixPlan *plan)
{
  const FarmixSkill *skill = planner->skill;
  int missing = farmix_level_get_cells_to_win (planner->level) - planner->state->claimed_cells;
  int limit = skill->nerve + planner->impatience;
  Idea best = { .worth = -1 };
  Idea safest = { .risk = FARMIX_CERTAIN };
  PbCell refuge;

  plan->seen_percent = 100 - pb_rng_below (planner->rng, skill->misjudgement + 1);
  forecast_bears (planner);
  search_edges (planner);
  for (int i = 0; i < skill->n_ideas; i++)
    {
      Idea idea = { 0 };

      if (!imagine_cut (planner, &idea.cut))
        continue;

      idea.risk = judge_risk (planner, &idea.cut, plan->seen_percent);
      if (idea.risk < safest.risk)
        safest = idea;
      if (idea.risk > limit)
        continue;

      idea.worth = judge_worth (planner, &idea, MAX (missing, 1));
      if (idea.worth > best.worth)
        best = idea;
    }

  if (best.worth >= 0)
    {
      plan_idea (planner, plan, &best.cut, limit);
      return;
    }

  refuge = find_refuge (planner);
  if (safest.risk < FARMIX_CERTAIN
      && !is_clear_of_bears (planner, refuge, 2 * get_time_us (planner, STROLL_STEPS)))
    {
      /* Cornered by bears, it takes its chance with the wolves. */
      plan_idea (planner, plan, &safest.cut, FARMIX_CERTAIN);
      return;
    }

  plan_route (plan, planner->scratch, farmix_get_field (planner->state), refuge);
  plan->length = MIN (plan->length, STROLL_STEPS + 1);
}

/* Escapes */

static gboolean
search_escape (const FarmixPlanner *planner, gboolean is_wary, FarmixPlan *plan)
{
  const FarmixField *field = farmix_get_field (planner->state);
  FarmixScratch *scratch = planner->scratch;

  begin_search (scratch, field, planner->state->player.cell);
  for (int i = 0; i < scratch->n_reached; i++)
    for (FarmixWay way = 0; way < FARMIX_N_WAYS; way++)
      {
        PbCell cell = scratch->reached[i];
        PbCell next = farmix_neighbour (cell, way);
        FarmixGround ground = farmix_field_get (field, next);
        gint64 time_us = get_time_us (planner, get_steps (scratch, field, cell) + 1);

        if (ground == FARMIX_TRAIL || !is_new (scratch, field, next))
          continue;
        if (is_wary
            && (ground == FARMIX_EMPTY ? get_wolf_gap (planner, next) == 0
                                       : !is_clear_of_bears (planner, next, time_us)))
          continue;

        reach (scratch, field, cell, way);
        if (ground == FARMIX_CLAIMED)
          {
            plan_route (plan, scratch, field, next);
            return TRUE;
          }
      }
  return FALSE;
}

void
farmix_plan_escape (const FarmixPlanner *planner, FarmixPlan *plan)
{
  const FarmixUnit *player = &planner->state->player;

  forecast_bears (planner);
  if (search_escape (planner, TRUE, plan) || search_escape (planner, FALSE, plan))
    return;

  /* Walled in by its own trail, it can only give up this life. */
  plan_route (plan, planner->scratch, farmix_get_field (planner->state), player->cell);
  plan->cells[plan->length++] = farmix_neighbour (player->cell, farmix_way_back (player->facing));
}
