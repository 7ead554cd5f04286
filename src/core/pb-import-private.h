#pragma once

#include "pb-import.h"

/* Without a pack or a remark yet. */
PbImport *pb_import_new (void);
