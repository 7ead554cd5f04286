#include "pb-load-job.h"

#include "pb-adapters.h"
#include "pb-error.h"
#include "pb-file.h"
#include "pb-games.h"
#include "pb-guess.h"
#include "pb-level-facts.h"
#include "pb-progress.h"
#include "pb-source-file.h"
#include "pb-text.h"

#include <glib/gi18n.h>
#include <string.h>

typedef enum
{
  STAGE_READ,
  STAGE_CHECK,
  N_STAGES,
} Stage;

static void
part_free (gpointer pointer)
{
  g_autofree PbLoadedPack *part = pointer;

  g_free (part->path);
  pb_import_free (part->import);
}

PbLoadJob *
pb_load_job_new (GStrv paths, const char *text)
{
  PbLoadJob *load = g_new (PbLoadJob, 1);

  *load = (PbLoadJob){
    .paths = paths,
    .text = g_strdup (text),
    .parts = g_ptr_array_new_with_free_func (part_free),
    .errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free),
    .facts = pb_facts_list_new (),
    .results = g_ptr_array_new_with_free_func ((GDestroyNotify) pb_results_text_free),
    .foreign_paths = g_ptr_array_new_null_terminated (1, NULL, TRUE),
  };
  return load;
}

void
pb_load_job_free (PbLoadJob *load)
{
  g_strfreev (load->paths);
  g_free (load->text);
  g_clear_pointer (&load->options, json_node_unref);
  g_ptr_array_unref (load->parts);
  g_ptr_array_unref (load->errors);
  g_ptr_array_unref (load->facts);
  g_ptr_array_unref (load->results);
  g_ptr_array_unref (load->foreign_paths);
  g_free (load->adapter_text);
  g_clear_pointer (&load->adapter, pb_adapter_free);
  g_free (load);
}

static gboolean
can_join (const PbImport *whole, const PbImport *more)
{
  return !whole->is_pack && !more->is_pack
         && pb_pack_get_game (whole->pack) == pb_pack_get_game (more->pack)
         && pb_pack_check_length (
           pb_pack_get_length (whole->pack) + pb_pack_get_length (more->pack), NULL);
}

static void
join (PbImport *whole, const PbImport *more)
{
  g_autoptr (PbPack) alone = whole->pack;
  g_autoptr (PbPack) first = pb_source_files_merge (alone, more->pack);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  for (guint i = 0; i < pb_pack_get_length (more->pack); i++)
    g_ptr_array_add (levels, pb_pack_get_level (more->pack, i));

  whole->pack = pb_pack_splice (first, pb_pack_get_length (first), 0,
                                (PbLevel *const *) levels->pdata, levels->len);
  if (whole->preview_text == NULL)
    whole->preview_text = g_strdup (more->preview_text);
  for (guint i = 0; i < more->remarks->len; i++)
    pb_text_add_once (whole->remarks, g_strdup (more->remarks->pdata[i]));
}

/* Even one that is broken past knowing, if it names one of our games. */
static gboolean
is_meant_as_pack (const PbSource *source)
{
  const char *game = pb_json_text (pb_json_get (source->json, "game"));

  return pb_source_is_pack (source) || (game != NULL && pb_games_find (pb_games, game) != NULL);
}

/* Notes whether @path, or the text if that is NULL, could serve a set-up after its @failure. */
static void
note_if_foreign (PbLoadJob *load, const char *path, const GError *failure)
{
  g_autoptr (PbExamples) examples = NULL;
  PbSource first;

  if (failure->domain != PB_ERROR
      || (failure->code != PB_ERROR_FORMAT && failure->code != PB_ERROR_INVALID
          && failure->code != PB_ERROR_SYNTAX))
    return;
  /* A pipe has been used up. */
  if (path != NULL && !g_file_test (path, G_FILE_TEST_IS_REGULAR | G_FILE_TEST_IS_DIR))
    return;

  examples = path != NULL ? pb_examples_read ((const char *[]){ path, NULL }, NULL)
                          : pb_examples_new_for_text (load->text, NULL);
  if (examples == NULL)
    return;

  first = pb_examples_get_source (examples, 0);
  if (is_meant_as_pack (&first) || first.text[strspn (first.text, " \t\r\n")] == '\0')
    return;

  load->has_foreign = TRUE;
  load->has_foreign_tree |= first.json != NULL;
  if (path != NULL)
    g_ptr_array_add (load->foreign_paths, (gpointer) path);
}

/* NULL for a folder, and for a pipe, which can be read only once. */
static char *
read_again (const PbLoadJob *load, const char *path)
{
  if (path == NULL)
    return g_strdup (load->text);
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? pb_file_read_text (path, NULL) : NULL;
}

static gboolean
take_as_results (PbLoadJob *load, const char *path)
{
  g_autofree char *text = read_again (load, path);
  gboolean is_testers = text != NULL && pb_results_sniff (text) == PB_RESULTS_KIND_TESTERS;
  gboolean is_table = text != NULL && pb_text_is_live_table (text);

  if (is_testers || is_table)
    g_ptr_array_add (load->results, pb_results_text_new (path, g_steal_pointer (&text), is_table));
  return is_testers || is_table;
}

/* Reads @path, or the text if that is NULL. A game may keep its levels in a table too, so it is
 * taken for results only if no format reads it. */
static void
read_source (PbLoadJob *load, const char *path)
{
  GError *error = NULL;
  g_autoptr (PbImport) import =
    path != NULL ? pb_import_paths (pb_games, (const char *[]){ path, NULL }, load->options, &error)
                 : pb_import_text (pb_games, load->text, load->options, &error);
  PbLoadedPack *part;

  if (import == NULL && take_as_results (load, path))
    {
      g_error_free (error);
      return;
    }
  if (import == NULL)
    {
      g_ptr_array_add (load->errors, error);
      note_if_foreign (load, path, error);
      return;
    }

  for (guint i = 0; i < load->parts->len; i++)
    {
      part = load->parts->pdata[i];
      if (can_join (part->import, import))
        {
          join (part->import, import);
          part->has_more_paths = TRUE;
          return;
        }
    }

  part = g_new (PbLoadedPack, 1);
  *part = (PbLoadedPack){ .path = g_strdup (path), .import = g_steal_pointer (&import) };
  g_ptr_array_add (load->parts, part);
}

static void
read_results (PbLoadJob *load, const char *path)
{
  GError *error = NULL;
  g_autofree char *text = pb_file_read_text (path, &error);
  PbResultsKind kind = text != NULL ? pb_results_sniff (text) : PB_RESULTS_KIND_NONE;

  if (kind != PB_RESULTS_KIND_NONE)
    {
      g_ptr_array_add (load->results, pb_results_text_new (path, g_steal_pointer (&text),
                                                           kind == PB_RESULTS_KIND_TABLE));
      return;
    }

  if (error == NULL)
    {
      g_set_error_literal (&error, PB_ERROR, PB_ERROR_INVALID,
                           _ ("this is neither a tester’s results nor a table"));
      pb_file_prefix_error (&error, path);
    }
  g_ptr_array_add (load->errors, error);
}

static gboolean
names_adapter (const char *path)
{
  return g_str_has_suffix (path, ".lua") && !g_file_test (path, G_FILE_TEST_IS_DIR);
}

static void
read_adapter (PbLoadJob *load, const char *path)
{
  GError *error = NULL;
  g_autofree char *text = pb_file_read_text (path, &error);
  g_autofree char *name = g_filename_display_name (path);

  if (text != NULL)
    load->adapter = pb_adapter_new (pb_games, name, text, PB_ADAPTER_OWN, &error);
  if (load->adapter == NULL)
    {
      g_ptr_array_add (load->errors, error);
      return;
    }

  load->adapter_path = path;
  load->adapter_text = g_steal_pointer (&text);
}

static void
find_adapter (PbLoadJob *load)
{
  for (char **path = load->paths; path != NULL && *path != NULL && load->adapter == NULL; path++)
    if (names_adapter (*path))
      read_adapter (load, *path);
}

static void
read_sources (PbLoadJob *load)
{
  guint count = load->paths != NULL ? g_strv_length (load->paths) : 1;

  for (guint i = 0; i < count && pb_progress_report ((double) i / count, NULL); i++)
    {
      PbProgressSpan outer = pb_progress_enter (i, count);

      if (load->paths != NULL && load->wants_results)
        read_results (load, load->paths[i]);
      else if (load->paths == NULL || !names_adapter (load->paths[i]))
        read_source (load, load->paths != NULL ? load->paths[i] : NULL);
      pb_progress_leave (outer);
    }
}

static gboolean
check_level (int index, gpointer user_data, GError **error)
{
  const GPtrArray *facts = user_data;

  pb_level_facts_complete (facts->pdata[index]);
  /* Only the thread that is watched is heard, which is often enough. */
  return pb_progress_report ((double) index / facts->len, error);
}

/* The lists ask for these of hundreds of levels at once, which would freeze the window. */
static void
check_levels (PbLoadJob *load, GCancellable *cancellable)
{
  GPtrArray *facts = load->facts;

  for (guint i = 0; i < load->parts->len; i++)
    {
      const PbPack *pack = ((PbLoadedPack *) load->parts->pdata[i])->import->pack;

      for (guint j = 0; j < pb_pack_get_length (pack); j++)
        g_ptr_array_add (facts, pb_level_facts_new (pb_pack_get_level (pack, j)));
    }

  pb_work_for_each (&(PbWork){ .cancellable = cancellable }, (int) facts->len, check_level, facts,
                    NULL);
}

void
pb_load_job_read (PbLoadJob *load, PbWork *work)
{
  PbProgressSpan whole;

  pb_progress_watch (work->cancellable, &work->n_done);
  whole = pb_progress_enter (STAGE_READ, N_STAGES);
  pb_adapters_rescan ();
  if (!load->wants_results)
    find_adapter (load);
  if (load->adapter == NULL)
    read_sources (load);
  pb_progress_leave (whole);

  pb_progress_enter (STAGE_CHECK, N_STAGES);
  check_levels (load, work->cancellable);
  pb_progress_leave (whole);
  pb_progress_unwatch ();
}
