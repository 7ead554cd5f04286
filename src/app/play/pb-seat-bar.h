/* For a game in which one walks: its keys and set-ups, and what the camera shows. With several
 * seats, also who you are and who the bots are.
 *
 * It emits "changed". Its set-up menu activates "play.setup" with an index into PbView.setups
 * and one into that set-up's choices.
 */

#pragma once

#include "pb-seat-inputs.h"

#include <gtk/gtk.h>

#define PB_TYPE_SEAT_BAR (pb_seat_bar_get_type ())
G_DECLARE_FINAL_TYPE (PbSeatBar, pb_seat_bar, PB, SEAT_BAR, GtkBox)

/* Call once. The bar shows only what the game has a use for. */
void pb_seat_bar_set_game (PbSeatBar *self, const PbGame *game);
/* Names the seats after the level's line-up. */
void pb_seat_bar_set_level (PbSeatBar *self, const PbLevel *level);

PbSeating pb_seat_bar_get_seating (PbSeatBar *self);
void pb_seat_bar_next_seat (PbSeatBar *self);
/* Either watches the whole map without fog, or takes the seat and follows it in its fog. */
void pb_seat_bar_set_spectating (PbSeatBar *self, gboolean spectating);
/* Watches @seat as its player saw it: followed, and in its fog. */
void pb_seat_bar_watch_seat (PbSeatBar *self, int seat);
