/* What page/stage.js calls: the module's one game, and at most one attempt at a time.
 *
 * A `char *` result is the caller's to free, and is JSON unless it says otherwise; stage-types.js
 * has the shapes. @data is a level's data as JSON. Points are in cells.
 */

#pragma once

#include "pb-attempt.h"
#include "pb-wasm.h"

/* pb-web-game.c */

/* NULL, with @error set, if the level cannot be played. */
PbLevel *pb_web_read_level (const char *data, GError **error);

PB_EXPORT char *pb_web_describe_game (void);
PB_EXPORT char *pb_web_list_seats (const char *data);
PB_EXPORT gboolean pb_web_is_endless (const char *data);
PB_EXPORT PbColor pb_web_get_backdrop (gboolean dark);
PB_EXPORT void
pb_web_draw_thumbnail (cairo_t *cr, const char *data, int width, int height, gboolean dark);
PB_EXPORT void pb_web_draw_icon (cairo_t *cr, const char *id, int size, gboolean dark);
/* The control with the X key name @name, or NULL. */
PB_EXPORT const PbControl *pb_web_find_control (const char *name);
PB_EXPORT gboolean pb_web_control_pauses (const PbControl *control);

/* pb-web-attempt.c. All but the first need an attempt. */

/* Replaces the attempt. @seed is a decimal number.
 * @carry is that of an earlier result, or "null". Returns NULL, or a plain message if the level
 * cannot be played; there is then no attempt. */
PB_EXPORT char *pb_web_start (const char *data, const char *seed, int seat, const char *carry);
PB_EXPORT char *pb_web_get_script (void);
PB_EXPORT char *pb_web_get_result (void);
PB_EXPORT gboolean pb_web_has_input (void);

PB_EXPORT PbPace pb_web_advance (double elapsed_ms);
PB_EXPORT void pb_web_skip_watching (void);
/* Bytes that last until the next call: the music, the sounds since the last call, and a zero. */
PB_EXPORT const guint8 *pb_web_listen (void);

/* Chooses the layout, and tells its extent. */
PB_EXPORT char *pb_web_lay_out (gboolean is_compact);
/* The HUD, the buttons and the hint. */
PB_EXPORT char *pb_web_get_status (gboolean has_buttons);
/* Where the tester's figure is, in a game that has one. The two doubles last until the next call.
 */
PB_EXPORT const PbPoint *pb_web_locate (void);
/* Returns whether that changes anything. It needs no attempt. */
PB_EXPORT gboolean pb_web_set_hover (gboolean is_set, int col, int row, gboolean is_cursor);
/* The origin and @cell_px are in the canvas's pixels, of which @density make one of the page's. */
PB_EXPORT void pb_web_draw (cairo_t *cr,
                            double origin_x,
                            double origin_y,
                            double cell_px,
                            double density,
                            gboolean dark);

/* As the functions of PbAttempt with these names. */
PB_EXPORT void pb_web_press (guint code, const PbControl *control);
PB_EXPORT void pb_web_release (guint code);
PB_EXPORT void pb_web_release_all (void);
PB_EXPORT void pb_web_tilt (double x, double y);
PB_EXPORT void pb_web_tap (double x, double y, double reach);
PB_EXPORT gboolean pb_web_grab (double x, double y);
PB_EXPORT void pb_web_drag (double x, double y);
PB_EXPORT void pb_web_ungrab (void);
