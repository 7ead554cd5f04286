/* What is tuned unless the designer says. See pb-pack-tuner.h. */

#include "pb-pack-tuner.h"

#define LEAST_EQUAL_LEVELS 3

static gboolean
is_usual_number_fixed (const PbPack *pack)
{
  const char *moves_key = pb_game_get_analysis (pb_pack_get_game (pack))->move_limit.key;
  guint length = pb_pack_get_length (pack);
  guint n_unlimited = 0;
  guint n_equal = 0;
  double first = NAN;

  for (guint i = 0; i < length; i++)
    {
      const PbLevel *level = pb_pack_get_level (pack, i);
      const char *key = pb_level_get_tuned_key (level);
      double rank = pb_level_get_rank (level, key);

      if (i == 0)
        first = rank;
      n_unlimited += isinf (rank) != 0;
      n_equal += rank == first && g_strcmp0 (key, moves_key) == 0;
    }
  return 2 * n_unlimited > length || (n_equal == length && length >= LEAST_EQUAL_LEVELS);
}

gboolean
pb_tune_prefers_board (const PbPack *pack, const PbMeasure *measure)
{
  const PbBoardChanges *changes = &pb_game_get_analysis (pb_pack_get_game (pack))->changes;

  return changes->change != NULL
         && (changes->come_first || measure->kind == PB_MEASURE_DIFFICULTY
             || is_usual_number_fixed (pack));
}

GArray *
pb_tune_list_usual_numbers (const PbPack *pack, const GArray *indices)
{
  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (PbTunedNumber));
  g_autoptr (GHashTable) keys = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < indices->len; i++)
    {
      const PbLevel *level = pb_pack_get_level (pack, g_array_index (indices, guint, i));
      PbTunedNumber number = { g_intern_string (pb_level_get_tuned_key (level)), PB_UNBOUNDED };

      if (g_hash_table_add (keys, (gpointer) number.key))
        g_array_append_val (numbers, number);
    }
  return numbers;
}
