#include "pb-solve.h"

#include "pb-script.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

const char *
pb_verdict_name (PbVerdict verdict)
{
  static const char *const names[] = {
    [PB_VERDICT_UNKNOWN] = "unknown",
    [PB_VERDICT_SOLVED] = "solved",
    [PB_VERDICT_IMPOSSIBLE] = "impossible",
  };

  return names[verdict];
}

gboolean
pb_level_uses_chance (const PbLevel *level)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));

  return analysis->uses_chance == NULL || analysis->uses_chance (pb_level_get_body (level));
}

static gboolean
wins (const PbSolution *solution, PbLevel *level, guint64 seed, int pause_ms)
{
  g_autoptr (PbRun) run = pb_run_new (level, seed);

  for (guint i = 0; i < solution->inputs->len; i++)
    {
      pb_run_advance (run, pb_run_get_state (run)->time_ms + pause_ms);
      pb_run_input (run, 0, g_array_index (solution->inputs, PbInput, i));
      pb_run_settle (run, 0);
    }
  return pb_run_get_state (run)->status == PB_STATUS_WON;
}

static char *
explain_other_rules (const PbLevel *level)
{
  g_autoptr (GPtrArray) phrases = g_ptr_array_new ();
  g_autofree char *list = NULL;

  for (guint i = 0; i < pb_level_count_not_played (level); i++)
    g_ptr_array_add (phrases, (gpointer) pb_level_describe_not_played (level, i));
  list = pb_text_join (phrases, G_MAXUINT);
  return g_strdup_printf (_ ("Not played here: %s. A verdict would be under other rules."), list);
}

PbSolution *
pb_solve (PbLevel *level, const PbSearch *search)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));
  PbSolution *solution = g_new (PbSolution, 1);

  *solution = (PbSolution){
    .inputs = g_array_new (FALSE, FALSE, sizeof (PbInput)),
    .difficulty = -1,
    .details = pb_json_object (),
  };

  if (pb_level_count_not_played (level) > 0)
    solution->why = explain_other_rules (level);
  else if (analysis->solver.solve != NULL)
    analysis->solver.solve (pb_level_get_body (level), search, solution);
  else
    solution->why = g_strdup (_ ("This game has no solver."));

  if (solution->verdict == PB_VERDICT_SOLVED && !wins (solution, level, search->seed, 0))
    {
      g_critical ("The solution of level “%s” does not win", pb_level_get_id (level));
      solution->verdict = PB_VERDICT_UNKNOWN;
    }
  return solution;
}

void
pb_solution_free (PbSolution *solution)
{
  g_free (solution->why);
  g_array_unref (solution->inputs);
  json_node_unref (solution->details);
  g_free (solution);
}

JsonNode *
pb_solution_to_script (const PbSolution *solution, PbLevel *level, guint64 seed, int pause_ms)
{
  gboolean pauses = pause_ms > 0 && wins (solution, level, seed, pause_ms);
  JsonNode *script = pb_json_object ();
  JsonNode *actions;

  pb_json_set (script, "seed", pb_json_int ((gint64) seed));
  actions = pb_json_set (script, "actions", pb_json_array ());
  for (guint i = 0; i < solution->inputs->len; i++)
    {
      pb_actions_add_wait (actions, pauses ? pause_ms : 0);
      pb_json_add (actions,
                   pb_action_to_json (
                     level, &(PbAction){ .input = g_array_index (solution->inputs, PbInput, i) }));
    }
  return script;
}

PbLevel *
pb_solve_complete (PbLevel *level, const PbSolution *solution, const PbSearch *search, char **label)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (pb_level_get_game (level));
  g_autoptr (PbSolution) proof = NULL;
  g_autoptr (PbLevel) completed = NULL;
  g_autofree char *change = NULL;
  gpointer body;

  if (!solution->halts || analysis->solver.complete == NULL)
    return NULL;

  body = pb_level_dup_body (level);
  change = analysis->solver.complete (body, search);
  completed = pb_level_with_body (level, body);
  if (change == NULL)
    return NULL;

  proof = pb_solve (completed, search);
  if (proof->halts
      || (solution->verdict == PB_VERDICT_SOLVED && proof->verdict != PB_VERDICT_SOLVED))
    return NULL;

  *label = proof->verdict == PB_VERDICT_IMPOSSIBLE ? g_strdup_printf (_ ("%s (No Win)"), change)
                                                   : g_steal_pointer (&change);
  return g_steal_pointer (&completed);
}
