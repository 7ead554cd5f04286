/* The part of the game interface that analysis uses: bots, measures, a solver and a generator.
 *
 * All of it may run on any thread, several calls at once, and depends on nothing but its arguments.
 */

#pragma once

#include "pb-level.h"
#include "pb-metric.h"
#include "pb-twins.h"

#include <gio/gio.h>

#define PB_MAX_METRICS 8
#define PB_MAX_GAUGES 4
#define PB_N_SIDES 2
#define PB_DEFAULT_BOT "casual"

/* Bots */

/* Every game's first bots. */
typedef enum
{
  PB_BOT_NOVICE,
  PB_BOT_CASUAL,
  PB_BOT_EXPERT,
  PB_N_BOTS,
} PbBotIndex;

/* An array of these ends with a NULL id. */
typedef struct _PbBot PbBot;

struct _PbBot
{
  const char *id;
  const char *title;
  gconstpointer skill; /* the game's own: reaction time, mistakes, foresight */
  /* Only in what pb_bots_find() makes of "students=expert,tricker=novice": the bot of each side. */
  const PbBot *by_side[PB_N_SIDES];
};

/* One bot in one seat, for one run. */
typedef struct
{
  gconstpointer skill;
  PbRng rng;       /* its own; the game's is hidden from it */
  gpointer memory; /* PbAnalyzable.memory_size bytes, zeroed at the start */
} PbBotState;

typedef struct
{
  PbInput input;
  int delay_ms;      /* the time that it takes to think and act: the input is given after it */
  gboolean gives_up; /* there is nothing left to try; the run then counts as undecided */
  gboolean passes;   /* it gives no input, and only looks again after the delay */
} PbDecision;

/* Measures */

/* Neighbouring metrics that count the parts of one whole, and are drawn as one bar chart. */
typedef struct
{
  const char *title; /* "Deaths by cause" */
  int first_metric;
  int n_metrics;
} PbBreakdown;

/* A quantity of a state that is followed over game time. An array of these ends with a NULL key. */
typedef struct
{
  const char *key;
  const char *label;
  gboolean is_percent; /* it reads from 0 to 100 */
  /* Never negative. */
  int (*read) (const PbState *state, gconstpointer body);
  /* Optional: the reading to reach, which is drawn as a line. */
  double (*get_target) (gconstpointer body);
} PbGauge;

/* Numbered stages that a run passes in order, such as the player's levels. */
typedef struct
{
  const char *title; /* "Time to Each Level" */
  const char *label; /* "Level", before a number */
  int first;         /* the number of the first one that is not there from the start */
  /* The number that the run has come to. It never falls. */
  int (*read) (const PbState *state, gconstpointer body);
} PbMilestones;

/* For a game whose runs are followed over time. */
typedef struct
{
  const PbGauge *gauges; /* at most PB_MAX_GAUGES */
  /* The game time from one reading to the next, in whole seconds' worth. The first 120 such steps
   * of a run are followed. */
  int step_ms;

  /* Optional */

  /* The step between the readings that are kept doubles until the longest run fits. */
  gboolean has_long_runs;
  PbMilestones milestones; /* they are timed to the step */
} PbTimeSeriesInfo;

/* For a game of two sides. "Won" speaks of the first. */
typedef struct
{
  const PbChoice *names; /* a side's value is also the key of its line-up in a level's data */
  int (*side_of) (int seat);
  int score_metrics[PB_N_SIDES];
} PbSides;

/* For a game in which a level may have no win, so that survival and score count. */
typedef struct
{
  gboolean (*is_endless) (gconstpointer body);
  int horizon_ms; /* the game time at which a bot's run of such a level ends as undecided */
  int score_metric;
} PbEndless;

/* Advantages that a player can gain, and whose worth is measured one by one. */
typedef struct
{
  const PbChoice *choices;
  /* @level, changed so that the player has @upgrade from the start or lacks it, and can gain no
   * more of it either way. On one seed, the two should differ in as little else as they can. */
  PbLevel *(*isolate) (const PbLevel *level, int upgrade, gboolean has_it);
  int score_metric;
  /* The dotted key of the number that says how strong @upgrade is. */
  char *(*dup_amount_key) (int upgrade);
} PbUpgrades;

/* For a game in which a win earns stars by its score. The keys are of a level's data. */
typedef struct
{
  const char *key;       /* the list of the scores that earn them */
  const char *moves_key; /* the number that they follow when it changes */
  const char *bonus_key; /* what each move that is left adds to the score of a win */
  int score_metric;
} PbStarInfo;

/* Why runs are lost */

/* For a game that is won by meeting goals. */
typedef struct
{
  int (*count) (gconstpointer body);
  /* Untranslated: "Jelly". */
  const char *(*get_label) (gconstpointer body, int goal);
  /* How much the goal still needs; 0 once it is met. */
  int (*get_shortfall) (const PbState *state, gconstpointer body, int goal);
  /* Appends each cell that still holds something in the way of a goal that is not met. */
  void (*list_survivors) (const PbState *state, gconstpointer body, GArray *cells);
} PbGoals;

/* For a game in which a level may be lost for want of moves. */
typedef struct
{
  const char *key; /* the number of moves, in the levels that have it */
  int reason;      /* with which such a run is lost */
  int left_metric; /* the moves that are left */
  /* Makes such a run go on, as if the level had @n_moves more. */
  void (*grant) (PbState *state, gconstpointer body, int n_moves);
} PbMoveLimit;

/* Something on a board that may cover several cells. */
typedef struct
{
  int kind;  /* an index into PbMistakes.kinds */
  int index; /* among the level's things of that kind */
} PbThing;

typedef struct
{
  gint64 time_ms;
  PbThing tried;
  PbThing blocker;
} PbMistake;

/* For a game in which a player errs by trying to move something that is blocked. */
typedef struct
{
  const char *const *kinds; /* stable ids, such as "path"; ends with NULL */
  /* Translated, and as the editor calls it: "Path 3". */
  char *(*name) (PbThing thing);
  /* Appends its cells, each beside the one before it. */
  void (*list_cells) (gconstpointer body, PbThing thing, GArray *cells);
  /* Appends a PbMistake for each in the run that had these PbEvents and ended in @state. */
  void (*list) (const PbState *state, gconstpointer body, const GArray *events, GArray *mistakes);
} PbMistakes;

/* Solvers */

typedef enum
{
  PB_VERDICT_UNKNOWN,
  PB_VERDICT_SOLVED,
  PB_VERDICT_IMPOSSIBLE,
} PbVerdict;

typedef struct
{
  guint64 seed;
  guint64 budget; /* in search nodes, never in seconds, so that the result is the same everywhere */
  GCancellable *cancellable; /* may be NULL; after a cancel, the result is thrown away */
} PbSearch;

typedef struct
{
  PbVerdict verdict;
  char *why;             /* one translated sentence, without the verdict's own word */
  GArray *inputs;        /* PbInput: if solved, a win, each given as soon as the game takes input */
  gboolean halts;        /* some line of play halts */
  gboolean spent_budget; /* a larger one might tell more */
  int difficulty;    /* from the level's structure, 0 to 100; -1 if the game has no such measure */
  JsonNode *details; /* an object: the game's own keys for "solve --json", and for its view */
} PbSolution;

typedef struct
{
  /* The level is playable. @solution comes as unknown, with no inputs and no details. */
  void (*solve) (gconstpointer body, const PbSearch *search, PbSolution *solution);

  /* Optional */

  gboolean rates_difficulty; /* it sets PbSolution.difficulty */
  /* FALSE for a level of skill, of which nobody expects a proof. */
  gboolean (*is_puzzle) (gconstpointer body);
  /* Changes a copy of the body so that no line of play halts, and returns what it did as a
   * translated label; NULL if it cannot. The result is solved again before it is offered. */
  char *(*complete) (gpointer body, const PbSearch *search);
} PbSolver;

/* Generators */

typedef struct
{
  JsonNode *settings; /* by PbGenerator.params, through pb_params_read(), and in range */
  guint64 seed;
  int index;                      /* the level's place in its series, from 0 */
  const PbLevel *base;            /* optional: a level that the settings may say to build on */
  const PbSilhouette *silhouette; /* of the PB_PARAM_PICTURE setting, if it is given */
  GCancellable *cancellable;      /* may be NULL */
} PbRecipe;

typedef struct
{
  /* The same recipe gives the same level. */
  PbLevel *(*generate) (const PbRecipe *recipe, GError **error);
  const PbParam *params;
  /* Optional: a numeric setting that, unless it is given, rises through a series from its default
   * to its greatest value. */
  const char *rising_key;
  /* Optional, in place of that: a setting for which the window offers a range for a series. A
   * single level, and the command line, keep its default. */
  struct
  {
    const char *key;
    int first;
    int last;
  } offered_range;
} PbGenerator;

/* Suggestions */

typedef struct
{
  gconstpointer original; /* the designer's body, which shows what belongs on this board */
  gboolean is_harder;     /* or else easier. It is a hint: the search measures every change */
  const PbTwins *twins;   /* of the original, for each layer of its layout */
  const PbGrid *kept;     /* a mask of the cells that must stay */
  PbRng *rng;
} PbChangeRequest;

/* For a game whose boards pb_suggest() can vary. The search discards a change that brings a
 * problem, leaves no win, touches a kept cell or the shape, or breaks a layer's symmetry. */
typedef struct
{
  /* Makes one small change such as a designer would, at its twins too, in a copy of a body that may
   * have had others. The caller prepares the copy afterwards, or discards it after FALSE. */
  gboolean (*change) (gpointer body, const PbChangeRequest *request);
  /* What the eye sees of the board, as a new grid of its size with a layer for each thing that may
   * have a symmetry of its own. The first is the shape, and is blank only off it. */
  PbGrid (*dup_layout) (gconstpointer body);
  /* Undoes a change, whose @cells no later one has touched, in such a copy: makes them what they
   * are in @earlier. */
  void (*restore) (gpointer body, gconstpointer earlier, const GArray *cells);

  /* Optional */

  /* Why this level's board cannot be varied, in a translated sentence; NULL if it can. */
  const char *(*refuse) (gconstpointer body);
  /* A change never builds on one beside it, as a longer wall does, so either may be undone. */
  gboolean stand_alone;
  /* The board is all that the game loads, so it is tuned rather than a number. */
  gboolean come_first;
  /* What the solver may spend on a variant, if PB_QUICK_BUDGET is too slow for that. */
  guint64 (*get_budget) (gconstpointer body);
} PbBoardChanges;

struct _PbAnalyzable
{
  /* At most PB_MAX_METRICS - 1, since every game has "timeMs" too. The first is shown at first. */
  const PbMetric *metrics;
  void (*measure) (const PbState *state, gconstpointer body, gint64 *values);
  /* "novice", "casual" and "expert" first, in that order. */
  const PbBot *bots;
  /* Called whenever @seat takes input. It reads nothing in @body that a player cannot see. */
  PbDecision (*decide) (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat);
  /* Appends the cells in which two boards differ. */
  void (*compare) (gconstpointer before, gconstpointer after, GArray *cells);

  /* Optional */

  int usual_runs; /* how many to play where nobody says; PB_DEFAULT_RUNS */
  /* The key of the measure that says most of this level (pb-measure.h); NULL for the win rate. */
  const char *(*get_suited_measure) (gconstpointer body);
  gsize (*memory_size) (gconstpointer body);
  /* By how much a run that is over was won or lost: up to 1 for the share of its moves, lives or
   * time that a win had to spare, and down to -1 for the share of the goal that a loss left undone.
   * It tells levels apart that the bots always win, or never. */
  double (*get_margin) (const PbState *state, gconstpointer body);
  /* Takes out of a copy of the state all that a player in @seat cannot see. */
  void (*conceal) (PbState *state, gconstpointer body, int seat);
  /* Whether play depends on the seed, as it does without this. A verdict is then for one seed. */
  gboolean (*uses_chance) (gconstpointer body);
  /* Appends bytes that are equal for two levels exactly when one's layout is the other's under
   * mirroring, rotation and recolouring. Appends none if there is no layout to speak of. */
  void (*fingerprint) (gconstpointer body, GByteArray *bytes);

  /* Optional parts. One is there if its first member is. */

  PbSolver solver;
  PbGenerator generator;
  PbBoardChanges changes;
  PbBreakdown breakdown; /* its metrics must also be right in a run that is not over */
  PbTimeSeriesInfo time_series;
  PbSides sides;
  PbEndless endless;
  PbUpgrades upgrades;
  PbStarInfo stars;
  PbGoals goals;
  PbMoveLimit move_limit;
  PbMistakes mistakes;
};

/* pb-metric.c reads them there. */
G_STATIC_ASSERT (offsetof (PbAnalyzable, metrics) == 0);
