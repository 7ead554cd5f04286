#include "pb-level-details.h"

#include "pb-document-measure.h"
#include "pb-level-text.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbLevelDetails
{
  AdwBin parent_instance;

  GtkEditable *name;
  GtkEditable *id;
  GtkEditable *tags;
  GtkEditable *target;
  GtkEditable *pack_name;
  GtkTextBuffer *notes;
  GtkWidget *notes_view;
  int notes_width;
  int caret_due_in; /* frames until it is scrolled into sight, or 0 */

  PbDocument *document;
  char *id_before; /* before the user began to type another */
  gboolean busy;   /* showing the level or changing it: neither must start the other */
};

G_DEFINE_FINAL_TYPE (PbLevelDetails, pb_level_details, ADW_TYPE_BIN)

static char *
dup_notes (PbLevelDetails *self)
{
  char *text = NULL;

  g_object_get (self->notes, "text", &text, NULL);
  return text;
}

static void
show_target (PbLevelDetails *self, const PbLevel *level)
{
  PbMeasure measure = pb_document_get_measure (self->document);
  gboolean has_room = pb_measure_can_set_target (&measure, level);
  g_autofree char *target = pb_level_dup_target (level, &measure);
  /* Translators: a measure, such as "Difficulty". */
  g_autofree char *title = g_markup_printf_escaped (_ ("Target: %s"),
                                                    pb_measure_get_label (&measure));
  const char *help = pb_measure_get_unit (&measure) == PB_UNIT_MS
                       ? _ (
                         "The band that it should lie in, such as 20-30 for seconds or 1:00-1:30")
                       : _ ("The band that it should lie in, such as 40-60, or one value");

  adw_preferences_row_set_title (
    ADW_PREFERENCES_ROW (self->target),
    pb_measure_is_rate (&measure) ? _ ("Target win rate, such as 40-60") : title);
  pb_widget_update_tooltip (GTK_WIDGET (self->target),
                            has_room ? help
                                     : _ ("The game keeps its own data where this target would be "
                                          "saved, so the level can only have a target win rate"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->target), has_room);
  pb_editable_update (self->target, target);
}

static void
update (PbLevelDetails *self)
{
  PbLevel *level = pb_document_get_level (self->document);
  g_autofree char *shown_notes = NULL;
  g_autofree char *tags = NULL;
  const char *notes;

  if (self->busy || level == NULL)
    return;

  tags = pb_level_dup_tags (level);
  notes = pb_json_text (pb_level_get_field (level, "notes"));
  shown_notes = dup_notes (self);

  self->busy = TRUE;
  pb_editable_update (self->name, pb_json_text (pb_level_get_field (level, "name")));
  pb_editable_update (self->id, pb_level_get_id (level));
  g_free (self->id_before);
  self->id_before = g_strdup (pb_level_get_id (level));
  pb_editable_update (self->tags, tags);
  show_target (self, level);
  pb_editable_update (self->pack_name, pb_pack_get_name (pb_document_get_pack (self->document)));
  if (!g_str_equal (shown_notes, notes != NULL ? notes : ""))
    gtk_text_buffer_set_text (self->notes, notes != NULL ? notes : "", -1);
  gtk_widget_remove_css_class (GTK_WIDGET (self->id), "error");
  gtk_widget_remove_css_class (GTK_WIDGET (self->target), "error");
  self->busy = FALSE;
}

/* Takes @level. What is typed into one @field in a row is one undo step. */
static void
commit (PbLevelDetails *self, const char *field, PbLevel *level)
{
  self->busy = TRUE;
  pb_document_commit_level (self->document, level, field);
  self->busy = FALSE;
}

static void
commit_text (PbLevelDetails *self, const char *key, const char *text)
{
  if (!self->busy)
    commit (self, key, pb_level_with_text (pb_document_get_level (self->document), key, text));
}

static void
on_name_changed (PbLevelDetails *self)
{
  commit_text (self, "name", gtk_editable_get_text (self->name));
}

static void
on_id_changed (PbLevelDetails *self)
{
  const char *id = gtk_editable_get_text (self->id);
  int owner = pb_pack_find (pb_document_get_pack (self->document), id);
  gboolean is_free = *id != '\0'
                     && (owner < 0 || owner == (int) pb_document_get_index (self->document));

  pb_widget_toggle_class (GTK_WIDGET (self->id), "error", !is_free);
  commit_text (self, "id", is_free ? id : self->id_before);
}

static void
on_tags_changed (PbLevelDetails *self)
{
  if (!self->busy)
    commit (self, "tags",
            pb_level_with_typed_tags (pb_document_get_level (self->document),
                                      gtk_editable_get_text (self->tags)));
}

static void
on_target_changed (PbLevelDetails *self)
{
  PbMeasure measure;
  PbLevel *level;

  if (self->busy)
    return;

  measure = pb_document_get_measure (self->document);
  level = pb_level_with_typed_target (pb_document_get_level (self->document), &measure,
                                      gtk_editable_get_text (self->target));
  pb_widget_toggle_class (GTK_WIDGET (self->target), "error", level == NULL);
  commit (self, "target", level);
}

static void
on_notes_changed (PbLevelDetails *self)
{
  g_autofree char *notes = dup_notes (self);

  commit_text (self, "notes", notes);
}

static gboolean
reveal_caret (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  PbLevelDetails *self = user_data;
  GdkRectangle caret;

  /* Only the frame after the change knows how far the notes have grown. */
  if (--self->caret_due_in > 0)
    return G_SOURCE_CONTINUE;

  gtk_text_view_get_cursor_locations (GTK_TEXT_VIEW (view), NULL, &caret, NULL);
  pb_widget_reveal (view, GTK_ORIENTATION_VERTICAL, caret.y, 2 * caret.height);
  return G_SOURCE_REMOVE;
}

/* The notes scroll with the whole inspector, which knows nothing of their caret. */
static void
on_caret_moved (PbLevelDetails *self)
{
  if (!gtk_widget_is_focus (self->notes_view))
    return;

  if (self->caret_due_in == 0)
    gtk_widget_add_tick_callback (self->notes_view, reveal_caret, self, NULL);
  self->caret_due_in = 2;
}

static gboolean
resize_notes (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_queue_resize (view);
  return G_SOURCE_REMOVE;
}

/* A text view finds its height only while it is given a new width, when it is too late to ask. */
static void
on_notes_allocated (PbLevelDetails *self)
{
  if (self->notes_width == gtk_widget_get_width (self->notes_view))
    return;

  self->notes_width = gtk_widget_get_width (self->notes_view);
  gtk_widget_add_tick_callback (self->notes_view, resize_notes, NULL, NULL);
}

static void
on_pack_name_changed (PbLevelDetails *self)
{
  if (self->busy)
    return;

  self->busy = TRUE;
  pb_document_commit (self->document,
                      pb_pack_with_name (pb_document_get_pack (self->document),
                                         gtk_editable_get_text (self->pack_name)),
                      pb_document_get_index (self->document), "pack-name");
  self->busy = FALSE;
}

static void
on_entry_activated (PbLevelDetails *self)
{
  if (gtk_widget_has_css_class (GTK_WIDGET (self->id), "error"))
    pb_show_toast (GTK_WIDGET (self), FALSE,
                   _ ("Each level needs an id of its own, so this one stays “%s”"),
                   self->id_before);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.focus-view", NULL);
  update (self);
}

static void
pb_level_details_dispose (GObject *object)
{
  g_clear_object (&PB_LEVEL_DETAILS (object)->document);
  g_clear_pointer (&PB_LEVEL_DETAILS (object)->id_before, g_free);

  G_OBJECT_CLASS (pb_level_details_parent_class)->dispose (object);
}

static void
pb_level_details_class_init (PbLevelDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_level_details_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-level-details.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbLevelDetails, name);
  gtk_widget_class_bind_template_child (widget_class, PbLevelDetails, id);
  gtk_widget_class_bind_template_child (widget_class, PbLevelDetails, tags);
  gtk_widget_class_bind_template_child (widget_class, PbLevelDetails, target);
  gtk_widget_class_bind_template_child (widget_class, PbLevelDetails, pack_name);
  gtk_widget_class_bind_template_child (widget_class, PbLevelDetails, notes);
  gtk_widget_class_bind_template_child (widget_class, PbLevelDetails, notes_view);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_id_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_tags_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_target_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_allocated);
  gtk_widget_class_bind_template_callback (widget_class, on_caret_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_pack_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
}

static void
pb_level_details_init (PbLevelDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_level_details_set_document (PbLevelDetails *self, PbDocument *document)
{
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

void
pb_level_details_focus_name (PbLevelDetails *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  gtk_editable_select_region (self->name, 0, -1);
}
