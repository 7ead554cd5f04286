/* What is in a document's file right now, compared with what should be. */

#pragma once

#include "pb-pack.h"

typedef enum
{
  PB_DISK_SAME,
  PB_DISK_CHANGED,    /* another pack of the same game */
  PB_DISK_UNREADABLE, /* anything else, such as half a file or a merge conflict */
  PB_DISK_MISSING,
} PbDiskState;

typedef struct
{
  PbDiskState state;
  char *checksum;     /* NULL if no bytes could be read */
  PbPack *pack;       /* for PB_DISK_CHANGED */
  GPtrArray *remarks; /* the import's, about that pack */
  GPtrArray *facts;   /* PbLevelFacts, after pb_disk_version_prepare() */
  GError *error;      /* for PB_DISK_UNREADABLE */
} PbDiskVersion;

/* The file is the same if its bytes have @checksum or, where that is NULL, if it opens as @saved.
 * Blocks; any thread may call it. */
PbDiskVersion *pb_disk_version_read (const char *path, const char *checksum, const PbPack *saved);
/* Makes a changed pack cheap to show in place of @shown: it takes over the levels that are the same
 * in both, and gets the facts of the rest. Blocks; any thread may call it. */
void pb_disk_version_prepare (PbDiskVersion *version, const PbPack *shown);
void pb_disk_version_free (PbDiskVersion *version);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbDiskVersion, pb_disk_version_free)

/* Whether pb_disk_version_read() would find something else at @path. Given a @checksum, it does not
 * take the time to parse that. */
gboolean pb_disk_has_other_version (const char *path, const char *checksum, const PbPack *saved);

char *pb_disk_checksum (const char *bytes, gsize length);
