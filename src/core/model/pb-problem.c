#include "pb-problem.h"

static void
problem_free (gpointer data)
{
  PbProblem *problem = data;

  g_free (problem->pointer);
  g_free (problem->message);
  g_array_unref (problem->cells);
  g_free (problem);
}

PbProblems *
pb_problems_new (void)
{
  return g_ptr_array_new_with_free_func (problem_free);
}

PbProblem *
pb_problems_add (PbProblems *problems,
                 PbSeverity severity,
                 const char *code,
                 const char *pointer,
                 const char *format,
                 ...)
{
  PbProblem *problem = g_new (PbProblem, 1);
  va_list args;

  va_start (args, format);
  *problem = (PbProblem){
    .severity = severity,
    .code = code,
    .pointer = g_strdup (pointer),
    .message = g_strdup_vprintf (format, args),
    .cells = pb_cells_new (),
  };
  va_end (args);

  g_ptr_array_add (problems, problem);
  return problem;
}

const PbProblem *
pb_problems_worst (const PbProblems *problems)
{
  const PbProblem *worst = NULL;

  for (guint i = 0; i < problems->len; i++)
    {
      const PbProblem *problem = problems->pdata[i];

      if (worst == NULL || problem->severity > worst->severity)
        worst = problem;
    }
  return worst;
}

PbSeverity
pb_problems_severity (const PbProblems *problems)
{
  const PbProblem *worst = pb_problems_worst (problems);

  return worst != NULL ? worst->severity : PB_SEVERITY_NONE;
}

JsonNode *
pb_problem_to_json (const PbProblem *problem)
{
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "severity",
               pb_json_string (problem->severity == PB_SEVERITY_WARNING ? "warning" : "error"));
  pb_json_set (json, "code", pb_json_string (problem->code));
  pb_json_set (json, "message", pb_json_string (problem->message));
  pb_json_set (json, "pointer", pb_json_string (problem->pointer));
  pb_json_set (json, "cells", pb_json_cells (problem->cells));
  return json;
}
