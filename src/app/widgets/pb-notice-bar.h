/* A message across the top of a window, which stays until its cause is gone or it is closed.
 *
 * "dismissed" tells that the user has closed it.
 */

#pragma once

#include <adwaita.h>

#define PB_TYPE_NOTICE_BAR (pb_notice_bar_get_type ())
G_DECLARE_FINAL_TYPE (PbNoticeBar, pb_notice_bar, PB, NOTICE_BAR, AdwBin)

/* Shows plain text, with no buttons yet. */
void pb_notice_bar_show (PbNoticeBar *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Adds those of the strings @lines that are not shown yet. */
void pb_notice_bar_add_lines (PbNoticeBar *self, const GPtrArray *lines);
/* @label has a mnemonic. */
void pb_notice_bar_add_button (PbNoticeBar *self, const char *label, const char *action);
void pb_notice_bar_hide (PbNoticeBar *self);
