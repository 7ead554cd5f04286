/* Which levels go into which file, in a format that has many levels in one. */

#pragma once

#include "pb-format.h"

typedef struct
{
  PbSourceFile own; /* the file that they came from; it lasts as long as their pack */
  GArray *indices;  /* guint */
} PbFileGroup;

/* An array of PbFileGroup, which has at most one unless PbFormat.keeps_files_apart. A level that
 * came from no file joins the one before it. */
GArray *pb_file_groups_new (const PbPack *pack, const PbFormat *format);
