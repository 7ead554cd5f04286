/* How a game looks, and how a pointer plays it. A view draws with Cairo and knows no toolkit. */

#pragma once

#include "pb-draw.h"
#include "pb-level.h"
#include "pb-sound.h"

#define PB_MAX_HUD_ITEMS 20
#define PB_MAX_BUTTONS 20
#define PB_MAX_STARS 3

/* Trailing effects end this long after their event at the latest. */
#define PB_EFFECT_MS 1200

typedef enum
{
  PB_PURPOSE_THUMBNAIL, /* the board alone */
  PB_PURPOSE_EDIT,
  PB_PURPOSE_PLAY,
  PB_PURPOSE_PLAYTEST, /* a tester plays, and sees nothing that is the designer's */
} PbPurpose;

/* Something that the editor can draw on top of a level. An array of these ends with a NULL label.
 */
typedef struct
{
  const char *label;
  gboolean shown_at_first;
  gboolean in_play; /* Play offers it too, and draw_state draws it */
} PbOverlay;

/* What to draw, and for whom. */
typedef struct
{
  const PbLevel *level;
  const PbTheme *theme;
  PbPurpose purpose;
  double cell_px;      /* so that a view can leave out what would be too small to see */
  guint overlays;      /* a bit for each of PbView.overlays */
  const PbCell *hover; /* NULL, or the cell under the pointer or the keyboard's cursor */
  JsonNode *solved;    /* NULL, or PbSolution.details for exactly this level */
  gboolean is_compact; /* draw_state uses the layout of PbView.compact */
} PbScene;

/* What the player's pointer has taken hold of. It is no part of the state: it changes no result. */
typedef struct
{
  gboolean holding;
  PbCell cell;
} PbPointerGrab;

typedef enum
{
  PB_POINTER_PRESS,
  PB_POINTER_DRAG,
  PB_POINTER_RELEASE,
} PbPointerPhase;

/* A moment of play. */
typedef struct
{
  const PbState *state;
  double time_ms;        /* from the state's time up to its next step; it runs on after the end */
  int seat;              /* whose eyes to draw for */
  const PbEvent *events; /* those of the last PB_EFFECT_MS */
  guint n_events;
  PbPointerGrab grab;
  gboolean sees_all; /* the seat's fog is off */
} PbMoment;

/* A key of the game. An array of these ends with NULL keys. */
typedef struct
{
  const char *keys; /* X key names, split by spaces: "w KP_8 Up" */
  const char *label;
  guint held;      /* the bit for PbControls.steer while it is down; or 0, and then */
  PbInput input;   /* what pressing it gives */
  gboolean pauses; /* in place of both: it stops the clock and the other keys, or goes on */
} PbControl;

/* Input that skips to the part under test. An array of these ends with a NULL label. */
typedef struct
{
  const char *label;
  PbInput input;
  const PbChoice *choices; /* optional: a list under the label. The index chosen becomes input.a */
} PbSetup;

typedef struct
{
  const char *label; /* translated */
  const char *icon;  /* for pb_view_draw_icon() */
  char text[32];
  PbTone tone;
  /* If @n_pips is not 0, the icon is repeated in place of the text, @n_full times and then as
   * @empty_icon. */
  int n_pips;
  int n_full;
  const char *empty_icon;
  gboolean has_meter;
  double meter;             /* from 0 to 1, drawn as a bar under the text */
  gboolean is_for_designer; /* a tester does not see it */
  gboolean is_on_button;    /* it is left out where the on-screen buttons are shown */
  gboolean starts_group;    /* a crowded HUD keeps each group together */
} PbHudItem;

typedef struct
{
  int length;
  PbHudItem items[PB_MAX_HUD_ITEMS];
} PbHud;

typedef enum
{
  PB_THUMB_RIGHT,
  PB_THUMB_LEFT, /* only in a game without a stick */
} PbThumb;

/* An on-screen button, which takes the place of a key on a touch screen. */
typedef struct
{
  const PbControl *control; /* static; it is pressed as long as the button is */
  const char *icon;         /* for pb_view_draw_icon() */
  const char *label;        /* translated */
  gboolean shows_label;     /* under the icon, so it must be a word or two */
  PbThumb thumb;
  gboolean is_disabled;
  int wait_s; /* if not 0, the seconds until it works again */
} PbButton;

typedef struct
{
  int length;
  PbButton items[PB_MAX_BUTTONS];
} PbButtons;

/* For a game that is played with keys. */
typedef struct
{
  const PbControl *keys;

  /* Optional */

  /* Called each tick with the bits of the keys that are down. Returns whether it has set @input; it
   * should do so only when that changes something. @changed tells of a key since the last call. */
  gboolean (*steer) (const PbState *state,
                     gconstpointer body,
                     int seat,
                     guint held,
                     gboolean changed,
                     PbInput *input);
  /* Also call steer as each key goes down or up, so that taps keep their number and their order
   * among other input. A tap may then last no time, so the rules must act on the press itself. */
  gboolean steers_at_once;
  /* While the pointer is down: more bits for steer, from how far it has been dragged, in cells.
   * A touch screen shows a stick for it. */
  guint (*tilt) (PbPoint drag);
  /* What a double click on @point means, or a tester's tap. Returns whether it has set @input. */
  gboolean (
    *aim) (const PbState *state, gconstpointer body, int seat, PbPoint point, PbInput *input);
  /* Which keys act here, translated, as in "K: study · U: climb". */
  char *(*hint) (const PbState *state, gconstpointer body, int seat);
  /* Adds the buttons that apply now. A thumb's first is nearest to it, so those that come and go
   * belong at the end. */
  void (*fill_buttons) (const PbState *state, gconstpointer body, int seat, PbButtons *buttons);
} PbControls;

/* For a game that each seat sees in its own way. Each member is optional. */
typedef struct
{
  /* Translated, as in "0: Sunshine". */
  char *(*name_seat) (gconstpointer body, int seat);
  /* Translated, as in "Sunshine": what a tester, who knows no seat numbers, chooses by. */
  const char *(*get_role) (gconstpointer body, int seat);
  /* Where the camera should be to follow @seat. */
  PbPoint (*locate) (const PbState *state, int seat);
  gboolean has_fog;
  /* Whether @seat is out of the game for good, while the others may play on. */
  gboolean (*has_left) (const PbState *state, int seat);
} PbSeatViews;

/* Ways to skip ahead in Play. Each member is optional. */
typedef struct
{
  const PbSetup *commands;
  /* "Play from here": the input that puts a seat on @cell. FALSE if nobody can stand there. */
  gboolean (*place) (gconstpointer body, PbCell cell, PbInput *input);
} PbSetups;

/* Each member is optional. */
typedef struct
{
  const PbCue *cues;
  PbSound (*get_music) (const PbState *state);
} PbSoundtrack;

/* How well a finished game was played. Each member is optional. */
typedef struct
{
  /* For a win of the side of @seat. The result is kept between 1 and PB_MAX_STARS, which is what
   * every win earns without this. */
  int (*count_stars) (const PbState *state, gconstpointer body, int seat);
  /* Both or neither: a level without a win ends with its score. */
  gboolean (*is_endless) (gconstpointer body);
  gint64 (*get_score) (const PbState *state);
} PbRating;

/* Turns the pointer into input. Returns whether it has set @input. */
typedef gboolean (*PbPointFunc) (PbPointerGrab *grab,
                                 const PbState *state,
                                 gconstpointer body,
                                 PbPointerPhase phase,
                                 PbPoint point,
                                 PbInput *input);

/* A second layout of play, for a view that is too wide to read on a phone. Its members take the
 * place of the view's own. */
typedef struct
{
  PbRect (*get_bounds) (gconstpointer body);
  void (*fill_hud) (const PbState *state, gconstpointer body, int seat, PbHud *hud);
  PbPointFunc point; /* optional */
} PbCompactView;

struct _PbView
{
  const char *play_hint;
  /* What "fit" shows. */
  PbRect (*get_bounds) (gconstpointer body, PbPurpose purpose);
  void (*draw_level) (cairo_t *cr, const PbScene *scene);
  void (*draw_state) (cairo_t *cr, const PbScene *scene, const PbMoment *moment);
  /* A palette entry or HUD icon, one unit wide around the origin. FALSE for an unknown @id. */
  gboolean (*draw_icon) (cairo_t *cr, const PbTheme *theme, const char *id);
  /* What is at @cell, for the status line; NULL if there is nothing to say. */
  char *(*describe_cell) (gconstpointer body, PbCell cell);
  void (*fill_hud) (const PbState *state, gconstpointer body, int seat, PbHud *hud);

  /* Optional */

  PbPointFunc point;
  const char *touch_hint; /* in place of play_hint, on a touch screen */
  const char *goal;       /* how to win and how to lose, for someone who is new to the game */
  const PbOverlay *overlays;
  gboolean draws_solved; /* draw_level() looks at PbScene.solved */
  /* The seed that draw_level shows the level with. Play starts on it. */
  guint64 (*get_seed) (gconstpointer body);

  /* Optional parts */

  PbControls controls;
  PbSeatViews seats;
  PbSetups setups;
  PbSoundtrack sound;
  PbRating rating;
  PbCompactView compact;
};

PbHudItem *pb_hud_add (PbHud *hud, const char *label, const char *icon, const char *format, ...)
  G_GNUC_PRINTF (4, 5);
/* A button for the right thumb, with the label of @control. */
PbButton *pb_buttons_add (PbButtons *buttons, const PbControl *control, const char *icon);

char *pb_view_dup_seat_name (const PbView *view, const PbLevel *level, int seat);
int pb_view_count_overlays (const PbView *view);
guint pb_view_get_default_overlays (const PbView *view);
/* Draws the game's own or a common icon, @size pixels wide around @centre. */
gboolean pb_view_draw_icon (const PbView *view,
                            cairo_t *cr,
                            const PbTheme *theme,
                            const char *id,
                            PbPoint centre,
                            double size);
/* Draws @level as large as fits into @frame. */
void pb_view_draw_fitted (const PbView *view, cairo_t *cr, PbScene scene, PbRect frame);
/* Numbers the moves among @events on their cells, and joins up the footsteps. */
void pb_view_draw_trail (cairo_t *cr, const PbScene *scene, const GArray *events);
