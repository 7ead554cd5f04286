/* A menu never points to a place outside its window or the screen. If its button is out there, it
 * opens at the nearest edge. If its page is about to carry the button out, it closes.
 *
 * GTK would follow the button, and in version 4.8 gives a critical if no monitor is there.
 */

#pragma once

/* For every popover of the program. */
void pb_menu_anchor_keep_in_window (void);
