#include "pb-tuning-view.h"

#include "pb-goal-name.h"
#include "pb-marks.h"
#include "pb-measure-text.h"
#include "pb-stars.h"
#include "pb-text.h"
#include "pb-thumbnail.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

/* Most names fit, so that the values of one level stand under those of the next. */
#define NAME_CHARS 17
/* A change of the win rate that is worth a line when another measure is tuned. */
#define NOTABLE_RATE_CHANGE 0.05

struct _PbTuningView
{
  AdwBin parent_instance;

  GtkImage *mark;
  GtkLabel *title;
  GtkLabel *status;
  GtkGrid *changes;
  GtkLabel *notes;
  GtkWidget *boards;
  PbThumbnail *board_before;
  PbThumbnail *board_after;

  int n_rows;
  int name_chars;
};

G_DEFINE_FINAL_TYPE (PbTuningView, pb_tuning_view, ADW_TYPE_BIN)

/* @before is NULL for something that does not change. */
static void
add_row (PbTuningView *self, const char *name, const char *before, const char *after)
{
  /* Translators: a value before and after tuning. */
  g_autofree char *change = before != NULL ? g_strdup_printf (_ ("%s → %s"), before, after) : NULL;

  gtk_grid_attach (self->changes,
                   g_object_new (GTK_TYPE_LABEL, "label", name, "width-chars", self->name_chars,
                                 "xalign", 0.0, "yalign", 0.0, "css-classes",
                                 (const char *[]){ "dim-label", NULL }, NULL),
                   0, self->n_rows, 1, 1);
  gtk_grid_attach (self->changes,
                   g_object_new (GTK_TYPE_LABEL, "label", change != NULL ? change : after, "xalign",
                                 0.0, "wrap", TRUE, "css-classes",
                                 (const char *[]){ "numeric", NULL }, NULL),
                   1, self->n_rows++, 1, 1);
}

static void
add_number (PbTuningView *self, const PbTuning *tuning, const char *key)
{
  double before = pb_level_get_rank (tuning->before, key);
  double after = pb_level_get_rank (tuning->after.level, key);

  if (!isnan (before) && before != after)
    {
      g_autofree char *name = pb_levels_dup_number_label (&tuning->before, 1, key);
      g_autofree char *from = pb_rank_format (before);
      g_autofree char *to = pb_rank_format (after);

      add_row (self, name, from, to);
    }
}

static void
add_stars (PbTuningView *self, const PbTuning *tuning)
{
  PbStars before = pb_level_get_stars (tuning->before);
  PbStars after = pb_level_get_stars (tuning->after.level);
  g_autofree char *from = pb_stars_describe (before);
  g_autofree char *to = pb_stars_describe (after);

  if (!pb_stars_equal (before, after))
    add_row (self, _ ("Stars"), from, to);
}

static void
add_readings (PbTuningView *self, const PbTuning *tuning)
{
  const PbReading *before = &tuning->before_reading;
  const PbReading *after = &tuning->after.reading;
  const PbMeasure *measure = &before->measure;
  g_autofree char *from = before->is_known ? pb_measure_format (measure, before->value)
                                           : g_strdup (_ ("not known"));
  g_autofree char *to = pb_reading_describe (after, pb_level_get_game (tuning->before));
  g_autofree char *target = pb_measure_format_target (measure, tuning->target);
  PbReading won_before = pb_reading_of_tally (&before->tally);
  PbReading won_after = pb_reading_of_tally (&after->tally);

  add_row (self, pb_measure_get_label (measure), pb_tuning_has_changes (tuning) ? from : NULL,
           *to != '\0' ? to : _ ("not known"));
  add_row (self, _ ("Target"), NULL, target);

  /* Meeting another measure may have made the level much harder to win. */
  if (!pb_measure_is_rate (measure) && won_before.is_known && won_after.is_known
      && pb_tuning_has_changes (tuning)
      && fabs (won_after.value - won_before.value) >= NOTABLE_RATE_CHANGE)
    {
      g_autofree char *rate_from = pb_measure_format (&won_before.measure, won_before.value);
      g_autofree char *rate_to = pb_measure_format (&won_after.measure, won_after.value);

      add_row (self, pb_measure_get_label (&won_after.measure), rate_from, rate_to);
    }
}

static void
show_boards (PbTuningView *self, const PbTuning *tuning)
{
  guint n_cells = tuning->cells->len;
  g_autofree char *count = g_strdup_printf (
    ngettext ("%u cell changed", "%u cells changed", n_cells), n_cells);

  add_row (self, _ ("Board"), NULL, count);
  gtk_widget_set_visible (self->boards, TRUE);
  pb_thumbnail_set_level (self->board_before, tuning->before);
  pb_thumbnail_set_outlined (self->board_before, tuning->cells);
  pb_thumbnail_set_level (self->board_after, tuning->after.level);
  pb_thumbnail_set_outlined (self->board_after, tuning->cells);
}

static void
show_notes (PbTuningView *self, const PbTuning *tuning)
{
  g_autoptr (GString) text = g_string_new (tuning->after.why_not);
  g_autofree char *tests = pb_text_join (tuning->failing_tests, 3);
  guint n_tests = tuning->failing_tests->len;

  if (n_tests > 0 && text->len > 0)
    g_string_append_c (text, '\n');
  if (n_tests > 0)
    g_string_append_printf (
      text, ngettext ("This test would fail: %s.", "These tests would fail: %s.", n_tests), tests);
  gtk_label_set_text (self->notes, text->str);
  gtk_widget_set_visible (GTK_WIDGET (self->notes), text->len > 0);
}

static const char *
get_status (const PbTuning *tuning)
{
  if (tuning->after.reached)
    return pb_tuning_has_changes (tuning) ? _ ("Reaches its target") : _ ("Already on target");
  return pb_tuning_has_changes (tuning) ? _ ("Nearer, but off target")
                                        : _ ("Off target, and left as it is");
}

void
pb_tuning_view_show_pending (PbTuningView *self, const char *title, const char *status)
{
  pb_image_set_pending (self->mark);
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->status, status);
  pb_gtk_grid_clear (self->changes);
  self->n_rows = 0;
  gtk_widget_set_visible (GTK_WIDGET (self->notes), FALSE);
  gtk_widget_set_visible (self->boards, FALSE);
}

void
pb_tuning_view_show (PbTuningView *self,
                     const char *title,
                     const PbTuning *tuning,
                     const GArray *numbers)
{
  pb_tuning_view_show_pending (self, title, get_status (tuning));
  pb_image_set_severity (self->mark, tuning->after.reached && tuning->failing_tests->len == 0
                                       ? PB_SEVERITY_NONE
                                       : PB_SEVERITY_WARNING);

  /* Without numbers the names are short, and the boards need the room. */
  self->name_chars = numbers->len > 0 ? NAME_CHARS : -1;
  for (guint i = 0; i < numbers->len; i++)
    add_number (self, tuning, g_array_index (numbers, PbTunedNumber, i).key);
  if (tuning->cells->len > 0)
    show_boards (self, tuning);
  add_stars (self, tuning);
  add_readings (self, tuning);
  show_notes (self, tuning);
}

char *
pb_describe_measuring (const PbMeasure *measure, PbBatch batch)
{
  const char *label = pb_measure_get_label (measure);

  if (measure->kind == PB_MEASURE_PREDICTED)
    return g_strdup (_ ("People’s predicted pass rate"));
  if (measure->kind == PB_MEASURE_DIFFICULTY)
    return g_strdup (_ ("The solver’s difficulty"));
  if (measure->all_bots)
    return g_strdup_printf (_ ("%s, the mean of all three bots"), label);
  /* Translators: "Win rate, Casual bot" */
  return g_strdup_printf (_ ("%s, %s bot"), label, _ (batch.bot->title));
}

static void
pb_tuning_view_class_init (PbTuningViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (PB_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-tuning-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbTuningView, mark);
  gtk_widget_class_bind_template_child (widget_class, PbTuningView, title);
  gtk_widget_class_bind_template_child (widget_class, PbTuningView, status);
  gtk_widget_class_bind_template_child (widget_class, PbTuningView, changes);
  gtk_widget_class_bind_template_child (widget_class, PbTuningView, notes);
  gtk_widget_class_bind_template_child (widget_class, PbTuningView, boards);
  gtk_widget_class_bind_template_child (widget_class, PbTuningView, board_before);
  gtk_widget_class_bind_template_child (widget_class, PbTuningView, board_after);
}

static void
pb_tuning_view_init (PbTuningView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
