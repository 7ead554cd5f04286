/* The patterns in which things are laid on a board. Each mirrors left to right. */

#pragma once

#include "pb-geometry.h"

/* A cell by its distances, which are the same for its mirror image. */
typedef struct
{
  int side; /* to the nearer of the left and right edges */
  int end;  /* to the nearer of the top and the bottom */
  int top;
  int bottom;
  int across; /* to the middle column */
  int down;   /* to the middle row */
} Match3Place;

/* Orders in which cells are filled. */
typedef enum
{
  MATCH3_PATTERN_DIAMOND,
  MATCH3_PATTERN_SQUARE,
  MATCH3_PATTERN_FLOOR,
  MATCH3_PATTERN_BAND,
  MATCH3_PATTERN_SALTIRE,
  MATCH3_PATTERN_PLUS,
  MATCH3_PATTERN_WREATH,
  MATCH3_PATTERN_PILLARS,
  MATCH3_PATTERN_CHEVRON,
  MATCH3_N_PATTERNS,
  MATCH3_PATTERN_TOP = MATCH3_N_PATTERNS, /* for acorns only */
} Match3Pattern;

Match3Place match3_place_locate (int cols, int rows, PbCell cell);
/* How far @at lies from the heart of @pattern, on a board whose shorter side is @size. */
int match3_pattern_get_distance (Match3Pattern pattern, Match3Place at, int size);
