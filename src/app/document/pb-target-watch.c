#include "pb-target-watch.h"

#include "pb-export.h"
#include "pb-job.h"
#include "pb-level-facts.h"
#include "pb-progress.h"
#include "pb-target.h"
#include "pb-text.h"
#include "pb-view.h"

#include <glib/gi18n.h>

/* So that a run of edits, or of steps through the pack, is looked at once. */
#define PAUSE_MS 200
#define MAX_NAMED_CELLS 3

struct _PbTargetWatch
{
  GObject parent_instance;

  PbDocument *document;
  const PbFormat *format; /* NULL if the target can lose nothing */
  PbLevel *level;
  guint pause_id;

  PbJob *loss_job;
  char *loss;

  PbJob *trial_job;
  gboolean is_trial_due;
  PbFormatTrial *trial;
};

G_DEFINE_FINAL_TYPE (PbTargetWatch, pb_target_watch, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  PbPack *pack;
  const PbFormat *format;
  PbLevel *level;
  char *loss;
  PbFormatTrial *trial;
} Task;

static Task *
task_new (PbTargetWatch *self)
{
  Task task = { pb_pack_ref (pb_document_get_pack (self->document)), self->format,
                pb_level_ref (self->level) };

  return g_memdup2 (&task, sizeof task);
}

static void
task_free (gpointer data)
{
  Task *task = data;

  pb_pack_unref (task->pack);
  pb_level_unref (task->level);
  g_free (task->loss);
  g_clear_pointer (&task->trial, pb_format_trial_unref);
  g_free (task);
}

/* "r3c4 (Vine) and r3c5 (Vine)"; NULL if the board comes back as it is. */
static char *
list_changed_cells (const PbLevel *level, const PbLevel *returned)
{
  const PbView *view = pb_game_get_view (pb_level_get_game (level));
  g_autoptr (GArray) cells = pb_level_list_changed_cells (level, returned);
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < cells->len; i++)
    {
      PbCell cell = g_array_index (cells, PbCell, i);
      g_autofree char *name = pb_cell_name (cell);
      g_autofree char *content = i < MAX_NAMED_CELLS
                                   ? view->describe_cell (pb_level_get_body (level), cell)
                                   : NULL;

      g_ptr_array_add (names, content != NULL ? g_strdup_printf (_ ("%s (%s)"), name, content)
                                              : g_steal_pointer (&name));
    }
  return names->len > 0 ? pb_text_join (names, MAX_NAMED_CELLS) : NULL;
}

static char *
describe_loss (const PbPack *pack, const PbFormat *format, PbLevel *level)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PbLevel) returned = NULL;
  g_autoptr (PbLosses) losses = pb_export_try_level (pack, format, level, &returned, &error);
  g_autoptr (GPtrArray) of_play = g_ptr_array_new ();
  g_autofree char *list = NULL;
  g_autofree char *cells = NULL;

  if (losses == NULL)
    /* Translators: the first %s is a file format, the second the cause. */
    return g_strdup_printf (_ ("This level cannot be exported as %s: %s"),
                            pb_format_get_title (format), error->message);

  for (guint i = 0; i < losses->len; i++)
    if (((PbLoss *) losses->pdata[i])->changes_play)
      g_ptr_array_add (of_play, losses->pdata[i]);
  if ((list = pb_losses_describe (of_play)) == NULL)
    return NULL;

  if (returned != NULL && (cells = list_changed_cells (level, returned)) != NULL)
    /* Translators: a file format, a list such as “Jelly” and “Locks”, and a list of cells. */
    return g_strdup_printf (_ ("%s cannot carry this level’s %s. An export would change %s."),
                            pb_format_get_title (format), list, cells);

  /* Translators: the first %s is a file format, the second a list such as “Jelly” and “Locks”. */
  return g_strdup_printf (_ ("%s cannot carry this level’s %s."), pb_format_get_title (format),
                          list);
}

static void
find_loss (gpointer data, PbWork *work, GError **error)
{
  Task *task = data;

  pb_progress_watch (work->cancellable, NULL);
  task->loss = describe_loss (task->pack, task->format, task->level);
  pb_progress_unwatch ();
}

static void
on_loss_found (gpointer owner, gpointer data, const GError *error)
{
  PbTargetWatch *self = owner;
  Task *task = data;

  if (g_strcmp0 (self->loss, task->loss) == 0)
    return;

  g_free (self->loss);
  self->loss = g_steal_pointer (&task->loss);
  g_signal_emit (self, changed_signal, 0);
}

static void
run_trial (gpointer data, PbWork *work, GError **error)
{
  Task *task = data;

  pb_progress_watch (work->cancellable, NULL);
  task->trial = pb_format_trial_new (task->pack, task->format, task->level);
  pb_progress_unwatch ();
}

static void
on_trial_done (gpointer owner, gpointer data, const GError *error)
{
  PbTargetWatch *self = owner;

  g_clear_pointer (&self->trial, pb_format_trial_unref);
  self->trial = g_steal_pointer (&((Task *) data)->trial);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_pause_over (gpointer data)
{
  static const PbJobKind loss_kind = { find_loss, on_loss_found, task_free };
  static const PbJobKind trial_kind = { run_trial, on_trial_done, task_free };
  PbTargetWatch *self = data;

  self->pause_id = 0;
  pb_job_start (&self->loss_job, &loss_kind, task_new (self), self);
  if (self->is_trial_due)
    pb_job_start (&self->trial_job, &trial_kind, task_new (self), self);
  self->is_trial_due = FALSE;
}

/* Marks stay until the next trial replaces them, unless they are another format's. */
static void
on_document_changed (PbTargetWatch *self)
{
  PbLevel *level = pb_document_get_level (self->document);
  const PbFormat *target = pb_document_get_target_format (self->document);
  const PbFormat *format = level != NULL && pb_target_is_comparable (target) ? target : NULL;
  g_autoptr (PbLevel) old = NULL;
  gboolean is_another;

  if (format == self->format && (format == NULL || level == self->level))
    return;

  old = g_steal_pointer (&self->level);
  is_another = format != self->format
               || !g_str_equal (pb_level_get_id (level), pb_level_get_id (old));
  g_clear_handle_id (&self->pause_id, g_source_remove);
  pb_job_cancel (&self->loss_job);

  /* A trial is slow, and what is painted hardly bears on it. */
  if (is_another || !pb_json_equal (pb_level_get_params (level), pb_level_get_params (old)))
    {
      pb_job_cancel (&self->trial_job);
      self->is_trial_due = TRUE;
    }
  if (format != self->format)
    g_clear_pointer (&self->trial, pb_format_trial_unref);

  self->format = format;
  if (format != NULL)
    {
      self->level = pb_level_ref (level);
      self->pause_id = g_timeout_add_once (PAUSE_MS, on_pause_over, self);
    }

  if (is_another)
    {
      g_clear_pointer (&self->loss, g_free);
      g_signal_emit (self, changed_signal, 0);
    }
}

static void
pb_target_watch_dispose (GObject *object)
{
  PbTargetWatch *self = PB_TARGET_WATCH (object);

  g_clear_handle_id (&self->pause_id, g_source_remove);
  pb_job_cancel (&self->loss_job);
  pb_job_cancel (&self->trial_job);
  g_clear_object (&self->document);
  g_clear_pointer (&self->level, pb_level_unref);
  g_clear_pointer (&self->loss, g_free);
  g_clear_pointer (&self->trial, pb_format_trial_unref);

  G_OBJECT_CLASS (pb_target_watch_parent_class)->dispose (object);
}

static void
pb_target_watch_class_init (PbTargetWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pb_target_watch_dispose;

  changed_signal = g_signal_new ("changed", PB_TYPE_TARGET_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pb_target_watch_init (PbTargetWatch *self)
{
}

PbTargetWatch *
pb_target_watch_new (PbDocument *document)
{
  PbTargetWatch *self = g_object_new (PB_TYPE_TARGET_WATCH, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  on_document_changed (self);
  return self;
}

PbFormatTrial *
pb_target_watch_get_trial (PbTargetWatch *self)
{
  return self->trial;
}

const char *
pb_target_watch_get_loss (PbTargetWatch *self)
{
  return self->loss;
}
