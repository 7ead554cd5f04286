/* Letter keys in keyboard layouts that have no Latin letters, where they work by position. */

#pragma once

#include <gtk/gtk.h>

/* The key of a key @event, in lower case. In a layout without Latin letters, it is what the user's
 * Latin layout has in that place, or else what a US keyboard has there. */
guint pb_latin_keys_translate (GdkEvent *event);

/* Makes the shortcuts in @window work with those keys. GTK does so itself only for keys without
 * Shift, and only if the user has a Latin layout too. */
void pb_latin_keys_enable_shortcuts (GtkWindow *window);
