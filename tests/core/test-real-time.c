/* The run loop, scripts and the recording, on a game with ticks, two seats and held input. */

#include "pb-recording.h"
#include "race-game.h"
#include "support.h"

#define RUN(seat) "{'type': 'run', 'seat': " #seat ", 'delayAfterMs': 0},"
#define RUN_FOR(seat, distance) "{'type': 'run', 'seat': " #seat ", 'distance': " #distance "},"
#define TRIP(seat) "{'type': 'trip', 'seat': " #seat ", 'delayAfterMs': 0},"
#define WAIT(ms) "{'type': 'wait', 'ms': " #ms "},"

static void
assert_places (const PbRecording *recording, const char *expected)
{
  g_autoptr (JsonNode) state = pb_run_state_to_json (pb_recording_get_run (recording));

  test_assert_json (state, "places", expected);
}

static void
test_ticks (void)
{
  g_autoptr (PbLevel) level = test_level (&race_game, "{}");

  test_assert_play (level, RUN (0) WAIT (59), "'places': [2, 0], 'timeMs': 59");
  test_assert_play (level, RUN (0) WAIT (59) WAIT (1), "'places': [3, 0]");
  test_assert_play (level, WAIT (15) RUN (1) WAIT (5), "'places': [0, 1]");
  test_assert_play (level, "{'type': 'run', 'seat': 0}", "'places': [1, 0], 'timeMs': 20");
  test_assert_play (level, RUN (1) WAIT (5000), "'status': 'lost', 'timeMs': 200");
}

static void
test_held_for_an_extent (void)
{
  g_autoptr (PbLevel) level = test_level (&race_game, "{}");

  test_assert_play (level, RUN_FOR (0, 3), "'places': [3, 0], 'timeMs': 60");
  test_assert_play (level, RUN (1) RUN_FOR (0, 3) WAIT (40), "'places': [3, 5]");
  test_assert_play (level, "{'type': 'run', 'seat': 0, 'distance': 2, 'delayAfterMs': 30}",
                    "'places': [2, 0], 'timeMs': 70");
  test_assert_play (level, RUN_FOR (0, 500), "'status': 'won', 'timeMs': 200");
}

static void
test_settles_for_one_seat (void)
{
  g_autoptr (PbLevel) level = test_level (&race_game, "{}");

  test_assert_play (level, TRIP (0) "{'type': 'run', 'seat': 1}",
                    "'timeMs': 100, 'places': [0, 0]");
  test_assert_play (level, TRIP (0) "{'type': 'run', 'seat': 0}", "'timeMs': 20, 'places': [1, 0]");
}

/* An hour has more keyframes than a recording keeps. */
static void
test_long_recording (void)
{
  g_autoptr (PbLevel) level = test_level (&race_game, "{'length': 1000}");
  g_autoptr (JsonNode) script = test_json ("{'actions': [" RUN_FOR (0, 10) WAIT (1800000)
                                             RUN_FOR (1, 20) WAIT (1800000) "]}");
  g_autoptr (PbRecording) recording = pb_recording_new_from_script (level, script, NULL);

  for (gint64 time_ms = 0; time_ms <= pb_recording_get_end (recording); time_ms += 1000)
    pb_recording_seek (recording, time_ms);
  assert_places (recording, "[10, 20]");

  pb_recording_seek (recording, 1800300);
  assert_places (recording, "[10, 5]");
  pb_recording_seek (recording, 100);
  assert_places (recording, "[5, 0]");
}

static void
test_recording (void)
{
  g_autoptr (PbLevel) level = test_level (&race_game, "{'length': 1000}");
  g_autoptr (JsonNode) script = test_json ("{'actions': [" RUN (1) RUN_FOR (0, 150) TRIP (0)
                                             WAIT (3000) "]}");
  g_autoptr (PbRecording) recording = pb_recording_new_from_script (level, script, NULL);
  g_autoptr (JsonNode) recorded = NULL;
  g_autoptr (JsonNode) state = NULL;
  g_autoptr (PbRun) replay = NULL;
  guint n_past;

  g_assert_cmpint (pb_recording_get_end (recording), ==, 6000);
  for (int time_ms = 500; time_ms <= 6000; time_ms += 500)
    pb_recording_seek (recording, time_ms);
  assert_places (recording, "[150, 295]");

  pb_recording_seek (recording, 2500);
  assert_places (recording, "[125, 125]");
  g_assert_cmpuint (pb_recording_get_events (recording, &n_past)->len, ==, 1);
  g_assert_cmpuint (n_past, ==, 0);
  pb_recording_step_back (recording);
  assert_places (recording, "[124, 124]");
  pb_recording_step_on (recording);
  assert_places (recording, "[125, 125]");

  /* Taking over drops the recorded release, so seat 0 runs on. */
  pb_recording_cut (recording);
  g_assert_cmpint (pb_recording_get_end (recording), ==, 2500);
  g_assert_false (pb_recording_is_replaying (recording));
  pb_recording_input (recording, 1, (PbInput){ 0 });
  g_assert_cmpuint (pb_recording_get_events (recording, NULL)->len, ==, 0);
  pb_recording_seek (recording, 7000);
  pb_recording_seek (recording, 5000);
  assert_places (recording, "[250, 125]");

  recorded = pb_recording_to_script (recording);
  replay = pb_script_play (level, recorded, (PbRunLog){ 0 }, NULL);
  state = pb_run_state_to_json (replay);
  test_assert_json (state, "places", "[250, 125]");
}

static void
test_bad_scripts_and_tests (void)
{
  static const char *const cases[][2] = {
    { "{'actions': [{'type': 'fly'}], 'expect': {}}", "/actions/0/type" },
    { "{'actions': [{'type': 'run', 'seat': 2}], 'expect': {}}", "/actions/0/seat" },
    { "{'actions': [" WAIT (1) WAIT (-1) "], 'expect': {}}", "/actions/1/ms" },
    { "{'actions': [7], 'expect': {}}", "/actions/0" },
    { "{'seed': 'x', 'expect': {}}", "/seed" },
    { "{'actions': []}", "expect" },
    { "{'expect': {'score': 0}}", "score" },
    { "{'expect': {'places': [0]}}", "places" },
    { "{'expect': {'timeMs': 0, 'places.1': 4, 'status': 'won'}}", "places.1" },
  };
  g_autoptr (PbLevel) level = test_level (&race_game, "{}");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (JsonNode) test = test_json ("%s", cases[i][0]);
      g_autofree char *failure = pb_test_run (level, test);

      test_assert_contains (failure, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/real-time/ticks", test_ticks);
  g_test_add_func ("/real-time/held-for-an-extent", test_held_for_an_extent);
  g_test_add_func ("/real-time/settles-for-one-seat", test_settles_for_one_seat);
  g_test_add_func ("/real-time/recording", test_recording);
  g_test_add_func ("/real-time/long-recording", test_long_recording);
  g_test_add_func ("/real-time/bad-scripts-and-tests", test_bad_scripts_and_tests);
  return g_test_run ();
}
