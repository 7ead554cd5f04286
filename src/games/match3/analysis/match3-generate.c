#include "match3-generate.h"

#include "match3-analysis.h"
#include "match3-motif.h"
#include "pb-error.h"
#include "pb-grid-text.h"

#include <glib/gi18n-lib.h>

#define USUAL_MOVES 20
#define USUAL_PUZZLE_MOVES 2
/* A cell that is still in a run after this many tiles is boxed in. */
#define MAX_TILE_TRIES 30
#define MAX_LAYERED_PAINTINGS 200
#define MAX_LAYOUTS 12
/* A score goal that the check accepts, until the balance sets the real one. */
#define DRAFT_SCORE 1000
/* The most that a level gets when its moves follow from its jelly, crates and acorns. */
#define MAX_AUTOMATIC_MOVES 60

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

  if (!match3_cell_takes_tile (match3_layers_get (&level->layers, cell)))
    return TRUE;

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

gboolean
match3_draft_paint (Match3Draft *draft)
{
  Match3Level *level = draft->level;
  Match3Swaps swaps;

  for (int i = 0; level->is_plain || i < MAX_LAYERED_PAINTINGS; i++)
    if (paint_cells (draft)
        && match3_level_find_swaps (level, &level->board, &level->layers, &swaps) > 0)
      {
        match3_grid_unpack (&level->grid, &level->board, &level->layers);
        return TRUE;
      }
  return FALSE;
}

gboolean
match3_draft_check (const Match3Draft *draft, GError **error)
{
  g_autoptr (PbProblems) problems = pb_problems_new ();

  match3_level_check (draft->level, problems);
  if (problems->len > 0)
    g_set_error (error, PB_ERROR, PB_ERROR_LIMIT, _ ("No layout without a problem was found: %s"),
                 pb_problems_worst (problems)->message);
  return problems->len == 0;
}

static Match3Motif
read_motif (const PbRecipe *recipe)
{
  return (Match3Motif){
    .shape = pb_choices_find (
      match3_shapes, pb_params_get_text (match3_generator_params, recipe->settings, "shape")),
    .jelly_percent = setting (recipe, "jelly"),
    .crate_percent = setting (recipe, "crates"),
    .lock_percent = setting (recipe, "locks"),
    .jelly_layers = setting (recipe, "jellyLayers"),
    .crate_points = setting (recipe, "cratePoints"),
    .n_vines = setting (recipe, "vines"),
    .n_acorns = setting (recipe, "acorns"),
    .n_specials = setting (recipe, "placedSpecials"),
  };
}

/* Whether there is something on the board to clear away, which becomes a goal. */
static gboolean
has_chores (const PbRecipe *recipe)
{
  Match3Motif motif = read_motif (recipe);

  return motif.jelly_percent + motif.crate_percent + motif.n_vines + motif.n_acorns > 0;
}

static gboolean
sets_moves (const PbRecipe *recipe)
{
  return has_chores (recipe) && setting (recipe, "moves") == 0;
}

static int
count_goals (const PbRecipe *recipe, gboolean is_puzzle, int moves, PbRng *rng)
{
  int most = is_puzzle ? MIN (moves, 2) : MIN (1 + moves / 5, MATCH3_MAX_DRAFT_GOALS);
  int asked = setting (recipe, "goalKinds");

  if (asked > 0)
    return asked;
  /* Something must be free to follow the difficulty: the moves, the score, or tiles to collect. */
  if (sets_moves (recipe) || setting (recipe, "scoreGoal"))
    return 0;
  return has_chores (recipe) ? 1 : pb_rng_between (rng, 1, most);
}

static JsonNode *
add_goal (JsonNode *goals, const char *type)
{
  JsonNode *goal = pb_json_add (goals, pb_json_object ());

  pb_json_set (goal, "type", pb_json_string (type));
  return goal;
}

static void
add_mechanics (const PbRecipe *recipe, const Match3Board *board, PbRng *rng, JsonNode *data)
{
  Match3Motif motif = read_motif (recipe);
  Match3Layers layers = match3_motif_draw (&motif, board, rng);
  Match3Census census = match3_layers_count (&layers, board);
  JsonNode *goals = pb_json_get (data, "goals");
  g_auto (PbGrid) grid = pb_grid_new (match3_grid_layers, board->cols, board->rows);

  match3_grid_unpack (&grid, board, &layers);
  pb_grid_write (&grid, data);
  if (setting (recipe, "specials"))
    pb_json_set (data, "specials", pb_json_bool (TRUE));

  if (census.jelly > 0)
    add_goal (goals, "jelly");
  if (census.crates > 0)
    add_goal (goals, "crates");
  if (census.acorns > 0)
    add_goal (goals, "drop");
  if (setting (recipe, "scoreGoal"))
    pb_json_set (add_goal (goals, "score"), "count", pb_json_int (DRAFT_SCORE));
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

  if (sets_moves (recipe))
    moves = MAX_AUTOMATIC_MOVES;
  else if (moves == 0)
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
    pb_json_set (add_goal (goals, "collect"), "tile",
                 pb_json_string (match3_tile_letter (tiles[i])));

  add_mechanics (recipe, &board, rng, data);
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
  pb_json_set (data, "moves", pb_json_int (level->moves));
  if (level->n_stars > 0)
    pb_json_set (data, "stars", pb_json_array ());
  for (int i = 0; i < level->n_stars; i++)
    pb_json_add (pb_json_get (data, "stars"), pb_json_int (level->stars[i]));

  for (int i = 0; i < level->n_goals; i++)
    if (level->goals[i].type != MATCH3_GOAL_JELLY && level->goals[i].type != MATCH3_GOAL_CRATES)
      {
        g_autofree char *key = g_strdup_printf ("goals.%d.count", i);
        g_autoptr (JsonNode) before = data;

        data = pb_json_with (before, key, pb_json_int (level->goals[i].count));
      }
  return pb_level_new (&match3_game, data, error);
}

static gboolean
check_recipe (const PbRecipe *recipe, gboolean is_puzzle, GError **error)
{
  if (read_motif (recipe).shape != MATCH3_SHAPE_RECTANGLE
      && MIN (setting (recipe, "cols"), setting (recipe, "rows")) < MATCH3_MIN_SHAPED_SIDE)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("A shaped board needs at least %d rows and columns"), MATCH3_MIN_SHAPED_SIDE);
  else if (is_puzzle
           && (has_chores (recipe) || setting (recipe, "scoreGoal")
               || setting (recipe, "awardStars")))
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("Jelly, crates, vines, acorns, a score goal and stars need random refill; a "
                    "generated puzzle can have a shape, locks and specials"));
  else
    return TRUE;
  return FALSE;
}

static PbLevel *
try_layout (const PbRecipe *recipe, Match3Draft *draft, gboolean is_puzzle, GError **error)
{
  g_autoptr (PbLevel) blank = outline (recipe, is_puzzle, &draft->rng, error);
  PbLevel *level = NULL;

  if (blank == NULL)
    return NULL;

  draft->level = pb_level_dup_body (blank);
  if (is_puzzle ? match3_draft_compose_puzzle (draft, error) : match3_draft_balance (draft, error))
    level = fill_in (blank, draft->level, error);
  g_clear_pointer (&draft->level, match3_level_free);
  return level;
}

PbLevel *
match3_generate (const PbRecipe *recipe, GError **error)
{
  gboolean is_puzzle = g_str_equal (
    pb_params_get_text (match3_generator_params, recipe->settings, "kind"), "puzzle");
  Match3Draft draft = {
    .difficulty = setting (recipe, "difficulty"),
    .symmetric = setting (recipe, "symmetric"),
    .sets_moves = sets_moves (recipe),
    .sets_stars = setting (recipe, "awardStars"),
    .rng = { recipe->seed },
    .cancellable = recipe->cancellable,
  };

  if (!check_recipe (recipe, is_puzzle, error))
    return NULL;

  for (int n_tried = 1;; n_tried++)
    {
      g_autoptr (GError) failure = NULL;
      PbLevel *level = try_layout (recipe, &draft, is_puzzle, &failure);

      if (level != NULL)
        return level;
      /* A puzzle has tried hundreds of boards already. */
      if (is_puzzle || n_tried == MAX_LAYOUTS
          || !g_error_matches (failure, PB_ERROR, PB_ERROR_LIMIT))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
    }
}
