#include "cli.h"
#include "pb-contact-sheet.h"
#include "pb-export.h"
#include "pb-solve.h"

static char *format_id;
static gboolean force;

static guint
report_obstacles (const PbPack *pack)
{
  guint n_obstacles = 0;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    {
      PbLevel *level = pb_pack_get_level (pack, i);
      g_autoptr (GPtrArray) obstacles = g_ptr_array_new_with_free_func (g_free);
      g_autoptr (PbReport) report = pb_report_new (level);

      pb_solve_list_obstacles (level, report, NULL, obstacles);
      for (guint j = 0; j < obstacles->len; j++)
        cli_fail_level (CLI_FAILED, level, obstacles->pdata[j]);
      n_obstacles += obstacles->len;
    }
  return n_obstacles;
}

static CliStatus
export_contact_sheet (const CliCall *call, const PbPack *pack, const PbFormat *format)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  g_autoptr (GError) error = NULL;
  guint n_levels = pb_pack_get_length (pack);

  if (!pb_contact_sheet_write (pb_game_get_view (pb_pack_get_game (pack)), pack, format,
                               call->output, call->files[0], &error))
    return cli_fail (CLI_TROUBLE, "%s", error->message);

  cli_note (g_dngettext (GETTEXT_PACKAGE, "Wrote a contact sheet of %u level to %s",
                         "Wrote a contact sheet of %u levels to %s", n_levels),
            n_levels, call->output);
  pb_json_set (result, "format", pb_json_string (format->id));
  pb_json_set (result, "levels", pb_json_int (n_levels));
  pb_json_set (result, "notCarried", pb_json_string (NULL));
  if (call->json)
    cli_print_json (result);
  return CLI_OK;
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (PbPack) pack = cli_load (call);
  g_autoptr (JsonNode) result = pb_json_object ();
  g_autoptr (PbExport) export = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *losses = NULL;
  g_autofree char *tidied = NULL;
  const PbFormat *format;
  PbStaleFiles stale;
  guint n_levels;

  if (pack == NULL)
    return CLI_TROUBLE;

  if (g_strcmp0 (format_id, pb_contact_sheet_png.id) == 0)
    return export_contact_sheet (call, pack, &pb_contact_sheet_png);
  if (g_strcmp0 (format_id, pb_contact_sheet_pdf.id) == 0)
    return export_contact_sheet (call, pack, &pb_contact_sheet_pdf);

  format = pb_export_find_format (pb_pack_get_game (pack),
                                  format_id != NULL ? format_id : pb_pack_format.id, &error);
  if (format == NULL)
    return cli_fail (CLI_TROUBLE, _ ("%s; a contact sheet is png or pdf"), error->message);
  if (report_obstacles (pack) > 0 && !force)
    return cli_fail (CLI_FAILED, _ ("nothing was exported; --force exports all the same"));

  export = pb_export_new (pack, format, &error);
  if (export == NULL
      || !pb_export_write (export, call->output, call->files[0],
                           call->level_id != NULL ? PB_EXPORT_PARTIAL : PB_EXPORT_WHOLE, &stale,
                           &error))
    return cli_fail (CLI_TROUBLE, "%s", error->message);

  n_levels = pb_pack_get_length (pack);
  cli_note (
    g_dngettext (GETTEXT_PACKAGE, "Exported %u level to %s", "Exported %u levels to %s", n_levels),
    n_levels, call->output);
  if ((tidied = pb_stale_files_describe (stale)) != NULL)
    cli_note ("%s", tidied);
  if ((losses = pb_export_dup_losses (export)) != NULL)
    cli_note (_ ("The format %s does not carry: %s"), format->id, losses);

  pb_json_set (result, "format", pb_json_string (format->id));
  pb_json_set (result, "levels", pb_json_int (n_levels));
  pb_json_set (result, "notCarried", pb_json_string (losses));
  pb_json_set (result, "removed", pb_json_int (stale.n_removed));
  if (call->json)
    cli_print_json (result);
  return CLI_OK;
}

const CliCommand cli_export = {
  .name = "export",
  .usage = "FILE [--format F] [--force] -o OUT",
  .summary = N_ ("Write the levels in a format that a game loads, or as a contact sheet"),
  .options =
    (const GOptionEntry[]){
      { "format", 0, 0, G_OPTION_ARG_STRING, &format_id,
        N_ ("The format (default: pack); png or pdf for a contact sheet"), "F" },
      { "force", 0, 0, G_OPTION_ARG_NONE, &force,
        N_ ("Export levels that have errors, fail tests or cannot be won too"), NULL },
      { NULL },
    },
  .min_files = 1,
  .max_files = 1,
  .needs_output = TRUE,
  .run = run,
};
