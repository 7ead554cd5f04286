/* Drops files on the window, and answers the questions of Set Up Format. */

#pragma once

#include "driver.h"

#include "pb-adapters.h"
#include "pb-question-row.h"
#include "pb-thumbnail.h"

#include <glib/gstdio.h>
#include <string.h>

/* A match-3 format that nothing in Playbench knows, in two manners of spacing. */
#define STAGE_1                                                                                    \
  "{\n\t\"stageNo\": 1,\n\t\"backdrop\": \"reef\",\n\t\"turns\": 12,\n\t\"hint\": null,\n"         \
  "\t\"layout\": [\n\t\t[0, 3, 3, 3, 0],\n\t\t[3, 3, 3, 3, 3],\n\t\t[3, 8, 3, 8, 3],\n"            \
  "\t\t[3, 3, 3, 3, 3]\n\t],\n\t\"dialogue\": []\n}\n"
#define STAGE_2(turns, cell)                                                                       \
  "{\"stageNo\":2,\"backdrop\":\"caf\\u00e9\",\"turns\":" turns ",\"hint\":null,\"layout\":"       \
  "[[3,3,3,3],[3," cell ",3,3],[8,3,3,8],[3,3,3,3]],\"dialogue\":[]}"

char *setup_dup_adapter_path (const char *name);
void setup_write_adapter (const char *name, const char *text);
GPtrArray *setup_list_adapters (void);
guint setup_count_adapters (void);
void setup_finish (void);
/* Hands the window's drop target the files at @paths, which ends with NULL. */
void setup_drop (const char *const *paths);
void setup_drop_text_as (const char *name, const char *text);
void setup_drop_case (const char *name);
void setup_wait_for_questions (void);
void setup_take_offer (void);
void setup_wait_for_levels (void);
/* The row of the question with @id, or for NULL the first that is open. NULL if there is none. */
PbQuestionRow *setup_find_row (const char *id);
/* Whether the latest guess has taken the answer in. */
gboolean setup_is_answered (const char *id, const char *value);
GtkWidget *setup_find_choice (PbQuestionRow *row, const char *value);
void setup_scroll_to (GtkWidget *widget);
void setup_answer (const char *id, const char *value);
/* NULL unless the focus is on an open question. */
const PbQuestion *setup_find_focused_question (void);
/* Confirms what is suggested for each open question, with the keys. */
void setup_confirm_the_rest (void);
void setup_import (void);
void setup_answer_for_stages (void);
void setup_make_folder (const char *name);
/* Sets the format of the stages up from the folder "levels", and leaves that open. */
void setup_stages (const char *folder);
void setup_assert_nothing_came_of_it (void);
