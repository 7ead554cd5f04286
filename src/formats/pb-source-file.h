/* What a pack keeps of the files that an adapter read, so that an export gives them back with their
 * names, and with their text wherever nothing was edited.
 *
 * Each such level has the field "sourceFile", with the format and the file's name. The text is
 * there too if the format has a file for each level, and otherwise in the pack's "sourceFiles".
 * Beside it, the level's "source" is the adapter's to fill.
 */

#pragma once

#include "pb-format.h"

/* The JSON of a @level that an adapter has just returned, with a checksum of its data. */
JsonNode *pb_source_file_note_reading (JsonNode *level);
/* That checksum, or NULL. It tells whether the adapter still reads the level's file as it did. */
const char *pb_source_file_get_reading (const PbLevel *level);

/* These two mark the levels as read from @file by @format, and keep its text where it belongs. */
void pb_source_file_mark_levels (GPtrArray *levels, const PbFormat *format, PbSourceFile file);
PbPack *pb_source_file_mark_pack (const PbPack *pack, const PbFormat *format, PbSourceFile file);
/* @pack with the texts that @other keeps too, for when it takes levels of that one. */
PbPack *pb_source_files_merge (const PbPack *pack, const PbPack *other);
/* @other, made ready for that: if it is one file of many levels, and @pack knows another file of
 * its name, it gets a new name, which @remarks are told unless they are NULL. */
PbPack *pb_source_files_set_apart (const PbPack *pack, const PbPack *other, GPtrArray *remarks);

/* The text of @file as it is on disk. */
GBytes *pb_source_file_to_bytes (PbSourceFile file);

/* The id of the format that @level was read by, or NULL. */
const char *pb_source_file_get_format_id (const PbLevel *level);
/* The format that the first such level was read by, if that is still there and writes. */
const PbFormat *pb_source_file_find_format (const PbPack *pack);
/* The file that @format read @level of @pack from. What is not known is NULL. */
PbSourceFile pb_source_file_get (const PbPack *pack, const PbLevel *level, const PbFormat *format);
/* The level's "source", or NULL if it has none that is meant for @format. */
JsonNode *pb_source_file_get_source (const PbLevel *level, const PbFormat *format);

/* Whether a level's or a pack's field is one of these, and not its game's own under that name. */
gboolean pb_source_file_owns_level_field (const PbLevel *level, const char *key);
gboolean pb_source_file_owns_pack_field (const PbPack *pack, const char *key);
/* The same without those fields. */
PbLevel *pb_source_file_strip_level (PbLevel *level);
PbPack *pb_source_file_strip_pack (PbPack *pack);
