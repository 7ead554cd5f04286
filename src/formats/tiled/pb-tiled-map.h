/* A map as the editor Tiled holds it, whichever kind of file it came from.
 *
 * The errors of these functions give a cause. The file's reader puts the place before it.
 */

#pragma once

#include "pb-reader.h"

/* A *gid* numbers a tile among those of all tilesets. Its top four bits flip and turn the tile. */
#define PB_TILED_GID_MASK 0x0fffffffU
#define PB_TILED_EMPTY_GID 0

/* The map that a game takes. Any other size is refused before its cells are read. */
typedef struct
{
  const char *game_title; /* for messages */
  int cols;
  int rows;
  int tile_pixels; /* for a map that does not say */
  /* The names of the game's tileset and of its picture, without the extension. */
  const char *tileset_name;
  const char *picture_name;
} PbTiledTarget;

typedef enum
{
  PB_TILED_TILES,
  PB_TILED_GROUP,
  PB_TILED_OBJECTS,
  PB_TILED_PICTURE,
} PbTiledLayerKind;

/* What a layer passes on to those inside it. */
typedef struct
{
  gboolean is_hidden;
  double offset_x; /* in pixels */
  double offset_y;
} PbTiledLook;

typedef struct
{
  PbTiledLayerKind kind;
  char *name;
  PbTiledLook look; /* with that of its groups */
  GArray *gids;     /* guint32: of each cell, row by row, or of each object */
  gboolean has_properties;
} PbTiledLayer;

typedef struct
{
  guint32 first_gid;
  char *name;              /* its own, or that of its file */
  gboolean is_ours;        /* it has one of the target's names */
  gboolean has_properties; /* itself, or on a tile */
} PbTiledTileset;

typedef struct
{
  const PbTiledTarget *target;
  char *orientation; /* NULL for orthogonal */
  double tile_width; /* in pixels */
  double tile_height;
  GPtrArray *tilesets;
  GPtrArray *layers;    /* from the bottom up, each group before its layers */
  JsonNode *properties; /* NULL if there are none */
} PbTiledMap;

PbTiledMap *pb_tiled_map_new (const PbTiledTarget *target);
void pb_tiled_map_free (PbTiledMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbTiledMap, pb_tiled_map_free)

static inline guint
pb_tiled_map_count_cells (const PbTiledMap *map)
{
  return map->target->cols * map->target->rows;
}

/* Of the map, or of a tile layer. */
gboolean pb_tiled_map_check_size (const PbTiledMap *map,
                                  double width,
                                  double height,
                                  gboolean is_infinite,
                                  GError **error);

/* Both return what @map now owns, or NULL past the limit. Names and @group may be NULL. */
PbTiledTileset *
pb_tiled_map_add_tileset (PbTiledMap *map, guint32 first_gid, const char *name, GError **error);
PbTiledLayer *pb_tiled_map_add_layer (PbTiledMap *map,
                                      const PbTiledLayer *group,
                                      PbTiledLayerKind kind,
                                      const char *name,
                                      PbTiledLook look,
                                      GError **error);

/* Tells @tileset the @path of its own file or of its picture, which may be NULL. */
void
pb_tiled_map_add_tileset_path (const PbTiledMap *map, PbTiledTileset *tileset, const char *path);

/* Appends the cells in @text. @encoding is "csv" or "base64", and @compression may be NULL. */
gboolean pb_tiled_map_decode_layer (const PbTiledMap *map,
                                    PbTiledLayer *layer,
                                    const char *text,
                                    const char *encoding,
                                    const char *compression,
                                    GError **error);
/* Fails unless a tile layer has a gid for each cell. */
gboolean
pb_tiled_map_check_layer (const PbTiledMap *map, const PbTiledLayer *layer, GError **error);
