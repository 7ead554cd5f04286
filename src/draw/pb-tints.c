#include "pb-tints.h"

/* Colours are counted in bins of 16 steps a channel. */
#define N_BINS 4096
/* Colours that are closer than about 40 steps in each channel are one tint. */
#define MIN_DISTANCE (9 * 40 * 40)
/* A tint covers this part of the figure at least. */
#define MIN_SHARE 0.002
/* In the sum of the channels: a step that is an edge, and no shading. */
#define MIN_EDGE 48

/* Some pixels. */
typedef struct
{
  gint64 count;
  gint64 sums[3];
  guint32 color; /* their mean, once they are all counted */
} Bin;

static int
get_bin (guint32 color)
{
  return (int) ((color >> 4 & 0xf) | (color >> 8 & 0xf0) | (color >> 12 & 0xf00));
}

/* Squared, and weighted as the eye does. */
static int
get_distance (guint32 a, guint32 b)
{
  static const int weights[] = { 2, 4, 3 }; /* blue, green, red */
  int distance = 0;

  for (int channel = 0; channel < 3; channel++)
    {
      int difference = pb_pixel_get_channel (a, channel) - pb_pixel_get_channel (b, channel);

      distance += weights[channel] * difference * difference;
    }
  return distance;
}

static int
find_nearest (const guint32 *tints, int n_tints, guint32 color)
{
  int nearest = 0;

  for (int i = 1; i < n_tints; i++)
    if (get_distance (tints[i], color) < get_distance (tints[nearest], color))
      nearest = i;
  return nearest;
}

static int
get_lightness (guint32 color)
{
  return pb_pixel_get_channel (color, 0) + pb_pixel_get_channel (color, 1)
         + pb_pixel_get_channel (color, 2);
}

/* Whether the pixel only smooths the edge between those a @step before and behind it. */
static gboolean
is_blend (const guint32 *pixel, int step)
{
  int rise = get_lightness (pixel[0]) - get_lightness (pixel[-step]);
  int next_rise = get_lightness (pixel[step]) - get_lightness (pixel[0]);

  return pb_pixel_get_channel (pixel[-step] & pixel[step], 3) == 0xff
         && (MIN (rise, next_rise) >= MIN_EDGE || MAX (rise, next_rise) <= -MIN_EDGE);
}

static void
count_pixels (const PbPixels *picture, const guint8 *figure, Bin *bins)
{
  const guint32 *pixels = picture->colors;
  int width = picture->width;
  int height = picture->height;

  for (int y = 0, i = 0; y < height; y++)
    for (int x = 0; x < width; x++, i++)
      {
        Bin *bin = &bins[get_bin (pixels[i])];
        /* A blend counts a little, since a figure of thin lines has nothing else. */
        int weight = (x > 0 && x < width - 1 && is_blend (&pixels[i], 1))
                         || (y > 0 && y < height - 1 && is_blend (&pixels[i], width))
                       ? 1
                       : 1024;

        if (!figure[i])
          continue;

        bin->count += weight;
        for (int channel = 0; channel < 3; channel++)
          bin->sums[channel] += (gint64) weight * pb_pixel_get_channel (pixels[i], channel);
      }

  for (Bin *bin = bins; bin < bins + N_BINS; bin++)
    for (int channel = 0; channel < 3 && bin->count > 0; channel++)
      bin->color |= (guint32) (bin->sums[channel] / bin->count) << (8 * channel);
}

/* The count of the bins that would pass for @color. */
static gint64
count_alike (const GArray *bins, guint32 color)
{
  gint64 count = 0;

  for (guint i = 0; i < bins->len; i++)
    if (get_distance (g_array_index (bins, Bin, i).color, color) < MIN_DISTANCE / 4)
      count += g_array_index (bins, Bin, i).count;
  return count;
}

/* The colour that @tints miss most, for being common and unlike them. Returns FALSE if none is. */
static gboolean
add_tint (const GArray *bins, const gint64 *n_alike, gint64 least, guint32 *tints, int n_tints)
{
  double most_missed = 0;

  for (guint i = 0; i < bins->len; i++)
    {
      const Bin *bin = &g_array_index (bins, Bin, i);
      int distance = n_tints == 0 ? MIN_DISTANCE
                                  : get_distance (tints[find_nearest (tints, n_tints, bin->color)],
                                                  bin->color);
      /* Its own count makes the true colour of an area win over the noise around it. */
      double missed = (double) (n_alike[i] + 4 * bin->count) * distance;

      if (distance >= MIN_DISTANCE && (n_tints == 0 || n_alike[i] >= least) && missed > most_missed)
        {
          most_missed = missed;
          tints[n_tints] = bin->color;
        }
    }
  return most_missed > 0;
}

static int
choose_tints (const Bin *all_bins, guint32 *tints)
{
  g_autoptr (GArray) bins = g_array_new (FALSE, FALSE, sizeof (Bin));
  g_autofree gint64 *n_alike = g_new0 (gint64, N_BINS);
  gint64 total = 0;
  int n_tints = 0;

  for (const Bin *bin = all_bins; bin < all_bins + N_BINS; bin++)
    if (bin->count > 0)
      {
        g_array_append_vals (bins, bin, 1);
        total += bin->count;
      }
  for (guint i = 0; i < bins->len; i++)
    n_alike[i] = count_alike (bins, g_array_index (bins, Bin, i).color);

  while (n_tints < PB_MAX_TINTS
         && add_tint (bins, n_alike, (gint64) (MIN_SHARE * (double) total), tints, n_tints))
    n_tints++;
  return n_tints;
}

void
pb_tints_find (const PbPixels *picture, guint8 *figure, guint32 tints[PB_MAX_TINTS])
{
  g_autofree Bin *bins = g_new0 (Bin, N_BINS);
  guint8 numbers[N_BINS];
  int n_tints;

  count_pixels (picture, figure, bins);
  n_tints = choose_tints (bins, tints);
  for (int i = 0; i < N_BINS; i++)
    numbers[i] = (guint8) (1 + find_nearest (tints, n_tints, bins[i].color));

  for (int i = 0; i < picture->width * picture->height; i++)
    if (figure[i])
      figure[i] = numbers[get_bin (picture->colors[i])];
}
