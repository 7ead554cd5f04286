/* Asks before an export replaces files, as sternly as the case deserves. */

#pragma once

#include "pb-export-job.h"
#include "pb-overwrite-dialog.h"

/* @refusal is what writing @job failed with, for lack of consent. */
void pb_export_ask_consent (GtkWidget *owner,
                            const PbExportJob *job,
                            const GError *refusal,
                            PbOverwriteFunc overwrite);
