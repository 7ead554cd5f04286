/* A short fuzzing run that needs no libFuzzer: each input in corpus/, then seeded changes of it. */

#include "fuzz.h"
#include "pb-format.h"
#include "pb-games.h"

#define N_MUTANTS 150

static void
feed_mutants (const char *target, const char *bytes, gsize length, guint64 seed)
{
  PbRng rng = { seed };

  for (int i = 0; i < N_MUTANTS; i++)
    {
      g_autoptr (GString) text = g_string_new_len (bytes, (gssize) length);

      for (int n_changes = 1 + i % 3; n_changes > 0; n_changes--)
        fuzz_mutate (text, &rng);
      fuzz_feed (target, (const guint8 *) text->str, text->len);
    }
}

static void
test_target (gconstpointer target)
{
  g_autofree char *path = g_build_filename (FUZZ_CORPUS, target, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) folder = g_dir_open (path, 0, &error);
  const char *name;
  int n_seeds = 0;

  g_assert_no_error (error);
  while ((name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);
      g_autofree char *bytes = NULL;
      gboolean is_accepted;
      gsize length;

      g_test_message ("%s", name);
      g_assert_true (g_file_get_contents (file, &bytes, &length, NULL));
      is_accepted = fuzz_feed (target, (const guint8 *) bytes, length);

      /* What once did harm may be refused. A seed that is refused would lead nowhere. */
      if (g_str_has_prefix (name, "found-"))
        continue;
      g_assert_true (is_accepted);
      feed_mutants (target, bytes, length, g_str_hash (name));
      n_seeds++;
    }
  g_assert_cmpint (n_seeds, >, 0);
}

static void
add_target (const char *target)
{
  g_autofree char *name = g_strconcat ("/fuzz/", target, NULL);

  g_test_add_data_func (name, target, test_target);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_target ("pack");
  add_target ("script");
  add_target ("results");
  add_target ("table");
  add_target ("testers");
  add_target ("live-table");
  add_target ("json-rewrite");
  add_target ("unity-asset");
  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    for (const PbFormat *const *format = pb_game_get_formats (*game); *format != NULL; format++)
      add_target ((*format)->id);
  return g_test_run ();
}
