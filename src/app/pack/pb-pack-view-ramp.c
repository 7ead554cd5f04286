/* "Set or Ramp": a number that moves evenly from the first level to the last. */

#include "pb-goal-name.h"
#include "pb-pack-view-private.h"
#include "pb-tune.h"
#include "pb-widgets.h"

#include <math.h>

static PbLevel *
get_subject (PbPackView *self, const GArray *indices, guint i)
{
  return pb_pack_get_level (pb_document_get_pack (self->document),
                            g_array_index (indices, guint, i));
}

/* The key of the number that is chosen, or NULL. */
static const char *
get_key (PbPackView *self)
{
  guint index = gtk_drop_down_get_selected (self->ramp_param);

  return index < self->numbers->len ? self->numbers->pdata[index] : NULL;
}

static void
offer_numbers (PbPackView *self)
{
  const PbGame *game = pb_document_get_game (self->document);
  const PbLevel *level = pb_document_get_level (self->document);
  const char *key = get_key (self);
  g_autoptr (GArray) indices = pb_pack_view_list_subjects (self);
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  guint selected = 0;

  if (key == NULL)
    key = level != NULL ? pb_level_get_tuned_key (level) : game->tuned_key;
  for (guint i = 0; i < indices->len; i++)
    g_ptr_array_add (levels, get_subject (self, indices, i));
  for (guint i = 0; i < self->numbers->len; i++)
    gtk_string_list_take (labels,
                          pb_levels_dup_number_label ((PbLevel *const *) levels->pdata, levels->len,
                                                      self->numbers->pdata[i]));

  g_ptr_array_find (self->numbers, g_intern_string (key), &selected);
  gtk_drop_down_set_model (self->ramp_param, G_LIST_MODEL (labels));
  gtk_drop_down_set_selected (self->ramp_param, selected);
}

/* Enough for values between two steps. */
static int
count_decimals (const PbParam *param)
{
  if (param->type != PB_PARAM_NUMBER)
    return 0;
  return param->step > 0 ? MAX (2, 1 - (int) floor (log10 (param->step))) : 2;
}

static void
on_ramp_param_changed (PbPackView *self)
{
  const char *key = get_key (self);
  const PbParam *param = key != NULL
                           ? pb_params_find (pb_document_get_game (self->document)->params, key)
                           : NULL;
  g_autoptr (GArray) indices = pb_pack_view_list_subjects (self);

  for (guint end = 0; param != NULL && end < 2; end++)
    {
      GtkSpinButton *spin = end == 0 ? self->ramp_first : self->ramp_last;
      const PbLevel *level = get_subject (self, indices, end * (indices->len - 1));
      double step = param->step > 0 ? param->step : 1;

      gtk_spin_button_set_digits (spin, count_decimals (param));
      gtk_spin_button_set_increments (spin, step, 10 * step);
      gtk_editable_set_width_chars (GTK_EDITABLE (spin), 8);
      gtk_spin_button_set_range (spin, param->min, param->max);
      gtk_spin_button_set_value (spin, pb_level_has_number (level, key)
                                         ? pb_level_get_number (level, key)
                                         : param->fallback);
    }
}

static void
on_ramp_shown (PbPackView *self)
{
  offer_numbers (self);
  on_ramp_param_changed (self);
  pb_pack_view_label_button (self, self->ramp_button);
}

static void
on_ramp (PbPackView *self)
{
  const char *key = get_key (self);
  g_autoptr (GArray) indices = pb_pack_view_list_subjects (self);
  GPtrArray *levels = pb_document_new_replacements (self->document);
  double first = pb_spin_button_read (self->ramp_first);
  double last = pb_spin_button_read (self->ramp_last);
  double step = gtk_adjustment_get_step_increment (
    gtk_spin_button_get_adjustment (self->ramp_first));
  /* What goes in whole steps stays whole between whole ends. */
  gboolean is_whole = step == floor (step) && first == floor (first) && last == floor (last);
  double scale = is_whole ? 1 : pow (10, gtk_spin_button_get_digits (self->ramp_first));

  for (guint i = 0; key != NULL && i < indices->len; i++)
    {
      double value = first + (last - first) * i / MAX (indices->len - 1, 1);

      if (pb_level_has_number (get_subject (self, indices, i), key))
        levels->pdata[g_array_index (indices, guint, i)] = pb_level_with_number (
          get_subject (self, indices, i), key, round (value * scale) / scale, NULL);
    }

  gtk_popover_popdown (self->ramp_popover);
  pb_document_commit_levels (self->document, levels);
}

void
pb_pack_view_class_install_ramp (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, PbPackView, ramp_popover);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, ramp_param);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, ramp_first);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, ramp_last);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, ramp_button);
  gtk_widget_class_bind_template_callback (widget_class, on_ramp_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_ramp_param_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_ramp);
}
