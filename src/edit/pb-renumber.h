/* New names and ids for levels, from patterns such as "Level {number}" (pb-file-names.h). */

#pragma once

#include "pb-pack.h"

typedef struct
{
  /* NULL leaves them. In both, "{name}" is the name without a number in front, so that
   * "{number}. {name}" can be applied again and again. */
  const char *names;
  const char *ids;
  guint first;
} PbNumbering;

/* Numbers the levels at @indices, a GArray of guint. Fails if a pattern is faulty, or two levels of
 * the pack would have one id. */
PbPack *
pb_pack_renumber (const PbPack *pack, const GArray *indices, PbNumbering numbering, GError **error);

/* The patterns that most of those levels follow already, or else ones that suit them. */
char *pb_renumber_guess_names (const PbPack *pack, const GArray *indices);
char *pb_renumber_guess_ids (const PbPack *pack, const GArray *indices);
