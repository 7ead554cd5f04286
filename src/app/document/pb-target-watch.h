/* Follows what a document's target format cannot carry of the current level, in the background.
 *
 * "changed" follows whenever one of its answers may have changed.
 */

#pragma once

#include "pb-document.h"
#include "pb-format-trial.h"

#define PB_TYPE_TARGET_WATCH (pb_target_watch_get_type ())
G_DECLARE_FINAL_TYPE (PbTargetWatch, pb_target_watch, PB, TARGET_WATCH, GObject)

PbTargetWatch *pb_target_watch_new (PbDocument *document);

/* NULL until the format has been tried, and for one that can lose nothing. */
PbFormatTrial *pb_target_watch_get_trial (PbTargetWatch *self);
/* What the level loses already, as a translated sentence; NULL if that is nothing. */
const char *pb_target_watch_get_loss (PbTargetWatch *self);
