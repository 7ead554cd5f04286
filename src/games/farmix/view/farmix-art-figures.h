/* The farmer and the animals. */

#pragma once

#include "farmix-field.h"
#include "pb-draw.h"

#define FARMIX_WALK_FRAMES 4

typedef enum
{
  FARMIX_FIGURE_FARMER,
  FARMIX_FIGURE_WOLF,
  FARMIX_FIGURE_BEAR,
  FARMIX_FIGURE_SHEEP,
  FARMIX_FIGURE_LOCUST,
} FarmixFigure;

typedef enum
{
  FARMIX_LOOK_PLAIN,
  FARMIX_LOOK_HURT,
  FARMIX_LOOK_FAINT, /* half of a blink: still to be found when the game is paused on it */
} FarmixLook;

/* The key of a layer, so it has no padding. */
typedef struct
{
  double size; /* in cells */
  FarmixFigure figure;
  FarmixWay facing;
  int frame; /* of the walk; 0 is also how it stands */
  FarmixLook look;
} FarmixPose;

/* Draws @pose around the origin, as vectors. */
void farmix_figure_draw (cairo_t *cr, const FarmixPose *pose);
/* Draws it with its shadow around @centre, from kept pixels. */
void farmix_figure_place (cairo_t *cr, const FarmixPose *pose, PbPoint centre);
