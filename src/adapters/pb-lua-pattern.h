/* What it costs Lua to match a pattern.
 *
 * Lua's matcher goes back and tries again, which can take years on a short text, and no hook runs
 * meanwhile. So the same search is made here first, step by counted step. Its result is thrown
 * away: what a script sees is always Lua's own.
 */

#pragma once

#include <glib.h>
#include <lua.h>

typedef struct
{
  const char *text;
  gsize text_length;
  const char *pattern;
  gsize pattern_length;
  gsize start;
  gint64 max_matches;
  gboolean may_anchor; /* a leading "^" ties the match to @start */
} PbLuaSearch;

/* Spends the steps of @search in the sandbox. Returns the number of matches, or -1 where Lua would
 * raise an error. */
gint64 pb_lua_pattern_spend (lua_State *lua, const PbLuaSearch *search);
