/* Play: the current level running on the game's own rules, with a timeline to rewind it. */

#pragma once

#include "pb-document.h"
#include "pb-recording.h"

#include <adwaita.h>

#define PB_TYPE_PLAY_VIEW (pb_play_view_get_type ())
G_DECLARE_FINAL_TYPE (PbPlayView, pb_play_view, PB, PLAY_VIEW, AdwBin)

/* Call once. */
void pb_play_view_set_document (PbPlayView *self, PbDocument *document);

/* Starts the current level afresh, replaying @script unless that is NULL. From then until
 * pb_play_view_stop(), the view follows the document from level to level. A restart of
 * the level that is being played keeps its seed, and what a campaign has carried into it. */
void pb_play_view_start (PbPlayView *self, JsonNode *script);
void pb_play_view_stop (PbPlayView *self);

/* Gives @input for the seat that is shown, if a game is running. */
void pb_play_view_give (PbPlayView *self, PbInput input);

/* NULL if nothing is being played. */
const PbRecording *pb_play_view_get_recording (PbPlayView *self);
