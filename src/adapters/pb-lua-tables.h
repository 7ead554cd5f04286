/* What Lua does with the tables of pb-lua-json.h: marking, copying, comparing and going through. */

#pragma once

#include "pb-sandbox.h"

/* Adds the functions and "null" to the table on top, and replaces the global pairs(). */
void pb_lua_tables_open (lua_State *lua);
