/* A bot looks at a new piece, makes a plan, and presses its keys one by one.
 *
 * Its luck is drawn afresh for each piece and each card, from their numbers. So two runs on one
 * seed that differ in an upgrade still slip at the same pieces and fancy the same cards.
 */

#include "tetris-analysis.h"

#include "tetris-bot-plan.h"
#include "tetris-evaluate.h"

#include <glib/gi18n-lib.h>

/* After so many plans for one piece, it drops it where it is. */
#define MAX_PLANS 4
/* Haste adds at most this many percent to mistakes. */
#define MAX_PRESSURE 200
/* It tires, or else a run with a good set of upgrades would never end. */
#define PIECES_PER_TIRED_PERCENT 6
/* The keys that a piece usually takes. */
#define USUAL_KEYS 5
/* Each further preview has let it think about a piece for longer, up to its foresight. */
#define PREPARED_PERCENT 90

typedef struct
{
  int reaction_ms; /* from a piece's coming to the plan */
  int key_ms;
  int card_ms;
  int foresight;
  int careless_below; /* it ignores previews while the stack is lower, unless pieces are limited */
  int builds_below;   /* with a Tetris Bonus, it builds for four lines while the stack is lower */
  int misjudgement;   /* in points; this and the next are for a fresh bot in no hurry */
  int slips_per_mille;
  int whim; /* up to this is added to the appeal of each card */
} Skill;

typedef enum
{
  STAGE_NEW,
  STAGE_LOOKING,
  STAGE_STEERING,
} Stage;

typedef enum
{
  STREAM_PIECES,
  STREAM_CARDS,
} Stream;

typedef struct
{
  Stage stage;
  int pieces; /* that had landed when this one came */
  int n_plans;
  TetrisPlan plan;
  TetrisPiece before_key;
} Memory;

const PbBot tetris_bots[] = {
  { "novice", N_ ("Novice"),
    &(const Skill){
      .reaction_ms = 800,
      .key_ms = 220,
      .card_ms = 4000,
      .foresight = 2,
      .misjudgement = 16,
      .slips_per_mille = 110,
      .whim = 200,
    } },
  { "casual", N_ ("Casual"),
    &(const Skill){
      .reaction_ms = 550,
      .key_ms = 150,
      .card_ms = 2500,
      .foresight = 3,
      .misjudgement = 8,
      .slips_per_mille = 55,
      .whim = 80,
    } },
  { "expert", N_ ("Expert"),
    &(const Skill){
      .reaction_ms = 100,
      .key_ms = 40,
      .card_ms = 1000,
      .foresight = TETRIS_MAX_PREVIEWS,
      .careless_below = 12,
      .builds_below = 10,
      .whim = 20,
    } },
  { NULL },
};

/* What a player would guess that a card is worth. */
static const int appeals[TETRIS_N_UPGRADES] = {
  [TETRIS_SCORE_MULTIPLIER] = 40, [TETRIS_COMBO_BONUS] = 25,   [TETRIS_TETRIS_BONUS] = 15,
  [TETRIS_SLOW_FALL] = 35,        [TETRIS_EXTRA_PREVIEW] = 35, [TETRIS_HOLD] = 55,
  [TETRIS_SWEEPER] = 60,          [TETRIS_BOMBS] = 50,         [TETRIS_EXP_BOOST] = 35,
  [TETRIS_LAST_STAND] = 45,       [TETRIS_DECOMPRESS] = 40,    [TETRIS_STABILIZE] = 45,
  [TETRIS_MORE_CHOICES] = 20,     [TETRIS_GAMBLER] = 15,       [TETRIS_RESHAPE] = 30,
};

gsize
tetris_bot_memory_size (gconstpointer body)
{
  return sizeof (Memory);
}

void
tetris_bot_conceal (PbState *base, gconstpointer body, int seat)
{
  TetrisState *state = (TetrisState *) base;

  state->piece_rng = state->offer_rng = state->luck_rng = (PbRng){ 0 };
  /* A bomb among the previews pushes a piece of the queue out of sight. */
  if (state->upgrades[TETRIS_BOMBS] > 0)
    {
      TetrisKind previews[TETRIS_MAX_PREVIEWS];
      int n_previews = tetris_get_previews (state, body, previews);
      int n_seen = 0;

      for (int i = 0; i < n_previews; i++)
        n_seen += previews[i] != TETRIS_BOMB;
      memset (state->queue + n_seen, TETRIS_NONE, TETRIS_MAX_PREVIEWS - n_seen);
    }
}

static PbRng
get_luck (const PbBotState *bot_state, Stream stream, int number)
{
  return (PbRng){ pb_seed_derive (bot_state->rng.state, 2 * (guint64) number + stream) };
}

/* Cards */

static gboolean
serves_goal (const TetrisLevel *level, TetrisUpgrade upgrade)
{
  if (upgrade == TETRIS_EXP_BOOST)
    return level->goal.level > 0;
  return level->goal.score > 0
         && (upgrade == TETRIS_SCORE_MULTIPLIER || upgrade == TETRIS_COMBO_BONUS);
}

static PbDecision
choose_card (const PbBotState *bot_state, const TetrisState *state, const TetrisLevel *level)
{
  const Skill *skill = bot_state->skill;
  PbDecision decision = { .input.command = TETRIS_COMMAND_CHOOSE, .delay_ms = skill->card_ms };
  int best = -1;

  for (int i = 0; i < state->offer.length; i++)
    {
      TetrisUpgrade upgrade = state->offer.items[i];
      PbRng luck = get_luck (bot_state, STREAM_CARDS,
                             state->rank * TETRIS_N_UPGRADES + (int) upgrade);
      int appeal = appeals[upgrade] * (serves_goal (level, upgrade) ? 2 : 1)
                   + pb_rng_below (&luck, skill->whim);

      if (appeal > best)
        {
          best = appeal;
          decision.input.a = upgrade;
        }
    }
  return decision;
}

/* Pieces */

static int
get_reaction_ms (const Skill *skill, const TetrisState *state, const TetrisLevel *level)
{
  int n_extra = MIN (tetris_get_effect (state, level, TETRIS_EXTRA_PREVIEW), skill->foresight - 1);
  int reaction_ms = skill->reaction_ms;

  for (int i = 0; i < n_extra; i++)
    reaction_ms = reaction_ms * PREPARED_PERCENT / 100;
  return reaction_ms;
}

/* The time that it needs for a piece, in percent of the time until one would lock on the stack. */
static int
get_pressure (const Skill *skill, const TetrisState *state, int free_rows)
{
  gint64 needed_ms = skill->reaction_ms + USUAL_KEYS * skill->key_ms;
  gint64 given_ms = MAX (free_rows, 0) * state->fall_period_us / 1000 + TETRIS_LOCK_MS;

  return (int) MIN (100 * needed_ms / given_ms, MAX_PRESSURE);
}

static void
make_plan (const PbBotState *bot_state, const TetrisState *state, const TetrisLevel *level)
{
  const Skill *skill = bot_state->skill;
  Memory *memory = bot_state->memory;
  PbRng luck = get_luck (bot_state, STREAM_PIECES, state->pieces);
  int slip_lot = pb_rng_below (&luck, 1000);
  int slip = pb_rng_below (&luck, 2) == 0 ? -1 : 1;
  int free_rows = tetris_board_get_top (&state->board);
  int error_percent = 100 + get_pressure (skill, state, free_rows)
                      + state->pieces / PIECES_PER_TIRED_PERCENT;
  gboolean is_careful = level->max_pieces > 0 || TETRIS_ROWS - free_rows >= skill->careless_below;
  TetrisPlanner planner = {
    .key_ms = skill->key_ms,
    .foresight = is_careful ? skill->foresight : 0,
    .misjudgement = skill->misjudgement * TETRIS_POINT * error_percent / 100,
    .may_hold = memory->n_plans == 0,
    .builds_below = tetris_get_effect (state, level, TETRIS_TETRIS_BONUS) > 0
                        && level->max_pieces == 0
                      ? skill->builds_below
                      : 0,
  };

  if (memory->n_plans++ >= MAX_PLANS)
    {
      memory->plan = (TetrisPlan){ state->piece.turns, state->piece.at.col, FALSE };
      return;
    }

  memory->plan = tetris_plan_make (state, level, planner, &luck);
  if (slip_lot < skill->slips_per_mille * error_percent / 100)
    {
      const TetrisOutline *outline = tetris_outline_get (state->piece.kind, memory->plan.turns);
      int col = memory->plan.col + slip + outline->corner.col;

      /* A wall stops the key too many. */
      if (col >= 0 && col + outline->width <= TETRIS_COLS)
        memory->plan.col += slip;
    }
}

static TetrisKey
get_next_key (TetrisPlan plan, TetrisPiece piece)
{
  if (plan.holds)
    return TETRIS_KEY_HOLD;
  if (piece.turns != plan.turns)
    return TETRIS_KEY_ROTATE;
  if (piece.at.col != plan.col)
    return piece.at.col > plan.col ? TETRIS_KEY_LEFT : TETRIS_KEY_RIGHT;
  return TETRIS_KEY_HARD_DROP;
}

static PbDecision
steer (const PbBotState *bot_state, const TetrisState *state, const TetrisLevel *level)
{
  const Skill *skill = bot_state->skill;
  Memory *memory = bot_state->memory;
  /* It is asked again a tick after each key. */
  int delay_ms = skill->key_ms - TETRIS_TICK_MS;
  gint64 seen_ms = state->base.time_ms;
  /* A piece that has slid off its ledge may lock when it next falls. */
  gint64 lock_ms = state->lock_ms > seen_ms ? state->lock_ms : MAX (state->fall_us / 1000, seen_ms);
  gboolean was_blocked = state->piece.turns == memory->before_key.turns
                         && state->piece.at.col == memory->before_key.at.col;

  /* A key that comes too late would act on the next piece. */
  if (lock_ms <= seen_ms + delay_ms)
    return (PbDecision){ .passes = TRUE, .delay_ms = (int) (lock_ms - seen_ms) };

  if (memory->stage == STAGE_LOOKING || memory->plan.holds || was_blocked)
    make_plan (bot_state, state, level);
  memory->stage = STAGE_STEERING;
  memory->before_key = state->piece;
  return (PbDecision){ .input = tetris_input_press (get_next_key (memory->plan, state->piece)),
                       .delay_ms = delay_ms };
}

PbDecision
tetris_bot_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat)
{
  const TetrisState *state = (const TetrisState *) seen;
  const Skill *skill = bot_state->skill;
  Memory *memory = bot_state->memory;

  if (tetris_is_choosing (state))
    return choose_card (bot_state, state, body);
  if (memory->stage != STAGE_NEW && memory->pieces == state->pieces)
    return steer (bot_state, state, body);

  *memory = (Memory){ .stage = STAGE_LOOKING, .pieces = state->pieces };
  return (PbDecision){ .passes = TRUE, .delay_ms = get_reaction_ms (skill, state, body) };
}
