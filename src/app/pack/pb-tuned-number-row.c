#include "pb-tuned-number-row.h"

#include "pb-error.h"
#include "pb-goal-name.h"
#include "pb-text.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbTunedNumberRow
{
  GtkListBoxRow parent_instance;

  GtkCheckButton *tick;
  GtkLabel *name;
  GtkEditable *min;
  GtkEditable *max;
  GtkDropDown *order;

  PbPack *pack;
  guint n_tuned;
  const char *key;
  GArray *orders; /* PbOrder: those of the drop-down; NULL until the number is first ticked */
};

G_DEFINE_FINAL_TYPE (PbTunedNumberRow, pb_tuned_number_row, GTK_TYPE_LIST_BOX_ROW)

static guint changed_signal;

/* It starts on the order that the pack has. Finding that takes a look at every level. */
static void
offer_orders (PbTunedNumberRow *self)
{
  static const char *const labels[] = {
    [PB_ORDER_NEVER_FALLS] = N_ ("Never falls through the pack"),
    [PB_ORDER_NEVER_RISES] = N_ ("Never rises through the pack"),
    [PB_ORDER_FREE] = N_ ("Free in each level"),
    [PB_ORDER_ONE_WAY] = N_ ("Goes one way through the pack"),
  };
  PbOrder kept = pb_order_resolve (PB_ORDER_KEEP, self->pack, self->key, self->n_tuned);
  g_autoptr (GtkStringList) list = gtk_string_list_new (NULL);

  self->orders = g_array_new (FALSE, FALSE, sizeof (PbOrder));
  for (PbOrder order = PB_ORDER_NEVER_FALLS; order <= MAX (kept, PB_ORDER_FREE); order++)
    {
      g_array_append_val (self->orders, order);
      gtk_string_list_append (list, _ (labels[order]));
    }
  gtk_drop_down_set_model (self->order, G_LIST_MODEL (list));
  gtk_drop_down_set_selected (self->order, kept - PB_ORDER_NEVER_FALLS);
}

static void
on_changed (PbTunedNumberRow *self)
{
  if (self->orders == NULL && pb_tuned_number_row_is_ticked (self))
    offer_orders (self);
  g_signal_emit (self, changed_signal, 0);
}

/* An empty field leaves @bound as it is. */
static gboolean
read_bound (PbTunedNumberRow *self, GtkEditable *field, double *bound, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (field)));
  gboolean is_sound = *text == '\0' || pb_text_parse_local_number (text, bound);

  pb_widget_toggle_class (GTK_WIDGET (field), "error", !is_sound);
  if (!is_sound)
    g_set_error (error, PB_ERROR, PB_ERROR_INVALID, _ ("A bound of “%s” is not a number: “%s”."),
                 gtk_label_get_text (self->name), text);
  return is_sound;
}

gboolean
pb_tuned_number_row_read (PbTunedNumberRow *self, PbTunedNumber *number, GError **error)
{
  *number = (PbTunedNumber){
    .key = self->key,
    .bounds = PB_UNBOUNDED,
    .order = g_array_index (self->orders, PbOrder, gtk_drop_down_get_selected (self->order)),
  };
  return read_bound (self, self->min, &number->bounds.low, error)
         && read_bound (self, self->max, &number->bounds.high, error)
         && pb_number_fit_bounds (pb_params_find (pb_pack_get_game (self->pack)->params, self->key),
                                  gtk_label_get_text (self->name), &number->bounds, error);
}

gboolean
pb_tuned_number_row_is_ticked (PbTunedNumberRow *self)
{
  return gtk_check_button_get_active (self->tick);
}

static void
pb_tuned_number_row_finalize (GObject *object)
{
  PbTunedNumberRow *self = PB_TUNED_NUMBER_ROW (object);

  g_clear_pointer (&self->pack, pb_pack_unref);
  g_clear_pointer (&self->orders, g_array_unref);

  G_OBJECT_CLASS (pb_tuned_number_row_parent_class)->finalize (object);
}

static void
pb_tuned_number_row_class_init (PbTunedNumberRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_tuned_number_row_finalize;

  changed_signal = g_signal_new ("changed", PB_TYPE_TUNED_NUMBER_ROW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               PB_RESOURCE ("pb-tuned-number-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbTunedNumberRow, tick);
  gtk_widget_class_bind_template_child (widget_class, PbTunedNumberRow, name);
  gtk_widget_class_bind_template_child (widget_class, PbTunedNumberRow, min);
  gtk_widget_class_bind_template_child (widget_class, PbTunedNumberRow, max);
  gtk_widget_class_bind_template_child (widget_class, PbTunedNumberRow, order);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
pb_tuned_number_row_init (PbTunedNumberRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

PbTunedNumberRow *
pb_tuned_number_row_new (PbPack *pack, guint n_tuned, const char *key, gboolean is_ticked)
{
  PbTunedNumberRow *self = g_object_new (PB_TYPE_TUNED_NUMBER_ROW, NULL);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autofree char *name = NULL;

  for (guint i = 0; i < pb_pack_get_length (pack); i++)
    g_ptr_array_add (levels, pb_pack_get_level (pack, i));
  name = pb_levels_dup_number_label ((PbLevel *const *) levels->pdata, levels->len, key);

  self->pack = pb_pack_ref (pack);
  self->n_tuned = n_tuned;
  self->key = key;
  gtk_label_set_text (self->name, name);
  pb_widget_set_label (GTK_WIDGET (self->tick), name);
  gtk_check_button_set_active (self->tick, is_ticked);
  return self;
}
