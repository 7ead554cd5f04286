#include "farmix-bot-cut.h"

/* The risk from a wolf that only has to keep going. */
#define HEAD_ON_RISK 800

/* The ground on one side of a leg, as far as straight lines from the leg reach. */
typedef struct
{
  const FarmixLeg *leg;
  FarmixWay way;
  int area;
  int depths[FARMIX_MAX_SIDE];
} Side;

static PbCell
go (PbCell cell, FarmixWay way, int steps)
{
  PbCell unit = farmix_neighbour ((PbCell){ 0, 0 }, way);

  return (PbCell){ cell.col + unit.col * steps, cell.row + unit.row * steps };
}

/* How far @to lies beyond @from in the direction of @way. */
static int
get_lead (PbCell from, PbCell to, FarmixWay way)
{
  PbCell unit = farmix_neighbour ((PbCell){ 0, 0 }, way);

  return (to.col - from.col) * unit.col + (to.row - from.row) * unit.row;
}

/* The empty cells in a line after @from, up to @limit. The border ends every line. */
static int
count_empty (const FarmixField *field, PbCell from, FarmixWay way, int limit)
{
  int stride = farmix_field_index (field, farmix_neighbour ((PbCell){ 0, 0 }, way));
  int index = farmix_field_index (field, from) + stride;
  int count = 0;

  for (; count < limit && field->cells[index] == FARMIX_EMPTY; index += stride)
    count++;
  return count;
}

FarmixCut
farmix_cut_trace (const FarmixField *field,
                  PbCell origin,
                  FarmixWay way,
                  int depth,
                  FarmixWay turn,
                  int width)
{
  const FarmixWay ways[FARMIX_MAX_LEGS] = { way, turn, farmix_way_back (way) };
  const int limits[FARMIX_MAX_LEGS] = { depth, width, FARMIX_MAX_SIDE };
  FarmixCut cut = { .origin = origin };
  PbCell head = origin;

  for (int i = 0; i < FARMIX_MAX_LEGS; i++)
    {
      int length = count_empty (field, head, ways[i], limits[i]);

      if (length > 0)
        cut.legs[cut.n_legs++] = (FarmixLeg){ ways[i], farmix_neighbour (head, ways[i]), length };
      cut.length += length;
      head = go (head, ways[i], length);
      cut.landing = farmix_neighbour (head, ways[i]);
      if (length < limits[i])
        break;
    }
  return cut;
}

/* Risk */

/* The steps on each axis, with their signs, that bring a wolf into touch with @area. */
static PbCell
get_approach (const FarmixLevel *level, PbCell wolf, PbArea area)
{
  int overhang = level->config.wolf_size - 1;

  return (PbCell){ CLAMP (wolf.col, area.col - overhang, area.col + area.cols - 1) - wolf.col,
                   CLAMP (wolf.row, area.row - overhang, area.row + area.rows - 1) - wolf.row };
}

int
farmix_wolf_get_gap (const FarmixLevel *level, PbCell wolf, PbArea area)
{
  return pb_cell_distance ((PbCell){ 0, 0 }, get_approach (level, wolf, area));
}

static int
get_leg_risk (PbArea leg, const FarmixUnit *wolf, const FarmixLevel *level, int reach)
{
  PbCell approach = get_approach (level, wolf->cell, leg);
  int gap = pb_cell_distance ((PbCell){ 0, 0 }, approach);
  int ahead = get_lead ((PbCell){ 0, 0 }, approach, wolf->facing);
  int spare = reach - gap + 1;
  int risk;

  if (spare <= 0)
    return 0;
  if (gap == 0)
    return FARMIX_CERTAIN;
  if (ahead == gap)
    return HEAD_ON_RISK;

  /* It has to turn, which gets likelier with each step that it has to spare. */
  risk = HEAD_ON_RISK * spare / (spare + gap + 8);
  return ahead < 0 ? risk / 2 : risk;
}

int
farmix_cut_get_risk (const FarmixCut *cut,
                     const FarmixState *state,
                     const FarmixLevel *level,
                     gint64 time_us)
{
  gint64 period_us = level->config.wolf_period_us;
  int reach = period_us > 0 ? (int) MIN (time_us / period_us + 1, G_MAXINT16) : 0;
  PbArea legs[FARMIX_MAX_LEGS];
  int survival = FARMIX_CERTAIN;

  for (int i = 0; i < cut->n_legs; i++)
    legs[i] = pb_area_between (cut->legs[i].first,
                               go (cut->legs[i].first, cut->legs[i].way, cut->legs[i].length - 1));

  for (int wolf = 0; wolf < state->n_wolves; wolf++)
    {
      int worst = 0;

      for (int i = 0; i < cut->n_legs; i++)
        {
          int risk = get_leg_risk (legs[i], &state->wolves[wolf], level, reach);

          worst = MAX (worst, risk);
        }
      survival = survival * (FARMIX_CERTAIN - worst) / FARMIX_CERTAIN;
    }
  return FARMIX_CERTAIN - survival;
}

/* Gain */

static void
side_init (Side *side, const FarmixField *field, const FarmixLeg *leg, FarmixWay way)
{
  *side = (Side){ .leg = leg, .way = way };
  for (int i = 0; i < leg->length; i++)
    {
      side->depths[i] = count_empty (field, go (leg->first, leg->way, i), way, FARMIX_MAX_SIDE);
      side->area += side->depths[i];
    }
}

/* Whether @cell lies in it or on its rim. */
static gboolean
side_touches (const Side *side, PbCell cell)
{
  int along = get_lead (side->leg->first, cell, side->leg->way);
  int out = get_lead (side->leg->first, cell, side->way);

  return along >= -1 && along <= side->leg->length && out > 0
         && out <= side->depths[CLAMP (along, 0, side->leg->length - 1)] + 1;
}

static gboolean
side_has_wolf (const Side *side, const FarmixState *state)
{
  for (int i = 0; i < state->n_wolves; i++)
    if (side_touches (side, state->wolves[i].cell))
      return TRUE;
  return FALSE;
}

static int
side_get_gain (const Side *side, const PbCell *bears, int n_bears)
{
  for (int i = 0; i < n_bears; i++)
    if (side_touches (side, bears[i]))
      return 0;
  return side->area;
}

int
farmix_cut_get_gain (const FarmixCut *cut,
                     const FarmixState *state,
                     const PbCell *bears,
                     int n_bears)
{
  const FarmixField *field = farmix_get_field (state);
  Side sides[2];
  gboolean has_wolf[2];
  int taken;

  if (cut->n_legs > 1)
    {
      side_init (&sides[0], field, &cut->legs[1], farmix_way_back (cut->legs[0].way));
      /* The last of the lines is the way back, which is counted as trail. */
      if (cut->n_legs == FARMIX_MAX_LEGS)
        sides[0].area -= cut->legs[2].length;
      if (side_has_wolf (&sides[0], state))
        return cut->length;
      return cut->length + side_get_gain (&sides[0], bears, n_bears);
    }

  for (int i = 0; i < 2; i++)
    {
      side_init (&sides[i], field, &cut->legs[0], (cut->legs[0].way + 1 + 2 * i) % FARMIX_N_WAYS);
      has_wolf[i] = side_has_wolf (&sides[i], state);
    }
  /* With wolves on both sides or out of sight, the smaller side is the one to count on. */
  taken = has_wolf[0] != has_wolf[1] ? has_wolf[0] : sides[1].area < sides[0].area;
  return cut->length + side_get_gain (&sides[taken], bears, n_bears);
}
