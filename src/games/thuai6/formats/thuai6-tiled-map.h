/* A map as the editor Tiled holds it, whichever kind of file it came from.
 *
 * The errors of these functions give a cause. The file's reader puts the place before it.
 */

#pragma once

#include "pb-format.h"
#include "thuai6-level.h"

#define THUAI6_TILESET_NAME "thuai6"
#define THUAI6_TILESET_PICTURE_STEM "thuai6-tiles"
/* The key of a level's data that keeps the map's properties, as Tiled's JSON has them. */
#define THUAI6_TILED_PROPERTIES_KEY "tiledProperties"

#define THUAI6_TILED_N_CELLS (THUAI6_SIDE * THUAI6_SIDE)
/* A *gid* numbers a tile among those of all tilesets. Its top four bits flip and turn the tile. */
#define THUAI6_TILED_GID_MASK 0x0fffffffU
#define THUAI6_TILED_EMPTY_GID 0

typedef enum
{
  THUAI6_TILED_TILES,
  THUAI6_TILED_GROUP,
  THUAI6_TILED_OBJECTS,
  THUAI6_TILED_PICTURE,
} Thuai6TiledLayerKind;

/* What a layer passes on to those inside it. */
typedef struct
{
  gboolean is_hidden;
  double offset_x; /* in pixels */
  double offset_y;
} Thuai6TiledLook;

typedef struct
{
  Thuai6TiledLayerKind kind;
  char *name;
  Thuai6TiledLook look; /* with that of its groups */
  GArray *gids;         /* guint32: of each cell, row by row, or of each object */
  gboolean has_properties;
} Thuai6TiledLayer;

typedef struct
{
  guint32 first_gid;
  char *name;              /* its own, or that of its file */
  gboolean is_ours;        /* it is named as the one that an export has */
  gboolean has_properties; /* itself, or on a tile */
} Thuai6TiledTileset;

typedef struct
{
  char *orientation; /* NULL for orthogonal */
  double tile_width; /* in pixels */
  double tile_height;
  GPtrArray *tilesets;
  GPtrArray *layers;    /* from the bottom up, each group before its layers */
  JsonNode *properties; /* NULL if there are none */
} Thuai6TiledMap;

Thuai6TiledMap *thuai6_tiled_map_new (void);
void thuai6_tiled_map_free (Thuai6TiledMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Thuai6TiledMap, thuai6_tiled_map_free)

/* Of the map, or of a tile layer. */
gboolean
thuai6_tiled_check_size (double width, double height, gboolean is_infinite, GError **error);

/* Both return what @map now owns, or NULL past the limit. Names and @group may be NULL. */
Thuai6TiledTileset *thuai6_tiled_map_add_tileset (Thuai6TiledMap *map,
                                                  guint32 first_gid,
                                                  const char *name,
                                                  GError **error);
Thuai6TiledLayer *thuai6_tiled_map_add_layer (Thuai6TiledMap *map,
                                              const Thuai6TiledLayer *group,
                                              Thuai6TiledLayerKind kind,
                                              const char *name,
                                              Thuai6TiledLook look,
                                              GError **error);

/* Tells @tileset the @path of its own file or of its picture, which may be NULL. */
void thuai6_tiled_tileset_add_path (Thuai6TiledTileset *tileset, const char *path);

/* Appends the cells in @text. @encoding is "csv" or "base64", and @compression may be NULL. */
gboolean thuai6_tiled_layer_decode (Thuai6TiledLayer *layer,
                                    const char *text,
                                    const char *encoding,
                                    const char *compression,
                                    GError **error);
/* Fails unless a tile layer has a gid for each cell. */
gboolean thuai6_tiled_layer_check_length (const Thuai6TiledLayer *layer, GError **error);
