#include "pb-copied-text.h"

#include "pb-error.h"
#include "pb-gzip.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define START "playbench-results:"
#define END ":end"
#define TOP_BYTES 100000

/* Leaves only the characters of base64 and of the two marks, without the padding. */
static char *
squeeze (const char *text, gsize max_length)
{
  GString *kept = g_string_new (NULL);

  for (; *text != '\0' && kept->len < max_length; text++)
    if (g_ascii_isalnum (*text) || strchr ("+/:-", *text) != NULL)
      g_string_append_c (kept, *text);
  return g_string_free (kept, FALSE);
}

gboolean
pb_copied_text_is_in (const char *text)
{
  g_autofree char *top = squeeze (text, TOP_BYTES);

  return strstr (top, START) != NULL;
}

GStrv
pb_copied_text_split (const char *text)
{
  g_autofree char *kept = squeeze (text, G_MAXSIZE);
  g_auto (GStrv) parts = g_strsplit (kept, START, -1);

  /* The first part is what comes before any of them. */
  return g_strdupv (parts[0] != NULL ? parts + 1 : parts);
}

char *
pb_copied_text_unpack (const char *part, GError **error)
{
  gsize length = strcspn (part, ":");
  g_autoptr (GString) encoded = NULL;

  if (!g_str_has_prefix (part + length, END))
    {
      g_set_error (error, PB_ERROR, PB_ERROR_SYNTAX, _ ("it is cut off; a whole one ends in “%s”"),
                   END);
      return NULL;
    }

  encoded = g_string_new_len (part, (gssize) length);
  while (encoded->len % 4 != 0)
    g_string_append_c (encoded, '=');
  return pb_gzip_decode_text (encoded->str, error);
}
