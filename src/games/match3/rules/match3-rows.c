#include "match3-rows.h"

#include "match3-level.h"

#include <glib/gi18n-lib.h>
#include <string.h>

typedef enum
{
  LAYER_JELLY,
  LAYER_LOCKS,
  LAYER_PLACED,
  N_LAYERS,
} Layer;

const char *const match3_layer_keys[] = { "jelly", "locks", "placed", NULL };

/* By the value that a letter stands for. */
static const char *const layer_letters[] = { ".12", ".L", ".-|*@" };

/* The row's letters if there are as many as the board has columns. */
static const char *
read_row (const PbReader *row, const Match3Board *board)
{
  const char *text = pb_reader_string (row, NULL);

  if (g_utf8_strlen (text, -1) != board->cols)
    pb_reader_fail (row, _ ("this row has %d tiles, but the first has %d"),
                    (int) g_utf8_strlen (text, -1), board->cols);
  return pb_reader_failed (row) ? "" : text;
}

static void
read_content (const PbReader *row,
              const char *text,
              PbCell cell,
              Match3Board *board,
              Match3Layers *layers)
{
  static const char letters[] = MATCH3_THING_LETTERS;
  const char *thing = strchr (letters + MATCH3_ACORN, g_ascii_toupper (text[cell.col]));
  Match3Tile tile;

  if (thing != NULL)
    match3_layers_at (layers, cell)->thing = thing - letters;
  else if (match3_tile_parse (text[cell.col], &tile))
    match3_board_set (board, cell, tile);
  else
    match3_fail_letter (row, text, cell.col, "R T G V B P ? . 1 2 3 # A");
}

static void
read_board (const PbReader *rows, Match3Board *board, Match3Layers *layers)
{
  PbReader first = pb_reader_element (rows, 0);
  gsize n_rows = pb_reader_length (rows);
  gsize n_cols;

  if (rows->node == NULL)
    pb_reader_fail_expected (rows, _ ("a list of rows"));
  n_cols = n_rows > 0 ? g_utf8_strlen (pb_reader_string (&first, NULL), -1) : 0;
  if (MIN (n_cols, n_rows) < MATCH3_MIN_SIDE || MAX (n_cols, n_rows) > MATCH3_MAX_SIDE)
    {
      pb_reader_fail (rows, _ ("the board is %dx%d, and boards run from 3x3 to 16x16"),
                      (int) n_cols, (int) n_rows);
      return;
    }

  board->cols = (int) n_cols;
  board->rows = (int) n_rows;
  for (PbCell cell = { 0, 0 }; cell.row < board->rows; cell.row++)
    {
      PbReader row = pb_reader_element (rows, cell.row);
      const char *text = read_row (&row, board);

      for (cell.col = 0; text[cell.col] != '\0' && !pb_reader_failed (rows); cell.col++)
        read_content (&row, text, cell, board, layers);
    }
}

static void
set_value (const PbReader *row, PbCell cell, Layer layer, int value, Match3Cell *content)
{
  if (layer == LAYER_JELLY)
    content->jelly = value;
  else if (layer == LAYER_LOCKS)
    content->locked = value;
  else if (match3_cell_takes_tile (*content))
    content->thing = value;
  else if (value != MATCH3_PLAIN)
    pb_reader_fail (row, _ ("the special at position %d has no coloured tile under it"),
                    cell.col + 1);
}

static void
read_layer (const PbReader *rows, Layer layer, const Match3Board *board, Match3Layers *layers)
{
  const char *letters = layer_letters[layer];

  if (pb_reader_length (rows) > 0 && (int) pb_reader_length (rows) != board->rows)
    pb_reader_fail (rows, _ ("there are %u rows, and the board has %d"), pb_reader_length (rows),
                    board->rows);

  for (PbCell cell = { 0, 0 }; cell.row < (int) pb_reader_length (rows); cell.row++)
    {
      PbReader row = pb_reader_element (rows, cell.row);
      const char *text = pb_reader_string (&row, NULL);

      if (g_utf8_strlen (text, -1) != board->cols)
        pb_reader_fail (&row, _ ("this row has %d cells, and the board has %d columns"),
                        (int) g_utf8_strlen (text, -1), board->cols);

      for (cell.col = 0; text[cell.col] != '\0' && !pb_reader_failed (rows); cell.col++)
        {
          const char *found = strchr (letters, g_ascii_toupper (text[cell.col]));

          if (found == NULL)
            pb_reader_fail (&row, _ ("character %d is not one of “%s”"), cell.col + 1, letters);
          else
            set_value (&row, cell, layer, (int) (found - letters), match3_layers_at (layers, cell));
        }
    }
}

void
match3_rows_read (const PbReader *data, Match3Board *board, Match3Layers *layers)
{
  PbReader rows = pb_reader_member (data, "board");

  read_board (&rows, board, layers);
  for (Layer layer = 0; layer < N_LAYERS; layer++)
    {
      rows = pb_reader_member (data, match3_layer_keys[layer]);
      read_layer (&rows, layer, board, layers);
    }
}

JsonNode *
match3_board_to_json (const Match3Board *board, const Match3Layers *layers, char vacant)
{
  JsonNode *rows = pb_json_array ();

  for (PbCell cell = { 0, 0 }; cell.row < board->rows; cell.row++)
    {
      char text[MATCH3_MAX_SIDE + 1] = "";

      for (cell.col = 0; cell.col < board->cols; cell.col++)
        {
          Match3Cell content = match3_layers_get (layers, cell);

          if (match3_cell_takes_tile (content))
            text[cell.col] = *match3_tile_letter (match3_board_get (board, cell));
          else
            text[cell.col] = MATCH3_THING_LETTERS[content.thing];
        }
      pb_json_add (rows, pb_json_string (g_strdelimit (text, "?", vacant)));
    }
  return rows;
}

static int
get_value (Match3Cell content, Layer layer)
{
  if (layer == LAYER_PLACED)
    return match3_is_special (content.thing) ? content.thing : MATCH3_PLAIN;
  return layer == LAYER_JELLY ? content.jelly : content.locked;
}

void
match3_layers_write (const Match3Layers *layers,
                     const Match3Board *board,
                     gboolean even_blank,
                     JsonNode *json)
{
  for (Layer layer = 0; layer < N_LAYERS; layer++)
    {
      g_autoptr (JsonNode) rows = pb_json_array ();
      gboolean is_wanted = even_blank;

      for (PbCell cell = { 0, 0 }; cell.row < board->rows; cell.row++)
        {
          char text[MATCH3_MAX_SIDE + 1] = "";

          for (cell.col = 0; cell.col < board->cols; cell.col++)
            {
              int value = get_value (match3_layers_get (layers, cell), layer);

              text[cell.col] = layer_letters[layer][value];
              is_wanted |= value != 0;
            }
          pb_json_add (rows, pb_json_string (text));
        }

      if (is_wanted)
        pb_json_set (json, match3_layer_keys[layer], g_steal_pointer (&rows));
    }
}
