/* The boards that a search for suggestions passes through, and the rules that they must obey. */

#pragma once

#include "pb-solve.h"

/* A level that some changes have made of the original. It never changes. */
typedef struct
{
  PbLevel *level;
  GArray *cells;       /* PbCell: where it differs from the original */
  GPtrArray *changes;  /* private */
  GBytes *fingerprint; /* empty if the game has none */
} PbCandidate;

PbCandidate *pb_candidate_ref (PbCandidate *candidate);
void pb_candidate_unref (PbCandidate *candidate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbCandidate, pb_candidate_unref)

/* What the variants of one level must respect. Several threads may use it at once, but for
 * pb_brief_avoid(). */
typedef struct _PbBrief PbBrief;

/* @original has passed pb_suggest_check(). @cancellable may be NULL. */
PbBrief *pb_brief_new (PbLevel *original, GCancellable *cancellable);
void pb_brief_free (PbBrief *brief);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbBrief, pb_brief_free)

/* The original itself, without any change. */
PbCandidate *pb_brief_get_start (const PbBrief *brief);
/* How many cells a variant may differ in. */
int pb_brief_get_max_cells (const PbBrief *brief);
/* From now on, candidates must be unlike @level. */
void pb_brief_avoid (PbBrief *brief, PbLevel *level);

/* These two return NULL if the result is not fit to be offered. In a level without chance, that
 * includes the solver's proof. */

/* @from with up to @n_changes more, and at least one. */
PbCandidate *pb_brief_change (const PbBrief *brief,
                              PbCandidate *from,
                              int n_changes,
                              gboolean is_harder,
                              guint64 seed);
/* @from without its change number @index, if no later one builds on that. */
PbCandidate *pb_brief_undo (const PbBrief *brief, const PbCandidate *from, guint index);

/* The proof that is put off in a level with chance, where it is slow and seldom fails. */
gboolean pb_brief_prove (const PbBrief *brief, const PbCandidate *candidate);
