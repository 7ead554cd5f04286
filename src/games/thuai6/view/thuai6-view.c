/* The table that presents THUAI6's looks and controls to the rest of Playbench. */

#include "thuai6-art-icons.h"
#include "thuai6-art-map.h"
#include "thuai6-buttons.h"
#include "thuai6-controls.h"
#include "thuai6-figures.h"
#include "thuai6-hud.h"
#include "thuai6-overlays.h"
#include "thuai6-scene.h"
#include "thuai6-space.h"

#include <glib/gi18n-lib.h>

#define MARGIN 0.4

static PbRect
get_bounds (gconstpointer body, PbPurpose purpose)
{
  double before = purpose == PB_PURPOSE_EDIT ? THUAI6_RULER_WIDTH : MARGIN;

  return (PbRect){ -before, -before, before + THUAI6_SIDE + MARGIN, before + THUAI6_SIDE + MARGIN };
}

static void
draw_spawns (cairo_t *cr, const PbScene *scene)
{
  const Thuai6Level *level = pb_level_get_body (scene->level);

  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    {
      int seat = level->map.codes[cell.row][cell.col] - THUAI6_SPAWN;
      Thuai6Figure figure;

      if (seat < 0 || seat >= THUAI6_N_SEATS)
        continue;

      figure = thuai6_figures_get (seat, level->occupations[seat]);
      thuai6_figures_place (cr, scene, &figure, pb_cell_centre (cell));
    }
}

static void
draw_level (cairo_t *cr, const PbScene *scene)
{
  thuai6_art_draw_map (cr, scene, NULL);
  draw_spawns (cr, scene);
  if (scene->purpose != PB_PURPOSE_EDIT)
    return;

  thuai6_art_draw_rulers (cr, scene);
  thuai6_overlays_draw (cr, scene);
}

static PbPoint
locate (const PbState *base, int seat)
{
  return thuai6_point_of (((const Thuai6State *) base)->players[seat].position);
}

static const char *
get_occupation (gconstpointer body, int seat)
{
  const Thuai6Level *level = body;

  return _ (thuai6_occupation_choice (level->occupations[seat])->label);
}

static char *
name_seat (gconstpointer body, int seat)
{
  const char *occupation = get_occupation (body, seat);

  if (seat == THUAI6_TRICKER)
    return g_strdup_printf (_ ("Tricker: %s"), occupation);
  /* Translators: a student's seat and occupation. */
  return g_strdup_printf (_ ("%d: %s"), seat, occupation);
}

static gboolean
has_left (const PbState *base, int seat)
{
  return thuai6_is_gone (&((const Thuai6State *) base)->players[seat]);
}

/* All stars if all students have escaped, or for the tricker if all have dropped out. */
static int
count_stars (const PbState *base, gconstpointer body, int seat)
{
  Thuai6Activity wanted = seat == THUAI6_TRICKER ? THUAI6_OUT : THUAI6_ESCAPED;

  return PB_MAX_STARS
         - (THUAI6_N_STUDENTS - thuai6_count_students ((const Thuai6State *) base, wanted));
}

static const PbCue cues[] = {
  { PB_SOUND_WHOOSH, THUAI6_EVENT_ATTACK },
  { PB_SOUND_BUMP, THUAI6_EVENT_HIT },
  { PB_SOUND_CLICK, THUAI6_EVENT_SHIELDED },
  { PB_SOUND_BLAST, THUAI6_EVENT_BLAST },
  { PB_SOUND_BUZZ, THUAI6_EVENT_STUNNED },
  { PB_SOUND_HURT, THUAI6_EVENT_ADDICTED },
  { PB_SOUND_POP, THUAI6_EVENT_WOKEN },
  { PB_SOUND_POP, THUAI6_EVENT_HEALED },
  { PB_SOUND_HURT, THUAI6_EVENT_OUT },
  { PB_SOUND_RISE, THUAI6_EVENT_ESCAPED },
  { PB_SOUND_CHIME, THUAI6_EVENT_GENERATOR_DONE },
  { PB_SOUND_ALARM, THUAI6_EVENT_GATE_OPEN },
  { PB_SOUND_NONE },
};

const PbView thuai6_view = {
  .overlays = thuai6_overlays,
  .play_hint = N_ ("W, A, S, D: walk · K: study"),

  .get_bounds = get_bounds,
  .draw_level = draw_level,
  .draw_state = thuai6_scene_draw,
  .draw_icon = thuai6_icons_draw,
  .describe_cell = thuai6_overlays_describe_cell,
  .fill_hud = thuai6_hud_fill,
  .goal = N_ ("Four students study at generators until they can open a gate and escape. The "
              "tricker strikes them down until they drop out. The side with the higher score at "
              "the end wins."),
  .touch_hint = N_ ("Walk with the stick. Buttons appear for what is within reach. As the tricker, "
                    "tap where you want to attack."),

  .sound = { .cues = cues },
  .controls = { .keys = thuai6_controls,
                .steer = thuai6_controls_steer,
                .tilt = thuai6_controls_tilt,
                .aim = thuai6_controls_aim,
                .hint = thuai6_controls_hint,
                .fill_buttons = thuai6_buttons_fill },
  .seats = { .name_seat = name_seat,
             .get_role = get_occupation,
             .locate = locate,
             .has_fog = TRUE,
             .has_left = has_left },
  .rating = { .count_stars = count_stars },
  .setups = { .commands = thuai6_setups, .place = thuai6_controls_place },
};
