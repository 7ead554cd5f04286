#include "pb-document.h"

#include "pb-error.h"
#include "pb-file.h"
#include "pb-history.h"
#include "pb-import.h"
#include "pb-source-file.h"
#include "pb-star-follower.h"
#include "pb-target.h"

#include <glib/gi18n.h>

/* Results of earlier versions are kept for each level of the pack, and this many more. */
#define SPARE_RESULTS 1000

struct _PbDocument
{
  GObject parent_instance;

  PbHistory *history;
  PbStarFollower *star_follower;
  PbPack *saved;
  GPtrArray *items;
  GHashTable *positions; /* of the items, from 1; empty until it is needed after they have moved */
  PbAnalysisCache *result;
  PbPlaytests *playtests;
  PbCalibrator *calibrator;
  PbMeasureChoice choice;
  gboolean is_predicting;
  GHashTable *known; /* facts for the levels that the next change brings */
  guint index;
  GHashTable *selected; /* the items, which it does not keep alive */
  char *source;
  gboolean untitled;
  gboolean file_missing;
  gboolean results_unkept;
  char *origin; /* the path that it was imported from, which outlasts saving */
  const PbFormat *origin_format;
  const PbFormat *target_format;
  PbLevel *blank; /* for that format; NULL until it is needed */
  PbExportTarget export_target;
  PbExportGate *export_gate;
  char *untitled_id;
};

static void pb_document_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PbDocument,
                               pb_document,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      pb_document_list_model_init))

static guint changed_signal;
static guint analyzed_signal;
static guint selection_changed_signal;

static GType
get_item_type (GListModel *model)
{
  return PB_TYPE_LEVEL_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  return PB_DOCUMENT (model)->items->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GPtrArray *items = PB_DOCUMENT (model)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
pb_document_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
pb_document_finalize (GObject *object)
{
  PbDocument *self = PB_DOCUMENT (object);

  pb_star_follower_free (self->star_follower);
  pb_history_free (self->history);
  pb_pack_unref (self->saved);
  g_ptr_array_unref (self->items);
  g_hash_table_unref (self->positions);
  pb_analysis_cache_unref (self->result);
  g_object_unref (self->calibrator);
  g_object_unref (self->playtests);
  g_hash_table_unref (self->known);
  g_hash_table_unref (self->selected);
  g_free (self->source);
  g_free (self->origin);
  g_clear_pointer (&self->blank, pb_level_unref);
  pb_export_target_clear (&self->export_target);
  pb_export_gate_unref (self->export_gate);
  g_free (self->untitled_id);

  G_OBJECT_CLASS (pb_document_parent_class)->finalize (object);
}

static void
pb_document_class_init (PbDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_document_finalize;

  changed_signal = g_signal_new ("changed", PB_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  selection_changed_signal = g_signal_new ("selection-changed", PB_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST,
                                           0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  analyzed_signal = g_signal_new ("analyzed", PB_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
pb_document_init (PbDocument *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  self->positions = g_hash_table_new (NULL, NULL);
  self->result = pb_analysis_cache_new ();
  self->export_gate = pb_export_gate_new ();
  self->untitled_id = g_uuid_string_random ();
  self->known = pb_facts_table_new ();
  self->selected = g_hash_table_new (NULL, NULL);
  self->untitled = TRUE;
}

static gboolean
item_holds (PbDocument *self, guint item_index, guint level_index)
{
  return pb_level_item_get_level (self->items->pdata[item_index])
         == pb_pack_get_level (pb_document_get_pack (self), level_index);
}

static void
announce_items (PbDocument *self, guint position, guint n_removed, guint n_added)
{
  g_hash_table_remove_all (self->positions);
  g_list_model_items_changed (G_LIST_MODEL (self), position, n_removed, n_added);
}

/* If the levels from @start to @end have only changed places, their items move with them, and so
 * do the selections of lists. Returns whether that is so. */
static gboolean
reorder_items (PbDocument *self, guint start, guint end)
{
  PbPack *pack = pb_document_get_pack (self);
  g_autoptr (GHashTable) by_level = g_hash_table_new (NULL, NULL);

  for (guint i = start; i < end; i++)
    g_hash_table_insert (by_level, pb_level_item_get_level (self->items->pdata[i]),
                         self->items->pdata[i]);
  for (guint i = start; i < end; i++)
    if (!g_hash_table_contains (by_level, pb_pack_get_level (pack, i)))
      return FALSE;

  for (guint i = start; i < end; i++)
    self->items->pdata[i] = g_hash_table_lookup (by_level, pb_pack_get_level (pack, i));
  g_hash_table_remove_all (self->known);
  announce_items (self, start, end - start, end - start);
  return TRUE;
}

/* Packs share the levels that an edit left alone, so what differs is found by address. Items stay
 * in their places where they can, and the rows that show them keep their focus. */
static void
update_items (PbDocument *self)
{
  PbPack *pack = pb_document_get_pack (self);
  guint old_end = self->items->len;
  guint new_end = pb_pack_get_length (pack);
  guint start = 0;

  while (start < MIN (old_end, new_end) && item_holds (self, start, start))
    start++;
  while (start < MIN (old_end, new_end) && item_holds (self, old_end - 1, new_end - 1))
    {
      old_end--;
      new_end--;
    }

  if (old_end == new_end && start < new_end && reorder_items (self, start, new_end))
    return;

  /* Levels that only moved, or were renamed, need not be checked again. */
  for (guint i = start; i < old_end; i++)
    pb_facts_table_add (self->known, pb_level_item_get_facts (self->items->pdata[i]));

  for (; start < MIN (old_end, new_end); start++)
    pb_level_item_set_level (self->items->pdata[start], pb_pack_get_level (pack, start),
                             self->known);

  g_ptr_array_remove_range (self->items, start, old_end - start);
  for (guint i = start; i < new_end; i++)
    g_ptr_array_insert (self->items, (int) i,
                        pb_level_item_new (pb_pack_get_level (pack, i), self->known, self->result));
  g_hash_table_remove_all (self->known);
  pb_analysis_cache_trim (self->result, self->items->len + SPARE_RESULTS);

  if (old_end != new_end)
    announce_items (self, start, old_end - start, new_end - start);
}

static void
select_range (PbDocument *self, guint start, guint end)
{
  g_hash_table_remove_all (self->selected);
  for (guint i = start; i < MIN (end, self->items->len); i++)
    g_hash_table_add (self->selected, self->items->pdata[i]);
  g_signal_emit (self, selection_changed_signal, 0);
}

static void
notify_measure (PbDocument *self)
{
  for (guint i = 0; i < self->items->len; i++)
    pb_level_item_notify_measure (self->items->pdata[i]);
}

static void
show_pack (PbDocument *self, guint index)
{
  gboolean has_other_measure = pb_measure_choice_follow (&self->choice,
                                                         pb_document_get_pack (self));
  guint old_length = self->items->len;

  self->index = MIN (index, MAX (pb_document_get_length (self), 1) - 1);
  update_items (self);
  if (has_other_measure)
    notify_measure (self);
  if (self->items->len != old_length
      || !pb_document_is_selected (self, pb_document_get_item (self)))
    select_range (self, self->index, self->index + 1);
  pb_playtests_set_pack (self->playtests, pb_document_get_pack (self));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_stars_amended (gpointer self)
{
  show_pack (self, PB_DOCUMENT (self)->index);
}

static void
on_calibrator_changed (PbDocument *self)
{
  gboolean was_predicting = self->is_predicting;

  self->is_predicting = pb_calibrator_is_in_use (self->calibrator);
  if (self->is_predicting || was_predicting)
    notify_measure (self);
  if (self->is_predicting != was_predicting)
    g_signal_emit (self, changed_signal, 0);
}

void
pb_document_offer_facts (PbDocument *self, const GPtrArray *facts)
{
  for (guint i = 0; facts != NULL && i < facts->len; i++)
    pb_facts_table_add (self->known, facts->pdata[i]);
}

static PbDocument *
document_new (PbPack *pack, const GPtrArray *facts)
{
  PbDocument *self = g_object_new (PB_TYPE_DOCUMENT, NULL);

  pb_document_offer_facts (self, facts);

  self->history = pb_history_new (pack);
  self->star_follower = pb_star_follower_new (self->history, on_stars_amended, self);
  self->saved = pb_pack_ref (pack);
  self->playtests = pb_playtests_new (pack);
  self->calibrator = pb_calibrator_new (G_LIST_MODEL (self), self->playtests, self->result);
  g_signal_connect_object (self->calibrator, "changed", G_CALLBACK (on_calibrator_changed), self,
                           G_CONNECT_SWAPPED);
  pb_measure_choice_follow (&self->choice, pack);
  update_items (self);
  select_range (self, 0, 1);
  return self;
}

PbDocument *
pb_document_new (PbPack *pack)
{
  return document_new (pack, NULL);
}

PbDocument *
pb_document_new_for_import (const PbImport *import, const char *path, const GPtrArray *facts)
{
  PbDocument *self = document_new (import->pack, facts);

  self->source = g_strdup (path);
  self->untitled = path == NULL || !import->is_pack;
  self->origin = import->is_pack ? NULL : g_strdup (path);
  self->origin_format = import->format;
  self->target_format = import->format != NULL && pb_format_writes (import->format)
                          ? import->format
                          : pb_source_file_find_format (import->pack);
  return self;
}

void
pb_document_set_saved (PbDocument *self, const char *path, PbPack *pack)
{
  /* The old ones go last, since the arguments may be just those. */
  g_autofree char *old_source = self->source;
  g_autoptr (PbPack) old_saved = self->saved;

  self->source = g_strdup (path);
  self->untitled = path == NULL;
  self->saved = pb_pack_ref (pack);
  pb_history_end_merge (self->history);
  g_signal_emit (self, changed_signal, 0);
}

PbPack *
pb_document_get_saved_pack (PbDocument *self)
{
  return self->saved;
}

void
pb_document_set_file_missing (PbDocument *self, gboolean missing)
{
  if (missing == self->file_missing)
    return;

  self->file_missing = missing;
  g_signal_emit (self, changed_signal, 0);
}

void
pb_document_set_results_unkept (PbDocument *self, gboolean unkept)
{
  if (unkept == self->results_unkept)
    return;

  self->results_unkept = unkept;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
pb_document_get_results_unkept (PbDocument *self)
{
  return self->results_unkept;
}

const char *
pb_document_get_path (PbDocument *self)
{
  return self->untitled ? NULL : self->source;
}

const char *
pb_document_get_source (PbDocument *self)
{
  return self->source;
}

const char *
pb_document_get_origin (PbDocument *self, const PbFormat *format)
{
  return pb_format_is_same (format, self->origin_format) ? self->origin : NULL;
}

const PbFormat *
pb_document_get_origin_format (PbDocument *self)
{
  return self->origin_format;
}

void
pb_document_set_origin (PbDocument *self, const PbFormat *format, const char *path)
{
  g_free (self->origin);
  self->origin = g_strdup (path);
  self->origin_format = format;
}

char *
pb_document_dup_title (PbDocument *self)
{
  const char *name = pb_pack_get_name (pb_document_get_pack (self));

  if (*name != '\0')
    return g_strdup (name);
  return self->untitled ? g_strdup (_ ("Untitled Pack")) : pb_file_dup_stem (self->source);
}

char *
pb_document_suggest_path (PbDocument *self, const char *suffix)
{
  g_autofree char *folder = self->source != NULL ? g_path_get_dirname (self->source)
                                                 : g_get_current_dir ();
  g_autofree char *stem = self->source != NULL ? pb_file_dup_stem (self->source)
                                               : pb_document_dup_title (self);
  g_autofree char *name = g_strconcat (g_strdelimit (stem, G_DIR_SEPARATOR_S, '-'), suffix, NULL);

  return g_build_filename (folder, name, NULL);
}

gboolean
pb_document_is_modified (PbDocument *self)
{
  return pb_document_get_pack (self) != self->saved || self->file_missing || self->results_unkept;
}

const PbExportTarget *
pb_document_get_export_target (PbDocument *self)
{
  return &self->export_target;
}

void
pb_document_set_export_target (PbDocument *self, const PbExportTarget *target)
{
  pb_export_target_set (&self->export_target, target);
  if (target->format != NULL)
    pb_document_set_target_format (self, target->format);
}

const PbFormat *
pb_document_get_target_format (PbDocument *self)
{
  return self->target_format;
}

void
pb_document_set_target_format (PbDocument *self, const PbFormat *format)
{
  const PbFormat *target = format != &pb_pack_format ? format : NULL;

  if (target == self->target_format)
    return;

  self->target_format = target;
  g_clear_pointer (&self->blank, pb_level_unref);
  g_signal_emit (self, changed_signal, 0);
}

PbLevel *
pb_document_get_blank_level (PbDocument *self)
{
  if (self->blank == NULL)
    self->blank = pb_target_new_level (pb_document_get_pack (self), self->target_format);
  return self->blank;
}

PbExportGate *
pb_document_get_export_gate (PbDocument *self)
{
  return self->export_gate;
}

PbPlaytests *
pb_document_get_playtests (PbDocument *self)
{
  return self->playtests;
}

PbCalibrator *
pb_document_get_calibrator (PbDocument *self)
{
  return self->calibrator;
}

const PbMeasureChoice *
pb_document_get_measure_choice (PbDocument *self)
{
  return &self->choice;
}

const char *
pb_document_get_untitled_id (PbDocument *self)
{
  return self->untitled_id;
}

const PbGame *
pb_document_get_game (PbDocument *self)
{
  return pb_pack_get_game (self->saved);
}

PbPack *
pb_document_get_pack (PbDocument *self)
{
  return pb_history_get_pack (self->history);
}

guint
pb_document_get_length (PbDocument *self)
{
  return pb_pack_get_length (pb_document_get_pack (self));
}

PbLevelItem *
pb_document_get_item_at (PbDocument *self, guint index)
{
  return index < self->items->len ? self->items->pdata[index] : NULL;
}

int
pb_document_find_item (PbDocument *self, PbLevelItem *item)
{
  for (guint i = g_hash_table_size (self->positions); i < self->items->len; i++)
    g_hash_table_insert (self->positions, self->items->pdata[i], GUINT_TO_POINTER (i + 1));
  return GPOINTER_TO_INT (g_hash_table_lookup (self->positions, item)) - 1;
}

guint
pb_document_get_index (PbDocument *self)
{
  return self->index;
}

void
pb_document_set_index (PbDocument *self, guint index)
{
  if (index == self->index || index >= pb_document_get_length (self))
    return;

  pb_history_end_merge (self->history);
  select_range (self, index, index + 1);
  show_pack (self, index);
}

gboolean
pb_document_is_selected (PbDocument *self, PbLevelItem *item)
{
  return g_hash_table_contains (self->selected, item);
}

GArray *
pb_document_list_selected (PbDocument *self)
{
  GArray *indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < self->items->len; i++)
    if (pb_document_is_selected (self, self->items->pdata[i]))
      g_array_append_val (indices, i);
  return indices;
}

void
pb_document_select (PbDocument *self, const GArray *indices, guint current)
{
  g_hash_table_remove_all (self->selected);
  for (guint i = 0; i < indices->len; i++)
    g_hash_table_add (self->selected, self->items->pdata[g_array_index (indices, guint, i)]);
  g_signal_emit (self, selection_changed_signal, 0);

  if (current != self->index)
    {
      pb_history_end_merge (self->history);
      show_pack (self, current);
    }
}

void
pb_document_select_from_current (PbDocument *self, guint count)
{
  select_range (self, self->index, self->index + count);
}

PbLevel *
pb_document_get_level (PbDocument *self)
{
  return pb_document_get_length (self) > 0
           ? pb_pack_get_level (pb_document_get_pack (self), self->index)
           : NULL;
}

PbLevelItem *
pb_document_get_item (PbDocument *self)
{
  return pb_document_get_item_at (self, self->index);
}

void
pb_document_commit (PbDocument *self, PbPack *pack, guint index, const char *merge_key)
{
  pb_history_push (self->history, pack, self->index, index, merge_key);
  pb_pack_unref (pack);
  show_pack (self, index);
}

void
pb_document_commit_level (PbDocument *self, PbLevel *level, const char *merge_key)
{
  g_autoptr (PbLevel) owned =
    level != NULL ? pb_star_follower_take_edit (self->star_follower, self->index, level) : NULL;

  if (owned != NULL && !pb_level_equal (owned, pb_document_get_level (self)))
    pb_document_commit (self, pb_pack_with_level (pb_document_get_pack (self), self->index, owned),
                        self->index, merge_key);
}

void
pb_document_commit_measure (PbDocument *self, const PbMeasure *measure, const PbBot *bot)
{
  PbPack *pack = pb_pack_with_measure (pb_document_get_pack (self), measure, bot);

  if (pack != NULL)
    pb_document_commit (self, pack, self->index, NULL);
  else
    {
      pb_measure_choice_pin (&self->choice, measure, bot);
      show_pack (self, self->index);
    }
}

/* @pack is the document's, with whatever else the levels bring along. */
static gboolean
insert_into (PbDocument *self,
             const PbPack *pack,
             guint index,
             PbLevel *const *levels,
             guint n_levels,
             GError **error)
{
  if (n_levels == 0)
    return TRUE;

  if (pb_level_get_game (levels[0]) != pb_document_get_game (self))
    {
      g_set_error (
        error, PB_ERROR, PB_ERROR_REFUSED, _ ("Levels of %s do not go into a pack of %s"),
        _ (pb_level_get_game (levels[0])->title), _ (pb_document_get_game (self)->title));
      return FALSE;
    }
  if (!pb_pack_check_length (pb_document_get_length (self) + n_levels, error))
    return FALSE;

  index = MIN (index, pb_document_get_length (self));
  pb_document_commit (self, pb_pack_splice (pack, index, 0, levels, n_levels), index, NULL);
  return TRUE;
}

gboolean
pb_document_insert (PbDocument *self,
                    guint index,
                    PbLevel *const *levels,
                    guint n_levels,
                    GError **error)
{
  return insert_into (self, pb_document_get_pack (self), index, levels, n_levels, error);
}

gboolean
pb_document_insert_pack (PbDocument *self, const PbPack *pack, GError **error)
{
  g_autoptr (PbPack) added = pb_source_files_set_apart (pb_document_get_pack (self), pack, NULL);
  g_autoptr (PbPack) merged = pb_source_files_merge (pb_document_get_pack (self), added);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();

  for (guint i = 0; i < pb_pack_get_length (added); i++)
    g_ptr_array_add (levels, pb_pack_get_level (added, i));
  if (!insert_into (self, merged, self->index + 1, (PbLevel *const *) levels->pdata, levels->len,
                    error))
    return FALSE;

  pb_document_select_from_current (self, MAX (levels->len, 1));
  return TRUE;
}

static void
replacement_free (gpointer level)
{
  if (level != NULL)
    pb_level_unref (level);
}

GPtrArray *
pb_document_new_replacements (PbDocument *self)
{
  GPtrArray *levels = g_ptr_array_new_with_free_func (replacement_free);

  g_ptr_array_set_size (levels, (int) pb_document_get_length (self));
  return levels;
}

/* Where the very @level is in @pack, or else @otherwise. */
static guint
find_level (const PbPack *pack, const PbLevel *level, guint otherwise)
{
  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    if (pb_pack_get_level (pack, i) == level)
      return i;
  return otherwise;
}

void
pb_document_move (PbDocument *self, const GArray *indices, guint to)
{
  PbPack *moved;

  if (indices->len == 0
      || (g_array_index (indices, guint, 0) == to
          && g_array_index (indices, guint, indices->len - 1) == to + indices->len - 1))
    return;

  moved = pb_pack_move_levels (pb_document_get_pack (self), indices, to);
  pb_document_commit (self, moved, find_level (moved, pb_document_get_level (self), to), NULL);
}

void
pb_document_commit_levels (PbDocument *self, GPtrArray *levels)
{
  PbPack *pack = pb_document_get_pack (self);
  gboolean differs = FALSE;

  for (guint i = 0; i < levels->len; i++)
    {
      if (levels->pdata[i] == NULL)
        levels->pdata[i] = pb_level_ref (pb_pack_get_level (pack, i));
      else
        levels->pdata[i] = pb_star_follower_take_edit (self->star_follower, i, levels->pdata[i]);
      differs = differs || !pb_level_equal (levels->pdata[i], pb_pack_get_level (pack, i));
    }

  if (differs)
    {
      PbPack *changed = pb_pack_with_levels (pack, levels);

      pb_document_commit (self, changed,
                          find_level (changed, pb_document_get_level (self), self->index), NULL);
    }
  g_ptr_array_unref (levels);
}

void
pb_document_notify_analysis (PbDocument *self, const PbAnalysisResult *result)
{
  for (guint i = 0; i < self->items->len; i++)
    pb_level_item_notify_analysis (self->items->pdata[i], result);
  g_signal_emit (self, analyzed_signal, 0);
}

void
pb_document_notify_tests (PbDocument *self)
{
  for (guint i = 0; i < self->items->len; i++)
    pb_level_item_notify_tests (self->items->pdata[i]);
  g_signal_emit (self, analyzed_signal, 0);
}

void
pb_document_end_merge (PbDocument *self)
{
  pb_history_end_merge (self->history);
}

gboolean
pb_document_can_undo (PbDocument *self)
{
  return pb_history_can_undo (self->history);
}

gboolean
pb_document_can_redo (PbDocument *self)
{
  return pb_history_can_redo (self->history);
}

/* Selects the levels that @before lacks, if the current one is among them. */
static void
select_new_levels (PbDocument *self, const PbPack *before)
{
  g_autoptr (GHashTable) old = g_hash_table_new (NULL, NULL);
  g_autoptr (GArray) indices = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < pb_pack_get_length (before); i++)
    g_hash_table_add (old, pb_pack_get_level (before, i));
  for (guint i = 0; i < self->items->len; i++)
    if (!g_hash_table_contains (old, pb_level_item_get_level (self->items->pdata[i])))
      g_array_append_val (indices, i);
  if (!g_hash_table_contains (old, pb_document_get_level (self)))
    pb_document_select (self, indices, self->index);
}

/* Shows the level that the step changed. After a step that changed none, but only their order, the
 * current level stays. */
static void
travel (PbDocument *self, guint (*step) (PbHistory *history))
{
  g_autoptr (PbPack) before = pb_pack_ref (pb_document_get_pack (self));
  const PbLevel *current = pb_document_get_level (self);
  guint index = step (self->history);
  const PbPack *pack = pb_document_get_pack (self);
  guint length = pb_pack_get_length (pack);

  if (length == pb_pack_get_length (before) && index < length
      && find_level (before, pb_pack_get_level (pack, index), length) < length)
    index = find_level (pack, current, index);
  show_pack (self, index);
  if (length > pb_pack_get_length (before))
    select_new_levels (self, before);
}

void
pb_document_undo (PbDocument *self)
{
  travel (self, pb_history_undo);
}

void
pb_document_redo (PbDocument *self)
{
  travel (self, pb_history_redo);
}
