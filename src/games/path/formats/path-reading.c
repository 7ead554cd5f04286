#include "path-reading.h"

#include "path-keys.h"
#include "path-level.h"
#include "path-mechanics.h"
#include "pb-keys.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

#define MAX_COORDINATE 100000
/* Of remarks, of keys in one, and of a level's parts that are not played. */
#define MAX_NAMED 64

void
path_reading_init (PathReading *reading, const PbSource *source)
{
  *reading = (PathReading){
    .remarks = source->remarks,
    .idle_keys = g_ptr_array_new_with_free_func (g_free),
    .not_played = g_ptr_array_new_with_free_func (g_free),
  };
}

void
path_reading_finish (PathReading *reading)
{
  g_autofree char *keys = pb_text_join (reading->idle_keys, G_MAXUINT);

  if (reading->idle_keys->len > 0)
    path_reading_remark (reading, _ ("Kept in the level’s data, with no effect here: %s."), keys);
  g_ptr_array_unref (reading->idle_keys);
  g_ptr_array_unref (reading->not_played);
}

/* Takes @text. */
static void
add_name (GPtrArray *names, char *text)
{
  if (names->len < MAX_NAMED)
    pb_text_add_once (names, text);
  else
    g_free (text);
}

static void
add_key (GPtrArray *names, const char *key)
{
  add_name (names, g_strdup_printf ("“%s”", key));
}

void
path_reading_remark (const PathReading *reading, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  add_name (reading->remarks, g_strdup_vprintf (format, args));
  va_end (args);
}

void
path_reading_add_not_played (const PathReading *reading, const char *phrase)
{
  add_name (reading->not_played, g_strdup (phrase));
}

/* Points */

/* @key is NULL for what follows the numbers of a pair. Text there is a colour. */
static void
read_point_extra (const PathReading *reading, const char *key, JsonNode *value, JsonNode **color)
{
  gboolean is_color = key != NULL
                        ? g_ascii_strcasecmp (key, "color") == 0
                        : pb_json_text (value) != NULL && !g_ascii_isdigit (*pb_json_text (value));

  if (!path_value_is_set (value))
    return;

  if (!is_color)
    {
      path_reading_remark (reading, _ ("Some points hold more than a place. That was left out."));
      if (key == NULL || !path_key_is_harmless (key))
        path_reading_add_not_played (reading, N_ ("further values in points"));
    }
  else if (color != NULL && (*color == NULL || pb_json_equal (*color, value)))
    *color = value;
  else
    path_reading_remark (
      reading, _ ("Only a whole arrow has a colour here. Those of single cells were left out."));
}

static PbCell
read_named_point (const PathReading *reading, const PbReader *point, JsonNode **color)
{
  PbJsonMembers members = pb_json_members (point->node);
  int x = pb_reader_int (point, "x", -MAX_COORDINATE, MAX_COORDINATE);
  int y = pb_reader_int (point, "y", -MAX_COORDINATE, MAX_COORDINATE);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    if (pb_keys_find ((const char *[]){ "x", "y", NULL }, key) == NULL)
      read_point_extra (reading, key, value, color);
  return reading->swaps_xy ? (PbCell){ y, x } : (PbCell){ x, y };
}

PbCell
path_reading_read_point (const PathReading *reading, const PbReader *point, JsonNode **color)
{
  int numbers[2];

  if (point->node != NULL && JSON_NODE_HOLDS_OBJECT (point->node))
    return read_named_point (reading, point, color);

  if (pb_json_length (point->node) < 2)
    pb_reader_fail_expected (point, _ ("a pair of numbers"));
  for (guint i = 0; i < 2; i++)
    {
      PbReader number = pb_reader_element (point, i);

      numbers[i] = pb_reader_int (&number, NULL, -MAX_COORDINATE, MAX_COORDINATE);
    }
  for (guint i = 2; i < pb_json_length (point->node); i++)
    read_point_extra (reading, NULL, pb_json_at (point->node, i), color);

  return reading->row_first ? (PbCell){ numbers[1], numbers[0] }
                            : (PbCell){ numbers[0], numbers[1] };
}

PbCell
path_reading_place (const PathReading *reading, PbCell cell, int rows)
{
  return reading->y_up ? (PbCell){ cell.col, rows - 1 - cell.row } : cell;
}

/* Keys */

void
path_reading_share (JsonNode *to, const char *to_key, const PbReader *from, const char *from_key)
{
  PbReader member = pb_reader_member (from, from_key);

  if (member.node != NULL)
    pb_json_set (to, to_key, json_node_ref (member.node));
}

void
path_reading_keep (const PbParam *schema, JsonNode *record, const char *key, JsonNode *value)
{
  g_autoptr (JsonNode) member = pb_json_object ();
  g_autoptr (JsonNode) kept = NULL;

  pb_json_set (member, key, json_node_ref (value));
  kept = pb_data_from_version_1 (schema, member);
  pb_json_merge (record, kept, NULL);
}

static void
judge_key (const PathReading *reading, const char *key, JsonNode *value, gboolean is_pieces)
{
  if (!path_value_is_set (value) || path_key_is_harmless (key))
    return;

  if (path_key_tells_of_hexagons (key, value))
    path_reading_add_not_played (reading, N_ ("hexagonal grid"));
  else if (is_pieces || path_key_is_mechanic (key))
    add_key (reading->not_played, key);
  else if (reading->is_foreign)
    add_key (reading->idle_keys, key);
}

/* Returns whether the member is to be kept in @to, where one of the @own keys may have its place.
 */
static gboolean
has_room (const PathReading *reading,
          const char *const *own,
          const char *key,
          JsonNode *value,
          JsonNode *to)
{
  JsonNode *taken = pb_keys_find (own, key) != NULL ? pb_keys_get (to, key) : NULL;

  if (taken != NULL && path_value_is_set (value) && !pb_json_equal (taken, value))
    path_reading_remark (
      reading, _ ("“%s” was left out, since Playbench has a key of that name and fills it itself."),
      key);
  return taken == NULL;
}

void
path_reading_keep_level_keys (const PathReading *reading,
                              const PbReader *level,
                              const char *const *read,
                              JsonNode *data)
{
  static const char *const own[] = { "cols",          "rows", "lives",      "levelTime", "paths",
                                     "chainWindowMs", "mask", "background", NULL };
  PbJsonMembers members = pb_json_members (level->node);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    {
      gboolean is_foreign_list = reading->is_foreign && JSON_NODE_HOLDS_ARRAY (value);

      if (pb_keys_find (read, key) != NULL || (is_foreign_list && pb_json_length (value) == 0)
          || (reading->is_foreign && path_mechanics_read_level_key (reading, key, value, data))
          || !has_room (reading, own, key, value, data))
        continue;

      path_reading_keep (path_params, data, key, value);
      if (pb_keys_find (own, key) == NULL)
        judge_key (reading, key, value, is_foreign_list || path_value_lists_places (value));
    }
}

void
path_reading_keep_arrow_keys (const PathReading *reading,
                              const PbReader *arrow,
                              const char *const *read,
                              JsonNode *line)
{
  static const char *const own[] = { "points", "color", NULL };
  PbJsonMembers members = pb_json_members (arrow->node);
  const char *key;
  JsonNode *value;

  while (pb_json_next (&members, &key, &value))
    if (pb_keys_find (read, key) == NULL
        && !(reading->is_foreign && path_mechanics_read_arrow_key (reading, key, value, line))
        && has_room (reading, own, key, value, line))
      {
        path_reading_keep (path_line_params, line, key, value);
        judge_key (reading, key, value, FALSE);
      }
}

/* Levels */

void
path_reading_add_level (const PathReading *reading,
                        const PbReader *place,
                        JsonNode *fields,
                        JsonNode *data,
                        GPtrArray *levels)
{
  g_autoptr (JsonNode) json = fields;
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (json, &error);
  PbLevel *level;

  pb_json_set (json, "data", data);
  if (pb_reader_failed (place))
    return;

  level = pb_level_read (&path_game, &reader);
  if (level == NULL)
    {
      /* The file has no "data" around its keys. */
      pb_reader_fail (place, "%s",
                      error->message
                        + (g_str_has_prefix (error->message, "/data/") ? strlen ("/data") : 0));
      return;
    }

  for (guint i = 0; i < reading->not_played->len; i++)
    {
      g_autoptr (PbLevel) unmarked = level;
      const char *phrase = reading->not_played->pdata[i];

      level = pb_level_with_not_played (unmarked, phrase);
      path_reading_remark (reading, _ ("Not played here: %s."), _ (phrase));
    }
  g_ptr_array_set_size (reading->not_played, 0);
  g_ptr_array_add (levels, level);
}
