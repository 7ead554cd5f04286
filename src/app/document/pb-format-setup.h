/* A format that is being set up: its examples and the designer's answers.
 *
 * Both are kept beside the saved adapter, so that a later set-up can go on from them.
 */

#pragma once

#include "pb-adapters.h"
#include "pb-guess.h"

typedef struct
{
  char *title;
  char *earlier_id;     /* of the user's adapter that this one is to replace, or NULL */
  JsonNode *answers;    /* as in PbGuessRequest; never changed, only replaced */
  PbExamples *given;    /* the files that are to be opened */
  PbExamples *examples; /* those and the earlier set-up's */
} PbFormatSetup;

/* If one of the user's adapters recognises a file of @given, it goes on from that one. If not,
 * the title comes from @path, which is one of theirs or NULL. It blocks. */
PbFormatSetup *pb_format_setup_new (PbExamples *given, const char *path);
/* Goes on from what is kept for the user's @format, whose examples count as given. It blocks. */
PbFormatSetup *pb_format_setup_new_revision (const PbFormat *format, GError **error);
PbFormatSetup *pb_format_setup_copy (const PbFormatSetup *setup);
void pb_format_setup_free (PbFormatSetup *setup);

void pb_format_setup_answer (PbFormatSetup *setup, const char *question_id, const char *value);
/* Makes all that is in force in @guess the answers. */
void pb_format_setup_confirm (PbFormatSetup *setup, const PbGuess *guess);
void pb_format_setup_set_title (PbFormatSetup *setup, const char *title);
/* Whether another of the user's formats has the title. */
gboolean pb_format_setup_has_taken_title (const PbFormatSetup *setup);

/* pb_adapters_save() for the adapter of @guess, whose guesses count as answers from now on. */
const PbAdapterFile *pb_format_setup_save (const PbFormatSetup *setup,
                                           const PbGuess *guess,
                                           gboolean replace,
                                           GError **error);
gboolean pb_format_setup_is_kept (const char *id);
/* Drops what is kept of the set-up of the adapter with @id. */
void pb_format_setup_forget (const char *id);
