#include "support.h"

#include "pb-file.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

/* Not G_TEST_OPTION_ISOLATE_DIRS, which leaks by design and so trips the leak checker. */
static char *temp_folder;

void
test_add_for_games (const char *path, GTestDataFunc test)
{
  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    {
      g_autofree char *name = g_strconcat (path, "/", (*game)->id, NULL);

      g_test_add_data_func (name, *game, test);
    }
}

char *
test_source_path (const char *relative)
{
  return g_build_filename (TEST_SOURCE_ROOT, relative, NULL);
}

char *
test_samples_path (const PbGame *game)
{
  g_autofree char *path = g_strdup_printf ("%s/levels/%s.json", TEST_SOURCE_ROOT, game->id);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);
  return g_strdup_printf ("%s/docs/example/%s/samples.json", TEST_SOURCE_ROOT, game->id);
}

static char *
find_shared (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (TEST_SOURCE_ROOT, "..", "shared", folder, name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);

  g_test_skip_printf ("../shared/%s/%s is absent: it is not in the repository", folder, name);
  return NULL;
}

char *
test_spec_path (const char *name)
{
  return find_shared ("specs", name);
}

char *
test_case_path (const char *name)
{
  return find_shared ("cases", name);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder = g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL
                                                                       : g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_no_errno (g_remove (path));
}

static void
remove_temp_folder (gpointer folder)
{
  remove_tree (folder);
  g_clear_pointer (&temp_folder, g_free);
}

char *
test_temp_path (const char *name)
{
  if (temp_folder == NULL)
    {
      temp_folder = g_dir_make_tmp ("playbench-test-XXXXXX", NULL);
      g_assert_nonnull (temp_folder);
      g_test_queue_destroy (remove_temp_folder, temp_folder);
    }
  return g_build_filename (temp_folder, name, NULL);
}

char *
test_write_file (const char *name, const char *text)
{
  char *path = test_temp_path (name);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) error = NULL;

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0666, &error);
  g_assert_no_error (error);
  return path;
}

void
test_write_json (const char *name, const char *json)
{
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');

  g_free (test_write_file (name, text));
}

char *
test_read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

void
test_make_link (const char *name, const char *target)
{
  g_autofree char *path = test_temp_path (name);

  g_remove (path);
  g_assert_no_errno (symlink (target, path));
}

G_GNUC_PRINTF (1, 0)
static JsonNode *
parse_valist (const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);
  g_autoptr (GError) error = NULL;
  JsonNode *json = pb_json_parse (g_strdelimit (text, "'", '"'), &error);

  if (json == NULL)
    g_error ("%s: %s", text, error->message);
  return json;
}

JsonNode *
test_json (const char *format, ...)
{
  JsonNode *json;
  va_list args;

  va_start (args, format);
  json = parse_valist (format, args);
  va_end (args);
  return json;
}

PbLevel *
test_level (const PbGame *game, const char *format, ...)
{
  g_autoptr (GError) error = NULL;
  PbLevel *level;
  va_list args;

  va_start (args, format);
  level = pb_level_new (game, parse_valist (format, args), &error);
  va_end (args);
  g_assert_no_error (error);
  return level;
}

/* Takes @import and @failure. */
static PbPack *
unwrap_import (PbImport *import, GError *failure, GError **error)
{
  g_autoptr (PbImport) owned = import;

  if (error == NULL)
    g_assert_no_error (failure);
  if (owned != NULL)
    return pb_pack_ref (owned->pack);

  g_propagate_error (error, failure);
  return NULL;
}

PbPack *
test_pack (const char *json, GError **error)
{
  g_autofree char *text = g_strdelimit (g_strdup (json), "'", '"');
  GError *failure = NULL;
  PbImport *import = pb_import_text (pb_games, text, NULL, &failure);

  return unwrap_import (import, failure, error);
}

PbPack *
test_load_pack (const char *path, GError **error)
{
  GError *failure = NULL;
  PbImport *import = pb_import_path (pb_games, path, &failure);

  return unwrap_import (import, failure, error);
}

void
test_save_pack (const PbPack *pack, const char *path)
{
  g_autofree char *text = pb_pack_write (pack, NULL);

  g_assert_nonnull (text);
  g_assert_true (pb_file_write (path, text, strlen (text), NULL));
}

char *
test_problem_codes (const PbLevel *level)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);
  GString *codes = g_string_new (NULL);

  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (codes, "%s%s", i > 0 ? " " : "",
                            ((PbProblem *) problems->pdata[i])->code);
  return g_string_free (codes, FALSE);
}

gboolean
test_session_commit (PbEditSession *session, PbLevel *level)
{
  if (level == NULL)
    return FALSE;

  pb_edit_session_set_level (session, level);
  pb_level_unref (level);
  return TRUE;
}

gboolean
test_session_drag (PbEditSession *session, const PbTool *tool, const char *cells)
{
  g_autoptr (JsonNode) json = test_json ("[%s]", cells);
  g_autoptr (GError) error = NULL;
  PbReader list = pb_reader_root (json, &error);

  pb_edit_session_get_options (session)->tool = tool;
  for (guint i = 0; i < pb_reader_length (&list); i++)
    {
      PbReader element = pb_reader_element (&list, i);
      PbCell cell = pb_reader_cell (&element, G_MAXINT);

      if (i == 0)
        pb_edit_session_begin (session, cell, PB_GESTURE_PLAIN);
      else
        pb_edit_session_extend (session, cell);
    }
  g_assert_no_error (error);
  return test_session_commit (session, pb_edit_session_finish (session));
}

TestCliResult *
test_cli (const char *argument, ...)
{
  g_autoptr (GPtrArray) argv = g_ptr_array_new ();
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
    G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *folder = test_temp_path (".");
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  TestCliResult *result = g_new0 (TestCliResult, 1);
  va_list args;

  g_ptr_array_add (argv, (gpointer) TEST_CLI);
  va_start (args, argument);
  for (; argument != NULL; argument = va_arg (args, const char *))
    g_ptr_array_add (argv, (gpointer) argument);
  va_end (args);
  g_ptr_array_add (argv, NULL);

  g_subprocess_launcher_set_cwd (launcher, folder);
  g_subprocess_launcher_unsetenv (launcher, "DISPLAY");
  g_subprocess_launcher_unsetenv (launcher, "WAYLAND_DISPLAY");
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv->pdata, &error);
  g_assert_no_error (error);
  g_subprocess_communicate_utf8 (process, NULL, NULL, &result->out, &result->err, &error);
  g_assert_no_error (error);

  /* A sanitizer exits with 1, which would pass for a failed check. */
  if (!g_subprocess_get_if_exited (process) || strstr (result->err, "Sanitizer") != NULL
      || strstr (result->err, "runtime error") != NULL)
    g_error ("playbench-cli crashed: %s", result->err);

  result->status = g_subprocess_get_exit_status (process);
  result->json = pb_json_parse (result->out, NULL);
  return result;
}

void
test_cli_result_free (TestCliResult *result)
{
  g_free (result->out);
  g_free (result->err);
  g_clear_pointer (&result->json, json_node_unref);
  g_free (result);
}

/* Takes @message. */
static void
fail_at (TestPlace place, char *message)
{
  g_assertion_message (G_LOG_DOMAIN, place.file, place.line, place.function, message);
  g_free (message);
}

void
test_check_json (TestPlace place, JsonNode *node, const char *key, const char *expected)
{
  g_autoptr (JsonNode) wanted = expected != NULL ? test_json ("%s", expected) : NULL;
  JsonNode *found = pb_json_lookup (node, key);

  if (!pb_json_equal (wanted, found))
    {
      g_autofree char *text = found != NULL ? pb_json_write_line (found) : g_strdup ("nothing");

      fail_at (place, g_strdup_printf ("“%s”: expected %s, but got %s", key,
                                       expected != NULL ? expected : "nothing", text));
    }
}

void
test_check_data (TestPlace place, const PbLevel *level, const char *key, const char *expected)
{
  g_autoptr (JsonNode) data = pb_level_dup_data (level);

  test_check_json (place, data, key, expected);
}

void
test_check_play (TestPlace place, PbLevel *level, const char *actions, const char *expected)
{
  g_autoptr (JsonNode) test = test_json ("{'actions': [%s], 'expect': {%s}}", actions, expected);
  char *difference = pb_test_run (level, test);

  if (difference != NULL)
    fail_at (place, difference);
}

void
test_check_contains (TestPlace place, const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    fail_at (place, g_strdup_printf ("expected “%s” in “%s”", part, text != NULL ? text : ""));
}

void
test_check_file (TestPlace place, const char *name, const char *expected)
{
  g_autofree char *path = test_temp_path (name);
  g_autofree char *text = test_read_file (path);

  if (!g_str_equal (text, expected))
    fail_at (place, g_strdup_printf ("expected “%s” in %s, not “%s”", expected, name, text));
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

void
test_check_folder (TestPlace place, const char *name, const char *expected)
{
  g_autofree char *path = test_temp_path (name);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *found = NULL;

  for (const char *file; (file = g_dir_read_name (folder)) != NULL;)
    g_ptr_array_add (names, g_strdup (file));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  found = g_strjoinv (" ", (char **) names->pdata);
  if (!g_str_equal (found, expected))
    fail_at (place, g_strdup_printf ("expected “%s” in “%s”, not “%s”", expected, name, found));
}
