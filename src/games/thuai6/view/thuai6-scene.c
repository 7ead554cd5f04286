#include "thuai6-scene.h"

#include "pb-layer.h"
#include "thuai6-art-icons.h"
#include "thuai6-art-map.h"
#include "thuai6-figures.h"
#include "thuai6-fog.h"
#include "thuai6-hud.h"
#include "thuai6-rules.h"

#include <math.h>

#define ORIGIN ((PbPoint){ 0, 0 })

typedef struct
{
  cairo_t *cr;
  const PbScene *scene;
  const PbMoment *moment;
  const Thuai6Level *level;
  const Thuai6State *state;
  gboolean sees_all;
  double scale; /* of figures, and of all that must be read like them */
} Stage;

typedef struct
{
  double radius;
  PbColor color;
  int duration_ms;
  int n_spikes; /* a burst; with none, a ring */
  gboolean is_public;
} Effect;

static const Effect effects[] = {
  [THUAI6_EVENT_HIT] = { 1, THUAI6_RED, 450, .n_spikes = 8 },
  [THUAI6_EVENT_SHIELDED] = { 1, THUAI6_BLUE, 500 },
  [THUAI6_EVENT_BLAST] = { 1.2, 0xff9a1f, 500, .n_spikes = 12 },
  [THUAI6_EVENT_STUNNED] = { 0.9, THUAI6_GOLD, 400 },
  [THUAI6_EVENT_ADDICTED] = { 1.5, THUAI6_VIOLET, 900 },
  [THUAI6_EVENT_WOKEN] = { 1.2, THUAI6_GOLD, 700, .n_spikes = 5 },
  [THUAI6_EVENT_HEALED] = { 1.1, THUAI6_GREEN, 700, .n_spikes = 4 },
  [THUAI6_EVENT_OUT] = { 2, THUAI6_RED, PB_EFFECT_MS },
  [THUAI6_EVENT_ESCAPED] = { 2, THUAI6_GREEN, PB_EFFECT_MS, .n_spikes = 5 },
  [THUAI6_EVENT_GENERATOR_DONE] = { 2, THUAI6_GREEN, PB_EFFECT_MS, .is_public = TRUE },
  [THUAI6_EVENT_GATE_OPEN] = { 2.5, THUAI6_GREEN, PB_EFFECT_MS, .is_public = TRUE },
  [THUAI6_EVENT_EXIT_REVEALED] = { 2.5, THUAI6_VIOLET, PB_EFFECT_MS, .is_public = TRUE },
  [THUAI6_EVENT_SKILL] = { 1.6, THUAI6_BLUE, 600 },
};

static gboolean
sees (const Stage *stage, Thuai6Vector point)
{
  return stage->sees_all
         || thuai6_sees_point (stage->state, stage->level, stage->moment->seat, point);
}

static gboolean
knows (const Stage *stage, int seat)
{
  return stage->sees_all
         || thuai6_knows_player (stage->state, stage->level, stage->moment->seat, seat);
}

static void
draw_icon (cairo_t *cr, gconstpointer key)
{
  const char *const *id = key;

  if (!thuai6_icons_draw (cr, pb_theme_get (FALSE), *id))
    pb_draw_common_icon (cr, pb_theme_get (FALSE), *id);
}

static void
place_icon (const Stage *stage, const char *id, PbPoint centre, double size)
{
  pb_save_at (stage->cr, centre, size);
  pb_layer_draw (stage->cr, ORIGIN, (PbRect){ -0.6, -0.6, 1.2, 1.2 }, draw_icon, &id, sizeof id);
  cairo_restore (stage->cr);
}

static void
draw_bar (cairo_t *cr, double y, double share, PbColor color)
{
  cairo_rectangle (cr, -0.48, y - 0.09, 0.96, 0.18);
  pb_fill (cr, THUAI6_OUTLINE, 0.9);
  cairo_rectangle (cr, -0.44, y - 0.05, 0.88 * share, 0.1);
  pb_fill (cr, color, 1);
}

static void
draw_ring (cairo_t *cr, double share, PbColor color)
{
  pb_path_circle (cr, ORIGIN, 0.55);
  pb_stroke (cr, THUAI6_OUTLINE, 0.45, 0.13);
  cairo_arc (cr, 0, 0, 0.55, -G_PI_2, -G_PI_2 + 2 * G_PI * share);
  pb_stroke (cr, color, 1, 0.09);
}

/* Students know each other's work. The tricker must come and look. */
static void
draw_object_progress (const Stage *stage)
{
  for (int index = 0; index < stage->level->n_objects; index++)
    {
      const Thuai6Object *object = &stage->state->objects[index];
      PbCell cell = stage->level->objects[index];
      int size = thuai6_object_code (stage->level, index) == THUAI6_GATE
                   ? stage->level->numbers.gate_ms
                   : stage->level->numbers.generator_points;

      if (object->done || object->progress == 0
          || (stage->moment->seat == THUAI6_TRICKER && !sees (stage, thuai6_centre_of (cell))))
        continue;

      pb_save_at (stage->cr, pb_cell_centre (cell), stage->scale);
      draw_bar (stage->cr, -0.56, (double) object->progress / size, THUAI6_GOLD);
      cairo_restore (stage->cr);
    }
}

/* A chest's props lie on one spot, so neighbours in the list are set apart. */
static void
draw_loose_props (const Stage *stage)
{
  for (int index = 0; index < stage->state->n_loose_props; index++)
    {
      const Thuai6LooseProp *loose = &stage->state->loose_props[index];
      PbPoint centre = thuai6_point_of (loose->position);
      double shift = index % 2 == 0 ? -0.42 : 0.42;

      if (!sees (stage, loose->position))
        continue;

      centre = (PbPoint){ centre.x + shift * stage->scale, centre.y + 0.42 * stage->scale };
      pb_save_at (stage->cr, centre, stage->scale);
      pb_path_circle (stage->cr, ORIGIN, 0.38);
      pb_fill_preserve (stage->cr, PB_WHITE, 0.92);
      pb_stroke (stage->cr, THUAI6_GOLD, 1, 0.07);
      cairo_restore (stage->cr);
      place_icon (stage, thuai6_icons_for_prop (loose->prop), centre, 0.62 * stage->scale);
    }
}

static void
draw_claws (cairo_t *cr)
{
  for (int claw = 0; claw < 2; claw++)
    {
      cairo_new_sub_path (cr);
      cairo_arc (cr, -0.5 - 0.25 * claw, 0, 0.75, -0.6, 0.6);
    }
  pb_stroke (cr, THUAI6_RED, 1, 0.13);
}

static void
draw_bullets (const Stage *stage)
{
  for (int index = 0; index < stage->state->n_bullets; index++)
    {
      const Thuai6Bullet *bullet = &stage->state->bullets[index];
      PbPoint centre = thuai6_point_of (bullet->position);

      if (!sees (stage, bullet->position))
        continue;

      if (bullet->weapon == THUAI6_BOMB || bullet->weapon == THUAI6_BOMBLET)
        {
          place_icon (stage, "bomb", centre,
                      stage->scale * (bullet->weapon == THUAI6_BOMB ? 0.65 : 0.45));
          continue;
        }

      pb_save_at (stage->cr, centre, 0.7 * stage->scale);
      cairo_rotate (stage->cr, atan2 (bullet->direction.x, bullet->direction.y));
      if (bullet->weapon == THUAI6_KNIFE)
        thuai6_icons_draw_knife (stage->cr);
      else
        draw_claws (stage->cr);
      cairo_restore (stage->cr);
    }
}

/* A fan as long as a melee attack reaches, which fills until it lands. */
static void
draw_wind_up (cairo_t *cr, const Thuai6Player *tricker, double progress)
{
  double angle = atan2 (tricker->facing.x, tricker->facing.y);
  double reach = (double) (thuai6_weapons[THUAI6_MELEE].range + THUAI6_BULLET_RADIUS) / THUAI6_CELL;
  const double radii[] = { reach, reach * progress };
  PbPoint centre = thuai6_point_of (tricker->position);

  for (guint i = 0; i < G_N_ELEMENTS (radii); i++)
    {
      cairo_move_to (cr, centre.x, centre.y);
      cairo_arc (cr, centre.x, centre.y, radii[i], angle - 0.5, angle + 0.5);
      pb_fill (cr, THUAI6_RED, 0.3);
    }
}

static void
draw_dizziness (cairo_t *cr, double time_ms)
{
  for (int star = 0; star < 3; star++)
    {
      double angle = time_ms / 220 + star * 2 * G_PI / 3;

      pb_path_star (cr, (PbPoint){ 0.38 * cos (angle), -0.36 + 0.12 * sin (angle) }, 5, 0.15, 0.07);
    }
  thuai6_art_fill (cr, THUAI6_GOLD);
}

static void
draw_buffs (const Stage *stage, int seat)
{
  const char *const icons[THUAI6_N_BUFFS] = {
    [THUAI6_BUFF_SPEED] = "shoe",
    [THUAI6_BUFF_INSPIRED] = "shoe",
    [THUAI6_BUFF_CHARGE] = "bolt",
    [THUAI6_BUFF_SHIELD] = thuai6_icons_for_prop (THUAI6_PROP_SHIELD),
    [THUAI6_BUFF_LIFE] = thuai6_icons_for_prop (THUAI6_PROP_LIFE),
    [THUAI6_BUFF_DAMAGE] = thuai6_icons_for_prop (THUAI6_PROP_HP),
    [THUAI6_BUFF_CLAIRAUDIENCE] = "footsteps",
    [THUAI6_BUFF_INVISIBLE] = "ghost",
    [THUAI6_BUFF_KNIFE] = "knife",
    [THUAI6_BUFF_BOMB] = "bomb",
  };
  int n_shown = 0;

  if (seat != THUAI6_TRICKER && thuai6_has_buff (stage->state, seat, THUAI6_BUFF_SHIELD))
    {
      pb_path_circle (stage->cr, ORIGIN, 0.62);
      pb_fill_preserve (stage->cr, THUAI6_BLUE, 0.12);
      pb_stroke (stage->cr, THUAI6_BLUE, 1, 0.04);
    }

  for (int buff = 0; buff < THUAI6_N_BUFFS; buff++)
    if (thuai6_has_buff (stage->state, seat, buff))
      place_icon (stage, icons[buff], (PbPoint){ -0.74, -0.3 + 0.4 * n_shown++ }, 0.42);
}

static void
draw_condition (const Stage *stage, int seat)
{
  const Thuai6Player *player = &stage->state->players[seat];
  const Thuai6Traits *traits = thuai6_traits_of (stage->level, seat);
  double progress = thuai6_hud_get_progress (stage->state, stage->level, seat);

  if (player->activity == THUAI6_ADDICTED)
    draw_ring (stage->cr, progress, THUAI6_VIOLET);
  else if (progress >= 0 && player->activity != THUAI6_WIND_UP)
    draw_ring (stage->cr, progress, thuai6_can_act (player) ? THUAI6_GREEN : THUAI6_GOLD);

  if (player->activity == THUAI6_STUNNED)
    draw_dizziness (stage->cr, stage->moment->time_ms);
  if (seat != THUAI6_TRICKER && player->hp > 0)
    draw_bar (stage->cr, -0.72, (double) player->hp / traits->max_hp,
              2 * player->hp > traits->max_hp ? THUAI6_GREEN : THUAI6_RED);
  draw_buffs (stage, seat);

  if (seat == stage->moment->seat)
    {
      THUAI6_PATH (stage->cr, { -0.2, -1.14 }, { 0.2, -1.14 }, { 0, -0.87 });
      thuai6_art_fill (stage->cr, PB_WHITE);
    }
}

static void
draw_player (const Stage *stage, int seat)
{
  const Thuai6Player *player = &stage->state->players[seat];
  Thuai6Figure figure = thuai6_figures_get (seat, stage->level->occupations[seat]);
  PbPoint centre = thuai6_point_of (player->position);

  if (player->activity == THUAI6_WIND_UP)
    draw_wind_up (stage->cr, player, thuai6_hud_get_progress (stage->state, stage->level, seat));

  thuai6_figures_turn (&figure, player->facing);
  figure.is_down = thuai6_is_down (player);
  figure.is_faint = thuai6_has_buff (stage->state, seat, THUAI6_BUFF_INVISIBLE);
  thuai6_figures_place (stage->cr, stage->scene, &figure, centre);

  pb_save_at (stage->cr, centre, stage->scale);
  draw_condition (stage, seat);
  cairo_restore (stage->cr);
}

static int
find_caster (const Thuai6Level *level, const PbEvent *event)
{
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    for (int slot = 0; slot < THUAI6_MAX_SKILLS; slot++)
      if ((int) thuai6_traits_of (level, seat)->skills[slot] == event->value)
        return seat;
  return THUAI6_TRICKER;
}

static gboolean
notices (const Stage *stage, const PbEvent *event)
{
  int seat = event->type == THUAI6_EVENT_SKILL ? find_caster (stage->level, event) : event->value;

  return effects[event->type].is_public || sees (stage, thuai6_centre_of (event->cell))
         || (event->type != THUAI6_EVENT_BLAST && knows (stage, seat));
}

static void
draw_effect (const Stage *stage, const PbEvent *event)
{
  const Effect *effect = &effects[event->type];
  gboolean is_howl = event->type == THUAI6_EVENT_SKILL && event->value == THUAI6_SKILL_HOWL;
  PbPoint centre = pb_cell_centre (event->cell);
  double age;
  double radius;

  if (effect->duration_ms == 0 || !notices (stage, event))
    return;

  age = pb_progress (stage->moment->time_ms, (double) event->time_ms, effect->duration_ms);
  if (age >= 1)
    return;

  radius = (is_howl ? 5 : effect->radius) * (0.35 + 0.65 * sqrt (age));
  if (effect->n_spikes > 0)
    {
      pb_path_star (stage->cr, centre, effect->n_spikes, radius, 0.55 * radius);
      pb_fill (stage->cr, effect->color, 0.75 * (1 - age));
    }
  else
    {
      pb_path_circle (stage->cr, centre, radius);
      pb_stroke (stage->cr, effect->color, 1 - age, 0.12 * stage->scale);
    }

  if (event->type == THUAI6_EVENT_SKILL)
    place_icon (stage, thuai6_icons_for_skill (event->value),
                (PbPoint){ centre.x, centre.y - (1 + age) * stage->scale }, 0.7 * stage->scale);
}

void
thuai6_scene_draw (cairo_t *cr, const PbScene *scene, const PbMoment *moment)
{
  const Thuai6State *state = (const Thuai6State *) moment->state;
  Stage stage = {
    .cr = cr,
    .scene = scene,
    .moment = moment,
    .level = pb_level_get_body (scene->level),
    .state = state,
    /* Whoever has left the match watches the rest of it. */
    .sees_all = moment->sees_all || moment->seat < 0 || state->base.status != PB_STATUS_PLAYING
                || thuai6_is_gone (&state->players[moment->seat]),
    .scale = thuai6_figures_get_scale (scene),
  };

  thuai6_art_draw_map (cr, scene, state);
  if (!stage.sees_all)
    thuai6_fog_draw (cr, scene, state, moment->seat);
  draw_object_progress (&stage);
  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    if (!thuai6_is_gone (&state->players[seat]) && knows (&stage, seat))
      draw_player (&stage, seat);
  /* Above the players, since a chest's props fall at the feet of whoever opened it. */
  draw_loose_props (&stage);
  draw_bullets (&stage);
  for (guint i = 0; i < moment->n_events; i++)
    draw_effect (&stage, &moment->events[i]);
}
