/* Mends faults of GTK in every window, dialogs and its own windows included. */

#pragma once

/* Call once, before there is a window. */
void pb_toolkit_fixes_apply (void);
