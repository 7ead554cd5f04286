#include "match3-level.h"

#include "pb-grid-text.h"
#include "pb-keys.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

#define MAX_WEIGHT 1000

#define COLOR_CHOICES                                                                              \
  { "R", N_ ("Red leaf") }, { "T", N_ ("Teal wave") }, { "G", N_ ("Gold sun") },                   \
    { "V", N_ ("Violet bell") }, { "B", N_ ("Blue drop") },                                        \
  {                                                                                                \
    "P", N_ ("Pink blossom")                                                                       \
  }

#define WEIGHT_PARAM(letter, name)                                                                 \
  {                                                                                                \
    .key = (letter), .type = PB_PARAM_NUMBER, .label = (name), .max = MAX_WEIGHT, .fallback = 1    \
  }

#define LAYER_PARAM(name, layer_key, title, ...)                                                   \
  { .key = (layer_key),                                                                            \
    .type = PB_PARAM_ANY,                                                                          \
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,                                                     \
    .label = (title),                                                                              \
    PB_SHAPE_ROWS,                                                                                 \
    .max = MATCH3_MAX_SIDE },

const PbChoice match3_palette[] = { COLOR_CHOICES, { "?", N_ ("Random tile") }, { NULL } };
static const PbChoice color_choices[] = { COLOR_CHOICES, { NULL } };

static const PbChoice goal_choices[] = {
  [MATCH3_GOAL_COLLECT] = { "collect", N_ ("Collect") },
  [MATCH3_GOAL_JELLY] = { "jelly", N_ ("Jelly") },
  [MATCH3_GOAL_CRATES] = { "crates", N_ ("Crates and vines") },
  [MATCH3_GOAL_DROP] = { "drop", N_ ("Acorns") },
  [MATCH3_GOAL_SCORE] = { "score", N_ ("Score") },
  { NULL },
};

static const PbParam goal_params[] = {
  {
    .key = "type",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Kind"),
    .choices = goal_choices,
    .fallback_text = "collect",
  },
  {
    .key = "tile",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Tile"),
    .choices = color_choices,
    .fallback_text = "R",
    .shown_if = { "type", (const char *const[]){ "collect", NULL } },
  },
  {
    .key = "count",
    .type = PB_PARAM_INT,
    .label = N_ ("Count"),
    .min = 1,
    .max = 999999,
    .fallback = 10,
    .shown_if = { "type", (const char *const[]){ "collect", "drop", "score", NULL } },
    .derived_if = { "type", (const char *const[]){ "drop", NULL } },
  },
  { NULL },
};

static const PbParam weight_params[] = {
  WEIGHT_PARAM ("R", N_ ("Red leaf")),
  WEIGHT_PARAM ("T", N_ ("Teal wave")),
  WEIGHT_PARAM ("G", N_ ("Gold sun")),
  WEIGHT_PARAM ("V", N_ ("Violet bell")),
  WEIGHT_PARAM ("B", N_ ("Blue drop")),
  WEIGHT_PARAM ("P", N_ ("Pink blossom")),
  { NULL },
};

static const char *
imply_on_stuck (JsonNode *data)
{
  return g_str_equal (pb_params_get_text (match3_params, data, "refill"), "random") ? "shuffle"
                                                                                    : "lose";
}

const PbParam match3_params[] = {
  LAYER_PARAM (BOARD, "board", N_ ("Board"), NULL) /* and the layers on it: */
  MATCH3_EACH_LAYER (LAYER_PARAM){
    .key = "moves",
    .type = PB_PARAM_INT,
    .label = N_ ("Moves"),
    .help = N_ ("Only a swap that makes a run uses one"),
    .min = 1,
    .max = 9999,
    .fallback = 20,
  },
  {
    .key = "goals",
    .type = PB_PARAM_LIST,
    .label = N_ ("Goals"),
    .help = N_ ("All of them must be met"),
    .max = MATCH3_MAX_GOALS,
    .item = &(
      const PbParam){ .type = PB_PARAM_RECORD, .label = N_ ("Goal"), .fields = goal_params },
  },
  {
    .key = "queues",
    .type = PB_PARAM_LIST,
    .flags = PB_PARAM_OWNED | PB_PARAM_FIXED_LENGTH,
    .label = N_ ("Refill queues"),
    .help = N_ ("The tiles that enter each column, first to last"),
    .item = &(const PbParam){ .type = PB_PARAM_TEXT, .label = N_ ("Column"), .fallback_text = "" },
  },
  {
    .key = "refill",
    .type = PB_PARAM_ENUM,
    .label = N_ ("Then refill"),
    .help = N_ ("What comes after a column’s queue"),
    .choices =
      (const PbChoice[]){ { "queue", N_ ("Nothing") }, { "random", N_ ("At random") }, { NULL } },
    .fallback_text = "queue",
  },
  {
    .key = "colors",
    .type = PB_PARAM_LETTERS,
    .label = N_ ("Random tiles"),
    .help = N_ ("The tiles that random cells and random refill draw from"),
    .choices = color_choices,
    .fallback_text = "RTGV",
  },
  {
    .key = "weights",
    .type = PB_PARAM_RECORD,
    .flags = PB_PARAM_OWNED,
    .label = N_ ("Refill weights"),
    .help = N_ ("How often random refill draws each tile, compared with the others"),
    .fields = weight_params,
  },
  {
    .key = "onStuck",
    .type = PB_PARAM_ENUM,
    .label = N_ ("With no swap"),
    .help = N_ ("Automatic shuffles with random refill, and loses without"),
    .choices =
      (const PbChoice[]){ { "lose", N_ ("Lose") }, { "shuffle", N_ ("Shuffle") }, { NULL } },
    .imply = imply_on_stuck,
  },
  {
    .key = "specials",
    .type = PB_PARAM_BOOL,
    .label = N_ ("Runs make specials"),
    .help = N_ (
      "Four in a line leave a line clearer, a cross or corner a bomb, five a colour clearer"),
  },
  {
    .key = "stars",
    .type = PB_PARAM_LIST,
    .flags = PB_PARAM_COSMETIC,
    .label = N_ ("Stars"),
    .help = N_ ("The score that each star needs"),
    .max = MATCH3_MAX_STARS,
    .item = &(const PbParam){ .type = PB_PARAM_INT,
                              .label = N_ ("Star"),
                              .max = 999999999,
                              .step = 100,
                              .fallback = 1000 },
  },
  { NULL },
};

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
match3_goal_name (const Match3Goal *goal)
{
  return goal->type == MATCH3_GOAL_COLLECT ? match3_tile_name (goal->tile)
                                           : _ (goal_choices[goal->type].label);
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
    .type = pb_choices_find (goal_choices, pb_params_get_text (goal_params, json, "type")),
  };

  if (goal.type == MATCH3_GOAL_DROP && pb_json_get (json, "count") == NULL)
    pb_json_set (json, "count", pb_json_int (MAX (n_acorns, 1)));

  goal.count = pb_params_get_int (goal_params, json, "count");
  if (goal.type == MATCH3_GOAL_COLLECT)
    match3_tile_parse (pb_params_get_text (goal_params, json, "tile")[0], &goal.tile);
  return goal;
}

static void
read_goals (Match3Level *level, JsonNode *data)
{
  JsonNode *goals = pb_json_get (data, "goals");
  JsonNode *stars = pb_json_get (data, "stars");
  int n_acorns = pb_grid_count (&level->grid, MATCH3_LAYER_BOARD, "A");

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

  if (weight < 0 || weight > MAX_WEIGHT)
    pb_reader_fail_expected (reader, _ ("a weight from 0 to 1000"));
  return CLAMP (weight, 0, MAX_WEIGHT);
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

gpointer
match3_level_read (const PbReader *data)
{
  Match3Level *level = g_new0 (Match3Level, 1);
  PbReader queues = pb_reader_member (data, "queues");
  PbReader weights = pb_reader_member (data, "weights");
  const char *on_stuck = pb_params_get_text (match3_params, data->node, "onStuck");

  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    level->queues[col] = g_byte_array_new ();
  for (const char *letter = pb_params_get_text (match3_params, data->node, "colors");
       *letter != '\0'; letter++)
    match3_tile_parse (*letter, &level->colors[level->n_colors++]);

  level->moves = pb_params_get_int (match3_params, data->node, "moves");
  level->refills_at_random = g_str_equal (pb_params_get_text (match3_params, data->node, "refill"),
                                          "random");
  level->shuffles = g_str_equal (on_stuck != NULL ? on_stuck : imply_on_stuck (data->node),
                                 "shuffle");

  level->makes_specials = pb_params_get_int (match3_params, data->node, "specials");

  level->grid = match3_grid_read (data);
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

void
match3_level_prepare (gpointer body)
{
  Match3Level *level = body;
  Match3Census census;

  match3_grid_pack (&level->grid, &level->board, &level->layers);
  census = match3_layers_count (&level->layers, &level->board);
  for (int col = 0; col < level->board.cols; col++)
    close_gaps (level->queues[col]);

  for (Match3Goal *goal = level->goals; goal < level->goals + level->n_goals; goal++)
    if (goal->type == MATCH3_GOAL_JELLY)
      goal->count = census.jelly;
    else if (goal->type == MATCH3_GOAL_CRATES)
      goal->count = census.crates;

  level->is_plain = !level->makes_specials
                    && memcmp (&level->layers, &(Match3Layers){ 0 }, sizeof (Match3Layers)) == 0;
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
         && pb_json_equal (one->other_weights, other->other_weights);
}

void
match3_level_free (gpointer body)
{
  Match3Level *level = body;

  for (int col = 0; col < MATCH3_MAX_SIDE; col++)
    g_byte_array_unref (level->queues[col]);
  g_clear_pointer (&level->other_weights, json_node_unref);
  pb_grid_clear (&level->grid);
  g_free (level);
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
      if (match3_is_vacant (&level->board, &level->layers, cell))
        return TRUE;
  return FALSE;
}
