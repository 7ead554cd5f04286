/* Runs a file of Lua tests in the adapters' sandbox, and reports in TAP. It adds the globals test()
 * and assert_equal(), and the module "support". */

#include "pb-file.h"
#include "pb-host.h"
#include "pb-lua-json.h"
#include "support.h"

#include <stdio.h>

#define PATIENCE 50

static const char prelude[] =
  "local support, tests = ...\n"
  "function test (name, func) tests[#tests + 1] = { name, func } end\n"
  "function assert_equal (got, expected)\n"
  "  if not require ('host').equal (got, expected) then\n"
  "    error (('got %s, expected %s'):format (support.write (got), support.write (expected)), 2)\n"
  "  end\n"
  "end\n"
  "function support.case (name)\n"
  "  return support.file (name, support.text ('tests/adapters/cases/' .. name))\n"
  "end\n"
  "function support.shipped (id)\n"
  "  return support.load (support.text ('data/adapters/' .. id .. '.lua'))\n"
  "end\n";

typedef struct
{
  const char *text;
  int n_tests;
  int number;
  char *name;
} Run;

static int
support_text (lua_State *lua)
{
  char *path = test_source_path (luaL_checkstring (lua, 1));
  char *text = test_read_file (path);

  lua_pushstring (lua, text);
  g_free (text);
  g_free (path);
  return 1;
}

static int
support_file (lua_State *lua)
{
  PbSourceFile file = { luaL_checkstring (lua, 1), luaL_checkstring (lua, 2) };

  pb_host_push_file (lua, file, NULL);
  pb_lua_take_json (lua, pb_host_parse_text (file.text, NULL));
  lua_setfield (lua, -2, "json");
  return 1;
}

static int
support_json (lua_State *lua)
{
  GError *error = NULL;
  JsonNode *json = pb_json_parse (luaL_checkstring (lua, 1), &error);

  if (json == NULL)
    {
      pb_lua_take_error (lua, error);
      return lua_error (lua);
    }
  pb_lua_take_json (lua, json);
  return 1;
}

static int
support_write (lua_State *lua)
{
  g_autoptr (JsonNode) json = pb_lua_check_json (lua, 1, NULL);
  g_autofree char *text = pb_json_write_line (json);

  lua_pushstring (lua, text);
  return 1;
}

static int
support_load (lua_State *lua)
{
  const char *text = luaL_checkstring (lua, 1);

  if (luaL_loadbufferx (lua, text, strlen (text), "=adapter", "t") != LUA_OK)
    return lua_error (lua);
  lua_call (lua, 0, 1);
  return 1;
}

static int
require (lua_State *lua)
{
  pb_sandbox_require (lua, luaL_checkstring (lua, 1));
  return 1;
}

static void
collect_tests (lua_State *lua, gpointer data)
{
  static const luaL_Reg support[] = {
    { "file", support_file }, { "json", support_json },   { "load", support_load },
    { "text", support_text }, { "write", support_write }, { NULL },
  };
  Run *run = data;

  pb_host_open (lua, pb_games);
  pb_sandbox_require (lua, "playbench");
  lua_setglobal (lua, "playbench");
  lua_register (lua, "require", require);

  luaL_loadbufferx (lua, prelude, strlen (prelude), "=prelude", "t");
  lua_newtable (lua);
  luaL_setfuncs (lua, support, 0);
  lua_pushvalue (lua, -1);
  pb_sandbox_provide (lua, "support");
  luaL_getsubtable (lua, LUA_REGISTRYINDEX, "tests");
  lua_call (lua, 2, 0);

  pb_sandbox_load (lua, run->text);
  pb_sandbox_call (lua, 0);
  lua_getfield (lua, LUA_REGISTRYINDEX, "tests");
  run->n_tests = (int) lua_rawlen (lua, -1);
}

static void
run_test (lua_State *lua, gpointer data)
{
  Run *run = data;

  lua_getfield (lua, LUA_REGISTRYINDEX, "tests");
  lua_rawgeti (lua, -1, run->number);
  lua_rawgeti (lua, -1, 1);
  run->name = g_strdelimit (g_strdup (lua_tostring (lua, -1)), "#\n", ' ');
  lua_rawgeti (lua, -2, 2);
  pb_sandbox_call (lua, 0);
}

static gboolean
report_test (PbSandbox *sandbox, Run *run)
{
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  gboolean has_passed = pb_sandbox_run (sandbox, run_test, run, notes, &error);

  printf ("%s %d %s\n", has_passed ? "ok" : "not ok", run->number, run->name);
  if (error != NULL)
    g_ptr_array_add (notes, g_strdup (error->message));
  for (guint i = 0; i < notes->len; i++)
    printf ("# %s\n", g_strdelimit (notes->pdata[i], "\n", ' '));
  g_clear_pointer (&run->name, g_free);
  return has_passed;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = argc == 2 ? pb_file_read_text (argv[1], &error) : NULL;
  g_autoptr (PbSandbox) sandbox = text != NULL ? pb_sandbox_new (argv[1], PATIENCE) : NULL;
  Run run = { text };
  int n_failed = 0;

  if (sandbox == NULL || !pb_sandbox_run (sandbox, collect_tests, &run, NULL, &error))
    {
      printf ("Bail out! %s\n", error != NULL ? error->message : "usage: run-lua FILE");
      return 2;
    }

  printf ("1..%d\n", run.n_tests);
  for (run.number = 1; run.number <= run.n_tests; run.number++)
    n_failed += !report_test (sandbox, &run);
  return n_failed > 0;
}
