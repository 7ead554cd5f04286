/* What Play shows when a game is over. Its buttons activate "play." actions. */

#pragma once

#include "pb-campaign.h"

#include <adwaita.h>

#define PB_TYPE_RESULT_PANEL (pb_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (PbResultPanel, pb_result_panel, PB, RESULT_PANEL, AdwBin)

/* @run must be over, and of the level of @pack that @campaign is at. */
void pb_result_panel_show (PbResultPanel *self,
                           const PbRun *run,
                           const PbCampaign *campaign,
                           const PbPack *pack);
