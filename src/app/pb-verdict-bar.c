#include "pb-verdict-bar.h"

#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbVerdictBar
{
  AdwBin parent_instance;

  GtkImage *mark;
  GtkLabel *message;
  GtkButton *fix_button;

  PbDocument *document;
  PbLevel *fixed;
};

G_DEFINE_FINAL_TYPE (PbVerdictBar, pb_verdict_bar, ADW_TYPE_BIN)

static char *
describe (const PbLevel *level, const PbReport *report)
{
  g_autoptr (GPtrArray) obstacles = g_ptr_array_new_with_free_func (g_free);
  const PbProblem *worst = pb_problems_worst (report->problems);
  guint n_tests = report->failures->len;

  pb_report_list_obstacles (report, level, obstacles);
  if (worst != NULL && (worst->severity >= PB_SEVERITY_ERROR || obstacles->len == 0))
    return g_strdup (worst->message);
  if (obstacles->len > 0)
    return g_strdup (obstacles->pdata[0]);
  if (n_tests == 0)
    return g_strdup (_ ("No problems."));
  return g_strdup_printf (
    ngettext ("No problems, and %u test passes.", "No problems, and %u tests pass.", n_tests),
    n_tests);
}

static void
update (PbVerdictBar *self)
{
  PbLevelItem *item = pb_document_get_item (self->document);
  g_autofree char *message = NULL;
  g_autofree char *fix_label = NULL;
  const PbProblem *worst;
  PbLevel *level;

  g_clear_pointer (&self->fixed, pb_level_unref);
  if (item == NULL)
    return;

  level = pb_level_item_get_level (item);
  message = describe (level, pb_level_item_get_report (item));
  gtk_label_set_text (self->message, message);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->message), message);
  pb_image_set_severity (self->mark, pb_level_item_get_severity (item));

  worst = pb_problems_worst (pb_level_item_get_report (item)->problems);
  if (worst != NULL)
    self->fixed = pb_editor_fix (pb_game_get_editor (pb_level_get_game (level)), level, worst,
                                 &fix_label);
  gtk_widget_set_visible (GTK_WIDGET (self->fix_button), self->fixed != NULL);
  if (self->fixed != NULL)
    gtk_button_set_label (self->fix_button, fix_label);
}

static void
on_fix (PbVerdictBar *self)
{
  pb_document_commit_level (self->document, g_steal_pointer (&self->fixed), NULL);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
}

static void
pb_verdict_bar_dispose (GObject *object)
{
  PbVerdictBar *self = PB_VERDICT_BAR (object);

  g_clear_object (&self->document);
  g_clear_pointer (&self->fixed, pb_level_unref);

  G_OBJECT_CLASS (pb_verdict_bar_parent_class)->dispose (object);
}

static void
pb_verdict_bar_class_init (PbVerdictBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_verdict_bar_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-verdict-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbVerdictBar, mark);
  gtk_widget_class_bind_template_child (widget_class, PbVerdictBar, message);
  gtk_widget_class_bind_template_child (widget_class, PbVerdictBar, fix_button);
  gtk_widget_class_bind_template_callback (widget_class, on_fix);
}

static void
pb_verdict_bar_init (PbVerdictBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_verdict_bar_set_document (PbVerdictBar *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
