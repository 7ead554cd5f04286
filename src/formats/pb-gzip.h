/* Bytes as text that takes little room: gzip, and then base64. */

#pragma once

#include <glib.h>

char *pb_gzip_encode (gconstpointer bytes, gsize length);
/* The UTF-8 text that @encoded holds. Fails if that is damaged, or longer than a file may be. */
char *pb_gzip_decode_text (const char *encoded, GError **error);
