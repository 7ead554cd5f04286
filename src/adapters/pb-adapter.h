/* An adapter: a Lua file that reads and writes a game's own level files, as a PbFormat. */

#pragma once

#include "pb-format.h"

typedef struct _PbAdapter PbAdapter;

/* Whose it is, which decides when it is asked and what its failures mean. */
typedef enum
{
  PB_ADAPTER_SHIPPED,
  PB_ADAPTER_OWN,    /* the user's: one that fails to recognise gives a remark */
  PB_ADAPTER_CHOSEN, /* named for this run: that is an error, and it needs no "recognise" */
} PbAdapterKind;

/* Runs @text, which errors call @name. @games ends with NULL, and outlives the adapter. */
PbAdapter *pb_adapter_new (const PbGame *const *games,
                           const char *name,
                           const char *text,
                           PbAdapterKind kind,
                           GError **error);
void pb_adapter_free (PbAdapter *adapter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbAdapter, pb_adapter_free)

/* It lasts as long as @adapter, and any thread may use it. */
const PbFormat *pb_adapter_get_format (const PbAdapter *adapter);

/* "my-game" for "My Game!". */
char *pb_adapter_id_from_title (const char *title);
