/* Undo and redo: a list of packs, which share every level that an edit left alone. */

#pragma once

#include "pb-pack.h"

/* Beyond this many steps, the oldest are forgotten. */
#define PB_HISTORY_MAX_STEPS 1000

typedef struct _PbHistory PbHistory;

PbHistory *pb_history_new (PbPack *pack);
void pb_history_free (PbHistory *history);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PbHistory, pb_history_free)

PbPack *pb_history_get_pack (const PbHistory *history);

/* Adds a step that made @pack, and went from the level at @index_before to the one at @index_after.
 * Steps in a row with the same @merge_key, such as the letters typed into one field, become one. */
void pb_history_push (PbHistory *history,
                      PbPack *pack,
                      guint index_before,
                      guint index_after,
                      const char *merge_key);
/* Makes the next step a new one, whatever its merge key. */
void pb_history_end_merge (PbHistory *history);

/* The serial number that the next push gives its step. They only rise. */
guint64 pb_history_get_next_serial (const PbHistory *history);
/* Replaces the pack of each step from the number @first on, undone or not, by what @func returns
 * for it: a reference to it or to another. For a late result that belongs to an earlier edit. */
typedef PbPack *(*PbAmendFunc) (PbPack *pack, gpointer user_data);
void pb_history_amend (PbHistory *history, guint64 first, PbAmendFunc func, gpointer user_data);

gboolean pb_history_can_undo (const PbHistory *history);
gboolean pb_history_can_redo (const PbHistory *history);
/* Both return the index of the level to show. */
guint pb_history_undo (PbHistory *history);
guint pb_history_redo (PbHistory *history);
