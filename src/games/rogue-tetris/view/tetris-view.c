#include "tetris-art.h"
#include "tetris-controls.h"
#include "tetris-play.h"
#include "tetris-sheet.h"

#include <glib/gi18n-lib.h>

static PbRect
get_bounds (gconstpointer body, PbPurpose purpose)
{
  return purpose == PB_PURPOSE_PLAY || purpose == PB_PURPOSE_PLAYTEST
           ? TETRIS_PLAY_BOUNDS
           : tetris_sheet_get_bounds (body, purpose);
}

static PbRect
get_compact_bounds (gconstpointer body)
{
  return TETRIS_COMPACT_BOUNDS;
}

static void
draw_kind_icon (cairo_t *cr, const PbTheme *theme, TetrisKind kind)
{
  if (kind != TETRIS_NONE)
    {
      cairo_scale (cr, 0.9, 0.9);
      tetris_draw_block (cr, kind, (PbPoint){ -0.5, -0.5 }, 1);
      return;
    }

  pb_path_rounded (cr, (PbRect){ -0.38, -0.38, 0.76, 0.76 }, 0.12);
  cairo_move_to (cr, -0.2, 0.2);
  cairo_line_to (cr, 0.2, -0.2);
  pb_stroke (cr, theme->ink, 0.5, 0.06);
}

/* A block by its letter, an emblem by its upgrade's id, "piece" or "lines". */
static gboolean
draw_icon (cairo_t *cr, const PbTheme *theme, const char *id)
{
  if (strlen (id) == 1 && tetris_kind_parse (*id) < TETRIS_N_KINDS)
    {
      draw_kind_icon (cr, theme, tetris_kind_parse (*id));
      return TRUE;
    }
  if (g_str_equal (id, "piece"))
    {
      tetris_draw_piece (cr, TETRIS_T, (PbPoint){ 0, 0 }, 0.33);
      return TRUE;
    }
  if (g_str_equal (id, "lines"))
    {
      for (int line = 0; line < 3; line++)
        pb_path_rounded (cr, (PbRect){ -0.42, -0.38 + 0.28 * line, 0.84, 0.2 }, 0.05);
      pb_fill (cr, theme->accent, 1);
      return TRUE;
    }

  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    if (g_str_equal (id, tetris_upgrade_choices[upgrade].value))
      {
        tetris_draw_emblem (cr, upgrade);
        return TRUE;
      }
  return FALSE;
}

/* The panels beside the well show progress. This adds what a designer watches. */
static void
fill_hud (const PbState *base, gconstpointer body, int seat, PbHud *hud)
{
  const TetrisState *state = (const TetrisState *) base;

  pb_hud_add (hud, _ ("Pieces placed"), "piece", "%d", state->pieces);
  pb_hud_add (hud, _ ("Combo"), "bolt", "×%d", state->combo)->tone = state->combo > 1
                                                                       ? PB_TONE_GOOD
                                                                       : PB_TONE_NONE;
  pb_hud_add (hud, _ ("Fall time"), "clock", _ ("%.0f ms a row"),
              (double) state->fall_period_us / 1000)
    ->is_for_designer = TRUE;
}

/* All stars for a stack in the well's lowest third, and one less for each third above. */
static int
count_stars (const PbState *base, gconstpointer body, int seat)
{
  return 1
         + PB_MAX_STARS * tetris_board_get_top (&((const TetrisState *) base)->board) / TETRIS_ROWS;
}

static gint64
get_score (const PbState *base)
{
  return ((const TetrisState *) base)->score;
}

static const PbCue cues[] = {
  { PB_SOUND_CLICK, TETRIS_EVENT_ROTATED },    { PB_SOUND_WHOOSH, TETRIS_EVENT_HELD },
  { PB_SOUND_TAP, TETRIS_EVENT_LOCKED },       { PB_SOUND_BLAST, TETRIS_EVENT_BLAST },
  { PB_SOUND_CHIME, TETRIS_EVENT_SCORED },     { PB_SOUND_RISE, TETRIS_EVENT_LEVEL_UP },
  { PB_SOUND_POP, TETRIS_EVENT_UPGRADED },     { PB_SOUND_BUMP, TETRIS_EVENT_GAMBLE_LOST },
  { PB_SOUND_ALARM, TETRIS_EVENT_LAST_STAND }, { PB_SOUND_NONE },
};

const PbView rogue_tetris_view = {
  .play_hint = N_ ("Arrows or WASD · Space: drop · P: pause"),

  .get_bounds = get_bounds,
  .draw_level = tetris_draw_sheet,
  .draw_state = tetris_play_draw,
  .draw_icon = draw_icon,
  .describe_cell = tetris_sheet_describe_cell,
  .fill_hud = fill_hud,
  .point = tetris_controls_point,
  .goal = N_ ("Fill rows to clear them, until the goals above the well are met. Each level-up "
              "lets you choose an upgrade. You lose when the stack reaches the top or the "
              "pieces run out."),
  .touch_hint = N_ ("Move, turn and drop the piece with the buttons. Tap a card to choose it."),

  .sound = { .cues = cues },
  .controls = { .keys = tetris_controls,
                .steer = tetris_controls_steer,
                .steers_at_once = TRUE,
                .hint = tetris_controls_hint,
                .fill_buttons = tetris_controls_fill_buttons },
  .setups = { .commands = tetris_setups },
  .rating = { .count_stars = count_stars,
              .is_endless = tetris_level_is_endless,
              .get_score = get_score },
  .compact = { .get_bounds = get_compact_bounds,
               .fill_hud = tetris_panels_fill_hud,
               .point = tetris_controls_point_compact },
};
