/* The part of Lua's standard library that a sandbox has. */

#pragma once

#include <lua.h>

/* Opens the base, table, string, math and utf8 libraries, without what reaches outside. A function
 * whose work its arguments' memory does not bound spends its steps before it begins. */
void pb_lua_library_open (lua_State *lua);
