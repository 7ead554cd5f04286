/* What a window shows before it has a document: drafts, the games, and recent files. */

#pragma once

#include <adwaita.h>

#define PB_TYPE_WELCOME (pb_welcome_get_type ())
G_DECLARE_FINAL_TYPE (PbWelcome, pb_welcome, PB, WELCOME, AdwBin)
