/* What one tester has sent. All of it is immutable, belongs to a PbResults, and lives as long. Its
 * texts are a stranger's: valid UTF-8, and never markup. */

#pragma once

#include "pb-tally.h"

/* A run beyond these is skipped. Only a real-time game has a limit on time. */
#define PB_MAX_RUN_ACTIONS 500000
#define PB_MAX_RUN_HOURS 4

/* A level as it was when it was played. Only its id and its data are stored. */
typedef struct
{
  PbLevel *level;
  char *hash; /* pb_level_get_complete_hash(), since a page has a level with its defaults */
  gboolean is_playable; /* that of a run always is */
} PbPlayedVersion;

typedef enum
{
  PB_ENDING_WON,        /* by the tester's side */
  PB_ENDING_LOST,       /* or drawn */
  PB_ENDING_GAVE_UP,    /* the tester left or restarted it */
  PB_ENDING_HALTED,     /* the level does not say what comes next */
  PB_ENDING_UNFINISHED, /* the results were saved in the middle of it */
  PB_N_ENDINGS,
} PbEnding;

/* One attempt. */
typedef struct
{
  char *id;
  char *level_id;
  PbPlayedVersion *version;
  int seat;
  GDateTime *started_at; /* by the tester's clock; NULL if it is not known */

  /* What replaying it has shown */

  PbEnding ending;
  PbOutcome outcome; /* the game's own, whose status speaks of the first side */
  int n_inputs;      /* in the tester's seat */
  PbCell last_cell;  /* of the tester's last move or step; off the board if there is none */
  GArray *events;    /* the PbEvents of the types that have a heat map */

  /*< private >*/
  gboolean gave_up;
  char *packed_script;
} PbTesterRun;

typedef struct
{
  char *level_id;
  char *hash;
  int rating;    /* 1 to 5, or 0 for none */
  char *comment; /* may be empty */
  GDateTime *at; /* NULL if it is not known */
} PbReview;

typedef struct
{
  char *id;
  char *name;         /* may be empty */
  GPtrArray *runs;    /* PbTesterRun, in the order in which they were played */
  GPtrArray *reviews; /* PbReview: the latest of each version of a level */

  /*< private >*/
  /* Stored runs that cannot be replayed, by id, and their versions, by hash. They count for
   * nothing, but are written again. */
  JsonNode *unplayable_runs;
  JsonNode *unplayable_versions;
} PbTester;

/* The name on one line, or else "Tester 3fa9". */
char *pb_tester_dup_title (const PbTester *tester);
/* A script that pb_script_play() accepts on the run's version. That of a long real-time run takes
 * tenths of a second to unpack. */
JsonNode *pb_tester_run_dup_script (const PbTesterRun *run);
/* "Gave up" and so on, translated, with the game's reason if there is one: "Lost: Time is up." */
char *pb_tester_run_describe_ending (const PbTesterRun *run);
