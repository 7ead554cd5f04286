#include "pb-tune-dialog.h"

#include "pb-document-measure.h"
#include "pb-error.h"
#include "pb-job-bar.h"
#include "pb-pack-column.h"
#include "pb-star-follower.h"
#include "pb-tuned-number-row.h"
#include "pb-tuning-list.h"
#include "pb-tuning-view.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* A bound is typed before the search starts anew. */
#define RESTART_DELAY_MS 400
#define POLL_MS 100

/* One search. Its parts are never changed, so the worker shares them with the dialog. */
typedef struct
{
  PbTuneRequest request;
  GAsyncQueue *results; /* PbTuning, as they come */
} Search;

struct _PbTuneDialog
{
  AdwWindow parent_instance;

  AdwWindowTitle *title;
  GtkButton *apply_button;
  GtkWidget *subject_box;
  GtkToggleButton *by_board;
  GtkListBox *numbers;
  GtkLabel *summary;
  GtkLabel *warning;
  GtkWidget *warning_box;
  PbJobBar *job_bar;
  PbTuningList *list;

  PbDocument *document;
  PbPack *pack; /* as it was when the dialog opened */
  GArray *indices;
  guint n_passed_over; /* levels that were asked for, but have no target or cannot be played */
  Search *search;      /* the latest; NULL while the settings make no sense */
  guint poll_id;       /* while it runs */
  guint restart_id;
};

G_DEFINE_FINAL_TYPE (PbTuneDialog, pb_tune_dialog, ADW_TYPE_WINDOW)

static void
search_clear (gpointer data)
{
  Search *search = data;

  pb_pack_unref (search->request.pack);
  g_array_unref (search->request.indices);
  g_array_unref (search->request.numbers);
  g_free ((gpointer) search->request.measure);
  g_async_queue_unref (search->results);
}

static void
search_unref (gpointer search)
{
  g_rc_box_release_full (search, search_clear);
}

static void
queue_result (PbTuning *tuning, gpointer results)
{
  g_async_queue_push (results, pb_tuning_ref (tuning));
}

/* Takes @numbers. */
static Search *
search_new (PbTuneDialog *self, GArray *numbers)
{
  Search *search = g_rc_box_new (Search);

  search->results = g_async_queue_new_full ((GDestroyNotify) pb_tuning_unref);
  search->request = (PbTuneRequest){ pb_pack_ref (self->pack), g_array_ref (self->indices), numbers,
                                     .on_tuning = queue_result, .user_data = search->results };
  search->request.measure = pb_document_dup_measure (self->document, &search->request.batch);
  return search;
}

/* What is shown */

static void
show_warning (PbTuneDialog *self, const char *text)
{
  gtk_widget_set_visible (self->warning_box, text != NULL);
  gtk_label_set_text (self->warning, text != NULL ? text : "");
}

static void
show_summary (PbTuneDialog *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_levels = self->indices->len;
  guint n_before;
  guint n_after;

  pb_tuning_list_count_on_target (self->list, &n_before, &n_after);
  if (self->poll_id != 0)
    g_string_append (text, _ ("Nothing changes until you apply it."));
  else if (n_after > n_before)
    g_string_append_printf (text,
                            ngettext ("%u of %u level would be on target, up from %u.",
                                      "%u of %u levels would be on target, up from %u.", n_levels),
                            n_after, n_levels, n_before);
  else
    g_string_append_printf (text,
                            ngettext ("%u of %u level would be on target.",
                                      "%u of %u levels would be on target.", n_levels),
                            n_after, n_levels);

  if (self->n_passed_over > 0)
    {
      g_string_append_c (text, ' ');
      g_string_append_printf (text,
                              ngettext ("%u more has no target, or cannot be played.",
                                        "%u more have no target, or cannot be played.",
                                        self->n_passed_over),
                              self->n_passed_over);
    }
  gtk_label_set_text (self->summary, text->str);
}

static void
update (PbTuneDialog *self)
{
  g_autoptr (GPtrArray) chosen = pb_tuning_list_get_chosen (self->list);
  gboolean is_done = self->search != NULL && self->poll_id == 0 && self->restart_id == 0;
  g_autofree char *label = g_strdup_printf (
    ngettext ("_Apply to %u Level", "_Apply to %u Levels", chosen->len), chosen->len);

  gtk_button_set_label (self->apply_button, is_done && chosen->len > 0 ? label : _ ("_Apply"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->apply_button), is_done && chosen->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), self->search != NULL);
  show_summary (self);

  if (is_done)
    {
      g_autoptr (PbPack) tuned = pb_pack_with_tunings (self->pack, chosen);
      g_autofree char *breaches = pb_tune_describe_breaches (&self->search->request, tuned);

      if (breaches == NULL && pb_tuning_list_is_held_by_order (self->list))
        show_warning (self, _ ("The order through the pack holds some levels back. Tick more "
                               "numbers to give them room."));
      else
        show_warning (self, breaches);
    }
}

/* Searching */

static gboolean
take_results (gpointer user_data)
{
  PbTuneDialog *self = user_data;
  PbTuning *tuning;

  while ((tuning = g_async_queue_try_pop (self->search->results)) != NULL)
    {
      pb_tuning_list_add (self->list, tuning);
      pb_tuning_unref (tuning);
    }
  return G_SOURCE_CONTINUE;
}

/* What a search that was stopped has found so far can be applied too. */
static void
on_search_over (PbTuneDialog *self)
{
  if (self->search != NULL)
    take_results (self);
  g_clear_handle_id (&self->poll_id, g_source_remove);
  pb_tuning_list_end (self->list);
  update (self);

  if (gtk_window_get_focus (GTK_WINDOW (self)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->apply_button));
}

static void
search_run (gpointer data, PbWork *work, GError **error)
{
  g_autoptr (GPtrArray) tunings = pb_tune_pack (&((Search *) data)->request, work, error);
}

static void
search_done (gpointer owner, gpointer data, const GError *error)
{
  on_search_over (owner);
}

static void
stop (PbTuneDialog *self)
{
  pb_job_bar_cancel (self->job_bar);
  g_clear_handle_id (&self->poll_id, g_source_remove);
  g_clear_handle_id (&self->restart_id, g_source_remove);
  g_clear_pointer (&self->search, search_unref);
}

/* Adds the ticked numbers to @numbers, unless the board is chosen. */
static gboolean
read_settings (PbTuneDialog *self, GArray *numbers, GError **error)
{
  GtkListBoxRow *row;

  if (gtk_toggle_button_get_active (self->by_board))
    return TRUE;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->numbers, i)) != NULL; i++)
    if (pb_tuned_number_row_is_ticked (PB_TUNED_NUMBER_ROW (row)))
      {
        PbTunedNumber number;

        if (!pb_tuned_number_row_read (PB_TUNED_NUMBER_ROW (row), &number, error))
          return FALSE;
        g_array_append_val (numbers, number);
      }

  if (numbers->len == 0)
    g_set_error_literal (error, PB_ERROR, PB_ERROR_INVALID, _ ("Tick a number to tune."));
  return numbers->len > 0;
}

static void
restart (gpointer user_data)
{
  static const PbJobKind job = { search_run, search_done, search_unref };
  PbTuneDialog *self = user_data;
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (PbTunedNumber));
  g_autoptr (GError) error = NULL;
  guint n_levels = self->indices->len;

  self->restart_id = 0;
  stop (self);
  pb_tuning_list_begin (self->list, numbers);
  if (!read_settings (self, numbers, &error))
    {
      show_warning (self, error->message);
      on_search_over (self);
      return;
    }

  show_warning (self, NULL);
  self->search = search_new (self, g_steal_pointer (&numbers));
  self->poll_id = g_timeout_add (POLL_MS, take_results, self);
  pb_job_bar_start (self->job_bar, _ ("Tuning"), n_levels > 1 ? (int) n_levels : 0, &job,
                    g_rc_box_acquire (self->search), self);
  update (self);
}

static void
on_settings_changed (PbTuneDialog *self)
{
  g_clear_handle_id (&self->restart_id, g_source_remove);
  self->restart_id = g_timeout_add_once (RESTART_DELAY_MS, restart, self);
  update (self);
}

static void
on_apply (PbTuneDialog *self)
{
  g_autoptr (GPtrArray) chosen = pb_tuning_list_get_chosen (self->list);
  const PbPack *pack = pb_document_get_pack (self->document);
  GPtrArray *levels = pb_document_new_replacements (self->document);
  guint n_tuned = 0;

  for (guint i = 0; i < chosen->len; i++)
    {
      const PbTuning *tuning = chosen->pdata[i];
      int index = pb_pack_find (pack, pb_level_get_id (tuning->before));

      /* A level that another program has changed meanwhile is left alone. */
      if (index >= 0
          && pb_levels_match_but_for_stars (tuning->before, pb_pack_get_level (pack, index)))
        {
          levels->pdata[index] = pb_carry_stars (tuning->before, tuning->after.level,
                                                 pb_pack_get_level (pack, index));
          n_tuned++;
        }
    }

  pb_document_commit_levels (self->document, levels);
  pb_show_toast (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))), n_tuned > 0,
                 ngettext ("Tuned %u level", "Tuned %u levels", n_tuned), n_tuned);
  gtk_window_close (GTK_WINDOW (self));
}

/* Setting up */

static gboolean
has_number (const GArray *numbers, const char *key)
{
  for (guint i = 0; i < numbers->len; i++)
    if (g_array_index (numbers, PbTunedNumber, i).key == key)
      return TRUE;
  return FALSE;
}

/* The usual numbers come first, and are ticked. */
static void
offer_settings (PbTuneDialog *self, const PbMeasure *measure)
{
  const PbGame *game = pb_pack_get_game (self->pack);
  g_autoptr (GArray) usual = pb_tune_list_usual_numbers (self->pack, self->indices);
  g_autoptr (GPtrArray) keys = pb_document_list_numbers (self->document);
  int n_ticked = 0;

  for (guint i = 0; i < keys->len; i++)
    {
      gboolean is_usual = has_number (usual, keys->pdata[i]);
      PbTunedNumberRow *row = pb_tuned_number_row_new (self->pack, self->indices->len,
                                                       keys->pdata[i], is_usual);

      gtk_list_box_insert (self->numbers, GTK_WIDGET (row), is_usual ? n_ticked++ : -1);
      g_signal_connect_object (row, "changed", G_CALLBACK (on_settings_changed), self,
                               G_CONNECT_SWAPPED);
    }

  gtk_widget_set_visible (self->subject_box, pb_game_get_analysis (game)->changes.change != NULL);
  gtk_toggle_button_set_active (self->by_board,
                                pb_tune_prefers_board (self->pack, self->indices, measure));
  g_signal_connect_swapped (self->by_board, "toggled", G_CALLBACK (on_settings_changed), self);
}

static void
pb_tune_dialog_dispose (GObject *object)
{
  PbTuneDialog *self = PB_TUNE_DIALOG (object);

  if (self->document != NULL)
    stop (self);
  g_clear_object (&self->document);
  g_clear_pointer (&self->pack, pb_pack_unref);
  g_clear_pointer (&self->indices, g_array_unref);

  G_OBJECT_CLASS (pb_tune_dialog_parent_class)->dispose (object);
}

static void
pb_tune_dialog_class_init (PbTuneDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pb_tune_dialog_dispose;

  g_type_ensure (PB_TYPE_JOB_BAR);
  g_type_ensure (PB_TYPE_TUNING_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-tune-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbTuneDialog, title);
  gtk_widget_class_bind_template_child (widget_class, PbTuneDialog, apply_button);
  gtk_widget_class_bind_template_child (widget_class, PbTuneDialog, subject_box);
  gtk_widget_class_bind_template_child (widget_class, PbTuneDialog, by_board);
  gtk_widget_class_bind_template_child (widget_class, PbTuneDialog, numbers);
  gtk_widget_class_bind_template_child (widget_class, PbTuneDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, PbTuneDialog, warning);
  gtk_widget_class_bind_template_child (widget_class, PbTuneDialog, warning_box);
  gtk_widget_class_bind_template_child (widget_class, PbTuneDialog, job_bar);
  gtk_widget_class_bind_template_child (widget_class, PbTuneDialog, list);
  gtk_widget_class_bind_template_callback (widget_class, on_apply);
  gtk_widget_class_bind_template_callback (widget_class, on_search_over);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
pb_tune_dialog_init (PbTuneDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Those of @indices that have a target and can be played. */
static GArray *
list_tunable (const PbPack *pack, const GArray *indices, const PbMeasure *measure)
{
  GArray *tunable = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < indices->len; i++)
    {
      const PbLevel *level = pb_pack_get_level (pack, g_array_index (indices, guint, i));
      PbInterval target;

      if (pb_measure_get_target (measure, level, &target) && pb_level_check_playable (level, NULL))
        g_array_append_val (tunable, g_array_index (indices, guint, i));
    }
  return tunable;
}

void
pb_tune_dialog_present (GtkWidget *parent, PbDocument *document, const GArray *indices)
{
  PbPack *pack = pb_document_get_pack (document);
  PbBatch batch;
  g_autofree PbMeasure *measure = pb_document_dup_measure (document, &batch);
  g_autofree char *measuring = pb_describe_measuring (measure, batch);
  g_autoptr (GArray) tunable = list_tunable (pack, indices, measure);
  PbTuneDialog *self;

  if (tunable->len == 0)
    {
      pb_show_toast (parent, FALSE, _ ("No level here has a target. Set a target curve first."));
      return;
    }

  self = g_object_new (PB_TYPE_TUNE_DIALOG, "transient-for", gtk_widget_get_root (parent), NULL);
  self->document = g_object_ref (document);
  self->pack = pb_pack_ref (pack);
  self->n_passed_over = indices->len - tunable->len;
  self->indices = g_steal_pointer (&tunable);

  adw_window_title_set_subtitle (self->title, measuring);
  pb_tuning_list_set_levels (self->list, pack, self->indices);
  offer_settings (self, measure);
  restart (self);
  gtk_window_present (GTK_WINDOW (self));
  /* On Cancel, a Return that comes before there is anything to apply would throw the search away.
   */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
}
