/* The columns of the targets other than the win rate's, such as "targets.difficulty.min". */

#include "pb-error.h"
#include "pb-level-targets.h"
#include "pb-table-private.h"

#include <glib/gi18n-lib.h>

const PbParam pb_table_target_ends[] = {
  { .key = "min", .type = PB_PARAM_NUMBER, .max = PB_MAX_TARGET },
  { .key = "max", .type = PB_PARAM_NUMBER, .max = PB_MAX_TARGET },
  { NULL },
};

char *
pb_table_dup_target_column (const PbMetric *metric, int end)
{
  return g_strjoin (".", PB_TARGETS_KEY, metric->key, pb_table_target_ends[end].key, NULL);
}

static gboolean
is_in_use (const PbPack *pack, const PbMetric *metric)
{
  double low;
  double high;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    if (pb_targets_get (pb_pack_get_level (pack, i), metric->key, &low, &high))
      return TRUE;
  return g_strcmp0 (pb_targets_get_chosen_key (pack), metric->key) == 0;
}

void
pb_table_list_target_columns (const PbPack *pack, GPtrArray *columns)
{
  const PbMetric *metric;

  for (int i = 0; (metric = pb_metrics_get_targetable (pb_pack_get_game (pack), i)) != NULL; i++)
    if (is_in_use (pack, metric))
      {
        g_ptr_array_add (columns, pb_table_dup_target_column (metric, 0));
        g_ptr_array_add (columns, pb_table_dup_target_column (metric, 1));
      }
}

void
pb_table_set_target_cells (const PbLevel *level, JsonNode *row)
{
  const PbMetric *metric;
  double ends[2];

  for (int i = 0; (metric = pb_metrics_get_targetable (pb_level_get_game (level), i)) != NULL; i++)
    if (pb_targets_get (level, metric->key, &ends[0], &ends[1]))
      for (int end = 0; end < 2; end++)
        {
          g_autofree char *column = pb_table_dup_target_column (metric, end);

          pb_json_set (row, column, pb_json_number (ends[end]));
        }
}

PbLevel *
pb_table_apply_target (const PbLevel *level,
                       const PbMetric *metric,
                       JsonNode *low,
                       JsonNode *high,
                       GError **error)
{
  double from = low != NULL ? json_node_get_double (low) : 0;
  double to = high != NULL ? json_node_get_double (high) : metric->max;

  if (low == NULL && high == NULL)
    return pb_targets_remove (level, metric->key);

  if (pb_targets_are_taken (level))
    g_set_error (error, PB_ERROR, PB_ERROR_REFUSED,
                 _ ("the level holds its game’s own data under “%s”, so it can have no target for "
                    "%s"),
                 PB_TARGETS_KEY, metric->key);
  else if (metric->max > 0 && MAX (from, to) > metric->max)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("the target for %s must lie from 0 to %d"),
                 metric->key, metric->max);
  else if (from > to)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("the target for %s needs a highest value that is not below its lowest"),
                 metric->key);
  else
    return pb_targets_set (level, metric->key, from, to);
  return NULL;
}
