#include "pb-schema.h"

#include "pb-level.h"
#include "pb-limits.h"
#include "pb-pack.h"

#define COLOR_PATTERN "^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"

#define TEXT(name)                                                                                 \
  {                                                                                                \
    .key = (name), .type = PB_PARAM_TEXT                                                           \
  }
#define LIST_OF(...)                                                                               \
  .type = PB_PARAM_LIST, .item = &(const PbParam) { __VA_ARGS__ }

static const PbParam no_params[] = { { NULL } };

static const PbParam test_params[] = {
  TEXT ("name"),
  { .key = "seed", .type = PB_PARAM_INT },
  { .key = "actions",
    LIST_OF (.type = PB_PARAM_RECORD, .fields = (const PbParam[]){ TEXT ("type"), { NULL } }) },
  { .key = "expect", .type = PB_PARAM_RECORD, .fields = no_params },
  { NULL },
};

static const PbParam level_params[] = {
  { .key = "id", .type = PB_PARAM_TEXT, .help = "Unique in the pack" },
  TEXT ("name"),
  { .key = "tags", LIST_OF (.type = PB_PARAM_TEXT) },
  TEXT ("notes"),
  { .key = "targetWinRate",
    LIST_OF (.type = PB_PARAM_NUMBER, .max = 1),
    .item_labels = (const char *const[]){ "Lowest", "Highest", NULL },
    .help = "The lowest and the highest win rate that the level should have" },
  { .key = "targets",
    .type = PB_PARAM_ANY,
    .help =
      "The lowest and the highest value that the level should have of other measures, by "
      "their keys, such as {\"difficulty\": [40, 50]}. Any other value is the game's own data" },
  { .key = "notPlayed",
    LIST_OF (.type = PB_PARAM_TEXT),
    .help = "What the level's source file has and Playbench does not play" },
  { .key = "keep",
    .type = PB_PARAM_ANY,
    .help = "Rows of the board's size, with # for a cell that suggestions must leave as it is. "
            "Any other value is the game's own data" },
  { .key = "tests", LIST_OF (.type = PB_PARAM_RECORD, .fields = test_params) },
  { NULL },
};

static const PbParam measure_param = {
  .type = PB_PARAM_ANY,
  .help =
    "What the pack is judged by, such as {\"key\": \"difficulty\", \"bot\": \"casual\"}; the bot "
    "may be \"all\". Any other value is the game's own data",
};

static JsonNode *describe (const PbParam *param);

static void
set_text (JsonNode *schema, const char *key, const char *text)
{
  if (text != NULL)
    pb_json_set (schema, key, pb_json_string (text));
}

/* A schema that says what @param is for, and takes any value. */
static JsonNode *
annotate (const PbParam *param)
{
  JsonNode *schema = pb_json_object ();
  g_autofree char *title = param->unit != NULL
                             ? g_strdup_printf ("%s (%s)", param->label, param->unit)
                             : g_strdup (param->label);

  set_text (schema, "title", title);
  set_text (schema, "description", param->help);
  return schema;
}

static void
describe_number (JsonNode *schema, const PbParam *param)
{
  set_text (schema, "type", param->type == PB_PARAM_INT ? "integer" : "number");
  if (param->max > param->min && !(param->flags & (PB_PARAM_CLAMPED | PB_PARAM_COSMETIC)))
    {
      pb_json_set (schema, "minimum", pb_json_number (param->min));
      pb_json_set (schema, "maximum", pb_json_number (param->max));
    }
}

static void
describe_choices (JsonNode *schema, const PbChoice *choices)
{
  JsonNode *values = pb_json_set (schema, "enum", pb_json_array ());

  for (; choices->value != NULL; choices++)
    pb_json_add (values, pb_json_string (choices->value));
}

static void
describe_letters (JsonNode *schema, const PbChoice *choices)
{
  g_autoptr (GString) pattern = g_string_new ("^[");

  for (; choices->value != NULL; choices++)
    g_string_append (pattern, choices->value);
  set_text (schema, "type", "string");
  set_text (schema, "pattern", g_string_append (pattern, "]+$")->str);
}

static void
describe_list (JsonNode *schema, const PbParam *param)
{
  JsonNode *items = describe (param->item);
  double max = param->item_labels != NULL ? g_strv_length ((char **) param->item_labels)
                                          : param->max;

  set_text (schema, "type", "array");
  if (param->item_labels != NULL)
    pb_json_set (schema, "minItems", pb_json_number (max));
  if (max > 0)
    pb_json_set (schema, "maxItems", pb_json_number (max));
  pb_json_set (schema, "items", items);
}

static void
describe_record (JsonNode *schema, const PbParam *fields)
{
  JsonNode *properties;

  set_text (schema, "type", "object");
  properties = pb_json_set (schema, "properties", pb_json_object ());
  for (; fields->key != NULL; fields++)
    {
      JsonNode *field = pb_json_set (properties, fields->key,
                                     fields->flags & PB_PARAM_SINCE_VERSION_2 ? annotate (fields)
                                                                              : describe (fields));
      /* A key without a label is not the game's, and has no default. */
      gboolean has_default = fields->label != NULL && fields->item == NULL
                             && fields->fields == NULL;
      JsonNode *fallback = has_default ? pb_param_dup_default (fields) : NULL;

      if (fallback != NULL)
        pb_json_set (field, "default", fallback);
    }
}

static JsonNode *
describe (const PbParam *param)
{
  JsonNode *schema = annotate (param);

  if (param->item != NULL)
    describe_list (schema, param);
  else if (param->fields != NULL)
    describe_record (schema, param->fields);
  else if (param->type == PB_PARAM_INT || param->type == PB_PARAM_NUMBER)
    describe_number (schema, param);
  else if (param->type == PB_PARAM_ENUM)
    describe_choices (schema, param->choices);
  else if (param->type == PB_PARAM_LETTERS)
    describe_letters (schema, param->choices);
  else if (param->type != PB_PARAM_ANY)
    set_text (schema, "type", param->type == PB_PARAM_BOOL ? "boolean" : "string");

  if (param->type == PB_PARAM_COLOR)
    set_text (schema, "pattern", COLOR_PATTERN);
  return schema;
}

/* What describe() leaves open, since version 1 has a game's own data there. NULL if nothing. */
static JsonNode *
describe_new_keys (const PbParam *param)
{
  JsonNode *items = NULL;
  JsonNode *properties = NULL;

  if (param->flags & PB_PARAM_SINCE_VERSION_2)
    return describe (param);
  if (param->item != NULL && (items = describe_new_keys (param->item)) != NULL)
    return pb_json_with (NULL, "items", items);

  for (const PbParam *field = param->fields; field != NULL && field->key != NULL; field++)
    {
      JsonNode *schema = describe_new_keys (field);

      if (schema != NULL && properties == NULL)
        properties = pb_json_object ();
      if (schema != NULL)
        pb_json_set (properties, field->key, schema);
    }
  return properties != NULL ? pb_json_with (NULL, "properties", properties) : NULL;
}

static void
require (JsonNode *schema, const char *key)
{
  JsonNode *required = pb_json_get (schema, "required");

  if (required == NULL)
    required = pb_json_set (schema, "required", pb_json_array ());
  pb_json_add (required, pb_json_string (key));
}

/* A key is required if the game refuses a new level without it. */
static JsonNode *
describe_data (const PbGame *game)
{
  JsonNode *schema = describe (&(PbParam){ .type = PB_PARAM_RECORD, .fields = game->params });
  g_autoptr (PbLevel) level = pb_level_new_default (game);

  for (const PbParam *param = game->params; param->key != NULL; param++)
    {
      g_autoptr (PbLevel) without = pb_level_with_param (level, param->key, NULL, NULL);

      if (without == NULL)
        require (schema, param->key);
    }
  return schema;
}

static JsonNode *
describe_levels (const PbGame *game)
{
  JsonNode *list = describe (&(PbParam){
    LIST_OF (.type = PB_PARAM_RECORD, .fields = level_params),
    .max = PB_MAX_LEVELS,
  });

  pb_json_set (pb_json_lookup (list, "items.properties"), "data", describe_data (game));
  require (pb_json_get (list, "items"), "data");
  return list;
}

/* Takes @value. */
static void
set_constant (JsonNode *properties, const char *key, JsonNode *value)
{
  pb_json_set (pb_json_set (properties, key, pb_json_object ()), "const", value);
}

JsonNode *
pb_schema_new (const PbGame *game)
{
  JsonNode *schema = pb_json_object ();
  g_autofree char *title = g_strdup_printf ("Playbench pack: %s", game->title);
  JsonNode *new_keys = describe_new_keys (&(PbParam){ .fields = game->params });
  JsonNode *properties;

  set_text (schema, "$schema", "https://json-schema.org/draft/2020-12/schema");
  set_text (schema, "title", title);
  set_text (schema, "type", "object");
  require (schema, "game");
  require (schema, "levels");

  properties = pb_json_set (schema, "properties", pb_json_object ());
  set_constant (properties, "format", pb_json_string (PB_PACK_FORMAT));
  pb_json_set (properties, "version",
               describe (&(PbParam){ .type = PB_PARAM_INT, .min = 1, .max = PB_NEWEST_VERSION }));
  set_constant (properties, "game", pb_json_string (game->id));
  pb_json_set (properties, "name", describe (&(PbParam) TEXT ("name")));
  pb_json_set (properties, "measure", describe (&measure_param));
  pb_json_set (properties, "levels", describe_levels (game));

  if (new_keys != NULL)
    {
      require (pb_json_set (schema, "if",
                            pb_json_with (NULL, "properties.version.const", pb_json_int (1))),
               "version");
      pb_json_set (schema, "else",
                   pb_json_with (NULL, "properties.levels.items.properties.data", new_keys));
    }
  return schema;
}
