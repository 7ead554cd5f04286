#include "match3-flaws.h"

#include "match3-loops.h"

#include <glib/gi18n-lib.h>

static Match3Cell
get_content (const Match3Reach *reach, PbCell cell)
{
  return match3_layers_get (&reach->level->layers, cell);
}

static gboolean
is_jelly_on_hole (const Match3Reach *reach, PbCell cell)
{
  return get_content (reach, cell).jelly > 0 && get_content (reach, cell).thing == MATCH3_HOLE;
}

static gboolean
is_jelly_under_stone (const Match3Reach *reach, PbCell cell)
{
  return get_content (reach, cell).jelly > 0 && get_content (reach, cell).thing == MATCH3_STONE;
}

static gboolean
has_mark (const Match3Reach *reach, const Match3Marks *marks, PbCell cell)
{
  return match3_marks_has (marks, &reach->level->board, cell);
}

/* Whether @layer has something at @cell that needs a tile, and there is none. */
static gboolean
lacks_tile (const Match3Reach *reach, Match3Layer layer, PbCell cell)
{
  return pb_grid_get (&reach->level->grid, layer, cell) != 0
         && pb_grid_get (&reach->level->grid, MATCH3_LAYER_BOARD, cell) >= MATCH3_N_TILES;
}

static gboolean
is_lock_without_tile (const Match3Reach *reach, PbCell cell)
{
  return lacks_tile (reach, MATCH3_LAYER_LOCKS, cell);
}

static gboolean
is_fuse_without_tile (const Match3Reach *reach, PbCell cell)
{
  return lacks_tile (reach, MATCH3_LAYER_FUSES, cell);
}

static gboolean
is_unreachable_crate (const Match3Reach *reach, PbCell cell)
{
  return match3_is_crate (get_content (reach, cell).thing) && !match3_reach_can_open (reach, cell);
}

static gboolean
is_unreachable_jelly (const Match3Reach *reach, PbCell cell)
{
  return get_content (reach, cell).jelly > 0 && !is_jelly_on_hole (reach, cell)
         && !is_jelly_under_stone (reach, cell) && !match3_reach_can_clear (reach, cell)
         && !match3_reach_starves_jelly (reach, cell);
}

static gboolean
is_stuck_acorn (const Match3Reach *reach, PbCell cell)
{
  return get_content (reach, cell).thing == MATCH3_ACORN && !match3_reach_can_drop (reach, cell);
}

static gboolean
is_acorn_on_floor (const Match3Reach *reach, PbCell cell)
{
  return get_content (reach, cell).thing == MATCH3_ACORN && !get_content (reach, cell).locked
         && has_mark (reach, &reach->level->routes.exits, cell);
}

static gboolean
is_unbreakable_lock (const Match3Reach *reach, PbCell cell)
{
  return get_content (reach, cell).locked && !match3_reach_can_unlock (reach, cell);
}

/* How many of the things that a goal of @type counts play can get at. Says in @misses_some whether
 * there are others. */
static int
count_within_reach (const Match3Reach *reach, Match3GoalType type, gboolean *misses_some)
{
  const Match3Level *level = reach->level;
  Match3Census census = match3_layers_count (&level->layers, &level->board);
  int n_missed = 0;

  PB_FOR_EACH_CELL (cell, match3_board_area (&level->board))
    if (type == MATCH3_GOAL_JELLY)
      n_missed += is_jelly_on_hole (reach, cell) || is_jelly_under_stone (reach, cell)
                  || is_unreachable_jelly (reach, cell) || match3_reach_starves_jelly (reach, cell);
    else if (type == MATCH3_GOAL_CRATES)
      n_missed += is_unreachable_crate (reach, cell);
    else if (type == MATCH3_GOAL_LOCKS)
      n_missed += is_unbreakable_lock (reach, cell);
    else
      n_missed += is_stuck_acorn (reach, cell);

  *misses_some = n_missed > 0;
  if (type == MATCH3_GOAL_JELLY)
    return census.jelly_cells - n_missed;
  if (type == MATCH3_GOAL_CRATES)
    return census.vines > 0 ? G_MAXINT : census.crates - n_missed;
  if (type == MATCH3_GOAL_LOCKS)
    return census.locks - n_missed;
  return census.acorns - n_missed
         + (match3_reach_can_drop_supply (reach) ? level->acorn_supply : 0);
}

/* Whether a goal of @type, which is jelly, crates, locks or acorns, asks for more than that. */
static gboolean
is_blocked (const Match3Reach *reach, Match3GoalType type)
{
  const Match3Level *level = reach->level;

  for (const Match3Goal *goal = level->goals; goal < level->goals + level->n_goals; goal++)
    if (goal->type == type)
      {
        gboolean misses_some;
        int n_within_reach = count_within_reach (reach, type, &misses_some);

        if (goal->is_partial || type == MATCH3_GOAL_DROP ? goal->count > n_within_reach
                                                         : misses_some)
          return TRUE;
      }
  return FALSE;
}

static gboolean
is_needed_but_unfilled (const Match3Reach *reach, PbCell cell)
{
  return match3_reach_starves_jelly (reach, cell) && is_blocked (reach, MATCH3_GOAL_JELLY);
}

static gboolean
is_unfilled (const Match3Reach *reach, PbCell cell)
{
  return match3_reach_is_cut_off (reach, cell) && !is_needed_but_unfilled (reach, cell);
}

/* Without a goal, a lock that stays is only part of the board's shape. */
static gboolean
is_needed_but_locked (const Match3Reach *reach, PbCell cell)
{
  return is_unbreakable_lock (reach, cell) && is_blocked (reach, MATCH3_GOAL_LOCKS);
}

static gboolean
is_unreachable_fuse (const Match3Reach *reach, PbCell cell)
{
  return get_content (reach, cell).has_fuse && get_content (reach, cell).fuse <= reach->level->moves
         && !match3_reach_can_defuse (reach, cell);
}

static gboolean
is_spawner_of_stuck_acorns (const Match3Reach *reach, PbCell cell)
{
  return reach->level->acorn_supply > 0 && has_mark (reach, &reach->level->routes.spawners, cell)
         && !match3_reach_can_drop_supply (reach);
}

static gboolean
is_spawner_on_stone (const Match3Reach *reach, PbCell cell)
{
  return pb_grid_get (&reach->level->grid, MATCH3_LAYER_SPAWNERS, cell) != 0
         && get_content (reach, cell).thing == MATCH3_STONE
         && reach->level->gravity != MATCH3_GRAVITY_THROUGH;
}

static gboolean
is_in_loop (const Match3Reach *reach, PbCell cell)
{
  return has_mark (reach, &reach->level->routes.loops, cell);
}

static gboolean
is_end_of_unused_portal (const Match3Reach *reach, PbCell cell)
{
  for (int layer = MATCH3_LAYER_PORTAL_FROM; layer <= MATCH3_LAYER_PORTAL_TO; layer++)
    {
      int label = pb_grid_get (&reach->level->grid, layer, cell);

      if (label > 0 && !match3_reach_can_pass (reach, reach->level->routes.portals[label - 1].from))
        return TRUE;
    }
  return FALSE;
}

/* Something that can be wrong with a cell. */
typedef struct
{
  const char *code;
  const char *pointer;
  gboolean (*holds) (const Match3Reach *reach, PbCell cell);
  gboolean is_fatal;
  gboolean blocks_goal; /* it can block one of the type @goal, and is then an error */
  Match3GoalType goal;
  const char *message; /* follows the first cell's name */
} Flaw;

static const Flaw portal_loop = {
  .code = "match3-portal-loop",
  .pointer = "/portals",
  .holds = is_in_loop,
  .is_fatal = TRUE,
  .message = N_ ("Portals lead tiles back here, so they would fall for ever. Move or remove one of "
                 "the portals."),
};

/* Play may never make the clear that sets it going. */
static const Flaw slide_loop = {
  .code = "match3-portal-loop",
  .pointer = "/portals",
  .message = N_ ("After some clears, tiles slide back to a portal that they have passed, for ever, "
                 "and the game halts. Move or remove the portal."),
};

static const Flaw flaws[] = {
  {
    .code = "match3-jelly-on-hole",
    .pointer = "/jelly",
    .holds = is_jelly_on_hole,
    .blocks_goal = TRUE,
    .goal = MATCH3_GOAL_JELLY,
    .message = N_ ("Jelly lies on a hole, where no tile can clear it. Remove one of the two."),
  },
  {
    .code = "match3-jelly-under-stone",
    .pointer = "/jelly",
    .holds = is_jelly_under_stone,
    .blocks_goal = TRUE,
    .goal = MATCH3_GOAL_JELLY,
    .message = N_ ("Jelly lies under a stone, which never breaks. Remove one of the two."),
  },
  {
    .code = "match3-lock-without-tile",
    .pointer = "/locks",
    .holds = is_lock_without_tile,
    .message = N_ ("A lock has no coloured tile to hold. Remove it, or paint a tile there."),
  },
  {
    .code = "match3-crate-unreachable",
    .pointer = "/board",
    .holds = is_unreachable_crate,
    .blocks_goal = TRUE,
    .goal = MATCH3_GOAL_CRATES,
    .message = N_ ("No run can form beside this crate or vine. Make room for three in a line, or "
                   "allow specials."),
  },
  {
    .code = "match3-jelly-unreachable",
    .pointer = "/jelly",
    .holds = is_unreachable_jelly,
    .blocks_goal = TRUE,
    .goal = MATCH3_GOAL_JELLY,
    .message = N_ ("No run can form on this jelly. Make room for three in a line, or allow "
                   "specials."),
  },
  {
    .code = "match3-acorn-stuck",
    .pointer = "/board",
    .holds = is_stuck_acorn,
    .blocks_goal = TRUE,
    .goal = MATCH3_GOAL_DROP,
    .message = N_ ("This acorn cannot fall to the foot of a column. Move it, or make room for runs "
                   "below it."),
  },
  {
    .code = "match3-acorn-on-floor",
    .pointer = "/board",
    .holds = is_acorn_on_floor,
    .message = N_ ("This acorn starts at the foot of its column, so any move collects it. Move it "
                   "up."),
  },
  {
    .code = "match3-acorn-supply-stuck",
    .pointer = "/acornSupply",
    .holds = is_spawner_of_stuck_acorns,
    .blocks_goal = TRUE,
    .goal = MATCH3_GOAL_DROP,
    .message = N_ (
      "No acorn that enters can get to the foot of a column. Open a way down from a spawner."),
  },
  {
    .code = "match3-cell-unfilled",
    .pointer = "/board",
    .holds = is_needed_but_unfilled,
    .blocks_goal = TRUE,
    .goal = MATCH3_GOAL_JELLY,
    .message = N_ ("Too few tiles can get here to clear the jelly. Open a way from a spawner, or "
                   "remove the jelly."),
  },
  {
    .code = "match3-cell-unfilled",
    .pointer = "/board",
    .holds = is_unfilled,
    .message = N_ ("No new tile can get here, so the cell stays empty once it is. Open a way from "
                   "a spawner, or add a spawner or a portal."),
  },
  {
    .code = "match3-lock-unreachable",
    .pointer = "/locks",
    .holds = is_needed_but_locked,
    .blocks_goal = TRUE,
    .goal = MATCH3_GOAL_LOCKS,
    .message = N_ ("No run can break this lock. Make room for three in a line, or allow specials."),
  },
  {
    .code = "match3-fuse-unreachable",
    .pointer = "/fuses",
    .holds = is_unreachable_fuse,
    .message = N_ ("No run can reach this fuse, so the level must be won before it burns down. "
                   "Move it, or make room for three in a line."),
  },
  {
    .code = "match3-fuse-without-tile",
    .pointer = "/fuses",
    .holds = is_fuse_without_tile,
    .message = N_ ("A fuse has no coloured tile to ride on. Remove it, or paint a tile there."),
  },
  {
    .code = "match3-portal-unused",
    .pointer = "/portals",
    .holds = is_end_of_unused_portal,
    .message = N_ ("Nothing can ever pass this portal. Move its ends to cells that tiles can use."),
  },
  {
    .code = "match3-spawner-blocked",
    .pointer = "/spawners",
    .holds = is_spawner_on_stone,
    .message = N_ ("A stone keeps tiles from entering at this spawner. Remove one of the two."),
  },
};

static PbSeverity
get_severity (const Match3Reach *reach, const Flaw *flaw)
{
  if (flaw->is_fatal)
    return PB_SEVERITY_FATAL;
  return flaw->blocks_goal && is_blocked (reach, flaw->goal) ? PB_SEVERITY_ERROR
                                                             : PB_SEVERITY_WARNING;
}

static void
report_flaw (const Match3Reach *reach,
             const Flaw *flaw,
             const Match3Marks *marks,
             PbProblems *problems)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  g_autofree char *first = NULL;
  g_autofree char *place = NULL;
  PbProblem *problem;

  match3_marks_list (marks, &reach->level->board, cells);
  if (cells->len == 0)
    return;

  first = pb_cell_name (g_array_index (cells, PbCell, 0));
  place = cells->len > 1 ? g_strdup_printf (_ ("%s and %u more"), first, cells->len - 1)
                         : g_strdup (first);
  problem = pb_problems_add (problems, get_severity (reach, flaw), flaw->code, flaw->pointer,
                             _ ("%s: %s"), place, _ (flaw->message));
  g_array_append_vals (problem->cells, cells->data, cells->len);
}

static void
check_flaw (const Match3Reach *reach, const Flaw *flaw, PbProblems *problems)
{
  Match3Marks marks = { 0 };

  PB_FOR_EACH_CELL (cell, match3_board_area (&reach->level->board))
    match3_marks_set (&marks, &reach->level->board, cell, flaw->holds (reach, cell));
  report_flaw (reach, flaw, &marks, problems);
}

void
match3_check_cells (const Match3Reach *reach, PbProblems *problems)
{
  guint n_before = problems->len;
  Match3Marks loop;

  /* Where tiles go is not known until a loop is mended. */
  check_flaw (reach, &portal_loop, problems);
  if (problems->len > n_before)
    return;

  if (match3_find_slide_loop (reach->level, &loop))
    report_flaw (reach, &slide_loop, &loop, problems);
  for (guint i = 0; i < G_N_ELEMENTS (flaws); i++)
    check_flaw (reach, &flaws[i], problems);
}
