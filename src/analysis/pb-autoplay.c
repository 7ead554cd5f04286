#include "pb-autoplay.h"

#include "pb-error.h"
#include "pb-script.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef struct
{
  PbMind mind;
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
};

const PbBot *
pb_bots_find (const PbGame *game, const char *id, GError **error)
{
  g_autoptr (GPtrArray) ids = g_ptr_array_new ();
  g_autofree char *known = NULL;

  for (const PbBot *bot = game->analysis->bots; bot->id != NULL; bot++)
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

PbAutoplay *
pb_autoplay_new (PbRun *run, const PbBot *bot)
{
  PbAutoplay *autoplay = g_new0 (PbAutoplay, 1);
  const PbGame *game = pb_level_get_game (pb_run_get_level (run));

  autoplay->run = run;
  autoplay->state = pb_run_get_state (run);
  autoplay->game = game;
  autoplay->body = pb_level_get_body (pb_run_get_level (run));
  autoplay->memory_size = game->analysis->memory_size != NULL
                            ? game->analysis->memory_size (autoplay->body)
                            : 0;
  autoplay->seen = g_malloc (pb_run_get_state_size (run));
  autoplay->seats = g_new0 (Seat, game->n_seats);
  for (int i = 0; i < game->n_seats; i++)
    autoplay->seats[i].mind = (PbMind){ .skill = bot->skill,
                                        .memory = g_malloc (MAX (autoplay->memory_size, 1)) };
  return autoplay;
}

void
pb_autoplay_free (PbAutoplay *autoplay)
{
  for (int i = 0; i < autoplay->game->n_seats; i++)
    g_free (autoplay->seats[i].mind.memory);
  g_free (autoplay->seats);
  g_free (autoplay->seen);
  g_free (autoplay);
}

static PbDecision
decide (PbAutoplay *autoplay, int seat)
{
  const PbAnalyzable *analysis = autoplay->game->analysis;
  const PbState *seen = autoplay->state;

  if (analysis->conceal != NULL)
    {
      seen = memcpy (autoplay->seen, autoplay->state, pb_run_get_state_size (autoplay->run));
      analysis->conceal (autoplay->seen, autoplay->body, seat);
    }
  return analysis->decide (&autoplay->seats[seat].mind, seen, autoplay->body, seat);
}

/* Lets the seat whose turn it is act, decide or wait. Returns whether it made a decision. */
static gboolean
attend (PbAutoplay *autoplay, int index)
{
  Seat *seat = &autoplay->seats[index];
  PbDecision decision;

  if (seat->has_decided)
    {
      pb_run_input (autoplay->run, index, seat->input);
      seat->has_decided = FALSE;
      seat->due_ms += autoplay->game->tick_ms;
      return FALSE;
    }

  if (!pb_run_takes_input (autoplay->run, index))
    {
      seat->due_ms = pb_run_get_next_step (autoplay->run);
      return FALSE;
    }

  decision = decide (autoplay, index);
  seat->has_decided = TRUE;
  seat->input = decision.input;
  seat->due_ms = decision.gives_up ? PB_NEVER : seat->due_ms + decision.delay_ms;
  return TRUE;
}

void
pb_autoplay_finish (PbAutoplay *autoplay, guint64 bot_seed)
{
  Seat *seats = autoplay->seats;

  for (int i = 0; i < autoplay->game->n_seats; i++)
    {
      memset (seats[i].mind.memory, 0, autoplay->memory_size);
      seats[i].mind.rng.state = pb_seed_derive (bot_seed, i);
      seats[i].has_decided = FALSE;
      seats[i].due_ms = autoplay->state->time_ms;
    }

  for (int n_decisions = 0; autoplay->state->status == PB_STATUS_PLAYING
                            && n_decisions < PB_MAX_DECISIONS * autoplay->game->n_seats;)
    {
      int next = 0;

      for (int i = 1; i < autoplay->game->n_seats; i++)
        if (seats[i].due_ms < seats[next].due_ms)
          next = i;
      if (seats[next].due_ms == PB_NEVER)
        return;

      pb_run_advance (autoplay->run, seats[next].due_ms);
      n_decisions += attend (autoplay, next);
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
  pb_autoplay_finish (autoplay, pb_seed_derive (seed, 2 * index + 1));
}

JsonNode *
pb_autoplay_record_run (PbLevel *level, const PbBot *bot, guint64 seed, guint64 index)
{
  g_autoptr (GArray) inputs = pb_inputs_new ();
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, bot);

  pb_run_set_log (run, (PbRunLog){ .inputs = inputs });
  pb_autoplay_run (autoplay, seed, index);
  return pb_script_record (level, game_seed_of (seed, index), inputs, inputs->len,
                           pb_run_get_state (run)->time_ms);
}

JsonNode *
pb_autoplay_record_after (PbLevel *level, const PbBot *bot, JsonNode *script, guint64 bot_seed)
{
  g_autoptr (GArray) inputs = pb_inputs_new ();
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ .inputs = inputs }, NULL);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, bot);

  pb_autoplay_finish (autoplay, bot_seed);
  return pb_script_record (level, pb_script_get_seed (script), inputs, inputs->len,
                           pb_run_get_state (run)->time_ms);
}
