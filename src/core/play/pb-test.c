#include "pb-test.h"

#include "pb-keys.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

guint
pb_level_count_tests (const PbLevel *level)
{
  return pb_json_length (pb_level_get_field (level, "tests"));
}

JsonNode *
pb_level_get_test (const PbLevel *level, guint index)
{
  return pb_json_at (pb_level_get_field (level, "tests"), index);
}

char *
pb_level_dup_test_name (const PbLevel *level, guint index)
{
  const char *name = pb_json_text (pb_json_get (pb_level_get_test (level, index), "name"));

  return name != NULL && *name != '\0' ? g_strdup (name)
                                       : g_strdup_printf (_ ("Test %u"), index + 1);
}

/* Follows a dotted @key in any case. */
static JsonNode *
look_up (JsonNode *state, const char *key)
{
  g_auto (GStrv) names = g_strsplit (key, ".", -1);

  for (char **name = names; *name != NULL && state != NULL; name++)
    state = JSON_NODE_HOLDS_OBJECT (state) ? pb_keys_get (state, *name)
                                           : pb_json_lookup (state, *name);
  return state;
}

/* An expected number may be in quotes, like any other in a file. */
static gboolean
matches (JsonNode *expected, JsonNode *actual)
{
  double number;

  if (pb_json_text (expected) != NULL && pb_json_is_number (actual))
    return pb_text_parse_number (pb_json_text (expected), &number)
           && number == json_node_get_double (actual);
  return pb_json_equal (expected, actual);
}

static char *
find_difference (JsonNode *expected, JsonNode *actual, const char *key)
{
  g_autofree char *expected_text = NULL;
  g_autofree char *actual_text = NULL;

  if (actual == NULL)
    return g_strdup_printf (_ ("the state has no “%s”"), key);

  if (JSON_NODE_HOLDS_OBJECT (expected) && JSON_NODE_HOLDS_OBJECT (actual))
    {
      PbJsonMembers members = pb_json_members (expected);
      char *difference = NULL;
      const char *name;
      JsonNode *value;

      while (difference == NULL && pb_json_next (&members, &name, &value))
        {
          g_autofree char *inner = *key != '\0' ? g_strconcat (key, ".", name, NULL)
                                                : g_strdup (name);

          difference = find_difference (value, look_up (actual, name), inner);
        }
      return difference;
    }

  /* Objects are subsets, and of a board's rows one is enough. Numbers are clearer as a whole list.
   */
  if (pb_json_length (expected) > 0 && pb_json_length (expected) == pb_json_length (actual)
      && !pb_json_is_number (pb_json_at (expected, 0)))
    {
      char *difference = NULL;

      for (guint i = 0; difference == NULL && i < pb_json_length (expected); i++)
        {
          g_autofree char *inner = g_strdup_printf ("%s.%u", key, i);

          difference = find_difference (pb_json_at (expected, i), pb_json_at (actual, i), inner);
        }
      return difference;
    }

  if (matches (expected, actual))
    return NULL;

  expected_text = pb_json_write_line (expected);
  actual_text = pb_json_write_line (actual);
  return g_strdup_printf (_ ("%s: expected %s, but got %s"), key, expected_text, actual_text);
}

static JsonNode *
play_to_state (PbLevel *level, JsonNode *script, GError **error)
{
  g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ 0 }, error);

  return run != NULL ? pb_run_state_to_json (run) : NULL;
}

char *
pb_test_run (PbLevel *level, JsonNode *test)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) state = play_to_state (level, test, &error);
  JsonNode *expect = pb_json_get (test, "expect");

  if (state == NULL)
    return g_strdup (error->message);
  if (expect == NULL)
    return g_strdup (_ ("the test has no “expect”"));
  return find_difference (expect, state, "");
}

GPtrArray *
pb_level_run_tests (PbLevel *level, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) failures = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) fatal = NULL;

  if (pb_level_count_tests (level) > 0)
    pb_level_check_playable (level, &fatal);

  if (cancellable != NULL)
    g_cancellable_push_current (cancellable);
  for (guint i = 0; i < pb_level_count_tests (level); i++)
    g_ptr_array_add (failures,
                     fatal == NULL
                       ? pb_test_run (level, pb_level_get_test (level, i))
                       : g_strdup_printf (_ ("the level cannot be played: %s"), fatal->message));
  if (cancellable != NULL)
    g_cancellable_pop_current (cancellable);

  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&failures);
}

static void
expect_key (JsonNode *expect, JsonNode *state, const char *key)
{
  JsonNode *value = look_up (state, key);

  if (value != NULL && pb_keys_get (expect, key) == NULL)
    pb_json_set (expect, key, json_node_ref (value));
}

/* Puts @test at @index, expecting today's values for the keys that it had, or for the usual ones.
 */
static PbLevel *
store_test (PbLevel *level, guint index, JsonNode *test, GError **error)
{
  g_autoptr (JsonNode) state = pb_level_check_playable (level, error)
                                 ? play_to_state (level, test, error)
                                 : NULL;
  g_autofree char *place = g_strdup_printf ("tests.%u", index);
  JsonNode *old = pb_json_get (test, "expect");
  JsonNode *expect;

  if (state == NULL)
    return NULL;

  expect = pb_json_object ();
  expect_key (expect, state, "status");
  if (old != NULL)
    {
      PbJsonMembers members = pb_json_members (old);
      const char *key;

      while (pb_json_next (&members, &key, NULL))
        expect_key (expect, state, key);
    }
  else
    {
      expect_key (expect, state, "reason");
      for (const char *const *key = pb_level_get_game (level)->tested_keys; *key != NULL; key++)
        expect_key (expect, state, *key);
    }
  return pb_level_with_field (level, place, pb_json_with (test, "expect", expect), error);
}

PbLevel *
pb_level_with_test (PbLevel *level, const char *name, JsonNode *script, GError **error)
{
  g_autoptr (JsonNode) test = pb_json_with (script, "name", pb_json_string (name));

  return store_test (level, pb_level_count_tests (level), test, error);
}

PbLevel *
pb_level_accept_test (PbLevel *level, guint index, GError **error)
{
  return store_test (level, index, pb_level_get_test (level, index), error);
}

PbLevel *
pb_level_without_test (PbLevel *level, guint index)
{
  g_autofree char *place = g_strdup_printf ("tests.%u", index);

  return pb_level_with_field (level, pb_level_count_tests (level) > 1 ? place : "tests", NULL,
                              NULL);
}
