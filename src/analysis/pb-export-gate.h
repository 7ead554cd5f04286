/* Decides whether an export ships what was tested. The window and the command line both ask it. */

#pragma once

#include "pb-export.h"
#include "pb-work.h"

typedef enum
{
  PB_OBSTACLE_FLAW = 1 << 0,  /* an error, a failing test, or a proof that there is no win */
  PB_OBSTACLE_LOSS = 1 << 1,  /* the format drops something that changes play */
  PB_OBSTACLE_ORDER = 1 << 2, /* the numbers in the files' names contradict the pack's order */
} PbObstacleKind;

typedef struct
{
  PbObstacleKind kind;
  guint index;   /* of the level in the export */
  char *message; /* translated sentences */
} PbObstacle;

/* It remembers the flaws of the levels that it was asked about last, so that only edited ones are
 * searched again. Reference-counted, and safe to use from any thread. */
typedef struct _PbExportGate PbExportGate;

PbExportGate *pb_export_gate_new (void);
PbExportGate *pb_export_gate_ref (PbExportGate *gate);
void pb_export_gate_unref (PbExportGate *gate);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbExportGate, pb_export_gate_unref)

/* A GArray of each PbObstacle to @export: the order, then the flaws, then the losses. It blocks,
 * advances @work by each level, and fails only if that is cancelled. */
GArray *
pb_export_gate_check (PbExportGate *gate, const PbExport *export, PbWork *work, GError **error);
/* The kinds that occur in @obstacles. */
PbObstacleKind pb_obstacles_get_kinds (const GArray *obstacles);
