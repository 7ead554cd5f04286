/* A menu whose button has been scrolled out of the window opens at the window's nearest edge.
 *
 * GTK would open it beside the button, and in version 4.8 gives a critical if no monitor is there.
 */

#pragma once

/* For every popover of the program. */
void pb_menu_anchor_keep_in_window (void);
