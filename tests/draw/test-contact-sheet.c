/* Contact sheets, read back with Cairo and with poppler-utils. */

#include "pb-caption.h"
#include "pb-contact-sheet.h"
#include "pb-error.h"
#include "pb-progress.h"
#include "support.h"

#include <string.h>

#define RED_ARROW "'paths': [{'points': [[0, 0], [3, 0]], 'color': '#ff0000'}]"

static PbPack *
repeat_level (guint n_levels)
{
  g_autoptr (GString) json = g_string_new ("{'game': 'path', 'levels': [");

  for (guint i = 0; i < n_levels; i++)
    g_string_append_printf (json, "%s{'name': 'Stage%u', 'data': {" RED_ARROW "}}",
                            i > 0 ? "," : "", i + 1);
  return test_pack (g_string_append (json, "]}")->str, NULL);
}

static GBytes *
render_sheet (const PbPack *pack, const PbFormat *format, GError **error)
{
  return pb_contact_sheet_render (pb_game_get_view (pb_pack_get_game (pack)), pack, format, error);
}

/* Returns the path. */
static char *
write_sheet (const PbPack *pack, const PbFormat *format)
{
  g_autoptr (GBytes) bytes = render_sheet (pack, format, NULL);
  char *path = test_temp_path ("sheet");

  g_assert_true (g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                                      (gssize) g_bytes_get_size (bytes), NULL));
  return path;
}

static gboolean
has_poppler (void)
{
  g_autofree char *program = g_find_program_in_path ("pdftotext");

  if (program == NULL)
    g_test_skip ("poppler-utils is not installed");
  return program != NULL;
}

static char *
run_poppler (const char *const *argv)
{
  g_autoptr (GError) error = NULL;
  char *output = NULL;
  int status;

  g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output, NULL, &status,
                &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  return output;
}

/* A form feed ends each page. */
static char *
read_pdf_text (const PbPack *pack)
{
  g_autofree char *path = write_sheet (pack, &pb_contact_sheet_pdf);

  return run_poppler ((const char *[]){ "pdftotext", "-raw", "-enc", "UTF-8", path, "-", NULL });
}

static void
test_facts (void)
{
  g_autoptr (PbPack) pack = test_pack (
    "{'game': 'path', 'levels': ["
    "{'targetWinRate': [0.4, 0.6], 'data': {'cols': 5, 'rows': 7, 'levelTime': 12.5, " RED_ARROW
    "}},"
    "{'targets': {'timeToWinMs': [20000, 30000]}, 'data': {'lives': 1}}]}",
    NULL);
  g_autoptr (PbPack) alike = repeat_level (2);
  g_autoptr (GPtrArray) keys = pb_pack_list_telling_keys (pack);
  g_autoptr (GPtrArray) no_keys = pb_pack_list_telling_keys (alike);
  const char *const expected[][2] = {
    { "5 × 7 · Target 40–60%", "Time limit: 12.5 s · Lives: 3" },
    { "8 × 10 · Time to win target 20–30 s · 1 error", "Lives: 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (expected); i++)
    {
      g_autofree char *summary = pb_level_dup_summary (pb_pack_get_level (pack, i));
      g_autofree char *numbers = pb_level_dup_numbers (pb_pack_get_level (pack, i), keys);

      g_assert_cmpstr (summary, ==, expected[i][0]);
      g_assert_cmpstr (numbers, ==, expected[i][1]);
    }
  g_assert_cmpuint (no_keys->len, ==, 0);
}

static void
test_timed_among_untimed (void)
{
  static const char *const bonuses[] = { "0", "50" };

  for (guint i = 0; i < G_N_ELEMENTS (bonuses); i++)
    {
      g_autofree char *json = g_strdup_printf (
        "{'game': 'match3', 'version': 2, 'levels': ["
        "{'data': {'board': ['RTG', 'TGR', 'RTG'], 'timeLimit': 60}},"
        "{'data': {'board': ['RTG', 'TGR', 'RTG'], 'moves': 9, 'moveBonus': %s}}]}",
        bonuses[i]);
      g_autoptr (PbPack) pack = test_pack (json, NULL);
      g_autoptr (GPtrArray) keys = pb_pack_list_telling_keys (pack);
      g_autofree char *numbers = pb_level_dup_numbers (pb_pack_get_level (pack, 0), keys);

      g_assert_cmpstr (numbers, ==, "Time limit: 60 s");
    }
}

static void
test_pages (void)
{
  g_autoptr (PbPack) pack = repeat_level (25);
  g_autofree char *text = NULL;
  g_auto (GStrv) pages = NULL;

  if (!has_poppler ())
    return;

  text = read_pdf_text (pack);
  pages = g_strsplit (text, "\f", -1);
  g_assert_cmpuint (g_strv_length (pages) - 1, ==, 3);
  test_assert_contains (pages[2], "Page 3 of 3");
  for (guint i = 0; i < 25; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u. Stage%u", i + 1, i + 1);

      test_assert_contains (pages[i / 12], name);
    }
}

static void
test_names_stay_text (void)
{
  g_autoptr (PbPack) pack = test_pack (
    "{'game': 'path', 'name': '<i>A&B', 'levels': [{'name': '<b>%s</b>&amp;', 'data': {}}]}", NULL);
  g_autofree char *text = NULL;

  if (!has_poppler ())
    return;

  text = read_pdf_text (pack);
  test_assert_contains (text, "<i>A&B");
  test_assert_contains (text, "<b>%s</b>&amp;");
}

static void
test_every_game_is_vectors (void)
{
  if (!has_poppler ())
    return;

  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    {
      g_autoptr (PbLevel) level = pb_level_new_default (*game);
      g_autoptr (PbPack) empty = pb_pack_new (*game);
      g_autoptr (PbPack) pack = pb_pack_splice (empty, 0, 0, &level, 1);
      g_autofree char *path = write_sheet (pack, &pb_contact_sheet_pdf);
      g_autofree char *images = run_poppler ((const char *[]){ "pdfimages", "-list", path, NULL });

      g_assert_null (strstr (images, " image "));
    }
}

static guint
count_red_pixels (guint n_levels)
{
  g_autoptr (PbPack) pack = repeat_level (n_levels);
  g_autofree char *path = write_sheet (pack, &pb_contact_sheet_png);
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create_from_png (path);
  const guint32 *pixels = (gpointer) cairo_image_surface_get_data (picture);
  guint count = 0;

  g_assert_cmpint (cairo_surface_status (picture), ==, CAIRO_STATUS_SUCCESS);
  for (int i = 0;
       i < cairo_image_surface_get_width (picture) * cairo_image_surface_get_height (picture); i++)
    count += (pixels[i] & PB_WHITE) == 0xff0000;
  return count;
}

static void
test_png_shows_every_level (void)
{
  guint64 one = count_red_pixels (1);

  g_assert_cmpuint (one, >, 100);
  g_assert_cmpuint (count_red_pixels (0), ==, 0);
  g_assert_cmpuint (count_red_pixels (7), ==, 7 * one);
}

static void
test_limit_and_stop (void)
{
  g_autoptr (PbPack) huge = repeat_level (PB_CONTACT_SHEET_MAX_PNG_LEVELS + 1);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  int n_done = 0;

  g_assert_null (render_sheet (huge, &pb_contact_sheet_png, &error));
  g_assert_error (error, PB_ERROR, PB_ERROR_LIMIT);
  test_assert_contains (error->message, "PDF");
  g_clear_error (&error);

  g_cancellable_cancel (cancellable);
  pb_progress_watch (cancellable, &n_done);
  g_assert_null (render_sheet (huge, &pb_contact_sheet_pdf, &error));
  pb_progress_unwatch ();
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_command (void)
{
  const char *broken = "{\"game\": \"path\", \"levels\": [{\"name\": \"第一关\", \"data\": {}}]}";
  g_autofree char *source = test_write_file ("pack.json", broken);
  g_autofree char *path = test_temp_path ("sheet.pdf");
  g_autoptr (TestCliResult) done = test_cli ("export", "pack.json", "--format", "pdf", "--json",
                                             "-o", "sheet.pdf", NULL);
  g_autoptr (TestCliResult) refused = test_cli ("export", "pack.json", "--format", "png", "-o",
                                                "pack.json", NULL);
  g_autofree char *sheet = test_read_file (path);
  g_autofree char *kept = test_read_file (source);

  g_assert_cmpint (done->status, ==, 0);
  test_assert_json (done->json, "levels", "1");
  g_assert_true (g_str_has_prefix (sheet, "%PDF-"));
  g_assert_cmpint (refused->status, ==, 2);
  g_assert_cmpstr (kept, ==, broken);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/contact-sheet/facts", test_facts);
  g_test_add_func ("/contact-sheet/timed-among-untimed", test_timed_among_untimed);
  g_test_add_func ("/contact-sheet/pages", test_pages);
  g_test_add_func ("/contact-sheet/names-stay-text", test_names_stay_text);
  g_test_add_func ("/contact-sheet/every-game-is-vectors", test_every_game_is_vectors);
  g_test_add_func ("/contact-sheet/png-shows-every-level", test_png_shows_every_level);
  g_test_add_func ("/contact-sheet/limit-and-stop", test_limit_and_stop);
  g_test_add_func ("/contact-sheet/command", test_command);
  return g_test_run ();
}
