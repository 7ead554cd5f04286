/* A Rogue Tetris level: a starting board, a piece supply, a goal and a balance table. */

#pragma once

#include "pb-game.h"
#include "pb-grid.h"
#include "tetris-board.h"

#define TETRIS_MAX_SEQUENCE 9999
#define TETRIS_MAX_CHOICES 4
#define TETRIS_USUAL_CHOICES 3
#define TETRIS_GAMBLE_LOSS_PERCENT 20
/* The score and EXP tables have an entry for one to this many lines. */
#define TETRIS_MAX_LINES 4

/* Three to each category: score, control, clear, survival and special. */
typedef enum
{
  TETRIS_SCORE_MULTIPLIER,
  TETRIS_COMBO_BONUS,
  TETRIS_TETRIS_BONUS,
  TETRIS_SLOW_FALL,
  TETRIS_EXTRA_PREVIEW,
  TETRIS_HOLD,
  TETRIS_SWEEPER,
  TETRIS_BOMBS,
  TETRIS_EXP_BOOST,
  TETRIS_LAST_STAND,
  TETRIS_DECOMPRESS,
  TETRIS_STABILIZE,
  TETRIS_MORE_CHOICES,
  TETRIS_GAMBLER,
  TETRIS_RESHAPE,
  TETRIS_N_UPGRADES,
} TetrisUpgrade;

#define TETRIS_UPGRADES_PER_CATEGORY 3

typedef struct
{
  int weight;
  int max;
  int amount;
} TetrisBalance;

typedef struct
{
  int length;
  TetrisUpgrade items[TETRIS_MAX_CHOICES];
} TetrisOffer;

/* 0 where there is none. */
typedef struct
{
  int lines;
  int score;
  int level;
} TetrisGoal;

typedef struct
{
  TetrisBoard board;
  GByteArray *sequence; /* TetrisKind, from I to L */
  int line_scores[TETRIS_MAX_LINES];
  int line_exp[TETRIS_MAX_LINES];

  /* These follow from the level's parameters, and are not written. */
  int weights[TETRIS_N_KINDS];
  TetrisGoal goal;
  int max_pieces; /* 0 for no limit */
  int fall_ms;
  int speed_up_percent;
  int first_level_exp;
  int exp_base;
  int exp_per_level;
  TetrisBalance upgrades[TETRIS_N_UPGRADES];
  GByteArray *start_upgrades; /* TetrisUpgrade */
  GArray *offers;             /* TetrisOffer, for the first level-ups; an empty one is drawn */
} TetrisLevel;

extern const PbGame rogue_tetris_game;
extern const PbParam tetris_params[];
/* By TetrisUpgrade: its id and its name. */
extern const PbChoice tetris_upgrade_choices[];

gpointer tetris_level_read (const PbReader *data);
void tetris_level_write (gconstpointer body, JsonNode *data);
gpointer tetris_level_copy (gconstpointer body);
gboolean tetris_level_equal (gconstpointer a, gconstpointer b);
PbArea tetris_level_get_board (gconstpointer body);
void tetris_level_free (gpointer body);

gboolean tetris_level_is_endless (gconstpointer body);
/* Whether pieces come by chance once the sequence has run out. */
gboolean tetris_level_draws_pieces (const TetrisLevel *level);
/* How often the player has @upgrade before the first piece. */
int tetris_level_count_at_start (const TetrisLevel *level, TetrisUpgrade upgrade);
/* Whether @upgrade is among the first @n_cards of @offer. */
gboolean tetris_offer_has (const TetrisOffer *offer, int n_cards, TetrisUpgrade upgrade);
/* The EXP that leads from the player's @rank, which starts at 1, to the next. */
gint64 tetris_level_get_required_exp (const TetrisLevel *level, int rank);

/* Makes @grid, resting on the floor, all that is on @board. */
void tetris_board_load (TetrisBoard *board, const PbGrid *grid);
/* Both give the visible rows from @first_row down. A value of the grid is a TetrisKind. */
PbGrid tetris_board_to_grid (const TetrisBoard *board, int first_row);
JsonNode *tetris_board_to_json (const TetrisBoard *board, int first_row);

/* The flaws of a level. */
void tetris_level_check (gconstpointer body, PbProblems *problems);
