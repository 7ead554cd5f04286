/* Closing a trail: separated wolves, the fill, the score and the pesticide. */

#include "farmix-turn.h"

#include <string.h>

/* A byte for each cell, for farmix_field_flood(). */
typedef struct
{
  guint8 of[FARMIX_MAX_CELLS];
} Marks;

static void
clear_marks (Marks *marks, const FarmixField *field)
{
  memset (marks->of, 0, (gsize) field->width * field->height);
}

/* Marks the wolves' regions, dooms the wolves outside the largest, and returns whether there are
 * any. Of equal regions, that of the earlier wolf stays. */
static gboolean
separate_wolves (const FarmixTurn *turn, Marks *reached)
{
  FarmixState *state = turn->state;
  gboolean are_separated = FALSE;
  int largest_size = 0;
  int largest = 0;

  clear_marks (reached, turn->field);
  for (int i = 0; i < state->n_wolves; i++)
    {
      int size = farmix_field_flood (turn->field, state->wolves[i].cell, reached->of, i + 1);

      if (size > largest_size)
        {
          largest_size = size;
          largest = i + 1;
        }
    }

  for (FarmixUnit *wolf = state->wolves; wolf < state->wolves + state->n_wolves; wolf++)
    {
      wolf->doomed = reached->of[farmix_field_index (turn->field, wolf->cell)] != largest;
      are_separated |= wolf->doomed;
    }
  return are_separated;
}

static void
mark_bears_sides (const FarmixTurn *turn, Marks *reached)
{
  for (int i = 0; i < turn->state->n_bears; i++)
    for (FarmixWay way = 0; way < FARMIX_N_WAYS; way++)
      {
        PbCell side = farmix_neighbour (turn->state->bears[i].cell, way);

        if (farmix_field_get (turn->field, side) == FARMIX_EMPTY)
          farmix_field_flood (turn->field, side, reached->of, 1);
      }
}

/* Claims the trail and all that is not @reached, and returns how much of that was empty. */
static int
claim (const FarmixTurn *turn, const Marks *reached)
{
  guint8 *cells = turn->field->cells;
  int n_cells = turn->field->width * turn->field->height;
  int filled = 0;

  for (int i = 0; i < n_cells; i++)
    if (reached->of[i] == 0)
      {
        filled += cells[i] == FARMIX_EMPTY;
        cells[i] = FARMIX_CLAIMED;
      }

  turn->state->claimed_cells += filled + turn->state->trail_length;
  turn->state->trail_length = 0;
  return filled;
}

static void
add_score (FarmixState *state, gint64 points)
{
  state->score = (int) MIN (state->score + points, G_MAXINT32);
}

static void
catch_sheep (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;
  int n_left = 0;

  for (int i = 0; i < state->n_sheep; i++)
    if (farmix_field_get (turn->field, state->sheep[i]) == FARMIX_CLAIMED)
      {
        state->sheep_caught++;
        add_score (state, turn->config->score_per_sheep);
        farmix_emit (turn, FARMIX_EVENT_SHEEP_CAUGHT, state->sheep[i],
                     turn->config->score_per_sheep);
      }
    else
      state->sheep[n_left++] = state->sheep[i];
  state->n_sheep = n_left;
}

/* Dooms each locust whose patch of claimed ground, the border aside, is about to touch more. */
static void
spray_locusts (const FarmixTurn *turn, const Marks *reached)
{
  const FarmixField *field = turn->field;
  const int sides[] = { -field->width, 1, field->width, -1 };
  FarmixState *state = turn->state;
  Marks patch;

  for (FarmixUnit *locust = state->locusts; locust < state->locusts + state->n_locusts; locust++)
    {
      clear_marks (&patch, field);
      farmix_field_flood (field, locust->cell, patch.of, 1);
      for (int i = 0; i < field->width * field->height; i++)
        for (guint side = 0; patch.of[i] != 0 && side < G_N_ELEMENTS (sides); side++)
          if (field->cells[i + sides[side]] != FARMIX_CLAIMED && reached->of[i + sides[side]] == 0)
            locust->doomed = TRUE;
    }
}

void
farmix_close_trail (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;
  Marks reached;
  int filled;

  if (separate_wolves (turn, &reached))
    {
      farmix_begin_pause (state, FARMIX_PAUSE_CLEARING, FARMIX_CLEARING_MS);
      return;
    }

  mark_bears_sides (turn, &reached);
  spray_locusts (turn, &reached);
  filled = claim (turn, &reached);
  state->seals += filled > 0;
  add_score (state, (gint64) filled * turn->config->score_per_cell);
  farmix_emit (turn, FARMIX_EVENT_CLOSED, state->player.cell, filled);
  catch_sheep (turn);
}

void
farmix_finish_clearing (const FarmixTurn *turn)
{
  FarmixState *state = turn->state;

  for (int i = 0; i < state->n_wolves; i++)
    if (state->wolves[i].doomed)
      farmix_emit (turn, FARMIX_EVENT_WOLF_CLEARED, state->wolves[i].cell, 0);
  state->n_wolves = farmix_units_drop_doomed (state->wolves, state->n_wolves);
  farmix_close_trail (turn);
}
