#include "path-big-level.h"

#include "path-level.h"

#define SIDE 36
#define MIN_LENGTH 3
#define MAX_LENGTH 12
#define MAX_TURNS 3
#define N_TRIES 3000

/* The paths that leave last, and the turners that they use. */
typedef struct
{
  PbRng rng;
  gboolean is_taken[SIDE][SIDE];
  gboolean is_crossed[SIDE][SIDE]; /* by an exit line */
  PathLevel *level;
} Draft;

/* A path that may leave before them. */
typedef struct
{
  gboolean is_used[SIDE][SIDE]; /* by its body or its exit line */
  PathPiece turners[MAX_TURNS];
  int n_turners;
} Candidate;

static gboolean
is_inside (PbCell cell)
{
  return pb_area_contains ((PbArea){ 0, 0, SIDE, SIDE }, cell);
}

static gboolean
use (const Draft *draft, Candidate *candidate, PbCell cell)
{
  if (!is_inside (cell) || draft->is_taken[cell.row][cell.col]
      || candidate->is_used[cell.row][cell.col])
    return FALSE;
  return candidate->is_used[cell.row][cell.col] = TRUE;
}

/* Turners go mostly where a later line passes, so that it can take them too early. */
static gboolean
lay_exit (Draft *draft, Candidate *candidate, PbCell head, int way, int n_turns)
{
  for (PbCell cell = pb_cell_add (head, pb_directions[way]); is_inside (cell);
       cell = pb_cell_add (cell, pb_directions[way]))
    {
      if (!use (draft, candidate, cell))
        return FALSE;
      if (candidate->n_turners < n_turns
          && pb_rng_below (&draft->rng, draft->is_crossed[cell.row][cell.col] ? 3 : 20) == 0)
        {
          way = (way + 1 + 2 * pb_rng_below (&draft->rng, 2)) % 4;
          candidate->turners[candidate->n_turners++] = (PathPiece){ PATH_PIECE_TURN, cell,
                                                                    pb_directions[way], TRUE };
        }
    }
  return candidate->n_turners == n_turns;
}

static gboolean
try_path (Draft *draft, int reach, int n_turns)
{
  g_autoptr (GArray) cells = pb_cells_new ();
  Candidate candidate = { .n_turners = 0 };
  int way = pb_rng_below (&draft->rng, 4);
  int back = (way + 2) % 4;
  guint length = pb_rng_between (&draft->rng, MIN_LENGTH, MAX_LENGTH);
  PbCell cell;

  cell.col = pb_rng_between (&draft->rng, SIDE / 2 - reach, SIDE / 2 + reach - 1);
  cell.row = pb_rng_between (&draft->rng, SIDE / 2 - reach, SIDE / 2 + reach - 1);
  if (!use (draft, &candidate, cell) || !lay_exit (draft, &candidate, cell, way, n_turns))
    return FALSE;

  g_array_append_val (cells, cell);
  for (int try = 0; try < 3 * MAX_LENGTH && cells->len < length; try++)
    {
      if (use (draft, &candidate, pb_cell_add (cell, pb_directions[back])))
        {
          cell = pb_cell_add (cell, pb_directions[back]);
          g_array_append_val (cells, cell);
        }
      else if (cells->len == 1)
        return FALSE;
      back = pb_rng_below (&draft->rng, 4);
    }
  if (cells->len < MIN_LENGTH)
    return FALSE;

  PB_FOR_EACH_CELL (at, path_level_board (draft->level))
    draft->is_crossed[at.row][at.col] |= candidate.is_used[at.row][at.col];
  for (guint i = 0; i < cells->len; i++)
    draft->is_taken[g_array_index (cells, PbCell, i).row][g_array_index (cells, PbCell, i).col] =
      TRUE;
  for (int i = 0; i < n_turns; i++)
    draft->is_taken[candidate.turners[i].cell.row][candidate.turners[i].cell.col] = TRUE;

  pb_cells_reverse (cells);
  path_level_add_line (draft->level, cells, NULL);
  g_array_append_vals (draft->level->pieces, candidate.turners, n_turns);
  return TRUE;
}

/* From the middle outwards, which leaves room for the exit lines. The turners are all placed while
 * there is still much of that. */
static gboolean
add_path (Draft *draft)
{
  int n_paths = path_level_length (draft->level);
  int n_due = MIN (BIG_N_TURNERS, n_paths * 3 / 5) - path_level_count_pieces (draft->level);
  int n_turns = n_due > 0 ? pb_rng_between (&draft->rng, 1, MAX_TURNS) : 0;

  n_turns = MIN (n_turns, BIG_N_TURNERS - path_level_count_pieces (draft->level));
  for (int try = 0; try < N_TRIES; try++)
    if (try_path (draft, MIN (SIDE / 2, 3 + n_paths / 9 + try / 50),
                  try < N_TRIES / 2 ? n_turns : 0))
      return TRUE;
  return FALSE;
}

static void
shuffle_paths (PathLevel *level, PbRng *rng)
{
  for (int index = 1; index < path_level_length (level); index++)
    {
      PathLine *other = path_level_line (level, pb_rng_below (rng, index + 1));
      PathLine line = *path_level_line (level, index);

      *path_level_line (level, index) = *other;
      *other = line;
    }
}

PbLevel *
big_level_new (guint64 seed)
{
  g_autoptr (PbLevel) blank = pb_level_new (
    &path_game, pb_json_parse ("{\"cols\": 36, \"rows\": 36}", NULL), NULL);

  for (guint64 attempt = 0;; attempt++)
    {
      g_autoptr (PathLevel) level = pb_level_dup_body (blank);
      Draft draft = { .rng = { pb_seed_derive (seed, attempt) }, .level = level };

      while (path_level_length (level) < BIG_N_PATHS && add_path (&draft))
        continue;
      if (path_level_length (level) < BIG_N_PATHS
          || path_level_count_pieces (level) < BIG_N_TURNERS)
        continue;

      shuffle_paths (level, &draft.rng);
      return pb_level_with_body (blank, g_steal_pointer (&level));
    }
}

PbLevel *
big_level_spoil (const PbLevel *level, PbRng *rng)
{
  PathLevel *body = pb_level_dup_body (level);

  if (pb_rng_below (rng, 4) > 0)
    {
      PathPiece *turner = path_level_piece (body, pb_rng_below (rng, BIG_N_TURNERS));

      turner->direction =
        pb_directions[(path_way_find (turner->direction) + pb_rng_between (rng, 1, 3)) % 4];
    }
  else
    {
      int link = pb_rng_below (rng, PATH_MAX_NUMBER);

      for (int i = 0; i < 2; i++)
        {
          PathLine *line = path_level_line (body, pb_rng_below (rng, BIG_N_PATHS));

          line->has_link = TRUE;
          line->link = link;
        }
    }
  return pb_level_with_body (level, body);
}
