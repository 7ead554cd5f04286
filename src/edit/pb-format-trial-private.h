/* What the trial of tools and the trial of fields share. */

#pragma once

#include "pb-edit-session.h"
#include "pb-format-trial.h"
#include "pb-losses.h"

/* Of several uses, the greatest counts. */
typedef enum
{
  OUTCOME_UNCHANGED,
  OUTCOME_LOST,
  OUTCOME_CARRIED,
} Outcome;

struct _PbFormatTrial
{
  const PbFormat *format;
  const PbEditor *editor;
  int n_entries;
  Outcome *entries;
  GHashTable *tools;  /* PbTool → Outcome */
  GHashTable *fields; /* key without indices, or that with "=" and a choice → Outcome */
  Outcome size;
};

/* A level to try things on. It has been through the format, so that no old loss hides a new one. */
typedef struct
{
  PbFormatTrial *trial;
  const PbPack *pack;
  PbLevel *level;
  PbLosses *losses; /* what it loses all the same */
  PbEditSession *session;
  GArray *places; /* a cell of each kind */
} Sample;

/* What came of a use. */
typedef struct
{
  Outcome outcome;   /* by the losses that are new */
  PbLevel *returned; /* NULL unless it was exported and read back */
} Trip;

/* Sends @changed, which may be NULL, through the format. A loss that leaves play as it is counts
 * only if @is_strict. */
Trip pb_format_trial_send (const Sample *sample, PbLevel *changed, gboolean is_strict);
/* Those of the level, and those of its items. */
void pb_format_trial_try_fields (const Sample *sample);

static inline Outcome
better (Outcome a, Outcome b)
{
  return MAX (a, b);
}

static inline Outcome
look_up (GHashTable *outcomes, gconstpointer key)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (outcomes, key));
}
