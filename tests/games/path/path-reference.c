#include "path-reference.h"

#define MAX_CELLS 256

typedef struct
{
  int length;
  PbCell at[MAX_CELLS];
} Cells;

static int
number (JsonNode *object, const char *key, int otherwise)
{
  JsonNode *value = pb_json_get (object, key);

  return value != NULL ? (int) json_node_get_int (value) : otherwise;
}

static gboolean
is_set (JsonNode *object, const char *key)
{
  return pb_json_get (object, key) != NULL && json_node_get_boolean (pb_json_get (object, key));
}

static gboolean
says (JsonNode *object, const char *key, const char *word)
{
  return g_strcmp0 (pb_json_text (pb_json_get (object, key)), word) == 0;
}

static PbCell
cell_of (JsonNode *pair)
{
  return (PbCell){ (int) json_node_get_int (pb_json_at (pair, 0)),
                   (int) json_node_get_int (pb_json_at (pair, 1)) };
}

static PbCell
direction_of (JsonNode *object)
{
  return (PbCell){ says (object, "direction", "right") - says (object, "direction", "left"),
                   says (object, "direction", "down") - says (object, "direction", "up") };
}

static int
count (const Reference *game, const char *key)
{
  return (int) pb_json_length (pb_json_get (game->data, key));
}

static JsonNode *
path_at (const Reference *game, int path)
{
  return pb_json_at (pb_json_get (game->data, "paths"), path);
}

static JsonNode *
piece_at (const Reference *game, int piece)
{
  return pb_json_at (pb_json_get (game->data, "pieces"), piece);
}

static void
append (Cells *cells, PbCell cell)
{
  g_assert_cmpint (cells->length, <, MAX_CELLS);
  cells->at[cells->length++] = cell;
}

static int
find (const Cells *cells, PbCell cell)
{
  for (int i = 0; i < cells->length; i++)
    if (pb_cell_equal (cells->at[i], cell))
      return i;
  return -1;
}

/* From tail to head. */
static void
list_cells (JsonNode *path, Cells *cells)
{
  JsonNode *points = pb_json_get (path, "points");
  PbCell cell = cell_of (pb_json_at (points, 0));

  cells->length = 0;
  append (cells, cell);
  for (guint i = 1; i < pb_json_length (points); i++)
    while (!pb_cell_equal (cell, cell_of (pb_json_at (points, i))))
      {
        cell = pb_cell_add (cell, pb_cell_direction (cell, cell_of (pb_json_at (points, i))));
        append (cells, cell);
      }
}

static int
find_path (const Reference *game, PbCell cell)
{
  Cells cells;

  for (int path = 0; path < count (game, "paths"); path++)
    if (!(game->gone & 1U << path))
      {
        list_cells (path_at (game, path), &cells);
        if (find (&cells, cell) >= 0)
          return path;
      }
  return -1;
}

static int
find_piece (const Reference *game, PbCell cell)
{
  for (int index = 0; index < count (game, "pieces"); index++)
    {
      JsonNode *piece = piece_at (game, index);

      if (pb_cell_equal (cell, cell_of (pb_json_get (piece, "cell")))
          || (says (piece, "type", "tunnel")
              && pb_cell_equal (cell, cell_of (pb_json_get (piece, "to")))))
        return index;
    }
  return -1;
}

static gboolean
go_together (const Reference *game, int a, int b)
{
  int link = number (path_at (game, a), "link", -1);

  return a == b || (link >= 0 && link == number (path_at (game, b), "link", -1));
}

static gboolean
has_two_heads (JsonNode *path)
{
  Cells cells;

  list_cells (path, &cells);
  return is_set (path, "twoHeaded") && cells.length > 1;
}

static gboolean
is_open (const Reference *game, JsonNode *wall)
{
  return number (wall, "opensAfter", 0) > 0 && game->n_gone >= number (wall, "opensAfter", 0);
}

static gboolean
is_outside (Reference *game, PbCell cell)
{
  JsonNode *mask = pb_json_get (game->data, "mask");

  if (cell.col < 0 || cell.row < 0 || cell.col >= number (game->data, "cols", 8)
      || cell.row >= number (game->data, "rows", 10))
    return TRUE;
  if (!says (game->data, "exit", "shape") || mask == NULL
      || pb_json_text (pb_json_at (mask, cell.row))[cell.col] == '#')
    return FALSE;

  game->seen |= SEEN_SHAPE_EXIT;
  return TRUE;
}

/* Notes @what, and returns @result. */
static gboolean
see (Reference *game, ReferenceSeen what, gboolean result)
{
  game->seen |= what;
  return result;
}

/* Whether the line that goes on from @cell is free. @turners gets the single-use ones on it. */
static gboolean
follow (Reference *game, int path, PbCell cell, PbCell direction, guint *turners)
{
  Cells crossed = { 0 };

  while (TRUE)
    {
      JsonNode *piece;
      int other;
      int index;

      cell = pb_cell_add (cell, direction);
      if (is_outside (game, cell))
        return TRUE;
      if (find (&crossed, cell) >= 0)
        return see (game, SEEN_LOOP, FALSE);
      append (&crossed, cell);

      other = find_path (game, cell);
      if (other >= 0 && !go_together (game, path, other))
        return FALSE;
      if (other >= 0 && other != path)
        game->seen |= SEEN_PARTNER_CROSSED;

      if ((index = find_piece (game, cell)) < 0)
        continue;

      piece = piece_at (game, index);
      if (says (piece, "type", "hole"))
        return see (game, SEEN_HOLE, TRUE);
      if (says (piece, "type", "wall") && !is_open (game, piece))
        return see (game, SEEN_WALL, FALSE);

      if (says (piece, "type", "wall"))
        game->seen |= SEEN_OPEN_WALL;
      else if (says (piece, "type", "tunnel"))
        {
          PbCell one = cell_of (pb_json_get (piece, "cell"));

          cell = pb_cell_equal (cell, one) ? cell_of (pb_json_get (piece, "to")) : one;
          game->seen |= SEEN_TUNNEL;
          if (is_outside (game, cell))
            return TRUE;
          append (&crossed, cell);
        }
      else if (game->used & 1U << index)
        game->seen |= SEEN_USED_TURNER_PASSED;
      else
        {
          direction = direction_of (piece);
          game->seen |= SEEN_TURN;
          if (is_set (piece, "once"))
            *turners |= 1U << index;
        }
    }
}

static gboolean
is_free (Reference *game, int path, gboolean by_tail, guint *turners)
{
  PbCell direction = direction_of (path_at (game, path));
  Cells cells;
  PbCell head;

  list_cells (path_at (game, path), &cells);
  head = cells.at[cells.length - 1];
  *turners = 0;
  if (by_tail)
    return follow (game, path, cells.at[0], pb_cell_subtract (cells.at[0], cells.at[1]), turners);

  if (direction.col == 0 && direction.row == 0)
    direction = pb_cell_subtract (head, cells.at[MAX (cells.length - 2, 0)]);
  else
    game->seen |= cells.length == 1 ? SEEN_ONE_CELL : SEEN_STATED_DIRECTION;
  return follow (game, path, head, direction, turners);
}

/* Whether @clicked and its partners can all leave. @turners gets those that they would use up. */
static gboolean
are_all_free (Reference *game, int clicked, gboolean by_tail, guint *turners)
{
  if (!is_free (game, clicked, by_tail, turners))
    return FALSE;

  for (int path = 0; path < count (game, "paths"); path++)
    {
      guint own = 0;

      if (path == clicked || !go_together (game, path, clicked))
        continue;

      if (!is_free (game, path, FALSE, &own))
        {
          if (!has_two_heads (path_at (game, path)) || !is_free (game, path, TRUE, &own))
            return see (game, SEEN_LINKED_BUMP, FALSE);
          game->seen |= SEEN_PARTNER_TAIL;
        }
      *turners |= own;
    }
  return TRUE;
}

static gboolean
is_stuck (Reference game)
{
  gboolean has_once = FALSE;
  guint turners;

  for (int piece = 0; piece < count (&game, "pieces"); piece++)
    has_once |= is_set (piece_at (&game, piece), "once");

  for (int path = 0; has_once && path < count (&game, "paths"); path++)
    if (!(game.gone & 1U << path)
        && (are_all_free (&game, path, FALSE, &turners)
            || (has_two_heads (path_at (&game, path))
                && are_all_free (&game, path, TRUE, &turners))))
      return FALSE;
  return has_once;
}

static void
remove_paths (Reference *game, int clicked, guint turners)
{
  for (int path = 0; path < count (game, "paths"); path++)
    if (go_together (game, path, clicked))
      {
        game->gone |= 1U << path;
        game->order[game->n_gone++] = path;
        game->seen |= path != clicked ? SEEN_LINKED_LEAVE : 0;
      }
  game->used |= turners;
  game->seen |= turners != 0 ? SEEN_TURNER_USED : 0;
}

static void
judge (Reference *game)
{
  if (game->n_gone == count (game, "paths"))
    game->reason = "all-paths-eliminated";
  else if (game->lives == 0)
    game->reason = "no-lives";
  else if (game->n_clicks == number (game->data, "maxClicks", 0))
    {
      game->reason = "out-of-clicks";
      game->seen |= SEEN_OUT_OF_CLICKS;
    }
  else if (is_stuck (*game))
    {
      game->reason = "no-free-path";
      game->seen |= SEEN_NO_FREE_PATH;
    }
}

Reference
reference_start (JsonNode *data)
{
  return (Reference){ .data = data, .lives = number (data, "lives", 3) };
}

void
reference_click (Reference *game, int col, int row)
{
  int path = find_path (game, (PbCell){ col, row });
  int from_tail;
  int from_head;
  gboolean by_tail;
  guint turners;
  Cells cells;

  if (game->reason != NULL || path < 0)
    return;

  list_cells (path_at (game, path), &cells);
  from_tail = find (&cells, (PbCell){ col, row });
  from_head = cells.length - 1 - from_tail;
  by_tail = has_two_heads (path_at (game, path)) && from_tail < from_head;
  if ((by_tail ? from_tail : from_head) > 0)
    {
      if (!says (game->data, "click", "body"))
        return;
      game->seen |= SEEN_BODY_CLICK;
    }

  game->n_clicks++;
  game->seen |= by_tail ? SEEN_TAIL : 0;
  if (are_all_free (game, path, by_tail, &turners))
    remove_paths (game, path, turners);
  else
    game->lives--;
  judge (game);
}

JsonNode *
reference_to_json (const Reference *game)
{
  JsonNode *json = pb_json_object ();
  JsonNode *removed = pb_json_set (json, "removedPaths", pb_json_array ());
  JsonNode *used = pb_json_set (json, "usedTurners", pb_json_array ());
  JsonNode *open = pb_json_set (json, "openWalls", pb_json_array ());
  int limit = number (game->data, "maxClicks", 0);

  for (int i = 0; i < game->n_gone; i++)
    pb_json_add (removed, pb_json_int (game->order[i]));
  for (int piece = 0; piece < count (game, "pieces"); piece++)
    if (game->used & 1U << piece)
      pb_json_add (used, pb_json_int (piece));
    else if (is_open (game, piece_at (game, piece)))
      pb_json_add (open, pb_json_int (piece));

  pb_json_set (json, "reason", pb_json_string (game->reason));
  pb_json_set (json, "lives", pb_json_int (game->lives));
  pb_json_set (json, "clicksLeft",
               limit > 0 ? pb_json_int (limit - game->n_clicks) : pb_json_null ());
  return json;
}

/* A bump changes nothing but what is left to spend, so only removals are tried. */
static gboolean
can_win_from (const Reference *game, GHashTable *tried)
{
  gint64 key = (gint64) game->gone << 32 | game->used;

  if (game->reason != NULL || !g_hash_table_add (tried, g_memdup2 (&key, sizeof key)))
    return game->n_gone == count (game, "paths");

  for (int end = 0; end < 2 * count (game, "paths"); end++)
    {
      JsonNode *points = pb_json_get (path_at (game, end / 2), "points");
      PbCell cell = cell_of (pb_json_at (points, end % 2 == 0 ? 0 : pb_json_length (points) - 1));
      Reference next = *game;

      reference_click (&next, cell.col, cell.row);
      if (next.n_gone > game->n_gone && can_win_from (&next, tried))
        return TRUE;
    }
  return FALSE;
}

gboolean
reference_can_win (JsonNode *data)
{
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  Reference game = reference_start (data);

  return can_win_from (&game, tried);
}
