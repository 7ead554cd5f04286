#include "pb-program.h"

#include "pb-program-config.h"

#include <gio/gio.h>
#include <libintl.h>
#include <locale.h>

/* What @installed has become if PB_BINDIR has become @program_folder, or NULL. */
static char *
find_moved (const char *program_folder, const char *installed)
{
  g_autoptr (GFile) old_prefix = g_file_new_for_path (PB_PREFIX);
  g_autoptr (GFile) old_folder = g_file_new_for_path (installed);
  g_autofree char *relative = g_file_get_relative_path (old_prefix, old_folder);
  g_autofree char *prefix = NULL;
  g_autofree char *folder = NULL;

  if (relative == NULL || !g_str_has_suffix (program_folder, "/" PB_BINDIR))
    return NULL;

  prefix = g_strndup (program_folder, strlen (program_folder) - strlen (PB_BINDIR));
  folder = g_build_filename (prefix, relative, NULL);
  return g_file_test (folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer (&folder) : NULL;
}

/* Programs lie two levels below the top of a build folder. */
static char *
find_built (const char *program_folder, const char *built)
{
  g_autofree char *top = g_canonicalize_filename ("../..", program_folder);
  g_autofree char *mark = g_build_filename (top, "meson-info", NULL);

  return g_file_test (mark, G_FILE_TEST_IS_DIR) ? g_build_filename (top, built, NULL) : NULL;
}

char *
pb_program_find_folder (const char *built, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *program_folder = NULL;
  char *folder;

  if (program == NULL)
    return g_strdup (installed);

  program_folder = g_path_get_dirname (program);
  folder = find_moved (program_folder, installed);
  if (folder == NULL)
    folder = find_built (program_folder, built);
  return folder != NULL ? folder : g_strdup (installed);
}

void
pb_program_init_locale (void)
{
  g_autofree char *folder = NULL;

  /* The system may lack the locale. Plain "C" would then garble names and ignore LANGUAGE. */
  if (setlocale (LC_ALL, "") == NULL)
    setlocale (LC_ALL, "C.UTF-8");

  folder = pb_program_find_folder ("po", PB_LOCALEDIR);
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
