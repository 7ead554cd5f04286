/* What changes many levels at once. Each works on the selection, or on the whole pack unless two or
 * more levels are selected, and is one undo step. */

#include "pb-curve.h"
#include "pb-pack-view-private.h"
#include "pb-text.h"
#include "pb-tune.h"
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

typedef struct
{
  const char *key;
  GPtrArray *levels;
  GPtrArray *tunings; /* one for each level */
  PbBatch batch;
  PbCalibration *calibration; /* NULL to go by the bot's win rate */
} Tunings;

static void
tunings_free (gpointer data)
{
  g_autofree Tunings *tunings = data;

  g_ptr_array_unref (tunings->levels);
  g_ptr_array_unref (tunings->tunings);
  g_free (tunings->calibration);
}

static void
tunings_run (gpointer data, PbWork *work, GError **error)
{
  Tunings *tunings = data;
  PbMeasure predicted = pb_calibration_get_measure (tunings->calibration);
  const PbMeasure *measure = tunings->calibration != NULL ? &predicted : NULL;

  for (guint i = 0; i < tunings->levels->len; i++)
    {
      const PbLevel *level = tunings->levels->pdata[i];
      /* The bar counts levels, not runs. */
      PbWork inner = { work->cancellable };
      PbInterval target;
      PbTuning *tuning;

      pb_level_get_target (level, &target.low, &target.high);
      if ((tuning = pb_tune (level, tunings->key, measure, target, tunings->batch, &inner, error))
          == NULL)
        return;
      g_ptr_array_add (tunings->tunings, tuning);
      pb_work_advance (work, 1);
    }
}

static void
tunings_done (gpointer owner, gpointer data, const GError *error)
{
  PbPackView *self = owner;
  const Tunings *tunings = data;
  PbPack *pack = pb_document_get_pack (self->document);
  g_autoptr (GPtrArray) missed = g_ptr_array_new ();
  g_autoptr (GPtrArray) unrated = g_ptr_array_new ();
  g_autofree char *names = NULL;
  g_autofree char *unrated_names = NULL;
  GPtrArray *levels;
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_reached = 0;
  guint n_other_rules = 0;
  guint n_failing = 0;

  if (error != NULL)
    {
      pb_show_error (GTK_WIDGET (self), _ ("Could Not Tune"), error);
      return;
    }

  levels = pb_document_new_replacements (self->document);
  for (guint i = 0; i < tunings->levels->len; i++)
    {
      const PbLevel *level = tunings->levels->pdata[i];
      const PbTuning *tuning = tunings->tunings->pdata[i];
      int index = pb_pack_find (pack, pb_level_get_id (level));

      /* A level that was edited meanwhile is left alone. */
      if (index < 0 || !pb_level_equal (level, pb_pack_get_level (pack, index)))
        continue;

      levels->pdata[index] = pb_level_with_number (pb_pack_get_level (pack, index), tunings->key,
                                                   tuning->value, NULL);
      n_reached += tuning->reached;
      n_failing += tuning->breaks_tests;
      n_other_rules += tuning->reading.tally.other_rules;
      if (!tuning->reached)
        g_ptr_array_add (tuning->reading.is_known ? missed : unrated,
                         (gpointer) pb_level_get_title (level));
    }
  pb_document_commit_levels (self->document, levels);

  names = pb_text_join (missed, 2);
  unrated_names = pb_text_join (unrated, 2);
  g_string_append_printf (text,
                          tunings->calibration != NULL ? _ ("Tuned %u of %u by the predicted rate.")
                                                       : _ ("Tuned %u of %u."),
                          n_reached, tunings->levels->len);
  if (missed->len > 0)
    g_string_append_printf (text, _ (" Set to the nearest: %s."), names);
  if (unrated->len > 0)
    g_string_append_printf (text, _ (" No rate is known: %s."), unrated_names);
  if (n_other_rules > 0)
    g_string_append_printf (text,
                            ngettext (" %u was played under other rules.",
                                      " %u were played under other rules.", n_other_rules),
                            n_other_rules);
  if (n_failing > 0)
    g_string_append_printf (
      text, ngettext (" Tests now fail in %u level.", " Tests now fail in %u levels.", n_failing),
      n_failing);
  pb_show_toast (GTK_WIDGET (self), FALSE, "%s", text->str);
}

static void
on_tune_shown (PbPackView *self)
{
  gtk_label_set_text (
    self->tune_note,
    uses_prediction (self)
      ? _ ("Set this number so that people’s predicted pass rate meets each level’s target.")
      : _ ("Set this number so that each level meets its target."));
  pb_pack_view_offer_numbers (self, self->tune_param);
  pb_pack_view_label_button (self, self->tune_button);
}

static void
on_tune (PbPackView *self)
{
  static const PbJobKind job = { tunings_run, tunings_done, tunings_free };
  g_autoptr (GArray) indices = pb_pack_view_list_subjects (self);
  const PbGame *game = pb_document_get_game (self->document);
  Tunings *tunings = g_new (Tunings, 1);

  *tunings = (Tunings){ pb_pack_view_get_number (self, self->tune_param), pb_levels_new (),
                        g_ptr_array_new_with_free_func ((GDestroyNotify) pb_tuning_free) };
  tunings->calibration = pb_calibrator_dup_in_use (pb_document_get_calibrator (self->document));
  tunings->batch = tunings->calibration != NULL
                     ? pb_bot_profile_usual_batch (game)
                     : (PbBatch){ pb_bots_find (game, PB_DEFAULT_BOT, NULL), PB_DEFAULT_SEED, 0,
                                  pb_batch_usual_runs (game) };
  for (guint i = 0; tunings->key != NULL && i < indices->len; i++)
    {
      PbLevel *level = pb_pack_view_get_subject (self, indices, i);

      if (pb_level_get_field (level, "targetWinRate") != NULL
          && pb_level_has_number (level, tunings->key) && pb_level_check_playable (level, NULL))
        g_ptr_array_add (tunings->levels, pb_level_ref (level));
    }

  gtk_popover_popdown (self->tune_popover);
  if (tunings->levels->len > 0)
    pb_job_bar_start (self->job_bar, _ ("Tuning"), (int) tunings->levels->len, &job, tunings, self);
  else
    {
      pb_show_toast (GTK_WIDGET (self), FALSE,
                     _ ("No level here has a target. Set a target curve first."));
      tunings_free (tunings);
    }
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
  gtk_widget_class_bind_template_child (widget_class, PbPackView, tune_popover);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, tune_note);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, tune_param);
  gtk_widget_class_bind_template_child (widget_class, PbPackView, tune_button);
  gtk_widget_class_bind_template_callback (widget_class, on_target_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_set_targets);
  gtk_widget_class_bind_template_callback (widget_class, on_tune_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_tune);
}
