/* What changes many levels at once. Each works on the selection, or on the whole pack unless two or
 * more levels are selected, and is one undo step. */

#include "pb-curve.h"
#include "pb-pack-view-private.h"
#include "pb-tune-dialog.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

GArray *
pb_pack_view_list_subjects (PbPackView *self)
{
  GArray *indices = pb_document_list_selected (self->document);

  if (indices->len < 2)
    {
      g_array_set_size (indices, 0);
      for (guint i = 0; i < pb_document_get_length (self->document); i++)
        g_array_append_val (indices, i);
    }
  return indices;
}

PbLevel *
pb_pack_view_get_subject (PbPackView *self, const GArray *indices, guint i)
{
  return pb_pack_get_level (pb_document_get_pack (self->document),
                            g_array_index (indices, guint, i));
}

void
pb_pack_view_label_button (PbPackView *self, GtkButton *button)
{
  g_autoptr (GArray) indices = pb_pack_view_list_subjects (self);
  guint count = indices->len;
  g_autofree char *label = NULL;

  if (count == pb_document_get_length (self->document))
    label = g_strdup (_ ("Apply to All Levels"));
  else
    label = g_strdup_printf (
      ngettext ("Apply to %u Selected Level", "Apply to %u Selected Levels", count), count);
  gtk_button_set_label (button, label);
}

const char *
pb_pack_view_get_number (PbPackView *self, GtkDropDown *drop_down)
{
  guint index = gtk_drop_down_get_selected (drop_down);

  return index < self->numbers->len ? self->numbers->pdata[index] : NULL;
}

void
pb_pack_view_offer_numbers (PbPackView *self, GtkDropDown *drop_down)
{
  const PbGame *game = pb_document_get_game (self->document);
  const PbLevel *level = pb_document_get_level (self->document);
  const char *key = pb_pack_view_get_number (self, drop_down);

  if (key == NULL)
    key = level != NULL ? pb_level_get_tuned_key (level) : game->tuned_key;
  pb_drop_down_set_params (drop_down, game, self->numbers, key);
}

static gboolean
uses_prediction (PbPackView *self)
{
  return pb_calibrator_is_in_use (pb_document_get_calibrator (self->document));
}

/* The target curve */

static void
on_target_shown (PbPackView *self)
{
  gtk_label_set_text (self->target_note, uses_prediction (self)
                                           ? _ ("People’s predicted pass rates to aim for.")
                                           : _ ("The casual bot’s win rates to aim for."));
  pb_pack_view_label_button (self, self->target_button);
}

static void
on_set_targets (PbPackView *self)
{
  g_autoptr (GArray) indices = pb_pack_view_list_subjects (self);
  GPtrArray *levels = pb_document_new_replacements (self->document);
  PbTargetCurve curve = {
    .first = pb_spin_button_read (self->target_first) / 100,
    .last = pb_spin_button_read (self->target_last) / 100,
    .spread = pb_spin_button_read (self->target_spread) / 100,
    .breather_every = (int) pb_spin_button_read (self->target_breather),
  };

  for (guint i = 0; i < indices->len; i++)
    {
      PbInterval band = pb_target_curve_get (&curve, i, indices->len);

      levels->pdata[g_array_index (indices, guint, i)] = pb_level_with_target (
        pb_pack_view_get_subject (self, indices, i), band.low, band.high);
    }

  gtk_popover_popdown (self->target_popover);
  pb_document_commit_levels (self->document, levels);
}

/* Tuning */

static void
on_tune (PbPackView *self)
{
  g_autoptr (GArray) indices = pb_pack_view_list_subjects (self);

  pb_tune_dialog_present (GTK_WIDGET (self), self->document, indices);
}

void
pb_pack_view_class_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_bind_template_child (widget_class, PbPackView, target_popover);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, target_first);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, target_last);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, target_spread);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, target_breather);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, target_note);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, target_button);
  gtk_widget_class_bind_template_callback (widget_class, on_target_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_set_targets);
  gtk_widget_class_bind_template_callback (widget_class, on_tune);
}
