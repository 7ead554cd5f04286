/* The part of the game interface that analysis uses: bots, measures, a solver and a generator.
 *
 * All of it may run on any thread, several calls at once, and depends on nothing but its arguments.
 */

#pragma once

#include "pb-level.h"

#include <gio/gio.h>

#define PB_MAX_METRICS 8
#define PB_N_SIDES 2
#define PB_DEFAULT_BOT "casual"

/* Bots */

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
} PbMind;

typedef struct
{
  PbInput input;
  int delay_ms;      /* the time that it takes to think and act: the input is given after it */
  gboolean gives_up; /* there is nothing left to try; the run then counts as undecided */
  gboolean passes;   /* it gives no input, and only looks again after the delay */
} PbDecision;

/* A whole number that describes a finished run. An array of these ends with a NULL key. */
typedef struct
{
  const char *key;
  const char *label;
} PbMetric;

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

/* Generators */

/* A picture's silhouette: for each pixel, row by row, whether it belongs to the figure. */
typedef struct
{
  int width;
  int height;
  const guint8 *pixels;
} PbSilhouette;

typedef struct
{
  JsonNode *settings; /* by PbAnalyzable.generator_params, through pb_params_read(), and in range */
  guint64 seed;
  const PbLevel *base;            /* optional: a level that the settings may say to build on */
  const PbSilhouette *silhouette; /* of the PB_PARAM_PICTURE setting, if it is given */
  GCancellable *cancellable;      /* may be NULL */
} PbRecipe;

struct _PbAnalyzable
{
  /* "novice", "casual" and "expert" first, in that order. */
  const PbBot *bots;
  /* Optional, for a game of two sides: their names, which side a seat is on, and the metric that
   * holds each side's score. "Won" speaks of the first side. A side's value is also the key of
   * its line-up in a level's data. */
  const PbChoice *sides;
  int (*side_of) (int seat);
  int score_metrics[PB_N_SIDES];
  /* How many runs to play where nobody says; 0 for PB_DEFAULT_RUNS. */
  int usual_runs;
  /* Optional. */
  gsize (*memory_size) (gconstpointer body);
  /* Optional: takes out of a copy of the state all that a player in @seat cannot see. */
  void (*conceal) (PbState *state, gconstpointer body, int seat);
  /* Called whenever @seat takes input. It reads nothing in @body that a player cannot see. */
  PbDecision (*decide) (PbMind *mind, const PbState *seen, gconstpointer body, int seat);

  /* At most PB_MAX_METRICS - 1, since every game has "timeMs" too. The first is shown at first. */
  const PbMetric *metrics;
  void (*measure) (const PbState *state, gconstpointer body, gint64 *values);
  /* The parameter to offer first for tuning. */
  const char *tuned_key;

  gboolean rates_difficulty; /* the solver sets PbSolution.difficulty */
  /* Optional: whether play depends on the seed. A solver's verdict then holds for one seed only. */
  gboolean (*uses_chance) (gconstpointer body);
  /* Optional. The level is playable. @solution comes as unknown, with no inputs and no details. */
  void (*solve) (gconstpointer body, const PbSearch *search, PbSolution *solution);
  /* Optional: changes a copy of the body so that no line of play halts, and returns what it did as
   * a translated label; NULL if it cannot. The result is solved again before it is offered. */
  char *(*complete) (gpointer body, const PbSearch *search);

  /* Optional: appends bytes that are equal for two levels exactly when one's layout is the other's
   * under mirroring, rotation and recolouring. Appends none if there is no layout to speak of. */
  void (*fingerprint) (gconstpointer body, GByteArray *bytes);
  /* Appends the cells in which two boards differ. */
  void (*compare) (gconstpointer before, gconstpointer after, GArray *cells);

  /* Optional. The same recipe gives the same level. */
  const PbParam *generator_params;
  PbLevel *(*generate) (const PbRecipe *recipe, GError **error);
};
