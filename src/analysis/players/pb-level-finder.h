/* Finds the level of a pack that a result speaks of. It is for one thread at a time. */

#pragma once

#include "pb-pack.h"

typedef struct _PbLevelFinder PbLevelFinder;

/* @pack must outlive it. */
PbLevelFinder *pb_level_finder_new (const PbPack *pack);
void pb_level_finder_free (PbLevelFinder *finder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbLevelFinder, pb_level_finder_free)

/* These return an index, or -1. */

/* The level with @id. If there is none, or its id only tells its place and it has another hash, a
 * level with @hash comes first. That is a pb_level_get_complete_hash(). */
int pb_level_finder_find (PbLevelFinder *finder, const char *id, const char *hash);
/* The level whose id, or else whose number from 1, or else whose name is @text. */
int pb_level_finder_look_up (PbLevelFinder *finder, const char *text);
