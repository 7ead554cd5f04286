#include "pb-caption.h"

#include "pb-level-targets.h"

#include <glib/gi18n-lib.h>

#define MAX_TELLING_KEYS 2

static GString *
begin_fact (GString *line)
{
  return g_string_append (line, line->len > 0 ? PB_FACT_SEPARATOR : "");
}

static guint
count_errors (const PbLevel *level)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);
  guint n_errors = 0;

  for (guint i = 0; i < problems->len; i++)
    if (((const PbProblem *) problems->pdata[i])->severity >= PB_SEVERITY_ERROR)
      n_errors++;
  return n_errors;
}

static void
append_other_targets (GString *line, const PbLevel *level)
{
  const PbMetric *metric;
  double low;
  double high;

  for (int i = 0; (metric = pb_metrics_get_targetable (pb_level_get_game (level), i)) != NULL; i++)
    {
      const char *label = _ (metric->bare_label != NULL ? metric->bare_label : metric->label);

      if (!pb_targets_get (level, metric->key, &low, &high))
        continue;

      /* Translators: a measure, such as "Difficulty", and the values that a level should have. */
      if (metric->unit != PB_UNIT_MS)
        g_string_append_printf (begin_fact (line), _ ("%s target %.10g–%.10g"), label, low, high);
      else
        g_string_append_printf (begin_fact (line), _ ("%s target %.0f–%.0f s"), label, low / 1000,
                                high / 1000);
    }
}

char *
pb_level_dup_summary (const PbLevel *level)
{
  PbArea board = pb_level_get_board (level);
  guint n_errors = count_errors (level);
  GString *line = g_string_new (NULL);
  double low;
  double high;

  g_string_append_printf (line, _ ("%d × %d"), board.cols, board.rows);
  if (pb_level_get_target (level, &low, &high))
    /* Translators: the win rate that a level should have. */
    g_string_append_printf (begin_fact (line), _ ("Target %.4g–%.4g%%"), 100 * low, 100 * high);
  append_other_targets (line, level);
  if (n_errors > 0)
    g_string_append_printf (begin_fact (line),
                            g_dngettext (GETTEXT_PACKAGE, "%u error", "%u errors", n_errors),
                            n_errors);
  return g_string_free (line, FALSE);
}

static double
get_number (const PbLevel *level, const char *key)
{
  return pb_params_get_number (pb_level_get_game (level)->params, pb_level_get_params (level), key);
}

static gboolean
tells_apart (const PbPack *pack, const char *key)
{
  const PbParam *param = pb_params_find (pb_pack_get_game (pack)->params, key);

  if ((param->type != PB_PARAM_INT && param->type != PB_PARAM_NUMBER)
      || (param->flags & (PB_PARAM_OWNED | PB_PARAM_HIDDEN | PB_PARAM_COSMETIC)))
    return FALSE;

  for (guint i = 1; i < pb_pack_get_length (pack); i++)
    if (get_number (pb_pack_get_level (pack, i), key)
        != get_number (pb_pack_get_level (pack, 0), key))
      return TRUE;
  return pb_pack_get_length (pack) == 1;
}

GPtrArray *
pb_pack_list_telling_keys (const PbPack *pack)
{
  const PbGame *game = pb_pack_get_game (pack);
  const char *tuned = game->tuned_key;
  GPtrArray *keys = g_ptr_array_new ();

  if (tuned != NULL && tells_apart (pack, tuned))
    g_ptr_array_add (keys, (gpointer) tuned);
  for (const PbParam *param = game->params; param->key != NULL && keys->len < MAX_TELLING_KEYS;
       param++)
    if (g_strcmp0 (param->key, tuned) != 0 && tells_apart (pack, param->key))
      g_ptr_array_add (keys, (gpointer) param->key);
  return keys;
}

char *
pb_level_dup_numbers (const PbLevel *level, const GPtrArray *keys)
{
  const PbGame *game = pb_level_get_game (level);
  GString *line = g_string_new (NULL);
  const char *previous = NULL;

  for (guint i = 0; i < keys->len; i++)
    {
      const char *key = g_strcmp0 (keys->pdata[i], game->tuned_key) == 0
                          ? pb_level_get_tuned_key (level)
                          : keys->pdata[i];
      const PbParam *param = pb_params_find (game->params, key);
      double value = get_number (level, key);

      if (g_strcmp0 (key, previous) == 0
          || !pb_params_is_shown (game->params, pb_level_get_params (level), key)
          || (value == 0 && (param->flags & PB_PARAM_ZERO_IS_UNLIMITED)))
        continue;

      previous = key;
      if (param->unit != NULL)
        /* Translators: a label, a number and its unit, as in "Time limit: 60 s". */
        g_string_append_printf (begin_fact (line), _ ("%s: %.10g %s"), _ (param->label), value,
                                _ (param->unit));
      else
        /* Translators: a label and a number, as in "Lives: 3". */
        g_string_append_printf (begin_fact (line), _ ("%s: %.10g"), _ (param->label), value);
    }
  return g_string_free (line, FALSE);
}
