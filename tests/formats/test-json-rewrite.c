/* Rewriting JSON that others have laid out. Here ' stands for ". */

#include "pb-json-rewrite.h"
#include "random-json.h"

#include <string.h>

#define N_SEEDS 1500
#define LONG_LIST 30000

typedef struct
{
  const char *name;
  const char *text;
  const char *json;
  const char *expected; /* NULL for the text itself */
} Case;

static const Case cases[] = {
  { "equal",
    "// Pond\r\n{\t'a' : 1.0, 'b':1e3, /* why */ '\\u0063': '\\u00e9\\/',\r\n'd': [ ],}\r\n",
    "{'a': 1, 'b': 1000, 'c': 'é/', 'd': []}", NULL },
  { "one-value", "{ 'a': 1e3, // first\n  'b': [1,2, 3] }", "{'a': 1000, 'b': [1, 5, 3]}",
    "{ 'a': 1e3, // first\n  'b': [1,5, 3] }" },
  { "root", " 1 // one", "'a'", " 'a' // one" },
  { "fractions", "[1.0, 2.0, 3.0]", "[4, 2.5, 3, 6]", "[4.0, 2.5, 3.0, 6.0]" },
  { "add-member", "{\r\n\t'a' : 1\r\n}\r\n", "{'z': 0, 'a': 1, 'b': {'c': 'd'}}",
    "{\r\n\t'z' : 0,\r\n\t'a' : 1,\r\n\t'b' : {\r\n\t\t'c': 'd'\r\n\t}\r\n}\r\n" },
  { "add-minified", "{'a':[1]}", "{'a': [1, 2], 'b': {'c': ', ', 'd': 1}}",
    "{'a':[1,2],'b':{'c':', ','d':1}}" },
  { "add-padded", "[ 1 ]", "[1, 2]", "[ 1, 2 ]" },
  { "add-after-comment", "[\n  1 // one\n]", "[1, 2]", "[\n  1, // one\n  2\n]" },
  { "add-trailing-comma", "[\n  1,\n]", "[1, 2]", "[\n  1,\n  2,\n]" },
  { "add-comma-first", "[ 1\n, 2\n]", "[1, 2, 3]", "[ 1\n, 2\n, 3\n]" },
  { "add-like-sibling", "[\n  { 'x':1, // why\n    'p':[ 1,2 ] }\n]",
    "[{'x': 1, 'p': [1, 2]}, {'x': 2, 'p': [3, 4, 5]}]",
    "[\n  { 'x':1, // why\n    'p':[ 1,2 ] },\n  { 'x':2,\n    'p':[ 3,4,5 ] }\n]" },
  { "null-becomes-like-sibling", "[null, { 'a':1 }]", "[{'a': 2}, {'a': 1}]",
    "[{ 'a':2 }, { 'a':1 }]" },
  { "fill-empty", "{\n    'a': []\n}", "{'a': [{'b': 1}]}",
    "{\n    'a': [\n        {'b': 1}\n    ]\n}" },
  { "fill-commented", "[ // none\n]", "[1]", "[ // none\n1\n]" },
  { "remove-first", "{\n  // about a\n  'a': 1, // a\n  'b': 2 // b\n}", "{'b': 2}",
    "{\n  'b': 2 // b\n}" },
  { "remove-last", "{\n  'a': 1, // a\n  'b': 2 // b\n}", "{'a': 1}", "{\n  'a': 1 // a\n}" },
  { "remove-before-bracket", "[1, // a\n 2]", "[1]", "[1 // a\n]" },
  { "remove-all", "{'a': [\n  1,\n  2,\n]}", "{'a': []}", "{'a': []}" },
  { "key-order", "{\n  'a': 1.0, // a\n  // about b\n  'b': 2\n}", "{'b': 2, 'a': 1}",
    "{\n  // about b\n  'b': 2,\n  'a': 1.0 // a\n}" },
  { "move-and-remove", "[\n  1e0, // a\n  2e0, // b\n  3e0 // c\n]", "[3, 1]",
    "[\n  3e0, // c\n  1e0 // a\n]" },
  { "remove-and-edit", "[{'id':1,'n':1e0}, { 'id': 2, 'n': 2e0, 'm': 5 }]",
    "[{'id': 2, 'n': 2, 'm': 6}]", "[{ 'id': 2, 'n': 2e0, 'm': 6 }]" },
  { "insert-and-edit", "[\n  {'id': 1, 'n': 1e1, 'm': 5} // first\n]",
    "[{'id': 2, 'n': 7, 'm': 0}, {'id': 1, 'n': 10, 'm': 6}]",
    "[\n  {'id': 2, 'n': 7, 'm': 0},\n  {'id': 1, 'n': 1e1, 'm': 6} // first\n]" },
  { "grid-swap", "[\n  0, 1, // top\n  2, 3\n]", "[1, 0, 2, 3]", "[\n  1, 0, // top\n  2, 3\n]" },
  { "grid-gains-row", "[\n  0,1,0, // top\n  1,1,0\n]", "[0, 1, 0, 1, 1, 0, 0, 0, 1]",
    "[\n  0,1,0, // top\n  1,1,0,\n  0,0,1\n]" },
  { "grid-gains-column", "[\n  0,1,0, // top\n  1,1,0\n]", "[0, 1, 0, 1, 1, 1, 0, 1]",
    "[\n  0,1,0,1, // top\n  1,1,0,1\n]" },
};

static char *
with_quotes (const char *text)
{
  return g_strdelimit (g_strdup (text), "'", '"');
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autofree char *text = with_quotes (c->text);
  g_autofree char *json_text = with_quotes (c->json);
  g_autofree char *expected = with_quotes (c->expected != NULL ? c->expected : c->text);
  g_autoptr (JsonNode) json = pb_json_parse (json_text, NULL);
  g_autofree char *result = pb_json_rewrite (text, json);

  g_assert_cmpstr (result, ==, expected);
}

static void
append_noise (GString *text, GRand *rand)
{
  static const char *const noises[] = { " ",    "\t",         "\n",       "\r\n",       "\r",
                                        "\n  ", "/* ],\" */", "/*\n//*/", "// ,} /*\n", "/**/" };

  while (g_rand_int_range (rand, 0, 5) < 2)
    g_string_append (text, noises[g_rand_int_range (rand, 0, G_N_ELEMENTS (noises))]);
}

/* With white space, comments and trailing commas wherever they may be. */
static char *
write_untidily (JsonNode *json, GRand *rand)
{
  g_autofree char *tidy = pb_json_write_line (json);
  GString *text = g_string_new (NULL);
  gboolean is_in_string = FALSE;

  for (const char *at = tidy; *at != '\0'; at++)
    {
      gboolean is_mark = !is_in_string && strchr ("[]{},:", *at) != NULL;

      if (is_mark && strchr ("]}", *at) != NULL && strchr ("[{", at[-1]) == NULL
          && g_rand_int_range (rand, 0, 4) == 0)
        g_string_append_c (text, ',');
      if (is_mark)
        append_noise (text, rand);
      g_string_append_c (text, *at);
      if (is_mark)
        append_noise (text, rand);
      else if (*at == '\\')
        g_string_append_c (text, *++at);
      else if (*at == '"')
        is_in_string = !is_in_string;
    }
  return g_string_free (text, FALSE);
}

static void
test_random_edits (void)
{
  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (JsonNode) json = random_json_new (rand, 3, FALSE);
      g_autoptr (JsonNode) edited = random_json_edit (rand, json, FALSE);
      g_autofree char *text = write_untidily (json, rand);
      g_autofree char *same = pb_json_rewrite (text, json);
      g_autofree char *result = pb_json_rewrite (text, edited);
      g_autoptr (JsonNode) read_back = pb_json_parse (result, NULL);

      g_assert_cmpstr (same, ==, text);
      assert_same_tree (read_back, edited, result);
    }
}

/* 11400000 is one of the random numbers, and is written nowhere else. */
static void
test_random_single_change (void)
{
  int n_changed = 0;

  for (guint32 seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (JsonNode) json = random_json_new (rand, 3, FALSE);
      g_autofree char *text = write_untidily (json, rand);
      g_autoptr (GString) expected = g_string_new (text);
      g_autoptr (JsonNode) edited = NULL;
      g_autofree char *result = NULL;

      n_changed += (int) g_string_replace (expected, "11400000", "2", 1);
      edited = pb_json_parse (expected->str, NULL);
      result = pb_json_rewrite (text, edited);
      g_assert_cmpstr (result, ==, expected->str);
    }
  g_assert_cmpint (n_changed, >, N_SEEDS / 5);
}

/* Each entry keeps its spelling and its comment. Quadratic time would run into the time limit. */
static void
test_long_list (void)
{
  g_autoptr (GString) text = g_string_new ("[\n");
  g_autoptr (GString) expected = g_string_new ("[\n");
  g_autoptr (JsonNode) json = pb_json_array ();
  g_autofree char *result = NULL;

  for (int i = 0; i < LONG_LIST; i++)
    g_string_append_printf (text, " %de0, // %d\n", i, i);
  for (int i = LONG_LIST - 1; i > 0; i -= 2)
    {
      g_string_append_printf (expected, " %de0, // %d\n", i, i);
      pb_json_add (json, pb_json_int (i));
    }
  g_string_append (text, "]");
  g_string_append (expected, "]");

  result = pb_json_rewrite (text->str, json);
  g_assert_true (g_str_equal (result, expected->str));
}

static void
test_many_after_huge_sibling (void)
{
  g_autoptr (JsonNode) json = pb_json_array ();
  JsonNode *huge = pb_json_add (json, pb_json_array ());
  g_autoptr (JsonNode) read_back = NULL;
  g_autofree char *text = NULL;
  g_autofree char *result = NULL;

  for (int i = 0; i < LONG_LIST; i++)
    pb_json_add (huge, pb_json_int (i));
  text = pb_json_write (json);
  for (int i = 0; i < LONG_LIST; i++)
    pb_json_add (pb_json_add (json, pb_json_array ()), pb_json_int (i));

  result = pb_json_rewrite (text, json);
  read_back = pb_json_parse (result, NULL);
  g_assert_true (pb_json_equal (read_back, json));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/json-rewrite/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/json-rewrite/random-edits", test_random_edits);
  g_test_add_func ("/json-rewrite/random-single-change", test_random_single_change);
  g_test_add_func ("/json-rewrite/long-list", test_long_list);
  g_test_add_func ("/json-rewrite/many-after-huge-sibling", test_many_after_huge_sibling);
  return g_test_run ();
}
