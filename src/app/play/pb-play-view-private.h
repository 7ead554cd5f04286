#pragma once

#include "pb-campaign.h"
#include "pb-canvas.h"
#include "pb-hud-bar.h"
#include "pb-moment.h"
#include "pb-play-view.h"
#include "pb-result-panel.h"
#include "pb-seat-bar.h"
#include "pb-sound-player.h"
#include "pb-timeline.h"

typedef enum
{
  RUNNING,
  PAUSED,
  REWOUND, /* paused until the player takes over */
} Pace;

/* The pointer as a joystick. Both points are in the canvas's pixels, since the camera may move. */
typedef struct
{
  gboolean held;
  PbPoint origin_px;
  PbPoint tip_px;
} Stick;

struct _PbPlayView
{
  AdwBin parent_instance;

  GtkStack *pages;
  AdwStatusPage *unplayable;
  GtkWidget *back_button;
  PbHudBar *hud;
  PbCanvas *canvas;
  GtkLabel *note;
  GtkRevealer *result_revealer;
  PbResultPanel *result;
  PbTimeline *timeline;
  GtkLabel *time_label;
  GtkButton *pause_button;
  GtkDropDown *speed;
  GtkButton *mute_button;
  GtkLabel *seed_label;
  GMenu *bot_menu;
  GtkWidget *bot_button;
  GMenu *overlay_menu;
  GtkWidget *overlay_button;
  PbSeatBar *seat_bar;

  PbDocument *document;
  const PbView *view;
  PbLevel *source; /* the document's; NULL while stopped */
  PbLevel *level;  /* the same, or a variant of it: from a sweep, or an older version */
  char *variant_note;
  char *tester;           /* whose run the recording is; NULL if it is nobody's, or no longer */
  PbRecording *recording; /* NULL too if the level cannot be played */
  PbRecording *waiting;   /* the run from before an edit that has left the level unplayable */
  char *resume_note;      /* what became of the run, until it goes on */
  gboolean is_suspended;
  gboolean is_replay; /* the run began as a script, and the player has not taken over */
  guint64 seed;
  PbCampaign campaign;
  guint overlays;
  PbSeating seating;
  gboolean spectating;       /* the seating was set for a replay, not by the player */
  PbHeldKeys *keys;          /* NULL if the game has none */
  PbSeatInputs *seat_inputs; /* NULL in a turn-based game */
  PbPointerGrab grab;
  Stick stick;
  Pace pace;
  gboolean keys_rest; /* paused by the game's own key, which unlike F6 allows no moves */
  double clock_ms; /* the recording's time and the fraction beyond it; it runs on after the end */
  gint64 last_frame_us;
  guint tick_id;

  PbSoundPlayer sound_player;
  gboolean is_muted;
  PbHeard heard;
};

static inline const PbState *
get_state (PbPlayView *self)
{
  return pb_run_get_state (pb_recording_get_run (self->recording));
}

static inline gboolean
is_over (PbPlayView *self)
{
  return get_state (self)->status != PB_STATUS_PLAYING;
}

/* pb-play-view.c */

void pb_play_view_stop (PbPlayView *self);
/* Plays the current level from its start, on the seed and at the place in the campaign that are
 * set. */
void pb_play_view_restart (PbPlayView *self, JsonNode *script);
/* Starts the document's current level as the one that @campaign has come to. */
void pb_play_view_enter (PbPlayView *self, PbCampaign campaign, JsonNode *script);
/* The same outside any campaign. */
void pb_play_view_start_afresh (PbPlayView *self, JsonNode *script);

/* pb-play-view-resume.c */

/* Whether the document's current level is the one being played, edited or not. */
gboolean pb_play_view_is_on_same_level (PbPlayView *self);
/* Brings the run in line with the document's current level. */
void pb_play_view_follow_edit (PbPlayView *self);

/* pb-play-view-clock.c */

void pb_play_view_stop_clock (PbPlayView *self);
/* What there is to draw at the clock's time. */
PbMoment pb_play_view_get_moment (PbPlayView *self);
/* Game time for each unit of real time. */
double pb_play_view_get_speed (PbPlayView *self);
void pb_play_view_set_pace (PbPlayView *self, Pace pace);
/* After the recording was moved by anything but the clock. */
void pb_play_view_jumped (PbPlayView *self, Pace pace);

/* pb-play-view-actions.c */

void pb_play_view_install_actions (GtkWidgetClass *widget_class);
void pb_play_view_install_shortcuts (PbPlayView *self);
void pb_play_view_fill_menus (PbPlayView *self);
void pb_play_view_enable_actions (PbPlayView *self);

/* pb-play-view-input.c */

void pb_play_view_connect_input (PbPlayView *self);
void pb_play_view_draw_stick (PbPlayView *self, cairo_t *cr, const PbScene *scene);

/* pb-play-view-sound.c */

void pb_play_view_init_sound (PbPlayView *self);
/* Both catch up with the recording and set the music; the first lets you hear what has happened. */
void pb_play_view_sound_events (PbPlayView *self);
void pb_play_view_skip_sounds (PbPlayView *self);
