/* A Lua state that reaches no file, program or network, and stops past a bound on steps or memory.
 *
 * It holds one script, whose lines its errors name, and the bundled modules that the script uses.
 * Lua raises errors with longjmp(), so a function that calls it must hold nothing that needs
 * freeing.
 */

#pragma once

#include <glib.h>
#include <lauxlib.h>
#include <lua.h>

#define PB_LUA_RESOURCES "/app/playbench/lua"

typedef struct _PbSandbox PbSandbox;

/* Errors call the script @name. Its bound on steps is @patience times an adapter's. */
PbSandbox *pb_sandbox_new (const char *name, int patience);
void pb_sandbox_free (PbSandbox *sandbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbSandbox, pb_sandbox_free)

typedef void (*PbSandboxFunc) (lua_State *lua, gpointer data);

/* Calls @func with an empty stack, and fails with "NAME:LINE: level L: cause" if that raises an
 * error. The script's notes go to @remarks, which may be NULL. Threads take turns. */
gboolean pb_sandbox_run (PbSandbox *sandbox,
                         PbSandboxFunc func,
                         gpointer data,
                         GPtrArray *remarks,
                         GError **error);

/* The rest is for use within a run. */

/* Pushes the function that the script's @text is. */
void pb_sandbox_load (lua_State *lua, const char *text);
/* Pushes a bundled module, such as "playbench.grid". */
void pb_sandbox_require (lua_State *lua, const char *name);
/* Makes the table on top, which it pops, the module @name. */
void pb_sandbox_provide (lua_State *lua, const char *name);
/* lua_call() with one result, within bounds that grow with what the run has pushed so far. */
void pb_sandbox_call (lua_State *lua, int n_arguments);
/* Pops the last call's argument, and keeps it for a later run. The other pushes it again. */
void pb_sandbox_keep (lua_State *lua);
void pb_sandbox_take_kept (lua_State *lua);
/* Counts the work of a C function, and raises an error if it is too much. */
void pb_sandbox_spend (lua_State *lua, gint64 n_steps);

/* Whether a function, as lua_getinfo() describes its source, is the script's. */
gboolean pb_sandbox_is_script (const lua_Debug *function);
/* The line of the script that is running, or 0. */
int pb_sandbox_get_line (lua_State *lua);
/* An error names @line if no line of the script is running. 0 keeps the one before. */
void pb_sandbox_set_line (lua_State *lua, int line);
/* An error names @level, which may be NULL. */
void pb_sandbox_set_level (lua_State *lua, const char *level);
/* Raising the text on top then fails the run with PB_ERROR_LIMIT. */
void pb_sandbox_mark_limit (lua_State *lua);
void pb_sandbox_note (lua_State *lua, const char *text);
