#include "pb-script.h"

#include "pb-keys.h"
#include "pb-text.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#define MAX_DELAY_MS 86400000 /* a day */
#define MAX_IDLE_KEYS 32

/* An entry of a script's list. */
typedef struct
{
  gboolean waits;
  PbAction action; /* unless it waits */
  gboolean has_delay;
  int delay_ms; /* with the time of a wait */
} Entry;

static void
pass_time (PbRun *run, int ms)
{
  pb_run_advance (run, pb_run_get_state (run)->time_ms + ms);
}

static void
hold (PbRun *run, const PbGame *game, const PbAction *action)
{
  const PbState *state = pb_run_get_state (run);
  g_autofree PbState *pressed = g_memdup2 (state, pb_run_get_state_size (run));

  pb_run_input (run, action->seat, action->input);
  while (state->status == PB_STATUS_PLAYING && game->clock.holds (action, pressed, state))
    pass_time (run, pb_game_get_tick_ms (game));
  pb_run_input (run, action->seat, (PbInput){ 0 });
}

/* Names the members of @object that are not among @known. */
static void
note_idle_keys (JsonNode *object, const char *const *known, GPtrArray *idle_keys)
{
  PbJsonMembers members = pb_json_members (object);
  const char *key;

  while (pb_json_next (&members, &key, NULL) && idle_keys->len < MAX_IDLE_KEYS)
    if (pb_keys_find (known, key) == NULL)
      pb_text_add_once (idle_keys, g_strdup_printf ("“%s”", key));
}

/* With "delayAfter" for "delayAfterMs", another game would be played than the one that is meant. */
static void
refuse_typos (const PbReader *reader, const char *const *asked)
{
  for (const char *const *key = asked; *key != NULL; key++)
    {
      const char *typo = pb_keys_get (reader->node, *key) == NULL
                           ? pb_keys_find_typo (reader->node, *key)
                           : NULL;

      if (typo != NULL && pb_keys_find (asked, typo) == NULL)
        pb_reader_fail (reader, _ ("the key “%s” has no effect; did you mean “%s”?"), typo, *key);
    }
}

/* Returns FALSE after a failure. @idle_keys may be NULL. */
static gboolean
read_entry (const PbLevel *level, const PbReader *place, Entry *entry, GPtrArray *idle_keys)
{
  const PbGame *game = pb_level_get_game (level);
  g_autoptr (GPtrArray) asked = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  PbReader reader = *place;
  PbReader type;
  const char *name;

  reader.asked = asked;
  type = pb_reader_member (&reader, "type");
  name = pb_reader_object (&reader) ? pb_reader_string (&type, NULL) : "";
  *entry = (Entry){ .waits = g_str_equal (name, "wait"),
                    .has_delay = pb_reader_has (&reader, "delayAfterMs") };

  if (entry->has_delay)
    entry->delay_ms = pb_reader_int (&reader, "delayAfterMs", 0, MAX_DELAY_MS);
  if (entry->waits)
    entry->delay_ms += pb_reader_int (&reader, "ms", 0, MAX_DELAY_MS);
  else if (!game->read_action (&reader, name, pb_level_get_body (level), &entry->action))
    pb_reader_fail (&type, _ ("%s has no action “%s”"), game->id, name);

  refuse_typos (place, (const char *const *) asked->pdata);
  if (idle_keys != NULL)
    note_idle_keys (place->node, (const char *const *) asked->pdata, idle_keys);
  return !pb_reader_failed (place);
}

void
pb_script_give_action (PbRun *run, const PbReader *reader)
{
  Entry entry;

  if (!read_entry (pb_run_get_level (run), reader, &entry, NULL))
    return;

  if (entry.waits || entry.action.extent > 0)
    pb_reader_fail (reader, _ ("this action lasts for a time, so it can only be played"));
  else
    pb_run_input (run, entry.action.seat, entry.action.input);
}

void
pb_script_play_action (PbRun *run, const PbReader *reader)
{
  const PbLevel *level = pb_run_get_level (run);
  Entry entry;

  if (!read_entry (level, reader, &entry, NULL))
    return;

  if (entry.action.extent > 0)
    hold (run, pb_level_get_game (level), &entry.action);
  else if (!entry.waits)
    pb_run_input (run, entry.action.seat, entry.action.input);

  if (entry.waits || entry.has_delay)
    pass_time (run, entry.delay_ms);
  else if (entry.action.extent == 0 || !pb_run_takes_input (run, entry.action.seat))
    pb_run_settle (run, entry.action.seat);
}

char *
pb_script_describe_idle_keys (const PbLevel *level, JsonNode *script)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free);
  JsonNode *actions = pb_keys_get (script, "actions");
  g_autofree char *list = NULL;

  /* A test is a script too. */
  note_idle_keys (script, (const char *[]){ "seed", "actions", "name", "expect", NULL }, keys);
  for (guint i = 0; i < pb_json_length (actions); i++)
    {
      g_autoptr (GError) error = NULL;
      PbReader action = pb_reader_root (pb_json_at (actions, i), &error);
      Entry entry;

      read_entry (level, &action, &entry, keys);
    }

  list = pb_text_join (keys, G_MAXUINT);
  return keys->len > 0 ? g_strdup_printf (_ ("In the script, but without effect: %s."), list)
                       : NULL;
}

guint64
pb_script_read_seed (const PbReader *script)
{
  return pb_reader_has (script, "seed") ? (guint64) pb_reader_int64 (script, "seed")
                                        : PB_DEFAULT_SEED;
}

guint64
pb_script_get_seed (JsonNode *script)
{
  g_autoptr (GError) error = NULL;
  PbReader root = pb_reader_root (script, &error);

  return pb_script_read_seed (&root);
}

PbRun *
pb_script_play (PbLevel *level, JsonNode *script, PbRunLog log, GError **error)
{
  GError *failure = NULL;
  PbReader root = pb_reader_root (script, &failure);
  PbReader actions = pb_reader_member (&root, "actions");
  g_autoptr (PbRun) run = pb_run_new (level, pb_script_read_seed (&root));

  pb_reader_object (&root);
  pb_run_set_log (run, log);
  for (guint i = 0; i < pb_reader_length (&actions); i++)
    {
      PbReader action = pb_reader_element (&actions, i);

      if (failure != NULL
          || g_cancellable_set_error_if_cancelled (g_cancellable_get_current (), &failure))
        break;
      pb_script_play_action (run, &action);
    }

  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }
  return g_steal_pointer (&run);
}

JsonNode *
pb_action_to_json (const PbLevel *level, const PbAction *action)
{
  JsonNode *json = pb_json_object ();

  pb_level_get_game (level)->write_action (action, pb_level_get_body (level), json);
  return json;
}

void
pb_actions_add_wait (JsonNode *actions, gint64 ms)
{
  for (; ms > 0; ms -= MAX_DELAY_MS)
    {
      JsonNode *wait = pb_json_add (actions, pb_json_object ());

      pb_json_set (wait, "type", pb_json_string ("wait"));
      pb_json_set (wait, "ms", pb_json_int (MIN (ms, MAX_DELAY_MS)));
    }
}

JsonNode *
pb_script_record (const PbLevel *level,
                  guint64 seed,
                  const GArray *inputs,
                  guint n_inputs,
                  gint64 end_ms)
{
  const PbTimedInput *log = (const PbTimedInput *) inputs->data;
  JsonNode *script = pb_json_object ();
  JsonNode *actions;

  pb_json_set (script, "seed", pb_json_int ((gint64) seed));
  actions = pb_json_set (script, "actions", pb_json_array ());
  pb_actions_add_wait (actions, n_inputs > 0 ? log[0].time_ms : end_ms);

  for (guint i = 0; i < n_inputs; i++)
    {
      PbAction action = { .seat = log[i].seat, .input = log[i].input };
      JsonNode *json = pb_json_add (actions, pb_action_to_json (level, &action));
      gint64 delay_ms = (i + 1 < n_inputs ? log[i + 1].time_ms : end_ms) - log[i].time_ms;

      pb_json_set (json, "delayAfterMs", pb_json_int (MIN (delay_ms, MAX_DELAY_MS)));
      pb_actions_add_wait (actions, delay_ms - MAX_DELAY_MS);
    }
  return script;
}
