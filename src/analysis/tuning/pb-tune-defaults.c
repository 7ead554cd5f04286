/* What is tuned unless the designer says. See pb-pack-tuner.h. */

#include "pb-pack-tuner.h"

#define LEAST_EQUAL_LEVELS 3

/* Tuning the usual number would give such a level a limit that its designer left out. */
static gboolean
is_any_unlimited (const PbPack *pack, const GArray *indices)
{
  for (guint i = 0; i < indices->len; i++)
    {
      const PbLevel *level = pb_pack_get_level (pack, g_array_index (indices, guint, i));

      if (isinf (pb_level_get_rank (level, pb_level_get_tuned_key (level))))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_equal_moves (const PbPack *pack)
{
  const char *key = pb_game_get_analysis (pb_pack_get_game (pack))->move_limit.key;

  if (key == NULL || pb_pack_get_length (pack) < LEAST_EQUAL_LEVELS)
    return FALSE;

  for (guint i = 1; i < pb_pack_get_length (pack); i++)
    if (pb_level_get_rank (pb_pack_get_level (pack, i), key)
        != pb_level_get_rank (pb_pack_get_level (pack, 0), key))
      return FALSE;
  return TRUE;
}

gboolean
pb_tune_prefers_board (const PbPack *pack, const GArray *indices, const PbMeasure *measure)
{
  const PbBoardChanges *changes = &pb_game_get_analysis (pb_pack_get_game (pack))->changes;

  return changes->change != NULL
         && (changes->come_first || measure->kind == PB_MEASURE_DIFFICULTY
             || is_any_unlimited (pack, indices) || has_equal_moves (pack));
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
