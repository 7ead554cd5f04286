/* The values that a game shows while it is played. */

#pragma once

#include "pb-view.h"

#include <gtk/gtk.h>

#define PB_TYPE_HUD_BAR (pb_hud_bar_get_type ())
G_DECLARE_FINAL_TYPE (PbHudBar, pb_hud_bar, PB, HUD_BAR, GtkBox)

/* Cheap enough for every frame: only items that differ are made anew. */
void pb_hud_bar_show (PbHudBar *self, const PbView *view, const PbHud *hud);
