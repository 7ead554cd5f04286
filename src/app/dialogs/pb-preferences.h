/* The Preferences window: the keys of pb_settings_get(), which take effect at once, and the user's
 * adapters. */

#pragma once

#include <adwaita.h>

#define PB_TYPE_PREFERENCES (pb_preferences_get_type ())
G_DECLARE_FINAL_TYPE (PbPreferences, pb_preferences, PB, PREFERENCES, AdwPreferencesWindow)

void pb_preferences_present (GtkWindow *parent);
