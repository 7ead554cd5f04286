#include "path-forecast.h"

#include "path-graph.h"
#include "path-walk.h"

/* What starting on an exit line costs, in cells. */
#define START_CELLS 8
#define USUAL_CELLS_PER_LINE 4096
#define MIN_USUAL_CELLS 250000

typedef struct
{
  PathSnag snag;
  gboolean can_leave;
  gboolean is_settled; /* it can leave, and no more of the forecast can give it another way */
  gboolean awaits_wall;
} Group;

typedef struct
{
  int user;
  int n_takes;        /* how many ways of the line in hand take it */
  gboolean is_passed; /* the way in hand supposes that it is gone */
} Turner;

/* The ends of ties are *places*: the leaders, and after all lines the pieces. */
typedef struct
{
  int to;
  int next; /* from the same place, or PATH_NONE */
} Tie;

/* The ways out of one line. */
typedef struct
{
  int leader;
  int head; /* in hand */
  int banned_at;
  gboolean needs_new_way;
  int n_ways;
  gboolean has_new_way; /* one that differs from the way at the time of the ban */
  gboolean may_change;
} Survey;

struct _PathForecast
{
  const PathLevel *level;
  PathPosition *position;
  gint64 max_cells;
  gint64 n_cells;
  gint64 last_cell; /* of this run */

  Group *groups;   /* by leader */
  Turner *turners; /* by piece */
  int n_leavable;  /* lines, with those that are gone */
  GArray *claims;  /* PathClaim, of the latest round */
  int *met;        /* the turners that the way in hand takes, in order */
  PathWalk walk;

  gboolean records_ties;
  GArray *ties;
  int *first_ties; /* by place */
  int *queue;      /* of places */
  guint8 *is_queued;
};

/* Positions */

static gsize
count_slots (const PathLevel *level)
{
  return path_board_count_slots (level) + 3 * (gsize) path_level_length (level)
         + path_level_count_pieces (level);
}

PathPosition *
path_position_new (const PathBoard *board)
{
  const PathLevel *level = board->level;
  gsize n_heads = 2 * (gsize) path_level_length (level);
  PathPosition *position = g_new (PathPosition, 1);

  position->slots = g_new0 (gint16, count_slots (level));
  position->board = (PathBoard){ level, position->slots, board->n_removed };
  position->banned_at = position->slots + path_board_count_slots (level);
  position->reserved_for = position->banned_at + n_heads;
  position->is_aside = position->reserved_for + path_level_count_pieces (level);

  if (board->slots != NULL)
    memcpy (position->slots, board->slots, path_board_count_slots (level) * sizeof (gint16));
  else
    path_board_reset (level, position->slots);
  for (gsize head = 0; head < n_heads; head++)
    position->banned_at[head] = PATH_NEVER;
  for (int piece = 0; piece < path_level_count_pieces (level); piece++)
    position->reserved_for[piece] = PATH_NONE;
  return position;
}

void
path_position_set (PathPosition *position, const PathPosition *other)
{
  memcpy (position->slots, other->slots, count_slots (other->board.level) * sizeof (gint16));
  position->board.n_removed = other->board.n_removed;
}

void
path_position_free (PathPosition *position)
{
  g_free (position->slots);
  g_free (position);
}

void
path_position_play (PathPosition *position, int head)
{
  PathBoard *board = &position->board;

  path_board_click (board, position->slots, head);
  board->n_removed += path_level_line (board->level, path_head_line (head))->group_size;
}

/* Forecasts */

static int
count_places (const PathLevel *level)
{
  return path_level_length (level) + path_level_count_pieces (level);
}

PathForecast *
path_forecast_new (const PathLevel *level, gint64 max_cells)
{
  PathForecast *self = g_new0 (PathForecast, 1);
  gint64 usual = MAX (MIN_USUAL_CELLS, (gint64) USUAL_CELLS_PER_LINE * path_level_length (level));

  self->level = level;
  self->max_cells = max_cells > 0 ? max_cells : usual;
  self->groups = g_new (Group, path_level_length (level));
  self->turners = g_new (Turner, path_level_count_pieces (level));
  self->claims = g_array_new (FALSE, FALSE, sizeof (PathClaim));
  self->met = g_new (int, path_level_count_pieces (level));
  self->ties = g_array_new (FALSE, FALSE, sizeof (Tie));
  self->first_ties = g_new (int, count_places (level));
  self->queue = g_new (int, count_places (level));
  self->is_queued = g_new0 (guint8, count_places (level));
  return self;
}

void
path_forecast_free (PathForecast *self)
{
  g_free (self->groups);
  g_free (self->turners);
  g_array_unref (self->claims);
  g_free (self->met);
  g_array_unref (self->ties);
  g_free (self->first_ties);
  g_free (self->queue);
  g_free (self->is_queued);
  g_free (self);
}

static gboolean
is_spent (const PathForecast *self)
{
  return self->n_cells > self->last_cell;
}

static void
tie (PathForecast *self, int from, int to)
{
  Tie added;

  if (!self->records_ties)
    return;

  added = (Tie){ to, self->first_ties[from] };
  if (added.next != PATH_NONE && g_array_index (self->ties, Tie, added.next).to == to)
    return;

  self->first_ties[from] = (int) self->ties->len;
  g_array_append_val (self->ties, added);
}

static void
tie_to_turner (PathForecast *self, int leader, int piece)
{
  tie (self, leader, path_level_length (self->level) + piece);
  tie (self, path_level_length (self->level) + piece, leader);
}

static gboolean
passes_wall (PathForecast *self, int leader, const PathPiece *piece)
{
  Group *group = &self->groups[leader];
  int n_own = group->can_leave ? path_level_line (self->level, leader)->group_size : 0;

  if (path_piece_is_shut (piece, self->n_leavable - n_own))
    return FALSE;

  group->awaits_wall |= path_piece_is_shut (piece, self->position->board.n_removed);
  return TRUE;
}

/* Follows the head in hand past the turners that are supposed gone. It lists the others in met. */
static PathExit
follow_way (PathForecast *self, const Survey *survey, int *n_met, gboolean *is_new)
{
  const PathBoard *board = &self->position->board;
  PathWalk *walk = &self->walk;

  path_walk_start (walk, board, survey->head);
  while (path_walk_next (walk))
    {
      const PathPiece *piece = path_walk_piece (walk);
      int index = walk->step.piece;

      if (path_board_blocks (board, survey->leader, walk->owner))
        {
          if (!self->groups[path_level_leader (self->level, walk->owner)].can_leave)
            return path_walk_stop (walk, PATH_ENDING_PATH);
          tie (self, survey->leader, path_level_leader (self->level, walk->owner));
        }
      else if (walk->used_turner != PATH_NONE)
        {
          tie_to_turner (self, survey->leader, walk->used_turner);
          *is_new |= path_board_left_at (board, path_board_used_by (board, walk->used_turner))
                     >= survey->banned_at;
        }
      else if (piece != NULL && piece->is_once && self->turners[index].is_passed)
        {
          walk->step.piece = PATH_NONE;
          *is_new = TRUE;
        }
      else if (piece != NULL && piece->is_once)
        {
          int rival = self->position->reserved_for[index];

          tie_to_turner (self, survey->leader, index);
          self->met[(*n_met)++] = index;
          if (rival != PATH_NONE && rival != survey->leader)
            return (PathExit){ PATH_ENDING_PATH, rival, index, walk->distance, walk->n_bends };
        }
      else if (piece != NULL && !passes_wall (self, survey->leader, piece))
        return path_walk_stop (walk, PATH_ENDING_WALL);
    }
  return path_walk_stop (walk, walk->ending);
}

/* Counts the way in hand, and each that takes its first @n_fixed turners but passes a later one.
 * Returns how the way in hand ends. */
static PathExit
survey_ways (PathForecast *self, Survey *survey, int n_fixed)
{
  gboolean is_new = FALSE;
  int n_met = 0;
  PathExit exit = follow_way (self, survey, &n_met, &is_new);

  self->n_cells += START_CELLS + exit.distance;
  survey->may_change |= n_met > 0 || !path_ending_is_free (exit.ending);
  if (path_ending_is_free (exit.ending) && (is_new || !survey->needs_new_way))
    {
      survey->n_ways++;
      survey->has_new_way |= is_new;
      for (int i = 0; i < n_met; i++)
        if (self->turners[self->met[i]].n_takes++ == 0)
          g_array_append_vals (self->claims, &(PathClaim){ self->met[i], survey->leader }, 1);
    }

  /* From the last, since a way that branches off overwrites the rest of the list. */
  for (int i = n_met - 1; i >= n_fixed && !is_spent (self); i--)
    {
      Turner *turner = &self->turners[self->met[i]];

      if (turner->user == PATH_NONE || turner->user == survey->leader)
        continue;

      turner->is_passed = TRUE;
      survey_ways (self, survey, i);
      turner->is_passed = FALSE;
    }
  return exit;
}

/* Adds the claims of @line, and returns whether it has a way out. */
static gboolean
survey_line (PathForecast *self, Survey *survey, int line)
{
  const PathLine *own = path_level_line (self->level, line);
  PathSnag *snag = &self->groups[survey->leader].snag;
  guint first_claim = self->claims->len;

  survey->n_ways = 0;
  PATH_FOR_EACH_HEAD (head, self->level, line)
    {
      PathExit exit;

      survey->head = head;
      if (own->group_size == 1)
        {
          survey->banned_at = self->position->banned_at[head];
          survey->needs_new_way = survey->banned_at != PATH_NEVER;
        }

      exit = survey_ways (self, survey, 0);
      if (path_head_end (head) == PATH_END_HEAD || snag->exit.ending != PATH_ENDING_PATH)
        *snag = (PathSnag){ head, exit };
    }

  for (guint i = first_claim; i < self->claims->len; i++)
    {
      PathClaim *claim = &g_array_index (self->claims, PathClaim, i);

      claim->is_needed = self->turners[claim->piece].n_takes == survey->n_ways;
      self->turners[claim->piece].n_takes = 0;
    }
  return survey->n_ways > 0;
}

/* The ban on the one move of a linked group. With a choice of heads, it has other moves. */
static int
get_group_ban (const PathForecast *self, int leader)
{
  if (path_level_line (self->level, leader)->group_size == 1)
    return PATH_NEVER;

  PATH_FOR_EACH_IN_GROUP (member, self->level, leader)
    if (path_line_count_heads (path_level_line (self->level, member)) > 1)
      return PATH_NEVER;
  return self->position->banned_at[path_head (leader, PATH_END_HEAD)];
}

/* Returns whether that has added to what can happen. */
static gboolean
survey_group (PathForecast *self, int leader)
{
  Group *group = &self->groups[leader];
  int banned_at = get_group_ban (self, leader);
  Survey survey = { .leader = leader, .banned_at = banned_at };
  guint first_claim = self->claims->len;
  gboolean has_grown = !group->can_leave;
  gboolean can_leave = TRUE;

  PATH_FOR_EACH_IN_GROUP (member, self->level, leader)
    can_leave = can_leave && survey_line (self, &survey, member);
  if (!can_leave || (banned_at != PATH_NEVER && !survey.has_new_way))
    {
      g_array_set_size (self->claims, first_claim);
      return FALSE;
    }

  if (!group->can_leave)
    self->n_leavable += path_level_line (self->level, leader)->group_size;
  group->can_leave = TRUE;
  group->is_settled = !survey.may_change;

  for (guint i = first_claim; i < self->claims->len; i++)
    {
      Turner *turner = &self->turners[g_array_index (self->claims, PathClaim, i).piece];
      int user = turner->user == PATH_NONE || turner->user == leader ? leader : PATH_MANY;

      has_grown |= user != turner->user;
      turner->user = user;
    }
  return has_grown;
}

/* Finds all that can happen under the present reservations. */
static void
spread_hope (PathForecast *self)
{
  const PathLevel *level = self->level;
  gboolean has_grown = TRUE;

  self->n_leavable = self->position->board.n_removed;
  for (int line = 0; line < path_level_length (level); line++)
    self->groups[line] = (Group){ .can_leave = FALSE };
  for (int piece = 0; piece < path_level_count_pieces (level); piece++)
    self->turners[piece] = (Turner){ .user = PATH_NONE };

  while (has_grown && !is_spent (self))
    {
      has_grown = FALSE;
      g_array_set_size (self->claims, 0);
      self->n_cells += path_level_length (level);

      /* The graph's order takes most lines after their blockers. */
      for (int i = 0; i < path_level_length (level) && !is_spent (self); i++)
        {
          int line = level->graph->order[i];

          if (path_position_is_due (self->position, line) && !self->groups[line].is_settled)
            has_grown |= survey_group (self, line);
        }
    }
}

/* Returns whether that takes a turner from another group. */
static gboolean
reserve_needed_turners (PathForecast *self)
{
  gboolean takes_away = FALSE;

  for (guint i = 0; i < self->claims->len; i++)
    {
      PathClaim claim = g_array_index (self->claims, PathClaim, i);

      if (claim.is_needed && self->position->reserved_for[claim.piece] == PATH_NONE)
        {
          self->position->reserved_for[claim.piece] = (gint16) claim.leader;
          takes_away |= self->turners[claim.piece].user == PATH_MANY;
        }
    }
  return takes_away;
}

static gboolean
is_stuck (const PathForecast *self, int leader)
{
  return path_position_is_due (self->position, leader) && !self->groups[leader].can_leave;
}

static int
find_stuck (const PathForecast *self)
{
  for (int line = 0; line < path_level_length (self->level); line++)
    if (is_stuck (self, line))
      return line;
  return PATH_NONE;
}

PathOutlook
path_forecast_run (PathForecast *self, PathPosition *position)
{
  self->position = position;
  self->last_cell = self->n_cells + self->max_cells;
  do
    {
      spread_hope (self);
      if (is_spent (self))
        return PATH_OUTLOOK_VAGUE;
      if (find_stuck (self) != PATH_NONE)
        return PATH_OUTLOOK_HOPELESS;
    }
  while (reserve_needed_turners (self));
  return PATH_OUTLOOK_HOPEFUL;
}

gint64
path_forecast_count_cells (const PathForecast *self)
{
  return self->n_cells;
}

PathSnag
path_forecast_get_snag (const PathForecast *self, int leader)
{
  return self->groups[leader].snag;
}

int
path_forecast_get_awaited (const PathForecast *self, int leader)
{
  int blocker = self->groups[leader].snag.exit.blocker;

  return blocker != PATH_NONE && is_stuck (self, path_level_leader (self->level, blocker))
           ? path_level_leader (self->level, blocker)
           : PATH_NONE;
}

int
path_forecast_find_root (const PathForecast *self)
{
  int leader = find_stuck (self);

  for (int i = 0;
       i < self->level->n_groups && path_forecast_get_awaited (self, leader) != PATH_NONE; i++)
    leader = path_forecast_get_awaited (self, leader);
  return leader;
}

int
path_forecast_get_user (const PathForecast *self, int piece)
{
  return self->turners[piece].user;
}

GArray *
path_forecast_dup_claims (const PathForecast *self)
{
  return g_array_copy (self->claims);
}

/* Parts */

void
path_forecast_find_ties (PathForecast *self)
{
  g_array_set_size (self->ties, 0);
  for (int place = 0; place < count_places (self->level); place++)
    self->first_ties[place] = PATH_NONE;

  /* This is the last round once more, so it has an end. */
  self->last_cell = G_MAXINT64;
  self->records_ties = TRUE;
  for (int line = 0; line < path_level_length (self->level); line++)
    if (path_position_is_due (self->position, line))
      survey_group (self, line);
  self->records_ties = FALSE;
}

gboolean
path_forecast_reaches (const PathForecast *self, int piece)
{
  return self->first_ties[path_level_length (self->level) + piece] != PATH_NONE;
}

gboolean
path_forecast_find_part (PathForecast *self, int leader, guint limit, GArray *part)
{
  gboolean is_closed = TRUE;
  int n_queued = 0;

  g_array_set_size (part, 0);
  self->queue[n_queued++] = leader;
  self->is_queued[leader] = TRUE;
  for (int i = 0; i < n_queued && is_closed; i++)
    {
      int place = self->queue[i];

      if (place < path_level_length (self->level))
        {
          g_array_append_val (part, place);
          /* Any line that leaves helps to open a wall. */
          is_closed = part->len < limit && !self->groups[place].awaits_wall;
        }

      for (int next = self->first_ties[place]; next != PATH_NONE; self->n_cells++)
        {
          Tie found = g_array_index (self->ties, Tie, next);

          if (!self->is_queued[found.to])
            self->queue[n_queued++] = found.to;
          self->is_queued[found.to] = TRUE;
          next = found.next;
        }
    }

  for (int i = 0; i < n_queued; i++)
    self->is_queued[self->queue[i]] = FALSE;
  return is_closed;
}
