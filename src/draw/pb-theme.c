#include "pb-theme.h"

#include <math.h>

static const PbTheme light_theme = {
  .backdrop = 0xeceae6,
  .board = 0xffffff,
  .board_alt = 0xf4f2ee,
  .grid = 0xc9c6c0,
  .ink = 0x2e3436,
  .accent = 0x1c71d8,
  .good = 0x1b8553,
  .warning = 0xb57a00,
  .error = 0xd0202c,
};

static const PbTheme dark_theme = {
  .dark = TRUE,
  .backdrop = 0x1a1a1d,
  .board = 0x2d2d33,
  .board_alt = 0x35353c,
  .grid = 0x5a5a63,
  .ink = 0xf2f2f2,
  .accent = 0x78aeed,
  .good = 0x57d98c,
  .warning = 0xf5c842,
  .error = 0xff6b63,
};

const PbTheme *
pb_theme_get (gboolean dark)
{
  return dark ? &dark_theme : &light_theme;
}

PbColor
pb_color_mix (PbColor a, PbColor b, double amount)
{
  PbColor mixed = 0;

  for (int shift = 0; shift < 24; shift += 8)
    mixed |= (PbColor) lround ((a >> shift & 0xff) * (1 - amount) + (b >> shift & 0xff) * amount)
             << shift;
  return mixed;
}
