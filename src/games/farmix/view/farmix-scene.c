#include "farmix-scene.h"

#include "farmix-art-figures.h"
#include "farmix-art-ground.h"
#include "farmix-effects.h"
#include "farmix-overlays.h"

#include <math.h>
#include <stdlib.h>

/* A slow unit would otherwise be seen far from the cell on which it is a danger. */
#define MAX_SLIDE_MS 500
#define FRAME_MS 85
#define BLINK_MS 125
#define MAX_ACTORS                                                                                 \
  (1 + FARMIX_MAX_WOLVES + FARMIX_MAX_BEARS + FARMIX_MAX_LOCUSTS + FARMIX_MAX_SHEEP)

typedef struct
{
  FarmixPose pose;
  PbPoint centre;
  double depth;
} Actor;

typedef struct
{
  const FarmixConfig *config;
  double time_ms;
  gboolean blinks; /* it is the other half of a blink */
  int length;
  Actor actors[MAX_ACTORS];
} Cast;

static double
get_slide_ms (gint64 period_us)
{
  return CLAMP ((double) period_us / 1000, FARMIX_TICK_MS, MAX_SLIDE_MS);
}

PbPoint
farmix_scene_locate (const FarmixUnit *unit, gint64 period_us, double time_ms)
{
  /* Whoever was put somewhere has not walked there. */
  if (pb_cell_distance (unit->from, unit->cell) != 1)
    return pb_cell_centre (unit->cell);

  return pb_point_mix (pb_cell_centre (unit->from), pb_cell_centre (unit->cell),
                       pb_progress (time_ms, (double) unit->stepped_ms, get_slide_ms (period_us)));
}

static Actor *
add_actor (Cast *cast, FarmixFigure figure, const FarmixUnit *unit, gint64 period_us)
{
  /* Most are larger than their cell, and lifted so that their feet stay in it. */
  static const struct
  {
    double size;
    double lift;
  } builds[] = {
    [FARMIX_FIGURE_FARMER] = { 1.9, 0.42 }, [FARMIX_FIGURE_WOLF] = { 1, 0.1 },
    [FARMIX_FIGURE_BEAR] = { 1.75, 0.25 },  [FARMIX_FIGURE_SHEEP] = { 1.45, 0.12 },
    [FARMIX_FIGURE_LOCUST] = { 1.55, 0 },
  };
  Actor *actor = &cast->actors[cast->length++];
  double since_ms = cast->time_ms - (double) unit->stepped_ms;

  *actor = (Actor){
    .pose = { .size = builds[figure].size,
              .figure = figure,
              .facing = unit->facing,
              .look = unit->doomed && cast->blinks ? FARMIX_LOOK_HURT : FARMIX_LOOK_PLAIN },
    .centre = farmix_scene_locate (unit, period_us, cast->time_ms),
  };
  actor->depth = actor->centre.y;
  actor->centre.y -= builds[figure].lift;

  if (pb_cell_distance (unit->from, unit->cell) == 1
      && since_ms < get_slide_ms (period_us) + 2 * FARMIX_TICK_MS)
    actor->pose.frame = (int) fmod (cast->time_ms / FRAME_MS, FARMIX_WALK_FRAMES);

  if (figure == FARMIX_FIGURE_WOLF)
    {
      int size = cast->config->wolf_size;

      actor->pose.size = size + 0.5;
      actor->centre.x += (size - 1) / 2.0;
      actor->centre.y += (size - 1) / 2.0;
      actor->depth += size - 1;
    }
  return actor;
}

static void
add_player (Cast *cast, const FarmixState *state)
{
  gboolean is_hurt = state->pause == FARMIX_PAUSE_DEATH || state->lives <= 0;
  gboolean flickers = state->pause == FARMIX_PAUSE_BLINK
                      || (state->pause == FARMIX_PAUSE_NONE && farmix_is_safe (state));
  Actor *actor = add_actor (cast, FARMIX_FIGURE_FARMER, &state->player,
                            cast->config->player_period_us);

  if (is_hurt)
    {
      actor->pose.facing = FARMIX_DOWN;
      actor->pose.look = cast->blinks ? FARMIX_LOOK_PLAIN : FARMIX_LOOK_HURT;
    }
  else if (flickers && cast->blinks && state->base.status == PB_STATUS_PLAYING)
    actor->pose.look = FARMIX_LOOK_FAINT;
}

static int
compare_depths (const void *first, const void *second)
{
  const Actor *a = first;
  const Actor *b = second;

  return (a->depth > b->depth) - (a->depth < b->depth);
}

static void
add_animals (Cast *cast, const FarmixState *state)
{
  const FarmixConfig *config = cast->config;

  for (int i = 0; i < state->n_sheep; i++)
    {
      PbCell cell = state->sheep[i];
      /* Each looks round now and then, in its own time. */
      gboolean looks_left = fmod (cast->time_ms / 2900 + 0.37 * cell.col + 0.61 * cell.row, 2) >= 1;
      FarmixUnit sheep = { cell, cell, .facing = looks_left ? FARMIX_LEFT : FARMIX_RIGHT };

      add_actor (cast, FARMIX_FIGURE_SHEEP, &sheep, 0);
    }
  for (int i = 0; i < state->n_wolves; i++)
    add_actor (cast, FARMIX_FIGURE_WOLF, &state->wolves[i], config->wolf_period_us);
  for (int i = 0; i < state->n_bears; i++)
    add_actor (cast, FARMIX_FIGURE_BEAR, &state->bears[i],
               config->bear_periods_us[farmix_get_bear_gear (state)]);
  for (int i = 0; i < state->n_locusts; i++)
    add_actor (cast, FARMIX_FIGURE_LOCUST, &state->locusts[i], config->locust_period_us);
}

/* Draws those who have been added, back to front, and forgets them. */
static void
draw_cast (cairo_t *cr, Cast *cast)
{
  qsort (cast->actors, cast->length, sizeof (Actor), compare_depths);
  for (int i = 0; i < cast->length; i++)
    farmix_figure_place (cr, &cast->actors[i].pose, cast->actors[i].centre);
  cast->length = 0;
}

/* The trail that a death is about to wipe flashes. */
static void
draw_lost_trail (cairo_t *cr, const FarmixField *field, double age_ms)
{
  PB_FOR_EACH_CELL (cell, farmix_field_area (field))
    if (farmix_field_get (field, cell) == FARMIX_TRAIL)
      cairo_rectangle (cr, cell.col, cell.row, 1, 1);
  pb_fill (cr, 0xff2d20, 0.45 + 0.25 * cos (age_ms * G_PI / BLINK_MS));
}

void
farmix_scene_draw (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  const FarmixLevel *level = pb_level_get_body (scene->level);
  const FarmixState *state = (const FarmixState *) moment->state;
  Cast cast = {
    .config = &level->config,
    .time_ms = moment->time_ms,
    .blinks = fmod (moment->time_ms / BLINK_MS, 2) >= 1,
  };

  farmix_ground_draw (cr, scene->theme, farmix_get_field (state));
  if (state->pause == FARMIX_PAUSE_DEATH)
    draw_lost_trail (cr, farmix_get_field (state),
                     moment->time_ms - (double) state->pause_began_ms);
  farmix_overlays_draw (cr, scene, state);
  add_animals (&cast, state);
  draw_cast (cr, &cast);
  farmix_effects_draw (cr, scene, moment);

  /* Nothing may hide the player. */
  add_player (&cast, state);
  draw_cast (cr, &cast);
}
