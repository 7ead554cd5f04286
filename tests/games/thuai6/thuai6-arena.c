#include "thuai6-arena.h"

#include "thuai6-level.h"

#include <string.h>

PbLevel *
test_arena (const char *drawing, const char *members)
{
  static const int far_cols[THUAI6_N_SEATS] = { 0, 2, 4, 6, 48 };
  g_auto (GStrv) rows = g_strsplit (drawing, " ", -1);
  g_autoptr (JsonNode) json = NULL;
  g_autofree char *text = NULL;
  Thuai6Map map = { 0 };

  for (int row = 0; rows[row] != NULL; row++)
    for (int col = 0; rows[row][col] != '\0'; col++)
      if (rows[row][col] != '.')
        map.codes[row][col] = rows[row][col] == '#' ? THUAI6_WALL
                                                    : g_ascii_xdigit_value (rows[row][col]);

  for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
    if (strchr (drawing, '1' + seat) == NULL)
      map.codes[48][far_cols[seat]] = THUAI6_SPAWN + seat;

  json = thuai6_map_to_json (&map);
  text = pb_json_write_line (json);
  return test_level (&thuai6_game, "{'map': %s%s%s}", text, members != NULL ? ", " : "",
                     members != NULL ? members : "");
}

static void
append_argument (GString *json, const char *verb, const char *word)
{
  gboolean is_number = g_ascii_isdigit (*word);

  if (g_str_equal (verb, "move") || g_str_equal (verb, "attack"))
    g_string_append_printf (json, is_number ? ", 'angle': %s" : ", 'dir': '%s'", word);
  else
    g_string_append_printf (json, is_number ? ", 'slot': %s" : ", 'prop': '%s'", word);
}

static void
append_seat_action (GString *json, char **words, guint n_words)
{
  const char *verb = words[1];

  g_string_append_printf (json, "'seat': %s, ", words[0]);
  if (g_str_equal (verb, "at"))
    g_string_append_printf (json, "'type': 'setup', 'x': %s, 'y': %s", words[2], words[3]);
  else if (g_str_equal (verb, "hp"))
    g_string_append_printf (json, "'type': 'setup', 'hp': %s", words[2]);
  else if (g_str_equal (verb, "give"))
    g_string_append_printf (json, "'type': 'setup', 'prop': '%s'", words[2]);
  else
    {
      if (g_str_equal (verb, "move"))
        g_string_append (json, "'type': 'move'");
      else
        g_string_append_printf (json, "'type': 'command', 'command': '%s'", verb);

      if (n_words > 2)
        append_argument (json, verb, words[2]);
      if (n_words > 3)
        g_string_append_printf (json, ", 'ms': %s", words[3]);
    }
}

JsonNode *
test_arena_script (const char *actions)
{
  g_auto (GStrv) list = g_strsplit (actions, ";", -1);
  g_autoptr (GString) json = g_string_new (NULL);

  for (int i = 0; list[i] != NULL; i++)
    {
      g_auto (GStrv) words = g_strsplit (g_strstrip (list[i]), " ", -1);
      guint n_words = g_strv_length (words);
      gboolean settles = g_str_has_suffix (list[i], " settle");

      if (n_words == 0)
        continue;

      g_string_append (json, json->len > 0 ? ", {" : "{");
      if (g_str_equal (words[0], "wait"))
        g_string_append_printf (json, "'type': 'wait', 'ms': %s", words[1]);
      else if (g_str_equal (words[0], "generators"))
        g_string_append_printf (json, "'type': 'setup', 'generatorsDone': %s", words[1]);
      else
        append_seat_action (json, words, n_words - settles);
      g_string_append (json, settles ? "}" : ", 'delayAfterMs': 0}");
    }
  return test_json ("{'actions': [%s]}", json->str);
}

static JsonNode *
read_expected (const char *expected)
{
  g_auto (GStrv) pairs = g_strsplit (expected, " ", -1);
  JsonNode *json = pb_json_object ();

  for (int i = 0; pairs[i] != NULL; i++)
    {
      g_auto (GStrv) pair = g_strsplit (pairs[i], "=", 2);
      g_autofree char *key = g_strconcat (g_ascii_isdigit (*pair[0]) ? "players." : "", pair[0],
                                          NULL);
      gboolean is_word = g_ascii_isalpha (*pair[1]) && !g_str_equal (pair[1], "null");

      pb_json_set (json, key, is_word ? pb_json_string (pair[1]) : test_json ("%s", pair[1]));
    }
  return json;
}

static void
play_scene (gconstpointer data)
{
  const TestScene *scene = data;
  g_autoptr (PbLevel) level = test_arena (scene->drawing, scene->members);
  g_autoptr (GString) actions = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (scene->stages) && scene->stages[i].actions != NULL; i++)
    {
      g_autoptr (JsonNode) test = NULL;
      g_autofree char *difference = NULL;

      g_string_append_printf (actions, "%s;", scene->stages[i].actions);
      test = test_arena_script (actions->str);
      pb_json_set (test, "expect", read_expected (scene->stages[i].expected));
      difference = pb_test_run (level, test);
      if (difference != NULL)
        {
          g_test_fail_printf ("after “%s” %s", actions->str, difference);
          return;
        }
    }
}

void
test_add_scenes (const char *path, const TestScene *scenes, gsize n_scenes)
{
  for (gsize i = 0; i < n_scenes; i++)
    {
      g_autofree char *name = g_strdup_printf ("%s/%s", path, scenes[i].name);

      g_test_add_data_func (name, &scenes[i], play_scene);
    }
}
