#include "pb-lua-json.h"

#include "pb-error.h"
#include "pb-sandbox.h"

#include <string.h>

/* A metatable has its PbLuaMark at this address, and an object's keys from 1 on. */
static const char mark_key;
/* These addresses are keys in the registry. */
static const char list_metatable;
static const char object_metatables;

/* Marks */

PbLuaMark
pb_lua_get_mark (lua_State *lua, int index)
{
  lua_Integer mark;

  if (!lua_istable (lua, index) || !lua_getmetatable (lua, index))
    return PB_LUA_UNMARKED;

  lua_rawgetp (lua, -1, &mark_key);
  mark = lua_tointeger (lua, -1);
  lua_pop (lua, 2);
  return (PbLuaMark) mark;
}

/* The metatable is hidden from scripts, which could otherwise give it a finaliser. */
static void
set_mark (lua_State *lua, PbLuaMark mark)
{
  lua_pushinteger (lua, mark);
  lua_rawsetp (lua, -2, &mark_key);
  lua_pushboolean (lua, FALSE);
  lua_setfield (lua, -2, "__metatable");
}

/* Pushes the registry's table at @key. Returns FALSE if it had to be made. */
static gboolean
push_registered (lua_State *lua, const void *key)
{
  if (lua_rawgetp (lua, LUA_REGISTRYINDEX, key) == LUA_TTABLE)
    return TRUE;

  lua_pop (lua, 1);
  lua_newtable (lua);
  lua_pushvalue (lua, -1);
  lua_rawsetp (lua, LUA_REGISTRYINDEX, key);
  return FALSE;
}

void
pb_lua_mark_list (lua_State *lua, int index)
{
  index = lua_absindex (lua, index);
  if (!push_registered (lua, &list_metatable))
    set_mark (lua, PB_LUA_LIST);
  lua_setmetatable (lua, index);
}

void
pb_lua_mark_object (lua_State *lua, int index)
{
  set_mark (lua, PB_LUA_OBJECT);
  lua_setmetatable (lua, index);
}

int
pb_lua_compare_keys (const char *a, const char *b)
{
  gsize a_digits = a[strspn (a, "0123456789")] == '\0' ? strlen (a) : G_MAXSIZE;
  gsize b_digits = b[strspn (b, "0123456789")] == '\0' ? strlen (b) : G_MAXSIZE;

  if (a_digits != b_digits)
    return a_digits < b_digits ? -1 : 1;
  return strcmp (a, b);
}

/* Into Lua */

/* Objects with the same keys share one, for as long as any of them lives. */
static void
push_object_metatable (lua_State *lua, JsonNode *object)
{
  PbJsonMembers members = pb_json_members (object);
  luaL_Buffer all_keys;
  const char *key;

  if (!push_registered (lua, &object_metatables))
    {
      lua_pushliteral (lua, "v");
      lua_setfield (lua, -2, "__mode");
      lua_pushvalue (lua, -1);
      lua_setmetatable (lua, -2);
    }

  luaL_buffinit (lua, &all_keys);
  while (pb_json_next (&members, &key, NULL))
    luaL_addlstring (&all_keys, key, strlen (key) + 1);
  luaL_pushresult (&all_keys);

  lua_pushvalue (lua, -1);
  if (lua_rawget (lua, -3) != LUA_TTABLE)
    {
      lua_pop (lua, 1);
      lua_newtable (lua);
      set_mark (lua, PB_LUA_OBJECT);
      members = pb_json_members (object);
      for (int i = 1; pb_json_next (&members, &key, NULL); i++)
        {
          lua_pushstring (lua, key);
          lua_rawseti (lua, -2, i);
        }
      lua_pushvalue (lua, -2);
      lua_pushvalue (lua, -2);
      lua_rawset (lua, -5);
    }
  lua_replace (lua, -3);
  lua_pop (lua, 1);
}

static void
push_object (lua_State *lua, JsonNode *object)
{
  PbJsonMembers members = pb_json_members (object);
  const char *key;
  JsonNode *value;

  lua_createtable (lua, 0, (int) json_object_get_size (json_node_get_object (object)));
  while (pb_json_next (&members, &key, &value))
    {
      pb_lua_push_json (lua, value);
      lua_setfield (lua, -2, key);
    }
  push_object_metatable (lua, object);
  lua_setmetatable (lua, -2);
}

static void
push_list (lua_State *lua, JsonArray *list)
{
  guint length = json_array_get_length (list);

  lua_createtable (lua, (int) length, 0);
  for (guint i = 0; i < length; i++)
    {
      pb_lua_push_json (lua, json_array_get_element (list, i));
      lua_rawseti (lua, -2, i + 1);
    }
  pb_lua_mark_list (lua, -1);
}

static void
push_scalar (lua_State *lua, JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (type == G_TYPE_STRING)
    lua_pushstring (lua, json_node_get_string (node));
  else if (type == G_TYPE_INT64)
    lua_pushinteger (lua, json_node_get_int (node));
  else if (type == G_TYPE_DOUBLE)
    lua_pushnumber (lua, json_node_get_double (node));
  else if (type == G_TYPE_BOOLEAN)
    lua_pushboolean (lua, json_node_get_boolean (node));
  else
    lua_pushlightuserdata (lua, NULL);
}

void
pb_lua_push_json (lua_State *lua, JsonNode *node)
{
  luaL_checkstack (lua, PB_LUA_STACK_ROOM, NULL);
  if (node == NULL)
    lua_pushnil (lua);
  else if (JSON_NODE_HOLDS_OBJECT (node))
    push_object (lua, node);
  else if (JSON_NODE_HOLDS_ARRAY (node))
    push_list (lua, json_node_get_array (node));
  else
    push_scalar (lua, node);
}

static int
push_pointed_json (lua_State *lua)
{
  pb_lua_push_json (lua, lua_touserdata (lua, 1));
  return 1;
}

void
pb_lua_take_json (lua_State *lua, JsonNode *node)
{
  int status;

  lua_pushcfunction (lua, push_pointed_json);
  lua_pushlightuserdata (lua, node);
  status = lua_pcall (lua, 1, 1, 0);
  g_clear_pointer (&node, json_node_unref);
  if (status != LUA_OK)
    lua_error (lua);
}

void
pb_lua_take_error (lua_State *lua, GError *error)
{
  JsonNode *message = pb_json_string (error->message);
  gboolean is_limit = g_error_matches (error, PB_ERROR, PB_ERROR_LIMIT);

  g_error_free (error);
  pb_lua_take_json (lua, message);
  if (is_limit)
    pb_sandbox_mark_limit (lua);
}

void
pb_lua_note_origins (lua_State *lua, int origins, JsonNode *node, int depth)
{
  PbJsonMembers members = pb_json_members (node);
  const char *key;
  JsonNode *value;

  luaL_checkstack (lua, PB_LUA_STACK_ROOM, NULL);
  if (node == NULL || !lua_istable (lua, -1))
    {
      lua_pop (lua, 1);
      return;
    }

  while (depth > 0 && pb_json_next (&members, &key, &value))
    {
      lua_pushstring (lua, key);
      lua_rawget (lua, -2);
      pb_lua_note_origins (lua, origins, value, depth - 1);
    }
  for (guint i = 0; depth > 0 && i < pb_json_length (node); i++)
    {
      lua_rawgeti (lua, -1, i + 1);
      pb_lua_note_origins (lua, origins, pb_json_at (node, i), depth - 1);
    }
  lua_pushlightuserdata (lua, node);
  lua_rawset (lua, origins);
}
