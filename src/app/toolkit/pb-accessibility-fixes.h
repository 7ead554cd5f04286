/* Accessible names for the controls that GTK and libadwaita build out of reach and leave unnamed:
 * the rows of a list of choices, the shortcuts window's section menu and About's version button. */

#pragma once

/* From now on, each is named after its text when it is shown. */
void pb_accessibility_fixes_apply (void);
