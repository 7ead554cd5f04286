/* A match-3 episode from an empty window with default settings, as docs/making-a-pack.md tells it.
 */

#include "driver.h"
#include "pb-batch.h"
#include "pb-curve.h"
#include "pb-stars.h"
#include "pb-tune.h"

#define N_LEVELS 10
#define TOOTH_LENGTH 5

static PbLevel *
level_at (guint index)
{
  return pb_pack_get_level (pb_document_get_pack (driver_document ()), index);
}

static void
generate (void)
{
  driver_start (NULL);
  driver_new_pack ("match3");
  driver_keys ("ctrl+g");
  driver_wait_for (driver_has_dialog ("PbGenerateDialog"));
  driver_keys ("ctrl+a");
  driver_type ("10");
  driver_click_text ("Add 10 Levels");
  driver_wait_for (driver_has_dialog ("PbWindow"));
  g_assert_cmpuint (pb_document_get_length (driver_document ()), ==, N_LEVELS);
}

static void
set_moves (void)
{
  static const char *const fields[] = { "ramp_first", "ramp_last" };

  driver_click_text ("Set or Ramp");
  for (guint i = 0; i < G_N_ELEMENTS (fields); i++)
    {
      driver_wait_for (driver_find (fields[i]) != NULL);
      gtk_spin_button_set_value (GTK_SPIN_BUTTON (driver_find (fields[i])), 25);
    }
  driver_click_text ("Apply to All Levels");
}

/* On seeds that neither the search nor the window has played. */
static double
measure_rate (PbLevel *level)
{
  PbBatch batch = { pb_bots_find (pb_level_get_game (level), "casual", NULL), .seed = 77,
                    .n_runs = 1000 };
  PbTally tally = { 0 };

  pb_batch_tally (level, batch, NULL, &tally, NULL);
  return pb_tally_get_win_rate (&tally);
}

static void
test_episode (void)
{
  GBytes *fingerprints[N_LEVELS];
  g_autofree int *originals = NULL;
  g_autoptr (PbPack) generated = NULL;
  double rates[N_LEVELS];

  generate ();
  generated = pb_pack_ref (pb_document_get_pack (driver_document ()));
  driver_keys ("alt+4");
  set_moves ();
  driver_click_text ("Target Curve");
  driver_click_text ("Sawtooth");
  driver_click_text ("Apply to All Levels");
  driver_tune_pack ();
  driver_wait_for (driver_find_text ("10 of 10 on target") != NULL);

  for (guint i = 0; i < N_LEVELS; i++)
    {
      const PbLevel *before = pb_pack_get_level (generated, i);
      g_autoptr (JsonNode) data = pb_level_dup_data (level_at (i));
      g_autoptr (JsonNode) data_before = pb_level_dup_data (before);
      g_autofree char *codes = test_problem_codes (level_at (i));

      test_assert_json (data, "moves", "25");
      g_assert_true (
        pb_json_equal (pb_json_get (data, "goals"), pb_json_get (data_before, "goals")));
      g_assert_false (
        pb_stars_equal (pb_level_get_stars (level_at (i)), pb_level_get_stars (before)));
      g_assert_cmpstr (codes, ==, "");
      rates[i] = measure_rate (level_at (i));
      fingerprints[i] = pb_level_dup_fingerprint (level_at (i));
      g_test_message ("level %u is won %.0f%% of the time", i + 1, 100 * rates[i]);
    }

  originals = pb_fingerprints_find_duplicates (fingerprints, N_LEVELS);
  for (guint i = 0; i < N_LEVELS; i++)
    {
      guint last_of_tooth = i - i % TOOTH_LENGTH + TOOTH_LENGTH - 1;

      g_assert_cmpfloat (rates[i], >=, rates[last_of_tooth]);
      g_assert_cmpint (originals[i], ==, -1);
      g_bytes_unref (fingerprints[i]);
    }
  g_assert_cmpfloat (rates[TOOTH_LENGTH], >, rates[TOOTH_LENGTH - 1] + 0.1);
  g_assert_cmpfloat (rates[N_LEVELS - 1], <, rates[TOOTH_LENGTH - 1]);
  driver_finish ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/window/episode/sawtooth", test_episode);
  return g_test_run ();
}
