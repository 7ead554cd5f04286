#include "thuai6-tiled-csv.h"

#include "pb-csv.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define DIGITS "0123456789"
#define DELIMITERS ",;\t"
#define EMPTY_CELL (-1)
/* Of the least number that has a flip bit. */
#define N_FLIPPED_DIGITS 9

/* Tiled's own is the comma. A spreadsheet may save another. */
static char
find_delimiter (const char *text)
{
  return text[strcspn (text, DELIMITERS)];
}

gboolean
thuai6_tiled_csv_recognise (const char *text)
{
  int n_delimiters = 0;

  if (text[strspn (text, DIGITS DELIMITERS "-\" \r\n")] != '\0')
    return FALSE;

  /* The boards of other games have holes of -1 too, and shorter rows. */
  text += strspn (text, " \r\n");
  for (const char *p = text; strchr ("\r\n", *p) == NULL; p++)
    n_delimiters += strchr (DELIMITERS, *p) != NULL;
  if (n_delimiters < THUAI6_SIDE / 2)
    return FALSE;

  for (const char *p = text; *p != '\0'; p++)
    if (*p == '-' || strspn (p, DIGITS) >= N_FLIPPED_DIGITS)
      return TRUE;
  return FALSE;
}

static gboolean
read_cell (const PbCsvCell *cell, Thuai6TiledLayer *layer, GError **error)
{
  guint32 gid = THUAI6_TILED_EMPTY_GID;
  gint64 number;

  /* With the top flip bit, Tiled writes a negative number. */
  if (!g_ascii_string_to_signed (cell->text, 10, G_MININT32, G_MAXUINT32, &number, NULL)
      || (number != EMPTY_CELL && ((guint32) number & THUAI6_TILED_GID_MASK) >= THUAI6_N_CODES))
    return pb_csv_fail (cell, error, _ ("this is neither -1 nor one of the tiles 0 to 15"));

  if (number != EMPTY_CELL)
    gid = (guint32) number + 1;
  g_array_append_val (layer->gids, gid);
  return TRUE;
}

static gboolean
read_row (PbCsvReader *reader, Thuai6TiledLayer *layer, GError **error)
{
  g_autoptr (GArray) row = pb_csv_read_row (reader, error);
  const PbCsvCell *cells;
  guint length;

  if (row == NULL)
    return FALSE;

  cells = (const PbCsvCell *) row->data;
  length = row->len;
  while (length > 0 && *cells[length - 1].text == '\0')
    length--;

  if (length > 0 && layer->gids->len == THUAI6_TILED_N_CELLS)
    return pb_csv_fail (cells, error, _ ("this is row 51, and a map is 50x50"));
  if (length > 0 && length != THUAI6_SIDE)
    return pb_csv_fail (cells, error, _ ("this row has %d cells, and a map is 50x50"),
                        (int) length);

  for (guint col = 0; col < length; col++)
    if (!read_cell (&cells[col], layer, error))
      return FALSE;
  return TRUE;
}

gboolean
thuai6_tiled_csv_read (const char *text, Thuai6TiledMap *map, GError **error)
{
  PbCsvReader reader = pb_csv_reader (text, find_delimiter (text));
  Thuai6TiledLayer *layer = thuai6_tiled_map_add_layer (map, NULL, THUAI6_TILED_TILES, NULL,
                                                        (Thuai6TiledLook){ 0 }, NULL);

  thuai6_tiled_map_add_tileset (map, 1, THUAI6_TILESET_NAME, NULL);
  while (!pb_csv_at_end (&reader))
    if (!read_row (&reader, layer, error))
      return FALSE;

  return layer->gids->len == THUAI6_TILED_N_CELLS
         || pb_csv_fail (&(PbCsvCell){ .line = reader.line, .column = 1 }, error,
                         _ ("there are %u rows, and a map is 50x50"),
                         layer->gids->len / THUAI6_SIDE);
}
