/* A tester's attempt, as the web page plays it. */

#include "pb-attempt.h"
#include "pb-outcome.h"
#include "pb-script.h"
#include "support.h"

#define FRAME_MS (1000.0 / 60)
#define DAY_MS 86400000.0

static PbLevel *
load_sample (const char *game, const char *id)
{
  g_autofree char *path = test_samples_path (pb_games_find (pb_games, game));
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  return pb_level_ref (pb_pack_get_level (pack, pb_pack_find (pack, id)));
}

static const PbRun *
get_run (const PbAttempt *attempt)
{
  return pb_recording_get_run (pb_attempt_get_recording (attempt));
}

static const PbState *
get_state (const PbAttempt *attempt)
{
  return pb_run_get_state (get_run (attempt));
}

static const PbControl *
get_keys (const PbAttempt *attempt)
{
  return pb_game_get_view (pb_level_get_game (pb_run_get_level (get_run (attempt))))->controls.keys;
}

static void
play_frames (PbAttempt *attempt, int n_frames)
{
  for (int i = 0; i < n_frames; i++)
    pb_attempt_advance (attempt, FRAME_MS);
}

/* @names are split by spaces. */
static void
type_keys (PbAttempt *attempt, const char *names)
{
  g_auto (GStrv) split = g_strsplit (names, " ", -1);

  for (char **name = split; *name != NULL; name++)
    {
      pb_attempt_press (attempt, 0, pb_controls_find (get_keys (attempt), *name));
      pb_attempt_release (attempt, 0);
      play_frames (attempt, 2);
    }
}

static void
tap_cell (PbAttempt *attempt, int col, int row)
{
  pb_attempt_tap (attempt, pb_cell_centre ((PbCell){ col, row }), 0);
}

#define assert_state(attempt, key, expected)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (JsonNode) state_ = pb_run_state_to_json (get_run (attempt));                        \
    test_assert_json (state_, key, expected);                                                      \
  }                                                                                                \
  G_STMT_END

/* Through the script's text, which is all that a designer gets. */
static void
assert_replays (const PbAttempt *attempt)
{
  const PbRun *run = get_run (attempt);
  g_autoptr (JsonNode) script = pb_recording_to_script (pb_attempt_get_recording (attempt));
  g_autofree char *text = pb_json_write_line (script);
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) read = pb_json_parse (text, &error);
  g_autoptr (PbRun) replay = pb_script_play (pb_run_get_level (run), read, (PbRunLog){ 0 }, &error);

  g_assert_no_error (error);
  g_assert_cmpmem (pb_run_get_state (replay), pb_run_get_state_size (replay),
                   pb_run_get_state (run), pb_run_get_state_size (run));
}

/* Any play */

static PbPoint
choose_point (const PbAttempt *attempt, GRand *rand)
{
  PbRect bounds = pb_attempt_get_bounds (attempt);
  double x = g_rand_double_range (rand, bounds.x - 1, bounds.x + bounds.width + 1);

  return (PbPoint){ x, g_rand_double_range (rand, bounds.y - 1, bounds.y + bounds.height + 1) };
}

static PbPoint
choose_drag (GRand *rand)
{
  double x = g_rand_double_range (rand, -2, 2);

  return (PbPoint){ x, g_rand_double_range (rand, -2, 2) };
}

static void
use_pointer_at_random (PbAttempt *attempt, GRand *rand)
{
  PbPoint point = choose_point (attempt, rand);
  PbPoint drag = choose_drag (rand);

  if (g_rand_boolean (rand))
    pb_attempt_tap (attempt, point, 0.2);
  else if (pb_attempt_grab (attempt, point))
    pb_attempt_drag (attempt, (PbPoint){ point.x + drag.x, point.y + drag.y });
  else
    pb_attempt_tilt (attempt, drag);
}

static void
use_keys_at_random (PbAttempt *attempt, GRand *rand)
{
  const PbControl *keys = get_keys (attempt);
  PbButtons buttons = { 0 };
  guint code = g_rand_int_range (rand, 0, 3);
  int n_keys = 0;

  while (keys != NULL && keys[n_keys].keys != NULL)
    n_keys++;
  pb_attempt_fill_buttons (attempt, &buttons);

  pb_attempt_release (attempt, code);
  if (buttons.length > 0 && g_rand_boolean (rand))
    pb_attempt_press (attempt, code,
                      buttons.items[g_rand_int_range (rand, 0, buttons.length)].control);
  else if (n_keys > 0)
    pb_attempt_press (attempt, code, &keys[g_rand_int_range (rand, 0, n_keys)]);
}

/* A script may be taken at any moment: between ticks, in a cascade, or with keys down. */
static void
play_at_random (PbAttempt *attempt, GRand *rand)
{
  for (int turn = 1; turn <= 300 && pb_attempt_get_pace (attempt) != PB_PACE_FINISHED; turn++)
    {
      play_frames (attempt, g_rand_int_range (rand, 0, 8));
      if (turn % 70 == 0)
        pb_attempt_advance (attempt, g_rand_double_range (rand, 0, 20000));
      /* As a pause does. */
      if (turn % 40 == 0)
        pb_attempt_release_all (attempt);

      use_pointer_at_random (attempt, rand);
      use_keys_at_random (attempt, rand);
      if (turn % 50 == 1)
        assert_replays (attempt);
    }
  assert_replays (attempt);
}

static void
test_any_play_replays (gconstpointer game)
{
  g_autofree char *path = test_samples_path (game);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);
  int n_seats = pb_game_count_seats (game);

  for (guint i = 0; i < MAX (pb_pack_get_length (pack), (guint) n_seats); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i % pb_pack_get_length (pack));
      g_autoptr (PbAttempt) attempt = pb_attempt_new (level, g_rand_int (rand), (int) i % n_seats,
                                                      NULL);

      pb_attempt_set_compact (attempt, i % 2 == 1);
      play_at_random (attempt, rand);
      g_assert_true (pb_attempt_has_input (attempt));
    }
}

static void
test_idling_is_no_input (gconstpointer game)
{
  g_autofree char *path = test_samples_path (game);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (PbAttempt) attempt = pb_attempt_new (pb_pack_get_level (pack, 0), 1, 0, NULL);

  play_frames (attempt, 61);
  pb_attempt_tap (attempt, (PbPoint){ -50, -50 }, 0);
  pb_attempt_release_all (attempt);
  play_frames (attempt, 61);

  g_assert_false (pb_attempt_has_input (attempt));
  g_assert_cmpint (get_state (attempt)->time_ms, >=, 2000);
  assert_replays (attempt);
}

/* Time */

static void
test_thinking_time (void)
{
  g_autoptr (PbLevel) level = load_sample ("path", "after-you");
  g_autoptr (PbAttempt) attempt = pb_attempt_new (level, 5, 0, NULL);
  g_autoptr (JsonNode) script = NULL;

  pb_attempt_advance (attempt, 1500.25);
  g_assert_cmpint (pb_attempt_get_pace (attempt), ==, PB_PACE_WAITING);
  tap_cell (attempt, 4, 0);
  g_assert_cmpint (pb_attempt_get_pace (attempt), ==, PB_PACE_MOVING);
  pb_attempt_advance (attempt, 60000.75);
  tap_cell (attempt, 2, 1);
  pb_attempt_advance (attempt, 4000);

  script = pb_recording_to_script (pb_attempt_get_recording (attempt));
  test_assert_json (script, "",
                    "{'seed': 5, 'actions': [{'type': 'wait', 'ms': 1500},"
                    " {'type': 'clickCell', 'col': 4, 'row': 0, 'delayAfterMs': 60001},"
                    " {'type': 'clickCell', 'col': 2, 'row': 1, 'delayAfterMs': 4000}]}");
}

/* One wait of a script lasts a day at most, and 32 bits hold 25 days. */
static void
test_month_of_thought (void)
{
  static const char *const samples[][2] = { { "path", "after-you" },
                                            { "match3", "first-sprouts" } };
  g_autoptr (GRand) rand = g_rand_new_with_seed (17);

  for (guint i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autoptr (PbLevel) level = load_sample (samples[i][0], samples[i][1]);
      g_autoptr (PbAttempt) attempt = pb_attempt_new (level, 1, 0, NULL);

      pb_attempt_advance (attempt, 30 * DAY_MS);
      assert_state (attempt, "timeMs", "2592000000");
      play_at_random (attempt, rand);
      g_assert_true (pb_attempt_has_input (attempt));
    }
}

static void
test_stalled_frame (void)
{
  g_autoptr (PbLevel) level = load_sample ("farmix", "first-furrow");
  g_autoptr (PbAttempt) attempt = pb_attempt_new (level, 1, 0, NULL);

  pb_attempt_advance (attempt, 60000);
  g_assert_cmpint (get_state (attempt)->time_ms, >, 0);
  g_assert_cmpint (get_state (attempt)->time_ms, <=, (int) PB_MAX_FRAME_MS);
}

/* The games */

static void
note_sound (PbSound sound, gpointer counts)
{
  ((int *) counts)[sound]++;
}

static void
test_path_win (void)
{
  /* The first is blocked, and costs a life. */
  static const PbCell heads[] = { { 2, 1 }, { 4, 0 }, { 2, 1 }, { 1, 3 } };
  g_autoptr (PbLevel) level = load_sample ("path", "after-you");
  g_autoptr (PbAttempt) attempt = pb_attempt_new (level, 1, 0, NULL);
  int n_heard[PB_N_SOUNDS] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (heads); i++)
    {
      g_assert_cmpint (pb_outcome_count_stars (get_run (attempt), 0), ==, 0);
      tap_cell (attempt, heads[i].col, heads[i].row);
      pb_attempt_advance (attempt, 5000);
      pb_attempt_listen (attempt, note_sound, n_heard);
    }
  pb_attempt_listen (attempt, note_sound, n_heard);

  g_assert_cmpint (pb_attempt_get_pace (attempt), ==, PB_PACE_FINISHED);
  g_assert_cmpint (pb_outcome_count_stars (get_run (attempt), 0), ==, 2);
  g_assert_cmpint (n_heard[PB_SOUND_HURT], ==, 1);
  g_assert_cmpint (n_heard[PB_SOUND_POP], ==, 3);
  g_assert_cmpint (n_heard[PB_SOUND_WON], ==, 1);
  assert_replays (attempt);
}

static void
test_near_miss (void)
{
  static const struct
  {
    PbPoint point;
    double reach;
    int col; /* of the head that is clicked, or -1 */
  } taps[] = {
    { { 0.9, 1.5 }, 0, -1 },   /* a mouse */
    { { 0.9, 1.5 }, 0.3, 1 },  /* beside a head */
    { { 0.9, 0.9 }, 0.3, 1 },  /* off its corner */
    { { 0.5, 1.5 }, 5, -1 },   /* the middle of another cell */
    { { 1.9, 0.9 }, 0.3, -1 }, /* as near to one head as to the other */
    { { 1.9, 1.5 }, 0.3, 1 },  /* on a head, and near the other */
  };
  g_autoptr (PbLevel) level = test_level (
    pb_games_find (pb_games, "path"),
    "{'cols': 5, 'rows': 5,"
    " 'paths': [{'points': [[1, 4], [1, 1]]}, {'points': [[2, 4], [2, 1]]}]}");

  for (guint i = 0; i < G_N_ELEMENTS (taps); i++)
    {
      g_autoptr (PbAttempt) attempt = pb_attempt_new (level, 1, 0, NULL);
      g_autoptr (JsonNode) script = NULL;
      g_autofree char *expected = g_strdup_printf (
        "[{'type': 'clickCell', 'col': %d, 'row': 1, 'delayAfterMs': 0}]", taps[i].col);

      pb_attempt_tap (attempt, taps[i].point, taps[i].reach);
      script = pb_recording_to_script (pb_attempt_get_recording (attempt));
      test_assert_json (script, "actions", taps[i].col < 0 ? "[]" : expected);
    }
}

static void
test_match3_swipe (void)
{
  g_autoptr (PbLevel) level = load_sample ("match3", "first-sprouts");
  g_autoptr (PbAttempt) attempt = pb_attempt_new (level, 1, 0, NULL);

  g_assert_false (pb_attempt_grab (attempt, (PbPoint){ 0.5, 0.5 }));

  /* A swipe next to a tile that was tapped does not swap with that. */
  tap_cell (attempt, 1, 5);
  g_assert_true (pb_attempt_grab (attempt, (PbPoint){ 2.5, 5.5 }));
  pb_attempt_drag (attempt, (PbPoint){ 2.7, 5.5 });
  g_assert_false (pb_attempt_has_input (attempt));

  pb_attempt_drag (attempt, (PbPoint){ 3.5, 5.6 });
  pb_attempt_drag (attempt, (PbPoint){ 4.5, 5.6 });
  pb_attempt_advance (attempt, 20000);
  assert_state (attempt, "movesLeft", "14");
}

static void
test_farmix_carry (void)
{
  g_autoptr (PbLevel) level = load_sample ("farmix", "fleet-foot");
  g_autoptr (JsonNode) script = test_json (
    "{'actions': [{'type': 'carry', 'lives': 7, 'score': 1200}]}");
  g_autoptr (PbRun) before = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
  PbInput carry = pb_level_get_game (level)->carry (pb_run_get_state (before));
  g_autoptr (PbAttempt) attempt = pb_attempt_new (level, 1, 0, &carry);

  play_frames (attempt, 10);
  g_assert_false (pb_attempt_has_input (attempt));
  assert_state (attempt, "lives", "7");
  assert_state (attempt, "score", "1200");
  assert_replays (attempt);
}

static void
test_tetris_keys (void)
{
  g_autoptr (PbLevel) level = load_sample ("rogue-tetris", "four-at-once");
  g_autoptr (PbAttempt) attempt = pb_attempt_new (level, 1, 0, NULL);

  type_keys (attempt, "Left space Up Right d Right d");
  /* The game ends under a key that is still down. */
  pb_attempt_press (attempt, 1, pb_controls_find (get_keys (attempt), "Down"));
  play_frames (attempt, 600);

  assert_state (attempt, "score", "800");
  g_assert_cmpint (pb_outcome_count_stars (get_run (attempt), 0), ==, 3);
  assert_replays (attempt);
}

static void
test_thuai6_seats (void)
{
  g_autoptr (PbLevel) level = load_sample ("thuai6", "old-quad");
  const PbGame *game = pb_level_get_game (level);
  PbPoint (*locate) (const PbState *, int) = pb_game_get_view (game)->seats.locate;

  for (int tester = 0; tester < pb_game_count_seats (game); tester++)
    {
      g_autoptr (PbAttempt) attempt = pb_attempt_new (level, 1, tester, NULL);
      g_autoptr (PbRun) start = pb_run_new (level, 1);

      play_frames (attempt, 180);
      g_assert_false (pb_attempt_get_moment (attempt).sees_all);
      for (int seat = 0; seat < pb_game_count_seats (game); seat++)
        {
          PbPoint before = locate (pb_run_get_state (start), seat);
          PbPoint after = locate (get_state (attempt), seat);

          g_assert_cmpint (before.x == after.x && before.y == after.y, ==, seat == tester);
        }
    }
}

static void
test_thuai6_whole_match (void)
{
  g_autoptr (PbLevel) level = load_sample ("thuai6", "old-quad");
  g_autoptr (PbAttempt) attempt = pb_attempt_new (level, 1, 0, NULL);
  int tricker = pb_game_count_seats (pb_level_get_game (level)) - 1;

  while (pb_attempt_get_pace (attempt) != PB_PACE_FINISHED)
    pb_attempt_advance (attempt, 200);

  g_assert_false (pb_attempt_has_input (attempt));
  g_assert_cmpint (pb_outcome_is_win (get_run (attempt), 0), !=,
                   pb_outcome_is_win (get_run (attempt), tricker));
  assert_replays (attempt);
}

/* The tricker soon catches a student who stands still. */
static void
test_thuai6_skip_watching (void)
{
  g_autoptr (PbLevel) level = load_sample ("thuai6", "old-quad");
  g_autoptr (PbAttempt) attempt = pb_attempt_new (level, 1, 0, NULL);

  pb_attempt_skip_watching (attempt);
  g_assert_cmpint (get_state (attempt)->time_ms, ==, 0);

  while (!pb_attempt_is_watching (attempt))
    {
      g_assert_cmpint (get_state (attempt)->status, ==, PB_STATUS_PLAYING);
      pb_attempt_advance (attempt, 200);
    }
  pb_attempt_skip_watching (attempt);
  g_assert_cmpint (get_state (attempt)->status, !=, PB_STATUS_PLAYING);
  assert_replays (attempt);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  test_add_for_games ("/attempt/any-play-replays", test_any_play_replays);
  test_add_for_games ("/attempt/idling-is-no-input", test_idling_is_no_input);
  g_test_add_func ("/attempt/thinking-time", test_thinking_time);
  g_test_add_func ("/attempt/month-of-thought", test_month_of_thought);
  g_test_add_func ("/attempt/stalled-frame", test_stalled_frame);
  g_test_add_func ("/attempt/path-win", test_path_win);
  g_test_add_func ("/attempt/near-miss", test_near_miss);
  g_test_add_func ("/attempt/match3-swipe", test_match3_swipe);
  g_test_add_func ("/attempt/farmix-carry", test_farmix_carry);
  g_test_add_func ("/attempt/tetris-keys", test_tetris_keys);
  g_test_add_func ("/attempt/thuai6-seats", test_thuai6_seats);
  g_test_add_func ("/attempt/thuai6-whole-match", test_thuai6_whole_match);
  g_test_add_func ("/attempt/thuai6-skip-watching", test_thuai6_skip_watching);
  return g_test_run ();
}
