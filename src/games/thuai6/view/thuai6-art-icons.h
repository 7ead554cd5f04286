/* The small pictures of the palette, the HUD and what lies about: one unit around the origin. */

#pragma once

#include "thuai6-art.h"

/* Its tip is on the right. */
void thuai6_icons_draw_knife (cairo_t *cr);

/* Ids for thuai6_icons_draw(), which live as long as the program. */
const char *thuai6_icons_for_prop (Thuai6Prop prop);
const char *thuai6_icons_for_skill (Thuai6Skill skill);
const char *thuai6_icons_for_seat (const Thuai6Level *level, int seat);

/* PbView.draw_icon. Beside those ids, it knows the palette's, and "students", "phone", "heartbeat",
 * "footsteps" and "pencil". */
gboolean thuai6_icons_draw (cairo_t *cr, const PbTheme *theme, const char *id);
