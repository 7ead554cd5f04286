#include "pb-renumber-dialog.h"

#include "pb-job.h"
#include "pb-renumber.h"
#include "pb-strays.h"
#include "pb-text.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

#define MAX_NAMED_LEVELS 3

typedef struct
{
  PbPack *before;
  PbResults *results;
  GArray *indices;
  char *names;
  char *ids;
  guint first;

  PbPack *after;
  GArray *strays; /* the indices of the levels that would be parted from people's results */
} Plan;

struct _PbRenumberDialog
{
  AdwWindow parent_instance;

  GtkButton *apply_button;
  GtkEditable *names;
  GtkCheckButton *change_ids;
  GtkEditable *ids;
  GtkSpinButton *first;
  GtkStringList *preview; /* the new name of each level */
  GtkLabel *message;

  PbDocument *document;
  PbPack *pack;
  GArray *indices;
  PbJob *job;
  Plan *plan;            /* the one that is shown; NULL if there is an error instead */
  gboolean is_confirmed; /* before the plan was ready */
};

G_DEFINE_FINAL_TYPE (PbRenumberDialog, pb_renumber_dialog, ADW_TYPE_WINDOW)

static void
plan_clear (gpointer data)
{
  Plan *plan = data;

  pb_pack_unref (plan->before);
  pb_results_unref (plan->results);
  g_array_unref (plan->indices);
  g_free (plan->names);
  g_free (plan->ids);
  g_clear_pointer (&plan->after, pb_pack_unref);
  g_clear_pointer (&plan->strays, g_array_unref);
}

static void
plan_release (gpointer plan)
{
  g_atomic_rc_box_release_full (plan, plan_clear);
}

static void
plan_run (gpointer data, PbWork *work, GError **error)
{
  Plan *plan = data;

  plan->after = pb_pack_renumber (plan->before, plan->indices,
                                  (PbNumbering){ plan->names, plan->ids, plan->first }, error);
  if (plan->after != NULL)
    plan->strays = pb_results_find_strays (plan->results, plan->before, plan->after);
}

static gboolean
plan_changes_anything (const Plan *plan)
{
  for (guint i = 0; i < pb_pack_get_length (plan->before); i++)
    if (pb_pack_get_level (plan->before, i) != pb_pack_get_level (plan->after, i))
      return TRUE;
  return FALSE;
}

static gboolean
plan_strays_at (const Plan *plan, guint index)
{
  for (guint i = 0; i < plan->strays->len; i++)
    if (g_array_index (plan->strays, guint, i) == index)
      return TRUE;
  return FALSE;
}

static char *
plan_dup_message (const Plan *plan)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new ();
  g_autofree char *list = NULL;

  if (plan->ids == NULL)
    return g_strdup ("");
  if (plan->strays->len == 0)
    return g_strdup (
      _ ("Exported files that are named by id get new names. Links to a level, and results that "
         "testers have yet to send, have the old ids."));

  for (guint i = 0; i < plan->strays->len; i++)
    g_ptr_array_add (titles, (gpointer) pb_level_get_title (pb_pack_get_level (
                               plan->before, g_array_index (plan->strays, guint, i))));
  list = pb_text_join (titles, MAX_NAMED_LEVELS);
  return g_strdup_printf (
    _ ("With these ids, people’s results would go to another level or to none, for: %s. No "
       "result is deleted, and Undo puts them back. Keep the ids to keep the results in place."),
    list);
}

static void
on_apply (PbRenumberDialog *self)
{
  g_autoptr (PbDocument) document = g_object_ref (self->document);
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  guint count = self->indices->len;
  PbPack *after;

  gtk_spin_button_update (self->first);
  self->is_confirmed = self->job != NULL;
  if (self->is_confirmed || self->plan == NULL || !plan_changes_anything (self->plan))
    return;

  after = pb_pack_ref (self->plan->after);
  g_signal_handlers_disconnect_by_data (document, self);
  gtk_window_close (GTK_WINDOW (self));
  pb_document_commit (document, after, pb_document_get_index (document), NULL);
  pb_show_toast (parent, TRUE, ngettext ("%u level renumbered", "%u levels renumbered", count),
                 count);
}

static void
show_preview (PbRenumberDialog *self)
{
  g_autoptr (GPtrArray) titles = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (guint i = 0; self->plan != NULL && i < self->indices->len; i++)
    g_ptr_array_add (titles, (gpointer) pb_level_get_title (pb_pack_get_level (
                               self->plan->after, g_array_index (self->indices, guint, i))));
  gtk_string_list_splice (self->preview, 0, g_list_model_get_n_items (G_LIST_MODEL (self->preview)),
                          (const char *const *) titles->pdata);
}

static void
plan_done (gpointer owner, gpointer data, const GError *error)
{
  PbRenumberDialog *self = owner;
  GtkWidget *button = GTK_WIDGET (self->apply_button);
  g_autofree char *message = error != NULL ? g_strdup (error->message) : plan_dup_message (data);
  gboolean has_strays = error == NULL && ((Plan *) data)->strays->len > 0;

  g_clear_pointer (&self->plan, plan_release);
  self->plan = error == NULL ? g_atomic_rc_box_acquire (data) : NULL;
  show_preview (self);

  gtk_label_set_text (self->message, message);
  gtk_widget_set_visible (GTK_WIDGET (self->message), *message != '\0');
  pb_widget_toggle_class (GTK_WIDGET (self->message), "error", error != NULL);
  pb_widget_toggle_class (GTK_WIDGET (self->message), "warning", has_strays);
  gtk_button_set_label (self->apply_button, has_strays ? _ ("_Renumber Anyway") : _ ("_Renumber"));
  pb_widget_toggle_class (button, "suggested-action", !has_strays);
  pb_widget_toggle_class (button, "destructive-action", has_strays);
  gtk_widget_set_sensitive (button, self->plan != NULL && plan_changes_anything (self->plan));
  /* It takes the button itself to accept a warning. */
  gtk_window_set_default_widget (GTK_WINDOW (self), has_strays ? NULL : button);

  if (self->is_confirmed && !has_strays)
    on_apply (self);
}

static void
update (PbRenumberDialog *self)
{
  static const PbJobKind job = { plan_run, plan_done, plan_release, .is_urgent = TRUE };
  const char *names;
  Plan *plan;

  if (self->document == NULL)
    return;

  names = gtk_editable_get_text (self->names);
  plan = g_atomic_rc_box_new (Plan);
  *plan = (Plan){
    .before = pb_pack_ref (self->pack),
    .results = pb_results_ref (
      pb_playtests_get_results (pb_document_get_playtests (self->document))),
    .indices = g_array_ref (self->indices),
    .names = *names != '\0' ? g_strdup (names) : NULL,
    .ids = gtk_check_button_get_active (self->change_ids)
             ? g_strdup (gtk_editable_get_text (self->ids))
             : NULL,
    .first = gtk_spin_button_get_value_as_int (self->first),
  };
  self->is_confirmed = FALSE;
  gtk_widget_set_sensitive (GTK_WIDGET (self->apply_button), TRUE);
  pb_job_start (&self->job, &job, plan, self);
}

/* The file may be reloaded meanwhile. */
static void
on_document_changed (PbRenumberDialog *self)
{
  if (pb_document_get_pack (self->document) != self->pack)
    gtk_window_close (GTK_WINDOW (self));
}

/* The preview's rows */

static GtkWidget *
text_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                       PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
}

static void
setup_row (PbRenumberDialog *self, GtkListItem *list_item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *before = text_new ();
  GtkWidget *warning = gtk_image_new_from_icon_name ("pb-warning-symbolic");

  gtk_widget_add_css_class (before, "dim-label");
  gtk_widget_add_css_class (warning, "warning");
  pb_widget_set_name (warning, _ ("People’s results would not stay with this level"));
  gtk_box_append (GTK_BOX (row), before);
  gtk_box_append (GTK_BOX (row), gtk_image_new_from_icon_name ("go-next-symbolic"));
  gtk_box_append (GTK_BOX (row), text_new ());
  gtk_box_append (GTK_BOX (row), warning);
  gtk_list_item_set_child (list_item, row);
  gtk_list_item_set_activatable (list_item, FALSE);
}

static void
show_level (GtkWidget *label, const PbLevel *level, gboolean with_id)
{
  g_autofree char *text = g_strjoin (" · ", pb_level_get_title (level),
                                     with_id ? pb_level_get_id (level) : NULL, NULL);

  gtk_label_set_text (GTK_LABEL (label), text);
}

static void
bind_row (PbRenumberDialog *self, GtkListItem *list_item)
{
  const Plan *plan = self->plan;
  guint index = g_array_index (plan->indices, guint, gtk_list_item_get_position (list_item));
  GtkWidget *row = gtk_list_item_get_child (list_item);
  GtkWidget *warning = gtk_widget_get_last_child (row);

  show_level (gtk_widget_get_first_child (row), pb_pack_get_level (plan->before, index),
              plan->ids != NULL);
  show_level (gtk_widget_get_prev_sibling (warning), pb_pack_get_level (plan->after, index),
              plan->ids != NULL);
  gtk_widget_set_child_visible (warning, plan_strays_at (plan, index));
}

static void
pb_renumber_dialog_dispose (GObject *object)
{
  PbRenumberDialog *self = PB_RENUMBER_DIALOG (object);

  pb_job_cancel (&self->job);
  if (self->document != NULL)
    g_signal_handlers_disconnect_by_data (self->document, self);
  g_clear_object (&self->document);

  G_OBJECT_CLASS (pb_renumber_dialog_parent_class)->dispose (object);
}

static void
pb_renumber_dialog_finalize (GObject *object)
{
  PbRenumberDialog *self = PB_RENUMBER_DIALOG (object);

  g_clear_pointer (&self->plan, plan_release);
  pb_pack_unref (self->pack);
  g_array_unref (self->indices);

  G_OBJECT_CLASS (pb_renumber_dialog_parent_class)->finalize (object);
}

static void
pb_renumber_dialog_class_init (PbRenumberDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_renumber_dialog_dispose;
  G_OBJECT_CLASS (klass)->finalize = pb_renumber_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-renumber-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbRenumberDialog, apply_button);
  gtk_widget_class_bind_template_child (widget_class, PbRenumberDialog, names);
  gtk_widget_class_bind_template_child (widget_class, PbRenumberDialog, change_ids);
  gtk_widget_class_bind_template_child (widget_class, PbRenumberDialog, ids);
  gtk_widget_class_bind_template_child (widget_class, PbRenumberDialog, first);
  gtk_widget_class_bind_template_child (widget_class, PbRenumberDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, PbRenumberDialog, message);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  gtk_widget_class_bind_template_callback (widget_class, setup_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pb_renumber_dialog_init (PbRenumberDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  pb_spin_button_follow_typing (self->first);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (self->first))),
                                  TRUE);
}

void
pb_renumber_dialog_present (GtkWindow *parent, PbDocument *document, GArray *indices)
{
  PbPack *pack = pb_document_get_pack (document);
  guint count = indices->len;
  g_autofree char *title = g_strdup_printf (
    count == pb_pack_get_length (pack)
      ? ngettext ("Renumber %u Level", "Renumber All %u Levels", count)
      : ngettext ("Renumber %u Selected Level", "Renumber %u Selected Levels", count),
    count);
  g_autofree char *names = pb_renumber_guess_names (pack, indices);
  g_autofree char *ids = pb_renumber_guess_ids (pack, indices);
  PbRenumberDialog *self = g_object_new (PB_TYPE_RENUMBER_DIALOG, "transient-for", parent, "title",
                                         title, NULL);

  gtk_editable_set_text (self->names, names);
  gtk_editable_set_text (self->ids, ids);
  gtk_spin_button_set_value (self->first, g_array_index (indices, guint, 0) + 1);

  self->document = g_object_ref (document);
  self->pack = pb_pack_ref (pack);
  self->indices = g_array_ref (indices);
  g_signal_connect_swapped (document, "changed", G_CALLBACK (on_document_changed), self);
  update (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->names));
}
