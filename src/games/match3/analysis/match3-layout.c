/* How the layouts of two levels relate: their boards, layers and queues, without goals or moves. */

#include "match3-analysis.h"
#include "match3-level.h"

#include <string.h>

#define END_OF_QUEUE 0xff

/* Together these make every mirroring and rotation. */
typedef enum
{
  TURN_MIRROR = 1 << 0,
  TURN_UPSIDE_DOWN = 1 << 1,
  TURN_TRANSPOSE = 1 << 2,
  N_TURNS = 1 << 3,
} Turn;

/* Numbers tiles in the order in which they appear, so that their colours do not count. */
typedef struct
{
  GByteArray *bytes;
  guint8 numbers[MATCH3_N_TILES];
  guint8 n_seen;
} Spelling;

static void
spell_tile (Spelling *spelling, Match3Tile tile)
{
  if (tile != MATCH3_EMPTY && spelling->numbers[tile] == 0)
    spelling->numbers[tile] = ++spelling->n_seen;
  g_byte_array_append (spelling->bytes, &spelling->numbers[tile], 1);
}

/* All that a cell holds beside its colour, as it looks after @turn; 0 for nothing. */
static guint8
describe_cell (Match3Cell content, Turn turn)
{
  Match3Thing thing = content.thing;

  if (turn & TURN_TRANSPOSE && (thing == MATCH3_ROW_CLEARER || thing == MATCH3_COLUMN_CLEARER))
    thing = thing == MATCH3_ROW_CLEARER ? MATCH3_COLUMN_CLEARER : MATCH3_ROW_CLEARER;
  return thing << 4 | content.jelly << 2 | content.locked;
}

static GByteArray *
spell (const Match3Level *level, Turn turn)
{
  const Match3Board *board = &level->board;
  Spelling spelling = { g_byte_array_new () };
  int width = turn & TURN_TRANSPOSE ? board->rows : board->cols;
  int height = turn & TURN_TRANSPOSE ? board->cols : board->rows;

  g_byte_array_append (spelling.bytes, (guint8[]){ width, height }, 2);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        PbCell cell = turn & TURN_TRANSPOSE ? (PbCell){ y, x } : (PbCell){ x, y };

        if (turn & TURN_MIRROR)
          cell.col = board->cols - 1 - cell.col;
        if (turn & TURN_UPSIDE_DOWN)
          cell.row = board->rows - 1 - cell.row;
        spell_tile (&spelling, match3_board_get (board, cell));
        g_byte_array_append (
          spelling.bytes,
          (guint8[]){ describe_cell (match3_layers_get (&level->layers, cell), turn) }, 1);
      }

  for (int x = 0; match3_level_longest_queue (level) > 0 && x < board->cols; x++)
    {
      const GByteArray *queue = level->queues[turn & TURN_MIRROR ? board->cols - 1 - x : x];

      for (guint i = 0; i < queue->len; i++)
        spell_tile (&spelling, queue->data[i]);
      g_byte_array_append (spelling.bytes, (guint8[]){ END_OF_QUEUE }, 1);
    }
  return spelling.bytes;
}

void
match3_fingerprint (gconstpointer body, GByteArray *bytes)
{
  const Match3Level *level = body;
  /* Queues stand above their columns, so they can follow a mirroring only. */
  Turn last = match3_level_longest_queue (level) > 0 ? TURN_MIRROR : N_TURNS - 1;
  g_autoptr (GByteArray) least = NULL;

  if (match3_board_count (&level->board, MATCH3_EMPTY) == level->board.cols * level->board.rows
      && memcmp (&level->layers, &(Match3Layers){ 0 }, sizeof level->layers) == 0)
    return;

  least = spell (level, 0);
  for (Turn turn = TURN_MIRROR; turn <= last; turn++)
    {
      g_autoptr (GByteArray) spelt = spell (level, turn);

      if (memcmp (spelt->data, least->data, least->len) < 0)
        memcpy (least->data, spelt->data, least->len);
    }
  g_byte_array_append (bytes, least->data, least->len);
}

/* A number for what is on the board or in the queue above it, or -1 where there is no cell. */
static int
tile_at (const Match3Level *level, PbCell cell)
{
  const GByteArray *queue = level->queues[cell.col];

  if (cell.row < 0)
    return -cell.row <= (int) queue->len ? queue->data[-cell.row - 1] : -1;
  if (!pb_area_contains (match3_board_area (&level->board), cell))
    return -1;
  return describe_cell (match3_layers_get (&level->layers, cell), 0) * MATCH3_N_TILES
         + (int) match3_board_get (&level->board, cell);
}

void
match3_compare (gconstpointer before, gconstpointer after, GArray *cells)
{
  int top = -MAX (match3_level_longest_queue (before), match3_level_longest_queue (after));

  for (PbCell cell = { 0, top }; cell.row < MATCH3_MAX_SIDE; cell.row++)
    for (cell.col = 0; cell.col < MATCH3_MAX_SIDE; cell.col++)
      if (tile_at (before, cell) != tile_at (after, cell))
        g_array_append_val (cells, cell);
}
