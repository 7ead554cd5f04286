/* While one pointer button is down, the others do nothing.
 *
 * GTK would end the drag in progress, and in version 4.8 may then use an event that it has freed.
 */

#pragma once

#include <gtk/gtk.h>

/* Whether another button than its own is down at the button @event. */
gboolean pb_second_button_is_down (GdkEvent *event);

void pb_second_button_ignore (GtkWindow *window);
