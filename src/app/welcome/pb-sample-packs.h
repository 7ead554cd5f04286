/* The packs of levels/, which are built into the program. */

#pragma once

#include "pb-pack.h"

typedef struct
{
  char *id; /* its file's name without the extension */
  PbPack *pack;
} PbSamplePack;

/* All of them in the order of their ids, ending with a NULL id. They are read once, and stay. */
const PbSamplePack *pb_sample_packs_get (void);
