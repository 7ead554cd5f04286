#include "pb-autosave.h"

/* From the first edit that the draft lacks. Later edits do not put it off. */
#define DELAY_MS 1000

struct _PbAutosave
{
  GObject parent_instance;

  PbDocument *document;
  PbDocumentFile *file;
  PbDraft *draft;  /* NULL while there is nothing to keep */
  PbPack *drafted; /* what it holds or is being given; NULL if that is not known */
  PbResults *drafted_results;
  GCancellable *writing; /* NULL unless a write is under way */
  guint timer;
  gboolean is_due; /* the timer ran out during a write */
  GError *error;
};

G_DEFINE_FINAL_TYPE (PbAutosave, pb_autosave, G_TYPE_OBJECT)

static guint changed_signal;

static void start_writing (PbAutosave *self);

/* Takes @error, which may be NULL. */
static void
set_error (PbAutosave *self, GError *error)
{
  gboolean differs = (error != NULL) != (self->error != NULL);

  g_clear_error (&self->error);
  self->error = error;
  if (differs)
    g_signal_emit (self, changed_signal, 0);
}

static void
on_timeout (gpointer user_data)
{
  PbAutosave *self = user_data;

  self->timer = 0;
  self->is_due = TRUE;
  if (self->writing == NULL)
    start_writing (self);
}

/* Those of an imported pack too, since a draft does not know where that came from. */
static PbResults *
get_results_to_keep (PbAutosave *self)
{
  PbPlaytests *playtests = pb_document_get_playtests (self->document);
  gboolean have_home = pb_document_get_path (self->document) != NULL
                       && !pb_document_get_results_unkept (self->document);

  return have_home || pb_playtests_is_empty (playtests) ? NULL
                                                        : pb_playtests_get_results (playtests);
}

static void
update (PbAutosave *self)
{
  if (!pb_document_is_modified (self->document))
    pb_autosave_discard (self);
  else if (self->timer == 0 && !self->is_due
           && (self->drafted != pb_document_get_pack (self->document)
               || self->drafted_results != get_results_to_keep (self)))
    self->timer = g_timeout_add_once (DELAY_MS, on_timeout, self);
}

/* A draft names the file and its version, and edits can outlast the save that changes those. */
static void
on_file_changed (PbAutosave *self)
{
  g_clear_pointer (&self->drafted, pb_pack_unref);
  update (self);
}

static void
content_free (gpointer content)
{
  pb_draft_content_clear (content);
  g_free (content);
}

static void
write_in_thread (GTask *task, gpointer draft, gpointer content, GCancellable *cancellable)
{
  GError *error = NULL;

  if (pb_draft_write (draft, content, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *draft, GAsyncResult *result, gpointer user_data)
{
  PbAutosave *self = user_data;
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_clear_object (&self->writing);
  if (error != NULL)
    g_clear_pointer (&self->drafted, pb_pack_unref);
  set_error (self, g_steal_pointer (&error));

  if (self->is_due)
    start_writing (self);
  else
    update (self);
}

static void
start_writing (PbAutosave *self)
{
  PbDraftContent *content = g_new (PbDraftContent, 1);
  PbResults *results = get_results_to_keep (self);
  g_autoptr (GTask) task = NULL;

  *content = (PbDraftContent){
    .pack = pb_pack_ref (pb_document_get_pack (self->document)),
    .index = pb_document_get_index (self->document),
    .path = g_strdup (pb_document_get_path (self->document)),
    .checksum = g_strdup (pb_document_file_get_checksum (self->file)),
    .results = results != NULL ? pb_results_ref (results) : NULL,
  };

  if (self->draft == NULL)
    self->draft = pb_draft_new ();
  g_clear_pointer (&self->drafted, pb_pack_unref);
  self->drafted = pb_pack_ref (content->pack);
  g_clear_pointer (&self->drafted_results, pb_results_unref);
  self->drafted_results = results != NULL ? pb_results_ref (results) : NULL;
  self->is_due = FALSE;
  self->writing = g_cancellable_new ();

  task = g_task_new (self->draft, self->writing, on_written, self);
  g_task_set_priority (task, G_PRIORITY_HIGH);
  g_task_set_task_data (task, content, content_free);
  g_task_run_in_thread (task, write_in_thread);
}

static void
let_go (PbAutosave *self)
{
  g_cancellable_cancel (self->writing);
  g_clear_object (&self->writing);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->draft);
  g_clear_pointer (&self->drafted_results, pb_results_unref);
  g_clear_pointer (&self->drafted, pb_pack_unref);
  self->is_due = FALSE;
}

static void
pb_autosave_dispose (GObject *object)
{
  PbAutosave *self = PB_AUTOSAVE (object);

  let_go (self);
  g_clear_object (&self->document);
  g_clear_object (&self->file);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (pb_autosave_parent_class)->dispose (object);
}

static void
pb_autosave_class_init (PbAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pb_autosave_dispose;

  changed_signal = g_signal_new ("changed", PB_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pb_autosave_init (PbAutosave *self)
{
}

PbAutosave *
pb_autosave_new (PbDocument *document, PbDocumentFile *file)
{
  PbAutosave *self = g_object_new (PB_TYPE_AUTOSAVE, NULL);

  self->document = g_object_ref (document);
  self->file = g_object_ref (file);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (pb_document_get_playtests (document), "changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (file, "changed", G_CALLBACK (on_file_changed), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

void
pb_autosave_adopt (PbAutosave *self, PbDraft *draft)
{
  pb_autosave_discard (self);
  self->draft = g_object_ref (draft);
  self->drafted = pb_pack_ref (pb_draft_get_content (draft)->pack);
  update (self);
}

void
pb_autosave_discard (PbAutosave *self)
{
  if (self->draft != NULL)
    pb_draft_remove (self->draft);
  let_go (self);
  set_error (self, NULL);
}

const GError *
pb_autosave_get_error (PbAutosave *self)
{
  return self->error;
}
