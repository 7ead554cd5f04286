/* Analyze: the solver's verdict, the bots' statistics, sweeps and tuning for the current level. */

#pragma once

#include "pb-document.h"

#include <adwaita.h>

#define PB_TYPE_ANALYZE_VIEW (pb_analyze_view_get_type ())
G_DECLARE_FINAL_TYPE (PbAnalyzeView, pb_analyze_view, PB, ANALYZE_VIEW, AdwBin)

/* Call once. */
void pb_analyze_view_set_document (PbAnalyzeView *self, PbDocument *document);
