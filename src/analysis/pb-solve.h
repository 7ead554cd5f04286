/* Asks a game's solver, and believes it only after a replay. */

#pragma once

#include "pb-analyzable.h"
#include "pb-report.h"

/* Enough for an answer after each edit without a wait. */
#define PB_QUICK_BUDGET 200000
#define PB_DEFAULT_BUDGET 3000000

/* @level must be playable. A win is replayed through PbRun before it is reported. A level with a
 * part that is not played is not searched, and is unknown. */
PbSolution *pb_solve (PbLevel *level, const PbSearch *search);
void pb_solution_free (PbSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbSolution, pb_solution_free)

/* "solved", "impossible" or "unknown". */
const char *pb_verdict_name (PbVerdict verdict);
/* If so, a verdict speaks of one seed and proves nothing about the level. */
gboolean pb_level_uses_chance (const PbLevel *level);

/* The script of a solved level, with @pause_ms before each action if that still wins. */
JsonNode *
pb_solution_to_script (const PbSolution *solution, PbLevel *level, guint64 seed, int pause_ms);

/* A level like the one that @solution is of, in which no line of play halts, and in @label what was
 * changed. NULL unless solving it again shows that, and that no win was lost. */
PbLevel *pb_solve_complete (PbLevel *level,
                            const PbSolution *solution,
                            const PbSearch *search,
                            char **label);
