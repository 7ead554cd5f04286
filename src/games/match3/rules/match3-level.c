#include "match3-level.h"

#include "match3-lists.h"
#include "pb-grid-text.h"
#include "pb-keys.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

static const PbChoice *
tile_choice (Match3Tile tile)
{
  return &match3_palette[tile != MATCH3_EMPTY ? tile - 1 : MATCH3_N_COLORS];
}

const char *
match3_tile_letter (Match3Tile tile)
{
  return tile_choice (tile)->value;
}

const char *
match3_tile_name (Match3Tile tile)
{
  return _ (tile_choice (tile)->label);
}

gboolean
match3_tile_parse (char letter, Match3Tile *tile)
{
  int index = pb_choices_find (match3_palette, (char[]){ letter, '\0' });

  *tile = (index + 1) % MATCH3_N_TILES;
  return index >= 0;
}

const char *
match3_goal_get_label (const Match3Goal *goal)
{
  return goal->type == MATCH3_GOAL_COLLECT ? tile_choice (goal->tile)->label
                                           : match3_goal_types[goal->type].label;
}

const char *
match3_goal_name (const Match3Goal *goal)
{
  return _ (match3_goal_get_label (goal));
}

void
match3_fail_letter (const PbReader *reader, const char *text, int index, const char *known)
{
  g_autofree char *letter = g_utf8_substring (text + index, 0, 1);

  pb_reader_fail (reader, _ ("“%s” at position %d is not a tile; the tiles are %s"), letter,
                  index + 1, known);
}

static Match3Tile
read_queued (const PbReader *reader, const char *text, int index)
{
  Match3Tile tile;

  if (!match3_tile_parse (text[index], &tile) || tile == MATCH3_EMPTY)
    match3_fail_letter (reader, text, index, "R T G V B P");
  return tile;
}

static void
read_queues (Match3Level *level, const PbReader *list)
{
  if (pb_reader_length (list) > (guint) level->grid.cols)
    pb_reader_fail (list, _ ("there are %u queues for %d columns"), pb_reader_length (list),
                    level->grid.cols);

  for (guint col = 0; col < pb_reader_length (list); col++)
    {
      PbReader element = pb_reader_element (list, col);
      const char *text = pb_reader_string (&element, NULL);

      if (strlen (text) > MATCH3_MAX_QUEUE)
        pb_reader_fail (&element, _ ("the limit is %d tiles in a queue"), MATCH3_MAX_QUEUE);
      for (int i = 0; text[i] != '\0' && !pb_reader_failed (list); i++)
        g_byte_array_append (level->queues[col], (guint8[]){ read_queued (&element, text, i) }, 1);
    }
}

/* An acorn goal without a count asks for all. That number is put into @json, where the inspector,
 * the pack table and the level's hash would otherwise take the default of the other goals. */
static Match3Goal
read_goal (JsonNode *json, int n_acorns)
{
  Match3Goal goal = {
    .type = pb_choices_find (match3_goal_types,
                             pb_params_get_text (match3_goal_params, json, "type")),
  };
  int need = pb_params_get_int (match3_goal_params, json, "need");

  if (goal.type == MATCH3_GOAL_DROP && pb_json_get (json, "count") == NULL)
    pb_json_set (json, "count", pb_json_int (MAX (n_acorns, 1)));

  goal.is_partial = need > 0 && pb_params_is_shown (match3_goal_params, json, "need");
  goal.count = goal.is_partial ? need : pb_params_get_int (match3_goal_params, json, "count");
  if (goal.type == MATCH3_GOAL_COLLECT)
    match3_tile_parse (pb_params_get_text (match3_goal_params, json, "tile")[0], &goal.tile);
  return goal;
}

static void
read_goals (Match3Level *level, JsonNode *data)
{
  JsonNode *goals = pb_json_get (data, "goals");
  JsonNode *stars = pb_json_get (data, "stars");
  int n_acorns = pb_grid_count (&level->grid, MATCH3_LAYER_BOARD, "A") + level->acorn_supply;

  level->n_goals = (int) pb_json_length (goals);
  for (int i = 0; i < level->n_goals; i++)
    level->goals[i] = read_goal (pb_json_at (goals, i), n_acorns);

  level->n_stars = (int) pb_json_length (stars);
  for (int i = 0; i < level->n_stars; i++)
    level->stars[i] = (int) CLAMP (json_node_get_int (pb_json_at (stars, i)), 0, G_MAXINT);
}

static double
read_weight (const PbReader *reader)
{
  double weight = pb_reader_number (reader, NULL);

  if (weight < 0 || weight > MATCH3_MAX_WEIGHT)
    pb_reader_fail_expected (reader, _ ("a weight from 0 to 1000"));
  return CLAMP (weight, 0, MATCH3_MAX_WEIGHT);
}

/* {"R": 2}, or a list in the order of "colors". */
static void
read_weights (Match3Level *level, const PbReader *weights)
{
  const char *letters[MATCH3_N_COLORS + 1] = { NULL };

  for (int tile = 0; tile < MATCH3_N_TILES; tile++)
    level->weights[tile] = -1;

  if (weights->node != NULL && JSON_NODE_HOLDS_ARRAY (weights->node))
    {
      if (pb_reader_length (weights) != (guint) level->n_colors)
        pb_reader_fail (weights, _ ("expected a weight for each of the %d colours"),
                        level->n_colors);
      for (guint i = 0; i < pb_reader_length (weights); i++)
        {
          PbReader element = pb_reader_element (weights, i);

          level->weights[level->colors[i]] = read_weight (&element);
        }
      return;
    }

  if (weights->node == NULL || !pb_reader_object (weights))
    return;

  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    {
      PbReader member = pb_reader_member (weights, match3_tile_letter (tile));

      letters[tile - MATCH3_RED] = match3_tile_letter (tile);
      if (member.node != NULL)
        level->weights[tile] = read_weight (&member);
    }

  level->other_weights = pb_json_object ();
  pb_keys_merge (level->other_weights, weights->node, letters);
  if (json_object_get_size (json_node_get_object (level->other_weights)) == 0)
    g_clear_pointer (&level->other_weights, json_node_unref);
}

static void
prepare_chances (Match3Level *level)
{
  level->even_chances = TRUE;
  for (int i = 0; i < level->n_colors; i++)
    {
      Match3Tile tile = level->colors[i];
      double weight = level->weights[tile] >= 0 ? level->weights[tile] : 1;

      /* However small, a weight above 0 keeps a chance. */
      level->chances[tile] = weight > 0 ? (int) MAX (1, lround (1000 * weight)) : 0;
      level->total_chance += level->chances[tile];
      level->even_chances &= level->chances[tile] == level->chances[level->colors[0]];
    }
}

static void
read_rules (Match3Level *level, JsonNode *data)
{
  const char *on_stuck = pb_params_get_text (match3_params, data, "onStuck");
  double seconds = pb_params_get_number (match3_params, data, "timeLimit");

  level->time_limit_ms = seconds > 0 ? (int) MAX (1, lround (1000 * seconds)) : 0;
  level->moves = seconds > 0 ? MATCH3_UNLIMITED_MOVES
                             : pb_params_get_int (match3_params, data, "moves");
  level->move_bonus = pb_params_get_int (match3_params, data, "moveBonus");
  level->refills_at_random = g_str_equal (pb_params_get_text (match3_params, data, "refill"),
                                          "random");
  level->shuffles = g_str_equal (
    on_stuck != NULL ? on_stuck : pb_params_find (match3_params, "onStuck")->imply (data),
    "shuffle");
  level->makes_specials = pb_params_get_int (match3_params, data, "specials");
  level->gravity = pb_choices_find (match3_gravities,
                                    pb_params_get_text (match3_params, data, "gravity"));
  level->acorn_percent = pb_params_get_int (match3_params, data, "acornSupply.percent");
  if (level->acorn_percent > 0)
    level->acorn_supply = pb_params_get_int (match3_params, data, "acornSupply.count");
}

gpointer
match3_level_read (const PbReader *data)
{
  Match3Level *level = g_new0 (Match3Level, 1);
  PbReader queues = pb_reader_member (data, "queues");
  PbReader weights = pb_reader_member (data, "weights");

  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    level->queues[col] = g_byte_array_new ();
  for (const char *letter = pb_params_get_text (match3_params, data->node, "colors");
       *letter != '\0'; letter++)
    match3_tile_parse (*letter, &level->colors[level->n_colors++]);

  read_rules (level, data->node);
  level->grid = match3_grid_read (data);
  /* A blank layer is not saved, so it must not count as a use of format version 2. */
  if (pb_grid_count (&level->grid, MATCH3_LAYER_SPAWNERS, NULL) == 0)
    json_object_remove_member (json_node_get_object (data->node), "spawners");
  match3_lists_read (level, data);
  read_queues (level, &queues);
  read_goals (level, data->node);
  read_weights (level, &weights);
  prepare_chances (level);
  match3_level_prepare (level);
  return level;
}

JsonNode *
match3_queues_to_json (const Match3Level *level, const guint16 *n_drawn)
{
  JsonNode *queues = pb_json_array ();

  for (int col = 0; col < level->board.cols; col++)
    {
      g_autoptr (GString) letters = g_string_new (NULL);

      for (guint i = n_drawn != NULL ? n_drawn[col] : 0; i < level->queues[col]->len; i++)
        g_string_append (letters, match3_tile_letter (level->queues[col]->data[i]));
      pb_json_add (queues, pb_json_string (letters->str));
    }
  return queues;
}

void
match3_level_write (gconstpointer body, JsonNode *data)
{
  const Match3Level *level = body;
  g_autoptr (JsonNode) weights = pb_json_object ();

  pb_grid_write (&level->grid, data);
  match3_lists_write (level, data);
  pb_json_set (data, "queues", match3_queues_to_json (level, NULL));

  for (Match3Tile tile = MATCH3_RED; tile <= MATCH3_N_COLORS; tile++)
    if (level->weights[tile] >= 0)
      pb_json_set (weights, match3_tile_letter (tile), pb_json_number (level->weights[tile]));

  pb_json_merge (weights, level->other_weights, NULL);
  if (json_object_get_size (json_node_get_object (weights)) > 0)
    pb_json_set (data, "weights", g_steal_pointer (&weights));
}

gpointer
match3_level_copy (gconstpointer body)
{
  Match3Level *copy = g_memdup2 (body, sizeof *copy);

  copy->grid = pb_grid_copy (&copy->grid);
  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    copy->queues[col] = g_byte_array_append (g_byte_array_new (), copy->queues[col]->data,
                                             copy->queues[col]->len);
  if (copy->other_weights != NULL)
    json_node_ref (copy->other_weights);
  if (copy->fuse_keys != NULL)
    json_node_ref (copy->fuse_keys);
  if (copy->portal_keys != NULL)
    json_node_ref (copy->portal_keys);
  return copy;
}

static void
close_gaps (GByteArray *queue)
{
  guint n_kept = 0;

  for (guint i = 0; i < queue->len; i++)
    if (queue->data[i] != MATCH3_EMPTY)
      queue->data[n_kept++] = queue->data[i];
  g_byte_array_set_size (queue, n_kept);
}

static gboolean
is_plain (const Match3Level *level)
{
  for (int layer = MATCH3_LAYER_BOARD + 1; layer < MATCH3_N_LAYERS; layer++)
    if (pb_grid_count (&level->grid, layer, NULL) > 0)
      return FALSE;
  return !level->makes_specials && level->acorn_supply == 0
         && pb_grid_count (&level->grid, MATCH3_LAYER_BOARD, MATCH3_THING_SYMBOLS) == 0;
}

void
match3_level_prepare (gpointer body)
{
  Match3Level *level = body;
  Match3Census census;

  match3_lists_tidy (level);
  match3_grid_pack (&level->grid, &level->board, &level->layers);
  match3_routes_init (&level->routes, level->gravity, &level->grid, &level->board, &level->layers);
  level->starts_empty = (Match3Marks){ 0 };
  PB_FOR_EACH_CELL (cell, pb_grid_area (&level->grid))
    if (pb_grid_get (&level->grid, MATCH3_LAYER_BOARD, cell) == MATCH3_EMPTY_START_VALUE)
      match3_marks_set (&level->starts_empty, &level->board, cell, TRUE);
  for (int col = 0; col < level->board.cols; col++)
    close_gaps (level->queues[col]);
  level->is_plain = is_plain (level);

  census = match3_layers_count (&level->layers, &level->board);
  for (Match3Goal *goal = level->goals; goal < level->goals + level->n_goals; goal++)
    if (goal->type == MATCH3_GOAL_JELLY && !goal->is_partial)
      goal->count = census.jelly;
    else if (goal->type == MATCH3_GOAL_CRATES && !goal->is_partial)
      goal->count = census.crates;
    else if (goal->type == MATCH3_GOAL_LOCKS && !goal->is_partial)
      goal->count = census.locks;
}

gboolean
match3_level_needs_version_2 (gconstpointer body)
{
  const Match3Level *level = body;

  for (int i = 0; i < level->n_goals; i++)
    if (level->goals[i].type == MATCH3_GOAL_LOCKS || level->goals[i].type == MATCH3_GOAL_SPECIALS)
      return TRUE;
  return pb_grid_count (&level->grid, MATCH3_LAYER_BOARD, "X_45") > 0
         || pb_grid_count (&level->grid, MATCH3_LAYER_JELLY, "345") > 0;
}

gboolean
match3_level_equal (gconstpointer a, gconstpointer b)
{
  const Match3Level *one = a;
  const Match3Level *other = b;

  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    if (!pb_byte_arrays_equal (one->queues[col], other->queues[col]))
      return FALSE;
  for (int tile = 0; tile < MATCH3_N_TILES; tile++)
    if (one->weights[tile] != other->weights[tile])
      return FALSE;

  return pb_grid_equal (&one->grid, &other->grid)
         && pb_json_equal (one->fuse_keys, other->fuse_keys)
         && pb_json_equal (one->portal_keys, other->portal_keys)
         && pb_json_equal (one->other_weights, other->other_weights);
}

void
match3_level_free (gpointer body)
{
  Match3Level *level = body;

  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    g_byte_array_unref (level->queues[col]);
  g_clear_pointer (&level->other_weights, json_node_unref);
  g_clear_pointer (&level->fuse_keys, json_node_unref);
  g_clear_pointer (&level->portal_keys, json_node_unref);
  pb_grid_clear (&level->grid);
  g_free (level);
}

int
match3_level_count_acorns (const Match3Level *level)
{
  return match3_layers_count (&level->layers, &level->board).acorns + level->acorn_supply;
}

int
match3_level_longest_queue (const Match3Level *level)
{
  guint longest = 0;

  for (int col = 0; col < level->board.cols; col++)
    longest = MAX (longest, level->queues[col]->len);
  return (int) longest;
}

int
match3_level_count_slots (const Match3Level *level)
{
  /* In steps, so that a fitted view does not shift under the pointer after every tile. */
  return MIN ((match3_level_longest_queue (level) / 3 + 1) * 3, MATCH3_MAX_QUEUE);
}

gboolean
match3_has_random_cells (const Match3Level *level)
{
  for (PbCell cell = { 0, 0 }; cell.col < level->board.cols; cell.col++)
    for (cell.row = 0; cell.row < level->board.rows; cell.row++)
      if (match3_level_is_random (level, cell))
        return TRUE;
  return FALSE;
}
