/* A row of a boxed list with a mark and text that follows every edit. It looks like an
 * AdwActionRow, which takes some ten times as long to lay new text out. */

#pragma once

#include <adwaita.h>

#define PB_TYPE_MESSAGE_ROW (pb_message_row_get_type ())
G_DECLARE_FINAL_TYPE (PbMessageRow, pb_message_row, PB, MESSAGE_ROW, GtkListBoxRow)

PbMessageRow *pb_message_row_new (void);
GtkImage *pb_message_row_get_mark (PbMessageRow *self);
gboolean pb_message_row_has_subtitle (PbMessageRow *self);
/* Both are plain text. @subtitle may be NULL. */
void pb_message_row_set_text (PbMessageRow *self, const char *title, const char *subtitle);
void pb_message_row_add_suffix (PbMessageRow *self, GtkWidget *widget);
