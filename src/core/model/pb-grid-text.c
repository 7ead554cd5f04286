#include "pb-grid-text.h"

#include "pb-error.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* By character: its value plus one, or 0 if it is no symbol. */
typedef struct
{
  guint16 codes[G_MAXUINT8 + 1];
} Alphabet;

static Alphabet
get_alphabet (const PbGridLayer *layer)
{
  Alphabet alphabet = { 0 };

  for (int i = 0; layer->symbols[i] != '\0'; i++)
    alphabet.codes[(guchar) g_ascii_tolower (layer->symbols[i])] = i + 1;
  for (int i = 0; layer->symbols[i] != '\0'; i++)
    alphabet.codes[(guchar) layer->symbols[i]] = i + 1;
  return alphabet;
}

/* Sets as much of a row as there is in @text, and returns how many symbols that begins with. */
static int
parse_row (PbGrid *grid, int layer, int row, const Alphabet *alphabet, const char *text)
{
  int col = 0;

  for (; alphabet->codes[(guchar) text[col]] != 0; col++)
    pb_grid_set (grid, layer, (PbCell){ col, row }, alphabet->codes[(guchar) text[col]] - 1);
  return col;
}

static char
get_unselected_symbol (const PbGridLayer *layers)
{
  return strchr (layers->symbols, '_') == NULL ? '_' : '~';
}

static void
append_row (GString *text, const PbGrid *grid, int layer, int row, const char *symbols)
{
  const guint8 *values = pb_grid_plane (grid, layer) + (gsize) row * grid->cols;

  for (int col = 0; col < grid->cols; col++)
    g_string_append_c (text, values[col] == PB_GRID_UNSELECTED
                               ? get_unselected_symbol (grid->layers)
                               : symbols[values[col]]);
}

static gboolean
is_written (const PbGrid *grid, int layer)
{
  return layer == 0 || (grid->layers[layer].key != NULL && pb_grid_count (grid, layer, NULL) > 0);
}

/* A level's data */

static gboolean
has_rows (const PbGridLayer *layer)
{
  return layer->key != NULL && layer->values == PB_GRID_SYMBOLS;
}

static void
read_layer (PbGrid *grid, int layer, const PbReader *rows)
{
  const PbGridLayer *type = &grid->layers[layer];
  Alphabet alphabet = get_alphabet (type);

  if (pb_reader_length (rows) > 0 && (int) pb_reader_length (rows) != grid->rows)
    pb_reader_fail (rows, _ ("there are %u rows, and the board has %d"), pb_reader_length (rows),
                    grid->rows);

  for (int i = 0; i < (int) pb_reader_length (rows); i++)
    {
      PbReader row = pb_reader_element (rows, i);
      const char *text = pb_reader_string (&row, NULL);
      int n_good = parse_row (grid, layer, i, &alphabet, text);

      if (n_good == grid->cols && text[n_good] == '\0')
        continue;

      if (type->fail_row != NULL)
        type->fail_row (&row, text, n_good, grid->cols);
      else if (g_utf8_strlen (text, -1) != grid->cols)
        pb_reader_fail (&row, _ ("this row has %d cells, and the board has %d columns"),
                        (int) g_utf8_strlen (text, -1), grid->cols);
      else
        pb_reader_fail (&row, _ ("character %d is not one of “%s”"), n_good + 1, type->symbols);
    }
}

void
pb_grid_read (PbGrid *grid, const PbReader *data)
{
  for (int layer = 0; layer < grid->n_layers; layer++)
    if (has_rows (&grid->layers[layer]))
      {
        PbReader rows = pb_reader_member (data, grid->layers[layer].key);

        read_layer (grid, layer, &rows);
      }
}

PbGrid
pb_grid_read_board (const PbGridLayer *layers, const PbReader *data, int min_side, int max_side)
{
  PbReader list = pb_reader_member (data, layers->key);
  PbReader first = pb_reader_element (&list, 0);
  int rows = (int) pb_reader_length (&list);
  int cols = rows > 0 ? (int) g_utf8_strlen (pb_reader_string (&first, NULL), -1) : 0;
  PbGrid grid = pb_grid_new (layers, CLAMP (cols, min_side, max_side),
                             CLAMP (rows, min_side, max_side));

  if (list.node == NULL)
    pb_reader_fail_expected (&list, _ ("a list of rows"));
  if (cols != grid.cols || rows != grid.rows)
    pb_reader_fail (&list, _ ("the board is %dx%d, and boards run from %dx%d to %dx%d"), cols, rows,
                    min_side, min_side, max_side, max_side);

  pb_grid_read (&grid, data);
  return grid;
}

JsonNode *
pb_grid_layer_to_json (const PbGrid *grid, int layer, const char *symbols)
{
  g_autoptr (GString) text = g_string_sized_new (grid->cols);
  JsonNode *rows = pb_json_array ();

  for (int row = 0; row < grid->rows; row++)
    {
      append_row (g_string_truncate (text, 0), grid, layer, row,
                  symbols != NULL ? symbols : grid->layers[layer].symbols);
      pb_json_add (rows, pb_json_string (text->str));
    }
  return rows;
}

void
pb_grid_write (const PbGrid *grid, JsonNode *data)
{
  for (int layer = 0; layer < grid->n_layers; layer++)
    if (has_rows (&grid->layers[layer]) && is_written (grid, layer))
      pb_json_set (data, grid->layers[layer].key, pb_grid_layer_to_json (grid, layer, NULL));
}

/* The clipboard */

PbGrid
pb_grid_new_clip (const PbGridLayer *layers, int cols, int rows)
{
  PbGrid clip = pb_grid_new (layers, cols, rows);

  memset (clip.cells, PB_GRID_UNSELECTED, (gsize) cols * rows);
  return clip;
}

static void
append_numbers (GString *text, const PbGrid *clip, int layer)
{
  PB_FOR_EACH_CELL (cell, pb_grid_area (clip))
    if (pb_grid_get (clip, layer, cell) != 0)
      {
        g_autofree char *name = pb_cell_name (cell);

        g_string_append_printf (text, "%s=%d\n", name, pb_grid_get (clip, layer, cell));
      }
}

char *
pb_grid_clip_to_text (const PbGrid *clip)
{
  GString *text = g_string_new (NULL);

  for (int layer = 0; layer < clip->n_layers; layer++)
    {
      if (!is_written (clip, layer))
        continue;

      if (layer > 0)
        g_string_append_printf (text, "%s:\n", clip->layers[layer].key);
      if (clip->layers[layer].values != PB_GRID_SYMBOLS)
        append_numbers (text, clip, layer);
      else
        for (int row = 0; row < clip->rows; row++)
          {
            append_row (text, clip, layer, row, clip->layers[layer].symbols);
            g_string_append_c (text, '\n');
          }
    }
  return g_string_free (text, FALSE);
}

/* Where the heading of @layer is in @text, or NULL. */
static const char *
find_heading (const PbGridLayer *layer, const char *text)
{
  g_autofree char *heading = g_strconcat (layer->key, ":", NULL);

  return heading != NULL ? strstr (text, heading) : NULL;
}

/* The rows of @text up to the next heading. */
static GPtrArray *
split_section (const PbGridLayer *layers, const char *text)
{
  g_autofree char *section = g_strdup (text);

  for (const PbGridLayer *layer = layers + 1; layer->symbols != NULL; layer++)
    {
      const char *heading = find_heading (layer, section);

      if (heading != NULL)
        section[heading - section] = '\0';
    }
  return pb_text_split_rows (section);
}

static gboolean
parse_board (PbGrid *clip, const PbGridLayer *layers, const char *text, GError **error)
{
  g_autoptr (GPtrArray) rows = split_section (layers, text);
  Alphabet alphabet = get_alphabet (layers);
  PbGrid no_cells = pb_grid_wrap (layers, 0, 0, NULL);

  if (rows->len == 0)
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID, _ ("The clipboard holds no cells."));
      return FALSE;
    }

  /* All is checked first, since a long first row and many short ones would ask for a huge grid. */
  alphabet.codes[(guchar) get_unselected_symbol (layers)] = PB_GRID_UNSELECTED + 1;
  for (guint i = 0; i < rows->len; i++)
    {
      const char *row = rows->pdata[i];
      int n_good = parse_row (&no_cells, 0, 0, &alphabet, row);

      if (row[n_good] != '\0')
        {
          g_autofree char *letter = g_utf8_substring (row + n_good, 0, 1);

          g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("Row %u has “%s”, which is not in the palette."), i + 1, letter);
          return FALSE;
        }
      if (n_good != (int) strlen (rows->pdata[0]))
        {
          g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("Row %u is not as long as the first row."), i + 1);
          return FALSE;
        }
    }

  *clip = pb_grid_new (layers, (int) strlen (rows->pdata[0]), (int) rows->len);
  for (int row = 0; row < clip->rows; row++)
    parse_row (clip, 0, row, &alphabet, rows->pdata[row]);
  return TRUE;
}

static gboolean
parse_numbers (PbGrid *clip, int layer, const GPtrArray *lines, const char *heading, GError **error)
{
  for (guint i = 0; i < lines->len; i++)
    {
      g_auto (GStrv) parts = g_strsplit (lines->pdata[i], "=", 2);
      guint64 number;
      PbCell cell;

      if (g_strv_length (parts) != 2 || !pb_cell_parse (parts[0], &cell)
          || !pb_area_contains (pb_grid_area (clip), cell)
          || !g_ascii_string_to_unsigned (parts[1], 10, 1, G_MAXUINT8, &number, NULL))
        {
          g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("After “%s” each line must have a copied cell and a number from 1 to "
                          "255, as in “r1c1=5”."),
                       heading);
          return FALSE;
        }
      pb_grid_set (clip, layer, cell, (int) number);
    }
  return TRUE;
}

static gboolean
parse_section (PbGrid *clip, int layer, const char *at, GError **error)
{
  const PbGridLayer *type = &clip->layers[layer];
  g_autofree char *heading = g_strconcat (type->key, ":", NULL);
  g_autoptr (GPtrArray) rows = split_section (clip->layers, at + strlen (heading));
  Alphabet alphabet = get_alphabet (type);
  gboolean fits = (int) rows->len == clip->rows;

  if (type->values != PB_GRID_SYMBOLS)
    return parse_numbers (clip, layer, rows, heading, error);

  for (int row = 0; fits && row < clip->rows; row++)
    fits = parse_row (clip, layer, row, &alphabet, rows->pdata[row]) == clip->cols
           && (int) strlen (rows->pdata[row]) == clip->cols;

  if (!fits)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("After “%s” there must be %d × %d cells, each one of “%s”."), heading,
                 clip->cols, clip->rows, type->symbols);
  return fits;
}

gboolean
pb_grid_clip_parse (PbGrid *clip, const PbGridLayer *layers, const char *text, GError **error)
{
  if (!parse_board (clip, layers, text, error))
    return FALSE;

  for (int layer = 1; layer < clip->n_layers; layer++)
    {
      const char *heading = find_heading (&layers[layer], text);

      if (heading != NULL && !parse_section (clip, layer, heading, error))
        return FALSE;
    }
  return TRUE;
}

void
pb_grid_level_write (gconstpointer body, JsonNode *data)
{
  pb_grid_write (body, data);
}

void
pb_grid_level_free (gpointer body)
{
  pb_grid_clear (body);
  g_free (body);
}
