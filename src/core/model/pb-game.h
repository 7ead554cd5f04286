/* The game interface: all that shared code knows of a game's rules.
 *
 * Two kinds of value belong to the game, and are opaque here.
 *
 * A *body* is a level's data in the game's own types, with whatever tables the rules want prepared.
 * That of a level never changes, so any thread may use it. An edit changes a copy.
 *
 * A *state* is one moment of play. It is flat, begins with a PbState, holds its own PbRng and can
 * be copied with memcpy(). The members that change it use integers only, and know no clock, file,
 * global or allocator. Timed effects are deadlines on PbState.time_ms, which PbRun moves.
 *
 * An optional member, or a whole optional part, is left out of the initialiser: the game then lacks
 * that ability, or has the default. The other tables of a game work alike.
 */

#pragma once

#include "pb-param.h"
#include "pb-rng.h"

#include <string.h>

#define PB_NEVER G_MAXINT64
#define PB_DEFAULT_TICK_MS 10
#define PB_MAX_EVENTS 320
#define PB_MAX_REASONS 8

typedef struct _PbAnalyzable PbAnalyzable;
typedef struct _PbGameFormats PbGameFormats;
typedef struct _PbView PbView;
typedef struct _PbEditor PbEditor;

/* The tables of a game's other folders. The registry (pb-games.h) defines this as NAME_parts, so
 * that the rules link without them. One that the game or the program does without is NULL. */
typedef struct
{
  const PbAnalyzable *analysis;
  const PbGameFormats *formats;
  const PbView *view;
  const PbEditor *editor;
} PbGameParts;

typedef enum
{
  PB_STATUS_PLAYING,
  PB_STATUS_WON,
  PB_STATUS_LOST,
  PB_STATUS_HALTED, /* the level does not say what comes next */
} PbStatus;

typedef struct
{
  gint64 time_ms;
  PbStatus status;
  int reason; /* once the game is over: an index into PbGame.reasons */
} PbState;

/* What one seat does at one instant. People, scripts and replays all speak in these. */
typedef struct
{
  guint16 held;    /* the game's own bits for the controls that are down from now on */
  guint16 command; /* the game's own code for something done once; 0 for nothing */
  gint32 a;        /* the command's arguments: cells, an angle, a slot */
  gint32 b;
} PbInput;

/* A script's action. */
typedef struct
{
  int seat;
  PbInput input;
  int extent; /* for held input: how long or how far, in the terms of PbGameClock.holds */
} PbAction;

typedef enum
{
  PB_TONE_NONE, /* not marked on the timeline */
  PB_TONE_NEUTRAL,
  PB_TONE_GOOD,
  PB_TONE_BAD,
} PbTone;

typedef struct
{
  const char *id; /* stable: games that link the library rely on it */
  const char *label;
  PbTone tone;
  gboolean is_move;       /* something that the player did: these make up a run's trail */
  const char *heat_label; /* if set, Analyze offers a heat map of these events under that name */
  gboolean is_footstep; /* someone has entered the cell, and the value is their seat: a trail too */
  gboolean
    has_rank; /* the value is a place in an order, from 1: its heat map shows the mean place */
  /* It happens to two cells alike. The value is the way to the other, as in pb_directions. */
  gboolean has_partner;
} PbEventType;

/* Events only go out, to effects and the timeline. Rules never read them. */
typedef struct
{
  gint64 time_ms;
  int type; /* an index into PbGame.event_types */
  PbCell cell;
  int value;
} PbEvent;

typedef struct
{
  int length;
  PbEvent items[PB_MAX_EVENTS];
} PbEvents;

/* For a game in which things happen as time passes. Without it, only input changes a state, and
 * each input is a stage. One that ends the game takes a millisecond. */
typedef struct
{
  /* Does what is due now. Returns whether that ended a stage, which a trace shows. */
  gboolean (*step) (PbState *state, gconstpointer body, PbEvents *events);

  /* Optional */

  int tick_ms; /* PB_DEFAULT_TICK_MS */
  /* It does not wait for the player, so Play steps by ticks rather than stages. */
  gboolean is_real_time;
  /* The next time at which a step has anything to do, or PB_NEVER. It must be later than the
   * state's time. Without it, there is a step at every tick. */
  gint64 (*next_step) (const PbState *state, gconstpointer body);
  /* Whether input would be taken now. */
  gboolean (*takes_input) (const PbState *state, gconstpointer body, int seat);
  /* Whether the held input of @action, pressed in the state @pressed, stays down. */
  gboolean (*holds) (const PbAction *action, const PbState *pressed, const PbState *state);
} PbGameClock;

typedef struct
{
  const char *id;
  const char *title;
  const char *summary;

  const PbParam *params;          /* every key of a level's data */
  const char *new_level;          /* a new level's data, as JSON */
  const PbChoice *reasons;        /* why a game ends */
  const PbEventType *event_types; /* ends with a NULL id and label */
  const char *const *tested_keys; /* the keys of the state that a recorded test expects */
  const char *tuned_key;          /* the parameter to offer first for tuning */
  const PbGameParts *parts;

  /* Levels */

  /* @data has been through pb_params_read(). This may add a default that depends on the board, and
   * may keep the node: without the keys that are PB_PARAM_OWNED, it becomes the level's parameters.
   */
  gpointer (*read_level) (const PbReader *data); /* returns a body even after a failure */
  /* Sets the keys that are PB_PARAM_OWNED. */
  void (*write_level) (gconstpointer body, JsonNode *data);
  /* A body to edit. It shares nothing with @body that an edit changes. */
  gpointer (*copy_level) (gconstpointer body);
  /* Whether write_level would write the same for both. */
  gboolean (*levels_equal) (gconstpointer a, gconstpointer b);
  void (*free_level) (gpointer body);
  PbArea (*get_board) (gconstpointer body);
  void (*check) (gconstpointer body, PbProblems *problems);

  /* Rules, for levels with no fatal problem. @events is NULL when nobody listens. */

  gsize (*state_size) (gconstpointer body);
  /* @state is zeroed. */
  void (*start) (PbState *state, gconstpointer body, guint64 seed);
  /* Input that the game would ignore is given too, and must change nothing. */
  void (*input) (PbState *state, gconstpointer body, int seat, PbInput input, PbEvents *events);

  /* Scripts */

  /* Returns FALSE if @type is not one of the game's. */
  gboolean (*read_action) (const PbReader *reader,
                           const char *type,
                           gconstpointer body,
                           PbAction *action);
  /* Sets "type" and the other members that read_action would read. */
  void (*write_action) (const PbAction *action, gconstpointer body, JsonNode *json);
  /* Adds the game's own keys after "status", "reason" and "timeMs". */
  void (*write_state) (const PbState *state, gconstpointer body, JsonNode *json);

  /* For the contract tests */

  /* Input that a careless player might give, useful or not. */
  PbInput (*random_input) (const PbState *state, gconstpointer body, int seat, PbRng *rng);
  /* The name of an invariant that @state breaks, or NULL. */
  const char *(*audit) (const PbState *state, gconstpointer body);

  /* Optional */

  PbGameClock clock;
  int n_seats; /* 1 */
  /* Commands from this one on set a scene for a test. No player can give them, so a tester's run
   * that has one is refused. */
  int first_setup_command;
  /* Makes an edited copy what writing and reading it would give, with true tables. */
  void (*prepare_level) (gpointer body);
  /* If edits of a body also change keys that it does not own: the level's parameters. */
  JsonNode *(*get_params) (gconstpointer body);
  /* Whether it has a value that format version 1 lacks, under a key that version 1 has. It is
   * also asked of the body that a failed read_level returns. */
  gboolean (*needs_version_2) (gconstpointer body);
  /* The parameter that takes the place of @tuned_key in this level, or NULL. */
  const char *(*replace_tuned_key) (gconstpointer body);
  /* In place of pb_cell_name(), for a game with coordinates of its own. */
  char *(*name_cell) (PbCell cell);
  /* More about a finished game than its reason says, in a translated sentence. */
  char *(*explain) (const PbState *state, gconstpointer body);
  /* For a campaign: the input that hands what @won has earned to the next level. It is given to
   * seat 0 at that level's start, so it is recorded with the run. */
  PbInput (*carry) (const PbState *won);
} PbGame;

static inline int
pb_game_get_tick_ms (const PbGame *game)
{
  return game->clock.tick_ms > 0 ? game->clock.tick_ms : PB_DEFAULT_TICK_MS;
}

static inline int
pb_game_count_seats (const PbGame *game)
{
  return MAX (game->n_seats, 1);
}

static inline const PbAnalyzable *
pb_game_get_analysis (const PbGame *game)
{
  return game->parts->analysis;
}

static inline const PbView *
pb_game_get_view (const PbGame *game)
{
  return game->parts->view;
}

static inline const PbEditor *
pb_game_get_editor (const PbGame *game)
{
  return game->parts->editor;
}

/* For PbGame.levels_equal. */
static inline gboolean
pb_byte_arrays_equal (const GByteArray *a, const GByteArray *b)
{
  return a->len == b->len && (a->len == 0 || memcmp (a->data, b->data, a->len) == 0);
}

static inline void
pb_events_emit (PbEvents *events, const PbState *state, int type, PbCell cell, int value)
{
  if (events != NULL && events->length < PB_MAX_EVENTS)
    events->items[events->length++] = (PbEvent){ state->time_ms, type, cell, value };
}

static inline void
pb_state_finish (PbState *state, PbStatus status, int reason)
{
  state->status = status;
  state->reason = reason;
}

char *pb_game_name_cell (const PbGame *game, PbCell cell);
/* Fills @cells with those that @event happens to, and returns how many they are. */
int pb_game_place_event (const PbGame *game, const PbEvent *event, PbCell cells[2]);

/* "playing", "won", "lost" or "halted". */
const char *pb_status_name (PbStatus status);

/* @games ends with NULL. Returns NULL if none has that id. */
const PbGame *pb_games_find (const PbGame *const *games, const char *id);
/* "a, b and c", for messages. */
char *pb_games_list_ids (const PbGame *const *games);
