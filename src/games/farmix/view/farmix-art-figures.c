/* A figure is a list of simple parts, back to front, about one unit wide. */

#include "farmix-art-figures.h"

#include "pb-layer.h"

#include <math.h>

#define INK 0x2a1f1a
#define HURT 0xff3b30
#define SKIN 0xffcfa3
#define HAIR 0x7a4521
#define STRAW 0xffe58a
#define SHIRT 0xe23d32
#define DENIM 0x2c6fd1
#define GREY 0x7f8899
#define SLATE 0x555d6e
#define PALE 0xe6e9ef
#define GLARE 0xffd51e
#define BROWN 0x8a512b
#define UMBER 0x63381c
#define TAN 0xe3b887
#define WOOL 0xfffdf6
#define SOOT 0x4a4247
#define LIME 0x7ed321
#define MOSS 0x3f8f1f
#define WING 0xd8f5a2

typedef enum
{
  END,
  OVAL,  /* around @at, with the radii @to */
  LIMB,  /* a line from @at to @to */
  SPIKE, /* a triangle from its base around @at to its tip at @to */
} Shape;

typedef struct
{
  Shape shape;
  PbColor color;
  PbPoint at;
  PbPoint to;
  double width;
  PbPoint swing;    /* how far a stride moves @to */
  gboolean is_pair; /* it has a mirror image, which swings the other way */
} Part;

static const Part farmer_side[] = {
  { LIMB, 0x1f519c, { 0, 0.24 }, { -0.02, 0.42 }, 0.12, .swing = { -0.14, -0.02 } },
  { LIMB, DENIM, { 0, 0.24 }, { 0.02, 0.42 }, 0.12, .swing = { 0.14, 0 } },
  { OVAL, DENIM, { 0, 0.15 }, .to = { 0.16, 0.18 } },
  { LIMB, SHIRT, { 0, 0.05 }, { 0, 0.2 }, 0.11, .swing = { -0.13, 0 } },
  { OVAL, HAIR, { -0.05, -0.15 }, .to = { 0.14, 0.14 } },
  { OVAL, SKIN, { 0.05, -0.13 }, .to = { 0.15, 0.15 } },
  { OVAL, SKIN, { 0.2, -0.1 }, .to = { 0.04, 0.035 } },
  { OVAL, INK, { 0.11, -0.13 }, .to = { 0.025, 0.035 } },
  { OVAL, STRAW, { 0, -0.34 }, .to = { 0.16, 0.13 } },
  { OVAL, SHIRT, { 0, -0.3 }, .to = { 0.17, 0.06 } },
  { OVAL, STRAW, { 0.02, -0.26 }, .to = { 0.33, 0.055 } },
  { END },
};

static const Part farmer_front[] = {
  { LIMB, DENIM, { 0.08, 0.24 }, { 0.08, 0.4 }, 0.12, { 0, 0.05 }, TRUE },
  { LIMB, SHIRT, { 0.13, 0.05 }, { 0.23, 0.18 }, 0.1, { 0, -0.05 }, TRUE },
  { OVAL, SHIRT, { 0, 0.09 }, .to = { 0.17, 0.12 } },
  { OVAL, DENIM, { 0, 0.2 }, .to = { 0.16, 0.13 } },
  { LIMB, DENIM, { 0.08, 0.02 }, { 0.07, 0.15 }, 0.05, .is_pair = TRUE },
  { OVAL, SKIN, { 0, -0.13 }, .to = { 0.18, 0.16 } },
  { OVAL, INK, { 0.07, -0.12 }, { 0.025, 0.035 }, .is_pair = TRUE },
  { OVAL, 0xf59585, { 0.12, -0.06 }, { 0.035, 0.025 }, .is_pair = TRUE },
  { OVAL, STRAW, { 0, -0.35 }, .to = { 0.16, 0.13 } },
  { OVAL, SHIRT, { 0, -0.31 }, .to = { 0.17, 0.06 } },
  { OVAL, STRAW, { 0, -0.26 }, .to = { 0.34, 0.06 } },
  { END },
};

static const Part farmer_back[] = {
  { LIMB, DENIM, { 0.08, 0.24 }, { 0.08, 0.4 }, 0.12, { 0, 0.05 }, TRUE },
  { LIMB, SHIRT, { 0.13, 0.05 }, { 0.23, 0.18 }, 0.1, { 0, -0.05 }, TRUE },
  { OVAL, SHIRT, { 0, 0.09 }, .to = { 0.17, 0.12 } },
  { OVAL, DENIM, { 0, 0.23 }, .to = { 0.16, 0.1 } },
  { LIMB, DENIM, { 0.09, 0.02 }, { -0.07, 0.18 }, 0.05, .is_pair = TRUE },
  { OVAL, HAIR, { 0, -0.13 }, .to = { 0.17, 0.15 } },
  { OVAL, STRAW, { 0, -0.24 }, .to = { 0.34, 0.1 } },
  { OVAL, SHIRT, { 0, -0.29 }, .to = { 0.17, 0.08 } },
  { OVAL, STRAW, { 0, -0.36 }, .to = { 0.155, 0.11 } },
  { END },
};

static const Part wolf_side[] = {
  { LIMB, SLATE, { -0.2, 0.1 }, { -0.17, 0.35 }, 0.07, .swing = { -0.09, 0 } },
  { LIMB, SLATE, { 0.1, 0.1 }, { 0.07, 0.35 }, 0.07, .swing = { 0.09, 0 } },
  { LIMB, SLATE, { -0.29, 0 }, { -0.41, -0.1 }, 0.13, .swing = { 0, 0.03 } },
  { SPIKE, PALE, { -0.42, -0.11 }, { -0.5, -0.25 }, 0.12, .swing = { 0, 0.03 } },
  { LIMB, GREY, { -0.22, 0.1 }, { -0.26, 0.36 }, 0.08, .swing = { 0.09, 0 } },
  { LIMB, GREY, { 0.12, 0.1 }, { 0.16, 0.36 }, 0.08, .swing = { -0.09, 0 } },
  { OVAL, GREY, { -0.07, 0.05 }, .to = { 0.26, 0.14 } },
  { OVAL, SLATE, { -0.08, -0.03 }, .to = { 0.19, 0.06 } },
  { OVAL, GREY, { 0.11, 0.01 }, .to = { 0.14, 0.19 } },
  { SPIKE, PALE, { 0.18, -0.03 }, { 0.19, 0.2 }, .width = 0.16 },
  { SPIKE, SLATE, { 0.24, -0.2 }, { 0.25, -0.4 }, .width = 0.13 },
  { SPIKE, PALE, { 0.25, -0.06 }, { 0.44, -0.01 }, .width = 0.09 },
  { OVAL, GREY, { 0.2, -0.14 }, .to = { 0.14, 0.12 } },
  { SPIKE, GREY, { 0.14, -0.2 }, { 0.11, -0.41 }, .width = 0.14 },
  { LIMB, GREY, { 0.28, -0.13 }, { 0.43, -0.11 }, .width = 0.09 },
  { OVAL, INK, { 0.47, -0.125 }, .to = { 0.03, 0.03 } },
  { OVAL, GLARE, { 0.26, -0.17 }, .to = { 0.035, 0.027 } },
  { LIMB, INK, { 0.22, -0.21 }, { 0.3, -0.18 }, .width = 0.022 },
  { END },
};

static const Part wolf_front[] = {
  { LIMB, SLATE, { 0.08, -0.1 }, { 0.28, -0.24 }, 0.12, .swing = { 0.03, 0.03 } },
  { LIMB, SLATE, { 0.16, 0.1 }, { 0.19, 0.31 }, 0.08, { 0, -0.04 }, TRUE },
  { OVAL, GREY, { 0, 0.08 }, .to = { 0.2, 0.21 } },
  { LIMB, GREY, { 0.09, 0.2 }, { 0.09, 0.39 }, 0.09, { 0, 0.04 }, TRUE },
  { SPIKE, PALE, { 0, 0.03 }, { 0, 0.3 }, .width = 0.24 },
  { SPIKE, SLATE, { 0.11, -0.21 }, { 0.19, -0.45 }, 0.17, .is_pair = TRUE },
  { SPIKE, PALE, { 0.1, -0.08 }, { 0.29, -0.02 }, 0.2, .is_pair = TRUE },
  { OVAL, GREY, { 0, -0.13 }, .to = { 0.19, 0.16 } },
  { OVAL, SLATE, { 0, -0.17 }, .to = { 0.04, 0.12 } },
  { OVAL, PALE, { 0, 0 }, .to = { 0.08, 0.09 } },
  { OVAL, INK, { 0, 0.01 }, .to = { 0.042, 0.032 } },
  { OVAL, GLARE, { 0.09, -0.13 }, { 0.04, 0.03 }, .is_pair = TRUE },
  { LIMB, INK, { 0.045, -0.135 }, { 0.135, -0.18 }, 0.024, .is_pair = TRUE },
  { END },
};

static const Part wolf_back[] = {
  { SPIKE, SLATE, { 0.1, -0.24 }, { 0.17, -0.47 }, 0.16, .is_pair = TRUE },
  { SPIKE, PALE, { 0.08, -0.15 }, { 0.26, -0.1 }, 0.17, .is_pair = TRUE },
  { OVAL, GREY, { 0, -0.19 }, .to = { 0.17, 0.14 } },
  { LIMB, SLATE, { 0.15, 0 }, { 0.2, 0.2 }, 0.08, { 0, -0.04 }, TRUE },
  { LIMB, GREY, { 0.11, 0.2 }, { 0.13, 0.38 }, 0.09, { 0, 0.04 }, TRUE },
  { OVAL, GREY, { 0, 0.07 }, .to = { 0.19, 0.23 } },
  { OVAL, SLATE, { 0, -0.04 }, .to = { 0.08, 0.17 } },
  { SPIKE, PALE, { 0, 0.33 }, { 0, 0.49 }, 0.12, .swing = { 0.06, 0 } },
  { LIMB, SLATE, { 0, 0.16 }, { 0, 0.3 }, 0.13, .swing = { 0.02, 0 } },
  { END },
};

static const Part bear_side[] = {
  { LIMB, UMBER, { -0.2, 0.15 }, { -0.17, 0.33 }, 0.15, .swing = { -0.08, 0 } },
  { LIMB, UMBER, { 0.1, 0.15 }, { 0.07, 0.33 }, 0.15, .swing = { 0.08, 0 } },
  { OVAL, UMBER, { -0.41, -0.04 }, .to = { 0.055, 0.055 } },
  { LIMB, BROWN, { -0.25, 0.15 }, { -0.28, 0.34 }, 0.16, .swing = { 0.08, 0 } },
  { LIMB, BROWN, { 0.12, 0.15 }, { 0.16, 0.34 }, 0.16, .swing = { -0.08, 0 } },
  { OVAL, BROWN, { -0.08, 0.02 }, .to = { 0.33, 0.25 } },
  { OVAL, UMBER, { 0.29, -0.26 }, .to = { 0.065, 0.07 } },
  { OVAL, 0x9c6035, { 0.22, -0.09 }, .to = { 0.19, 0.18 } },
  { OVAL, BROWN, { 0.12, -0.27 }, .to = { 0.08, 0.08 } },
  { OVAL, TAN, { 0.12, -0.27 }, .to = { 0.04, 0.04 } },
  { OVAL, TAN, { 0.38, -0.03 }, .to = { 0.1, 0.075 } },
  { OVAL, INK, { 0.45, -0.06 }, .to = { 0.04, 0.035 } },
  { OVAL, INK, { 0.28, -0.13 }, .to = { 0.028, 0.032 } },
  { END },
};

static const Part bear_front[] = {
  { OVAL, BROWN, { 0, 0.1 }, .to = { 0.3, 0.26 } },
  { LIMB, UMBER, { 0.17, 0.2 }, { 0.17, 0.34 }, 0.17, { 0, 0.05 }, TRUE },
  { OVAL, BROWN, { 0.19, -0.3 }, { 0.09, 0.09 }, .is_pair = TRUE },
  { OVAL, TAN, { 0.19, -0.3 }, { 0.045, 0.045 }, .is_pair = TRUE },
  { OVAL, 0x9c6035, { 0, -0.11 }, .to = { 0.25, 0.22 } },
  { OVAL, TAN, { 0, -0.01 }, .to = { 0.12, 0.095 } },
  { OVAL, INK, { 0, -0.04 }, .to = { 0.055, 0.04 } },
  { OVAL, INK, { 0.1, -0.15 }, { 0.03, 0.035 }, .is_pair = TRUE },
  { END },
};

static const Part bear_back[] = {
  { OVAL, UMBER, { 0.18, -0.33 }, { 0.09, 0.09 }, .is_pair = TRUE },
  { OVAL, 0x9c6035, { 0, -0.17 }, .to = { 0.23, 0.2 } },
  { LIMB, UMBER, { 0.17, 0.2 }, { 0.17, 0.35 }, 0.17, { 0, 0.05 }, TRUE },
  { OVAL, BROWN, { 0, 0.09 }, .to = { 0.3, 0.26 } },
  { OVAL, TAN, { 0, 0.2 }, .to = { 0.06, 0.055 } },
  { END },
};

static const Part sheep_side[] = {
  { LIMB, SOOT, { -0.19, 0.15 }, { -0.19, 0.36 }, .width = 0.08 },
  { LIMB, SOOT, { 0.09, 0.15 }, { 0.09, 0.36 }, .width = 0.08 },
  { OVAL, 0xe4dfd3, { -0.18, 0.11 }, .to = { 0.15, 0.14 } },
  { OVAL, 0xe4dfd3, { 0.04, 0.12 }, .to = { 0.16, 0.14 } },
  { OVAL, WOOL, { -0.3, -0.02 }, .to = { 0.14, 0.14 } },
  { OVAL, WOOL, { -0.18, -0.14 }, .to = { 0.14, 0.14 } },
  { OVAL, WOOL, { 0.02, -0.15 }, .to = { 0.15, 0.14 } },
  { OVAL, WOOL, { -0.04, 0 }, .to = { 0.28, 0.18 } },
  { LIMB, SOOT, { 0.12, -0.07 }, { 0.44, -0.09 }, .width = 0.07 },
  { OVAL, SOOT, { 0.28, -0.02 }, .to = { 0.125, 0.16 } },
  { OVAL, WOOL, { 0.27, -0.18 }, .to = { 0.11, 0.075 } },
  { OVAL, WOOL, { 0.24, -0.03 }, .to = { 0.026, 0.03 } },
  { OVAL, WOOL, { 0.34, -0.03 }, .to = { 0.026, 0.03 } },
  { END },
};

/* From above, heading up. */
static const Part locust_top[] = {
  { LIMB, MOSS, { 0.04, -0.33 }, { 0.17, -0.49 }, 0.025, .is_pair = TRUE },
  { LIMB, MOSS, { 0.06, -0.14 }, { 0.24, -0.22 }, 0.04, { 0, 0.06 }, TRUE },
  { LIMB, MOSS, { 0.31, -0.01 }, { 0.28, 0.4 }, 0.04, { 0.04, -0.05 }, TRUE },
  { LIMB, LIME, { 0.08, 0.12 }, { 0.3, -0.01 }, 0.09, .is_pair = TRUE },
  { OVAL, MOSS, { 0, 0.12 }, .to = { 0.11, 0.32 } },
  { LIMB, WING, { 0.04, -0.04 }, { 0.075, 0.32 }, 0.075, { 0.04, 0 }, TRUE },
  { OVAL, LIME, { 0, -0.1 }, .to = { 0.12, 0.11 } },
  { OVAL, LIME, { 0, -0.27 }, .to = { 0.11, 0.1 } },
  { OVAL, SHIRT, { 0.085, -0.29 }, { 0.045, 0.05 }, .is_pair = TRUE },
  { END },
};

/* Left is the mirror image of right. */
static const Part *const figures[][FARMIX_N_WAYS] = {
  [FARMIX_FIGURE_FARMER] = { farmer_back, farmer_side, farmer_front, farmer_side },
  [FARMIX_FIGURE_WOLF] = { wolf_back, wolf_side, wolf_front, wolf_side },
  [FARMIX_FIGURE_BEAR] = { bear_back, bear_side, bear_front, bear_side },
  [FARMIX_FIGURE_SHEEP] = { sheep_side, sheep_side, sheep_side, sheep_side },
  [FARMIX_FIGURE_LOCUST] = { locust_top, locust_top, locust_top, locust_top },
};

static void
path_part (cairo_t *cr, const Part *part, int side, double stride)
{
  PbPoint at = part->at;
  PbPoint to = { part->to.x + part->swing.x * stride * side,
                 part->to.y + part->swing.y * stride * side };
  double length = hypot (to.x - at.x, to.y - at.y);
  double half = part->width / 2;

  cairo_save (cr);
  cairo_scale (cr, side, 1);
  cairo_translate (cr, at.x, at.y);
  if (part->shape == OVAL)
    {
      cairo_scale (cr, to.x, to.y);
      pb_path_circle (cr, (PbPoint){ 0, 0 }, 1);
    }
  else
    {
      cairo_rotate (cr, atan2 (to.y - at.y, to.x - at.x));
      if (part->shape == LIMB)
        pb_path_rounded (cr, (PbRect){ -half, -half, length + part->width, part->width }, half);
      else
        {
          cairo_move_to (cr, 0, -half);
          cairo_line_to (cr, length, 0);
          cairo_line_to (cr, 0, half);
          cairo_close_path (cr);
        }
    }
  cairo_restore (cr);
}

static void
path_parts (cairo_t *cr, const Part *part, double stride)
{
  path_part (cr, part, 1, stride);
  if (part->is_pair)
    path_part (cr, part, -1, stride);
}

void
farmix_figure_draw (cairo_t *cr, const FarmixPose *pose)
{
  static const double strides[FARMIX_WALK_FRAMES] = { 0, 1, 0, -1 };
  const Part *parts = figures[pose->figure][pose->facing];
  double stride = strides[pose->frame];

  cairo_save (cr);
  cairo_scale (cr, pose->size, pose->size);
  if (pose->figure == FARMIX_FIGURE_LOCUST)
    cairo_rotate (cr, pose->facing * G_PI_2);
  else
    {
      cairo_scale (cr, pose->facing == FARMIX_LEFT ? -1 : 1, 1);
      cairo_translate (cr, 0, -0.025 * fabs (stride));
    }

  /* The outline goes first, so that only the silhouette keeps it. */
  for (const Part *part = parts; part->shape != END; part++)
    path_parts (cr, part, stride);
  pb_stroke (cr, INK, 1, 0.06);

  for (const Part *part = parts; part->shape != END; part++)
    {
      path_parts (cr, part, stride);
      pb_fill (cr, pb_color_mix (part->color, HURT, pose->look == FARMIX_LOOK_HURT ? 0.55 : 0), 1);
    }
  cairo_restore (cr);
}

static void
draw_with_shadow (cairo_t *cr, gconstpointer key)
{
  const FarmixPose *pose = key;

  if (pose->figure != FARMIX_FIGURE_LOCUST)
    {
      cairo_save (cr);
      cairo_scale (cr, pose->size, pose->size * 0.3);
      pb_path_circle (cr, (PbPoint){ 0, 1.35 }, 0.36);
      cairo_restore (cr);
      pb_fill (cr, PB_BLACK, 0.22);
    }
  cairo_push_group (cr);
  farmix_figure_draw (cr, pose);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, pose->look == FARMIX_LOOK_FAINT ? 0.35 : 1);
}

void
farmix_figure_place (cairo_t *cr, const FarmixPose *pose, PbPoint centre)
{
  pb_layer_draw (cr, centre, pb_area_rect ((PbArea){ 0 }, pose->size * 0.58), draw_with_shadow,
                 pose, sizeof *pose);
}
