#include "pb-board-limit.h"

#include "pb-error.h"
#include "pb-keys.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>

typedef enum
{
  MEASURE_SIDE,
  MEASURE_ROW,
  MEASURE_ROWS,
  MEASURE_LAYER,
} Measure;

static gboolean
is_size (const PbParam *param)
{
  return (param->flags & PB_PARAM_OWNED) && (param->flags & PB_PARAM_HIDDEN) && param->max > 0
         && (param->type == PB_PARAM_INT || param->type == PB_PARAM_ANY);
}

static const PbParam *
find_size (const PbGame *game)
{
  const PbParam *param = game->params;

  while (param->key != NULL && !is_size (param))
    param++;
  return param;
}

static void
check (const PbGame *game,
       const PbParam *param,
       const PbReader *place,
       Measure measure,
       double size)
{
  int max_rows = (int) param->max;
  int max_cols = param->max_cols > 0 ? param->max_cols : max_rows;
  const int limits[] = { max_rows, max_cols, max_rows, max_cols * max_rows };
  g_autofree char *number = NULL;

  if (size <= limits[measure] || param->key == NULL || pb_reader_failed (place))
    return;

  number = pb_text_format_number (size);
  pb_reader_fail (
    place,
    /* Translators: the second %s is a game. */
    measure == MEASURE_LAYER  ? _ ("this layer has %s cells, and the limit in %s is %dx%d")
    : measure == MEASURE_SIDE ? _ ("a side has %s cells, and the limit in %s is %dx%d")
    : measure == MEASURE_ROW  ? _ ("this row has %s cells, and the limit in %s is %dx%d")
                              : _ ("there are %s rows, and the limit in %s is %dx%d"),
    number, _ (game->title), max_cols, max_rows);
  (*place->error)->code = PB_ERROR_LIMIT;
}

/* 0 if it is none. */
static double
get_number (JsonNode *node)
{
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (node, &error);

  return node != NULL ? pb_reader_number (&reader, NULL) : 0;
}

static void
check_rows (const PbGame *game, const PbParam *param, const PbReader *rows)
{
  check (game, param, rows, MEASURE_ROWS, pb_json_length (rows->node));
  for (guint i = 0; i < pb_json_length (rows->node) && !pb_reader_failed (rows); i++)
    {
      PbReader row = pb_reader_element (rows, i);
      const char *text = pb_json_text (row.node);

      check (game, param, &row, MEASURE_ROW,
             text != NULL ? (double) g_utf8_strlen (text, -1) : pb_json_length (row.node));
    }
}

void
pb_board_check_data (const PbGame *game, const PbReader *data)
{
  for (const PbParam *param = game->params; param->key != NULL; param++)
    if (is_size (param) && pb_keys_get (data->node, param->key) != NULL)
      {
        PbReader value = pb_reader_member (data, param->key);

        if (param->type == PB_PARAM_INT)
          check (game, param, &value, MEASURE_SIDE, get_number (value.node));
        else
          check_rows (game, param, &value);
      }
}

void
pb_board_check_key (const PbGame *game, const PbReader *object, const char *key)
{
  PbReader value = pb_reader_member (object, key);

  pb_board_check_side (game, &value, get_number (value.node));
}

void
pb_board_check_side (const PbGame *game, const PbReader *place, double n_cells)
{
  check (game, find_size (game), place, MEASURE_SIDE, n_cells);
}

void
pb_board_check_layer (const PbGame *game, const PbReader *layer)
{
  check (game, find_size (game), layer, MEASURE_LAYER, pb_json_length (layer->node));
}
