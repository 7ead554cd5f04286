/* Each figure is drawn on a white square of ten units. */

#include "pb-draw-text.h"
#include "pb-layer.h"
#include "scenes.h"

#define RED 0xe01b24
#define GREEN 0x2ec27e
#define BLUE 0x1c71d8

static void
draw_kept_paths (cairo_t *cr)
{
  cairo_path_t *copy;

  cairo_rectangle (cr, 1, 1, 2, 2);
  pb_fill_preserve (cr, RED, 1);
  /* The path outlives a restore, and keeps the matrix of its time. */
  pb_save_at (cr, (PbPoint){ 6, 2 }, 2);
  pb_path_star (cr, (PbPoint){ 0, 0 }, 5, 0.8, 0.4);
  cairo_restore (cr);
  copy = cairo_copy_path (cr);
  pb_stroke (cr, BLUE, 0.5, 0.4);
  pb_fill (cr, PB_BLACK, 1);

  cairo_translate (cr, 1, 5);
  cairo_append_path (cr, copy);
  cairo_path_destroy (copy);
  cairo_rel_line_to (cr, 2, 3);
  cairo_rel_curve_to (cr, -2, 1, -4, 1, -6, 0);
  pb_stroke (cr, GREEN, 1, 0.2);
}

static void
draw_arcs (cairo_t *cr)
{
  cairo_arc (cr, 2, 2, 1.5, 0, 2);
  cairo_arc (cr, 6, 2, 1.5, 1, -1);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 2, 6, 1.5, -20, -16);
  cairo_arc (cr, 5, 5, 0, 0, 3);
  cairo_arc (cr, 6, 8, 1, 1, 1);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 8, 6, 1, 0, 9);
  pb_stroke (cr, BLUE, 1, 0.2);
}

static void
draw_pens (cairo_t *cr)
{
  for (int style = 0; style < 3; style++)
    {
      cairo_move_to (cr, 1 + 3 * style, 3);
      cairo_rel_line_to (cr, 0.8, -1.5);
      cairo_rel_line_to (cr, 0.8, 1.5);
      cairo_set_line_width (cr, 0.8);
      cairo_set_line_cap (cr, (cairo_line_cap_t) style);
      cairo_set_line_join (cr, (cairo_line_join_t) style);
      pb_set_color (cr, RED, 1);
      cairo_stroke (cr);
    }

  cairo_move_to (cr, 1, 5);
  cairo_line_to (cr, 1, 5);
  pb_stroke (cr, GREEN, 1, 1);
  cairo_rectangle (cr, 3, 4.5, 5, 1);
  pb_stroke (cr, PB_BLACK, 1, 0);

  cairo_translate (cr, 5, 8);
  cairo_rotate (cr, 0.2);
  cairo_scale (cr, 3, 1);
  pb_path_circle (cr, (PbPoint){ 0, 0 }, 1);
  pb_stroke (cr, BLUE, 1, 0.4);
}

static void
draw_dashes (cairo_t *cr)
{
  cairo_save (cr);
  cairo_set_dash (cr, (const double[]){ 1, 0.6, 0.3 }, 3, 0.5);
  cairo_rectangle (cr, 1, 1, 8, 3);
  pb_stroke (cr, RED, 1, 0.2);
  cairo_restore (cr);
  cairo_rectangle (cr, 1, 6, 8, 3);
  pb_stroke (cr, BLUE, 1, 0.2);
}

static void
draw_fill_rules (cairo_t *cr)
{
  for (int rule = 0; rule < 2; rule++)
    {
      cairo_set_fill_rule (cr, (cairo_fill_rule_t) rule);
      cairo_rectangle (cr, 1 + 4.5 * rule, 1, 3, 3);
      cairo_rectangle (cr, 2 + 4.5 * rule, 2, 1, 3);
      pb_fill (cr, GREEN, 0.7);
    }

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int i = 0; i < 20; i++)
    {
      cairo_rectangle (cr, 1 + 0.37 * i, 6, 0.37, 3);
      pb_fill (cr, PB_BLACK, 1);
    }
}

static void
draw_gradients (cairo_t *cr)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (5, 7, 0.5, 5, 7, 3);

  for (int i = 0; i < 2; i++)
    {
      pb_save_at (cr, (PbPoint){ 3 + 4 * i, 2 }, 3);
      cairo_rotate (cr, i);
      pb_path_circle (cr, (PbPoint){ 0, 0 }, 0.5);
      pb_fill_glossy (cr, i == 0 ? RED : BLUE);
      cairo_restore (cr);
    }

  /* A source keeps the matrix of its time, too. */
  cairo_pattern_add_color_stop_rgba (glow, 0, 0, 0.4, 0, 1);
  cairo_pattern_add_color_stop_rgba (glow, 1, 0, 0.4, 0, 0);
  cairo_set_source (cr, glow);
  cairo_pattern_destroy (glow);
  cairo_paint_with_alpha (cr, 0.3);
  cairo_scale (cr, 2, 2);
  cairo_rectangle (cr, 1, 3, 1.5, 1);
  cairo_fill (cr);
  cairo_rectangle (cr, 3, 3, 1.5, 1);
  cairo_set_line_width (cr, 0.3);
  cairo_stroke (cr);
}

static void
draw_clips (cairo_t *cr)
{
  PbPoint from;
  PbPoint to;

  cairo_save (cr);
  pb_path_circle (cr, (PbPoint){ 4, 4 }, 3);
  cairo_clip (cr);
  cairo_save (cr);
  cairo_rectangle (cr, 4, 0, 6, 5);
  cairo_clip (cr);
  cairo_clip_extents (cr, &from.x, &from.y, &to.x, &to.y);
  pb_set_color (cr, RED, 1);
  cairo_paint (cr);
  cairo_restore (cr);
  pb_set_color (cr, BLUE, 0.4);
  cairo_paint (cr);
  cairo_restore (cr);

  cairo_rectangle (cr, from.x + 2, from.y + 4, to.x - from.x, to.y - from.y);
  pb_fill (cr, GREEN, 1);
  /* No path lets nothing through. */
  cairo_clip (cr);
  cairo_paint (cr);
}

static void
draw_discs (cairo_t *cr, gconstpointer key)
{
  pb_path_circle (cr, (PbPoint){ -0.5, 0 }, 1);
  pb_fill (cr, *(const PbColor *) key, 1);
  pb_path_circle (cr, (PbPoint){ 0.5, 0 }, 1);
  pb_stroke (cr, PB_BLACK, 1, 0.5);
}

static void
draw_groups (cairo_t *cr)
{
  cairo_rectangle (cr, 0, 0, 7.5, 10);
  cairo_clip (cr);
  cairo_push_group (cr);
  cairo_translate (cr, 3, 3);
  draw_discs (cr, &(PbColor){ RED });
  cairo_push_group (cr);
  pb_layer_draw (cr, (PbPoint){ 2, 1 }, (PbRect){ -2, -2, 4, 4 }, draw_discs, &(PbColor){ GREEN },
                 sizeof (PbColor));
  cairo_translate (cr, 4, 4);
  draw_discs (cr, &(PbColor){ BLUE });
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.6);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.5);
  pb_path_circle (cr, (PbPoint){ 2, 2 }, 1.2);
  cairo_fill (cr);

  cairo_push_group (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

/* They have more pixels than are kept, so the first are let go before the page has drawn them. */
static void
draw_layers (cairo_t *cr)
{
  for (PbColor i = 0; i < 16; i++)
    pb_layer_draw (cr, (PbPoint){ 2 + 2 * (i & 3), 2 + 2 * (i >> 2) }, (PbRect){ -10, -10, 20, 20 },
                   draw_discs, &(PbColor){ i * 0x100008 }, sizeof (PbColor));
}

static void
draw_texts (cairo_t *cr)
{
  static const PbLabelStyle styles[] = { PB_LABEL_PLAIN, PB_LABEL_CENTRED,
                                         PB_LABEL_RIGHT | PB_LABEL_BOLD };

  pb_draw_shout (cr, "+120", (PbPoint){ 3, 1.5 }, 2, RED, 0.7);
  pb_draw_badge (cr, "42", (PbPoint){ 8, 1.5 }, 1, BLUE);
  pb_set_color (cr, PB_BLACK, 1);
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    pb_draw_label (cr, "Words are wrapped\nin lines", (PbRect){ 2, 3 + 2.3 * i, 4.2, 2.3 }, 0.6,
                   styles[i]);
}

static const struct
{
  const char *name;
  void (*draw) (cairo_t *cr);
} figures[] = {
  { "kept paths", draw_kept_paths },
  { "arcs", draw_arcs },
  { "pens", draw_pens },
  { "dashes", draw_dashes },
  { "fill rules", draw_fill_rules },
  { "gradients", draw_gradients },
  { "clips", draw_clips },
  { "groups", draw_groups },
  { "layers", draw_layers },
  { "texts", draw_texts },
};

const char *
test_name_figure (unsigned int figure)
{
  return figure < G_N_ELEMENTS (figures) ? figures[figure].name : NULL;
}

void
test_draw_figure (cairo_t *cr, unsigned int figure)
{
  pb_set_color (cr, PB_WHITE, 1);
  cairo_paint (cr);
  cairo_scale (cr, TEST_SCENE_SIDE / 10.0, TEST_SCENE_SIDE / 10.0);
  figures[figure].draw (cr);
}
