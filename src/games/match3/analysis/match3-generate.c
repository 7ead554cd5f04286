#include "match3-generate.h"

#include "match3-analysis.h"
#include "match3-features.h"
#include "match3-lists.h"
#include "pb-error.h"
#include "pb-grid-text.h"

#include <glib/gi18n-lib.h>

#define USUAL_MOVES 20
#define USUAL_PUZZLE_MOVES 2
/* A cell that is still in a run after this many tiles is boxed in. */
#define MAX_TILE_TRIES 30
#define MAX_LAYERED_PAINTINGS 200
#define MAX_LAYOUTS 12
/* The first so many of a level with a feature must also need a pleasant number of moves. */
#define N_CHOOSY_LAYOUTS 5
/* A score goal that the check accepts, until the balance sets the real one. */
#define DRAFT_SCORE 1000
/* The most that a level gets when its moves follow from its jelly, crates and acorns. */
#define MAX_AUTOMATIC_MOVES 60
#define ACORN_SUPPLY_PERCENT 10

static int
setting (const PbRecipe *recipe, const char *key)
{
  return pb_params_get_int (match3_generator_params, recipe->settings, key);
}

static const char *
text_setting (const PbRecipe *recipe, const char *key)
{
  return pb_params_get_text (match3_generator_params, recipe->settings, key);
}

static int
choice_setting (const PbRecipe *recipe, const char *key)
{
  return pb_choices_find (pb_params_find (match3_generator_params, key)->choices,
                          text_setting (recipe, key));
}

static const Match3Feature *
get_feature (const PbRecipe *recipe)
{
  return &match3_features[choice_setting (recipe, "feature")];
}

static gboolean
has_feature (const PbRecipe *recipe)
{
  return choice_setting (recipe, "feature") > 0;
}

static gboolean
paint_cell (Match3Draft *draft, PbCell cell)
{
  Match3Level *level = draft->level;
  Match3Marks runs;

  if (!match3_cell_takes_tile (match3_layers_get (&level->layers, cell))
      || match3_marks_has (&level->starts_empty, &level->board, cell))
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

/* The setting @key if that has been raised from its default, or else what the feature wants. */
static int
amount (const PbRecipe *recipe, const char *key, int featured)
{
  int fallback = (int) pb_params_find (match3_generator_params, key)->fallback;

  return setting (recipe, key) > fallback ? setting (recipe, key) : MAX (featured, fallback);
}

static Match3Motif
read_motif (const PbRecipe *recipe)
{
  Match3Motif motif = get_feature (recipe)->motif;

  motif.shape = choice_setting (recipe, "shape");
  motif.jelly_percent = amount (recipe, "jelly", motif.jelly_percent);
  motif.crate_percent = amount (recipe, "crates", motif.crate_percent);
  motif.lock_percent = amount (recipe, "locks", motif.lock_percent);
  motif.jelly_layers = amount (recipe, "jellyLayers", motif.jelly_layers);
  motif.crate_points = amount (recipe, "cratePoints", motif.crate_points);
  motif.n_vines = amount (recipe, "vines", motif.n_vines);
  motif.n_acorns = amount (recipe, "acorns", motif.n_acorns);
  motif.n_specials = amount (recipe, "placedSpecials", motif.n_specials);
  return motif;
}

/* Whether the level has a goal whose count does not follow the difficulty. */
static gboolean
has_chores (const PbRecipe *recipe)
{
  const Match3Feature *feature = get_feature (recipe);
  Match3Motif motif = read_motif (recipe);

  return motif.jelly_percent + motif.crate_percent + motif.n_vines + motif.n_acorns > 0
         || feature->has_locks_goal || feature->n_specials_to_set_off > 0;
}

/* A timed level that is asked for no other goal is a race for points. */
static gboolean
has_score_goal (const PbRecipe *recipe)
{
  return setting (recipe, "scoreGoal")
         || (get_feature (recipe)->is_timed && !has_chores (recipe)
             && setting (recipe, "goalKinds") == 0);
}

static gboolean
sets_limit (const PbRecipe *recipe)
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
  if (sets_limit (recipe) || has_score_goal (recipe))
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
add_rules (const PbRecipe *recipe, gboolean is_puzzle, JsonNode *data)
{
  const Match3Feature *feature = get_feature (recipe);
  Match3Gravity gravity = feature->gravity != MATCH3_GRAVITY_THROUGH
                            ? feature->gravity
                            : (Match3Gravity) choice_setting (recipe, "gravity");

  pb_json_set (data, "refill", pb_json_string (is_puzzle ? "queue" : "random"));
  if (gravity != MATCH3_GRAVITY_THROUGH)
    pb_json_set (data, "gravity", pb_json_string (match3_gravities[gravity].value));
  /* A puzzle has them only on request. */
  if (setting (recipe, "specials")
      && (!is_puzzle || pb_json_get (recipe->settings, "specials") != NULL))
    pb_json_set (data, "specials", pb_json_bool (TRUE));
  if (feature->n_supplied_acorns > 0)
    {
      JsonNode *supply = pb_json_set (data, "acornSupply", pb_json_object ());

      pb_json_set (supply, "count", pb_json_int (feature->n_supplied_acorns));
      pb_json_set (supply, "percent", pb_json_int (ACORN_SUPPLY_PERCENT));
    }
}

/* Writes the board and its layers into @data, and returns what is on them. */
static Match3Census
add_motif (const PbRecipe *recipe, PbRng *rng, JsonNode *data)
{
  Match3Level level = { .grid = pb_grid_new (match3_grid_layers, setting (recipe, "cols"),
                                             setting (recipe, "rows")) };
  Match3Motif motif = read_motif (recipe);

  match3_motif_draw (&motif, &level.grid, rng);
  match3_grid_pack (&level.grid, &level.board, &level.layers);
  level.routes.n_portals = match3_grid_list_portals (&level.grid, level.routes.portals);
  pb_grid_write (&level.grid, data);
  match3_lists_write (&level, data);
  pb_grid_clear (&level.grid);
  return match3_layers_count (&level.layers, &level.board);
}

static void
add_chores (const Match3Feature *feature, Match3Census census, JsonNode *goals)
{
  if (census.jelly > 0)
    {
      JsonNode *goal = add_goal (goals, "jelly");

      if (feature->need_percent > 0)
        pb_json_set (goal, "need",
                     pb_json_int (MAX (1, census.jelly_cells * feature->need_percent / 100)));
    }
  if (census.crates > 0)
    add_goal (goals, "crates");
  if (census.acorns > 0)
    add_goal (goals, "drop");
  if (feature->has_locks_goal)
    add_goal (goals, "locks");
  if (feature->n_specials_to_set_off > 0)
    pb_json_set (add_goal (goals, "specials"), "count",
                 pb_json_int (feature->n_specials_to_set_off));
}

/* A level with all but its tiles and the counts of its goals. */
static PbLevel *
outline (const PbRecipe *recipe, gboolean is_puzzle, PbRng *rng, GError **error)
{
  int moves = setting (recipe, "moves");
  Match3Tile tiles[MATCH3_N_COLORS] = { MATCH3_RED };
  gboolean is_used[MATCH3_N_TILES] = { FALSE };
  g_autoptr (GString) colors = g_string_new (NULL);
  JsonNode *data = pb_json_object ();
  JsonNode *goals = pb_json_set (data, "goals", pb_json_array ());

  if (sets_limit (recipe))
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

  add_chores (get_feature (recipe), add_motif (recipe, rng, data), goals);
  if (has_score_goal (recipe))
    pb_json_set (add_goal (goals, "score"), "count", pb_json_int (DRAFT_SCORE));

  add_rules (recipe, is_puzzle, data);
  if (get_feature (recipe)->is_timed)
    pb_json_set (data, "timeLimit", pb_json_int ((gint64) MATCH3_SECONDS_PER_MOVE * moves));
  else
    pb_json_set (data, "moves", pb_json_int (moves));
  pb_json_set (data, "colors", pb_json_string (colors->str));
  return pb_level_new (&match3_game, data, error);
}

static PbLevel *
fill_in (const PbLevel *blank, const Match3Level *level, GError **error)
{
  JsonNode *data = pb_level_dup_data (blank);

  match3_level_write (level, data);
  if (level->time_limit_ms > 0)
    pb_json_set (data, "timeLimit", pb_json_int (level->time_limit_ms / 1000));
  else
    pb_json_set (data, "moves", pb_json_int (level->moves));
  if (level->move_bonus > 0)
    pb_json_set (data, "moveBonus", pb_json_int (level->move_bonus));
  if (level->n_stars > 0)
    pb_json_set (data, "stars", pb_json_array ());
  for (int i = 0; i < level->n_stars; i++)
    pb_json_add (pb_json_get (data, "stars"), pb_json_int (level->stars[i]));

  for (int i = 0; i < level->n_goals; i++)
    if (level->goals[i].type == MATCH3_GOAL_COLLECT || level->goals[i].type == MATCH3_GOAL_SCORE)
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
  const Match3Feature *feature = get_feature (recipe);
  const char *name = _ (match3_feature_choices[choice_setting (recipe, "feature")].label);
  Match3Gravity gravity = choice_setting (recipe, "gravity");
  int side = MIN (setting (recipe, "cols"), setting (recipe, "rows"));

  if (is_puzzle && has_feature (recipe))
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("A level that is built around “%s” needs random refill"), name);
  else if (has_feature (recipe) && side < MATCH3_MIN_FEATURED_SIDE)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("A level that is built around “%s” needs at least %d rows and columns"), name,
                 MATCH3_MIN_FEATURED_SIDE);
  else if (feature->gravity != MATCH3_GRAVITY_THROUGH && gravity != feature->gravity
           && gravity != MATCH3_GRAVITY_SLIDE)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("A level that is built around “%s” needs the gravity “%s”"), name,
                 _ (match3_gravities[feature->gravity].label));
  else if (feature->n_specials_to_set_off > 0 && !setting (recipe, "specials"))
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("A level that is built around “%s” needs runs to make specials"), name);
  else if (read_motif (recipe).shape != MATCH3_SHAPE_RECTANGLE && side < MATCH3_MIN_SHAPED_SIDE)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("A shaped board needs at least %d rows and columns"), MATCH3_MIN_SHAPED_SIDE);
  else if (is_puzzle && (has_chores (recipe) || has_score_goal (recipe)))
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                 _ ("Jelly, crates, vines, acorns and a score goal need random refill; a "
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
  gboolean is_puzzle = g_str_equal (text_setting (recipe, "kind"), "puzzle");
  Match3Draft draft = {
    .difficulty = setting (recipe, "difficulty"),
    .is_painted = g_str_equal (text_setting (recipe, "opening"), "painted")
                  || setting (recipe, "symmetric"),
    .symmetric = setting (recipe, "symmetric"),
    .sets_limit = sets_limit (recipe),
    .sets_stars = setting (recipe, "awardStars"),
    .rng = { recipe->seed },
    .cancellable = recipe->cancellable,
  };

  if (!check_recipe (recipe, is_puzzle, error))
    return NULL;

  for (int n_tried = 1;; n_tried++)
    {
      g_autoptr (GError) failure = NULL;
      PbLevel *level;

      draft.is_choosy = has_feature (recipe) && n_tried <= N_CHOOSY_LAYOUTS;
      level = try_layout (recipe, &draft, is_puzzle, &failure);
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
