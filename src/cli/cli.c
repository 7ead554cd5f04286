#include "cli.h"

#include "pb-text.h"

#include <stdio.h>

/* Not g_print(), which turns what the locale cannot spell into question marks. */
G_GNUC_PRINTF (3, 0)
static void
print_line (FILE *stream, const char *prefix, const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);
  g_autofree char *printable = pb_text_printable (text);

  fprintf (stream, "%s%s\n", prefix, printable);
}

void
cli_print (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  print_line (stdout, "", format, args);
  va_end (args);
}

static int
measure_width (const char *text)
{
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    width += g_unichar_iswide (g_utf8_get_char (p)) ? 2 : 1;
  return width;
}

void
cli_append_cell (GString *line, const char *text, int width)
{
  g_string_append_printf (line, "  %s%*s", text, MAX (width - measure_width (text), 0), "");
}

void
cli_print_table (const GPtrArray *rows)
{
  GPtrArray *const *cells = (GPtrArray *const *) rows->pdata;
  g_autofree int *widths = g_new0 (int, cells[0]->len);

  for (guint i = 0; i < rows->len; i++)
    for (guint j = 0; j < cells[i]->len; j++)
      widths[j] = MAX (widths[j], measure_width (cells[i]->pdata[j]));

  for (guint i = 0; i < rows->len; i++)
    {
      g_autoptr (GString) line = g_string_new (NULL);

      for (guint j = 0; j < cells[i]->len; j++)
        cli_append_cell (line, cells[i]->pdata[j], widths[j]);
      cli_print ("%s", g_strstrip (line->str));
    }
}

void
cli_note (const char *format, ...)
{
  va_list args;

  va_start (args, format);
  print_line (stderr, "", format, args);
  va_end (args);
}

CliStatus
cli_fail (CliStatus status, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  print_line (stderr, "playbench-cli: ", format, args);
  va_end (args);
  return status;
}

CliStatus
cli_fail_level (CliStatus status, const PbLevel *level, const char *message)
{
  return cli_fail (status, _ ("level “%s”: %s"), pb_level_get_id (level), message);
}

void
cli_print_json (JsonNode *json)
{
  g_autofree char *text = pb_json_write (json);

  fputs (text, stdout);
}

const PbGame *
cli_find_game (const char *id)
{
  const PbGame *game = pb_games_find (pb_games, id);
  g_autofree char *ids = pb_games_list_ids (pb_games);

  if (game == NULL)
    cli_fail (CLI_TROUBLE, _ ("there is no game “%s”; the games are %s"), id, ids);
  return game;
}

PbPack *
cli_load_all (const char *const *paths, JsonNode *options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PbImport) import = pb_import_paths (pb_games, paths, options, &error);

  if (import == NULL)
    {
      cli_fail (CLI_TROUBLE, "%s", error->message);
      return NULL;
    }

  for (guint i = 0; i < import->remarks->len; i++)
    cli_note (_ ("note: %s"), (char *) import->remarks->pdata[i]);
  return pb_pack_ref (import->pack);
}

CliStatus
cli_fail_no_level (const CliCall *call)
{
  return cli_fail (CLI_TROUBLE, _ ("there is no level with the id “%s”"), call->level_id);
}

gboolean
cli_is_picked (const CliCall *call, const PbLevel *level)
{
  return call->level_id == NULL || g_str_equal (call->level_id, pb_level_get_id (level));
}

PbPack *
cli_pick (const CliCall *call, PbPack *pack)
{
  PbLevel *level;

  if (call->level_id == NULL)
    return pb_pack_ref (pack);

  if (pb_pack_find (pack, call->level_id) < 0)
    {
      cli_fail_no_level (call);
      return NULL;
    }

  level = pb_pack_get_level (pack, pb_pack_find (pack, call->level_id));
  return pb_pack_splice (pack, 0, pb_pack_get_length (pack), &level, 1);
}

PbPack *
cli_load (const CliCall *call)
{
  g_autoptr (PbPack) pack = cli_load_all ((const char *[]){ call->files[0], NULL }, NULL);

  return pack != NULL ? cli_pick (call, pack) : NULL;
}

PbLevel *
cli_load_level (const CliCall *call)
{
  g_autoptr (PbPack) pack = cli_load (call);

  if (pack != NULL && pb_pack_get_length (pack) > 0)
    return pb_level_ref (pb_pack_get_level (pack, 0));

  if (pack != NULL)
    cli_fail (CLI_TROUBLE, _ ("%s: the pack has no levels"), call->files[0]);
  return NULL;
}

gboolean
cli_each_level (const CliCall *call, CliLevelFunc visit, gpointer user_data)
{
  gboolean all_read = TRUE;
  gboolean found = call->level_id == NULL;

  for (char **file = call->files; *file != NULL; file++)
    {
      g_autoptr (PbPack) pack = cli_load_all ((const char *[]){ *file, NULL }, NULL);
      g_autofree char *name = g_filename_display_name (*file);

      all_read &= pack != NULL;
      for (guint i = 0; pack != NULL && i < pb_pack_get_length (pack); i++)
        if (call->level_id == NULL
            || g_str_equal (call->level_id, pb_level_get_id (pb_pack_get_level (pack, i))))
          {
            found = TRUE;
            visit (name, pb_pack_get_level (pack, i), user_data);
          }
    }

  if (all_read && !found)
    cli_fail_no_level (call);
  return all_read && found;
}
