#include "pb-guess.h"

#include "pb-adapter.h"
#include "pb-error.h"
#include "pb-file.h"
#include "pb-host.h"
#include "pb-import-private.h"
#include "pb-limits.h"
#include "pb-lua-json.h"
#include "pb-progress.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* The guess tries many readings, so it may take as many steps as this many adapters. */
#define PATIENCE 20

/* Examples */

typedef struct
{
  char *name;
  char *text;
  JsonNode *tree;
} Example;

struct _PbExamples
{
  GArray *files; /* Example */
  gsize n_bytes;
};

static void
example_clear (gpointer data)
{
  Example *example = data;

  g_free (example->name);
  g_free (example->text);
  g_clear_pointer (&example->tree, json_node_unref);
}

static PbExamples *
examples_new (void)
{
  PbExamples *examples = g_atomic_rc_box_new0 (PbExamples);

  examples->files = g_array_new (FALSE, FALSE, sizeof (Example));
  g_array_set_clear_func (examples->files, example_clear);
  return examples;
}

static void
examples_clear (gpointer data)
{
  g_array_unref (((PbExamples *) data)->files);
}

PbExamples *
pb_examples_ref (PbExamples *examples)
{
  return g_atomic_rc_box_acquire (examples);
}

void
pb_examples_unref (PbExamples *examples)
{
  g_atomic_rc_box_release_full (examples, examples_clear);
}

guint
pb_examples_get_length (const PbExamples *examples)
{
  return examples->files->len;
}

PbSource
pb_examples_get_source (const PbExamples *examples, guint index)
{
  const Example *example = &g_array_index (examples->files, Example, index);

  return (PbSource){ .name = example->name, .text = example->text, .json = example->tree };
}

static char *
dup_extension (const char *path)
{
  const char *dot = strrchr (path, '.');

  return g_ascii_strdown (dot != NULL && strchr (dot, '/') == NULL ? dot : "", -1);
}

/* A broken JSON file must not pass for a text in some other format. */
static gboolean
is_meant_as_json (const char *name, const char *text)
{
  g_autofree char *extension = dup_extension (name != NULL ? name : "");

  return g_str_equal (extension, ".json") || text[strspn (text, " \t\r\n")] == '{';
}

static gboolean
add_text (PbExamples *examples, const char *name, const char *text, GError **error)
{
  GError *failure = NULL;
  Example example = { .tree = pb_host_parse_text (text, &failure) };

  if (failure == NULL && example.tree == NULL && is_meant_as_json (name, text))
    pb_json_validate (text, &failure);
  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return FALSE;
    }

  example.name = g_strdup (name);
  example.text = g_strdup (text);
  g_array_append_val (examples->files, example);
  examples->n_bytes += strlen (text);
  if (examples->n_bytes <= PB_MAX_FILE_BYTES)
    return pb_pack_check_length (examples->files->len, error);

  g_set_error (error, PB_ERROR, PB_ERROR_LIMIT,
               _ ("the examples are larger than %d MiB together; fewer will do"), PB_MAX_FILE_MIB);
  return FALSE;
}

static gboolean
add_file (PbExamples *examples, const char *path, GError **error)
{
  g_autofree char *text = pb_file_read_text (path, error);
  g_autofree char *name = g_filename_display_basename (path);

  if (text == NULL || !pb_progress_report (0, error))
    return FALSE;
  if (add_text (examples, name, text, error))
    return TRUE;

  pb_file_prefix_error (error, path);
  return FALSE;
}

/* Unity keeps a .meta beside every file, and a game its pictures beside its levels. */
static gboolean
may_hold_levels (const char *path, const char *extension)
{
  static const char *const others[] = { ".import", ".jpg", ".lua", ".md", ".meta", ".png", NULL };

  return !g_strv_contains (others, extension) && g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

static char *
find_commonest_extension (const GPtrArray *paths)
{
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  char *commonest = NULL;
  guint most = 0;

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *extension = dup_extension (paths->pdata[i]);
      guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, extension)) + 1;

      if (!may_hold_levels (paths->pdata[i], extension))
        continue;

      g_hash_table_insert (counts, g_strdup (extension), GUINT_TO_POINTER (count));
      if (count > most)
        {
          most = count;
          g_free (commonest);
          commonest = g_steal_pointer (&extension);
        }
    }
  return commonest;
}

static gboolean
add_folder (PbExamples *examples, const char *folder, GError **error)
{
  g_autoptr (GPtrArray) paths = pb_file_list_folder (folder, error);
  g_autofree char *commonest = paths != NULL ? find_commonest_extension (paths) : NULL;

  if (paths != NULL && commonest == NULL)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_FORMAT, _ ("the folder holds no levels"));
      pb_file_prefix_error (error, folder);
    }

  for (guint i = 0; commonest != NULL && i < paths->len; i++)
    {
      g_autofree char *extension = dup_extension (paths->pdata[i]);

      if (g_str_equal (extension, commonest) && may_hold_levels (paths->pdata[i], extension)
          && !add_file (examples, paths->pdata[i], error))
        return FALSE;
    }
  return commonest != NULL;
}

PbExamples *
pb_examples_read (const char *const *paths, GError **error)
{
  g_autoptr (PbExamples) examples = examples_new ();

  for (; *paths != NULL; paths++)
    if (g_file_test (*paths, G_FILE_TEST_IS_DIR) ? !add_folder (examples, *paths, error)
                                                 : !add_file (examples, *paths, error))
      return NULL;
  return g_steal_pointer (&examples);
}

PbExamples *
pb_examples_new (const PbSourceFile *files, guint n_files, GError **error)
{
  g_autoptr (PbExamples) examples = examples_new ();

  for (guint i = 0; i < n_files; i++)
    if (!add_text (examples, files[i].name, files[i].text, error))
      return NULL;
  return g_steal_pointer (&examples);
}

PbExamples *
pb_examples_new_for_text (const char *text, GError **error)
{
  return pb_examples_new (&(PbSourceFile){ .text = text }, 1, error);
}

/* The guess */

typedef struct
{
  const PbGame *const *games;
  const PbExamples *examples;
  const PbGuessRequest *request;
  JsonNode *result;
} Guessing;

static void
call_guess (lua_State *lua, gpointer data)
{
  Guessing *guessing = data;
  const PbGuessRequest *request = guessing->request;
  const GArray *files = guessing->examples->files;

  pb_host_open (lua, guessing->games);
  pb_sandbox_require (lua, "guess");

  lua_createtable (lua, (int) files->len, 0);
  for (guint i = 0; i < files->len; i++)
    {
      const Example *example = &g_array_index (files, Example, i);

      pb_host_push_file (lua, (PbSourceFile){ example->name, example->text }, example->tree);
      lua_rawseti (lua, -2, i + 1);
    }
  lua_pushstring (lua, request->game != NULL ? request->game->id : NULL);
  pb_lua_take_json (lua, request->answers != NULL ? json_node_ref (request->answers)
                                                  : pb_json_object ());
  lua_newtable (lua);
  lua_pushstring (lua, request->id);
  lua_setfield (lua, -2, "id");
  lua_pushstring (lua, request->title);
  lua_setfield (lua, -2, "title");

  pb_sandbox_call (lua, 4);
  guessing->result = pb_lua_check_json (lua, -1, NULL);
}

static void
question_clear (gpointer data)
{
  g_free (((PbQuestion *) data)->choices);
}

static PbQuestion
read_question (const PbReader *reader)
{
  static const PbChoice sections[] = { { "layout" }, { "cells" }, { "numbers" },
                                       { "goals" },  { "rules" }, { NULL } };
  static const PbChoice states[] = { { "guessed" }, { "open" }, { "answered" }, { NULL } };
  PbReader choices = pb_reader_member (reader, "choices");
  const char *answer = pb_json_text (pb_json_get (reader->node, "answer"));
  PbQuestion question = {
    .id = pb_reader_string (reader, "id"),
    .section = (PbSection) pb_reader_choice (reader, "section", sections),
    .title = pb_reader_string (reader, "title"),
    .subtitle = pb_json_text (pb_json_get (reader->node, "subtitle")),
    .answer = -1,
    .state = (PbQuestionState) pb_reader_choice (reader, "state", states),
  };

  question.n_choices = pb_reader_length (&choices);
  question.choices = g_new (PbQuestionChoice, question.n_choices);
  for (guint i = 0; i < question.n_choices; i++)
    {
      PbReader choice = pb_reader_element (&choices, i);

      question.choices[i] = (PbQuestionChoice){ pb_reader_string (&choice, "value"),
                                                pb_reader_string (&choice, "label"),
                                                pb_json_get (choice.node, "picture") };
      if (g_strcmp0 (question.choices[i].value, answer) == 0)
        question.answer = (int) i;
    }
  return question;
}

/* Takes @json. */
static PbGuess *
read_guess (const PbGame *const *games, JsonNode *json, GError **error)
{
  g_autoptr (PbGuess) guess = g_new0 (PbGuess, 1);
  GError *failure = NULL;
  PbReader root = pb_reader_root (json, &failure);
  PbReader guesses = pb_reader_member (&root, "guesses");
  PbReader questions = pb_reader_member (&root, "questions");

  guess->json = json;
  guess->game = pb_games_find (games, pb_reader_string (&root, "game"));
  guess->text = pb_reader_string (&root, "text");

  guess->guesses = g_ptr_array_new ();
  for (guint i = 0; i < pb_reader_length (&guesses); i++)
    g_ptr_array_add (guess->guesses, (gpointer) pb_json_text (pb_json_at (guesses.node, i)));

  guess->questions = g_array_new (FALSE, FALSE, sizeof (PbQuestion));
  g_array_set_clear_func (guess->questions, question_clear);
  for (guint i = 0; i < pb_reader_length (&questions); i++)
    {
      PbReader element = pb_reader_element (&questions, i);
      PbQuestion question = read_question (&element);

      g_array_append_val (guess->questions, question);
      guess->n_open += question.state == PB_QUESTION_OPEN;
    }

  if (failure == NULL)
    return g_steal_pointer (&guess);
  g_propagate_error (error, failure);
  return NULL;
}

PbGuess *
pb_guess_new (const PbGame *const *games,
              const PbExamples *examples,
              const PbGuessRequest *request,
              GError **error)
{
  g_autoptr (PbSandbox) sandbox = pb_sandbox_new (_ ("the format could not be guessed"), PATIENCE);
  Guessing guessing = { games, examples, request };

  if (!pb_sandbox_run (sandbox, call_guess, &guessing, NULL, error))
    return NULL;
  return read_guess (games, guessing.result, error);
}

const PbQuestion *
pb_guess_find_question (const PbGuess *guess, const char *id)
{
  for (guint i = 0; i < guess->questions->len; i++)
    if (g_str_equal (g_array_index (guess->questions, PbQuestion, i).id, id))
      return &g_array_index (guess->questions, PbQuestion, i);
  return NULL;
}

void
pb_guess_free (PbGuess *guess)
{
  g_ptr_array_unref (guess->guesses);
  g_array_unref (guess->questions);
  json_node_unref (guess->json);
  g_free (guess);
}

/* Its levels */

static gboolean
read_example (const PbFormat *format,
              const Example *example,
              GPtrArray *levels,
              GPtrArray *remarks,
              GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (PbImport) part = NULL;
  PbSource source = { format,        example->name, example->text,
                      example->tree, remarks,       .error = &failure };

  if (format->recognise (&source))
    part = pb_import_as (format->game, format, (PbSourceFile){ example->name, example->text },
                         &failure);
  else if (failure == NULL && example->name != NULL)
    g_ptr_array_add (
      remarks, g_strdup_printf (_ ("“%s” holds no level that Playbench reads, and was left out."),
                                example->name));

  if (failure != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      if (example->name != NULL)
        pb_file_prefix_error (error, example->name);
      return FALSE;
    }

  for (guint i = 0; part != NULL && i < pb_pack_get_length (part->pack); i++)
    g_ptr_array_add (levels, pb_level_ref (pb_pack_get_level (part->pack, i)));
  for (guint i = 0; part != NULL && i < part->remarks->len; i++)
    pb_text_add_once (remarks, g_strdup (part->remarks->pdata[i]));
  return pb_pack_check_length (levels->len, error);
}

PbImport *
pb_guess_read_levels (const PbGame *const *games,
                      const PbGuess *guess,
                      const PbExamples *examples,
                      GError **error)
{
  g_autoptr (PbAdapter) adapter = pb_adapter_new (games, _ ("the adapter"), guess->text,
                                                  PB_ADAPTER_CHOSEN, error);
  g_autoptr (PbImport) import = pb_import_new ();
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  g_autoptr (PbPack) empty = pb_pack_new (guess->game);

  if (adapter == NULL)
    return NULL;

  for (guint i = 0; i < examples->files->len; i++)
    if (!read_example (pb_adapter_get_format (adapter),
                       &g_array_index (examples->files, Example, i), levels, import->remarks,
                       error))
      return NULL;

  if (levels->len == 0)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_FORMAT,
                           _ ("the adapter recognises none of the files"));
      return NULL;
    }

  import->pack = pb_import_fill_pack (empty, levels, import->remarks);
  return g_steal_pointer (&import);
}
