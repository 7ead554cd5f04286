/* The colours around a game's own art, in a light and a dark set. */

#pragma once

#include <glib.h>

/* 0xrrggbb */
typedef guint32 PbColor;

#define PB_WHITE 0xffffff
#define PB_BLACK 0x000000

typedef struct
{
  gboolean dark;
  PbColor backdrop;
  PbColor board;
  PbColor board_alt; /* every other cell */
  PbColor grid;
  PbColor ink;
  PbColor accent;
  PbColor good;
  PbColor warning;
  PbColor error;
} PbTheme;

const PbTheme *pb_theme_get (gboolean dark);

/* @a at 0, @b at 1. */
PbColor pb_color_mix (PbColor a, PbColor b, double amount);
