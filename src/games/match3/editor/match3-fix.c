#include "match3-fix.h"

#include "match3-rules.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>
#include <string.h>

#define MIN_STAR_GAP 100
/* What a move scores that is worth making. */
#define FAIR_MOVE_SCORE 100
#define FAIR_MOVE_MS 3000

/* A tile for @cell that makes no run: one of the level's colours if any will do, from @first on. */
static Match3Tile
choose_quiet_tile (const Match3Level *level, const Match3Board *board, PbCell cell, int first)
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

char *
match3_unhalt (gpointer body, const PbState *base)
{
  Match3Level *level = body;
  Match3Board board = ((const Match3State *) base)->board;
  int n_added = 0;

  if (base->reason != MATCH3_REASON_QUEUE_EMPTY)
    return NULL;

  for (int col = 0; col < board.cols; col++)
    {
      GByteArray *queue = level->queues[col];
      PbCell cells[MATCH3_MAX_CELLS];
      int n_cells = match3_list_unfilled (&level->routes, &board,
                                          &((const Match3State *) base)->layers, col, cells);

      for (int i = 0; i < n_cells; i++)
        {
          Match3Tile tile = choose_quiet_tile (level, &board, cells[i], col + (int) queue->len);

          if (queue->len == MATCH3_MAX_QUEUE)
            return NULL;
          match3_board_set (&board, cells[i], tile);
          g_byte_array_append (queue, (guint8[]){ tile }, 1);
          n_added++;
        }
    }

  return g_strdup_printf (g_dngettext (GETTEXT_PACKAGE, "Extend the Queue by %d Tile",
                                       "Extend the Queues by %d Tiles", n_added),
                          n_added);
}

static char *
break_up_matches (Match3Level *level, const PbProblem *problem)
{
  /* From the second cell on, since that is the middle of the first run. */
  for (guint i = 0; i < problem->cells->len; i++)
    {
      PbCell cell = g_array_index (problem->cells, PbCell, (i + 1) % problem->cells->len);

      if (match3_board_completes_run (&level->board, cell, match3_board_get (&level->board, cell)))
        match3_board_set (&level->board, cell,
                          choose_quiet_tile (level, &level->board, cell, cell.col + cell.row));
    }
  match3_grid_unpack (&level->grid, &level->board, &level->layers);
  return g_strdup (_ ("Break Up the Matches"));
}

static void
erase_cells (Match3Level *level, const GArray *cells, Match3Layer layer)
{
  for (guint i = 0; i < cells->len; i++)
    pb_grid_set (&level->grid, layer, g_array_index (cells, PbCell, i), 0);
}

char *
match3_fix_board (gpointer body, const PbProblem *problem)
{
  static const struct
  {
    const char *code;
    Match3Layer layer;
    const char *label;
  } erasures[] = {
    { "match3-jelly-on-hole", MATCH3_LAYER_JELLY, N_ ("Remove That Jelly") },
    { "match3-jelly-unreachable", MATCH3_LAYER_JELLY, N_ ("Remove That Jelly") },
    { "match3-lock-without-tile", MATCH3_LAYER_LOCKS, N_ ("Remove Those Locks") },
    { "match3-fuse-without-tile", MATCH3_LAYER_FUSES, N_ ("Remove Those Fuses") },
  };

  if (g_str_equal (problem->code, "match3-initial-match")
      && g_str_equal (problem->pointer, "/board"))
    return break_up_matches (body, problem);

  for (guint i = 0; i < G_N_ELEMENTS (erasures); i++)
    if (g_str_equal (problem->code, erasures[i].code))
      {
        erase_cells (body, problem->cells, erasures[i].layer);
        return g_strdup (_ (erasures[i].label));
      }
  return NULL;
}

/* @count is 0 for a goal that has none. */
static PbLevel *
add_goal (const PbLevel *level, const char *type, int count)
{
  JsonNode *old = pb_json_get (pb_level_get_params (level), "goals");
  JsonNode *goals = pb_json_array ();
  JsonNode *goal;

  for (guint i = 0; i < pb_json_length (old); i++)
    pb_json_add (goals, json_node_ref (pb_json_at (old, i)));
  goal = pb_json_add (goals, pb_json_object ());
  pb_json_set (goal, "type", pb_json_string (type));
  if (count > 0)
    pb_json_set (goal, "count", pb_json_int (count));
  return pb_level_with_param (level, "goals", goals, NULL);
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

PbLevel *
match3_fix_params (const PbLevel *level, const PbProblem *problem, char **label)
{
  const Match3Level *body = pb_level_get_body (level);
  int n_acorns = match3_level_count_acorns (body);
  gboolean has_room = body->n_goals < MATCH3_MAX_GOALS;
  g_autofree char *key = g_strdelimit (g_strdup (problem->pointer + (*problem->pointer == '/')),
                                       "/", '.');

  if (g_str_equal (problem->code, "match3-goal-empty"))
    {
      *label = g_strdup (_ ("Remove the Goal"));
      return pb_level_with_param (level, key, NULL, NULL);
    }
  if (g_str_equal (problem->code, "match3-too-few-acorns"))
    {
      g_autofree char *count_key = g_strconcat (key, ".count", NULL);

      *label = g_strdup_printf (_ ("Lower the Goal to %d"), n_acorns);
      return pb_level_with_param (level, count_key, pb_json_int (n_acorns), NULL);
    }
  if (g_str_equal (problem->code, "match3-score-too-low"))
    {
      g_autofree char *count_key = g_strconcat (key, ".count", NULL);
      int n_moves = body->time_limit_ms > 0 ? CLAMP (body->time_limit_ms / FAIR_MOVE_MS, 1, 9999)
                                            : body->moves;
      int score = n_moves * FAIR_MOVE_SCORE;

      *label = g_strdup_printf (_ ("Raise the Goal to %d"), score);
      return pb_level_with_param (level, count_key, pb_json_int (score), NULL);
    }
  if (g_str_equal (problem->code, "match3-no-jelly-goal") && has_room)
    {
      *label = g_strdup (_ ("Add a Jelly Goal"));
      return add_goal (level, "jelly", 0);
    }
  if (g_str_equal (problem->code, "match3-no-acorn-goal") && has_room)
    {
      *label = g_strdup (_ ("Add an Acorn Goal"));
      return add_goal (level, "drop", n_acorns);
    }
  if (g_str_equal (problem->code, "match3-stars-not-rising"))
    {
      *label = g_strdup (_ ("Make the Stars Rise"));
      return pb_level_with_param (level, key, dup_rising_stars (body), NULL);
    }
  return NULL;
}
