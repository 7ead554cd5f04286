/* What levels lose on their way through a format, found by comparing them with what is read back.
 */

#pragma once

#include "pb-format.h"

typedef struct
{
  int index;   /* of the level; -1 for what the pack says of itself */
  char *key;   /* of the field, or dotted and without indices in the data */
  char *label; /* translated, for a list: "tags", "“Lives”" */
  gboolean changes_play;
} PbLoss;

/* A GPtrArray of PbLoss, in the order of the levels. */
typedef GPtrArray PbLosses;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbLosses, g_ptr_array_unref)

PbLosses *pb_losses_new (void);

/* Adds the fields, such as tags, that level number @index has and its copy @returned lacks. */
void pb_losses_add_fields (PbLosses *losses,
                           int index,
                           const PbFormat *format,
                           const PbLevel *level,
                           const PbLevel *returned);
/* The same for its data. Returns FALSE if @format promises to carry a value that differs. */
gboolean pb_losses_add_data (PbLosses *losses,
                             int index,
                             const PbFormat *format,
                             const PbLevel *level,
                             const PbLevel *returned);
/* Adds all that @pack says of itself, for which a game's own format has no place. */
void pb_losses_add_pack_fields (PbLosses *losses, const PbPack *pack);

/* Each label once, joined: "colours, tags and tests". NULL if there are no losses. */
char *pb_losses_describe (const PbLosses *losses);
