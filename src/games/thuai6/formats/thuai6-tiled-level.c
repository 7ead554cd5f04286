#include "thuai6-tiled-level.h"

#include "pb-error.h"
#include "pb-text.h"
#include "thuai6-new-level.h"

#include <glib/gi18n-lib.h>
#include <math.h>

typedef struct
{
  const PbTiledMap *map;
  GPtrArray *remarks;
  GPtrArray *used;                /* the tilesets that have a tile on a visible tile layer */
  const PbTiledTileset *stand_in; /* taken for ours, in a map that has none of that name */
  Thuai6Map cells;
} Reading;

static void
reading_clear (Reading *reading)
{
  g_ptr_array_unref (reading->used);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Reading, reading_clear)

static guint32
get_gid (const PbTiledLayer *layer, guint index)
{
  return g_array_index (layer->gids, guint32, index) & PB_TILED_GID_MASK;
}

static gboolean
shows_tiles (const PbTiledLayer *layer)
{
  return layer->kind == PB_TILED_TILES && !layer->look.is_hidden;
}

/* NULL for an empty cell, and for a gid before every tileset. */
static PbTiledTileset *
find_tileset (const PbTiledMap *map, guint32 gid)
{
  PbTiledTileset *found = NULL;

  for (guint i = 0; i < map->tilesets->len; i++)
    {
      PbTiledTileset *tileset = map->tilesets->pdata[i];

      if (tileset->first_gid <= gid && (found == NULL || tileset->first_gid > found->first_gid))
        found = tileset;
    }
  return found;
}

static gboolean
holds_codes (const Reading *reading, const PbTiledTileset *tileset)
{
  return tileset != NULL && (tileset->is_ours || tileset == reading->stand_in);
}

static gboolean
list_used_tilesets (Reading *reading, GError **error)
{
  gboolean has_layer = FALSE;

  for (guint i = 0; i < reading->map->layers->len; i++)
    {
      const PbTiledLayer *layer = reading->map->layers->pdata[i];

      has_layer |= shows_tiles (layer);
      for (guint k = 0; shows_tiles (layer) && k < layer->gids->len; k++)
        {
          PbTiledTileset *tileset = find_tileset (reading->map, get_gid (layer, k));

          if (tileset != NULL && !g_ptr_array_find (reading->used, tileset, NULL))
            g_ptr_array_add (reading->used, tileset);
        }
    }

  if (!has_layer)
    g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID,
                         _ ("the map has no visible tile layer"));
  return has_layer;
}

static gboolean
has_ours (const GPtrArray *tilesets)
{
  for (guint i = 0; i < tilesets->len; i++)
    if (((PbTiledTileset *) tilesets->pdata[i])->is_ours)
      return TRUE;
  return FALSE;
}

static gboolean
choose_tileset (Reading *reading, GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *joined = NULL;

  if (reading->used->len == 0 || has_ours (reading->used))
    return TRUE;

  if (reading->used->len == 1 && !has_ours (reading->map->tilesets))
    {
      reading->stand_in = reading->used->pdata[0];
      if (*reading->stand_in->name != '\0')
        g_ptr_array_add (reading->remarks,
                         g_strdup_printf (_ ("The tiles of “%s” were taken for the cell codes 0 to "
                                             "F, in their order."),
                                          reading->stand_in->name));
      return TRUE;
    }

  for (guint i = 0; i < reading->used->len; i++)
    g_ptr_array_add (
      names, g_strdup_printf (_ ("“%s”"), ((PbTiledTileset *) reading->used->pdata[i])->name));
  joined = pb_text_join (names, G_MAXUINT);
  g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
               _ ("the visible tiles are from %s; give the tileset of the cell codes, or its file, "
                  "the name “%s”"),
               joined, THUAI6_TILESET_NAME);
  return FALSE;
}

/* Whether Tiled draws the layer's tiles mostly on other cells than their own. */
static gboolean
is_shifted (const PbTiledMap *map, const PbTiledLayer *layer)
{
  return 2 * fabs (layer->look.offset_x) > map->tile_width
         || 2 * fabs (layer->look.offset_y) > map->tile_height;
}

static gboolean
paint_layer (Reading *reading, const PbTiledLayer *layer, GError **error)
{
  for (int i = 0; i < THUAI6_TILED_N_CELLS; i++)
    {
      PbCell cell = { i % THUAI6_SIDE, i / THUAI6_SIDE };
      guint32 gid = get_gid (layer, i);
      const PbTiledTileset *tileset = find_tileset (reading->map, gid);

      if (gid == PB_TILED_EMPTY_GID || (tileset != NULL && !holds_codes (reading, tileset)))
        continue;

      if (tileset == NULL || gid - tileset->first_gid >= THUAI6_N_CODES)
        {
          g_autofree char *place = pb_game_name_cell (&thuai6_game, cell);

          g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("layer “%s”: the tile at %s is not among the first 16 of a tileset"),
                       layer->name, place);
          return FALSE;
        }
      if (is_shifted (reading->map, layer))
        {
          g_set_error (error, PB_ERROR, PB_ERROR_INVALID,
                       _ ("layer “%s”: an offset moves the tiles off their cells; in Tiled, set "
                          "the offset of the layer and of its groups to 0"),
                       layer->name);
          return FALSE;
        }
      reading->cells.codes[cell.row][cell.col] = gid - tileset->first_gid;
    }
  return TRUE;
}

static void
remark_on_layer (const PbTiledLayer *layer, GPtrArray *remarks)
{
  char *remark = NULL;

  if (layer->kind != PB_TILED_GROUP && layer->look.is_hidden)
    remark = g_strdup_printf (_ ("The hidden layer “%s” was left out."), layer->name);
  else if (layer->kind == PB_TILED_PICTURE
           || (layer->kind == PB_TILED_OBJECTS && layer->gids->len > 0))
    remark = g_strdup_printf (_ ("The layer “%s” is no tile layer and was left out."), layer->name);
  else if (layer->has_properties)
    remark = g_strdup_printf (_ ("The properties of the layer “%s” were left out."), layer->name);

  if (remark != NULL)
    pb_text_add_once (remarks, remark);
}

static void
remark_on_tileset (const Reading *reading, const PbTiledTileset *tileset)
{
  if (!holds_codes (reading, tileset))
    g_ptr_array_add (
      reading->remarks,
      g_strdup_printf (_ ("The tiles of “%s” are no THUAI6 cells and were left out."),
                       tileset->name));
  else if (tileset->has_properties)
    g_ptr_array_add (
      reading->remarks,
      g_strdup_printf (_ ("The properties in the tileset “%s” were left out."), tileset->name));
}

/* Such an object looks like a wall or a chest, but lies on no cell. */
static gboolean
shows_cells_as_objects (const Reading *reading, const PbTiledLayer *layer)
{
  if (layer->kind != PB_TILED_OBJECTS || layer->look.is_hidden)
    return FALSE;

  for (guint i = 0; i < layer->gids->len; i++)
    if (holds_codes (reading, find_tileset (reading->map, get_gid (layer, i))))
      return TRUE;
  return FALSE;
}

static void
add_not_played (PbLevel **level, const char *phrase)
{
  g_autoptr (PbLevel) before = *level;

  *level = pb_level_with_not_played (before, phrase);
}

static void
mark_not_played (const Reading *reading, PbLevel **level)
{
  /* An isometric map is only drawn askew. In these two, a cell has other neighbours. */
  if (g_strcmp0 (reading->map->orientation, "hexagonal") == 0)
    add_not_played (level, N_ ("hexagonal grid"));
  if (g_strcmp0 (reading->map->orientation, "staggered") == 0)
    add_not_played (level, N_ ("staggered grid"));

  for (guint i = 0; i < reading->map->layers->len; i++)
    if (shows_cells_as_objects (reading, reading->map->layers->pdata[i]))
      add_not_played (level, N_ ("tiles placed as objects"));
}

PbLevel *
thuai6_tiled_make_level (const PbTiledMap *map, GPtrArray *remarks, GError **error)
{
  g_auto (Reading) reading = { .map = map, .remarks = remarks, .used = g_ptr_array_new () };
  g_autoptr (PbLevel) bare = NULL;
  PbLevel *level;

  if (!list_used_tilesets (&reading, error) || !choose_tileset (&reading, error))
    return NULL;

  for (guint i = 0; i < map->layers->len; i++)
    {
      const PbTiledLayer *layer = map->layers->pdata[i];

      if (shows_tiles (layer) && !paint_layer (&reading, layer, error))
        return NULL;
      remark_on_layer (layer, remarks);
    }
  for (guint i = 0; i < reading.used->len; i++)
    remark_on_tileset (&reading, reading.used->pdata[i]);

  if ((bare = thuai6_level_new_for_map (&reading.cells, error)) == NULL)
    return NULL;

  level = map->properties != NULL ? pb_level_with_param (bare, THUAI6_TILED_PROPERTIES_KEY,
                                                         json_node_ref (map->properties), error)
                                  : pb_level_ref (bare);
  if (level != NULL)
    mark_not_played (&reading, &level);
  return level;
}
