/* An open pack: its history, its file, which level is being looked at, and which are selected.
 *
 * It is a GListModel of PbLevelItem. "changed" follows every edit, undo, save, and change of level
 * or target. "analyzed" follows whatever is added to the results or test results of any of its
 * levels. "selection-changed" comes before "changed", and also alone.
 */

#pragma once

#include "pb-calibrator.h"
#include "pb-export-gate.h"
#include "pb-export-target.h"
#include "pb-import.h"
#include "pb-level-item.h"
#include "pb-measure-choice.h"
#include "pb-pack.h"
#include "pb-playtests.h"

#include <gio/gio.h>

#define PB_TYPE_DOCUMENT (pb_document_get_type ())
G_DECLARE_FINAL_TYPE (PbDocument, pb_document, PB, DOCUMENT, GObject)

/* An untitled document. */
PbDocument *pb_document_new (PbPack *pack);
/* What was read from @path, or from the clipboard if that is NULL. Only a pack file gives a titled
 * document. @facts may be NULL; see pb_document_offer_facts(). */
PbDocument *
pb_document_new_for_import (const PbImport *import, const char *path, const GPtrArray *facts);
/* Records that @pack is what the file at @path holds. NULL leaves the document untitled. */
void pb_document_set_saved (PbDocument *self, const char *path, PbPack *pack);
PbPack *pb_document_get_saved_pack (PbDocument *self);
/* A document whose file is missing is the only copy, and counts as modified. */
void pb_document_set_file_missing (PbDocument *self, gboolean missing);
/* So does one with testers' results that no file keeps. */
void pb_document_set_results_unkept (PbDocument *self, gboolean unkept);
gboolean pb_document_get_results_unkept (PbDocument *self);

/* NULL while it is untitled. */
const char *pb_document_get_path (PbDocument *self);
/* Its file, or the one that it was imported from; NULL if there is neither. */
const char *pb_document_get_source (PbDocument *self);
/* The file or folder that it was imported from, if that was in @format; else NULL. */
const char *pb_document_get_origin (PbDocument *self, const PbFormat *format);
/* That format, or NULL. */
const PbFormat *pb_document_get_origin_format (PbDocument *self);
void pb_document_set_origin (PbDocument *self, const PbFormat *format, const char *path);
char *pb_document_dup_title (PbDocument *self);
/* A file name beside the source, or in the current folder, that ends in @suffix. */
char *pb_document_suggest_path (PbDocument *self, const char *suffix);
gboolean pb_document_is_modified (PbDocument *self);
const PbExportTarget *pb_document_get_export_target (PbDocument *self);
/* Copies @target. Its format, if it has one, becomes the target format. */
void pb_document_set_export_target (PbDocument *self, const PbExportTarget *target);
/* The format that its levels are meant for, or NULL. At first it is the one that they were read
 * from, if that can be written. Setting the pack's own format sets none. */
const PbFormat *pb_document_get_target_format (PbDocument *self);
void pb_document_set_target_format (PbDocument *self, const PbFormat *format);
/* A new level with the rules of that format, and no id. */
PbLevel *pb_document_get_blank_level (PbDocument *self);
PbExportGate *pb_document_get_export_gate (PbDocument *self);
PbPlaytests *pb_document_get_playtests (PbDocument *self);
PbCalibrator *pb_document_get_calibrator (PbDocument *self);
/* For pb-document-measure.h, which has all that views need of it. */
const PbMeasureChoice *pb_document_get_measure_choice (PbDocument *self);
/* For PbExportOwner.untitled_id. */
const char *pb_document_get_untitled_id (PbDocument *self);

const PbGame *pb_document_get_game (PbDocument *self);
PbPack *pb_document_get_pack (PbDocument *self);
guint pb_document_get_length (PbDocument *self);
PbLevelItem *pb_document_get_item_at (PbDocument *self, guint index);
/* The index of @item, or -1 if it is not this document's. */
int pb_document_find_item (PbDocument *self, PbLevelItem *item);

guint pb_document_get_index (PbDocument *self);
/* Selects that level alone. The current index, or one beyond the last level, is ignored. */
void pb_document_set_index (PbDocument *self, guint index);
/* Both are NULL if the pack has no levels. */
PbLevel *pb_document_get_level (PbDocument *self);
PbLevelItem *pb_document_get_item (PbDocument *self);

/* The current level is always selected. The others stay so through edits and moves, until levels
 * are added or removed. Lists of indices are GArrays of rising guint. */
gboolean pb_document_is_selected (PbDocument *self, PbLevelItem *item);
GArray *pb_document_list_selected (PbDocument *self);
/* @current must be among @indices. */
void pb_document_select (PbDocument *self, const GArray *indices, guint current);
/* Selects @count levels in a row, of which the current one is the first. */
void pb_document_select_from_current (PbDocument *self, guint count);

/* Each of these is one undo step. For @merge_key (may be NULL), see pb_history_push(). Where a
 * level is replaced by one with other moves, its stars follow (pb-star-follower.h). */

/* Takes @pack, and shows its level at @index. */
void pb_document_commit (PbDocument *self, PbPack *pack, guint index, const char *merge_key);
/* Takes @level, which replaces the current one. Nothing happens if it is NULL or the same. */
void pb_document_commit_level (PbDocument *self, PbLevel *level, const char *merge_key);
/* For pb_document_set_measure(). Where the game keeps its own data in the choice's place, there is
 * no step, and the choice lasts only while the pack is open. */
void pb_document_commit_measure (PbDocument *self, const PbMeasure *measure, const PbBot *bot);
/* Puts @levels at @index, and shows the first. Fails if they are another game's, or too many. */
gboolean pb_document_insert (PbDocument *self,
                             guint index,
                             PbLevel *const *levels,
                             guint n_levels,
                             GError **error);
/* The same for all levels of @pack, after the current one. It selects them. */
gboolean pb_document_insert_pack (PbDocument *self, const PbPack *pack, GError **error);

/* As pb_pack_move_levels(). Nothing happens if they stand there already. */
void pb_document_move (PbDocument *self, const GArray *indices, guint to);

/* Takes @levels, which has an element for each level of the pack: its replacement, or NULL. If
 * the current level is among them in another place, it stays the current one. */
void pb_document_commit_levels (PbDocument *self, GPtrArray *levels);
/* An array for that, with nothing replaced yet. */
GPtrArray *pb_document_new_replacements (PbDocument *self);

/* PbLevelFacts, worked out elsewhere, of levels that the next step brings in. */
void pb_document_offer_facts (PbDocument *self, const GPtrArray *facts);
void pb_document_notify_analysis (PbDocument *self, const PbAnalysisResult *result);
void pb_document_notify_tests (PbDocument *self);

void pb_document_end_merge (PbDocument *self);
gboolean pb_document_can_undo (PbDocument *self);
gboolean pb_document_can_redo (PbDocument *self);
void pb_document_undo (PbDocument *self);
void pb_document_redo (PbDocument *self);
