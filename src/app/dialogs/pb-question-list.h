/* The questions of a guess by section, and what it took without asking. For a scrolled window.
 *
 * It activates "dialog.locate" with the id of the question that the pointer or the focus has come
 * to.
 */

#pragma once

#include "pb-guess.h"

#include <gtk/gtk.h>

#define PB_TYPE_QUESTION_LIST (pb_question_list_get_type ())
G_DECLARE_FINAL_TYPE (PbQuestionList, pb_question_list, PB, QUESTION_LIST, GtkBox)

/* A question that was there before keeps its row, its focus and its place on the screen. The guess
 * before must live until this returns. @remarks, which may be NULL, are those of its reading. */
void
pb_question_list_set_guess (PbQuestionList *self, const PbGuess *guess, const GPtrArray *remarks);
guint pb_question_list_count_open (PbQuestionList *self);
/* Focuses the next open question after the one that had the focus last. */
void pb_question_list_focus_next_open (PbQuestionList *self);
