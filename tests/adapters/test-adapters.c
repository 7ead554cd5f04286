/* Adapters as a user of the command line meets them. */

#include "pond.h"

#include <string.h>

#define CASES "tests/adapters/cases/"

/* Levels in a list, between other keys. */
#define LAKE_MEMBERS                                                                               \
  "id = 'lake', game = 'match3',\n"                                                                \
  "recognise = function (file) return file.json and file.json.ponds end,\n"                        \
  "read = function (file)\n"                                                                       \
  "  local levels = {}\n"                                                                          \
  "  for i, pond in ipairs (file.json.ponds) do\n"                                                 \
  "    levels[i] = { data = { board = { 'RGB', 'GBR', 'RRG' }, moves = pond.turns },\n"            \
  "                  source = pond }\n"                                                            \
  "  end\n"                                                                                        \
  "  return levels\n"                                                                              \
  "end,\n"                                                                                         \
  "write_pack = function (levels, file)\n"                                                         \
  "  local out = file and file.json or {}\n"                                                       \
  "  out.ponds = {}\n"                                                                             \
  "  for i, level in ipairs (levels) do\n"                                                         \
  "    out.ponds[i] = level.source or {}\n"                                                        \
  "    out.ponds[i].turns = level.data.moves\n"                                                    \
  "  end\n"                                                                                        \
  "  return out\n"                                                                                 \
  "end,\n"

static void
test_round_trip (void)
{
  import_ponds ();
  edit_pack ("pack.json", "levels.0.id", "'renamed'");
  assert_cli (0, "export", "pack.json", "--adapter", "pond.lua", "--force", "-o", "out");
  test_assert_folder ("out", ".playbench-export Pond_08.JSON Pond_09.json");
  test_assert_file ("out/Pond_08.JSON", POND_FILE ("5"));
  test_assert_file ("out/Pond_09.json", "\xef\xbb\xbf" POND_FILE ("6"));

  edit_pack ("pack.json", "levels.0.data.moves", "12");
  assert_cli (0, "export", "pack.json", "--adapter", "pond.lua", "--force", "-o", "out");
  test_assert_file ("out/Pond_08.JSON", POND_FILE ("12"));
}

/* An index is no level, but a level that is cut off still is one. */
static void
test_other_files (void)
{
  g_autoptr (TestCliResult) result = NULL;

  write_file ("in/index.json", "{\"levels\": [\"Pond_08\", \"Pond_09\"]}");
  write_file ("in/README.md", "The ponds.\n");
  import_ponds ();
  result = test_cli ("check", "in", "--adapter", "pond.lua", NULL);
  test_assert_contains (result->err, "“index.json” holds no level");

  write_file ("in/Pond_10.json", "{\"lilies\": [");
  assert_cli (2, "check", "in", "--adapter", "pond.lua");
}

static void
test_names (void)
{
  g_autoptr (JsonNode) added = NULL;

  import_ponds ();
  edit_pack ("pack.json", "levels.2", "{'data': {'board': ['RGB', 'GBR', 'RRG'], 'moves': 4}}");
  assert_cli (0, "export", "pack.json", "--adapter", "pond.lua", "--force", "-o", "out");
  test_assert_folder ("out", ".playbench-export Pond_08.JSON Pond_09.json Pond_10.json");
  added = read_json ("out/Pond_10.json");
  test_assert_json (added, "", "{'turns': 4, 'lilies': ['RGB', 'GBR', 'RRG']}");

  assert_cli (0, "export", "pack.json", "--adapter", "pond.lua", "--force", "--names", "{number}",
              "-o", "numbered");
  test_assert_folder ("numbered", ".playbench-export 1.json 2.json 3.json");

  /* A pack is anyone's text, and must not lead an export out of its folder. */
  edit_pack ("pack.json", "levels.0.sourceFile.name", "'../Pond_08.json'");
  assert_cli (0, "export", "pack.json", "--adapter", "pond.lua", "--force", "-o", "safe");
  g_assert_false (exists ("Pond_08.json"));
}

static void
test_pack_export (void)
{
  g_autoptr (JsonNode) saved = NULL;
  g_autoptr (JsonNode) exported = NULL;

  import_ponds ();
  edit_pack ("pack.json", "levels.2",
             "{'source': 'a wiki', 'data': {'board': ['RGB', 'GBR', 'RRG']}}");
  assert_cli (0, "export", "pack.json", "--adapter", "pond.lua", "--format", "pack", "--force",
              "-o", "game.json");
  saved = read_json ("pack.json");
  exported = read_json ("game.json");
  test_assert_json (saved, "levels.0.source.deep",
                    "[null, {'b': 1.5, 'a': [[]]}, 9007199254740993]");
  test_assert_json (exported, "levels.0.source", NULL);
  test_assert_json (exported, "levels.0.sourceFile", NULL);
  /* That one is the game's own data. */
  test_assert_json (exported, "levels.2.source", "'a wiki'");
}

static void
test_one_file (void)
{
  write_file ("lake.lua", "return {" LAKE_MEMBERS "}");
  write_file ("lake.json", "{\"v\":2,\"ponds\":[{\"turns\":3,\"x\":[]},{\"turns\":4}],\"z\":null}");
  assert_cli (0, "import", "lake.json", "--adapter", "lake.lua", "-o", "pack.json");
  edit_pack ("pack.json", "levels.1.data.moves", "9");
  assert_cli (0, "export", "pack.json", "--adapter", "lake.lua", "--force", "-o", "out.json");
  test_assert_file ("out.json",
                    "{\"v\":2,\"ponds\":[{\"turns\":3,\"x\":[]},{\"turns\":9}],\"z\":null}");
}

/* A new level in an object has its keys in the order of the others. */
static void
test_keyed_order (void)
{
  write_file ("keyed.lua",
              "return playbench.format { id = 'keyed', game = 'match3', levels = '',\n"
              "  rules = { board = { 'RGB', 'GBR', 'RRG' } }, template = { art = 1 },\n"
              "  playbench.value { 'moves', at = 'turns' } }");
  write_file ("all.json", "{\"1\": {\"turns\": 3, \"art\": 2}}");
  assert_cli (0, "import", "all.json", "--adapter", "keyed.lua", "-o", "pack.json");
  edit_pack ("pack.json", "levels.1", "{'data': {'board': ['RGB', 'GBR', 'RRG'], 'moves': 6}}");
  assert_cli (0, "export", "pack.json", "--adapter", "keyed.lua", "--force", "-o", "out.json");
  test_assert_file ("out.json",
                    "{\"1\": {\"turns\": 3, \"art\": 2}, \"2\": {\"turns\": 6, \"art\": 1}}");
}

static void
test_files_apart (void)
{
  write_file ("lake.lua", "return {" LAKE_MEMBERS "keeps_files_apart = true }");
  write_file ("in/east.json", "{\"theme\": 1, \"ponds\": [{\"turns\": 3}, {\"turns\": 4}]}");
  write_file ("in/west.json", "{\"theme\": 2, \"ponds\": [{\"turns\": 5}]}");
  assert_cli (0, "import", "in", "--adapter", "lake.lua", "-o", "pack.json");
  edit_pack ("pack.json", "levels.3", "{'data': {'board': ['RGB', 'GBR', 'RRG'], 'moves': 6}}");
  assert_cli (0, "export", "pack.json", "--adapter", "lake.lua", "--force", "-o", "out");
  test_assert_file ("out/east.json", "{\"theme\": 1, \"ponds\": [{\"turns\": 3}, {\"turns\": 4}]}");
  test_assert_file ("out/west.json", "{\"theme\": 2, \"ponds\": [{\"turns\": 5}, {\"turns\": 6}]}");
}

static void
test_files_of_one_name (void)
{
  write_file ("lake.lua", "return {" LAKE_MEMBERS "keeps_files_apart = true }");
  write_file ("east/all.json", "{\"theme\": 1, \"ponds\": [{\"turns\": 3}]}");
  write_file ("west/all.json", "{\"theme\": 2, \"ponds\": [{\"turns\": 5}]}");
  assert_cli (0, "import", "east", "west", "--adapter", "lake.lua", "-o", "pack.json");
  assert_cli (0, "export", "pack.json", "--adapter", "lake.lua", "--force", "-o", "out");
  test_assert_file ("out/all.json", "{\"theme\": 1, \"ponds\": [{\"turns\": 3}]}");
  test_assert_file ("out/all-2.json", "{\"theme\": 2, \"ponds\": [{\"turns\": 5}]}");
}

#define ASSET(moves)                                                                               \
  "%YAML 1.1\r\n%TAG !u! tag:unity3d.com,2011:\r\n--- !u!114 &11400000\r\nMonoBehaviour:\r\n"      \
  "  m_Script: {fileID: 11500000, guid: 0000000000000000e000000000000000, type: 3}\r\n"            \
  "  m_EditorClassIdentifier: \r\n  movesLimit: " moves "\r\n  speed: 0.50\r\n"

static void
test_unity (void)
{
  write_file ("unity.lua", "return playbench.format { id = 'unity', game = 'match3',\n"
                           "  extension = 'asset', rules = { board = { 'RGB', 'GBR', 'RRG' } },\n"
                           "  playbench.value { 'moves', at = 'MonoBehaviour.movesLimit' } }");
  write_file ("One.asset", ASSET ("9"));
  assert_cli (0, "import", "One.asset", "--adapter", "unity.lua", "-o", "pack.json");
  edit_pack ("pack.json", "levels.0.data.moves", "14");
  assert_cli (0, "export", "pack.json", "--adapter", "unity.lua", "--force", "-o", "out");
  test_assert_file ("out/One.asset", ASSET ("14"));
}

/* A new level in the middle, and a copy of the first. */
static void
test_new_numbers (void)
{
  g_autoptr (JsonNode) pack = NULL;
  g_autoptr (JsonNode) added = NULL;
  g_autoptr (JsonNode) copied = NULL;
  g_autofree char *first = NULL;
  g_autofree char *last = NULL;
  g_autofree char *text = NULL;

  write_file ("no.lua", "return playbench.format { id = 'no', game = 'match3', number = 'no',\n"
                        "  rules = { board = { 'RGB', 'GBR', 'RRG' } } }");
  write_file ("in/a8.json", "{\"no\": 7}");
  write_file ("in/a9.json", "{\"no\": 8}");
  assert_cli (0, "import", "in", "--adapter", "no.lua", "-o", "pack.json");
  pack = read_json ("pack.json");
  first = pb_json_write_line (pb_json_at (pb_json_get (pack, "levels"), 0));
  last = pb_json_write_line (pb_json_at (pb_json_get (pack, "levels"), 1));
  text = g_strdup_printf (
    "{'game': 'match3', 'levels': [%s, {'data': {'board': ['RGB', 'GBR', 'RRG']}}, %s, %s]}", first,
    last, first);
  test_write_json ("pack.json", text);
  edit_pack ("pack.json", "levels.3.id", "'7-2'");
  assert_cli (0, "export", "pack.json", "--adapter", "no.lua", "--force", "-o", "out");
  added = read_json ("out/a10.json");
  copied = read_json ("out/a11.json");
  test_assert_json (added, "no", "9");
  test_assert_json (copied, "no", "10");
  test_assert_file ("out/a9.json", "{\"no\": 8}");
}

/* It gets defaults that the levels leave out, and hands them back. */
static void
test_no_loss (void)
{
  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    {
      g_autofree char *samples = test_samples_path (*game);
      g_autofree char *text = g_strdup_printf (
        "return { id = 'whole', game = '%s', recognise = function () return false end,\n"
        "  read = function (file) return { { data = file.json } } end,\n"
        "  write = function (level) return level.data end }",
        (*game)->id);

      write_file ("whole.lua", text);
      assert_cli (0, "export", samples, "--adapter", "whole.lua", "--force", "-o", (*game)->id);
    }
}

/* It gets every default, and keys without an order of their own come sorted. */
static void
test_write_only (void)
{
  g_autoptr (TestCliResult) result = NULL;

  write_file ("out.lua", "return { id = 'out', game = 'path', extension = 'txt',\n"
                         "  write = function (level, number)\n"
                         "    local text = ''\n"
                         "    for key, value in pairs { n = number, lives = level.data.lives,\n"
                         "                              id = level.id } do\n"
                         "      text = text .. key .. '=' .. value .. ';'\n"
                         "    end\n"
                         "    return text\n"
                         "  end }");
  test_write_json ("pack.json", "{'game': 'path', 'levels': [{'id': 'a', 'data': {'paths': "
                                "[{'points': [[0, 0], [1, 0]]}]}}]}");
  result = test_cli ("export", "pack.json", "--adapter", "out.lua", "-o", "out", NULL);
  g_assert_cmpint (result->status, ==, 0);
  test_assert_contains (result->err, "was not compared");
  test_assert_file ("out/a.txt", "id=a;lives=3;n=1;");

  write_file ("pond.lua", POND);
  assert_cli (2, "export", "pack.json", "--adapter", "pond.lua", "-o", "other");
}

static void
test_empty_well (void)
{
  write_file ("out.lua", "return { id = 'out', game = 'rogue-tetris', extension = 'txt',\n"
                         "  write = function (level) return #level.data.board .. ' rows' end }");
  test_write_json ("pack.json", "{'game': 'rogue-tetris', 'levels': [{'id': 'a', 'data': {}}]}");
  assert_cli (0, "export", "pack.json", "--adapter", "out.lua", "-o", "out");
  test_assert_file ("out/a.txt", "0 rows");
}

/* Another game's file may have both of a pack's keys. */
static void
test_like_a_pack (void)
{
  g_autoptr (JsonNode) pack = NULL;
  g_autoptr (TestCliResult) result = NULL;
  g_autoptr (TestCliResult) keyed = NULL;

  write_file ("pond.lua", POND);
  test_write_json ("one.json", "{'game': 'match3', 'levels': [{'n': 1}], 'turns': 4, "
                               "'lilies': ['RGB', 'GBR', 'RRG']}");
  assert_cli (0, "import", "one.json", "--adapter", "pond.lua", "-o", "pack.json");
  pack = read_json ("pack.json");
  test_assert_json (pack, "levels.0.data.moves", "4");

  test_write_json ("two.json", "{'game': 'Snakes', 'version': 3, 'levels': [{'n': 1}]}");
  result = test_cli ("check", "two.json", NULL);
  test_assert_contains (result->err, "in no format that Playbench reads");

  test_write_json ("keyed.json", "{'game': 'Snakes', 'version': 3, 'levels': {'1': {'n': 1}}}");
  keyed = test_cli ("check", "keyed.json", NULL);
  test_assert_contains (keyed->err, "in no format that Playbench reads");
}

static void
test_shipped (void)
{
  static const char *const cases[][3] = {
    { "cookie-crunch.json", "cookie-crunch", ".??\?/???\?/???\?/???." },
    { "match3-kit.json", "match3-kit", ".?A?\?/?R??\?/????1/X??B_" },
    { "well.txt", "tetris-text", "#.....####/##...#####" },
    { "well-letters.txt", "tetris-text", "J........./JJJ....##./####.#####" },
    { "fumen.txt", "fumen", "######...." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *relative = g_strconcat (CASES, cases[i][0], NULL);
      g_autofree char *path = test_source_path (relative);
      g_autofree char *original = test_read_file (path);
      g_autofree char *out = g_strdup_printf ("out-%u", i);
      g_autofree char *in_folder = g_build_filename (out, cases[i][0], NULL);
      g_autoptr (GString) rows = g_string_new (cases[i][2]);
      g_autoptr (JsonNode) pack = NULL;

      g_string_replace (rows, "/", "', '", 0);
      g_string_append (g_string_prepend (rows, "['"), "']");
      assert_cli (0, "import", path, "--overwrite", "-o", "pack.json");
      pack = read_json ("pack.json");
      test_assert_json (pack, "levels.0.data.board", rows->str);
      assert_cli (0, "export", "pack.json", "--format", cases[i][1], "--force", "-o", out);
      test_assert_file (exists (in_folder) ? in_folder : out, original);
    }
}

/* Their hex digits do not make them a THUAI6 map. */
static void
test_fumen_files (void)
{
  static const char *const texts[] = {
    "https://example.org/?v115%409gF8DeF8DeF8DeF8NeAgH\n",
    "v115@bhF8NeAgH,v115@9gF8DeF8DeF8DeF8NeAgH\n",
  };
  g_autoptr (JsonNode) pack = NULL;

  write_file ("a.txt", texts[0]);
  write_file ("b.txt", texts[1]);
  assert_cli (0, "import", "a.txt", "b.txt", "-o", "pack.json");
  pack = read_json ("pack.json");
  test_assert_json (pack, "levels.1.data.board", "['######....']");
  assert_cli (0, "export", "pack.json", "--format", "fumen", "-o", "out");
  test_assert_file ("out/a.txt", texts[0]);
  test_assert_file ("out/b.txt", texts[1]);
}

static void
test_draft (void)
{
  g_autofree char *settled = test_source_path (CASES "head-and-body.json");
  g_autofree char *keyed = test_source_path (CASES "keyed.json");
  g_autofree char *unsettled = test_source_path (CASES "rows-cols.json");
  g_autoptr (JsonNode) pack = NULL;
  g_autoptr (TestCliResult) result = NULL;

  assert_cli (0, "adapter", settled, "--game", "path", "-o", "mine.lua");
  assert_cli (0, "import", settled, "--adapter", "mine.lua", "-o", "pack.json");
  pack = read_json ("pack.json");
  test_assert_json (pack, "levels.0.data.paths.0.points", "[[1, 1], [2, 1]]");

  assert_cli (0, "adapter", keyed, "--answer", "directions=0:up,1:down,2:left,3:right", "-o",
              "keyed.lua");

  assert_cli (1, "adapter", unsettled, "--game", "path", "-o", "open.lua");
  result = test_cli ("check", unsettled, "--adapter", "open.lua", NULL);
  test_assert_contains (result->out, "[not-played]");

  assert_cli (2, "adapter", unsettled, "--game", "path", "--answer", "hed=first", "-o", "no.lua");
  assert_cli (2, "adapter", unsettled, "--game", "path", "--answer", "head=middle", "-o", "no.lua");
  g_assert_false (exists ("no.lua"));
}

/* The commands of docs/adapters.md. */
static void
test_worked_example (void)
{
  g_autofree char *folder = test_source_path ("docs/example/reef");
  g_autofree char *first = g_build_filename (folder, "level_1.json", NULL);
  g_autofree char *original = test_read_file (first);
  g_autoptr (GString) edited = g_string_new (original);

  assert_cli (0, "adapter", folder, "-o", "reef.lua", "--answer=order=rows",
              "--answer=first-row=top", "--answer=code:0=hole", "--answer=code:1=dealt",
              "--answer=code:2=jelly1", "--answer=code:5=crate1", "--answer=code:9=lock",
              "--answer=win=jelly", "--answer=gravity=stop", "--answer=specials=yes");
  assert_cli (0, "import", folder, "--adapter", "reef.lua", "-o", "pack.json");
  edit_pack ("pack.json", "levels.0.data.board.6", "'111?\?11'");
  assert_cli (0, "export", "pack.json", "--adapter", "reef.lua", "-o", "out");
  g_string_replace (edited, "[5, 5, 1, 1, 1, 5, 5]", "[5, 5, 5, 1, 1, 5, 5]", 1);
  test_assert_file ("out/level_1.json", edited->str);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/adapters/round-trip", test_round_trip);
  g_test_add_func ("/adapters/other-files", test_other_files);
  g_test_add_func ("/adapters/names", test_names);
  g_test_add_func ("/adapters/pack-export", test_pack_export);
  g_test_add_func ("/adapters/one-file", test_one_file);
  g_test_add_func ("/adapters/keyed-order", test_keyed_order);
  g_test_add_func ("/adapters/files-apart", test_files_apart);
  g_test_add_func ("/adapters/files-of-one-name", test_files_of_one_name);
  g_test_add_func ("/adapters/unity", test_unity);
  g_test_add_func ("/adapters/new-numbers", test_new_numbers);
  g_test_add_func ("/adapters/no-loss", test_no_loss);
  g_test_add_func ("/adapters/write-only", test_write_only);
  g_test_add_func ("/adapters/empty-well", test_empty_well);
  g_test_add_func ("/adapters/like-a-pack", test_like_a_pack);
  g_test_add_func ("/adapters/shipped", test_shipped);
  g_test_add_func ("/adapters/fumen-files", test_fumen_files);
  g_test_add_func ("/adapters/draft", test_draft);
  g_test_add_func ("/adapters/worked-example", test_worked_example);
  return g_test_run ();
}
