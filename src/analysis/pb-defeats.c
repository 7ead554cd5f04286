#include "pb-defeats.h"

#include "pb-text.h"

#include <glib/gi18n-lib.h>

#define MAX_NAMED_BLOCKERS 3

/* Threads play the runs in no set order, so the first is found by comparing. */
static void
count_add (PbCount *count, PbCount other)
{
  if (other.count > 0
      && (count->count == 0 || other.first.run < count->first.run
          || (other.first.run == count->first.run && other.first.time_ms < count->first.time_ms)))
    count->first = other.first;
  count->count += other.count;
}

static PbShortGoal *
goal_at (const PbDefeats *defeats, guint index)
{
  return &g_array_index (defeats->goals, PbShortGoal, index);
}

static void
goal_clear (gpointer goal)
{
  g_free (((PbShortGoal *) goal)->label);
}

gboolean
pb_game_explains_defeats (const PbGame *game)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (game);

  return analysis->goals.count != NULL || analysis->move_limit.key != NULL
         || analysis->mistakes.kinds != NULL;
}

PbDefeats *
pb_defeats_new_empty (const PbGame *game)
{
  PbDefeats *defeats = g_new0 (PbDefeats, 1);

  defeats->game = game;
  defeats->goals = g_array_new (FALSE, TRUE, sizeof (PbShortGoal));
  g_array_set_clear_func (defeats->goals, goal_clear);
  defeats->survivors = g_array_new (FALSE, TRUE, sizeof (PbCount));
  defeats->blocks = g_array_new (FALSE, FALSE, sizeof (PbBlock));
  return defeats;
}

static void
set_up_goals (PbDefeats *defeats, PbLevel *level)
{
  const PbGoals *goals = &pb_game_get_analysis (defeats->game)->goals;
  gconstpointer body = pb_level_get_body (level);
  g_autoptr (PbRun) run = pb_run_new (level, 0);

  for (int i = 0; i < goals->count (body); i++)
    {
      PbShortGoal goal = { g_strdup (goals->get_label (body, i)),
                           goals->get_shortfall (pb_run_get_state (run), body, i) };

      g_array_append_val (defeats->goals, goal);
    }
  defeats->cols = pb_level_get_board (level).cols;
  g_array_set_size (defeats->survivors, defeats->cols * pb_level_get_board (level).rows);
}

PbDefeats *
pb_defeats_new (PbLevel *level)
{
  const PbGame *game = pb_level_get_game (level);
  const PbAnalyzable *analysis = pb_game_get_analysis (game);
  PbDefeats *defeats;

  if (!pb_game_explains_defeats (game))
    return NULL;

  defeats = pb_defeats_new_empty (game);
  if (analysis->goals.count != NULL)
    set_up_goals (defeats, level);
  defeats->has_move_limit = analysis->move_limit.key != NULL
                            && pb_params_is_shown (game->params, pb_level_get_params (level),
                                                   analysis->move_limit.key);
  return defeats;
}

void
pb_defeats_free (PbDefeats *defeats)
{
  g_array_unref (defeats->goals);
  g_array_unref (defeats->survivors);
  g_array_unref (defeats->blocks);
  g_free (defeats);
}

/* Counting */

static void
count_goals (PbDefeats *defeats, const PbState *state, gconstpointer body, int index)
{
  const PbGoals *goals = &pb_game_get_analysis (defeats->game)->goals;
  PbCount this_run = { 1, { index, state->time_ms } };
  g_autoptr (GArray) cells = pb_cells_new ();
  PbShortGoal *last_short = NULL;
  int n_short = 0;

  for (guint i = 0; i < defeats->goals->len; i++)
    {
      int shortfall = goals->get_shortfall (state, body, (int) i);

      if (shortfall == 0)
        continue;

      n_short++;
      last_short = goal_at (defeats, i);
      last_short->shortfall += shortfall;
      count_add (&last_short->short_runs, this_run);
    }
  if (n_short == 1)
    last_short->n_alone++;

  goals->list_survivors (state, body, cells);
  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);

      count_add (&g_array_index (defeats->survivors, PbCount, cell.row * defeats->cols + cell.col),
                 this_run);
    }
}

static int
compare_things (PbThing a, PbThing b)
{
  return a.kind != b.kind ? a.kind - b.kind : a.index - b.index;
}

static int
compare_blocks (const PbBlock *a, const PbBlock *b)
{
  int order = compare_things (a->tried, b->tried);

  return order != 0 ? order : compare_things (a->blocker, b->blocker);
}

void
pb_defeats_add_block (PbDefeats *defeats, PbBlock block)
{
  guint low = 0;

  for (guint high = defeats->blocks->len; low < high;)
    {
      guint middle = (low + high) / 2;
      PbBlock *known = &g_array_index (defeats->blocks, PbBlock, middle);
      int order = compare_blocks (known, &block);

      if (order == 0)
        {
          count_add (&known->mistakes, block.mistakes);
          return;
        }
      if (order < 0)
        low = middle + 1;
      else
        high = middle;
    }
  g_array_insert_val (defeats->blocks, low, block);
}

static void
count_mistakes (PbDefeats *defeats,
                const PbState *state,
                gconstpointer body,
                const GArray *events,
                int index)
{
  g_autoptr (GArray) mistakes = g_array_new (FALSE, FALSE, sizeof (PbMistake));

  pb_game_get_analysis (defeats->game)->mistakes.list (state, body, events, mistakes);
  for (guint i = 0; i < mistakes->len; i++)
    {
      const PbMistake *mistake = &g_array_index (mistakes, PbMistake, i);

      pb_defeats_add_block (
        defeats, (PbBlock){ mistake->tried, mistake->blocker, { 1, { index, mistake->time_ms } } });
    }
}

static void
play_on (PbDefeats *defeats, PbAutoplay *autoplay, const PbRun *run, int index)
{
  int left_metric = pb_game_get_analysis (defeats->game)->move_limit.left_metric;
  PbFurtherMove *last;
  PbOutcome outcome;
  gint64 n_moves;

  pb_autoplay_play_on (autoplay, PB_MORE_MOVES);
  outcome = pb_outcome_of (pb_run_get_level (run), pb_run_get_state (run));
  n_moves = PB_MORE_MOVES - outcome.values[left_metric];
  last = &defeats->further[MAX (n_moves, 1) - 1];

  defeats->n_further_moves += n_moves;
  if (outcome.status == PB_STATUS_WON)
    count_add (&last->wins, (PbCount){ 1, { index, outcome.time_ms } });
  else if (outcome.status != PB_STATUS_LOST)
    last->n_undecided++;
}

void
pb_defeats_count (PbDefeats *defeats,
                  PbAutoplay *autoplay,
                  const PbRun *run,
                  const GArray *events,
                  int index)
{
  const PbAnalyzable *analysis = pb_game_get_analysis (defeats->game);
  const PbState *state = pb_run_get_state (run);
  gconstpointer body = pb_level_get_body (pb_run_get_level (run));

  if (analysis->mistakes.kinds != NULL)
    count_mistakes (defeats, state, body, events, index);
  if (state->status != PB_STATUS_LOST)
    return;

  if (analysis->goals.count != NULL)
    count_goals (defeats, state, body, index);
  if (defeats->has_move_limit && state->reason == analysis->move_limit.reason)
    play_on (defeats, autoplay, run, index);
}

gboolean
pb_defeats_match (const PbDefeats *a, const PbDefeats *b)
{
  return a->goals->len == b->goals->len && a->survivors->len == b->survivors->len
         && a->cols == b->cols && a->has_move_limit == b->has_move_limit;
}

void
pb_defeats_add (PbDefeats *defeats, const PbDefeats *other)
{
  g_return_if_fail (pb_defeats_match (defeats, other));

  for (guint i = 0; i < defeats->goals->len; i++)
    {
      count_add (&goal_at (defeats, i)->short_runs, goal_at (other, i)->short_runs);
      goal_at (defeats, i)->n_alone += goal_at (other, i)->n_alone;
      goal_at (defeats, i)->shortfall += goal_at (other, i)->shortfall;
    }
  for (guint i = 0; i < defeats->survivors->len; i++)
    count_add (&g_array_index (defeats->survivors, PbCount, i),
               g_array_index (other->survivors, PbCount, i));
  for (int i = 0; i < PB_MORE_MOVES; i++)
    {
      count_add (&defeats->further[i].wins, other->further[i].wins);
      defeats->further[i].n_undecided += other->further[i].n_undecided;
    }
  defeats->n_further_moves += other->n_further_moves;
  for (guint i = 0; i < other->blocks->len; i++)
    pb_defeats_add_block (defeats, g_array_index (other->blocks, PbBlock, i));
}

/* Figures */

double
pb_short_goal_get_mean (const PbShortGoal *goal)
{
  return (double) goal->shortfall / (double) MAX (goal->short_runs.count, 1);
}

PbTally
pb_defeats_tally_with_moves (const PbDefeats *defeats, const PbTally *tally, int n_moves)
{
  PbTally longer = { .runs = tally->runs,
                     .wins = tally->wins,
                     .undecided = tally->undecided,
                     .other_rules = tally->other_rules };

  for (int i = 0; i < MIN (n_moves, PB_MORE_MOVES); i++)
    {
      longer.wins += defeats->further[i].wins.count;
      longer.undecided += defeats->further[i].n_undecided;
    }
  longer.losses = longer.runs - longer.wins - longer.undecided;
  return longer;
}

static int
compare_counts (PbCount a, PbCount b)
{
  return (a.count < b.count) - (a.count > b.count);
}

static int
rank_blocks (gconstpointer a, gconstpointer b)
{
  return compare_counts (((const PbBlock *) a)->mistakes, ((const PbBlock *) b)->mistakes);
}

static int
rank_culprits (gconstpointer a, gconstpointer b)
{
  return compare_counts (((const PbCulprit *) a)->mistakes, ((const PbCulprit *) b)->mistakes);
}

static void
culprit_clear (gpointer culprit)
{
  g_array_unref (((PbCulprit *) culprit)->blocks);
}

/* GLib's sort is stable, so equals keep the level's order. */
GArray *
pb_defeats_rank_culprits (const PbDefeats *defeats)
{
  GArray *culprits = g_array_new (FALSE, FALSE, sizeof (PbCulprit));
  const PbBlock *blocks = (const PbBlock *) defeats->blocks->data;

  g_array_set_clear_func (culprits, culprit_clear);
  for (guint i = 0; i < defeats->blocks->len;)
    {
      PbCulprit culprit = { blocks[i].tried,
                            .blocks = g_array_new (FALSE, FALSE, sizeof (PbBlock)) };

      for (; i < defeats->blocks->len && compare_things (blocks[i].tried, culprit.thing) == 0; i++)
        {
          g_array_append_val (culprit.blocks, blocks[i]);
          culprit.mistakes.count += blocks[i].mistakes.count;
        }
      g_array_sort (culprit.blocks, rank_blocks);
      culprit.mistakes.first = g_array_index (culprit.blocks, PbBlock, 0).mistakes.first;
      g_array_append_val (culprits, culprit);
    }
  g_array_sort (culprits, rank_culprits);
  return culprits;
}

char *
pb_culprit_describe_blockers (const PbCulprit *culprit, const PbGame *game)
{
  const PbMistakes *mistakes = &pb_game_get_analysis (game)->mistakes;
  const PbBlock *blocks = (const PbBlock *) culprit->blocks->data;
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  if (culprit->blocks->len == 1)
    return mistakes->name (blocks[0].blocker);

  for (guint i = 0; i < culprit->blocks->len; i++)
    {
      g_autofree char *name = mistakes->name (blocks[i].blocker);

      /* Translators: something that blocks a path, and its share of that path's mistakes. */
      g_ptr_array_add (texts, g_strdup_printf (_ ("%s (%.0f%%)"), name,
                                               100.0 * (double) blocks[i].mistakes.count
                                                 / (double) culprit->mistakes.count));
    }
  return pb_text_join (texts, MAX_NAMED_BLOCKERS);
}
