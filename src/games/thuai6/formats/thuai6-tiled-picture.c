/* Formats are part of the rules, which do not link Cairo, so the PNG is put together here. */

#include "thuai6-tiled-picture.h"

#include <gio/gio.h>

#define ART_SIDE 8
#define PIXELS_PER_DOT (THUAI6_TILE_PIXELS / ART_SIDE)
#define PNG_COLOR_TYPE_RGB 2
#define PNG_FILTER_NONE 0
#define LAND_RGB 0xe9e2cf

/* clang-format off */
static const char *const art[] = {
  "........ ........ ........ ........ ........ ........ ...#.... ........",
  "........ ..####.. ...##... ..####.. ..####.. .######. ...#.... .#...#..",
  "........ ..#..#.. ..###... .....#.. .....#.. .######. ...#.... .#.#.#..",
  "........ ..#..#.. ...##... ..####.. ...###.. ...##... ######## ..##....",
  "........ ..#..#.. ...##... ..#..... .....#.. ...##... .......# ......#.",
  "........ ..#..#.. ...##... ..#..... .....#.. ...##... .......# ..#.#.#.",
  "........ ..####.. ..####.. ..####.. ..####.. ...##... .......# ...###..",
  "........ ........ ........ ........ ........ ........ ######## ........",

  "........ ........ ........ ######## ........ ........ ........ ........",
  "....##.. .######. .##..##. #..##..# ..####.. ..####.. ..####.. .######.",
  "...##... .#.##.#. .#....#. #..##..# .....#.. ..#..... ..#..... .######.",
  "..####.. .#.##.#. ...##... ######## ...###.. ..####.. ..####.. ...##...",
  "....##.. .######. ...##... ######## .....#.. .....#.. ..#..#.. .##..##.",
  "...##... .#.##.#. .#....#. #..##..# .....#.. .....#.. ..#..#.. .######.",
  "...#.... .#.##.#. .##..##. #..##..# ..####.. ..####.. ..####.. .######.",
  "........ ........ ........ ######## ........ ........ ........ ........",
};
/* clang-format on */

/* Of the "." and of the "#" in the art. */
static const guint32 colors[THUAI6_N_CODES][2] = {
  [THUAI6_LAND] = { LAND_RGB, LAND_RGB },
  [THUAI6_SPAWN + 0] = { 0x1c71d8, 0xffffff },
  [THUAI6_SPAWN + 1] = { 0x1c71d8, 0xffffff },
  [THUAI6_SPAWN + 2] = { 0x1c71d8, 0xffffff },
  [THUAI6_SPAWN + 3] = { 0x1c71d8, 0xffffff },
  [THUAI6_SPAWN + THUAI6_TRICKER] = { 0xc01c28, 0xffffff },
  [THUAI6_WALL] = { 0x5e5c64, 0x3d3846 },
  [THUAI6_GRASS] = { 0x8fd27c, 0x26803f },
  [THUAI6_GENERATOR] = { 0x3d3846, 0xf6d32d },
  [THUAI6_GATE] = { 0x26a269, 0xffffff },
  [THUAI6_EXIT] = { LAND_RGB, 0x813d9c },
  [THUAI6_WINDOW] = { 0xb5e0fa, 0x1a5fb4 },
  [THUAI6_DOOR3] = { 0xc64600, 0xffffff },
  [THUAI6_DOOR5] = { 0x865e3c, 0xffffff },
  [THUAI6_DOOR6] = { 0x9141ac, 0xffffff },
  [THUAI6_CHEST] = { LAND_RGB, 0xb5791a },
};

static guint32
get_pixel (int x, int y)
{
  int tile_col = x / THUAI6_TILE_PIXELS;
  int code = y / THUAI6_TILE_PIXELS * THUAI6_TILES_PER_ROW + tile_col;

  /* A space follows each tile's art. */
  return colors[code][art[y / PIXELS_PER_DOT][x / PIXELS_PER_DOT + tile_col] == '#'];
}

/* The most significant byte first. */
static void
append_number (GByteArray *bytes, guint32 number, int n_bytes)
{
  while (n_bytes-- > 0)
    g_byte_array_append (bytes, &(guint8){ (guint8) (number >> 8 * n_bytes) }, 1);
}

static guint32
crc32_of (const guint8 *bytes, gsize length)
{
  guint32 crc = G_MAXUINT32;

  for (gsize i = 0; i < length; i++)
    {
      crc ^= bytes[i];
      for (int bit = 0; bit < 8; bit++)
        crc = (crc >> 1) ^ (crc & 1 ? 0xedb88320 : 0);
    }
  return ~crc;
}

/* Takes @content. */
static void
append_chunk (GByteArray *png, const char *type, GByteArray *content)
{
  append_number (png, content->len, 4);
  g_byte_array_prepend (content, (const guint8 *) type, 4);
  g_byte_array_append (png, content->data, content->len);
  append_number (png, crc32_of (content->data, content->len), 4);
  g_byte_array_unref (content);
}

static GByteArray *
make_header (void)
{
  GByteArray *header = g_byte_array_new ();

  append_number (header, THUAI6_PICTURE_WIDTH, 4);
  append_number (header, THUAI6_PICTURE_HEIGHT, 4);
  append_number (header, 8, 1); /* bits a channel */
  append_number (header, PNG_COLOR_TYPE_RGB, 1);
  append_number (header, 0, 3); /* the usual compression and filters, and no interlacing */
  return header;
}

static GByteArray *
make_pixels (void)
{
  g_autoptr (GZlibCompressor) deflater = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 9);
  g_autoptr (GByteArray) rows = g_byte_array_new ();
  GByteArray *packed = g_byte_array_new ();
  gsize n_read = 0;
  gsize n_written = 0;

  for (int y = 0; y < THUAI6_PICTURE_HEIGHT; y++)
    {
      append_number (rows, PNG_FILTER_NONE, 1);
      for (int x = 0; x < THUAI6_PICTURE_WIDTH; x++)
        append_number (rows, get_pixel (x, y), 3);
    }

  /* Flat colours pack into far less than their own size, so one call does it all. */
  g_byte_array_set_size (packed, rows->len);
  g_converter_convert (G_CONVERTER (deflater), rows->data, rows->len, packed->data, packed->len,
                       G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);
  return g_byte_array_set_size (packed, n_written);
}

GBytes *
thuai6_tiled_write_picture (void)
{
  static const guint8 signature[] = { 0x89, 'P', 'N', 'G', '\r', '\n', 0x1a, '\n' };
  GByteArray *png = g_byte_array_append (g_byte_array_new (), signature, sizeof signature);

  append_chunk (png, "IHDR", make_header ());
  append_chunk (png, "IDAT", make_pixels ());
  append_chunk (png, "IEND", g_byte_array_new ());
  return g_byte_array_free_to_bytes (png);
}
