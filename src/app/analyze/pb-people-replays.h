/* Opens a tester's run in Play. */

#pragma once

#include "pb-summary.h"

#include <gtk/gtk.h>

/* For a run of the level as it is now. Watching begins a little before @moment_ms. */
void pb_show_tester_replay (GtkWidget *widget, const PbListedRun *listed, gint64 moment_ms);
/* For a run of an older version, on which it is then played. */
void pb_show_old_tester_replay (GtkWidget *widget, const PbListedRun *listed);
