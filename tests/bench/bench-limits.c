/* How long it takes to refuse a file beyond each limit, with memory capped at 1 GiB. */

#include "oversized.h"
#include "pb-adapters.h"
#include "pb-games.h"
#include "pb-import.h"

#include <glib/gstdio.h>
#include <time.h>
#include <unistd.h>

#define MAX_SECONDS 5.0

int
main (void)
{
  g_autofree char *path = NULL;
  gboolean is_met = TRUE;

  close (g_file_open_tmp ("playbench-bench-XXXXXX", &path, NULL));
  pb_adapters_init (pb_games);
  oversized_cap_memory ();

  for (const Oversized *file = oversized_files; file->name != NULL; file++)
    {
      g_autoptr (PbImport) import = NULL;
      g_autoptr (GError) error = NULL;
      clock_t start;
      double seconds;

      oversized_write (file, path);
      start = clock ();
      import = pb_import_path (pb_games, path, &error);
      seconds = (double) (clock () - start) / CLOCKS_PER_SEC;

      g_print ("%-18s refused in %.3f s of CPU (at most %.0f)\n", file->name, seconds, MAX_SECONDS);
      is_met &= import == NULL && strstr (error->message, file->limit) != NULL
                && seconds < MAX_SECONDS;
    }

  g_unlink (path);
  return is_met ? 0 : 1;
}
