/* Every command that writes follows one rule: nothing of the user's is replaced unasked. */

#include "support.h"

#define PATH_PACK                                                                                  \
  "{'game': 'path', 'levels': [{'id': 'a', 'data': {'paths': [{'points': [[0, 0], [1, 0]]}]}}]}"
#define OLD_PATH_PACK "{\"game\": \"path\", \"levels\": []} // mine"
#define OLD_FARMIX_PACK "{\"game\": \"farmix\", \"levels\": [{\"data\": {\"lives\": \"many\"}}]}"

typedef struct
{
  const char *name;
  const char *output;
  gboolean writes_pack;
  const char *words[5];
} Writer;

static const Writer writers[] = {
  { "generate", "out.json", TRUE, { "generate", "path", "--count=1" } },
  { "import", "out.json", TRUE, { "import", "in.json" } },
  { "tune", "out.json", TRUE, { "tune", "in.json", "--param=lives", "--win-rate=1", "--runs=10" } },
  { "table-apply", "out.json", TRUE, { "table", "in.json", "--apply=in.csv" } },
  { "export", "out.json", TRUE, { "export", "in.json" } },
  { "table", "out.json", FALSE, { "table", "in.json" } },
  { "contact-sheet", "out.json", FALSE, { "export", "in.json", "--format=pdf" } },
  { "render", "out.svg", FALSE, { "render", "in.json" } },
  { "diff", "out.svg", FALSE, { "diff", "in.json", "other.json" } },
};

/* With @old in the way. "diff" exits with 1 when it has done its work. */
static gboolean
writes (const Writer *writer, const char *old, gboolean overwrite)
{
  g_autofree char *output = g_strconcat ("--output=", writer->output, NULL);
  g_autoptr (TestCliResult) result = NULL;
  const char *const *words = writer->words;

  test_write_json ("in.json", PATH_PACK);
  test_write_json ("other.json", "{'game': 'path', 'levels': [{'id': 'a', 'data': {}}]}");
  g_free (test_write_file ("in.csv", "id,lives\na,2\n"));
  if (old != NULL)
    g_free (test_write_file (writer->output, old));

  result = test_cli (words[0], output, overwrite ? "--overwrite" : output, words[1], words[2],
                     words[3], words[4], NULL);
  if (result->status == 2)
    test_assert_contains (result->err, "--overwrite");
  return result->status != 2;
}

static void
assert_replaced (const Writer *writer, const char *old)
{
  g_autofree char *backup = g_strconcat (writer->output, "~", NULL);
  g_autofree char *path = test_temp_path (writer->output);
  g_autofree char *text = test_read_file (path);

  g_assert_cmpstr (text, !=, old);
  test_assert_file (backup, old);
}

static void
test_other_games_pack (gconstpointer data)
{
  const Writer *writer = data;

  g_assert_false (writes (writer, OLD_FARMIX_PACK, FALSE));
  test_assert_file (writer->output, OLD_FARMIX_PACK);

  g_assert_true (writes (writer, NULL, TRUE));
  assert_replaced (writer, OLD_FARMIX_PACK);
}

static void
test_same_games_pack (gconstpointer data)
{
  const Writer *writer = data;

  g_assert_cmpint (writes (writer, OLD_PATH_PACK, FALSE), ==, writer->writes_pack);
  if (!writer->writes_pack)
    {
      test_assert_file (writer->output, OLD_PATH_PACK);
      return;
    }
  assert_replaced (writer, OLD_PATH_PACK);

  /* The same bytes again do not push the old pack out. */
  g_assert_true (writes (writer, NULL, FALSE));
  assert_replaced (writer, OLD_PATH_PACK);
}

static void
test_other_file (gconstpointer data)
{
  g_assert_true (writes (data, "my notes", FALSE));
  assert_replaced (data, "my notes");
}

static void
test_pack_in_place (void)
{
  g_autoptr (TestCliResult) result = NULL;

  g_free (test_write_file ("pack.json", OLD_PATH_PACK));
  result = test_cli ("import", "pack.json", "-o", "pack.json", NULL);
  g_assert_cmpint (result->status, ==, 0);
  test_assert_contains (result->err, "pack.json~");
  test_assert_file ("pack.json~", OLD_PATH_PACK);
}

static void
test_source_of_another_kind (void)
{
  g_autoptr (TestCliResult) result = NULL;

  g_free (test_write_file ("board.txt", "RTG\nTGR\nRTG\n"));
  result = test_cli ("import", "board.txt", "--overwrite", "-o", "board.txt", NULL);
  g_assert_cmpint (result->status, ==, 2);
  test_assert_file ("board.txt", "RTG\nTGR\nRTG\n");
}

static void
add_for_writers (const char *name, GTestDataFunc test)
{
  for (guint i = 0; i < G_N_ELEMENTS (writers); i++)
    {
      g_autofree char *path = g_strdup_printf ("/output/%s/%s", name, writers[i].name);

      g_test_add_data_func (path, &writers[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_writers ("other-games-pack", test_other_games_pack);
  add_for_writers ("same-games-pack", test_same_games_pack);
  add_for_writers ("other-file", test_other_file);
  g_test_add_func ("/output/pack-in-place", test_pack_in_place);
  g_test_add_func ("/output/source-of-another-kind", test_source_of_another_kind);
  return g_test_run ();
}
