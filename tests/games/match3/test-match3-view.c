/* Match-3's pictures, HUD and pointer. */

#include "match3-art.h"
#include "match3-palette.h"
#include "match3-ways.h"
#include "support.h"

#define VIEW pb_game_get_view (&match3_game)
#define CELL_PX 16
#define SIDE_PX (8 * CELL_PX)

/* Swapping r3c3 and r3c4 matches row 3 up to there. That breaks the lock and the crate, clears the
 * jelly, and takes the tile from under the acorn. */
#define GARDEN                                                                                     \
  "{'board': ['G.TV#', 'T1AGT', 'RRGRV', 'VG.TG'], 'jelly': ['.....', '.....', '.2...', '.....']," \
  " 'locks': ['.....', '.....', 'L....', '.....'], 'queues': ['', 'BP', 'PB'],"                    \
  " 'refill': 'random', 'stars': [20, 500], 'goals': [{'type': 'jelly'}, {'type': 'crates'},"      \
  " {'type': 'drop'}, {'tile': 'R', 'count': 2}]}"
#define GARDEN_SWAP ((Match3Swap){ { 2, 2 }, { 3, 2 } })

/* Swapping r4c3 and r4c4 clears the first three cells of row 4, of which the first two lie under
 * stones. A portal feeds the first, and the tile with the fuse is the next to pass it. */
#define WALL(members)                                                                              \
  "{'board': ['GTVB', 'TVGT', 'XXBV', 'RRTR'], 'gravity': 'slide', 'refill': 'random',"            \
  " 'colors': 'P', 'queues': ['BG', 'T', 'GTV'], 'portals': [{'from': 'r2c1', 'to': 'r4c1'}],"     \
  " 'fuses': [{'cell': 'r2c1', 'moves': 3}, {'cell': 'r1c4', 'moves': 7}], " members "}"
#define WALL_SWAP ((Match3Swap){ { 2, 3 }, { 3, 3 } })

static cairo_t *
begin_picture (void)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, SIDE_PX,
                                                                    SIDE_PX);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, CELL_PX, CELL_PX);
  cairo_translate (cr, 1, 2);
  return cr;
}

/* Takes @cr. */
static GBytes *
end_picture (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_get_target (cr);
  GBytes *pixels;

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);
  pixels = g_bytes_new (cairo_image_surface_get_data (surface),
                        (gsize) cairo_image_surface_get_stride (surface)
                          * cairo_image_surface_get_height (surface));
  cairo_destroy (cr);
  return pixels;
}

static GBytes *
draw_moment (const PbLevel *level, PbMoment moment)
{
  cairo_t *cr = begin_picture ();

  VIEW->draw_state (cr, &(PbScene){ level, pb_theme_get (FALSE), PB_PURPOSE_PLAY, CELL_PX },
                    &moment);
  return end_picture (cr);
}

static GBytes *
draw_level (const PbLevel *level, PbPurpose purpose, gboolean dark, guint overlays)
{
  cairo_t *cr = begin_picture ();

  VIEW->draw_level (cr, &(PbScene){ level, pb_theme_get (dark), purpose, CELL_PX, overlays });
  return end_picture (cr);
}

static GHashTable *
pictures_new (void)
{
  return g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
}

/* How many bytes differ by more than antialiasing explains. */
static int
count_differences (GBytes *a, GBytes *b)
{
  const guint8 *ours = g_bytes_get_data (a, NULL);
  const guint8 *theirs = g_bytes_get_data (b, NULL);
  int count = 0;

  for (gsize i = 0; i < g_bytes_get_size (a); i++)
    count += ABS (ours[i] - theirs[i]) > 40;
  return count;
}

static void
test_every_entry_looks_different (void)
{
  g_autoptr (PbLevel) blank = pb_level_new_default (&match3_game);
  g_autoptr (GHashTable) seen = pictures_new ();

  for (int entry = 0; entry < MATCH3_N_ENTRIES; entry++)
    {
      Match3Level *body = pb_level_dup_body (blank);
      g_autoptr (PbLevel) level = NULL;
      cairo_t *cr = begin_picture ();

      g_assert_true (VIEW->draw_icon (cr, pb_theme_get (FALSE), match3_entries[entry].value));
      g_assert_true (g_hash_table_add (seen, end_picture (cr)));

      match3_level_set_stack (body, (PbCell){ 1, 1 }, match3_entry_to_stack (entry));
      if (entry == MATCH3_ENTRY_PORTAL)
        pb_grid_set (&body->grid, MATCH3_LAYER_PORTAL_TO, (PbCell){ 3, 1 }, 1);
      level = pb_level_with_body (blank, body);
      for (gboolean dark = FALSE; dark <= TRUE; dark++)
        g_assert_true (g_hash_table_add (seen, draw_level (level, PB_PURPOSE_THUMBNAIL, dark, 0)));
    }
}

static void
step (Match3State *state, const PbLevel *level)
{
  state->base.time_ms = match3_next_step (&state->base, pb_level_get_body (level));
  match3_step (&state->base, pb_level_get_body (level), NULL);
}

static Match3State
begin_clear (const PbLevel *level, Match3Swap swap)
{
  Match3State state = { 0 };

  match3_start (&state.base, pb_level_get_body (level), 1);
  match3_input (&state.base, pb_level_get_body (level), 0, match3_input_swap (swap), NULL);
  step (&state, level);
  g_assert_cmpint (state.stage, ==, MATCH3_CLEARING);
  return state;
}

/* Each frame is new, and the last is the board that the rules leave. */
static void
assert_clear_is_animated (const PbLevel *level, Match3Swap swap)
{
  Match3State state = begin_clear (level, swap);
  g_autoptr (GHashTable) seen = pictures_new ();
  g_autoptr (GBytes) last = NULL;
  g_autoptr (GBytes) next = NULL;

  for (int ms = 0; ms < MATCH3_CLEAR_MS; ms += 50)
    g_assert_true (
      g_hash_table_add (seen, draw_moment (level, (PbMoment){ &state.base, MATCH3_SWAP_MS + ms })));
  last = draw_moment (level, (PbMoment){ &state.base, MATCH3_SWAP_MS + state.stage_ms });

  state.vine_is_due = FALSE;
  state.moves_left = 0;
  step (&state, level);
  state.stage = MATCH3_SETTLED;
  next = draw_moment (
    level, (PbMoment){ &state.base, .events = &(PbEvent){ 0, MATCH3_EVENT_ACORN_DROPPED, { 2, 2 } },
                       .n_events = state.n_dropped });
  g_assert_cmpint (count_differences (last, next), ==, 0);
}

static void
test_fall (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, GARDEN);

  assert_clear_is_animated (level, GARDEN_SWAP);
}

static void
assert_first_hop (const Match3Ways *ways, PbCell start, Match3HopKind kind, PbCell to)
{
  int n_found = 0;

  for (guint i = 0; i < ways->ways->len; i++)
    {
      const Match3Way *way = ways->ways->pdata[i];

      if (!way->enters && pb_cell_equal (way->start, start))
        {
          g_assert_cmpint (match3_way_find_hop (way, 0)->kind, ==, kind);
          g_assert_true (pb_cell_equal (match3_way_find_hop (way, 0)->to, to));
          n_found++;
        }
    }
  g_assert_cmpint (n_found, ==, 1);
}

static void
test_slides_and_portals (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, WALL ("'moves': 5"));
  Match3State state = begin_clear (level, WALL_SWAP);
  g_autoptr (Match3Ways) ways = match3_ways_new (&state, pb_level_get_body (level));

  assert_first_hop (ways, (PbCell){ 0, 1 }, MATCH3_HOP_PORTAL, (PbCell){ 0, 3 });
  assert_first_hop (ways, (PbCell){ 2, 2 }, MATCH3_HOP_FALL, (PbCell){ 2, 3 });
  /* The tile behind that one falls to r3c3, and slides on from there. */
  for (guint i = 0; i < ways->ways->len; i++)
    {
      const Match3Way *way = ways->ways->pdata[i];
      const Match3Hop *last = match3_way_find_hop (way, ways->n_beats);

      g_assert_cmpint (last != NULL && last->kind == MATCH3_HOP_SLIDE, ==,
                       pb_cell_equal (way->start, (PbCell){ 2, 1 }));
    }
  assert_clear_is_animated (level, WALL_SWAP);
}

static void
test_blasts (void)
{
  static const char *const pairs[] = { "-|", "-*", "**", "@.", "@-", "@*", "@@" };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autoptr (PbLevel) level = test_level (
        &match3_game,
        "{'board': ['.G3T.', 'VRT.G', 'T.#RT', 'GTVGR'], 'refill': 'random',"
        " 'placed': ['.....', '.%s..', '.....', '.....']}",
        pairs[i]);

      assert_clear_is_animated (level, (Match3Swap){ { 1, 1 }, { 2, 1 } });
    }
}

static void
test_birth (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['GTRV', 'RRGR', 'TGVT'], 'refill': 'random', 'specials': true}");

  assert_clear_is_animated (level, (Match3Swap){ { 2, 0 }, { 2, 1 } });
}

static void
test_effects_come_and_go (void)
{
  static const Match3EventType types[] = { MATCH3_EVENT_ACORN_DROPPED, MATCH3_EVENT_VINE_GROWN,
                                           MATCH3_EVENT_SHUFFLE,       MATCH3_EVENT_ACORN_ENTERED,
                                           MATCH3_EVENT_FUSE_CLEARED,  MATCH3_EVENT_FUSE_BURNT,
                                           MATCH3_EVENT_MOVE_BONUS };
  g_autoptr (PbLevel) level = test_level (&match3_game, GARDEN);
  g_autoptr (PbRun) run = pb_run_new (level, 1);
  const PbState *state = pb_run_get_state (run);
  g_autoptr (GBytes) plain = draw_moment (level, (PbMoment){ state });

  for (guint i = 0; i < G_N_ELEMENTS (types); i++)
    {
      PbEvent event = { 0, types[i], { 4, 0 } };
      g_autoptr (GBytes) early = draw_moment (level, (PbMoment){ state, 100, 0, &event, 1 });
      g_autoptr (GBytes) late = draw_moment (level,
                                             (PbMoment){ state, PB_EFFECT_MS, 0, &event, 1 });

      g_assert_cmpint (count_differences (early, plain), >, 0);
      g_assert_cmpint (count_differences (late, plain), ==, 0);
    }
}

static void
test_swap_marks (void)
{
  static const struct
  {
    const char *members;
    gboolean is_marked;
  } cases[] = {
    { "'board': ['RRGR', '....', '....']", TRUE },
    { "'board': ['RRGR', '....', '....'], 'locks': ['...L', '....', '....']", FALSE },
    { "'board': ['RRAR', '....', '....']", TRUE },
    { "'board': ['RR1R', '....', '....']", FALSE },
    { "'board': ['RTGV', '....', '....'], 'placed': ['@...', '....', '....']", TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (PbLevel) level = test_level (&match3_game, "{%s}", cases[i].members);
      g_autoptr (GBytes) bare = draw_level (level, PB_PURPOSE_EDIT, FALSE, 0);
      g_autoptr (GBytes) marked = draw_level (level, PB_PURPOSE_EDIT, FALSE, 1);

      g_assert_cmpint (!g_bytes_equal (bare, marked), ==, cases[i].is_marked);
    }
}

static void
test_hud (void)
{
  static const char *const expected[] = { "19", "1 left", "1 left", "1/1 ✓", "2/2 ✓", "20", "1/2" };
  g_autoptr (PbLevel) level = test_level (&match3_game, GARDEN);
  Match3State state = begin_clear (level, GARDEN_SWAP);
  g_autoptr (cairo_t) cr = begin_picture ();
  PbHud hud = { 0 };

  state.vine_is_due = FALSE;
  step (&state, level);
  VIEW->fill_hud (&state.base, pb_level_get_body (level), 0, &hud);
  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_assert_cmpstr (hud.items[i].text, ==, expected[i]);
      g_assert_true (
        pb_view_draw_icon (VIEW, cr, pb_theme_get (TRUE), hud.items[i].icon, (PbPoint){ 0, 0 }, 1));
    }
  g_assert_cmpint (hud.items[6].n_pips, ==, 2);
  g_assert_cmpint (hud.items[6].n_full, ==, 1);
}

static void
test_hud_of_vines (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, "{'board': ['GTT#', 'TGRR', 'RRVR'], 'goals': [{'type': 'crates'}]}");
  g_autoptr (PbRun) run = pb_run_new (level, 1);
  PbHud hud = { 0 };

  VIEW->fill_hud (pb_run_get_state (run), pb_level_get_body (level), 0, &hud);
  g_assert_cmpstr (hud.items[1].icon, ==, "#");
}

static void
assert_hud_item (const Match3State *state,
                 const PbLevel *level,
                 const char *label,
                 const char *text,
                 PbTone tone)
{
  PbHud hud = { 0 };
  int index = 0;

  VIEW->fill_hud (&state->base, pb_level_get_body (level), 0, &hud);
  while (index < hud.length && !g_str_equal (hud.items[index].label, label))
    index++;
  g_assert_cmpint (index, <, hud.length);
  g_assert_cmpstr (hud.items[index].text, ==, text);
  g_assert_cmpint (hud.items[index].tone, ==, tone);
}

static void
test_hud_of_clock_fuses_and_supply (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game,
                                          WALL ("'timeLimit': 75, 'acornSupply': {'count': 4}"));
  Match3State state = { 0 };

  match3_start (&state.base, pb_level_get_body (level), 1);
  assert_hud_item (&state, level, "Time left", "1:15", PB_TONE_NONE);
  assert_hud_item (&state, level, "Shortest fuse", "3 moves", PB_TONE_NONE);
  assert_hud_item (&state, level, "Acorns to come", "4", PB_TONE_NONE);

  state.base.time_ms = 65500;
  match3_layers_shorten_fuses (&state.layers);
  assert_hud_item (&state, level, "Time left", "0:10", PB_TONE_BAD);
  assert_hud_item (&state, level, "Shortest fuse", "2 moves", PB_TONE_BAD);
}

static void
test_hud_of_move_bonus (void)
{
  g_autoptr (PbLevel) level = test_level (
    &match3_game, WALL ("'moves': 5, 'moveBonus': 300, 'goals': [{'count': 3}]"));
  Match3State state = { 0 };

  match3_start (&state.base, pb_level_get_body (level), 1);
  match3_play_move (&state, pb_level_get_body (level), WALL_SWAP);
  assert_hud_item (&state, level, "Move bonus", "+1200", PB_TONE_GOOD);
}

static void
test_describe_fuses_and_portals (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, WALL ("'moves': 5"));
  g_autofree char *entrance = VIEW->describe_cell (pb_level_get_body (level), (PbCell){ 0, 1 });
  g_autofree char *way_out = VIEW->describe_cell (pb_level_get_body (level), (PbCell){ 0, 3 });
  Match3PortalName last_short = match3_name_portal (25);
  Match3PortalName first_long = match3_name_portal (26);

  g_assert_cmpstr (entrance, ==, "Teal wave · Fuse, 3 moves · Entrance of portal A, to r4c1");
  g_assert_cmpstr (way_out, ==, "Red leaf · Exit of portal A, from r2c1");
  g_assert_cmpstr (last_short.text, ==, "Z");
  g_assert_cmpstr (first_long.text, ==, "AA");
}

static void
test_pointer (void)
{
  static const struct
  {
    PbCell from;
    PbCell to;
    gboolean swaps;
  } cases[] = {
    { { 2, 2 }, { 3, 2 }, TRUE },  { { 2, 1 }, { 3, 1 }, TRUE },  { { 0, 2 }, { 1, 2 }, FALSE },
    { { 1, 2 }, { 0, 2 }, FALSE }, { { 1, 2 }, { 1, 1 }, FALSE }, { { 0, 0 }, { 1, 0 }, FALSE },
    { { 4, 0 }, { 3, 0 }, FALSE },
  };
  g_autoptr (PbLevel) level = test_level (&match3_game, GARDEN);
  g_autoptr (PbRun) run = pb_run_new (level, 1);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    for (PbPointerPhase phase = PB_POINTER_PRESS; phase <= PB_POINTER_DRAG; phase++)
      {
        PbPointerGrab grab = { 0 };
        PbInput input;

        VIEW->point (&grab, pb_run_get_state (run), pb_level_get_body (level), PB_POINTER_PRESS,
                     pb_cell_centre (cases[i].from), &input);
        g_assert_cmpint (VIEW->point (&grab, pb_run_get_state (run), pb_level_get_body (level),
                                      phase, pb_cell_centre (cases[i].to), &input),
                         ==, cases[i].swaps);
      }
}

static void
test_describe_cell (void)
{
  g_autoptr (PbLevel) level = test_level (&match3_game, GARDEN);
  g_autofree char *jellied = VIEW->describe_cell (pb_level_get_body (level), (PbCell){ 1, 2 });
  g_autofree char *crate = VIEW->describe_cell (pb_level_get_body (level), (PbCell){ 1, 1 });

  g_assert_cmpstr (jellied, ==, "Red leaf · Double jelly");
  g_assert_cmpstr (crate, ==, "Crate, 1 hit");
}

static int
count_covered_pixels (Match3Cell cell)
{
  cairo_t *cr = begin_picture ();
  g_autoptr (GBytes) bytes = NULL;
  const guint32 *pixels;
  int count = 0;

  match3_art_draw_stack (cr, (Match3Stack){ MATCH3_EMPTY, cell }, (PbPoint){ 2.5, 2.5 }, 1);
  bytes = end_picture (cr);
  pixels = g_bytes_get_data (bytes, NULL);
  for (int i = 0; i < SIDE_PX * SIDE_PX; i++)
    count += pixels[i] >> 24 > 127;
  return count;
}

/* At least a third of the cell stays free. */
static void
test_jelly_shows_under_a_crate (void)
{
  int room = CELL_PX * CELL_PX * 2 / 3;

  g_assert_cmpint (count_covered_pixels ((Match3Cell){ .thing = MATCH3_CRATE_1 }), >, room);
  g_assert_cmpint (count_covered_pixels ((Match3Cell){ .thing = MATCH3_CRATE_1, .jelly = 1 }), <,
                   room);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match3-view/every-entry-looks-different", test_every_entry_looks_different);
  g_test_add_func ("/match3-view/fall", test_fall);
  g_test_add_func ("/match3-view/blasts", test_blasts);
  g_test_add_func ("/match3-view/birth", test_birth);
  g_test_add_func ("/match3-view/effects-come-and-go", test_effects_come_and_go);
  g_test_add_func ("/match3-view/swap-marks", test_swap_marks);
  g_test_add_func ("/match3-view/hud", test_hud);
  g_test_add_func ("/match3-view/hud-of-vines", test_hud_of_vines);
  g_test_add_func ("/match3-view/pointer", test_pointer);
  g_test_add_func ("/match3-view/describe-cell", test_describe_cell);
  g_test_add_func ("/match3-view/jelly-shows-under-a-crate", test_jelly_shows_under_a_crate);
  g_test_add_func ("/match3-view/slides-and-portals", test_slides_and_portals);
  g_test_add_func ("/match3-view/hud-of-clock-fuses-and-supply",
                   test_hud_of_clock_fuses_and_supply);
  g_test_add_func ("/match3-view/hud-of-move-bonus", test_hud_of_move_bonus);
  g_test_add_func ("/match3-view/describe-fuses-and-portals", test_describe_fuses_and_portals);
  return g_test_run ();
}
