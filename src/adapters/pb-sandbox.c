#include "pb-sandbox.h"

#include "pb-error.h"
#include "pb-lua-library.h"
#include "pb-progress.h"
#include "pb-text.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MIB ((gsize) 1024 * 1024)

/* The bounds of one call. Each grows with the bytes that its arguments take in Lua. */
#define BASE_STEPS 100000000
#define STEPS_PER_INPUT_BYTE 200
#define BASE_BYTES (128 * MIB)
#define BYTES_PER_INPUT_BYTE 8
#define MAX_BYTES (768 * MIB)
#define MAX_IDLE_BYTES (32 * MIB)

/* Filling memory is work too. */
#define BYTES_PER_STEP 16
#define STEPS_PER_HOOK 2000

/* One step can be long: it may compare two texts of many megabytes. So a call is also stopped when
 * it has had the processor for this long for each step that it may take. */
#define NANOSECONDS_PER_STEP 50

#define MAX_REMARKS 100
#define MAX_MESSAGE_CHARS 1000

/* What Lua calls the script. Its true name would be cut short in messages. */
#define CHUNK "script"

#define KEPT_KEY "playbench kept"
#define MODULES_KEY "playbench modules"
#define ENVIRONMENT_KEY "playbench environment"

struct _PbSandbox
{
  char *name;
  int patience;
  /* Lua spells numbers and orders texts as the locale does, but a file must be the same for all. */
  locale_t locale;
  GMutex mutex;
  lua_State *lua;
  /* What runs. Unlike lua_pcall(), a thread keeps its stack after any error, so the line can be
   * found. It is the only value on the stack of @lua. */
  lua_State *thread;
  gsize n_bytes;
  gsize n_kept_bytes;

  /* Of the run */
  char *limit; /* the last error that told of input past a limit */
  gsize n_input_bytes;
  gsize n_argument_bytes; /* what that was at the last call */
  gsize max_bytes;
  gint64 steps_left;
  gint64 deadline; /* see get_processor_time() */
  gboolean is_cancelled;
  int line;
  char *level;
  GPtrArray *remarks;
};

static PbSandbox *
get_sandbox (lua_State *lua)
{
  void *sandbox;

  lua_getallocf (lua, &sandbox);
  return sandbox;
}

/* Bounds */

static void *
allocate (void *data, void *block, size_t old_size, size_t size)
{
  PbSandbox *sandbox = data;
  gsize others = sandbox->n_bytes - (block != NULL ? old_size : 0);

  if (size == 0)
    {
      free (block);
      sandbox->n_bytes = others;
      return NULL;
    }

  if (size > sandbox->max_bytes || others + size > MAX (sandbox->max_bytes, sandbox->n_bytes))
    {
      /* Lua now goes through all that it has, to find room. */
      sandbox->steps_left -= (gint64) sandbox->n_bytes;
      return NULL;
    }

  if ((block = realloc (block, size)) != NULL)
    {
      sandbox->n_bytes = others + size;
      sandbox->n_input_bytes += size;
      sandbox->steps_left -= (gint64) (size / BYTES_PER_STEP);
    }
  return block;
}

/* In nanoseconds, of this thread. */
static gint64
get_processor_time (void)
{
  struct timespec time;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &time);
  return (gint64) time.tv_sec * 1000000000 + time.tv_nsec;
}

static void
on_steps (lua_State *lua, lua_Debug *event)
{
  PbSandbox *sandbox = get_sandbox (lua);

  sandbox->is_cancelled = !pb_progress_report (0, NULL);
  pb_sandbox_spend (lua, get_processor_time () < sandbox->deadline ? STEPS_PER_HOOK : G_MAXINT64);
}

void
pb_sandbox_spend (lua_State *lua, gint64 n_steps)
{
  PbSandbox *sandbox = get_sandbox (lua);

  if (n_steps <= sandbox->steps_left && !sandbox->is_cancelled)
    {
      sandbox->steps_left -= MAX (n_steps, 0);
      return;
    }

  /* From now on every step fails, so that catching the error is of no use. */
  sandbox->steps_left = -1;
  lua_sethook (lua, on_steps, LUA_MASKCOUNT, 1);
  lua_pushstring (lua, _ ("it takes too many steps, and was stopped; a loop may be endless"));
  lua_error (lua);
}

static void
lift_bounds (PbSandbox *sandbox)
{
  sandbox->max_bytes = G_MAXSIZE / 2;
  sandbox->steps_left = G_MAXINT64;
}

void
pb_sandbox_call (lua_State *lua, int n_arguments)
{
  PbSandbox *sandbox = get_sandbox (lua);
  gsize n_input_bytes = sandbox->n_input_bytes;

  sandbox->n_argument_bytes = n_input_bytes;
  sandbox->max_bytes = MIN (sandbox->n_bytes + BASE_BYTES + BYTES_PER_INPUT_BYTE * n_input_bytes,
                            MAX_BYTES);
  sandbox->steps_left = sandbox->patience
                        * (BASE_STEPS + STEPS_PER_INPUT_BYTE * (gint64) n_input_bytes);
  sandbox->deadline = get_processor_time () + NANOSECONDS_PER_STEP * sandbox->steps_left;
  lua_sethook (lua, on_steps, LUA_MASKCOUNT, STEPS_PER_HOOK);
  lua_call (lua, n_arguments, 1);
  lua_sethook (lua, NULL, 0, 0);
  lift_bounds (sandbox);
}

void
pb_sandbox_keep (lua_State *lua)
{
  get_sandbox (lua)->n_kept_bytes = get_sandbox (lua)->n_argument_bytes;
  lua_setfield (lua, LUA_REGISTRYINDEX, KEPT_KEY);
}

void
pb_sandbox_take_kept (lua_State *lua)
{
  get_sandbox (lua)->n_input_bytes += get_sandbox (lua)->n_kept_bytes;
  lua_getfield (lua, LUA_REGISTRYINDEX, KEPT_KEY);
  lua_pushnil (lua);
  lua_setfield (lua, LUA_REGISTRYINDEX, KEPT_KEY);
}

/* Modules */

static int
translate (lua_State *lua)
{
  lua_pushstring (lua, g_dgettext (GETTEXT_PACKAGE, luaL_checkstring (lua, 1)));
  return 1;
}

static int
translate_plural (lua_State *lua)
{
  lua_pushstring (lua, g_dngettext (GETTEXT_PACKAGE, luaL_checkstring (lua, 1),
                                    luaL_checkstring (lua, 2), (gulong) luaL_checknumber (lua, 3)));
  return 1;
}

static int
leave_untranslated (lua_State *lua)
{
  lua_settop (lua, 1);
  return 1;
}

static int
require (lua_State *lua)
{
  pb_sandbox_require (lua, luaL_checkstring (lua, 1));
  return 1;
}

/* The modules' globals: a copy of the script's as they are before it runs, and four more. */
static void
push_environment (lua_State *lua)
{
  static const luaL_Reg functions[] = { { "_", translate },
                                        { "N_", leave_untranslated },
                                        { "ngettext", translate_plural },
                                        { "require", require },
                                        { NULL } };

  if (luaL_getsubtable (lua, LUA_REGISTRYINDEX, ENVIRONMENT_KEY))
    return;

  lua_pushglobaltable (lua);
  for (lua_pushnil (lua); lua_next (lua, -2);)
    {
      lua_pushvalue (lua, -2);
      lua_insert (lua, -2);
      lua_rawset (lua, -5);
    }
  lua_pop (lua, 1);
  luaL_setfuncs (lua, functions, 0);
}

/* Pushes its function, or else why there is none. */
static gboolean
load_module (lua_State *lua, const char *name)
{
  const char *chunk = lua_pushfstring (lua, "=%s", name);
  const char *stem = luaL_gsub (lua, name, ".", "/");
  const char *path = lua_pushfstring (lua, PB_LUA_RESOURCES "/%s%s.lua", stem,
                                      strchr (stem, '/') != NULL ? "" : "/init");
  g_autoptr (GBytes) text = NULL;

  lua_pushfstring (lua, "there is no module %s", name);
  text = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  return text != NULL
         && luaL_loadbufferx (lua, g_bytes_get_data (text, NULL), g_bytes_get_size (text), chunk,
                              "t")
              == LUA_OK;
}

void
pb_sandbox_require (lua_State *lua, const char *name)
{
  int top = lua_gettop (lua);

  luaL_getsubtable (lua, LUA_REGISTRYINDEX, MODULES_KEY);
  if (lua_getfield (lua, -1, name) == LUA_TNIL)
    {
      if (!load_module (lua, name))
        lua_error (lua);
      push_environment (lua);
      lua_setupvalue (lua, -2, 1);
      lua_call (lua, 0, 1);
      lua_pushvalue (lua, -1);
      pb_sandbox_provide (lua, name);
    }
  lua_replace (lua, top + 1);
  lua_settop (lua, top + 1);
}

void
pb_sandbox_provide (lua_State *lua, const char *name)
{
  luaL_getsubtable (lua, LUA_REGISTRYINDEX, MODULES_KEY);
  lua_insert (lua, -2);
  lua_setfield (lua, -2, name);
  lua_pop (lua, 1);
}

void
pb_sandbox_load (lua_State *lua, const char *text)
{
  if (luaL_loadbufferx (lua, text, strlen (text), "=" CHUNK, "t") != LUA_OK)
    lua_error (lua);
}

/* Errors and notes */

gboolean
pb_sandbox_is_script (const lua_Debug *function)
{
  return g_str_equal (function->short_src, CHUNK);
}

int
pb_sandbox_get_line (lua_State *lua)
{
  lua_Debug frame;

  for (int depth = 0; lua_getstack (lua, depth, &frame); depth++)
    if (lua_getinfo (lua, "Sl", &frame) && pb_sandbox_is_script (&frame))
      return MAX (frame.currentline, 0);
  return 0;
}

void
pb_sandbox_set_line (lua_State *lua, int line)
{
  if (line > 0)
    get_sandbox (lua)->line = line;
}

/* A script's strings are any bytes, and of any length. */
static char *
tidy_text (const char *text)
{
  g_autofree char *start = g_strndup (text, (gsize) 4 * MAX_MESSAGE_CHARS);
  g_autofree char *valid = g_utf8_make_valid (start, -1);

  return g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), MAX_MESSAGE_CHARS));
}

void
pb_sandbox_set_level (lua_State *lua, const char *level)
{
  PbSandbox *sandbox = get_sandbox (lua);

  g_free (sandbox->level);
  sandbox->level = level != NULL ? tidy_text (level) : NULL;
}

void
pb_sandbox_mark_limit (lua_State *lua)
{
  g_free (get_sandbox (lua)->limit);
  get_sandbox (lua)->limit = g_strdup (lua_tostring (lua, -1));
}

void
pb_sandbox_note (lua_State *lua, const char *text)
{
  GPtrArray *remarks = get_sandbox (lua)->remarks;

  if (remarks != NULL && remarks->len < MAX_REMARKS)
    pb_text_add_once (remarks, tidy_text (text));
}

/* The stack of @thread is still as it was when the error was raised. */
static void
report_failure (PbSandbox *sandbox, lua_State *thread, int status, GError **error)
{
  const char *cause = lua_isstring (thread, -1) ? lua_tostring (thread, -1)
                                                : _ ("it raised an error that is no text");
  PbError code = status == LUA_ERRMEM || sandbox->steps_left < 0 ? PB_ERROR_REFUSED
                 : g_strcmp0 (cause, sandbox->limit) == 0        ? PB_ERROR_LIMIT
                                                                 : PB_ERROR_INVALID;
  gint64 line = pb_sandbox_get_line (thread);
  g_autoptr (GString) message = g_string_new (sandbox->name);
  g_autofree char *tidied = NULL;
  char *rest;

  if (status == LUA_ERRMEM)
    cause = _ ("it takes too much memory, and was stopped");
  if (g_str_has_prefix (cause, CHUNK ":"))
    {
      line = g_ascii_strtoll (cause + strlen (CHUNK ":"), &rest, 10);
      cause = rest + strspn (rest, ": ");
    }

  if (line > 0 || sandbox->line > 0)
    g_string_append_printf (message, ":%d", line > 0 ? (int) line : sandbox->line);
  g_string_append (message, ": ");
  if (sandbox->level != NULL)
    g_string_append_printf (message, _ ("level “%s”: "), sandbox->level);
  tidied = tidy_text (cause);
  g_string_append (message, tidied);

  if (pb_progress_report (0, error))
    g_set_error_literal (error, PB_ERROR, code, message->str);
}

/* Running */

typedef struct
{
  PbSandboxFunc func;
  gpointer data;
} Call;

static int
enter (lua_State *lua)
{
  const Call *call = lua_touserdata (lua, 1);

  lua_settop (lua, 0);
  call->func (lua, call->data);
  return 0;
}

gboolean
pb_sandbox_run (PbSandbox *sandbox,
                PbSandboxFunc func,
                gpointer data,
                GPtrArray *remarks,
                GError **error)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&sandbox->mutex);
  lua_State *thread = sandbox->thread;
  locale_t locale;
  int n_results;
  int status;

  sandbox->n_input_bytes = 0;
  sandbox->is_cancelled = FALSE;
  sandbox->line = 0;
  sandbox->remarks = remarks;
  pb_sandbox_set_level (thread, NULL);

  lua_pushcfunction (thread, enter);
  lua_pushlightuserdata (thread, &(Call){ func, data });
  locale = uselocale (sandbox->locale);
  status = lua_resume (thread, NULL, 1, &n_results);
  uselocale (locale);

  sandbox->max_bytes = G_MAXSIZE / 2;
  if (status != LUA_OK)
    report_failure (sandbox, thread, status, error);
  lift_bounds (sandbox);
  if (status != LUA_OK)
    {
      lua_settop (sandbox->lua, 0);
      sandbox->thread = lua_newthread (sandbox->lua);
    }

  /* Lua collects only while it runs, and the next run may never come. */
  if (status != LUA_OK || sandbox->n_bytes > MAX_IDLE_BYTES)
    lua_gc (sandbox->lua, LUA_GCCOLLECT);
  return status == LUA_OK;
}

PbSandbox *
pb_sandbox_new (const char *name, int patience)
{
  PbSandbox *sandbox = g_new0 (PbSandbox, 1);

  sandbox->name = g_strdup (name);
  sandbox->patience = patience;
  sandbox->locale = newlocale (LC_NUMERIC_MASK | LC_COLLATE_MASK, "C",
                               duplocale (LC_GLOBAL_LOCALE));
  g_mutex_init (&sandbox->mutex);
  lift_bounds (sandbox);
  sandbox->lua = lua_newstate (allocate, sandbox);
  lua_gc (sandbox->lua, LUA_GCGEN, 0, 0);
  pb_lua_library_open (sandbox->lua);
  sandbox->thread = lua_newthread (sandbox->lua);
  return sandbox;
}

void
pb_sandbox_free (PbSandbox *sandbox)
{
  lua_close (sandbox->lua);
  freelocale (sandbox->locale);
  g_mutex_clear (&sandbox->mutex);
  g_free (sandbox->name);
  g_free (sandbox->level);
  g_free (sandbox->limit);
  g_free (sandbox);
}
