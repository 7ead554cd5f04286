/* A game's own keys on a widget. They come before every other meaning of those keys. */

#pragma once

#include "pb-view.h"

#include <gtk/gtk.h>

typedef struct _PbGameKeys PbGameKeys;

/* Called when a key goes down, not when it repeats. */
typedef void (*PbControlFunc) (const PbControl *control, gpointer user_data);

/* The result belongs to @widget. */
PbGameKeys *pb_game_keys_new (GtkWidget *widget,
                              const PbControl *controls,
                              PbControlFunc pressed,
                              gpointer user_data);

/* The bits of the controls that are down. A tap that is over counts once too, so that none is lost
 * between two ticks. @changed gets whether they differ from the last call's. */
guint pb_game_keys_poll (PbGameKeys *keys, gboolean *changed);
/* Makes the next poll report a change. */
void pb_game_keys_touch (PbGameKeys *keys);
