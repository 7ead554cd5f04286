#include "tetris-scene.h"

static void
test_scene (gconstpointer data)
{
  const TetrisScene *scene = data;
  g_autoptr (PbLevel) level = test_level (&rogue_tetris_game, "{%s}", scene->members);
  g_autoptr (GString) actions = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (scene->stages) && scene->stages[i].actions != NULL; i++)
    {
      g_string_append (actions, scene->stages[i].actions);
      test_assert_play (level, actions->str, scene->stages[i].expected);
    }
}

void
tetris_scenes_add (const char *prefix, const TetrisScene *scenes, guint n_scenes)
{
  for (guint i = 0; i < n_scenes; i++)
    {
      g_autofree char *path = g_strconcat (prefix, scenes[i].name, NULL);

      g_test_add_data_func (path, &scenes[i], test_scene);
    }
}

PbRun *
tetris_run_new (const char *members)
{
  g_autoptr (PbLevel) level = test_level (&rogue_tetris_game, "{%s}", members);

  return pb_run_new (level, 1);
}

const TetrisState *
tetris_run_get_state (const PbRun *run)
{
  return (const TetrisState *) pb_run_get_state (run);
}

const TetrisOffer *
tetris_run_draw_offer (PbRun *run, guint64 seed)
{
  pb_run_restart (run, seed);
  pb_run_input (run, 0, (PbInput){ .command = TETRIS_SETUP_LEVEL_UP });
  return &tetris_run_get_state (run)->offer;
}
