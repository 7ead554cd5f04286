/* What stands beside the well. The structs here are the keys of layers, and have no padding. */

#include "pb-draw-text.h"
#include "pb-layer.h"
#include "tetris-art.h"
#include "tetris-play.h"

#include <glib/gi18n-lib.h>

#define WIDE 9.2
#define NARROW 4.6
#define GAP 0.6
#define PAD 0.5
#define TOP (-0.1)
#define FULL_HEIGHT (TETRIS_ROWS - 2 * TOP)
#define TITLE_HEIGHT 1.6
#define TEXT_SIZE 0.76

#define GAUGES_X (-2 * GAP - NARROW - WIDE)
#define HOLD_X (-GAP - NARROW)
#define NEXT_X (TETRIS_COLS + GAP)
#define UPGRADES_X (NEXT_X + NARROW + GAP)

#define GAUGE_HEIGHT 3.4
#define SLOT_HEIGHT 2.6
#define LINE_HEIGHT 1.22
#define EMBLEMS_Y (TOP + TITLE_HEIGHT + SLOT_HEIGHT + GAP)
#define EMBLEM_SIDE 1.8
#define NO_BAR (-1.0)
#define FEW_PIECES 3

typedef struct
{
  gboolean dark;
  PbColor color;
  double filled; /* from 0 to 1, or NO_BAR */
  char title[64];
  char text[64];
} Gauge;

typedef struct
{
  gboolean dark;
  gboolean is_locked;
  gboolean is_spent;
  TetrisKind kind;
} HoldBox;

typedef struct
{
  gboolean dark;
  int length;
  TetrisKind kinds[TETRIS_MAX_PREVIEWS];
} NextBox;

typedef struct
{
  gboolean dark;
  int stands_made;
  int counts[TETRIS_N_UPGRADES];
} UpgradeList;

static void
draw_panel (cairo_t *cr, const PbTheme *theme, const char *title, double width, double height)
{
  pb_path_rounded (cr, (PbRect){ 0, 0.05, width, height }, 0.35);
  pb_fill (cr, PB_BLACK, theme->dark ? 0.35 : 0.1);
  pb_path_rounded (cr, (PbRect){ 0, 0, width, height }, 0.35);
  pb_fill (cr, theme->board, 1);
  pb_set_color (cr, theme->ink, 0.7);
  pb_draw_label (cr, title, (PbRect){ PAD, 0.3, width - 2 * PAD, 1 }, TEXT_SIZE, PB_LABEL_BOLD);
}

static void
draw_gauge (cairo_t *cr, gconstpointer key)
{
  const Gauge *gauge = key;
  const PbTheme *theme = pb_theme_get (gauge->dark);
  gboolean has_bar = gauge->filled >= 0;
  PbRect bar = { PAD, GAUGE_HEIGHT - 0.8, WIDE - 2 * PAD, 0.4 };

  draw_panel (cr, theme, gauge->title, WIDE, GAUGE_HEIGHT);
  pb_set_color (cr, has_bar ? theme->ink : gauge->color, 1);
  pb_draw_label (cr, gauge->text, (PbRect){ PAD, 1.3, bar.width, has_bar ? 1.2 : 1.7 },
                 has_bar ? 0.95 : 1.4, PB_LABEL_BOLD);
  if (!has_bar)
    return;

  pb_path_rounded (cr, bar, bar.height / 2);
  pb_fill (cr, theme->grid, 0.5);
  if (gauge->filled > 0)
    {
      bar.width = MAX (bar.width * gauge->filled, bar.height);
      pb_path_rounded (cr, bar, bar.height / 2);
      pb_fill (cr, gauge->color, 1);
    }
}

static void
format_count (char *text, gsize size, gint64 value, gint64 target)
{
  if (target > 0)
    g_snprintf (text, size, "%" G_GINT64_FORMAT " / %" G_GINT64_FORMAT, value, target);
  else
    g_snprintf (text, size, "%" G_GINT64_FORMAT, value);
}

/* Draws the next gauge down from @at. It counts towards @target unless that is 0. */
static void
add_gauge (cairo_t *cr,
           const PbTheme *theme,
           PbPoint *at,
           const char *title,
           PbColor color,
           gint64 value,
           gint64 target)
{
  Gauge gauge = { theme->dark, color,
                  target > 0 ? MIN ((double) value / (double) target, 1) : NO_BAR };
  g_strlcpy (gauge.title, title, sizeof gauge.title);
  format_count (gauge.text, sizeof gauge.text, value, target);

  pb_layer_draw (cr, *at, (PbRect){ 0, 0, WIDE, GAUGE_HEIGHT + 0.1 }, draw_gauge, &gauge,
                 sizeof gauge);
  at->y += (FULL_HEIGHT - GAUGE_HEIGHT) / 4;
}

static void
draw_gauges (cairo_t *cr, const PbTheme *theme, const TetrisState *state, const TetrisLevel *level)
{
  const TetrisGoal *goal = &level->goal;
  g_autofree char *rank = g_strdup_printf (_ ("Level %d · EXP"), state->rank);
  int pieces_left = level->max_pieces - state->pieces;
  PbPoint at = { GAUGES_X, TOP };

  add_gauge (cr, theme, &at, rank, theme->accent, state->exp,
             tetris_level_get_required_exp (level, state->rank));
  add_gauge (cr, theme, &at, goal->score > 0 ? _ ("Goal: Score") : _ ("Score"),
             goal->score > 0 ? theme->good : theme->ink, state->score, goal->score);
  add_gauge (cr, theme, &at, goal->lines > 0 ? _ ("Goal: Lines") : _ ("Lines"),
             goal->lines > 0 ? theme->good : theme->ink, state->lines, goal->lines);
  if (goal->level > 0)
    add_gauge (cr, theme, &at, _ ("Goal: Level"), theme->good, state->rank, goal->level);
  if (level->max_pieces > 0)
    add_gauge (cr, theme, &at, _ ("Pieces Left"),
               pieces_left <= FEW_PIECES ? theme->error : theme->ink, pieces_left, 0);
}

static void
draw_padlock (cairo_t *cr, const PbTheme *theme, PbPoint centre)
{
  PbColor color = pb_color_mix (theme->board, theme->ink, 0.4);

  cairo_move_to (cr, centre.x - 0.3, centre.y);
  cairo_arc (cr, centre.x, centre.y - 0.35, 0.3, G_PI, 0);
  cairo_line_to (cr, centre.x + 0.3, centre.y);
  pb_stroke (cr, color, 1, 0.15);
  pb_path_rounded (cr, (PbRect){ centre.x - 0.52, centre.y - 0.15, 1.04, 0.8 }, 0.14);
  pb_fill (cr, color, 1);
}

static void
draw_hold_box (cairo_t *cr, gconstpointer key)
{
  const HoldBox *box = key;
  const PbTheme *theme = pb_theme_get (box->dark);
  PbPoint centre = { NARROW / 2, TITLE_HEIGHT + SLOT_HEIGHT / 2 - 0.2 };

  draw_panel (cr, theme, _ ("Hold"), NARROW, TITLE_HEIGHT + SLOT_HEIGHT);
  if (box->is_locked)
    {
      draw_padlock (cr, theme, (PbPoint){ centre.x, centre.y - 0.45 });
      pb_set_color (cr, theme->ink, 0.65);
      pb_draw_label (cr, _ ("Locked"), (PbRect){ PAD, centre.y + 0.3, NARROW - 2 * PAD, 1 }, 0.7,
                     PB_LABEL_CENTRED);
      return;
    }

  tetris_draw_piece (cr, box->kind, centre, 0.9);
  if (box->is_spent)
    {
      cairo_rectangle (cr, 0.2, centre.y - 1, NARROW - 0.4, 2);
      pb_fill (cr, theme->board, 0.6);
    }
}

static void
draw_next_box (cairo_t *cr, gconstpointer key)
{
  const NextBox *box = key;

  draw_panel (cr, pb_theme_get (box->dark), _ ("Next"), NARROW,
              TITLE_HEIGHT + SLOT_HEIGHT * MAX (box->length, 1));
  for (int i = 0; i < box->length; i++)
    tetris_draw_piece (cr, box->kinds[i],
                       (PbPoint){ NARROW / 2, TITLE_HEIGHT + SLOT_HEIGHT * (i + 0.5) - 0.2 },
                       i == 0 ? 0.9 : 0.75);
}

static void
draw_upgrade_list (cairo_t *cr, gconstpointer key)
{
  const UpgradeList *list = key;
  const PbTheme *theme = pb_theme_get (list->dark);
  int n_lines = 0;

  draw_panel (cr, theme, _ ("Upgrades"), WIDE, FULL_HEIGHT);
  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    {
      gboolean is_used = upgrade == TETRIS_LAST_STAND && list->stands_made >= list->counts[upgrade];
      double y = TITLE_HEIGHT + n_lines * LINE_HEIGHT;
      char count[16];

      if (list->counts[upgrade] == 0)
        continue;

      pb_save_at (cr, (PbPoint){ PAD + 0.5, y + LINE_HEIGHT / 2 }, 1.08);
      tetris_draw_emblem (cr, upgrade);
      cairo_restore (cr);

      g_snprintf (count, sizeof count, "%d", list->counts[upgrade]);
      pb_set_color (cr, theme->ink, is_used ? 0.55 : 1);
      pb_draw_label (cr, _ (tetris_upgrade_choices[upgrade].label),
                     (PbRect){ PAD + 1.35, y, WIDE - 2 * PAD - (is_used ? 3.4 : 2.3), LINE_HEIGHT },
                     TEXT_SIZE, PB_LABEL_PLAIN);
      pb_draw_label (cr, is_used ? _ ("used") : count,
                     (PbRect){ WIDE - PAD - 2, y, 2, LINE_HEIGHT }, TEXT_SIZE,
                     PB_LABEL_BOLD | PB_LABEL_RIGHT);
      n_lines++;
    }

  if (n_lines == 0)
    {
      pb_set_color (cr, theme->ink, 0.65);
      pb_draw_label (cr, _ ("Lines give EXP, and each new level an upgrade."),
                     (PbRect){ 1, 0, WIDE - 2, FULL_HEIGHT }, TEXT_SIZE, PB_LABEL_CENTRED);
    }
}

/* Two to a row. */
static PbRect
locate_emblem (int place)
{
  int row = place / 2;

  return (PbRect){ PAD + place % 2 * EMBLEM_SIDE, PAD + row * EMBLEM_SIDE, EMBLEM_SIDE,
                   EMBLEM_SIDE };
}

static void
draw_emblems (cairo_t *cr, gconstpointer key)
{
  const UpgradeList *list = key;
  const PbTheme *theme = pb_theme_get (list->dark);
  int n_emblems = 0;
  PbRect last;

  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    n_emblems += list->counts[upgrade] > 0;
  if (n_emblems == 0)
    return;

  last = locate_emblem (n_emblems - 1);
  draw_panel (cr, theme, "", NARROW, last.y + last.height + PAD);
  for (int upgrade = 0, place = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    if (list->counts[upgrade] > 0)
      {
        PbRect box = locate_emblem (place++);
        int n_left = list->counts[upgrade] - (upgrade == TETRIS_LAST_STAND ? list->stands_made : 0);
        char count[16];

        pb_save_at (cr, (PbPoint){ box.x + EMBLEM_SIDE / 2, box.y + EMBLEM_SIDE / 2 }, 1.55);
        tetris_draw_emblem (cr, upgrade);
        cairo_restore (cr);

        g_snprintf (count, sizeof count, "%d", MAX (n_left, 0));
        if (n_left != 1)
          pb_draw_badge (cr, count, (PbPoint){ box.x + 1.45, box.y + 1.4 }, 0.45, theme->accent);
      }
}

PbRect
tetris_panels_locate_upgrade (const TetrisState *state, TetrisUpgrade upgrade, gboolean is_compact)
{
  int line = 0;
  PbRect emblem;

  for (TetrisUpgrade above = 0; above < upgrade; above++)
    line += state->upgrades[above] > 0;

  emblem = locate_emblem (line);
  if (is_compact)
    return (PbRect){ HOLD_X + emblem.x, EMBLEMS_Y + emblem.y, emblem.width, emblem.height };
  return (PbRect){ UPGRADES_X + PAD / 2, TOP + TITLE_HEIGHT + line * LINE_HEIGHT, WIDE - PAD,
                   LINE_HEIGHT };
}

/* It counts towards @target unless that is 0. */
static void
add_count (PbHud *hud, const char *label, const char *icon, gint64 value, gint64 target)
{
  PbHudItem *item = pb_hud_add (hud, label, icon, "%s", "");

  format_count (item->text, sizeof item->text, value, target);
  item->has_meter = target > 0;
  item->meter = target > 0 ? MIN ((double) value / (double) target, 1) : 0;
  item->tone = item->meter >= 1 ? PB_TONE_GOOD : PB_TONE_NONE;
}

void
tetris_panels_fill_hud (const PbState *base, gconstpointer body, int seat, PbHud *hud)
{
  const TetrisState *state = (const TetrisState *) base;
  const TetrisLevel *level = body;
  const TetrisGoal *goal = &level->goal;
  int pieces_left = level->max_pieces - state->pieces;
  PbHudItem *rank;

  add_count (hud, goal->level > 0 ? _ ("Goal: Level") : _ ("Level"),
             tetris_upgrade_choices[TETRIS_EXP_BOOST].value, state->rank, goal->level);
  rank = &hud->items[hud->length - 1];
  rank->has_meter = TRUE;
  rank->meter = (double) state->exp / (double) tetris_level_get_required_exp (level, state->rank);

  add_count (hud, goal->score > 0 ? _ ("Goal: Score") : _ ("Score"),
             tetris_upgrade_choices[TETRIS_SCORE_MULTIPLIER].value, state->score, goal->score);
  add_count (hud, goal->lines > 0 ? _ ("Goal: Lines") : _ ("Lines"), "lines", state->lines,
             goal->lines);
  if (level->max_pieces > 0)
    pb_hud_add (hud, _ ("Pieces Left"), "piece", "%d", pieces_left)->tone =
      pieces_left <= FEW_PIECES ? PB_TONE_BAD : PB_TONE_NONE;
}

void
tetris_panels_draw (cairo_t *cr, const PbScene *scene, const TetrisState *state)
{
  const TetrisLevel *level = pb_level_get_body (scene->level);
  gboolean dark = scene->theme->dark;
  HoldBox hold = { dark, state->upgrades[TETRIS_HOLD] == 0, !tetris_can_hold (state, level),
                   state->held };
  NextBox next = { dark };
  UpgradeList list = { dark, state->stands_made };

  next.length = tetris_get_previews (state, level, next.kinds);
  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    list.counts[upgrade] = state->upgrades[upgrade];

  pb_layer_draw (cr, (PbPoint){ HOLD_X, TOP },
                 (PbRect){ 0, 0, NARROW, TITLE_HEIGHT + SLOT_HEIGHT + 0.1 }, draw_hold_box, &hold,
                 sizeof hold);
  pb_layer_draw (cr, (PbPoint){ NEXT_X, TOP },
                 (PbRect){ 0, 0, NARROW, TITLE_HEIGHT + SLOT_HEIGHT * MAX (next.length, 1) + 0.1 },
                 draw_next_box, &next, sizeof next);
  if (scene->is_compact)
    {
      pb_layer_draw (cr, (PbPoint){ HOLD_X, EMBLEMS_Y },
                     (PbRect){ 0, 0, NARROW, TETRIS_ROWS + 0.3 - EMBLEMS_Y }, draw_emblems, &list,
                     sizeof list);
      return;
    }

  draw_gauges (cr, scene->theme, state, level);
  pb_layer_draw (cr, (PbPoint){ UPGRADES_X, TOP }, (PbRect){ 0, 0, WIDE, FULL_HEIGHT + 0.1 },
                 draw_upgrade_list, &list, sizeof list);
}
