/* What is marked for each format, against what its files have a place for. */

#include "pb-adapters.h"
#include "pb-export.h"
#include "pb-format-trial.h"
#include "pb-games.h"
#include "pb-source-file.h"
#include "pb-target.h"
#include "support.h"

typedef struct
{
  const char *game;
  const char *format;
  const char *entries;
  const char *tools;
  const char *fields; /* those of the level itself */
  gboolean size;
} Marks;

#define DEEP_LAYERS "jelly-3 4 jelly-4 5 jelly-5"
#define TETRIS_RULES                                                                               \
  "goal maxPieces fallMs speedUpPercent weights lineScores lineExp firstLevelExp expBase "         \
  "expPerLevel startUpgrades offers upgrades"

/* Every other format of every game marks nothing. */
static const Marks expected_marks[] = {
  { "path", "raw-level",
    "#e5484d #f5821f #e0b000 #3fa34d #12a5a5 #3584e4 #9059d6 #e560a8 "
    "turner single-use-turner wall opening-wall hole tunnel link two-heads turned-head one-cell",
    "Recolour Shape", "lives chainWindowMs maxClicks exit click" },
  { "farmix", "level-config", "claimed player wolf bear sheep", "Brush Line Rectangle Fill",
    "previewSeed", TRUE },
  { "thuai6", "thuai6-map", "", "", "students tricker rules" },
  { "thuai6", "tiled", "", "", "students tricker rules" },
  { "match3", "text",
    "lock jelly-1 jelly-2 row-clearer column-clearer bomb color-clearer spawner portal fuse "
    "jelly-3 jelly-4 jelly-5",
    "",
    "moves goals queues refill colors weights specials stars gravity moveBonus timeLimit "
    "acornSupply" },
  { "match3", "cookie-crunch",
    "R T G V B P 1 2 3 # A lock jelly-1 jelly-2 row-clearer column-clearer bomb color-clearer X _ "
    "spawner portal fuse " DEEP_LAYERS,
    "", "queues refill colors weights specials stars gravity moveBonus timeLimit acornSupply" },
  { "match3", "match3-kit", "2 3 spawner portal fuse " DEEP_LAYERS, "",
    "queues refill weights specials gravity moveBonus acornSupply" },
  { "rogue-tetris", "fumen", "", "", TETRIS_RULES },
  { "rogue-tetris", "tetris-text", "", "", TETRIS_RULES },
};

static void
add_word (GString *words, const char *word, gboolean is_wanted)
{
  if (is_wanted)
    g_string_append_printf (words, "%s%s", words->len > 0 ? " " : "", word);
}

static void
check_marks (const PbPack *pack, const PbFormat *format, PbLevel *level, const Marks *expected)
{
  const PbGame *game = pb_level_get_game (level);
  const PbEditor *editor = pb_game_get_editor (game);
  g_autoptr (PbFormatTrial) trial = pb_format_trial_new (pack, format, level);
  g_autoptr (GString) entries = g_string_new (NULL);
  g_autoptr (GString) tools = g_string_new (NULL);
  g_autoptr (GString) fields = g_string_new (NULL);

  g_test_message ("%s, level “%s”", format->id, pb_level_get_id (level));
  for (int i = 0; editor->palette[i].value != NULL; i++)
    add_word (entries, editor->palette[i].value, pb_format_trial_loses_entry (trial, i));
  for (const PbTool *const *tool = editor->tools; *tool != NULL; tool++)
    add_word (tools, (*tool)->label, pb_format_trial_loses_tool (trial, *tool));
  for (const PbParam *param = game->params; param->key != NULL; param++)
    add_word (fields, param->key, pb_format_trial_loses_field (trial, param->key));

  g_assert_cmpstr (entries->str, ==, expected->entries);
  g_assert_cmpstr (tools->str, ==, expected->tools);
  g_assert_cmpstr (fields->str, ==, expected->fields);
  g_assert_cmpint (pb_format_trial_loses_size (trial), ==, expected->size);
}

static const Marks *
find_expected (const PbGame *game, const PbFormat *format)
{
  static const Marks none = { .entries = "", .tools = "", .fields = "" };

  for (guint i = 0; i < G_N_ELEMENTS (expected_marks); i++)
    if (g_str_equal (expected_marks[i].game, game->id)
        && g_str_equal (expected_marks[i].format, format->id))
      return &expected_marks[i];
  return &none;
}

/* The marks are the same on an empty level and on full ones, also if those have a loss already. */
static void
test_formats (gconstpointer data)
{
  const PbGame *game = data;
  g_autofree char *path = test_samples_path (game);
  g_autoptr (PbPack) samples = test_load_pack (path, NULL);
  g_autoptr (PbLevel) unnamed = pb_level_new_default (game);
  g_autoptr (PbLevel) blank = pb_level_with_text (unnamed, "id", "new");
  g_autoptr (GPtrArray) formats = pb_export_list_formats (game);
  guint length = pb_pack_get_length (samples);

  for (guint i = 0; i < formats->len; i++)
    {
      const Marks *expected = find_expected (game, formats->pdata[i]);

      check_marks (samples, formats->pdata[i], blank, expected);
      for (guint index = 0; g_test_slow () && index < length; index++)
        check_marks (samples, formats->pdata[i], pb_pack_get_level (samples, index), expected);
    }
}

static PbFormatTrial *
try_level (const char *format_id, const char *pack_json)
{
  g_autoptr (PbPack) pack = test_pack (pack_json, NULL);

  return pb_format_trial_new (pack,
                              pb_export_find_format (pb_pack_get_game (pack), format_id, NULL),
                              pb_pack_get_level (pack, 0));
}

static void
test_fields_of_an_item (void)
{
  g_autoptr (PbFormatTrial) trial = try_level (
    "raw-level", "{'game': 'path', 'levels': [{'data': {'lives': 5}}]}");

  g_assert_true (pb_format_trial_loses_field (trial, "lives"));
  g_assert_true (pb_format_trial_loses_field (trial, "paths.7.twoHeaded"));
  g_assert_true (pb_format_trial_loses_field (trial, "paths.7.link"));
  g_assert_true (pb_format_trial_loses_field (trial, "paths.7.direction"));
  g_assert_true (pb_format_trial_loses_field (trial, "paths.7.color"));
  g_assert_true (pb_format_trial_loses_choice (trial, "click", "body"));
  g_assert_false (pb_format_trial_loses_choice (trial, "click", "head"));
}

static PbPack *
load_case (const char *name)
{
  g_autofree char *relative = g_build_filename ("tests", "adapters", "cases", name, NULL);
  g_autofree char *path = test_source_path (relative);

  return test_load_pack (path, NULL);
}

static void
test_kinds_of_goal (void)
{
  g_autoptr (PbPack) pack = load_case ("match3-kit.json");
  g_autoptr (PbFormatTrial) trial = pb_format_trial_new (pack, pb_source_file_find_format (pack),
                                                         pb_pack_get_level (pack, 0));

  for (const char *const *kind =
         (const char *[]){ "collect", "score", "drop", "jelly", "crates", "locks", NULL };
       *kind != NULL; kind++)
    g_assert_false (pb_format_trial_loses_choice (trial, "goals.0.type", *kind));
  g_assert_true (pb_format_trial_loses_choice (trial, "goals.0.type", "specials"));
  g_assert_false (pb_format_trial_loses_field (trial, "timeLimit"));
}

static void
test_only_kind_of_goal (void)
{
  g_autoptr (PbPack) pack = load_case ("cookie-crunch.json");
  g_autoptr (PbFormatTrial) trial = pb_format_trial_new (pack, pb_source_file_find_format (pack),
                                                         pb_pack_get_level (pack, 0));

  g_assert_false (pb_format_trial_loses_field (trial, "goals.0.type"));
  g_assert_false (pb_format_trial_loses_field (trial, "goals.0.count"));
  g_assert_false (pb_format_trial_loses_choice (trial, "goals.0.type", "score"));
  g_assert_true (pb_format_trial_loses_choice (trial, "goals.0.type", "collect"));
}

static void
assert_plays_the_same (const PbPack *pack, const PbFormat *format, PbLevel *level)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PbLosses) losses = pb_export_try_level (pack, format, level, NULL, &error);

  g_assert_no_error (error);
  for (guint i = 0; i < losses->len; i++)
    if (((PbLoss *) losses->pdata[i])->changes_play)
      g_error ("%s loses %s", format->id, ((PbLoss *) losses->pdata[i])->label);
}

/* No built-in format fixes anything that a new level has otherwise. */
static void
test_new_level (gconstpointer data)
{
  const PbGame *game = data;
  g_autofree char *path = test_samples_path (game);
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (PbLevel) usual = pb_level_new_default (game);
  g_autoptr (GPtrArray) formats = pb_export_list_formats (game);

  for (guint i = 0; i < formats->len; i++)
    {
      const PbFormat *format = formats->pdata[i];
      g_autoptr (PbLevel) level = pb_target_new_level (pack, format);

      g_test_message ("%s", format->id);
      if (!pb_format_is_added (format))
        g_assert_true (pb_level_equal (level, usual));
    }
}

static void
test_new_level_has_a_goal (void)
{
  g_autoptr (PbPack) pack = load_case ("cookie-crunch.json");
  g_autoptr (PbLevel) level = pb_target_new_level (pack, pb_source_file_find_format (pack));

  test_assert_data (level, "goals", "[{'type': 'score', 'count': 400}]");
  test_assert_data (level, "colors", "'RTGVBP'");
  assert_plays_the_same (pack, pb_source_file_find_format (pack), level);
}

static void
test_new_level_has_the_rules (void)
{
  g_autoptr (PbPack) pack = load_case ("match3-kit.json");
  g_autoptr (PbLevel) level = pb_target_new_level (pack, pb_source_file_find_format (pack));

  test_assert_data (level, "gravity", "'stop'");
  test_assert_data (level, "specials", "true");
  assert_plays_the_same (pack, pb_source_file_find_format (pack), level);
}

/* The kit has one number for both limits. */
static void
test_timed_level_needs_no_moves (void)
{
  g_autoptr (PbPack) pack = load_case ("match3-kit.json");
  g_autoptr (PbLevel) timed = pb_level_with_param (pb_pack_get_level (pack, 0), "timeLimit",
                                                   pb_json_number (90), NULL);

  assert_plays_the_same (pack, pb_source_file_find_format (pack), timed);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  pb_adapters_init (pb_games);
  test_add_for_games ("/format-trial/formats", test_formats);
  test_add_for_games ("/format-trial/new-level", test_new_level);
  g_test_add_func ("/format-trial/fields-of-an-item", test_fields_of_an_item);
  g_test_add_func ("/format-trial/kinds-of-goal", test_kinds_of_goal);
  g_test_add_func ("/format-trial/new-level-has-a-goal", test_new_level_has_a_goal);
  g_test_add_func ("/format-trial/timed-level-needs-no-moves", test_timed_level_needs_no_moves);
  g_test_add_func ("/format-trial/new-level-has-the-rules", test_new_level_has_the_rules);
  g_test_add_func ("/format-trial/only-kind-of-goal", test_only_kind_of_goal);
  return g_test_run ();
}
