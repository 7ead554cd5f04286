/* What the page asks about the game and its levels, with no attempt under way. */

#include "pb-analyzable.h"
#include "pb-games.h"
#include "pb-held-keys.h"
#include "pb-outcome.h"
#include "pb-web-player.h"

#include <glib/gi18n-lib.h>

static const PbView *
get_view (void)
{
  return pb_game_get_view (pb_games[0]);
}

PbLevel *
pb_web_read_level (const char *data, GError **error)
{
  JsonNode *json = pb_json_parse (data, error);
  g_autoptr (PbLevel) level = json != NULL ? pb_level_new (pb_games[0], json, error) : NULL;

  return level != NULL && pb_level_check_playable (level, error) ? g_steal_pointer (&level) : NULL;
}

char *
pb_web_describe_game (void)
{
  const PbGame *game = pb_games[0];
  const PbView *view = get_view ();
  const char *touch_hint = view->touch_hint != NULL ? view->touch_hint : view->play_hint;
  const char *goal = view->goal != NULL ? view->goal : game->summary;
  g_autoptr (JsonNode) json = pb_json_object ();
  JsonNode *keys = pb_json_set (json, "keys", pb_json_array ());

  pb_json_set (json, "title", pb_json_string (_ (game->title)));
  pb_json_set (json, "goal", pb_json_string (_ (goal)));
  pb_json_set (json, "hint", pb_json_string (_ (view->play_hint)));
  pb_json_set (json, "touchHint", pb_json_string (_ (touch_hint)));
  pb_json_set (json, "isRealTime", pb_json_bool (game->clock.is_real_time));
  pb_json_set (json, "hasStick", pb_json_bool (view->controls.tilt != NULL));
  pb_json_set (json, "hasButtons", pb_json_bool (view->controls.fill_buttons != NULL));
  pb_json_set (json, "hasFigure", pb_json_bool (view->seats.locate != NULL));
  pb_json_set (json, "hasFog", pb_json_bool (view->seats.has_fog));

  for (const PbControl *control = view->controls.keys; control != NULL && control->keys != NULL;
       control++)
    {
      JsonNode *key = pb_json_add (keys, pb_json_object ());

      pb_json_set (key, "names", pb_json_string (control->keys));
      pb_json_set (key, "label", pb_json_string (_ (control->label)));
    }
  return pb_json_write_line (json);
}

/* By its role alone, unless another seat has the same. */
static char *
name_seat (const PbLevel *level, int seat)
{
  const PbView *view = get_view ();
  gconstpointer body = pb_level_get_body (level);
  const char *role = view->seats.get_role != NULL ? view->seats.get_role (body, seat) : NULL;

  for (int other = 0; role != NULL && other < pb_game_count_seats (pb_games[0]); other++)
    if (other != seat && g_str_equal (role, view->seats.get_role (body, other)))
      role = NULL;
  return role != NULL ? g_strdup (role) : pb_view_dup_seat_name (view, level, seat);
}

char *
pb_web_list_seats (const char *data)
{
  const PbGame *game = pb_games[0];
  const PbChoice *sides = pb_outcome_get_sides (game);
  g_autoptr (PbLevel) level = pb_game_count_seats (game) > 1 ? pb_web_read_level (data, NULL)
                                                             : NULL;
  g_autoptr (JsonNode) seats = pb_json_array ();

  for (int seat = 0; level != NULL && seat < pb_game_count_seats (game); seat++)
    {
      JsonNode *json = pb_json_add (seats, pb_json_object ());
      g_autofree char *name = name_seat (level, seat);
      const char *side = sides != NULL
                           ? _ (sides[pb_game_get_analysis (game)->sides.side_of (seat)].label)
                           : "";

      pb_json_set (json, "seat", pb_json_int (seat));
      pb_json_set (json, "name", pb_json_string (name));
      pb_json_set (json, "side", pb_json_string (side));
    }
  return pb_json_write_line (seats);
}

gboolean
pb_web_is_endless (const char *data)
{
  g_autoptr (PbLevel) level = get_view ()->rating.is_endless != NULL
                                ? pb_web_read_level (data, NULL)
                                : NULL;

  return level != NULL && pb_outcome_is_endless (level);
}

PbColor
pb_web_get_backdrop (gboolean dark)
{
  return pb_theme_get (dark)->backdrop;
}

void
pb_web_draw_thumbnail (cairo_t *cr, const char *data, int width, int height, gboolean dark)
{
  g_autoptr (PbLevel) level = pb_web_read_level (data, NULL);

  if (level != NULL)
    pb_view_draw_fitted (get_view (), cr,
                         (PbScene){ level, pb_theme_get (dark), PB_PURPOSE_THUMBNAIL },
                         (PbRect){ 0, 0, width, height });
}

void
pb_web_draw_icon (cairo_t *cr, const char *id, int size, gboolean dark)
{
  pb_view_draw_icon (get_view (), cr, pb_theme_get (dark), id, (PbPoint){ size / 2.0, size / 2.0 },
                     size);
}

const PbControl *
pb_web_find_control (const char *name)
{
  return pb_controls_find (get_view ()->controls.keys, name);
}

gboolean
pb_web_control_pauses (const PbControl *control)
{
  return control->pauses;
}
