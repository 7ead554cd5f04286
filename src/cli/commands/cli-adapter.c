#include "cli.h"
#include "pb-adapter.h"
#include "pb-file.h"
#include "pb-guess.h"
#include "pb-text.h"

#define MAX_LISTED_CHOICES 40

static char *game_id;
static char **answer_options;

static const char *const state_names[] = {
  [PB_QUESTION_GUESSED] = "guessed",
  [PB_QUESTION_OPEN] = "open",
  [PB_QUESTION_ANSWERED] = "answered",
};

/* Prints its own error. An id may hold "=", and a choice does not. */
static JsonNode *
read_answers (void)
{
  g_autoptr (JsonNode) answers = pb_json_object ();

  for (char **option = answer_options; option != NULL && *option != NULL; option++)
    {
      const char *equals = strrchr (*option, '=');
      g_autofree char *id = equals != NULL ? g_strndup (*option, equals - *option) : NULL;

      if (id == NULL || !g_utf8_validate (*option, -1, NULL))
        {
          cli_fail (CLI_TROUBLE, _ ("--answer takes QUESTION=CHOICE, and not “%s”"), *option);
          return NULL;
        }
      pb_json_set (answers, id, pb_json_string (equals + 1));
    }
  return g_steal_pointer (&answers);
}

static char *
list_choices (const PbQuestion *question)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new ();

  for (guint i = 0; i < question->n_choices; i++)
    g_ptr_array_add (values, (gpointer) question->choices[i].value);
  return pb_text_join (values, MAX_LISTED_CHOICES);
}

/* A mistyped answer must not leave a guess in force. */
static CliStatus
check_answer (const PbGuess *guess, const char *id, const char *value)
{
  const PbQuestion *question = pb_guess_find_question (guess, id);
  g_autofree char *choices = NULL;

  if (question == NULL)
    return cli_fail (CLI_TROUBLE, _ ("there is no question “%s”"), id);
  if (question->answer >= 0 && g_str_equal (question->choices[question->answer].value, value))
    return CLI_OK;

  choices = list_choices (question);
  return cli_fail (CLI_TROUBLE, _ ("“%s” has no choice “%s”; its choices are %s"), id, value,
                   choices);
}

static void
print_question (const PbQuestion *question)
{
  g_autofree char *choices = list_choices (question);
  g_autofree char *title = question->subtitle != NULL
                             ? g_strdup_printf (_ ("%s (%s)"), question->title, question->subtitle)
                             : g_strdup (question->title);
  const char *answer = question->answer >= 0 ? question->choices[question->answer].label : "";

  if (question->state == PB_QUESTION_GUESSED)
    cli_print (_ ("Guessed: %s → %s [%s]"), title, answer, question->id);
  else if (question->state == PB_QUESTION_ANSWERED)
    cli_print (_ ("Answered: %s → %s [%s]"), title, answer, question->id);
  else
    {
      cli_print (_ ("Open: %s [%s]"), title, question->id);
      cli_print (_ ("  The choices are %s."), choices);
    }
}

static void
print_text (const PbGuess *guess)
{
  for (guint i = 0; i < guess->guesses->len; i++)
    cli_print (_ ("Guessed: %s"), (char *) guess->guesses->pdata[i]);
  for (int open = FALSE; open <= TRUE; open++)
    for (guint i = 0; i < guess->questions->len; i++)
      if ((g_array_index (guess->questions, PbQuestion, i).state == PB_QUESTION_OPEN) == open)
        print_question (&g_array_index (guess->questions, PbQuestion, i));
}

static JsonNode *
question_to_json (const PbQuestion *question)
{
  JsonNode *json = pb_json_object ();
  JsonNode *choices;

  pb_json_set (json, "id", pb_json_string (question->id));
  pb_json_set (json, "title", pb_json_string (question->title));
  pb_json_set (json, "state", pb_json_string (state_names[question->state]));
  pb_json_set (
    json, "answer",
    pb_json_string (question->answer >= 0 ? question->choices[question->answer].value : NULL));
  choices = pb_json_set (json, "choices", pb_json_array ());
  for (guint i = 0; i < question->n_choices; i++)
    pb_json_add (choices, pb_json_string (question->choices[i].value));
  return json;
}

static void
print_json (const PbGuess *guess, const PbImport *import)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  JsonNode *list;

  pb_json_set (result, "game", pb_json_string (guess->game->id));
  pb_json_set (result, "levels",
               pb_json_int (import != NULL ? pb_pack_get_length (import->pack) : 0));
  list = pb_json_set (result, "guesses", pb_json_array ());
  for (guint i = 0; i < guess->guesses->len; i++)
    pb_json_add (list, pb_json_string (guess->guesses->pdata[i]));
  list = pb_json_set (result, "questions", pb_json_array ());
  for (guint i = 0; i < guess->questions->len; i++)
    pb_json_add (list, question_to_json (&g_array_index (guess->questions, PbQuestion, i)));
  cli_print_json (result);
}

static CliStatus
write_draft (const CliCall *call, const PbGuess *guess, const PbExamples *examples)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PbImport) import = pb_guess_read_levels (pb_games, guess, examples, &error);
  g_autoptr (GBytes) bytes = g_bytes_new (guess->text, strlen (guess->text));
  PbOutput output = cli_get_output (call);

  if (cli_write (&output, bytes) != CLI_OK)
    return CLI_TROUBLE;

  if (call->json)
    print_json (guess, import);
  else
    print_text (guess);

  if (import == NULL)
    return cli_fail (CLI_FAILED, _ ("the draft in %s does not read the examples yet: %s"),
                     call->output, error->message);
  for (guint i = 0; i < import->remarks->len; i++)
    cli_note (_ ("note: %s"), (char *) import->remarks->pdata[i]);
  if (guess->n_open > 0)
    return cli_fail (CLI_FAILED,
                     g_dngettext (GETTEXT_PACKAGE,
                                  "%u question is open, and marked in %s; give --answer "
                                  "QUESTION=CHOICE, or edit the draft",
                                  "%u questions are open, and marked in %s; give --answer "
                                  "QUESTION=CHOICE for each, or edit the draft",
                                  guess->n_open),
                     guess->n_open, call->output);

  cli_note (g_dngettext (GETTEXT_PACKAGE, "The adapter reads %u level, and is in %s",
                         "The adapter reads %u levels, and is in %s",
                         pb_pack_get_length (import->pack)),
            pb_pack_get_length (import->pack), call->output);
  return CLI_OK;
}

static CliStatus
run (const CliCall *call)
{
  g_autofree char *title = pb_file_dup_stem (call->output);
  g_autofree char *id = pb_adapter_id_from_title (title);
  g_autoptr (JsonNode) answers = read_answers ();
  PbGuessRequest request = { .answers = answers, .id = id, .title = title };
  PbJsonMembers members = pb_json_members (answers);
  g_autoptr (PbExamples) examples = NULL;
  g_autoptr (PbGuess) guess = NULL;
  g_autoptr (GError) error = NULL;
  const char *question;
  JsonNode *value;

  if (answers == NULL || (game_id != NULL && (request.game = cli_find_game (game_id)) == NULL))
    return CLI_TROUBLE;
  if ((examples = pb_examples_read ((const char *const *) call->files, &error)) == NULL
      || (guess = pb_guess_new (pb_games, examples, &request, &error)) == NULL)
    return cli_fail (CLI_TROUBLE, "%s", error->message);

  while (pb_json_next (&members, &question, &value))
    if (check_answer (guess, question, pb_json_text (value)) != CLI_OK)
      return CLI_TROUBLE;
  return write_draft (call, guess, examples);
}

const CliCommand cli_adapter = {
  .name = "adapter",
  .usage = "FILE... [--game GAME] [--answer QUESTION=CHOICE]... -o OUT.lua",
  .summary = N_ ("Draft an adapter for your game’s level files from examples"),
  .options =
    (const GOptionEntry[]){
      { "game", 0, 0, G_OPTION_ARG_STRING, &game_id,
        N_ ("The game that the levels are for (default: a guess)"), "GAME" },
      { "answer", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &answer_options,
        N_ ("Answer an open question, or correct a guess"), "QUESTION=CHOICE" },
      { NULL },
    },
  .min_files = 1,
  .max_files = G_MAXINT,
  .reads_no_levels = TRUE,
  .needs_output = TRUE,
  .run = run,
};
