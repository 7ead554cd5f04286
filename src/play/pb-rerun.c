#include "pb-rerun.h"

#include "pb-script.h"

/* What comes of a move by the time that the game takes input again. */
typedef struct
{
  gboolean is_move;
  gboolean is_mistake;
  PbStatus status;
  gint64 settled_ms;
} Effect;

static PbLevel *
get_level (const PbRecording *recording)
{
  return pb_run_get_level (pb_recording_get_run (recording));
}

static PbStatus
get_status (const PbRecording *recording)
{
  return pb_run_get_state (pb_recording_get_run (recording))->status;
}

static void
advance (PbRecording *recording, gint64 time_ms)
{
  if (time_ms > pb_recording_get_time (recording))
    pb_recording_seek (recording, time_ms);
}

static void
stop_at (PbRecording *recording, gint64 time_ms)
{
  pb_recording_seek (recording, time_ms);
  pb_recording_cut (recording);
}

/* Whether a script of the new level could hold it: its cells, for one, may be gone. */
static gboolean
fits (const PbRecording *from, const PbRecording *onto, const PbTimedInput *timed)
{
  PbAction action = { .seat = timed->seat, .input = timed->input };
  g_autoptr (JsonNode) json = pb_action_to_json (get_level (from), &action);
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (json, &error);
  PbReader type = pb_reader_member (&reader, "type");
  const PbLevel *level = get_level (onto);

  pb_level_get_game (level)->read_action (&reader, pb_reader_string (&type, NULL),
                                          pb_level_get_body (level), &action);
  return error == NULL;
}

/* Puzzles */

static Effect
try_move (const PbRun *run, const PbTimedInput *timed)
{
  const PbEventType *types = pb_level_get_game (pb_run_get_level (run))->event_types;
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  g_autoptr (PbRun) trial = pb_run_new (pb_run_get_level (run), 0);
  Effect effect;

  pb_run_set_state (trial, pb_run_get_state (run));
  pb_run_set_log (trial, (PbRunLog){ .events = events });
  pb_run_input (trial, timed->seat, timed->input);
  pb_run_settle (trial, timed->seat);

  effect = (Effect){ .status = pb_run_get_state (trial)->status,
                     .settled_ms = pb_run_get_state (trial)->time_ms };
  for (guint i = 0; i < events->len; i++)
    {
      const PbEventType *type = &types[g_array_index (events, PbEvent, i).type];

      effect.is_move |= type->is_move;
      effect.is_mistake |= type->is_move && type->tone == PB_TONE_BAD;
    }
  return effect;
}

static gboolean
still_applies (Effect before, Effect now)
{
  gboolean ended = before.status == PB_STATUS_LOST || before.status == PB_STATUS_HALTED;

  return now.is_move && (before.is_mistake || !now.is_mistake)
         && (ended || now.status != PB_STATUS_LOST);
}

static PbRerun
rerun_puzzle (const PbRecording *from, PbRecording *onto)
{
  g_autoptr (PbRun) old = pb_run_new (get_level (from), pb_recording_get_seed (from));
  guint n_inputs;
  const GArray *inputs = pb_recording_get_inputs (from, &n_inputs);
  PbRerun rerun = { .is_whole = TRUE };
  gint64 settled_ms = 0; /* after the last move that applies */
  gint64 lag_ms = 0;

  for (guint i = 0; i < n_inputs; i++)
    {
      const PbTimedInput *timed = &g_array_index (inputs, PbTimedInput, i);
      Effect before;
      Effect now;

      pb_run_advance (old, timed->time_ms);
      before = try_move (old, timed);
      pb_run_input (old, timed->seat, timed->input);
      rerun.n_moves += before.is_move;
      if (!before.is_move || !rerun.is_whole)
        continue;

      lag_ms = MAX (lag_ms, settled_ms - timed->time_ms);
      advance (onto, timed->time_ms + lag_ms);
      now = fits (from, onto, timed) ? try_move (pb_recording_get_run (onto), timed)
                                     : (Effect){ 0 };
      if ((rerun.is_whole = still_applies (before, now)))
        {
          pb_recording_input (onto, timed->seat, timed->input);
          settled_ms = now.settled_ms;
          rerun.n_applied++;
        }
    }

  if (rerun.is_whole)
    advance (onto, pb_recording_get_time (from) + lag_ms);
  /* A shorter timer has run out while the player thought. */
  if (get_status (onto) == PB_STATUS_LOST && pb_recording_get_time (onto) > settled_ms
      && (!rerun.is_whole || get_status (from) != PB_STATUS_LOST))
    {
      stop_at (onto, settled_ms);
      rerun.is_whole = FALSE;
    }
  return rerun;
}

/* Real-time games */

static gboolean
has_footsteps (const PbGame *game)
{
  for (const PbEventType *type = game->event_types; type->id != NULL; type++)
    if (type->is_footstep)
      return TRUE;
  return FALSE;
}

/* The past events, up to @until_ms, on which it depends what a later input means: the players'
 * ways and mishaps, or all where nobody walks. */
static GArray *
list_landmarks (const PbRecording *recording, gint64 until_ms)
{
  const PbGame *game = pb_level_get_game (get_level (recording));
  GArray *landmarks = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  gboolean takes_all = !has_footsteps (game);
  guint n_past;
  const GArray *events = pb_recording_get_events (recording, &n_past);

  for (guint i = 0; i < n_past && g_array_index (events, PbEvent, i).time_ms <= until_ms; i++)
    {
      const PbEvent *event = &g_array_index (events, PbEvent, i);
      const PbEventType *type = &game->event_types[event->type];
      PbEvent landmark = type->is_footstep ? *event : (PbEvent){ event->time_ms, event->type };

      if (takes_all || type->is_footstep || type->tone == PB_TONE_BAD)
        g_array_append_val (landmarks, landmark);
    }
  return landmarks;
}

static gint64
find_first_difference (const PbRecording *from, const PbRecording *onto)
{
  g_autoptr (GArray) before = list_landmarks (from, pb_recording_get_time (onto));
  g_autoptr (GArray) now = list_landmarks (onto, pb_recording_get_time (onto));
  const PbEvent none = { .time_ms = PB_NEVER };

  for (guint i = 0; i < MAX (before->len, now->len); i++)
    {
      const PbEvent *a = i < before->len ? &g_array_index (before, PbEvent, i) : &none;
      const PbEvent *b = i < now->len ? &g_array_index (now, PbEvent, i) : &none;

      if (a->time_ms != b->time_ms || a->type != b->type || a->value != b->value
          || !pb_cell_equal (a->cell, b->cell))
        return MIN (a->time_ms, b->time_ms);
    }
  return PB_NEVER;
}

static PbRerun
rerun_in_real_time (const PbRecording *from, PbRecording *onto)
{
  guint n_inputs;
  const GArray *inputs = pb_recording_get_inputs (from, &n_inputs);
  gint64 parting_ms = PB_NEVER;
  guint next;

  for (pb_recording_get_inputs (onto, &next); next < n_inputs && parting_ms == PB_NEVER; next++)
    {
      const PbTimedInput *timed = &g_array_index (inputs, PbTimedInput, next);

      advance (onto, timed->time_ms);
      if (fits (from, onto, timed))
        pb_recording_input (onto, timed->seat, timed->input);
      else
        parting_ms = timed->time_ms;
    }

  advance (onto, MIN (parting_ms, pb_recording_get_time (from)));
  if (get_status (onto) == PB_STATUS_LOST
      && (get_status (from) != PB_STATUS_LOST
          || pb_recording_get_time (onto) < pb_recording_get_time (from)))
    parting_ms = pb_recording_get_time (onto);
  parting_ms = MIN (parting_ms, find_first_difference (from, onto));

  if (parting_ms != PB_NEVER)
    stop_at (onto, parting_ms - PB_RERUN_LEAD_MS);
  return (PbRerun){ .is_whole = parting_ms == PB_NEVER };
}

PbRerun
pb_rerun (const PbRecording *from, PbRecording *onto)
{
  return pb_level_get_game (get_level (onto))->clock.is_real_time ? rerun_in_real_time (from, onto)
                                                                  : rerun_puzzle (from, onto);
}
