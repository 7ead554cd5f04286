#include "pb-recovery.h"

#include "pb-file.h"

struct _PbRecovery
{
  GObject parent_instance;

  GListStore *drafts;
  gboolean seen;
};

G_DEFINE_FINAL_TYPE (PbRecovery, pb_recovery, G_TYPE_OBJECT)

static guint changed_signal;

static void
pb_recovery_finalize (GObject *object)
{
  g_object_unref (PB_RECOVERY (object)->drafts);

  G_OBJECT_CLASS (pb_recovery_parent_class)->finalize (object);
}

static void
pb_recovery_class_init (PbRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_recovery_finalize;

  changed_signal = g_signal_new ("changed", PB_TYPE_RECOVERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pb_recovery_init (PbRecovery *self)
{
  self->drafts = g_list_store_new (PB_TYPE_DRAFT);
}

PbRecovery *
pb_recovery_get_default (void)
{
  static PbRecovery *recovery;

  if (recovery == NULL)
    recovery = g_object_new (PB_TYPE_RECOVERY, NULL);
  return recovery;
}

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, pb_drafts_claim (), (GDestroyNotify) g_ptr_array_unref);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  PbRecovery *self = PB_RECOVERY (source);
  g_autoptr (GPtrArray) drafts = g_task_propagate_pointer (G_TASK (result), NULL);

  g_list_store_splice (self->drafts, 0, 0, drafts->pdata, drafts->len);
  g_signal_emit (self, changed_signal, 0);
}

void
pb_recovery_search (PbRecovery *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_found, NULL);

  self->seen = FALSE;
  g_task_run_in_thread (task, search_in_thread);
}

GListModel *
pb_recovery_get_drafts (PbRecovery *self)
{
  return G_LIST_MODEL (self->drafts);
}

PbDraft *
pb_recovery_find (PbRecovery *self, const char *path)
{
  for (guint i = 0; path != NULL && i < g_list_model_get_n_items (G_LIST_MODEL (self->drafts)); i++)
    {
      g_autoptr (PbDraft) draft = g_list_model_get_item (G_LIST_MODEL (self->drafts), i);
      const PbDraftContent *content = pb_draft_get_content (draft);

      if (content->pack != NULL && content->path != NULL && pb_file_same (content->path, path))
        return draft;
    }
  return NULL;
}

gboolean
pb_recovery_take (PbRecovery *self, PbDraft *draft)
{
  guint position;

  if (!g_list_store_find (self->drafts, draft, &position))
    return FALSE;

  g_list_store_remove (self->drafts, position);
  g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

gboolean
pb_recovery_get_seen (PbRecovery *self)
{
  return self->seen;
}

void
pb_recovery_mark_seen (PbRecovery *self)
{
  self->seen = TRUE;
  g_signal_emit (self, changed_signal, 0);
}
