/* Opens packs, and every other format by its content. */

#pragma once

#include "pb-format.h"
#include "pb-pack.h"

typedef struct
{
  PbPack *pack;
  gboolean is_pack;       /* it was one pack file, so saving may replace it */
  GPtrArray *remarks;     /* translated strings: what was assumed or left out */
  const PbFormat *format; /* of the first file that was no pack, or NULL */
  char *preview_text;     /* of the first file whose format wants a preview, or NULL */
  JsonNode *settled;      /* of a single text or file: as in PbSource */
} PbImport;

/* @games ends with NULL. The object @options, which may be NULL, is for the formats that have
 * PbFormat.options. */
PbImport *
pb_import_text (const PbGame *const *games, const char *text, JsonNode *options, GError **error);
/* Reads @file in @format, which is one of @game's, whether or not that would recognise it. With
 * NULL, the format is found as usual. */
PbImport *
pb_import_as (const PbGame *game, const PbFormat *format, PbSourceFile file, GError **error);
/* A file, or the files of a folder in natural order. Errors name the file. A level that is alone in
 * a file that is no pack, and states no id, gets the file's name as one. An interrupted export to
 * the folder is undone first. */
PbImport *pb_import_path (const PbGame *const *games, const char *path, GError **error);
/* One pack of all @paths, which ends with NULL. */
PbImport *pb_import_paths (const PbGame *const *games,
                           const char *const *paths,
                           JsonNode *options,
                           GError **error);

void pb_import_free (PbImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbImport, pb_import_free)
