/* The rule for every file that a command or a dialog writes: nothing of the user's is replaced
 * unasked.
 *
 * - What the output is made from is never replaced, but for a pack that is rewritten in place.
 * - A pack gives way to another game's, or to output of another kind, only if the user says so.
 * - Whatever is replaced with other bytes is kept as NAME~.
 *
 * Where only the user's consent is missing, the error is G_IO_ERROR_EXISTS.
 */

#pragma once

#include "pb-pack.h"

#include <gio/gio.h>

/* The files of a folder that need the user's consent. Both are GPtrArrays that own their texts. */
typedef struct
{
  GPtrArray *originals; /* the names of those that edited levels were read from, and are as then */
  GPtrArray *others;    /* for each other reason, a translated line with its files */
} PbObjections;

typedef struct
{
  const char *path;
  const char *const *sources; /* optional: the files and folders that it is made from; NULL ends */
  gboolean is_in_place;  /* it holds all that the sources do, so may replace one that is a pack */
  gboolean is_new_place; /* the user may not know what is there, so any file needs consent */
  gboolean overwrite;    /* the user has consented */
  const PbObjections *objections; /* optional: filled if an export to a folder lacks that */
} PbOutput;

/* Fails if writing @path, which is the output or a file in it, would replace one of its sources. */
gboolean pb_output_check_sources (const PbOutput *output, const char *path, GError **error);
/* Fails if the rule forbids writing a pack of @game, or with NULL anything but a pack. */
gboolean pb_output_check (const PbOutput *output, const PbGame *game, GError **error);

/* Checks that, and replaces the file as pb_file_write() does. @has_backup (may be NULL) tells
 * whether an old file was kept. */
gboolean pb_output_write (const PbOutput *output,
                          const PbGame *game,
                          GBytes *bytes,
                          gboolean *has_backup,
                          GError **error);
/* The same for the canonical text of @pack. */
gboolean
pb_output_save (const PbOutput *output, const PbPack *pack, gboolean *has_backup, GError **error);

/* A translated sentence that says where the old file at @path is kept. */
char *pb_output_describe_backup (const char *path);

static inline gboolean
pb_error_needs_consent (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
}
