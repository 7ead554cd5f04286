#include "match3-generate.h"

#include "match3-analysis.h"

#include <glib/gi18n-lib.h>

#define USUAL_MOVES 20
#define USUAL_PUZZLE_MOVES 2
/* A cell that is still in a run after this many tiles is boxed in. */
#define MAX_TILE_TRIES 30

const PbParam match3_generator_params[] = {
  {
    .key = "kind",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Kind"),
    .help = N_ ("A puzzle has fixed queues, and is proved to need all of its moves"),
    .choices = (const PbChoice[]){ { "random", N_ ("Random refill") },
                                   { "puzzle", N_ ("Puzzle") },
                                   { NULL } },
    .fallback_text = "random",
  },
  {
    .key = "cols",
    .type = PB_PARAM_INT,
    .label = N_ ("Columns"),
    .min = MATCH3_MIN_SIDE,
    .max = MATCH3_MAX_SIDE,
    .fallback = 7,
  },
  {
    .key = "rows",
    .type = PB_PARAM_INT,
    .label = N_ ("Rows"),
    .min = MATCH3_MIN_SIDE,
    .max = MATCH3_MAX_SIDE,
    .fallback = 7,
  },
  {
    .key = "colorCount",
    .type = PB_PARAM_INT,
    .label = N_ ("Colours"),
    .help = N_ ("Fewer colours make more swaps and longer cascades"),
    .min = 3,
    .max = MATCH3_N_COLORS,
    .fallback = 5,
  },
  {
    .key = "moves",
    .type = PB_PARAM_INT,
    .label = N_ ("Moves (0: automatic)"),
    .help = N_ ("0 gives 20 with random refill and 2 in a puzzle; puzzles reach about 5"),
    .max = 200,
  },
  {
    .key = "difficulty",
    .type = PB_PARAM_INT,
    .label = N_ ("Difficulty"),
    .help = N_ ("The casual bot wins from 95% down to 25%; a puzzle has from five winning first "
                "swaps down to one"),
    .max = 100,
    .step = 5,
    .fallback = 50,
  },
  {
    .key = "goalKinds",
    .type = PB_PARAM_INT,
    .label = N_ ("Goals (0: varied)"),
    .help = N_ ("How many kinds of tile to collect; 0 varies it from level to level"),
    .max = MATCH3_MAX_DRAFT_GOALS,
  },
  {
    .key = "symmetric",
    .type = PB_PARAM_BOOL,
    .label = N_ ("Symmetric board"),
    .help = N_ ("The right half of the starting board mirrors the left"),
  },
  { NULL },
};

static int
setting (const PbRecipe *recipe, const char *key)
{
  return pb_params_get_int (match3_generator_params, recipe->settings, key);
}

static gboolean
paint_cell (Match3Draft *draft, PbCell cell)
{
  Match3Level *level = draft->level;
  Match3Marks runs;

  for (int i = 0; i < MAX_TILE_TRIES; i++)
    {
      Match3Tile tile = level->colors[pb_rng_below (&draft->rng, level->n_colors)];

      match3_board_set (&level->board, cell, tile);
      if (draft->symmetric)
        match3_board_set (&level->board, (PbCell){ level->board.cols - 1 - cell.col, cell.row },
                          tile);
      if (!match3_board_find_runs (&level->board, &runs))
        return TRUE;
    }
  return FALSE;
}

/* From the middle outwards, so that a cell has painted neighbours on two sides only. */
static gboolean
paint_cells (Match3Draft *draft)
{
  Match3Board *board = &draft->level->board;

  *board = (Match3Board){ .cols = board->cols, .rows = board->rows };
  for (int row = 0; row < board->rows; row++)
    for (int col = draft->symmetric ? board->cols / 2 : 0; col < board->cols; col++)
      if (!paint_cell (draft, (PbCell){ col, row }))
        return FALSE;
  return TRUE;
}

void
match3_draft_paint (Match3Draft *draft)
{
  Match3Swaps swaps;

  while (!paint_cells (draft) || match3_board_find_swaps (&draft->level->board, &swaps) == 0)
    continue;
}

static int
count_goals (const PbRecipe *recipe, gboolean is_puzzle, int moves, PbRng *rng)
{
  int most = is_puzzle ? MIN (moves, 2) : MIN (1 + moves / 5, MATCH3_MAX_DRAFT_GOALS);
  int asked = setting (recipe, "goalKinds");

  return asked > 0 ? asked : pb_rng_between (rng, 1, most);
}

/* A level with all but its tiles and the counts of its goals. */
static PbLevel *
outline (const PbRecipe *recipe, gboolean is_puzzle, PbRng *rng, GError **error)
{
  Match3Board board = { .cols = setting (recipe, "cols"), .rows = setting (recipe, "rows") };
  int moves = setting (recipe, "moves");
  Match3Tile tiles[MATCH3_N_COLORS] = { MATCH3_RED };
  gboolean is_used[MATCH3_N_TILES] = { FALSE };
  g_autoptr (GString) colors = g_string_new (NULL);
  JsonNode *data = pb_json_object ();
  JsonNode *goals = pb_json_set (data, "goals", pb_json_array ());

  if (moves == 0)
    moves = is_puzzle ? USUAL_PUZZLE_MOVES : USUAL_MOVES;

  for (int i = 1; i < MATCH3_N_COLORS; i++)
    {
      int place = pb_rng_below (rng, i + 1);

      tiles[i] = tiles[place];
      tiles[place] = MATCH3_RED + i;
    }
  for (int i = 0; i < MATCH3_N_COLORS; i++)
    is_used[tiles[i]] = i < setting (recipe, "colorCount");
  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    if (is_used[tile])
      g_string_append (colors, match3_tile_letter (tile));

  for (int i = count_goals (recipe, is_puzzle, moves, rng) - 1; i >= 0; i--)
    {
      JsonNode *goal = pb_json_add (goals, pb_json_object ());

      pb_json_set (goal, "type", pb_json_string ("collect"));
      pb_json_set (goal, "tile", pb_json_string (match3_tile_letter (tiles[i])));
    }

  pb_json_set (data, "board", match3_board_to_json (&board, '?'));
  pb_json_set (data, "moves", pb_json_int (moves));
  pb_json_set (data, "refill", pb_json_string (is_puzzle ? "queue" : "random"));
  pb_json_set (data, "colors", pb_json_string (colors->str));
  return pb_level_new (&match3_game, data, error);
}

static PbLevel *
fill_in (const PbLevel *blank, const Match3Level *level, GError **error)
{
  JsonNode *data = pb_level_dup_data (blank);

  match3_level_write (level, data);
  for (int i = 0; i < level->n_goals; i++)
    {
      g_autofree char *key = g_strdup_printf ("goals.%d.count", i);
      g_autoptr (JsonNode) before = data;

      data = pb_json_with (before, key, pb_json_int (level->goals[i].count));
    }
  return pb_level_new (&match3_game, data, error);
}

PbLevel *
match3_generate (const PbRecipe *recipe, GError **error)
{
  gboolean is_puzzle = g_str_equal (
    pb_params_get_text (match3_generator_params, recipe->settings, "kind"), "puzzle");
  Match3Draft draft = {
    .difficulty = setting (recipe, "difficulty"),
    .symmetric = setting (recipe, "symmetric"),
    .rng = { recipe->seed },
    .cancellable = recipe->cancellable,
  };
  g_autoptr (PbLevel) blank = outline (recipe, is_puzzle, &draft.rng, error);
  PbLevel *level = NULL;

  if (blank == NULL)
    return NULL;

  draft.level = pb_level_dup_body (blank);
  if (is_puzzle ? match3_draft_compose_puzzle (&draft, error)
                : match3_draft_balance (&draft, error))
    level = fill_in (blank, draft.level, error);
  match3_level_free (draft.level);
  return level;
}
