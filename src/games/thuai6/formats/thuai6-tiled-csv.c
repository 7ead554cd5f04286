#include "thuai6-tiled-csv.h"

#include "pb-csv.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define DIGITS "0123456789"
#define DELIMITERS ",;\t"
#define PADDING "\" "
#define EMPTY_CELL (-1)
/* Of the least number that has a flip bit. */
#define N_FLIPPED_DIGITS 9
#define MAX_TITLE_LINES 8

typedef struct
{
  gsize n_numbers;
  gsize n_others;
  gboolean has_mark; /* an empty cell or a flipped tile, as only Tiled writes them */
} Census;

/* Counts the cells of the line at @text, and returns the start of the next. */
static const char *
survey_line (const char *text, Census *census)
{
  while (strchr ("\r\n", *text) == NULL)
    {
      const char *end = text + strcspn (text, DELIMITERS "\r\n");
      const char *start = text + strspn (text, PADDING);
      const char *digits = start + (*start == '-');
      gsize n_digits = strspn (digits, DIGITS);
      gboolean is_number = n_digits > 0
                           && digits + n_digits + strspn (digits + n_digits, PADDING) == end;

      census->n_numbers += is_number;
      census->n_others += !is_number && start < end;
      census->has_mark |= is_number && (*start == '-' || n_digits >= N_FLIPPED_DIGITS);
      text = end + (strchr ("\r\n", *end) == NULL);
    }
  return g_str_has_prefix (text, "\r\n") ? text + 2 : text + (*text != '\0');
}

/* Puts @reader at the first line that is a row of numbers. The boards of other games have holes of
 * -1 too, and shorter rows. Returns the number of lines of text above it, or -1 if there is none.
 */
static int
skip_title (const char *text, PbCsvReader *reader)
{
  int n_title_lines = 0;

  for (int line = 1; *text != '\0' && n_title_lines <= MAX_TITLE_LINES; line++)
    {
      Census census = { 0 };
      const char *next = survey_line (text, &census);

      if (census.n_numbers > THUAI6_SIDE / 2)
        {
          /* Tiled's own delimiter is the comma. A spreadsheet may save another. */
          *reader = pb_csv_reader (text, text[strcspn (text, DELIMITERS)]);
          reader->line = line;
          return n_title_lines;
        }
      n_title_lines += census.n_numbers + census.n_others > 0;
      text = next;
    }
  return -1;
}

gboolean
thuai6_tiled_csv_recognise (const char *text)
{
  PbCsvReader reader;
  Census census = { 0 };

  /* Rows in brackets are an array of some program. */
  if (skip_title (text, &reader) < 0 || strpbrk (reader.next, "{[") != NULL)
    return FALSE;

  for (const char *line = reader.next; *line != '\0';)
    line = survey_line (line, &census);

  /* A few wrong cells are worth an error that names the first. */
  return census.has_mark && census.n_others <= census.n_numbers / THUAI6_SIDE;
}

static gboolean
read_cell (const PbCsvCell *cell, PbTiledLayer *layer, GError **error)
{
  guint32 gid = PB_TILED_EMPTY_GID;
  gint64 number;

  /* With the top flip bit, Tiled writes a negative number. */
  if (!g_ascii_string_to_signed (cell->text, 10, G_MININT32, G_MAXUINT32, &number, NULL)
      || (number != EMPTY_CELL && ((guint32) number & PB_TILED_GID_MASK) >= THUAI6_N_CODES))
    return pb_csv_fail (cell, error, _ ("this is neither -1 nor one of the tiles 0 to 15"));

  if (number != EMPTY_CELL)
    gid = (guint32) number + 1;
  g_array_append_val (layer->gids, gid);
  return TRUE;
}

static gboolean
read_row (PbCsvReader *reader, PbTiledLayer *layer, GError **error)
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
thuai6_tiled_csv_read (const char *text, PbTiledMap *map, GPtrArray *remarks, GError **error)
{
  PbCsvReader reader = pb_csv_reader (text, ',');
  PbTiledLayer *layer = pb_tiled_map_add_layer (map, NULL, PB_TILED_TILES, NULL, (PbTiledLook){ 0 },
                                                NULL);

  if (skip_title (text, &reader) > 0)
    g_ptr_array_add (
      remarks, g_strdup_printf (_ ("The map begins in line %d. The title above it was left out."),
                                reader.line));

  pb_tiled_map_add_tileset (map, 1, THUAI6_TILESET_NAME, NULL);
  while (!pb_csv_at_end (&reader))
    if (!read_row (&reader, layer, error))
      return FALSE;

  return layer->gids->len == THUAI6_TILED_N_CELLS
         || pb_csv_fail (&(PbCsvCell){ .line = reader.line, .column = 1 }, error,
                         _ ("there are %u rows, and a map is 50x50"),
                         layer->gids->len / THUAI6_SIDE);
}
