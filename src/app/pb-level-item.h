/* A place in a document's list of levels, for widgets to watch. It emits "changed". */

#pragma once

#include "pb-report.h"

#include <glib-object.h>

#define PB_TYPE_LEVEL_ITEM (pb_level_item_get_type ())
G_DECLARE_FINAL_TYPE (PbLevelItem, pb_level_item, PB, LEVEL_ITEM, GObject)

PbLevelItem *pb_level_item_new (PbLevel *level);

PbLevel *pb_level_item_get_level (PbLevelItem *self);
void pb_level_item_set_level (PbLevelItem *self, PbLevel *level);

/* Made when first asked for, and valid until the level changes. */
const PbReport *pb_level_item_get_report (PbLevelItem *self);
/* The worst of the level's problems and tests. */
PbSeverity pb_level_item_get_severity (PbLevelItem *self);
/* The verdict in a word or two, translated. */
const char *pb_level_item_get_verdict (PbLevelItem *self);

/* Whether each word of @search begins a word of the level's name, id, tags or verdict. */
gboolean pb_level_item_matches (PbLevelItem *self, const char *search);
/* "a, b" */
char *pb_level_dup_tags (const PbLevel *level);
