#include "pb-lua-tables.h"

#include "pb-limits.h"
#include "pb-lua-json.h"

#include <glib/gi18n-lib.h>

#define STEPS_PER_VALUE 4

/* Marks */

static int
make_list (lua_State *lua)
{
  if (lua_isnoneornil (lua, 1))
    {
      lua_settop (lua, 0);
      lua_newtable (lua);
    }
  luaL_checktype (lua, 1, LUA_TTABLE);
  lua_settop (lua, 1);
  pb_lua_mark_list (lua, 1);
  return 1;
}

static int
make_object (lua_State *lua)
{
  lua_settop (lua, 2);
  if (lua_isnil (lua, 1))
    {
      lua_newtable (lua);
      lua_replace (lua, 1);
    }
  luaL_checktype (lua, 1, LUA_TTABLE);

  lua_newtable (lua);
  for (int i = 1; lua_istable (lua, 2) && lua_rawgeti (lua, 2, i) != LUA_TNIL; i++)
    lua_rawseti (lua, 3, i);
  lua_settop (lua, 3);
  pb_lua_mark_object (lua, 1);
  lua_settop (lua, 1);
  return 1;
}

/* What the value at @index would be written as. */
static PbLuaMark
get_kind (lua_State *lua, int index)
{
  PbLuaMark mark = pb_lua_get_mark (lua, index);

  if (mark != PB_LUA_UNMARKED || !lua_istable (lua, index))
    return mark;

  lua_pushnil (lua);
  return lua_rawlen (lua, index) > 0 || !lua_next (lua, index) ? PB_LUA_LIST : PB_LUA_OBJECT;
}

static int
is_list (lua_State *lua)
{
  lua_pushboolean (lua, get_kind (lua, 1) == PB_LUA_LIST);
  return 1;
}

static int
is_object (lua_State *lua)
{
  lua_pushboolean (lua, get_kind (lua, 1) == PB_LUA_OBJECT);
  return 1;
}

/* Order */

/* Numbers come before texts, and those before the rest. */
static int
key_precedes (lua_State *lua)
{
  int type = lua_type (lua, 1);

  if (type != lua_type (lua, 2))
    lua_pushboolean (lua, type < lua_type (lua, 2));
  else if (type == LUA_TSTRING)
    lua_pushboolean (lua, pb_lua_compare_keys (lua_tostring (lua, 1), lua_tostring (lua, 2)) < 0);
  else
    lua_pushboolean (lua, type == LUA_TNUMBER && lua_compare (lua, 1, 2, LUA_OPLT));
  return 1;
}

/* Pops a key, and appends it to the list at @keys unless the set at @seen has it. */
static void
append_once (lua_State *lua, int keys, int seen)
{
  pb_sandbox_spend (lua, STEPS_PER_VALUE);
  lua_pushvalue (lua, -1);
  if (lua_rawget (lua, seen) != LUA_TNIL)
    {
      lua_pop (lua, 2);
      return;
    }

  lua_copy (lua, -2, -1);
  lua_pushboolean (lua, TRUE);
  lua_rawset (lua, seen);
  lua_rawseti (lua, keys, (lua_Integer) lua_rawlen (lua, keys) + 1);
}

/* Those that the mark lists, and then the others sorted. Its upvalue is table.sort(). */
static int
list_keys (lua_State *lua)
{
  enum
  {
    TABLE = 1,
    KEYS,
    SEEN,
    OTHERS,
    METATABLE
  };

  luaL_checktype (lua, TABLE, LUA_TTABLE);
  lua_settop (lua, TABLE);
  for (int i = KEYS; i <= OTHERS; i++)
    lua_newtable (lua);

  if (pb_lua_get_mark (lua, TABLE) == PB_LUA_OBJECT && lua_getmetatable (lua, TABLE))
    for (int i = 1; lua_rawgeti (lua, METATABLE, i) != LUA_TNIL; i++, lua_settop (lua, METATABLE))
      if (lua_rawget (lua, TABLE) != LUA_TNIL)
        {
          lua_rawgeti (lua, METATABLE, i);
          append_once (lua, KEYS, SEEN);
        }

  lua_settop (lua, OTHERS);
  for (lua_pushnil (lua); lua_next (lua, TABLE);)
    {
      lua_copy (lua, -2, -1);
      append_once (lua, OTHERS, SEEN);
    }

  lua_pushvalue (lua, lua_upvalueindex (1));
  lua_pushvalue (lua, OTHERS);
  lua_pushcfunction (lua, key_precedes);
  lua_call (lua, 2, 0);
  for (int i = 1; lua_rawgeti (lua, OTHERS, i) != LUA_TNIL; i++)
    lua_rawseti (lua, KEYS, (lua_Integer) lua_rawlen (lua, KEYS) + 1);

  lua_settop (lua, KEYS);
  return 1;
}

/* Its upvalues are the keys, and how many of them are done. It skips those removed meanwhile. */
static int
next_pair (lua_State *lua)
{
  luaL_checktype (lua, 1, LUA_TTABLE);
  for (lua_Integer i = lua_tointeger (lua, lua_upvalueindex (2)) + 1;
       lua_rawgeti (lua, lua_upvalueindex (1), i) != LUA_TNIL; i++, lua_pop (lua, 2))
    {
      lua_pushinteger (lua, i);
      lua_replace (lua, lua_upvalueindex (2));
      lua_pushvalue (lua, -1);
      if (lua_rawget (lua, 1) != LUA_TNIL)
        return 2;
    }
  return 1;
}

/* Lua's own order differs from one run to the next, and so would an export. */
static int
ordered_pairs (lua_State *lua)
{
  list_keys (lua);
  lua_pushinteger (lua, 0);
  lua_pushcclosure (lua, next_pair, 2);
  lua_pushvalue (lua, 1);
  return 2;
}

/* Trees */

static void
enter_table (lua_State *lua, int depth)
{
  if (depth > PB_MAX_JSON_DEPTH)
    luaL_error (lua, "%s", _ ("tables are nested too deeply, or one holds itself"));
  luaL_checkstack (lua, LUA_MINSTACK, NULL);
}

/* Replaces the value on top with its copy. */
static void
copy_top (lua_State *lua, int depth)
{
  int original = lua_gettop (lua);

  pb_sandbox_spend (lua, STEPS_PER_VALUE);
  if (!lua_istable (lua, original))
    return;

  enter_table (lua, depth);
  lua_newtable (lua);
  for (lua_pushnil (lua); lua_next (lua, original);)
    {
      copy_top (lua, depth + 1);
      lua_pushvalue (lua, -2);
      lua_insert (lua, -2);
      lua_rawset (lua, original + 1);
    }

  if (pb_lua_get_mark (lua, original) != PB_LUA_UNMARKED && lua_getmetatable (lua, original))
    lua_setmetatable (lua, original + 1);
  lua_replace (lua, original);
}

static int
copy (lua_State *lua)
{
  lua_settop (lua, 1);
  copy_top (lua, 0);
  return 1;
}

/* Compares the two values on top, and pops them. */
static gboolean
pop_equal (lua_State *lua, int depth)
{
  int a = lua_gettop (lua) - 1;
  int b = a + 1;
  gboolean is_equal = lua_rawequal (lua, a, b);
  gssize surplus = 0;

  pb_sandbox_spend (lua, STEPS_PER_VALUE);
  if (!is_equal && lua_istable (lua, a) && lua_istable (lua, b))
    {
      enter_table (lua, depth);
      is_equal = TRUE;
      for (lua_pushnil (lua); is_equal && lua_next (lua, a); surplus++)
        {
          lua_pushvalue (lua, -2);
          lua_rawget (lua, b);
          is_equal = pop_equal (lua, depth + 1);
        }
      for (lua_pushnil (lua); is_equal && lua_next (lua, b); lua_pop (lua, 1))
        is_equal = surplus-- > 0;
    }

  lua_settop (lua, a - 1);
  return is_equal;
}

static int
equal (lua_State *lua)
{
  lua_settop (lua, 2);
  lua_pushboolean (lua, pop_equal (lua, 0));
  return 1;
}

static int
look_up (lua_State *lua)
{
  lua_Integer length;

  luaL_checktype (lua, 1, LUA_TTABLE);
  length = (lua_Integer) lua_rawlen (lua, 1);
  pb_sandbox_spend (lua, length);
  lua_createtable (lua, (int) CLAMP (length, 0, G_MAXINT), 0);
  for (lua_Integer i = 1; i <= length; i++)
    {
      lua_rawgeti (lua, 1, i);
      if (lua_gettable (lua, 2) == LUA_TNIL)
        return 0;
      lua_rawseti (lua, -2, i);
    }
  return 1;
}

void
pb_lua_tables_open (lua_State *lua)
{
  static const luaL_Reg functions[] = {
    { "copy", copy },           { "equal", equal },        { "is_list", is_list },
    { "is_object", is_object }, { "keys", list_keys },     { "list", make_list },
    { "look_up", look_up },     { "object", make_object }, { NULL },
  };

  lua_getglobal (lua, "table");
  lua_getfield (lua, -1, "sort");
  lua_remove (lua, -2);
  lua_pushvalue (lua, -1);
  lua_pushcclosure (lua, ordered_pairs, 1);
  lua_setglobal (lua, "pairs");
  luaL_setfuncs (lua, functions, 1);

  lua_pushlightuserdata (lua, NULL);
  lua_setfield (lua, -2, "null");
}
