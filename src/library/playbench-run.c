#include "pb-error.h"
#include "pb-script.h"
#include "playbench-private.h"

#include <glib/gi18n-lib.h>

struct PlaybenchRun
{
  PbPack *pack;
  int index;
  PbRun *run;
  GArray *events; /* PbEvent */
  guint n_taken;
};

static PlaybenchRun *
run_new (PbPack *pack, int index, guint64 seed)
{
  PlaybenchRun *run = g_new (PlaybenchRun, 1);

  *run = (PlaybenchRun){
    .pack = pb_pack_ref (pack),
    .index = index,
    .run = pb_run_new (pb_pack_get_level (pack, index), seed),
    .events = g_array_new (FALSE, FALSE, sizeof (PbEvent)),
  };
  pb_run_set_log (run->run, (PbRunLog){ .events = run->events });
  return run;
}

static PlaybenchRun *
start (PbPack *pack, int index, guint64 seed, char **error)
{
  g_autoptr (GError) failure = NULL;

  if (index < 0 || (guint) index >= pb_pack_get_length (pack))
    g_set_error (&failure, PB_ERROR, PB_ERROR_INVALID,
                 _ ("The pack has no level with the index %d"), index);
  else
    pb_level_check_playable (pb_pack_get_level (pack, index), &failure);

  return pb_library_report (failure, error) ? run_new (pack, index, seed) : NULL;
}

PlaybenchRun *
playbench_run_start (const PlaybenchPack *pack, int index, uint64_t seed, char **error)
{
  return start (pack->pack, index, seed, error);
}

PlaybenchRun *
playbench_run_start_next (const PlaybenchRun *won, uint64_t seed, char **error)
{
  const PbGame *game = pb_pack_get_game (won->pack);
  const PbState *state = pb_run_get_state (won->run);
  PlaybenchRun *next;

  if (state->status != PB_STATUS_WON)
    {
      if (error != NULL)
        *error = g_strdup (_ ("Only a win leads to the next level"));
      return NULL;
    }

  next = start (won->pack, won->index + 1, seed, error);
  if (next != NULL && game->carry != NULL)
    pb_run_input (next->run, 0, game->carry (state));
  return next;
}

PlaybenchRun *
playbench_run_copy (const PlaybenchRun *run)
{
  PlaybenchRun *copy = run_new (run->pack, run->index, PB_DEFAULT_SEED);

  pb_run_set_state (copy->run, pb_run_get_state (run->run));
  return copy;
}

void
playbench_run_free (PlaybenchRun *run)
{
  if (run == NULL)
    return;

  pb_run_free (run->run);
  g_array_unref (run->events);
  pb_pack_unref (run->pack);
  g_free (run);
}

static bool
act (PlaybenchRun *run, const char *action, void (*use) (PbRun *, const PbReader *), char **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (JsonNode) json = NULL;
  g_autofree char *text = NULL;

  g_return_val_if_fail (action != NULL, false);

  text = g_utf8_make_valid (action, -1);
  json = pb_json_parse (text, &failure);
  if (json != NULL)
    {
      PbReader reader = pb_reader_root (json, &failure);

      use (run->run, &reader);
    }
  return pb_library_report (failure, error);
}

bool
playbench_run_input (PlaybenchRun *run, const char *action, char **error)
{
  return act (run, action, pb_script_give_action, error);
}

bool
playbench_run_play (PlaybenchRun *run, const char *action, char **error)
{
  return act (run, action, pb_script_play_action, error);
}

void
playbench_run_advance (PlaybenchRun *run, uint32_t ms)
{
  pb_run_advance (run->run, playbench_run_get_time_ms (run) + ms);
}

bool
playbench_run_takes_input (const PlaybenchRun *run, int seat)
{
  return seat >= 0 && seat < pb_game_count_seats (pb_pack_get_game (run->pack))
         && pb_run_takes_input (run->run, seat);
}

PlaybenchStatus
playbench_run_get_status (const PlaybenchRun *run)
{
  static const PlaybenchStatus statuses[] = {
    [PB_STATUS_PLAYING] = PLAYBENCH_PLAYING,
    [PB_STATUS_WON] = PLAYBENCH_WON,
    [PB_STATUS_LOST] = PLAYBENCH_LOST,
    [PB_STATUS_HALTED] = PLAYBENCH_HALTED,
  };

  return statuses[pb_run_get_state (run->run)->status];
}

int64_t
playbench_run_get_time_ms (const PlaybenchRun *run)
{
  return pb_run_get_state (run->run)->time_ms;
}

char *
playbench_run_dup_state (const PlaybenchRun *run)
{
  g_autoptr (JsonNode) state = pb_run_state_to_json (run->run);

  return pb_json_write_line (state);
}

bool
playbench_run_next_event (PlaybenchRun *run, PlaybenchEvent *event)
{
  PbEvent next;

  if (run->events->len == 0)
    return false;

  next = g_array_index (run->events, PbEvent, run->n_taken++);
  if (run->n_taken == run->events->len)
    {
      g_array_set_size (run->events, 0);
      run->n_taken = 0;
    }

  *event = (PlaybenchEvent){
    .type = pb_pack_get_game (run->pack)->event_types[next.type].id,
    .time_ms = next.time_ms,
    .col = next.cell.col,
    .row = next.cell.row,
    .value = next.value,
  };
  return true;
}
