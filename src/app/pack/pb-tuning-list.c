#include "pb-tuning-list.h"

#include "pb-tuning-view.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  guint index;      /* in the pack */
  PbTuning *tuning; /* NULL until there is one */
  gboolean is_left_out;
  GtkWidget *box; /* that shows it, if one does: the tick, then a PbTuningView */
} Row;

struct _PbTuningList
{
  AdwBin parent_instance;

  GtkListView *view;
  PbPack *pack;
  GArray *numbers;
  gboolean is_over;
  Row *rows;
  guint n_rows;
};

G_DEFINE_FINAL_TYPE (PbTuningList, pb_tuning_list, ADW_TYPE_BIN)

static guint changed_signal;

static gboolean
has_changes (const Row *row)
{
  return row->tuning != NULL && pb_tuning_has_changes (row->tuning);
}

static gboolean
is_chosen (const Row *row)
{
  return has_changes (row) && !row->is_left_out;
}

static void
show_row (PbTuningList *self, const Row *row)
{
  GtkWidget *tick;
  PbTuningView *view;
  g_autofree char *title = NULL;
  g_autofree char *name = NULL;

  if (row->box == NULL)
    return;

  tick = gtk_widget_get_first_child (row->box);
  view = PB_TUNING_VIEW (gtk_widget_get_last_child (row->box));
  /* Translators: a level’s number and its name. */
  title = g_strdup_printf (_ ("%u. %s"), row->index + 1,
                           pb_level_get_title (pb_pack_get_level (self->pack, row->index)));
  name = g_strdup_printf (_ ("Change %s"), title);

  if (row->tuning != NULL)
    pb_tuning_view_show (view, title, row->tuning, self->numbers);
  else
    pb_tuning_view_show_pending (view, title, self->is_over ? _ ("Not tuned") : _ ("Waiting…"));
  pb_widget_toggle_class (GTK_WIDGET (view), "dim-label", has_changes (row) && row->is_left_out);
  pb_widget_set_label (gtk_widget_get_parent (row->box), title);

  pb_widget_set_label (tick, name);
  gtk_widget_set_sensitive (tick, has_changes (row));
  gtk_widget_set_opacity (tick, has_changes (row));
  gtk_check_button_set_active (GTK_CHECK_BUTTON (tick), !row->is_left_out);
}

static void
set_left_out (PbTuningList *self, Row *row, gboolean is_left_out)
{
  if (!has_changes (row) || row->is_left_out == is_left_out)
    return;

  row->is_left_out = is_left_out;
  show_row (self, row);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_ticked (PbTuningList *self, GtkCheckButton *tick)
{
  for (guint i = 0; i < self->n_rows; i++)
    if (self->rows[i].box == gtk_widget_get_parent (GTK_WIDGET (tick)))
      set_left_out (self, &self->rows[i], !gtk_check_button_get_active (tick));
}

static void
on_activated (PbTuningList *self, guint position)
{
  set_left_out (self, &self->rows[position], !self->rows[position].is_left_out);
}

static void
on_setup (PbTuningList *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *tick = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_START, NULL);

  g_signal_connect_swapped (tick, "toggled", G_CALLBACK (on_ticked), self);
  gtk_box_append (GTK_BOX (box), tick);
  gtk_box_append (GTK_BOX (box), g_object_new (PB_TYPE_TUNING_VIEW, "hexpand", TRUE, NULL));
  gtk_list_item_set_child (item, box);
}

static void
on_bind (PbTuningList *self, GtkListItem *item)
{
  Row *row = &self->rows[gtk_list_item_get_position (item)];

  row->box = gtk_list_item_get_child (item);
  show_row (self, row);
}

static void
on_unbind (PbTuningList *self, GtkListItem *item)
{
  for (guint i = 0; i < self->n_rows; i++)
    if (self->rows[i].box == gtk_list_item_get_child (item))
      self->rows[i].box = NULL;
}

static void
pb_tuning_list_finalize (GObject *object)
{
  PbTuningList *self = PB_TUNING_LIST (object);

  for (guint i = 0; i < self->n_rows; i++)
    g_clear_pointer (&self->rows[i].tuning, pb_tuning_unref);
  g_free (self->rows);
  g_clear_pointer (&self->numbers, g_array_unref);
  g_clear_pointer (&self->pack, pb_pack_unref);

  G_OBJECT_CLASS (pb_tuning_list_parent_class)->finalize (object);
}

static void
pb_tuning_list_class_init (PbTuningListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pb_tuning_list_finalize;

  changed_signal = g_signal_new ("changed", PB_TYPE_TUNING_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
pb_tuning_list_init (PbTuningList *self)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect_swapped (factory, "setup", G_CALLBACK (on_setup), self);
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (on_bind), self);
  g_signal_connect_swapped (factory, "unbind", G_CALLBACK (on_unbind), self);

  self->view = GTK_LIST_VIEW (gtk_list_view_new (NULL, factory));
  gtk_list_view_set_show_separators (self->view, TRUE);
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "tunings");
  pb_widget_set_label (GTK_WIDGET (self->view), _ ("Levels Before and After"));
  g_signal_connect_swapped (self->view, "activate", G_CALLBACK (on_activated), self);
  adw_bin_set_child (ADW_BIN (self), g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy",
                                                   GTK_POLICY_NEVER, "child", self->view, NULL));
}

void
pb_tuning_list_set_levels (PbTuningList *self, PbPack *pack, GArray *indices)
{
  GtkStringList *ids = gtk_string_list_new (NULL);
  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (G_LIST_MODEL (ids));

  self->pack = pb_pack_ref (pack);
  self->n_rows = indices->len;
  self->rows = g_new0 (Row, self->n_rows);
  for (guint i = 0; i < self->n_rows; i++)
    {
      self->rows[i].index = g_array_index (indices, guint, i);
      gtk_string_list_append (ids, pb_level_get_id (pb_pack_get_level (pack, self->rows[i].index)));
    }
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (model));
}

void
pb_tuning_list_begin (PbTuningList *self, GArray *numbers)
{
  g_clear_pointer (&self->numbers, g_array_unref);
  self->numbers = g_array_ref (numbers);
  self->is_over = FALSE;
  for (guint i = 0; i < self->n_rows; i++)
    {
      g_clear_pointer (&self->rows[i].tuning, pb_tuning_unref);
      show_row (self, &self->rows[i]);
    }
}

void
pb_tuning_list_add (PbTuningList *self, PbTuning *tuning)
{
  for (Row *row = self->rows; row < self->rows + self->n_rows; row++)
    if (row->index == tuning->index)
      {
        g_clear_pointer (&row->tuning, pb_tuning_unref);
        row->tuning = pb_tuning_ref (tuning);
        show_row (self, row);
      }
}

void
pb_tuning_list_end (PbTuningList *self)
{
  self->is_over = TRUE;
  for (guint i = 0; i < self->n_rows; i++)
    if (self->rows[i].tuning == NULL)
      show_row (self, &self->rows[i]);
}

GPtrArray *
pb_tuning_list_get_chosen (PbTuningList *self)
{
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; i < self->n_rows; i++)
    if (is_chosen (&self->rows[i]))
      g_ptr_array_add (chosen, self->rows[i].tuning);
  return chosen;
}

void
pb_tuning_list_count_on_target (PbTuningList *self, guint *n_before, guint *n_after)
{
  *n_before = *n_after = 0;
  for (const Row *row = self->rows; row < self->rows + self->n_rows; row++)
    if (row->tuning != NULL)
      {
        gboolean was = pb_reading_meets_target (&row->tuning->before_reading, row->tuning->target);

        *n_before += was;
        *n_after += is_chosen (row) ? row->tuning->after.reached : was;
      }
}

gboolean
pb_tuning_list_is_held_by_order (PbTuningList *self)
{
  for (const Row *row = self->rows; row < self->rows + self->n_rows; row++)
    if (row->tuning != NULL && row->tuning->after.stop == PB_STOP_ORDER)
      return TRUE;
  return FALSE;
}
