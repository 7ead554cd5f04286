#include "pb-job-bar.h"

#include "pb-widgets.h"

#include <glib/gi18n.h>

#define POLL_MS 80

struct _PbJobBar
{
  GtkBox parent_instance;

  GtkLabel *label;
  GtkProgressBar *progress;
  GtkLabel *count;
  PbJob *job;
  int total;
  guint poll_id;
};

G_DEFINE_FINAL_TYPE (PbJobBar, pb_job_bar, GTK_TYPE_BOX)

static guint stopped_signal;

static void
on_stop (PbJobBar *self)
{
  pb_job_bar_cancel (self);
  g_signal_emit (self, stopped_signal, 0);
}

static void
show_runs (PbJobBar *self, int n_runs)
{
  g_autofree char *text = g_strdup_printf (ngettext ("%d run played", "%d runs played", n_runs),
                                           n_runs);

  gtk_label_set_text (self->count, text);
}

/* The bar appears only at the first poll, so a quick job does not make it flicker. */
static gboolean
poll_job (gpointer user_data)
{
  PbJobBar *self = user_data;

  gtk_widget_set_visible (GTK_WIDGET (self), self->job != NULL);
  if (self->job == NULL)
    {
      self->poll_id = 0;
      return G_SOURCE_REMOVE;
    }

  if (self->total > 0)
    gtk_progress_bar_set_fraction (self->progress,
                                   MIN (1, (double) pb_job_get_progress (self->job) / self->total));
  else
    gtk_progress_bar_pulse (self->progress);
  if (self->total == PB_JOB_BAR_COUNT_RUNS)
    show_runs (self, pb_job_get_progress (self->job));
  return G_SOURCE_CONTINUE;
}

static void
pb_job_bar_dispose (GObject *object)
{
  PbJobBar *self = PB_JOB_BAR (object);

  pb_job_cancel (&self->job);
  g_clear_handle_id (&self->poll_id, g_source_remove);

  G_OBJECT_CLASS (pb_job_bar_parent_class)->dispose (object);
}

static void
pb_job_bar_class_init (PbJobBarClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pb_job_bar_dispose;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "jobbar");

  stopped_signal = g_signal_new ("stopped", PB_TYPE_JOB_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
pb_job_bar_init (PbJobBar *self)
{
  GtkWidget *stop = pb_flat_button_new ("process-stop-symbolic", _ ("Stop"));

  self->label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->progress = g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                                 NULL);
  self->count = g_object_new (GTK_TYPE_LABEL, "css-classes",
                              (const char *[]){ "numeric", "dim-label", NULL }, NULL);
  g_signal_connect_swapped (stop, "clicked", G_CALLBACK (on_stop), self);

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->progress));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->count));
  gtk_box_append (GTK_BOX (self), stop);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

void
pb_job_bar_start (PbJobBar *self,
                  const char *label,
                  int total,
                  const PbJobKind *kind,
                  gpointer data,
                  gpointer owner)
{
  self->total = total;
  gtk_label_set_text (self->label, label);
  pb_widget_set_label (GTK_WIDGET (self->progress), label);
  gtk_widget_set_visible (GTK_WIDGET (self->count), total == PB_JOB_BAR_COUNT_RUNS);
  pb_job_start (&self->job, kind, data, owner);
  if (self->poll_id == 0)
    self->poll_id = g_timeout_add (POLL_MS, poll_job, self);
}

void
pb_job_bar_cancel (PbJobBar *self)
{
  pb_job_cancel (&self->job);
}
