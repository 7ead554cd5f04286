#include "farmix-level.h"

#include "pb-grid-text.h"
#include "pb-keys.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <string.h>

/* A spawn may lie off the field, which is a problem of the level and not of the file. */
#define MAX_COORDINATE 9999

const char *const farmix_spawn_keys[] = { "player", "wolves", "bears", "sheep", NULL };
const char *const farmix_count_keys[] = { NULL, "numWolves", "initialBears", "numSheep" };

static int
get_int (JsonNode *data, const char *key)
{
  return pb_params_get_int (farmix_params, data, key);
}

static int
get_scaled (JsonNode *data, const char *key, int scale)
{
  return (int) lround (pb_params_get_number (farmix_params, data, key) * scale);
}

/* Rounded down, so that twelve steps at twelve a second are done when the second is. */
static gint64
get_period_us (JsonNode *data, const char *key)
{
  int steps_in_1000_s = get_scaled (data, key, 1000);

  return steps_in_1000_s > 0 ? (gint64) 1000 * G_USEC_PER_SEC / steps_in_1000_s : 0;
}

static FarmixConfig
read_config (JsonNode *data)
{
  static const char *const bear_keys[] = { "bearSpeed", "bearFastSpeed", "bearFasterSpeed" };
  FarmixConfig config = {
    .lives = get_int (data, "lives"),
    .counts[FARMIX_PLAYER] = 1,
    .wolf_size = get_int (data, "wolfSize"),
    .extra_bears = get_int (data, "extraBearsOnFirstTimeout"),
    .player_period_us = get_period_us (data, "playerStepPerSecond"),
    .wolf_period_us = get_period_us (data, "wolfSpeed"),
    .locust_period_us = get_period_us (data, "locustSpeed"),
    .locust_interval_ms = get_scaled (data, "locustSpawnInterval", 1000),
    .locust_cooldown_ms = get_scaled (data, "locustRespawnCooldown", 1000),
    .max_locusts = get_int (data, "locustMaxConcurrent"),
    .win_share = get_scaled (data, "winOccupyRatio", FARMIX_WHOLE),
    .timer_ms = get_scaled (data, "levelTimerSeconds", 1000),
    .score_per_cell = get_int (data, "scorePerCell"),
    .score_per_sheep = get_int (data, "scorePerSheep"),
  };

  for (FarmixKind kind = FARMIX_WOLF; kind < FARMIX_N_PLACED_KINDS; kind++)
    config.counts[kind] = get_int (data, farmix_count_keys[kind]);
  for (guint gear = 0; gear < G_N_ELEMENTS (bear_keys); gear++)
    {
      config.bear_periods_us[gear] = get_period_us (data, bear_keys[gear]);
      config.bear_speeds[gear] = pb_params_get_number (farmix_params, data, bear_keys[gear]);
    }
  return config;
}

/* The side that @key gives; else that of the painted rows, if there are any; else the usual one. */
static int
read_side (const PbReader *data, const char *key, const PbReader *rows, gsize painted)
{
  if (pb_reader_has (data, key))
    return pb_reader_int (data, key, FARMIX_MIN_SIDE, FARMIX_MAX_SIDE);
  if (pb_reader_length (rows) == 0)
    return get_int (NULL, key);

  if (painted < FARMIX_MIN_SIDE || painted > FARMIX_MAX_SIDE)
    pb_reader_fail (rows, _ ("a side has %d cells, and the limits are %d and %d"), (int) painted,
                    FARMIX_MIN_SIDE, FARMIX_MAX_SIDE);
  return (int) CLAMP (painted, FARMIX_MIN_SIDE, FARMIX_MAX_SIDE);
}

static void
fail_row (const PbReader *row, const char *text, int n_good, int cols)
{
  if (text[n_good] != '\0')
    pb_reader_fail (row, _ ("character %d is neither “.” nor “#”"), n_good + 1);
  else
    pb_reader_fail (row, _ ("this row has %d cells, and the width is %d"), n_good, cols);
}

static const PbGridLayer layers[] = {
  { .key = "field", .symbols = ".#", .fail_row = fail_row },
  { NULL },
};

PbGrid
farmix_field_as_grid (const FarmixField *field)
{
  return pb_grid_wrap (layers, field->width, field->height, field->cells);
}

FarmixField *
farmix_field_new_around (const PbGrid *inner)
{
  FarmixField *field = farmix_field_new (inner->cols + 2, inner->rows + 2);
  PbGrid grid = farmix_field_as_grid (field);

  pb_grid_blit (&grid, inner, (PbTransform){ .shift = { 1, 1 } });
  return field;
}

static FarmixField *
read_field (const PbReader *data)
{
  PbReader rows = pb_reader_member (data, "field");
  const char *first = pb_json_text (pb_json_at (rows.node, 0));
  int width = read_side (data, "width", &rows, first != NULL ? strlen (first) : FARMIX_MIN_SIDE);
  int height = read_side (data, "height", &rows, pb_reader_length (&rows));
  g_auto (PbGrid) grid = pb_grid_new (layers, width, height);
  g_auto (PbGrid) inner = { 0 };

  if (pb_reader_length (&rows) > 0 && (int) pb_reader_length (&rows) != height)
    pb_reader_fail (&rows, _ ("there are %u rows, and the height is %d"), pb_reader_length (&rows),
                    height);

  pb_grid_read (&grid, data);
  inner = pb_grid_crop (&grid, (PbArea){ 1, 1, width - 2, height - 2 });
  return farmix_field_new_around (&inner);
}

static void
append_cell (GArray *cells, const PbReader *reader)
{
  PbCell cell = pb_reader_cell (reader, MAX_COORDINATE);

  g_array_append_val (cells, cell);
}

static GArray *
read_spawns (const PbReader *spawns, FarmixKind kind)
{
  GArray *cells = pb_cells_new ();
  PbReader list;

  if (spawns->node == NULL || !pb_reader_object (spawns))
    return cells;

  list = pb_reader_member (spawns, farmix_spawn_keys[kind]);
  if (kind == FARMIX_PLAYER && list.node != NULL)
    append_cell (cells, &list);
  for (guint i = 0; kind != FARMIX_PLAYER && i < pb_reader_length (&list); i++)
    {
      PbReader element = pb_reader_element (&list, i);

      append_cell (cells, &element);
    }
  return cells;
}

gpointer
farmix_level_read (const PbReader *data)
{
  FarmixLevel *level = g_new0 (FarmixLevel, 1);
  PbReader spawns = pb_reader_member (data, "spawns");

  level->field = read_field (data);
  level->states_width = pb_reader_has (data, "width");
  level->states_height = pb_reader_has (data, "height");
  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    level->spawns[kind] = read_spawns (&spawns, kind);
  level->other_spawns = pb_json_object ();
  pb_keys_merge (level->other_spawns, spawns.node, farmix_spawn_keys);
  level->config = read_config (data->node);
  level->preview_seed = get_int (data->node, "previewSeed");
  level->params = json_node_ref (data->node);
  farmix_level_prepare (level);
  return level;
}

JsonNode *
farmix_field_to_json (const FarmixField *field)
{
  PbGrid grid = farmix_field_as_grid (field);

  return pb_grid_layer_to_json (&grid, 0, ".#+");
}

static void
write_spawns (const FarmixLevel *level, JsonNode *data)
{
  g_autoptr (JsonNode) spawns = pb_json_object ();

  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    {
      const GArray *cells = level->spawns[kind];

      if (cells->len > 0)
        pb_json_set (spawns, farmix_spawn_keys[kind],
                     kind == FARMIX_PLAYER ? pb_json_cell (g_array_index (cells, PbCell, 0))
                                           : pb_json_cells (cells));
    }

  pb_json_merge (spawns, level->other_spawns, NULL);
  if (json_object_get_size (json_node_get_object (spawns)) > 0)
    pb_json_set (data, "spawns", g_steal_pointer (&spawns));
}

void
farmix_level_write (gconstpointer body, JsonNode *data)
{
  const FarmixLevel *level = body;

  if (level->states_width)
    pb_json_set (data, "width", pb_json_int (level->field->width));
  if (level->states_height)
    pb_json_set (data, "height", pb_json_int (level->field->height));
  if (farmix_field_count (level->field, FARMIX_CLAIMED) > 0)
    pb_json_set (data, "field", farmix_field_to_json (level->field));
  write_spawns (level, data);
}

gpointer
farmix_level_copy (gconstpointer body)
{
  FarmixLevel *copy = g_memdup2 (body, sizeof *copy);

  copy->field = g_memdup2 (copy->field, farmix_field_size (copy->field));
  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    copy->spawns[kind] = g_array_copy (copy->spawns[kind]);
  json_node_ref (copy->other_spawns);
  json_node_ref (copy->params);
  return copy;
}

void
farmix_level_prepare (gpointer body)
{
  FarmixLevel *level = body;

  level->states_width |= level->field->width != get_int (NULL, "width");
  level->states_height |= level->field->height != get_int (NULL, "height");
}

gboolean
farmix_level_equal (gconstpointer a, gconstpointer b)
{
  const FarmixLevel *one = a;
  const FarmixLevel *other = b;

  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    if (!pb_cells_equal (one->spawns[kind], other->spawns[kind]))
      return FALSE;

  return farmix_field_size (one->field) == farmix_field_size (other->field)
         && memcmp (one->field, other->field, farmix_field_size (one->field)) == 0
         && one->states_width == other->states_width && one->states_height == other->states_height
         && pb_json_equal (one->other_spawns, other->other_spawns);
}

PbArea
farmix_level_get_board (gconstpointer body)
{
  return farmix_field_area (((const FarmixLevel *) body)->field);
}

JsonNode *
farmix_level_get_params (gconstpointer body)
{
  return ((const FarmixLevel *) body)->params;
}

void
farmix_level_free (gpointer body)
{
  FarmixLevel *level = body;

  for (FarmixKind kind = 0; kind < FARMIX_N_PLACED_KINDS; kind++)
    g_array_unref (level->spawns[kind]);
  json_node_unref (level->other_spawns);
  json_node_unref (level->params);
  g_free (level->field);
  g_free (level);
}

void
farmix_level_set_number (FarmixLevel *level, const char *key, double value)
{
  g_autoptr (JsonNode) before = level->params;

  level->params = pb_json_with (before, key, pb_json_number (value));
  level->config = read_config (level->params);
}

PbArea
farmix_level_get_footprint (const FarmixLevel *level, FarmixKind kind, PbCell cell)
{
  int side = kind == FARMIX_WOLF ? level->config.wolf_size : 1;

  return (PbArea){ cell.col, cell.row, side, side };
}

gboolean
farmix_level_can_stand (const FarmixLevel *level, FarmixKind kind, PbCell cell)
{
  return pb_area_contains (farmix_field_area (level->field), cell)
         && farmix_field_is_all (level->field, farmix_level_get_footprint (level, kind, cell),
                                 kind == FARMIX_WOLF || kind == FARMIX_SHEEP ? FARMIX_EMPTY
                                                                             : FARMIX_CLAIMED);
}

gboolean
farmix_level_has_spawn (const FarmixLevel *level, FarmixKind kind, PbCell cell)
{
  for (guint i = 0; i < level->spawns[kind]->len; i++)
    if (pb_cell_equal (g_array_index (level->spawns[kind], PbCell, i), cell))
      return TRUE;
  return FALSE;
}

int
farmix_level_get_cells_to_win (const FarmixLevel *level)
{
  PbArea inner = farmix_field_inner (level->field);

  return (int) (((gint64) inner.cols * inner.rows * level->config.win_share + FARMIX_WHOLE - 1)
                / FARMIX_WHOLE);
}
