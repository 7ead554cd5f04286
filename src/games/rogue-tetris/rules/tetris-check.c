#include "tetris-level.h"

#include "tetris-ceiling.h"

#include <glib/gi18n-lib.h>

static const char *
name_upgrade (TetrisUpgrade upgrade)
{
  return _ (tetris_upgrade_choices[upgrade].label);
}

static gboolean
is_maxed_at_start (const TetrisLevel *level, TetrisUpgrade upgrade)
{
  return tetris_level_count_at_start (level, upgrade) == level->upgrades[upgrade].max;
}

static void
check_rows (const TetrisLevel *level, PbProblems *problems)
{
  int top = tetris_board_get_top (&level->board);

  for (int row = top; row < TETRIS_ROWS; row++)
    if (tetris_board_get_row (&level->board, row) == TETRIS_FULL_ROW)
      {
        g_autofree char *pointer = g_strdup_printf ("/board/%d", row - top);
        PbProblem *problem = pb_problems_add (
          problems, PB_SEVERITY_WARNING, "tetris-full-row", pointer,
          _ ("Row %d is full, so the first piece clears it wherever it lands. Leave a gap in it."),
          row + 1);

        for (PbCell cell = { 0, row }; cell.col < TETRIS_COLS; cell.col++)
          g_array_append_val (problem->cells, cell);
      }
}

static gboolean
can_come_first (const TetrisLevel *level, TetrisKind kind)
{
  return level->sequence->len > 0 ? level->sequence->data[0] == kind : level->weights[kind] > 0;
}

static void
check_spawn (const TetrisLevel *level, PbProblems *problems)
{
  gboolean is_in_the_way[TETRIS_COLS] = { FALSE };
  PbProblem *problem = NULL;

  for (TetrisKind kind = TETRIS_I; kind <= TETRIS_L; kind++)
    {
      PbCell cells[TETRIS_BOX];
      int n_cells = tetris_piece_get_cells (tetris_piece_shifted (tetris_piece_new (kind), 0, 1),
                                            cells);

      for (int i = 0; i < n_cells && can_come_first (level, kind); i++)
        is_in_the_way[cells[i].col] |= tetris_board_get (&level->board, cells[i]) != TETRIS_NONE;
    }

  for (PbCell cell = { 0, 0 }; cell.col < TETRIS_COLS; cell.col++)
    if (is_in_the_way[cell.col])
      {
        if (problem == NULL)
          problem = pb_problems_add (
            problems, PB_SEVERITY_ERROR, "tetris-spawn-blocked", "/board/0",
            _ ("Blocks in the top row keep the first piece from coming into sight. Erase them."));
        g_array_append_val (problem->cells, cell);
      }
}

static void
check_goal (const TetrisLevel *level, TetrisCeiling ceiling, PbProblems *problems)
{
  TetrisGoal goal = level->goal;

  if (goal.level == 1 && goal.lines == 0 && goal.score == 0)
    pb_problems_add (
      problems, PB_SEVERITY_ERROR, "tetris-goal-met-at-start", "/goal/level",
      _ ("The player starts at level 1, so the goal is met at once. Ask for level 2 or more."));
  if (goal.lines > ceiling.lines)
    pb_problems_add (problems, PB_SEVERITY_ERROR, "tetris-goal-out-of-reach", "/goal/lines",
                     _ ("The goal for lines is %d, and the blocks are enough for at most %.0f. "
                        "Lower it, or allow more pieces."),
                     goal.lines, ceiling.lines);
  if (goal.score > ceiling.score)
    pb_problems_add (problems, PB_SEVERITY_ERROR, "tetris-goal-out-of-reach", "/goal/score",
                     _ ("The goal is a score of %d, and no play gets more than %.0f. Lower it, or "
                        "allow more pieces or points."),
                     goal.score, ceiling.score);
  if (goal.level > ceiling.level_ups + 1)
    pb_problems_add (problems, PB_SEVERITY_ERROR, "tetris-goal-out-of-reach", "/goal/level",
                     _ ("The goal is level %d, and no play gets past level %d. Lower it, or allow "
                        "more pieces or EXP."),
                     goal.level, ceiling.level_ups + 1);
}

static void
check_start_upgrades (const TetrisLevel *level, PbProblems *problems)
{
  int counts[TETRIS_N_UPGRADES] = { 0 };

  for (guint i = 0; i < level->start_upgrades->len; i++)
    {
      TetrisUpgrade upgrade = level->start_upgrades->data[i];
      g_autofree char *pointer = g_strdup_printf ("/startUpgrades/%u", i);

      if (counts[upgrade]++ == level->upgrades[upgrade].max)
        pb_problems_add (problems, PB_SEVERITY_WARNING, "tetris-start-upgrade-over-max", pointer,
                         _ ("The starting upgrades have “%s” more often than its maximum of %d. "
                            "Remove it, or raise the maximum."),
                         name_upgrade (upgrade), level->upgrades[upgrade].max);
    }
}

static void
check_offer (const TetrisLevel *level, guint index, PbProblems *problems)
{
  const TetrisOffer *offer = &g_array_index (level->offers, TetrisOffer, index);

  for (int card = 0; card < offer->length; card++)
    {
      TetrisUpgrade upgrade = offer->items[card];
      g_autofree char *pointer = g_strdup_printf ("/offers/%u/%d", index, card);

      if (tetris_offer_has (offer, card, upgrade))
        pb_problems_add (
          problems, PB_SEVERITY_WARNING, "tetris-offer-repeats", pointer,
          _ ("Offer %u repeats “%s”, which is shown only once. Choose another upgrade."), index + 1,
          name_upgrade (upgrade));
      else if (is_maxed_at_start (level, upgrade))
        pb_problems_add (problems, PB_SEVERITY_WARNING, "tetris-offer-maxed", pointer,
                         _ ("Offer %u never shows “%s”, which is at its maximum from the start. "
                            "Choose another upgrade."),
                         index + 1, name_upgrade (upgrade));
    }
}

/* Whether play can come to a level-up whose cards are drawn. The one that wins offers none. */
static gboolean
draws_cards (const TetrisLevel *level, TetrisCeiling ceiling)
{
  int n_offers = ceiling.level_ups;

  if (level->goal.level > 0 && level->goal.lines == 0 && level->goal.score == 0)
    n_offers = MIN (n_offers, level->goal.level - 2);

  for (int i = 0; i < n_offers; i++)
    if (i >= (int) level->offers->len || g_array_index (level->offers, TetrisOffer, i).length == 0)
      return TRUE;
  return FALSE;
}

static void
check_pool (const TetrisLevel *level, TetrisCeiling ceiling, PbProblems *problems)
{
  int n_cards = tetris_level_count_at_start (level, TETRIS_MORE_CHOICES) > 0
                  ? level->upgrades[TETRIS_MORE_CHOICES].amount
                  : TETRIS_USUAL_CHOICES;
  int n_upgrades = 0;

  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    n_upgrades += level->upgrades[upgrade].weight > 0 && !is_maxed_at_start (level, upgrade);

  if (n_upgrades < n_cards && draws_cards (level, ceiling))
    pb_problems_add (problems, PB_SEVERITY_WARNING, "tetris-too-few-upgrades", "/upgrades",
                     _ ("Only %d of an offer’s %d cards can be filled. Give more upgrades a "
                        "weight, or raise their maximum."),
                     n_upgrades, n_cards);
}

void
tetris_level_check (gconstpointer body, PbProblems *problems)
{
  const TetrisLevel *level = body;
  TetrisCeiling ceiling = tetris_level_get_ceiling (level);

  check_rows (level, problems);
  check_spawn (level, problems);
  if (level->sequence->len == 0 && !tetris_level_draws_pieces (level))
    pb_problems_add (problems, PB_SEVERITY_ERROR, "tetris-no-pieces", "/weights",
                     _ ("No piece can come: the queue is empty and every weight is 0. Add a piece, "
                        "or raise a weight."));
  else
    check_goal (level, ceiling, problems);

  check_start_upgrades (level, problems);
  for (guint i = 0; i < level->offers->len; i++)
    check_offer (level, i, problems);
  check_pool (level, ceiling, problems);
}
