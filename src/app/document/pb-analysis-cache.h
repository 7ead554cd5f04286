/* Results by what a level plays like, so that an undo or a copy costs nothing.
 *
 * Results stay for as long as anyone holds them, and after that until they are trimmed away. All
 * of this is for the main thread.
 */

#pragma once

#include "pb-analysis-result.h"

typedef struct _PbAnalysisCache PbAnalysisCache;

PbAnalysisCache *pb_analysis_cache_new (void);
PbAnalysisCache *pb_analysis_cache_ref (PbAnalysisCache *cache);
void pb_analysis_cache_unref (PbAnalysisCache *cache);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbAnalysisCache, pb_analysis_cache_unref)

/* The results under @key, which are empty at first. The caller holds them. */
PbAnalysisResult *pb_analysis_cache_hold (PbAnalysisCache *cache, const char *key);
/* Of the results that nobody holds, keeps the @n_kept that were released last. */
void pb_analysis_cache_trim (PbAnalysisCache *cache, guint n_kept);

/* For results from a cache. */
PbAnalysisResult *pb_analysis_result_hold (PbAnalysisResult *result);
void pb_analysis_result_release (PbAnalysisResult *result);
