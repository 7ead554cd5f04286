#pragma once

#include "pb-import.h"

/* Without a pack or a remark yet. */
PbImport *pb_import_new (void);
/* pb_import_text() for the text of a file. */
PbImport *pb_import_file_text (const PbGame *const *games,
                               PbSourceFile file,
                               JsonNode *options,
                               GError **error);
/* pb_pack_with_levels(), with a remark on the ids that had to change. */
PbPack *pb_import_fill_pack (const PbPack *empty, const GPtrArray *levels, GPtrArray *remarks);
