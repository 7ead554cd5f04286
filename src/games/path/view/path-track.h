/* The curve that an arrow lies on and slides along: its own corners, and then its exit line. */

#pragma once

#include "path-board.h"
#include "pb-draw.h"

/* Places on it are distances in cells from its start. A tunnel's jump has no length. */
typedef struct
{
  GArray *corners;
  double head;        /* where the leading head rests */
  PbPoint direction;  /* in which that points at rest */
  double lead;        /* how far it stands ahead of the middle of its cell */
  gboolean is_turned; /* within its cell */
  double length;
} PathTrack;

/* The body of @line, which has a point at least, towards its @end. */
PathTrack path_track_new (const PathLine *line, PathEnd end);
/* Goes on through the PathSteps in @steps, and then @beyond cells further. */
void path_track_add_exit (PathTrack *track, const GArray *steps, double beyond);
void path_track_clear (PathTrack *track);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PathTrack, path_track_clear)

/* The point at @distance, and in @direction, which may be NULL, the way that leads on from it. */
PbPoint path_track_locate (const PathTrack *track, double distance, PbPoint *direction);
/* Makes the stretch between two distances the current path. */
void path_track_trace (const PathTrack *track, cairo_t *cr, double from, double to);
