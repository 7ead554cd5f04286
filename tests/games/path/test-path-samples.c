/* The sample pack keeps what docs/path-bots.md says of it. */

#include "path-feature.h"
#include "support.h"

static void
test_levels_meet_their_targets (void)
{
  g_autofree char *path = test_source_path ("levels/path.json");
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  g_autoptr (TestCliResult) result = test_cli ("simulate", path, "--json", NULL);
  JsonNode *entries = pb_json_get (result->json, "levels");

  g_assert_cmpuint (pb_pack_get_length (pack), >=, 50);
  g_assert_cmpuint (pb_json_length (entries), ==, pb_pack_get_length (pack));

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      double win_rate = json_node_get_double (pb_json_get (pb_json_at (entries, i), "winRate"));
      double low;
      double high;

      g_test_message ("%s", pb_level_get_id (level));
      g_assert_true (pb_level_get_target (level, &low, &high));
      g_assert_cmpfloat (win_rate, >=, low);
      g_assert_cmpfloat (win_rate, <=, high);
      test_assert_json (pb_level_get_field (level, "tests"), "0.expect.status", "'won'");
    }
}

/* A bit for each PathFeature that @level has. */
static guint
find_mechanics (const PathLevel *level)
{
  gboolean has[PATH_N_FEATURES] = {
    [PATH_FEATURE_CLICK_LIMIT] = level->max_clicks > 0,
    [PATH_FEATURE_SHAPE_EXIT] = level->exits_at_shape,
    [PATH_FEATURE_BODY_CLICKS] = level->takes_body_clicks,
  };
  guint bits = 0;

  for (int index = 0; index < path_level_length (level); index++)
    {
      const PathLine *line = path_level_line (level, index);

      has[PATH_FEATURE_LINKS] |= line->has_link;
      has[PATH_FEATURE_DIRECTIONS] |= path_line_states_direction (line);
      has[PATH_FEATURE_TWO_HEADS] |= line->is_two_headed;
    }

  for (int index = 0; index < path_level_count_pieces (level); index++)
    {
      const PathPiece *piece = path_level_piece (level, index);

      has[PATH_FEATURE_TURNERS] |= piece->type == PATH_PIECE_TURN;
      has[PATH_FEATURE_ONCE_TURNERS] |= piece->is_once;
      has[PATH_FEATURE_WALLS] |= piece->type == PATH_PIECE_WALL;
      has[PATH_FEATURE_HOLES] |= piece->type == PATH_PIECE_HOLE;
      has[PATH_FEATURE_TUNNELS] |= piece->type == PATH_PIECE_TUNNEL;
    }

  for (int feature = 0; feature < PATH_N_FEATURES; feature++)
    bits |= (guint) has[feature] << feature;
  return bits;
}

static void
test_mechanics_come_one_at_a_time (void)
{
  g_autofree char *path = test_source_path ("levels/path.json");
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  guint known = 1 << PATH_FEATURE_NONE;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      guint added = find_mechanics (pb_level_get_body (level)) & ~known;
      g_autofree char *codes = test_problem_codes (level);

      g_test_message ("%s", pb_level_get_id (level));
      g_assert_cmpstr (codes, ==, "");
      g_assert_cmpuint (added & (added - 1), ==, 0);
      known |= added;
    }
  g_assert_cmpuint (known, ==, (1 << PATH_N_FEATURES) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/path/samples/levels-meet-their-targets", test_levels_meet_their_targets);
  g_test_add_func ("/path/samples/mechanics-come-one-at-a-time", test_mechanics_come_one_at_a_time);
  return g_test_run ();
}
