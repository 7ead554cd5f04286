#include "pb-level.h"

#include "pb-error.h"
#include "pb-keep.h"
#include "pb-keys.h"
#include "pb-level-entry.h"

#include <glib/gi18n-lib.h>

/* Levels that differ only in their fields share one of these. */
typedef struct
{
  const PbGame *game;
  JsonNode *params;
  gpointer body;
  PbProblems *typos; /* atomic; after an edit, NULL until it is asked for */
  int version;       /* known once @typos are */
  char *hash;        /* these two are atomic, and NULL until they are asked for */
  char *complete_hash;
} Data;

struct _PbLevel
{
  JsonNode *fields;
  Data *data;
  PbLevelEntry *entry; /* atomic; NULL until it is asked for */
};

static const PbParam test_schema[] = {
  { .key = "name", .type = PB_PARAM_TEXT },
  { .key = "seed", .type = PB_PARAM_INT },
  { .key = "actions", .type = PB_PARAM_LIST, .item = &(const PbParam){ .type = PB_PARAM_ANY } },
  { .key = "expect", .type = PB_PARAM_RECORD, .fields = (const PbParam[]){ { NULL } } },
  { NULL },
};

static const PbParam level_schema[] = {
  { .key = "id", .type = PB_PARAM_TEXT },
  { .key = "name", .type = PB_PARAM_TEXT },
  { .key = "tags", .type = PB_PARAM_LIST, .item = &(const PbParam){ .type = PB_PARAM_TEXT } },
  { .key = "notes", .type = PB_PARAM_TEXT },
  { .key = "targetWinRate",
    .type = PB_PARAM_LIST,
    .item = &(const PbParam){ .type = PB_PARAM_NUMBER } },
  /* Of any type, since a game may keep data of its own under this key. */
  { .key = "notPlayed", .type = PB_PARAM_ANY },
  { .key = "data", .type = PB_PARAM_ANY },
  { .key = "tests",
    .type = PB_PARAM_LIST,
    .item = &(const PbParam){ .type = PB_PARAM_RECORD, .fields = test_schema } },
  { NULL },
};

static void
data_clear (gpointer pointer)
{
  Data *data = pointer;

  g_clear_pointer (&data->body, data->game->free_level);
  json_node_unref (data->params);
  g_clear_pointer (&data->typos, g_ptr_array_unref);
  g_free (data->hash);
  g_free (data->complete_hash);
}

static void
add_hint (GError *error, const PbProblem *typo)
{
  g_autofree char *cause = error->message;

  /* Translators: an error, then a whole sentence that may explain it. */
  error->message = g_strdup_printf (_ ("%s. %s"), cause, typo->message);
}

/* What is known only of the saved form @json, since a body keeps some of the unknown keys. */
static PbProblems *
survey (Data *data, JsonNode *json, int read_version)
{
  const PbGame *game = data->game;
  PbProblems *typos = pb_problems_new ();
  gboolean has_new_value = data->body != NULL && game->needs_version_2 != NULL
                           && game->needs_version_2 (data->body);

  data->version = has_new_value || pb_data_needs_version_2 (game->params, json) ? 2 : 1;
  pb_keys_check (game->params, read_version, json, typos);
  return typos;
}

static Data *
data_read (const PbGame *game, int version, const PbReader *reader)
{
  gboolean had_failed = pb_reader_failed (reader);
  Data *data = g_atomic_rc_box_new0 (Data);
  PbReader typed = *reader;

  data->game = game;
  data->params = typed.node = pb_params_read (game->params, reader);
  if (!pb_reader_failed (reader))
    data->body = game->read_level (&typed);
  data->typos = survey (data, data->params, version);

  /* A failure is often the default of a misspelt key that does not fit the rest. */
  if (!had_failed && pb_reader_failed (reader) && data->typos->len > 0)
    add_hint (*reader->error, data->typos->pdata[0]);

  for (const PbParam *param = game->params; param->key != NULL; param++)
    if (param->flags & PB_PARAM_OWNED)
      json_object_remove_member (json_node_get_object (data->params), param->key);
  return data;
}

static JsonNode *
data_write (const Data *data, gconstpointer body)
{
  g_autoptr (JsonNode) unordered = pb_json_object ();
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (unordered, &error);

  data->game->write_level (body, unordered);
  pb_json_merge (unordered, data->params, NULL);
  return pb_params_read (data->game->params, &reader);
}

/* Writing is most of the cost of a survey, so one that is due is made on the way. */
static JsonNode *
data_write_and_survey (Data *data)
{
  JsonNode *json = data_write (data, data->body);

  if (g_once_init_enter (&data->typos))
    g_once_init_leave (&data->typos, survey (data, json, PB_NEWEST_VERSION));
  return json;
}

static JsonNode *
fields_read (const PbReader *reader)
{
  JsonNode *fields = pb_params_read (level_schema, reader);
  JsonNode *band = pb_json_get (fields, "targetWinRate");

  if (band != NULL)
    {
      PbReader place = pb_reader_member (reader, "targetWinRate");
      double low = pb_json_length (band) == 2 ? json_node_get_double (pb_json_at (band, 0)) : -1;

      if (low < 0 || low > json_node_get_double (pb_json_at (band, 1))
          || json_node_get_double (pb_json_at (band, 1)) > 1)
        pb_reader_fail_expected (&place, _ ("a lowest and a highest win rate from 0 to 1"));
    }

  json_object_remove_member (json_node_get_object (fields), "data");
  return fields;
}

/* Takes @fields and @data. Returns NULL if reading them failed. */
static PbLevel *
level_new (JsonNode *fields, Data *data, const PbReader *reader)
{
  g_autoptr (PbLevel) level = g_atomic_rc_box_new0 (PbLevel);

  level->fields = fields;
  level->data = data;
  return pb_reader_failed (reader) ? NULL : g_steal_pointer (&level);
}

/* Takes @fields and @json. */
static PbLevel *
level_new_from_data (const PbGame *game, JsonNode *fields, JsonNode *json, GError **error)
{
  GError *failure = NULL;
  PbReader reader = pb_reader_root (json, &failure);
  PbLevel *level = level_new (fields, data_read (game, PB_NEWEST_VERSION, &reader), &reader);

  json_node_unref (json);
  if (failure != NULL)
    g_propagate_error (error, failure);
  return level;
}

PbLevel *
pb_level_read_in_version (const PbGame *game, const PbReader *reader, int version)
{
  JsonNode *fields = fields_read (reader);
  PbReader data = pb_reader_member (reader, "data");
  g_autoptr (JsonNode) upgraded = version == 1 && data.node != NULL
                                    ? pb_data_from_version_1 (game->params, data.node)
                                    : NULL;

  if (upgraded != NULL)
    data.node = upgraded;
  return level_new (fields, data_read (game, version, &data), reader);
}

PbLevel *
pb_level_read (const PbGame *game, const PbReader *reader)
{
  return pb_level_read_in_version (game, reader, PB_NEWEST_VERSION);
}

PbLevel *
pb_level_new (const PbGame *game, JsonNode *data, GError **error)
{
  return level_new_from_data (game, pb_json_object (), data, error);
}

PbLevel *
pb_level_new_default (const PbGame *game)
{
  return pb_level_new (game, pb_json_parse (game->new_level, NULL), NULL);
}

JsonNode *
pb_level_to_json_in_version (const PbLevel *level, int version)
{
  g_autoptr (JsonNode) data = data_write_and_survey (level->data);
  g_autoptr (JsonNode) unordered = pb_json_with (
    level->fields, "data",
    version == 1 ? pb_data_to_version_1 (level->data->game->params, data) : json_node_ref (data));
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (unordered, &error);

  return pb_params_read (level_schema, &reader);
}

JsonNode *
pb_level_to_json (const PbLevel *level)
{
  return pb_level_to_json_in_version (level, PB_NEWEST_VERSION);
}

const PbLevelEntry *
pb_level_get_entry (const PbLevel *level, int version)
{
  PbLevelEntry **place = &((PbLevel *) level)->entry;

  if (g_once_init_enter (place))
    g_once_init_leave (place, pb_level_entry_new (level));
  return version == 1 && (*place)->in_version_1 != NULL ? (*place)->in_version_1 : *place;
}

static void
level_clear (gpointer pointer)
{
  PbLevel *level = pointer;

  g_clear_pointer (&level->entry, pb_level_entry_free);

  json_node_unref (level->fields);
  g_atomic_rc_box_release_full (level->data, data_clear);
}

PbLevel *
pb_level_ref (PbLevel *level)
{
  return g_atomic_rc_box_acquire (level);
}

void
pb_level_unref (PbLevel *level)
{
  g_atomic_rc_box_release_full (level, level_clear);
}

GPtrArray *
pb_levels_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) pb_level_unref);
}

const PbGame *
pb_level_get_game (const PbLevel *level)
{
  return level->data->game;
}

gconstpointer
pb_level_get_body (const PbLevel *level)
{
  return level->data->body;
}

PbArea
pb_level_get_board (const PbLevel *level)
{
  return level->data->game->get_board (level->data->body);
}

const char *
pb_level_get_id (const PbLevel *level)
{
  const char *id = pb_json_text (pb_level_get_field (level, "id"));

  return id != NULL ? id : "";
}

const char *
pb_level_get_title (const PbLevel *level)
{
  const char *name = pb_json_text (pb_level_get_field (level, "name"));

  return name != NULL && *name != '\0' ? name : pb_level_get_id (level);
}

JsonNode *
pb_level_get_field (const PbLevel *level, const char *key)
{
  return pb_json_get (level->fields, key);
}

JsonNode *
pb_level_dup_data (const PbLevel *level)
{
  return data_write (level->data, level->data->body);
}

JsonNode *
pb_level_get_params (const PbLevel *level)
{
  return level->data->params;
}

const char *
pb_level_get_tuned_key (const PbLevel *level)
{
  const PbGame *game = pb_level_get_game (level);
  const char *key = game->replace_tuned_key != NULL
                      ? game->replace_tuned_key (pb_level_get_body (level))
                      : NULL;

  return key != NULL ? key : game->tuned_key;
}

PbLevel *
pb_level_with_field (const PbLevel *level, const char *key, JsonNode *value, GError **error)
{
  g_autoptr (JsonNode) fields = pb_json_with (level->fields, key, value);
  GError *failure = NULL;
  PbReader reader = pb_reader_root (fields, &failure);
  PbLevel *changed = level_new (fields_read (&reader), g_atomic_rc_box_acquire (level->data),
                                &reader);

  if (failure != NULL)
    g_propagate_error (error, failure);
  return changed;
}

PbLevel *
pb_level_with_param (const PbLevel *level, const char *key, JsonNode *value, GError **error)
{
  g_autoptr (JsonNode) data = pb_level_dup_data (level);

  return level_new_from_data (level->data->game, json_node_ref (level->fields),
                              pb_json_with (data, key, value), error);
}

PbLevel *
pb_level_with_defaults (const PbLevel *level)
{
  const PbGame *game = level->data->game;
  g_autoptr (JsonNode) data = pb_level_dup_data (level);

  return level_new_from_data (game, json_node_ref (level->fields),
                              pb_params_fill_defaults (game->params, data), NULL);
}

PbLevel *
pb_level_with_text (const PbLevel *level, const char *key, const char *text)
{
  return pb_level_with_field (level, key, *text != '\0' ? pb_json_string (text) : NULL, NULL);
}

PbLevel *
pb_level_with_board_of (const PbLevel *level, const PbLevel *other)
{
  g_autoptr (PbLevel) changed = level_new_from_data (
    level->data->game, json_node_ref (level->fields), data_write (level->data, other->data->body),
    NULL);

  return changed != NULL ? pb_keep_fit (changed) : NULL;
}

gpointer
pb_level_dup_body (const PbLevel *level)
{
  return level->data->game->copy_level (level->data->body);
}

PbLevel *
pb_level_with_body (const PbLevel *level, gpointer body)
{
  const PbGame *game = level->data->game;
  PbLevel *changed = g_atomic_rc_box_new0 (PbLevel);

  if (game->prepare_level != NULL)
    game->prepare_level (body);

  changed->fields = json_node_ref (level->fields);
  changed->data = g_atomic_rc_box_new0 (Data);
  changed->data->game = game;
  changed->data->body = body;
  changed->data->params = json_node_ref (game->get_params != NULL ? game->get_params (body)
                                                                  : level->data->params);
  return changed;
}

gboolean
pb_level_data_equal (const PbLevel *a, const PbLevel *b)
{
  return a->data == b->data
         || (a->data->game == b->data->game && pb_json_equal (a->data->params, b->data->params)
             && a->data->game->levels_equal (a->data->body, b->data->body));
}

gboolean
pb_level_equal (const PbLevel *a, const PbLevel *b)
{
  return pb_json_equal (a->fields, b->fields) && pb_level_data_equal (a, b);
}

static const PbProblems *
get_typos (Data *data)
{
  if (g_atomic_pointer_get (&data->typos) == NULL)
    json_node_unref (data_write_and_survey (data));
  return data->typos;
}

int
pb_level_get_version (const PbLevel *level)
{
  get_typos (level->data);
  return level->data->version;
}

static void
check_keys (const PbLevel *level, PbProblems *problems)
{
  g_autoptr (JsonNode) fields = pb_json_with (level->fields, "data", pb_json_null ());
  const PbProblems *typos = get_typos (level->data);
  guint first = problems->len;

  /* A problem's pointer leads into the data, and the fields lie outside it. */
  pb_keys_check (level_schema, PB_NEWEST_VERSION, fields, problems);
  for (guint i = first; i < problems->len; i++)
    ((PbProblem *) problems->pdata[i])->pointer[0] = '\0';

  for (guint i = 0; i < typos->len; i++)
    {
      const PbProblem *typo = typos->pdata[i];

      pb_problems_add (problems, typo->severity, typo->code, typo->pointer, "%s", typo->message);
    }
}

/* An error of the rules may be none under those of the level's own game. */
static void
check_not_played (const PbLevel *level, PbProblems *problems)
{
  guint n_parts = pb_level_count_not_played (level);

  for (guint i = 0; n_parts > 0 && i < problems->len; i++)
    {
      PbProblem *problem = problems->pdata[i];

      if (problem->severity == PB_SEVERITY_ERROR)
        problem->severity = PB_SEVERITY_WARNING;
    }

  for (guint i = 0; i < n_parts; i++)
    {
      pb_problems_add (problems, PB_SEVERITY_WARNING, "not-played", "",
                       _ ("Not played here: %s. The level may play differently in its own game."),
                       pb_level_describe_not_played (level, i));
      g_ptr_array_insert (problems, (int) i, g_ptr_array_steal_index (problems, problems->len - 1));
    }
}

PbProblems *
pb_level_check (const PbLevel *level)
{
  PbProblems *problems = pb_problems_new ();

  level->data->game->check (level->data->body, problems);
  check_not_played (level, problems);
  pb_params_check (level->data->game->params, level->data->params, problems);
  check_keys (level, problems);
  pb_keep_check (level, problems);
  return problems;
}

gboolean
pb_level_check_playable (const PbLevel *level, GError **error)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);

  if (pb_problems_severity (problems) < PB_SEVERITY_FATAL)
    return TRUE;

  g_set_error_literal (error, PB_ERROR, PB_ERROR_REFUSED, pb_problems_worst (problems)->message);
  return FALSE;
}

static char *
compute_hash (const PbLevel *level)
{
  g_autoptr (JsonNode) data = pb_level_dup_data (level);
  g_autoptr (JsonNode) gameplay = pb_params_dup_gameplay (level->data->game->params, data);
  g_autofree char *text = pb_json_write_line (gameplay);

  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
}

char *
pb_level_dup_hash (const PbLevel *level)
{
  if (g_once_init_enter (&level->data->hash))
    g_once_init_leave (&level->data->hash, compute_hash (level));
  return g_strdup (level->data->hash);
}

const char *
pb_level_get_complete_hash (const PbLevel *level)
{
  if (g_once_init_enter (&level->data->complete_hash))
    {
      g_autoptr (PbLevel) complete = pb_level_with_defaults (level);

      g_once_init_leave (&level->data->complete_hash, compute_hash (complete));
    }
  return level->data->complete_hash;
}

gboolean
pb_level_get_target (const PbLevel *level, double *low, double *high)
{
  JsonNode *band = pb_level_get_field (level, "targetWinRate");

  *low = band != NULL ? json_node_get_double (pb_json_at (band, 0)) : 0;
  *high = band != NULL ? json_node_get_double (pb_json_at (band, 1)) : 1;
  return band != NULL;
}

PbLevel *
pb_level_with_target (const PbLevel *level, double low, double high)
{
  JsonNode *band = pb_json_array ();

  pb_json_add (band, pb_json_number (CLAMP (MIN (low, high), 0, 1)));
  pb_json_add (band, pb_json_number (CLAMP (MAX (low, high), 0, 1)));
  return pb_level_with_field (level, "targetWinRate", band, NULL);
}

guint
pb_level_count_not_played (const PbLevel *level)
{
  JsonNode *phrases = pb_level_get_field (level, "notPlayed");

  for (guint i = 0; i < pb_json_length (phrases); i++)
    if (pb_json_text (pb_json_at (phrases, i)) == NULL)
      return 0;
  return pb_json_length (phrases);
}

const char *
pb_level_get_not_played (const PbLevel *level, guint index)
{
  return pb_json_text (pb_json_at (pb_level_get_field (level, "notPlayed"), index));
}

const char *
pb_level_describe_not_played (const PbLevel *level, guint index)
{
  const char *phrase = pb_level_get_not_played (level, index);

  return *phrase != '\0' ? _ (phrase) : phrase;
}

static JsonNode *
list_other_phrases (const PbLevel *level, const char *phrase)
{
  JsonNode *phrases = pb_json_array ();

  for (guint i = 0; i < pb_level_count_not_played (level); i++)
    if (!g_str_equal (pb_level_get_not_played (level, i), phrase))
      pb_json_add (phrases, pb_json_string (pb_level_get_not_played (level, i)));
  return phrases;
}

PbLevel *
pb_level_with_not_played (const PbLevel *level, const char *phrase)
{
  JsonNode *phrases = list_other_phrases (level, phrase);

  pb_json_add (phrases, pb_json_string (phrase));
  return pb_level_with_field (level, "notPlayed", phrases, NULL);
}

PbLevel *
pb_level_without_not_played (const PbLevel *level, const char *phrase)
{
  g_autoptr (JsonNode) phrases = list_other_phrases (level, phrase);

  return pb_level_with_field (level, "notPlayed",
                              pb_json_length (phrases) > 0 ? json_node_ref (phrases) : NULL, NULL);
}
