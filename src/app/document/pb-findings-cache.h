/* Findings by what a level plays like, so that an undo or a copy costs nothing.
 *
 * Findings stay for as long as anyone holds them, and after that until they are trimmed away. All
 * of this is for the main thread.
 */

#pragma once

#include "pb-findings.h"

typedef struct _PbFindingsCache PbFindingsCache;

PbFindingsCache *pb_findings_cache_new (void);
PbFindingsCache *pb_findings_cache_ref (PbFindingsCache *cache);
void pb_findings_cache_unref (PbFindingsCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbFindingsCache, pb_findings_cache_unref)

/* The findings under @key, which are empty at first. The caller holds them. */
PbFindings *pb_findings_cache_hold (PbFindingsCache *cache, const char *key);
/* Of the findings that nobody holds, keeps the @n_kept that were released last. */
void pb_findings_cache_trim (PbFindingsCache *cache, guint n_kept);

/* For findings from a cache. */
PbFindings *pb_findings_hold (PbFindings *findings);
void pb_findings_release (PbFindings *findings);
