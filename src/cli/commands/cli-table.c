#include "cli.h"
#include "pb-file.h"
#include "pb-table.h"

#include <string.h>

static char *table_path;
static gboolean decimal_comma;

static CliStatus
write_table (const CliCall *call)
{
  g_autoptr (PbPack) pack = cli_load (call);
  g_autoptr (JsonNode) result = pb_json_object ();
  g_autoptr (GBytes) csv = NULL;
  PbOutput output = cli_get_output (call);
  char *text;

  if (pack == NULL)
    return CLI_TROUBLE;

  text = pb_table_write (pack, decimal_comma ? PB_TABLE_DECIMAL_COMMA : PB_TABLE_DECIMAL_POINT);
  csv = g_bytes_new_take (text, strlen (text));
  if (cli_write (&output, csv) != CLI_OK)
    return CLI_TROUBLE;

  cli_note (g_dngettext (GETTEXT_PACKAGE, "Wrote %u row to %s", "Wrote %u rows to %s",
                         pb_pack_get_length (pack)),
            pb_pack_get_length (pack), call->output);
  pb_json_set (result, "levels", pb_json_int (pb_pack_get_length (pack)));
  if (call->json)
    cli_print_json (result);
  return CLI_OK;
}

static JsonNode *
ref_or_null (JsonNode *value)
{
  return value != NULL ? json_node_ref (value) : pb_json_null ();
}

static void
print_changes (const CliCall *call, const PbTableUpdate *update)
{
  g_autoptr (JsonNode) result = pb_json_object ();
  g_autofree char *summary = pb_table_update_describe (update);
  JsonNode *list = pb_json_set (result, "changes", pb_json_array ());

  for (guint i = 0; i < update->changes->len; i++)
    {
      const PbTableChange *change = &g_array_index (update->changes, PbTableChange, i);
      JsonNode *entry = pb_json_add (list, pb_json_object ());
      g_autofree char *before = NULL;
      g_autofree char *after = NULL;

      pb_json_set (entry, "id", pb_json_string (change->id));
      pb_json_set (entry, "column", pb_json_string (change->column));
      before = pb_json_write_line (pb_json_set (entry, "from", ref_or_null (change->before)));
      after = pb_json_write_line (pb_json_set (entry, "to", ref_or_null (change->after)));
      if (!call->json)
        cli_print ("%s: %s: %s → %s", change->id, change->column, before, after);
    }

  if (call->json)
    cli_print_json (result);
  else
    cli_print ("%s", summary);
}

static CliStatus
save_update (const CliCall *call, const PbTableUpdate *update)
{
  PbOutput output = cli_get_output (call);

  output.sources = (const char *[]){ call->files[0], table_path, NULL };
  output.is_in_place = TRUE;

  /* Not even the layout of a pack that was written by hand changes then. */
  if (update->changes->len == 0 && pb_file_same (call->output, call->files[0]))
    return cli_check_output (&output, pb_pack_get_game (update->pack));
  return cli_save (&output, update->pack);
}

static CliStatus
apply_table (const CliCall *call)
{
  g_autoptr (PbPack) pack = NULL;
  g_autoptr (PbTableUpdate) update = NULL;
  g_autoptr (GError) error = NULL;

  if (call->level_id != NULL)
    return cli_fail (CLI_TROUBLE, _ ("--apply takes every row of the table, so it has no --level"));
  if ((pack = cli_load (call)) == NULL)
    return CLI_TROUBLE;
  if ((update = pb_table_read_file (pack, table_path, &error)) == NULL)
    return cli_fail (CLI_TROUBLE, "%s", error->message);
  if (call->output != NULL && save_update (call, update) != CLI_OK)
    return CLI_TROUBLE;

  for (guint i = 0; i < update->remarks->len; i++)
    cli_note (_ ("note: %s"), (char *) update->remarks->pdata[i]);
  print_changes (call, update);
  if (call->output == NULL && update->changes->len > 0)
    cli_note (_ ("Nothing was saved; -o OUT saves the changed pack."));
  return CLI_OK;
}

static CliStatus
run (const CliCall *call)
{
  if (table_path != NULL)
    return apply_table (call);
  if (call->output != NULL)
    return write_table (call);
  return cli_fail (CLI_TROUBLE, _ ("give -o OUT.csv to write the table, or --apply to read one"));
}

const CliCommand cli_table = {
  .name = "table",
  .usage = "FILE [--decimal-comma] -o OUT.csv | FILE --apply TABLE.csv [-o OUT]",
  .summary = N_ ("Write the levels’ parameters as CSV, or apply a spreadsheet’s changes"),
  .options =
    (const GOptionEntry[]){
      { "apply", 0, 0, G_OPTION_ARG_FILENAME, &table_path,
        N_ ("Read this table into the pack, and list what it changes"), "TABLE.csv" },
      { "decimal-comma", 0, 0, G_OPTION_ARG_NONE, &decimal_comma,
        N_ ("Write decimal commas, and semicolons between the cells"), NULL },
      { NULL },
    },
  .min_files = 1,
  .max_files = 1,
  .takes_output = TRUE,
  .run = run,
};
