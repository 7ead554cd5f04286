/* What the command line says and refuses when an adapter is at fault. */

#include "pond.h"

static void
test_loss (void)
{
  g_autoptr (TestCliResult) result = NULL;

  import_ponds ();
  edit_pack ("pack.json", "levels.1.data.gravity", "'slide'");
  edit_pack ("pack.json", "version", "2");
  result = test_cli ("export", "pack.json", "--adapter", "pond.lua", "--force", "-o", "out", NULL);
  g_assert_cmpint (result->status, ==, 1);
  test_assert_contains (result->err, "Pond_09");
  test_assert_contains (result->err, "gravity");
  g_assert_false (exists ("out"));
  assert_cli (0, "export", "pack.json", "--adapter", "pond.lua", "--force", "--allow-loss", "-o",
              "out");
}

/* An export would take a move from each unedited level. */
static void
test_changed_adapter (void)
{
  g_autoptr (GString) text = g_string_new (POND);
  g_autoptr (TestCliResult) result = NULL;

  import_ponds ();
  g_string_replace (text, "moves = file.json.turns", "moves = file.json.turns + 1", 1);
  g_string_replace (text, "level.data.moves", "level.data.moves - 1", 1);
  write_file ("pond.lua", text->str);
  result = test_cli ("export", "pack.json", "--adapter", "pond.lua", "--force", "-o", "out", NULL);
  g_assert_cmpint (result->status, ==, 1);
  test_assert_contains (result->err, "The adapter has changed how it reads this level");
  g_assert_false (exists ("out"));
}

/* What "write" does on its second line, and what is then said. */
static void
test_write_errors (void)
{
  static const char *const cases[][2] = {
    { "if number == 2 then error ('no lilies') end", "bad.lua:7: level “Pond_09”: no lilies" },
    { "level.nothing.here = 1", "bad.lua:7: level “Pond_08”: attempt to index a nil value" },
    { "while true do end", "bad.lua:7: level “Pond_08”: it takes too many steps" },
    { "do return end", "bad.lua:6: level “Pond_08”: it must return a table or a text" },
    { "level.source.deep[2].f = print", "/deep/1/f: a function cannot be saved" },
    { "level.source.turns = 0 / 0", "/turns: this number is infinite or undefined" },
    { "level.source.name = '\\xff'", "/name: this text is not UTF-8" },
    { "level.source.deep[5] = 1", "/deep: this table is neither a list" },
    { "level.source.me = level.source", "one holds itself" },
    { "do return '{' end", "level “Pond_08”: the export could not be read back" },
  };

  import_ponds ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strconcat (POND_HEAD POND_RECOGNISE POND_READ
                                           "write = function (level, number)\n",
                                           cases[i][0], "\nreturn level.source end }", NULL);
      g_autoptr (TestCliResult) result = NULL;

      write_file ("bad.lua", text);
      result = test_cli ("export", "pack.json", "--adapter", "bad.lua", "--force", "-o", "out",
                         NULL);
      g_assert_cmpint (result->status, ==, 2);
      test_assert_contains (result->err, cases[i][1]);
      g_assert_false (exists ("out"));
    }
}

static void
test_read_errors (void)
{
  static const char *const cases[][2] = {
    { "return {\n id = = 1 }", "bad.lua:2: unexpected symbol" },
    { "return 7", "bad.lua: the file must return a table" },
    { "return { id = 'a', game = 'chess', read = print }", "there is no game “chess”" },
    { "return { id = 'a', game = 'path', extension = '../x', write = print }", "“extension” must" },
    { "return { id = 'a', game = 'path' }", "needs “read”, “write” or “write_pack”" },
    { POND_HEAD "recognise = function (file) return file.json.a.b end, read = print }",
      "one.json: bad.lua:3: attempt to index a nil value" },
    { POND_HEAD "read = function () return {} end }", "one.json: bad.lua:3: “read” must return" },
    { POND_HEAD "read = function () return { { data = { board = { 'RGB', 'GBR', 'RRG' } } },\n"
                "  { data = { board = { 'RGB', 'GBR', 'RRG' }, moves = 'many' } } } end }",
      "one.json: bad.lua:3: level “2”: /data/moves: " },
    { POND_HEAD "read = function () return { { data = { board = { ('R'):rep (17) } } } } end }",
      "16" },
  };

  write_file ("one.json", POND_FILE ("5"));
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (TestCliResult) result = NULL;

      write_file ("bad.lua", cases[i][0]);
      result = test_cli ("import", "one.json", "--adapter", "bad.lua", "-o", "pack.json", NULL);
      g_assert_cmpint (result->status, ==, 2);
      test_assert_contains (result->err, cases[i][1]);
      g_assert_false (exists ("pack.json"));
    }
}

static void
test_too_many_levels (void)
{
  g_autoptr (GString) text = g_string_new ("[");
  g_autoptr (TestCliResult) result = NULL;

  for (int i = 0; i <= 10000; i++)
    g_string_append (text, "{\"grid\": [[1, 1, 1], [1, 1, 1], [1, 1, 1]], \"moves\": 5},");
  write_file ("all.json", g_string_append (text, "]")->str);
  result = test_cli ("adapter", "all.json", "--game", "match3", "-o", "all.lua", NULL);
  g_assert_cmpint (result->status, ==, 2);
  test_assert_contains (result->err, "the limit is 10,000 levels");
}

/* A broken one is named, and keeps no other from working. */
static void
test_own_folder (void)
{
  g_autofree char *before = g_strdup (g_getenv ("XDG_DATA_HOME"));
  g_autofree char *data = test_temp_path ("data");
  g_autoptr (TestCliResult) result = NULL;

  write_file ("data/playbench/adapters/broken.lua", "return {");
  write_file ("data/playbench/adapters/careless.lua",
              "return { id = 'careless', game = 'path', read = print,\n"
              "  recognise = function (file) return file.json.a.b end }");
  write_file ("data/playbench/adapters/pond.lua", POND);
  write_file ("one.json", POND_FILE ("5"));

  g_setenv ("XDG_DATA_HOME", data, TRUE);
  result = test_cli ("export", "one.json", "--format", "pond", "--force", "-o", "out", NULL);
  g_setenv ("XDG_DATA_HOME", before != NULL ? before : "", TRUE);

  g_assert_cmpint (result->status, ==, 0);
  test_assert_contains (result->err, "broken.lua:1: ");
  test_assert_contains (result->err, "careless.lua:2: ");
  test_assert_file ("out/one.json", POND_FILE ("5"));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/adapter-errors/loss", test_loss);
  g_test_add_func ("/adapter-errors/changed-adapter", test_changed_adapter);
  g_test_add_func ("/adapter-errors/write-errors", test_write_errors);
  g_test_add_func ("/adapter-errors/read-errors", test_read_errors);
  g_test_add_func ("/adapter-errors/too-many-levels", test_too_many_levels);
  g_test_add_func ("/adapter-errors/own-folder", test_own_folder);
  return g_test_run ();
}
