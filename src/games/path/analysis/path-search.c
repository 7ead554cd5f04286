/* If some win sends a group off by the way that it would take now, then one does so at once: no
 * line can have met its turners in between, and its going only frees others. So the search has one
 * question for each move, "now, or never this way?", and none if nobody else can use its turners.
 *
 * That fails for a *fickle* group, in which a partner has two heads and a turner ahead of one:
 * freeing its first head changes the way that it takes. While there is one, only trying every move
 * proves that there is no win. */

#include "path-search.h"

#include "path-graph.h"
#include "path-walk.h"

#define CELLS_PER_STEP 256
/* What asking whether a head can leave costs, in cells. */
#define LOOK_CELLS 16

typedef struct
{
  const PathLevel *level;
  const PbSearch *options;
  guint64 last_step; /* of the attempt in hand */
  PathForecast *forecast;
  GHashTable *lost; /* the keys (GBytes) of positions without a win */
  gint64 n_cells;   /* apart from the forecast's */
  int *clicks;      /* the head that is clicked when as many lines as the index have left */

  int n_open;          /* decisions on the way to the position in hand */
  PathCause *cause;    /* if a forecast was hopeless with none of those */
  int *n_blamed;       /* by line: how often it was the one that could not leave */
  guint8 *is_at_stake; /* by piece: a decision was about it */
} Search;

/* What a click that sends its group off does with turners. */
typedef struct
{
  gboolean is_banned;
  gboolean is_contested; /* by the last forecast, another group may use one of them */
  gboolean is_barred;    /* by that ban or by a reservation */
} Move;

static PbVerdict clear_due (Search *search, PathPosition *position);

static guint64
count_steps (const Search *search)
{
  return (search->n_cells + path_forecast_count_cells (search->forecast)) / CELLS_PER_STEP;
}

/* Returns FALSE if the search must end instead. */
static gboolean
take_step (Search *search)
{
  search->n_cells += CELLS_PER_STEP;
  return count_steps (search) <= search->last_step
         && !g_cancellable_is_cancelled (search->options->cancellable);
}

/* Moves */

static gboolean
can_leave (Search *search, const PathPosition *position, int head)
{
  search->n_cells += (gint64) LOOK_CELLS
                     * path_level_line (search->level, path_head_line (head))->group_size;
  return path_board_can_leave (&position->board, head);
}

static void
play (Search *search, PathPosition *position, int head)
{
  search->clicks[position->board.n_removed] = head;
  path_position_play (position, head);
}

static gboolean
is_on_turner (const PathWalk *walk)
{
  return walk->step.piece != PATH_NONE && path_walk_piece (walk)->is_once;
}

/* Without a hopeful forecast, @knows_users is FALSE and every turner counts as contested. */
static Move
examine (const Search *search, const PathPosition *position, int head, gboolean knows_users)
{
  const PathBoard *board = &position->board;
  int leader = path_level_leader (search->level, path_head_line (head));
  Move move = { .is_banned = position->banned_at[head] != PATH_NEVER };
  PathWalk walk;

  PATH_FOR_EACH_IN_GROUP (member, search->level, leader)
    {
      path_walk_start (&walk, board, path_board_choose_head (board, member, head));
      while (path_walk_next (&walk))
        if (is_on_turner (&walk))
          {
            int owner = position->reserved_for[walk.step.piece];

            move.is_barred |= owner != PATH_NONE && owner != leader;
            move.is_contested |=
              !knows_users || path_forecast_get_user (search->forecast, walk.step.piece) != leader;
          }
        else if (walk.used_turner != PATH_NONE
                 && path_board_left_at (board, path_board_used_by (board, walk.used_turner))
                      >= position->banned_at[head])
          move.is_banned = FALSE;
    }
  move.is_barred |= move.is_banned;
  return move;
}

/* Whether a single-use turner stands on the exit line of @head. @marks, unless it is NULL, gets
 * TRUE for each. */
static gboolean
meets_turner (const PathBoard *board, int head, guint8 *marks)
{
  gboolean meets = FALSE;
  PathWalk walk;

  if (!board->level->graph->aims[head].meets_once)
    return FALSE;

  path_walk_start (&walk, board, head);
  while (path_walk_next (&walk))
    if (is_on_turner (&walk))
      {
        meets = TRUE;
        if (marks != NULL)
          marks[walk.step.piece] = TRUE;
      }
  return meets;
}

/* Whether it matters by which heads the group of @leader goes. */
static gboolean
has_choice (const PathBoard *board, int leader)
{
  PATH_FOR_EACH_IN_GROUP (member, board->level, leader)
    if (path_line_count_heads (path_level_line (board->level, member)) == 2)
      PATH_FOR_EACH_HEAD (head, board->level, member)
        if (meets_turner (board, head, NULL))
          return TRUE;
  return FALSE;
}

static gboolean
has_fickle_group (const PathPosition *position)
{
  for (int line = 0; line < path_level_length (position->board.level); line++)
    if (path_position_is_due (position, line)
        && path_level_line (position->board.level, line)->group_size > 1
        && has_choice (&position->board, line))
      return TRUE;
  return FALSE;
}

static void
play_if_forced (Search *search, PathPosition *position, int leader, gboolean knows_users)
{
  PATH_FOR_EACH_HEAD (head, search->level, leader)
    if (can_leave (search, position, head))
      {
        Move move = examine (search, position, head, knows_users);

        if (!move.is_barred && !move.is_contested && !has_choice (&position->board, leader))
          {
            play (search, position, head);
            return;
          }
      }
}

/* Plays the moves that cannot be wrong, and returns whether there were any. */
static gboolean
play_forced_moves (Search *search, PathPosition *position, gboolean knows_users)
{
  int n_at_start = position->board.n_removed;
  int n_before;

  do
    {
      n_before = position->board.n_removed;
      for (int i = 0; i < path_level_length (search->level); i++)
        if (path_position_is_due (position, search->level->graph->order[i]))
          play_if_forced (search, position, search->level->graph->order[i], knows_users);
    }
  while (position->board.n_removed > n_before && take_step (search));
  return position->board.n_removed > n_at_start;
}

/* The heads (int) that can be clicked. A partner with one head adds nothing to its leader. */
static GArray *
list_moves (Search *search, const PathPosition *position)
{
  const PathLevel *level = search->level;
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (int));

  for (int line = 0; line < path_level_length (level); line++)
    if (path_position_is_due (position, path_level_leader (level, line))
        && (path_level_leader (level, line) == line
            || path_line_count_heads (path_level_line (level, line)) == 2))
      PATH_FOR_EACH_HEAD (head, level, line)
        if (can_leave (search, position, head)
            && !examine (search, position, head, FALSE).is_barred)
          g_array_append_val (moves, head);
  return moves;
}

static guint
count_due (const PathPosition *position)
{
  guint count = 0;

  for (int line = 0; line < path_level_length (position->board.level); line++)
    count += path_position_is_due (position, line);
  return count;
}

/* Lost positions */

/* Whether a ban on @head still rules out the way that it takes. */
static gboolean
is_banned (const Search *search, const PathPosition *position, int head)
{
  return position->banned_at[head] != PATH_NEVER
         && examine (search, position, head, FALSE).is_banned;
}

/* Equal for positions that have a win alike. With @knows_ties, turners out of reach are left out.
 */
static GBytes *
make_key (const Search *search, const PathPosition *position, gboolean knows_ties)
{
  const PathLevel *level = search->level;
  gsize length = (gsize) path_level_length (level) + path_level_count_pieces (level);
  gint16 *key = g_new0 (gint16, length);
  gint16 *turners = key + path_level_length (level);

  for (int line = 0; line < path_level_length (level); line++)
    if (path_position_is_due (position, path_level_leader (level, line)))
      {
        key[line] = 1;
        PATH_FOR_EACH_HEAD (head, level, line)
          key[line] = (gint16) (2 * key[line] + is_banned (search, position, head));
      }
    else
      key[line] = (gint16) path_board_is_gone (&position->board, line);

  for (int piece = 0; piece < path_level_count_pieces (level); piece++)
    if (knows_ties && !path_forecast_reaches (search->forecast, piece))
      turners[piece] = PATH_NEVER;
    else if (path_board_used_by (&position->board, piece) != PATH_NONE)
      turners[piece] = PATH_NEVER - 1;
    else
      turners[piece] = position->reserved_for[piece];
  return g_bytes_new_take (key, length * sizeof *key);
}

static void
blame (Search *search, const PathPosition *position)
{
  int root = path_forecast_find_root (search->forecast);

  search->n_blamed[path_head_line (path_forecast_get_snag (search->forecast, root).head)]++;
  if (search->n_open == 0)
    search->cause = path_cause_new_from_forecast (search->forecast, &position->board);
}

static void
forget_blame (Search *search)
{
  for (int line = 0; line < path_level_length (search->level); line++)
    search->n_blamed[line] = 0;
  for (int piece = 0; piece < path_level_count_pieces (search->level); piece++)
    search->is_at_stake[piece] = FALSE;
}

static void
note_stakes (Search *search, const PathPosition *position, int clicked)
{
  PATH_FOR_EACH_IN_GROUP (member, search->level, path_head_line (clicked))
    PATH_FOR_EACH_HEAD (head, search->level, member)
      meets_turner (&position->board, head, search->is_at_stake);
}

/* Deciding */

/* The smallest part that one of @moves is in, or NULL if each has all that is due. */
static GArray *
find_smallest_part (Search *search, const PathPosition *position, const GArray *moves)
{
  g_autoptr (GArray) part = g_array_new (FALSE, FALSE, sizeof (int));
  GArray *smallest = NULL;
  guint limit = count_due (position);

  for (guint i = 0; i < moves->len; i++)
    {
      int leader = path_level_leader (search->level,
                                      path_head_line (g_array_index (moves, int, i)));

      if (path_forecast_find_part (search->forecast, leader, limit, part))
        {
          g_clear_pointer (&smallest, g_array_unref);
          smallest = g_array_copy (part);
          limit = part->len;
        }
    }
  return smallest;
}

/* Nothing else depends on how a part is cleared, so one way of doing it is enough. */
static PbVerdict
clear_part (Search *search, PathPosition *position, const GArray *part)
{
  gsize length = path_level_length (search->level);
  g_autofree gint16 *was_aside = g_memdup2 (position->is_aside, length * sizeof (gint16));
  PbVerdict verdict;

  for (gsize line = 0; line < length; line++)
    position->is_aside[line] = TRUE;
  for (guint i = 0; i < part->len; i++)
    position->is_aside[g_array_index (part, int, i)] = FALSE;

  verdict = clear_due (search, position);
  memcpy (position->is_aside, was_aside, length * sizeof (gint16));
  if (verdict == PB_VERDICT_SOLVED && search->n_open == 0)
    forget_blame (search);
  return verdict;
}

/* Goes on from @head with @solve, and changes @position only if that wins. */
static PbVerdict
try_move (Search *search,
          PathPosition *position,
          int head,
          PbVerdict (*solve) (Search *search, PathPosition *position))
{
  g_autoptr (PathPosition) next = path_position_new (&position->board);
  PbVerdict verdict;

  note_stakes (search, position, head);
  path_position_set (next, position);
  play (search, next, head);
  verdict = solve (search, next);
  if (verdict == PB_VERDICT_SOLVED)
    path_position_set (position, next);
  return verdict;
}

/* Settles one more thing about @position, and adds to @keys that of any position that it decides
 * in. "Solved" only means that the search can go on. */
static PbVerdict
advance (Search *search, PathPosition *position, GPtrArray *keys)
{
  PathOutlook outlook = path_forecast_run (search->forecast, position);
  gboolean is_hopeful = outlook == PATH_OUTLOOK_HOPEFUL;
  g_autoptr (GArray) moves = NULL;
  g_autoptr (GArray) part = NULL;
  PbVerdict verdict;
  int head;

  if (outlook == PATH_OUTLOOK_HOPELESS)
    {
      blame (search, position);
      return PB_VERDICT_IMPOSSIBLE;
    }
  if (is_hopeful && play_forced_moves (search, position, TRUE))
    return PB_VERDICT_SOLVED;

  moves = list_moves (search, position);
  if (moves->len == 0)
    return PB_VERDICT_IMPOSSIBLE;

  if (is_hopeful)
    {
      path_forecast_find_ties (search->forecast);
      if ((part = find_smallest_part (search, position, moves)) != NULL)
        return clear_part (search, position, part);
    }

  g_ptr_array_add (keys, make_key (search, position, is_hopeful));
  if (g_hash_table_contains (search->lost, keys->pdata[keys->len - 1]))
    return PB_VERDICT_IMPOSSIBLE;

  head = g_array_index (moves, int, 0);
  search->n_open++;
  verdict = try_move (search, position, head, clear_due);
  if (verdict != PB_VERDICT_IMPOSSIBLE)
    return verdict;

  position->banned_at[head] = (gint16) position->board.n_removed;
  return PB_VERDICT_SOLVED;
}

/* Sends off all groups that are due. Unless it can, @position is of no more use. */
static PbVerdict
clear_due (Search *search, PathPosition *position)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  PbVerdict verdict = PB_VERDICT_SOLVED;
  int n_open = search->n_open;

  play_forced_moves (search, position, FALSE);
  while (verdict == PB_VERDICT_SOLVED && count_due (position) > 0)
    verdict = take_step (search) ? advance (search, position, keys) : PB_VERDICT_UNKNOWN;

  for (guint i = 0; verdict == PB_VERDICT_IMPOSSIBLE && i < keys->len; i++)
    g_hash_table_add (search->lost, g_bytes_ref (keys->pdata[i]));
  search->n_open = n_open;
  return verdict;
}

static PbVerdict
try_every_move (Search *search, PathPosition *position)
{
  PbVerdict verdict = PB_VERDICT_IMPOSSIBLE;
  g_autoptr (GBytes) key = NULL;
  g_autoptr (GArray) moves = NULL;

  if (!take_step (search))
    return PB_VERDICT_UNKNOWN;
  if (!has_fickle_group (position))
    return clear_due (search, position);

  key = make_key (search, position, FALSE);
  if (g_hash_table_contains (search->lost, key))
    return PB_VERDICT_IMPOSSIBLE;

  if (path_forecast_run (search->forecast, position) == PATH_OUTLOOK_HOPELESS)
    blame (search, position);
  else
    moves = list_moves (search, position);

  for (guint i = 0; moves != NULL && i < moves->len && verdict == PB_VERDICT_IMPOSSIBLE; i++)
    verdict = try_move (search, position, g_array_index (moves, int, i), try_every_move);

  if (verdict == PB_VERDICT_IMPOSSIBLE)
    g_hash_table_add (search->lost, g_steal_pointer (&key));
  return verdict;
}

/* Looking far ahead */

/* Reserves @piece if only one of those who claim it can have it. Returns FALSE if none can. */
static gboolean
award_turner (Search *search, PathPosition *position, const GArray *claims, int piece)
{
  g_autoptr (PathPosition) trial = path_position_new (&position->board);
  int winner = PATH_NONE;

  for (guint i = 0; i < claims->len; i++)
    {
      PathClaim claim = g_array_index (claims, PathClaim, i);

      if (claim.piece != piece || claim.leader == winner)
        continue;

      path_position_set (trial, position);
      trial->reserved_for[piece] = (gint16) claim.leader;
      if (take_step (search)
          && path_forecast_run (search->forecast, trial) == PATH_OUTLOOK_HOPELESS)
        blame (search, trial);
      else if (winner == PATH_NONE)
        winner = claim.leader;
      else
        return TRUE;
    }

  search->is_at_stake[piece] = TRUE;
  position->reserved_for[piece] = (gint16) winner;
  return winner != PATH_NONE;
}

/* Tries each contested turner with each of its users, however late in the play its turn comes.
 * Returns FALSE if that shows that there is no win. */
static gboolean
award_turners (Search *search, PathPosition *position)
{
  g_autoptr (GArray) claims = NULL;
  PathOutlook outlook = PATH_OUTLOOK_HOPEFUL;
  int n_pieces = path_level_count_pieces (search->level);
  g_autofree guint8 *is_contested = g_new0 (guint8, n_pieces);

  /* It goes round until it has seen all since the last award. */
  for (int piece = 0, n_seen = 0; n_seen < n_pieces; piece = (piece + 1) % n_pieces, n_seen++)
    {
      if (claims == NULL)
        {
          if ((outlook = path_forecast_run (search->forecast, position)) != PATH_OUTLOOK_HOPEFUL)
            break;

          claims = path_forecast_dup_claims (search->forecast);
          for (int other = 0; other < n_pieces; other++)
            is_contested[other] = path_forecast_get_user (search->forecast, other) == PATH_MANY;
        }

      if (is_contested[piece] && !award_turner (search, position, claims, piece))
        return FALSE;
      if (is_contested[piece] && position->reserved_for[piece] != PATH_NONE)
        {
          g_clear_pointer (&claims, g_array_unref);
          n_seen = 0;
        }
    }
  return outlook != PATH_OUTLOOK_HOPELESS;
}

/* For a level on which the first attempt has not ended. */
static PbVerdict
try_again (Search *search, PathPosition *position)
{
  search->n_open = 1;
  forget_blame (search);
  return award_turners (search, position) ? clear_due (search, position) : PB_VERDICT_IMPOSSIBLE;
}

/* The result */

static PathCause *
name_order (const Search *search, const PathPosition *position)
{
  const PathLevel *level = search->level;
  g_autoptr (GArray) turners = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean has_stakes = FALSE;
  int worst = PATH_NONE;

  for (int piece = 0; piece < path_level_count_pieces (level); piece++)
    has_stakes |= search->is_at_stake[piece];

  for (int line = 0; line < path_level_length (level); line++)
    if (!path_board_is_gone (&position->board, line)
        && (worst == PATH_NONE || search->n_blamed[line] > search->n_blamed[worst]))
      worst = line;

  for (int piece = 0; piece < path_level_count_pieces (level); piece++)
    if (has_stakes ? search->is_at_stake[piece] : path_level_piece (level, piece)->is_once)
      g_array_append_val (turners, piece);
  return path_cause_new_from_search (level, worst, turners);
}

static GArray *
list_clicks (const Search *search)
{
  GArray *clicks = g_array_new (FALSE, FALSE, sizeof (int));

  for (int n_removed = 0; n_removed < path_level_length (search->level);)
    {
      int head = search->clicks[n_removed];

      g_array_append_val (clicks, head);
      n_removed += path_level_line (search->level, path_head_line (head))->group_size;
    }
  return clicks;
}

PathFinding
path_search (const PathLevel *level, const PbSearch *options, guint64 first_steps)
{
  g_autoptr (PathForecast) forecast = path_forecast_new (level, 0);
  g_autoptr (GHashTable) lost = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                                       (GDestroyNotify) g_bytes_unref, NULL);
  g_autofree int *clicks = g_new0 (int, path_level_length (level));
  g_autofree int *n_blamed = g_new0 (int, path_level_length (level));
  g_autofree guint8 *is_at_stake = g_new0 (guint8, path_level_count_pieces (level));
  g_autoptr (PathPosition) start = path_position_new (&(PathBoard){ level });
  Search search = { .level = level,
                    .options = options,
                    .last_step = MIN (options->budget, first_steps),
                    .forecast = forecast,
                    .lost = lost,
                    .clicks = clicks,
                    .n_blamed = n_blamed,
                    .is_at_stake = is_at_stake };
  PathFinding finding = { .end = path_position_new (&start->board) };

  finding.verdict = clear_due (&search, finding.end);
  search.last_step = options->budget;
  if (finding.verdict == PB_VERDICT_UNKNOWN && take_step (&search))
    {
      path_position_set (finding.end, start);
      finding.verdict = try_again (&search, finding.end);
    }

  if (finding.verdict == PB_VERDICT_IMPOSSIBLE && has_fickle_group (start))
    {
      g_hash_table_remove_all (lost);
      g_clear_pointer (&search.cause, path_cause_free);
      search.n_open = 1;
      path_position_set (finding.end, start);
      finding.verdict = try_every_move (&search, finding.end);
    }

  finding.n_steps = count_steps (&search);
  if (finding.verdict == PB_VERDICT_SOLVED)
    finding.clicks = list_clicks (&search);
  if (finding.verdict == PB_VERDICT_IMPOSSIBLE)
    finding.cause = search.cause != NULL ? search.cause : name_order (&search, finding.end);
  return finding;
}

void
path_finding_clear (PathFinding *finding)
{
  g_clear_pointer (&finding->clicks, g_array_unref);
  g_clear_pointer (&finding->end, path_position_free);
  g_clear_pointer (&finding->cause, path_cause_free);
}
