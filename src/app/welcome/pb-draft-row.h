/* An abandoned draft on the welcome page, to recover or to discard. */

#pragma once

#include "pb-draft.h"

#include <adwaita.h>

#define PB_TYPE_DRAFT_ROW (pb_draft_row_get_type ())
G_DECLARE_FINAL_TYPE (PbDraftRow, pb_draft_row, PB, DRAFT_ROW, AdwActionRow)

GtkWidget *pb_draft_row_new (PbDraft *draft);
