/* A pack: the levels of one game, in order. Immutable and reference-counted, like its levels.
 * Every level in a pack has an id that no other has. */

#pragma once

#include "pb-json-guard.h"
#include "pb-level.h"

#define PB_PACK_FORMAT "playbench-pack"

typedef struct _PbPack PbPack;

/* An empty pack. */
PbPack *pb_pack_new (const PbGame *game);
/* @games ends with NULL. The levels are the entries of @text, which are parsed one at a time, and
 * @frame is the rest of it. With NULL for @text, @frame is all. */
PbPack *pb_pack_read (const PbGame *const *games,
                      JsonNode *frame,
                      const PbGuardedJson *text,
                      GError **error);
/* The version in which it is saved: the oldest that plays all its levels as they play here. */
int pb_pack_get_version (const PbPack *pack);
JsonNode *pb_pack_to_json (const PbPack *pack);
/* The canonical text. Fails if Playbench would refuse to read it. */
char *pb_pack_write (const PbPack *pack, GError **error);

PbPack *pb_pack_ref (PbPack *pack);
void pb_pack_unref (PbPack *pack);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbPack, pb_pack_unref)

const PbGame *pb_pack_get_game (const PbPack *pack);
/* "" if it has none. */
const char *pb_pack_get_name (const PbPack *pack);
guint pb_pack_get_length (const PbPack *pack);
PbLevel *pb_pack_get_level (const PbPack *pack, guint index);
/* The index of the level with @id, or -1. */
int pb_pack_find (const PbPack *pack, const char *id);

PbPack *pb_pack_with_name (const PbPack *pack, const char *name);
/* What the pack says of itself under @key, or NULL. */
JsonNode *pb_pack_get_field (const PbPack *pack, const char *key);
/* Takes @value; NULL removes the key. */
PbPack *pb_pack_with_field (const PbPack *pack, const char *key, JsonNode *value);

/* A pack in which @levels stand at @index in place of the @n_removed that were there. A new level
 * whose id is missing or taken gets one of its own. */
PbPack *pb_pack_splice (const PbPack *pack,
                        guint index,
                        guint n_removed,
                        PbLevel *const *levels,
                        guint n_levels);
PbPack *pb_pack_with_level (const PbPack *pack, guint index, PbLevel *level);
/* A pack with the same name and keys, and the GPtrArray @levels as all its levels. */
PbPack *pb_pack_with_levels (const PbPack *pack, const GPtrArray *levels);
/* In both, @indices is a GArray of rising guint. */
PbPack *pb_pack_without_levels (const PbPack *pack, const GArray *indices);
/* A pack in which those levels stand together, from the index @to on. */
PbPack *pb_pack_move_levels (const PbPack *pack, const GArray *indices, guint to);

/* Fails if a pack cannot hold @n_levels. */
gboolean pb_pack_check_length (guint n_levels, GError **error);
/* pb_reader_length() for a list of levels: more than a pack can hold are a failure. */
guint pb_reader_count_levels (const PbReader *list);
