/* Learns a level format from example files, and drafts its adapter. The work is in lua/guess.
 *
 * A guess is made anew from all the answers so far. Everything here blocks, and heeds
 * pb_progress_watch().
 */

#pragma once

#include "pb-import.h"

/* The example files: immutable and reference-counted. */
typedef struct _PbExamples PbExamples;

/* @paths, which ends with NULL, names files and folders. A folder's files that are no text, or are
 * of another kind than most, are left out. */
PbExamples *pb_examples_read (const char *const *paths, GError **error);
PbExamples *pb_examples_new (const PbSourceFile *files, guint n_files, GError **error);
PbExamples *pb_examples_new_for_text (const char *text, GError **error);
PbExamples *pb_examples_ref (PbExamples *examples);
void pb_examples_unref (PbExamples *examples);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbExamples, pb_examples_unref)

guint pb_examples_get_length (const PbExamples *examples);
/* It has only a name, a text and JSON, which @examples owns. */
PbSource pb_examples_get_source (const PbExamples *examples, guint index);

typedef enum
{
  PB_SECTION_LAYOUT,
  PB_SECTION_CELLS,
  PB_SECTION_NUMBERS,
  PB_SECTION_GOALS,
  PB_SECTION_RULES,
  PB_N_SECTIONS,
} PbSection;

typedef enum
{
  PB_QUESTION_GUESSED,
  PB_QUESTION_OPEN, /* the files do not settle it */
  PB_QUESTION_ANSWERED,
} PbQuestionState;

typedef struct
{
  const char *value;
  const char *label;
  JsonNode *picture; /* the data of a tiny level that shows it, or NULL */
} PbQuestionChoice;

/* Its texts are translated, and may hold the files' own. */
typedef struct
{
  const char *id;
  PbSection section;
  const char *title;
  const char *subtitle; /* may be NULL */
  PbQuestionChoice *choices;
  guint n_choices;
  int answer; /* the choice in force, or -1; for an open question it only serves the picture */
  PbQuestionState state;
} PbQuestion;

typedef struct
{
  const PbGame *game;
  const char *text;   /* the adapter */
  GPtrArray *guesses; /* translated sentences on what was settled without a question */
  GArray *questions;  /* PbQuestion */
  guint n_open;
  JsonNode *json; /* which holds the texts */
} PbGuess;

/* What the designer has said so far. */
typedef struct
{
  const PbGame *game; /* NULL to guess it, which adds the question "game" */
  JsonNode *answers;  /* an object of choices' values by their questions' ids, or NULL */
  const char *id;
  const char *title;
} PbGuessRequest;

/* @games ends with NULL, and is static. */
PbGuess *pb_guess_new (const PbGame *const *games,
                       const PbExamples *examples,
                       const PbGuessRequest *request,
                       GError **error);
void pb_guess_free (PbGuess *guess);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbGuess, pb_guess_free)

/* NULL if it asks none with @id. */
const PbQuestion *pb_guess_find_question (const PbGuess *guess, const char *id);

/* The levels as the guess's adapter opens them. It fails at the first file that it cannot read, and
 * leaves out, with a remark, those that it does not recognise. The format in the result is NULL. */
PbImport *pb_guess_read_levels (const PbGame *const *games,
                                const PbGuess *guess,
                                const PbExamples *examples,
                                GError **error);
