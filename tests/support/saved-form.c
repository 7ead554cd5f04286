#include "saved-form.h"

#include "pb-run.h"

#define N_TURNS 20

static char *
write_level (const PbLevel *level)
{
  g_autoptr (JsonNode) json = pb_level_to_json (level);

  return pb_json_write (json);
}

static PbLevel *
read_level (const PbGame *game, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) json = pb_json_parse (text, &error);
  PbReader reader = pb_reader_root (json, &error);
  PbLevel *level = pb_level_read (game, &reader);

  g_assert_no_error (error);
  return level;
}

static char *
write_problems (const PbLevel *level)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);
  g_autoptr (JsonNode) json = pb_json_array ();

  for (guint i = 0; i < problems->len; i++)
    pb_json_add (json, pb_problem_to_json (problems->pdata[i]));
  return pb_json_write (json);
}

static void
assert_written_alike (char *(*write) (const PbLevel *), const PbLevel *level, const PbLevel *saved)
{
  g_autofree char *actual = write (level);
  g_autofree char *expected = write (saved);

  g_assert_cmpstr (actual, ==, expected);
}

static void
assert_same_play (PbLevel *level, PbLevel *saved)
{
  const PbGame *game = pb_level_get_game (level);
  g_autoptr (PbRun) a = pb_run_new (level, 1);
  g_autoptr (PbRun) b = pb_run_new (saved, 1);
  const PbState *state = pb_run_get_state (a);
  PbRng rng = { 1 };

  for (int turn = 0; turn < N_TURNS; turn++)
    {
      int seat = pb_rng_below (&rng, game->n_seats);
      PbInput input = game->random_input (state, pb_level_get_body (level), seat, &rng);
      gint64 until_ms = state->time_ms + pb_rng_below (&rng, 500);

      pb_run_input (a, seat, input);
      pb_run_input (b, seat, input);
      pb_run_advance (a, until_ms);
      pb_run_advance (b, until_ms);
      g_assert_cmpmem (state, pb_run_get_state_size (a), pb_run_get_state (b),
                       pb_run_get_state_size (b));
    }
}

void
test_assert_saved_form (PbLevel *level)
{
  g_autofree char *text = write_level (level);
  g_autoptr (PbLevel) saved = read_level (pb_level_get_game (level), text);

  assert_written_alike (write_level, level, saved);
  assert_written_alike (pb_level_dup_hash, level, saved);
  assert_written_alike (write_problems, level, saved);
  g_assert_true (pb_level_equal (level, saved));
  if (pb_level_check_playable (level, NULL))
    assert_same_play (level, saved);
}

gboolean
test_saved_forms_equal (const PbLevel *a, const PbLevel *b)
{
  g_autoptr (JsonNode) data_a = pb_level_dup_data (a);
  g_autoptr (JsonNode) data_b = pb_level_dup_data (b);

  return pb_json_equal (data_a, data_b);
}
