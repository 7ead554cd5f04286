/* What holds in any game of Farmix, tried with random play on random fields. */

#include "farmix-rules.h"
#include "support.h"

#define N_LEVELS 120
#define N_INPUTS 100
/* Longer than a pause of each kind in a row, with the longest walk of the autopilot. */
#define PATIENCE_MS 60000

static PbLevel *
random_level (PbRng *rng)
{
  static const struct
  {
    const char *key;
    int least;
    int greatest;
  } ranges[] = {
    { "lives", 50, 99 },        { "playerStepPerSecond", 5, 40 },
    { "numWolves", 0, 3 },      { "wolfSize", 1, 2 },
    { "wolfSpeed", 0, 7 },      { "initialBears", 0, 2 },
    { "bearSpeed", 0, 7 },      { "bearFastSpeed", 0, 9 },
    { "locustSpeed", 0, 30 },   { "locustMaxConcurrent", 1, 4 },
    { "winOccupyRatio", 1, 1 }, { "locustSpawnInterval", 0, 2 },
    { "numSheep", 0, 9 },       { "levelTimerSeconds", 1, 9 },
  };
  int width = pb_rng_between (rng, 3, 16);
  int height = pb_rng_between (rng, 3, 12);
  int density = pb_rng_below (rng, 8);
  g_autofree FarmixField *field = farmix_field_new (width, height);
  JsonNode *data = pb_json_object ();

  for (int i = 0; i < width * height; i++)
    if (pb_rng_below (rng, 10) < density)
      field->cells[i] = FARMIX_CLAIMED;
  pb_json_set (data, "field", farmix_field_to_json (field));
  for (guint i = 0; i < G_N_ELEMENTS (ranges); i++)
    pb_json_set (data, ranges[i].key,
                 pb_json_int (pb_rng_between (rng, ranges[i].least, ranges[i].greatest)));
  return pb_level_new (&farmix_game, data, NULL);
}

/* Plays the next @ms of @run, and checks something about them. */
typedef void (*Property) (PbRun *run, int ms);

static void
try_on_random_games (Property property)
{
  for (int seed = 0; seed < N_LEVELS; seed++)
    {
      PbRng rng = { seed };
      g_autoptr (PbLevel) level = random_level (&rng);
      g_autoptr (PbRun) run = pb_run_new (level, seed);
      const PbState *state = pb_run_get_state (run);

      for (int i = 0; i < N_INPUTS && state->status == PB_STATUS_PLAYING; i++)
        {
          pb_run_input (run, 0,
                        farmix_game.random_input (state, pb_level_get_body (level), 0, &rng));
          property (run, pb_rng_between (&rng, 1, 400));
          g_assert_cmpstr (farmix_game.audit (state, pb_level_get_body (level)), ==, NULL);
        }
    }
}

static gboolean
is_playing (const FarmixState *state)
{
  return state->base.status == PB_STATUS_PLAYING;
}

static void
tick (PbRun *run)
{
  pb_run_advance (run, pb_run_get_state (run)->time_ms + FARMIX_TICK_MS);
}

static void
await_control (PbRun *run)
{
  const FarmixState *state = (const FarmixState *) pb_run_get_state (run);
  gint64 deadline_ms = state->base.time_ms + PATIENCE_MS;

  pb_run_input (run, 0, (PbInput){ 0 });
  while (is_playing (state) && !pb_run_takes_input (run, 0))
    {
      pb_run_advance (run, pb_run_get_next_step (run));
      g_assert_cmpint (state->base.time_ms, <, deadline_ms);
    }
}

/* FARMIX_N_WAYS if there is none. */
static FarmixWay
find_empty_side (const FarmixField *field, PbCell cell)
{
  FarmixWay way = 0;

  while (way < FARMIX_N_WAYS
         && farmix_field_get (field, farmix_neighbour (cell, way)) != FARMIX_EMPTY)
    way++;
  return way;
}

/* Straight on while drawing; else onto empty ground, or to a cell beside some. */
static FarmixWay
choose_way (const FarmixState *state)
{
  const FarmixField *field = farmix_get_field (state);
  FarmixWay way = find_empty_side (field, state->player.cell);

  if (state->trail_length > 0)
    return state->player.facing;

  for (FarmixWay side = 0; side < FARMIX_N_WAYS && way == FARMIX_N_WAYS; side++)
    if (find_empty_side (field, farmix_neighbour (state->player.cell, side)) < FARMIX_N_WAYS)
      way = side;
  g_assert_cmpint (way, <, FARMIX_N_WAYS);
  return way;
}

/* Control comes back as things are. Then, with no wolf or bear to cost lives on the way, each step
 * that is asked for is made, and a trail closes. */
static void
is_never_stuck (PbRun *played, int ms)
{
  g_autoptr (PbRun) run = pb_run_new (pb_run_get_level (played), 0);
  FarmixState *state = (FarmixState *) pb_run_get_state (run);
  gboolean has_closed = FALSE;

  pb_run_advance (played, pb_run_get_state (played)->time_ms + ms);
  pb_run_set_state (run, pb_run_get_state (played));
  await_control (run);
  state->n_wolves = state->n_bears = 0;
  state->timeout_ms = G_MAXINT32;
  state->lives = 2;

  for (int n_steps = 0; is_playing (state) && !has_closed; n_steps++)
    {
      FarmixState before = *state;

      g_assert_cmpint (n_steps, <, 40);
      pb_run_input (run, 0, (PbInput){ .held = 1U << choose_way (state) });
      while (is_playing (state) && state->steps == before.steps)
        {
          tick (run);
          g_assert_cmpint (state->base.time_ms, <, before.base.time_ms + 1000);
        }
      has_closed = before.trail_length > 0 && state->trail_length == 0;
      await_control (run);
      g_assert_cmpint (state->lives, >, 0);
    }
}

static void
skips_only_idle_ticks (PbRun *run, int ms)
{
  gsize size = pb_run_get_state_size (run);
  g_autofree PbState *plain = g_memdup2 (pb_run_get_state (run), size);
  gint64 end_ms = plain->time_ms + ms;

  while (plain->status == PB_STATUS_PLAYING && plain->time_ms < end_ms)
    {
      plain->time_ms++;
      if (plain->time_ms % FARMIX_TICK_MS == 0)
        farmix_step (plain, pb_level_get_body (pb_run_get_level (run)), NULL);
    }
  pb_run_advance (run, end_ms);
  g_assert_cmpmem (pb_run_get_state (run), size, plain, size);
}

static guint pauses_seen;

static void
freezes_in_pauses (PbRun *run, int ms)
{
  const FarmixState *state = (const FarmixState *) pb_run_get_state (run);
  gsize size = pb_run_get_state_size (run);
  g_autofree FarmixState *before = g_memdup2 (state, size);

  pb_run_advance (run, state->base.time_ms + ms);
  if (before->pause == FARMIX_PAUSE_NONE || state->paused_ms != before->paused_ms)
    return;

  pauses_seen |= 1U << state->pause;
  g_assert_cmpint (farmix_get_clock_ms (state), ==, farmix_get_clock_ms (before));
  before->base.time_ms = state->base.time_ms;
  if (state->pause == FARMIX_PAUSE_RESCUE)
    {
      before->pause = state->pause;
      before->pause_ends_us = state->pause_ends_us;
      before->player = state->player;
    }
  g_assert_cmpmem (state, size, before, size);
}

static void
test_never_stuck (void)
{
  try_on_random_games (is_never_stuck);
}

static void
test_idle_ticks (void)
{
  try_on_random_games (skips_only_idle_ticks);
}

static void
test_pauses (void)
{
  try_on_random_games (freezes_in_pauses);
  for (FarmixPause pause = FARMIX_PAUSE_DEATH; pause <= FARMIX_PAUSE_RESCUE; pause++)
    g_assert_true (pauses_seen & (1U << pause));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/farmix/never-stuck", test_never_stuck);
  g_test_add_func ("/farmix/skipping-idle-ticks-changes-nothing", test_idle_ticks);
  g_test_add_func ("/farmix/qa/pauses-freeze-everything", test_pauses);
  return g_test_run ();
}
