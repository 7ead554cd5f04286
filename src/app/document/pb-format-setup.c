#include "pb-format-setup.h"

#include "pb-error.h"
#include "pb-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

/* What is kept */

static char *
dup_record_path (const char *id)
{
  return g_strdup_printf ("%s/playbench/setups/%s.json", g_get_user_state_dir (), id);
}

static JsonNode *
list_answers (const PbGuess *guess)
{
  JsonNode *answers = pb_json_object ();

  for (guint i = 0; i < guess->questions->len; i++)
    {
      const PbQuestion *question = &g_array_index (guess->questions, PbQuestion, i);

      if (question->answer >= 0)
        pb_json_set (answers, question->id,
                     pb_json_string (question->choices[question->answer].value));
    }
  return answers;
}

static JsonNode *
make_record (const PbFormatSetup *setup, const PbGuess *guess)
{
  JsonNode *record = pb_json_object ();
  JsonNode *examples = pb_json_set (record, "examples", pb_json_array ());

  pb_json_set (record, "answers", list_answers (guess));
  for (guint i = 0; i < pb_examples_get_length (setup->examples); i++)
    {
      PbSource source = pb_examples_get_source (setup->examples, i);
      JsonNode *example = pb_json_add (examples, pb_json_object ());

      pb_json_set (example, "name", pb_json_string (source.name));
      pb_json_set (example, "text", pb_json_string (source.text));
    }
  return record;
}

/* The adapter works without it, so a failure only means that a later set-up begins afresh. */
static void
keep_record (const PbFormatSetup *setup, const PbGuess *guess, const char *id)
{
  g_autoptr (JsonNode) record = make_record (setup, guess);
  g_autofree char *text = pb_json_write (record);
  g_autofree char *path = dup_record_path (id);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0700);
  pb_file_write (path, text, strlen (text), NULL);
}

/* The earlier files have codes that the given ones lack, and must still open afterwards. @given
 * may be NULL. */
static PbExamples *
join_examples (JsonNode *earlier, const PbExamples *given)
{
  g_autoptr (GArray) files = g_array_new (FALSE, FALSE, sizeof (PbSourceFile));
  g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; given != NULL && i < pb_examples_get_length (given); i++)
    {
      PbSource source = pb_examples_get_source (given, i);

      g_hash_table_add (texts, (gpointer) source.text);
      g_array_append_val (files, ((PbSourceFile){ source.name, source.text }));
    }

  for (guint i = 0; i < pb_json_length (earlier); i++)
    {
      PbSourceFile file = { pb_json_text (pb_json_get (pb_json_at (earlier, i), "name")),
                            pb_json_text (pb_json_get (pb_json_at (earlier, i), "text")) };

      if (file.text != NULL && !g_hash_table_contains (texts, file.text))
        g_array_append_val (files, file);
    }
  return pb_examples_new ((const PbSourceFile *) files->data, files->len, NULL);
}

static void
recall_record (PbFormatSetup *setup)
{
  g_autofree char *path = dup_record_path (setup->earlier_id);
  g_autoptr (JsonNode) record = pb_file_read_json (path, NULL);

  if (record == NULL)
    return;

  pb_json_merge (setup->answers, pb_json_get (record, "answers"), NULL);
  setup->examples = join_examples (pb_json_get (record, "examples"), setup->given);
}

gboolean
pb_format_setup_is_kept (const char *id)
{
  g_autofree char *path = dup_record_path (id);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

void
pb_format_setup_forget (const char *id)
{
  g_autofree char *path = dup_record_path (id);

  g_unlink (path);
}

/* The set-up */

static const PbFormat *
find_own_format (const PbExamples *examples)
{
  g_autoptr (GPtrArray) own = pb_adapters_list_own ();

  for (guint i = 0; i < own->len; i++)
    {
      const PbFormat *format = ((PbAdapterFile *) own->pdata[i])->format;

      for (guint j = 0;
           format != NULL && format->read != NULL && j < pb_examples_get_length (examples); j++)
        {
          g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
          g_autoptr (GError) error = NULL;
          PbSource source = pb_examples_get_source (examples, j);

          source.format = format;
          source.remarks = remarks;
          source.error = &error;
          if (format->recognise (&source))
            return format;
        }
    }
  return NULL;
}

/* Whether a folder's @name says nothing of the game, as in "Assets/Resources/Levels". */
static gboolean
is_common_folder (const char *name)
{
  return g_regex_match_simple (
    "level|^[.\\d]|^(app|asset|board|config|content|data|json|main|map|public|"
    "puzzle|raw|re|resource|src|stage|static|streamingasset)s?$",
    name, G_REGEX_CASELESS, 0);
}

static gboolean
is_outside_projects (const char *folder)
{
  for (GUserDirectory kind = 0; kind < G_USER_N_DIRECTORIES; kind++)
    if (g_strcmp0 (folder, g_get_user_special_dir (kind)) == 0)
      return TRUE;
  return g_str_has_prefix (g_get_home_dir (), folder) || g_str_equal (folder, g_get_tmp_dir ());
}

/* The name of the project's folder that has @path, which is absolute or NULL. */
static char *
dup_project_name (const char *path)
{
  g_autofree char *name = NULL;
  g_autofree char *parent = NULL;

  if (path == NULL || is_outside_projects (path))
    return g_strdup (_ ("My Game"));

  name = g_filename_display_basename (path);
  if (g_file_test (path, G_FILE_TEST_IS_DIR) && !is_common_folder (name))
    return g_steal_pointer (&name);

  parent = g_path_get_dirname (path);
  return dup_project_name (g_str_equal (parent, path) ? NULL : parent);
}

static void
invent_title (PbFormatSetup *setup, const char *path)
{
  g_autofree char *name = dup_project_name (path);

  setup->title = g_strdup (name);
  for (int number = 2; pb_format_setup_has_taken_title (setup); number++)
    {
      g_free (setup->title);
      setup->title = g_strdup_printf ("%s %d", name, number);
    }
}

PbFormatSetup *
pb_format_setup_new (PbExamples *given, const char *path)
{
  PbFormatSetup *setup = g_new0 (PbFormatSetup, 1);
  const PbFormat *earlier = find_own_format (given);

  setup->answers = pb_json_object ();
  setup->given = pb_examples_ref (given);
  if (earlier != NULL)
    {
      setup->title = g_strdup (earlier->title);
      setup->earlier_id = g_strdup (earlier->id);
      recall_record (setup);
    }
  else
    invent_title (setup, path);

  if (setup->examples == NULL)
    setup->examples = pb_examples_ref (given);
  return setup;
}

PbFormatSetup *
pb_format_setup_new_revision (const PbFormat *format, GError **error)
{
  PbFormatSetup *setup = g_new0 (PbFormatSetup, 1);

  setup->title = g_strdup (format->title);
  setup->earlier_id = g_strdup (format->id);
  setup->answers = pb_json_object ();
  recall_record (setup);
  if (setup->examples == NULL || pb_examples_get_length (setup->examples) == 0)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                           _ ("The examples of this format are gone. Choose Set Up Format in the "
                              "main menu, and then its files."));
      pb_format_setup_free (setup);
      return NULL;
    }

  setup->given = pb_examples_ref (setup->examples);
  return setup;
}

PbFormatSetup *
pb_format_setup_copy (const PbFormatSetup *setup)
{
  PbFormatSetup copy = { g_strdup (setup->title), g_strdup (setup->earlier_id),
                         json_node_ref (setup->answers), pb_examples_ref (setup->given),
                         pb_examples_ref (setup->examples) };

  return g_memdup2 (&copy, sizeof copy);
}

void
pb_format_setup_free (PbFormatSetup *setup)
{
  g_free (setup->title);
  g_free (setup->earlier_id);
  json_node_unref (setup->answers);
  g_clear_pointer (&setup->given, pb_examples_unref);
  g_clear_pointer (&setup->examples, pb_examples_unref);
  g_free (setup);
}

void
pb_format_setup_answer (PbFormatSetup *setup, const char *question_id, const char *value)
{
  g_autoptr (JsonNode) before = setup->answers;

  /* Not pb_json_with(), since an id may have dots. */
  setup->answers = pb_json_object ();
  pb_json_set (setup->answers, question_id, pb_json_string (value));
  pb_json_merge (setup->answers, before, NULL);
}

void
pb_format_setup_confirm (PbFormatSetup *setup, const PbGuess *guess)
{
  json_node_unref (setup->answers);
  setup->answers = list_answers (guess);
}

void
pb_format_setup_set_title (PbFormatSetup *setup, const char *title)
{
  g_free (setup->title);
  setup->title = g_strstrip (g_strdup (title));
}

gboolean
pb_format_setup_has_taken_title (const PbFormatSetup *setup)
{
  g_autoptr (GPtrArray) own = pb_adapters_list_own ();

  for (guint i = 0; i < own->len; i++)
    {
      const PbFormat *format = ((PbAdapterFile *) own->pdata[i])->format;

      if (format != NULL && g_str_equal (format->title, setup->title)
          && g_strcmp0 (format->id, setup->earlier_id) != 0)
        return TRUE;
    }
  return FALSE;
}

const PbAdapterFile *
pb_format_setup_save (const PbFormatSetup *setup,
                      const PbGuess *guess,
                      gboolean replace,
                      GError **error)
{
  const PbAdapterFile *file = pb_adapters_save (guess->text, replace, error);

  if (file != NULL && file->format != NULL)
    keep_record (setup, guess, file->format->id);
  return file;
}
