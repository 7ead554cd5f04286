#include "tuning.h"

PbTuning *
test_tune_numbers (PbLevel *level,
                   const PbTunedNumber *numbers,
                   guint n_numbers,
                   const PbMeasure *measure,
                   PbInterval target,
                   PbBatch batch,
                   PbWork *work,
                   GError **error)
{
  static const PbMeasure win_rate = { PB_MEASURE_WIN_RATE };
  g_autoptr (PbPack) empty = pb_pack_new (pb_level_get_game (level));
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (PbPack) pack = NULL;
  g_autoptr (GArray) indices = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (guint)), 1);
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (PbTunedNumber));
  g_autoptr (GPtrArray) tunings = NULL;

  g_ptr_array_add (levels, level);
  pack = pb_pack_with_levels (empty, levels);
  g_array_append_vals (list, numbers, n_numbers);
  tunings = pb_tune_pack (
    &(PbTuneRequest){ pack, indices, list, measure != NULL ? measure : &win_rate, batch, &target },
    work, error);
  return tunings != NULL ? pb_tuning_ref (tunings->pdata[0]) : NULL;
}

PbTuning *
test_tune_level (PbLevel *level,
                 const char *key,
                 const PbMeasure *measure,
                 PbInterval target,
                 PbBatch batch,
                 PbWork *work,
                 GError **error)
{
  return test_tune_numbers (level, &(PbTunedNumber){ key, PB_UNBOUNDED }, 1, measure, target, batch,
                            work, error);
}
