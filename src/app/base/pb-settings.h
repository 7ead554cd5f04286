/* The user's preferences and window state. Their keys are in the GSettings schema under data/. */

#pragma once

#include <gio/gio.h>

/* The one instance, which the caller does not own. */
GSettings *pb_settings_get (void);
