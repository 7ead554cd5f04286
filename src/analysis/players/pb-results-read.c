/* Reads testers' files and the stored form. The two differ little: the stored form has several
 * testers, whom its runs and reviews name, packed scripts, and tables. */

#include "pb-copied-text.h"
#include "pb-error.h"
#include "pb-file.h"
#include "pb-gzip.h"
#include "pb-json-parse.h"
#include "pb-level-finder.h"
#include "pb-remarks.h"
#include "pb-results-private.h"

#include <glib/gi18n-lib.h>

#define MAX_NAME_CHARACTERS 100
#define MAX_COMMENT_CHARACTERS 10000
#define MAX_RATING 5
#define FORMAT_PATTERN "\"format\"\\s*:\\s*\"(" PB_TESTER_FORMAT "|" PB_STORE_FORMAT ")\""

/* What became of an entry of "runs". */
typedef struct
{
  PbTester *tester;
  PbTesterRun *run; /* NULL if it is damaged */
  char *damage;
  PbCarries carries;
} Entry;

typedef struct
{
  const PbPack *pack;
  const PbGame *game;
  PbWork *work;
  PbRemarks *remarks;
  PbLevelFinder *finder;

  const PbGuardedJson *json;
  JsonNode *frame; /* all but the runs and the versions */
  gboolean is_stored;
  PbResults *results;
  GHashTable *testers; /* by id */
  Entry *entries;

  GMutex lock;               /* for the rest */
  const char *versions_text; /* NULL if there is none */
  JsonNode *versions_json;   /* NULL until a version is needed that the pack lacks */
  GHashTable *versions;      /* by the hash and the level id that the file gives */
} Reading;

static const char *
read_optional_text (const PbReader *reader, const char *key)
{
  return pb_reader_has (reader, key) ? pb_reader_string (reader, key) : "";
}

static char *
dup_shortened (const char *text, long max_characters)
{
  return g_strstrip (g_utf8_substring (text, 0, MIN (max_characters, g_utf8_strlen (text, -1))));
}

/* The time only puts things in order, so a bad one costs nothing else. */
static GDateTime *
read_time (const PbReader *reader, const char *key)
{
  const char *text = pb_json_text (pb_json_get (reader->node, key));
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();

  return text != NULL ? g_date_time_new_from_iso8601 (text, utc) : NULL;
}

/* Versions */

static JsonNode *
find_data (Reading *reading, const char *hash)
{
  if (reading->versions_json == NULL && reading->versions_text != NULL)
    reading->versions_json = pb_json_parse (reading->versions_text, NULL);
  return pb_json_get (reading->versions_json, hash);
}

static PbLevel *
dup_level (Reading *reading, const char *id, const char *hash, GError **error)
{
  int index = pb_pack_find (reading->pack, id);
  PbLevel *own = index >= 0 ? pb_pack_get_level (reading->pack, index) : NULL;
  g_autofree char *own_hash = own != NULL ? pb_level_dup_hash (own) : NULL;
  JsonNode *data;

  if (own != NULL
      && (g_str_equal (hash, own_hash) || g_str_equal (hash, pb_level_get_complete_hash (own))))
    return pb_level_ref (own);
  if ((data = find_data (reading, hash)) != NULL)
    return pb_level_new (reading->game, json_node_ref (data), error);

  g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("neither the pack nor the results have it"));
  return NULL;
}

/* The version that the members "level" and "hash" of @reader name. Its own hash is that of its
 * data, whatever the file calls it. */
static PbPlayedVersion *
read_version (Reading *reading, const PbReader *reader, GError **error)
{
  const char *id = pb_reader_string (reader, "level");
  const char *hash = pb_reader_string (reader, "hash");
  g_autofree char *key = g_strjoin (" ", hash, id, NULL);
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&reading->lock);
  PbPlayedVersion *version = g_hash_table_lookup (reading->versions, key);

  if (version == NULL)
    {
      g_autoptr (PbLevel) level = dup_level (reading, id, hash, error);

      if (level == NULL)
        return NULL;
      version = pb_played_version_new (level, id);
      g_hash_table_insert (reading->versions, g_steal_pointer (&key), version);
    }
  return g_atomic_rc_box_acquire (version);
}

static PbPlayedVersion *
require_version (Reading *reading, const PbReader *reader)
{
  g_autoptr (GError) error = NULL;
  PbPlayedVersion *version = read_version (reading, reader, &error);

  if (error != NULL)
    pb_reader_fail (reader, _ ("its version of the level cannot be read: %s"), error->message);
  return version;
}

/* Testers */

static void
read_tester (Reading *reading, const PbReader *reader)
{
  const char *id = pb_reader_object (reader) ? pb_reader_string (reader, "id") : "";
  g_autofree char *name = dup_shortened (read_optional_text (reader, "name"), MAX_NAME_CHARACTERS);
  PbTester *tester = pb_tester_new (id, name);

  g_ptr_array_add (reading->results->testers, tester);
  if (*id == '\0' || !g_hash_table_insert (reading->testers, tester->id, tester))
    pb_reader_fail (reader, _ ("each tester needs an id of their own"));
}

/* Whose run or review @reader is. NULL after a failure. */
static PbTester *
find_tester (const Reading *reading, const PbReader *reader)
{
  PbTester *tester;

  if (!reading->is_stored)
    return reading->results->testers->pdata[0];

  tester = g_hash_table_lookup (reading->testers, pb_reader_string (reader, "tester"));
  if (tester == NULL)
    pb_reader_fail (reader, _ ("its tester is not listed"));
  return tester;
}

/* Runs */

/* Sets the run's packed script, and returns the script. */
static JsonNode *
read_script (const Reading *reading, const PbReader *reader, PbTesterRun *run)
{
  PbReader script = pb_reader_member (reader, "script");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  JsonNode *json;

  if (!reading->is_stored)
    {
      if (!pb_reader_object (&script))
        return NULL;
      text = pb_json_write_line (script.node);
      run->packed_script = pb_gzip_encode (text, strlen (text));
      json = pb_file_check_size (strlen (text), &error) ? json_node_ref (script.node) : NULL;
    }
  else
    {
      run->packed_script = g_strdup (pb_reader_string (&script, NULL));
      text = pb_gzip_decode_text (run->packed_script, &error);
      json = text != NULL ? pb_json_parse (text, &error) : NULL;
    }

  if (json == NULL)
    pb_reader_fail (&script, "%s", error->message);
  return json;
}

static PbTesterRun *
read_run (Reading *reading, const PbReader *reader, PbCarries *carries)
{
  g_autoptr (PbTesterRun) run = g_atomic_rc_box_new0 (PbTesterRun);
  PbReader script = pb_reader_member (reader, "script");
  g_autoptr (JsonNode) json = NULL;

  run->id = g_strdup (pb_reader_string (reader, "id"));
  run->level_id = g_strdup (pb_reader_string (reader, "level"));
  run->started_at = read_time (reader, "startedAt");
  run->gave_up = pb_reader_has (reader, "gaveUp") && pb_reader_bool (reader, "gaveUp");
  if (pb_reader_has (reader, "seat"))
    run->seat = pb_reader_int (reader, "seat", 0, pb_game_count_seats (reading->game) - 1);
  run->version = require_version (reading, reader);
  if (run->version != NULL && !run->version->is_playable)
    pb_reader_fail (reader, _ ("its version of the level cannot start"));
  if (pb_reader_failed (reader) || (json = read_script (reading, reader, run)) == NULL)
    return NULL;

  script.node = json;
  *carries = pb_tester_run_replay (run, &script, pb_work_get_cancellable (reading->work));
  return pb_reader_failed (reader) ? NULL : g_steal_pointer (&run);
}

static char *
describe_damage (guint index, const char *level_id, const char *cause)
{
  return g_strdup_printf (_ ("Run %d, of level “%s”, is damaged and skipped (%s)."),
                          (int) index + 1, level_id != NULL ? level_id : "?", cause);
}

static gboolean
read_entry (int index, gpointer user_data, GError **error)
{
  Reading *reading = user_data;
  Entry *entry = &reading->entries[index];
  g_autoptr (GError) damage = NULL;
  g_autoptr (JsonNode) json = pb_json_parse_entry (reading->json, index, &damage);
  PbReader root = pb_reader_root (NULL, &damage);
  PbReader runs = { .parent = &root, .key = "runs", .error = &damage };
  PbReader reader = { .node = json, .parent = &runs, .index = index, .error = &damage };
  const char *level_id = pb_json_text (pb_json_get (json, "level"));

  if (pb_reader_object (&reader) && (entry->tester = find_tester (reading, &reader)) != NULL)
    entry->run = read_run (reading, &reader, &entry->carries);
  if (entry->run == NULL)
    entry->damage = describe_damage (index, level_id, damage->message);
  return TRUE;
}

static char *
spell_carry (PbInput carry)
{
  return g_strdup_printf ("%u %d %d", carry.held, carry.a, carry.b);
}

/* What a run brings along is a claim too, which one of the tester's earlier wins must bear out. */
static void
refuse_unearned_carries (Entry *entries, guint n_entries)
{
  g_autoptr (GHashTable) earned = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < n_entries; i++)
    {
      Entry *entry = &entries[i];
      g_autofree char *brought = spell_carry (entry->carries.brought);

      if (entry->run == NULL)
        continue;

      if (entry->carries.brought.command != 0 && !g_hash_table_contains (earned, brought))
        {
          entry->damage = describe_damage (i, entry->run->level_id,
                                           _ ("it starts with what no earlier win has earned"));
          g_clear_pointer (&entry->run, pb_tester_run_unref);
        }
      else if (entry->carries.earned.command != 0)
        g_hash_table_add (earned, spell_carry (entry->carries.earned));
    }
}

/* Other rules than these may have recorded it, so it is not lost to a later save. */
static void
keep_unplayable (Reading *reading, PbTester *tester, guint index)
{
  g_autoptr (JsonNode) json = pb_json_parse_entry (reading->json, index, NULL);
  const char *id = pb_json_text (pb_json_get (json, "id"));
  const char *hash = pb_json_text (pb_json_get (json, "hash"));
  JsonNode *data = hash != NULL ? find_data (reading, hash) : NULL;

  if (id == NULL || pb_json_get (tester->unplayable_runs, id) != NULL)
    return;

  pb_json_set (tester->unplayable_runs, id, json_node_ref (json));
  if (data != NULL)
    pb_json_set (tester->unplayable_versions, hash, json_node_ref (data));
}

static void
take_entry (Reading *reading, guint index)
{
  const Entry *entry = &reading->entries[index];
  PbTesterRun *run = entry->run;

  if (run != NULL)
    {
      g_ptr_array_add (entry->tester->runs, g_atomic_rc_box_acquire (run));
      if (!reading->is_stored && pb_pack_find (reading->pack, run->level_id) < 0
          && pb_level_finder_find (reading->finder, run->level_id, run->version->hash) < 0)
        pb_remarks_miss_level (reading->remarks, run->level_id);
      return;
    }

  pb_remarks_skip (reading->remarks, "%s", entry->damage);
  if (reading->is_stored && entry->tester != NULL)
    keep_unplayable (reading, entry->tester, index);
}

static gboolean
read_runs (Reading *reading, GError **error)
{
  guint n_runs = reading->json->entries->len;
  g_autofree Entry *entries = g_new0 (Entry, n_runs + 1);
  gboolean is_done;

  reading->entries = entries;
  is_done = pb_work_for_each (reading->work, (int) n_runs, read_entry, reading, error);
  /* Stored runs were checked when they came in. */
  if (!reading->is_stored)
    refuse_unearned_carries (entries, n_runs);
  for (guint i = 0; i < n_runs; i++)
    {
      if (is_done)
        take_entry (reading, i);
      g_clear_pointer (&entries[i].run, pb_tester_run_unref);
      g_free (entries[i].damage);
    }
  reading->entries = NULL;
  return is_done;
}

/* Reviews */

static void
read_review (Reading *reading, const PbReader *list, guint index)
{
  g_autoptr (PbReview) review = g_atomic_rc_box_new0 (PbReview);
  g_autoptr (GError) damage = NULL;
  PbReader reader = pb_reader_element (list, index);
  PbPlayedVersion *version;
  PbTester *tester;

  reader.error = &damage;
  pb_reader_object (&reader);
  tester = find_tester (reading, &reader);
  version = read_version (reading, &reader, NULL);
  review->level_id = g_strdup (pb_reader_string (&reader, "level"));
  review->hash = g_strdup (version != NULL ? version->hash : pb_reader_string (&reader, "hash"));
  review->comment = dup_shortened (read_optional_text (&reader, "comment"), MAX_COMMENT_CHARACTERS);
  review->at = read_time (&reader, "at");
  if (pb_reader_has (&reader, "rating"))
    review->rating = pb_reader_int (&reader, "rating", 1, MAX_RATING);
  g_clear_pointer (&version, pb_played_version_unref);

  if (damage == NULL)
    g_ptr_array_add (tester->reviews, g_steal_pointer (&review));
  else
    pb_remarks_skip (reading->remarks, _ ("Review %u is damaged and skipped (%s)."), index + 1,
                     damage->message);
}

/* Tables */

static void
read_table (Reading *reading, const PbReader *reader)
{
  PbReader indices = pb_reader_member (reader, "columns");
  PbReader levels = pb_reader_member (reader, "levels");
  PbLiveTable *table;
  PbColumns columns;

  for (int i = 0; i < PB_N_COLUMNS; i++)
    columns.index[i] = pb_reader_int (&indices, pb_column_keys[i], -1, G_MAXINT);
  table = pb_live_table_new (pb_reader_string (reader, "name"), &columns);
  table->id = g_strdup (pb_reader_string (reader, "id"));
  g_ptr_array_add (reading->results->tables, table);

  for (guint i = 0; i < pb_reader_length (&levels); i++)
    {
      PbReader level = pb_reader_element (&levels, i);
      PbReader totals = pb_reader_member (&level, "totals");
      PbPlayedVersion *version = require_version (reading, &level);

      if (version != NULL)
        table->attempts += pb_table_level_unpack (
          pb_live_table_add_level (table, pb_reader_string (&level, "level"), version), &totals);
    }
}

/* A whole file */

static gboolean
check_heading (Reading *reading, const PbReader *root)
{
  const char *format = pb_json_text (pb_json_get (root->node, "format"));
  const char *game;

  reading->is_stored = g_strcmp0 (format, PB_STORE_FORMAT) == 0;
  if (!reading->is_stored && g_strcmp0 (format, PB_TESTER_FORMAT) != 0)
    {
      g_set_error_literal (root->error, PB_ERROR, PB_ERROR_FORMAT,
                           _ ("these are neither a tester’s results nor a CSV table"));
      return FALSE;
    }

  if (pb_reader_int (root, "version", 1, G_MAXINT) > PB_RESULTS_VERSION)
    {
      g_set_error_literal (root->error, PB_ERROR, PB_ERROR_VERSION,
                           _ ("these results need a newer Playbench"));
      return FALSE;
    }

  game = pb_reader_string (root, "game");
  if (!pb_reader_failed (root) && !g_str_equal (game, reading->game->id))
    g_set_error (root->error, PB_ERROR, PB_ERROR_REFUSED,
                 _ ("these results are of the game %s, but the pack is of %s"), game,
                 reading->game->id);
  return !pb_reader_failed (root);
}

/* Ids such as "l1" are in many packs, so another pack's runs would pass for outdated ones. */
static void
remark_on_pack (const Reading *reading)
{
  const char *name = pb_json_text (pb_json_get (reading->frame, "pack"));

  if (name != NULL && *name != '\0' && !g_str_equal (name, pb_pack_get_name (reading->pack)))
    pb_remarks_add (reading->remarks, _ ("These results come from a pack named “%s”."), name);
}

static gboolean
read_frame (Reading *reading, const PbReader *root)
{
  PbReader tester = pb_reader_member (root, "tester");
  PbReader testers = pb_reader_member (root, "testers");
  PbReader runs = pb_reader_member (root, "runs");
  PbReader reviews = pb_reader_member (root, "reviews");
  PbReader tables = pb_reader_member (root, "tables");

  if (!reading->is_stored)
    read_tester (reading, &tester);
  for (guint i = 0; reading->is_stored && i < pb_reader_length (&testers); i++)
    {
      tester = pb_reader_element (&testers, i);
      read_tester (reading, &tester);
    }
  for (guint i = 0; reading->is_stored && i < pb_reader_length (&tables); i++)
    {
      PbReader table = pb_reader_element (&tables, i);

      read_table (reading, &table);
    }
  pb_reader_length (&runs);
  for (guint i = 0; i < pb_reader_length (&reviews); i++)
    read_review (reading, &reviews, i);
  return !pb_reader_failed (root);
}

/* Returns @text without its versions, which go to @versions. They are often most of a file, and are
 * seldom needed, so they are parsed only then. */
static char *
take_out_versions (const char *text, char **versions, GError **error)
{
  g_autoptr (PbGuardedJson) json = pb_json_guard (text, "/versions", error);
  GString *rest;

  if (json == NULL)
    return NULL;
  if (json->place_end == 0)
    return g_strdup (json->strict);

  *versions = g_strndup (json->strict + json->place, json->place_end - json->place);
  rest = g_string_new_len (json->strict, (gssize) json->place);
  g_string_append (rest, "null");
  g_string_append (rest, json->strict + json->place_end);
  return g_string_free (rest, FALSE);
}

/* @reading has its first five members. */
static PbResults *
read_file (Reading reading, const char *text, GError **error)
{
  g_autofree char *versions_text = NULL;
  g_autofree char *rest = take_out_versions (text, &versions_text, error);
  g_autoptr (PbGuardedJson) json = rest != NULL ? pb_json_guard (rest, "/runs", error) : NULL;
  g_autoptr (JsonNode) frame = json != NULL ? pb_json_parse_frame (json, error) : NULL;
  g_autoptr (PbResults) results = pb_results_new (reading.game);
  g_autoptr (GHashTable) testers = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) versions = g_hash_table_new_full (
    g_str_hash, g_str_equal, g_free, (GDestroyNotify) pb_played_version_unref);
  GError *failure = NULL;
  PbReader root = pb_reader_root (frame, &failure);

  if (frame == NULL)
    return NULL;

  reading.json = json;
  reading.frame = frame;
  reading.results = results;
  reading.testers = testers;
  reading.versions = versions;
  reading.versions_text = versions_text;
  g_mutex_init (&reading.lock);
  if (check_heading (&reading, &root) && read_frame (&reading, &root)
      && read_runs (&reading, &failure))
    remark_on_pack (&reading);
  g_mutex_clear (&reading.lock);
  g_clear_pointer (&reading.versions_json, json_node_unref);

  if (failure != NULL)
    {
      g_propagate_error (error, failure);
      return NULL;
    }

  for (guint i = 0; i < results->testers->len; i++)
    {
      g_autoptr (PbTester) as_listed = results->testers->pdata[i];

      results->testers->pdata[i] = pb_tester_merge (NULL, as_listed, NULL);
    }
  results->n_skipped = reading.remarks->n_skipped;
  return g_steal_pointer (&results);
}

/* Copied texts */

/* @n_bytes counts what has been unpacked, since the limit of a file is for all of them together. */
static PbResults *
read_part (Reading reading, const char *part, gsize *n_bytes, GError **error)
{
  g_autofree char *text = pb_copied_text_unpack (part, error);

  if (text == NULL)
    return NULL;

  *n_bytes += strlen (text);
  return pb_file_check_size (*n_bytes, error) ? read_file (reading, text, error) : NULL;
}

static PbResults *
read_parts (Reading reading, GStrv parts, GError **error)
{
  g_autoptr (PbResults) results = pb_results_new (reading.game);
  g_autoptr (GError) first_error = NULL;
  PbRemarks *remarks = reading.remarks;
  guint n_skipped = 0;
  gsize n_bytes = 0;

  for (guint i = 0; parts[i] != NULL; i++)
    {
      g_autofree char *name = g_strdup_printf (_ ("%s, text %u"), remarks->name, i + 1);
      g_auto (PbRemarks) own_remarks = { remarks->sentences,
                                         parts[1] != NULL ? name : remarks->name };
      g_autoptr (GError) failure = NULL;
      g_autoptr (PbResults) more = NULL;

      reading.remarks = &own_remarks;
      if ((more = read_part (reading, parts[i], &n_bytes, &failure)) != NULL)
        {
          g_autoptr (PbResults) before = results;

          results = pb_results_merge (before, more, NULL);
          n_skipped += more->n_skipped;
          continue;
        }

      if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_CANCELLED)
          || g_error_matches (failure, PB_ERROR, PB_ERROR_LIMIT))
        {
          g_propagate_error (error, g_steal_pointer (&failure));
          return NULL;
        }
      if (parts[1] != NULL)
        pb_remarks_skip (remarks, _ ("Text %u is skipped (%s)."), i + 1, failure->message);
      if (first_error == NULL)
        first_error = g_steal_pointer (&failure);
    }

  results->n_skipped = n_skipped + remarks->n_skipped;
  if (first_error == NULL || !pb_results_is_empty (results))
    return g_steal_pointer (&results);

  g_propagate_error (error, g_steal_pointer (&first_error));
  return NULL;
}

static const char *
skip_space (const char *text)
{
  return text + strspn (text, " \t\r\n");
}

PbResultsKind
pb_results_sniff (const char *text)
{
  const char *start = skip_space (text);

  if (*start == '{')
    return g_regex_match_simple (FORMAT_PATTERN, text, G_REGEX_RAW, 0) ? PB_RESULTS_KIND_TESTERS
                                                                       : PB_RESULTS_KIND_NONE;
  if (pb_copied_text_is_in (text))
    return PB_RESULTS_KIND_TESTERS;
  return *start == '[' || *start == '\0' ? PB_RESULTS_KIND_NONE : PB_RESULTS_KIND_TABLE;
}

PbResults *
pb_results_read (const char *text,
                 const char *name,
                 const PbPack *pack,
                 PbWork *work,
                 GPtrArray *remarks,
                 GError **error)
{
  g_auto (PbRemarks) own_remarks = { remarks, name };
  g_autoptr (PbLevelFinder) finder = pb_level_finder_new (pack);
  g_auto (GStrv) parts = *skip_space (text) != '{' ? pb_copied_text_split (text) : NULL;
  Reading reading = { pack, pb_pack_get_game (pack), work, &own_remarks, finder };
  PbResults *results = parts != NULL && parts[0] != NULL ? read_parts (reading, parts, error)
                                                         : read_file (reading, text, error);

  if (results == NULL)
    g_prefix_error (error, "%s: ", name);
  return results;
}
