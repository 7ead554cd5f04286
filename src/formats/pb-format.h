/* A file format other than the pack. Games list theirs in a PbGameFormats, and a program may add
 * others, which are the adapters. */

#pragma once

#include "pb-lookalike.h"
#include "pb-pack.h"

#define PB_UTF8_BOM "\xef\xbb\xbf"

typedef struct _PbFormat PbFormat;

/* A file that levels are read from. */
typedef struct
{
  const char *name; /* without its folder; NULL for a pipe or pasted text */
  const char *text;
  gboolean has_bom; /* a UTF-8 byte order mark stood before the text */
} PbSourceFile;

/* What is being read. */
typedef struct
{
  const PbFormat *format; /* the one that is asked */
  const char *name;       /* as in PbSourceFile */
  const char *text;
  JsonNode *json;     /* NULL unless the text is JSON */
  GPtrArray *remarks; /* readers add translated strings: what they assumed or left out */
  JsonNode *options;  /* for PbFormat.options, from pb_params_read() */
  JsonNode
    *settled; /* an object: readers set the options that the content turns from their defaults */
  GError **error; /* for a format that fails to tell whether it recognises this */
} PbSource;

/* What is being written. */
typedef struct
{
  const PbFormat *format;
  guint number;     /* of a level in the whole pack, from 1 */
  const char *name; /* of the level's file */
  int new_number;   /* see pb_file_names_number_new() */
  /* The file in this format that the levels came from, or else another whose layout is to be
   * followed. Without either, its text is NULL. */
  PbSourceFile model;
  gboolean is_model_own;
  GPtrArray *remarks; /* translated strings */
  GError **error;     /* set by a writer that returns NULL */
} PbWriting;

struct _PbFormat
{
  const char *id;
  const char *title;
  const char *summary;

  /* Whether @source is meant to be in this format, well-formed or not. */
  gboolean (*recognise) (const PbSource *source);
  /* Its text may begin as JSON does without being JSON, so it is asked before that is an error. */
  gboolean resembles_json;
  /* NULL if it is only written. Appends to @levels. @root is on the source's JSON, if any, and
   * takes the failure. It checks sizes (pb_reader_count_levels(), pb-board-limit.h) before it reads
   * what they hold. */
  void (*read) (const PbSource *source, const PbReader *root, GPtrArray *levels);

  /* Optional: enums for what the file does not say, such as which way y runs. */
  const PbParam *options;
  /* Files that look alike differ in those, so the window shows the result before it is taken. */
  gboolean wants_preview;

  /* A format that is written too has one of these: a file for each level, or one for them all. */
  char *(*write_level) (const PbLevel *level, const PbWriting *writing);
  char *(*write_pack) (const PbPack *pack, const PbWriting *writing);
  /* With write_pack: levels that came from several files go back into several. */
  gboolean keeps_files_apart;
  const char *extension;
  /* Optional: one more file for the folder, which the levels' files refer to. */
  GBytes *(*write_companion) (void);
  const char *companion_name;

  /* The data that must read back unchanged: dotted keys without indices. Ends with NULL. */
  const char *const *carried_keys;
  /* It holds a board and no level, so nobody expects the rest to play as before. */
  gboolean is_board_alone;
  /* It is for people to play on Playbench's own rules, so it loses nothing that a game needs. */
  gboolean is_for_testers;
  /* Its fractions are 32-bit floats, so those that are equal as such count as unchanged. */
  gboolean has_single_precision;

  /* Only an added format has a game here. Its levels keep their files (pb-source-file.h), and its
   * title is a user's text. */
  const PbGame *game;
  gboolean is_preferred; /* it is the user's, and is asked before the games' own */
};

/* What a game's formats/ folder exports. Both members are optional. */
struct _PbGameFormats
{
  const PbFormat *const *formats; /* ends with NULL */
  const PbLookalike *lookalikes;
};

/* Ends with NULL, and is never NULL itself. */
const PbFormat *const *pb_game_get_formats (const PbGame *game);

/* Returns the added formats, which last as long as the program. It is called from any thread, and
 * tells @remarks, unless that is NULL, of those that could not be loaded. */
typedef GPtrArray *(*PbFormatFinder) (GPtrArray *remarks);

void pb_formats_set_finder (PbFormatFinder finder);
/* All formats of @game in the order in which they are asked: its own and the added ones. */
GPtrArray *pb_formats_list (const PbGame *game);

/* Whether it says that it is a pack, or has both halves of one. */
gboolean pb_source_is_pack (const PbSource *source);
/* The first format of @games, which ends with NULL, that recognises @source, and its @game. Of a
 * text that begins as JSON and @is_broken, only the formats that resemble JSON are asked. */
const PbFormat *pb_source_find_format (const PbSource *source,
                                       const PbGame *const *games,
                                       gboolean is_broken,
                                       const PbGame **game);

static inline gboolean
pb_format_is_added (const PbFormat *format)
{
  return format->game != NULL;
}

/* Also if they are two versions of one adapter. FALSE if either is NULL. */
static inline gboolean
pb_format_is_same (const PbFormat *a, const PbFormat *b)
{
  return a != NULL && b != NULL && g_str_equal (a->id, b->id);
}

/* Translated, unless it is an adapter's own text. */
const char *pb_format_get_title (const PbFormat *format);

static inline gboolean
pb_format_writes (const PbFormat *format)
{
  return format->write_level != NULL || format->write_pack != NULL;
}

/* Whether an export in @format has a file for each level. */
static inline gboolean
pb_format_writes_folder (const PbFormat *format)
{
  return format->write_level != NULL;
}
