#include "pb-host.h"

#include "pb-board-limit.h"
#include "pb-lua-json.h"
#include "pb-lua-tables.h"
#include "pb-unity-asset.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* What the program's work on a level counts for. */
#define STEPS_PER_LEVEL 5000
#define STEPS_PER_CELL 50

void
pb_host_push_file (lua_State *lua, PbSourceFile file, JsonNode *json)
{
  lua_createtable (lua, 0, 3);
  lua_pushstring (lua, file.name != NULL ? file.name : "");
  lua_setfield (lua, -2, "name");
  if (strchr (file.text, '\r') != NULL)
    {
      luaL_gsub (lua, luaL_gsub (lua, file.text, "\r\n", "\n"), "\r", "\n");
      lua_remove (lua, -2);
    }
  else
    lua_pushstring (lua, file.text);
  lua_setfield (lua, -2, "text");
  pb_lua_push_json (lua, json);
  lua_setfield (lua, -2, "json");
}

JsonNode *
pb_host_parse_text (const char *text, GError **error)
{
  JsonNode *json;

  if (pb_unity_asset_recognise (text))
    return pb_unity_asset_parse (text, error);

  json = pb_json_parse (text, NULL);
  if (json != NULL && !JSON_NODE_HOLDS_OBJECT (json) && !JSON_NODE_HOLDS_ARRAY (json))
    g_clear_pointer (&json, json_node_unref);
  return json;
}

PbLevel *
pb_host_read_level (const PbGame *game, JsonNode *json, GError **error)
{
  GError *failure = NULL;
  PbReader root = pb_reader_root (json, &failure);
  PbReader data = pb_reader_member (&root, "data");
  PbLevel *level;

  pb_board_check_data (game, &data);
  level = failure == NULL ? pb_level_read (game, &root) : NULL;
  if (failure != NULL)
    g_propagate_error (error, failure);
  return level;
}

JsonNode *
pb_host_dup_complete_data (const PbLevel *level)
{
  g_autoptr (PbLevel) complete = pb_level_with_defaults (level);
  g_autoptr (JsonNode) data = pb_level_dup_data (complete);
  gboolean has_board = pb_params_find (pb_level_get_game (level)->params, "board") != NULL;

  /* A game may save an empty board by leaving it out. */
  return has_board && pb_json_get (data, "board") == NULL
           ? pb_json_with (data, "board", pb_json_array ())
           : g_steal_pointer (&data);
}

/* Levels */

static const PbGame *
check_game (lua_State *lua)
{
  const PbGame *game = pb_games_find (lua_touserdata (lua, lua_upvalueindex (1)),
                                      luaL_checkstring (lua, 1));

  luaL_argcheck (lua, game != NULL, 1, "no such game");
  return game;
}

/* For a function of a game and a level's data. Returns @describe's answer, or nil and the cause. */
static int
answer_about_level (lua_State *lua, JsonNode *(*describe) (const PbLevel *level))
{
  const PbGame *game = check_game (lua);
  JsonNode *data = pb_lua_check_json (lua, 2, NULL);
  JsonNode *json = pb_json_object ();
  GError *error = NULL;
  PbLevel *level;
  PbArea board;

  pb_json_set (json, "data", data);
  if (JSON_NODE_HOLDS_ARRAY (data) && pb_json_length (data) == 0)
    pb_json_set (json, "data", pb_json_object ());
  level = pb_host_read_level (game, json, &error);
  json_node_unref (json);
  if (level == NULL)
    {
      lua_pushnil (lua);
      pb_lua_take_error (lua, error);
      pb_sandbox_spend (lua, STEPS_PER_LEVEL);
      return 2;
    }

  board = pb_level_get_board (level);
  json = describe (level);
  pb_level_unref (level);
  pb_lua_take_json (lua, json);
  pb_sandbox_spend (lua, STEPS_PER_LEVEL + (gint64) STEPS_PER_CELL * board.cols * board.rows);
  return 1;
}

static JsonNode *
list_problems (const PbLevel *level)
{
  static const char *const severities[] = {
    [PB_SEVERITY_WARNING] = "warning", [PB_SEVERITY_ERROR] = "error", [PB_SEVERITY_FATAL] = "fatal"
  };
  g_autoptr (PbProblems) problems = pb_level_check (level);
  JsonNode *list = pb_json_array ();

  for (guint i = 0; i < problems->len; i++)
    {
      const PbProblem *problem = problems->pdata[i];
      JsonNode *entry = pb_json_add (list, pb_json_object ());

      pb_json_set (entry, "severity", pb_json_string (severities[problem->severity]));
      pb_json_set (entry, "code", pb_json_string (problem->code));
      pb_json_set (entry, "message", pb_json_string (problem->message));
    }
  return list;
}

static int
host_complete (lua_State *lua)
{
  return answer_about_level (lua, pb_host_dup_complete_data);
}

static int
host_check (lua_State *lua)
{
  return answer_about_level (lua, list_problems);
}

static int
host_check_count (lua_State *lua)
{
  GError *error = NULL;

  if (pb_pack_check_length (CLAMP (luaL_checkinteger (lua, 1), 0, G_MAXINT), &error))
    return 0;
  pb_lua_take_error (lua, error);
  return lua_error (lua);
}

static int
host_refuse_size (lua_State *lua)
{
  lua_settop (lua, 1);
  pb_sandbox_mark_limit (lua);
  return lua_error (lua);
}

/* Games */

static JsonNode *describe_schema (const PbParam *schema);

static void
set_translated (JsonNode *object, const char *key, const char *text)
{
  if (text != NULL)
    pb_json_set (object, key, pb_json_string (*text != '\0' ? _ (text) : text));
}

static JsonNode *
describe_choices (const PbChoice *choices)
{
  JsonNode *list = pb_json_array ();

  for (; choices->value != NULL; choices++)
    {
      JsonNode *choice = pb_json_add (list, pb_json_object ());

      pb_json_set (choice, "value", pb_json_string (choices->value));
      set_translated (choice, "label", choices->label);
    }
  return list;
}

static JsonNode *
describe_param (const PbParam *param)
{
  static const char *const types[] = {
    [PB_PARAM_INT] = "int",       [PB_PARAM_NUMBER] = "number",   [PB_PARAM_BOOL] = "bool",
    [PB_PARAM_ENUM] = "enum",     [PB_PARAM_LETTERS] = "letters", [PB_PARAM_TEXT] = "text",
    [PB_PARAM_COLOR] = "color",   [PB_PARAM_PICTURE] = "picture", [PB_PARAM_LIST] = "list",
    [PB_PARAM_RECORD] = "record", [PB_PARAM_ANY] = "any",
  };
  JsonNode *json = pb_json_object ();
  JsonNode *fallback = pb_param_dup_default (param);

  if (param->key != NULL)
    pb_json_set (json, "key", pb_json_string (param->key));
  pb_json_set (json, "type", pb_json_string (types[param->type]));
  set_translated (json, "label", param->label);
  set_translated (json, "help", param->help);
  set_translated (json, "unit", param->unit);
  pb_json_set (json, "min", pb_json_number (param->min));
  pb_json_set (json, "max", pb_json_number (param->max));
  pb_json_set (json, "cosmetic", pb_json_bool ((param->flags & PB_PARAM_COSMETIC) != 0));
  pb_json_set (json, "hidden", pb_json_bool ((param->flags & PB_PARAM_HIDDEN) != 0));
  if (fallback != NULL)
    pb_json_set (json, "default", fallback);
  if (param->choices != NULL)
    pb_json_set (json, "choices", describe_choices (param->choices));
  if (param->item != NULL)
    pb_json_set (json, "item", describe_param (param->item));
  if (param->fields != NULL)
    pb_json_set (json, "fields", describe_schema (param->fields));
  return json;
}

static JsonNode *
describe_schema (const PbParam *schema)
{
  JsonNode *list = pb_json_array ();

  for (; schema->key != NULL; schema++)
    pb_json_add (list, describe_param (schema));
  return list;
}

static int
host_params (lua_State *lua)
{
  pb_lua_take_json (lua, describe_schema (check_game (lua)->params));
  return 1;
}

static int
host_games (lua_State *lua)
{
  JsonNode *list = pb_json_array ();

  for (const PbGame *const *game = lua_touserdata (lua, lua_upvalueindex (1)); *game != NULL;
       game++)
    {
      JsonNode *entry = pb_json_add (list, pb_json_object ());

      pb_json_set (entry, "value", pb_json_string ((*game)->id));
      set_translated (entry, "label", (*game)->title);
    }
  pb_lua_take_json (lua, list);
  return 1;
}

/* Messages */

static int
host_line (lua_State *lua)
{
  lua_pushinteger (lua, pb_sandbox_get_line (lua));
  return 1;
}

static int
host_locate (lua_State *lua)
{
  pb_sandbox_set_line (lua, (int) luaL_optinteger (lua, 1, 0));
  if (!lua_isnoneornil (lua, 2))
    pb_sandbox_set_level (lua, lua_tostring (lua, 2));
  return 0;
}

static int
host_note (lua_State *lua)
{
  pb_sandbox_note (lua, luaL_checkstring (lua, 1));
  return 0;
}

void
pb_host_open (lua_State *lua, const PbGame *const *games)
{
  static const luaL_Reg functions[] = {
    { "check", host_check },
    { "check_count", host_check_count },
    { "refuse_size", host_refuse_size },
    { "complete", host_complete },
    { "games", host_games },
    { "line", host_line },
    { "locate", host_locate },
    { "note", host_note },
    { "params", host_params },
    { NULL },
  };

  lua_newtable (lua);
  lua_pushlightuserdata (lua, (gpointer) games);
  luaL_setfuncs (lua, functions, 1);
  pb_lua_tables_open (lua);
  pb_sandbox_provide (lua, "host");
}
