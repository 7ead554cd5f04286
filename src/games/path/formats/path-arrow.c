#include "path-arrow.h"

#include "path-level.h"
#include "pb-error.h"
#include "pb-keys.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const char *const way_keys[] = {
  "direction", "dir", "exitDirection", "headDirection", "facing", "heading", NULL
};
static const char *const flag_keys[] = { "isHeadFirst", "headFirst", NULL };

typedef enum
{
  END_UNSTATED,
  END_FIRST,
  END_LAST,
} End;

/* What a file says of one arrow. */
typedef struct
{
  GArray *cells; /* in the file's order, with y as the file counts it */
  JsonNode *color;
  End head;
  int way;                /* of the head as on the screen: an index into pb_directions, or -1 */
  int tail_way;           /* likewise, with two heads */
  gboolean has_two_heads; /* one at each end */
  gboolean has_odd_heads; /* several that are not that */
  gboolean is_contradictory;

  const char *points_key;
  GPtrArray *head_keys; /* those that tell of the head, and were understood */
} Arrow;

static void
arrow_clear (Arrow *arrow)
{
  g_array_unref (arrow->cells);
  g_ptr_array_unref (arrow->head_keys);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Arrow, arrow_clear)

static gboolean
is_object (JsonNode *node)
{
  return node != NULL && JSON_NODE_HOLDS_OBJECT (node);
}

/* The head */

static void
state_head (Arrow *arrow, End end)
{
  arrow->is_contradictory |= arrow->head != END_UNSTATED && arrow->head != end;
  arrow->head = end;
}

/* Returns FALSE unless @word is a direction. What a number means, only the file's game knows. */
static gboolean
state_way (Arrow *arrow, JsonNode *word)
{
  int way = pb_choices_find (path_ways, pb_json_text (word));

  if (way < 0)
    return FALSE;

  arrow->is_contradictory |= arrow->way >= 0 && arrow->way != way;
  arrow->way = way;
  return TRUE;
}

static void
read_head_point (const PathReading *reading, const PbReader *head, Arrow *arrow)
{
  PbCell cell = path_reading_read_point (reading, head, NULL);
  const PbCell *cells = (const PbCell *) arrow->cells->data;
  guint length = arrow->cells->len;

  if (length > 0 && pb_cell_equal (cell, cells[length - 1]))
    state_head (arrow, END_LAST);
  else if (length > 0 && pb_cell_equal (cell, cells[0]))
    state_head (arrow, END_FIRST);
  else
    pb_reader_fail_expected (head, _ ("the path’s first or last point"));
}

/* Such as "first" or "left". */
static void
read_head_word (JsonNode *word, Arrow *arrow)
{
  if (pb_keys_find ((const char *[]){ "first", "start", NULL }, pb_json_text (word)) != NULL)
    state_head (arrow, END_FIRST);
  else if (pb_keys_find ((const char *[]){ "last", "end", NULL }, pb_json_text (word)) != NULL)
    state_head (arrow, END_LAST);
  else
    arrow->is_contradictory |= !state_way (arrow, word);
}

static void
state_head_index (Arrow *arrow, gint64 index)
{
  if (index != 0 && index != (gint64) arrow->cells->len - 1)
    arrow->is_contradictory = TRUE;
  else if (arrow->cells->len > 1)
    state_head (arrow, index == 0 ? END_FIRST : END_LAST);
}

static void
read_exit_direction (const PbReader *endpoint, Arrow *arrow)
{
  PbReader way = pb_reader_member (endpoint, "exitDirection");

  if (way.node != NULL && !state_way (arrow, way.node))
    arrow->is_contradictory = TRUE;
}

/* The first head is the one that the arrow has stated already, or the primary one, or else the
 * first in the list. */
static void
read_several_endpoints (const PbReader *list, Arrow *arrow)
{
  PbReader ends[2] = { pb_reader_element (list, 0), pb_reader_element (list, 1) };
  gint64 indices[2] = { pb_reader_int64 (&ends[0], "pathIndex"),
                        pb_reader_int64 (&ends[1], "pathIndex") };
  int first = pb_reader_has (&ends[1], "isPrimary") && pb_reader_bool (&ends[1], "isPrimary");
  PbReader tail_way;

  arrow->has_two_heads = pb_reader_length (list) == 2 && arrow->cells->len > 1
                         && MIN (indices[0], indices[1]) == 0
                         && MAX (indices[0], indices[1]) == arrow->cells->len - 1;
  arrow->has_odd_heads = !arrow->has_two_heads;
  if (arrow->head == END_UNSTATED)
    state_head_index (arrow, indices[first]);
  if (arrow->has_odd_heads)
    return;

  first = (indices[1] == 0) == (arrow->head == END_FIRST);
  read_exit_direction (&ends[first], arrow);
  tail_way = pb_reader_member (&ends[!first], "exitDirection");
  arrow->tail_way = pb_choices_find (path_ways, pb_json_text (tail_way.node));
  arrow->is_contradictory |= tail_way.node != NULL && arrow->tail_way < 0;
}

static void
read_endpoints (const PbReader *list, Arrow *arrow)
{
  PbReader only = pb_reader_element (list, 0);

  if (pb_reader_length (list) > 1)
    {
      read_several_endpoints (list, arrow);
      return;
    }

  state_head_index (arrow, pb_reader_int64 (&only, "pathIndex"));
  read_exit_direction (&only, arrow);
}

static void
read_head (const PathReading *reading, const PbReader *object, Arrow *arrow)
{
  PbReader head = pb_reader_member (object, "head");
  PbReader endpoints = pb_reader_member (object, "endpoints");

  for (const char *const *key = flag_keys; *key != NULL; key++)
    if (pb_reader_has (object, *key))
      {
        state_head (arrow, pb_reader_bool (object, *key) ? END_FIRST : END_LAST);
        g_ptr_array_add (arrow->head_keys, (gpointer) *key);
      }

  for (const char *const *key = way_keys; *key != NULL; key++)
    if (pb_reader_has (object, *key))
      {
        arrow->is_contradictory |= !state_way (arrow, pb_keys_get (object->node, *key));
        g_ptr_array_add (arrow->head_keys, (gpointer) *key);
      }

  if (head.node != NULL)
    {
      if (!JSON_NODE_HOLDS_VALUE (head.node))
        read_head_point (reading, &head, arrow);
      else if (pb_json_text (head.node) != NULL)
        read_head_word (head.node, arrow);
      else
        arrow->is_contradictory = TRUE;
      g_ptr_array_add (arrow->head_keys, (gpointer) "head");
    }

  if (pb_reader_has (object, "headIndex"))
    {
      state_head_index (arrow, pb_reader_int64 (object, "headIndex"));
      g_ptr_array_add (arrow->head_keys, (gpointer) "headIndex");
    }

  if (pb_keys_get (pb_json_at (endpoints.node, 0), "pathIndex") != NULL)
    {
      read_endpoints (&endpoints, arrow);
      g_ptr_array_add (arrow->head_keys, (gpointer) "endpoints");
    }
}

/* Whether the last step towards one end goes the way @stated. */
static gboolean
steps_towards (const Arrow *arrow, int stated, gboolean y_up, gboolean head_first)
{
  const PbCell *cells = (const PbCell *) arrow->cells->data;
  guint length = arrow->cells->len;

  for (guint i = 1; i < length; i++)
    {
      PbCell step = head_first ? pb_cell_subtract (cells[0], cells[i])
                               : pb_cell_subtract (cells[length - 1], cells[length - 1 - i]);
      PbCell way = { CLAMP (step.col, -1, 1), CLAMP (y_up ? -step.row : step.row, -1, 1) };

      if (way.col != 0 || way.row != 0)
        return pb_cell_equal (way, pb_directions[stated]);
    }
  return FALSE;
}

static gboolean
leaves_as_stated (const Arrow *arrow, gboolean y_up, gboolean head_first)
{
  return steps_towards (arrow, arrow->way, y_up, head_first);
}

static gboolean
has_head_first (const Arrow *arrow, gboolean y_up, gboolean usually)
{
  if (arrow->head != END_UNSTATED)
    return arrow->head == END_FIRST;
  if (arrow->way >= 0 && !leaves_as_stated (arrow, y_up, usually)
      && leaves_as_stated (arrow, y_up, !usually))
    return !usually;
  return usually;
}

/* Arrows */

static void
read_points (const PathReading *reading, const PbReader *points, Arrow *arrow)
{
  for (guint i = 0; i < pb_reader_length (points); i++)
    {
      PbReader point = pb_reader_element (points, i);
      PbCell cell = path_reading_read_point (reading, &point, &arrow->color);

      g_array_append_val (arrow->cells, cell);
    }
}

/* Such an arrow is in another game's layout rather than a broken one of these. */
static void
fail_without_points (const PbReader *object)
{
  if (pb_reader_failed (object))
    return;

  pb_reader_fail (object, _ ("this arrow has no list “points” or “path”"));
  (*object->error)->code = PB_ERROR_FORMAT;
}

static Arrow
read_arrow (const PathReading *reading, const PbReader *reader)
{
  Arrow arrow = {
    .cells = pb_cells_new (), .way = -1, .tail_way = -1, .head_keys = g_ptr_array_new ()
  };
  PbReader points;

  if (!is_object (reader->node))
    {
      read_points (reading, reader, &arrow);
      return arrow;
    }

  arrow.points_key = pb_reader_has (reader, "path") ? "path" : "points";
  arrow.color = pb_reader_member (reader, "color").node;
  points = pb_reader_member (reader, arrow.points_key);
  if (points.node == NULL && pb_keys_find_typo (reader->node, arrow.points_key) != NULL)
    pb_reader_fail_expected (&points, _ ("a list"));
  else if (points.node == NULL)
    fail_without_points (reader);

  read_points (reading, &points, &arrow);
  read_head (reading, reader, &arrow);
  return arrow;
}

static int
read_channel (const PbReader *color, const char *key)
{
  PbReader channel = pb_reader_member (color, key);
  double share = pb_reader_number (&channel, NULL);

  if (share < 0 || share > 1)
    pb_reader_fail_expected (&channel, _ ("a number from 0 to 1"));
  return (int) lround (CLAMP (share, 0, 1) * 255);
}

/* NULL if it is no colour that a level can have. */
static char *
read_color (const PbReader *color)
{
  const char *text = pb_json_text (color->node);
  guint32 rgb = 0;
  int alpha;

  if (!is_object (color->node))
    return text != NULL && pb_color_parse (text, &rgb) ? g_ascii_strdown (text, -1) : NULL;

  for (const char *channel = "rgb"; *channel != '\0'; channel++)
    rgb = rgb << 8 | read_channel (color, (char[]){ *channel, '\0' });
  alpha = pb_reader_has (color, "a") ? read_channel (color, "a") : 255;
  return alpha < 255 ? g_strdup_printf ("#%06x%02x", rgb, alpha) : g_strdup_printf ("#%06x", rgb);
}

static void
set_color (const PathReading *reading, const PbReader *reader, const Arrow *arrow, JsonNode *line)
{
  PbReader place = { arrow->color, reader, "color", .error = reader->error };
  g_autofree char *color = read_color (&place);

  if (color != NULL)
    pb_json_set (line, "color", pb_json_string (color));
  else
    path_reading_remark (reading,
                         _ ("Colours that are neither “#rrggbb” nor {r, g, b} were left out."));
}

/* What a path cannot say of the heads, or NULL. */
static const char *
find_unplayed_head (const Arrow *arrow, gboolean y_up, gboolean head_first)
{
  if (arrow->has_odd_heads)
    return N_ ("arrows with two heads");
  if (arrow->is_contradictory
      || (arrow->tail_way >= 0 && !steps_towards (arrow, arrow->tail_way, y_up, !head_first)))
    return N_ ("head directions that do not follow from the points");
  return NULL;
}

static void
keep_keys (const PathReading *reading,
           const PbReader *reader,
           Arrow *arrow,
           const char *unplayed_head,
           JsonNode *line)
{
  GPtrArray *read = arrow->head_keys;

  for (guint i = 0; unplayed_head != NULL && i < read->len; i++)
    path_reading_keep (path_line_params, line, read->pdata[i],
                       pb_reader_member (reader, read->pdata[i]).node);
  if (unplayed_head != NULL)
    path_reading_add_not_played (reading, unplayed_head);

  g_ptr_array_add (read, (gpointer) arrow->points_key);
  g_ptr_array_add (read, (gpointer) "color");
  g_ptr_array_add (read, NULL);
  path_reading_keep_arrow_keys (reading, reader, (const char *const *) read->pdata, line);
}

static JsonNode *
read_line (const PathReading *reading, const PbReader *reader, int rows)
{
  g_auto (Arrow) arrow = read_arrow (reading, reader);
  gboolean head_first = has_head_first (&arrow, reading->y_up, reading->head_first);
  const char *unplayed_head = find_unplayed_head (&arrow, reading->y_up, head_first);
  gboolean is_turned = unplayed_head == NULL && arrow.way >= 0
                       && !leaves_as_stated (&arrow, reading->y_up, head_first);
  PbCell *cells = (PbCell *) arrow.cells->data;
  JsonNode *line = pb_json_object ();

  for (guint i = 0; i < arrow.cells->len; i++)
    cells[i] = path_reading_place (reading, cells[i], rows);
  if (head_first)
    pb_cells_reverse (arrow.cells);
  if (path_line_find_diagonal (&(PathLine){ .points = arrow.cells }) >= 0)
    path_reading_remark (
      reading, _ ("Some arrows have diagonal steps. They are kept, and are errors here."));

  pb_json_set (line, "points", pb_json_cells (arrow.cells));
  if (is_turned)
    pb_json_set (line, "direction", pb_json_string (path_ways[arrow.way].value));
  if (arrow.has_two_heads)
    pb_json_set (line, "twoHeaded", pb_json_bool (TRUE));
  if (arrow.color != NULL)
    set_color (reading, reader, &arrow, line);
  if (is_object (reader->node))
    keep_keys (reading, reader, &arrow, unplayed_head, line);
  return line;
}

JsonNode *
path_arrows_read (const PathReading *reading, const PbReader *arrows, int rows)
{
  JsonNode *paths = pb_json_array ();

  for (guint i = 0; i < pb_reader_length (arrows); i++)
    {
      PbReader arrow = pb_reader_element (arrows, i);

      pb_json_add (paths, read_line (reading, &arrow, rows));
    }
  return paths;
}

/* The poll */

static void
poll_arrow (PathPoll *poll, const PathReading *reading, JsonNode *object)
{
  g_autoptr (GError) error = NULL;
  PbReader reader = pb_reader_root (object, &error);
  g_auto (Arrow) arrow = read_arrow (reading, &reader);

  if (arrow.way < 0 || arrow.cells->len < 2)
    return;

  for (int y_up = 0; y_up < 2; y_up++)
    for (int first = 0; first < 2; first++)
      poll->n_agreeing[y_up][first] +=
        leaves_as_stated (&arrow, y_up,
                          arrow.head != END_UNSTATED ? arrow.head == END_FIRST : first)
        + (arrow.tail_way >= 0
           && steps_towards (&arrow, arrow.tail_way, y_up, arrow.head != END_FIRST));
}

void
path_poll_add (PathPoll *poll, const PathReading *reading, JsonNode *arrows)
{
  g_autoptr (GPtrArray) unheard = g_ptr_array_new_with_free_func (g_free);
  PathReading quiet = *reading;

  quiet.remarks = quiet.not_played = unheard;
  for (guint i = 0; i < pb_json_length (arrows); i++)
    if (is_object (pb_json_at (arrows, i)))
      poll_arrow (poll, &quiet, pb_json_at (arrows, i));
}

guint
path_poll_count (const PathPoll *poll, gboolean y_up)
{
  return MAX (poll->n_agreeing[y_up][FALSE], poll->n_agreeing[y_up][TRUE]);
}
