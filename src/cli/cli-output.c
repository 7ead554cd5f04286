/* How commands write what -o names. */

#include "cli.h"

PbOutput
cli_get_output (const CliCall *call)
{
  return (PbOutput){ .path = call->output,
                     .sources = (const char *const *) call->files,
                     .overwrite = call->overwrite };
}

CliStatus
cli_fail_output (const GError *error)
{
  return cli_fail (
    CLI_TROUBLE, pb_error_needs_consent (error) ? _ ("%s; --overwrite writes all the same") : "%s",
    error->message);
}

CliStatus
cli_check_output (const PbOutput *output, const PbGame *game)
{
  g_autoptr (GError) error = NULL;

  return pb_output_check (output, game, &error) ? CLI_OK : cli_fail_output (error);
}

static void
note_backup (const PbOutput *output)
{
  g_autofree char *text = pb_output_describe_backup (output->path);

  cli_note ("%s", text);
}

CliStatus
cli_write (const PbOutput *output, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  gboolean has_backup;

  if (!pb_output_write (output, NULL, bytes, &has_backup, &error))
    return cli_fail_output (error);

  if (has_backup)
    note_backup (output);
  return CLI_OK;
}

CliStatus
cli_save (const PbOutput *output, const PbPack *pack)
{
  g_autoptr (GError) error = NULL;
  guint n_levels = pb_pack_get_length (pack);
  gboolean has_backup;

  if (!pb_output_save (output, pack, &has_backup, &error))
    return cli_fail_output (error);

  cli_note (
    g_dngettext (GETTEXT_PACKAGE, "Wrote %u level to %s", "Wrote %u levels to %s", n_levels),
    n_levels, output->path);
  if (has_backup)
    note_backup (output);
  return CLI_OK;
}
