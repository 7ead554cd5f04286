/* Opening 1,000 levels through an adapter, against opening the same levels as a pack. */

#include "pb-adapters.h"
#include "pb-export.h"
#include "pb-file.h"
#include "pb-rng.h"
#include "support.h"

#include <glib/gstdio.h>
#include <time.h>

#define N_LEVELS 1000
#define N_ROUNDS 5
#define SIDE 9
#define ARROW_SIDE 16
#define MAX_RATIO 2.0

/* The adapters that are not shipped. */
static const char plain_adapter[] =
  "return { id = 'plain', game = 'match3',\n"
  "  recognise = function (file) return file.json ~= nil and file.json.lilies ~= nil end,\n"
  "  read = function (file) return { { source = file.json,\n"
  "    data = { board = file.json.lilies, moves = file.json.turns } } } end,\n"
  "  write = function (level) return { lilies = level.data.board, turns = level.data.moves } end }";
static const char listed_adapter[] =
  "local pb = playbench\n"
  "return pb.format { id = 'listed', game = 'match3', levels = 'levels', signs = { 'grid' },\n"
  "  pb.grid { at = 'grid', shape = 'rows', codes = { { 0, board = '.' }, { 1, board = '?' } } },\n"
  "  pb.value { 'moves', at = 'moves' } }";
static const char arrows_adapter[] =
  "local pb = playbench\n"
  "return pb.format { id = 'arrows', game = 'path', signs = { 'snakes' },\n"
  "  pb.arrows { at = 'snakes', cols = 'w', rows = 'h', points = 'cells', like = { cells = { { x = "
  "0, y = 0 } } } } }";

static PbLevel *
make_board (PbRng *rng)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  for (int row = 0; row < SIDE; row++)
    {
      g_string_append (rows, row > 0 ? ", '" : "'");
      for (int col = 0; col < SIDE; col++)
        g_string_append_c (rows, pb_rng_below (rng, 10) == 0 ? '.' : '?');
      g_string_append_c (rows, '\'');
    }
  return test_level (pb_games_find (pb_games, "match3"),
                     "{'board': [%s], 'moves': %d, 'goals': [{'type': 'score', 'count': 900}]}",
                     rows->str, 10 + (int) pb_rng_below (rng, 20));
}

/* Two bent paths in every two rows. */
static PbLevel *
make_arrows (PbRng *rng)
{
  g_autoptr (GString) paths = g_string_new (NULL);

  for (int i = 0; i < ARROW_SIDE; i++)
    {
      int x = i % 2 * ARROW_SIDE / 2 + (int) pb_rng_below (rng, 4);
      int y = i / 2 * 2;

      g_string_append_printf (paths, "%s{'points': [[%d, %d], [%d, %d], [%d, %d], [%d, %d]]}",
                              i > 0 ? ", " : "", x, y, x + 1, y, x + 1, y + 1, x + 2, y + 1);
    }
  return test_level (pb_games_find (pb_games, "path"), "{'cols': %d, 'rows': %d, 'paths': [%s]}",
                     ARROW_SIDE, ARROW_SIDE, paths->str);
}

static PbPack *
make_pack (const PbGame *game)
{
  g_autoptr (PbPack) empty = pb_pack_new (game);
  g_autoptr (GPtrArray) levels = pb_levels_new ();
  PbRng rng = { 1 };

  for (guint i = 0; i < N_LEVELS; i++)
    g_ptr_array_add (levels,
                     g_str_equal (game->id, "match3") ? make_board (&rng) : make_arrows (&rng));
  return pb_pack_with_levels (empty, levels);
}

static void
export_to (PbPack *pack, const PbFormat *format, const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PbExport) export = pb_export_new (pack, format, NULL, NULL, &error);

  g_assert_no_error (error);
  pb_export_write (export, &(PbOutput){ .path = path }, NULL, NULL, &error);
  g_assert_no_error (error);
}

/* Lowers @least_s to the CPU time that opening @path takes. */
static void
time_opening (const char *path, double *least_s)
{
  clock_t start = clock ();
  g_autoptr (PbPack) pack = test_load_pack (path, NULL);
  double took_s = (double) (clock () - start) / CLOCKS_PER_SEC;

  *least_s = MIN (*least_s, took_s);
  g_assert_cmpuint (pb_pack_get_length (pack), ==, N_LEVELS);
}

static void
measure (const PbFormat *format)
{
  g_autofree char *files = test_temp_path ("files");
  g_autofree char *record = g_build_filename (files, ".playbench-export", NULL);
  g_autofree char *saved = test_temp_path ("saved.json");
  g_autofree char *bare = test_temp_path ("bare.json");
  g_autoptr (PbPack) made = make_pack (format->game);
  g_autoptr (PbPack) opened = NULL;
  double through_adapter = G_MAXDOUBLE;
  double as_pack = G_MAXDOUBLE;
  double as_bare_pack = G_MAXDOUBLE;

  /* A game's own files come without the record of an export. */
  export_to (made, format, files);
  g_remove (record);
  opened = test_load_pack (files, NULL);
  test_save_pack (opened, saved);
  export_to (opened, &pb_pack_format, bare);

  /* In turns, so that a slow spell of the machine meets all three. */
  for (int round = 0; round < N_ROUNDS; round++)
    {
      time_opening (files, &through_adapter);
      time_opening (saved, &as_pack);
      time_opening (bare, &as_bare_pack);
    }
  g_print (
    "%-14s %4.0f ms: %.2f times the saved pack (at most %.0f), %.2f times its export as a pack\n",
    format->id, 1000 * through_adapter, through_adapter / as_pack, MAX_RATIO,
    through_adapter / as_bare_pack);
  if (through_adapter > MAX_RATIO * as_pack)
    g_test_fail ();
}

static void
bench_shipped (gconstpointer id)
{
  measure (pb_export_find_format (pb_games_find (pb_games, "match3"), id, NULL));
}

static void
bench_chosen (gconstpointer text)
{
  g_autofree char *path = test_write_file ("adapter.lua", text);
  g_autoptr (GError) error = NULL;
  const PbFormat *format = pb_adapters_choose (path, &error);

  g_assert_no_error (error);
  measure (format);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  pb_adapters_init (pb_games);
  g_test_add_data_func ("/cookie-crunch", "cookie-crunch", bench_shipped);
  g_test_add_data_func ("/match3-kit", "match3-kit", bench_shipped);
  g_test_add_data_func ("/plain", plain_adapter, bench_chosen);
  g_test_add_data_func ("/listed", listed_adapter, bench_chosen);
  g_test_add_data_func ("/arrows", arrows_adapter, bench_chosen);
  return g_test_run ();
}
