/* The trial of fields: each is given a few other values. */

#include "pb-format-trial-private.h"
#include "pb-progress.h"

#include <string.h>

/* Of a list, so many elements are tried. */
#define MAX_ELEMENTS 4

static JsonNode *
dup_value (PbLevel *level, const char *key)
{
  g_autoptr (PbLevel) complete = pb_level_with_defaults (level);
  g_autoptr (JsonNode) data = pb_level_dup_data (complete);
  JsonNode *value = pb_json_lookup (data, key);

  return value != NULL ? json_node_ref (value) : NULL;
}

/* Takes @changed, which has a new value at @key. That may come back though others then do not, as
 * the moves of a level that is given a time limit. */
static Outcome
judge_value (const Sample *sample, PbLevel *changed, const char *key)
{
  g_autoptr (PbLevel) level = changed;
  Trip trip = pb_format_trial_send (sample, level, TRUE);
  g_autoptr (PbLevel) returned = trip.returned;
  g_autoptr (JsonNode) ours = returned != NULL && trip.outcome == OUTCOME_LOST
                                ? dup_value (level, key)
                                : NULL;
  g_autoptr (JsonNode) theirs = ours != NULL ? dup_value (returned, key) : NULL;

  return theirs != NULL && pb_json_equal (ours, theirs) ? OUTCOME_CARRIED : trip.outcome;
}

/* What a field's outcome is kept under. @choice may be NULL. */
static char *
dup_field_name (const char *key, const char *choice)
{
  g_auto (GStrv) parts = g_strsplit (key, ".", -1);
  GString *name = g_string_new (parts[0]);

  for (char **part = parts + 1; *part != NULL; part++)
    g_string_append_printf (name, ".%s", g_ascii_isdigit (**part) ? "" : *part);
  if (choice != NULL)
    g_string_append_printf (name, "=%s", choice);
  return g_string_free (name, FALSE);
}

static Outcome
note_field (const Sample *sample, const char *key, const char *choice, Outcome outcome)
{
  char *name = dup_field_name (key, choice);
  Outcome so_far = look_up (sample->trial->fields, name);

  g_hash_table_insert (sample->trial->fields, name, GINT_TO_POINTER (better (so_far, outcome)));
  return outcome;
}

/* Takes @value. @level is the sample's, or that with a new element in a list. */
static Outcome
try_value (const Sample *sample, const PbLevel *level, const char *key, JsonNode *value)
{
  g_autofree char *derived_key = pb_params_dup_derived_key (pb_level_get_game (level)->params, key,
                                                            value);
  g_autoptr (PbLevel) changed = pb_level_with_param (level, key, value, NULL);

  return judge_value (sample,
                      changed != NULL && derived_key != NULL
                        ? pb_level_with_param (changed, derived_key, NULL, NULL)
                        : g_steal_pointer (&changed),
                      key);
}

/* A format may keep it in a coarser unit, which a single step would miss. */
static Outcome
try_number (const Sample *sample,
            const PbLevel *level,
            const PbParam *param,
            const char *key,
            double now)
{
  double step = param->step > 0 ? param->step : 1;
  const double numbers[] = { now + step, now != 0 ? 2 * now : 60 * step, now - step };
  Outcome outcome = OUTCOME_UNCHANGED;

  for (guint i = 0; i < G_N_ELEMENTS (numbers) && outcome != OUTCOME_CARRIED; i++)
    if (numbers[i] >= param->min && numbers[i] <= param->max)
      outcome = better (outcome, try_value (sample, level, key, pb_json_number (numbers[i])));
  return outcome;
}

static Outcome
try_choices (const Sample *sample,
             const PbLevel *level,
             const PbParam *param,
             const char *key,
             const char *now)
{
  Outcome outcome = OUTCOME_UNCHANGED;

  for (const PbChoice *choice = param->choices; choice->value != NULL; choice++)
    if (level == sample->level && g_strcmp0 (choice->value, now) == 0)
      note_field (sample, key, now, OUTCOME_CARRIED);
    else
      outcome = better (
        outcome, note_field (sample, key, choice->value,
                             try_value (sample, level, key, pb_json_string (choice->value))));
  return outcome;
}

/* Each of @letters in turn is added to @now, or taken from it. */
static Outcome
try_letters (const Sample *sample,
             const PbLevel *level,
             const PbChoice *letters,
             const char *key,
             const char *now)
{
  Outcome outcome = OUTCOME_UNCHANGED;

  for (; letters->value != NULL && outcome != OUTCOME_CARRIED; letters++)
    {
      g_autoptr (GString) text = g_string_new (now);

      if (g_string_replace (text, letters->value, "", 1) == 0)
        g_string_append (text, letters->value);
      outcome = better (outcome, try_value (sample, level, key, pb_json_string (text->str)));
    }
  return outcome;
}

static Outcome
try_field (const Sample *sample, const PbLevel *level, JsonNode *data, const char *key);

static Outcome
try_members (const Sample *sample,
             const PbLevel *level,
             JsonNode *data,
             const PbParam *fields,
             const char *key)
{
  Outcome outcome = OUTCOME_UNCHANGED;

  for (const PbParam *field = fields; field->key != NULL; field++)
    {
      g_autofree char *member = key != NULL ? g_strconcat (key, ".", field->key, NULL)
                                            : g_strdup (field->key);

      /* An element's first field is its kind, which is carried even if no other kind is. */
      if (field == fields && field->type == PB_PARAM_ENUM && key != NULL && level == sample->level
          && g_ascii_isdigit (key[strlen (key) - 1]))
        note_field (sample, member, NULL, OUTCOME_CARRIED);
      if (!(field->flags & PB_PARAM_HIDDEN)
          && pb_params_is_shown (pb_level_get_game (level)->params, data, member))
        outcome = better (outcome, try_field (sample, level, data, member));
    }
  return outcome;
}

/* Its first elements, and a new one. */
static Outcome
try_list (const Sample *sample,
          const PbLevel *level,
          JsonNode *data,
          const PbParam *param,
          const char *key)
{
  guint length = pb_json_length (pb_json_lookup (data, key));
  g_autofree char *next_key = g_strdup_printf ("%s.%u", key, length);
  g_autoptr (PbLevel) longer = NULL;
  g_autoptr (JsonNode) longer_data = NULL;
  Outcome outcome = OUTCOME_UNCHANGED;

  for (guint i = 0; i < MIN (length, MAX_ELEMENTS); i++)
    {
      g_autofree char *element = g_strdup_printf ("%s.%u", key, i);

      outcome = better (outcome, try_field (sample, level, data, element));
    }
  if ((param->flags & PB_PARAM_FIXED_LENGTH) || (param->max > 0 && length >= param->max)
      || (longer = pb_level_with_param (level, next_key, pb_param_dup_default (param->item), NULL))
           == NULL)
    return outcome;

  outcome = better (outcome, judge_value (sample, pb_level_ref (longer), next_key));
  longer_data = pb_level_dup_data (longer);
  return better (outcome, try_field (sample, longer, longer_data, next_key));
}

static Outcome
try_by_type (const Sample *sample, const PbLevel *level, JsonNode *data, const char *key)
{
  const PbParam *schema = pb_level_get_game (level)->params;
  const PbParam *param = pb_params_find (schema, key);

  switch (param->type)
    {
    case PB_PARAM_INT:
    case PB_PARAM_NUMBER:
      return try_number (sample, level, param, key, pb_params_get_number (schema, data, key));
    case PB_PARAM_BOOL:
      return try_value (sample, level, key,
                        pb_json_bool (pb_params_get_number (schema, data, key) == 0));
    case PB_PARAM_ENUM:
      return try_choices (sample, level, param, key, pb_params_get_text (schema, data, key));
    case PB_PARAM_LETTERS:
      return try_letters (sample, level, param->choices, key,
                          pb_params_get_text (schema, data, key));
    /* A text that decides play, such as a queue, spells entries of the palette. */
    case PB_PARAM_TEXT:
      return try_letters (sample, level,
                          (const PbChoice[]){ sample->trial->editor->palette[0], { NULL } }, key,
                          pb_params_get_text (schema, data, key));
    case PB_PARAM_COLOR:
      return try_value (sample, level, key, pb_json_string ("#123456"));
    case PB_PARAM_LIST:
      return try_list (sample, level, data, param, key);
    case PB_PARAM_RECORD:
      return try_members (sample, level, data, param->fields, key);
    default:
      return OUTCOME_UNCHANGED;
    }
}

/* @data is that of @level. */
static Outcome
try_field (const Sample *sample, const PbLevel *level, JsonNode *data, const char *key)
{
  if (!pb_progress_report (0, NULL))
    return OUTCOME_UNCHANGED;
  return note_field (sample, key, NULL, try_by_type (sample, level, data, key));
}

/* The fields of the first item of each kind, unless an earlier sample had one. */
static void
try_items (const Sample *sample, JsonNode *data)
{
  const PbEditor *editor = sample->trial->editor;

  for (guint i = 0; i < sample->places->len; i++)
    {
      int item = editor->item_at (editor, pb_level_get_body (sample->level),
                                  g_array_index (sample->places, PbCell, i));
      g_autofree char *key = item != PB_NO_ITEM ? editor->item_key (item) : NULL;
      g_autofree char *name = key != NULL ? dup_field_name (key, NULL) : NULL;

      if (name != NULL && !g_hash_table_contains (sample->trial->fields, name))
        try_field (sample, sample->level, data, key);
    }
}

void
pb_format_trial_try_fields (const Sample *sample)
{
  g_autoptr (JsonNode) data = pb_level_dup_data (sample->level);

  try_members (sample, sample->level, data, pb_level_get_game (sample->level)->params, NULL);
  if (sample->trial->editor->item_key != NULL)
    try_items (sample, data);
}

gboolean
pb_format_trial_loses_choice (const PbFormatTrial *trial, const char *key, const char *choice)
{
  g_autofree char *name = trial != NULL ? dup_field_name (key, choice) : NULL;

  return trial != NULL && look_up (trial->fields, name) == OUTCOME_LOST;
}

gboolean
pb_format_trial_loses_field (const PbFormatTrial *trial, const char *key)
{
  return pb_format_trial_loses_choice (trial, key, NULL);
}
