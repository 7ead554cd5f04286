#include "cli-results.h"

#include "cli-progress.h"
#include "pb-error.h"
#include "pb-file.h"

typedef struct
{
  const PbPack *pack;
  const char *columns;
  PbWork *work;
  GPtrArray *remarks;
} Reading;

static gboolean
choose_columns (const Reading *reading,
                const char *text,
                const char *name,
                PbColumns *columns,
                GError **error)
{
  g_autoptr (PbTablePreview) preview = pb_table_preview_new (text, error);
  g_autofree char *guess = NULL;

  if (preview == NULL)
    return FALSE;
  if (reading->columns != NULL)
    return pb_table_preview_parse_columns (preview, reading->columns, columns, error);

  if (!pb_columns_check (&preview->guess, NULL))
    {
      g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                           _ ("these are not a tester’s results; for a table, name the columns "
                              "with --columns level=A,player=B,won=C"));
      return FALSE;
    }

  *columns = preview->guess;
  guess = pb_table_preview_format_columns (preview, columns);
  g_ptr_array_add (reading->remarks,
                   g_strdup_printf (_ ("%s: Read with --columns %s."), name, guess));
  return TRUE;
}

static PbResults *
read_file (const Reading *reading, const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *text = pb_file_read_text (path, error);
  PbColumns columns;

  if (text == NULL)
    return NULL;
  if (pb_results_sniff (text) != PB_RESULTS_KIND_TABLE)
    return pb_results_read (text, name, reading->pack, reading->work, reading->remarks, error);
  if (choose_columns (reading, text, name, &columns, error))
    return pb_results_read_table (text, name, &columns, reading->pack, reading->work,
                                  reading->remarks, error);

  pb_file_prefix_error (error, path);
  return NULL;
}

GPtrArray *
cli_summarize_results (const CliCall *call,
                       const PbPack *pack,
                       const char *const *paths,
                       const char *columns,
                       CliStatus *status)
{
  CliProgress *progress = cli_progress_begin (call, _ ("Replaying"), 0);
  g_autoptr (GPtrArray) remarks = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) failures = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  g_autoptr (PbResults) results = pb_results_new (pb_pack_get_game (pack));
  Reading reading = { pack, columns, cli_progress_get_work (progress), remarks };
  guint n_read = 0;

  for (const char *const *path = paths; *path != NULL; path++)
    {
      GError *error = NULL;
      g_autoptr (PbResults) more = read_file (&reading, *path, &error);

      if (more != NULL)
        {
          g_autoptr (PbResults) before = results;

          results = pb_results_merge (before, more, NULL);
          n_read++;
        }
      else
        g_ptr_array_add (failures, error);
    }
  cli_progress_end (progress);

  for (guint i = 0; i < remarks->len; i++)
    cli_note ("%s", (char *) remarks->pdata[i]);
  for (guint i = 0; i < failures->len; i++)
    *status = cli_fail (CLI_TROUBLE, "%s", ((GError *) failures->pdata[i])->message);
  return n_read > 0 ? pb_results_summarize (results, pack, NULL, NULL) : NULL;
}
