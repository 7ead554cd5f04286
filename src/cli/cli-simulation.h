/* The result of "simulate". "merge" reads it back, and prints it through the same code. */

#pragma once

#include "cli-bots.h"

/* The runs from @first to @last, both included. */
typedef struct
{
  gint64 first;
  gint64 last;
} CliRunRange;

typedef struct
{
  char *id;
  char *hash;
  PbTally tally;
  PbTimeSeries *series; /* NULL if the game has no gauges */
  PbDefeats *defeats;   /* NULL if the game explains none, or a stored result lacks them */
  guint lacked_metrics; /* a bit for each that a stored result has no sum of */
} CliLevelResult;

typedef struct
{
  const PbGame *game;
  const PbBot *bot;
  gint64 seed;
  GArray *ranges; /* CliRunRange, in order, with gaps between them */
  GArray *levels; /* CliLevelResult */
} CliSimulation;

CliSimulation *cli_simulation_new (void);
void cli_simulation_free (CliSimulation *simulation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (CliSimulation, cli_simulation_free)

/* Like pb_reader_int64(), for a number that the rest of a result confines. */
gint64 cli_read_between (const PbReader *reader, const char *key, gint64 min, gint64 max);

/* Reads what cli_simulation_print() printed as JSON. Errors name the file. */
CliSimulation *cli_simulation_load (const char *path, GError **error);
void cli_simulation_print (const CliSimulation *simulation, gboolean as_json);
