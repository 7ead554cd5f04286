#include "scenes.h"

#include "pb-moment.h"
#include "replay.h"

#include <math.h>

static void
draw_moment (cairo_t *cr, PbLevel *level, PbScene scene, JsonNode *wanted)
{
  const PbView *view = pb_game_get_view (pb_level_get_game (level));
  g_autoptr (JsonNode) script = pb_json_parse (pb_json_text (pb_json_get (wanted, "script")), NULL);
  g_autoptr (PbRecording) recording = pb_recording_new_from_script (level, script, NULL);
  gint64 time_ms = json_node_get_int (pb_json_get (wanted, "timeMs"));
  PbMoment moment;
  PbRect bounds;

  pb_recording_seek (recording, time_ms);
  moment = pb_moment_at (recording, (double) time_ms);
  moment.sees_all = !view->seats.has_fog;

  scene.purpose = PB_PURPOSE_PLAYTEST;
  scene.is_compact = view->compact.get_bounds != NULL
                     && json_node_get_boolean (pb_json_get (wanted, "isCompact"));
  bounds = scene.is_compact ? view->compact.get_bounds (pb_level_get_body (level))
                            : view->get_bounds (pb_level_get_body (level), scene.purpose);
  if (view->seats.has_fog)
    {
      PbPoint figure = view->seats.locate (moment.state, moment.seat);

      bounds = (PbRect){ figure.x - 8, figure.y - 8, 16, 16 };
    }
  scene.cell_px = floor (pb_rect_fit (bounds, TEST_SCENE_SIDE, TEST_SCENE_SIDE));

  cairo_translate (cr, round (-bounds.x * scene.cell_px), round (-bounds.y * scene.cell_px));
  cairo_scale (cr, scene.cell_px, scene.cell_px);
  view->draw_state (cr, &scene, &moment);
}

void
test_draw_scene (cairo_t *cr, const char *json)
{
  g_autoptr (JsonNode) wanted = pb_json_parse (json, NULL);
  g_autoptr (PbLevel) level = test_read_level (pb_json_text (pb_json_get (wanted, "game")),
                                               pb_json_text (pb_json_get (wanted, "data")));
  PbScene scene = { level, pb_theme_get (json_node_get_boolean (pb_json_get (wanted, "isDark"))) };

  pb_set_color (cr, scene.theme->backdrop, 1);
  cairo_paint (cr);
  if (pb_json_get (wanted, "script") != NULL)
    draw_moment (cr, level, scene, wanted);
  else
    pb_view_draw_fitted (pb_game_get_view (pb_level_get_game (level)), cr, scene,
                         (PbRect){ 0, 0, TEST_SCENE_SIDE, TEST_SCENE_SIDE });
}
