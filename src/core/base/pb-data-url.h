/* Pictures as data: URLs, as far as they can be judged without a decoder. */

#pragma once

#include <glib.h>

#define PB_MAX_PICTURE_SIDE 8192

typedef enum
{
  PB_PICTURE_SOUND,
  PB_PICTURE_UNKNOWN, /* no PNG or JPEG in base64 */
  PB_PICTURE_CUT_OFF,
  PB_PICTURE_TOO_LARGE,
} PbPictureFlaw;

/* NULL unless @url holds its data in base64. */
GBytes *pb_data_url_decode (const char *url);
PbPictureFlaw pb_data_url_find_flaw (const char *url);
/* The same for the bytes of a picture file. */
PbPictureFlaw pb_picture_find_flaw (const guchar *bytes, gsize length);
