#include "cli-bots.h"
#include "cli-progress.h"
#include "pb-diff-picture.h"
#include "pb-diff.h"
#include "pb-keep.h"
#include "pb-text.h"

#define MAX_NAMED_CELLS 12
#define MAX_VALUE_LENGTH 60
/* More would pass the height that Cairo can make. */
#define MAX_PICTURE_ROWS 50

static gboolean
only_moved (const PbLevelDiff *diff)
{
  return diff->moved && !diff->changed;
}

static char *
describe_status (const PbLevelDiff *diff)
{
  int from = diff->indices[PB_BEFORE] + 1;
  int to = diff->indices[PB_AFTER] + 1;

  if (diff->levels[PB_BEFORE] == NULL)
    return g_strdup_printf (_ ("%s: added at place %d"), diff->id, to);
  if (diff->levels[PB_AFTER] == NULL)
    return g_strdup_printf (_ ("%s: removed from place %d"), diff->id, from);
  if (!diff->moved)
    return g_strdup_printf (_ ("%s: changed"), diff->id);
  return g_strdup_printf (diff->changed ? _ ("%s: changed, and moved from place %d to %d")
                                        : _ ("%s: moved from place %d to %d"),
                          diff->id, from, to);
}

static char *
describe_side (const CliCall *call, const PbLevelDiff *diff, PbSide side)
{
  const char *name = side == PB_BEFORE ? _ ("before") : _ ("after");
  g_autofree char *rate = NULL;

  if (diff->levels[side] == NULL)
    return g_strdup_printf (_ ("%s: not in the pack"), name);
  if (diff->tallies[side].runs == 0)
    return g_strdup_printf (_ ("%s: cannot be played"), name);

  rate = pb_tally_describe (&diff->tallies[side], pb_level_get_game (diff->levels[side]));
  return g_strdup_printf (diff->tallies[side].is_endless ? _ ("%s: the %s bot %s")
                                                         : _ ("%s: the %s bot wins %s"),
                          name, call->bot_id, rate);
}

/* Text */

static char *
abbreviate (JsonNode *value)
{
  g_autofree char *text = pb_json_write_line (value);

  if (g_utf8_strlen (text, -1) <= MAX_VALUE_LENGTH)
    return g_steal_pointer (&text);

  *g_utf8_offset_to_pointer (text, MAX_VALUE_LENGTH) = '\0';
  return g_strconcat (text, "…", NULL);
}

static char *
name_cells (const GArray *cells)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < cells->len; i++)
    g_ptr_array_add (names, pb_cell_name (g_array_index (cells, PbCell, i)));
  return pb_text_join (names, MAX_NAMED_CELLS);
}

/* The cells that only one side keeps, or NULL. */
static char *
describe_kept (const PbLevelDiff *diff)
{
  g_auto (PbGrid) before = pb_keep_dup_mask (diff->levels[PB_BEFORE]);
  g_auto (PbGrid) after = pb_keep_dup_mask (diff->levels[PB_AFTER]);
  PbArea both = { 0, 0, MAX (before.cols, after.cols), MAX (before.rows, after.rows) };
  g_autoptr (GArray) cells = pb_cells_new ();
  g_autofree char *names = NULL;

  PB_FOR_EACH_CELL (cell, both)
    if (pb_grid_get (&before, 0, cell) != pb_grid_get (&after, 0, cell))
      g_array_append_val (cells, cell);

  names = name_cells (cells);
  return cells->len > 0 ? g_strdup_printf (_ ("kept cells: %s"), names) : NULL;
}

/* Appends "moves: 20 → 18" for each of @changes, which are some of @diff's. */
static void
describe_changes (const PbLevelDiff *diff, JsonNode *changes, GPtrArray *lines)
{
  for (guint i = 0; i < pb_json_length (changes); i++)
    {
      JsonNode *change = pb_json_at (changes, i);
      const char *key = pb_json_text (pb_json_get (change, "key"));
      char *kept = g_str_equal (key, PB_KEEP_KEY) ? describe_kept (diff) : NULL;
      g_autofree char *before = abbreviate (pb_json_get (change, "before"));
      g_autofree char *after = abbreviate (pb_json_get (change, "after"));

      g_ptr_array_add (lines,
                       kept != NULL ? kept : g_strdup_printf ("%s: %s → %s", key, before, after));
    }
}

static void
print_cells (const GArray *cells)
{
  g_autofree char *names = name_cells (cells);

  cli_print (_ ("  cells: %s"), names);
}

static void
print_level (const CliCall *call, const PbLevelDiff *diff)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *status = describe_status (diff);

  cli_print ("%s", status);
  if (diff->cells->len > 0)
    print_cells (diff->cells);
  for (guint i = 0; diff->cells->len == 0 && i < pb_json_length (diff->layout); i++)
    cli_print (_ ("  %s: changed"), pb_json_text (pb_json_at (diff->layout, i)));

  describe_changes (diff, diff->params, lines);
  describe_changes (diff, diff->fields, lines);
  for (int side = 0; side < PB_N_VERSIONS; side++)
    if (diff->levels[side] != NULL && !only_moved (diff))
      g_ptr_array_add (lines, describe_side (call, diff, side));
  for (guint i = 0; i < lines->len; i++)
    cli_print ("  %s", (char *) lines->pdata[i]);
}

/* JSON */

static JsonNode *
side_to_json (const PbLevelDiff *diff, PbSide side)
{
  JsonNode *json;

  if (diff->levels[side] == NULL)
    return pb_json_null ();

  json = pb_json_object ();
  pb_json_set (json, "index", pb_json_int (diff->indices[side]));
  if (diff->tallies[side].runs > 0)
    cli_tally_to_json (pb_level_get_game (diff->levels[side]), &diff->tallies[side], json);
  return json;
}

static JsonNode *
level_to_json (const PbLevelDiff *diff)
{
  JsonNode *json = pb_json_object ();

  pb_json_set (json, "id", pb_json_string (diff->id));
  pb_json_set (json, "cells", pb_json_cells (diff->cells));
  pb_json_set (json, "layout", json_node_ref (diff->layout));
  pb_json_set (json, "params", json_node_ref (diff->params));
  pb_json_set (json, "fields", json_node_ref (diff->fields));
  pb_json_set (json, "before", side_to_json (diff, PB_BEFORE));
  pb_json_set (json, "after", side_to_json (diff, PB_AFTER));
  return json;
}

static void
report (const CliCall *call, const GPtrArray *diffs)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  JsonNode *added = pb_json_set (result, "added", pb_json_array ());
  JsonNode *removed = pb_json_set (result, "removed", pb_json_array ());
  JsonNode *moved = pb_json_set (result, "moved", pb_json_array ());
  JsonNode *changed = pb_json_set (result, "changed", pb_json_array ());
  JsonNode *levels;

  pb_json_set (result, "bot", pb_json_string (call->bot_id));
  levels = pb_json_set (result, "levels", pb_json_array ());

  for (guint i = 0; i < diffs->len; i++)
    {
      const PbLevelDiff *diff = diffs->pdata[i];

      if (diff->levels[PB_BEFORE] == NULL)
        pb_json_add (added, pb_json_string (diff->id));
      if (diff->levels[PB_AFTER] == NULL)
        pb_json_add (removed, pb_json_string (diff->id));
      if (diff->moved)
        pb_json_add (moved, pb_json_string (diff->id));
      if (diff->changed)
        pb_json_add (changed, pb_json_string (diff->id));

      if (call->json)
        pb_json_add (levels, level_to_json (diff));
      else
        print_level (call, diff);
    }

  if (call->json)
    cli_print_json (result);
  else
    cli_print (_ ("Added: %u, removed: %u, moved: %u, changed: %u"), pb_json_length (added),
               pb_json_length (removed), pb_json_length (moved), pb_json_length (changed));
}

/* The picture */

static void
row_clear (gpointer pointer)
{
  PbDiffRow *row = pointer;

  g_free (row->title);
  g_free (row->sides[PB_BEFORE].caption);
  g_free (row->sides[PB_AFTER].caption);
}

static PbDiffRow
make_row (const CliCall *call, const PbLevelDiff *diff)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  PbDiffRow row = { .cells = diff->cells };

  g_ptr_array_add (parts, describe_status (diff));
  describe_changes (diff, diff->params, parts);
  g_ptr_array_add (parts, NULL);
  row.title = g_strjoinv (" · ", (char **) parts->pdata);

  for (int side = 0; side < PB_N_VERSIONS; side++)
    {
      const PbLevel *level = diff->levels[side];

      row.sides[side] = (PbDiffSide){
        .view = level != NULL ? pb_game_get_view (pb_level_get_game (level)) : NULL,
        .level = level,
        .caption = describe_side (call, diff, side),
      };
    }
  return row;
}

static CliStatus
draw (const CliCall *call, const GPtrArray *diffs)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (PbDiffRow));
  g_autofree char *before = g_filename_display_basename (call->files[PB_BEFORE]);
  g_autofree char *after = g_filename_display_basename (call->files[PB_AFTER]);
  g_autofree char *title = NULL;
  g_autoptr (GBytes) picture = NULL;
  g_autoptr (GError) error = NULL;
  PbOutput output = cli_get_output (call);

  g_array_set_clear_func (rows, row_clear);
  for (guint i = 0; i < diffs->len; i++)
    if (!only_moved (diffs->pdata[i]))
      {
        PbDiffRow row = make_row (call, diffs->pdata[i]);

        g_array_append_val (rows, row);
      }

  if (rows->len > MAX_PICTURE_ROWS)
    {
      cli_note (_ ("note: the picture shows the first %d of %u levels; --level picks another"),
                MAX_PICTURE_ROWS, rows->len);
      g_array_set_size (rows, MAX_PICTURE_ROWS);
    }

  title = g_strdup_printf (rows->len > 0 ? _ ("%s → %s") : _ ("%s → %s: no level has changed"),
                           before, after);
  picture = pb_render_diff (title, rows, pb_theme_get (FALSE), call->output, &error);
  return picture != NULL ? cli_write (&output, picture)
                         : cli_fail (CLI_TROUBLE, "%s", error->message);
}

/* The command */

static gboolean
play (const CliCall *call, const GPtrArray *diffs, GError **error)
{
  g_autoptr (CliProgress) progress = cli_progress_begin (call, _ ("Simulating"), 0);
  PbBatch batch = { NULL, call->seed, call->first_run, (int) call->n_runs };

  for (guint i = 0; i < diffs->len; i++)
    if (!only_moved (diffs->pdata[i])
        && !pb_level_diff_play (diffs->pdata[i], call->bot_id, batch,
                                cli_progress_get_work (progress), error))
      return FALSE;
  return TRUE;
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (PbPack) before = cli_load_all ((const char *[]){ call->files[PB_BEFORE], NULL }, NULL);
  g_autoptr (PbPack) after = cli_load_all ((const char *[]){ call->files[PB_AFTER], NULL }, NULL);
  g_autoptr (GPtrArray) diffs = NULL;
  g_autoptr (GError) error = NULL;

  if (before == NULL || after == NULL)
    return CLI_TROUBLE;
  if (call->level_id != NULL && pb_pack_find (before, call->level_id) < 0
      && pb_pack_find (after, call->level_id) < 0)
    return cli_fail_no_level (call);

  diffs = pb_diff (before, after);
  for (guint i = diffs->len; call->level_id != NULL && i-- > 0;)
    if (!g_str_equal (((PbLevelDiff *) diffs->pdata[i])->id, call->level_id))
      g_ptr_array_remove_index (diffs, i);

  if (!play (call, diffs, &error))
    return cli_fail (CLI_TROUBLE, "%s", error->message);
  if (call->output != NULL && draw (call, diffs) != CLI_OK)
    return CLI_TROUBLE;

  report (call, diffs);
  return CLI_OK;
}

const CliCommand cli_diff = {
  .name = "diff",
  .usage = "A B [-o OUT.png|OUT.svg]",
  .summary = N_ ("Show how the levels of two files differ"),
  .min_files = 2,
  .max_files = 2,
  .takes_output = TRUE,
  .takes_seed = TRUE,
  .takes_bot = TRUE,
  .run = run,
};
