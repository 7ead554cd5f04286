/* How much is left to do on a board. These are guesses that order positions for the bots and the
 * solver; nothing is proved by them. */

#pragma once

#include "match3-rules.h"

/* The danger of a board on which a fuse has burnt down. No other has as much. */
#define MATCH3_BURNT_DANGER 20000

/* The worth of the specials, where a line clearer has 2. */
int match3_weigh_specials (const Match3Board *board, const Match3Layers *layers);
/* The tiles and blockers that must go before all acorns on the board are collected. */
int match3_count_acorn_steps (const Match3Level *level, const Match3Layers *layers);
/* The fewest hits that clear @n_cells of jelly or of crates, as @goal says. */
int match3_count_hits (const Match3Level *level,
                       const Match3Layers *layers,
                       const Match3Goal *goal,
                       int n_cells);
/* How much the fuses threaten that have fewer than @horizon moves left. */
int match3_rate_danger (const Match3Board *board, const Match3Layers *layers, int horizon);

/* How far @state is from a win. */
int match3_guess_distance (const Match3State *state, const Match3Level *level);
