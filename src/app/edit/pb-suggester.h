/* The variants of one level for one aim, which pb_suggest() finds on another thread.
 *
 * Signal: "changed", when a search begins, has learnt something or ends, and now and then between.
 */

#pragma once

#include "pb-suggest.h"

#define PB_TYPE_SUGGESTER (pb_suggester_get_type ())
G_DECLARE_FINAL_TYPE (PbSuggester, pb_suggester, PB, SUGGESTER, GObject)

/* Takes @measure, which is freed with g_free(). @target counts only for PB_AIM_TARGET. */
PbSuggester *
pb_suggester_new (PbLevel *level, PbAim aim, PbInterval target, PbMeasure *measure, PbBatch batch);

/* Looks for a few variants that are unlike those it has. The last reference ends the search. */
void pb_suggester_search (PbSuggester *self);
/* What was found stays. */
void pb_suggester_stop (PbSuggester *self);
gboolean pb_suggester_is_searching (PbSuggester *self);
/* The runs that bots have played for the search in progress. */
int pb_suggester_count_runs (PbSuggester *self);

/* The level's own reading; NULL until it is known. */
const PbReading *pb_suggester_get_original (PbSuggester *self);
/* PbVariant, in the order of their arrival. None is ever removed. */
const GPtrArray *pb_suggester_get_variants (PbSuggester *self);
/* The tests that the level passes and the variant at @index does not. */
guint pb_suggester_count_broken_tests (PbSuggester *self, guint index);
/* Why the last search found too few or none, in translated sentences; or NULL. */
const char *pb_suggester_get_why_not (PbSuggester *self);
/* Whether that is because the level can have no variants at all. */
gboolean pb_suggester_is_refused (PbSuggester *self);
