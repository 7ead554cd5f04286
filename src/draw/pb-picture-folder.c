#include "pb-picture-folder.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-pack.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>
#include <string.h>

static gboolean
is_named_as_picture (const char *name)
{
  g_autofree char *lower = g_ascii_strdown (name, -1);

  return g_str_has_suffix (lower, ".png") || g_str_has_suffix (lower, ".jpg")
         || g_str_has_suffix (lower, ".jpeg");
}

static gboolean
begins_as_picture (const char *path)
{
  FILE *file = g_fopen (path, "rb");
  char start[4];
  gboolean is_read;

  if (file == NULL)
    return FALSE;

  is_read = fread (start, sizeof start, 1, file) == 1;
  (void) fclose (file);
  return is_read && (memcmp (start, "\x89PNG", 4) == 0 || memcmp (start, "\xff\xd8\xff", 3) == 0);
}

/* A link that leads nowhere counts by its name, so that it is reported with its cause. */
static gboolean
is_picture (const char *path)
{
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR))
    return is_named_as_picture (path) || begins_as_picture (path);
  return is_named_as_picture (path) && !g_file_test (path, G_FILE_TEST_EXISTS);
}

GStrv
pb_picture_folder_list (const char *folder, GPtrArray *notes, GError **error)
{
  g_autoptr (GPtrArray) files = pb_file_list_folder (folder, error);
  g_autoptr (GStrvBuilder) pictures = g_strv_builder_new ();
  guint n_pictures = 0;

  if (files == NULL)
    return NULL;

  for (guint i = 0; i < files->len; i++)
    {
      const char *path = files->pdata[i];
      g_autofree char *name = g_filename_display_basename (path);

      if (is_picture (path))
        {
          g_strv_builder_add (pictures, path);
          n_pictures++;
        }
      else
        g_ptr_array_add (
          notes, g_strdup_printf (g_file_test (path, G_FILE_TEST_IS_DIR)
                                    ? _ ("The folder “%s” was left out.")
                                    : _ ("“%s” is no PNG or JPEG picture and was left out."),
                                  name));
    }

  if (n_pictures == 0)
    g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                         _ ("the folder holds no PNG or JPEG pictures"));
  else if (pb_pack_check_length (n_pictures, error))
    return g_strv_builder_end (pictures);

  pb_file_prefix_error (error, folder);
  return NULL;
}
