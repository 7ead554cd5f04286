#include "path-tint.h"

/* Between these, a line stands out from both boards. */
#define MIN_LUMINANCE 0.17
#define MAX_LUMINANCE 0.58
/* The channels of a grey, and those of two colours that look the same, differ by less. */
#define MIN_DIFFERENCE 32

typedef struct
{
  int channels[3]; /* red, green and blue */
} Color;

/* From 0 to 1, with a gamma of 2. */
static double
get_luminance (Color color)
{
  const int *c = color.channels;

  return (21 * c[0] * c[0] + 72 * c[1] * c[1] + 7 * c[2] * c[2]) / (100.0 * 255 * 255);
}

/* Mostly by scaling, which keeps the hue and its strength. */
static Color
lighten (Color color)
{
  for (int i = 0; i < 3; i++)
    color.channels[i] = MIN (255, color.channels[i] + color.channels[i] / 32 + 1);
  return color;
}

static Color
darken (Color color)
{
  for (int i = 0; i < 3; i++)
    color.channels[i] = MAX (0, color.channels[i] - color.channels[i] / 64 - 1);
  return color;
}

static Color
limit_luminance (Color color, double least, double most)
{
  while (get_luminance (color) < least)
    color = lighten (color);
  while (get_luminance (color) > most)
    color = darken (color);
  return color;
}

static Color
make_legible (guint32 rgb)
{
  Color color = { { (int) (rgb >> 16 & 0xff), (int) (rgb >> 8 & 0xff), (int) (rgb & 0xff) } };

  return limit_luminance (color, MIN_LUMINANCE, MAX_LUMINANCE);
}

static gboolean
looks_like (Color a, Color b)
{
  for (int i = 0; i < 3; i++)
    if (ABS (a.channels[i] - b.channels[i]) >= MIN_DIFFERENCE)
      return FALSE;
  return TRUE;
}

static gboolean
is_grey (Color color)
{
  return looks_like (color, (Color){ { color.channels[1], color.channels[2], color.channels[0] } });
}

/* @color itself, or one of two shades towards the middle of what is legible. */
static Color
make_shade (Color color, int number)
{
  double luminance = get_luminance (color);
  double step = luminance < (MIN_LUMINANCE + MAX_LUMINANCE) / 2 ? 0.07 : -0.07;
  double wanted = luminance + step * (number % 3);

  return step > 0 ? limit_luminance (color, wanted, 1) : limit_luminance (color, 0, wanted);
}

static int
get_line_tint (const PathWeave *weave, const PathLine *line)
{
  PathThread thread;

  path_weave_get_thread (weave, weave->owners[path_weave_spot (weave, path_line_head (line))],
                         &thread);
  return path_weave_find_tint (weave, &thread);
}

void
path_tint_lines (const PathWeave *weave, PathLevel *level, const guint32 *tints)
{
  int n_new = path_level_length (level) - weave->n_kept;
  g_autofree Color *colors = g_new0 (Color, n_new + 1);
  gboolean is_plain = TRUE;

  for (int i = 0; i < n_new; i++)
    {
      colors[i] = make_legible (
        tints[get_line_tint (weave, path_level_line (level, weave->n_kept + i)) - 1]);
      is_plain = is_plain && looks_like (colors[i], colors[0]);
    }
  if (is_plain && is_grey (colors[0]))
    return;

  for (int i = 0; i < n_new; i++)
    {
      PathLine *line = path_level_line (level, weave->n_kept + i);
      Color color = is_plain ? make_shade (colors[i], i) : colors[i];

      g_free (line->color);
      line->color = g_strdup_printf ("#%02x%02x%02x", color.channels[0], color.channels[1],
                                     color.channels[2]);
    }
}
