/* The table that presents Rogue Tetris to analysis. */

#include "tetris-analysis.h"
#include "tetris-rules.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  METRIC_SCORE,
  METRIC_LINES,
  METRIC_PIECES,
  METRIC_LEVEL,
} Metric;

static const PbMetric metrics[] = {
  [METRIC_SCORE] = { "score", N_ ("Score") },
  [METRIC_LINES] = { "lines", N_ ("Lines") },
  [METRIC_PIECES] = { "pieces", N_ ("Pieces"), PB_HARDER_IF_LONGER },
  [METRIC_LEVEL] = { "level", N_ ("Player level") },
  { NULL },
};

static void
measure (const PbState *base, gconstpointer body, gint64 *values)
{
  const TetrisState *state = (const TetrisState *) base;

  values[METRIC_SCORE] = state->score;
  values[METRIC_LINES] = state->lines;
  values[METRIC_PIECES] = state->pieces;
  values[METRIC_LEVEL] = state->rank;
}

static int
read_score (const PbState *base, gconstpointer body)
{
  return (int) MIN (((const TetrisState *) base)->score, G_MAXINT);
}

static int
read_level (const PbState *base, gconstpointer body)
{
  return ((const TetrisState *) base)->rank;
}

static int
read_height (const PbState *base, gconstpointer body)
{
  return TETRIS_ROWS - tetris_board_get_top (&((const TetrisState *) base)->board);
}

static const PbGauge gauges[] = {
  { .key = "score", .label = N_ ("Score"), .read = read_score },
  { .key = "level", .label = N_ ("Player level"), .read = read_level },
  { .key = "stackHeight", .label = N_ ("Stack height"), .read = read_height },
  { NULL },
};

/* Chance */

static gboolean
draws_cards (const TetrisLevel *level)
{
  for (TetrisUpgrade upgrade = 0; upgrade < TETRIS_N_UPGRADES; upgrade++)
    if (level->upgrades[upgrade].weight > 0 && level->upgrades[upgrade].max > 0)
      return TRUE;
  return FALSE;
}

/* No less than the EXP that @n_pieces can earn while cards are still offered, before any boost. */
static gint64
bound_exp (const TetrisLevel *level, int n_pieces)
{
  int n_cells = TETRIS_BOX * n_pieces;
  int n_lines;
  gint64 most = 0;

  for (int row = 0; row < TETRIS_ROWS; row++)
    n_cells += __builtin_popcount (tetris_board_get_row (&level->board, row) ^ TETRIS_EMPTY_ROW);
  n_lines = n_cells / TETRIS_COLS;
  if (level->goal.lines > 0 && level->goal.score == 0 && level->goal.level == 0)
    n_lines = MIN (n_lines, level->goal.lines - 1);

  for (int at_once = 1; at_once <= MIN (n_lines, TETRIS_MAX_LINES); at_once++)
    most = MAX (most, (gint64) level->line_exp[at_once - 1] * n_lines / at_once);
  return most;
}

/* Adds to @counts each scripted card that the player may come to take. Returns FALSE if a level-up
 * may come whose cards are drawn. */
static gboolean
follow_offers (const TetrisLevel *level, gint64 exp, int counts[TETRIS_N_UPGRADES])
{
  gint64 required = 0;

  for (guint i = 0;; i++)
    {
      int boost = counts[TETRIS_EXP_BOOST] * level->upgrades[TETRIS_EXP_BOOST].amount;
      const TetrisOffer *offer;
      gboolean has_card = FALSE;

      required += tetris_level_get_required_exp (level, (int) i + 1);
      if (exp * (100 + boost) / 100 < required)
        return TRUE;
      if (i == level->offers->len)
        return !draws_cards (level);

      offer = &g_array_index (level->offers, TetrisOffer, i);
      for (int card = 0; card < offer->length; card++)
        has_card |= counts[offer->items[card]]++ < level->upgrades[offer->items[card]].max;
      if (!has_card && draws_cards (level))
        return FALSE;
    }
}

/* In doubt, it does. A drawn piece that is only previewed changes nothing. */
static gboolean
uses_chance (gconstpointer body)
{
  const TetrisLevel *level = body;
  int n_scripted = (int) level->sequence->len;

  int n_pieces = level->max_pieces > 0 ? MIN (level->max_pieces, n_scripted) : n_scripted;
  int counts[TETRIS_N_UPGRADES] = { 0 };

  for (guint i = 0; i < level->start_upgrades->len; i++)
    counts[level->start_upgrades->data[i]]++;
  if (!follow_offers (level, bound_exp (level, n_pieces), counts) || counts[TETRIS_STABILIZE] > 0
      || counts[TETRIS_GAMBLER] > 0)
    return TRUE;

  return tetris_level_draws_pieces (level)
         && (level->max_pieces == 0 || level->max_pieces + (counts[TETRIS_HOLD] > 0) > n_scripted);
}

/* Layouts */

/* The layout is the board, whatever its colours, over a row for each scripted piece. */
static void
fingerprint (gconstpointer body, GByteArray *bytes)
{
  const TetrisLevel *level = body;
  g_auto (PbGrid) well = tetris_board_to_grid (&level->board, 0);
  g_auto (PbGrid) layout = pb_grid_new (well.layers, well.cols,
                                        well.rows + (int) level->sequence->len);

  for (int i = 0; i < layout.cols * layout.rows; i++)
    if (i / well.cols >= well.rows)
      layout.cells[i] = level->sequence->data[i / well.cols - well.rows];
    else if (well.cells[i] != TETRIS_NONE)
      layout.cells[i] = TETRIS_RUBBLE;

  if (!pb_grid_is_blank (&layout))
    pb_grid_fingerprint (&layout, PB_GRID_MIRRORED, bytes);
}

static void
compare (gconstpointer before, gconstpointer after, GArray *cells)
{
  g_auto (PbGrid) a = tetris_board_to_grid (&((const TetrisLevel *) before)->board, 0);
  g_auto (PbGrid) b = tetris_board_to_grid (&((const TetrisLevel *) after)->board, 0);

  pb_grid_diff (&a, &b, cells);
}

static double
get_undone_share (gint64 done, int all)
{
  return done < all ? 1 - (double) done / all : 0;
}

static double
get_margin (const PbState *base, gconstpointer body)
{
  const TetrisState *state = (const TetrisState *) base;
  const TetrisLevel *level = body;
  double lines = get_undone_share (state->lines, level->goal.lines);
  double score = get_undone_share (state->score, level->goal.score);
  double rank = get_undone_share (state->rank, level->goal.level);

  if (base->status == PB_STATUS_WON)
    return level->max_pieces > 0 ? get_undone_share (state->pieces, level->max_pieces) : 1;
  return -MAX (lines, MAX (score, rank));
}

static const char *
get_suited_measure (gconstpointer body)
{
  return tetris_level_is_endless (body) ? metrics[METRIC_SCORE].key : NULL;
}

const PbAnalyzable rogue_tetris_analysis = {
  .bots = tetris_bots,
  .usual_runs = 200,
  .memory_size = tetris_bot_memory_size,
  .conceal = tetris_bot_conceal,
  .decide = tetris_bot_decide,

  .metrics = metrics,
  .measure = measure,
  .get_margin = get_margin,
  .get_suited_measure = get_suited_measure,
  .upgrades = { tetris_upgrade_choices, tetris_isolate_upgrade, METRIC_SCORE,
                tetris_dup_amount_key },

  .uses_chance = uses_chance,
  .fingerprint = fingerprint,
  .compare = compare,

  .solver = { .solve = tetris_solve, .is_puzzle = tetris_is_puzzle },
  .generator = { .params = tetris_generator_params,
                 .rising_key = "rows",
                 .generate = tetris_generate },
  .changes = { .change = tetris_change,
               .dup_layout = tetris_dup_layout,
               .restore = tetris_restore,
               .refuse = tetris_refuse_changes },
  .time_series = { .gauges = gauges,
                   .step_ms = 1000,
                   .has_long_runs = TRUE,
                   .milestones = { N_ ("Time to Each Level"), N_ ("Player level"), 2,
                                   read_level } },
  .endless = { .is_endless = tetris_level_is_endless,
               .horizon_ms = TETRIS_HORIZON_MS,
               .score_metric = METRIC_SCORE },
};
