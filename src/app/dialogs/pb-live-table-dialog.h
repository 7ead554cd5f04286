/* Asks which columns of a live game's table hold what, and shows what would then be counted.
 *
 * It emits "accepted" before it closes, if the designer imports the table.
 */

#pragma once

#include "pb-results-job.h"

#include <adwaita.h>

#define PB_TYPE_LIVE_TABLE_DIALOG (pb_live_table_dialog_get_type ())
G_DECLARE_FINAL_TYPE (PbLiveTableDialog, pb_live_table_dialog, PB, LIVE_TABLE_DIALOG, AdwWindow)

/* Takes @text. Fails if that has no headings. */
PbLiveTableDialog *
pb_live_table_dialog_new (GtkWindow *parent, PbPack *pack, PbResultsText *text, GError **error);
/* During "accepted": the one table. */
const PbResults *pb_live_table_dialog_get_results (PbLiveTableDialog *self);

/* "1200 attempts at 30 levels" */
char *pb_live_table_describe (const PbLiveTable *table);
