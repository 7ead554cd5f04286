/* The graph is read here only as a quick way to see what lies ahead of a head. No bot knows the
 * waves. One that thinks ahead about a single-use turner does so from the board, which hides
 * nothing, and never searches. */

#include "path-analysis.h"

#include "path-forecast.h"
#include "path-graph.h"
#include "path-rules.h"

#include <glib/gi18n-lib.h>

/* A blocker this many cells from the head is as easy to overlook as any. */
#define FAR_CELLS 4
/* On a line that bends, this many cells mislead as much as a bend does. */
#define MISLEADING_CELLS 16
#define PACE_SPREAD_PERCENT 15
/* Thinking ahead takes this many glances, and gives up after this many cells of exit lines. */
#define THOUGHT_GLANCES 12
#define THOUGHT_CELLS 400000

typedef struct
{
  int reaction_ms;    /* to aim and click */
  int glance_ms;      /* for each head that it looks at */
  int trace_ms;       /* for each cell of an exit line that it follows */
  int follow_percent; /* how often it looks first at the heads that aimed at the last path */
  int miss_per_mille; /* how often it overlooks a lone, far blocker */
  int think_percent; /* how often it thinks ahead before a move that bears on a single-use turner */
} Skill;

typedef struct
{
  int pace_percent; /* this player's times against the skill's; 0 before the first decision */
  int n_heads;
  int cursor; /* into the heads */
  int n_removed;
  /* For each head, the obstacle that it was last seen to have, or PATH_NONE. Then for each head how
   * many turners were used up when it was judged a mistake, or PATH_NONE. Then the lines that may
   * still be there, in the order in which the eye goes round. */
  gint16 slots[];
} Memory;

/* One search for a path to click. */
typedef struct
{
  const Skill *skill;
  PbRng *rng;
  const PathState *state;
  const PathLevel *level;
  Memory *memory;
  PathBoard board;
  gint16 *known_obstacles;
  gint16 *shunned_at;
  gint16 *heads;
  int care;        /* 2 if the click limit allows no bump, and else 1 */
  int last_resort; /* a free head that it would rather not click, or PATH_NONE */
  int spent_ms;
} Scan;

const PbBot path_bots[] = {
  { "novice", N_ ("Novice"),
    &(const Skill){ .reaction_ms = 700,
                    .glance_ms = 90,
                    .trace_ms = 30,
                    .follow_percent = 30,
                    .miss_per_mille = 170,
                    .think_percent = 0 } },
  { "casual", N_ ("Casual"),
    &(const Skill){ .reaction_ms = 450,
                    .glance_ms = 55,
                    .trace_ms = 18,
                    .follow_percent = 60,
                    .miss_per_mille = 60,
                    .think_percent = 30 } },
  { "expert", N_ ("Expert"),
    &(const Skill){ .reaction_ms = 250,
                    .glance_ms = 30,
                    .trace_ms = 10,
                    .follow_percent = 90,
                    .miss_per_mille = 18,
                    .think_percent = 98 } },
  { NULL },
};

gsize
path_bot_memory_size (gconstpointer body)
{
  return sizeof (Memory) + 5 * sizeof (gint16) * path_level_length (body);
}

static void
sit_down (Scan *scan)
{
  Memory *memory = scan->memory;

  memory->pace_percent = 100
                         + pb_rng_between (scan->rng, -PACE_SPREAD_PERCENT, PACE_SPREAD_PERCENT);
  memory->pace_percent += pb_rng_between (scan->rng, -PACE_SPREAD_PERCENT, PACE_SPREAD_PERCENT);
  memory->n_heads = path_level_length (scan->level);
  for (int line = 0; line < memory->n_heads; line++)
    {
      int place = pb_rng_below (scan->rng, line + 1);

      PATH_FOR_EACH_HEAD (head, scan->level, line)
        scan->known_obstacles[head] = scan->shunned_at[head] = PATH_NONE;
      scan->heads[line] = scan->heads[place];
      scan->heads[place] = (gint16) line;
    }
}

/* As far as the first single-use turner. */
static int
count_blockers (const Scan *scan, int head)
{
  const PathGraph *graph = scan->level->graph;
  int count = 0;

  for (int i = 0; i < graph->aims[head].n_blocks; i++)
    count += !path_state_is_gone (scan->state, path_graph_block (graph, head, i).blocker);
  return count;
}

/* An obstacle next to the head is never overlooked, and several are harder to overlook than one. */
static gboolean
overlooks (Scan *scan, int head, PathExit exit)
{
  int n_blockers = count_blockers (scan, head);
  int risk = MIN (exit.distance, FAR_CELLS) - 1;

  if (exit.n_bends > 0)
    risk = (FAR_CELLS - 1) * (1 + exit.n_bends + exit.distance / MISLEADING_CELLS);
  return pb_rng_below (scan->rng, 1000 * (FAR_CELLS - 1) * MAX (n_blockers, 1) * scan->care)
         < scan->skill->miss_per_mille * risk;
}

/* A line, or after all lines a loop and then the walls. */
static int
number_obstacle (const Scan *scan, PathExit exit)
{
  if (exit.ending == PATH_ENDING_PATH)
    return exit.blocker;
  return path_level_length (scan->level) + (exit.ending == PATH_ENDING_WALL ? 1 + exit.piece : 0);
}

static void
follow_line (Scan *scan, int distance, int n_bends)
{
  scan->spent_ms += scan->care
                    * (scan->skill->trace_ms * distance + scan->skill->glance_ms * n_bends);
}

static gboolean
traces_as_free (Scan *scan, int head)
{
  PathExit exit = path_board_find_exit (&scan->board, head);

  if (!path_ending_is_free (exit.ending))
    {
      if (number_obstacle (scan, exit) == scan->known_obstacles[head])
        return FALSE;

      /* If it overlooks the obstacle now, the bump will show it. */
      scan->known_obstacles[head] = (gint16) number_obstacle (scan, exit);
      if (!overlooks (scan, head, exit))
        {
          follow_line (scan, exit.distance, exit.n_bends);
          return FALSE;
        }
    }

  follow_line (scan, MAX (exit.distance, scan->level->graph->aims[head].length), exit.n_bends);
  return TRUE;
}

static inline gboolean
looks_free (Scan *scan, int head)
{
  int known = scan->known_obstacles[head];

  scan->spent_ms += scan->skill->glance_ms;
  if (known != PATH_NONE && !scan->level->graph->aims[head].meets_piece
      && !path_state_is_gone (scan->state, known))
    return FALSE;
  return traces_as_free (scan, head);
}

static gboolean
partners_look_free (Scan *scan, int line)
{
  PATH_FOR_EACH_IN_GROUP (member, scan->level, line)
    {
      gboolean is_free = member == line;

      PATH_FOR_EACH_HEAD (head, scan->level, member)
        is_free = is_free || looks_free (scan, head);
      if (!is_free)
        return FALSE;
    }
  return TRUE;
}

static gboolean
aims_at_once_turner (const PathLevel *level, int line)
{
  PATH_FOR_EACH_IN_GROUP (member, level, line)
    PATH_FOR_EACH_HEAD (head, level, member)
      if (level->graph->aims[head].meets_once)
        return TRUE;
  return FALSE;
}

static gboolean
would_trap (const PathBoard *board, int head)
{
  g_autoptr (PathForecast) forecast = path_forecast_new (board->level, THOUGHT_CELLS);
  g_autoptr (PathPosition) position = path_position_new (board);

  path_position_play (position, head);
  return path_forecast_run (forecast, position) == PATH_OUTLOOK_HOPELESS;
}

/* Whether it sees that a click on @head would trap another path. It keeps to that until some turner
 * has gone. */
static gboolean
shuns (Scan *scan, int head)
{
  if (scan->shunned_at[head] != scan->state->n_used)
    {
      if (!aims_at_once_turner (scan->level, path_head_line (head))
          || pb_rng_below (scan->rng, 100) >= scan->skill->think_percent)
        return FALSE;

      scan->spent_ms += THOUGHT_GLANCES * scan->skill->glance_ms;
      if (!path_board_can_leave (&scan->board, head) || !would_trap (&scan->board, head))
        return FALSE;
      scan->shunned_at[head] = (gint16) scan->state->n_used;
    }
  scan->last_resort = head;
  return TRUE;
}

static inline gboolean
would_click (Scan *scan, int head)
{
  const PathLevel *level = scan->level;

  return looks_free (scan, head)
         && (level->n_groups == path_level_length (level)
             || partners_look_free (scan, path_head_line (head)))
         && !(level->has_once && shuns (scan, head));
}

/* The eye may fall on either end first. */
static int
choose_end (Scan *scan, int line)
{
  int first = pb_rng_below (scan->rng, 2);

  for (int i = 0; i < 2; i++)
    if (would_click (scan, path_head (line, first ^ i)))
      return path_head (line, first ^ i);
  return PATH_NONE;
}

/* The head of @line that it would click, or PATH_NONE. */
static inline int
consider (Scan *scan, int line)
{
  int head = path_head (line, PATH_END_HEAD);

  if (path_line_count_heads (path_level_line (scan->level, line)) == 2)
    return choose_end (scan, line);
  return would_click (scan, head) ? head : PATH_NONE;
}

/* Looks at the heads that aimed at the path that has just left. */
static int
follow_up (Scan *scan)
{
  const PathGraph *graph = scan->level->graph;
  int gone;

  if (scan->state->n_removed == scan->memory->n_removed
      || pb_rng_below (scan->rng, 100) >= scan->skill->follow_percent)
    return PATH_NONE;

  gone = path_state_removed (scan->state, scan->level, scan->state->n_removed - 1);
  for (int i = 0; i < graph->nodes[gone].n_waiters; i++)
    {
      int line = path_head_line (path_graph_waiter (graph, gone, i));
      int head = path_state_is_gone (scan->state, line) ? PATH_NONE : consider (scan, line);

      if (head != PATH_NONE)
        return head;
    }
  return PATH_NONE;
}

static void
start_round (Scan *scan)
{
  int n_left = 0;

  for (int i = 0; i < scan->memory->n_heads; i++)
    if (!path_state_is_gone (scan->state, scan->heads[i]))
      scan->heads[n_left++] = scan->heads[i];
  scan->memory->n_heads = n_left;
  scan->memory->cursor = 0;
}

/* Goes on round the board, once at most. */
static int
look_around (Scan *scan)
{
  Memory *memory = scan->memory;
  int n_left = path_level_length (scan->level) - scan->state->n_removed;

  for (int n_seen = 0; n_seen < n_left;)
    {
      int line;
      int head;

      if (memory->cursor == memory->n_heads)
        start_round (scan);

      line = scan->heads[memory->cursor++];
      if (path_state_is_gone (scan->state, line))
        continue;
      if ((head = consider (scan, line)) != PATH_NONE)
        return head;
      n_seen++;
    }
  return scan->last_resort;
}

static gboolean
has_spare_click (const PathState *state, const PathLevel *level)
{
  return level->max_clicks == 0
         || level->n_groups + level->lives - state->lives < level->max_clicks;
}

PbDecision
path_bot_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat)
{
  const PathLevel *level = body;
  const PathState *state = (const PathState *) seen;
  gsize length = path_level_length (level);
  Memory *memory = bot_state->memory;
  Scan scan = {
    .skill = bot_state->skill,
    .rng = &bot_state->rng,
    .state = state,
    .level = level,
    .memory = memory,
    .board = path_state_board (state, level),
    .known_obstacles = memory->slots,
    .shunned_at = memory->slots + 2 * length,
    .heads = memory->slots + 4 * length,
    .care = has_spare_click (state, level) ? 1 : 2,
    .last_resort = PATH_NONE,
  };
  int head;

  if (memory->pace_percent == 0)
    sit_down (&scan);

  head = follow_up (&scan);
  if (head == PATH_NONE)
    head = look_around (&scan);
  memory->n_removed = scan.state->n_removed;

  if (head == PATH_NONE && level->time_limit_ms > 0)
    return (PbDecision){ .delay_ms = path_state_time_left_ms (scan.state, level) };
  if (head == PATH_NONE)
    return (PbDecision){ .gives_up = TRUE };

  scan.spent_ms += scan.skill->reaction_ms * pb_rng_between (scan.rng, 70, 130) / 100;
  return (PbDecision){
    .input = path_input_click_head (level, head),
    .delay_ms = scan.spent_ms / pb_game_get_tick_ms (&path_game) * memory->pace_percent / 100
                * pb_game_get_tick_ms (&path_game),
  };
}
