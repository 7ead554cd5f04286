#include "match3-reference.h"

#include <stdlib.h>
#include <string.h>

#define TILES REFERENCE_TILES
#define CRATES REFERENCE_CRATES

typedef int Grid[REFERENCE_MAX_SIDE][REFERENCE_MAX_SIDE];

/* One clear step, worked out before anything changes. */
typedef struct
{
  Grid matched;
  Grid hit;
  Grid spent; /* specials that have gone off */
  Grid born;  /* the letter of a new special */
} Step;

static gboolean
is_one_of (char letter, const char *letters)
{
  return letter != '\0' && strchr (letters, letter) != NULL;
}

/* All around the board are holes. */
static char
tile_at (const Reference *game, int col, int row)
{
  if (col < 0 || col >= game->cols || row < 0 || row >= game->rows)
    return '.';
  return game->tiles[row][col];
}

gboolean
reference_holds (const Reference *game, PbCell cell, const char *letters)
{
  return is_one_of (tile_at (game, cell.col, cell.row), letters);
}

static gboolean
is_plain_and_unlocked (const Reference *game, PbCell cell)
{
  return reference_holds (game, cell, TILES) && !AT (game->placed, cell) && !AT (game->locks, cell);
}

/* Runs */

/* The length of the line of equal tiles through @cell, or 0 if that is no run. */
static int
measure_run (const Reference *game, PbCell cell, int across, int down)
{
  char tile = AT (game->tiles, cell);
  int length = 1;

  if (!is_one_of (tile, TILES))
    return 0;

  for (int way = -1; way <= 1; way += 2)
    for (int i = way; tile_at (game, cell.col + i * across, cell.row + i * down) == tile; i += way)
      length++;
  return length >= 3 ? length : 0;
}

gboolean
reference_is_in_run (const Reference *game, PbCell cell)
{
  return measure_run (game, cell, 1, 0) > 0 || measure_run (game, cell, 0, 1) > 0;
}

/* Swaps */

void
reference_swap (Reference *game, PbCell a, PbCell b)
{
  char tile = AT (game->tiles, a);
  char special = AT (game->placed, a);
  int fuse = AT (game->fuses, a);

  AT (game->fuses, a) = AT (game->fuses, b);
  AT (game->fuses, b) = fuse;
  AT (game->tiles, a) = AT (game->tiles, b);
  AT (game->placed, a) = AT (game->placed, b);
  AT (game->tiles, b) = tile;
  AT (game->placed, b) = special;
}

static gboolean
is_combination (const Reference *game, PbCell a, PbCell b)
{
  char first = AT (game->placed, a);
  char second = AT (game->placed, b);

  return reference_holds (game, a, TILES) && reference_holds (game, b, TILES)
         && ((first && second) || first == '@' || second == '@');
}

gboolean
reference_is_legal (const Reference *game, PbCell a, PbCell b)
{
  Reference trial;

  if (!reference_holds (game, a, TILES "A") || !reference_holds (game, b, TILES "A")
      || AT (game->locks, a) || AT (game->locks, b))
    return FALSE;

  trial = *game;
  reference_swap (&trial, a, b);
  return is_combination (game, a, b) || reference_is_in_run (&trial, a)
         || reference_is_in_run (&trial, b);
}

/* Specials going off */

static gboolean
covers (const Reference *game, char special, PbCell from, PbCell cell)
{
  switch (special)
    {
    case '-':
      return cell.row == from.row;
    case '|':
      return cell.col == from.col;
    case '*':
      return abs (cell.col - from.col) <= 1 && abs (cell.row - from.row) <= 1;
    default:
      return AT (game->tiles, cell) == AT (game->tiles, from);
    }
}

static void
go_off (const Reference *game, Step *step, char special, PbCell from)
{
  FOR_EACH_CELL (cell, game)
    AT (step->hit, cell) |= covers (game, special, from, cell);
}

static void
combine_with_color (Reference *game, Step *step, PbCell clearer, PbCell other)
{
  char partner = AT (game->placed, other);

  AT (step->spent, clearer) = TRUE;
  AT (step->spent, other) = partner == '@';
  go_off (game, step, '@', other);
  FOR_EACH_CELL (cell, game)
    if (partner == '@')
      AT (step->hit, cell) = TRUE;
    else if (partner && covers (game, '@', other, cell) && is_plain_and_unlocked (game, cell))
      {
        AT (step->spent, cell) = TRUE;
        go_off (game, step, (partner == '*' ? "**" : "-|")[(cell.col + cell.row) % 2], cell);
      }

  game->seen[SEEN_COLOR_AND_TILE] += partner == 0;
  game->seen[SEEN_COLOR_AND_LINE] += is_one_of (partner, "-|");
  game->seen[SEEN_COLOR_AND_BOMB] += partner == '*';
  game->seen[SEEN_COLOR_AND_COLOR] += partner == '@';
}

static void
combine_shapes (Reference *game, Step *step, PbCell a, PbCell b)
{
  PbCell centre = a.col > b.col || a.row > b.row ? a : b;
  int n_bombs = (AT (game->placed, a) == '*') + (AT (game->placed, b) == '*');

  AT (step->spent, a) = AT (step->spent, b) = TRUE;
  FOR_EACH_CELL (cell, game)
    {
      int across = abs (cell.col - centre.col);
      int down = abs (cell.row - centre.row);

      if (n_bombs == 0)
        AT (step->hit, cell) |= across == 0 || down == 0;
      else if (n_bombs == 1)
        AT (step->hit, cell) |= across <= 1 || down <= 1;
      else
        AT (step->hit, cell) |= across <= 2 && down <= 2;
    }
  game->seen[SEEN_LINE_AND_LINE + n_bombs]++;
}

static void
combine (Reference *game, Step *step, PbCell a, PbCell b)
{
  AT (step->hit, a) = AT (step->hit, b) = TRUE;
  if (AT (game->placed, a) == '@')
    combine_with_color (game, step, a, b);
  else if (AT (game->placed, b) == '@')
    combine_with_color (game, step, b, a);
  else
    combine_shapes (game, step, a, b);
}

/* Returns FALSE once no special that is hit waits to go off. */
static gboolean
set_one_off (Reference *game, Step *step)
{
  FOR_EACH_CELL (cell, game)
    if (AT (step->hit, cell) && AT (game->placed, cell) && !AT (game->locks, cell)
        && !AT (step->spent, cell))
      {
        AT (step->spent, cell) = TRUE;
        go_off (game, step, AT (game->placed, cell), cell);
        game->seen[SEEN_CHAIN] += !AT (step->matched, cell);
        return TRUE;
      }
  return FALSE;
}

/* New specials */

/* Adds to @group what shares a run with @cell, and so on. */
static void
flood (const Reference *game, Grid group, PbCell cell)
{
  AT (group, cell) = TRUE;
  for (int i = 0; i < 4; i++)
    {
      PbCell way = pb_directions[i];
      PbCell next = pb_cell_add (cell, way);

      if (tile_at (game, next.col, next.row) == AT (game->tiles, cell) && !AT (group, next)
          && measure_run (game, cell, way.col, way.row) > 0)
        flood (game, group, next);
    }
}

static char
choose_special (const Reference *game, Grid group)
{
  char special = 0;

  FOR_EACH_CELL (cell, game)
    if (AT (group, cell))
      {
        int across = measure_run (game, cell, 1, 0);
        int down = measure_run (game, cell, 0, 1);

        if (across >= 5 || down >= 5)
          return '@';
        if (across > 0 && down > 0)
          special = '*';
        else if (special == 0 && across + down == 4)
          special = across == 4 ? '-' : '|';
      }
  return special;
}

/* Goes from the bottom left through the swapped crossings, the swapped cells, the crossings and
 * then all cells, and takes the first that has no lock. */
static gboolean
choose_place (const Reference *game, Grid group, const PbCell *swapped, PbCell *place)
{
  for (int pass = 0; pass < 4; pass++)
    for (PbCell cell = { 0, game->rows - 1 }; cell.row >= 0; cell.row--)
      for (cell.col = 0; cell.col < game->cols; cell.col++)
        {
          gboolean moved = swapped != NULL
                           && (pb_cell_equal (cell, swapped[0])
                               || pb_cell_equal (cell, swapped[1]));
          gboolean crosses = measure_run (game, cell, 1, 0) && measure_run (game, cell, 0, 1);
          const gboolean fits[] = { moved && crosses, moved, crosses, TRUE };

          *place = cell;
          if (AT (group, cell) && !AT (game->locks, cell) && fits[pass])
            return TRUE;
        }
  return FALSE;
}

/* Every cell of a group comes to the same answer. */
static void
find_birth (Reference *game, Step *step, PbCell cell, const PbCell *swapped)
{
  Grid group = { 0 };
  PbCell place;
  char special;

  flood (game, group, cell);
  special = choose_special (game, group);
  if (special == 0 || !choose_place (game, group, swapped, &place))
    return;

  AT (step->born, place) = (guchar) special;
  game->seen[SEEN_LINE_MADE] += is_one_of (special, "-|");
  game->seen[SEEN_BOMB_MADE] += special == '*';
  game->seen[SEEN_COLOR_MADE] += special == '@';
}

/* A clear step */

static gboolean
is_beside_match (const Reference *game, const Step *step, PbCell cell)
{
  FOR_EACH_CELL (other, game)
    if (AT (step->matched, other) && pb_cell_distance (cell, other) == 1)
      return TRUE;
  return FALSE;
}

static void
take_hit (Reference *game, PbCell cell, char born)
{
  char *tile = &AT (game->tiles, cell);

  if (AT (game->locks, cell))
    {
      AT (game->locks, cell) = 0;
      game->seen[SEEN_LOCK_BROKEN]++;
    }
  else if (is_one_of (*tile, "2345"))
    {
      game->seen[SEEN_THICK_CRATE] += *tile > '3';
      (*tile)--;
      game->seen[SEEN_CRATE_DENTED]++;
    }
  else if (is_one_of (*tile, "1#"))
    {
      game->seen[*tile == '#' ? SEEN_VINE_CLEARED : SEEN_CRATE_BROKEN]++;
      *tile = REFERENCE_VACANT;
    }
  else if (is_one_of (*tile, TILES))
    {
      game->collected[(guchar) *tile]++;
      game->score += 10 * (game->clear_step + 1);
      if (AT (game->jelly, cell) > 0)
        {
          game->seen[SEEN_THICK_JELLY] += AT (game->jelly, cell) > 2;
          game->seen[SEEN_JELLY_GONE] += --AT (game->jelly, cell) == 0;
          game->seen[SEEN_JELLY_CLEARED]++;
        }
      game->seen[SEEN_FUSE_CLEARED] += AT (game->fuses, cell) > 0;
      AT (game->fuses, cell) = 0;
      AT (game->placed, cell) = born;
      if (!born)
        *tile = REFERENCE_VACANT;
    }
}

/* @swapped is the two cells of the swap, or NULL in a cascade. */
static gboolean
clear (Reference *game, const PbCell *swapped)
{
  Step step = { 0 };
  gboolean any = FALSE;

  FOR_EACH_CELL (cell, game)
    AT (step.hit, cell) = AT (step.matched, cell) = reference_is_in_run (game, cell);

  FOR_EACH_CELL (cell, game)
    if (reference_holds (game, cell, CRATES))
      AT (step.hit, cell) = is_beside_match (game, &step, cell);
    else if (AT (step.matched, cell) && game->makes_specials)
      find_birth (game, &step, cell, swapped);

  if (swapped != NULL && is_combination (game, swapped[0], swapped[1]))
    combine (game, &step, swapped[0], swapped[1]);
  while (set_one_off (game, &step))
    continue;

  FOR_EACH_CELL (cell, game)
    if (AT (step.hit, cell))
      {
        take_hit (game, cell, (char) AT (step.born, cell));
        game->n_set_off += AT (step.spent, cell);
        any = TRUE;
      }
  return any;
}

/* A move */

static void
grow_vine (Reference *game)
{
  PbCell prey[REFERENCE_MAX_SIDE * REFERENCE_MAX_SIDE];
  int n_prey = 0;
  PbCell taken;

  FOR_EACH_CELL (cell, game)
    for (int i = 0; i < 4; i++)
      if (reference_holds (game, pb_cell_add (cell, pb_directions[i]), "#")
          && is_plain_and_unlocked (game, cell) && AT (game->fuses, cell) == 0)
        {
          prey[n_prey++] = cell;
          break;
        }
  if (n_prey == 0)
    return;

  taken = prey[pb_rng_below (&game->rng, n_prey)];
  AT (game->tiles, taken) = '#';
  game->seen[SEEN_VINE_GROWN]++;
}

static gboolean
has_won (const Reference *game)
{
  for (guint i = 0; i < pb_json_length (game->goals); i++)
    if (reference_still_needed (game, pb_json_at (game->goals, i)) > 0)
      return FALSE;
  return pb_json_length (game->goals) > 0;
}

static void
end (Reference *game, const char *reason, ReferenceSeen seen)
{
  if (game->reason == NULL)
    {
      game->reason = reason;
      game->seen[seen]++;
    }
}

static void
judge (Reference *game, gboolean vine_is_due)
{
  if (has_won (game))
    {
      game->score += game->time_limit_ms > 0 ? 0 : game->move_bonus * (game->moves - game->n_moves);
      end (game, "goals-met", SEEN_BONUS);
    }
  else if (vine_is_due)
    grow_vine (game);

  FOR_EACH_CELL (cell, game)
    if (AT (game->fuses, cell) == game->n_moves)
      end (game, "fuse-burnt", SEEN_FUSE_BURNT);
  if (game->time_limit_ms == 0 && game->n_moves == game->moves)
    end (game, "out-of-moves", SEEN_OUT_OF_MOVES);
  if (game->time_limit_ms > 0 && game->time_ms >= game->time_limit_ms)
    end (game, "timeout", SEEN_TIMEOUT_AFTER_MOVE);
}

void
reference_wait (Reference *game, int ms)
{
  game->time_ms += ms;
  if (game->time_limit_ms > 0 && game->time_ms >= game->time_limit_ms)
    {
      game->time_ms = game->time_limit_ms;
      end (game, "timeout", SEEN_TIMEOUT_AT_REST);
    }
}

void
reference_move (Reference *game, PbCell a, PbCell b)
{
  const PbCell swapped[] = { a, b };
  const Reference before = *game;

  game->seen[SEEN_ACORN_SWAPPED] += reference_holds (game, a, "A")
                                    || reference_holds (game, b, "A");
  game->seen[SEEN_FUSE_SWAPPED] += AT (game->fuses, a) > 0 || AT (game->fuses, b) > 0;
  game->n_moves++;
  game->time_ms += 150;
  reference_swap (game, a, b);
  for (game->clear_step = 0; game->empty_column == 0 && !game->is_endless
                             && clear (game, game->clear_step == 0 ? swapped : NULL);
       game->clear_step++)
    reference_fall (game);

  FOR_EACH_CELL (cell, game)
    game->seen[SEEN_EMPTY_FILLED] += reference_holds (&before, cell, "_")
                                     && !reference_holds (game, cell, "_");
  if (game->empty_column > 0)
    game->reason = "queue-empty";
  else if (game->is_endless)
    game->reason = "endless-cascade";
  else
    judge (game, game->seen[SEEN_VINE_CLEARED] == before.seen[SEEN_VINE_CLEARED]);
}
