/* A small adapter with its files, and a scratch folder in which to run the command line on them. */

#pragma once

#include "support.h"

#define POND_HEAD "return {\n  id = 'pond', title = 'Pond', game = 'match3', extension = 'json',\n"
#define POND_RECOGNISE                                                                             \
  "  recognise = function (file) return file.json ~= nil and file.json.lilies ~= nil end,\n"
#define POND_READ                                                                                  \
  "  read = function (file) return { { source = file.json,\n"                                      \
  "    data = { board = file.json.lilies, moves = file.json.turns } } } end,\n"
#define POND_WRITE                                                                                 \
  "  write = function (level, number)\n"                                                           \
  "    local out = level.source or {}\n"                                                           \
  "    out.lilies, out.turns = level.data.board, level.data.moves\n"                               \
  "    return out\n"                                                                               \
  "  end,\n"
#define POND POND_HEAD POND_RECOGNISE POND_READ POND_WRITE "}\n"

/* In no order, and with all that Lua has no word for. */
#define POND_FILE(turns)                                                                           \
  "{\r\n\t\"zebra\": null, \"turns\": " turns ",\r\n\t\"none\": [], \"empty\": {},\r\n"            \
  "\t\"lilies\": [\"RGB\", \"GBR\", \"RRG\"],\r\n"                                                 \
  "\t\"deep\": [null, {\"b\": 1.50, \"a\": [[]]}, 9007199254740993] // odd\r\n}"

#define assert_cli(expected, ...)                                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (TestCliResult) outcome = test_cli (__VA_ARGS__, NULL);                              \
    if (outcome->status != (expected))                                                             \
      g_error ("%s: status %d: %s", G_STRLOC, outcome->status, outcome->err);                      \
  }                                                                                                \
  G_STMT_END

void write_file (const char *name, const char *text);
JsonNode *read_json (const char *name);
/* Sets the dotted @key of a saved pack. */
void edit_pack (const char *name, const char *key, const char *value);
gboolean exists (const char *name);
void import_ponds (void);
