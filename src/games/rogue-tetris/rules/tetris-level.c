#include "tetris-level.h"

#include "pb-grid-text.h"

#include <glib/gi18n-lib.h>

static const int usual_scores[TETRIS_MAX_LINES] = { 100, 300, 500, 800 };
static const int usual_exp[TETRIS_MAX_LINES] = { 10, 25, 45, 80 };

static void
fail_row (const PbReader *row, const char *text, int n_good, int cols)
{
  if (text[n_good] != '\0')
    pb_reader_fail (row, _ ("character %d is not one of “%s”"), n_good + 1, TETRIS_BLOCK_LETTERS);
  else
    pb_reader_fail (row, _ ("this row has %d cells, and the board is %d wide"), n_good, cols);
}

static const PbGridLayer layers[] = {
  { .key = "board", .symbols = TETRIS_BLOCK_LETTERS, .mirrored = "SZJL", .fail_row = fail_row },
  { NULL },
};

void
tetris_board_load (TetrisBoard *board, const PbGrid *grid)
{
  tetris_board_clear (board);
  PB_FOR_EACH_CELL (cell, pb_grid_area (grid))
    tetris_board_set (board, (PbCell){ cell.col, TETRIS_ROWS - grid->rows + cell.row },
                      pb_grid_get (grid, 0, cell));
}

PbGrid
tetris_board_to_grid (const TetrisBoard *board, int first_row)
{
  PbGrid grid = pb_grid_new (layers, TETRIS_COLS, TETRIS_ROWS - first_row);

  for (PbCell cell = { 0, first_row }; cell.row < TETRIS_ROWS; cell.row++)
    for (cell.col = 0; cell.col < TETRIS_COLS; cell.col++)
      pb_grid_set (&grid, 0, (PbCell){ cell.col, cell.row - first_row },
                   tetris_board_get (board, cell));
  return grid;
}

static void
read_board (TetrisBoard *board, const PbReader *data)
{
  PbReader rows = pb_reader_member (data, "board");
  guint n_rows = pb_reader_length (&rows);
  g_auto (PbGrid) grid = pb_grid_new (layers, TETRIS_COLS, (int) MIN (n_rows, TETRIS_ROWS));

  if (n_rows > TETRIS_ROWS)
    pb_reader_fail (&rows, _ ("there are %u rows, and the limit is %d"), n_rows, TETRIS_ROWS);
  pb_grid_read (&grid, data);
  tetris_board_load (board, &grid);
}

static GByteArray *
read_sequence (const PbReader *data)
{
  PbReader member = pb_reader_member (data, "sequence");
  const char *text = member.node != NULL ? pb_reader_string (&member, NULL) : "";
  GByteArray *sequence = g_byte_array_new ();

  for (int i = 0; text[i] != '\0' && !pb_reader_failed (data); i++)
    {
      guint8 kind = tetris_kind_parse (text[i]);

      if (i == TETRIS_MAX_SEQUENCE)
        pb_reader_fail (&member, _ ("the limit is %d pieces"), TETRIS_MAX_SEQUENCE);
      else if (kind < TETRIS_I || kind > TETRIS_L)
        pb_reader_fail (&member, _ ("character %d is not one of “%s”"), i + 1, "IOTSZJL");
      else
        g_byte_array_append (sequence, &kind, 1);
    }
  return sequence;
}

static void
read_table (int *table, const PbReader *data, const char *key, const int *usual)
{
  const PbParam *entry = pb_params_find (tetris_params, key)->item;
  PbReader list = pb_reader_member (data, key);

  memcpy (table, usual, TETRIS_MAX_LINES * sizeof *table);
  if (list.node != NULL && pb_reader_length (&list) != TETRIS_MAX_LINES)
    pb_reader_fail_expected (&list, _ ("four numbers, for one to four lines"));

  for (guint i = 0; i < pb_reader_length (&list); i++)
    {
      PbReader element = pb_reader_element (&list, i);

      table[i] = pb_reader_int (&element, NULL, (int) entry->min, (int) entry->max);
    }
}

static TetrisUpgrade
get_upgrade (JsonNode *ids, guint index)
{
  return pb_choices_find (tetris_upgrade_choices, pb_json_text (pb_json_at (ids, index)));
}

static void
read_upgrades (TetrisLevel *level, JsonNode *data)
{
  const PbParam *rows = pb_params_find (tetris_params, "upgrades")->fields;
  JsonNode *start = pb_json_get (data, "startUpgrades");
  JsonNode *offers = pb_json_get (data, "offers");

  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    {
      JsonNode *row = pb_json_get (pb_json_get (data, "upgrades"), rows[upgrade].key);

      level->upgrades[upgrade] = (TetrisBalance){
        .weight = pb_params_get_int (rows[upgrade].fields, row, "weight"),
        .max = pb_params_get_int (rows[upgrade].fields, row, "max"),
        .amount = pb_params_get_int (rows[upgrade].fields, row, "amount"),
      };
    }

  level->start_upgrades = g_byte_array_new ();
  for (guint i = 0; i < pb_json_length (start); i++)
    g_byte_array_append (level->start_upgrades, &(guint8){ get_upgrade (start, i) }, 1);

  level->offers = g_array_new (FALSE, FALSE, sizeof (TetrisOffer));
  for (guint i = 0; i < pb_json_length (offers); i++)
    {
      JsonNode *ids = pb_json_at (offers, i);
      TetrisOffer offer = { .length = (int) pb_json_length (ids) };

      for (int card = 0; card < offer.length; card++)
        offer.items[card] = get_upgrade (ids, card);
      g_array_append_val (level->offers, offer);
    }
}

static void
read_numbers (TetrisLevel *level, JsonNode *data)
{
  const PbParam *weights = pb_params_find (tetris_params, "weights")->fields;

  for (const PbParam *weight = weights; weight->key != NULL; weight++)
    level->weights[tetris_kind_parse (*weight->key)] = pb_params_get_int (
      weights, pb_json_get (data, "weights"), weight->key);

  level->goal.lines = pb_params_get_int (tetris_params, data, "goal.lines");
  level->goal.score = pb_params_get_int (tetris_params, data, "goal.score");
  level->goal.level = pb_params_get_int (tetris_params, data, "goal.level");
  level->max_pieces = pb_params_get_int (tetris_params, data, "maxPieces");
  level->fall_ms = pb_params_get_int (tetris_params, data, "fallMs");
  level->speed_up_percent = pb_params_get_int (tetris_params, data, "speedUpPercent");
  level->first_level_exp = pb_params_get_int (tetris_params, data, "firstLevelExp");
  level->exp_base = pb_params_get_int (tetris_params, data, "expBase");
  level->exp_per_level = pb_params_get_int (tetris_params, data, "expPerLevel");
}

gpointer
tetris_level_read (const PbReader *data)
{
  TetrisLevel *level = g_new0 (TetrisLevel, 1);

  read_board (&level->board, data);
  level->sequence = read_sequence (data);
  read_table (level->line_scores, data, "lineScores", usual_scores);
  read_table (level->line_exp, data, "lineExp", usual_exp);
  read_numbers (level, data->node);
  read_upgrades (level, data->node);
  return level;
}

JsonNode *
tetris_board_to_json (const TetrisBoard *board, int first_row)
{
  g_auto (PbGrid) grid = tetris_board_to_grid (board, first_row);

  return pb_grid_layer_to_json (&grid, 0, TETRIS_LETTERS);
}

static void
write_table (const int *table, JsonNode *data, const char *key)
{
  JsonNode *list = pb_json_set (data, key, pb_json_array ());

  for (int i = 0; i < TETRIS_MAX_LINES; i++)
    pb_json_add (list, pb_json_int (table[i]));
}

void
tetris_level_write (gconstpointer body, JsonNode *data)
{
  const TetrisLevel *level = body;
  g_autoptr (GString) letters = g_string_new (NULL);
  int top = tetris_board_get_top (&level->board);

  for (guint i = 0; i < level->sequence->len; i++)
    g_string_append_c (letters, TETRIS_LETTERS[level->sequence->data[i]]);

  if (top < TETRIS_ROWS)
    pb_json_set (data, "board", tetris_board_to_json (&level->board, MAX (top, 0)));
  if (letters->len > 0)
    pb_json_set (data, "sequence", pb_json_string (letters->str));
  write_table (level->line_scores, data, "lineScores");
  write_table (level->line_exp, data, "lineExp");
}

gpointer
tetris_level_copy (gconstpointer body)
{
  TetrisLevel *copy = g_memdup2 (body, sizeof *copy);

  copy->sequence = g_byte_array_append (g_byte_array_new (), copy->sequence->data,
                                        copy->sequence->len);
  g_byte_array_ref (copy->start_upgrades);
  g_array_ref (copy->offers);
  return copy;
}

gboolean
tetris_level_equal (gconstpointer a, gconstpointer b)
{
  const TetrisLevel *one = a;
  const TetrisLevel *other = b;

  return memcmp (&one->board, &other->board, sizeof one->board) == 0
         && pb_byte_arrays_equal (one->sequence, other->sequence)
         && memcmp (one->line_scores, other->line_scores, sizeof one->line_scores) == 0
         && memcmp (one->line_exp, other->line_exp, sizeof one->line_exp) == 0;
}

PbArea
tetris_level_get_board (gconstpointer body)
{
  return TETRIS_VISIBLE;
}

void
tetris_level_free (gpointer body)
{
  TetrisLevel *level = body;

  g_byte_array_unref (level->sequence);
  g_byte_array_unref (level->start_upgrades);
  g_array_unref (level->offers);
  g_free (level);
}

gboolean
tetris_level_is_endless (gconstpointer body)
{
  const TetrisLevel *level = body;

  return level->goal.lines == 0 && level->goal.score == 0 && level->goal.level == 0;
}

gboolean
tetris_level_draws_pieces (const TetrisLevel *level)
{
  for (TetrisKind kind = TETRIS_I; kind <= TETRIS_L; kind++)
    if (level->weights[kind] > 0)
      return TRUE;
  return FALSE;
}

int
tetris_level_count_at_start (const TetrisLevel *level, TetrisUpgrade upgrade)
{
  int count = 0;

  for (guint i = 0; i < level->start_upgrades->len; i++)
    count += level->start_upgrades->data[i] == upgrade;
  return MIN (count, level->upgrades[upgrade].max);
}

gboolean
tetris_offer_has (const TetrisOffer *offer, int n_cards, TetrisUpgrade upgrade)
{
  for (int i = 0; i < n_cards; i++)
    if (offer->items[i] == upgrade)
      return TRUE;
  return FALSE;
}

gint64
tetris_level_get_required_exp (const TetrisLevel *level, int rank)
{
  return rank == 1 ? level->first_level_exp
                   : MAX (1, level->exp_base + (gint64) rank * level->exp_per_level);
}
