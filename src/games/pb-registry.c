#include "pb-registry.h"

#include "pb-game-list.h"

#define DECLARE(name)                                                                              \
  extern const PbView name##_view;                                                                 \
  extern const PbEditor name##_editor;
#define VIEW_OF(name) &name##_view,
#define EDITOR_OF(name) &name##_editor,

PB_EACH_GAME (DECLARE)

static const PbView *const views[] = { PB_EACH_GAME (VIEW_OF) };
static const PbEditor *const editors[] = { PB_EACH_GAME (EDITOR_OF) };

static guint
index_of (const PbGame *game)
{
  for (guint i = 0; i < G_N_ELEMENTS (views); i++)
    if (pb_games[i] == game)
      return i;
  g_assert_not_reached ();
}

const PbView *
pb_game_get_view (const PbGame *game)
{
  return views[index_of (game)];
}

const PbEditor *
pb_game_get_editor (const PbGame *game)
{
  return editors[index_of (game)];
}
