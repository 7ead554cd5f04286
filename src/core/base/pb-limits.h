/* What a file may hold. Readers refuse more, and writers never produce more. */

#pragma once

#define PB_MAX_FILE_MIB 64
#define PB_MAX_FILE_BYTES ((gsize) PB_MAX_FILE_MIB * 1024 * 1024)
#define PB_MAX_JSON_DEPTH 64
#define PB_MAX_JSON_VALUES 5000000
#define PB_MAX_LEVELS 10000
