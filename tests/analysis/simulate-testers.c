/* Writes the results of simulated testers, for pictures and for trying things by hand. */

#include "pb-file.h"
#include "support.h"
#include "testers.h"

#include <stdlib.h>

#define MAX_COUNT 100000

static void
write_tester (const PbPack *pack, const char *folder, int number, guint n_levels)
{
  g_autoptr (JsonNode) file = test_results_simulate (pack, number, n_levels);
  g_autofree char *path = g_strdup_printf ("%s/results-simulated-%d.json", folder, number);
  g_autofree char *text = pb_json_write (file);
  g_autoptr (GError) error = NULL;

  pb_file_write (path, text, strlen (text), &error);
  g_assert_no_error (error);
}

int
main (int argc, char **argv)
{
  g_autoptr (PbPack) pack = NULL;
  guint64 n_testers;
  guint64 n_levels;

  if (argc != 5 || !g_ascii_string_to_unsigned (argv[3], 10, 1, MAX_COUNT, &n_testers, NULL)
      || !g_ascii_string_to_unsigned (argv[4], 10, 1, MAX_COUNT, &n_levels, NULL))
    {
      g_printerr ("Usage: simulate-testers PACK FOLDER TESTERS LEVELS\n");
      return EXIT_FAILURE;
    }

  pack = test_load_pack (argv[1], NULL);
  for (int i = 1; i <= (int) n_testers; i++)
    write_tester (pack, argv[2], i, n_levels);
  return EXIT_SUCCESS;
}
