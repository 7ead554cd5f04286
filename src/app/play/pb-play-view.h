/* Play: the current level running on the game's own rules, with a timeline to rewind it. */

#pragma once

#include "pb-document.h"
#include "pb-recording.h"

#include <adwaita.h>

#define PB_TYPE_PLAY_VIEW (pb_play_view_get_type ())
G_DECLARE_FINAL_TYPE (PbPlayView, pb_play_view, PB, PLAY_VIEW, AdwBin)

/* Call once. */
void pb_play_view_set_document (PbPlayView *self, PbDocument *document);

typedef enum
{
  PB_RESUME_ANY,
  PB_RESUME_UNFINISHED, /* a replay, or a run that was won or lost, makes way for a new one */
} PbResume;

/* Starts the current level from its beginning, replaying @script unless that is NULL. Until it is
 * suspended, the view follows the document from level to level. A restart of
 * the level that is being played keeps its seed, and what a campaign has carried into it. */
void pb_play_view_start (PbPlayView *self, JsonNode *script);
/* Holds the run while another view is shown. */
void pb_play_view_suspend (PbPlayView *self);
/* Goes on with the run that is held, which is played again if its level has been edited. Without
 * such a run, it starts the current level. */
void pb_play_view_resume (PbPlayView *self, PbResume resume);

/* Gives @input for the seat that is shown, if a game is running. */
void pb_play_view_give (PbPlayView *self, PbInput input);

/* NULL if nothing is being played, as while it is suspended. */
const PbRecording *pb_play_view_get_recording (PbPlayView *self);
