/* A file format other than the pack. Games list theirs in a PbGameFormats. */

#pragma once

#include "pb-lookalike.h"
#include "pb-pack.h"

/* What is being read. */
typedef struct
{
  const char *text;
  JsonNode *json;     /* NULL unless the text is JSON */
  GPtrArray *remarks; /* readers add translated strings: what they assumed or left out */
  JsonNode *options;  /* for PbFormat.options, from pb_params_read() */
  JsonNode
    *settled; /* an object: readers set the options that the content turns from their defaults */
} PbSource;

typedef struct
{
  const char *id;
  const char *title;
  const char *summary;

  /* Whether @source is meant to be in this format, well-formed or not. */
  gboolean (*recognise) (const PbSource *source);
  /* Its text may begin as JSON does without being JSON, so it is asked before that is an error. */
  gboolean resembles_json;
  /* Appends to @levels. @root is on the source's JSON, if any, and takes the failure. It
   * checks sizes (pb_reader_count_levels(), pb-board-limit.h) before it reads what they hold. */
  void (*read) (const PbSource *source, const PbReader *root, GPtrArray *levels);

  /* Optional: enums for what the file does not say, such as which way y runs. */
  const PbParam *options;
  /* Files that look alike differ in those, so the window shows the result before it is taken. */
  gboolean wants_preview;

  /* A format that is written too has one of these: a file for each level, or one for them all. */
  char *(*write_level) (const PbLevel *level);
  char *(*write_pack) (const PbPack *pack);
  const char *extension;
  /* Optional: one more file for the folder, which the levels' files refer to. */
  GBytes *(*write_companion) (void);
  const char *companion_name;

  /* The data that must read back unchanged: dotted keys without indices. Ends with NULL. */
  const char *const *carried_keys;
  /* It holds a board and no level, so nobody expects the rest to play as before. */
  gboolean is_board_alone;
  /* Its fractions are 32-bit floats, so those that are equal as such count as unchanged. */
  gboolean has_single_precision;
} PbFormat;

/* What a game's formats/ folder exports. Both members are optional. */
struct _PbGameFormats
{
  const PbFormat *const *formats; /* ends with NULL */
  const PbLookalike *lookalikes;
};

/* Ends with NULL, and is never NULL itself. */
const PbFormat *const *pb_game_get_formats (const PbGame *game);

gboolean pb_source_is_pack (const PbSource *source);
/* The first format of @games, which ends with NULL, that recognises @source, and its @game. Of a
 * text that begins as JSON and @is_broken, only the formats that resemble JSON are asked. */
const PbFormat *pb_source_find_format (const PbSource *source,
                                       const PbGame *const *games,
                                       gboolean is_broken,
                                       const PbGame **game);

/* Whether an export in @format is a folder rather than one file. */
static inline gboolean
pb_format_writes_folder (const PbFormat *format)
{
  return format->write_level != NULL;
}
