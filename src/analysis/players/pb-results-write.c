/* The stored form. docs/playtesting.md describes it. */

#include "pb-file.h"
#include "pb-results-private.h"

static JsonNode *
time_to_json (GDateTime *time)
{
  g_autofree char *text = time != NULL ? g_date_time_format_iso8601 (time) : NULL;

  return pb_json_string (text);
}

static void
set_version (JsonNode *json, const char *id, const PbPlayedVersion *version, JsonNode *versions)
{
  pb_json_set (json, "level", pb_json_string (id));
  pb_json_set (json, "hash", pb_json_string (version->hash));
  if (pb_json_get (versions, version->hash) == NULL)
    {
      g_autoptr (PbLevel) complete = pb_level_with_defaults (version->level);

      pb_json_set (versions, version->hash, pb_level_dup_data (complete));
    }
}

static JsonNode *
run_to_json (const PbTester *tester, const PbTesterRun *run, JsonNode *versions)
{
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "tester", pb_json_string (tester->id));
  pb_json_set (json, "id", pb_json_string (run->id));
  set_version (json, run->level_id, run->version, versions);
  pb_json_set (json, "seat", pb_json_int (run->seat));
  pb_json_set (json, "startedAt", time_to_json (run->started_at));
  pb_json_set (json, "gaveUp", pb_json_bool (run->gave_up));
  pb_json_set (json, "script", pb_json_string (run->packed_script));
  return json;
}

static JsonNode *
review_to_json (const PbTester *tester, const PbReview *review)
{
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "tester", pb_json_string (tester->id));
  pb_json_set (json, "level", pb_json_string (review->level_id));
  pb_json_set (json, "hash", pb_json_string (review->hash));
  pb_json_set (json, "rating", review->rating > 0 ? pb_json_int (review->rating) : pb_json_null ());
  pb_json_set (json, "comment", pb_json_string (review->comment));
  pb_json_set (json, "at", time_to_json (review->at));
  return json;
}

static void
add_tester (JsonNode *root, const PbTester *tester)
{
  JsonNode *json = pb_json_add (pb_json_get (root, "testers"), pb_json_object ());
  JsonNode *runs = pb_json_get (root, "runs");
  JsonNode *versions = pb_json_get (root, "versions");
  PbJsonMembers unplayable = pb_json_members (tester->unplayable_runs);
  JsonNode *run;

  pb_json_set (json, "id", pb_json_string (tester->id));
  pb_json_set (json, "name", pb_json_string (tester->name));
  for (guint i = 0; i < tester->runs->len; i++)
    pb_json_add (runs, run_to_json (tester, tester->runs->pdata[i], versions));
  for (guint i = 0; i < tester->reviews->len; i++)
    pb_json_add (pb_json_get (root, "reviews"), review_to_json (tester, tester->reviews->pdata[i]));

  while (pb_json_next (&unplayable, NULL, &run))
    pb_json_add (runs, json_node_ref (run));
  pb_json_merge (versions, tester->unplayable_versions, NULL);
}

static JsonNode *
table_to_json (const PbLiveTable *table, JsonNode *versions)
{
  JsonNode *json = pb_json_object ();
  JsonNode *columns;
  JsonNode *levels;

  pb_json_set (json, "id", pb_json_string (table->id));
  pb_json_set (json, "name", pb_json_string (table->name));
  columns = pb_json_set (json, "columns", pb_json_object ());
  for (int i = 0; i < PB_N_COLUMNS; i++)
    pb_json_set (columns, pb_column_keys[i], pb_json_int (table->columns.index[i]));

  levels = pb_json_set (json, "levels", pb_json_array ());
  for (guint i = 0; i < table->levels->len; i++)
    {
      const PbTableLevel *level = table->levels->pdata[i];
      JsonNode *entry = pb_json_add (levels, pb_json_object ());
      g_autofree char *totals = pb_table_level_pack (level);

      set_version (entry, level->level_id, level->version, versions);
      pb_json_set (entry, "totals", pb_json_string (totals));
    }
  return json;
}

char *
pb_results_write (const PbResults *results, GError **error)
{
  g_autoptr (JsonNode) root = pb_json_object ();
  g_autofree char *text = NULL;
  JsonNode *tables;
  JsonNode *versions;

  pb_json_set (root, "format", pb_json_string (PB_STORE_FORMAT));
  pb_json_set (root, "version", pb_json_int (PB_RESULTS_VERSION));
  pb_json_set (root, "game", pb_json_string (results->game->id));
  pb_json_set (root, "testers", pb_json_array ());
  pb_json_set (root, "runs", pb_json_array ());
  pb_json_set (root, "reviews", pb_json_array ());
  tables = pb_json_set (root, "tables", pb_json_array ());
  versions = pb_json_set (root, "versions", pb_json_object ());

  for (guint i = 0; i < results->testers->len; i++)
    add_tester (root, results->testers->pdata[i]);
  for (guint i = 0; i < results->tables->len; i++)
    pb_json_add (tables, table_to_json (results->tables->pdata[i], versions));

  text = pb_json_write (root);
  return pb_file_check_size (strlen (text), error) && pb_json_validate (text, error)
           ? g_steal_pointer (&text)
           : NULL;
}
