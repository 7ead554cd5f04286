/* What the commands of playbench-cli share. Each command is a file that defines one CliCommand. */

#pragma once

#include "pb-editor.h"
#include "pb-games.h"
#include "pb-import.h"
#include "pb-output.h"
#include "pb-view.h"

#include <glib/gi18n-lib.h>

/* Run numbers stay well within what JSON holds exactly everywhere. */
#define CLI_MAX_FIRST_RUN G_GINT64_CONSTANT (1000000000000000)

typedef enum
{
  CLI_OK = 0,
  CLI_FAILED = 1,  /* the file was read, but a level is not as it should be */
  CLI_TROUBLE = 2, /* wrong usage, or a file that cannot be read or written */
} CliStatus;

/* One call of a command, after its options were parsed. */
typedef struct
{
  char **files;
  char *level_id;
  char *output;
  gboolean overwrite;
  gboolean json;
  const PbFormat *adapter; /* the one that --adapter names */

  gint64 seed;
  int n_threads; /* 0 for one a core */
  char *bot_id;
  gint64 n_runs;
  gboolean has_runs; /* --runs was given */
  gint64 first_run;
  char *measure; /* see cli-measure.h for these three */
  char *target;
  char *win_rate;
} CliCall;

typedef struct
{
  const char *name;
  const char *usage;
  const char *summary;
  const GOptionEntry *options; /* optional */
  int min_files;
  int max_files;
  gboolean reads_no_levels; /* so it has no --adapter */
  gboolean needs_output;
  gboolean takes_output;
  gboolean takes_seed;     /* --seed and --threads */
  gboolean takes_bot;      /* --bot, --runs and --first-run */
  gboolean plays_all_bots; /* unless --bot names one */
  gboolean takes_measure;  /* --measure */
  gboolean takes_target;   /* --target and --win-rate */
  int usual_runs;          /* 0 for PB_DEFAULT_RUNS */
  CliStatus (*run) (const CliCall *call);
} CliCommand;

extern const CliCommand cli_adapter;
extern const CliCommand cli_check;
extern const CliCommand cli_compare;
extern const CliCommand cli_diff;
extern const CliCommand cli_export;
extern const CliCommand cli_generate;
extern const CliCommand cli_import;
extern const CliCommand cli_merge;
extern const CliCommand cli_play;
extern const CliCommand cli_players;
extern const CliCommand cli_render;
extern const CliCommand cli_schema;
extern const CliCommand cli_simulate;
extern const CliCommand cli_solve;
extern const CliCommand cli_suggest;
extern const CliCommand cli_sweep;
extern const CliCommand cli_table;
extern const CliCommand cli_test;
extern const CliCommand cli_tune;
extern const CliCommand cli_upgrades;

/* Lines for people, on standard output and standard error. Control characters are spelled out. */
void cli_print (const char *format, ...) G_GNUC_PRINTF (1, 2);
void cli_note (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* Appends two spaces and @text, padded to @width columns of a terminal. printf() would count bytes.
 */
void cli_append_cell (GString *line, const char *text, int width);
/* Prints @rows, each a GPtrArray of as many strings, in columns as wide as they need to be. */
void cli_print_table (const GPtrArray *rows);
/* Both print on standard error, and return @status. */
CliStatus cli_fail (CliStatus status, const char *format, ...) G_GNUC_PRINTF (2, 3);
CliStatus cli_fail_level (CliStatus status, const PbLevel *level, const char *message);
/* Says that --level names no level, and returns CLI_TROUBLE. */
CliStatus cli_fail_no_level (const CliCall *call);
void cli_print_json (JsonNode *json);

/* These print their own errors, and then return NULL. */

const PbGame *cli_find_game (const char *id);
/* All levels of @paths, with the @options of pb_import_paths(). */
PbPack *cli_load_all (const char *const *paths, JsonNode *options);
/* Whether --level names @level, or was not given. */
gboolean cli_is_picked (const CliCall *call, const PbLevel *level);
/* @pack with only the level that --level names, if it names one. */
PbPack *cli_pick (const CliCall *call, PbPack *pack);
/* The picked levels of the call's first file. */
PbPack *cli_load (const CliCall *call);
/* The first of those. */
PbLevel *cli_load_level (const CliCall *call);

typedef void (*CliLevelFunc) (const char *file, PbLevel *level, gpointer user_data);
/* Visits the picked levels of every file that can be read. Returns FALSE if one could not. */
gboolean cli_each_level (const CliCall *call, CliLevelFunc visit, gpointer user_data);

/* The call's -o, as made from its files. */
PbOutput cli_get_output (const CliCall *call);

/* These print their own errors, and what became of an old file. */

/* Says why an output could not be written, and returns CLI_TROUBLE. */
CliStatus cli_fail_output (const GError *error);
/* For before slow work; see pb_output_check(). */
CliStatus cli_check_output (const PbOutput *output, const PbGame *game);
/* Writes anything but a pack. */
CliStatus cli_write (const PbOutput *output, GBytes *bytes);
CliStatus cli_save (const PbOutput *output, const PbPack *pack);
