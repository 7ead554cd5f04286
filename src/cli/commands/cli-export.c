#include "cli-progress.h"
#include "pb-contact-sheet.h"
#include "pb-export-gate.h"
#include "pb-file-names.h"
#include "pb-web-page.h"

static char *format_id;
static char *names;
static gboolean force;
static gboolean allow_loss;

static void
print_result (const PbFormat *format, const PbPack *pack, const PbLosses *losses, guint n_removed)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  g_autofree char *phrase = pb_losses_describe (losses);
  JsonNode *list;

  pb_json_set (result, "format", pb_json_string (format->id));
  pb_json_set (result, "levels", pb_json_int (pb_pack_get_length (pack)));
  pb_json_set (result, "notCarried", pb_json_string (phrase));
  pb_json_set (result, "removed", pb_json_int (n_removed));

  list = pb_json_set (result, "losses", pb_json_array ());
  for (guint i = 0; i < losses->len; i++)
    {
      const PbLoss *loss = losses->pdata[i];
      JsonNode *entry = pb_json_add (list, pb_json_object ());

      pb_json_set (entry, "level",
                   pb_json_string (loss->index >= 0
                                     ? pb_level_get_id (pb_pack_get_level (pack, loss->index))
                                     : NULL));
      pb_json_set (entry, "key", pb_json_string (loss->key));
      pb_json_set (entry, "changesPlay", pb_json_bool (loss->changes_play));
    }
  cli_print_json (result);
}

static CliStatus
export_contact_sheet (const CliCall *call, const PbPack *pack, const PbFormat *format)
{
  g_autoptr (PbLosses) losses = pb_losses_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = pb_contact_sheet_render (pb_game_get_view (pb_pack_get_game (pack)),
                                                      pack, format, &error);
  guint n_levels = pb_pack_get_length (pack);
  PbOutput output = cli_get_output (call);

  if (bytes == NULL)
    return cli_fail (CLI_TROUBLE, "%s", error->message);
  if (cli_write (&output, bytes) != CLI_OK)
    return CLI_TROUBLE;

  cli_note (g_dngettext (GETTEXT_PACKAGE, "Wrote a contact sheet of %u level to %s",
                         "Wrote a contact sheet of %u levels to %s", n_levels),
            n_levels, call->output);
  if (call->json)
    print_result (format, pack, losses, 0);
  return CLI_OK;
}

/* The gate */

/* With the keys of what the level loses, which is how a pack's text has them. */
static void
report_obstacle (const PbExport *export, const PbObstacle *obstacle)
{
  const PbLosses *losses = pb_export_get_losses (export);
  g_autoptr (GString) keys = g_string_new (NULL);
  g_autofree char *text = NULL;

  for (guint i = 0; obstacle->kind == PB_OBSTACLE_LOSS && i < losses->len; i++)
    {
      const PbLoss *loss = losses->pdata[i];

      if (loss->changes_play && loss->index == (int) obstacle->index)
        g_string_append_printf (keys, "%s%s", keys->len > 0 ? ", " : "", loss->key);
    }

  text = keys->len > 0 ? g_strdup_printf (_ ("%s (%s)"), obstacle->message, keys->str)
                       : g_strdup (obstacle->message);
  cli_fail_level (CLI_FAILED, pb_pack_get_level (pb_export_get_pack (export), obstacle->index),
                  text);
}

static GArray *
find_obstacles (const CliCall *call, const PbExport *export)
{
  g_autoptr (PbExportGate) gate = pb_export_gate_new ();
  g_autoptr (CliProgress) progress = cli_progress_begin (
    call, _ ("Checking"), pb_pack_get_length (pb_export_get_pack (export)));

  return pb_export_gate_check (gate, export, cli_progress_get_work (progress), NULL);
}

static gboolean
passes_gate (const CliCall *call, const PbExport *export)
{
  g_autoptr (GArray) obstacles = find_obstacles (call, export);
  g_autofree char *by_position = pb_file_names_suggest (pb_export_get_stems (export));
  PbObstacleKind kinds = pb_obstacles_get_kinds (obstacles);

  for (guint i = 0; i < obstacles->len; i++)
    report_obstacle (export, &g_array_index (obstacles, PbObstacle, i));

  if (force)
    kinds &= ~(PB_OBSTACLE_FLAW | PB_OBSTACLE_ORDER);
  if (allow_loss)
    kinds &= ~PB_OBSTACLE_LOSS;

  if (kinds & PB_OBSTACLE_ORDER)
    cli_fail (CLI_FAILED, _ ("nothing was exported; --names '%s' names the files by position"),
              by_position);
  if (kinds & PB_OBSTACLE_FLAW)
    cli_fail (CLI_FAILED, _ ("nothing was exported; --force exports all the same"));
  if (kinds & PB_OBSTACLE_LOSS)
    cli_fail (
      CLI_FAILED,
      _ ("nothing was exported; --allow-loss exports without what the format cannot carry"));
  return kinds == 0;
}

/* The command */

static CliStatus
export_levels (const CliCall *call, PbPack *whole, const PbFormat *format)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PbExport) export = pb_export_new (whole, format, names, call->level_id, &error);
  g_autofree char *losses = NULL;
  g_autofree char *tidied = NULL;
  PbOutput output = cli_get_output (call);
  PbExportResult result;
  guint n_levels;

  if (export == NULL)
    return cli_fail (CLI_TROUBLE, "%s", error->message);
  for (guint i = 0; i < pb_export_get_remarks (export)->len; i++)
    cli_note (_ ("note: %s"), (char *) pb_export_get_remarks (export)->pdata[i]);
  if (!passes_gate (call, export))
    return CLI_FAILED;
  if (!pb_export_write (export, &output, &(PbExportOwner){ .path = call->files[0] }, &result,
                        &error))
    return cli_fail_output (error);

  n_levels = pb_pack_get_length (pb_export_get_pack (export));
  cli_note (
    g_dngettext (GETTEXT_PACKAGE, "Exported %u level to %s", "Exported %u levels to %s", n_levels),
    n_levels, call->output);
  if ((tidied = pb_export_result_describe (&result, call->output)) != NULL)
    cli_note ("%s", tidied);
  if ((losses = pb_losses_describe (pb_export_get_losses (export))) != NULL)
    cli_note (_ ("The format %s does not carry: %s"), format->id, losses);

  if (call->json)
    print_result (format, pb_export_get_pack (export), pb_export_get_losses (export),
                  result.stale.n_removed);
  return CLI_OK;
}

static const PbFormat *
find_format (const CliCall *call, const PbGame *game, GError **error)
{
  if (format_id == NULL && call->adapter != NULL)
    return call->adapter;
  if (g_strcmp0 (format_id, pb_web_page_format.id) == 0)
    return &pb_web_page_format;
  if (g_strcmp0 (format_id, pb_contact_sheet_png.id) == 0)
    return &pb_contact_sheet_png;
  if (g_strcmp0 (format_id, pb_contact_sheet_pdf.id) == 0)
    return &pb_contact_sheet_pdf;
  return pb_export_find_format (game, format_id != NULL ? format_id : pb_pack_format.id, error);
}

static CliStatus
run (const CliCall *call)
{
  g_autoptr (PbPack) whole = cli_load_all ((const char *const *) call->files, NULL);
  g_autoptr (PbPack) picked = whole != NULL ? cli_pick (call, whole) : NULL;
  g_autoptr (GError) error = NULL;
  const PbFormat *format;

  if (picked == NULL)
    return CLI_TROUBLE;
  if ((format = find_format (call, pb_pack_get_game (whole), &error)) == NULL)
    return cli_fail (CLI_TROUBLE, _ ("%s; a web page is html, and a contact sheet png or pdf"),
                     error->message);
  if (format == call->adapter && !pb_format_writes (format))
    return cli_fail (CLI_TROUBLE, _ ("the adapter %s only reads; --format names a format to write"),
                     format->id);
  if (format == call->adapter && format->game != pb_pack_get_game (whole))
    return cli_fail (CLI_TROUBLE, _ ("the adapter %s is for %s levels, and these are %s levels"),
                     format->id, format->game->id, pb_pack_get_game (whole)->id);
  if (names != NULL && !pb_format_writes_folder (format))
    return cli_fail (CLI_TROUBLE, _ ("the format %s writes one file, so it has no --names"),
                     format->id);
  if (names != NULL && !g_utf8_validate (names, -1, NULL))
    return cli_fail (CLI_TROUBLE, _ ("--names must be UTF-8"));

  return pb_format_is_contact_sheet (format) ? export_contact_sheet (call, picked, format)
                                             : export_levels (call, whole, format);
}

const CliCommand cli_export = {
  .name = "export",
  .usage = "FILE [--format F] [--names PATTERN] [--force] [--allow-loss] -o OUT",
  .summary = N_ (
    "Write the levels in a format that a game loads, as a web page or as a contact sheet"),
  .options =
    (const GOptionEntry[]){
      { "format", 0, 0, G_OPTION_ARG_STRING, &format_id,
        N_ ("The format (default: the adapter, or else pack); html for a web page; png or pdf for "
            "a contact sheet"),
        "F" },
      { "names", 0, 0, G_OPTION_ARG_FILENAME, &names,
        N_ ("File names in a folder, from {id}, {name}, {number} and {number:3} (default: {id})"),
        "PATTERN" },
      { "force", 0, 0, G_OPTION_ARG_NONE, &force,
        N_ ("Export levels that have errors, fail tests or cannot be won too"), NULL },
      { "allow-loss", 0, 0, G_OPTION_ARG_NONE, &allow_loss,
        N_ ("Export although the format drops something that changes play"), NULL },
      { NULL },
    },
  .min_files = 1,
  .max_files = 1,
  .needs_output = TRUE,
  .run = run,
};
