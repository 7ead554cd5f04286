/* One question of a guess, with its answer and how sure that is. For a scrolled window.
 *
 * An answer activates "dialog.answer" with the question's id and the choice's value.
 */

#pragma once

#include "pb-guess.h"

#include <gtk/gtk.h>

#define PB_TYPE_QUESTION_ROW (pb_question_row_get_type ())
G_DECLARE_FINAL_TYPE (PbQuestionRow, pb_question_row, PB, QUESTION_ROW, GtkListBoxRow)

/* @question, whose pictures are levels of @game, must live until the next has been set. */
void
pb_question_row_set_question (PbQuestionRow *self, const PbGame *game, const PbQuestion *question);
const PbQuestion *pb_question_row_get_question (PbQuestionRow *self);
/* Whether it still waits for an answer, which the next guess may not have taken in yet. */
gboolean pb_question_row_is_open (PbQuestionRow *self);
/* Focuses the button that confirms a suggestion, or else the one that shows the choices. */
void pb_question_row_focus_to_answer (PbQuestionRow *self);
