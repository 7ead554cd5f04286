#include "cli-simulation.h"

static CliLevelResult *
find_level (const CliSimulation *simulation, const char *id)
{
  for (guint i = 0; i < simulation->levels->len; i++)
    if (g_str_equal (g_array_index (simulation->levels, CliLevelResult, i).id, id))
      return &g_array_index (simulation->levels, CliLevelResult, i);
  return NULL;
}

/* The add_*() functions return why @part does not belong with @whole, or NULL if it was added. */

static char *
add_level (CliLevelResult *whole, const CliLevelResult *part)
{
  gboolean has_defeats = whole->defeats != NULL && part->defeats != NULL;

  if (!g_str_equal (whole->hash, part->hash)
      || (has_defeats && !pb_defeats_match (whole->defeats, part->defeats)))
    return g_strdup_printf (_ ("its level “%s” is another version, with other data"), part->id);

  for (int i = 0; i < PB_MAX_METRICS; i++)
    if (ABS ((double) whole->tally.sums[i] + (double) part->tally.sums[i]) > 0x1p62)
      return g_strdup_printf (_ ("the sums of level “%s” grow too large"), part->id);

  pb_tally_add (&whole->tally, &part->tally);
  if (whole->series != NULL)
    pb_time_series_add (whole->series, part->series);

  /* What one part lacks is not known of the whole. */
  whole->lacked_metrics |= part->lacked_metrics;
  if (has_defeats)
    pb_defeats_add (whole->defeats, part->defeats);
  else
    g_clear_pointer (&whole->defeats, pb_defeats_free);
  return NULL;
}

static char *
add_levels (CliSimulation *whole, const CliSimulation *part)
{
  char *objection = NULL;

  for (guint i = 0; objection == NULL && i < part->levels->len; i++)
    {
      const char *id = g_array_index (part->levels, CliLevelResult, i).id;

      if (find_level (whole, id) == NULL)
        objection = g_strdup_printf (_ ("it has the level “%s”, which they lack"), id);
    }

  for (guint i = 0; objection == NULL && i < whole->levels->len; i++)
    {
      CliLevelResult *ours = &g_array_index (whole->levels, CliLevelResult, i);
      const CliLevelResult *theirs = find_level (part, ours->id);

      objection = theirs != NULL ? add_level (ours, theirs)
                                 : g_strdup_printf (_ ("it lacks the level “%s”"), ours->id);
    }
  return objection;
}

static int
compare_ranges (gconstpointer a, gconstpointer b)
{
  gint64 difference = ((const CliRunRange *) a)->first - ((const CliRunRange *) b)->first;

  return (difference > 0) - (difference < 0);
}

static char *
add_ranges (GArray *ranges, const GArray *more)
{
  g_array_append_vals (ranges, more->data, more->len);
  g_array_sort (ranges, compare_ranges);

  for (guint i = ranges->len - 1; i > 0; i--)
    {
      CliRunRange *earlier = &g_array_index (ranges, CliRunRange, i - 1);
      const CliRunRange *later = earlier + 1;

      if (later->first <= earlier->last)
        return g_strdup_printf (_ ("its runs overlap theirs from %.0f to %.0f"),
                                (double) later->first, (double) MIN (earlier->last, later->last));
      if (later->first == earlier->last + 1)
        {
          earlier->last = later->last;
          g_array_remove_index (ranges, i);
        }
    }
  return NULL;
}

static char *
add_simulation (CliSimulation *whole, const CliSimulation *part)
{
  char *objection;

  if (part->game != whole->game)
    return g_strdup_printf (_ ("its game is %s, not %s"), part->game->id, whole->game->id);
  if (part->bot != whole->bot)
    return g_strdup_printf (_ ("its bot is %s, not %s"), part->bot->id, whole->bot->id);
  if (part->seed != whole->seed)
    return g_strdup_printf (_ ("its seed is %lld, not %lld"), (long long) part->seed,
                            (long long) whole->seed);

  objection = add_levels (whole, part);
  return objection != NULL ? objection : add_ranges (whole->ranges, part->ranges);
}

/* With only the level that --level names, if it names one. Prints its own errors. */
static CliSimulation *
load (const CliCall *call, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CliSimulation) simulation = cli_simulation_load (path, &error);

  if (simulation == NULL)
    {
      cli_fail (CLI_TROUBLE, "%s", error->message);
      return NULL;
    }
  if (call->level_id == NULL)
    return g_steal_pointer (&simulation);

  for (guint i = simulation->levels->len; i-- > 0;)
    if (!g_str_equal (g_array_index (simulation->levels, CliLevelResult, i).id, call->level_id))
      g_array_remove_index (simulation->levels, i);
  if (simulation->levels->len > 0)
    return g_steal_pointer (&simulation);

  cli_fail_no_level (call);
  return NULL;
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (CliSimulation) whole = load (call, call->files[0]);

  if (whole == NULL)
    return CLI_TROUBLE;

  for (char **file = call->files + 1; *file != NULL; file++)
    {
      g_autoptr (CliSimulation) part = load (call, *file);
      g_autofree char *objection = NULL;

      if (part == NULL)
        return CLI_TROUBLE;
      if ((objection = add_simulation (whole, part)) != NULL)
        return cli_fail (CLI_TROUBLE, _ ("%s cannot join the results before it: %s"), *file,
                         objection);
    }

  cli_simulation_print (whole, call->json);
  return CLI_OK;
}

const CliCommand cli_merge = {
  .name = "merge",
  .usage = "RESULT...",
  .summary = N_ ("Join the results of “simulate --json” for different runs"),
  .min_files = 1,
  .max_files = G_MAXINT,
  .reads_no_levels = TRUE,
  .run = run,
};
