/* JSON as Lua values, and back, with nothing lost on the way.
 *
 * Lists and objects are plain tables. Their metatable says which of the two they are, so that an
 * empty one stays what it was, and lists an object's keys in order. Null is a null pointer.
 */

#pragma once

#include "pb-json.h"
#include "pb-sandbox.h"

/* What one level of a tree needs at most. */
#define PB_LUA_STACK_ROOM 8

typedef enum
{
  PB_LUA_UNMARKED,
  PB_LUA_LIST,
  PB_LUA_OBJECT,
} PbLuaMark;

/* Pushes nil for NULL. */
void pb_lua_push_json (lua_State *lua, JsonNode *node);
/* The same, and frees @node even if that raises an error. */
void pb_lua_take_json (lua_State *lua, JsonNode *node);
/* Pushes the message of @error, and frees that likewise. */
void pb_lua_take_error (lua_State *lua, GError *error);

/* Pops the value that @node was pushed as. In the table at the absolute index @origins, each of its
 * tables down to @depth then leads to its node, as a light userdata. */
void pb_lua_note_origins (lua_State *lua, int origins, JsonNode *node, int depth);

/* The value at @index, or an error that is raised for what JSON cannot hold. Where its tables do
 * not say the order of keys, or what an empty one is, they follow @model, which may be NULL. */
JsonNode *pb_lua_check_json (lua_State *lua, int index, JsonNode *model);
/* The same, but a table of @origins that is unchanged gives the node that it came from. */
JsonNode *pb_lua_check_json_sharing (lua_State *lua, int index, JsonNode *model, int origins);

PbLuaMark pb_lua_get_mark (lua_State *lua, int index);
void pb_lua_mark_list (lua_State *lua, int index);
/* Pops a table, which becomes the object's own list of keys. */
void pb_lua_mark_object (lua_State *lua, int index);
/* Orders keys that have no order of their own: "2" comes before "10". */
int pb_lua_compare_keys (const char *a, const char *b);
