/* A game's changes of a board, without the search that picks among them. */

#pragma once

#include "pb-analyzable.h"

/* The levels that up to @n_changes changes make of @original, each on top of the one before. It
 * asserts that each differs from that one, though in no kept cell, and that restoring the cells
 * takes it back. */
GPtrArray *test_change_board (PbLevel *original, gboolean is_harder, guint64 seed, int n_changes);
/* Calls @check on each of six such levels, of a few seeds and both ways, with the one before it. */
void test_each_change (PbLevel *original,
                       void (*check) (const PbLevel *original,
                                      const PbLevel *before,
                                      const PbLevel *after,
                                      gboolean is_harder));
/* @level with the cells of @area kept. */
PbLevel *test_keep_area (const PbLevel *level, PbArea area);
