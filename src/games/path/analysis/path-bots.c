/* The graph is read here only as a quick way to see what lies ahead of a head. No bot knows the
 * waves, or anything else that follows from more than one exit line. */

#include "path-analysis.h"

#include "path-rules.h"

#include <glib/gi18n-lib.h>

/* A blocker this many cells from the head is as easy to overlook as any. */
#define FAR_CELLS 4
#define PACE_SPREAD_PERCENT 15

typedef struct
{
  int reaction_ms;    /* to aim and click */
  int glance_ms;      /* for each head that it looks at */
  int trace_ms;       /* for each cell of an exit line that it follows */
  int follow_percent; /* how often it looks first at the heads that aimed at the last path */
  int miss_per_mille; /* how often it overlooks a lone, far blocker */
} Skill;

typedef struct
{
  int pace_percent; /* this player's times against the skill's; 0 before the first decision */
  int n_heads;
  int cursor; /* into the heads */
  int n_removed;
  /* For each line, the blocker that it was last seen to have, or PATH_NONE. Then the lines that may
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
  gint16 *known_blockers;
  gint16 *heads;
  int spent_ms;
} Scan;

const PbBot path_bots[] = {
  { "novice", N_ ("Novice"),
    &(const Skill){ .reaction_ms = 700,
                    .glance_ms = 90,
                    .trace_ms = 30,
                    .follow_percent = 30,
                    .miss_per_mille = 170 } },
  { "casual", N_ ("Casual"),
    &(const Skill){ .reaction_ms = 450,
                    .glance_ms = 55,
                    .trace_ms = 18,
                    .follow_percent = 60,
                    .miss_per_mille = 60 } },
  { "expert", N_ ("Expert"),
    &(const Skill){ .reaction_ms = 250,
                    .glance_ms = 30,
                    .trace_ms = 10,
                    .follow_percent = 90,
                    .miss_per_mille = 18 } },
  { NULL },
};

gsize
path_bot_memory_size (gconstpointer body)
{
  return sizeof (Memory) + 2 * sizeof (gint16) * path_level_length (body);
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

      scan->known_blockers[line] = PATH_NONE;
      scan->heads[line] = scan->heads[place];
      scan->heads[place] = (gint16) line;
    }
}

/* A blocker next to the head is never overlooked, and several are harder to overlook than one. */
static gboolean
overlooks (Scan *scan, int line, PathBlock block)
{
  int n_blockers = scan->state->slots[line];

  return pb_rng_below (scan->rng, 1000 * (FAR_CELLS - 1) * n_blockers)
         < scan->skill->miss_per_mille * (MIN (block.distance, FAR_CELLS) - 1);
}

static gboolean
looks_free (Scan *scan, int line)
{
  int known = scan->known_blockers[line];
  PathBlock block;

  scan->spent_ms += scan->skill->glance_ms;
  if (known != PATH_NONE && !path_state_is_gone (scan->state, known))
    return FALSE;

  block = path_state_find_block (scan->state, scan->level, line);
  if (block.blocker != PATH_NONE)
    {
      /* If it overlooks the blocker now, the bump will show it. */
      scan->known_blockers[line] = block.blocker;
      if (!overlooks (scan, line, block))
        {
          scan->spent_ms += scan->skill->trace_ms * block.distance;
          return FALSE;
        }
    }

  scan->spent_ms += scan->skill->trace_ms * path_level_distance_to_exit (scan->level, line);
  return TRUE;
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
    if (looks_free (scan, path_graph_waiter (graph, gone, i)))
      return path_graph_waiter (graph, gone, i);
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

      if (memory->cursor == memory->n_heads)
        start_round (scan);

      line = scan->heads[memory->cursor++];
      if (path_state_is_gone (scan->state, line))
        continue;
      if (looks_free (scan, line))
        return line;
      n_seen++;
    }
  return PATH_NONE;
}

PbDecision
path_bot_decide (PbBotState *bot_state, const PbState *seen, gconstpointer body, int seat)
{
  const PathLevel *level = body;
  Memory *memory = bot_state->memory;
  Scan scan = {
    .skill = bot_state->skill,
    .rng = &bot_state->rng,
    .state = (const PathState *) seen,
    .level = level,
    .memory = memory,
    .known_blockers = memory->slots,
    .heads = memory->slots + path_level_length (level),
  };
  int line;

  if (memory->pace_percent == 0)
    sit_down (&scan);

  line = follow_up (&scan);
  if (line == PATH_NONE)
    line = look_around (&scan);
  memory->n_removed = scan.state->n_removed;

  if (line == PATH_NONE && level->time_limit_ms > 0)
    return (PbDecision){ .delay_ms = path_state_time_left_ms (scan.state, level) };
  if (line == PATH_NONE)
    return (PbDecision){ .gives_up = TRUE };

  scan.spent_ms += scan.skill->reaction_ms * pb_rng_between (scan.rng, 70, 130) / 100;
  return (PbDecision){
    .input = path_input_click (path_line_head (path_level_line (level, line))),
    .delay_ms = scan.spent_ms / pb_game_get_tick_ms (&path_game) * memory->pace_percent / 100
                * pb_game_get_tick_ms (&path_game),
  };
}
