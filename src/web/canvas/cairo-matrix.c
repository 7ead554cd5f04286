#include "pb-cairo.h"

static double
get_determinant (const cairo_matrix_t *matrix)
{
  return matrix->xx * matrix->yy - matrix->xy * matrix->yx;
}

double
pb_matrix_get_scale (const cairo_matrix_t *matrix)
{
  return sqrt (fabs (get_determinant (matrix)));
}

cairo_matrix_t
pb_matrix_invert (const cairo_matrix_t *matrix)
{
  double determinant = get_determinant (matrix);

  return (cairo_matrix_t){
    .xx = matrix->yy / determinant,
    .yx = -matrix->yx / determinant,
    .xy = -matrix->xy / determinant,
    .yy = matrix->xx / determinant,
    .x0 = (matrix->xy * matrix->y0 - matrix->yy * matrix->x0) / determinant,
    .y0 = (matrix->yx * matrix->x0 - matrix->xx * matrix->y0) / determinant,
  };
}

PbBox
pb_matrix_apply_to_box (const cairo_matrix_t *matrix, PbBox box)
{
  PbBox result = PB_EMPTY_BOX;

  for (int corner = 0; corner < 4; corner++)
    {
      PbPoint point = pb_matrix_apply (matrix, corner & 1 ? box.right : box.left,
                                       corner & 2 ? box.bottom : box.top);

      result = pb_box_unite (result, (PbBox){ point.x, point.y, point.x, point.y });
    }
  return result;
}

void
cairo_transform (cairo_t *cr, const cairo_matrix_t *matrix)
{
  const cairo_matrix_t *outer = &cr->state.matrix;
  PbPoint origin = pb_matrix_apply (outer, matrix->x0, matrix->y0);

  cr->state.matrix = (cairo_matrix_t){
    .xx = outer->xx * matrix->xx + outer->xy * matrix->yx,
    .yx = outer->yx * matrix->xx + outer->yy * matrix->yx,
    .xy = outer->xx * matrix->xy + outer->xy * matrix->yy,
    .yy = outer->yx * matrix->xy + outer->yy * matrix->yy,
    .x0 = origin.x,
    .y0 = origin.y,
  };
}

void
cairo_translate (cairo_t *cr, double tx, double ty)
{
  cairo_transform (cr, &(cairo_matrix_t){ .xx = 1, .yy = 1, .x0 = tx, .y0 = ty });
}

void
cairo_scale (cairo_t *cr, double sx, double sy)
{
  cairo_transform (cr, &(cairo_matrix_t){ .xx = sx, .yy = sy });
}

void
cairo_rotate (cairo_t *cr, double angle)
{
  double sine = sin (angle);
  double cosine = cos (angle);

  cairo_transform (cr, &(cairo_matrix_t){ .xx = cosine, .yx = sine, .xy = -sine, .yy = cosine });
}

void
cairo_get_matrix (cairo_t *cr, cairo_matrix_t *matrix)
{
  *matrix = cr->state.matrix;
}

void
cairo_set_matrix (cairo_t *cr, const cairo_matrix_t *matrix)
{
  cr->state.matrix = *matrix;
}

void
cairo_identity_matrix (cairo_t *cr)
{
  cr->state.matrix = PB_IDENTITY;
}

void
cairo_user_to_device (cairo_t *cr, double *x, double *y)
{
  PbPoint point = pb_matrix_apply (&cr->state.matrix, *x, *y);

  *x = point.x;
  *y = point.y;
}
