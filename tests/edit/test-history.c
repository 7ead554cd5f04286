#include "pb-history.h"
#include "support.h"

static PbHistory *
history_new (void)
{
  g_autoptr (PbPack) pack = pb_pack_new (pb_games[0]);

  return pb_history_new (pack);
}

static void
rename_pack (PbHistory *history, const char *name, guint index, const char *merge_key)
{
  g_autoptr (PbPack) pack = pb_pack_with_name (pb_history_get_pack (history), name);

  pb_history_push (history, pack, index, index + 1, merge_key);
}

#define assert_name(history, name)                                                                 \
  g_assert_cmpstr (pb_pack_get_name (pb_history_get_pack (history)), ==, name)

static void
test_undo_and_redo (void)
{
  g_autoptr (PbHistory) history = history_new ();
  PbPack *opened = pb_history_get_pack (history);

  rename_pack (history, "a", 3, NULL);
  rename_pack (history, "b", 7, NULL);
  g_assert_cmpuint (pb_history_undo (history), ==, 7);
  assert_name (history, "a");
  g_assert_cmpuint (pb_history_undo (history), ==, 3);
  g_assert_true (pb_history_get_pack (history) == opened);
  g_assert_false (pb_history_can_undo (history));
  g_assert_cmpuint (pb_history_redo (history), ==, 4);

  rename_pack (history, "c", 0, NULL);
  g_assert_false (pb_history_can_redo (history));
  pb_history_undo (history);
  assert_name (history, "a");
}

static void
test_merging (void)
{
  g_autoptr (PbHistory) history = history_new ();

  rename_pack (history, "a", 1, "name");
  rename_pack (history, "ab", 2, "name");
  pb_history_end_merge (history);
  rename_pack (history, "abc", 3, "name");
  rename_pack (history, "other", 4, "notes");
  pb_history_undo (history);
  assert_name (history, "abc");

  /* An undo ends a merge too. */
  rename_pack (history, "again", 5, "notes");
  pb_history_undo (history);
  assert_name (history, "abc");
  pb_history_undo (history);
  assert_name (history, "ab");
  g_assert_cmpuint (pb_history_undo (history), ==, 1);
  assert_name (history, "");
}

/* The manual promises the last 1,000 steps. */
static void
test_limit (void)
{
  g_autoptr (PbHistory) history = history_new ();
  guint n_undone = 0;

  for (guint i = 1; i <= 1005; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u", i);

      rename_pack (history, name, 0, NULL);
    }

  for (; pb_history_can_undo (history); n_undone++)
    pb_history_undo (history);
  g_assert_cmpuint (n_undone, ==, 1000);
  assert_name (history, "5");

  while (pb_history_can_redo (history))
    pb_history_redo (history);
  assert_name (history, "1005");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/undo-and-redo", test_undo_and_redo);
  g_test_add_func ("/history/merging", test_merging);
  g_test_add_func ("/history/limit", test_limit);
  return g_test_run ();
}
