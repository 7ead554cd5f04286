/* A match-3 level. */

#pragma once

#include "match3-routes.h"
#include "match3-rows.h"
#include "pb-game.h"

#define MATCH3_MAX_GOALS 8
#define MATCH3_MAX_QUEUE 9999
#define MATCH3_MAX_STARS 3
#define MATCH3_MAX_WEIGHT 1000
/* More than fit into any time limit. */
#define MATCH3_UNLIMITED_MOVES 1000000
/* An array with an element for each Match3Tile. */
#define MATCH3_N_TILES (1 + MATCH3_N_COLORS)

typedef enum
{
  MATCH3_GOAL_COLLECT,
  MATCH3_GOAL_JELLY,
  MATCH3_GOAL_CRATES, /* and vines */
  MATCH3_GOAL_DROP,
  MATCH3_GOAL_SCORE,
  MATCH3_GOAL_LOCKS,
  MATCH3_GOAL_SPECIALS,
} Match3GoalType;

typedef struct
{
  Match3Tile tile; /* MATCH3_EMPTY unless it is collected */
  int count;       /* how much the goal needs at the start */
  Match3GoalType type;
  gboolean is_partial; /* it asks for @count cells of jelly, crates or locks, and not for all */
} Match3Goal;

typedef struct
{
  PbGrid grid; /* of match3_grid_layers */
  /* Of Match3Tile, in draw order. While a level is edited they may have gaps, which close when it
   * is prepared. */
  GByteArray *queues[MATCH3_MAX_SIDE];
  int moves;         /* MATCH3_UNLIMITED_MOVES with a time limit */
  int time_limit_ms; /* 0 for none */
  int n_goals;
  Match3Goal goals[MATCH3_MAX_GOALS];
  gboolean refills_at_random;
  gboolean shuffles;
  int n_colors;
  Match3Tile colors[MATCH3_N_COLORS];
  double weights[MATCH3_N_TILES]; /* by tile; negative where the level gives none */
  JsonNode *other_weights;        /* the keys in "weights" that are no tiles, or NULL */

  gboolean makes_specials;
  int n_stars;
  int stars[MATCH3_MAX_STARS]; /* the scores that earn them */
  int move_bonus;

  Match3Gravity gravity;
  int acorn_supply; /* how many can enter, so 0 if they have no chance */
  int acorn_percent;
  /* A game's own keys, or NULL. Copies of a level share these, so they are replaced, not changed.
   */
  JsonNode *fuse_keys;   /* by the name of the fuse's cell */
  JsonNode *portal_keys; /* by the portal's label */

  /* Prepared */
  Match3Board board; /* a vacant cell is dealt a tile, unless it starts empty */
  Match3Layers layers;
  Match3Marks starts_empty;
  Match3Routes routes;
  gboolean is_plain;           /* the board is always full of coloured tiles and nothing else */
  int chances[MATCH3_N_TILES]; /* by tile: its weight in thousandths if it is among the colours */
  int total_chance;
  gboolean even_chances;
} Match3Level;

extern const PbGame match3_game;
extern const PbParam match3_params[];
extern const PbParam match3_goal_params[];
extern const PbChoice match3_goal_types[]; /* by Match3GoalType */
extern const PbChoice match3_gravities[];  /* by Match3Gravity */
/* The colours in the order of Match3Tile, then "?". */
extern const PbChoice match3_palette[];

gpointer match3_level_read (const PbReader *data);
void match3_level_write (gconstpointer body, JsonNode *data);
gpointer match3_level_copy (gconstpointer body);
void match3_level_prepare (gpointer body);
gboolean match3_level_equal (gconstpointer a, gconstpointer b);
void match3_level_free (gpointer body);
void match3_level_check (gconstpointer body, PbProblems *problems);
gboolean match3_level_needs_version_2 (gconstpointer body);

/* Whether @cell is a "?". */
static inline gboolean
match3_level_is_random (const Match3Level *level, PbCell cell)
{
  return match3_is_vacant (&level->board, &level->layers, cell)
         && !match3_marks_has (&level->starts_empty, &level->board, cell);
}

/* Those on the board and those that can enter. */
int match3_level_count_acorns (const Match3Level *level);

/* The legal swaps on a board of @level on which no run stands, by the quickest way. */
static inline int
match3_level_find_swaps (const Match3Level *level,
                         const Match3Board *board,
                         const Match3Layers *layers,
                         Match3Swaps *swaps)
{
  return level->is_plain ? match3_board_find_swaps (board, swaps)
                         : match3_layers_find_swaps (layers, board, swaps);
}

int match3_level_longest_queue (const Match3Level *level);
/* How many rows of queue the editor offers above the board: always room for more. */
int match3_level_count_slots (const Match3Level *level);

/* "R" for MATCH3_RED; "?" for MATCH3_EMPTY. */
const char *match3_tile_letter (Match3Tile tile);
/* "Red leaf", translated. */
const char *match3_tile_name (Match3Tile tile);
/* Returns FALSE if @letter, in either case, is not in the palette. */
gboolean match3_tile_parse (char letter, Match3Tile *tile);

/* Records that the letter at @index of @text is none of @known. */
void match3_fail_letter (const PbReader *reader, const char *text, int index, const char *known);
/* "Red leaf" or "Jelly". */
const char *match3_goal_get_label (const Match3Goal *goal);
/* The same, translated. */
const char *match3_goal_name (const Match3Goal *goal);
/* An array with the letters of each queue from its @n_drawn on (may be NULL). */
JsonNode *match3_queues_to_json (const Match3Level *level, const guint16 *n_drawn);
/* Whether the board has a "?". */
gboolean match3_has_random_cells (const Match3Level *level);
