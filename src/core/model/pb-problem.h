/* Flaws in a level. A level that has them still opens, draws and saves. */

#pragma once

#include "pb-json.h"

typedef enum
{
  PB_SEVERITY_NONE,
  PB_SEVERITY_WARNING,
  PB_SEVERITY_ERROR, /* blocks the export */
  PB_SEVERITY_FATAL, /* an error that leaves the start undefined, so the level cannot be played */
} PbSeverity;

typedef struct
{
  PbSeverity severity;
  const char *code; /* stable, for scripts */
  char *pointer;    /* JSON pointer into the level's data */
  char *message;    /* translated: the flaw, then the remedy */
  GArray *cells;    /* PbCell */
} PbProblem;

/* A GPtrArray of PbProblem. */
typedef GPtrArray PbProblems;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbProblems, g_ptr_array_unref)

PbProblems *pb_problems_new (void);

/* Returns the new problem, so that the caller can add its cells. @code must be static. */
PbProblem *pb_problems_add (PbProblems *problems,
                            PbSeverity severity,
                            const char *code,
                            const char *pointer,
                            const char *format,
                            ...) G_GNUC_PRINTF (5, 6);

/* The first of the most severe problems, or NULL if there is none. */
const PbProblem *pb_problems_worst (const PbProblems *problems);
PbSeverity pb_problems_severity (const PbProblems *problems);

JsonNode *pb_problem_to_json (const PbProblem *problem);
