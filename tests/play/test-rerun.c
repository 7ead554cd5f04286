/* A run, played again on an edited level. */

#include "pb-rerun.h"
#include "pb-script.h"
#include "support.h"

#define CLICK(col, row)                                                                            \
  "{'type': 'clickCell', 'col': " #col ", 'row': " #row ", 'delayAfterMs': 2000}"
#define SWAP(a, b) "{'type': 'swap', 'a': '" #a "', 'b': '" #b "'}"
#define DROP "{'type': 'press', 'key': 'hardDrop', 'delayAfterMs': 2000}"

/* Three arrows that point right, one in each row. */
#define ARROWS(more, rules)                                                                        \
  "{'cols': 6, 'rows': 3, " rules "'paths': [{'points': [[0, 0], [1, 0]]}, "                       \
  "{'points': [[0, 1], [1, 1]]}, {'points': [[0, 2], [1, 2]]}" more "]}"
/* It bars the way of the second and the third. */
#define BAR ", {'points': [[4, 1], [4, 2]]}"

static PbRecording *rerun_recording;

/* Plays @actions on the level @before, and then again on @after. */
static PbRerun
rerun (const char *game_id, const char *before, const char *actions, const char *after)
{
  const PbGame *game = pb_games_find (pb_games, game_id);
  g_autoptr (PbLevel) old = test_level (game, "%s", before);
  g_autoptr (PbLevel) edited = test_level (game, "%s", after);
  g_autoptr (JsonNode) script = test_json ("{'actions': [%s]}", actions);
  g_autoptr (PbRecording) from = pb_recording_new_from_script (old, script, NULL);

  g_assert_nonnull (from);
  pb_recording_seek (from, pb_recording_get_end (from));
  rerun_recording = pb_recording_new (edited, PB_DEFAULT_SEED);
  g_test_queue_destroy ((GDestroyNotify) pb_recording_free, rerun_recording);
  return pb_rerun (from, rerun_recording);
}

static void
assert_state (const char *key, const char *expected)
{
  g_autoptr (JsonNode) state = pb_run_state_to_json (pb_recording_get_run (rerun_recording));

  g_assert_false (pb_recording_is_replaying (rerun_recording));
  test_assert_json (state, key, expected);
}

static void
test_whole (void)
{
  PbRerun result = rerun ("path", ARROWS ("", ""), CLICK (1, 0) "," CLICK (1, 1),
                          ARROWS ("", "'lives': 5, "));

  g_assert_true (result.is_whole);
  assert_state ("removedPaths", "[0, 1]");
  assert_state ("lives", "5");
  assert_state ("timeMs", "4000");
}

static void
test_new_mistake (void)
{
  PbRerun result = rerun ("path", ARROWS ("", ""), CLICK (1, 0) "," CLICK (1, 1) "," CLICK (1, 2),
                          ARROWS (BAR, ""));

  g_assert_false (result.is_whole);
  g_assert_cmpuint (result.n_moves, ==, 3);
  g_assert_cmpuint (result.n_applied, ==, 1);
  assert_state ("removedPaths", "[0]");
  assert_state ("lives", "3");
}

static void
test_old_mistake (void)
{
  rerun ("path", ARROWS (BAR, ""), CLICK (1, 1) "," CLICK (1, 0), ARROWS (BAR, "'lives': 5, "));
  assert_state ("lives", "4");
  assert_state ("removedPaths", "[0]");

  rerun ("path", ARROWS (BAR, "'lives': 1, "), CLICK (1, 1), ARROWS ("", "'lives': 1, "));
  assert_state ("status", "'playing'");
  assert_state ("removedPaths", "[1]");
}

static void
test_path_gone (void)
{
  PbRerun result = rerun ("path", ARROWS (BAR, ""), CLICK (1, 0) "," CLICK (4, 2) "," CLICK (1, 1),
                          ARROWS ("", ""));

  g_assert_cmpuint (result.n_applied, ==, 1);
  assert_state ("removedPaths", "[0]");
}

/* The second click came after two seconds. */
static void
test_shorter_timer (void)
{
  PbRerun result = rerun ("path", ARROWS ("", ""), CLICK (1, 0) "," CLICK (1, 1),
                          ARROWS ("", "'levelTime': 1.9, "));

  g_assert_false (result.is_whole);
  assert_state ("status", "'playing'");
  assert_state ("removedPaths", "[0]");
}

#define TILES(moves, rows)                                                                         \
  "{'board': [" rows "], 'refill': 'random', 'moves': " #moves                                     \
  ", 'goals': [{'type': 'collect', 'tile': 'R', 'count': 99}]}"

static void
test_moves (void)
{
  rerun ("match3", TILES (1, "'RRGRV', 'GTVTG', 'TGTVR'"), SWAP (r1c3, r1c4),
         TILES (4, "'RRGRV', 'GTVTG', 'TGTVR'"));
  assert_state ("movesLeft", "3");

  /* Now it would be the losing move. */
  rerun ("match3", TILES (4, "'RRGRV', 'GTVTG', 'TGTVR'"), SWAP (r1c3, r1c4),
         TILES (1, "'RRGRV', 'GTVTG', 'TGTVR'"));
  assert_state ("movesLeft", "1");
  assert_state ("status", "'playing'");
}

static void
test_cell_gone (void)
{
  PbRerun result = rerun ("match3", TILES (4, "'RRGRV', 'GTVTG', 'TGTVR'"), SWAP (r1c3, r1c4),
                          TILES (4, "'RRG', 'GTR', 'TGT'"));

  g_assert_cmpuint (result.n_applied, ==, 0);
  assert_state ("movesLeft", "4");
}

#define FIELD(speed, more)                                                                         \
  "{'numWolves': 0, 'initialBears': 0, 'numSheep': 0, 'playerStepPerSecond': " #speed more "}"
#define WAIT_AND_WALK                                                                              \
  "{'type': 'wait', 'ms': 5000}, {'type': 'hold', 'keys': ['left'], 'delayAfterMs': 1000}"

static void
test_real_time (void)
{
  g_assert_true (
    rerun ("farmix", FIELD (10, ""), WAIT_AND_WALK, FIELD (10, ", 'lives': 7")).is_whole);
  assert_state ("timeMs", "6000");
  assert_state ("lives", "7");

  /* The ways part with the first steps, just after five seconds. */
  g_assert_false (rerun ("farmix", FIELD (10, ""), WAIT_AND_WALK, FIELD (20, "")).is_whole);
  g_assert_cmpint (pb_recording_get_time (rerun_recording), >=, 5000 - PB_RERUN_LEAD_MS);
  g_assert_cmpint (pb_recording_get_time (rerun_recording), <=, 5100 - PB_RERUN_LEAD_MS);
  g_assert_cmpuint (pb_recording_get_inputs (rerun_recording, NULL)->len, ==, 0);
}

/* Pieces that are dropped land at the same times on a higher stack. */
static void
test_other_stack (void)
{
  g_assert_true (rerun ("rogue-tetris", "{}", DROP "," DROP, "{'board': ['#########.']}").is_whole);
  assert_state ("timeMs", "4000");
}

/* On an unchanged level any run comes out the same. */
static void
test_unchanged (gconstpointer data)
{
  const PbGame *game = data;
  g_autofree char *path = test_samples_path (game);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  for (guint i = 0; i < MIN (pb_pack_get_length (pack), 4); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      g_autoptr (PbRecording) from = pb_recording_new (level, i);
      g_autoptr (PbRecording) onto = pb_recording_new (level, i);
      const PbRun *run = pb_recording_get_run (from);
      g_autoptr (JsonNode) expected = NULL;
      g_autoptr (JsonNode) actual = NULL;
      PbRng rng = { i };

      for (int move = 0; move < 40; move++)
        {
          int seat = move % pb_game_count_seats (game);

          pb_recording_input (
            from, seat,
            game->random_input (pb_run_get_state (run), pb_level_get_body (level), seat, &rng));
          do
            pb_recording_seek (from, pb_recording_get_time (from) + 300);
          while (pb_run_get_state (run)->status == PB_STATUS_PLAYING && !game->clock.is_real_time
                 && !pb_run_takes_input (run, seat));
        }

      g_assert_true (pb_rerun (from, onto).is_whole);
      expected = pb_run_state_to_json (run);
      actual = pb_run_state_to_json (pb_recording_get_run (onto));
      g_assert_true (pb_json_equal (actual, expected));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rerun/whole", test_whole);
  g_test_add_func ("/rerun/new-mistake", test_new_mistake);
  g_test_add_func ("/rerun/old-mistake", test_old_mistake);
  g_test_add_func ("/rerun/path-gone", test_path_gone);
  g_test_add_func ("/rerun/shorter-timer", test_shorter_timer);
  g_test_add_func ("/rerun/moves", test_moves);
  g_test_add_func ("/rerun/cell-gone", test_cell_gone);
  g_test_add_func ("/rerun/real-time", test_real_time);
  g_test_add_func ("/rerun/other-stack", test_other_stack);
  test_add_for_games ("/rerun/unchanged", test_unchanged);
  return g_test_run ();
}
