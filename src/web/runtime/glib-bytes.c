/* GBytes and base64, for layers' keys and the pictures in levels. */

#include <glib.h>
#include <string.h>

struct _GBytes
{
  gpointer data;
  gsize size;
  gboolean is_static;
};

GBytes *
g_bytes_new_take (gpointer data, gsize size)
{
  GBytes *bytes = g_atomic_rc_box_new (GBytes);

  *bytes = (GBytes){ .data = data, .size = size };
  return bytes;
}

GBytes *
g_bytes_new (gconstpointer data, gsize size)
{
  return g_bytes_new_take (g_memdup2 (data, size), size);
}

GBytes *
g_bytes_new_static (gconstpointer data, gsize size)
{
  GBytes *bytes = g_bytes_new_take ((gpointer) data, size);

  bytes->is_static = TRUE;
  return bytes;
}

static void
clear_bytes (gpointer bytes)
{
  if (!((GBytes *) bytes)->is_static)
    g_free (((GBytes *) bytes)->data);
}

void
g_bytes_unref (GBytes *bytes)
{
  if (bytes != NULL)
    g_atomic_rc_box_release_full (bytes, clear_bytes);
}

gconstpointer
g_bytes_get_data (GBytes *bytes, gsize *size)
{
  if (size != NULL)
    *size = bytes->size;
  return bytes->data;
}

gsize
g_bytes_get_size (GBytes *bytes)
{
  return bytes->size;
}

guint
g_bytes_hash (gconstpointer key)
{
  const GBytes *bytes = key;
  guint hash = 5381;

  for (gsize i = 0; i < bytes->size; i++)
    hash = 33 * hash + ((const signed char *) bytes->data)[i];
  return hash;
}

gboolean
g_bytes_equal (gconstpointer first, gconstpointer second)
{
  const GBytes *a = first;
  const GBytes *b = second;

  return a->size == b->size && (a->size == 0 || memcmp (a->data, b->data, a->size) == 0);
}

/* Other characters than digits and padding are skipped, and so is a last group of under four. */
guchar *
g_base64_decode (const char *text, gsize *length)
{
  static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  guchar *bytes = g_malloc0 (strlen (text) / 4 * 3 + 1);
  gboolean is_padding[4];
  guint32 group = 0;
  int n_digits = 0;

  for (*length = 0; *text != '\0'; text++)
    {
      const char *digit = strchr (digits, *text == '=' ? digits[0] : *text);

      if (digit == NULL)
        continue;

      group = group << 6 | (guint32) (digit - digits);
      is_padding[n_digits] = *text == '=';
      n_digits = (n_digits + 1) % 4;
      for (int i = 1; n_digits == 0 && i < 4; i++)
        if (i == 1 || !is_padding[i])
          bytes[(*length)++] = (guchar) (group >> (24 - 8 * i));
    }
  return bytes;
}
