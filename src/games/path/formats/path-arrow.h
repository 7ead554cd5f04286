/* An arrow in a file: a list of points, or an object that has one and may say where its head is. */

#pragma once

#include "path-reading.h"

/* The level data's "paths" for the list at @arrows, on a board of @rows. */
JsonNode *path_arrows_read (const PathReading *reading, const PbReader *arrows, int rows);

/* How the directions that arrows state bear on the way that rows count. It begins as zeros. */
typedef struct
{
  /* How many agree with the points: by whether y runs up, then whether the head is first.
   */
  guint n_agreeing[2][2];
} PathPoll;

/* Adds the list @arrows, passing over any mistake in it. */
void path_poll_add (PathPoll *poll, const PathReading *reading, JsonNode *arrows);
/* How many directions agree with the points, if rows count that way. */
guint path_poll_count (const PathPoll *poll, gboolean y_up);
