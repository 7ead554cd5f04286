#include "pb-output.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-format.h"
#include "pb-keys.h"
#include "pb-text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

/* NULL unless a file that can be read is at @path. */
static GBytes *
read_old (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_REGULAR) ? pb_file_read (path, NULL) : NULL;
}

/* The id of the game whose pack @bytes is, or NULL. A pack with a flawed level is one too. */
static char *
dup_game (GBytes *bytes)
{
  g_autofree char *text = bytes != NULL && g_bytes_get_size (bytes) > 0 ? pb_text_decode (
                            g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL)
                                                                        : NULL;
  g_autoptr (JsonNode) json = text != NULL ? pb_json_parse (text, NULL) : NULL;

  if (!pb_source_is_pack (&(PbSource){ .json = json }))
    return NULL;
  return g_strdup (pb_json_text (pb_keys_get (json, "game")));
}

gboolean
pb_output_check_sources (const PbOutput *output, const char *path, GError **error)
{
  for (const char *const *source = output->sources; source != NULL && *source != NULL; source++)
    if (pb_file_replaces (path, *source))
      {
        g_set_error_literal (
          error, PB_ERROR, PB_ERROR_REFUSED,
          _ ("this would replace a file that it is made from; choose another place"));
        pb_file_prefix_error (error, path);
        return FALSE;
      }
  return TRUE;
}

static gboolean
check_over (const PbOutput *output, const PbGame *game, GBytes *old, GError **error)
{
  gboolean is_source = !pb_output_check_sources (output, output->path, NULL);
  g_autofree char *old_game = is_source || !output->overwrite ? dup_game (old) : NULL;
  gboolean is_in_kind;

  if (is_source && !(output->is_in_place && old_game != NULL))
    return pb_output_check_sources (output, output->path, error);

  is_in_kind = old_game == NULL || (game != NULL && g_ascii_strcasecmp (old_game, game->id) == 0);
  if (output->overwrite || !g_file_test (output->path, G_FILE_TEST_IS_REGULAR)
      || (is_in_kind && !output->is_new_place))
    return TRUE;

  if (is_in_kind)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                         _ ("a file is there already, and would be kept with “~” after its name"));
  else if (game != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 _ ("a pack of %s levels is there, and these are %s levels"), old_game, game->id);
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 _ ("a pack of %s levels is there, and this is no pack"), old_game);
  pb_file_prefix_error (error, output->path);
  return FALSE;
}

gboolean
pb_output_check (const PbOutput *output, const PbGame *game, GError **error)
{
  g_autoptr (GBytes) old = read_old (output->path);

  return check_over (output, game, old, error);
}

gboolean
pb_output_write (const PbOutput *output,
                 const PbGame *game,
                 GBytes *bytes,
                 gboolean *has_backup,
                 GError **error)
{
  g_autoptr (GBytes) old = read_old (output->path);
  g_autoptr (PbStagedFile) staged = NULL;
  gboolean keeps_old;

  if (!check_over (output, game, old, error))
    return FALSE;

  pb_file_remove_leftovers (output->path);
  staged = pb_file_stage (output->path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes),
                          error);
  if (staged == NULL)
    return FALSE;

  keeps_old = g_file_test (output->path, G_FILE_TEST_EXISTS)
              && (old == NULL || !g_bytes_equal (old, bytes));
  if (keeps_old)
    {
      g_autofree char *backup = pb_file_dup_backup_path (output->path);

      if (!(output->is_in_place || pb_output_check_sources (output, backup, error))
          || !pb_staged_file_keep_old (staged, error))
        return FALSE;
    }

  if (has_backup != NULL)
    *has_backup = keeps_old;
  return pb_staged_file_commit (staged, error);
}

gboolean
pb_output_save (const PbOutput *output, const PbPack *pack, gboolean *has_backup, GError **error)
{
  char *text = pb_pack_write (pack, error);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;

  if (bytes != NULL)
    return pb_output_write (output, pb_pack_get_game (pack), bytes, has_backup, error);

  pb_file_prefix_error (error, output->path);
  return FALSE;
}

char *
pb_output_describe_backup (const char *path)
{
  g_autofree char *backup = pb_file_dup_backup_path (path);
  g_autofree char *name = g_filename_display_basename (backup);

  return g_strdup_printf (_ ("The old file is kept as “%s”."), name);
}
