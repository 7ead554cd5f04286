/* A game's own keys on a widget. They come before every other meaning of those keys. */

#pragma once

#include "pb-held-keys.h"

#include <gtk/gtk.h>

/* Called when a key goes down or up, not when it repeats. */
typedef void (*PbControlFunc) (const PbControl *control, gboolean is_down, gpointer user_data);

/* Returns the keys that are down on @widget, to which the result belongs. */
PbHeldKeys *pb_game_keys_attach (GtkWidget *widget,
                                 const PbControl *controls,
                                 PbControlFunc moved,
                                 gpointer user_data);
