/* The pictures of the students and the trickers. */

#pragma once

#include "thuai6-art.h"

/* All that decides a figure's picture. */
typedef struct
{
  int seat;
  int occupation;
  int turn;    /* where it looks, in 32nds of a circle, clockwise from the right */
  int is_down; /* lost in a phone */
  int is_faint;
} Thuai6Figure;

PbColor thuai6_figures_color (int seat);
/* Standing, and looking at the viewer. */
Thuai6Figure thuai6_figures_get (int seat, Thuai6Occupation occupation);
void thuai6_figures_turn (Thuai6Figure *figure, Thuai6Vector facing);

/* About one unit wide around the origin. */
void thuai6_figures_draw (cairo_t *cr, const Thuai6Figure *figure);
/* How much larger than life a figure is drawn, so that it can be told apart on a whole map. */
double thuai6_figures_get_scale (const PbScene *scene);
/* On the map, with a pointer the way it faces. */
void
thuai6_figures_place (cairo_t *cr, const PbScene *scene, const Thuai6Figure *figure, PbPoint at);
