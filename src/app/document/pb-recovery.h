/* The abandoned drafts that this process offers.
 *
 * "changed" follows whatever changes the answers below.
 */

#pragma once

#include "pb-draft.h"

#define PB_TYPE_RECOVERY (pb_recovery_get_type ())
G_DECLARE_FINAL_TYPE (PbRecovery, pb_recovery, PB, RECOVERY, GObject)

PbRecovery *pb_recovery_get_default (void);

/* Adds the drafts that have been abandoned since the last search, once a thread has read them. */
void pb_recovery_search (PbRecovery *self);
/* Of PbDraft. */
GListModel *pb_recovery_get_drafts (PbRecovery *self);
/* The latest whole draft of the file at @path, which may be NULL; NULL if there is none. */
PbDraft *pb_recovery_find (PbRecovery *self, const char *path);
/* Stops offering @draft. FALSE if it was no longer on offer. */
gboolean pb_recovery_take (PbRecovery *self, PbDraft *draft);

/* Whether the user has been shown the list, or has declined to see it, since the last search. */
gboolean pb_recovery_get_seen (PbRecovery *self);
void pb_recovery_mark_seen (PbRecovery *self);
