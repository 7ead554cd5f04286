#include "pb-data-url.h"

#include <string.h>

#define BASE64_MARK ";base64,"
#define PNG_SIZE_AT 16

GBytes *
pb_data_url_decode (const char *url)
{
  const char *mark = g_str_has_prefix (url, "data:") ? strstr (url, BASE64_MARK) : NULL;
  guchar *bytes;
  gsize length;

  if (mark == NULL)
    return NULL;

  bytes = g_base64_decode (mark + strlen (BASE64_MARK), &length);
  return g_bytes_new_take (bytes, length);
}

static guint32
read_number (const guchar *bytes, int n_bytes)
{
  guint32 number = 0;

  for (int i = 0; i < n_bytes; i++)
    number = number << 8 | bytes[i];
  return number;
}

static PbPictureFlaw
judge (const guchar *bytes, gsize length, guint32 side, const char *end_mark)
{
  if (side > PB_MAX_PICTURE_SIDE)
    return PB_PICTURE_TOO_LARGE;

  for (gsize end = length; end >= strlen (end_mark); end--)
    if (memcmp (bytes + end - strlen (end_mark), end_mark, strlen (end_mark)) == 0)
      return PB_PICTURE_SOUND;
  return PB_PICTURE_CUT_OFF;
}

/* Segments lead up to the start of a frame, which has the size. */
static PbPictureFlaw
judge_jpeg (const guchar *bytes, gsize length)
{
  for (gsize at = 2; at + 9 <= length;)
    if (bytes[at + 1] == 0xff) /* padding */
      at++;
    else if (bytes[at + 1] >= 0xc0 && bytes[at + 1] <= 0xcb && bytes[at + 1] != 0xc4)
      return judge (bytes + at, length - at,
                    MAX (read_number (bytes + at + 5, 2), read_number (bytes + at + 7, 2)),
                    "\xff\xd9");
    else
      at += 2 + read_number (bytes + at + 2, 2);
  return PB_PICTURE_CUT_OFF;
}

PbPictureFlaw
pb_picture_find_flaw (const guchar *bytes, gsize length)
{
  if (length >= PNG_SIZE_AT + 8 && memcmp (bytes, "\x89PNG", 4) == 0)
    return judge (
      bytes, length,
      MAX (read_number (bytes + PNG_SIZE_AT, 4), read_number (bytes + PNG_SIZE_AT + 4, 4)), "IEND");
  if (length >= 2 && memcmp (bytes, "\xff\xd8", 2) == 0)
    return judge_jpeg (bytes, length);
  return PB_PICTURE_UNKNOWN;
}

PbPictureFlaw
pb_data_url_find_flaw (const char *url)
{
  g_autoptr (GBytes) data = pb_data_url_decode (url);

  if (data == NULL)
    return PB_PICTURE_UNKNOWN;
  return pb_picture_find_flaw (g_bytes_get_data (data, NULL), g_bytes_get_size (data));
}
