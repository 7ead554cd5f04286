/* A drawing as a list of numbers, which page/canvas.js carries out on a canvas in one go. */

#pragma once

#include <glib.h>
#include <string.h>

/* Each is followed by its arguments. Positions are the pixels of the page's canvas, or of the image
 * that is being made. canvas-painter.js has the same numbers. */
typedef enum
{
  PB_COMMAND_NEW_PATH,
  PB_COMMAND_MOVE,  /* x, y */
  PB_COMMAND_LINE,  /* x, y */
  PB_COMMAND_CURVE, /* three times x, y */
  PB_COMMAND_CLOSE,

  PB_COMMAND_COLOR,         /* 0xrrggbb, alpha */
  PB_COMMAND_GRADIENT,      /* slot, alpha */
  PB_COMMAND_MAKE_GRADIENT, /* slot, is radial, twice x, y, radius, n, n times offset, rgb, alpha */
  PB_COMMAND_DASH,          /* offset, n, n lengths; for the next stroke */
  PB_COMMAND_TRANSFORM,     /* a matrix; for the next of the commands that paint */

  PB_COMMAND_FILL,        /* cairo_fill_rule_t */
  PB_COMMAND_FILL_BOX,    /* x, y, width, height */
  PB_COMMAND_FILL_TEXT,   /* layout */
  PB_COMMAND_STROKE,      /* width, cairo_line_cap_t, cairo_line_join_t */
  PB_COMMAND_STROKE_TEXT, /* the same, layout */
  PB_COMMAND_DRAW_IMAGE,  /* image, x, y, alpha */

  PB_COMMAND_CLIP, /* cairo_fill_rule_t */
  PB_COMMAND_UNCLIP,

  PB_COMMAND_BEGIN_IMAGE, /* x, y, width, height; what follows is drawn on it */
  PB_COMMAND_END_IMAGE,   /* image */
  PB_COMMAND_FREE_IMAGE,  /* image */
} PbCommand;

/* Takes a command and its arguments. */
#define PB_COMMANDS_ADD(...)                                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const double added[] = { __VA_ARGS__ };                                                        \
    memcpy (pb_commands_extend (G_N_ELEMENTS (added)), added, sizeof added);                       \
  }                                                                                                \
  G_STMT_END

/* Room for @n more numbers. Like pb_commands_at(), it is valid until the list grows again. */
double *pb_commands_extend (guint n);
guint pb_commands_get_length (void);
double *pb_commands_at (guint position);
/* Has the page carry them out, and empties the list. */
void pb_commands_flush (void);
