/* THUAI6's bots: what they know, what they achieve, and that they keep moving. */

#include "pb-autoplay.h"
#include "support.h"
#include "thuai6-analysis.h"
#include "thuai6-arena.h"
#include "thuai6-rules.h"

#include <string.h>

#define OFFICIAL_MAP "../shared/data/thuai6/map1_final.txt"
/* Nobody pushes against anything for longer than this. */
#define MAX_STUCK_MS 1500

/* Nor does anybody walk to and fro in one spot for longer than this. */
#define MAX_WAVERING_MS 20000
/* To stand for this long is to hide, and one who then peeps out again is not wavering. */
#define HIDING_MS 1000
#define SPOT_RADIUS 1500
#define N_DUELS 12
#define N_SOAK_MATCHES 60

typedef struct
{
  Thuai6Vector position;
  int stuck_ms;
  Thuai6Vector spot;
  int wavering_ms;
  int standing_ms;
} Track;

/* Sums over some matches. */
typedef struct
{
  int n_matches;
  int escaped;
  int out;
  int lead; /* of the students' score over the tricker's */
} Tally;

static const Thuai6State *
state_of (const PbRun *run)
{
  return (const Thuai6State *) pb_run_get_state (run);
}

static PbLevel *
with_tricker (PbLevel *level, int index)
{
  return pb_level_with_param (level, "tricker",
                              pb_json_string (thuai6_tricker_choices[index % 3].value), NULL);
}

static PbLevel *
generate (guint64 seed)
{
  g_autoptr (JsonNode) settings = pb_json_object ();

  return pb_game_get_analysis (&thuai6_game)
    ->generator.generate (&(PbRecipe){ .settings = settings, .seed = seed }, NULL);
}

static PbLevel *
load_official_map (void)
{
  g_autofree char *path = test_source_path (OFFICIAL_MAP);
  g_autoptr (PbPack) pack = NULL;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_test_skip (OFFICIAL_MAP " is absent: the official map is not in the repository");
      return NULL;
    }
  pack = test_load_pack (path, NULL);
  return pb_level_ref (pb_pack_get_level (pack, 0));
}

static void
give (int seat, PbInput input, gpointer run)
{
  g_assert_cmpint (input.command, <, THUAI6_SETUP_PLACE);
  pb_run_input (run, seat, input);
}

static void
assert_moving (Track *track, const Thuai6Player *player)
{
  gboolean walks = thuai6_can_act (player) && (player->heading.x != 0 || player->heading.y != 0);
  gboolean pushes = walks && thuai6_distance_squared (player->position, track->position) == 0;

  track->stuck_ms = pushes ? track->stuck_ms + THUAI6_TICK_MS : 0;
  track->position = player->position;
  g_assert_cmpint (track->stuck_ms, <=, MAX_STUCK_MS);

  track->standing_ms = walks ? 0 : track->standing_ms + THUAI6_TICK_MS;
  if (player->activity != THUAI6_IDLE || track->standing_ms >= HIDING_MS
      || thuai6_distance_squared (player->position, track->spot) > thuai6_square (SPOT_RADIUS))
    {
      track->spot = player->position;
      track->wavering_ms = 0;
    }
  track->wavering_ms += walks ? THUAI6_TICK_MS : 0;
  g_assert_cmpint (track->wavering_ms, <=, MAX_WAVERING_MS);
}

/* Plays on with fresh bots, and checks at each tick that nobody is stuck. */
static void
play_until (PbRun *run, const char *bot, guint64 seed, gint64 end_ms)
{
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, pb_bots_find (&thuai6_game, bot, NULL));
  const Thuai6State *state = state_of (run);
  Track tracks[THUAI6_N_SEATS] = { 0 };

  pb_autoplay_begin (autoplay, seed);
  while (state->base.status == PB_STATUS_PLAYING && state->base.time_ms < end_ms)
    {
      pb_autoplay_poll (autoplay, -1, give, run);
      pb_run_advance (run, state->base.time_ms + THUAI6_TICK_MS);
      for (int seat = 0; seat < THUAI6_N_SEATS; seat++)
        assert_moving (&tracks[seat], &state->players[seat]);
    }
}

/* On @map, or if that is NULL on a new generated one each time. The trickers take turns. */
static Tally
play_matches (PbLevel *map, const char *bot, int n_matches)
{
  Tally tally = { .n_matches = g_test_slow () ? N_SOAK_MATCHES : n_matches };

  for (int i = 0; i < tally.n_matches; i++)
    {
      g_autoptr (PbLevel) base = map != NULL ? pb_level_ref (map) : generate (i);
      g_autoptr (PbLevel) level = with_tricker (base, i);
      g_autoptr (PbRun) run = pb_run_new (level, i);
      const Thuai6State *state = state_of (run);

      play_until (run, bot, i, G_MAXINT);
      tally.escaped += thuai6_count_students (state, THUAI6_ESCAPED);
      tally.out += thuai6_count_students (state, THUAI6_OUT);
      tally.lead += thuai6_get_students_score (state) - state->players[THUAI6_TRICKER].score;
    }

  g_test_message ("%s, %d matches: %d escaped, %d out, the students lead by %d", bot,
                  tally.n_matches, tally.escaped, tally.out, tally.lead);
  return tally;
}

static void
assert_competent (PbLevel *map)
{
  Tally students = play_matches (map, "tricker=idle", 3);
  Tally tricker = play_matches (map, "students=idle", 3);
  Tally uneven = play_matches (map, "students=novice,tricker=expert", N_DUELS);

  g_assert_cmpfloat ((double) students.escaped / students.n_matches, >=, 3.5);
  g_assert_cmpfloat ((double) tricker.out / tricker.n_matches, >=, 2.5);
  g_assert_cmpint (play_matches (map, "expert", N_DUELS).lead, >, uneven.lead);
  g_assert_cmpint (play_matches (map, "novice", N_DUELS).out, <, uneven.out);
}

static void
test_official_map (void)
{
  g_autoptr (PbLevel) level = load_official_map ();

  if (level != NULL)
    assert_competent (level);
}

static void
test_generated_maps (void)
{
  assert_competent (NULL);
}

static void
test_idle (void)
{
  g_autoptr (PbLevel) level = test_arena ("1.2.3.4.5 ", "'rules': {'matchMs': 20000}");
  g_autoptr (GArray) inputs = pb_inputs_new ();
  g_autoptr (PbRun) run = pb_run_new (level, 0);
  g_autoptr (PbAutoplay) autoplay = pb_autoplay_new (run, &thuai6_bots[THUAI6_BOT_IDLE]);

  pb_run_set_log (run, (PbRunLog){ .inputs = inputs });
  pb_autoplay_run (autoplay, 1, 0);
  g_assert_cmpint (state_of (run)->base.status, !=, PB_STATUS_PLAYING);
  g_assert_cmpint (state_of (run)->base.time_ms, ==, 20000);
  g_assert_cmpuint (inputs->len, ==, 0);
}

static void
test_forgetting (void)
{
  g_autoptr (PbLevel) level = generate (1);
  g_autoptr (PbRun) run = pb_run_new (level, 1);

  for (int end_ms = 0; state_of (run)->base.status == PB_STATUS_PLAYING; end_ms += 7770)
    play_until (run, "tricker=idle", end_ms, end_ms);
  g_assert_cmpint (thuai6_count_students (state_of (run), THUAI6_ESCAPED), ==, THUAI6_N_STUDENTS);
}

static void
place (PbRun *run, int seat, int x, int y)
{
  pb_run_input (run, seat, (PbInput){ .command = THUAI6_SETUP_PLACE, .a = x, .b = y });
}

static Thuai6State *
conceal (PbRun *run, int seat)
{
  PbState *seen = g_memdup2 (pb_run_get_state (run), pb_run_get_state_size (run));

  pb_game_get_analysis (&thuai6_game)
    ->conceal (seen, pb_level_get_body (pb_run_get_level (run)), seat);
  return (Thuai6State *) seen;
}

static void
test_conceal (void)
{
  static const Thuai6Player nobody;
  g_autoptr (PbLevel) level = test_arena ("1.#.5.2 ..#..F. ..#.... ", NULL);
  g_autoptr (PbRun) run = pb_run_new (level, 1);
  g_autofree Thuai6State *hidden = NULL;
  g_autofree Thuai6State *exposed = NULL;
  g_autofree Thuai6State *tricker = NULL;

  pb_run_input (run, THUAI6_TRICKER,
                (PbInput){ .command = THUAI6_SETUP_GIVE, .a = THUAI6_PROP_HP });
  pb_run_input (run, THUAI6_TRICKER, (PbInput){ .command = THUAI6_COMMAND_DROP });
  pb_run_input (run, THUAI6_TRICKER, (PbInput){ .command = THUAI6_COMMAND_ATTACK });

  hidden = conceal (run, 0);
  g_assert_cmpuint (hidden->unseen_seats, ==, 1U << THUAI6_TRICKER);
  g_assert_cmpmem (&hidden->players[THUAI6_TRICKER], sizeof nobody, &nobody, sizeof nobody);
  g_assert_cmpint (hidden->heard[THUAI6_BGM_TRICKER_NEAR], ==, 3750);
  g_assert_cmpint (hidden->n_bullets + hidden->n_loose_props, ==, 0);
  g_assert_cmpint (hidden->bullets[0].damage + hidden->loose_props[0].prop, ==, 0);
  g_assert_cmpint (hidden->objects[0].props[0] + hidden->objects[0].props[1], ==, 0);
  g_assert_cmpuint (hidden->rng.state, ==, 0);

  exposed = conceal (run, 1);
  g_assert_cmpuint (exposed->unseen_seats, ==, 0);
  g_assert_cmpint (exposed->n_bullets + exposed->n_loose_props, ==, 2);

  tricker = conceal (run, THUAI6_TRICKER);
  g_assert_cmpuint (tricker->unseen_seats & 3, ==, 1);
}

static void
test_hidden_exit (void)
{
  g_autoptr (PbLevel) level = test_arena ("1.......A ......... 888...... ", NULL);
  g_autoptr (PbRun) run = pb_run_new (level, 1);
  g_autofree Thuai6State *state = NULL;

  pb_run_input (run, 0, (PbInput){ .command = THUAI6_SETUP_GENERATORS, .a = 3 });
  state = g_memdup2 (pb_run_get_state (run), pb_run_get_state_size (run));
  for (int seat = 1; seat < THUAI6_N_STUDENTS; seat++)
    state->players[seat].activity = THUAI6_ESCAPED;
  pb_run_set_state (run, &state->base);

  play_until (run, "tricker=idle", 1, 15000);
  g_assert_cmpint (state_of (run)->players[0].activity, ==, THUAI6_ESCAPED);
}

static void
test_waking (void)
{
  g_autoptr (PbLevel) level = test_arena ("2...B...3 ....#.... ", NULL);
  g_autoptr (PbRun) run = pb_run_new (level, 1);

  pb_run_input (run, 2, (PbInput){ .command = THUAI6_SETUP_HP });
  play_until (run, "tricker=idle", 1, 10000);
  g_assert_true (thuai6_can_act (&state_of (run)->players[2]));
  play_until (run, "tricker=idle", 1, 40000);
  g_assert_cmpint (state_of (run)->players[2].hp, >, thuai6_traits[THUAI6_STRAIGHT_A].max_hp / 2);
}

/* The short way to the generator is one cell wide, and locked. */
static void
test_door (void)
{
  g_autoptr (PbLevel) level = test_arena ("1.C...8# #######. ", NULL);
  g_autoptr (PbRun) run = pb_run_new (level, 1);

  pb_run_input (run, 0, (PbInput){ .command = THUAI6_SETUP_GIVE, .a = THUAI6_PROP_KEY3 });
  place (run, 0, 500, 1500);
  pb_run_input (run, 0, (PbInput){ .command = THUAI6_COMMAND_LOCK_DOOR });
  pb_run_advance (run, 3000);
  g_assert_true (state_of (run)->objects[0].done);

  play_until (run, "tricker=idle", 1, 12000);
  g_assert_cmpint (state_of (run)->players[0].activity, ==, THUAI6_STUDYING);
}

static GBytes *
fingerprint (const char *drawing, gboolean is_turned)
{
  g_autoptr (PbLevel) level = test_arena (drawing, NULL);
  const Thuai6Level *body = pb_level_get_body (level);
  Thuai6Level turned = *body;
  GByteArray *bytes = g_byte_array_new ();

  turned.grid = thuai6_map_as_grid (&turned.map);
  for (int row = 0; row < THUAI6_SIDE; row++)
    for (int col = 0; col < THUAI6_SIDE; col++)
      turned.map.codes[col][THUAI6_SIDE - 1 - row] = body->map.codes[row][col];
  pb_game_get_analysis (&thuai6_game)->fingerprint (is_turned ? &turned : body, bytes);
  return g_byte_array_free_to_bytes (bytes);
}

static void
test_fingerprint (void)
{
  g_autoptr (GBytes) plain = fingerprint ("1#8 ", FALSE);
  g_autoptr (GBytes) turned = fingerprint ("1#8 ", TRUE);
  g_autoptr (GBytes) other = fingerprint ("18# ", FALSE);

  g_assert_true (g_bytes_equal (plain, turned));
  g_assert_false (g_bytes_equal (plain, other));
}

static void
test_compare (void)
{
  g_autoptr (PbLevel) before = test_arena ("1#8 ", NULL);
  g_autoptr (PbLevel) after = test_arena ("1#7 ", NULL);
  g_autoptr (GArray) cells = pb_cells_new ();
  g_autoptr (JsonNode) json = NULL;

  pb_game_get_analysis (&thuai6_game)
    ->compare (pb_level_get_body (before), pb_level_get_body (after), cells);
  json = pb_json_cells (cells);
  test_assert_json (json, "", "[[2, 0]]");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/thuai6-bots/conceal", test_conceal);
  g_test_add_func ("/thuai6-bots/idle", test_idle);
  g_test_add_func ("/thuai6-bots/hidden-exit", test_hidden_exit);
  g_test_add_func ("/thuai6-bots/waking", test_waking);
  g_test_add_func ("/thuai6-bots/door", test_door);
  g_test_add_func ("/thuai6-bots/forgetting", test_forgetting);
  g_test_add_func ("/thuai6-bots/competent/official-map", test_official_map);
  g_test_add_func ("/thuai6-bots/competent/generated-maps", test_generated_maps);
  g_test_add_func ("/thuai6-bots/fingerprint", test_fingerprint);
  g_test_add_func ("/thuai6-bots/compare", test_compare);
  return g_test_run ();
}
