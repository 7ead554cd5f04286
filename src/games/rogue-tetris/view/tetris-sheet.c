#include "tetris-sheet.h"

#include "pb-draw-text.h"
#include "pb-layer.h"
#include "tetris-art.h"
#include "tetris-queue.h"

#include <glib/gi18n-lib.h>

#define PANEL_COL (TETRIS_COLS + 1)
#define PANEL_WIDTH 14
#define UPGRADES_ROW 3
#define CURVE_ROW 6
#define CURVE_AREA ((PbArea){ PANEL_COL, CURVE_ROW, PANEL_WIDTH, 6 })
#define CURVE_BOX ((PbRect){ PANEL_COL, CURVE_ROW, PANEL_WIDTH, 6.7 })
#define BAR_WIDTH 2
#define N_BARS (PANEL_WIDTH / BAR_WIDTH)
#define TEXT_SIZE 0.6
#define DIM 0.65
/* With smaller cells, a slot's number cannot be read. */
#define MIN_NUMBERED_PX 10

PbRect
tetris_sheet_get_bounds (const TetrisLevel *level, PbPurpose purpose)
{
  PbArea queue = tetris_queue_get_area (level);

  if (purpose == PB_PURPOSE_THUMBNAIL)
    return pb_area_rect (TETRIS_VISIBLE, 0.3);
  return pb_area_rect ((PbArea){ 0, 0, queue.col + queue.cols, queue.row + queue.rows }, 0.4);
}

/* From @start, which is halfway up the text, made smaller if it is wider than the panel. */
static void
draw_line (cairo_t *cr, const char *text, PbPoint start, double size)
{
  double width = pb_measure_text (text, 1);
  size = MIN (size, PANEL_WIDTH / MAX (width, 1));
  pb_draw_text (cr, text, (PbPoint){ start.x + width * size / 2, start.y }, size);
}

static void
draw_heading (cairo_t *cr, const PbTheme *theme, const char *text, int row)
{
  pb_set_color (cr, theme->ink, DIM);
  draw_line (cr, text, (PbPoint){ PANEL_COL, row + 0.4 }, TEXT_SIZE);
}

static char *
describe_goal (const TetrisLevel *level)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  TetrisGoal goal = level->goal;

  if (tetris_level_is_endless (level) && level->max_pieces > 0)
    return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "None: play ends after %d piece",
                                         "None: play ends after %d pieces", level->max_pieces),
                            level->max_pieces);
  if (tetris_level_is_endless (level))
    return g_strdup (_ ("Endless"));
  if (goal.lines > 0)
    g_ptr_array_add (
      parts, g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d line", "%d lines", goal.lines),
                              goal.lines));
  if (goal.score > 0)
    g_ptr_array_add (
      parts, g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "%d point", "%d points", goal.score),
                              goal.score));
  if (goal.level > 0)
    g_ptr_array_add (parts, g_strdup_printf (_ ("Level %d"), goal.level));
  if (level->max_pieces > 0)
    g_ptr_array_add (parts, g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "within %d piece",
                                                          "within %d pieces", level->max_pieces),
                                             level->max_pieces));
  return g_strjoinv (" · ", (char **) parts->pdata);
}

static void
draw_goal (cairo_t *cr, const PbTheme *theme, const TetrisLevel *level)
{
  g_autofree char *text = describe_goal (level);

  draw_heading (cr, theme, _ ("Goal"), 0);
  pb_set_color (cr, theme->ink, 1);
  draw_line (cr, text, (PbPoint){ PANEL_COL, 1.35 }, 0.85);
}

typedef struct
{
  int length;
  TetrisUpgrade upgrades[TETRIS_N_UPGRADES];
  int counts[TETRIS_N_UPGRADES]; /* by upgrade */
  double pitch;
} Shelf;

static Shelf
fill_shelf (const TetrisLevel *level)
{
  Shelf shelf = { 0 };

  for (guint i = 0; i < level->start_upgrades->len; i++)
    if (shelf.counts[level->start_upgrades->data[i]]++ == 0)
      shelf.upgrades[shelf.length++] = level->start_upgrades->data[i];
  shelf.pitch = MIN (2, (double) PANEL_WIDTH / MAX (shelf.length, 1));
  return shelf;
}

static void
draw_upgrades (cairo_t *cr, const PbTheme *theme, const TetrisLevel *level)
{
  Shelf shelf = fill_shelf (level);
  double side = MIN (1.3, shelf.pitch * 0.9);

  draw_heading (cr, theme, shelf.length > 0 ? _ ("Starting upgrades") : _ ("No starting upgrades"),
                UPGRADES_ROW - 1);
  for (int i = 0; i < shelf.length; i++)
    {
      PbPoint centre = { PANEL_COL + i * shelf.pitch + side / 2, UPGRADES_ROW + 1 };
      g_autofree char *count = g_strdup_printf ("%d", shelf.counts[shelf.upgrades[i]]);

      pb_save_at (cr, centre, side);
      tetris_draw_emblem (cr, shelf.upgrades[i]);
      if (shelf.counts[shelf.upgrades[i]] > 1)
        pb_draw_badge (cr, count, (PbPoint){ 0.42, 0.36 }, 0.28, theme->accent);
      cairo_restore (cr);
    }
}

/* The single lines that give the EXP of @rank, with the starting upgrades; 0 if they give none. */
static gint64
count_singles (const TetrisLevel *level, int rank)
{
  int boost = tetris_level_count_at_start (level, TETRIS_EXP_BOOST)
              * level->upgrades[TETRIS_EXP_BOOST].amount;
  gint64 each = (gint64) level->line_exp[0] * (100 + boost) / 100;

  return each > 0 ? (tetris_level_get_required_exp (level, rank) + each - 1) / each : 0;
}

/* The bars show the first ranks, or spread out so that the last one leads to the goal. */
static int
get_bar_rank (const TetrisLevel *level, int bar)
{
  return 1 + bar * (MAX (level->goal.level - 1, N_BARS) - 1) / (N_BARS - 1);
}

static void
draw_figure (cairo_t *cr, gint64 figure, PbPoint centre)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, figure);

  pb_draw_text (cr, text, centre, MIN (TEXT_SIZE, 2.6 / (double) strlen (text)));
}

typedef struct
{
  gint64 ranks[N_BARS];
  gint64 required[N_BARS];
  gint64 singles[N_BARS];
  gint64 goal_level;
  gboolean singles_give_exp;
  gboolean dark;
} Curve;

static void
draw_bars (cairo_t *cr, gconstpointer key)
{
  const Curve *curve = key;
  const PbTheme *theme = pb_theme_get (curve->dark);
  const double base = CURVE_ROW + 4.2;
  gint64 most = MAX (curve->required[0], curve->required[N_BARS - 1]);

  pb_path_rounded (cr, CURVE_BOX, 0.25);
  pb_fill (cr, theme->board, 1);

  for (int bar = 0; bar < N_BARS; bar++)
    {
      int rank = (int) curve->ranks[bar];
      double height = MAX (0.06, 3.1 * (double) curve->required[bar] / (double) most);
      double x = PANEL_COL + (bar + 0.5) * BAR_WIDTH;
      g_autofree char *name = g_strdup_printf (_ ("Lv %d"), rank + 1);

      pb_path_rounded (cr, (PbRect){ x - 0.65, base - height, 1.3, height },
                       MIN (0.12, height / 2));
      pb_fill (cr, rank + 1 == curve->goal_level ? theme->good : theme->accent, 0.9);
      pb_set_color (cr, theme->ink, 1);
      draw_figure (cr, curve->required[bar], (PbPoint){ x, base - height - 0.45 });
      pb_draw_text (cr, name, (PbPoint){ x, base + 0.5 }, rank < 99 ? 0.55 : 0.42);
      pb_set_color (cr, theme->ink, DIM);
      if (curve->singles[bar] > 0)
        draw_figure (cr, curve->singles[bar], (PbPoint){ x, base + 1.3 });
    }
  pb_draw_text (
    cr, curve->singles_give_exp ? _ ("single lines, about") : _ ("Single lines give no EXP"),
    (PbPoint){ PANEL_COL + PANEL_WIDTH / 2.0, base + 2 }, 0.52);
}

static void
draw_curve (cairo_t *cr, const PbTheme *theme, const TetrisLevel *level)
{
  Curve curve = { .goal_level = level->goal.level,
                  .singles_give_exp = level->line_exp[0] > 0,
                  .dark = theme->dark };

  for (int bar = 0; bar < N_BARS; bar++)
    {
      int rank = get_bar_rank (level, bar);

      curve.ranks[bar] = rank;
      curve.required[bar] = tetris_level_get_required_exp (level, rank);
      curve.singles[bar] = count_singles (level, rank);
    }

  draw_heading (cr, theme, _ ("EXP to reach each level"), CURVE_ROW - 1);
  pb_layer_draw (cr, (PbPoint){ 0, 0 }, CURVE_BOX, draw_bars, &curve, sizeof curve);
}

static gboolean
is_past_limit (const TetrisLevel *level, int slot)
{
  return level->max_pieces > 0 && slot >= level->max_pieces;
}

typedef struct
{
  PbArea area;
  TetrisKind kind;
  int number; /* 0 for none */
  gboolean is_next;
  gboolean is_past_limit;
  gboolean dark;
} Slot;

static void
draw_slot (cairo_t *cr, gconstpointer key)
{
  const Slot *slot = key;
  const PbTheme *theme = pb_theme_get (slot->dark);
  PbRect rect = pb_area_rect (slot->area, -0.07);
  PbPoint centre = { rect.x + rect.width / 2, rect.y + rect.height * 0.63 };
  TetrisKind kind = slot->kind;

  pb_path_rounded (cr, rect, 0.2);
  pb_fill (cr, theme->board, kind != TETRIS_NONE || slot->is_next ? 1 : 0.45);
  if (kind != TETRIS_NONE)
    tetris_draw_piece (cr, kind, centre, 0.42);
  else if (slot->is_next)
    {
      pb_set_color (cr, theme->accent, 1);
      pb_draw_text (cr, "+", centre, 1);
    }

  if (slot->number > 0)
    {
      g_autofree char *number = g_strdup_printf ("%d", slot->number);

      pb_set_color (cr, theme->ink, kind != TETRIS_NONE ? DIM : 0.35);
      pb_draw_text (cr, number, (PbPoint){ centre.x, rect.y + 0.36 }, 0.48);
    }

  if (slot->is_past_limit)
    {
      pb_path_rounded (cr, rect, 0.2);
      pb_fill (cr, theme->backdrop, 0.55);
    }
}

static void
draw_queue (cairo_t *cr, const PbScene *scene, const TetrisLevel *level)
{
  int n_slots = tetris_queue_count_slots (level);
  PbPoint least;
  PbPoint greatest;

  draw_heading (cr, scene->theme,
                tetris_level_draws_pieces (level) ? _ ("Scripted pieces, then random ones")
                                                  : _ ("Scripted pieces, and no others"),
                tetris_queue_get_area (level).row - 1);

  cairo_clip_extents (cr, &least.x, &least.y, &greatest.x, &greatest.y);
  for (int slot = 0; slot < n_slots; slot++)
    {
      PbArea area = tetris_queue_get_slot (level, slot);
      Slot key = {
        .area = area,
        .kind = tetris_queue_get (level, slot),
        .number = scene->cell_px >= MIN_NUMBERED_PX ? slot + 1 : 0,
        .is_next = slot == (int) level->sequence->len,
        .is_past_limit = is_past_limit (level, slot),
        .dark = scene->theme->dark,
      };

      if (area.col + area.cols >= least.x && area.col <= greatest.x
          && area.row + area.rows >= least.y && area.row <= greatest.y)
        pb_layer_draw (cr, (PbPoint){ 0, 0 }, pb_area_rect (area, 0), draw_slot, &key, sizeof key);
    }

  if (level->max_pieces > 0 && level->max_pieces <= n_slots)
    {
      PbArea last = tetris_queue_get_slot (level, level->max_pieces - 1);

      cairo_move_to (cr, last.col + last.cols, last.row + 0.1);
      cairo_rel_line_to (cr, 0, last.rows - 0.2);
      pb_stroke (cr, scene->theme->error, 1, 0.16);
    }
}

void
tetris_draw_sheet (cairo_t *cr, const PbScene *scene)
{
  const TetrisLevel *level = pb_level_get_body (scene->level);

  if (scene->purpose == PB_PURPOSE_THUMBNAIL)
    {
      tetris_draw_well (cr, scene->theme, &level->board);
      return;
    }

  tetris_draw_kept_well (cr, scene->theme);
  tetris_draw_kept_blocks (cr, &level->board);

  draw_goal (cr, scene->theme, level);
  draw_upgrades (cr, scene->theme, level);
  draw_curve (cr, scene->theme, level);
  draw_queue (cr, scene, level);
}

static char *
describe_slot (const TetrisLevel *level, int slot)
{
  TetrisKind kind = tetris_queue_get (level, slot);

  if (kind == TETRIS_NONE)
    return g_strdup (_ ("Paint here to add a piece to the queue"));
  return g_strdup_printf (is_past_limit (level, slot) ? _ ("Piece %d: %c, past the piece limit")
                                                      : _ ("Piece %d: %c. Drag it to reorder"),
                          slot + 1, TETRIS_LETTERS[kind]);
}

static char *
describe_bar (const TetrisLevel *level, int bar)
{
  int rank = get_bar_rank (level, bar);
  gint64 total = 0;

  for (int i = 1; i <= rank; i++)
    total += tetris_level_get_required_exp (level, i);
  return g_strdup_printf (_ ("Level %d takes %.0f EXP, and %.0f from the start"), rank + 1,
                          (double) tetris_level_get_required_exp (level, rank), (double) total);
}

static char *
describe_upgrade (const TetrisLevel *level, int col)
{
  Shelf shelf = fill_shelf (level);
  int index = (int) ((col - PANEL_COL + 0.5) / shelf.pitch);

  return index < shelf.length ? g_strdup (_ (tetris_upgrade_choices[shelf.upgrades[index]].label))
                              : NULL;
}

char *
tetris_sheet_describe_cell (gconstpointer body, PbCell cell)
{
  const TetrisLevel *level = body;
  int slot = tetris_queue_find_slot (level, cell);
  TetrisKind kind;

  if (slot != TETRIS_NO_SLOT)
    return describe_slot (level, slot);
  if (pb_area_contains (CURVE_AREA, cell))
    return describe_bar (level, (cell.col - PANEL_COL) / BAR_WIDTH);
  if (pb_area_contains ((PbArea){ PANEL_COL, UPGRADES_ROW, PANEL_WIDTH, 2 }, cell))
    return describe_upgrade (level, cell.col);
  if (!pb_area_contains (TETRIS_VISIBLE, cell))
    return NULL;

  kind = tetris_board_get (&level->board, cell);
  if (kind == TETRIS_NONE)
    return g_strdup (_ ("Empty"));
  return kind == TETRIS_RUBBLE ? g_strdup (_ ("Rubble"))
                               : g_strdup_printf (_ ("%c block"), TETRIS_LETTERS[kind]);
}
