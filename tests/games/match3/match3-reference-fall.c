/* The reference's gravity: one thing at a time, one place at a time. */

#include "match3-reference.h"

#include <string.h>

static const PbCell nowhere = { -1, -1 };

static gboolean
is_on_board (const Reference *game, PbCell cell)
{
  return pb_area_contains ((PbArea){ 0, 0, game->cols, game->rows }, cell);
}

static gboolean
is_empty (const Reference *game, PbCell cell)
{
  return reference_holds (game, cell, "_");
}

static gboolean
is_movable (const Reference *game, PbCell cell)
{
  return reference_holds (game, cell, REFERENCE_TILES "A") && !AT (game->locks, cell);
}

static gboolean
is_passed (const Reference *game, PbCell cell)
{
  return reference_holds (game, cell, ".")
         || (game->gravity == REFERENCE_THROUGH && !is_empty (game, cell)
             && !is_movable (game, cell));
}

/* The other end of the portal whose end number @end is at @cell. */
static PbCell
find_twin (const Reference *game, PbCell cell, int end)
{
  for (int i = 0; i < game->n_portals; i++)
    if (pb_cell_equal (game->portals[i][end], cell))
      return game->portals[i][1 - end];
  return nowhere;
}

static gboolean
is_portal (const Reference *game, PbCell cell, int end)
{
  return is_on_board (game, find_twin (game, cell, end));
}

static PbCell
get_below (const Reference *game, PbCell cell)
{
  PbCell below = { cell.col, cell.row + 1 };

  if (is_portal (game, cell, REFERENCE_FROM))
    return find_twin (game, cell, REFERENCE_FROM);
  return is_portal (game, below, REFERENCE_TO) ? nowhere : below;
}

static PbCell
get_above (const Reference *game, PbCell cell)
{
  PbCell above = { cell.col, cell.row - 1 };

  if (is_portal (game, cell, REFERENCE_TO))
    return find_twin (game, cell, REFERENCE_TO);
  return is_portal (game, above, REFERENCE_FROM) ? nowhere : above;
}

gboolean
reference_has_loop (const Reference *game)
{
  for (int i = 0; i < game->n_portals; i++)
    {
      PbCell cell = game->portals[i][REFERENCE_FROM];

      for (int n_steps = 0; is_on_board (game, cell); n_steps++, cell = get_below (game, cell))
        if (n_steps > game->cols * game->rows)
          return TRUE;
    }
  return FALSE;
}

/* Whether only holes lie beyond @cell, @down or else up, and no such portal @end. */
static gboolean
ends_column (const Reference *game, PbCell cell, int down, int end)
{
  for (PbCell other = cell; is_on_board (game, other); other.row += down)
    if (is_portal (game, other, end)
        || reference_holds (game, other, ".") == (other.row == cell.row))
      return FALSE;
  return TRUE;
}

static gboolean
is_spawner (const Reference *game, PbCell cell)
{
  return game->has_spawners ? AT (game->spawners, cell)
                            : ends_column (game, cell, -1, REFERENCE_TO);
}

/* Collects the acorn at @cell, or moves what is there one place down. FALSE if it rests. */
static gboolean
sink (Reference *game, PbCell cell)
{
  PbCell below = cell;
  int seen[N_SEEN] = { 0 };

  if (!is_movable (game, cell))
    return FALSE;

  if (reference_holds (game, cell, "A") && ends_column (game, cell, 1, REFERENCE_FROM))
    {
      AT (game->tiles, cell) = REFERENCE_VACANT;
      game->collected['A']++;
      game->seen[SEEN_ACORN_DROPPED]++;
      return TRUE;
    }

  for (;;)
    {
      seen[SEEN_PORTAL_PASSED] += is_portal (game, below, REFERENCE_FROM);
      below = get_below (game, below);
      if (!is_on_board (game, below))
        return FALSE;
      if (!is_passed (game, below))
        break;
      seen[SEEN_FALL_PAST_HOLE] += reference_holds (game, below, ".");
      seen[SEEN_FALL_PAST_CRATE] += reference_holds (game, below, REFERENCE_CRATES);
      seen[SEEN_FALL_PAST_LOCK] += AT (game->locks, below);
      seen[SEEN_FALL_PAST_STONE] += reference_holds (game, below, "X");
    }

  if (!is_empty (game, below))
    {
      game->seen[SEEN_HELD_UP] += !is_movable (game, below)
                                  && is_empty (game, get_below (game, below));
      return FALSE;
    }

  seen[SEEN_FUSE_FELL] = AT (game->fuses, cell) > 0;
  for (int i = 0; i < N_SEEN; i++)
    game->seen[i] += seen[i];
  reference_swap (game, cell, below);
  return TRUE;
}

/* An empty cell with an open way up to a spawner. */
typedef struct
{
  PbCell cell;
  PbCell spawner;
  int turn;
} Want;

/* Columns go from the left, their spawners from the bottom, and the cells of each from the
 * furthest. */
static gboolean
find_spawner (const Reference *game, PbCell cell, Want *want)
{
  int distance = 0;

  for (PbCell up = cell; is_on_board (game, up) && (is_empty (game, up) || is_passed (game, up));
       up = get_above (game, up), distance++)
    if (is_spawner (game, up))
      {
        *want = (Want){ cell, up, (up.col * 100 - up.row) * 1000 - distance };
        return TRUE;
      }
  return FALSE;
}

static int
compare_wants (gconstpointer a, gconstpointer b)
{
  return ((const Want *) a)->turn - ((const Want *) b)->turn;
}

static char
draw (Reference *game, int col)
{
  if (game->acorns_to_come > 0 && pb_rng_below (&game->rng, 100) < game->acorn_percent)
    {
      game->acorns_to_come--;
      game->seen[SEEN_ACORN_ENTERED]++;
      return 'A';
    }
  if (*game->queues[col] != '\0')
    return *game->queues[col]++;
  if (game->colors != NULL)
    return game->colors[pb_rng_below (&game->rng, (int) strlen (game->colors))];
  return REFERENCE_VACANT;
}

/* Returns whether anything has entered. */
static gboolean
refill (Reference *game, int *n_entered)
{
  g_autoptr (GArray) wants = g_array_new (FALSE, FALSE, sizeof (Want));
  PbCell dry = nowhere;
  Want want;

  FOR_EACH_CELL (cell, game)
    if (is_empty (game, cell) && find_spawner (game, cell, &want))
      g_array_append_val (wants, want);
  g_array_sort (wants, compare_wants);

  for (guint i = 0; i < wants->len; i++)
    {
      want = g_array_index (wants, Want, i);
      if (pb_cell_equal (want.spawner, dry))
        continue;

      AT (game->tiles, want.cell) = draw (game, want.spawner.col);
      if (is_empty (game, want.cell))
        {
          dry = want.spawner;
          game->empty_column = game->empty_column > 0 ? game->empty_column : dry.col + 1;
          continue;
        }
      n_entered[want.spawner.col]++;
      game->seen[SEEN_LOW_SPAWNER] += game->has_spawners && want.spawner.row > 0;
    }
  return wants->len > 0;
}

static gboolean
find_slide (const Reference *game, PbCell *from, PbCell *to)
{
  for (to->row = game->rows - 1; to->row > 0; to->row--)
    for (to->col = 0; to->col < game->cols; to->col++)
      for (int side = -1; side <= 1; side += 2)
        {
          *from = (PbCell){ to->col + side, to->row - 1 };
          if (is_empty (game, *to) && is_movable (game, *from)
              && !is_portal (game, *to, REFERENCE_TO))
            return TRUE;
        }
  return FALSE;
}

static void
fall_straight (Reference *game, int *n_entered)
{
  do
    for (gboolean moved = TRUE; moved;)
      {
        moved = FALSE;
        FOR_EACH_CELL (cell, game)
          moved |= sink (game, cell);
      }
  while (refill (game, n_entered) && game->empty_column == 0);
}

void
reference_fall (Reference *game)
{
  int n_entered[REFERENCE_MAX_SIDE] = { 0 };
  int n_acorns = game->collected['A'];
  int extra_ms = 0;
  PbCell from;
  PbCell to;

  fall_straight (game, n_entered);
  for (int n_slides = 0;
       game->gravity == REFERENCE_SLIDE && game->empty_column == 0 && find_slide (game, &from, &to);
       n_slides++)
    {
      game->is_endless = n_slides
                         == 16 * (game->cols * game->rows + game->collected['A'] - n_acorns);
      if (game->is_endless)
        break;

      game->seen[from.col < to.col ? SEEN_SLIDE_FROM_LEFT : SEEN_SLIDE_FROM_RIGHT]++;
      reference_swap (game, from, to);
      fall_straight (game, n_entered);
    }

  for (int col = 0; game->gravity != REFERENCE_THROUGH && col < game->cols; col++)
    extra_ms = MAX (extra_ms, 40 * (n_entered[col] - game->rows));
  game->time_ms += MIN (350 + extra_ms, 1500);
  game->seen[SEEN_LONG_STEP] += extra_ms > 0;
  FOR_EACH_CELL (cell, game)
    game->seen[SEEN_LEFT_EMPTY] += game->empty_column == 0 && is_empty (game, cell);
}
