/* The group of the preferences that lists the user's adapters. */

#pragma once

#include <adwaita.h>

#define PB_TYPE_ADAPTER_GROUP (pb_adapter_group_get_type ())
G_DECLARE_FINAL_TYPE (PbAdapterGroup, pb_adapter_group, PB, ADAPTER_GROUP, AdwPreferencesGroup)
