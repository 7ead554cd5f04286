/* Pictures that Cairo and the page's canvas must agree on. It is compiled both natively and for
 * WebAssembly. */

#pragma once

#include "pb-draw.h"
#include "pb-wasm.h"

#define TEST_SCENE_SIDE 480

/* Draws the JSON {"game", "data", "isDark"}: a level's thumbnail, or with "script", "timeMs" and
 * "isCompact" a moment of play. The data and the script are JSON within strings. */
PB_EXPORT void test_draw_scene (cairo_t *cr, const char *json);

/* Figures that each depend on a rule of Cairo's. Past the last one, the name is NULL. */
PB_EXPORT const char *test_name_figure (unsigned int figure);
PB_EXPORT void test_draw_figure (cairo_t *cr, unsigned int figure);
