/* Keeps a draft of a document for as long as it is modified.
 *
 * "changed" tells that writing has begun to fail, or works again.
 */

#pragma once

#include "pb-document-file.h"
#include "pb-draft.h"

#define PB_TYPE_AUTOSAVE (pb_autosave_get_type ())
G_DECLARE_FINAL_TYPE (PbAutosave, pb_autosave, PB, AUTOSAVE, GObject)

PbAutosave *pb_autosave_new (PbDocument *document, PbDocumentFile *file);

/* Goes on in @draft, from which the document has just been recovered. */
void pb_autosave_adopt (PbAutosave *self, PbDraft *draft);
/* Removes the draft, since the user gives the work up. Merely dropping the object leaves it. */
void pb_autosave_discard (PbAutosave *self);
/* Why the last write failed; NULL if it did not. */
const GError *pb_autosave_get_error (PbAutosave *self);
