/* The time of one frame of THUAI6, in CPU time. As in the window, a frame is recorded and then
 * replayed in software. */

#include "pb-view.h"
#include "thuai6-art.h"
#include "thuai6-rules.h"

#include <stdlib.h>
#include <time.h>

#define WIDTH 1280
#define HEIGHT 800
#define N_FRAMES 300
#define TICKS_PER_FRAME 2
#define WHOLE_MAP_PX 13.4
#define FOLLOWING_PX 48

static double
cpu_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static void
draw_frame (cairo_surface_t *screen, const PbScene *scene, const PbMoment *moment, PbPoint centre)
{
  const PbView *view = pb_game_get_view (&thuai6_game);
  g_autoptr (cairo_surface_t) recording = cairo_recording_surface_create (
    CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, WIDTH, HEIGHT });
  g_autoptr (cairo_t) cr = cairo_create (recording);
  g_autoptr (cairo_t) replay = cairo_create (screen);

  pb_set_color (cr, scene->theme->backdrop, 1);
  cairo_paint (cr);
  cairo_translate (cr, WIDTH / 2.0, HEIGHT / 2.0);
  cairo_scale (cr, scene->cell_px, scene->cell_px);
  cairo_translate (cr, -centre.x, -centre.y);
  if (moment != NULL)
    view->draw_state (cr, scene, moment);
  else
    view->draw_level (cr, scene);

  cairo_set_source_surface (replay, recording, 0, 0);
  cairo_paint (replay);
}

/* Every frame has a new level, with one more cell of wall. */
static void
paint (cairo_surface_t *screen, PbScene scene)
{
  g_autoptr (PbLevel) level = pb_level_ref ((PbLevel *) scene.level);

  scene.purpose = PB_PURPOSE_EDIT;
  scene.overlays = pb_view_get_default_overlays (pb_game_get_view (&thuai6_game));
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      g_autoptr (PbLevel) before = level;
      Thuai6Level *body = pb_level_dup_body (before);

      body->map.codes[18 + frame / 24][13 + frame % 24] = THUAI6_WALL;
      thuai6_level_prepare (body);
      scene.level = level = pb_level_with_body (before, body);
      draw_frame (screen, &scene, NULL, (PbPoint){ 25, 25 });
    }
}

/* Everybody walks about, and the camera follows the tricker, who sees furthest through the fog. */
static void
play (cairo_surface_t *screen, PbScene scene)
{
  const Thuai6Level *level = pb_level_get_body (scene.level);
  g_autofree Thuai6State *state = g_malloc0 (thuai6_state_size (level));
  PbMoment moment = { .state = &state->base, .seat = THUAI6_TRICKER };
  PbRng rng = { 1 };

  scene.purpose = PB_PURPOSE_PLAY;
  thuai6_start (&state->base, level, 1);
  for (int frame = 0; frame < N_FRAMES; frame++)
    {
      PbInput turn = { .command = THUAI6_COMMAND_MOVE,
                       .a = pb_rng_between (&rng, -9, 9),
                       .b = pb_rng_between (&rng, -9, 9) };

      if (frame % 11 == 0)
        thuai6_input (&state->base, level, frame % THUAI6_N_SEATS, turn, NULL);
      for (int tick = 0; tick < TICKS_PER_FRAME; tick++)
        {
          state->base.time_ms += THUAI6_TICK_MS;
          thuai6_step (&state->base, level, NULL);
        }
      moment.time_ms = (double) state->base.time_ms;
      draw_frame (screen, &scene, &moment,
                  scene.cell_px < FOLLOWING_PX
                    ? (PbPoint){ 25, 25 }
                    : thuai6_point_of (state->players[moment.seat].position));
    }
}

static void
measure (const char *name, void (*run) (cairo_surface_t *, PbScene), double cell_px)
{
  g_autoptr (cairo_surface_t) screen = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH,
                                                                   HEIGHT);
  g_autoptr (PbLevel) level = pb_level_new_default (&thuai6_game);
  double start = cpu_ms ();

  run (screen, (PbScene){ .level = level, .theme = pb_theme_get (FALSE), .cell_px = cell_px });
  g_print ("%s at %.0f px a cell: %.2f ms a frame\n", name, cell_px,
           (cpu_ms () - start) / N_FRAMES);
}

int
main (void)
{
  measure ("Painting", paint, WHOLE_MAP_PX);
  measure ("Painting", paint, FOLLOWING_PX);
  measure ("Playing", play, WHOLE_MAP_PX);
  measure ("Playing", play, FOLLOWING_PX);
  return EXIT_SUCCESS;
}
