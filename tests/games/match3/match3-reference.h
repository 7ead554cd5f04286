/* Match-3 as docs/match3.md tells it, written to be plainly right. It shares no code with the game.
 * It does not deal, or know what to do without a swap. Members that are left 0 turn a mechanic off.
 */

#pragma once

#include "pb-json.h"
#include "pb-rng.h"

#define REFERENCE_MAX_SIDE 16
#define REFERENCE_VACANT '_'
#define REFERENCE_MAX_PORTALS 8
#define REFERENCE_FROM 0
#define REFERENCE_TO 1
#define REFERENCE_TILES "RTGVBP"
#define REFERENCE_CRATES "12345#"
#define AT(grid, cell) ((grid)[(cell).row][(cell).col])
#define FOR_EACH_CELL(cell, game)                                                                  \
  for (PbCell cell = { 0, 0 }; (cell).row < (game)->rows; (cell).row++)                            \
    for ((cell).col = 0; (cell).col < (game)->cols; (cell).col++)

typedef enum
{
  REFERENCE_THROUGH,
  REFERENCE_STOP,
  REFERENCE_SLIDE,
} ReferenceGravity;

/* What a comparison can prove to have met. */
typedef enum
{
  SEEN_FALL_PAST_HOLE,
  SEEN_JELLY_CLEARED,
  SEEN_JELLY_GONE,
  SEEN_CRATE_DENTED,
  SEEN_CRATE_BROKEN,
  SEEN_FALL_PAST_CRATE,
  SEEN_LOCK_BROKEN,
  SEEN_FALL_PAST_LOCK,
  SEEN_VINE_CLEARED,
  SEEN_VINE_GROWN,
  SEEN_ACORN_SWAPPED,
  SEEN_ACORN_DROPPED,
  SEEN_LINE_MADE,
  SEEN_BOMB_MADE,
  SEEN_COLOR_MADE,
  SEEN_CHAIN,
  SEEN_LINE_AND_LINE,
  SEEN_LINE_AND_BOMB,
  SEEN_BOMB_AND_BOMB,
  SEEN_COLOR_AND_TILE,
  SEEN_COLOR_AND_LINE,
  SEEN_COLOR_AND_BOMB,
  SEEN_COLOR_AND_COLOR,
  SEEN_FALL_PAST_STONE,
  SEEN_HELD_UP,
  SEEN_LEFT_EMPTY,
  SEEN_SLIDE_FROM_LEFT,
  SEEN_SLIDE_FROM_RIGHT,
  SEEN_LONG_STEP,
  SEEN_EMPTY_FILLED,
  SEEN_LOW_SPAWNER,
  SEEN_PORTAL_PASSED,
  SEEN_FUSE_SWAPPED,
  SEEN_FUSE_FELL,
  SEEN_FUSE_CLEARED,
  SEEN_FUSE_BURNT,
  SEEN_ACORN_ENTERED,
  SEEN_THICK_JELLY,
  SEEN_THICK_CRATE,
  SEEN_TIMEOUT_AT_REST,
  SEEN_TIMEOUT_AFTER_MOVE,
  SEEN_BONUS,
  SEEN_OUT_OF_MOVES,
  N_SEEN,
} ReferenceSeen;

/* The grids are by row, then column. */
typedef struct
{
  int cols;
  int rows;
  char tiles[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE + 1]; /* the letters of "board" */
  char placed[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE];    /* one of "-|*@", or 0 */
  char jelly[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE];     /* 0 to 5 */
  char locks[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE];     /* 0 or 1 */
  const char *queues[REFERENCE_MAX_SIDE];                 /* what is left of each */
  const char *colors; /* of random refill after the queues, evenly; may be NULL */
  gboolean makes_specials;
  PbRng rng;
  ReferenceGravity gravity;
  gboolean has_spawners;
  char spawners[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE];
  int fuses[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE]; /* the move after which it has burnt down */
  int n_portals;
  PbCell portals[REFERENCE_MAX_PORTALS][2];
  int acorns_to_come;
  int acorn_percent;
  JsonNode *goals; /* as in a level's data */
  int moves;
  int time_limit_ms;
  int move_bonus;

  int collected[128]; /* by letter, "A" among them */
  int score;
  int clear_step;
  int empty_column; /* from 1; 0 unless a queue has run out */
  gboolean is_endless;
  int n_moves;
  int n_set_off;
  int time_ms;
  const char *reason; /* NULL until the game is over */
  int seen[N_SEEN];
} Reference;

gboolean reference_is_in_run (const Reference *game, PbCell cell);
/* @a and @b share an edge, and no run stands. */
gboolean reference_is_legal (const Reference *game, PbCell a, PbCell b);
/* Makes a legal swap, with its whole cascade and the growth of a vine. */
void reference_move (Reference *game, PbCell a, PbCell b);
void reference_wait (Reference *game, int ms);

/* It points into @data, which has a painted board and spells out all that it uses. */
Reference reference_from_json (JsonNode *data, guint64 seed);
/* The keys that a level and a state share. */
JsonNode *reference_board_to_json (const Reference *game);
/* Every key that a state can have, but for "stars". */
JsonNode *reference_state_to_json (const Reference *game);
gboolean reference_has_loop (const Reference *game);

/* Among its own files */

/* All around the board are holes. */
gboolean reference_holds (const Reference *game, PbCell cell, const char *letters);
void reference_swap (Reference *game, PbCell a, PbCell b);
/* All that follows a clear, with the time that the step takes. */
void reference_fall (Reference *game);
int reference_still_needed (const Reference *game, JsonNode *goal);
