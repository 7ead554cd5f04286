#include "match3-remedies.h"

#include "match3-loops.h"
#include "match3-reach.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#define MAX_BREAK_UPS 32
#define MIN_STAR_GAP 100
/* What a move scores that is worth making. */
#define FAIR_MOVE_SCORE 100
#define FAIR_MOVE_MS 3000

/* The board */

Match3Tile
match3_choose_quiet_tile (const Match3Level *level,
                          const Match3Board *board,
                          PbCell cell,
                          int first)
{
  Match3Tile tile = MATCH3_RED;

  for (int i = 0; i < level->n_colors; i++)
    if (!match3_board_completes_run (board, cell, level->colors[(first + i) % level->n_colors]))
      return level->colors[(first + i) % level->n_colors];

  /* A cell has four neighbours, so they cannot rule out six colours. */
  while (match3_board_completes_run (board, cell, tile))
    tile++;
  return tile;
}

/* Changes those of @cells that are still in a run, to tiles that @rng picks. */
static Match3Board
break_up (const Match3Level *level, const GArray *cells, PbRng *rng)
{
  Match3Board board = level->board;

  /* From the second cell on, since that is the middle of the first run. */
  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, (i + 1) % cells->len);

      if (match3_board_completes_run (&board, cell, match3_board_get (&board, cell)))
        match3_board_set (
          &board, cell,
          match3_choose_quiet_tile (level, &board, cell, pb_rng_below (rng, MATCH3_N_COLORS)));
    }
  return board;
}

/* It looks for a way that leaves a swap to make. */
static PbLevel *
break_up_matches (const PbLevel *level, const PbProblem *problem, char **label)
{
  Match3Level *body;
  Match3Board board;
  Match3Swaps swaps;
  PbRng rng = { 1 };

  /* Otherwise it is the random cells that cannot be dealt. */
  if (!g_str_equal (problem->pointer, "/board"))
    return NULL;

  body = pb_level_dup_body (level);
  board = break_up (body, problem->cells, &rng);
  for (int i = 1;
       i < MAX_BREAK_UPS && match3_layers_find_swaps (&body->layers, &board, &swaps) == 0; i++)
    board = break_up (body, problem->cells, &rng);
  match3_grid_unpack (&body->grid, &board, &body->layers);
  *label = g_strdup (_ ("Break Up the Matches"));
  return pb_level_with_body (level, body);
}

static PbLevel *
erase_cells (const PbLevel *level, const GArray *cells, Match3Layer layer)
{
  Match3Level *body = pb_level_dup_body (level);

  for (guint i = 0; i < cells->len; i++)
    pb_grid_set (&body->grid, layer, g_array_index (cells, PbCell, i), 0);
  return pb_level_with_body (level, body);
}

static PbLevel *
remove_jelly (const PbLevel *level, const PbProblem *problem, char **label)
{
  *label = g_strdup (_ ("Remove That Jelly"));
  return erase_cells (level, problem->cells, MATCH3_LAYER_JELLY);
}

static PbLevel *
remove_locks (const PbLevel *level, const PbProblem *problem, char **label)
{
  *label = g_strdup (_ ("Remove Those Locks"));
  return erase_cells (level, problem->cells, MATCH3_LAYER_LOCKS);
}

static PbLevel *
remove_fuses (const PbLevel *level, const PbProblem *problem, char **label)
{
  *label = g_strdup (_ ("Remove Those Fuses"));
  return erase_cells (level, problem->cells, MATCH3_LAYER_FUSES);
}

/* The ways of tiles */

static PbLevel *
remove_stones (const PbLevel *level, const PbProblem *problem, char **label)
{
  *label = g_strdup (
    g_dngettext (GETTEXT_PACKAGE, "Remove That Stone", "Remove Those Stones", problem->cells->len));
  return erase_cells (level, problem->cells, MATCH3_LAYER_BOARD);
}

static PbLevel *
remove_spawners (const PbLevel *level, const PbProblem *problem, char **label)
{
  const Match3Level *body = pb_level_get_body (level);

  /* Without the last, tiles would enter at the head of every column. */
  if (pb_grid_count (&body->grid, MATCH3_LAYER_SPAWNERS, NULL) == (int) problem->cells->len)
    return NULL;

  *label = g_strdup (g_dngettext (GETTEXT_PACKAGE, "Remove That Spawner", "Remove Those Spawners",
                                  problem->cells->len));
  return erase_cells (level, problem->cells, MATCH3_LAYER_SPAWNERS);
}

/* Whether a spawner at @cell could never give a tile. */
static gboolean
is_sealed (const Match3Level *level, PbCell cell)
{
  return level->gravity != MATCH3_GRAVITY_THROUGH
         && match3_layers_get (&level->layers, cell).thing == MATCH3_STONE;
}

/* From the top down, so that each feeds as many cells as it can. */
static PbLevel *
add_spawners (const PbLevel *level, const PbProblem *problem, char **label)
{
  const Match3Level *old = pb_level_get_body (level);
  Match3Level *body;
  Match3Reach reach;
  int n_added = 0;

  /* A queue was written for the cells that it feeds now, and would run out. */
  if (!old->refills_at_random)
    return NULL;

  /* The first spawner that is painted ends those that a level has without any. */
  body = pb_level_dup_body (level);
  PB_FOR_EACH_CELL (cell, pb_grid_area (&body->grid))
    if (match3_marks_has (&old->routes.spawners, &old->board, cell) && !is_sealed (old, cell))
      pb_grid_set (&body->grid, MATCH3_LAYER_SPAWNERS, cell, 1);

  reach = match3_reach_survey (old);
  PB_FOR_EACH_CELL (cell, pb_grid_area (&body->grid))
    if (match3_reach_is_cut_off (&reach, cell))
      {
        pb_grid_set (&body->grid, MATCH3_LAYER_SPAWNERS, cell, 1);
        match3_level_prepare (body);
        reach = match3_reach_survey (body);
        n_added++;
      }

  *label = g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Add %d Spawner", "Add %d Spawners", n_added), n_added);
  return pb_level_with_body (level, body);
}

static PbLevel *
let_tiles_slide (const PbLevel *level, const PbProblem *problem, char **label)
{
  const Match3Level *body = pb_level_get_body (level);

  if (body->gravity != MATCH3_GRAVITY_STOP || !body->refills_at_random)
    return NULL;

  *label = g_strdup (_ ("Let Tiles Slide Around Blockers"));
  return pb_level_with_param (level, "gravity",
                              pb_json_string (match3_gravities[MATCH3_GRAVITY_SLIDE].value), NULL);
}

static char *
name_portal_removal (const PbLevel *level, const PbLevel *mended)
{
  const Match3Level *before = pb_level_get_body (level);
  const Match3Level *after = pb_level_get_body (mended);
  int n_removed = before->routes.n_portals - after->routes.n_portals;

  return g_strdup_printf (
    g_dngettext (GETTEXT_PACKAGE, "Remove %d Portal", "Remove %d Portals", n_removed), n_removed);
}

/* Returns whether @cells had a portal to remove. */
static gboolean
remove_last_portal (Match3Level *body, const Match3Marks *cells)
{
  for (int i = body->routes.n_portals - 1; i >= 0; i--)
    if (match3_marks_has (cells, &body->board, body->routes.portals[i].from)
        && match3_marks_has (cells, &body->board, body->routes.portals[i].to))
      {
        pb_grid_set (&body->grid, MATCH3_LAYER_PORTAL_FROM, body->routes.portals[i].from, 0);
        match3_level_prepare (body);
        return TRUE;
      }
  return FALSE;
}

/* Removes from each loop the portal that came last. */
static PbLevel *
break_loops (const PbLevel *level, const PbProblem *problem, char **label)
{
  Match3Level *body = pb_level_dup_body (level);
  Match3Marks cells;
  PbLevel *mended;

  while (remove_last_portal (body, &body->routes.loops)
         || (match3_find_slide_loop (body, &cells) && remove_last_portal (body, &cells)))
    continue;

  mended = pb_level_with_body (level, body);
  *label = name_portal_removal (level, mended);
  return mended;
}

static PbLevel *
remove_unused_portals (const PbLevel *level, const PbProblem *problem, char **label)
{
  const Match3Level *old = pb_level_get_body (level);
  Match3Reach reach = match3_reach_survey (old);
  Match3Level *body = pb_level_dup_body (level);
  PbLevel *mended;

  for (int i = 0; i < old->routes.n_portals; i++)
    if (!match3_reach_can_pass (&reach, old->routes.portals[i].from))
      pb_grid_set (&body->grid, MATCH3_LAYER_PORTAL_FROM, old->routes.portals[i].from, 0);

  mended = pb_level_with_body (level, body);
  *label = name_portal_removal (level, mended);
  return mended;
}

static PbLevel *
remove_acorn_supply (const PbLevel *level, const PbProblem *problem, char **label)
{
  *label = g_strdup (_ ("Remove the Acorn Supply"));
  return pb_level_with_param (level, "acornSupply", NULL, NULL);
}

/* Goals and stars */

/* Sets @member, such as ".count" or "", of what @problem points to. Takes @value. */
static PbLevel *
set_at (const PbLevel *level, const PbProblem *problem, const char *member, JsonNode *value)
{
  g_autofree char *key = g_strdelimit (g_strconcat (problem->pointer + 1, member, NULL), "/", '.');

  return pb_level_with_param (level, key, value, NULL);
}

static PbLevel *
lower_goal (const PbLevel *level,
            const PbProblem *problem,
            const char *member,
            int count,
            char **label)
{
  if (count == 0)
    return NULL;

  *label = g_strdup_printf (_ ("Lower the Goal to %d"), count);
  return set_at (level, problem, member, pb_json_int (count));
}

static PbLevel *
ask_for_all_acorns (const PbLevel *level, const PbProblem *problem, char **label)
{
  return lower_goal (level, problem, ".count",
                     match3_level_count_acorns (pb_level_get_body (level)), label);
}

static PbLevel *
ask_for_all_specials (const PbLevel *level, const PbProblem *problem, char **label)
{
  return lower_goal (level, problem, ".count", (int) problem->cells->len, label);
}

static PbLevel *
ask_for_all_cells (const PbLevel *level, const PbProblem *problem, char **label)
{
  return lower_goal (level, problem, ".need", (int) problem->cells->len, label);
}

static PbLevel *
remove_goal (const PbLevel *level, const PbProblem *problem, char **label)
{
  *label = g_strdup (_ ("Remove the Goal"));
  return set_at (level, problem, "", NULL);
}

static PbLevel *
allow_specials (const PbLevel *level, const PbProblem *problem, char **label)
{
  *label = g_strdup (_ ("Let Runs Make Specials"));
  return pb_level_with_param (level, "specials", pb_json_bool (TRUE), NULL);
}

static PbLevel *
raise_score (const PbLevel *level, const PbProblem *problem, char **label)
{
  const Match3Level *body = pb_level_get_body (level);
  int n_moves = body->time_limit_ms > 0 ? CLAMP (body->time_limit_ms / FAIR_MOVE_MS, 1, 9999)
                                        : body->moves;
  int score = n_moves * FAIR_MOVE_SCORE;

  *label = g_strdup_printf (_ ("Raise the Goal to %d"), score);
  return set_at (level, problem, ".count", pb_json_int (score));
}

/* @count is 0 for a goal that has none. */
static PbLevel *
add_goal (const PbLevel *level, const char *type, int count)
{
  JsonNode *old = pb_json_get (pb_level_get_params (level), "goals");
  JsonNode *goals;
  JsonNode *goal;

  if (pb_json_length (old) >= MATCH3_MAX_GOALS)
    return NULL;

  goals = pb_json_array ();
  for (guint i = 0; i < pb_json_length (old); i++)
    pb_json_add (goals, json_node_ref (pb_json_at (old, i)));
  goal = pb_json_add (goals, pb_json_object ());
  pb_json_set (goal, "type", pb_json_string (type));
  if (count > 0)
    pb_json_set (goal, "count", pb_json_int (count));
  return pb_level_with_param (level, "goals", goals, NULL);
}

static PbLevel *
add_jelly_goal (const PbLevel *level, const PbProblem *problem, char **label)
{
  *label = g_strdup (_ ("Add a Jelly Goal"));
  return add_goal (level, "jelly", 0);
}

static PbLevel *
add_acorn_goal (const PbLevel *level, const PbProblem *problem, char **label)
{
  *label = g_strdup (_ ("Add an Acorn Goal"));
  return add_goal (level, "drop", match3_level_count_acorns (pb_level_get_body (level)));
}

static int
compare_scores (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

/* Sorts them, and sets equal ones apart by the first star's score. */
static JsonNode *
dup_rising_stars (const Match3Level *level)
{
  JsonNode *stars = pb_json_array ();
  int scores[MATCH3_MAX_STARS];
  gint64 score = -1;

  memcpy (scores, level->stars, sizeof scores);
  qsort (scores, level->n_stars, sizeof (int), compare_scores);
  for (int i = 0; i < level->n_stars; i++)
    {
      score = scores[i] > score ? scores[i] : score + MAX (scores[0], MIN_STAR_GAP);
      pb_json_add (stars, pb_json_int (score));
    }
  return stars;
}

static PbLevel *
make_stars_rise (const PbLevel *level, const PbProblem *problem, char **label)
{
  *label = g_strdup (_ ("Make the Stars Rise"));
  return set_at (level, problem, "", dup_rising_stars (pb_level_get_body (level)));
}

const Match3Remedy match3_remedies[] = {
  { "match3-initial-match", break_up_matches },
  { "match3-jelly-on-hole", remove_jelly },
  { "match3-jelly-under-stone", remove_jelly },
  { "match3-jelly-unreachable", remove_jelly },
  { "match3-lock-without-tile", remove_locks },
  { "match3-lock-unreachable", remove_locks },
  { "match3-fuse-without-tile", remove_fuses },
  { "match3-fuse-unreachable", remove_fuses },
  { "match3-spawner-blocked", remove_spawners },
  { "match3-spawner-blocked", remove_stones },
  { "match3-cell-unfilled", let_tiles_slide },
  { "match3-cell-unfilled", add_spawners },
  { "match3-portal-loop", break_loops },
  { "match3-portal-unused", remove_unused_portals },
  { "match3-acorn-supply-stuck", let_tiles_slide },
  { "match3-acorn-supply-stuck", remove_acorn_supply },
  { "match3-goal-empty", remove_goal },
  { "match3-too-few-acorns", ask_for_all_acorns },
  { "match3-need-too-high", ask_for_all_cells },
  { "match3-need-too-high", remove_goal },
  { "match3-too-few-specials", ask_for_all_specials },
  { "match3-too-few-specials", allow_specials },
  { "match3-score-too-low", raise_score },
  { "match3-no-jelly-goal", add_jelly_goal },
  { "match3-no-acorn-goal", add_acorn_goal },
  { "match3-stars-not-rising", make_stars_rise },
  { NULL },
};
