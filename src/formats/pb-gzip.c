#include "pb-gzip.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-limits.h"
#include "pb-text.h"

#include <gio/gio.h>
#include <glib/gi18n-lib.h>

#define CHUNK_BYTES 16384

static GByteArray *
convert (GConverter *converter, const guint8 *bytes, gsize length, gsize max_length)
{
  g_autoptr (GByteArray) output = g_byte_array_new ();
  GConverterResult result;

  do
    {
      guint8 chunk[CHUNK_BYTES];
      gsize n_read;
      gsize n_written;

      result = g_converter_convert (converter, bytes, length, chunk, sizeof chunk,
                                    G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
      if (result == G_CONVERTER_ERROR)
        return NULL;

      g_byte_array_append (output, chunk, n_written);
      bytes += n_read;
      length -= n_read;
    }
  while (result != G_CONVERTER_FINISHED && output->len <= max_length);
  return g_steal_pointer (&output);
}

char *
pb_gzip_encode (gconstpointer bytes, gsize length)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GByteArray) packed = convert (G_CONVERTER (gzip), bytes, length, G_MAXSIZE);

  return g_base64_encode (packed->data, packed->len);
}

char *
pb_gzip_decode_text (const char *encoded, GError **error)
{
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  gsize length;
  g_autofree guint8 *packed = g_base64_decode (encoded, &length);
  g_autoptr (GByteArray) bytes = convert (G_CONVERTER (gzip), packed, length, PB_MAX_FILE_BYTES);

  if (bytes == NULL || bytes->len == 0)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_SYNTAX,
                           _ ("it cannot be unpacked; a part of it is missing or changed"));
      return NULL;
    }
  return pb_file_check_size (bytes->len, error)
           ? pb_text_decode ((const char *) bytes->data, bytes->len, error)
           : NULL;
}
