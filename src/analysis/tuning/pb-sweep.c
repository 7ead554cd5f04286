/* The numbers of a level, and playing it with given values for one. See pb-tune.h. */

#include "pb-error.h"
#include "pb-text.h"
#include "pb-tune.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

gboolean
pb_number_check (const PbParam *param, const char *name, double value, GError **error)
{
  g_autofree char *found = NULL;
  g_autofree char *min = NULL;
  g_autofree char *max = NULL;

  if (value >= param->min && value <= param->max
      && (param->type != PB_PARAM_INT || value == floor (value)))
    return TRUE;

  found = pb_text_format_number (value);
  min = pb_text_format_number (param->min);
  max = pb_text_format_number (param->max);
  g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
               param->type == PB_PARAM_INT ? _ ("“%s” must be a whole number from %s to %s, not %s")
                                           : _ ("“%s” must be a number from %s to %s, not %s"),
               name, min, max, found);
  return FALSE;
}

double
pb_number_get_scale (const PbParam *param)
{
  double scale = 10;

  if (param->type == PB_PARAM_INT)
    return 1;

  /* At least a hundred values, and every one that a spin button reaches. */
  while (
    scale < 1e6
    && ((param->max - param->min) * scale < 100 || (param->step > 0 && param->step * scale < 1)))
    scale *= 10;
  return scale;
}

/* Writing out the game's own keys takes time, so it is done only if @key lies within one. */
static JsonNode *
dup_data_around (const PbLevel *level, const char *key)
{
  g_autofree char *outer_key = g_strndup (key, strcspn (key, "."));
  const PbParam *outer = pb_params_find (pb_level_get_game (level)->params, outer_key);

  return outer == NULL || (outer->flags & PB_PARAM_OWNED)
           ? pb_level_dup_data (level)
           : json_node_ref (pb_level_get_params (level));
}

gboolean
pb_level_check_number (const PbLevel *level, const char *key, GError **error)
{
  g_autoptr (JsonNode) data = dup_data_around (level, key);
  g_autoptr (GPtrArray) keys = pb_params_list_numbers (pb_level_get_game (level)->params, data);
  g_autofree char *known = NULL;

  if (g_ptr_array_find_with_equal_func (keys, key, g_str_equal, NULL))
    return TRUE;

  known = pb_text_join (keys, G_MAXUINT);
  g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
               _ ("the level has no number “%s”; its numbers are %s"), key, known);
  return FALSE;
}

PbLevel *
pb_level_with_number (const PbLevel *level, const char *key, double value, GError **error)
{
  if (!pb_level_check_number (level, key, error)
      || !pb_number_check (pb_params_find (pb_level_get_game (level)->params, key), key, value,
                           error))
    return NULL;

  return pb_level_with_param (level, key, pb_json_number (value), error);
}

double
pb_level_get_number (const PbLevel *level, const char *key)
{
  g_autoptr (JsonNode) data = dup_data_around (level, key);

  return pb_params_get_number (pb_level_get_game (level)->params, data, key);
}

GArray *
pb_sweep (const PbLevel *level,
          const char *key,
          const PbMeasure *measure,
          const double *values,
          guint n_values,
          PbBatch batch,
          PbWork *work,
          GError **error)
{
  g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (PbSweepPoint));
  g_autoptr (GPtrArray) variants = pb_levels_new ();

  for (guint i = 0; i < n_values; i++)
    {
      g_autoptr (PbLevel) variant = pb_level_with_number (level, key, values[i], error);

      if (variant == NULL || !pb_level_check_playable (variant, error))
        return NULL;
      g_ptr_array_add (variants, g_steal_pointer (&variant));
    }

  for (guint i = 0; i < n_values; i++)
    {
      PbSweepPoint point = { .value = values[i] };

      if (!pb_measure_read (measure, variants->pdata[i], batch, work, &point.reading, error))
        return NULL;
      g_array_append_val (points, point);
    }
  return g_steal_pointer (&points);
}

GArray *
pb_sweep_spread (const PbLevel *level, const char *key, double from, double to, guint count)
{
  const PbParam *param = pb_params_find (pb_level_get_game (level)->params, key);
  GArray *values;
  double scale;

  g_return_val_if_fail (param != NULL, NULL);

  values = g_array_new (FALSE, FALSE, sizeof (double));
  scale = pb_number_get_scale (param);
  from = CLAMP (from, param->min, param->max);
  to = CLAMP (to, param->min, param->max);

  for (guint i = 0; i < count; i++)
    {
      double value = round ((from + (to - from) * i / MAX (count - 1, 1)) * scale) / scale;

      value = CLAMP (value, param->min, param->max);
      if (i == 0 || value != g_array_index (values, double, values->len - 1))
        g_array_append_val (values, value);
    }
  return values;
}
