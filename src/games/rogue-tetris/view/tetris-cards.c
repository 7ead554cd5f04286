/* The cards of a level-up. They lie on whole cells, since hovering is told by the cell. */

#include "pb-draw-text.h"
#include "pb-layer.h"
#include "tetris-art.h"
#include "tetris-play.h"

#include <glib/gi18n-lib.h>

/* High up, so that the foot of the stack stays in sight. */
#define CARD_ROW 1
#define CARD_COLS 10
#define CARD_ROWS 12
/* In the compact layout they lie one under the other. */
#define STRIP_COLS 20
#define STRIP_ROWS 5
#define MARGIN 0.3
#define RADIUS 0.6

/* The key of a layer. */
typedef struct
{
  gboolean dark;
  gboolean is_hovered;
  gboolean is_compact;
  int place;
  TetrisUpgrade upgrade;
  int amount;
  int count;
} Card;

typedef struct
{
  gboolean dark;
  int rank;
  gboolean is_compact;
} Heading;

static const PbRect heading_box = { -8, -1.6, TETRIS_COLS + 16, 2 };
static const PbRect compact_heading_box = { -5, -1.4, TETRIS_COLS + 10, 2 };

static const char *const categories[] = {
  N_ ("Score"), N_ ("Control"), N_ ("Clearing"), N_ ("Survival"), N_ ("Special"),
};

char *
tetris_cards_describe (TetrisUpgrade upgrade, int amount)
{
  switch (upgrade)
    {
    case TETRIS_SCORE_MULTIPLIER:
      return g_strdup_printf (_ ("Lines score %d%% more."), amount);
    case TETRIS_COMBO_BONUS:
      return g_strdup_printf (_ ("Clears in a row score %d more, times the combo."), amount);
    case TETRIS_TETRIS_BONUS:
      return g_strdup_printf (_ ("Four lines at once score %d more."), amount);
    case TETRIS_SLOW_FALL:
      return g_strdup_printf (_ ("Pieces fall %d%% slower."), amount);
    case TETRIS_EXTRA_PREVIEW:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "See %d more piece coming.",
                                           "See %d more pieces coming.", amount),
                              amount);
    case TETRIS_HOLD:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Put a piece aside, %d time a turn.",
                                           "Put a piece aside, %d times a turn.", amount),
                              amount);
    case TETRIS_SWEEPER:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                           "The bottom row goes after every %d line.",
                                           "The bottom row goes after every %d lines.", amount),
                              amount);
    case TETRIS_BOMBS:
      return g_strdup_printf (_ ("One piece in %d is a bomb that blasts 3×3 cells."), amount);
    case TETRIS_EXP_BOOST:
      return g_strdup_printf (_ ("Lines give %d%% more EXP."), amount);
    case TETRIS_LAST_STAND:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                           "Once, %d bottom row goes in place of losing.",
                                           "Once, %d bottom rows go in place of losing.", amount),
                              amount);
    case TETRIS_DECOMPRESS:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE,
                                           "Each level-up takes %d row off the top.",
                                           "Each level-up takes %d rows off the top.", amount),
                              amount);
    case TETRIS_STABILIZE:
      return g_strdup_printf (_ ("A piece has a %d%% chance to fill a hole nearby."), amount);
    case TETRIS_MORE_CHOICES:
      return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Level-ups offer %d card.",
                                           "Level-ups offer %d cards.", amount),
                              amount);
    case TETRIS_GAMBLER:
      return g_strdup_printf (_ ("Later cards: %d%% count twice if they stack, %d%% do nothing."),
                              amount, MIN (TETRIS_GAMBLE_LOSS_PERCENT, 100 - amount));
    case TETRIS_RESHAPE:
      return g_strdup_printf (_ ("Z and S pieces take turns to get rarer, by a weight of %d."),
                              amount);
    default:
      g_return_val_if_reached (NULL);
    }
}

static PbArea
get_area (const TetrisOffer *offer, int place, gboolean is_compact)
{
  if (is_compact)
    return (PbArea){ (TETRIS_COLS - STRIP_COLS) / 2, place * STRIP_ROWS, STRIP_COLS, STRIP_ROWS };
  return (PbArea){ (TETRIS_COLS - offer->length * CARD_COLS) / 2 + place * CARD_COLS, CARD_ROW,
                   CARD_COLS, CARD_ROWS };
}

int
tetris_cards_find (const TetrisOffer *offer, PbCell cell, gboolean is_compact)
{
  for (int place = 0; place < offer->length; place++)
    if (pb_area_contains (get_area (offer, place, is_compact), cell))
      return place;
  return -1;
}

/* Where the parts of a card are. */
typedef struct
{
  PbArea area;
  PbPoint emblem;
  PbRect category;
  PbRect name;
  PbRect sentence;
  PbRect owned;
  PbLabelStyle alignment;
  double text_scale;
} Layout;

static const Layout upright = {
  .area = { 0, 0, CARD_COLS, CARD_ROWS },
  .emblem = { CARD_COLS / 2.0, 2.6 },
  .category = { 0.9, 4.3, CARD_COLS - 1.8, 1 },
  .name = { 0.9, 5.2, CARD_COLS - 1.8, 1.3 },
  .sentence = { 0.9, 6.5, CARD_COLS - 1.8, 3.7 },
  .owned = { 0.9, 10.2, CARD_COLS - 1.8, 1 },
  .alignment = PB_LABEL_CENTRED,
  .text_scale = 1,
};

static const Layout strip = {
  .area = { 0, 0, STRIP_COLS, STRIP_ROWS },
  .emblem = { 2.4, STRIP_ROWS / 2.0 },
  .name = { 4.4, 0.55, 9.8, 1.5 },
  .sentence = { 4.4, 2, 14.8, 2.5 },
  .owned = { 14.4, 0.7, 5, 1.2 },
  .alignment = PB_LABEL_PLAIN,
  .text_scale = 1.12,
};

static void
draw_card (cairo_t *cr, gconstpointer key)
{
  const Card *card = key;
  const PbTheme *theme = pb_theme_get (card->dark);
  PbColor color = tetris_get_upgrade_color (card->upgrade);
  const Layout *layout = card->is_compact ? &strip : &upright;
  PbRect face = pb_area_rect (layout->area, -MARGIN);
  g_autofree char *sentence = tetris_cards_describe (card->upgrade, card->amount);
  g_autofree char *owned = card->count > 0
                             ? g_strdup_printf (_ ("Level %d → %d"), card->count, card->count + 1)
                             : g_strdup (_ ("New"));
  char number[] = { (char) ('1' + card->place), '\0' };

  pb_path_rounded (cr, (PbRect){ face.x, face.y + 0.2, face.width, face.height }, RADIUS);
  pb_fill (cr, PB_BLACK, theme->dark ? 0.45 : 0.16);
  pb_path_rounded (cr, face, RADIUS);
  pb_fill_preserve (cr, pb_color_mix (theme->board, color, card->is_hovered ? 0.16 : 0.03), 1);
  pb_stroke (cr, color, 1, card->is_hovered ? 0.24 : 0.08);

  pb_save_at (cr, layout->emblem, 3);
  tetris_draw_emblem (cr, card->upgrade);
  cairo_restore (cr);

  pb_set_color (cr, pb_color_mix (color, theme->ink, 0.35), 1);
  pb_draw_label (cr, owned, layout->owned, 0.76 * layout->text_scale,
                 PB_LABEL_BOLD | (card->is_compact ? PB_LABEL_RIGHT : PB_LABEL_CENTRED));
  if (!card->is_compact)
    {
      pb_draw_label (cr, _ (categories[card->upgrade / TETRIS_UPGRADES_PER_CATEGORY]),
                     layout->category, 0.72, PB_LABEL_BOLD | PB_LABEL_CENTRED);
      pb_path_rounded (cr, (PbRect){ 0.85, 0.85, 1.3, 1.3 }, 0.3);
      pb_stroke (cr, theme->ink, 0.5, 0.07);
      pb_set_color (cr, theme->ink, 1);
      pb_draw_text (cr, number, (PbPoint){ 1.5, 1.5 }, 0.85);
    }

  pb_set_color (cr, theme->ink, 1);
  pb_draw_label (cr, _ (tetris_upgrade_choices[card->upgrade].label), layout->name,
                 1.02 * layout->text_scale, PB_LABEL_BOLD | layout->alignment);
  pb_draw_label (cr, sentence, layout->sentence, 0.8 * layout->text_scale, layout->alignment);
}

static void
draw_heading (cairo_t *cr, gconstpointer key)
{
  const Heading *heading = key;
  g_autofree char *text = g_strdup_printf (_ ("Level %d! Choose an Upgrade"), heading->rank);

  pb_set_color (cr, pb_theme_get (heading->dark)->ink, 1);
  pb_draw_label (cr, text, heading->is_compact ? compact_heading_box : heading_box, 1.3,
                 PB_LABEL_BOLD | PB_LABEL_CENTRED);
}

void
tetris_cards_draw (cairo_t *cr, const PbScene *scene, const TetrisState *state)
{
  const TetrisLevel *level = pb_level_get_body (scene->level);
  int hovered = scene->hover != NULL
                  ? tetris_cards_find (&state->offer, *scene->hover, scene->is_compact)
                  : -1;
  Heading heading = { scene->theme->dark, state->rank, scene->is_compact };

  pb_set_color (cr, scene->theme->backdrop, scene->is_compact ? 0.8 : 0.6);
  cairo_paint (cr);
  pb_layer_draw (cr, (PbPoint){ 0, -0.6 }, scene->is_compact ? compact_heading_box : heading_box,
                 draw_heading, &heading, sizeof heading);

  for (int place = 0; place < state->offer.length; place++)
    {
      TetrisUpgrade upgrade = state->offer.items[place];
      PbArea area = get_area (&state->offer, place, scene->is_compact);
      Card card = { scene->theme->dark,
                    place == hovered,
                    scene->is_compact,
                    place,
                    upgrade,
                    level->upgrades[upgrade].amount,
                    state->upgrades[upgrade] };

      pb_layer_draw (cr, (PbPoint){ area.col, area.row - (card.is_hovered ? 0.2 : 0) },
                     (PbRect){ 0, 0, area.cols, area.rows }, draw_card, &card, sizeof card);
    }
}
