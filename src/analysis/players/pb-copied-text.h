/* A tester's results as a text to copy: "playbench-results:", the file by pb_gzip_encode(), and
 * ":end". A mail or a chat may have wrapped and quoted it. */

#pragma once

#include <glib.h>

/* Whether one begins near the top of @text. */
gboolean pb_copied_text_is_in (const char *text);
/* Each that begins in @text, for pb_copied_text_unpack(). */
GStrv pb_copied_text_split (const char *text);
/* The text of the file. */
char *pb_copied_text_unpack (const char *part, GError **error);
