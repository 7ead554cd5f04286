#include "big-pack.h"

#include "pb-analyzable.h"

PbPack *
big_pack_new (guint n_levels)
{
  const PbGame *game = pb_games_find (pb_games, "path");
  g_autoptr (JsonNode) settings = test_json ("{'cols': 40, 'rows': 40}");
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autoptr (PbPack) empty = pb_pack_new (game);

  for (guint i = 0; i < n_levels; i++)
    g_ptr_array_add (levels, pb_game_get_analysis (game)->generator.generate (
                               &(PbRecipe){ .settings = settings, .seed = i + 1 }, NULL));
  return pb_pack_with_levels (empty, levels);
}

PbLevel *
big_pack_edit (const PbLevel *level, int step)
{
  return pb_level_with_param (level, "chainWindowMs", pb_json_int (1000 + step), NULL);
}
