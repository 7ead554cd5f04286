/* A copy of unsaved work under the user's state folder.
 *
 * Each draft is a folder with a pack file in it, and perhaps testers' results. The object holds a
 * lock on that folder, which the system releases however the process ends, so a draft that can be
 * locked has been abandoned.
 */

#pragma once

#include "pb-results.h"

#include <gio/gio.h>

#define PB_TYPE_DRAFT (pb_draft_get_type ())
G_DECLARE_FINAL_TYPE (PbDraft, pb_draft, PB, DRAFT, GObject)

typedef struct
{
  PbPack *pack;
  guint index;        /* of the level that was shown */
  char *path;         /* the document's file; NULL if it is untitled */
  char *checksum;     /* of the version of that file which the work began from; may be NULL */
  PbResults *results; /* NULL unless they could not be found again by that file */
} PbDraftContent;

void pb_draft_content_clear (PbDraftContent *content);

/* Touches nothing until it is written. */
PbDraft *pb_draft_new (void);
/* Blocks. Any thread may call it, one at a time. After pb_draft_remove() it leaves nothing. */
gboolean pb_draft_write (PbDraft *self, const PbDraftContent *content, GError **error);
/* For good, and without waiting for a write in progress. Otherwise a draft outlasts its object. */
void pb_draft_remove (PbDraft *self);

/* Locks and reads the abandoned drafts, the latest first. Blocks; any thread may call it. */
GPtrArray *pb_drafts_claim (void);

/* These tell what a claimed draft held. A damaged one has an error and no pack. */
const PbDraftContent *pb_draft_get_content (PbDraft *self);
/* Complete PbLevelFacts for the levels of that pack. */
const GPtrArray *pb_draft_get_facts (PbDraft *self);
const GError *pb_draft_get_error (PbDraft *self);
/* For people: the pack's name, and when the draft was written. */
char *pb_draft_dup_title (PbDraft *self);
char *pb_draft_dup_time (PbDraft *self);
