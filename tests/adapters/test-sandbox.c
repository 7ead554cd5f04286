/* What a script cannot reach, and that every script ends. */

#include "pb-lua-pattern.h"
#include "pb-rng.h"
#include "pb-sandbox.h"
#include "support.h"

#include <locale.h>
#include <lualib.h>
#include <string.h>

#define N_PATTERNS 30000

typedef struct
{
  const char *text;
  char *result;
} Script;

static void
run_script (lua_State *lua, gpointer data)
{
  Script *script = data;

  pb_sandbox_load (lua, script->text);
  pb_sandbox_call (lua, 0);
  script->result = g_strdup (luaL_tolstring (lua, -1, NULL));
}

/* What @text returns, or else its error. */
static char *
run (const char *text)
{
  g_autoptr (PbSandbox) sandbox = pb_sandbox_new ("a.lua", 1);
  g_autoptr (GError) error = NULL;
  Script script = { text };

  return pb_sandbox_run (sandbox, run_script, &script, NULL, &error) ? script.result
                                                                     : g_strdup (error->message);
}

static void
assert_result (const char *text, const char *expected)
{
  g_autofree char *result = run (text);

  g_test_message ("%s", text);
  test_assert_contains (result, expected);
}

static void
test_reach (void)
{
  assert_result (
    "local names = {}\n"
    "for name in next, _G do names[#names + 1] = name end\n"
    "table.sort (names)\n"
    "return '<' .. table.concat (names, ' ') .. '>'",
    "<_G _VERSION assert error getmetatable ipairs math next pairs pcall print rawequal rawget "
    "rawlen rawset select setmetatable string table tonumber tostring type utf8>");
  assert_result ("return ('').dump or math.random or 'none'", "none");
  assert_result ("\x1bLuaT", "attempt to load a binary chunk");
  assert_result ("setmetatable ({}, { __gc = print })", "a.lua:1: bad argument #2");
}

static void
test_steps (void)
{
  static const char *const scripts[] = {
    "while true do pcall (function () while true do end end) end",
    "local _ <close> = setmetatable ({}, { __close = function () repeat until false end })",
    "return ('a'):rep (40):match (('a?'):rep (40) .. ('a'):rep (40))",
    "for _ in ('a'):rep (5000):gmatch ('.-.-.-.-b') do end",
    "return ('('):rep (1 << 20):gsub ('%b()', '')",
    "return ('a'):rep (1 << 22):find (('a'):rep (1 << 21) .. 'b', 1, true)",
    "return (''):rep (math.maxinteger)",
    "table.move ({}, 1, math.maxinteger - 1, 1)",
    "return table.concat (setmetatable ({}, { __index = type }), '', 1, 1 << 60)",
  };

  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    assert_result (scripts[i], "a.lua:1: it takes too many steps");
  assert_result (
    "table.insert (setmetatable ({}, { __len = function () return 1 << 60 end }), 1, 1)",
    "__len is not available");
}

static void
test_long_steps (void)
{
  assert_result ("local a, b = ('a'):rep (1 << 22), ('a'):rep (1 << 22) while a == b do end",
                 "a.lua:1: it takes too many steps");
}

static void
test_memory (void)
{
  assert_result ("return ('a'):rep (1 << 30)", "a.lua:1: it takes too much memory");
  assert_result ("local s = 'a'\nwhile true do s = s .. s end",
                 "a.lua:2: it takes too much memory");
  assert_result ("local function f () return 1 + f () end f ()", "a.lua:1: ");
}

/* Ordinary work on a large file is well within the bounds. */
static void
test_room (void)
{
  assert_result ("local text, n = ('1, 2, 3\\n'):rep (100000), 0\n"
                 "for line in text:gmatch ('(.-)\\n') do n = n + #line:gsub ('%D', '') end\n"
                 "return n + #text:match ('^(.-)\\n(.*)$')",
                 "300007");
}

static void
test_locale (void)
{
  if (setlocale (LC_ALL, "de_DE.UTF-8") == NULL)
    {
      g_test_skip ("There is no German locale");
      return;
    }

  assert_result ("return ('%s %.2f %s %s'):format (1.5, 0.25, tonumber ('1,5'), 'B' < 'a')",
                 "1.5 0.25 nil true");
  g_assert_nonnull (setlocale (LC_ALL, "C"));
}

static char *
join_at_random (PbRng *rng, const char *const *parts, int n_parts)
{
  GString *text = g_string_new (NULL);

  for (guint n = pb_rng_below (rng, 9); n > 0; n--)
    g_string_append (text, parts[pb_rng_below (rng, n_parts)]);
  return g_string_free (text, FALSE);
}

/* Lua's own gsub() says how often each pattern matches. */
static void
compare_patterns (lua_State *lua, gpointer reference)
{
  static const char *const letters[] = { "a", "a", "b", "1", "(", ")", "]", "-", " ", "^" };
  static const char *const items[] = {
    "a",  "a",  "b",  ".",    "*",    "+",    "-",    "?",     "(",      ")",
    "()", "%1", "%2", "(a-)", "(.)",  "%b()", "%baa", "%f[a]", "%f[^b]", "%d",
    "%A", "%s", "%(", "[ab]", "[^a]", "[]a]", "[a-]", "[0-a]", "[%d%]]", "[",
    "]",  "%",  "^",  "$",    "%b",   "%f",   "%0",
  };
  PbRng rng = { 16 };
  guint n_matching = 0;

  for (guint i = 0; i < N_PATTERNS; i++)
    {
      g_autofree char *text = join_at_random (&rng, letters, G_N_ELEMENTS (letters));
      g_autofree char *pattern = join_at_random (&rng, items, G_N_ELEMENTS (items));
      PbLuaSearch search = { text, strlen (text), pattern, strlen (pattern), 0, G_MAXINT64, TRUE };
      gint64 expected;

      lua_settop (reference, 1);
      lua_getfield (reference, 1, "gsub");
      lua_pushstring (reference, text);
      lua_pushstring (reference, pattern);
      lua_pushliteral (reference, "");
      expected = lua_pcall (reference, 3, 2, 0) == LUA_OK ? lua_tointeger (reference, -1) : -1;
      if (pb_lua_pattern_spend (lua, &search) != expected)
        g_error ("“%s” in “%s”: expected %d", pattern, text, (int) expected);
      n_matching += expected > 0;
    }
  g_assert_cmpuint (n_matching, >, N_PATTERNS / 10);
}

static void
test_patterns (void)
{
  g_autoptr (PbSandbox) sandbox = pb_sandbox_new ("a.lua", 1);
  lua_State *reference = luaL_newstate ();

  luaL_requiref (reference, LUA_STRLIBNAME, luaopen_string, FALSE);
  g_assert_true (pb_sandbox_run (sandbox, compare_patterns, reference, NULL, NULL));
  lua_close (reference);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sandbox/reach", test_reach);
  g_test_add_func ("/sandbox/steps", test_steps);
  g_test_add_func ("/sandbox/long-steps", test_long_steps);
  g_test_add_func ("/sandbox/memory", test_memory);
  g_test_add_func ("/sandbox/room", test_room);
  g_test_add_func ("/sandbox/locale", test_locale);
  g_test_add_func ("/sandbox/patterns", test_patterns);
  return g_test_run ();
}
