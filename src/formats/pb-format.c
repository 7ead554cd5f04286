#include "pb-format.h"

#include "pb-keys.h"

const PbFormat *const *
pb_game_get_formats (const PbGame *game)
{
  static const PbFormat *const none[] = { NULL };
  const PbGameFormats *table = game->parts->formats;

  return table != NULL && table->formats != NULL ? table->formats : none;
}

gboolean
pb_source_is_pack (const PbSource *source)
{
  return g_strcmp0 (pb_json_text (pb_keys_get (source->json, "format")), PB_PACK_FORMAT) == 0
         || (pb_keys_get (source->json, "game") != NULL
             && pb_keys_get (source->json, "levels") != NULL);
}

const PbFormat *
pb_source_find_format (const PbSource *source,
                       const PbGame *const *games,
                       gboolean is_broken,
                       const PbGame **game)
{
  for (; (*game = *games) != NULL; games++)
    for (const PbFormat *const *format = pb_game_get_formats (*game); *format != NULL; format++)
      if ((!is_broken || (*format)->resembles_json) && (*format)->recognise (source))
        return *format;
  return NULL;
}
