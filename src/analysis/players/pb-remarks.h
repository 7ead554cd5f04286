/* What a reader says of the parts of one file that it skips. */

#pragma once

#include <glib.h>

/* Starts with its first two members set, and zeros. */
typedef struct
{
  GPtrArray *sentences;
  const char *name;
  guint n_skipped;

  /*< private >*/
  GPtrArray *missing;
} PbRemarks;

/* Appends "NAME: " and the sentence. */
void pb_remarks_add (PbRemarks *remarks, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* The same for a damaged part, of which only the first few are named. */
void pb_remarks_skip (PbRemarks *remarks, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Notes a level that the pack lacks. */
void pb_remarks_miss_level (PbRemarks *remarks, const char *id);
/* Appends what is said only in sum, and frees the rest. */
void pb_remarks_finish (PbRemarks *remarks);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PbRemarks, pb_remarks_finish)
