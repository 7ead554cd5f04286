#include "cli.h"
#include "fuzz.h"
#include "pb-error.h"
#include "pb-json-match.h"
#include "pb-json-rewrite.h"
#include "pb-script.h"
#include "pb-summary.h"
#include "pb-table.h"
#include "pb-test.h"
#include "pb-text.h"
#include "pb-unity-asset.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#define PLAYED_MS 100
/* A day's wait is a valid script, and only slow. */
#define MAX_SCRIPT_MS 3000

static gboolean
accept_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_cmpstr (error->message, !=, "");
  g_assert_true (g_utf8_validate (error->message, -1, NULL));
  return FALSE;
}

static void
audit (const PbRun *run)
{
  const PbLevel *level = pb_run_get_level (run);
  g_autoptr (JsonNode) state = pb_run_state_to_json (run);
  g_autofree char *text = pb_json_write (state);

  g_assert_cmpstr (
    pb_level_get_game (level)->audit (pb_run_get_state (run), pb_level_get_body (level)), ==, NULL);
  g_assert_true (pb_json_validate (text, NULL));
}

static gboolean
is_brief (JsonNode *script)
{
  static const char *const keys[] = { "ms", "delayAfterMs" };
  g_autoptr (GError) error = NULL;
  PbReader root = pb_reader_root (script, &error);
  JsonNode *actions = pb_reader_member (&root, "actions").node;
  double total = 0;

  for (guint i = 0; i < pb_json_length (actions); i++)
    for (guint k = 0; k < G_N_ELEMENTS (keys); k++)
      {
        PbReader action = pb_reader_root (pb_json_at (actions, i), &error);

        total += MAX (0, pb_reader_number (&action, keys[k]));
      }
  return total <= MAX_SCRIPT_MS;
}

static void
use_level (PbLevel *level)
{
  g_autoptr (PbProblems) problems = pb_level_check (level);
  g_autoptr (PbRun) run = NULL;

  if (pb_problems_severity (problems) == PB_SEVERITY_FATAL)
    return;

  run = pb_run_new (level, PB_DEFAULT_SEED);
  pb_run_advance (run, PLAYED_MS);
  audit (run);
  for (guint i = 0; i < pb_level_count_tests (level); i++)
    if (is_brief (pb_level_get_test (level, i)))
      g_free (pb_test_run (level, pb_level_get_test (level, i)));
}

/* What was saved must open, and save as the same bytes. */
static gboolean
use_pack (const PbPack *pack)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = pb_pack_write (pack, &error);
  g_autofree char *second_text = NULL;
  g_autoptr (PbImport) again = NULL;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    use_level (pb_pack_get_level (pack, i));

  /* A pack nests an imported level more deeply than its file did. */
  if (g_error_matches (error, PB_ERROR, PB_ERROR_LIMIT))
    return TRUE;

  g_assert_no_error (error);
  again = pb_import_text (pb_games, text, NULL, &error);
  g_assert_no_error (error);
  second_text = pb_pack_write (again->pack, NULL);
  g_assert_cmpstr (second_text, ==, text);
  return TRUE;
}

static gboolean
feed_import (const PbGame *const *games, const char *text, JsonNode *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PbImport) import = pb_import_text (games, text, options, &error);

  return import != NULL ? use_pack (import->pack) : accept_refusal (error);
}

/* The text's length picks the options. */
static gboolean
feed_format (const PbGame *game, const PbFormat *format, const char *text)
{
  g_autoptr (JsonNode) options = pb_json_object ();
  gsize bits = strlen (text);

  for (const PbParam *option = format->options; option != NULL && option->key != NULL;
       option++, bits /= 2)
    pb_json_set (options, option->key, pb_json_string (option->choices[bits % 2].value));
  return feed_import ((const PbGame *[]){ game, NULL }, text, options);
}

/* On each game's new level. */
static gboolean
feed_script (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) script = pb_json_parse (text, &error);
  gboolean was_played = FALSE;

  if (script == NULL)
    return accept_refusal (error);

  for (const PbGame *const *game = pb_games; *game != NULL && is_brief (script); game++)
    {
      g_autoptr (PbLevel) level = pb_level_new_default (*game);
      g_autoptr (PbRun) run = pb_script_play (level, script, (PbRunLog){ 0 }, &error);

      was_played |= run != NULL;
      if (run != NULL)
        audit (run);
      else
        accept_refusal (error);
      g_clear_error (&error);
    }
  return was_played;
}

/* A pack of the game's new level, whose id is "level-1". */
static PbPack *
make_pack (const PbGame *game)
{
  g_autoptr (PbLevel) level = pb_level_new_default (game);
  g_autoptr (PbPack) empty = pb_pack_new (game);

  return pb_pack_splice (empty, 0, 0, &level, 1);
}

static gboolean
feed_table (const char *text)
{
  gboolean was_read = FALSE;

  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (PbPack) pack = make_pack (*game);
      g_autoptr (PbTableUpdate) update = pb_table_read (pack, text, &error);

      if (update == NULL)
        accept_refusal (error);
      else if (update->n_levels > 0)
        was_read = use_pack (update->pack);
    }
  return was_read;
}

static void
cut_off_versions (char *stored)
{
  *g_strrstr (stored, "\n  \"versions\":") = '\0';
}

/* What was stored must open, and be stored as the same bytes. Only a version that the pack has may
 * take on the pack's looks. */
static gboolean
use_people (PbResults *results, const PbPack *pack)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) summaries = pb_results_summarize (results, pack, NULL, NULL);
  const PbLevelSummary *summary = summaries->pdata[0];
  g_autofree char *text = pb_results_write (results, &error);
  g_autofree char *second_text = NULL;
  g_autoptr (PbResults) again = NULL;

  if (summary != NULL && summary->current->pass.is_known)
    {
      const PbPassRate *pass = &summary->current->pass;

      g_assert_true (pass->interval.low >= 0 && pass->interval.low <= pass->rate);
      g_assert_true (pass->interval.high <= 1 && pass->interval.high >= pass->rate);
    }

  g_assert_no_error (error);
  again = pb_results_read (text, "stored", pack, NULL, remarks, &error);
  g_assert_no_error (error);
  second_text = pb_results_write (again, NULL);
  cut_off_versions (text);
  cut_off_versions (second_text);
  g_assert_cmpstr (second_text, ==, text);
  return TRUE;
}

static gboolean
feed_testers (const char *text)
{
  gboolean was_read = FALSE;

  pb_results_sniff (text);
  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (PbPack) pack = make_pack (*game);
      g_autoptr (PbResults) results = pb_results_read (text, "input", pack, NULL, remarks, &error);

      was_read |= results != NULL ? use_people (results, pack) : accept_refusal (error);
    }
  return was_read;
}

static gboolean
feed_live_table (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (PbPack) pack = make_pack (pb_games[0]);
  g_autoptr (PbTablePreview) preview = pb_table_preview_new (text, &error);
  g_autoptr (PbResults) results = NULL;

  if (preview != NULL)
    results = pb_results_read_table (text, "input", &preview->guess, pack, NULL, remarks, &error);
  return results != NULL ? use_people (results, pack) : accept_refusal (error);
}

static char *
write_temporary (const char *text)
{
  char *path = NULL;
  int fd = g_file_open_tmp ("playbench-fuzz-XXXXXX", &path, NULL);

  g_assert_cmpint (write (fd, text, strlen (text)), ==, strlen (text));
  close (fd);
  return path;
}

static CliStatus
merge_in_silence (const CliCall *call)
{
  int out = dup (STDOUT_FILENO);
  FILE *sink = fopen ("/dev/null", "we");
  FILE *messages = stderr;
  CliStatus status;

  /* The descriptor of standard error stays, for the sanitizers' reports. */
  fflush (stdout);
  dup2 (fileno (sink), STDOUT_FILENO);
  stderr = sink;
  status = cli_merge.run (call);
  fflush (stdout);
  stderr = messages;
  dup2 (out, STDOUT_FILENO);
  close (out);
  fclose (sink);
  return status;
}

/* Several results, with a form feed between them. */
static gboolean
feed_results (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "\f", 3);
  g_auto (GStrv) paths = g_new0 (char *, g_strv_length (parts) + 1);
  gboolean was_merged;

  for (guint i = 0; parts[i] != NULL; i++)
    paths[i] = write_temporary (parts[i]);

  was_merged = paths[0] != NULL && merge_in_silence (&(CliCall){ .files = paths }) == CLI_OK;
  if (was_merged)
    g_assert_cmpint (merge_in_silence (&(CliCall){ .files = paths, .json = TRUE }), ==, CLI_OK);

  for (guint i = 0; paths[i] != NULL; i++)
    g_unlink (paths[i]);
  return was_merged;
}

/* Two texts, with a form feed between them. The first is rewritten to say what the second does. */
static gboolean
feed_rewriter (const char *text,
               JsonNode *(*parse) (const char *text, GError **error),
               char *(*rewrite) (const char *text, JsonNode *json, GError **error))
{
  const char *form_feed = strchr (text, '\f');
  g_autofree char *first = g_strndup (text, strcspn (text, "\f"));
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonNode) before = parse (first, &error);
  g_autoptr (JsonNode) after = NULL;
  g_autoptr (JsonNode) read_back = NULL;
  g_autofree char *same = NULL;
  g_autofree char *result = NULL;

  if (before == NULL)
    return accept_refusal (error);
  same = rewrite (first, before, NULL);
  g_assert_cmpstr (same, ==, first);

  if ((after = parse (form_feed != NULL ? form_feed + 1 : "", &error)) == NULL
      || (result = rewrite (first, after, &error)) == NULL)
    return accept_refusal (error);
  read_back = parse (result, &error);
  g_assert_no_error (error);
  g_assert_true (pb_json_is_identical (read_back, after));
  return TRUE;
}

static char *
rewrite_json (const char *text, JsonNode *json, GError **error)
{
  return pb_json_rewrite (text, json);
}

gboolean
fuzz_feed (const char *target, const guint8 *bytes, gsize length)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = pb_text_decode (length > 0 ? (const char *) bytes : "", length, &error);

  if (text == NULL)
    return accept_refusal (error);

  if (g_str_equal (target, "pack"))
    return feed_import (pb_games, text, NULL);
  if (g_str_equal (target, "script"))
    return feed_script (text);
  if (g_str_equal (target, "results"))
    return feed_results (text);
  if (g_str_equal (target, "table"))
    return feed_table (text);
  if (g_str_equal (target, "testers"))
    return feed_testers (text);
  if (g_str_equal (target, "live-table"))
    return feed_live_table (text);
  if (g_str_equal (target, "json-rewrite"))
    return feed_rewriter (text, pb_json_parse, rewrite_json);
  if (g_str_equal (target, "unity-asset"))
    return feed_rewriter (text, pb_unity_asset_parse, pb_unity_asset_rewrite);

  for (const PbGame *const *game = pb_games; *game != NULL; game++)
    for (const PbFormat *const *format = pb_game_get_formats (*game); *format != NULL; format++)
      if (g_str_equal (target, (*format)->id))
        return feed_format (*game, *format, text);
  g_error ("There is no fuzz target %s", target);
}
