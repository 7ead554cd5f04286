/* How hard a level is, in words, by the measure and the bot of its pack. */

#pragma once

#include "pb-document.h"

/* For the verdict line: "Difficulty: 53 · target 50–60 · The casual bot wins 99% (98–100%) of 1000
 * runs". @is_stale tells whether its figures are of an earlier version of the level. */
char *pb_figure_dup_line (PbDocument *document, PbLevelItem *item, gboolean *is_stale);

/* For a list: "53" or "≥ 12k", and "" unless the value is known and needs no caveat. @meaning
 * gets "Difficulty: 53", or NULL. */
char *pb_figure_dup_short (PbDocument *document, PbLevelItem *item, char **meaning);
/* "lasts 5:54" for an endless level that the measure says nothing of; otherwise NULL. */
char *pb_figure_dup_survival (PbDocument *document, PbLevelItem *item);
