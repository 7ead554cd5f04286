/* Keeps a document's findings up to date, off the main thread and without being asked.
 *
 * It works in small steps, so that results arrive early and an edit never waits: first the current
 * level, a short pause after its last edit, and then the others.
 */

#pragma once

#include "pb-document.h"

#define PB_TYPE_ANALYST (pb_analyst_get_type ())
G_DECLARE_FINAL_TYPE (PbAnalyst, pb_analyst, PB, ANALYST, GObject)

PbAnalyst *pb_analyst_new (PbDocument *document);
