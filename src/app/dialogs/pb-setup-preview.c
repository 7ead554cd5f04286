#include "pb-setup-preview.h"

#include "pb-level-facts.h"
#include "pb-level-summary.h"
#include "pb-marks.h"
#include "pb-message-row.h"
#include "pb-thumbnail.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_PROBLEMS 5

struct _PbSetupPreview
{
  AdwBin parent_instance;

  GtkLabel *name;
  GtkLabel *position;
  GtkStack *faces;
  AdwStatusPage *failure;
  PbThumbnail *picture;
  GtkListBox *problems;
  GtkGrid *summary;

  const PbSetupReading *reading;
  PbPack *contrast; /* may be NULL */
  guint index;
};

G_DEFINE_FINAL_TYPE (PbSetupPreview, pb_setup_preview, ADW_TYPE_BIN)

static void
add_message (PbSetupPreview *self, PbSeverity severity, const char *text)
{
  PbMessageRow *row = pb_message_row_new ();

  pb_message_row_set_text (row, text, NULL);
  pb_image_set_severity (pb_message_row_get_mark (row), severity);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), FALSE);
  gtk_list_box_append (self->problems, GTK_WIDGET (row));
}

static void
list_problems (PbSetupPreview *self, const PbProblems *problems)
{
  guint n_shown = 0;

  for (PbSeverity severity = PB_SEVERITY_FATAL; severity > PB_SEVERITY_NONE; severity--)
    for (guint i = 0; i < problems->len && n_shown < MAX_PROBLEMS; i++)
      {
        const PbProblem *problem = problems->pdata[i];

        if (problem->severity == severity)
          {
            add_message (self, severity, problem->message);
            n_shown++;
          }
      }

  if (problems->len == 0)
    add_message (self, PB_SEVERITY_NONE, _ ("Read this way, the level has no errors."));
  else if (n_shown < problems->len)
    {
      guint n_more = problems->len - n_shown;
      g_autofree char *more = g_strdup_printf (
        ngettext ("%u more problem", "%u more problems", n_more), n_more);

      add_message (self, PB_SEVERITY_WARNING, more);
    }
}

static guint
count_levels (PbSetupPreview *self)
{
  return self->reading->problems->len;
}

static void
outline_cells (PbSetupPreview *self)
{
  g_autoptr (GArray) cells = NULL;

  if (self->contrast != NULL && self->index < count_levels (self)
      && pb_pack_get_length (self->contrast) == count_levels (self))
    cells = pb_level_list_changed_cells (
      pb_pack_get_level (self->reading->import->pack, self->index),
      pb_pack_get_level (self->contrast, self->index));
  pb_thumbnail_set_outlined (self->picture, cells);
}

static void
show_level (PbSetupPreview *self, guint index)
{
  PbLevel *level = pb_pack_get_level (self->reading->import->pack, index);
  /* Translators: the place of a level among all that were read. */
  g_autofree char *position = g_strdup_printf (_ ("%u of %u"), index + 1, count_levels (self));

  self->index = index;
  gtk_label_set_text (self->name, pb_level_get_title (level));
  gtk_label_set_text (self->position, position);
  pb_thumbnail_set_level (self->picture, level);
  outline_cells (self);
  pb_level_summary_fill (self->summary, level);
  pb_widget_drop_focus (GTK_WIDGET (self->problems));
  pb_list_box_clear (self->problems);
  list_problems (self, self->reading->problems->pdata[index]);
}

static void
on_step (GtkWidget *widget, const char *name, GVariant *step)
{
  PbSetupPreview *self = PB_SETUP_PREVIEW (widget);
  guint length = count_levels (self);

  show_level (self, (self->index + length + g_variant_get_int32 (step)) % length);
}

static void
pb_setup_preview_finalize (GObject *object)
{
  g_clear_pointer (&PB_SETUP_PREVIEW (object)->contrast, pb_pack_unref);

  G_OBJECT_CLASS (pb_setup_preview_parent_class)->finalize (object);
}

static void
pb_setup_preview_class_init (PbSetupPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_setup_preview_finalize;

  g_type_ensure (PB_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-setup-preview.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbSetupPreview, name);
  gtk_widget_class_bind_template_child (widget_class, PbSetupPreview, position);
  gtk_widget_class_bind_template_child (widget_class, PbSetupPreview, failure);
  gtk_widget_class_bind_template_child (widget_class, PbSetupPreview, faces);
  gtk_widget_class_bind_template_child (widget_class, PbSetupPreview, picture);
  gtk_widget_class_bind_template_child (widget_class, PbSetupPreview, problems);
  gtk_widget_class_bind_template_child (widget_class, PbSetupPreview, summary);
  gtk_widget_class_install_action (widget_class, "preview.step", "i", on_step);
}

static void
pb_setup_preview_init (PbSetupPreview *self)
{
  GtkEventController *shortcuts = pb_shortcuts_new_global (GTK_PHASE_CAPTURE);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.step", FALSE);

  pb_shortcuts_add (shortcuts, "Page_Up", "preview.step(-1)");
  pb_shortcuts_add (shortcuts, "Page_Down", "preview.step(1)");
  gtk_widget_add_controller (GTK_WIDGET (self), shortcuts);
}

void
pb_setup_preview_set_reading (PbSetupPreview *self, const PbSetupReading *reading)
{
  g_autofree char *markup = reading->failure != NULL ? g_markup_escape_text (reading->failure, -1)
                                                     : NULL;

  self->reading = reading;
  g_clear_pointer (&self->contrast, pb_pack_unref);
  adw_status_page_set_description (self->failure, markup);
  gtk_stack_set_visible_child_name (self->faces, markup != NULL ? "failure" : "level");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.step", count_levels (self) > 1);
  if (count_levels (self) > 0)
    show_level (self, MIN (self->index, count_levels (self) - 1));
}

void
pb_setup_preview_set_contrast (PbSetupPreview *self, PbPack *contrast)
{
  g_clear_pointer (&self->contrast, pb_pack_unref);
  self->contrast = contrast != NULL ? pb_pack_ref (contrast) : NULL;
  outline_cells (self);
}

void
pb_setup_preview_show_next_with_errors (PbSetupPreview *self)
{
  for (guint step = 1; step <= count_levels (self); step++)
    {
      guint index = (self->index + step) % count_levels (self);

      if (pb_setup_reading_has_errors_at (self->reading, index))
        {
          show_level (self, index);
          return;
        }
    }
}
