#include "pb-goal-name.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static gboolean
is_number (const PbParam *param)
{
  return param->type == PB_PARAM_INT || param->type == PB_PARAM_NUMBER;
}

const char *
pb_goal_of_number (const PbGame *game, const char *key)
{
  const PbParam *param = pb_params_find (game->params, key);
  const char *dot = strrchr (key, '.');
  g_autofree char *goal = NULL;

  if (param == NULL || !is_number (param) || param->shown_if.values == NULL || dot == NULL
      || dot == key || !g_ascii_isdigit (dot[-1]))
    return NULL;

  goal = g_strndup (key, dot - key);
  return g_intern_string (goal);
}

/* The key of the last field of @goal that @level shows, among its numbers or else its enums. */
static const char *
find_last_shown (const PbLevel *level, const char *goal, gboolean among_numbers)
{
  const PbParam *schema = pb_level_get_game (level)->params;
  JsonNode *data = pb_level_get_params (level);
  const char *last = NULL;

  if (pb_json_lookup (data, goal) == NULL)
    return NULL;

  for (const PbParam *field = pb_params_find (schema, goal)->fields; field->key != NULL; field++)
    {
      g_autofree char *key = g_strconcat (goal, ".", field->key, NULL);

      if ((among_numbers ? is_number (field) : field->type == PB_PARAM_ENUM)
          && pb_params_is_shown (schema, data, key))
        last = g_intern_string (key);
    }
  return last;
}

const char *
pb_goal_find_number (const PbLevel *level, const char *goal)
{
  return find_last_shown (level, goal, TRUE);
}

const char *
pb_goal_get_name (const PbLevel *level, const char *goal)
{
  const PbParam *schema = pb_level_get_game (level)->params;
  const char *key = find_last_shown (level, goal, FALSE);
  const PbChoice *choices = pb_params_find (schema, key)->choices;
  int choice = pb_choices_find (choices,
                                pb_params_get_text (schema, pb_level_get_params (level), key));

  return _ (choices[MAX (choice, 0)].label);
}

/* NULL if they differ, or none has the number. */
static const char *
find_common_name (PbLevel *const *levels, guint n_levels, const char *goal, const char *key)
{
  const char *common = NULL;

  for (guint i = 0; i < n_levels; i++)
    {
      if (g_strcmp0 (pb_goal_find_number (levels[i], goal), key) != 0)
        continue;
      if (common != NULL && !g_str_equal (common, pb_goal_get_name (levels[i], goal)))
        return NULL;
      common = pb_goal_get_name (levels[i], goal);
    }
  return common;
}

char *
pb_levels_dup_number_label (PbLevel *const *levels, guint n_levels, const char *key)
{
  const PbGame *game;
  const char *goal;
  const char *name;
  g_autofree char *place = NULL;

  g_return_val_if_fail (n_levels > 0, NULL);

  game = pb_level_get_game (levels[0]);
  goal = pb_goal_of_number (game, key);
  name = goal != NULL ? find_common_name (levels, n_levels, goal, key) : NULL;
  if (name == NULL)
    return pb_params_dup_label (game->params, key);

  place = pb_params_dup_label (game->params, goal);
  return g_strdup_printf (_ ("%s: %s"), place, name);
}
