#include "pb-lua-library.h"

#include "pb-lua-pattern.h"
#include "pb-sandbox.h"

#include <lualib.h>
#include <string.h>

/* Functions in place of Lua's */

/* No hook runs in a finaliser. */
static int
set_metatable (lua_State *lua)
{
  luaL_checktype (lua, 1, LUA_TTABLE);
  luaL_argexpected (lua, lua_istable (lua, 2) || lua_isnil (lua, 2), 2, "nil or table");
  lua_pushliteral (lua, "__gc");
  luaL_argcheck (lua, !lua_istable (lua, 2) || lua_rawget (lua, 2) == LUA_TNIL, 2,
                 "__gc is not available");
  lua_settop (lua, 2);
  lua_setmetatable (lua, 1);
  return 1;
}

static int
print (lua_State *lua)
{
  int n_arguments = lua_gettop (lua);
  luaL_Buffer line;

  luaL_buffinit (lua, &line);
  for (int i = 1; i <= n_arguments; i++)
    {
      luaL_addstring (&line, i > 1 ? " " : "");
      luaL_tolstring (lua, i, NULL);
      luaL_addvalue (&line);
    }
  luaL_pushresult (&line);
  pb_sandbox_note (lua, lua_tostring (lua, -1));
  return 0;
}

/* Costs. Each function sees the arguments of the one whose steps it spends. */

static PbLuaSearch
get_search (lua_State *lua, lua_Integer start)
{
  PbLuaSearch search = { .max_matches = 1, .may_anchor = TRUE };

  search.text = luaL_checklstring (lua, 1, &search.text_length);
  search.pattern = luaL_checklstring (lua, 2, &search.pattern_length);
  search.start = MAX (start < 0 ? (lua_Integer) search.text_length + start + 1 : start, 1) - 1;
  return search;
}

static int
spend_on_match (lua_State *lua)
{
  PbLuaSearch search = get_search (lua, luaL_optinteger (lua, 3, 1));

  pb_lua_pattern_spend (lua, &search);
  return 0;
}

static int
spend_on_find (lua_State *lua)
{
  PbLuaSearch search = get_search (lua, luaL_optinteger (lua, 3, 1));

  if (!lua_toboolean (lua, 4) && strcspn (search.pattern, "^$*+?.([%-") < search.pattern_length)
    pb_lua_pattern_spend (lua, &search);

  /* A plain text is compared at each place, which counts only if it is long. */
  pb_sandbox_spend (lua, (gint64) (search.text_length * (search.pattern_length / 256)));
  return 0;
}

static int
spend_on_gmatch (lua_State *lua)
{
  PbLuaSearch search = get_search (lua, luaL_optinteger (lua, 3, 1));

  search.max_matches = G_MAXINT64;
  search.may_anchor = FALSE;
  pb_lua_pattern_spend (lua, &search);
  return 0;
}

static int
spend_on_gsub (lua_State *lua)
{
  PbLuaSearch search = get_search (lua, 1);

  search.max_matches = luaL_optinteger (lua, 4, LUA_MAXINTEGER);
  pb_sandbox_spend (lua, pb_lua_pattern_spend (lua, &search) * (gint64) lua_rawlen (lua, 3));
  return 0;
}

static void
spend_on_range (lua_State *lua, lua_Integer first, lua_Integer last)
{
  if (first <= last)
    pb_sandbox_spend (lua, (gint64) MIN ((guint64) last - (guint64) first, G_MAXINT64));
}

/* Memory bounds all other repeats. */
static int
spend_on_rep (lua_State *lua)
{
  if (lua_rawlen (lua, 1) == 0)
    spend_on_range (lua, 1, luaL_checkinteger (lua, 2));
  return 0;
}

/* A table with gaps can have any length. So can one with "__len", which need not even answer the
 * same twice, and is refused. */
static lua_Integer
get_length (lua_State *lua)
{
  luaL_checktype (lua, 1, LUA_TTABLE);
  luaL_argcheck (lua, luaL_getmetafield (lua, 1, "__len") == LUA_TNIL, 1, "__len is not available");
  return (lua_Integer) lua_rawlen (lua, 1);
}

static int
spend_on_concat (lua_State *lua)
{
  spend_on_range (lua, luaL_optinteger (lua, 3, 1), luaL_optinteger (lua, 4, get_length (lua)));
  return 0;
}

static int
spend_on_insert (lua_State *lua)
{
  if (lua_gettop (lua) == 3)
    spend_on_range (lua, luaL_checkinteger (lua, 2), get_length (lua));
  return 0;
}

static int
spend_on_remove (lua_State *lua)
{
  lua_Integer length = get_length (lua);

  spend_on_range (lua, luaL_optinteger (lua, 2, length), length);
  return 0;
}

static int
spend_on_move (lua_State *lua)
{
  spend_on_range (lua, luaL_checkinteger (lua, 2), luaL_checkinteger (lua, 3));
  return 0;
}

static int
spend_on_sort (lua_State *lua)
{
  gint64 length = MIN (get_length (lua), G_MAXINT);

  pb_sandbox_spend (lua, length * g_bit_storage (length));
  return 0;
}

static int
spend_and_call (lua_State *lua)
{
  lua_tocfunction (lua, lua_upvalueindex (2)) (lua);
  return lua_tocfunction (lua, lua_upvalueindex (1)) (lua);
}

static void
add_costs (lua_State *lua, const char *table, const luaL_Reg *costs)
{
  lua_getglobal (lua, table);
  for (; costs->name != NULL; costs++)
    {
      lua_getfield (lua, -1, costs->name);
      lua_pushcfunction (lua, costs->func);
      lua_pushcclosure (lua, spend_and_call, 2);
      lua_setfield (lua, -2, costs->name);
    }
  lua_pop (lua, 1);
}

/* Opening */

static void
remove_fields (lua_State *lua, const char *table, const char *const *names)
{
  lua_getglobal (lua, table);
  for (; *names != NULL; names++)
    {
      lua_pushnil (lua);
      lua_setfield (lua, -2, *names);
    }
  lua_pop (lua, 1);
}

void
pb_lua_library_open (lua_State *lua)
{
  static const luaL_Reg libraries[] = {
    { LUA_GNAME, luaopen_base },        { LUA_TABLIBNAME, luaopen_table },
    { LUA_STRLIBNAME, luaopen_string }, { LUA_MATHLIBNAME, luaopen_math },
    { LUA_UTF8LIBNAME, luaopen_utf8 },
  };
  static const luaL_Reg string_costs[] = {
    { "find", spend_on_find },   { "gmatch", spend_on_gmatch }, { "gsub", spend_on_gsub },
    { "match", spend_on_match }, { "rep", spend_on_rep },       { NULL },
  };
  static const luaL_Reg table_costs[] = {
    { "concat", spend_on_concat }, { "insert", spend_on_insert }, { "move", spend_on_move },
    { "remove", spend_on_remove }, { "sort", spend_on_sort },     { NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (libraries); i++)
    {
      luaL_requiref (lua, libraries[i].name, libraries[i].func, TRUE);
      lua_pop (lua, 1);
    }

  /* The handler of xpcall() would run with the hook off. Chance would make two exports differ. */
  remove_fields (
    lua, LUA_GNAME,
    (const char *[]){ "collectgarbage", "dofile", "load", "loadfile", "warn", "xpcall", NULL });
  remove_fields (lua, LUA_STRLIBNAME, (const char *[]){ "dump", NULL });
  remove_fields (lua, LUA_MATHLIBNAME, (const char *[]){ "random", "randomseed", NULL });
  lua_register (lua, "print", print);
  lua_register (lua, "setmetatable", set_metatable);
  add_costs (lua, LUA_STRLIBNAME, string_costs);
  add_costs (lua, LUA_TABLIBNAME, table_costs);
}
