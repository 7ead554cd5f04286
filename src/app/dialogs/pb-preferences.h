/* The Preferences window. Each row is a key of pb_settings_get(), and takes effect at once. */

#pragma once

#include <adwaita.h>

#define PB_TYPE_PREFERENCES (pb_preferences_get_type ())
G_DECLARE_FINAL_TYPE (PbPreferences, pb_preferences, PB, PREFERENCES, AdwPreferencesWindow)

void pb_preferences_present (GtkWindow *parent);
