/* The testers and tables whose results a pack has, any of which can be removed. */

#pragma once

#include "pb-playtests.h"

#include <adwaita.h>

#define PB_TYPE_TESTERS_DIALOG (pb_testers_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PbTestersDialog, pb_testers_dialog, PB, TESTERS_DIALOG, AdwWindow)

void pb_testers_dialog_present (GtkWindow *parent, PbPlaytests *playtests);
