#include "thuai6-tiled.h"

#include "pb-board-limit.h"
#include "pb-error.h"
#include "pb-tiled-json.h"
#include "pb-tiled-tmx.h"
#include "thuai6-resources.h"
#include "thuai6-tiled-csv.h"
#include "thuai6-tiled-level.h"
#include "thuai6-tiled-picture.h"
#include "thuai6-tiled-write.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static const PbTiledTarget target = {
  .game_title = "THUAI6",
  .cols = THUAI6_SIDE,
  .rows = THUAI6_SIDE,
  .tile_pixels = THUAI6_TILE_PIXELS,
  .tileset_name = THUAI6_TILESET_NAME,
  .picture_name = THUAI6_TILESET_PICTURE_STEM,
};

gboolean
thuai6_is_from_tiled (const char *text)
{
  return strstr (text, "tilewidth") != NULL;
}

static gboolean
recognise (const PbSource *source)
{
  if (source->json != NULL)
    return pb_tiled_json_recognise (source->json);
  return pb_tiled_tmx_recognise (source->text) || thuai6_tiled_csv_recognise (source->text)
         || thuai6_is_from_tiled (source->text);
}

static void
check_json_size (const PbReader *root)
{
  PbReader layers = pb_reader_member (root, "layers");

  pb_board_check_key (&thuai6_game, root, "width");
  pb_board_check_key (&thuai6_game, root, "height");
  for (guint i = 0; i < pb_json_length (layers.node); i++)
    {
      PbReader layer = pb_reader_element (&layers, i);
      PbReader cells = pb_reader_member (&layer, "data");

      pb_board_check_layer (&thuai6_game, &cells);
    }
}

static void
read_tiled (const PbSource *source, const PbReader *root, GPtrArray *levels)
{
  g_autoptr (PbTiledMap) map = pb_tiled_map_new (&target);
  PbLevel *level;

  if (source->json != NULL)
    {
      check_json_size (root);
      pb_tiled_json_read (root, map);
    }
  else if (pb_tiled_tmx_recognise (source->text))
    pb_tiled_tmx_read (source->text, map, root->error);
  else if (thuai6_tiled_csv_recognise (source->text))
    thuai6_tiled_csv_read (source->text, map, source->remarks, root->error);
  else
    g_set_error_literal (root->error, PB_ERROR, PB_ERROR_FORMAT,
                         _ ("this looks like a tileset of Tiled, or its export for another "
                            "program; open the map itself, saved as TMX or JSON"));

  if (!pb_reader_failed (root)
      && (level = thuai6_tiled_make_level (map, source->remarks, root->error)) != NULL)
    g_ptr_array_add (levels, level);
}

static GBytes *
write_picture (void)
{
  return g_resource_lookup_data (thuai6_get_resource (), "/playbench/thuai6/thuai6-tiles.png",
                                 G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
}

const PbFormat thuai6_tiled_format = {
  .id = "tiled",
  .title = N_ ("Tiled map"),
  .summary = N_ ("A folder of Tiled JSON files and their tileset"),
  .recognise = recognise,
  .read = read_tiled,
  .write_level = thuai6_tiled_json_write,
  .extension = "json",
  .write_companion = write_picture,
  .companion_name = THUAI6_TILESET_PICTURE_STEM ".png",
  .carried_keys = (const char *const[]){ "map", NULL },
};
