#include "pb-cairo.h"

#define N_GRADIENT_SLOTS 256

cairo_surface_t *
pb_surface_new (PbBox box)
{
  static guint n_images;

  return g_memdup2 (&(cairo_surface_t){ 1, ++n_images, box }, sizeof (cairo_surface_t));
}

cairo_surface_t *
cairo_image_surface_create (cairo_format_t format, int width, int height)
{
  g_assert (format == CAIRO_FORMAT_ARGB32);

  return pb_surface_new ((PbBox){ 0, 0, width, height });
}

cairo_surface_type_t
cairo_surface_get_type (cairo_surface_t *surface)
{
  return CAIRO_SURFACE_TYPE_IMAGE;
}

cairo_surface_t *
cairo_surface_reference (cairo_surface_t *surface)
{
  if (surface != NULL)
    surface->n_refs++;
  return surface;
}

void
cairo_surface_destroy (cairo_surface_t *surface)
{
  if (surface == NULL || --surface->n_refs > 0)
    return;

  if (surface->image != 0)
    PB_COMMANDS_ADD (PB_COMMAND_FREE_IMAGE, surface->image);
  g_free (surface);
}

cairo_pattern_t *
cairo_pattern_create_linear (double x0, double y0, double x1, double y1)
{
  cairo_pattern_t pattern = { 1, { FALSE, { x0, y0, 0, x1, y1, 0 } } };

  return g_memdup2 (&pattern, sizeof pattern);
}

cairo_pattern_t *
cairo_pattern_create_radial (double cx0,
                             double cy0,
                             double radius0,
                             double cx1,
                             double cy1,
                             double radius1)
{
  cairo_pattern_t pattern = { 1, { TRUE, { cx0, cy0, fabs (radius0), cx1, cy1, fabs (radius1) } } };

  return g_memdup2 (&pattern, sizeof pattern);
}

cairo_pattern_t *
cairo_pattern_reference (cairo_pattern_t *pattern)
{
  if (pattern != NULL)
    pattern->n_refs++;
  return pattern;
}

void
cairo_pattern_destroy (cairo_pattern_t *pattern)
{
  if (pattern != NULL && --pattern->n_refs == 0)
    g_free (pattern);
}

static PbColor
to_byte (double share)
{
  return (PbColor) (CLAMP (share, 0, 1) * 255 + 0.5);
}

static PbColor
to_color (double red, double green, double blue)
{
  return to_byte (red) << 16 | to_byte (green) << 8 | to_byte (blue);
}

void
cairo_pattern_add_color_stop_rgba (cairo_pattern_t *pattern,
                                   double offset,
                                   double red,
                                   double green,
                                   double blue,
                                   double alpha)
{
  double *stop;

  g_assert (pattern->gradient.n_stops < PB_MAX_COLOR_STOPS);

  stop = pattern->gradient.stops[(int) pattern->gradient.n_stops++];
  stop[0] = CLAMP (offset, 0, 1);
  stop[1] = to_color (red, green, blue);
  stop[2] = CLAMP (alpha, 0, 1);
}

void
cairo_pattern_add_color_stop_rgb (cairo_pattern_t *pattern,
                                  double offset,
                                  double red,
                                  double green,
                                  double blue)
{
  cairo_pattern_add_color_stop_rgba (pattern, offset, red, green, blue, 1);
}

void
pb_source_clear (PbSource *source)
{
  g_clear_pointer (&source->pattern, cairo_pattern_destroy);
  g_clear_pointer (&source->surface, cairo_surface_destroy);
}

void
cairo_set_source_rgba (cairo_t *cr, double red, double green, double blue, double alpha)
{
  pb_source_clear (&cr->state.source);
  cr->state.source.color = to_color (red, green, blue);
  cr->state.source.alpha = CLAMP (alpha, 0, 1);
}

void
cairo_set_source (cairo_t *cr, cairo_pattern_t *source)
{
  cairo_pattern_reference (source);
  pb_source_clear (&cr->state.source);
  cr->state.source = (PbSource){ .pattern = source, .matrix = cr->state.matrix, .alpha = 1 };
}

void
cairo_set_source_surface (cairo_t *cr, cairo_surface_t *surface, double x, double y)
{
  PbPoint origin = pb_matrix_apply (&cr->state.matrix, x, y);

  cairo_surface_reference (surface);
  pb_source_clear (&cr->state.source);
  cr->state.source = (PbSource){ .surface = surface, .matrix = cr->state.matrix, .alpha = 1 };
  cr->state.source.matrix.x0 = origin.x;
  cr->state.source.matrix.y0 = origin.y;
}

/* The views make the same gradients for every frame, so the page keeps the latest ones. */
static guint
find_slot (const PbGradient *gradient)
{
  static PbGradient slots[N_GRADIENT_SLOTS];
  const double *numbers = (const double *) gradient;
  guint length = offsetof (PbGradient, stops) / sizeof (double) + 3 * (guint) gradient->n_stops;
  guint slot = 0;

  for (guint i = 0; i < length; i++)
    slot = slot * 31 + g_double_hash (&numbers[i]);
  slot = slot % 65521 % N_GRADIENT_SLOTS;

  if (memcmp (&slots[slot], numbers, length * sizeof (double)) != 0)
    {
      slots[slot] = *gradient;
      PB_COMMANDS_ADD (PB_COMMAND_MAKE_GRADIENT, slot);
      memcpy (pb_commands_extend (length), numbers, length * sizeof (double));
    }
  return slot;
}

void
pb_source_select (const PbSource *source, double alpha)
{
  g_assert (source->surface == NULL);

  if (source->pattern != NULL)
    PB_COMMANDS_ADD (PB_COMMAND_GRADIENT, find_slot (&source->pattern->gradient), alpha);
  else
    PB_COMMANDS_ADD (PB_COMMAND_COLOR, source->color, source->alpha * alpha);
}
