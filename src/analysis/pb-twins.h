/* The symmetry of a board: which cells are each other's twins, and so must stay alike. */

#pragma once

#include "pb-grid.h"

/* The mirrorings and turns of a square. Image number i flips by the PbFlip i % 4, after exchanging
 * columns and rows if i is 4 or more. So 0 changes nothing, and 3 is the half turn. */
#define PB_N_IMAGES 8

typedef struct
{
  PbArea area;  /* what is mirrored or turned onto itself */
  guint images; /* bit 1 << i for each image that is the same; bit 0 is always set */
} PbTwins;

/* Sets @twins for each layer of @layout, within the bounds of what its first layer holds. A layer
 * that is the same all over shows no symmetry of its own, and gets what the others agree on. */
void pb_twins_find (const PbGrid *layout, PbTwins *twins);
/* Whether @layer of @layout has all the symmetry of @twins. */
gboolean pb_twins_hold (PbTwins twins, const PbGrid *layout, int layer);

/* The transforms that take a cell to its twins, of which the first leaves it where it is. Returns
 * how many they are. */
int pb_twins_list_transforms (PbTwins twins, PbTransform transforms[PB_N_IMAGES]);
/* @cell and then its twins, each once. Returns how many they are. */
int pb_twins_list_cells (PbTwins twins, PbCell cell, PbCell cells[PB_N_IMAGES]);
