/* A game's own keys on a widget. They come before every other meaning of those keys. */

#pragma once

#include "pb-view.h"

#include <gtk/gtk.h>

typedef struct _PbGameKeys PbGameKeys;

/* Called when a key goes down or up, not when it repeats. */
typedef void (*PbControlFunc) (const PbControl *control, gboolean is_down, gpointer user_data);

/* The result belongs to @widget. */
PbGameKeys *pb_game_keys_new (GtkWidget *widget,
                              const PbControl *controls,
                              PbControlFunc moved,
                              gpointer user_data);

/* The bits of the controls that are down. A tap that is over counts once too, so that none is lost
 * between two ticks. @changed gets whether they differ from the last call's. */
guint pb_game_keys_poll (PbGameKeys *keys, gboolean *changed);
/* Makes the next poll report a change. */
void pb_game_keys_touch (PbGameKeys *keys);
/* For a new game, which should not begin with what was pressed after the last one. */
void pb_game_keys_forget_taps (PbGameKeys *keys);
/* Bits from PbControls.tilt, which count as held until the next call. */
void pb_game_keys_set_tilt (PbGameKeys *keys, guint tilt);
