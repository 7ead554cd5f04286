#include "pb-sample-packs.h"

#include "pb-import.h"
#include "pb-widgets.h"

#include <string.h>

#define FOLDER PB_RESOURCE ("levels/")

static PbSamplePack
load (const char *name)
{
  g_autofree char *path = g_strconcat (FOLDER, name, NULL);
  g_autoptr (GBytes) text = g_resources_lookup_data (path, 0, NULL);
  g_autoptr (PbImport) import = pb_import_text (pb_games, g_bytes_get_data (text, NULL), NULL,
                                                NULL);

  return (PbSamplePack){ g_strndup (name, strcspn (name, ".")), pb_pack_ref (import->pack) };
}

static int
compare_ids (gconstpointer a, gconstpointer b)
{
  return strcmp (((const PbSamplePack *) a)->id, ((const PbSamplePack *) b)->id);
}

const PbSamplePack *
pb_sample_packs_get (void)
{
  static PbSamplePack *samples;

  if (samples == NULL)
    {
      g_auto (GStrv) names = g_resources_enumerate_children (FOLDER, 0, NULL);
      guint length = g_strv_length (names);

      samples = g_new0 (PbSamplePack, length + 1);
      for (guint i = 0; i < length; i++)
        samples[i] = load (names[i]);
      qsort (samples, length, sizeof *samples, compare_ids);
    }
  return samples;
}
