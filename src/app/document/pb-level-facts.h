/* What takes a moment to work out about a level, and then never changes.
 *
 * Each fact is worked out when it is first asked for. Facts belong to one thread at a time, so a
 * worker can complete them and hand them over. The results of the tests may take much longer, and
 * come from PbTestRunner.
 */

#pragma once

#include "pb-report.h"

typedef struct _PbLevelFacts PbLevelFacts;

PbLevelFacts *pb_level_facts_new (PbLevel *level);
PbLevelFacts *pb_level_facts_ref (PbLevelFacts *facts);
void pb_level_facts_unref (PbLevelFacts *facts);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbLevelFacts, pb_level_facts_unref)

void pb_level_facts_complete (PbLevelFacts *facts);

/* It has no failures until the level is tested, which one without tests is from the start. */
const PbReport *pb_level_facts_get_report (PbLevelFacts *facts);
gboolean pb_level_facts_are_tested (const PbLevelFacts *facts);
/* Those of pb_level_run_tests(). */
void pb_level_facts_set_failures (PbLevelFacts *facts, GPtrArray *failures);
/* See pb_level_dup_hash(). */
const char *pb_level_facts_get_hash (PbLevelFacts *facts);
/* A digest of pb_level_dup_fingerprint(); NULL if the level has none. */
GBytes *pb_level_facts_get_fingerprint (PbLevelFacts *facts);
/* The interned, dotted keys of the numbers that deserve a column in a table. */
const GPtrArray *pb_level_facts_get_numbers (PbLevelFacts *facts);

/* A GPtrArray of facts, for a worker to fill with complete ones. */
GPtrArray *pb_facts_list_new (void);
void pb_facts_list_work_out (GPtrArray *list, PbLevel *level);

/* A GHashTable in which facts are found by their level. */
GHashTable *pb_facts_table_new (void);
void pb_facts_table_add (GHashTable *table, PbLevelFacts *facts);
/* Those that @table has for @level, or else new ones. */
PbLevelFacts *pb_facts_table_dup (GHashTable *table, PbLevel *level);

/* The cells of @level's board that are different in @other, a level of the same game. */
GArray *pb_level_list_changed_cells (const PbLevel *level, const PbLevel *other);
