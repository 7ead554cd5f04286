/* Keeps a document's results up to date, off the main thread and without being asked.
 *
 * It works in small steps, so that results arrive early and an edit never waits: first the current
 * level, a short pause after its last edit, and then the others. A level whose runs are slow gets
 * a rough rate in its turn, and is finished when all have one. What the calibrator waits for comes
 * straight after the current level.
 */

#pragma once

#include "pb-document.h"

typedef struct _PbBackgroundAnalyzer PbBackgroundAnalyzer;

PbBackgroundAnalyzer *pb_background_analyzer_new (PbDocument *document);
void pb_background_analyzer_free (PbBackgroundAnalyzer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbBackgroundAnalyzer, pb_background_analyzer_free)
/* While it rests it leaves all cores to a game that is played in real time. */
void pb_background_analyzer_set_resting (PbBackgroundAnalyzer *self, gboolean is_resting);
/* Whether it goes on to the other levels when the current one is done, as it does at first. */
void pb_background_analyzer_set_whole_pack (PbBackgroundAnalyzer *self, gboolean whole_pack);
