#include "pb-param.h"

#include "pb-data-url.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static JsonNode *read_value (const PbParam *param, const PbReader *reader);

static const PbParam *
find_field (const PbParam *schema, const char *name)
{
  for (; schema != NULL && schema->key != NULL; schema++)
    if (g_str_equal (schema->key, name))
      return schema;
  return NULL;
}

static gboolean
knows_in_any_case (const PbParam *schema, const char *name)
{
  for (; schema != NULL && schema->key != NULL; schema++)
    if (g_ascii_strcasecmp (schema->key, name) == 0)
      return TRUE;
  return FALSE;
}

const PbParam *
pb_params_find (const PbParam *schema, const char *key)
{
  g_auto (GStrv) names = g_strsplit (key, ".", -1);
  const PbParam *param = names[0] != NULL ? find_field (schema, names[0]) : NULL;

  for (guint i = 1; param != NULL && names[i] != NULL; i++)
    {
      if (param->type != PB_PARAM_LIST)
        param = find_field (param->fields, names[i]);
      else if (g_ascii_string_to_unsigned (names[i], 10, 0, G_MAXUINT, NULL, NULL))
        param = param->item;
      else
        param = NULL;
    }
  return param;
}

int
pb_choices_find (const PbChoice *choices, const char *value)
{
  for (int i = 0; value != NULL && choices[i].value != NULL; i++)
    if (g_ascii_strcasecmp (choices[i].value, value) == 0)
      return i;
  return -1;
}

gboolean
pb_color_parse (const char *text, guint32 *rgb)
{
  gsize n_digits = text[0] == '#' ? strspn (text + 1, "0123456789abcdefABCDEF") : 0;

  if ((n_digits != 3 && n_digits != 6 && n_digits != 8) || text[1 + n_digits] != '\0')
    return FALSE;

  *rgb = 0;
  for (int i = 0; i < 6; i++)
    *rgb = *rgb << 4 | g_ascii_xdigit_value (text[1 + (n_digits == 3 ? i / 2 : i)]);
  return TRUE;
}

static void
fail_choice (const PbParam *param, const PbReader *reader)
{
  g_autoptr (GString) values = g_string_new (NULL);
  g_autofree char *expected = NULL;

  for (const PbChoice *choice = param->choices; choice->value != NULL; choice++)
    g_string_append_printf (values, "%s\"%s\"", values->len > 0 ? ", " : "", choice->value);

  expected = g_strdup_printf (
    param->type == PB_PARAM_ENUM ? _ ("one of %s") : _ ("one or more of the letters %s, each once"),
    values->str);
  pb_reader_fail_expected (reader, expected);
}

int
pb_reader_choice (const PbReader *reader, const char *key, const PbChoice *choices)
{
  PbReader value = key != NULL ? pb_reader_member (reader, key) : *reader;
  int index = pb_choices_find (choices, pb_json_text (value.node));

  if (index < 0)
    fail_choice (&(PbParam){ .type = PB_PARAM_ENUM, .choices = choices }, &value);
  return MAX (index, 0);
}

static JsonNode *
read_letters (const PbParam *param, const PbReader *reader)
{
  const char *text = pb_reader_string (reader, NULL);
  g_autoptr (GString) letters = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p++)
    {
      int index = pb_choices_find (param->choices, (char[]){ *p, '\0' });

      if (index >= 0 && strstr (letters->str, param->choices[index].value) == NULL)
        g_string_append (letters, param->choices[index].value);
    }

  if (letters->len == 0 || letters->len != strlen (text))
    fail_choice (param, reader);
  return pb_json_string (letters->str);
}

static JsonNode *
read_text (const PbParam *param, const PbReader *reader)
{
  const char *text;
  guint32 rgb;

  if (param->type == PB_PARAM_TEXT && pb_json_is_number (reader->node))
    {
      g_autofree char *digits = pb_json_write_line (reader->node);

      return pb_json_string (digits);
    }

  text = pb_reader_string (reader, NULL);
  if (param->type == PB_PARAM_COLOR && !pb_color_parse (text, &rgb))
    pb_reader_fail_expected (reader, _ ("a colour such as \"#e5484d\""));

  /* Shared, not copied: a picture can be megabytes long. */
  return pb_reader_failed (reader) ? pb_json_string ("") : json_node_ref (reader->node);
}

static JsonNode *
read_list (const PbParam *param, const PbReader *reader)
{
  JsonNode *list = pb_json_array ();

  if (param->max > 0 && pb_reader_length (reader) > param->max)
    pb_reader_fail (reader, _ ("the limit is %d entries"), (int) param->max);

  for (guint i = 0; i < pb_reader_length (reader); i++)
    {
      PbReader element = pb_reader_element (reader, i);

      pb_json_add (list, read_value (param->item, &element));
    }
  return list;
}

static JsonNode *
read_value (const PbParam *param, const PbReader *reader)
{
  switch (param->flags & PB_PARAM_OWNED ? PB_PARAM_ANY : param->type)
    {
    case PB_PARAM_INT:
      return pb_json_int (pb_reader_int64 (reader, NULL));
    case PB_PARAM_NUMBER:
      return pb_json_number (pb_reader_number (reader, NULL));
    case PB_PARAM_BOOL:
      return pb_json_bool (pb_reader_bool (reader, NULL));
    case PB_PARAM_ENUM:
      return pb_json_string (param->choices[pb_reader_choice (reader, NULL, param->choices)].value);
    case PB_PARAM_LETTERS:
      return read_letters (param, reader);
    case PB_PARAM_TEXT:
    case PB_PARAM_COLOR:
    case PB_PARAM_PICTURE:
      return read_text (param, reader);
    case PB_PARAM_LIST:
      return read_list (param, reader);
    case PB_PARAM_RECORD:
      return pb_params_read (param->fields, reader);
    case PB_PARAM_ANY:
    default:
      return reader->node != NULL ? json_node_ref (reader->node) : pb_json_null ();
    }
}

JsonNode *
pb_params_read (const PbParam *schema, const PbReader *reader)
{
  JsonNode *record = pb_json_object ();
  PbJsonMembers members;
  const char *key;
  JsonNode *value;

  if (!pb_reader_object (reader))
    return record;

  for (const PbParam *param = schema; param->key != NULL; param++)
    {
      PbReader member = pb_reader_member (reader, param->key);

      if (member.node != NULL)
        pb_json_set (record, param->key, read_value (param, &member));
    }

  members = pb_json_members (reader->node);
  while (pb_json_next (&members, &key, &value))
    if (!knows_in_any_case (schema, key))
      pb_json_set (record, key, json_node_ref (value));
  return record;
}

static void
check_range (const PbParam *param, double value, const char *pointer, PbProblems *problems)
{
  if (value < param->min || value > param->max)
    {
      g_autofree char *found = pb_text_format_number (value);
      g_autofree char *min = pb_text_format_number (param->min);
      g_autofree char *max = pb_text_format_number (param->max);

      if (param->flags & PB_PARAM_CLAMPED)
        pb_problems_add (problems, PB_SEVERITY_WARNING, "value-clamped", pointer,
                         _ ("“%s” is %s, and plays as %s. Set it to a value from %s to %s."),
                         _ (param->label), found, value < param->min ? min : max, min, max);
      else
        pb_problems_add (
          problems, param->flags & PB_PARAM_COSMETIC ? PB_SEVERITY_WARNING : PB_SEVERITY_ERROR,
          "value-out-of-range", pointer, _ ("“%s” is %s. Set it to a value from %s to %s."),
          _ (param->label), found, min, max);
    }
}

static void
check_picture (const char *url, const char *pointer, PbProblems *problems)
{
  static const char *const messages[] = {
    [PB_PICTURE_UNKNOWN] = N_ ("The picture is kept but not shown, since it is no embedded PNG or "
                               "JPEG. Convert it to see it here."),
    [PB_PICTURE_CUT_OFF] = N_ (
      "The picture is not shown, since its data is cut off. Choose it again."),
    [PB_PICTURE_TOO_LARGE] = N_ (
      "The picture is kept but not shown, since a side has more than 8,192 pixels. Scale it down."),
  };
  PbPictureFlaw flaw = *url != '\0' ? pb_data_url_find_flaw (url) : PB_PICTURE_SOUND;

  if (flaw != PB_PICTURE_SOUND)
    pb_problems_add (problems, PB_SEVERITY_WARNING, "picture-not-shown", pointer, "%s",
                     _ (messages[flaw]));
}

static void
check_value (const PbParam *param, JsonNode *value, GString *pointer, PbProblems *problems)
{
  gsize length = pointer->len;

  if (value == NULL)
    return;

  if (param->type == PB_PARAM_INT || param->type == PB_PARAM_NUMBER)
    check_range (param, json_node_get_double (value), pointer->str, problems);
  if (param->type == PB_PARAM_PICTURE)
    check_picture (pb_json_text (value), pointer->str, problems);

  for (guint i = 0; param->type == PB_PARAM_LIST && i < pb_json_length (value); i++)
    {
      g_string_append_printf (pointer, "/%u", i);
      check_value (param->item, pb_json_at (value, i), pointer, problems);
      g_string_truncate (pointer, length);
    }

  for (const PbParam *field = param->fields; field != NULL && field->key != NULL; field++)
    {
      g_string_append_printf (pointer, "/%s", field->key);
      check_value (field, pb_json_get (value, field->key), pointer, problems);
      g_string_truncate (pointer, length);
    }
}

void
pb_params_check (const PbParam *schema, JsonNode *data, PbProblems *problems)
{
  g_autoptr (GString) pointer = g_string_new (NULL);

  check_value (&(PbParam){ .type = PB_PARAM_RECORD, .fields = schema }, data, pointer, problems);
}

double
pb_params_get_number (const PbParam *schema, JsonNode *data, const char *key)
{
  const PbParam *param = pb_params_find (schema, key);
  JsonNode *value = pb_json_lookup (data, key);

  g_return_val_if_fail (param != NULL, 0);

  if (value == NULL)
    return param->fallback;
  if (param->type == PB_PARAM_BOOL)
    return json_node_get_boolean (value);
  return CLAMP (json_node_get_double (value), param->min, param->max);
}

int
pb_params_get_int (const PbParam *schema, JsonNode *data, const char *key)
{
  return (int) pb_params_get_number (schema, data, key);
}

const char *
pb_params_get_text (const PbParam *schema, JsonNode *data, const char *key)
{
  const PbParam *param = pb_params_find (schema, key);
  const char *text = pb_json_text (pb_json_lookup (data, key));

  g_return_val_if_fail (param != NULL, NULL);

  return text != NULL ? text : param->fallback_text;
}

gboolean
pb_params_is_shown (const PbParam *schema, JsonNode *data, const char *key)
{
  PbParamCondition condition = pb_params_find (schema, key)->shown_if;
  const char *dot = strrchr (key, '.');
  g_autofree char *sibling = NULL;
  const char *value;

  if (condition.key == NULL)
    return TRUE;

  sibling = g_strdup_printf ("%.*s%s", dot != NULL ? (int) (dot + 1 - key) : 0, key, condition.key);
  if (condition.values == NULL)
    return pb_params_get_number (schema, data, sibling) == 0;

  value = pb_params_get_text (schema, data, sibling);
  return value != NULL && g_strv_contains (condition.values, value);
}

char *
pb_param_dup_item_label (const PbParam *list, guint index)
{
  if (list->item_labels != NULL && index < g_strv_length ((char **) list->item_labels))
    return g_strdup (_ (list->item_labels[index]));
  return g_strdup_printf ("%s %u", _ (list->item->label),
                          index + !(list->flags & PB_PARAM_COUNTS_FROM_ZERO));
}

JsonNode *
pb_param_dup_default (const PbParam *param)
{
  JsonNode *record;

  switch (param->type)
    {
    case PB_PARAM_INT:
    case PB_PARAM_NUMBER:
      return pb_json_number (param->fallback);
    case PB_PARAM_BOOL:
      return pb_json_bool (param->fallback != 0);
    case PB_PARAM_LIST:
      return pb_json_array ();
    case PB_PARAM_RECORD:
      record = pb_json_object ();
      for (const PbParam *field = param->fields; field->key != NULL; field++)
        {
          JsonNode *value = pb_param_dup_default (field);

          if (value != NULL)
            pb_json_set (record, field->key, value);
        }
      return record;
    default:
      return param->fallback_text != NULL ? pb_json_string (param->fallback_text) : NULL;
    }
}

gboolean
pb_param_is_default (const PbParam *param, JsonNode *value)
{
  g_autoptr (JsonNode) fallback = pb_param_dup_default (param);
  PbJsonMembers members = pb_json_members (value);
  const char *key;
  JsonNode *member;

  if (param->fields == NULL)
    return value == NULL || pb_json_equal (value, fallback);

  while (pb_json_next (&members, &key, &member))
    if (find_field (param->fields, key) == NULL
        || !pb_param_is_default (find_field (param->fields, key), member))
      return FALSE;
  return TRUE;
}

gboolean
pb_param_is_cosmetic (const PbParam *param, JsonNode *record)
{
  PbParamCondition condition = param->played_if;
  const char *choice = condition.key != NULL ? pb_json_text (pb_json_get (record, condition.key))
                                             : NULL;

  return param->flags & PB_PARAM_COSMETIC
         && (choice == NULL || !g_strv_contains (condition.values, choice));
}

static JsonNode *
dup_gameplay (const PbParam *param, JsonNode *value)
{
  JsonNode *copy;

  if (param->type != PB_PARAM_LIST && param->type != PB_PARAM_RECORD)
    return value != NULL ? json_node_ref (value) : pb_param_dup_default (param);

  if (param->type == PB_PARAM_LIST)
    {
      copy = pb_json_array ();
      for (guint i = 0; i < pb_json_length (value); i++)
        pb_json_add (copy, dup_gameplay (param->item, pb_json_at (value, i)));
      return copy;
    }

  copy = pb_json_object ();
  for (const PbParam *field = param->fields; field->key != NULL; field++)
    {
      JsonNode *member = pb_json_get (value, field->key);
      gboolean is_unused = field->flags & PB_PARAM_SINCE_VERSION_2
                           && pb_param_is_default (field, member);

      member = pb_param_is_cosmetic (field, value) || is_unused ? NULL
                                                                : dup_gameplay (field, member);
      if (member != NULL)
        pb_json_set (copy, field->key, member);
    }
  return copy;
}

JsonNode *
pb_params_dup_gameplay (const PbParam *schema, JsonNode *data)
{
  JsonNode *record = dup_gameplay (&(PbParam){ .type = PB_PARAM_RECORD, .fields = schema }, data);

  for (const PbParam *param = schema; param->key != NULL; param++)
    if (param->type == PB_PARAM_BOOL && !pb_params_get_int (schema, data, param->key))
      json_object_remove_member (json_node_get_object (record), param->key);
  return record;
}

static JsonNode *
fill_value (const PbParam *param, JsonNode *value)
{
  JsonNode *list;

  if (param->type == PB_PARAM_RECORD)
    return pb_params_fill_defaults (param->fields, value);
  if (param->type != PB_PARAM_LIST)
    return value != NULL ? json_node_ref (value) : pb_param_dup_default (param);

  list = pb_json_array ();
  for (guint i = 0; i < pb_json_length (value); i++)
    pb_json_add (list, fill_value (param->item, pb_json_at (value, i)));
  return list;
}

JsonNode *
pb_params_fill_defaults (const PbParam *schema, JsonNode *data)
{
  JsonNode *record = pb_json_object ();

  for (const PbParam *param = schema; param->key != NULL; param++)
    {
      JsonNode *value = pb_json_get (data, param->key);

      if (param->flags & PB_PARAM_COSMETIC || !pb_params_is_shown (schema, data, param->key))
        value = value != NULL ? json_node_ref (value) : NULL;
      else if (value == NULL && param->imply != NULL)
        value = pb_json_string (param->imply (data));
      else
        value = fill_value (param, value);

      if (value != NULL)
        pb_json_set (record, param->key, value);
    }

  pb_json_merge (record, data, NULL);
  return record;
}

static void
list_numbers (const PbParam *param, JsonNode *value, const char *key, GPtrArray *keys)
{
  if (param->flags & (PB_PARAM_HIDDEN | PB_PARAM_COSMETIC))
    return;

  if (param->type == PB_PARAM_INT || param->type == PB_PARAM_NUMBER)
    g_ptr_array_add (keys, g_strdup (key));

  for (guint i = 0; param->type == PB_PARAM_LIST && i < pb_json_length (value); i++)
    {
      g_autofree char *inner = g_strdup_printf ("%s.%u", key, i);

      list_numbers (param->item, pb_json_at (value, i), inner, keys);
    }

  for (const PbParam *field = param->fields; field != NULL && field->key != NULL; field++)
    {
      g_autofree char *inner = g_strconcat (key, ".", field->key, NULL);

      list_numbers (field, pb_json_get (value, field->key), inner, keys);
    }
}

GPtrArray *
pb_params_list_numbers (const PbParam *schema, JsonNode *data)
{
  GPtrArray *keys = g_ptr_array_new_with_free_func (g_free);

  for (const PbParam *param = schema; param->key != NULL; param++)
    list_numbers (param, pb_json_get (data, param->key), param->key, keys);

  for (guint i = keys->len; i > 0; i--)
    if (!pb_params_is_shown (schema, data, keys->pdata[i - 1]))
      g_ptr_array_remove_index (keys, i - 1);
  return keys;
}

char *
pb_params_dup_label (const PbParam *schema, const char *key)
{
  const PbParam *param = pb_params_find (schema, key);
  const char *dot = strrchr (key, '.');
  g_autofree char *outer_key = dot != NULL ? g_strndup (key, dot - key) : NULL;
  g_autofree char *outer = NULL;
  g_autofree char *label = NULL;

  g_return_val_if_fail (param != NULL, NULL);

  if (dot != NULL && g_ascii_isdigit (dot[1]))
    {
      const PbParam *list = pb_params_find (schema, outer_key);

      label = pb_param_dup_item_label (list, (guint) g_ascii_strtoull (dot + 1, NULL, 10));
      if (list->item_labels == NULL)
        return g_steal_pointer (&label);
    }
  else if (param->unit != NULL)
    label = g_strdup_printf (_ ("%s (%s)"), _ (param->label), _ (param->unit));
  else
    label = g_strdup (_ (param->label));
  if (dot == NULL)
    return g_steal_pointer (&label);

  outer = pb_params_dup_label (schema, outer_key);
  return g_strdup_printf (_ ("%s: %s"), outer, label);
}

char *
pb_params_dup_derived_key (const PbParam *schema, const char *key, JsonNode *value)
{
  const PbParam *edited = pb_params_find (schema, key);
  const char *dot = strrchr (key, '.');
  g_autofree char *record_key = NULL;
  const PbParam *record;

  if (edited == NULL || value == NULL || dot == NULL)
    return NULL;

  record_key = edited->type == PB_PARAM_RECORD ? g_strdup (key) : g_strndup (key, dot - key);
  record = pb_params_find (schema, record_key);
  for (const PbParam *field = record->fields; field != NULL && field->key != NULL; field++)
    {
      PbParamCondition condition = field->derived_if;
      const char *choice;

      if (condition.key == NULL || (edited != record && !g_str_equal (edited->key, condition.key)))
        continue;

      choice = pb_json_text (edited == record ? pb_json_get (value, condition.key) : value);
      if (choice != NULL && g_strv_contains (condition.values, choice))
        return g_strconcat (record_key, ".", field->key, NULL);
    }
  return NULL;
}
