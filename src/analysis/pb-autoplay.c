#include "pb-autoplay.h"

#include "pb-error.h"
#include "pb-script.h"
#include "pb-tally.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct
{
  PbBotState bot_state;
  gboolean has_decided;
  PbInput input;
  gint64 due_ms; /* when it gives @input, or else when it next looks at the game */
} Seat;

struct _PbAutoplay
{
  PbRun *run;
  const PbState *state;
  const PbGame *game;
  gconstpointer body;
  gsize memory_size;
  PbState *seen;
  Seat *seats;

  PbWatchFunc watch;
  gpointer watch_data;
  int watch_step_ms;
  gint64 watch_due_ms;
};

static const PbBot *
find_plain_bot (const PbGame *game, const char *id, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree char *known = NULL;

  for (const PbBot *bot = pb_game_get_analysis (game)->bots; bot->id != NULL; bot++)
    {
      if (g_str_equal (bot->id, id))
        return bot;
      g_ptr_array_add (ids, (gpointer) bot->id);
    }

  known = pb_text_join (ids, G_MAXUINT);
  g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("%s has no bot “%s”; its bots are %s"),
               game->id, id, known);
  return NULL;
}

const PbBot *
pb_bots_mix (const PbGame *game, const PbBot *first, const PbBot *second)
{
  static GMutex lock;
  static GPtrArray *mixtures;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  const PbChoice *sides = pb_game_get_analysis (game)->sides.names;
  PbBot *mixture;

  if (first == second)
    return first;

  if (mixtures == NULL)
    mixtures = g_ptr_array_new ();
  for (guint i = 0; i < mixtures->len; i++)
    {
      mixture = mixtures->pdata[i];
      if (mixture->by_side[0] == first && mixture->by_side[1] == second)
        return mixture;
    }

  mixture = g_new (PbBot, 1);
  *mixture = (PbBot){
    .id = g_strdup_printf ("%s=%s,%s=%s", sides[0].value, first->id, sides[1].value, second->id),
    .title = g_strdup_printf (_ ("%s against %s"), _ (first->title), _ (second->title)),
    .by_side = { first, second },
  };
  g_ptr_array_add (mixtures, mixture);
  return mixture;
}

const PbBot *
pb_bots_find (const PbGame *game, const char *id, GError **error)
{
  const PbChoice *sides = pb_game_get_analysis (game)->sides.names;
  g_auto (GStrv) parts = g_strsplit (id, ",", -1);
  const PbBot *bots[PB_N_SIDES];

  if (sides == NULL || strchr (id, '=') == NULL)
    return find_plain_bot (game, id, error);

  bots[0] = bots[1] = find_plain_bot (game, PB_DEFAULT_BOT, NULL);
  for (char **part = parts; *part != NULL; part++)
    {
      g_auto (GStrv) pair = g_strsplit (*part, "=", 2);
      int side = g_strv_length (pair) == 2 ? pb_choices_find (sides, g_strstrip (pair[0])) : -1;

      if (side < 0)
        {
          g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("“%s” is not SIDE=BOT; the sides are %s and %s"), *part, sides[0].value,
                       sides[1].value);
          return NULL;
        }
      if ((bots[side] = find_plain_bot (game, g_strstrip (pair[1]), error)) == NULL)
        return NULL;
    }
  return pb_bots_mix (game, bots[0], bots[1]);
}

static gconstpointer
get_skill (const PbGame *game, const PbBot *bot, int seat)
{
  return bot->by_side[0] != NULL
           ? bot->by_side[pb_game_get_analysis (game)->sides.side_of (seat)]->skill
           : bot->skill;
}

PbAutoplay *
pb_autoplay_new (PbRun *run, const PbBot *bot)
{
  PbAutoplay *autoplay = g_new0 (PbAutoplay, 1);
  const PbGame *game = pb_level_get_game (pb_run_get_level (run));

  autoplay->run = run;
  autoplay->state = pb_run_get_state (run);
  autoplay->game = game;
  autoplay->body = pb_level_get_body (pb_run_get_level (run));
  autoplay->memory_size = pb_game_get_analysis (game)->memory_size != NULL
                            ? pb_game_get_analysis (game)->memory_size (autoplay->body)
                            : 0;
  autoplay->seen = g_malloc (pb_run_get_state_size (run));
  autoplay->seats = g_new0 (Seat, pb_game_count_seats (game));
  for (int i = 0; i < pb_game_count_seats (game); i++)
    autoplay->seats[i].bot_state = (PbBotState){
      .skill = get_skill (game, bot, i), .memory = g_malloc (MAX (autoplay->memory_size, 1))
    };
  return autoplay;
}

void
pb_autoplay_free (PbAutoplay *autoplay)
{
  for (int i = 0; i < pb_game_count_seats (autoplay->game); i++)
    g_free (autoplay->seats[i].bot_state.memory);
  g_free (autoplay->seats);
  g_free (autoplay->seen);
  g_free (autoplay);
}

static PbDecision
decide (PbAutoplay *autoplay, int seat)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (autoplay->game);
  const PbState *seen = autoplay->state;

  if (analysis->conceal != NULL)
    {
      seen = memcpy (autoplay->seen, autoplay->state, pb_run_get_state_size (autoplay->run));
      analysis->conceal (autoplay->seen, autoplay->body, seat);
    }
  return analysis->decide (&autoplay->seats[seat].bot_state, seen, autoplay->body, seat);
}

/* Lets a seat that is due act, decide or wait. Returns whether it made a decision. */
static gboolean
attend (PbAutoplay *autoplay, int index, PbInputFunc give, gpointer user_data)
{
  Seat *seat = &autoplay->seats[index];
  gint64 now_ms = autoplay->state->time_ms;
  PbDecision decision;

  if (seat->has_decided)
    {
      give (index, seat->input, user_data);
      seat->has_decided = FALSE;
      seat->due_ms = now_ms + pb_game_get_tick_ms (autoplay->game);
      return FALSE;
    }

  if (!pb_run_takes_input (autoplay->run, index))
    {
      seat->due_ms = pb_run_get_next_step (autoplay->run);
      return FALSE;
    }

  decision = decide (autoplay, index);
  seat->has_decided = !decision.passes;
  seat->input = decision.input;
  seat->due_ms = decision.gives_up
                   ? PB_NEVER
                   : now_ms
                       + MAX (decision.delay_ms,
                              decision.passes ? pb_game_get_tick_ms (autoplay->game) : 0);
  return TRUE;
}

static void
wake_seats (PbAutoplay *autoplay)
{
  for (int i = 0; i < pb_game_count_seats (autoplay->game); i++)
    {
      autoplay->seats[i].has_decided = FALSE;
      autoplay->seats[i].due_ms = autoplay->state->time_ms;
    }
}

void
pb_autoplay_begin (PbAutoplay *autoplay, guint64 bot_seed)
{
  for (int i = 0; i < pb_game_count_seats (autoplay->game); i++)
    {
      Seat *seat = &autoplay->seats[i];

      memset (seat->bot_state.memory, 0, autoplay->memory_size);
      seat->bot_state.rng.state = pb_seed_derive (bot_seed, i);
    }
  wake_seats (autoplay);
}

void
pb_autoplay_poll (PbAutoplay *autoplay, int human_seat, PbInputFunc give, gpointer user_data)
{
  for (int i = 0; i < pb_game_count_seats (autoplay->game); i++)
    while (i != human_seat && autoplay->state->status == PB_STATUS_PLAYING
           && autoplay->seats[i].due_ms <= autoplay->state->time_ms)
      attend (autoplay, i, give, user_data);
}

static void
give_to_run (int seat, PbInput input, gpointer run)
{
  pb_run_input (run, seat, input);
}

void
pb_autoplay_set_watch (PbAutoplay *autoplay, int step_ms, PbWatchFunc watch, gpointer user_data)
{
  g_return_if_fail (watch == NULL || step_ms > 0);

  autoplay->watch = watch;
  autoplay->watch_data = user_data;
  autoplay->watch_step_ms = step_ms;
}

static void
advance (PbAutoplay *autoplay, gint64 until_ms)
{
  for (; autoplay->watch_due_ms <= until_ms; autoplay->watch_due_ms += autoplay->watch_step_ms)
    {
      pb_run_advance (autoplay->run, autoplay->watch_due_ms);
      if (autoplay->state->status != PB_STATUS_PLAYING)
        return;
      autoplay->watch (autoplay->state, autoplay->watch_data);
    }
  pb_run_advance (autoplay->run, until_ms);
}

/* Plays on from the run's state until the game is over, the bots give up, the cap is reached, or an
 * endless level has been played for as long as its game's horizon. */
static void
play_to_end (PbAutoplay *autoplay)
{
  const Seat *seats = autoplay->seats;
  gint64 step_ms = autoplay->watch_step_ms;
  gint64 horizon_ms = pb_level_is_endless (pb_run_get_level (autoplay->run))
                        ? autoplay->state->time_ms
                            + pb_game_get_analysis (autoplay->game)->endless.horizon_ms
                        : PB_NEVER;

  autoplay->watch_due_ms = autoplay->watch != NULL
                             ? (autoplay->state->time_ms + step_ms - 1) / step_ms * step_ms
                             : PB_NEVER;

  for (int n_decisions = 0;
       autoplay->state->status == PB_STATUS_PLAYING
       && n_decisions < PB_MAX_DECISIONS * pb_game_count_seats (autoplay->game);)
    {
      int next = 0;

      for (int i = 1; i < pb_game_count_seats (autoplay->game); i++)
        if (seats[i].due_ms < seats[next].due_ms)
          next = i;
      if (seats[next].due_ms == PB_NEVER)
        return;

      advance (autoplay, MIN (seats[next].due_ms, horizon_ms));
      if (seats[next].due_ms >= horizon_ms)
        return;
      n_decisions += attend (autoplay, next, give_to_run, autoplay->run);
    }
}

/* Each run has two streams of the base seed: one for the game and one for its bots. */
static guint64
game_seed_of (guint64 seed, guint64 index)
{
  return pb_seed_derive (seed, 2 * index);
}

void
pb_autoplay_run (PbAutoplay *autoplay, guint64 seed, guint64 index)
{
  pb_run_restart (autoplay->run, game_seed_of (seed, index));
  pb_autoplay_begin (autoplay, pb_seed_derive (seed, 2 * index + 1));
  play_to_end (autoplay);
}

void
pb_autoplay_play_on (PbAutoplay *autoplay, int n_moves)
{
  memcpy (autoplay->seen, autoplay->state, pb_run_get_state_size (autoplay->run));
  pb_game_get_analysis (autoplay->game)->move_limit.grant (autoplay->seen, autoplay->body, n_moves);
  pb_run_set_state (autoplay->run, autoplay->seen);

  wake_seats (autoplay);
  play_to_end (autoplay);
}

JsonNode *
pb_autoplay_record_run (PbLevel *level, const PbBot *bot, guint64 seed, guint64 index)
{
  return pb_autoplay_record_played_on (level, bot, seed, index, 0);
}

JsonNode *
pb_autoplay_record_played_on (PbLevel *level,
                              const PbBot *bot,
                              guint64 seed,
                              guint64 index,
                              int n_moves)
{
  g_autoptr (GArray) inputs = pb_inputs_new ();
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, bot);

  pb_run_set_log (run, (PbRunLog){ .inputs = inputs });
  pb_autoplay_run (autoplay, seed, index);
  if (n_moves > 0)
    pb_autoplay_play_on (autoplay, n_moves);
  return pb_script_record (level, game_seed_of (seed, index), inputs, inputs->len,
                           pb_run_get_state (run)->time_ms);
}

JsonNode *
pb_autoplay_record_after (PbLevel *level, const PbBot *bot, JsonNode *script, guint64 bot_seed)
{
  g_autoptr (GArray) inputs = pb_inputs_new ();
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ .inputs = inputs }, NULL);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, bot);

  pb_autoplay_begin (autoplay, bot_seed);
  play_to_end (autoplay);
  return pb_script_record (level, pb_script_get_seed (script), inputs, inputs->len,
                           pb_run_get_state (run)->time_ms);
}
