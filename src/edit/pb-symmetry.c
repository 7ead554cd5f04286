#include "pb-symmetry.h"

#define HALF_TURN (PB_FLIP_HORIZONTAL | PB_FLIP_VERTICAL)

/* Whether the mirrors and turns, one after another, can make this image of a stroke. */
static gboolean
has_image (const PbSymmetry *symmetry, PbFlip flip, gboolean transposes)
{
  int n_turns = symmetry->n_turns;
  PbFlip mirror = symmetry->mirror;

  /* A quarter turn is a transposition and one flip. */
  if (transposes)
    return n_turns == 4
           && (mirror != PB_FLIP_NONE || flip == PB_FLIP_HORIZONTAL || flip == PB_FLIP_VERTICAL);
  return (flip & mirror) == flip || (n_turns >= 2 && (mirror != PB_FLIP_NONE || flip == HALF_TURN));
}

static GArray *
transform_trail (const PbStroke *stroke, PbArea board, PbTransform transform)
{
  GArray *trail = pb_cells_new ();

  for (guint i = 0; i < stroke->length; i++)
    {
      PbCell image = pb_transform_apply (transform, stroke->trail[i]);

      /* What lies above a board has no counterpart below it. */
      if (!(transform.flip & PB_FLIP_VERTICAL) || stroke->editor->turns
          || pb_area_contains (board, stroke->trail[i]))
        g_array_append_val (trail, image);
    }
  return trail;
}

static GArray *
transform_pattern (const PbStroke *stroke, PbTransform transform)
{
  const GArray *pattern = stroke->pattern;
  GArray *image = g_array_sized_new (FALSE, FALSE, sizeof (PbPatternCell), pattern->len);

  transform.shift = (PbCell){ 0, 0 };
  for (guint i = 0; i < pattern->len; i++)
    {
      PbPatternCell part = g_array_index (pattern, PbPatternCell, i);

      part.offset = pb_transform_apply (transform, part.offset);
      part.stack = pb_stack_transform (stroke->editor->cells->layers, part.stack, transform);
      g_array_append_val (image, part);
    }
  return image;
}

static void
apply_image (const PbTool *tool,
             gpointer body,
             PbStroke stroke,
             PbArea board,
             PbTransform transform)
{
  g_autoptr (GArray) trail = transform_trail (&stroke, board, transform);
  g_autoptr (GArray) pattern = transform_pattern (&stroke, transform);

  stroke.trail = (PbCell *) trail->data;
  stroke.length = trail->len;
  stroke.pattern = pattern;
  stroke.transform = transform;
  stroke.is_echo = transform.flip != PB_FLIP_NONE || transform.transposes;
  if (stroke.length > 0)
    tool->apply (body, &stroke);
}

void
pb_symmetry_apply (const PbSymmetry *symmetry,
                   const PbTool *tool,
                   gpointer body,
                   const PbStroke *stroke)
{
  for (gboolean transposes = FALSE; transposes <= TRUE; transposes++)
    for (PbFlip flip = PB_FLIP_NONE; flip <= HALF_TURN; flip++)
      if (has_image (symmetry, flip, transposes))
        {
          PbTransform transform = pb_transform_flip (symmetry->board, flip);

          transform.transposes = transposes;
          apply_image (tool, body, *stroke, symmetry->board, transform);
        }
}
