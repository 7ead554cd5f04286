/* The table that presents Farmix's looks and controls to the rest of Playbench. */

#include "farmix-art-figures.h"
#include "farmix-art-ground.h"
#include "farmix-controls.h"
#include "farmix-overlays.h"
#include "farmix-rules.h"
#include "farmix-scene.h"
#include "farmix-timeline.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Room for the figures on the border, which are larger than their cell. */
#define MARGIN 0.9
#define MAX_HEARTS 6
#define HURRY_MS 5000

static PbRect
get_bounds (gconstpointer body, PbPurpose purpose)
{
  const FarmixLevel *level = body;
  PbRect chart = farmix_timeline_get_bounds (level->field);
  double above = MAX (MARGIN, farmix_overlays_get_headroom (level->field) + FARMIX_FRAME);

  if (purpose != PB_PURPOSE_EDIT)
    return pb_area_rect (farmix_field_area (level->field), MARGIN);
  return (PbRect){ chart.x - MARGIN / 2, -above, chart.width + MARGIN,
                   above + chart.y + chart.height + MARGIN / 2 };
}

static void
draw_level (cairo_t *cr, const PbScene *scene)
{
  g_autofree FarmixState *preview = farmix_preview_new (pb_level_get_body (scene->level));

  farmix_scene_draw (cr, scene, &(PbMoment){ .state = &preview->base });
  if (scene->purpose != PB_PURPOSE_EDIT)
    return;

  farmix_overlays_draw_pins (cr, scene, preview);
  farmix_timeline_draw (cr, scene, preview);
}

static gboolean
draw_icon (cairo_t *cr, const PbTheme *theme, const char *id)
{
  static const struct
  {
    const char *id;
    FarmixWay facing;
  } figures[] = {
    [FARMIX_FIGURE_FARMER] = { "player", FARMIX_DOWN },
    [FARMIX_FIGURE_WOLF] = { "wolf", FARMIX_RIGHT },
    [FARMIX_FIGURE_BEAR] = { "bear", FARMIX_DOWN },
    [FARMIX_FIGURE_SHEEP] = { "sheep", FARMIX_RIGHT },
    [FARMIX_FIGURE_LOCUST] = { "locust", FARMIX_UP },
  };

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    if (g_str_equal (id, figures[i].id))
      {
        farmix_figure_draw (cr, &(FarmixPose){ 0.94, i, .facing = figures[i].facing });
        return TRUE;
      }

  if (g_str_equal (id, "empty"))
    farmix_ground_draw_icon (cr, theme, FARMIX_EMPTY);
  else if (g_str_equal (id, "claimed"))
    farmix_ground_draw_icon (cr, theme, FARMIX_CLAIMED);
  else if (g_str_equal (id, "score"))
    {
      pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.4);
      pb_fill_glossy (cr, 0xf5b014);
      pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.25);
      pb_stroke (cr, 0xfff0b3, 0.9, 0.06);
    }
  else
    return FALSE;
  return TRUE;
}

static void
fill_hud (const PbState *base, gconstpointer body, int seat, PbHud *hud)
{
  const FarmixState *state = (const FarmixState *) base;
  const FarmixLevel *level = body;
  PbArea inner = farmix_field_inner (level->field);
  int to_win = farmix_level_get_cells_to_win (level);
  int hearts = MAX (state->lives, level->config.lives);
  int left_ms = (int) MAX (state->timeout_ms - farmix_get_clock_ms (state), 0);
  int left_s = (left_ms + 999) / 1000;
  /* Rounded down, so that it never shows the target before that is reached. */
  double percent = floor (1000.0 * state->claimed_cells / (inner.cols * inner.rows)) / 10;
  PbHudItem *item;

  pb_hud_add (hud, _ ("Score"), "score", "%d", state->score);

  item = pb_hud_add (hud, _ ("Lives"), "heart", "%d", state->lives);
  if (hearts <= MAX_HEARTS)
    {
      item->n_pips = hearts;
      item->n_full = state->lives;
      item->empty_icon = "heart-lost";
    }

  /* Translators: the share of the field that is claimed, and the share that wins. */
  item = pb_hud_add (hud, _ ("Occupancy"), "claimed", _ ("%.1f%% of %.4g%%"), percent,
                     100.0 * level->config.win_share / FARMIX_WHOLE);
  item->has_meter = TRUE;
  item->meter = MIN ((double) state->claimed_cells / MAX (to_win, 1), 1);
  if (state->claimed_cells >= to_win)
    item->tone = PB_TONE_GOOD;

  item = pb_hud_add (hud, _ ("Timer"), "clock", "%d:%02d", left_s / 60, left_s % 60);
  if (left_ms <= HURRY_MS)
    item->tone = PB_TONE_BAD;
}

static guint64
get_seed (gconstpointer body)
{
  return ((const FarmixLevel *) body)->preview_seed;
}

static PbPoint
locate (const PbState *base, int seat)
{
  return pb_cell_centre (((const FarmixState *) base)->player.cell);
}

static int
count_stars (const PbState *base, gconstpointer body, int seat)
{
  int n_stars = PB_MAX_STARS;

  for (int cause = 0; cause < FARMIX_N_CAUSES; cause++)
    n_stars -= ((const FarmixState *) base)->deaths[cause];
  return n_stars;
}

static const PbCue cues[] = {
  { PB_SOUND_TAP, FARMIX_EVENT_STEP },
  { PB_SOUND_CHIME, FARMIX_EVENT_CLOSED },
  { PB_SOUND_POP, FARMIX_EVENT_SHEEP_CAUGHT },
  { PB_SOUND_HURT, FARMIX_EVENT_DEATH },
  { PB_SOUND_RISE, FARMIX_EVENT_WOLF_CLEARED },
  { PB_SOUND_ALARM, FARMIX_EVENT_TIMEOUT },
  { PB_SOUND_BUZZ, FARMIX_EVENT_LOCUST_SPAWNED },
  { PB_SOUND_WHOOSH, FARMIX_EVENT_LOCUST_KILLED },
  { PB_SOUND_WHOOSH, FARMIX_EVENT_LOCUST_LEFT },
  { PB_SOUND_NONE },
};

/* The music speeds up with the bears. */
static PbSound
get_music (const PbState *state)
{
  return ((const FarmixState *) state)->timeouts > 0 ? PB_SOUND_MUSIC_FAST : PB_SOUND_MUSIC;
}

const PbView farmix_view = {
  .overlays = farmix_overlays,
  .play_hint = N_ ("W, A, S, D or arrows: walk · Drag: tilt"),

  .get_bounds = get_bounds,
  .draw_level = draw_level,
  .draw_state = farmix_scene_draw,
  .draw_icon = draw_icon,
  .describe_cell = farmix_overlays_describe_cell,
  .fill_hud = fill_hud,
  .get_seed = get_seed,
  .goal = N_ ("Walk out into the field and back to the fence to claim ground, until you have "
              "the share shown above it. Wolves, bears and stepping on your own trail cost a "
              "life, and you lose with the last one."),
  .touch_hint = N_ ("Walk with the stick, or drag on the field"),

  .sound = { .cues = cues, .get_music = get_music },
  .controls = { .keys = farmix_controls,
                .steer = farmix_controls_steer,
                .tilt = farmix_controls_tilt },
  .seats = { .locate = locate },
  .rating = { .count_stars = count_stars },
  .setups = { .commands = farmix_setups, .place = farmix_controls_place },
};
