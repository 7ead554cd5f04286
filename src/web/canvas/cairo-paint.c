#include "pb-cairo.h"

/* How many half widths a corner may stand out. Cairo and the canvas have the same. */
#define MITER_LIMIT 10

/* Returns whether any of @box shows. */
static gboolean
ink (cairo_t *cr, PbBox box, double margin)
{
  box = (PbBox){ box.left - margin, box.top - margin, box.right + margin, box.bottom + margin };
  box = pb_box_intersect (box, cr->state.clip);
  if (pb_box_is_empty (box) || cr->state.source.alpha == 0)
    return FALSE;

  cr->inked = pb_box_unite (cr->inked, box);
  return TRUE;
}

static void
select_transform (const cairo_matrix_t *matrix)
{
  PB_COMMANDS_ADD (PB_COMMAND_TRANSFORM, matrix->xx, matrix->yx, matrix->xy, matrix->yy, matrix->x0,
                   matrix->y0);
}

/* A canvas always smooths edges, but has nothing to smooth on one that lies between pixels. */
static gboolean
snaps_to_pixels (cairo_t *cr)
{
  return cr->state.antialias == CAIRO_ANTIALIAS_NONE;
}

static void
clip_preserve (cairo_t *cr)
{
  pb_path_select (&cr->path, snaps_to_pixels (cr));
  PB_COMMANDS_ADD (PB_COMMAND_CLIP, cr->state.fill_rule);
  cr->state.n_clips++;
  cr->state.clip = pb_box_intersect (cr->state.clip, pb_box_round_out (cr->path.box));
}

void
cairo_clip (cairo_t *cr)
{
  clip_preserve (cr);
  cairo_new_path (cr);
}

void
cairo_clip_extents (cairo_t *cr, double *x1, double *y1, double *x2, double *y2)
{
  cairo_matrix_t to_user = pb_matrix_invert (&cr->state.matrix);
  PbBox box = { 0 };

  if (!pb_box_is_empty (cr->state.clip))
    box = pb_matrix_apply_to_box (&to_user, cr->state.clip);
  *x1 = box.left;
  *y1 = box.top;
  *x2 = box.right;
  *y2 = box.bottom;
}

static PbBox
get_image_box (const PbSource *source)
{
  return pb_matrix_apply_to_box (&source->matrix, source->surface->box);
}

static void
paint_image (cairo_t *cr, double alpha)
{
  const PbSource *source = &cr->state.source;
  const cairo_matrix_t *matrix = &source->matrix;
  PbPoint corner = { source->surface->box.left, source->surface->box.top };

  if (!ink (cr, get_image_box (source), 0))
    return;

  if (matrix->xx == 1 && matrix->yy == 1 && matrix->xy == 0 && matrix->yx == 0)
    corner = pb_matrix_apply (matrix, corner.x, corner.y);
  else
    select_transform (matrix);
  PB_COMMANDS_ADD (PB_COMMAND_DRAW_IMAGE, source->surface->image, corner.x, corner.y, alpha);
}

static void
paint_box (cairo_t *cr, PbBox box, double alpha)
{
  const PbSource *source = &cr->state.source;

  pb_source_select (source, alpha);
  if (source->pattern != NULL)
    {
      cairo_matrix_t to_pattern = pb_matrix_invert (&source->matrix);

      box = pb_matrix_apply_to_box (&to_pattern, box);
      select_transform (&source->matrix);
    }
  PB_COMMANDS_ADD (PB_COMMAND_FILL_BOX, box.left, box.top, box.right - box.left,
                   box.bottom - box.top);
}

void
cairo_paint_with_alpha (cairo_t *cr, double alpha)
{
  if (cr->state.source.surface != NULL)
    paint_image (cr, CLAMP (alpha, 0, 1));
  else if (ink (cr, cr->state.clip, 0))
    paint_box (cr, cr->state.clip, CLAMP (alpha, 0, 1));
}

void
cairo_paint (cairo_t *cr)
{
  cairo_paint_with_alpha (cr, 1);
}

static void
fill_with_image (cairo_t *cr)
{
  PbBox image = get_image_box (&cr->state.source);
  PbBox box = cr->path.box;

  if (pb_path_is_box (&cr->path) && box.left <= image.left && box.top <= image.top
      && box.right >= image.right && box.bottom >= image.bottom)
    {
      paint_image (cr, 1);
      return;
    }

  cairo_save (cr);
  clip_preserve (cr);
  paint_image (cr, 1);
  cairo_restore (cr);
}

static void
fill_segments (cairo_t *cr)
{
  const PbSource *source = &cr->state.source;

  if (source->surface != NULL)
    fill_with_image (cr);
  else if (source->pattern == NULL && !snaps_to_pixels (cr) && pb_path_is_box (&cr->path))
    paint_box (cr, cr->path.box, 1);
  else
    {
      pb_path_select (&cr->path, snaps_to_pixels (cr));
      pb_source_select (source, 1);
      if (source->pattern != NULL)
        select_transform (&source->matrix);
      PB_COMMANDS_ADD (PB_COMMAND_FILL, cr->state.fill_rule);
    }
}

static void
select_text (cairo_t *cr, const PbPathText *text)
{
  g_assert (cr->state.source.pattern == NULL);

  pb_source_select (&cr->state.source, 1);
  select_transform (&text->matrix);
}

void
cairo_fill_preserve (cairo_t *cr)
{
  if (ink (cr, cr->path.box, 0))
    fill_segments (cr);

  for (guint i = 0; i < cr->path.texts->len; i++)
    {
      const PbPathText *text = &g_array_index (cr->path.texts, PbPathText, i);

      if (!ink (cr, text->box, 0))
        continue;
      select_text (cr, text);
      PB_COMMANDS_ADD (PB_COMMAND_FILL_TEXT, text->layout);
    }
}

void
cairo_fill (cairo_t *cr)
{
  cairo_fill_preserve (cr);
  cairo_new_path (cr);
}

/* Adds the dashes for a stroke under the transform @space, and returns its width there. */
static double
select_pen (const PbCairoState *state, const cairo_matrix_t *space)
{
  double scale = pb_matrix_get_scale (&state->matrix) / pb_matrix_get_scale (space);

  if (state->n_dashes > 0)
    PB_COMMANDS_ADD (PB_COMMAND_DASH, state->dash_offset * scale, state->n_dashes);
  for (int i = 0; i < state->n_dashes; i++)
    PB_COMMANDS_ADD (state->dashes[i] * scale);
  return state->line_width * scale;
}

static gboolean
keeps_circles (const cairo_matrix_t *matrix)
{
  return (matrix->xx == matrix->yy && matrix->xy == -matrix->yx)
         || (matrix->xx == -matrix->yy && matrix->xy == matrix->yx);
}

static void
stroke_segments (cairo_t *cr)
{
  const PbCairoState *state = &cr->state;
  const cairo_matrix_t *space = state->source.pattern != NULL    ? &state->source.matrix
                                : keeps_circles (&state->matrix) ? NULL
                                                                 : &state->matrix;
  double width;

  pb_path_select (&cr->path, FALSE);
  pb_source_select (&state->source, 1);
  if (space != NULL)
    select_transform (space);
  width = select_pen (state, space != NULL ? space : &PB_IDENTITY);
  PB_COMMANDS_ADD (PB_COMMAND_STROKE, width, state->line_cap, state->line_join);
}

/* How many pixels a stroke may reach beyond its path. */
static double
get_pen_reach (const PbCairoState *state)
{
  const cairo_matrix_t *matrix = &state->matrix;
  double stretch = MAX (fabs (matrix->xx) + fabs (matrix->xy),
                        fabs (matrix->yx) + fabs (matrix->yy));

  return state->line_width / 2 * stretch
         * (state->line_join == CAIRO_LINE_JOIN_MITER ? MITER_LIMIT : G_SQRT2);
}

void
cairo_stroke_preserve (cairo_t *cr)
{
  const PbCairoState *state = &cr->state;
  double reach = get_pen_reach (state);

  /* A canvas would keep the width that it had. */
  if (!(reach > 0))
    return;

  if (ink (cr, cr->path.box, reach))
    stroke_segments (cr);

  for (guint i = 0; i < cr->path.texts->len; i++)
    {
      const PbPathText *text = &g_array_index (cr->path.texts, PbPathText, i);
      double width;

      if (!ink (cr, text->box, reach))
        continue;
      select_text (cr, text);
      width = select_pen (state, &text->matrix);
      PB_COMMANDS_ADD (PB_COMMAND_STROKE_TEXT, width, state->line_cap, state->line_join,
                       text->layout);
    }
}

void
cairo_stroke (cairo_t *cr)
{
  cairo_stroke_preserve (cr);
  cairo_new_path (cr);
}
