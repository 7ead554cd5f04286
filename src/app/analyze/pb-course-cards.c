#include "pb-course-cards.h"

#include "pb-chart-view.h"
#include "pb-course-charts.h"
#include "pb-histogram.h"
#include "pb-widgets.h"

#include <glib/gi18n.h>

struct _PbCourseCards
{
  AdwBin parent_instance;

  GtkLabel *gauge_title;
  GtkDropDown *gauge;
  PbChartView *gauge_chart;
  GtkLabel *gauge_caption;
  PbChartView *survival_chart;
  GtkWidget *milestone_box;
  GtkLabel *milestone_title;
  PbChartView *milestone_chart;
  PbChartView *reach_chart;

  const PbGame *game;
  PbExhibit shown;
};

G_DEFINE_FINAL_TYPE (PbCourseCards, pb_course_cards, ADW_TYPE_BIN)

static void
show_course (PbCourseCards *self)
{
  const PbCourse *course = self->shown.sample->course;
  int index = (int) gtk_drop_down_get_selected (self->gauge);
  g_autofree char *title = g_strdup_printf (_ ("%s over Time"),
                                            _ (self->game->analysis->gauges[index].label));

  gtk_label_set_text (self->gauge_title, title);
  gtk_label_set_text (self->gauge_caption,
                      course->gauges[index].target > 0
                        ? _ ("Line: median. Band: 8 runs in 10. Dashed: target.")
                        : _ ("Line: median. Band: 8 runs in 10."));
  pb_chart_view_set_chart (self->gauge_chart, pb_course_chart_gauge (course, self->game, index));
  pb_chart_view_set_chart (self->survival_chart, pb_course_chart_survival (course));
}

static void
on_gauge_activated (PbCourseCards *self, guint point)
{
  pb_exhibit_hunt (&self->shown,
                   (PbQuarry){ PB_QUARRY_MEDIAN, (int) gtk_drop_down_get_selected (self->gauge),
                               .point = (int) point });
}

static void
on_survival_activated (PbCourseCards *self, guint point)
{
  gint64 time_ms = (gint64) point * self->shown.sample->course->step_ms;
  int run = pb_sample_find_loss (self->shown.sample, time_ms);

  if (run >= 0)
    pb_exhibit_replay (&self->shown, self->shown.sample,
                       (PbSighting){ run, self->shown.sample->outcomes[run].time_ms });
  else
    on_gauge_activated (self, point);
}

static void
show_milestones (PbCourseCards *self)
{
  const PbCourse *course = self->shown.sample->course;
  const PbMilestones *milestones = &self->game->analysis->milestones;

  gtk_widget_set_visible (self->milestone_box,
                          pb_course_count_milestones (course, course->runs / 100) > 0);
  pb_chart_view_set_chart (self->milestone_chart, pb_course_chart_milestones (course, milestones));
  pb_chart_view_set_chart (self->reach_chart, pb_course_chart_reach (course, milestones));
}

static void
on_milestone_activated (PbCourseCards *self, guint index)
{
  pb_exhibit_hunt (&self->shown, (PbQuarry){ PB_QUARRY_MILESTONE, (int) index });
}

static void
update (PbCourseCards *self)
{
  if (self->shown.sample == NULL)
    return;

  show_course (self);
  show_milestones (self);
}

static void
pb_course_cards_finalize (GObject *object)
{
  pb_exhibit_clear (&PB_COURSE_CARDS (object)->shown);

  G_OBJECT_CLASS (pb_course_cards_parent_class)->finalize (object);
}

static void
pb_course_cards_class_init (PbCourseCardsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pb_course_cards_finalize;

  g_type_ensure (PB_TYPE_CHART_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, PB_RESOURCE ("pb-course-cards.ui"));
  gtk_widget_class_bind_template_child (widget_class, PbCourseCards, gauge_title);
  gtk_widget_class_bind_template_child (widget_class, PbCourseCards, gauge);
  gtk_widget_class_bind_template_child (widget_class, PbCourseCards, gauge_chart);
  gtk_widget_class_bind_template_child (widget_class, PbCourseCards, gauge_caption);
  gtk_widget_class_bind_template_child (widget_class, PbCourseCards, survival_chart);
  gtk_widget_class_bind_template_child (widget_class, PbCourseCards, milestone_box);
  gtk_widget_class_bind_template_child (widget_class, PbCourseCards, milestone_title);
  gtk_widget_class_bind_template_child (widget_class, PbCourseCards, milestone_chart);
  gtk_widget_class_bind_template_child (widget_class, PbCourseCards, reach_chart);
  gtk_widget_class_bind_template_callback (widget_class, on_gauge_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_survival_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_milestone_activated);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
pb_course_cards_init (PbCourseCards *self)
{
  self->shown.widget = GTK_WIDGET (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
pb_course_cards_set_game (PbCourseCards *self, const PbGame *game)
{
  const PbAnalyzable *analysis = game->analysis;
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);

  self->game = game;
  for (const PbGauge *gauge = analysis->gauges; gauge->key != NULL; gauge++)
    gtk_string_list_append (labels, _ (gauge->label));
  gtk_drop_down_set_model (self->gauge, G_LIST_MODEL (labels));
  gtk_widget_set_visible (GTK_WIDGET (self->gauge), analysis->gauges[1].key != NULL);
  gtk_widget_set_visible (self->milestone_box, FALSE);
  if (analysis->milestones.read != NULL)
    gtk_label_set_text (self->milestone_title, _ (analysis->milestones.title));
}

void
pb_course_cards_show (PbCourseCards *self, PbLevel *level, GPtrArray *samples, guint chosen)
{
  pb_exhibit_set (&self->shown, level, samples, chosen);
  update (self);
}
