#include "thuai6-level.h"

#include "pb-grid-text.h"
#include <glib/gi18n-lib.h>
#include <string.h>

const PbChoice thuai6_palette[] = {
  { "0", N_ ("Land") },
  { "1", N_ ("Student 0") },
  { "2", N_ ("Student 1") },
  { "3", N_ ("Student 2") },
  { "4", N_ ("Student 3") },
  { "5", N_ ("Tricker") },
  { "6", N_ ("Wall") },
  { "7", N_ ("Grass") },
  { "8", N_ ("Generator") },
  { "9", N_ ("Gate") },
  { "A", N_ ("Hidden exit") },
  { "B", N_ ("Window") },
  { "C", N_ ("Door 3") },
  { "D", N_ ("Door 5") },
  { "E", N_ ("Door 6") },
  { "F", N_ ("Chest") },
  { NULL },
};

#define NUMBER_PARAM(field, name, value, least, greatest, title, measure)                          \
  { .key = (name),                                                                                 \
    .type = PB_PARAM_INT,                                                                          \
    .label = (title),                                                                              \
    .unit = (measure),                                                                             \
    .min = (least),                                                                                \
    .max = (greatest),                                                                             \
    .fallback = (value) },

static const PbParam rule_params[] = {
  {
    .key = "clairaudience",
    .type = PB_PARAM_BOOL,
    .label = N_ ("Clairaudience"),
    .help = N_ ("The tricker’s extra-life prop reveals the students instead of adding damage"),
  },
  THUAI6_EACH_NUMBER (NUMBER_PARAM){ NULL },
};

const PbParam thuai6_params[] = {
  {
    .key = "map",
    .type = PB_PARAM_ANY,
    .flags = PB_PARAM_OWNED | PB_PARAM_HIDDEN,
    .label = N_ ("Map"),
    PB_SHAPE_ROWS,
    .max = THUAI6_SIDE,
  },
  {
    .key = "students",
    .type = PB_PARAM_LIST,
    .flags = PB_PARAM_OWNED | PB_PARAM_FIXED_LENGTH | PB_PARAM_COUNTS_FROM_ZERO
             | PB_PARAM_PLAYERS_CHOICE,
    .label = N_ ("Students"),
    .item = &(const PbParam){ .type = PB_PARAM_ENUM,
                              .label = N_ ("Seat"),
                              .choices = thuai6_student_choices,
                              .fallback_text = "Sunshine" },
  },
  {
    .key = "tricker",
    .type = PB_PARAM_ENUM,
    .flags = PB_PARAM_PLAYERS_CHOICE,
    .label = N_ ("Tricker"),
    .choices = thuai6_tricker_choices,
    .fallback_text = "Assassin",
  },
  {
    .key = "rules",
    .type = PB_PARAM_RECORD,
    .flags = PB_PARAM_ADVANCED,
    .label = N_ ("Rule numbers"),
    .fields = rule_params,
  },
  { NULL },
};

static void
fail_row (const PbReader *row, const char *text, int n_good, int cols)
{
  if (text[n_good] != '\0')
    pb_reader_fail (row, _ ("character %d is not a hex digit"), n_good + 1);
  else
    pb_reader_fail (row, _ ("this row has %d cells, and a map is 50x50"), n_good);
}

const PbGridLayer thuai6_layers[] = {
  { .key = "map", .symbols = "0123456789ABCDEF", .unique = "12345", .fail_row = fail_row },
  { NULL },
};

static void
read_map (PbGrid *grid, const PbReader *data)
{
  PbReader rows = pb_reader_member (data, "map");

  if (rows.node == NULL)
    pb_reader_fail_expected (&rows, _ ("a list of rows"));
  if (pb_reader_length (&rows) != THUAI6_SIDE)
    pb_reader_fail (&rows, _ ("there are %u rows, and a map is 50x50"), pb_reader_length (&rows));
  pb_grid_read (grid, data);
}

static void
read_students (Thuai6Level *level, const PbReader *list)
{
  static const Thuai6Occupation usual[] = { THUAI6_SUNSHINE, THUAI6_ATHLETE, THUAI6_STRAIGHT_A,
                                            THUAI6_TEACHER };

  memcpy (level->occupations, usual, sizeof usual);
  if (list->node != NULL && pb_reader_length (list) != THUAI6_N_STUDENTS)
    pb_reader_fail_expected (list, _ ("four students"));

  for (guint seat = 0; seat < pb_reader_length (list); seat++)
    {
      PbReader element = pb_reader_element (list, seat);

      level->occupations[seat] = pb_reader_choice (&element, NULL, thuai6_student_choices);
    }
}

#define READ_NUMBER(field, key, fallback, min, max, label, unit)                                   \
  numbers->field = pb_params_get_int (rule_params, rules, key);

static void
read_numbers (Thuai6Numbers *numbers, JsonNode *rules)
{
  THUAI6_EACH_NUMBER (READ_NUMBER)
  numbers->clairaudience = pb_params_get_int (rule_params, rules, "clairaudience");
}

void
thuai6_level_prepare (gpointer body)
{
  Thuai6Level *level = body;
  GArray *objects = pb_cells_new ();

  memset (level->spawns, 0, sizeof level->spawns);
  memset (level->counts, 0, sizeof level->counts);
  PB_FOR_EACH_CELL (cell, THUAI6_BOARD)
    {
      Thuai6Code code = thuai6_map_get (&level->map, cell);

      level->counts[code]++;
      if (code >= THUAI6_SPAWN && code < THUAI6_WALL)
        level->spawns[code - THUAI6_SPAWN] = cell;

      level->object_at[cell.row][cell.col] = (gint16) (code >= THUAI6_GENERATOR ? (int) objects->len
                                                                                : THUAI6_NO_OBJECT);
      if (code >= THUAI6_GENERATOR)
        g_array_append_val (objects, cell);
    }

  g_free (level->objects);
  level->n_objects = (int) objects->len;
  level->objects = (PbCell *) g_array_free (objects, FALSE);
}

gpointer
thuai6_level_read (const PbReader *data)
{
  Thuai6Level *level = g_new0 (Thuai6Level, 1);
  PbReader students = pb_reader_member (data, "students");

  level->grid = thuai6_map_as_grid (&level->map);
  read_map (&level->grid, data);
  read_students (level, &students);
  level->occupations[THUAI6_TRICKER] = THUAI6_ASSASSIN
                                       + pb_choices_find (
                                         thuai6_tricker_choices,
                                         pb_params_get_text (thuai6_params, data->node, "tricker"));
  read_numbers (&level->numbers, pb_json_get (data->node, "rules"));
  thuai6_level_prepare (level);
  return level;
}

JsonNode *
thuai6_map_to_json (const Thuai6Map *map)
{
  PbGrid grid = thuai6_map_as_grid (map);

  return pb_grid_layer_to_json (&grid, 0, NULL);
}

void
thuai6_level_write (gconstpointer body, JsonNode *data)
{
  const Thuai6Level *level = body;
  JsonNode *students = pb_json_set (data, "students", pb_json_array ());

  pb_json_set (data, "map", thuai6_map_to_json (&level->map));
  for (int seat = 0; seat < THUAI6_N_STUDENTS; seat++)
    pb_json_add (students,
                 pb_json_string (thuai6_occupation_choice (level->occupations[seat])->value));
}

gpointer
thuai6_level_copy (gconstpointer body)
{
  Thuai6Level *copy = g_memdup2 (body, sizeof *copy);

  copy->grid = thuai6_map_as_grid (&copy->map);
  copy->objects = g_memdup2 (copy->objects, copy->n_objects * sizeof (PbCell));
  return copy;
}

gboolean
thuai6_level_equal (gconstpointer a, gconstpointer b)
{
  const Thuai6Level *one = a;
  const Thuai6Level *other = b;

  return memcmp (&one->map, &other->map, sizeof one->map) == 0
         && memcmp (one->occupations, other->occupations, sizeof one->occupations) == 0;
}

void
thuai6_level_free (gpointer body)
{
  g_free (((Thuai6Level *) body)->objects);
  g_free (body);
}

int
thuai6_level_find_target (const Thuai6Level *level, PbCell cell, Thuai6Code code)
{
  for (int down = -1; down <= 1; down++)
    for (int across = -1; across <= 1; across++)
      {
        PbCell near = { cell.col + across, cell.row + down };
        Thuai6Code found = thuai6_map_get (&level->map, near);

        if ((thuai6_is_door (found) ? THUAI6_DOOR3 : found) == code
            && (code != THUAI6_WINDOW || ABS (across) + ABS (down) == 1))
          return level->object_at[near.row][near.col];
      }
  return THUAI6_NO_OBJECT;
}
