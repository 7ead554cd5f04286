#include "pb-generate.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-pack.h"
#include "pb-text.h"
#include "pb-tune.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct
{
  const PbGame *game;
  const PbSeries *series;
  GCancellable *cancellable;
  PbLevel **levels;
  char **flaws; /* for each level; NULL if none may be left out */
} Job;

G_DEFINE_QUARK (pb_generate_error_quark, pb_generate_error)

static gboolean
is_generator_key (const PbGame *game, const char *key)
{
  return pb_params_find (pb_game_get_analysis (game)->generator.params, key) != NULL;
}

static gboolean
is_numeric (const PbParam *param)
{
  return param->type == PB_PARAM_INT || param->type == PB_PARAM_NUMBER;
}

gboolean
pb_generate_offers_param (const PbGame *game, const PbParam *param)
{
  return !(param->flags & PB_PARAM_HIDDEN) && !is_generator_key (game, param->key);
}

const PbParam *
pb_generate_find_setting (const PbGame *game, const char *key, GError **error)
{
  const PbParam *schema = pb_game_get_analysis (game)->generator.params;
  const PbParam *found = pb_params_find (is_generator_key (game, key) ? schema : game->params, key);
  g_autoptr (GPtrArray) keys = NULL;
  g_autofree char *known = NULL;

  if (found != NULL)
    return found;

  keys = g_ptr_array_new ();
  for (const PbParam *param = schema; param != NULL && param->key != NULL; param++)
    g_ptr_array_add (keys, (gpointer) param->key);
  for (const PbParam *param = game->params; param->key != NULL; param++)
    if (pb_generate_offers_param (game, param))
      g_ptr_array_add (keys, (gpointer) param->key);

  known = pb_text_join (keys, G_MAXUINT);
  g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("%s has no setting “%s”; its settings are %s"),
               game->id, key, known);
  return NULL;
}

const PbParam *
pb_generate_find_picture_setting (const PbGame *game)
{
  for (const PbParam *param = pb_game_get_analysis (game)->generator.params; param->key != NULL;
       param++)
    if (param->type == PB_PARAM_PICTURE)
      return param;
  return NULL;
}

/* Keeps @number if @settings has no @key. */
static gboolean
read_number (const PbParam *param,
             JsonNode *settings,
             const char *key,
             double *number,
             GError **error)
{
  GError *failure = NULL;
  PbReader reader = pb_reader_root (settings, &failure);

  if (pb_json_get (settings, key) == NULL)
    return TRUE;

  *number = pb_reader_number (&reader, key);
  if (failure == NULL)
    return pb_number_check (param, key, *number, error);

  g_propagate_error (error, failure);
  return FALSE;
}

/* The value of the setting @key for level number @index. */
static JsonNode *
dup_value (const PbGame *game, const PbSeries *series, const char *key, int index, GError **error)
{
  const PbParam *param = pb_generate_find_setting (game, key, error);
  JsonNode *given = pb_json_get (series->settings, key);
  JsonNode *given_last = pb_json_get (series->last_settings, key);
  double first;
  double last;
  double scale;

  if (param == NULL)
    return NULL;

  if (!is_numeric (param))
    {
      if (given_last == NULL || pb_json_equal (given, given_last))
        return json_node_ref (given);

      g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                   _ ("“%s” is not a number, so it cannot move from level to level"), key);
      return NULL;
    }

  first = param->fallback;
  if (!read_number (param, series->settings, key, &first, error))
    return NULL;
  last = first;
  if (!read_number (param, series->last_settings, key, &last, error))
    return NULL;

  if (index == 0 || first == last)
    return pb_json_number (first);
  if (index >= series->count - 1)
    return pb_json_number (last);

  scale = pb_number_get_scale (param);
  return pb_json_number (round ((first + (last - first) * index / (series->count - 1)) * scale)
                         / scale);
}

JsonNode *
pb_generate_dup_usual_ramp (const PbGame *game)
{
  const char *key = pb_game_get_analysis (game)->generator.rising_key;
  JsonNode *ramp = pb_json_object ();

  if (key != NULL)
    pb_json_set (
      ramp, key,
      pb_json_number (pb_params_find (pb_game_get_analysis (game)->generator.params, key)->max));
  return ramp;
}

/* All settings for level number @index, under their dotted keys. */
static JsonNode *
dup_values (const PbGame *game, const PbSeries *series, int index, GError **error)
{
  g_autoptr (JsonNode) values = pb_json_object ();
  JsonNode *ends[] = { series->settings, series->last_settings };

  for (guint i = 0; i < G_N_ELEMENTS (ends); i++)
    {
      PbJsonMembers members;
      const char *key;

      if (ends[i] == NULL)
        continue;

      members = pb_json_members (ends[i]);
      while (pb_json_next (&members, &key, NULL))
        {
          JsonNode *value = dup_value (game, series, key, index, error);

          if (value == NULL)
            return NULL;
          pb_json_set (values, key, value);
        }
    }
  return g_steal_pointer (&values);
}

static JsonNode *
read_generator_settings (const PbGame *game, JsonNode *values, GError **error)
{
  g_autoptr (PbProblems) problems = pb_problems_new ();
  g_autoptr (JsonNode) nested = pb_json_object ();
  g_autoptr (JsonNode) settings = NULL;
  PbJsonMembers members = pb_json_members (values);
  GError *failure = NULL;
  PbReader reader;
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    if (is_generator_key (game, key))
      {
        g_autoptr (JsonNode) before = nested;

        nested = pb_json_with (before, key, json_node_ref (value));
      }

  reader = pb_reader_root (nested, &failure);
  settings = pb_params_read (pb_game_get_analysis (game)->generator.params, &reader);
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }

  pb_params_check (pb_game_get_analysis (game)->generator.params, settings, problems);
  if (problems->len == 0)
    return g_steal_pointer (&settings);

  g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID, pb_problems_worst (problems)->message);
  return NULL;
}

/* Takes @level. */
static PbLevel *
set_level_keys (PbLevel *level, JsonNode *values, GError **error)
{
  const PbGame *game = pb_level_get_game (level);
  PbJsonMembers members = pb_json_members (values);
  const char *key;
  JsonNode *value;

  while (level != NULL && pb_json_next (&members, &key, &value))
    if (!is_generator_key (game, key))
      {
        const PbParam *param = pb_params_find (game->params, key);
        g_autoptr (PbLevel) before = level;

        level = is_numeric (param) && !(param->flags & (PB_PARAM_HIDDEN | PB_PARAM_COSMETIC))
                  ? pb_level_with_number (before, key, json_node_get_double (value), error)
                  : pb_level_with_param (before, key, json_node_ref (value), error);
      }
  return level;
}

static PbLevel *
generate_from_picture (const PbGame *game, const PbSeries *series, PbRecipe recipe, GError **error)
{
  const PbGenerator *generator = &pb_game_get_analysis (game)->generator;
  const char *path = series->pictures[recipe.index];
  g_autoptr (GError) failure = NULL;
  g_autofree PbSilhouette *silhouette = series->trace (path, &failure);
  g_autofree char *name = pb_file_dup_stem (path);
  g_autoptr (PbLevel) level = NULL;

  if (silhouette != NULL)
    {
      recipe.silhouette = silhouette;
      if ((level = generator->generate (&recipe, &failure)) != NULL)
        return pb_level_with_text (level, "name", name);

      /* What fails without the picture too is not its fault. */
      recipe.silhouette = NULL;
      level = generator->generate (&recipe, error);
      if (level == NULL)
        return NULL;
      pb_file_prefix_error (&failure, path);
    }

  g_set_error_literal (error, PB_GENERATE_ERROR, PB_GENERATE_ERROR_PICTURE, failure->message);
  return NULL;
}

PbLevel *
pb_generate_level (const PbGame *game,
                   const PbSeries *series,
                   int index,
                   GCancellable *cancellable,
                   GError **error)
{
  g_autoptr (JsonNode) values = NULL;
  g_autoptr (JsonNode) settings = NULL;
  PbRecipe recipe;
  PbLevel *level;

  if (pb_game_get_analysis (game) == NULL
      || pb_game_get_analysis (game)->generator.generate == NULL)
    {
      g_set_error (error, PB_ERROR, PB_ERROR_REFUSED, _ ("%s has no generator"), game->id);
      return NULL;
    }

  if ((values = dup_values (game, series, index, error)) == NULL
      || (settings = read_generator_settings (game, values, error)) == NULL)
    return NULL;

  recipe = (PbRecipe){ .settings = settings,
                       .seed = pb_seed_derive (series->seed, index),
                       .index = index,
                       .base = series->base,
                       .silhouette = series->silhouette,
                       .cancellable = cancellable };
  level = series->pictures != NULL
            ? generate_from_picture (game, series, recipe, error)
            : pb_game_get_analysis (game)->generator.generate (&recipe, error);
  return level != NULL ? set_level_keys (level, values, error) : NULL;
}

static gboolean
generate_one (int index, gpointer user_data, GError **error)
{
  Job *job = user_data;
  g_autoptr (GError) failure = NULL;

  job->levels[index] = pb_generate_level (job->game, job->series, index, job->cancellable,
                                          &failure);
  if (failure == NULL)
    return TRUE;

  if (job->flaws != NULL && g_error_matches (failure, PB_GENERATE_ERROR, PB_GENERATE_ERROR_PICTURE))
    {
      job->flaws[index] = g_strdup (failure->message);
      return TRUE;
    }

  if (index > 0)
    g_prefix_error (&failure, _ ("level %d: "), index + 1);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

GPtrArray *
pb_generate_leaving_out (const PbGame *game,
                         const PbSeries *series,
                         PbWork *work,
                         GPtrArray *flaws,
                         GError **error)
{
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autofree PbLevel **made = NULL;
  g_autofree char **causes = NULL;
  gboolean is_done;

  if (!pb_pack_check_length (series->count, error))
    return NULL;

  made = g_new0 (PbLevel *, series->count + 1);
  causes = g_new0 (char *, series->count + 1);
  is_done = pb_work_for_each (
    work, series->count, generate_one,
    &(Job){ game, series, pb_work_get_cancellable (work), made, flaws != NULL ? causes : NULL },
    error);
  for (int i = 0; i < series->count; i++)
    {
      g_autofree char *cause = causes[i];

      if (made[i] != NULL)
        g_ptr_array_add (levels, made[i]);
      if (cause != NULL)
        g_ptr_array_add (flaws, g_strdup_printf (_ ("A picture was left out: %s"), cause));
    }

  if (is_done && levels->len == 0 && series->count > 0)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                           _ ("None of the pictures gave a level."));
      return NULL;
    }
  return is_done ? g_steal_pointer (&levels) : NULL;
}

GPtrArray *
pb_generate (const PbGame *game, const PbSeries *series, PbWork *work, GError **error)
{
  return pb_generate_leaving_out (game, series, work, NULL, error);
}
