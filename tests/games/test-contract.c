/* What every game promises. The levels are its new level, its sample pack and, for levels too
 * flawed to ship, tests/data/contract-GAME.json. */

#include "pb-batch.h"
#include "pb-generate.h"
#include "pb-history.h"
#include "pb-recording.h"
#include "pb-solve.h"
#include "random-edits.h"
#include "saved-form.h"
#include "support.h"

#define N_SEEDS 4
#define N_TURNS 40
#define N_EDITS 15
#define N_RUNS 24
#define SOLVER_BUDGET 5000
/* Of a longer pack only some levels are taken, the last among them. */
#define LONG_PACK 20
#define LONG_PACK_STRIDE 4
/* How many times more seeds "-m slow" tries. */
#define SLOW_FACTOR 15

typedef struct
{
  const char *name;
  void (*check) (PbLevel *level, guint64 seed);
  int n_seeds;
  gboolean plays;
  gboolean analyzes;
} Promise;

typedef struct
{
  const PbGame *game;
  const Promise *promise;
} Case;

#define assert_same_state(a, b)                                                                    \
  g_assert_cmpmem (pb_run_get_state (a), pb_run_get_state_size (a), pb_run_get_state (b),          \
                   pb_run_get_state_size (b))

static PbTimedInput
draw_input (const PbRun *run, PbRng *rng)
{
  const PbLevel *level = pb_run_get_level (run);
  const PbGame *game = pb_level_get_game (level);
  PbTimedInput timed = { pb_run_get_state (run)->time_ms,
                         pb_rng_below (rng, pb_game_count_seats (game)) };

  timed.input = game->random_input (pb_run_get_state (run), pb_level_get_body (level), timed.seat,
                                    rng);
  return timed;
}

/* Often none, so that inputs share an instant. */
static int
draw_pause (PbRng *rng)
{
  return pb_rng_below (rng, 4) == 0 ? 0 : pb_rng_below (rng, 900);
}

static void
play_turns (PbRun *run, guint64 seed, int n_turns)
{
  PbRng rng = { seed };

  for (int turn = 0; turn < n_turns; turn++)
    {
      PbTimedInput timed = draw_input (run, &rng);

      pb_run_input (run, timed.seat, timed.input);
      pb_run_advance (run, timed.time_ms + draw_pause (&rng));
    }
}

static void
record_turns (PbRecording *recording, guint64 seed, int n_turns)
{
  PbRng rng = { seed };

  for (int turn = 0; turn < n_turns; turn++)
    {
      PbTimedInput timed = draw_input (pb_recording_get_run (recording), &rng);
      int pause_ms = draw_pause (&rng);

      pb_recording_input (recording, timed.seat, timed.input);
      if (pause_ms > 0)
        pb_recording_seek (recording, timed.time_ms + pause_ms);
    }
}

/* Straight play of the @inputs that were given before @time_ms. */
static PbRun *
play_until (PbLevel *level, guint64 seed, const GArray *inputs, gint64 time_ms)
{
  PbRun *run = pb_run_new (level, seed);

  for (guint i = 0; i < inputs->len && g_array_index (inputs, PbTimedInput, i).time_ms < time_ms;
       i++)
    {
      const PbTimedInput *timed = &g_array_index (inputs, PbTimedInput, i);

      pb_run_advance (run, timed->time_ms);
      pb_run_input (run, timed->seat, timed->input);
    }
  pb_run_advance (run, time_ms);
  return run;
}

static void
check_same_seed (PbLevel *level, guint64 seed)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  g_autoptr (JsonNode) trace = pb_json_array ();
  g_autoptr (PbRun) quiet = pb_run_new (level, seed);
  g_autoptr (PbRun) watched = pb_run_new (level, seed + 1);

  play_turns (watched, seed, 3);
  pb_run_restart (watched, seed);
  pb_run_set_log (watched, (PbRunLog){ .events = events, .trace = trace });
  play_turns (quiet, seed, N_TURNS);
  play_turns (watched, seed, N_TURNS);
  assert_same_state (quiet, watched);
}

static void
check_copied_state (PbLevel *level, guint64 seed)
{
  g_autoptr (PbRun) original = pb_run_new (level, seed);
  g_autoptr (PbRun) copy = pb_run_new (level, seed + 1);

  play_turns (original, seed, (int) seed);
  pb_run_set_state (copy, pb_run_get_state (original));
  play_turns (original, ~seed, N_TURNS);
  play_turns (copy, ~seed, N_TURNS);
  assert_same_state (original, copy);
}

static void
assert_recording_is_straight (const PbRecording *recording, const GArray *inputs)
{
  const PbRun *rewound = pb_recording_get_run (recording);
  g_autoptr (PbRun) straight = play_until (pb_run_get_level (rewound),
                                           pb_recording_get_seed (recording), inputs,
                                           pb_recording_get_time (recording));

  assert_same_state (rewound, straight);
}

static void
check_rewind (PbLevel *level, guint64 seed)
{
  g_autoptr (GArray) inputs = pb_inputs_new ();
  g_autoptr (PbRun) run = pb_run_new (level, seed);
  g_autoptr (PbRecording) recording = pb_recording_new (level, seed);
  PbRng rng = { seed };
  int end_ms;

  pb_run_set_log (run, (PbRunLog){ .inputs = inputs });
  play_turns (run, seed, N_TURNS);
  record_turns (recording, seed, N_TURNS);
  assert_same_state (pb_recording_get_run (recording), run);
  end_ms = (int) pb_recording_get_end (recording);

  for (int i = 0; i < 8; i++)
    {
      gint64 time_ms = pb_rng_below (&rng, end_ms + 1);

      pb_recording_seek (recording, time_ms);
      g_assert_cmpint (pb_recording_get_time (recording), ==, time_ms);
      assert_recording_is_straight (recording, inputs);

      pb_recording_step_on (recording);
      if (time_ms < end_ms)
        g_assert_cmpint (pb_recording_get_time (recording), >, time_ms);
      assert_recording_is_straight (recording, inputs);

      time_ms = pb_recording_get_time (recording);
      pb_recording_step_back (recording);
      g_assert_cmpint (pb_recording_get_time (recording), <, MAX (time_ms, 1));
      assert_recording_is_straight (recording, inputs);
    }
}

static void
check_take_over (PbLevel *level, guint64 seed)
{
  g_autoptr (GArray) inputs = pb_inputs_new ();
  g_autoptr (PbRun) run = pb_run_new (level, seed);
  g_autoptr (PbRecording) recording = pb_recording_new (level, seed);
  g_autoptr (PbRun) straight = NULL;
  gint64 end_ms;

  pb_run_set_log (run, (PbRunLog){ .inputs = inputs });
  play_turns (run, seed, N_TURNS);
  record_turns (recording, seed, N_TURNS);
  pb_recording_seek (recording, pb_recording_get_end (recording) / 3);
  straight = play_until (level, seed, inputs, pb_recording_get_time (recording));

  record_turns (recording, ~seed, N_TURNS);
  play_turns (straight, ~seed, N_TURNS);
  g_assert_false (pb_recording_is_replaying (recording));
  assert_same_state (pb_recording_get_run (recording), straight);

  /* No keyframe of the abandoned future may come back. */
  end_ms = pb_recording_get_time (recording) + 1;
  pb_run_advance (straight, end_ms);
  pb_recording_seek (recording, end_ms / 2);
  pb_recording_seek (recording, end_ms);
  assert_same_state (pb_recording_get_run (recording), straight);
}

static void
check_script (PbLevel *level, guint64 seed)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  g_autoptr (PbRecording) recording = pb_recording_new (level, ~seed);
  g_autoptr (JsonNode) recorded = NULL;
  g_autoptr (JsonNode) script = NULL;
  g_autoptr (PbLevel) tested = NULL;
  g_autoptr (PbRun) replay = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  record_turns (recording, seed, N_TURNS);
  recorded = pb_recording_to_script (recording);
  text = pb_json_write (recorded);
  script = pb_json_parse (text, NULL);
  replay = pb_script_play (level, script, (PbRunLog){ .events = events }, &error);
  g_assert_no_error (error);
  assert_same_state (replay, pb_recording_get_run (recording));
  g_assert_cmpuint (events->len, ==, pb_recording_get_events (recording, NULL)->len);

  tested = pb_level_with_test (level, "recorded", script, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (pb_test_run (tested, pb_level_get_test (tested, pb_level_count_tests (level))),
                   ==, NULL);
}

/* A game in which one walks may remember a held direction for when its seat can move again. */
static void
assert_input_was_ignored (const PbRun *run, const PbRun *before)
{
  g_autoptr (JsonNode) now = pb_run_state_to_json (run);
  g_autoptr (JsonNode) then = pb_run_state_to_json (before);

  g_assert_true (pb_json_equal (now, then));
  if (pb_level_get_game (pb_run_get_level (run))->clock.holds == NULL)
    assert_same_state (run, before);
}

static void
check_invariants (PbLevel *level, guint64 seed)
{
  const PbGame *game = pb_level_get_game (level);
  g_autoptr (PbRun) run = pb_run_new (level, seed);
  g_autoptr (PbRun) before = pb_run_new (level, seed);
  const PbState *state = pb_run_get_state (run);
  PbRng rng = { seed };

  for (int turn = 0; turn < 2 * N_TURNS && state->status == PB_STATUS_PLAYING; turn++)
    {
      PbTimedInput timed = draw_input (run, &rng);

      pb_run_set_state (before, state);
      pb_run_input (run, timed.seat, timed.input);
      if (!pb_run_takes_input (before, timed.seat))
        assert_input_was_ignored (run, before);
      g_assert_cmpstr (game->audit (state, pb_level_get_body (level)), ==, NULL);
      g_assert_cmpint (pb_run_get_next_step (run), >, state->time_ms);

      pb_run_advance (run, state->time_ms + draw_pause (&rng));
      g_assert_cmpstr (game->audit (state, pb_level_get_body (level)), ==, NULL);
    }

  if (state->status != PB_STATUS_PLAYING)
    {
      g_autofree char *explanation = pb_run_explain (run);

      g_assert_cmpstr (explanation, >, "");
      pb_run_set_state (before, state);
      play_turns (run, seed, 3);
      assert_same_state (run, before);
    }
}

static PbPack *
pack_of (PbLevel *level)
{
  g_autoptr (PbPack) empty = pb_pack_new (pb_level_get_game (level));

  return pb_pack_splice (empty, 0, 0, &level, 1);
}

static void
check_save_and_load (PbLevel *level, guint64 seed)
{
  g_autofree char *path = test_temp_path ("pack.json");
  g_autoptr (PbPack) pack = pack_of (level);
  g_autoptr (PbPack) loaded = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *again = NULL;

  test_save_pack (pack, path);
  saved = test_read_file (path);
  loaded = test_load_pack (path, NULL);
  again = pb_pack_write (loaded, NULL);
  g_assert_cmpstr (again, ==, saved);
  g_assert_true (pb_level_equal (pb_pack_get_level (loaded, 0), pb_pack_get_level (pack, 0)));
  test_assert_saved_form (level);
}

/* Draws the level, or @moment if there is one, and expects to see something. */
static void
assert_draws (PbScene scene, const PbMoment *moment)
{
  const PbView *view = pb_game_get_view (pb_level_get_game (scene.level));
  g_autoptr (cairo_surface_t) surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA,
                                                                        NULL);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  cairo_matrix_t after;
  PbRect ink;

  scene.cell_px = 32;
  cairo_scale (cr, scene.cell_px, scene.cell_px);
  if (moment != NULL)
    view->draw_state (cr, &scene, moment);
  else
    view->draw_level (cr, &scene);

  g_assert_cmpstr (cairo_status_to_string (cairo_status (cr)), ==,
                   cairo_status_to_string (CAIRO_STATUS_SUCCESS));
  cairo_get_matrix (cr, &after);
  g_assert_cmpfloat (after.xx, ==, scene.cell_px);
  cairo_recording_surface_ink_extents (surface, &ink.x, &ink.y, &ink.width, &ink.height);
  g_assert_cmpfloat (ink.width * ink.height, >, 0);
}

static void
check_draw_level (PbLevel *level, guint64 seed)
{
  const PbView *view = pb_game_get_view (pb_level_get_game (level));
  PbArea board = pb_level_get_board (level);
  PbCell hovers[] = { { board.cols / 2, board.rows / 2 },
                      { 0, -1 },
                      { board.cols + 20, board.rows } };

  assert_draws ((PbScene){ level, pb_theme_get (FALSE), PB_PURPOSE_THUMBNAIL }, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (hovers); i++)
    {
      g_autofree char *description = view->describe_cell (pb_level_get_body (level), hovers[i]);

      g_assert_cmpstr (description, !=, "");
      assert_draws ((PbScene){ level, pb_theme_get (i % 2 == 0), PB_PURPOSE_EDIT,
                               .overlays = G_MAXUINT, .hover = &hovers[i] },
                    NULL);
    }
}

static void
check_draw_states (PbLevel *level, guint64 seed)
{
  const PbView *view = pb_game_get_view (pb_level_get_game (level));
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (PbEvent));
  g_autoptr (PbRun) run = pb_run_new (level, seed);
  const PbState *state = pb_run_get_state (run);

  pb_run_set_log (run, (PbRunLog){ .events = events });
  for (int turn = 0; turn < 8; turn++)
    {
      PbHud hud = { 0 };

      while (events->len > 0
             && g_array_index (events, PbEvent, 0).time_ms < state->time_ms - PB_EFFECT_MS)
        g_array_remove_index (events, 0);

      assert_draws ((PbScene){ level, pb_theme_get (turn % 2 == 0), PB_PURPOSE_PLAY },
                    &(PbMoment){ .state = state,
                                 .time_ms = (double) state->time_ms,
                                 .events = (PbEvent *) events->data,
                                 .n_events = events->len });
      view->fill_hud (state, pb_level_get_body (level), 0, &hud);
      g_assert_cmpint (hud.length, >, 0);
      play_turns (run, seed + turn, 1);
    }
}

static void
assert_history_is_at (const PbHistory *history, const char *expected)
{
  g_autofree char *text = pb_pack_write (pb_history_get_pack (history), NULL);

  g_assert_cmpstr (text, ==, expected);
}

static void
check_undo (PbLevel *level, guint64 seed)
{
  const PbEditor *editor = pb_game_get_editor (pb_level_get_game (level));
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PbPack) first = pack_of (level);
  g_autoptr (PbHistory) history = pb_history_new (first);
  g_autoptr (PbEditSession) session = pb_edit_session_new (editor);
  PbRng rng = { seed + g_str_hash (pb_level_get_id (level)) };

  pb_edit_session_set_level (session, pb_pack_get_level (first, 0));
  g_ptr_array_add (texts, pb_pack_write (first, NULL));
  for (int i = 0; i < 20 * N_EDITS && texts->len <= N_EDITS; i++)
    if (test_session_commit (session, test_edit_at_random (session, editor, &rng)))
      {
        g_autoptr (PbPack) pack = pb_pack_with_level (first, 0,
                                                      pb_edit_session_get_level (session));

        test_assert_saved_form (pb_pack_get_level (pack, 0));
        pb_history_push (history, pack, 0, 0, NULL);
        g_ptr_array_add (texts, pb_pack_write (pack, NULL));
      }

  g_assert_cmpuint (texts->len, >, 1);
  for (guint i = texts->len - 1; i > 0; i--)
    {
      pb_history_undo (history);
      assert_history_is_at (history, texts->pdata[i - 1]);
    }
  g_assert_false (pb_history_can_undo (history));

  for (guint i = 1; i < texts->len; i++)
    {
      pb_history_redo (history);
      assert_history_is_at (history, texts->pdata[i]);
    }
  g_assert_false (pb_history_can_redo (history));
}

static void
check_bots (PbLevel *level, guint64 seed)
{
  static const char *const grades[] = { "novice", "casual", "expert" };
  const PbBot *bots = pb_game_get_analysis (pb_level_get_game (level))->bots;
  int n_runs = MIN (N_RUNS, pb_batch_usual_runs (pb_level_get_game (level)) / 5);

  for (guint i = 0; i < G_N_ELEMENTS (grades); i++)
    g_assert_cmpstr (bots[i].id, ==, grades[i]);

  for (const PbBot *bot = bots; bot->id != NULL; bot++)
    {
      PbBatch batch = { bot, seed, .n_runs = n_runs };
      g_autoptr (PbBatchResult) result = pb_batch_record (level, batch, &(PbWork){ .n_threads = 3 },
                                                          NULL);
      g_autoptr (JsonNode) script = pb_autoplay_record_run (level, bot, seed, n_runs - 1);
      g_autoptr (PbRun) replay = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);
      PbOutcome outcome = pb_outcome_of (level, pb_run_get_state (replay));
      PbTally shards = { 0 };
      int n_undecided = 0;

      g_assert_cmpmem (&outcome, sizeof outcome, &result->outcomes[n_runs - 1], sizeof outcome);

      for (int i = n_runs - 1; i >= 0; i--)
        {
          pb_batch_tally (level, (PbBatch){ bot, seed, i, 1 }, NULL, &shards, NULL);
          n_undecided += result->outcomes[i].status == PB_STATUS_HALTED
                         || result->outcomes[i].status == PB_STATUS_PLAYING;
        }
      g_assert_cmpmem (&shards, sizeof shards, &result->tally, sizeof shards);
      g_assert_cmpint (result->tally.undecided, ==, n_undecided);
    }
}

static void
check_solver (PbLevel *level, guint64 seed)
{
  g_autoptr (PbSolution) solution = pb_solve (level, &(PbSearch){ seed, SOLVER_BUDGET });
  const PbBot *expert = pb_bots_find (pb_level_get_game (level), "expert", NULL);
  PbTally tally = { 0 };

  g_assert_cmpstr (solution->why, >, "");
  if (solution->verdict == PB_VERDICT_SOLVED)
    {
      g_autoptr (JsonNode) script = pb_solution_to_script (solution, level, seed, 0);
      g_autoptr (PbRun) replay = pb_script_play (level, script, (PbRunLog){ 0 }, NULL);

      g_assert_cmpint (pb_run_get_state (replay)->status, ==, PB_STATUS_WON);
    }
  else if (solution->verdict == PB_VERDICT_IMPOSSIBLE && !pb_level_uses_chance (level))
    {
      pb_batch_tally (level, (PbBatch){ expert, seed, .n_runs = N_RUNS }, NULL, &tally, NULL);
      g_assert_cmpint (tally.wins, ==, 0);
    }
}

static void
check_generator (PbLevel *base, guint64 seed)
{
  const PbGame *game = pb_level_get_game (base);
  g_autoptr (JsonNode) settings = pb_json_object ();
  PbSeries series = { settings, .seed = seed + g_str_hash (pb_level_get_id (base)), .count = 2,
                      .base = base };
  g_autoptr (GPtrArray) levels = NULL;
  g_autoptr (PbProblems) problems = NULL;
  g_autoptr (PbLevel) again = NULL;

  if (pb_game_get_analysis (game)->generator.generate == NULL)
    return;

  levels = pb_generate (game, &series, NULL, NULL);
  again = pb_generate_level (game, &series, 1, NULL, NULL);
  g_assert_nonnull (levels);
  g_assert_true (pb_level_equal (levels->pdata[1], again));
  test_assert_saved_form (again);
  problems = pb_level_check (again);
  g_assert_cmpint (pb_problems_severity (problems), <, PB_SEVERITY_ERROR);
}

static void
add_levels (GPtrArray *levels, const char *path)
{
  g_autoptr (PbPack) pack = g_file_test (path, G_FILE_TEST_EXISTS) ? test_load_pack (path, NULL)
                                                                   : NULL;
  int length = pack != NULL ? (int) pb_pack_get_length (pack) : 0;
  int stride = length > LONG_PACK ? LONG_PACK_STRIDE : 1;

  for (int i = (length + stride - 1) % stride; i < length; i += stride)
    g_ptr_array_add (levels, pb_level_ref (pb_pack_get_level (pack, i)));
}

static void
run_case (gconstpointer data)
{
  const Case *test = data;
  g_autofree char *samples_path = test_samples_path (test->game);
  g_autofree char *odd_name = g_strdup_printf ("tests/data/contract-%s.json", test->game->id);
  g_autofree char *odd_path = test_source_path (odd_name);
  g_autoptr (GPtrArray) levels = pb_levels_new ();

  if (test->promise->analyzes && pb_game_get_analysis (test->game) == NULL)
    {
      g_test_skip ("the game has no analysis");
      return;
    }

  g_ptr_array_add (levels, pb_level_new_default (test->game));
  add_levels (levels, samples_path);
  add_levels (levels, odd_path);

  for (guint i = 0; i < levels->len; i++)
    {
      if (test->promise->plays && !pb_level_check_playable (levels->pdata[i], NULL))
        continue;

      g_test_message ("level “%s”", pb_level_get_id (levels->pdata[i]));
      for (int seed = 1; seed <= test->promise->n_seeds * (g_test_slow () ? SLOW_FACTOR : 1);
           seed++)
        test->promise->check (levels->pdata[i], seed);
    }
}

static void
test_samples (gconstpointer game)
{
  g_autofree char *path = test_samples_path (game);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      g_autofree char *codes = test_problem_codes (level);

      g_assert_cmpstr (codes, ==, "");
      for (guint test = 0; test < pb_level_count_tests (level); test++)
        g_assert_cmpstr (pb_test_run (level, pb_level_get_test (level, test)), ==, NULL);
    }
}

/* The example has no clock, so each of its inputs is a stage. */
static void
test_stages_without_a_clock (void)
{
  g_autoptr (PbLevel) level = test_level (
    pb_games_find (pb_games, "pond"),
    "{'board': ['FOOO', '....', '....'], 'flies': ['...*', '....', '....']}");
  g_autoptr (JsonNode) script = test_json (
    "{'actions': [{'type': 'hop', 'direction': 'right'}, {'type': 'hop', 'direction': 'right'},"
    " {'type': 'hop', 'direction': 'right'}]}");
  g_autoptr (GArray) inputs = pb_inputs_new ();
  g_autoptr (JsonNode) trace = pb_json_array ();
  g_autoptr (PbRun) run = pb_script_play (level, script,
                                          (PbRunLog){ .inputs = inputs, .trace = trace }, NULL);
  g_autoptr (PbRecording) recording = pb_recording_new (level, 1);
  g_autoptr (JsonNode) stepped = NULL;

  g_assert_cmpuint (pb_json_length (trace), ==, 3);
  test_assert_json (trace, "1.frog", "[2, 0]");

  for (guint i = 0; i < inputs->len; i++)
    {
      pb_recording_input (recording, 0, g_array_index (inputs, PbTimedInput, i).input);
      pb_recording_seek (recording, pb_recording_get_time (recording) + 500);
    }
  pb_recording_seek (recording, 0);
  pb_recording_step_on (recording);
  stepped = pb_run_state_to_json (pb_recording_get_run (recording));
  test_assert_json (stepped, "frog", "[1, 0]");

  pb_recording_seek (recording, pb_recording_get_end (recording));
  g_assert_cmpint (pb_run_get_state (pb_recording_get_run (recording))->status, ==, PB_STATUS_WON);
}

int
main (int argc, char **argv)
{
  static const Promise promises[] = {
    { "same-seed", check_same_seed, N_SEEDS, .plays = TRUE },
    { "copied-state", check_copied_state, N_SEEDS, .plays = TRUE },
    { "rewind", check_rewind, N_SEEDS, .plays = TRUE },
    { "take-over", check_take_over, N_SEEDS, .plays = TRUE },
    { "script", check_script, N_SEEDS, .plays = TRUE },
    { "invariants", check_invariants, N_SEEDS, .plays = TRUE },
    { "draw-states", check_draw_states, 1, .plays = TRUE },
    { "draw-level", check_draw_level, 1 },
    { "save-and-load", check_save_and_load, 1 },
    { "undo", check_undo, 1 },
    { "bots", check_bots, 1, .plays = TRUE, .analyzes = TRUE },
    { "solver", check_solver, 1, .plays = TRUE, .analyzes = TRUE },
    { "generator", check_generator, 1, .plays = TRUE, .analyzes = TRUE },
  };
  g_autoptr (GPtrArray) cases = g_ptr_array_new_with_free_func (g_free);

  g_test_init (&argc, &argv, NULL);
  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    {
      g_autofree char *samples = g_strdup_printf ("/contract/%s/samples", (*game)->id);

      g_test_add_data_func (samples, *game, test_samples);
      for (guint i = 0; i < G_N_ELEMENTS (promises); i++)
        {
          g_autofree char *name = g_strdup_printf ("/contract/%s/%s", (*game)->id,
                                                   promises[i].name);
          Case *test = g_new (Case, 1);

          *test = (Case){ *game, &promises[i] };
          g_ptr_array_add (cases, test);
          g_test_add_data_func (name, test, run_case);
        }
    }
  g_test_add_func ("/stages-without-a-clock", test_stages_without_a_clock);
  return g_test_run ();
}
