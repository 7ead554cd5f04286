#include "pb-cairo.h"
#include "pb-wasm.h"

/* For drawWith(), in canvas.js. */
PB_EXPORT cairo_t *pb_web_begin_drawing (int width, int height);
PB_EXPORT void pb_web_end_drawing (cairo_t *cr);

/* Contexts must be destroyed in the opposite order of their making. */
cairo_t *
cairo_create (cairo_surface_t *target)
{
  cairo_t *cr = g_new0 (cairo_t, 1);

  cr->target = cairo_surface_reference (target);
  cr->state = (PbCairoState){
    .matrix = PB_IDENTITY,
    .source.alpha = 1,
    .line_width = 2,
    .clip = target->box,
  };
  cr->saved = g_array_new (FALSE, FALSE, sizeof (PbCairoState));
  cr->path.segments = g_array_new (FALSE, FALSE, sizeof (PbSegment));
  cr->path.texts = g_array_new (FALSE, FALSE, sizeof (PbPathText));
  cairo_new_path (cr);

  if (target->image != 0)
    PB_COMMANDS_ADD (PB_COMMAND_BEGIN_IMAGE, 0, 0, target->box.right, target->box.bottom);
  return cr;
}

static void
unclip (cairo_t *cr, int n_kept)
{
  for (; cr->state.n_clips > n_kept; cr->state.n_clips--)
    PB_COMMANDS_ADD (PB_COMMAND_UNCLIP);
}

void
cairo_destroy (cairo_t *cr)
{
  while (cr->saved->len > 0)
    cairo_restore (cr);
  unclip (cr, 0);
  if (cr->target->image != 0)
    PB_COMMANDS_ADD (PB_COMMAND_END_IMAGE, cr->target->image);

  pb_source_clear (&cr->state.source);
  cairo_surface_destroy (cr->target);
  g_array_unref (cr->saved);
  g_array_unref (cr->path.segments);
  g_array_unref (cr->path.texts);
  g_free (cr);
}

cairo_t *
pb_web_begin_drawing (int width, int height)
{
  g_autoptr (cairo_surface_t) canvas = pb_surface_new ((PbBox){ 0, 0, width, height });

  canvas->image = 0;
  return cairo_create (canvas);
}

void
pb_web_end_drawing (cairo_t *cr)
{
  cairo_destroy (cr);
  pb_commands_flush ();
}

cairo_surface_t *
cairo_get_target (cairo_t *cr)
{
  return cr->target;
}

void
cairo_save (cairo_t *cr)
{
  g_array_append_val (cr->saved, cr->state);
  cairo_pattern_reference (cr->state.source.pattern);
  cairo_surface_reference (cr->state.source.surface);
}

void
cairo_restore (cairo_t *cr)
{
  const PbCairoState *saved;

  g_assert (cr->saved->len > 0);

  saved = &g_array_index (cr->saved, PbCairoState, cr->saved->len - 1);
  unclip (cr, saved->n_clips);
  pb_source_clear (&cr->state.source);
  cr->state = *saved;
  g_array_set_size (cr->saved, cr->saved->len - 1);
}

/* The group's image is only as large as what is painted on it, so its box is filled in later. */
void
cairo_push_group (cairo_t *cr)
{
  cr->state.group_at = pb_commands_get_length () + 1;
  cr->state.outer_inked = cr->inked;
  cairo_save (cr);
  cr->inked = PB_EMPTY_BOX;
  PB_COMMANDS_ADD (PB_COMMAND_BEGIN_IMAGE, 0, 0, 0, 0);
}

void
cairo_pop_group_to_source (cairo_t *cr)
{
  PbBox inked = pb_box_round_out (cr->inked);
  PbBox box = pb_box_is_empty (inked) ? (PbBox){ 0, 0, 1, 1 } : inked;
  double arguments[] = { box.left, box.top, box.right - box.left, box.bottom - box.top };
  cairo_surface_t *group = pb_surface_new (box);

  cairo_restore (cr);
  cr->inked = cr->state.outer_inked;
  memcpy (pb_commands_at (cr->state.group_at), arguments, sizeof arguments);
  PB_COMMANDS_ADD (PB_COMMAND_END_IMAGE, group->image);

  pb_source_clear (&cr->state.source);
  cr->state.source = (PbSource){ .surface = group, .matrix = PB_IDENTITY, .alpha = 1 };
}

void
cairo_set_antialias (cairo_t *cr, cairo_antialias_t antialias)
{
  cr->state.antialias = antialias;
}

void
cairo_set_fill_rule (cairo_t *cr, cairo_fill_rule_t fill_rule)
{
  cr->state.fill_rule = fill_rule;
}

void
cairo_set_line_width (cairo_t *cr, double width)
{
  cr->state.line_width = width;
}

void
cairo_set_line_cap (cairo_t *cr, cairo_line_cap_t line_cap)
{
  cr->state.line_cap = line_cap;
}

void
cairo_set_line_join (cairo_t *cr, cairo_line_join_t line_join)
{
  cr->state.line_join = line_join;
}

void
cairo_set_dash (cairo_t *cr, const double *dashes, int num_dashes, double offset)
{
  g_assert (num_dashes <= PB_MAX_DASHES);

  for (int i = 0; i < num_dashes; i++)
    cr->state.dashes[i] = dashes[i];
  cr->state.n_dashes = num_dashes;
  cr->state.dash_offset = offset;
}
