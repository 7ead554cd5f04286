/* Keeps a draft of a document for as long as it is modified.
 *
 * "changed" tells that writing has begun to fail, or works again.
 */

#pragma once

#include "pb-document-file.h"
#include "pb-draft.h"

#define PB_TYPE_DRAFT_KEEPER (pb_draft_keeper_get_type ())
G_DECLARE_FINAL_TYPE (PbDraftKeeper, pb_draft_keeper, PB, DRAFT_KEEPER, GObject)

PbDraftKeeper *pb_draft_keeper_new (PbDocument *document, PbDocumentFile *file);

/* Goes on in @draft, from which the document has just been recovered. */
void pb_draft_keeper_adopt (PbDraftKeeper *self, PbDraft *draft);
/* Removes the draft, since the user gives the work up. A keeper that merely ends leaves it. */
void pb_draft_keeper_discard (PbDraftKeeper *self);
/* Why the last write failed; NULL if it did not. */
const GError *pb_draft_keeper_get_error (PbDraftKeeper *self);
