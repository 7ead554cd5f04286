#include "tetris-bot-plan.h"

#include "tetris-evaluate.h"

/* How many placements are tried out against the previews. */
#define N_IDEAS 3
/* Holding takes time, so it must be this much better. */
#define HOLD_MARGIN TETRIS_POINT
/* A piece that spoils the board by no more than this is played without a look at the hold. */
#define GOOD_FIT (2 * TETRIS_POINT)
#define SPOILT_WELL_COST (30 * TETRIS_POINT)
#define TOP_OUT_COST (1000 * TETRIS_POINT)

typedef struct
{
  TetrisPlan plan;
  const TetrisOutline *outline;
  TetrisSpot spot;
  int bias; /* what its value owes to anything but the features */
  int value;
} Idea;

typedef struct
{
  const TetrisState *state;
  TetrisPlanner planner;
  PbRng *rng;
  TetrisStack stack;
  gboolean saves_well;
  TetrisStack narrowed; /* only if it does */
  Idea ideas[N_IDEAS];  /* the best first */
  int n_ideas;
} Search;

/* A piece on its way, as it will be after some keys. */
typedef struct
{
  TetrisPiece piece;
  gint64 to_fall_us;
} Flight;

static inline void
await_key (const Search *search, Flight *flight)
{
  const TetrisState *state = search->state;

  for (flight->to_fall_us -= (gint64) search->planner.key_ms * 1000; flight->to_fall_us <= 0;)
    if (tetris_board_fits (&state->board, tetris_piece_shifted (flight->piece, 0, 1)))
      {
        flight->piece.at.row++;
        flight->to_fall_us += state->fall_period_us;
      }
    else
      flight->to_fall_us = state->fall_period_us;
}

static void
keep_idea (Search *search, Idea idea)
{
  int place = MIN (search->n_ideas, N_IDEAS - 1);

  for (; place > 0 && search->ideas[place - 1].value < idea.value; place--)
    search->ideas[place] = search->ideas[place - 1];
  search->ideas[place] = idea;
  search->n_ideas = MIN (search->n_ideas + 1, N_IDEAS);
}

/* Only four lines may use the right column; elsewhere it is thought of as the wall. */
static int
evaluate_beside_well (const Search *search, const TetrisOutline *outline, TetrisSpot spot)
{
  const TetrisStack *stack = &search->stack;
  guint32 ready_rows = stack->full_before[TETRIS_COLS - 1] >> spot.lift;
  gboolean clears_four = (outline->columns[0] & ready_rows) == (1U << TETRIS_MAX_LINES) - 1;

  if (spot.col + outline->width < TETRIS_COLS)
    return tetris_stack_evaluate (&search->narrowed, outline, spot);
  return tetris_stack_evaluate (stack, outline, spot) - (clears_four ? 0 : SPOILT_WELL_COST);
}

static void
consider_drop (Search *search, const TetrisOutline *outline, TetrisPiece piece, gboolean holds)
{
  TetrisSpot start = tetris_outline_locate (outline, piece);
  TetrisSpot spot = tetris_stack_drop (&search->stack, outline, start.col);
  int bias = holds ? -HOLD_MARGIN : 0;
  int value;

  if (spot.lift > start.lift)
    spot = tetris_outline_locate (outline, tetris_board_drop (&search->state->board, piece));
  if (search->planner.misjudgement > 0)
    bias += pb_rng_below (search->rng, search->planner.misjudgement + 1);
  if (spot.lift >= TETRIS_ROWS && piece.kind != TETRIS_BOMB)
    bias -= TOP_OUT_COST;

  value = tetris_stack_evaluate (&search->stack, outline, spot);
  if (search->saves_well && piece.kind != TETRIS_BOMB)
    bias += evaluate_beside_well (search, outline, spot) - value;
  value += bias;
  if (search->n_ideas < N_IDEAS || value > search->ideas[N_IDEAS - 1].value)
    keep_idea (search, (Idea){ { piece.turns, piece.at.col, holds }, outline, spot, bias, value });
}

static void
consider_piece (Search *search, Flight flight, gboolean holds)
{
  const TetrisBoard *board = &search->state->board;

  for (int n_left = tetris_kind_count_outlines (flight.piece.kind); n_left > 0; n_left--)
    {
      const TetrisOutline *outline = tetris_outline_get (flight.piece.kind, flight.piece.turns);

      consider_drop (search, outline, flight.piece, holds);
      for (int across = -1; across <= 1; across += 2)
        for (Flight moved = flight;;)
          {
            await_key (search, &moved);
            moved.piece.at.col += across;
            if (!tetris_board_fits (board, moved.piece))
              break;
            consider_drop (search, outline, moved.piece, holds);
          }

      await_key (search, &flight);
      if (!tetris_board_rotate (board, &flight.piece))
        return;
    }
}

static gboolean
fits_well (const TetrisStack *stack, const Idea *idea)
{
  int landing_halves = 2 * idea->spot.lift + idea->outline->height;

  return idea->value + landing_halves >= stack->value - GOOD_FIT;
}

/* Puts @kind in its best place, without asking how it gets there. */
static TetrisFeatures
place_best (TetrisStack *stack, TetrisKind kind)
{
  const TetrisOutline *best_outline = tetris_outline_get (kind, 0);
  TetrisSpot best_spot = { 0, 0 };
  int best = G_MININT;

  for (int turns = 0; turns < tetris_kind_count_outlines (kind); turns++)
    {
      const TetrisOutline *outline = tetris_outline_get (kind, turns);

      for (int col = 0; col + outline->width <= TETRIS_COLS; col++)
        {
          TetrisSpot spot = tetris_stack_drop (stack, outline, col);
          int value = tetris_stack_evaluate (stack, outline, spot);

          if (value > best)
            {
              best = value;
              best_outline = outline;
              best_spot = spot;
            }
        }
    }
  return tetris_stack_place (stack, best_outline, best_spot);
}

/* The value of the board after @idea and the @coming pieces, with what each landing is worth. */
static int
try_out (TetrisStack stack, const Idea *idea, const TetrisKind *coming, int n_coming)
{
  int landings = tetris_features_get_value (tetris_stack_place (&stack, idea->outline, idea->spot));

  landings -= stack.value;
  for (int i = 0; i < n_coming; i++)
    {
      if (stack.height > TETRIS_ROWS)
        return landings + stack.value + idea->bias - TOP_OUT_COST;
      landings += tetris_features_get_value (place_best (&stack, coming[i]));
      landings -= stack.value;
    }
  return landings + stack.value + idea->bias;
}

static TetrisPlan
look_ahead (const Search *search, TetrisKind *previews, int n_coming)
{
  const TetrisState *state = search->state;
  TetrisKind next = previews[0];
  TetrisPlan plan = search->ideas[0].plan;
  int best = G_MININT;

  for (int i = 0; i < search->n_ideas; i++)
    {
      const Idea *idea = &search->ideas[i];
      int value;

      /* An empty hold uses up the next piece, and the one put there can come in its place. */
      previews[0] = idea->plan.holds && state->held == TETRIS_NONE ? state->piece.kind : next;
      value = try_out (search->stack, idea, previews, n_coming);
      if (value > best)
        {
          best = value;
          plan = idea->plan;
        }
    }
  return plan;
}

TetrisPlan
tetris_plan_make (const TetrisState *state,
                  const TetrisLevel *level,
                  TetrisPlanner planner,
                  PbRng *rng)
{
  Search search = { .state = state, .planner = planner, .rng = rng };
  TetrisKind previews[TETRIS_MAX_PREVIEWS] = { TETRIS_NONE };
  int n_previews = tetris_get_previews (state, level, previews);
  int n_coming = MIN (n_previews, planner.foresight);
  TetrisKind other = state->held != TETRIS_NONE ? state->held : previews[0];

  tetris_stack_init (&search.stack, &state->board);
  search.saves_well = search.stack.height < planner.builds_below && search.stack.holes == 0;
  if (search.saves_well)
    search.narrowed = tetris_stack_narrow (&search.stack);
  consider_piece (&search, (Flight){ state->piece, state->fall_us - state->base.time_ms * 1000 },
                  FALSE);
  if (planner.may_hold && tetris_can_hold (state, level) && other != TETRIS_NONE
      && other != state->piece.kind
      && (n_coming > 0 || !fits_well (&search.stack, &search.ideas[0])))
    {
      /* A new piece falls its first row at once. */
      Flight flight = { tetris_piece_new (other), 0 };

      if (tetris_board_fits (&state->board, flight.piece))
        consider_piece (&search, flight, TRUE);
    }

  if (level->max_pieces > 0)
    n_coming = MIN (n_coming, level->max_pieces - state->pieces - 1);
  return n_coming > 0 ? look_ahead (&search, previews, n_coming) : search.ideas[0].plan;
}
