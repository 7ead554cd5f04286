#include "live-game.h"

#include "pb-rng.h"
#include "pb-tune.h"
#include "support.h"

#include <math.h>

#define N_PLAYERS 60
#define N_ATTEMPTS 3

static int
get_moves (int index)
{
  return 4 + index / 3;
}

static int
get_goal (int index)
{
  return 12 + 3 * (index % 3);
}

static double
get_rate (double moves, double goal)
{
  return 1 / (1 + exp ((10 - 15 * moves / goal) / 2.2));
}

double
test_get_live_rate (const PbLevel *level)
{
  return get_rate (pb_level_get_number (level, "moves"),
                   pb_level_get_number (level, "goals.0.count"));
}

char *
test_write_live_pack (const char *name)
{
  g_autoptr (GString) json = g_string_new ("{'game': 'match3', 'levels': [");

  for (int i = 0; i < TEST_LIVE_LEVELS; i++)
    g_string_append_printf (
      json,
      "%s{'id': 'l%d', 'data': {'board': [\"?????\", \"?????\", \"?????\", \"?????\", \"?????\"], "
      "'refill': 'random', 'moves': %d, 'goals': [{'tile': 'R', 'count': %d}]}}",
      i > 0 ? ", " : "", i + 1, get_moves (i), get_goal (i));
  g_string_append (json, "]}");
  test_write_json (name, json->str);
  return test_temp_path (name);
}

char *
test_write_live_table (const char *name, TestLiveTable kind)
{
  g_autoptr (GString) table = g_string_new ("level,player,won\n");
  PbRng rng = { 17 };

  for (int i = 0; i < (kind == TEST_LIVE_FEW ? 7 : TEST_LIVE_LEVELS); i++)
    {
      int source = kind == TEST_LIVE_SHUFFLED ? i * 17 % TEST_LIVE_LEVELS : i;
      double rate = get_rate (get_moves (source), get_goal (source));

      if (i % 7 == TEST_LIVE_UNPLAYED % 7)
        continue;

      for (int player = 0; player < N_PLAYERS; player++)
        {
          /* From -1 to 1, so that the mean over all players is the level's rate. */
          double skill = 2.0 * player / (N_PLAYERS - 1) - 1;
          double chance = rate + skill * rate * (1 - rate);

          for (int attempt = 0; attempt < N_ATTEMPTS; attempt++)
            g_string_append_printf (table, "l%d,Simulated %d,%s\n", i + 1, player + 1,
                                    pb_rng_below (&rng, 10000) < 10000 * chance ? "true" : "false");
        }
    }
  return test_write_file (name, table->str);
}
